"""Grading a class, and Themis tasks as problems."""

import csv
import json
import re
import zipfile
import zlib

import classroom
import openpyxl
import pytest
from support import check, contents, find_problem, flat, lay_out, need_compiler_for, run, shipped

from leastpath import InputError
from leastpath.model import themis

SUBTRACT = classroom.PYTHON.format("a - b")
WITH_FILES = "import sys\nsys.stdin, sys.stdout = open('{}'), open('{}', 'w')\n" + SUBTRACT


def grade(*arguments, **settings):
    done = run("grade", *arguments, "--json", **settings)
    assert done.returncode == 0, done.err
    return json.loads(done.out)


def test_a_class_gets_the_same_scores_however_it_is_graded(tmp_path):
    for suffix in ("cpp", "pas", "java"):
        need_compiler_for(f"a.{suffix}")
    problems, home = classroom.problems(tmp_path / "problems"), tmp_path / "lớp 10A"
    expected = classroom.submissions(home)
    lay_out(
        home, {"007/bai2.cpp": "", "007/ADD.cpp.txt": "", "loose.py": "", "10A-01/old/DIFF.c": ""}
    )
    expected["10A-01"]["DIFF"], before = None, contents(home)
    sheets = [tmp_path / f"scores.{suffix}" for suffix in ("csv", "xlsx")]
    first = grade(home, problems, "frog", "--jobs", 2, "-o", sheets[0], "-o", sheets[1])
    assert classroom.results(first) == expected
    assert {"007/bai2.cpp", "007/ADD.cpp.txt", "loose.py", "10A-01/old/DIFF.c"} < {
        *first["unmatched"]
    }
    assert len(first["doubled"]) == 2
    totals = [student["total"] for student in first["students"]]
    assert totals == sorted(totals, reverse=True)
    assert totals[0] == 201.5
    archive = classroom.zipped(home, tmp_path / "class.zip", "lớp 10A/")
    assert (
        grade(archive, problems, "frog", "--jobs", 1, LEASTPATH_CACHE=str(tmp_path / "cold"))
        == first
    )
    assert contents(home) == before
    rows = [[student["name"], student["total"]] for student in first["students"]]
    cells = list(openpyxl.load_workbook(sheets[1]).worksheets[0].iter_rows(min_row=2))
    assert [[row[1].value, row[-1].value] for row in cells] == rows
    assert {row[1].data_type for row in cells} == {"s"}
    assert sheets[0].read_bytes().startswith(b"\xef\xbb\xbfRank,Student,ADD,DIFF,FROG,Total\r\n")
    names = {row[1] for row in csv.reader(sheets[0].read_text(encoding="utf-8-sig").splitlines())}
    assert {"'007", "'=1+1", "Nguyễn Văn Đạt", "10A-07"} < names


def test_a_second_run_does_only_what_changed(tmp_path):
    task, log = classroom.problems(tmp_path / "problems") / "Bai 2", tmp_path / "log"

    def logging(name):
        return {f"{name[0]}/diff.py": f"open({str(log)!r}, 'a').write({name!r})\n{SUBTRACT}"}

    home = lay_out(tmp_path / "class", logging("A") | logging("B"))
    grade(home, task)
    log.write_text("")
    assert len(grade(lay_out(home, logging("Bb") | logging("C")), task)["students"]) == 3
    assert set(log.read_text()) == set("BbC")
    lay_out(task, {"test0/Diff.Out": "wrong"})
    assert {student["total"] for student in grade(home, task)["students"]} == {1}


def test_themis_enforces_the_tasks_files_and_says_what_they_cost(tmp_path):
    task = classroom.problems(tmp_path / "problems") / "Bai 2"
    programs = {
        "any-case": WITH_FILES.format("Diff.inp", "diff.OUT"),
        "other": WITH_FILES.format("BAI2.INP", "BAI2.OUT"),
        "screen": SUBTRACT,
    }
    home = lay_out(tmp_path / "class", {f"{name}/DIFF.py": text for name, text in programs.items()})
    assert [student["total"] for student in grade(home, task)["students"]] == [1.5] * 3
    students = grade(home, task, "--judge", "themis")["students"]
    assert [(student["name"], student["total"]) for student in students] == [
        ("any-case", 1.5),
        ("other", 0),
        ("screen", 0),
    ]
    for student in students[1:]:
        assert (
            "uses DIFF.INP and DIFF.OUT. With those it would score 1.5"
            in student["results"]["DIFF"]["warnings"][0]
        )


def test_names_in_a_zip_survive_and_none_escapes(tmp_path):
    task, archive = classroom.problems(tmp_path / "problems") / "Bai 2", tmp_path / "class.zip"
    with zipfile.ZipFile(archive, "w") as target:
        for name in ("XXXXX/diff.py", "YYY\\diff.py", "__MACOSX/._x/diff.py"):
            target.writestr(name, SUBTRACT)
    archive.write_bytes(
        archive.read_bytes()
        .replace(b"XXXXX", "Đức"[:2].encode())
        .replace(b"YYY", "Vân".encode("cp1258"))
    )
    assert sorted(classroom.results(grade(archive, task))) == ["Vân", "Đứ"]
    for name, data, words in (
        ("../out/diff.py", b"", "would lie outside"),
        ("a/diff.py", bytes(513 << 20), "past the limit"),
    ):
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
            target.writestr(name, data)
        done = run("grade", archive, task)
        assert (done.returncode, words in done.err) == (2, True)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["-o", "scores.pdf"], ".html, .xlsx, .csv"),
        (["-o", "absent/scores.csv"], "no such file"),
        (["--feedback", "class/pages"], "among the submissions"),
    ],
)
def test_a_bad_destination_is_refused_before_grading(options, words, tmp_path):
    lay_out(tmp_path, {"class/An/frog.py": ""})
    done = run("grade", "class", "frog", *options, cwd=tmp_path)
    assert (done.returncode, done.out, words in done.err) == (2, "", True)


