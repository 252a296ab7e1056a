"""A coach's folder through every command: whole, untidy, changed and broken."""

import json
import shutil
from pathlib import Path

import pytest
from support import (
    EXAMPLES,
    ROOT,
    check,
    contents,
    find_problem,
    flat,
    in_ci_if,
    lay_out,
    need_compiler_for,
    run,
    suite_of,
)

from leastpath import InputError
from leastpath.format import validation
from leastpath.running import cache
from leastpath.text.errors import reason

SETTINGS = '''format = 1
title = "Tổng"
input = """
N
repeat N:
    A
"""
bounds = ["1 <= N <= 2 * 10^3", "-100 <= A <= 100"]

[[subtasks]]
points = 30
bounds = ["N <= 10"]

[[subtasks]]
points = 70
'''
ADD_IN_C = """#include <stdio.h>
int main(void) { int n, a, s = 0; scanf("%d", &n);
for (int i = 0; i < n; i++) { scanf("%d", &a); s += a; }
TWIST; printf("%d\\n", s); }"""


def in_c(twist=""):
    need_compiler_for("a.c")
    return ADD_IN_C.replace("TWIST", twist)


def total(tmp_path, **more):
    files = {name.replace("__", "/").replace("_", "."): text for name, text in more.items()}
    return lay_out(tmp_path / "TOTAL", {"problem.toml": SETTINGS, "solution.c": in_c()} | files)


@pytest.mark.xdist_group("examples")
@pytest.mark.parametrize(
    "folder",
    [
        in_ci_if(path.name in ("CASES", "FENCE"), path, id=path.name)
        for path in sorted(filter(Path.is_dir, EXAMPLES.iterdir()))
    ],
)
def test_the_examples_verify(folder):
    problem = find_problem(str(folder))
    for program in (*problem.solutions, *problem.wrong):
        need_compiler_for(program)
    before, done = contents(folder), run("verify", folder)
    assert done.returncode == 0, done.out
    assert done.out.count(" is caught") == len(problem.wrong) > 0
    tests = suite_of(folder)
    assert 20 <= len({test.name for test in tests}) == len(tests) <= 50
    assert contents(folder) == before


def test_a_stored_folder_of_format_1_opens_whole():
    folder = ROOT / "tests" / "frozen" / "format-1" / "SAMPLE"
    problem = find_problem(str(folder))
    assert (problem.task, problem.title, problem.seconds, problem.megabytes) == (
        "MARKS",
        "Sổ điểm",
        2.5,
        128,
    )
    assert [subtask.points for subtask in problem.subtasks] == [2.5, 7.5]
    assert (problem.comparison.ignore_case, problem.comparison.tolerance) == (True, 1e-4)
    assert [
        len(each) for each in (problem.given, problem.solutions, problem.slow, problem.wrong)
    ] == [1] * 4
    assert run("solve", folder, folder / "tests" / "sample.in").out == "Mean 3.75\n"
    assert "N ≤ 20" in run("show", folder, "statement").out
    assert run("validate", folder, given=run("generate", folder).out).returncode == 0
    assert len(suite_of(folder)) >= 20


@pytest.mark.parametrize("language", ["en", "vi"])
def test_new_gives_a_problem_that_loads_and_solves(language, tmp_path):
    assert "leastpath verify" in run("new", tmp_path / "bài 'một'", "--lang", language).out
    (folder,) = tmp_path.iterdir()
    assert run("solve", folder, given="3 1\n1 2 3\n2 3\n").out == "5\n"
    before = contents(folder)
    assert (run("new", folder).returncode, contents(folder)) == (2, before)
    assert language == "vi" or run("verify", folder).returncode == 0


