"""A right program loses nothing, a mark is the judge's, and our faults are not the student's."""

import errno
import json
import os
import stat
import zipfile

import pytest
from classroom import (
    PYTHON,
    SUM,
    WITH_FILES,
    checked,
    declared,
    graded,
    scores,
    task,
)
from support import EVERY_PROBLEM, find_problem, flat, lay_out, posix_only, run

from leastpath.actions import export
from leastpath.reports import account, hint, remarks
from leastpath.running import workspace

LINE_READERS = {
    "a.c": "#include <stdio.h>\nint main(void) { int n = 0; while (getchar() != '\\n') n++;"
    ' printf("%d", n); return 0; }',
    "b.c": "#include <stdio.h>\n#include <string.h>\nint main(void) { char s[99]; fgets(s, 99,"
    ' fopen("LEN.INP", "r")); fprintf(fopen("LEN.OUT", "w"), "%d", (int) strlen(s) - 1); }',
    "a.py": "import sys\nprint(len(sys.stdin.read().split('\\n')[0]))",
    "a.pas": "var s: string; begin readln(s); write(length(s)) end.",
}


@pytest.mark.parametrize("name", LINE_READERS)
def test_a_program_reads_a_test_as_on_windows(name, tmp_path):
    problem = task(tmp_path / "LEN", [("a b", "3"), ("chao\nem", "4")])
    assert checked(problem, name, LINE_READERS[name]).verdict == "AC"


@pytest.mark.parametrize(
    "opening",
    [
        "name = 'Even'; i, o = open(name + '.inp'), open(name + '.out', 'w')",
        "i, o = open('%s.INP' % 'even'.upper()), open('even.OUT', 'w')",
        "import os, sys\ni, o = (open('even.inp'), open('even.out', 'w'))"
        " if os.path.exists('even.inp') else (sys.stdin, sys.stdout)",
    ],
)
def test_files_are_found_however_their_names_are_spelled(opening, tmp_path):
    problem = task(tmp_path / "EVEN", [("1", "NO"), ("2", "YES"), ("3", "NO")])
    text = f"{opening}\nprint('NO' if int(i.read()) % 2 else 'YES', file=o); o.flush()"
    assert [checked(problem, "a.py", text, judge=j).score for j in ("any", "themis")] == [3, 3]


@pytest.mark.parametrize(
    ("evaluator", "printed", "verdict"),
    [
        ("C1LinesWordsIgnoreCase.dll", "a\n\nb", "WA"),
        ("C1LinesWordsIgnoreCase.dll", "A\rB\n\n\n", "AC"),
        ("C2LinesWordsCase.dll", " \na\nb", "WA"),
        ("C3WordsIgnoreCase.dll", "\n\nA b", "AC"),
    ],
)
def test_blank_lines_count_as_in_each_evaluator(evaluator, printed, verdict, tmp_path):
    problem = task(tmp_path / "AB", [("0", "a\nb")], EvaluatorName=evaluator)
    text = f"import os\nos.write(1, {printed.encode()!r})"
    assert checked(problem, "a.py", text).verdict == verdict


def test_vnoj_minds_letters_but_not_lines(tmp_path):
    problem = task(tmp_path / "AB", [("0", "a\nb")], EvaluatorName="C2LinesWordsCase.dll")
    found = [checked(problem, "a.py", f"print({s!r})", judge="vnoj").score for s in ("a b", "A\nb")]
    assert found == [1, 0]


def test_a_test_counts_in_every_subtask_that_admits_it(tmp_path):
    lay_out(problem := declared(tmp_path / "ADD"), {"tests/own.in": "37 58\n"})
    report = checked(problem, "a.py", PYTHON.format("a + b + (a == 37)"))
    assert [each.earned for each in report.subtasks] == [0, 0]
    assert checked(problem, "a.py", PYTHON.format("a + b + (a > 100)")).score == 40


def with_files(path, name):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        return WITH_FILES.format(name) + text
    opened = f'freopen("{name}.INP", "r", stdin) && freopen("{name}.OUT", "w", stdout)'
    return f"{text}\n#include <cstdio>\nbool has_files = {opened};\n"


