"""The Windows zip, unpacked read-only under a Vietnamese path, for a user with such a name."""

import json
import os
import re
import subprocess
import time
import tomllib
import urllib.request
import zipfile

import classroom
import pytest
from support import EXAMPLES, ROOT, environment, lay_out, need_installed, posix_only, run, succeed

pytestmark = pytest.mark.xdist_group("wine")
IN_CPP = "#include <iostream>\nusing namespace std;\nint t[5];\nint main() {{\n  long long a, b;\n"
IN_CPP += "  cin >> a >> b;\n  {}\n}}\n"
ask = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


def checked(pc, problem, name, text, *options):
    program = lay_out(problem.parent / "Bài làm", {name: text}) / name
    return json.loads(pc.leastpath("check", problem, program, "--json", *options).out)


def test_it_is_small_and_says_what_it_holds():
    archive = need_installed("leastpath.zip")
    assert archive.stat().st_size < 120 * 10**6
    with zipfile.ZipFile(archive) as packed:
        names, held = packed.namelist(), packed.read("leastpath/licences/README.txt").decode()
    assert max(map(len, names)) < 160  # the rest of 260 is for the folder that it goes in
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = [re.match(r"[\w-]+", each)[0] for each in wanted["dependencies"] if ";" not in each]
    for part in (*needs, "python", "mingw", "free pascal"):
        assert any(name.lower().startswith(f"leastpath/licences/{part}/") for name in names), part
    assert held.count("Its source: https://") == 2


def test_the_command_solves_with_compiled_kernels(pc):
    def command(*words, **settings):
        starter = [*pc.starter, "cmd", "/c", "leastpath.cmd"]
        return run(*words, command=starter, cwd=pc.home, **pc.variables, **settings).out

    assert "(compiled kernels" in command("--version")
    for name, answer in {"conveyor": 5, "frog": 30, "maze": 1}.items():
        assert (
            command("solve", name, given=(EXAMPLES / f"{name}.txt").read_bytes()) == f"{answer}\n"
        )
    maze = run("generate", "maze", "--size", 500).stdout
    assert command("solve", "maze", given=maze) == run("solve", "maze", given=maze).out
    wide = "import leastpath.problems.maze._wide"
    there = pc.run("runtime/python.exe", "-I", "-c", f"try: {wide}\nexcept ImportError: exit(1)")
    assert there.returncode == (os.name != "nt" and "avx2" not in succeed("cat", "/proc/cpuinfo"))


def test_a_class_gets_the_marks_that_it_gets_anywhere(pc, tmp_path):
    pairs = [("1 2", "3"), ("4 4", "8"), ("3000000000 1", "3000000001")]
    task = classroom.task(tmp_path / "Bài thi" / "ADD", pairs, TimeLimit=5)
    files = 'freopen("ADD.INP", "r", stdin); freopen("ADD.OUT", "w", stdout);'
    programs = {
        "Ánh/add.cpp": IN_CPP.format("cout << a + b;").replace("long long", f"{files} long long"),
        "Bình/add.cpp": IN_CPP.format("cout << int(a + b);"),
        "Cường/ADD.pas": classroom.PASCAL.format("int64", "+"),
        "Dũng/add.pas": classroom.PASCAL.format("int64", "*"),
        "Đạt/add.py": "import own\nprint(own.total(input()))\nexit()\n",
        "Đạt/own.py": "def total(line):\n    return sum(map(int, line.split()))\n",
        "Giang/add.c": "int main(void) { return *(volatile int *) 0; }",
        f"Hà/{'/'.join(['thu muc rat dai ' * 4 + 'x'] * 4)}/add.py": classroom.SUM,
    }
    home = classroom.zipped(lay_out(tmp_path / "lớp", programs), tmp_path / "lớp 10A.zip")
    found = classroom.results(json.loads(pc.leastpath("grade", home, task, "--json").out))
    assert {name: own["ADD"] for name, own in found.items()} == {
        **dict.fromkeys(("Ánh", "Cường", "Đạt", "Hà"), ("AC", 3)),
        "Bình": ("WA", 2),
        "Dũng": ("WA", 0),
        "Giang": ("RE", 0),
    }
    if os.name != "nt":
        assert found == classroom.results(json.loads(run("grade", home, task, "--json").out))


