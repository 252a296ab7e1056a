"""The commands on Windows CPython, and the programs of a new MinGW, under Wine."""

import json
import shutil
from dataclasses import replace

import classroom
import pytest
from support import (
    COMMAND,
    EXAMPLES,
    find_problem,
    in_ci_if,
    lay_out,
    need,
    run,
    shipped,
    succeed,
)

from leastpath.diagnosis.observer import Observer
from leastpath.judging.rules import Rules
from leastpath.running import judges, sources
from leastpath.running.building import Builder
from leastpath.running.channels import Channels
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Workspace

pytestmark = pytest.mark.xdist_group("wine")


@pytest.fixture
def windows(pc):
    return pc.leastpath


@pytest.fixture
def mingw(wine, tmp_path, monkeypatch):
    """A builder for Windows, whose programs start themselves under Wine."""
    prefix = need("x86_64-w64-mingw32-g++").removesuffix("g++")
    files = {
        "start": '#!/bin/sh\nexec wine "$0.exe"',
        "g++": f'#!/bin/sh\n{prefix}g++ "$@" && cp {tmp_path}/bin/start program',
        "addr2line": f'#!/bin/sh\nfile=$2; shift 2; exec {prefix}addr2line -e "$file.exe" "$@"',
    }
    for path in lay_out(tmp_path / "bin", files).iterdir():
        path.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    for name, value in wine.items():
        monkeypatch.setenv(name, value)
    with Workspace() as workspace:
        yield Builder(workspace, Limits(20, 256), system="windows")


def compiled(builder, folder, before, body):
    text = f'#include <cstdio>\n{before}\nint main() {{ int n; scanf("%d", &n);\n{body} }}'
    return builder.build(sources.read(lay_out(folder, {"a.cpp": text}) / "a.cpp"))


@pytest.mark.parametrize(
    ("judge", "depth", "output"),
    [("any", 900000, b"ok"), ("themis", 300000, b"ok"), ("themis", 900000, b"")],
)
def test_mingw_takes_our_flags_and_gives_the_judges_stack(mingw, judge, depth, output, tmp_path):
    rules = Rules(judges.known()[judge], 20)
    builder = replace(mingw, judge=rules.judge, limits=rules.limits(find_problem("frog")))
    deep = "int deep(int n) { volatile char a[100]; a[0] = 1; return n ? deep(n - 1) + a[0] : 0; }"
    program = compiled(builder, tmp_path, deep, 'if (deep(n)) printf("ok");')
    given = b"%d" % depth
    assert Channels().run(builder.workspace, program.command, given, mingw.limits).output == output


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("t[n] = 1;", "index 101, but the array has 101 elements"),
        ("return n * 9000000 + 2000000000;", "909000000 + 2000000000 does not fit in an int"),
        ("return std::vector<int>(3)[n];", "index"),
    ],
    ids=["index", "overflow", "vector"],
)
def test_mingw_with_no_sanitizer_library_names_the_line(mingw, body, words, tmp_path):
    program = compiled(mingw, tmp_path, "#include <vector>\nint t[101];", body)
    fault = Observer(mingw, program, Channels()).fault(b"101\n")
    assert (fault.line, words in fault.message.render("en")) == (5, True), fault


def test_mingw_names_an_endless_loop(mingw, tmp_path):
    builder = replace(mingw, limits=Limits(1, 256))
    program = compiled(builder, tmp_path, "volatile int x;", "while (n) x = x ^ 1;")
    assert Observer(builder, program, Channels()).hot_line(b"1\n").line == 4


@pytest.mark.exhaustive  # test_zip has a smaller one
def test_a_class_gets_the_same_scores_as_on_linux(windows, tmp_path):
    problems = classroom.problems(tmp_path / "problems")
    (problems / "ADD/solution.c").unlink()
    lay_out(problems, {"ADD/solution.py": classroom.PYTHON.format("a + b")})
    expected = classroom.submissions(tmp_path / "lớp 10A", ["py"])
    archive = classroom.zipped(tmp_path / "lớp 10A", tmp_path / "class.zip")
    done = windows("grade", archive, problems, "frog", "--json", "-o", tmp_path / "điểm.xlsx")
    assert classroom.results(json.loads(done.out)) == expected


