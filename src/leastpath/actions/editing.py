"""Edit a problem's folder through a form: read it, try what was typed, and save it."""

import hashlib
import io
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from leastpath.actions import consulting, problems
from leastpath.format.recipes import Recipes
from leastpath.judging.jury import Jury
from leastpath.judging.submission import shown
from leastpath.model import folder as folders
from leastpath.model import listing, rewriting, settings
from leastpath.model.problem import Problem
from leastpath.results.events import Monitor
from leastpath.running import languages
from leastpath.running.workspace import Workspace
from leastpath.testsets import inputs
from leastpath.testsets.oracle import Oracle
from leastpath.text import decoding, files
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.messages import LANGUAGES, Message, shortened

refusal = Refusals(__file__)
Form = dict[str, str]  # what is in each field; a subtask's are points-1, bounds-1 and so on


@dataclass(frozen=True)
class Opened:
    """A folder as it was when it was read."""

    folder: str
    form: Form
    names: dict[str, str]  # of the files: "settings", "statement" and "solution"
    digests: dict[str, str]


@dataclass(frozen=True)
class Sample:
    input: str
    answer: str | None
    error: Message | None = None  # of the solution


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else ""


def read(folder: Path, language: str) -> Opened:
    """Its settings need only be TOML, so that a faulty one can be mended."""
    if (file := listing.entry(folder, folders.SETTINGS)) is None:
        raise refusal("not-editable", folder=str(folder))
    statements = (listing.entry(folder, f"statement.{code}.md") for code in (language, *LANGUAGES))
    solutions = folders.programs(folder, languages.suffixes(), folders.SOLUTION)
    paths = {
        "settings": file,
        "statement": next(filter(None, statements), folder / f"statement.{language}.md"),
        "solution": solutions[0] if solutions else folder / "solution.py",
    }
    digests = {key: _digest(path) for key, path in paths.items()}  # first, so none is too new
    try:
        form = _form(tomllib.loads(settings.source(file)))
    except (AttributeError, TypeError):  # a value of the wrong kind, which this then names
        settings.read(file)
        raise
    for key in ("statement", "solution"):
        form[key] = decoding.decode(paths[key].read_bytes()) if digests[key] else ""
    form["language"] = languages.of(paths["solution"]).name
    return Opened(str(folder), form, {key: path.name for key, path in paths.items()}, digests)


def _form(table: dict[str, Any]) -> Form:
    plain = ("title", "seconds", "megabytes", "tests", "tolerance", "input")
    form = {key: str(table.get(key, "")) for key in plain}
    form["scoring"] = table.get("scoring", settings.SCORINGS[0]).strip().lower()
    form["ignore_case"] = "on" if table.get("ignore_case") else ""
    form["bounds"] = "\n".join(table.get("bounds", ()))
    form["letters"] = "\n".join(f'{k} = "{v}"' for k, v in table.get("letters", {}).items())
    form["decimals"] = "\n".join(f"{k} = {v}" for k, v in table.get("decimals", {}).items())
    for number, subtask in enumerate(table.get("subtasks", ()), start=1):
        form[f"points-{number}"] = str(subtask.get("points", ""))
        form[f"bounds-{number}"] = "\n".join(subtask.get("bounds", ()))
    return form


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _number(text: str) -> float | None:
    if not (text := text.strip().replace(",", ".")):
        return None
    try:
        return int(text) if text.isdecimal() else float(text)
    except ValueError:
        raise refusal("not-a-number", found=shortened(text)) from None


def _pairs(text: str, value_of: Callable[[str], object], example: str) -> dict[str, object] | None:
    found = {}
    for line in _lines(decoding.as_typed(text)):
        name, _, value = (part.strip() for part in line.partition("="))
        if not (name and value):
            raise refusal("not-a-pair", found=shortened(line), example=example)
        found[name] = value_of(value[1:-1] if value[0] == value[-1] == '"' else value)
    return found or None


_READERS: dict[str, Callable[[str], object]] = {
    "title": lambda text: text.strip() or None,
    **dict.fromkeys(("seconds", "megabytes", "tests", "tolerance", "points"), _number),
    "scoring": lambda text: text or None,
    "ignore_case": lambda text: bool(text) or None,
    "input": lambda text: text.strip("\n") + "\n",
    "bounds": _lines,
    "letters": lambda text: _pairs(text, str, 'S = "a-z"'),
    "decimals": lambda text: _pairs(text, _number, "X = 2"),
}


def _value(form: Form, field: str) -> object:
    try:
        return _READERS[field.partition("-")[0]](form.get(field, ""))
    except InputError as error:
        raise InputError(reason(error), field) from None