@pytest.mark.exhaustive
def test_a_slip_in_cpp_is_found_and_mended_in_the_usual_time(pc, tmp_path):
    task = classroom.task(tmp_path / "ADD", [("1 2", "3"), ("7 4", "11"), ("9 8", "17")])
    report = checked(pc, task, "bài.cpp", IN_CPP.format("cout << a - b;"))
    assert "+  cout << a + b;" in report["fix"]["diff"]


@pytest.mark.exhaustive
def test_a_slip_in_python_is_mended_by_a_helper_that_stays(pc, tmp_path):
    task = classroom.task(tmp_path / "ADD", [("1 2", "3"), ("7 4", "11"), ("9 8", "17")])
    text = "a, b = map(int, input().split())\nwhile b > 0:\n    a, b = a - 1, b - 1\nprint(a)\n"
    assert "a + 1, b - 1" in checked(pc, task, "bài.py", text)["fix"]["diff"]


@pytest.mark.exhaustive
def test_the_window_opens_with_a_double_click(pc, tmp_path):
    state = "import platformdirs as p, os; print(p.user_state_path('leastpath', False), end='')"
    folder = pc.run("runtime/python.exe", "-I", "-X", "utf8", "-c", state).out
    if os.name != "nt":
        folder = succeed("winepath", "-u", folder, **pc.variables).strip()
    (note := tmp_path / folder / "window" / "address").unlink(missing_ok=True)
    start = [*pc.starter, pc.home / "Start leastpath.exe"]
    # Wine's way to a browser is switched off, so that none is left running.
    own = pc.variables | {"WINEDLLOVERRIDES": "winedbg.exe,winebrowser.exe=d"}
    with subprocess.Popen(start, env=environment(**own)) as process:
        try:
            while not (note.exists() and (address := note.read_text())):
                assert process.poll() is None
                time.sleep(0.1)
            assert (
                "Lớp mẫu"
                in ask(urllib.request.Request(address, headers={"Accept-Language": "vi"}))
                .read()
                .decode()
            )
            assert b"ROBOT" in ask(f"{address}set").read()
            ask(f"{address}quit", b"")
            assert process.wait(60) == 0
        finally:
            process.kill()


@pytest.mark.exhaustive
def test_doctor_runs_a_program_in_each_language(pc):
    assert len(re.findall(r"exe: (?:g\+\+|gcc|3\.2\.2|Python)", pc.leastpath("doctor").out)) == 4


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("t[a + 5] = 1; cout << t[b] / (a - a);", "index"),
        ("int c = a; cout << c * 2000000000 + 2000000000;", "does not fit"),
        ("cout << *(int *) (a - a);", "memory"),
    ],
)
def test_the_old_compiler_names_the_line(pc, body, words, tmp_path):
    task = classroom.task(tmp_path / "ADD")
    fault = checked(pc, task, "a.cpp", IN_CPP.format(body), "--fix-time", 0)["fault"]
    assert (fault["line"], words in fault["message"]) == (7, True), fault


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("auto [x, y] = make_pair(a, b); cout << x + y;", "JE"),
        ("cout << gcd(a, b);", "JE"),
        ("if (long long c = a + b; c) cout << c;", "JE"),
        ("pair p(a, b); cout << p.first;", "JE"),
        ("cout << a + c; auto [x, y] = make_pair(a, b);", "CE"),
    ],
)
def test_a_newer_standard_is_named_and_is_no_ce(pc, body, verdict, tmp_path):
    report = checked(pc, classroom.task(tmp_path / "ADD"), "a.cpp", IN_CPP.format(body))
    assert (report["verdict"], "C++17" in str(report["warnings"])) == (verdict, verdict == "JE")


@pytest.mark.exhaustive
def test_a_counterexample_and_a_validator_that_reads_as_testlib_does(pc, tmp_path):
    validator = (
        "#include <cstdio>\n#include <fcntl.h>\n#include <io.h>\nint main() { int c, r = 0;\n"
    )
    validator += "setmode(0, O_BINARY); while ((c = getchar()) != EOF) r += c == 13;\n"
    validator += "#ifdef FOR_LINUX\nreturn r;\n#else\nreturn !r;\n#endif\n}"
    problem = classroom.declared(tmp_path / "ADD", "tests = 5", validator_cpp=validator)
    report = checked(pc, problem, "a.cpp", IN_CPP.format("cout << a * b;"))
    assert (report["counterexample"]["input"], report["fix"]["lines"]) == ("1 1\n", [7])


@posix_only
def test_the_workflow_is_well_formed():
    succeed(need_installed("actionlint/bin/actionlint"), ROOT / ".github/workflows/windows.yml")
