"""An exam as it is set, handed in, marked and appealed."""

import io
import unicodedata
import zipfile

import openpyxl
import pytest
from classroom import PYTHON, SUM, WITH_FILES, checked, declared, graded, scores, task
from support import find_problem, lay_out, need_compiler_for, run, suite_of

from leastpath.actions import export, new
from leastpath.reports import class_pages, class_sheet, remarks
from leastpath.results.report import Depth


def archive(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as target:
        for name, text in files.items():
            target.writestr(name, text)
    return data.getvalue()


def said(results):
    return "\n".join(f"{about}: {note.render('en')}" for about, note in remarks.of_class(results))


def test_each_test_earns_its_share_of_its_subtask(tmp_path):
    problem = declared(tmp_path / "ADD", 'scoring = "tests"\ntests = 10')
    assert [test.subtask for test in suite_of(problem)] == [1] * 4 + [2] * 6
    report = checked(problem, "a.py", PYTHON.format("a + b + (a == b)"))
    assert 0 < report.score == 10 * sum(test.verdict == "AC" for test in report.tests) < 100


def test_a_new_problem_is_marked_by_tests(tmp_path):
    new.new(new.Request(str(tmp_path / "A")))
    problem = find_problem(tmp_path / "A")
    assert (problem.scoring, problem.test_count) == ("tests", 20)


HALVES = {  # each gives half for any output that is not the answer
    "checker.py": "import sys\nif open(sys.argv[2]).read().split() != open(sys.argv[3]).read()"
    ".split():\n    print('points 0.5 near', file=sys.stderr); sys.exit(7)",
    "checker.c": "#include <stdio.h>\nint main(int n, char **f) { long long a, b;\n"
    'fscanf(fopen(f[2], "r"), "%lld", &a); fscanf(fopen(f[3], "r"), "%lld", &b);\n'
    'if (a != b) fputs("points 0.5 near", stderr);\nreturn a == b ? 0 : 7; }',
    "checker.pas": "var f: text; a, b: int64; begin assign(f, paramstr(2)); reset(f); read(f, a);"
    " assign(f, paramstr(3)); reset(f); read(f, b);"
    " if a <> b then begin writeln(stderr, 'points 0.5 near'); halt(7) end end.",
    "checker.java": "import java.util.*; import java.io.*;\npublic class checker {"
    " public static void main(String[] f) throws Exception {"
    " if (new Scanner(new File(f[1])).nextLong() != new Scanner(new File(f[2])).nextLong()) {"
    ' System.err.println("points 0.5 near"); System.exit(7); } } }',
}


def test_an_exported_java_checker_that_cannot_start_gives_no_mark(tmp_path):
    need_compiler_for("checker.java")
    problem = declared(tmp_path / "ADD", 'scoring = "tests"\ntests = 5')
    lay_out(problem, {"checker.java": HALVES["checker.java"]})
    export.export(export.Request(str(problem), "themis", str(task := tmp_path / "out" / "ADD")))
    text, head = (task / "CheckADD.java").read_text(), "if (arguments.length > 0)"
    lost = f'System.setProperty("java.class.path", "nowhere"); {head}'
    (task / "CheckADD.java").write_text(text.replace(head, lost))
    assert checked(task, "a.py", PYTHON.format("a + b")).verdict == "JE"


@pytest.mark.parametrize("name", HALVES)
def test_a_checker_gives_the_same_part_on_its_export_to_themis(name, tmp_path):
    need_compiler_for(name)
    problem = declared(tmp_path / "ADD", 'scoring = "tests"\ntests = 5')
    lay_out(problem, {name: HALVES[name]})
    export.export(export.Request(str(problem), "themis", str(tmp_path / "out" / "ADD")))
    home = lay_out(tmp_path / "c", {"An/add.py": PYTHON.format("a + b + (a > 100 or b > 100)")})
    for each in (problem, tmp_path / "out" / "ADD"):
        (student,) = graded(home, each).students
        assert student.total == 70
        assert student.marks["ADD"].report.tests[-1].remark.endswith("near")


def test_a_tolerance_goes_to_themis_as_a_checker(tmp_path):
    need_compiler_for("a.cpp")
    problem = declared(tmp_path / "ADD", "tolerance = 1e-3\ntests = 4")
    export.export(export.Request(str(problem), "themis", str(tmp_path / "out" / "ADD")))
    programs = {"near": "(a + b) * 1.0005", "far": "(a + b) * 1.002", "nan": "'nan'"}
    home = lay_out(tmp_path / "c", {f"{k}/add.py": PYTHON.format(v) for k, v in programs.items()})
    assert scores(graded(home, tmp_path / "out")) == {"near": 100, "far": 0, "nan": 0}


def test_a_checker_that_is_not_used_is_named(tmp_path):
    problem = lay_out(task(tmp_path / "ADD", Mark=1), {"CheckADD.cpp": ""})
    assert "CheckADD.cpp" in said(graded(lay_out(tmp_path / "c", {"An/add.py": SUM}), problem))


HANDED_IN = {
    "a zip in a zip": {
        "all.zip": archive({"An.zip": archive({"x/ADD.py": SUM}), "Bi/add.py": SUM})
    },
    "wrapped": {"2026/Lop/An/add.py": SUM, "2026/Lop/Bi/add.py": SUM},
    "projects": {"An/Add/main.py": SUM, "Bi/thi/ADD/main.py": SUM},
    "flat": {"An_add.py": SUM, "ADD-Bi.py": SUM},
    "notepad": {"An/ADD.py.txt": SUM, "Bi/add (1).py": SUM},
}


@pytest.mark.parametrize("way", HANDED_IN)
def test_a_plain_meaning_is_graded_and_said(way, tmp_path):
    home = lay_out(tmp_path / "c", HANDED_IN[way])
    results = graded(home / "all.zip" if "zip" in way else home, task(tmp_path / "ADD"))
    assert (scores(results), results.ungraded) == ({"An": 2, "Bi": 2}, ())
    assert "taken" in said(results)


def test_a_doubtful_meaning_is_listed(tmp_path):
    deep = archive({"b.zip": archive({"c.zip": archive({"d.zip": archive({"add.py": SUM})})})})
    files = {"An/add.py": SUM, "An/add (1).py": SUM, "Bi/bai1.py": SUM, "Chi.zip": deep}
    results = graded(lay_out(tmp_path / "c", files | {"Dung.zip": "PK"}), task(tmp_path / "ADD"))
    assert scores(results) == dict.fromkeys(["An", "Bi", "Chi", "Dung"])
    for words in ("several sources", "would do: ADD.py", "only 3 deep", "Dung.zip"):
        assert words in said(results)


def test_two_forms_of_a_name_are_one_student(tmp_path):
    first, second = (unicodedata.normalize(form, "Bưởi") for form in ("NFC", "NFD"))
    lay_out(tmp_path, {"c.zip": archive({f"{first}/a.py": SUM, f"{second}/b.py": SUM})})
    (student,) = graded(tmp_path / "c.zip", task(tmp_path / "A"), task(tmp_path / "B")).students
    assert (student.name, student.total) == (first, 4)


def test_themis_overlooks_a_misplaced_file_and_we_say_its_worth(tmp_path):
    text = WITH_FILES.format("ADD") + SUM
    home = lay_out(tmp_path / "c", {"An/add.py": text, "Bi/ADD/main.py": text})
    results = graded(home, task(tmp_path / "ADD"), judge="themis")
    assert scores(results) == {"An": 2, "Bi": 0}
    assert "it would score 2" in said(results)


IN_C = '#include <stdio.h>\n{}\nint main(void) {{ long a, b; {} scanf("%ld%ld", &a, &b); {} }}'
FILES = 'freopen("{}ADD.INP", "r", stdin); freopen("ADD.OUT", "w", stdout);'
SLIPPED = 'printf("%ld", a + b + (a == 4));'  # each has this other fault too
ZEROS = {
    "file-names": ("a.py", PYTHON.format("a + b + (a == 4)")),
    "own-disk": ("a.c", IN_C.format("", FILES.format("E:/thi/"), SLIPPED)),
    "windows-header": ("a.c", IN_C.format("#include <conio.h>", FILES.format(""), SLIPPED)),
    "narrow-long": ("a.c", IN_C.format("", FILES.format(""), SLIPPED)),
    "unclosed-file": (
        "a.pas",
        "var a, b: int64; f, g: text; begin assign(f, 'add.inp'); reset(f); read(f, a, b);"
        " assign(g, 'add.out'); rewrite(g); write(g, a + b + ord(a = 4)); close(f) end.",
    ),
}


@pytest.mark.parametrize("cause", ZEROS)
def test_the_cause_of_a_zero_is_named_beside_another_fault(cause, tmp_path):
    problem = task(tmp_path / "ADD", [("2000000000 2000000000", "4000000000"), ("4 4", "8")])
    report = checked(problem, *ZEROS[cause], judge="themis")
    assert (report.score, report.diagnosis.id) == (0, cause)


def test_a_python_crash_names_its_exception(tmp_path):
    home = lay_out(tmp_path / "c", {"An/add.py": "print({}[1])"})
    assert "KeyError" in said(graded(home, task(tmp_path / "ADD")))


def test_the_workbook_has_each_tests_mark_and_what_changed(tmp_path):
    problem = task(tmp_path / "ADD", Mark=0.25)
    graded(home := lay_out(tmp_path / "c", {"An/add.py": SUM}), problem)
    results = graded(lay_out(home, {"An/add.py": "print(8)"}), problem)
    book = openpyxl.load_workbook(io.BytesIO(class_sheet.as_xlsx(results, "en")))
    assert list(book["ADD"].values) == [
        ("Student", "Total", "Test01", "Test02"),
        ("An", 0.25, 0, 0.25),
    ]
    assert list(book["Changed since last graded"].values)[1] == ("An", "ADD", 0.5, 0.25)


def test_a_hint_page_names_the_fixs_line_and_shows_no_hidden_test(tmp_path):
    problem = task(tmp_path / "ADD", [("7351 1", "7352"), ("9 9", "18")])
    text = "a, b = map(int, input().split())\nc = [a + b]\nat = 1\nprint(c[at])\n"
    home = lay_out(tmp_path / "c", {"An/add.py": text})
    results = graded(home, problem, depth=Depth.EXPLANATION, fix_seconds=20)
    (line,) = results.students[0].marks["ADD"].report.fix.lines
    page = class_pages.for_students(results, "en", is_hint=True)["An.html"].decode()
    assert f"Line {line}:" in page
    assert not any(secret in page for secret in ("7351", "7352", "9 9", str(tmp_path)))
    assert b"7351" in class_pages.for_coach(results, "en")


def test_only_our_own_old_pages_are_removed(tmp_path):
    problem, pages = task(tmp_path / "ADD"), lay_out(tmp_path / "pages", {"mine.html": "<p>"})
    for name in ("An", "Bi"):
        home = lay_out(tmp_path / name, {f"{name}/add.py": SUM})
        assert run("grade", home, problem, "--feedback", pages).returncode == 0
    assert sorted(path.name for path in pages.iterdir()) == ["Bi.html", "mine.html"]
