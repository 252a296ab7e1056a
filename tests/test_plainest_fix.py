"""Of the fixes that pass, the one that a teacher would write; and none that only happens to."""

import json
import random
from itertools import pairwise

import pytest
from classroom import checked
from support import lay_out, need_compiler_for

from leastpath.actions import problems
from leastpath.judging.jury import Jury
from leastpath.mutation import operators, rig
from leastpath.mutation.edit import differences
from leastpath.mutation.editor import Clues, Editor
from leastpath.mutation.syntax import tree
from leastpath.repair import differing
from leastpath.running import sources
from leastpath.running.building import Builder
from leastpath.running.channels import Channels
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Workspace
from leastpath.testsets import inputs
from leastpath.testsets.oracle import Oracle

UNHURRIED = {"fix_seconds": 120, "seconds": 5}
LIST = "n = int(input())\na = list(map(int, input().split()))\n"


def in_c(body):
    return f"#include <stdio.h>\nint main(void) {{\n{body}\n}}\n"


def mended(folder, layout, bounds, solution, name, text):
    settings = (
        f"format = 1\ntests = 12\ninput = {json.dumps(layout)}\nbounds = {json.dumps(bounds)}\n"
    )
    problem = lay_out(folder / "P", {"problem.toml": settings, "solution.c": solution})
    fix = checked(problem, name, text, **UNHURRIED).fix
    return fix and fix.source.decode()


def test_a_boundary_is_mended_and_not_listed_as_a_special_case(tmp_path):
    right = in_c('int n; scanf("%d", &n); puts(n >= 5 || n == 1 ? "YES" : "NO");')
    text = 'n = int(input())\nprint("YES" if n > 5 else "NO")\n'
    fix = mended(tmp_path, "N", ["1 <= N <= 100"], right, "a.py", text)
    assert fix == text.replace("n > 5", "n >= 5 or n == 1")


def test_a_count_starts_from_zero_and_its_comparison_stays(tmp_path):
    right = in_c("""int n, k, x, count = 0;
scanf("%d %d", &n, &k);
while (n--) { scanf("%d", &x); if (x) count++; }
puts(count >= k ? "YES" : "NO");""")
    bounds = ["1 <= K <= N <= 30", "0 <= A <= 1"]
    text = right.replace("count = 0", "count = 1")
    assert mended(tmp_path, "N K\nA[N]", bounds, right, "a.c", text) == right


def test_a_count_that_has_run_down_is_no_constant(tmp_path):
    right = in_c("""int n, m, x, used = 0;
scanf("%d %d", &n, &m);
while (m--) { scanf("%d", &x); used += x; }
if (n < used) printf("-1\\n");
else printf("%d\\n", n - used);""")
    text = right.replace('if (n < used) printf("-1\\n");\nelse ', "")
    bounds = ["1 <= N <= 200", "1 <= M <= 20", "1 <= A <= 20"]
    fix = mended(tmp_path, "N M\nA[M]", bounds, right, "a.c", text)
    assert "used" in (added := fix.partition("x; }")[2]) and "m" not in added


def test_the_line_for_a_search_that_fails_need_not_run_once_it_is_mended(tmp_path):
    right = in_c("""int n, x, best = -1, at = 0;
scanf("%d", &n);
for (int i = 0; i < n; i++) { scanf("%d", &x); if (x > best) best = x, at = i; }
printf("%d", at + 1);""")
    text = LIST + "for i in range(1, n):\n    if a[i] == max(a):\n        print(i + 1)\n"
    text += "        exit()\nprint(-1)\n"
    fix = mended(tmp_path, "N\nA[N]", ["1 <= N <= 30", "0 <= A <= 50"], right, "a.py", text)
    assert fix in (text.replace("(1, n)", "(n)"), text.replace("(1, n)", "(0, n)"))


def test_a_condition_is_judged_apart_from_its_twin_that_never_runs(tmp_path):
    right = in_c("""int a, b;
scanf("%d %d", &a, &b);
if (a < 0 && b > 7) return 1;
puts(b > 7 ? "YES" : "NO");""")
    text = right.replace("puts(b", "puts(a")
    assert mended(tmp_path, "A B", ["1 <= A, B <= 30"], right, "a.c", text) == right


def test_no_fix_reads_past_the_end_of_the_input(tmp_path):
    right = in_c("""int n, x, least = 0;
scanf("%d", &n);
for (int i = 0; i < n; i++) { scanf("%d", &x); if (x < least) least = x; }
printf("%d", least);""")
    text = in_c("""int n, a[40] = {0}, least = 99;
scanf("%d", &n);
for (int i = 0; i < n; i++) { scanf("%d", &a[i]); if (a[i] < least) least = a[i]; }
printf("%d", least);""")
    fix = mended(tmp_path, "N\nA[N]", ["1 <= N <= 30", "-9 <= A <= 50"], right, "a.c", text)
    assert "i < n;" in fix