def test_a_missing_compiler_spoils_nobody_elses_score(tmp_path):
    task = classroom.problems(tmp_path / "problems") / "Bai 2"
    home = lay_out(tmp_path / "class", {"a/diff.py": SUBTRACT, "b/diff.pas": ""})
    done = run("grade", home, task, PATH="")
    assert flat(done.out) == "Rank Student DIFF Total 1 a 1.5 AC 1.5 2 b - JE 0"
    assert done.returncode == 2
    assert re.search("b/diff.pas: .*fpc was not found", done.err)


LAYOUTS = {
    "SUM": "Test0{n}/SUM.INP",
    "sum": "test{n}/sum.inp",
    "Bài 1": "TEST00{n}/Sum.Inp",
    "extra level": "test/Test{n}/SUM.INP",
    "pairs": "SUM{n}.INP",
    "pairs below": "tests/sum_{n}.inp",
    "twice": "SUM/Test{n}/SUM.INP",
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_of_a_themis_task_loads(name, tmp_path):
    files = {"desktop.ini": "", "Test02/desktop.ini" if name == "SUM" else "note.txt": ""}
    for number in (0, 2, 10):
        path = LAYOUTS[name].format(n=number)
        files |= {path: f"{number} \r\n", path[:-3] + ("out" if number else "OUT"): ""}
    problem = find_problem(str(lay_out(tmp_path / name, files)))
    assert [int(test.input.read_text()) for test in problem.given] == [0, 2, 10]
    assert (problem.task, problem.points, problem.seconds, problem.comparison.ignore_case) == (
        "SUM",
        3,
        1,
        True,
    )


def with_settings(tmp_path, attributes, cases=""):
    text = f'<ExamInformation Name="T" {attributes}>{cases}</ExamInformation>\r\n'
    files = {f"Test0{n}/T.{side}": "Yes 1" for n in (1, 2) for side in ("INP", "OUT")}
    return lay_out(tmp_path / "T", files | {"settings.cfg": zlib.compress(text.encode())})


def test_settings_give_marks_limits_and_the_evaluator(tmp_path):
    attributes = (
        'Mark="0,5" TimeLimit="2" MemoryLimit="64" UseStdIn="true" EvaluatorName="C4WordsCase.dll"'
    )
    case = '<TestCase Name="test02" Mark="3" TimeLimit="5" MemoryLimit="-1"/>'
    task = with_settings(tmp_path, attributes, case)
    problem = find_problem(str(task))
    assert [(each.points, each.seconds, each.megabytes) for each in problem.subtasks] == [
        (0.5, None, None),
        (3, 5, None),
    ]
    assert (problem.seconds, problem.megabytes, problem.files.input, problem.files.output) == (
        2,
        64,
        None,
        "T.OUT",
    )
    lay_out(tmp_path, {"lines.py": "print('Yes\\n1')", "case.py": "print('YES 1')"})
    assert [check(task, tmp_path / name)["score"] for name in ("lines.py", "case.py")] == [3.5, 0]
    (task / "settings.cfg").unlink()
    assert [check(task, tmp_path / name)["score"] for name in ("lines.py", "case.py")] == [0, 2]


@pytest.mark.parametrize(
    ("attributes", "words"),
    [
        ('EvaluatorName="C7External.dll"', 'evaluator "C7External.dll"'),
        ('Mark="x"', 'Mark is "x"'),
        ("<", "not a settings file"),
    ],
)
def test_settings_that_cannot_be_followed_are_refused(attributes, words, tmp_path):
    with pytest.raises(InputError, match=words):
        find_problem(str(with_settings(tmp_path, attributes)))


def test_settings_are_written_as_themis_writes_them():
    data = themis.settings({"Name": "A", "UseStdIn": False}, [{"Name": "Test01", "Mark": -1}])
    text = b'<ExamInformation Name="A" UseStdIn="false">'
    text += b'<TestCase Name="Test01" Mark="-1"/></ExamInformation>\r\n'
    assert (zlib.decompress(data), data[:2]) == (text, b"\x78\x9c")


def test_an_export_to_themis_reads_back_and_grades(tmp_path):
    need_compiler_for("a.cpp")
    task = tmp_path / "tasks" / "FROG"
    assert run("export", "frog", "themis", task, "--seed", 5).returncode == 0
    problem = find_problem(str(task))
    assert (problem.points, problem.seconds, problem.megabytes) == (100, 1, 256)
    programs = {
        f"{path.stem}/frog.cpp": path.read_bytes()
        for path in (*shipped("frog", "solution.cpp"), *shipped("frog", "wrong/overflow.cpp"))
    }
    right, wrong = grade(lay_out(tmp_path / "class", programs), tmp_path / "tasks")["students"]
    assert right["total"] == 100 > wrong["total"] > 40
    example = check(task, tmp_path / "class" / "overflow" / "frog.cpp")["counterexample"]
    assert example["input"].startswith("4 1\n")
    assert example["input"].encode() in contents(task).values()
    assert run("export", task, "themis", tmp_path / "again", "--name", "FROG").returncode == 0
    assert contents(tmp_path / "again") == contents(task)
