"""`check` on right programs, on known mistakes, and on bugs that it has no name for."""

import re
import subprocess
import sys

import pytest
from support import (
    FROG_IN_CI,
    PROBLEMS,
    ROOT,
    check,
    find_problem,
    in_ci_if,
    lay_out,
    need,
    need_compiler_for,
    run,
    shipped,
    suite_of,
)

from leastpath.diagnosis import slowness
from leastpath.format import validation

IDS = {
    "conveyor": ["strict-gap", "single-cell", "adjacent-only"],
    "frog": ["overflow", "small-infinity", "greedy", "jump-limit"],
    "maze": [
        "never-turns-back",
        "wrong-corners",
        "one-sided-doors",
        "pays-per-door",
        "free-turns",
        "ends-are-free",
    ],
}
# The fewest stones or cells that can show each mistake, where that is more than two.
SMALLEST = {"adjacent-only": 3, "overflow": 4, "small-infinity": 3, "greedy": 4, "jump-limit": 3}
SMALLEST |= {"never-turns-back": 6, "wrong-corners": 4, "pays-per-door": 4, "uncatalogued": 6}

# The lines of each slow fixture's loop, and of the functions that it calls.
SLOW_LINES = {
    ("conveyor", "too_slow.cpp"): range(18, 22),
    ("conveyor", "pushes_to_every_later_cell.pas"): range(18, 22),
    ("frog", "too_slow.py"): range(6, 9),
    ("frog", "recursion_without_memo.c"): range(7, 14),
    ("maze", "too_slow.py"): [*range(14, 21), *range(25, 33)],
    ("maze", "sweeps_until_nothing_changes.c"): [*range(6, 11), *range(18, 28)],
}


def is_in_slow_part(report, name, program):
    return report["fault"]["line"] in SLOW_LINES[name, program.name]


def is_quick(name, path):
    """Second takes on a mistake are left out of CI where they are slow to judge."""
    if name == "frog":
        return path.suffix != ".java" and path.parent.name != "too-slow"
    return (name, path.parent.name) == ("conveyor", "uncatalogued")


IN_CI = {
    "conveyor": ["strict_gap", "too_slow"],
    "frog": ["extra_output", "greedy", "overflow"],
    "maze": ["never_turns_back"],
}
WRONG = [
    *(
        in_ci_if(path.stem in IN_CI[name], name, path.stem.replace("_", "-"), path)
        for name in PROBLEMS
        for path in (*shipped(name, "wrong/*.*"), *shipped(name, "slow/*.*"))
    ),
    *(
        in_ci_if(is_quick(name, path), name, path.parent.name, path)
        for name in PROBLEMS
        for path in sorted((ROOT / "tests" / "programs" / name).glob("*/*.*"))
    ),
]
SOLUTIONS = [(name, path) for name in PROBLEMS for path in shipped(name, "solution.*")]
GENEROUS = ("--time-limit", 20)


def label(value):
    return getattr(value, "name", value)


def test_every_id_has_a_catalogued_program_and_every_language_a_solution():
    for name, ids in IDS.items():
        stems = {path.stem.replace("_", "-") for path in shipped(name, "wrong/*.*")}
        assert stems == {*ids, "extra-output"}
        assert [path.stem for path in shipped(name, "slow/*.*")] == ["too_slow"]
    assert len(SOLUTIONS) == 9


@pytest.mark.parametrize(
    ("name", "program"),
    [in_ci_if(name == "frog" or path.suffix == ".cpp", name, path) for name, path in SOLUTIONS],
    ids=label,
)
def test_solutions_are_accepted(name, program):
    report = check(name, program, *GENEROUS)
    assert (report["verdict"], report["score"]) == ("AC", 100)
    assert report["counterexample"] is report["diagnosis"] is report["fault"] is None


@pytest.mark.parametrize("name", FROG_IN_CI)
def test_python_solutions_run_on_pypy(name):
    (program,) = shipped(name, "solution.py")
    for test in suite_of(name):
        assert run(program, command=[need("pypy3")], given=test.input).stdout == test.answer


