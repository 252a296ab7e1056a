"""The actions with no terminal: their events, their results as JSON, and being cancelled."""

import threading

import psutil
import pytest
from classroom import PYTHON, SUM, declared, task
from support import lay_out

from leastpath.actions import check, export, grade, new, verify
from leastpath.drawing.screen import Screen
from leastpath.reports import check_json, class_pages, class_sheet, progress
from leastpath.reports.check_text import CheckText
from leastpath.results import storing
from leastpath.results.events import Cancelled, Count, Marked, Monitor, Stage
from leastpath.results.report import Depth
from leastpath.running.workspace import Workspace

LANGUAGES = ("en", "vi")


def requests(home, solution, program):
    problem = str(declared(home / "ADD", "seconds = 100\ntests = 4", solution_py=solution))
    lay_out(home / "class", {"An/add.py": program, "Bi/add.py": SUM, "Bi/x.rar": ""})
    return {
        check.check: check.Request(problem, str(home / "class/An/add.py"), fix_seconds=20),
        grade.grade: grade.Request(str(home / "class"), (problem,), depth=Depth.EXPLANATION),
        verify.verify: verify.Request(problem),
        export.export: export.Request(problem, "dmoj", str(home / "out")),
        new.new: new.Request(str(home / "out")),
    }


@pytest.mark.parametrize("action", [check.check, grade.grade, verify.verify, export.export])
def test_cancelling_from_another_thread_leaves_no_process(action, tmp_path):
    sign = tmp_path / "running"
    endless = f"import os\nprint(os.getpid(), file=open({str(sign)!r}, 'a'), flush=True)\n"
    endless += "while True: pass"
    is_students = action in (check.check, grade.grade)
    request = requests(tmp_path, SUM if is_students else endless, endless)[action]
    monitor, before, is_over = Monitor(), set(psutil.Process().children()), threading.Event()

    def cancel_once_it_runs():
        while not (sign.exists() and sign.read_text()) and not is_over.wait(0.01):
            pass
        monitor.cancel()

    threading.Thread(target=cancel_once_it_runs).start()
    try:
        with pytest.raises(Cancelled):
            action(request, monitor)
    finally:
        is_over.set()
    assert not any(psutil.pid_exists(int(each)) for each in sign.read_text().split())
    assert set(psutil.Process().children()) <= before
    assert not (tmp_path / "out").exists()


def test_a_cancelled_new_leaves_no_folder(tmp_path):
    def cancel_from_another_thread(event):
        (thread := threading.Thread(target=monitor.cancel)).start()
        thread.join()

    monitor = Monitor(cancel_from_another_thread)
    with pytest.raises(Cancelled):
        new.new(new.Request(str(tmp_path / "out")), monitor)
    assert list(tmp_path.iterdir()) == []


def renderings(action, result, language):
    if action is check.check:
        screen = Screen(80, language, lambda message: message.render(language), str)
        text = CheckText(screen, is_verbose=True)
        lines = (*text.opening(result), *text.closing(result, result.notes))
        return [check_json.document(result, language), *(line.plain for line in lines)]
    if action is grade.grade:
        writers = (class_pages.for_coach, class_sheet.as_csv, class_sheet.as_json)
        pages = class_pages.for_students(result, language, is_hint=True)
        assert class_sheet.as_xlsx(result, language).startswith(b"PK")
        return [pages, *(write(result, language) for write in writers)]
    if action is verify.verify:
        return [each.message.render(language) for each in result.findings]
    if action is export.export:
        return [each.render(language) for each in result.steps]
    return [result.files, language]


@pytest.mark.parametrize(
    "action", [check.check, grade.grade, verify.verify, export.export, new.new]
)
def test_every_report_is_rendered_from_stored_json(action, tmp_path, capfd):
    events = []
    result = action(requests(tmp_path, SUM, PYTHON.format("a - b"))[action], Monitor(events.append))
    stored = storing.from_json(storing.to_json(result), type(result))
    assert stored == result
    english, vietnamese = (renderings(action, stored, each) for each in LANGUAGES)
    assert vietnamese != english == renderings(action, result, "en")
    assert {progress.in_detail(e).render("vi") for e in events if isinstance(e, Stage | Count)}
    assert capfd.readouterr() == ("", "")


def test_grading_again_runs_no_program(tmp_path, monkeypatch):
    home = lay_out(tmp_path / "c", {"An/add.py": PYTHON.format("a - b"), "Bi/add.py": SUM})
    request = grade.Request(str(home), (str(task(tmp_path / "ADD")),), depth=Depth.EXPLANATION)
    first, events = grade.grade(request), []
    monkeypatch.delattr(Workspace, "run")
    assert grade.grade(request, Monitor(events.append)) == first
    assert sorted(each.student for each in events if isinstance(each, Marked)) == ["An", "Bi"]