@pytest.mark.exhaustive
def test_solve_validate_show_and_generate(windows):
    assert (
        windows("solve", "frog", given="5 3\r\n10 30 40 50 20\r\n".encode("utf-16")).out == "30\n"
    )
    assert windows("validate", "maze", EXAMPLES / "maze.txt").returncode == 0
    assert "Chú ếch" in windows("show", "frog", "statement", "--lang", "vi").out
    assert "is a folder" in windows("solve", "maze", EXAMPLES).err
    generated = windows("generate", "maze", "--size", 600, "--shape", "open").stdout
    assert generated == run("generate", "maze", "--size", 600, "--shape", "open").stdout
    assert windows("solve", "maze", given=generated).out == "0\n"


@pytest.mark.exhaustive
def test_explain_in_vietnamese(windows, tmp_path):
    arguments = ("explain", "maze", EXAMPLES / "maze.txt", "--lang", "vi")
    assert windows(*arguments).out == run(*arguments).out
    assert windows(*arguments, "-o", tmp_path / "mê cung.html").returncode == 0
    assert "Số phép ít nhất: 1" in (tmp_path / "mê cung.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "judge", [in_ci_if(j == "themis", j) for j in ("themis", "dmoj", "kattis")]
)
def test_exports_are_the_same_bytes_as_on_linux(windows, judge, tmp_path):
    assert windows("export", "frog", judge, tmp_path / "there").returncode == 0
    succeed(*COMMAND, "export", "frog", judge, tmp_path / "here")
    # Two builds of zlib may compress alike or not, so a zip is left to test_export.
    succeed("diff", "-r", "--exclude=*.zip", tmp_path / "there", tmp_path / "here")


def verdict(windows, program, *options):
    report = json.loads(windows("check", "frog", program, "--json", "--fix-time", 0, *options).out)
    return report["verdict"], report["diagnosis"] and report["diagnosis"]["id"]


@pytest.mark.exhaustive  # the class above has right programs too
def test_check_a_right_program(windows, tmp_path):
    shutil.copy(*shipped("frog", "solution.py"), tmp_path / "bài của Đạt.py")
    assert verdict(windows, tmp_path / "bài của Đạt.py", "--time-limit", 20) == ("AC", None)


@pytest.mark.exhaustive
def test_check_a_wrong_program(windows, tmp_path):
    compiler, (source,) = need("x86_64-w64-mingw32-g++"), shipped("frog", "wrong/overflow.cpp")
    succeed(compiler, "-O2", "-static", source, "-o", tmp_path / "frog.exe")
    assert verdict(windows, tmp_path / "frog.exe", "--time-limit", 20) == ("WA", "overflow")


def test_check_an_endless_program_and_its_child(windows, tmp_path):
    import psutil

    child = "[sys.executable, '-c', 'while True: pass  # endless child']"
    source = f"import subprocess, sys\nsubprocess.Popen({child})\nwhile True: pass"
    (tmp_path / "endless.py").write_text(source)
    assert verdict(windows, tmp_path / "endless.py") == ("TLE", None)
    commands = [str(each.info["cmdline"]) for each in psutil.process_iter(["cmdline"])]
    assert not [each for each in commands if "python.exe" in each and "endless" in each]


def test_check_a_program_that_hogs_memory(windows, tmp_path):
    (tmp_path / "hog.py").write_text("kept = []\nwhile True: kept.append(b'x' * 2**20)")
    options = ("--time-limit", 20, "--memory-limit", 64)
    assert verdict(windows, tmp_path / "hog.py", *options) == ("MLE", None)