@pytest.mark.parametrize("problem", EVERY_PROBLEM)
def test_the_mark_is_that_of_our_export_to_themis(problem, tmp_path):
    found = find_problem(problem)
    export.export(export.Request(str(problem), "themis", str(tmp_path / found.task)))
    wrong = found.wrong[0]
    home = lay_out(tmp_path, {f"c/An/{found.task}{wrong.suffix}": with_files(wrong, found.task)})
    ours, exported = (
        scores(graded(home / "c", each, judge="themis"))["An"]
        for each in (problem, tmp_path / found.task)
    )
    assert ours == exported < found.points
    program = next(home.glob("c/An/*"))
    done = run("check", problem, program, "--judge", "themis", "--json", "--fix-time", 0)
    assert json.loads(done.out)["score"] == ours


def test_old_tests_stay_when_a_task_is_declared(tmp_path):
    problem = declared(task(tmp_path / "ADD", [("4321 1234", "5555")]))
    lay_out(problem, {"nhap/ADD.INP": "1"})
    report = checked(problem, "a.py", PYTHON.format("a + b + (a == 4321)"))
    assert [test.name for test in report.tests if test.verdict == "WA"] == ["Test01"]


def test_a_checker_that_crashes_on_one_output_costs_nobody(tmp_path):
    checker = "import os, sys\nif 'boom' in open(sys.argv[2]).read(): os.abort()"
    settings = 'format = 1\ninput = "A B"\nbounds = ["1 <= A, B <= 4"]'
    problem = declared(tmp_path / "ADD", checker_py=checker, problem_toml=settings)
    home = lay_out(tmp_path / "class", {"An/add.py": SUM, "Binh/add.py": "print('boom')"})
    outputs = ("-o", tmp_path / "a.csv", "-o", tmp_path / "a.html", "--feedback", tmp_path / "f")
    done = run("grade", home, problem, "--json", *outputs)
    an, binh = (each["results"]["ADD"] for each in json.loads(done.out)["students"])
    assert (done.returncode, an["score"], binh["verdict"], binh["score"]) == (2, 100, "JE", None)
    assert "Binh/add.py" in done.err and "checker.py" in done.err
    assert "Binh,JE" in (tmp_path / "a.csv").read_text(encoding="utf-8-sig")
    assert str(tmp_path) not in (tmp_path / "f" / "Binh.html").read_text(encoding="utf-8")


def test_a_fault_of_the_machine_is_not_remembered(tmp_path, monkeypatch):
    problem, home = task(tmp_path / "ADD"), lay_out(tmp_path / "c", {"An/add.py": f"{SUM}#disk"})

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(workspace.Workspace, "_watch", full)
        results = graded(home, problem)
    assert (scores(results), results.has_errors) == ({"An": None}, True)
    assert scores(graded(home, problem)) == {"An": 2}


@posix_only
def test_a_compiler_that_compiles_nothing_gives_no_ce(tmp_path, monkeypatch):
    (lay_out(tmp_path / "bin", {"gcc": "#!/bin/sh\necho blocked; exit 1"}) / "gcc").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    report = checked(task(tmp_path / "ADD"), "a.c", "int main(void) { return 0; } /* blocked? */")
    assert (report.verdict, report.score) == ("JE", None)
    assert "gcc" in report.error.render("en")


def test_a_missing_module_is_looked_for_again(tmp_path):
    text = f"import sys\nsys.path.append({str(tmp_path / 'lib')!r})\nimport later\n{SUM}"
    problem, home = task(tmp_path / "ADD"), lay_out(tmp_path / "c", {"An/add.py": text})
    assert scores(graded(home, problem)) == {"An": 0}
    lay_out(tmp_path / "lib", {"later.py": ""})
    results = graded(home, problem)
    assert [(each.student, each.before, each.after) for each in results.changes] == [("An", 0, 2)]


def test_regrade_runs_everything_again(tmp_path):
    text = f"print(open({str(tmp_path / 'said')!r}).read())"
    problem, home = task(tmp_path / "ADD"), lay_out(tmp_path / "c", {"An/add.py": text})
    lay_out(tmp_path, {"said": "3"})
    assert scores(graded(home, problem)) == {"An": 1}
    lay_out(tmp_path, {"said": "0"})
    found = [scores(graded(home, problem, regrade=each))["An"] for each in (False, True, False)]
    assert found == [1, 0, 0]


def test_a_mark_depends_on_a_file_that_pascal_includes(tmp_path):
    source = "var a, b: longint; begin read(a, b); write({$I op.inc}) end."
    problem = task(tmp_path / "ADD")
    for included, score in (("a + b", 2), ("a * 2", 1)):
        home = lay_out(tmp_path / "c", {"An/add.pas": source, "An/op.inc": included})
        assert scores(graded(home, problem)) == {"An": score}