@pytest.mark.parametrize(("name", "mistake", "program"), WRONG, ids=label)
def test_wrong_programs(name, mistake, program):
    report = check(name, program)
    diagnosis, example = report["diagnosis"], report["counterexample"]
    assert (diagnosis or {"id": "uncatalogued"})["id"] == mistake
    assert report["verdict"] == ("TLE" if mistake == "too-slow" else "WA")
    assert report["score"] < 100
    if diagnosis:
        assert "behaves like" in diagnosis["message"]
    if mistake == "too-slow":
        assert example is None
        assert ("PyPy" in diagnosis["message"]) == (program.suffix == ".py")
        assert is_in_slow_part(report, name, program)
        return
    found, text = find_problem(name), example["input"].encode()
    assert not list(validation.breaches(text, found.format))
    assert str(found.solver.answer(text)) == str(example["expected"]) != example["output"]
    first, second = map(int, text.split()[:2])
    smallest = 1002 if program.name == "small_infinity.cpp" else SMALLEST.get(mistake, 2)
    assert (first if name == "frog" else first * second) <= smallest + 2


FROG = """
#include <stdio.h>
#include <stdlib.h>
long long h[5000], cost[5000];
int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%lld", &h[i]);
    for (int i = 1; i < n; i++) {
        cost[i] = 1e18;
        for (int j = i - 1; j >= 0 && j >= i - k; j--)
            if (cost[j] + llabs(h[i] - h[j]) < cost[i]) cost[i] = cost[j] + llabs(h[i] - h[j]);
    }
    TWIST;
    printf("%lld\\n", cost[n - 1]);
}
"""


def twisted(tmp_path, twist):
    (tmp_path / "frog.c").write_text(FROG.replace("TWIST", twist))
    return tmp_path / "frog.c"


def test_a_bug_that_the_tests_miss_is_found_but_only_tests_give_points(tmp_path):
    report = check("frog", twisted(tmp_path, "if (n == 3 && h[0] == h[2]) cost[2]++"))
    assert (report["verdict"], report["score"], report["diagnosis"]) == ("WA", 100, None)
    assert report["counterexample"]["input"] == "3 1\n1 1 1\n"


def test_a_program_both_slow_and_wrong_gets_a_counterexample(tmp_path):
    report = check("frog", twisted(tmp_path, "while (n > 10) {} cost[n - 1] += n == 4"))
    assert (report["verdict"], report["diagnosis"]) == ("WA", None)
    assert report["counterexample"]["input"] == "4 1\n1 1 1 1\n"


def test_a_crash_on_large_input_is_reduced_to_its_threshold(tmp_path):
    report = check("frog", twisted(tmp_path, "if (n > 100) abort()"))
    assert (report["verdict"], report["diagnosis"]) == ("RE", None)
    assert report["counterexample"]["input"].startswith("101 1\n")


def test_one_slow_run_is_forgiven(tmp_path):
    mark = (tmp_path / "was-slow").as_posix()
    once = f'if (n == 5000 && !fopen("{mark}", "r")) {{ fopen("{mark}", "w"); for (;;) {{}} }}'
    assert check("frog", twisted(tmp_path, once))["verdict"] == "AC"
    assert (tmp_path / "was-slow").exists()


def test_a_hang_on_some_inputs_is_not_called_slow(tmp_path):
    report = check("frog", twisted(tmp_path, "while (n > 2000) {}"))
    assert (report["verdict"], report["diagnosis"]) == ("TLE", None)


@pytest.mark.parametrize("language", ["en", "vi"])
def test_the_report_shows_the_case_and_saves_it(language, tmp_path):
    program = twisted(tmp_path, "cost[n - 1] = (int) cost[n - 1]")
    need_compiler_for(program)
    done = run(
        "check",
        "frog",
        program,
        "--save",
        tmp_path / "case.txt",
        "-v",
        "--fix-time",
        0,
        "--lang",
        language,
    )
    saved = (tmp_path / "case.txt").read_text()
    assert saved.startswith("4 1\n")
    answer = find_problem("frog").solver.answer(saved.encode())
    mistake = {"en": "overflow", "vi": "tràn số"}[language]
    for fact in ("40/100", *saved.splitlines(), str(answer), str(answer - 2**32), "██", mistake):
        assert fact in done.out
    assert 3 < len(done.err.splitlines()) < 10
    assert run("check", "frog", program, "--save", program).returncode == 2