def test_a_folder_runs_through_every_command(tmp_path):
    folder = total(tmp_path)
    before = contents(folder)
    assert run("solve", folder, given="Input\r\n3\r\n1, 2, 30").out == "33\n"
    assert json.loads(run("solve", folder, "--json", given="1\n7\n").out) == {
        "problem": "TOTAL",
        "answer": "7",
    }
    refused = run("solve", folder, given="2\n1\n300\n")
    assert (refused.returncode, refused.out, "line 3: A is 300" in refused.err) == (2, "", True)
    assert "line 3: A is 300" in run("validate", folder, given="2\n1\n300\n").out
    assert "only the built-in problems have pictures" in run("explain", folder, given="1 1").err
    sized = [run("generate", folder, "--size", size).out.split()[0] for size in (7, 10**6)]
    assert sized == ["7", "2000"]
    assert run("generate", folder, "--seed", 1).out != run("generate", folder, "--seed", 2).out
    statement = run("show", folder, "statement").out
    for fact in (
        "# Tổng",
        "the integer N",
        "1 ≤ N ≤ 2 × 10³",
        "Subtask 1 (30 points): N ≤ 10",
        "Output 1",
    ):
        assert fact in statement
    assert run("show", folder, "solution").out == in_c()
    report = check(folder, lay_out(tmp_path, {"two.c": in_c("if (n > 2) s -= a")}) / "two.c")
    assert (report["verdict"], report["score"], report["diagnosis"]) == ("WA", 0, None)
    assert report["counterexample"] == {"input": "3\n0\n0\n1\n", "expected": "1", "output": "0"}
    assert contents(folder) == before


def test_a_built_in_folder_is_a_coachs_folder_too(tmp_path):
    shutil.copytree(find_problem("frog").folder, tmp_path / "frog")
    done = run("solve", "./frog", "--json", given="2 1\n1 5\n", cwd=tmp_path)
    assert json.loads(done.out) == {"problem": "frog", "answer": "4"}


