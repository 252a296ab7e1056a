"""Tests that reach rare answers and slow methods, and what `verify` finds wrong with a problem."""

import json

import pytest
from classroom import SUM, checked, graded, task
from support import find_problem, flat, lay_out, run, suite_of

from leastpath.actions import verify
from leastpath.format import validation
from leastpath.format.declaration import declare
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.judging.jury import Jury
from leastpath.reports import remarks
from leastpath.running.workspace import Workspace
from leastpath.testsets.exploring import Explorer
from leastpath.testsets.oracle import Oracle

LIST = "n = int(input())\na = list(map(int, input().split()))\n"
PROGRESSION = (
    LIST + "print('YES' if all(y - x == a[1] - a[0] > 0 for x, y in zip(a, a[1:])) else 'NO')"
)


def problem(folder, layout, bounds, solution, top="tests = 6", **files):
    settings = f"format = 1\n{top}\ninput = {json.dumps(layout)}\nbounds = {json.dumps(bounds)}\n"
    named = {name.replace("__", "/").replace("_", "."): text for name, text in files.items()}
    return lay_out(folder, {"problem.toml": settings, "solution.py": solution, **named})


def adding(folder, top="tests = 6", **files):
    return problem(folder, "A B", ["1 <= A, B <= 10^9"], SUM, top, **files)


def found(folder):
    findings = verify.verify(verify.Request(str(folder))).findings
    return {each.message.key.rpartition("/")[2]: each for each in findings}


def test_a_rare_answer_is_reached_at_every_size_and_no_constant_earns_over_half(tmp_path):
    bounds = ["3 <= N <= 2000", "1 <= A <= 10^9"]
    folder = problem(tmp_path, "N\nA[N]", bounds, PROGRESSION, "tests = 20")
    tests = suite_of(folder)
    sizes = sorted(int(test.input.split()[0]) for test in tests if test.answer == b"YES\n")
    assert (len(tests), len(sizes) >= 9, sizes[0] <= 5, sizes[-1] > 1000) == (20, True, True, True)
    assert any(5 < size <= 1000 for size in sizes)
    format = find_problem(folder).format
    assert not any(list(validation.breaches(test.input, format)) for test in tests)


def test_the_tests_sit_on_both_sides_of_a_comparison_and_repeat(tmp_path, monkeypatch):
    solution = "a, b = map(int, input().split())\nprint(a if 3 * a + b < 700001 else b + 1)"
    folder = problem(tmp_path / "p", "A B", ["1 <= A, B <= 10^6"], solution, "tests = 12")
    tests = suite_of(folder)
    sums = {3 * a + b for a, b in (map(int, test.input.split()) for test in tests)}
    assert {700000, 700001} <= sums
    monkeypatch.setenv("LEASTPATH_CACHE", str(tmp_path / "elsewhere"))
    assert [test.input for test in suite_of(folder)] == [test.input for test in tests]


def test_a_large_number_meets_both_sides_of_a_step_in_the_answer(tmp_path):
    solution = "n = int(input())\nprint(n // 123456789012)"
    tests = suite_of(problem(tmp_path, "N", ["1 <= N <= 10^18"], solution, "tests = 30"))
    large = (int(test.input) for test in tests if int(test.input) > 10**15)
    assert {0, 123456789011} <= {each % 123456789012 for each in large}


def test_an_input_is_kept_for_giving_a_word_with_more_different_values(tmp_path):
    folder = problem(tmp_path, "A[3]", ["1 <= A <= 9"], "print('YES')")
    with Workspace() as workspace:
        oracle = Oracle(Jury(find_problem(folder), workspace))
        explorer = Explorer(oracle, None, oracle.problem.format, Random("any"))
        explorer.keep(explorer.observe({"A": each} for each in ([4] * 3, [5] * 3, [4, 5, 5])))
    assert [each.text for each in explorer.kept] == [b"4 4 4\n", b"4 5 5\n"]


def test_slow_methods_meet_their_worst_cases():
    def drawn(layout, bounds, shape):
        return Recipes(declare(layout, ["2 <= N <= 50", *bounds])).generate(0, None, shape)

    cycle = drawn("N\nP[N]", ["permutation(P)"], "long-cycle")
    assert cycle["P"] == [*range(2, 51), 1]
    assert drawn("N\nP[N-1]", ["1 <= P <= N"], "long-chain")["P"] == list(range(1, 50))
    assert drawn("N\nP[N]", ["1 <= P <= N"], "self-loops")["P"] == list(range(1, 51))
    words = declare(
        "N\nrepeat N:\n  S", ["2 <= N <= 50", "len(S) == 9", "distinct(S)"], {"S": "a-z"}
    )
    anagrams = Recipes(words).generate(0, None, "anagrams")["S"]
    assert (len({*anagrams}), len({"".join(sorted(word)) for word in anagrams})) == (50, 1)
    layout = "N\nrepeat N - 1:\n  U V\nrepeat 9:\n  X Y"
    far = drawn(layout, ["tree(N, U, V)", "1 <= X, Y <= N"], "far-queries")
    assert {abs(u - v) for u, v in zip(far["U"], far["V"], strict=True)} == {1}
    assert min(y - x for x, y in zip(far["X"], far["Y"], strict=True)) >= 45


