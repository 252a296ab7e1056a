"""`solve`, `validate`, `generate` and the command line around them."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import COMMAND, EXAMPLES, environment, posix_only, run, succeed

import leastpath
from leastpath.cli.main import COMMANDS
from leastpath.reading import plain

FROG = "5 3\n10 30 40 50 20\n"


@pytest.mark.parametrize(
    ("example", "expected"),
    [
        ("conveyor", {"answer": 5, "route": [[1, 1], [3, 4]]}),
        ("conveyor-impossible", {"answer": -1, "route": None}),
        ("frog", {"answer": 30, "route": [1, 2, 5]}),
        ("maze", {"answer": 1, "route": "NEE", "upgraded": [[1, 1]]}),
    ],
)
def test_solve(example, expected):
    name, file = example.split("-")[0], EXAMPLES / f"{example}.txt"
    assert run("solve", name, "-", given=file.read_bytes()).stdout == b"%d\n" % expected["answer"]
    for options in (["--json"], ["--json", "--lang", "vi"]):  # the quick way, and through Click
        assert json.loads(run("solve", name, file, *options).out) == {"problem": name, **expected}


def test_long_and_empty_lists_are_valid_json():
    long = run("solve", "frog", "--json", given="40000 1\n" + "1 " * 40000)
    assert json.loads(long.out)["route"] == list(range(1, 40001))
    assert json.loads(run("solve", "maze", "--json", given="1 1\n.").out)["upgraded"] == []


@pytest.mark.parametrize("name", ["conveyor", "frog", "maze"])
def test_plain_solve_imports_nothing_slow(name):
    probe = (
        "import os, sys; before = set(sys.modules);"
        "os._exit = lambda status: sys.exit(print(*set(sys.modules) - before));"
        "from leastpath.__main__ import main; main()"
    )
    # With -S, so that nothing that the environment loads for itself can hide an import.
    paths = os.pathsep.join([*sys.path, str(Path(leastpath.__file__).parent.parent)])
    command = (sys.executable, "-S", "-c", probe, "solve", name, EXAMPLES / f"{name}.txt", "--json")
    loaded = succeed(*command, PYTHONPATH=paths).splitlines()[-1].split()
    assert {module.split(".")[0] for module in loaded} <= {
        "leastpath",
        "mmap",
        "cython_runtime",
    } | {module for module in loaded if module.startswith("_cython")}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solve", "frog", "absent.txt"], "no such file"),
        (["solve", "frog", "."], "is a folder"),
        (["solve", "toad"], "conveyor, frog, maze"),
        (["solve", "../absent"], "no problem named"),
        (["solve"], "missing"),
        (["solve", "frog", "a", "b"], 'unexpected "b"'),
        (["solve", "frog", "--jsno"], "--json?"),
        (["solve", "frog", "--lang", "fr"], "en, vi"),
        (["solve", "frog", "--lang"], "--lang lacks"),
        (["slove"], "no command"),
        ([], "Commands"),
        (["generate", "frog", "--size", "1"], "2 to 5000"),
        (["generate", "frog", "--seed", "x"], "integer"),
        (["generate", "maze", "--shape", "?"], "spiral"),
        (["explain", "frog", "-o", "picture.png"], ".html, .svg"),
        (["check", "frog", "absent.cpp"], "no such file"),
        (["check", "frog", EXAMPLES / "frog.txt", "--time-limit", "nan"], "expected a number"),
        (["export", "frog", "themis", "out", "--name", "../x"], "cannot name a task"),
    ],
)
def test_mistakes_in_usage_are_named_in_both_languages(arguments, words, tmp_path):
    english, vietnamese = (run(*arguments, cwd=tmp_path, LC_ALL=name) for name in ("C", "vi_VN"))
    assert (english.returncode, english.out, vietnamese.returncode) == (2, "", 2)
    assert words in english.err
    assert vietnamese.err != english.err
    assert not list(tmp_path.iterdir())


def test_bad_input_exits_2_and_a_warning_does_not():
    refused = run("solve", "maze", "--lang=vi", given="3 2\n|--|+.\n2 3\n\n|--\n|+.\n")
    assert (refused.returncode, refused.out) == (2, "")
    assert "dòng 3" in refused.err
    warned = run("solve", "maze", given="3 2\n|--\n|+.\n")
    assert (warned.returncode, warned.out) == (0, "1\n")
    assert "warning" in warned.err


@pytest.mark.parametrize("command", COMMANDS.split())
def test_help_is_in_both_languages(command):
    assert run(command, "--help").out.startswith(f"Usage: leastpath {command}")
    assert run(command, "-h", "--lang", "vi").out.startswith("Cách dùng")


def test_check_and_grade_warn_that_they_are_no_sandbox():
    assert "no sandbox" in " ".join(run("grade", "--help").out.split())
    assert "only programs you trust" in " ".join(run("check", "--help").out.split())


def test_version_says_which_kernels_run():
    assert ("(compiled" if plain.COMPILED else "(interpreted") in run("--version").out


def test_shell_completion():
    words = {"COMP_WORDS": "leastpath export frog k", "COMP_CWORD": "3"}
    assert run(_LEASTPATH_COMPLETE="bash_complete", **words).out.strip() == "plain,kattis"


@posix_only
@pytest.mark.parametrize(
    "arguments", ["solve frog", "explain frog", "generate maze", "--version", "-h", "check -h"]
)
def test_a_closed_pipe_is_quiet(arguments):
    read_end, write_end = os.pipe()
    os.close(read_end)
    command = [*COMMAND, *arguments.split()]
    done = subprocess.run(command, input=FROG.encode(), stdout=write_end, stderr=subprocess.PIPE)
    os.close(write_end)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
@pytest.mark.parametrize("ending", ["Ctrl-D", "Ctrl-C"])
def test_at_a_terminal_it_says_what_it_waits_for(ending):
    keyboard, terminal = os.openpty()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*COMMAND, "solve", "frog"],
        stdin=terminal,
        env=environment(),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as waiting:
        assert b"N K, then press Ctrl-D" in waiting.stderr.readline()
        if ending == "Ctrl-D":
            os.write(keyboard, FROG.encode() + b"\x04")
        else:
            waiting.send_signal(signal.SIGINT)
        outcome = (*waiting.communicate(), waiting.returncode)
    os.close(keyboard)
    os.close(terminal)
    assert outcome == ((b"30\n", b"", 0) if ending == "Ctrl-D" else (b"", b"", 130))


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("frog", "3 1\n-5 0 7\n", []),
        ("frog", "", ["line 1: the file is empty"]),
        ("frog", "2 2\n1 1000000001", ["K < N", "line 2: H is 1000000001", "newline"]),
        ("frog", "\ufeff2 1\r\n1  2\r\n", ["line 2: wrong spacing", "byte-order", "carriage"]),
        ("frog", "3 1\n01 -0 +3 4\n", ["expected 3 values", '"01"', '"-0"', '"+3"']),
        ("frog", "2 1\n1 2\n\n3\n", ["line 4: extra line", "line 3: blank"]),
        ("frog", "2 1\n1 " + "9" * 5000 + "\n", ["H is 999"]),
        ("frog", "x\n1 2\n", ['"x"', "expected 2 values"]),
        ("conveyor", "2 1 0\n0\n", ["D is 0", "A is 0", "a line with A should follow"]),
        ("maze", "1 2001\n" + "+" * 2001 + "\n", ["N is 2001"]),
        ("maze", "2 2\n+ \n+\n", ["line 2: len(ROW) is 1", "line 3: len(ROW) is 1", "spacing"]),
        ("maze", "1 2\n+x\n", ['line 2: symbol 2 of ROW is "x"']),
        (
            "frog",
            "\ufeff2 1 \r\n\r\n1 2000000000",
            ["H is 2", "spacing", "blank", "newline", "byte-order", "carriage"],
        ),
    ],
    ids=range(13),
)
def test_validate_names_each_breach(name, text, expected):
    done = run("validate", name, given=text)
    assert done.returncode == bool(expected)
    for line, words in zip(done.out.splitlines(), expected or ["valid"], strict=True):
        assert words in line


def test_validate_goes_through_every_file(tmp_path):
    (tmp_path / "good").write_bytes(FROG.encode())
    (tmp_path / "bad").write_bytes(b"99 1\n" + b"x " * 98 + b"x\n")
    assert run("validate", "frog", given=FROG).returncode == 0
    failed = run("validate", "frog", "bad", "good", cwd=tmp_path)
    assert failed.returncode == 1
    assert failed.out.endswith("bad: and 49 more breaches\ngood: valid\n")
    unreadable = run("validate", "frog", "absent", "good", cwd=tmp_path)
    assert (unreadable.returncode, unreadable.out) == (2, "good: valid\n")


def test_generate_follows_its_options():
    first, again, other = (
        run("generate", "frog", "--size", 7, "--shape", "zigzag", "--seed", seed).stdout
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert first.startswith(b"7 1\n")