def test_a_run_near_the_limit_is_flagged_and_not_kept(tmp_path):
    log = tmp_path / "log"
    text = f"import time\nopen({str(log)!r}, 'a').write('x')\n"
    text += "while time.process_time() < 0.44: pass\nprint(3)"
    problem = task(tmp_path / "ADD", [("1 2", "3")], TimeLimit=0.5)
    home = lay_out(tmp_path / "c", {"An/add.py": text})
    (remark,) = remarks.of_class(graded(home, problem))
    assert (remark.about, remark.message.key) == ("An/add.py", "feedback/near-limit")
    log.unlink()
    graded(home, problem)
    assert log.exists()


@pytest.mark.parametrize("name", ["a.csv", "a.html", "a.xlsx"])
def test_an_output_replaces_only_our_own(name, tmp_path):
    problem, home = task(tmp_path / "ADD"), lay_out(tmp_path / "c", {"An/add.py": SUM})
    command, output = ("grade", home, problem, "-o", tmp_path / name), tmp_path / name
    assert run(*command).returncode == 0
    output.chmod(0o640)
    assert run(*command).returncode == 0
    assert os.name != "posix" or stat.S_IMODE(output.stat().st_mode) == 0o640
    output.write_bytes(edited := b"mine" + output.read_bytes())
    done = run(*command)
    assert (done.returncode, done.out, output.read_bytes()) == (2, "", edited)
    assert run(*command, "--force").returncode == 0
    assert output.read_bytes() != edited


def test_all_that_was_not_graded_is_listed_and_litter_is_not(tmp_path):
    handed = ["Binh/bai.rar", "Chi/ADD.docx", "Dung/ADD.exe", "Em/add.txt", "Giang.7z"]
    litter = ["An/add.exe", "An/add.o", "An/ADD.INP", "An/add.py.bak"]
    home = lay_out(tmp_path / "c", dict.fromkeys(handed + litter, "?") | {"An/add.py": SUM})
    results = graded(home, task(tmp_path / "ADD"))
    assert sorted(each.file for each in results.ungraded) == handed
    assert sorted(scores(results)) == ["An", "Binh", "Chi", "Dung", "Em", "Giang"]


def test_a_handout_keeps_the_coachs_limits_and_warns(tmp_path):
    text = "# Tổng\n\nCộng.\n\n## Giới hạn\n\n- 40% số test có A ≤ 77\n- Bộ nhớ: 512 MB\n"
    lay_out(problem := declared(tmp_path / "ADD"), {"statement.vi.md": text})
    done = run("show", problem, "statement", "-o", tmp_path / "a.html", "--lang", "vi")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert ("A ≤ 77" in page, "512 MB" in page, "256" in done.err) == (True, True, True)


def test_a_hint_says_nothing_of_the_fix(tmp_path):
    text = "a, b = map(int, input().split())\nprint('Tong:', a + b)\n"
    report = checked(declared(tmp_path / "ADD"), "a.py", text, fix_seconds=20)
    assert report.diagnosis.advice and report.fix

    def said(report):
        blocks = filter(None, account.explanation(report))
        return " ".join(b[0] if isinstance(b[0], str) else b[0].render("en") for b in blocks)

    for secret in (report.diagnosis.advice.render("en"), report.fix.excerpt):
        assert secret in said(report) and secret not in said(hint.without_fix(report))
    assert hint.without_fix(report).marked_lines == {2}


def test_new_cases_are_distinct_and_new(tmp_path):
    settings = 'format = 1\ninput = "A B"\nbounds = ["1 <= A <= 3", "1 <= B <= 4"]'
    problem = lay_out(tmp_path / "ADD", {"problem.toml": settings, "solution.py": SUM})
    report = checked(problem, "a.py", PYTHON.format("a - b"), fix_seconds=20)
    assert report.fix.cases + len(report.tests) <= 12


def test_an_empty_file_brings_no_warning_about_decoding(tmp_path):
    done = run("check", task(tmp_path / "ADD"), lay_out(tmp_path, {"a.py": ""}) / "a.py")
    assert "decod" not in done.err + done.out


def test_polygon_says_that_vnoj_needs_a_solution(tmp_path):
    done = run("export", task(tmp_path / "ADD"), "polygon", tmp_path / "out")
    assert "VNOJ will refuse" in flat(done.out + done.err)
    assert zipfile.is_zipfile(next((tmp_path / "out").glob("*.zip")))
