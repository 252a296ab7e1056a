"""Check one program, or run it on an input that is typed."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import flask

from leastpath.actions import check, consulting, problems, trial
from leastpath.app import stepping, window
from leastpath.app.jobs import Job
from leastpath.model import statement
from leastpath.problems import NAMES
from leastpath.reports import hint
from leastpath.results.events import Event, Judged
from leastpath.results.report import Report, Trial
from leastpath.running import judges, languages, sources
from leastpath.text import decoding
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)
pages = flask.Blueprint("checking", __name__)
LANGUAGES = languages.of_sources()


@dataclass
class Desk:
    problem: str = "frog"
    judge: str = judges.ANY
    language: str = "cpp"
    text: str = ""
    file: str = ""  # that it came from, and is read from again unless it is edited here
    input: str = ""
    error: Message | None = None
    check: Job[Report] | None = None
    trial: Job[Trial] | None = None
    shows_fix: bool = False


@pages.get("/check")
def show() -> flask.Response:
    desk, parts = window.state(Desk), []
    _choose_problem(desk, window.path("problem"))
    error = desk.error
    try:
        with problems.opened(desk.problem) as problem:
            parts = ["statement"] if problem.format else []
            parts += ["editorial"] if statement.own_text(problem, "editorial", "en") else []
    except (InputError, OSError) as trouble:
        error = reason(trouble)
    report = desk.check.result if desk.check else None
    return window.page(
        "check.html",
        desk=desk,
        error=error,
        readings=parts,
        has_fix=bool(report and (report.fix or (report.diagnosis and report.diagnosis.advice))),
        report=report if desk.shows_fix or not report else hint.without_fix(report),
        built_ins=stepping.TITLES,
        languages=LANGUAGES,
        judges=judges.known(),
    )


def _choose_problem(desk: Desk, problem: str) -> None:
    if problem and problem != desk.problem:
        _forget(desk)
        desk.problem, desk.error = problem, None


def _forget(desk: Desk) -> None:
    for job in (desk.check, desk.trial):
        if job:
            job.monitor.cancel()
    desk.check, desk.trial, desk.shows_fix = None, None, False


@pages.post("/check")
def act() -> flask.Response:
    desk, what = window.state(Desk), window.typed("do")
    if what == "fix":
        desk.shows_fix = True
        return window.go(".show")
    desk.judge, desk.input = window.choice("judge", list(judges.known())), window.typed("input")
    _choose_problem(desk, window.path("folder") or window.choice("problem", [desk.problem, *NAMES]))
    try:
        desk.error = None
        _take_source(desk)
        if what != "choose":
            _forget(desk)
            (_try if what == "trial" else _check)(desk, _program(desk))
    except (InputError, OSError) as error:
        desk.error = reason(error)
    return window.go(".show")


def _take_source(desk: Desk) -> None:
    """What was dropped, else the file that was chosen, else what was typed."""
    text, language = window.typed("source"), window.choice("language", list(LANGUAGES))
    is_unedited = (text, language) == (desk.text, desk.language)
    file = window.path("file") or (desk.file if is_unedited else "")
    desk.text, desk.language, desk.file = text, language, ""
    if dropped := flask.request.files.get("dropped"):
        desk.language = _language_of(Path(dropped.filename or ""))
        desk.text = decoding.decode(dropped.read())
    elif file:
        desk.language = _language_of(Path(file))
        desk.text, desk.file = sources.read(Path(file)).text, file


def _language_of(file: Path) -> str:
    if found := languages.of_source(file):
        return found.name
    suffixes = ", ".join(each.suffix for each in LANGUAGES.values())
    raise refusal("not-a-source", file=file.name, suffixes=suffixes)


def _program(desk: Desk) -> str:
    if not desk.text.strip():
        raise refusal("no-source")
    if desk.file:
        return desk.file
    folder = tempfile.mkdtemp(dir=window.current().scratch)
    (path := Path(folder, "main" + LANGUAGES[desk.language].suffix)).write_bytes(desk.text.encode())
    return str(path)


def _check(desk: Desk, program: str) -> None:
    def hear(event: Event) -> None:
        if isinstance(event, Judged):  # the verdict need not wait for a fix
            job.result = event.report

    request, address = check.Request(desk.problem, program, desk.judge), flask.url_for(".show")
    job: Job[Report] = Job(say("job-check"), address, lambda m: check.check(request, m), hear)
    desk.check = window.current().jobs.add(job)


def _try(desk: Desk, program: str) -> None:
    request = trial.Request(desk.problem, program, desk.input)
    job = Job(say("job-trial"), flask.url_for(".show"), lambda m: trial.trial(request, m))
    desk.trial = window.current().jobs.add(job)


@pages.get("/read/<any(statement, editorial):part>")
def read(part: str) -> flask.Response:
    with problems.opened(window.path("problem")) as problem:
        return window.html(consulting.printed(problem, part, window.language())[0])