def subtasks(form: Form) -> list[int]:
    """The numbers of the rows that are filled in."""
    rows = range(1, settings.MOST_SUBTASKS + 2)
    return [n for n in rows if (form.get(f"points-{n}", "") + form.get(f"bounds-{n}", "")).strip()]


def _values(form: Form) -> dict[str, Any]:
    def subtask(number: int) -> dict[str, object]:
        own = {key: _value(form, f"{key}-{number}") for key in ("points", "bounds")}
        return {key: value for key, value in own.items() if value not in (None, [])}

    values = {key: _value(form, key) for key in _READERS if key != "points"}
    return values | {"subtasks": [*map(subtask, subtasks(form))] or None}


def _settings(opened: Opened, form: Form) -> str:
    """Only what was edited is changed."""
    before, now = _values(opened.form), _values(form)
    changes = {key: value for key, value in now.items() if value != before[key]}
    return rewriting.rewritten(
        settings.source(Path(opened.folder, opened.names["settings"])), changes
    )


def _problem(opened: Opened, form: Form) -> Problem:
    table = settings.checked(tomllib.loads(_settings(opened, form)))
    Recipes(folders.declared(table)[0]).check_size()
    return folders.load(Path(opened.folder), languages.suffixes(), table)


def fault(opened: Opened, form: Form) -> tuple[str, Message] | None:
    """The first thing that is wrong, and its field; "" is no one field. No program is run."""
    try:
        _problem(opened, form)
    except (InputError, OSError) as error:
        cause = reason(error)
        if isinstance(error, InputError) and len(error.args) > 1:
            return error.args[1], cause
        place, inner = cause.values.get("place"), cause.values.get("cause")
        if isinstance(place, Message) and isinstance(inner, Message):
            return f"bounds-{subtasks(form)[int(str(place.values['number'])) - 1]}", inner
        named = str(place or cause.values.get("name", "")).partition(" ")[0].strip("[]")
        is_field = named in _READERS
        return named if is_field else "", inner if is_field and isinstance(
            inner, Message
        ) else cause
    return None


def sample(opened: Opened, form: Form, seed: int, monitor: Monitor) -> Sample:
    """A small input and its answer, by what was typed and is not saved yet."""
    with problems.scratch_folder() as scratch, Workspace(monitor=monitor) as workspace:
        problem = _problem(opened, form)
        if "solution" in dict(_edited(opened, form)):
            typed = Path(scratch, _names(opened, form)["solution"])
            typed.write_bytes(form["solution"].encode())
            problem = replace(problem, solutions=(typed,))
        oracle = Oracle(Jury(problem, workspace))
        text = inputs.readable(oracle, seed)
        try:
            return Sample(shown(text), shown(consulting.answered(oracle, io.BytesIO(text))[1]))
        except InputError as error:
            cause = reason(error)
            inner = cause.values.get("cause")  # without the scratch file's path
            return Sample(shown(text), None, inner if isinstance(inner, Message) else cause)


def _names(opened: Opened, form: Form) -> dict[str, str]:
    """A solution in another language takes the place of the old one."""
    if form["language"] == opened.form["language"]:
        return opened.names
    suffix = languages.known()[form["language"]].suffix
    return opened.names | {"solution": Path(opened.names["solution"]).stem + suffix}


def _edited(opened: Opened, form: Form) -> Iterator[tuple[str, str]]:
    if _values(form) != _values(opened.form):
        yield "settings", _settings(opened, form)
    for key in ("statement", "solution"):
        if form[key] != opened.form[key] or _names(opened, form)[key] != opened.names[key]:
            yield key, form[key]


def is_edited(opened: Opened, form: Form) -> bool:
    try:
        return any(_edited(opened, form))
    except (InputError, OSError):
        return True


def save(opened: Opened, form: Form) -> Opened:
    """Nothing is written if a file that was edited has changed since it was read."""
    texts, names, digests = dict(_edited(opened, form)), _names(opened, form), dict(opened.digests)
    paths = {key: [Path(opened.folder, own[key]) for own in (opened.names, names)] for key in texts}
    for key, (old, new) in paths.items():
        if _digest(old) != digests[key]:
            raise refusal("changed-outside", file=old.name)
        if new != old and new.exists():
            raise refusal("other-solution", file=new.name)
        files.require_writable(new)
    for key, (old, new) in paths.items():
        line_end = "\r\n" if old.exists() and b"\r\n" in old.read_bytes() else "\n"
        files.write_whole(new, data := texts[key].replace("\n", line_end).encode())
        digests[key] = hashlib.sha256(data).hexdigest()
        if new != old:
            old.unlink(missing_ok=True)
    return Opened(opened.folder, form, names, digests)
