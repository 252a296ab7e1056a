"""The real DMOJ judge and problemtools, on our exports."""

import json
import re
import shutil

import classroom
import pytest
import yaml
from support import (
    COMMAND,
    EVERY_PROBLEM,
    EXAMPLES,
    FROG_IN_CI,
    PROBLEMS,
    check,
    find_problem,
    lay_out,
    need,
    need_installed,
    run,
    shipped,
    succeed,
    suite_of,
)

EXECUTORS = {".cpp": "CPP17", ".pas": "PAS", ".py": "PY3"}
WRONG = {"conveyor": "strict_gap", "frog": "overflow", "maze": "never_turns_back"}
PAIR_CHECKER = """#include <fstream>
#include <vector>
int main(int, char **files) {
    std::ifstream input(files[1]), output(files[2]);
    long long n, s, i, j;
    input >> n >> s;
    std::vector<long long> a(n + 1);
    for (int at = 1; at <= n; at++) input >> a[at];
    if (!(output >> i >> j)) return 2;
    return !(i != j && 1 <= i && i <= n && 1 <= j && j <= n && a[i] + a[j] == s);
}
"""
OTHER_PAIR = """n, s = map(int, input().split())
seen = {}
for at, value in reversed(list(enumerate(map(int, input().split()), 1))):
    if s - value in seen:
        print(seen[s - value], at)
        break
    seen[value] = at
"""


def on_dmoj(problem, tmp_path):
    """A function from a program to the verdicts of each of its batches."""
    dmoj, found = need_installed("dmoj/bin/dmoj-cli"), find_problem(str(problem))
    succeed(*COMMAND, "export", problem, "dmoj", tmp_path / "exported" / "task")
    runtime = {"g++17": need("g++"), "g++": need("g++"), "fpc": need("fpc")}
    runtime["python3"] = "/usr/bin/python3"
    settings = {"problem_storage_globs": [f"{tmp_path}/exported/*"], "runtime": runtime}
    (tmp_path / "judge.yml").write_text(yaml.safe_dump(settings))

    def batches(program, seconds=30):
        executor = EXECUTORS[program.suffix]
        used = {executor, *([EXECUTORS[found.checker.suffix]] if found.checker else [])}
        judge = (dmoj, "-c", tmp_path / "judge.yml", "--no-ansi", "--skip-self-test")
        limits = ("-tl", seconds, "-ml", found.megabytes * 1024)
        log = succeed(
            *judge, "-e", ",".join(used), "--", "submit", *limits, "task", executor, program
        )
        parts = log.split("Batch #")[1:]
        assert len(parts) == len(found.subtasks) or "Failed compiling" in log, log
        return [re.findall(r"Test case +\d+ (\S+)", part) for part in parts]

    return batches


def verdicts(batches):
    return [verdict for batch in batches for verdict in batch]


def verified(problem, folder, **variables):
    verify = need_installed("problemtools/bin/verifyproblem")
    succeed(*COMMAND, "export", problem, "kattis", folder)
    log = succeed(verify, folder, "-p", "config", "validators", "data", "submissions", **variables)
    assert f"{folder.name} tested: 0 errors" in log
    return log


@pytest.mark.parametrize("name", FROG_IN_CI)
def test_dmoj(name, tmp_path):
    judge = on_dmoj(name, tmp_path)
    for program in shipped(name, "solution.*"):
        batches = judge(program)
        assert ({*verdicts(batches)}, len(batches[-1])) == ({"AC"}, len(suite_of(name)))
    assert "WA" in verdicts(judge(*shipped(name, f"wrong/{WRONG[name]}.cpp")))


@pytest.mark.parametrize("problem", EVERY_PROBLEM)
def test_the_mark_is_dmojs_own(problem, tmp_path):
    found = find_problem(problem)
    wrong = next((path for path in found.wrong if "overflow" in path.name), found.wrong[0])
    pairs = zip(found.subtasks, on_dmoj(problem, tmp_path)(wrong), strict=True)
    earned = sum(subtask.points for subtask, batch in pairs if {*batch} == {"AC"})
    assert check(problem, wrong, "--judge", "vnoj")["score"] == earned < found.points


@pytest.mark.exhaustive
def test_dmoj_runs_a_checker(tmp_path):
    judge = on_dmoj(EXAMPLES / "PAIR", tmp_path)
    assert set(verdicts(judge(lay_out(tmp_path, {"a.py": OTHER_PAIR}) / "a.py"))) == {"AC"}
    assert "WA" in verdicts(judge(EXAMPLES / "PAIR/wrong/same_gift_twice.cpp"))


@pytest.mark.exhaustive
def test_dmoj_keeps_a_tolerance(tmp_path):
    files = {"problem.toml": "tolerance = 1e-3\n" + classroom.SETTINGS}
    programs = {"solution.py": 1, "near.py": 1.0005, "far.py": 1.002}
    files |= {name: classroom.PYTHON.format(f"a / b * {by}") for name, by in programs.items()}
    judge = on_dmoj(lay_out(tmp_path / "RATIO", files), tmp_path)
    assert set(verdicts(judge(tmp_path / "RATIO/near.py"))) == {"AC"}
    assert "WA" in verdicts(judge(tmp_path / "RATIO/far.py"))


@pytest.mark.exhaustive
def test_dmoj_gives_a_class_the_same_points(tmp_path):
    problem = classroom.problems(tmp_path / "problems") / "ADD"
    classroom.submissions(home := tmp_path / "class", ["cpp"])
    students = json.loads(run("grade", home, problem, "--json").out)["students"]
    results = [each for student in students if (each := student["results"]["ADD"])]
    ten = list({(home / each["file"]).read_text(): each for each in results}.values())
    assert len(ten) >= 10
    judge = on_dmoj(problem, tmp_path)
    for result in ten:
        batches = judge(shutil.copy(home / result["file"], tmp_path / "add.cpp"), seconds=1)
        earned = [
            points for points, batch in zip((40, 60), batches, strict=False) if {*batch} == {"AC"}
        ]
        assert sum(earned) == result["score"], result


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", PROBLEMS)
def test_problemtools(name, tmp_path):
    log = verified(name, tmp_path / name)
    assert log.count("OK: AC (100)") >= 2
    assert log.count("OK: WA") >= 4


@pytest.mark.exhaustive
@pytest.mark.parametrize("language", ["cpp", "python"])
def test_problemtools_runs_a_checker_and_a_validator(language, tmp_path):
    problem = shutil.copytree(EXAMPLES / "PAIR", tmp_path / "problems" / "PAIR")
    # problemtools runs the checker many times on each test, and one subtask has half the tests.
    settings = (problem / "problem.toml").read_text().partition("[[subtasks]]")[0]
    lay_out(problem, {"solution2.py": OTHER_PAIR, "problem.toml": settings})
    if language == "cpp":
        (problem / "checker.py").unlink()
        lay_out(problem, {"checker.cpp": PAIR_CHECKER})
    # It starts the checker hundreds of times, and its usual PyPy is slow to start.
    on_cpython = {"python3": {"run": '/usr/bin/python3 -S "{mainfile}"'}}
    lay_out(tmp_path, {"problemtools/languages.yaml": yaml.safe_dump(on_cpython)})
    log = verified(problem, tmp_path / "pair", XDG_CONFIG_HOME=str(tmp_path))
    assert (log.count("OK: AC (100)"), log.count("OK: WA")) == (2, 1)
