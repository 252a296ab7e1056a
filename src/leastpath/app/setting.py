"""Set a problem: start from an example, edit it beside a sample, and verify, export or print."""

import re
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, count
from pathlib import Path

import flask

from leastpath import exporting
from leastpath.actions import consulting, editing, export, new, problems, verify
from leastpath.actions.editing import Form, Opened, Sample
from leastpath.app import window
from leastpath.app.jobs import Job
from leastpath.model import settings
from leastpath.results import storing
from leastpath.results.setting import Created, Exported, Finding, Verification
from leastpath.running import languages
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)
pages = flask.Blueprint("setting", __name__)
# What a command says of its options, the window says of its own fields.
REWORDED = {"actions/public-tests": "public-tests", "exporting/not-empty": "export-not-empty"}
_OF_EXPORT = ("judge", "destination", "seed", "force")


@dataclass
class Draft:
    opened: Opened
    form: Form
    export: Form = field(default_factory=dict)
    fault: tuple[str, Message] | None = None
    error: Message | None = None  # of saving, or of starting a job
    seed: int = 0  # of the sample
    sample: Job[Sample] | None = None
    last_sample: Sample | None = None  # shown until the next is ready
    # Only the latest of these is shown.
    verification: Job[Verification] | None = None
    findings: list[Finding] = field(default_factory=list)
    exported: Job[Exported] | None = None
    handout: list[Message] | None = None  # its warnings


class Drafts(dict[str, Draft]):
    pass


@pages.get("/set")
def choose(error: Message | None = None, refused: Message | None = None) -> flask.Response:
    examples = {
        name: problems.load(path).require_format() for name, path in problems.examples().items()
    }
    values = {"drafts": list(window.state(Drafts)), "start": window.current().start}
    return window.page("examples.html", examples=examples, error=error, refused=refused, **values)


@pages.post("/set")
def create() -> flask.Response:
    name = window.typed("name").strip()
    example = window.choice("example", ["", *problems.examples()])
    try:
        if not re.fullmatch(r"\w[\w -]{0,63}", name):
            raise refusal("bad-name")
        folder = str(window.current().start / window.path("parent") / name)
        new.new(new.Request(folder, window.language(), example or None))
    except (InputError, OSError) as error:
        return choose(reason(error))
    return window.go(".edit", folder=folder)


@dataclass
class Adopting:
    job: Job[Created] | None = None


@pages.post("/set/adopt")
def adopt() -> flask.Response:
    if not window.path("task"):
        return choose(refused=say("choose-task"))
    start = window.current().start
    task, home = start / window.path("task"), start / window.path("home")
    names = chain([task.stem], (f"{task.stem}-{number}" for number in count(2)))
    folder = next(home / name for name in names if not (home / name).exists())
    work = partial(new.new, new.Request(str(folder), window.language(), task=str(task)))
    job = Job(say("job-adopt"), flask.url_for(".adopting"), work)
    window.state(Adopting).job = window.current().jobs.add(job)
    return window.go(".adopting")


@pages.get("/set/adopt")
def adopting() -> flask.Response:
    if not (job := window.state(Adopting).job):
        return window.go(".choose")
    text = job.result and settings.source(Path(job.result.folder, "problem.toml"))
    return window.page("adopting.html", job=job, declaration=text)


def _loaded(folder: str) -> Draft:
    opened = editing.read(Path(folder), window.language())
    window.state(Drafts)[folder] = draft = Draft(opened, opened.form)
    _preview(draft)
    return draft


@pages.get("/set/edit")
def edit() -> flask.Response:
    folder = str(window.current().start / window.path("folder"))
    draft = window.state(Drafts).get(folder) or _loaded(folder)
    is_edited = editing.is_edited(draft.opened, draft.form)
    is_opening = "X-Live" not in flask.request.headers
    if (
        is_opening
        and not is_edited
        and editing.read(Path(folder), window.language()) != draft.opened
    ):
        draft = _loaded(folder)
    return window.page(
        "edit.html",
        draft=draft,
        is_edited=is_edited,
        opened=storing.to_json(draft.opened),
        rows=max(editing.subtasks(draft.form), default=0),
        most_rows=settings.MOST_SUBTASKS,
        languages=languages.of_sources(),
        formats=exporting.FORMATS,
        reworded=_reworded,
    )


def _reworded(message: Message) -> Message:
    return say(REWORDED[message.key], **message.values) if message.key in REWORDED else message


@pages.post("/set/edit")
def act() -> flask.Response:
    """The form brings the state that it was read in, so a second tab is as any outside change."""
    opened, what = storing.from_json(window.typed("opened"), Opened), window.typed("do")
    if what == "reload":
        _loaded(opened.folder)
        return window.go(".edit", folder=opened.folder)
    draft = window.state(Drafts).setdefault(opened.folder, Draft(opened, opened.form))
    fields = {key: window.typed(key) for key in flask.request.form if key not in ("opened", "do")}
    draft.export = {key: fields.pop(key, "") for key in _OF_EXPORT}
    draft.opened, draft.form, draft.error = opened, fields, None
    draft.verification = draft.exported = draft.handout = None
    if what == "another":
        draft.seed += 1
    _preview(draft)
    try:
        if what in ("save", "verify", "export", "handout"):
            draft.opened = editing.save(opened, fields)
            _follow(draft, what)
    except (InputError, OSError) as error:
        draft.error = reason(error)
    return window.go(".edit", folder=opened.folder)


def _preview(draft: Draft) -> None:
    if draft.sample:
        draft.last_sample = draft.sample.result or draft.last_sample
        draft.sample.monitor.cancel()
    draft.fault, draft.sample = editing.fault(draft.opened, draft.form), None
    if not draft.fault:
        work = partial(editing.sample, draft.opened, draft.form, draft.seed)
        draft.sample = window.current().jobs.add(Job(None, "", work))


def _follow(draft: Draft, what: str) -> None:
    """With what was asked for after saving."""
    folder, jobs = draft.opened.folder, window.current().jobs
    address = flask.url_for(".edit", folder=folder)
    if what == "verify":
        found = draft.findings = []
        job = Job(say("job-verify"), address, partial(verify.verify, verify.Request(folder)))
        job.listener = lambda event: found.append(event) if isinstance(event, Finding) else None
        draft.verification = jobs.add(job)
    elif what == "export":
        if not window.path("destination"):
            raise refusal("choose-destination")
        with problems.opened(folder) as problem:
            target = str(window.current().start / window.path("destination") / problem.task)
        judge, force = window.choice("judge", list(exporting.FORMATS)), bool(window.typed("force"))
        request = export.Request(folder, judge, target, window.seed(), force=force)
        draft.exported = jobs.add(Job(say("job-export"), address, partial(export.export, request)))
    elif what == "handout":
        with problems.opened(folder) as problem:
            draft.handout = consulting.printed(problem, "statement", window.language())[1]