SAVINGS = {
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "code page": lambda text: text.replace("ổ", "ô\u0309").encode("cp1258"),
    "indented": lambda text: "".join(f"\t{line}\n\n" for line in text.splitlines()),
    "pasted": lambda text: text.replace("<=", "≤").replace("2 * 10^3", "2×10³").replace("-1", "−1"),
    "curly quotes": lambda text: (
        text.replace('["', "[\u201c").replace('"]', "\u201d]").replace(" = ", "\xa0= ")
    ),
    "other spellings": lambda text: (
        text.replace("repeat", "Repeat")
        .replace("2 * 10^3", "2e3")
        .replace("-100 <= A <= 100", "|A| <= 100")
    ),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_untidy_settings_read_like_clean_ones(saving, tmp_path):
    def meaning(name, settings):
        problem = find_problem(str(lay_out(tmp_path / name, settings)))
        return problem.title, problem.format.body, [each.format.spans for each in problem.subtasks]

    assert meaning("a", {"Problem.TOML": SAVINGS[saving](SETTINGS)}) == meaning(
        "b", {"problem.toml": SETTINGS}
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format = 1", "format = 2\nnovel = 1", "format is 2, but"),
        ("format = 1", "", 'key "format" is missing'),
        ("format = 1", "format = true", "format should be an integer"),
        ("title", "titel", 'no key "titel". Did you mean title?'),
        ("points = 30", "point = 30", 'subtask 1: there is no key "point"'),
        ("points = 70", "points = 70\nseconds = 2", '"seconds" comes after a [heading]'),
        ('"Tổng"', "Tổng", "line 2: cannot read `title = Tổng`"),
        ('title = "Tổng"', "seconds = nan", "seconds is nan"),
        ('title = "Tổng"', 'name = "../x"', "cannot name a task"),
        (
            "-100 <= A",
            "-100 <= a",
            'bounds: "-100 <= a <= 100": a is not read by the input so far. Did you mean A?',
        ),
        ("-100 <= A", "A", "bounds: A has no lower bound"),
        ("1 <= N <= 2 * 10^3", "1 <= N", "N has no upper bound"),
        ("-100 <= A", "101 <= A", 'no value of A satisfies "101 <= A <= 100"'),
        ('"N <= 10"', '"N > 10^4"', 'subtask 1: no value of N satisfies "N > 10^4"'),
        ("A <= 100", "A <= 9^9^9^9", "numbers are limited to 10^100000"),
        ("A <= 100", "A <= 1e999999999", "numbers are limited"),
        ("A <= 100", "A <= " + "(" * 50 + "1" + ")" * 50, "nest at most"),
        ("A <= 100", "A <= __import__('os')", "did not expect"),
        ("2 * 10^3", "10^12", "passes the limit of 10000000 values"),
        ("2 * 10^3", "2.10^3", "can be read two ways"),
        ("2 * 10^3", "2.000", "with no point inside"),
        ("2 * 10^3", "2,000", "no comma inside"),
        ("    A\n", "A\n", '"repeat N:": indent the lines'),
        ("    A\n", "    N\n", "N is already in use"),
        ("    A\n", "    A[N][N]\n", 'cannot read "A[N][N]"'),
        ("repeat N:", "repeat M:", "M is not read"),
        (
            "    A\n",
            "".join(" " * n + "repeat 2:\n" for n in range(1, 7)) + " " * 8 + "A\n",
            "nest at most 5",
        ),
        (
            "points = 70",
            'points = 70\n[letters]\nA = "z-a"',
            '[letters] A: the range "z-a" runs backwards',
        ),
        ("points = 70", 'points = 70\n[letters]\nA = "a-z"', "Bound its length, as len(A)"),
    ],
    ids=range(29),
)
def test_broken_settings_name_the_file_the_entry_and_the_cause(old, new, words, tmp_path):
    with pytest.raises(InputError) as caught:
        find_problem(str(lay_out(tmp_path, {"problem.toml": SETTINGS.replace(old, new)})))
    assert str(caught.value).startswith(f"{tmp_path / 'problem.toml'}: ")
    assert words in str(caught.value)
    assert reason(caught.value).render("vi") != str(caught.value)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"solution_c": "nonsense"}, "solution.c: it does not compile"),
        (
            {"solution_c": ADD_IN_C.replace("TWIST", "if (n > 5) return 3")},
            "solution.c: the solution crashed (3)",
        ),
        (
            {"solution_c": ADD_IN_C.replace("TWIST", "for (;;) {}")},
            "solution.c: the solution does not finish",
        ),
        ({"solution2_c": ADD_IN_C.replace("TWIST", "s += n == 10")}, "solution.c disagree"),
        ({"checker_py": "raise SystemExit(3)"}, "checker.py: it crashed (3)"),
        ({"checker_py": "1 / 0"}, "checker.py: it crashed (1)"),
        ({"checker_py": "raise SystemExit(1)"}, "refuses the solution's own answer"),
        ({"validator_c": "int main(void) { return 1; }"}, "subtask 1: no tests"),
        ({"validator_py": "undefined"}, "validator.py: it crashed"),
        (
            {"generator_py": "print(11, *range(11), sep=chr(10))"},
            "generator.py 1 1: line 1: N is 11",
        ),
        (
            {"tests__a_in": "1\n5\n", "tests__a_out": "6"},
            'a.out says "6", but the solution prints "5"',
        ),
        ({"tests__a_in": "2\n5\n"}, "a.in: line 2: the file ends too soon"),
        (
            {"problem_toml": SETTINGS.replace('"N <= 10"', '"N % 4 == 1", "N % 2 == 0"')},
            "subtask 1: no tests",
        ),
    ],
    ids=range(13),
)
def test_a_problems_fault_is_never_a_students_verdict(files, words, tmp_path):
    folder = total(tmp_path, **files)
    done = run("check", folder, lay_out(tmp_path, {"mine.c": in_c()}) / "mine.c")
    assert (done.returncode, done.out) == (2, "")
    assert words in done.err


def test_a_checker_that_breaks_on_a_students_output_is_the_problems_fault(tmp_path):
    checker = "import sys\nsame = open(sys.argv[2]).read() == open(sys.argv[3]).read()\n"
    checker += "sys.exit(0 if same else 7)"
    folder = total(tmp_path, checker_py=checker)
    done = run("check", folder, lay_out(tmp_path, {"mine.c": in_c("s++")}) / "mine.c")
    assert (done.returncode, "checker.py: it crashed (7)" in done.err) == (2, True)