@pytest.mark.parametrize(
    ("printing", "mistake"),
    [
        ('printf("%I64d", cost[n - 1])', "i64d"),
        ('printf("%.1f", 1.0 * cost[n - 1])', "number-format"),
        ('printf("%g", 1.0 * cost[n - 1])', "number-format"),
        (
            'char text[30]; printf("\\xff\\xfe"); sprintf(text, "%lld", cost[n - 1]);'
            'for (char *at = text; *at; at++) printf("%c%c", *at, 0)',
            "utf-16",
        ),
    ],
    ids=range(4),
)
def test_a_slip_in_printing_is_named_for_what_it_is(printing, mistake, tmp_path):
    report = check("frog", twisted(tmp_path, printing + "; return 0"))
    assert (report["verdict"], report["diagnosis"]["id"]) == ("WA", mistake)


def test_a_frog_that_looks_back_only_so_far_loses_points(tmp_path):
    program = lay_out(
        tmp_path, {"a.c": FROG.replace("TWIST", "").replace("j >= 0", "j >= 0 && j >= i - 201")}
    )
    assert check("frog", program / "a.c")["score"] < 100


def test_the_fault_shown_is_the_one_that_costs_the_earliest_subtask(tmp_path):
    greedy = shipped("frog", "wrong/greedy.cpp")[0].read_text()
    assert "long long" in greedy
    report = check(
        "frog", lay_out(tmp_path, {"a.cpp": greedy.replace("long long", "int")}) / "a.cpp"
    )
    assert report["score"] == 0
    assert (report["diagnosis"] or {"id": "greedy"})["id"] == "greedy"
    assert max(map(int, report["counterexample"]["input"].split())) < 20


@pytest.mark.exhaustive
def test_an_array_that_is_too_narrow_gets_a_short_counterexample_and_its_line(tmp_path):
    text = """#include <stdio.h>
int A[1001][101];
int main(void) {
    int m, n, k;
    scanf("%d %d %d", &m, &n, &k);
    for (int i = 1; i <= m; i++) for (int j = 1; j <= n; j++) scanf("%d", &A[i][j]);
    printf("%d", m * n == 1 || A[m][n] - A[1][1] >= k ? m + n - 2 : -1);
}"""
    report = check("conveyor", lay_out(tmp_path, {"a.c": text}) / "a.c")
    assert len(report["counterexample"]["input"]) < 1_000_000  # it crashes only at M = 1000
    assert (report["fault"]["line"], "101 elements" in report["fault"]["message"]) == (6, True)


@pytest.mark.parametrize(
    ("seconds", "order"),
    [
        ((0.1, 0.4, 1.7), "O(N²)"),
        ((0.01, 0.08, 0.6), "O(N³)"),
        ((0.1, 0.2, 0.4), None),
        ((0.1, 0.2, 1.6), None),
        ((0.1, 0.4), None),
    ],
)
def test_a_growth_rate_is_claimed_only_on_steady_evidence(seconds, order):
    points = [slowness.Point(100 << at, 100 << at, each) for at, each in enumerate(seconds)]
    claim = slowness.growth(points)
    assert order in claim.render("en") if order else claim is None


# All that may be said of a slow fixture's speed. Saying nothing of its growth is never false.
TRUE_OF_SLOW = {
    ("conveyor", "too_slow"): {"O(N⁴)"},
    ("conveyor", "pushes_to_every_later_cell"): {"O(N⁴)"},
    ("frog", "too_slow"): {"O(N²)", "PyPy would do"},
    ("frog", "recursion_without_memo"): {"every possibility"},
    ("maze", "too_slow"): {"PyPy would not do"},
    ("maze", "sweeps_until_nothing_changes"): {"O(N⁴)"},
}
SPEED_CLAIM = re.compile(r"O\(N.?\)|every possibility|PyPy would (?:not )?do")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("name", "mistake", "program"), WRONG, ids=label)
def test_load_changes_no_score_and_makes_no_false_diagnosis(name, mistake, program):
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        reports = [check(name, program) for _ in range(10)]
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()
    assert len({report["score"] for report in reports}) == 1
    assert {report["verdict"] for report in reports} == {"TLE" if mistake == "too-slow" else "WA"}
    diagnoses = [report["diagnosis"] for report in reports if report["diagnosis"]]
    assert {diagnosis["id"] for diagnosis in diagnoses} <= {mistake}
    if mistake == "too-slow":
        assert len(diagnoses) == len(reports)
        for message in (diagnosis["message"] for diagnosis in diagnoses):
            assert set(SPEED_CLAIM.findall(message)) <= TRUE_OF_SLOW[name, program.stem], message
            assert ("PyPy would" in message) == (program.suffix == ".py"), message
        assert all(is_in_slow_part(report, name, program) for report in reports)
