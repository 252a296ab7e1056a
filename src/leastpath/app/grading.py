"""Grade a class: choose two folders, watch the table fill, open a mark, and save."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path

import flask

from leastpath.actions import doctor, grade
from leastpath.app import recent, stepping, window
from leastpath.app.browsing import MOST_MEGABYTES
from leastpath.app.open_class import OpenClass
from leastpath.reports import class_pages, class_sheet, remarks
from leastpath.results.marks import Cell, ClassResults
from leastpath.results.report import Depth
from leastpath.running import judges
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.messages import Catalog

say, refusal = Catalog(__file__), Refusals(__file__)
pages = flask.Blueprint("grading", __name__)
SAMPLE = Path(__file__).with_name("sample")
WRITERS = {"xlsx": class_sheet.as_xlsx, "csv": class_sheet.as_csv, "html": class_pages.for_coach}


class Classes(dict[str, OpenClass]):
    pass


def _request() -> grade.Request:
    judge = window.choice("judge", list(judges.known()))
    if not (window.path("submissions") and window.path("tasks")):
        raise refusal("choose-both")
    submissions = str(window.current().start / window.path("submissions"))
    return grade.Request(submissions, (window.path("tasks"),), judge, window.seed())


def _find(name: str) -> OpenClass | None:
    classes, home = window.state(Classes), window.current().home
    for entry in recent.entries(home) if name not in classes else ():
        if entry.id == name:
            results = recent.results(home, entry)
            classes.setdefault(
                name, OpenClass(home, entry.request, (results, []) if results else None)
            )
    return classes.get(name)


def _opened(name: str) -> OpenClass:
    return _find(name) or flask.abort(404)


@pages.get("/")
def home() -> flask.Response:
    survey = error = None
    try:
        if window.path("submissions") and window.path("tasks"):
            survey = grade.survey(_request())
    except (InputError, OSError) as trouble:
        error = reason(trouble)
    return window.page(
        "home.html",
        survey=survey,
        error=error,
        recent=recent.entries(window.current().home),
        lacks=doctor.lacks(),
        judges=judges.known(),
        built_ins=stepping.TITLES,
        sample=SAMPLE,
        megabytes=MOST_MEGABYTES,
    )


@pages.post("/class")
def start() -> flask.Response:
    name = recent.id_of(request := _request())
    fresh = OpenClass(window.current().home, request)
    own = _find(name) or window.state(Classes).setdefault(name, fresh)
    if not own.is_busy():  # a second click adds nothing
        _queue(name, "job-grade", request)
    return window.go(".table", name=name)


def _queue(name: str, key: str, request: grade.Request) -> None:
    title = say(key, name=Path(request.submissions).name)
    job = _opened(name).job(title, flask.url_for(".table", name=name), request)
    window.current().jobs.add(job)


@pages.get("/class/<name>")
def table(name: str) -> flask.Response:
    results = (own := _opened(name)).results
    return window.page(
        "table.html",
        name=name,
        own=own,
        results=results,
        remarks=list(remarks.of_class(results)) if results else [],
        hardest=list(class_pages.hardest(results)) if results and not results.waiting else [],
    )


@pages.get("/class/<name>/work")
def work(name: str) -> flask.Response:
    results = (own := _opened(name)).results or flask.abort(404)
    cell = window.typed("student"), window.typed("task")
    marks = next((each.marks for each in results.students if each.name == cell[0]), {})
    task = next((each for each in results.tasks if each.name == cell[1]), None) or flask.abort(404)
    values = {"student": cell[0], "task": task, "mark": marks.get(task.name)}
    return window.page("work.html", name=name, own=own, is_busy=own.is_busy(cell), **values)


def _chosen(results: ClassResults) -> tuple[Cell, ...] | None:
    """One student, one task, one cell, those that wait, or None for everything."""
    kind, _, subject = window.typed("scope").partition(":")
    if kind == "waiting":
        return results.waiting
    student = subject if kind == "student" else window.typed("student")
    task = subject if kind == "task" else window.typed("task")
    cells = ((each.name, own) for each in results.students for own in each.marks)
    chosen = tuple(cell for cell in cells if student in ("", cell[0]) and task in ("", cell[1]))
    return chosen if student or task else None


@pages.post("/class/<name>/<any(again, explain):what>")
def more(name: str, what: str) -> flask.Response:
    results = (own := _opened(name)).results
    request = replace(own.request, only=_chosen(results) if results else None)
    if what == "explain":
        _queue(name, "job-explain", replace(request, depth=Depth.EXPLANATION))
    else:
        _queue(name, "job-grade", replace(request, regrade=window.typed("scope") != "waiting"))
    if student := window.typed("student"):
        return window.go(".work", name=name, student=student, task=window.typed("task"))
    return window.go(".table", name=name)


@pages.get("/class/<name>/save/<any(xlsx, csv, html, pages, hints):kind>")
def save(name: str, kind: str) -> flask.Response:
    """The browser saves it, and so replaces no file."""
    results = _opened(name).results
    if not results or results.waiting:
        raise refusal("not-finished")
    if kind in WRITERS:
        data, file = WRITERS[kind](results, window.language()), f"{results.title}.{kind}"
    else:
        own = class_pages.for_students(results, window.language(), is_hint=kind == "hints")
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for page, text in own.items():
                archive.writestr(page, text)
        ending = say(f"file-{kind}").render(window.language())
        data, file = packed.getvalue(), f"{results.title} - {ending}.zip"
    file = "".join(filter(str.isprintable, file))
    return flask.send_file(io.BytesIO(data), as_attachment=True, download_name=file)