def test_wrong_programs_strengthen_the_tests_and_verify_says_what_is_amiss(tmp_path):
    folder = total(tmp_path, wrong__rare_c=in_c("s += n == 3 && s == 1"))
    assert "catches-rare" in [test.name for test in suite_of(folder)]
    lay_out(
        folder,
        {"wrong/right.c": in_c(), "slow/off.c": in_c("s += n == 2000"), "tests/odd.in": "1\r\n-0"},
    )
    done = run("verify", folder)
    assert done.returncode == 1
    for words in (
        "wrong/rare.c is caught",
        "wrong/right.c loses no points",
        "slow/off.c gets WA",
        "2 faults",
    ):
        assert words in flat(done.out)


def test_rare_answers_are_sought_out(tmp_path):
    folder = total(tmp_path, solution_c=in_c("s = n > 1 && s == a"))
    tests = suite_of(folder)
    sought = [test.answer for test in tests if test.name.startswith("rarer-answer")]
    assert (len(sought) >= 3, set(sought)) == (True, {b"1\n"})
    assert all(
        not list(validation.breaches(test.input, find_problem(str(folder)).format))
        for test in tests
    )


@pytest.mark.exhaustive
def test_a_brute_force_still_serves_for_a_stress_test(tmp_path):
    settings = SETTINGS.replace('title = "Tổng"', "seconds = 0.3")
    folder = total(tmp_path, problem_toml=settings, solution_c=in_c("while (n > 1000) {}"))
    report = check(
        folder, lay_out(tmp_path, {"mine.c": in_c("s += n == 4")}) / "mine.c", "--time-limit", 5
    )
    assert report["counterexample"]["input"] == "4\n0\n0\n0\n0\n"
    assert "left out, since the problem's solution is too slow" in report["warnings"][0]


def test_answers_are_computed_once_and_never_stale(tmp_path, monkeypatch):
    monkeypatch.setenv("LEASTPATH_CACHE", str(tmp_path / "cache"))
    log = tmp_path / "runs"
    solution = '#include "extra.h"\n' + in_c(
        f's += EXTRA; fputs(".", fopen("{log.as_posix()}", "a"))'
    )
    folder = total(tmp_path, solution_c=solution, extra_h="#define EXTRA 0")
    first, runs = suite_of(folder), log.read_text()
    lay_out(folder, {"statement.en.md": "# New", "problem.toml": SETTINGS.replace("Tổng", "Sum")})
    assert (suite_of(folder), log.read_text()) == (first, runs)
    for index, entry in enumerate(cache.folder().iterdir()):
        data = entry.read_bytes()
        entry.write_bytes([b"", data[:-1], data[:-1] + bytes([data[-1] ^ 1])][index % 3])
    assert suite_of(folder) == first
    assert log.read_text() != runs
    lay_out(folder, {"extra.h": "#define EXTRA 1"})
    for tests, extra in ((first, 0), (suite_of(folder), 1)):
        assert {int(t.answer) - sum(map(int, t.input.split()[1:])) for t in tests} == {extra}


def test_the_cache_keeps_to_its_limit_and_may_be_unwritable(tmp_path, monkeypatch):
    monkeypatch.setenv("LEASTPATH_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "MOST_BYTES", 5 << 20)
    (tmp_path / "mine.txt").write_text("kept")
    for number in range(5):
        cache.save(cache.key(number), bytes(2 << 20))
    assert cache.load(cache.key(4)) is not None
    assert len(list(tmp_path.iterdir())) == 3
    monkeypatch.setenv("LEASTPATH_CACHE", str(tmp_path / "mine.txt"))
    assert cache.remembered(cache.key("a"), lambda: 7) == 7


def test_the_cache_is_seldom_listed(tmp_path, monkeypatch):
    monkeypatch.setenv("LEASTPATH_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "MOST_BYTES", 64 << 20)
    trims = []
    monkeypatch.setattr(cache, "trim", lambda: trims.append(1))
    for number in range(200):
        cache.save(cache.key(number, is_ours=False), bytes(100_000))
    assert 8 <= len(trims) <= 40