def test_a_special_case_joins_the_chain_of_branches():
    text = "n = int(input())\nif n:\n    print(1)\nelse:\n    print(2)\n"
    editor = Editor(tree.parse(text, "python"), Clues())
    (edit,) = editor.excepted(editor.statements[-1], "n < 0", "print(3)", 0)
    assert edit.applied(text) == text.replace("else", "elif n < 0:\n    print(3)\nelse")


@pytest.mark.parametrize(("is_lined", "parting"), [(True, r'"\n"'), (False, '" "')])
def test_values_are_parted_as_the_answers_are(is_lined, parting):
    text = "int n; int main() { while (n--) cout << n; }"
    editor = Editor(tree.parse(text, "cpp"), Clues(is_lined=is_lined))
    found = [edit.applied(text) for edit in operators.edits(editor) if edit.kind == "separator"]
    assert found == [text.replace("<< n", f"<< n << {parting}")]


def test_the_inputs_for_a_learnt_condition_have_coincidences(tmp_path):
    settings = 'format = 1\ninput = "N\\nA[N]"\nbounds = ["3 <= N <= 10^5", "0 <= A <= 10^9"]\n'
    folder = lay_out(tmp_path / "P", {"problem.toml": settings, "solution.c": in_c('puts("0");')})
    with Workspace() as workspace:
        oracle = Oracle(Jury(problems.load(folder), workspace))
        drawn = [test.input.split()[1:] for batch in inputs.crowded(oracle, 500) for test in batch]
    rows = [sorted(map(int, row)) for row in drawn]
    steps = {row[1] - row[0] for row in rows if len({b - a for a, b in pairwise(row)}) == 1}
    assert {0, 1, 2, 3} <= steps


def differing_inputs(tmp_path, subtasks):
    """Between the solution and a program that is wrong where N is 7 or 12."""
    settings = f'format = 1\ninput = "N"\nbounds = ["1 <= N <= 1000"]\n{subtasks}'
    right = in_c('int n; scanf("%d", &n); printf("%d", n);')
    wrong = right.replace('", n)', '", n + (n == 7 || n == 12))')
    folder = lay_out(tmp_path / "P", {"problem.toml": settings, "solution.c": right})
    need_compiler_for("solution.c")
    with Workspace() as workspace:
        oracle = Oracle(Jury(problems.load(folder), workspace))
        builder = Builder(workspace, Limits(5, 256))
        program = builder.build(sources.read(folder / "solution.c"))
        old, new = (
            rig.build(builder, program, Channels(), tree.parse(text, "c"), [])
            for text in (right, wrong)
        )
        found = differing.batches(oracle, old, new, [{"N": 6}, {"N": 11}])
        return {int(test.input) for test in next(found)}


def test_a_rare_case_that_a_fix_spoils_is_found_by_running_both(tmp_path):
    assert differing_inputs(tmp_path, "") == {7, 12}


def test_no_fix_is_refused_on_an_input_that_is_in_no_subtask(tmp_path):
    subtasks = '[[subtasks]]\npoints = 50\nbounds = ["N <= 9"]\n'
    assert differing_inputs(tmp_path, subtasks + subtasks.replace("N <= 9", "N >= 500")) == {7}


@pytest.mark.parametrize(
    ("above", "block", "below"),
    [
        ("while (n) {\n  n--;\n}\n", "if (!s) {\n  return 0;\n}\n", "a;\nb;\nc;\nd;\n"),
        ("while n do begin\n  dec(n);\nend;\n", "if s then begin\n  halt;\nend;\n", "a\nb\nc\nd\n"),
        ("if n:\n  exit()\n", "if s:\n  exit()\n", "a\nb\nc\n"),
        ("a\nb\nc\n", "for i in a:\n  f[i] = 0\n", "for i in a:\n  f[i] += 1\n"),
    ],
)
def test_a_block_that_comes_or_goes_is_shown_whole(above, block, below):
    short, long, first = above + below, above + block + below, above.count("\n") + 1
    assert list(differences(short, long)) == [(first, "+", line) for line in block.splitlines()]
    gone = [(at, "-", line) for at, line in enumerate(block.splitlines(), start=first)]
    assert list(differences(long, short)) == gone


def test_the_lines_that_are_shown_turn_the_old_text_into_the_new():
    draw = random.Random(1)
    for _ in range(2000):
        old, new = (["begin", *draw.choices(["if", " x", "}"], k=draw.randrange(8))] for _ in "12")
        old, new = [*old, "last"], [*new, "last"]
        shown, made = list(differences("\n".join(old), "\n".join(new))), []
        for number, line in enumerate(old, start=1):
            made += [text for at, sign, text in shown if (at, sign) == (number, "+")]
            made += [line] * ((number, "-", line) not in shown)
        assert made == new
