"""Fixes that add a condition or a statement, the sense that a fix must make, and the trace."""

import json

import pytest
from classroom import checked
from support import lay_out

from leastpath.mutation.syntax import tree
from leastpath.repair import sense
from leastpath.reports import account

UNHURRIED = {"fix_seconds": 120, "seconds": 5}
ONES = """#include <stdio.h>
int main(void) {
    int n, x, run = 0, best = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &x);
        if (x == 1) {
            run++;
        } else {
            if (run > best) best = run;
            run = 0;
        }
    }
    if (run > best) best = run;
    printf("%d", best);
}
"""
DIVIDES = """#include <stdio.h>
int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    if (a % 7 == 0 && b > 2) puts("YES");
    else puts("NO");
}
"""


def problem(folder, layout, bounds, solution):
    settings = (
        f"format = 1\ntests = 12\ninput = {json.dumps(layout)}\nbounds = {json.dumps(bounds)}\n"
    )
    return lay_out(folder / "P", {"problem.toml": settings, "solution.c": solution})


@pytest.fixture(scope="module")
def ones(tmp_path_factory):
    return problem(
        tmp_path_factory.mktemp("ones"), "N\nA[N]", ["1 <= N <= 100", "0 <= A <= 1"], ONES
    )


@pytest.fixture(scope="module")
def divides(tmp_path_factory):
    return problem(tmp_path_factory.mktemp("divides"), "A B", ["1 <= A, B <= 1000"], DIVIDES)


def said(report):
    blocks = filter(None, account.explanation(report))
    return " ".join(b.message.render("en") if hasattr(b, "message") else b.text for b in blocks)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.c", DIVIDES.replace(" && b > 2", ""), "a % 7 == 0 && b > 2"),
        ("a.py", "a, b = map(int, input().split())\nprint('NO' if a % 7 else 'YES')", "b <= 2"),
        (
            "a.pas",
            "var a, b: longint;\nbegin read(a, b);\n"
            "if a mod 7 = 0 then write('YES') else write('NO') end.",
            "(a mod 7 = 0) and (b > 2)",
        ),
    ],
    ids=["c", "python", "pascal"],
)
def test_a_condition_that_lacks_a_part_gets_it(divides, name, text, words):
    report = checked(divides, name, text, **UNHURRIED)
    assert words in report.fix.source.decode()
    assert "lacks a part" in said(report)


def test_the_last_of_three_cases_may_always_hold(tmp_path):
    right = """#include <stdio.h>
int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    if (a < b) puts("LESS");
    else if (a > b) puts("MORE");
    else if (a == b) puts("SAME");
}
"""
    folder = problem(tmp_path, "A B", ["0 <= A, B <= 5"], right)
    report = checked(folder, "a.c", right.replace("==", "="), **UNHURRIED)
    assert report.fix.source.decode() == right


def test_the_last_run_is_counted_after_the_loop(ones):
    report = checked(
        ones, "a.c", ONES.replace("    }\n    if (run > best) best = run;", "    }"), **UNHURRIED
    )
    assert "best = run" in report.fix.excerpt and " - " not in report.fix.excerpt


def test_a_needless_branch_is_deleted_and_not_switched_off(divides):
    text = DIVIDES.replace("    if (a", "    if (a % 5 == 0) a++;\n    if (a")
    assert checked(divides, "a.c", text, **UNHURRIED).fix.source.decode() == DIVIDES


def test_two_leftover_prints_go_together(ones):
    text = ONES.replace("    printf", '    printf("%d ", n);\n    printf("%d ", run);\n    printf')
    assert checked(ones, "a.c", text, **UNHURRIED).fix.source.decode() == ONES


def test_with_no_line_and_no_fix_there_is_a_trace(ones):
    text = "input()\nbest = 0\nfor x in map(int, input().split()):\n    best += x\nprint(best)"
    report = checked(ones, "a.py", text)
    assert report.counterexample.input == b"3\n1 0 1\n"
    assert report.trace.split("\n")[-1].endswith("best = 2") and "by hand" not in said(report)


