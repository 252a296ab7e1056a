"""What `export` writes, and that it harms nothing."""

import json
import os
import re
import subprocess
import sys
import zipfile
import zlib
from decimal import Decimal
from xml.etree import ElementTree

import pytest
import yaml
from support import EXAMPLES, contents, flat, lay_out, need_compiler_for, run, suite_of

from leastpath.exporting import installing


def export(judge, folder, *options, problem="frog", **variables):
    done = run("export", problem, judge, folder, *options, **variables)
    assert done.returncode == 0, done.err
    assert "Next:" in done.out
    return contents(folder)


def test_themis(tmp_path):
    files = export("themis", tmp_path / "new" / "ECH", "--name", "ECH")
    tests = suite_of("frog")
    assert len(files) == 2 * len(tests) + 1
    for number, test in enumerate(tests, start=1):
        assert files[f"Test{number:02}/ECH.INP"] == test.input
        assert files[f"Test{number:02}/ECH.OUT"] == test.answer
    exam = ElementTree.fromstring(zlib.decompress(files["Settings.cfg"]))
    assert (exam.get("InputFile"), exam.get("TimeLimit"), exam.get("MemoryLimit")) == (
        "ECH.INP",
        "1",
        "256",
    )
    marks = [Decimal(case.get("Mark")) for case in exam]
    for subtask, points in {1: 20, 2: 20, 3: 60}.items():
        own = [mark for mark, test in zip(marks, tests, strict=True) if test.subtask == subtask]
        assert sum(own) == points
        assert max(own) - min(own) <= Decimal("0.01")


def test_dmoj(tmp_path):
    files = export("dmoj", tmp_path)
    batches = yaml.safe_load(files["init.yml"])["test_cases"]
    assert [batch["points"] for batch in batches] == [20, 20, 60]
    pairs = sorted({(case["in"], case["out"]) for batch in batches for case in batch["batched"]})
    # VNOJ's form sorts inputs and outputs apart, pairs them off, and chokes on other files.
    with zipfile.ZipFile(tmp_path / "frog.zip") as archive:
        names = sorted(archive.namelist())
    assert pairs == list(zip(names[::2], names[1::2], strict=True))
    assert all(re.fullmatch(r"\d\d-[\w-]+\.(in|out)", name) for name in names)
    assert b"~N~" in files["statement.vi.md"]
    assert b"$" not in files["statement.vi.md"]
    assert b"```text\n5 3\n10 30 40 50 20\n```" in files["statement.en.md"]


def test_the_kattis_validator_stands_alone(tmp_path):
    export("kattis", tmp_path)
    command = [sys.executable, "-I", "-S", tmp_path / "input_validators" / "validate.py"]
    for text, status in {
        b"2 1\n1 2\n": 42,
        b"2 2\n1 2\n": 43,
        b"2 1\n0 2\n": 43,
        b"\xff": 43,
    }.items():
        assert subprocess.run(command, input=text, capture_output=True).returncode == status


@pytest.mark.parametrize("judge", ["themis", "dmoj", "kattis", "polygon"])
def test_the_seed_alone_decides_the_bytes(judge, tmp_path):
    first, again, other = (
        export(
            judge,
            tmp_path / str(index),
            "--seed",
            seed,
            LEASTPATH_CACHE=str(tmp_path / f"c{index}"),
        )
        for index, seed in enumerate((7, 7, 8))
    )
    assert first == again != other


def test_a_users_files_are_replaced_only_when_asked(tmp_path):
    (tmp_path / "Test01").mkdir()
    (tmp_path / "Test01" / "FROG.INP").write_text("mine")
    (tmp_path / "Test01" / "notes.txt").write_text("mine")
    before = contents(tmp_path)
    for folder in (tmp_path, tmp_path / "Test01" / "notes.txt"):
        assert run("export", "frog", "themis", folder).returncode == 2
    assert contents(tmp_path) == before
    after = export("themis", tmp_path, "--force")
    assert (after["Test01/notes.txt"], after["Test01/FROG.INP"][:3]) == (b"mine", b"5 3")


@pytest.mark.parametrize("trouble", [KeyboardInterrupt, OSError])
def test_trouble_while_writing_leaves_nothing(trouble, tmp_path):
    def files():
        yield "a/b", b"new"
        raise trouble

    with pytest.raises(trouble):
        installing.install(files(), tmp_path / "deep" / "package", may_replace=False)
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("failing_rename", range(4))
def test_trouble_while_moving_in_puts_everything_back(failing_rename, tmp_path, monkeypatch):
    (tmp_path / "old").write_text("mine")
    rename, count = os.rename, iter(range(9))

    def interrupted(source, target):
        rename(source, target)
        if next(count) == failing_rename:
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        installing.install([("a/b", b"1"), ("old", b"2"), ("c", b"3")], tmp_path, may_replace=True)
    assert os.listdir(tmp_path) == ["old"]
    assert (tmp_path / "old").read_text() == "mine"