READ = "import sys\nsaid, right = (open(name).read().split() for name in sys.argv[2:])\n"
TWO = "a, b = map(int, input().split())\nprint(a + b, a * b)"


@pytest.mark.parametrize(
    ("checker", "key"),
    [
        ("sys.exit(said[:1] != right[:1])", "audit-checker-accepts-word"),
        (
            "sys.exit(int(said[0]) != int(right[0]) or int(said[1]) is None)",
            "audit-checker-accepts-word",
        ),
        ("sys.exit(0 if said else 1)", "audit-checker-accepts-whole"),
        ("sys.exit(1 / len(said) and said != right)", "audit-checker-crashes-empty"),
        ("sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())", "audit-checker-refuses"),
        ("sys.exit(said != right)", "audit-checker-fine"),
    ],
    ids=range(6),
)
def test_a_checker_is_tried_on_nonsense(tmp_path, checker, key):
    folder = problem(
        tmp_path, "A B", ["1 <= A, B <= 99"], TWO, "tests = 2", checker_py=READ + checker
    )
    assert found(folder)[key].kind == ("fine" if "fine" in key else "fault")


def test_a_generator_that_is_seeded_by_the_clock_is_refused(tmp_path):
    generator = (
        "import random, time\nrandom.seed(int(time.time()))\nprint(random.randint(1, 10**9), 1)"
    )
    assert found(adding(tmp_path, generator_py=generator))["audit-generator"].kind == "fault"


def test_warnings_and_mutants_are_given_as_data(tmp_path):
    folder = adding(tmp_path, "tests = 6\ntolerance = 1e-6", slow__quick_py=SUM)
    done = run("verify", folder, "--json", "--lang", "vi")
    report = json.loads(done.out)
    by_id = {each["id"]: each for each in report["findings"]}
    assert (done.returncode, report["ready"]) == (0, True)
    assert [by_id[key]["kind"] for key in ("audit-slow", "audit-tolerance")] == ["warning"] * 2
    assert "bản sửa lệch" in by_id["audit-mutants"]["message"]


def test_an_old_tasks_answers_and_weak_tests_are_told_of(tmp_path):
    larger = "a, b = map(int, input().split())\nprint('YES' if a > b else 'NO')"
    pairs = [
        (f"{a} {b}", "YES" if a > b else "NO") for a, b in [(1, 5), (2, 9), (3, 4), (8, 2), (1, 7)]
    ]
    weak = lay_out(task(tmp_path / "MORE", [*pairs, ("4 4", "NO")][:5]), {"more.py": larger})
    findings = found(weak)
    assert (findings["audit-constant"].message.values["points"], findings["audit-agrees"].kind) == (
        4,
        "fine",
    )
    assert findings["audit-mutants"].message.values["killed"] > 0
    wrong = lay_out(task(tmp_path / "ADD", [("2 2", "4"), ("1 2", "99")]), {"solution.py": SUM})
    done = run("verify", wrong)
    assert (done.returncode, 'On Test02 the file says "99"' in flat(done.out)) == (1, True)
    assert checked(wrong, "mine.py", SUM).score == 1


def test_grade_tells_when_most_of_a_class_agrees_against_the_answer(tmp_path):
    wrong = task(tmp_path / "ADD", [("2 2", "4"), ("1 2", "99")])
    programs = [SUM, SUM + "# mine", SUM.replace("a + b", "b + a"), SUM.replace("+", "*")]
    home = lay_out(tmp_path / "class", {f"{at}/ADD.py": text for at, text in enumerate(programs)})
    (said,) = (each.message.render("en") for each in remarks.of_class(graded(home, wrong)))
    assert (
        said.startswith("3 of the 4 programs that ran Test02") and '"3" where it has "99"' in said
    )
    assert "also" not in said


def test_the_tests_on_which_a_class_agrees_share_one_remark(tmp_path):
    wrong = task(tmp_path / "ADD", [("1 2", "99"), ("2 2", "4"), ("3 4", "0"), ("5 6", "0")])
    home = lay_out(tmp_path / "class", {f"{at}/ADD.py": f"{SUM}# {at}" for at in range(3)})
    (said,) = (each.message.render("en") for each in remarks.of_class(graded(home, wrong)))
    assert "ran Test01" in said and said.endswith("on Test03, Test04.")