def test_a_write_past_an_array_that_changed_nothing_is_warned_of(ones):
    text = ONES.replace("int main", "struct { int seen[100], spare[9]; } s;\nint main")
    report = checked(ones, "a.c", text.replace("run++;", "run++; s.seen[n] = 1;"), **UNHURRIED)
    (note,) = report.notes
    assert (report.score, "line 9: " in note.render("en"), "index 100" in note.render("en")) == (
        100,
        True,
        True,
    )


@pytest.fixture(scope="module")
def weeks(tmp_path_factory):
    solution = DIVIDES.partition("    if")[0] + '    printf("%d", (a + 1) / 7 + b);\n}\n'
    return problem(tmp_path_factory.mktemp("weeks"), "A B", ["1 <= A, B <= 1000"], solution)


@pytest.mark.parametrize(
    "value", ["b - (a - 1) // 7", "(a + 1) // 7 * a * b"], ids=["two-slips", "formula"]
)
def test_a_value_is_mended_where_no_one_small_edit_would(weeks, value):
    text = f"a, b = map(int, input().split())\nprint({value})\n"
    report = checked(weeks, "a.py", text, **UNHURRIED)
    assert report.fix.lines == (2,)
    for a, b in [(5, 1), (6, 3), (7, 2), (993, 1000)]:
        printed = []
        exec(report.fix.source, {"input": f"{a} {b}".strip, "print": printed.append})
        assert printed == [(a + 1) // 7 + b]


def test_a_loop_that_gives_up_gets_a_new_limit_and_is_not_made_endless(tmp_path):
    right = """#include <stdio.h>
int main(int argc, char *argv[]) {
    int n, i, rest = 1;
    scanf("%d", &n);
    for (i = n + 1; i <= 1000; i++) {
        rest = i % 13;
        if (rest == 0) break;
    }
    printf("%d", i);
}
"""
    folder = problem(tmp_path, "N", ["1 <= N <= 900"], right)
    report = checked(folder, "a.c", right.replace("1000", "900"), **UNHURRIED)
    assert report.fix.source.decode() == right


@pytest.mark.parametrize(
    ("line", "is_idle"),
    [
        *((line, True) for line in ("x = x", "x += 0", "x = n * 0", "x = n - n", "x = 1 < 2")),
        ("x = n < n + 15", True),
        ("x = 1 if n else 1", True),
        ("x = 1 if n else 2", False),
        ("if n:\n  print(0)\n  exit()\nelse:\n  print(0)\nexit()", True),
        ("if n:\n  print(0)\n  exit()\nprint(0)\nexit()", True),
        ("if n:\n  print(0)\n  exit()\nprint(1)\nexit()", False),
        ("if n:\n  print(0)\n  exit()\nelse:\n  print(0)\nprint(1)", False),
        ("if n:\n  x += 1\nx += 1", False),
        *((line, False) for line in ("x = 0", "x += x", "x = n * n", "x = 1 - n", "x = f() - f()")),
    ],
)
def test_an_edit_that_leaves_idle_code_is_known(line, is_idle):
    original = tree.parse("n = 2\nx = n + 1\n", "python")
    assert sense.is_idle(original, f"n = 2\n{line}\n") == is_idle


def test_where_the_inputs_are_few_one_wrong_answer_among_them_all_is_found(tmp_path):
    right = DIVIDES.partition("    if")[0] + '    printf("%d", a + b);\n}\n'
    folder = problem(tmp_path, "A B", ["1 <= A <= B <= 24"], right)
    for a, b in [(11, 19), (14, 22), (13, 17)]:
        text = right.replace("a + b", f"a + b + (a == {a} && b == {b})")
        assert checked(folder, "a.c", text).counterexample.input == b"%d %d\n" % (a, b)