KILLED = """
import os, sys
from pathlib import Path
from leastpath.exporting import installing
rename, renames = os.rename, iter(range(99))
def dying(source, target):
    if next(renames) == int(sys.argv[2]):
        os._exit(9)
    rename(source, target)
os.rename = dying
installing.install([(f"Test0{n}/FROG.INP", b"new") for n in (1, 2)], Path(sys.argv[1]), True)
"""


@pytest.mark.parametrize(("is_used", "rename"), [(False, 0), (False, 1), (True, 1), (True, 2)])
def test_a_killed_export_leaves_a_sign_and_the_next_one_clears_up(is_used, rename, tmp_path):
    (folder := tmp_path / "FROG").mkdir()
    lay_out(
        folder,
        {f"Test0{n}/FROG.{side}": "old" for n in (1, 2) for side in ("INP", "OUT") if is_used},
    )
    assert subprocess.run([sys.executable, "-c", KILLED, folder, str(rename)]).returncode == 9
    assert "export again" in (folder / "EXPORT-UNFINISHED.txt").read_text(encoding="utf-8")
    if is_used:
        assert "stopped half-way" in run("verify", folder).err
    assert export("themis", folder) == export("themis", tmp_path / "clean")
    assert not list(tmp_path.rglob(".leastpath*"))


def test_what_a_kill_left_while_writing_is_not_the_users(tmp_path):
    lay_out(tmp_path, {"empty/.leastpath-1a2b/new/a": "", ".leastpath-new/new/a": ""})
    assert export("themis", tmp_path / "empty") == export("themis", tmp_path / "new")
    assert not list(tmp_path.rglob(".leastpath*"))


def test_errors_name_the_users_folder(tmp_path):
    with pytest.raises(OSError) as caught:
        installing.install([("a", b""), ("a/b", b"")], tmp_path / "out", may_replace=False)
    assert caught.value.filename == str(tmp_path / "out")


def test_old_tests_that_remain_are_pointed_out(tmp_path):
    lay_out(tmp_path, {"Test99/FROG.INP": "old"})
    assert "Test99/FROG.INP" in run("export", "frog", "themis", tmp_path, "--force").err


def test_polygon(tmp_path):
    export("polygon", tmp_path)
    with zipfile.ZipFile(tmp_path / "frog.zip") as archive:
        root, tests = ElementTree.fromstring(archive.read("problem.xml")), suite_of("frog")
        testset = root.find("judging/testset[@name='tests']")
        assert (testset.findtext("time-limit"), testset.findtext("memory-limit")) == (
            "1000",
            str(256 << 20),
        )
        groups = [
            (each.get("points"), each.get("points-policy")) for each in testset.find("groups")
        ]
        assert groups == [(points, "complete-group") for points in ("20", "20", "60")]
        patterns = [testset.findtext(f"{side}-path-pattern") for side in ("input", "answer")]
        listed = {
            (int(each.get("group")), *(archive.read(pattern % number) for pattern in patterns))
            for number, each in enumerate(testset.find("tests"), 1)
        }
        assert {(test.subtask, test.input, test.answer) for test in tests} < listed
        assert {each[1:] for each in listed if each[0] == 3} == {(t.input, t.answer) for t in tests}
        assert root.find(".//checker").get("name") == "std::wcmp.cpp"
        assert b"main" in archive.read(root.find(".//solution[@tag='main']/source").get("path"))
        properties = json.loads(archive.read("statements/vietnamese/problem-properties.json"))
    assert properties["input"].startswith("\\begin{itemize}\n\\item ")
    assert "$N$" in properties["legend"]
    assert "20 điểm" in properties["scoring"]
    assert properties["sampleTests"] == [{"input": "5 3\n10 30 40 50 20\n", "output": "30\n"}]
    assert not re.search(
        r"(?m)^#|```|\*\*", "".join(properties[key] for key in ("notes", "tutorial"))
    )


@pytest.mark.parametrize(
    ("name", "judge", "words"),
    [
        pytest.param("PAIR", "themis", "runs only CheckPAIR.exe", marks=pytest.mark.exhaustive),
        ("FENCE", "themis", "Compile CheckFENCE.cpp"),
        pytest.param("PAIR", "polygon", "cannot take checker.py", marks=pytest.mark.exhaustive),
        ("CASES", "polygon", "cannot ignore letter case"),
    ],
)
@pytest.mark.xdist_group("examples")
def test_an_export_says_what_the_judge_cannot_do(name, judge, words, tmp_path):
    need_compiler_for("a.cpp")
    assert words in flat(run("export", EXAMPLES / name, judge, tmp_path).out)
