"""The classes that were graded lately, kept in the user's own folder."""

import contextlib
import hashlib
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

import msgspec

from leastpath.actions.grade import Request
from leastpath.results import storing
from leastpath.results.marks import ClassResults
from leastpath.text import files

MOST, FORMAT = 20, 1
UPLOAD_SECONDS = 24 * 3600  # that a zip is kept when no class needs it


@dataclass(frozen=True)
class Entry:
    """Small, so that listing them all is quick. The results are in a file beside it."""

    format: int
    id: str
    request: Request
    title: str
    date: str
    students: int
    tasks: tuple[str, ...]


def id_of(request: Request) -> str:
    text = repr((request.submissions, request.problems, request.judge, request.seed))
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def entries(home: Path) -> list[Entry]:
    """The latest first."""
    found = []
    for path in home.glob("classes/*.entry.json"):
        with contextlib.suppress(OSError, ValueError, msgspec.ValidationError):
            entry = storing.from_json(path.read_text(encoding="ascii"), Entry)
            found.append((path.stat().st_mtime, entry))
    return [entry for _, entry in sorted(found, key=lambda pair: -pair[0])]


def results(home: Path, entry: Entry) -> ClassResults | None:
    """None if they are damaged."""
    with contextlib.suppress(FileNotFoundError, ValueError, msgspec.ValidationError):
        text = (home / "classes" / f"{entry.id}.results.json").read_text(encoding="ascii")
        return storing.from_json(text, ClassResults)
    return None


def keep(home: Path, request: Request, graded: ClassResults) -> None:
    tasks, name = tuple(task.name for task in graded.tasks), id_of(request)
    entry = Entry(FORMAT, name, request, graded.title, graded.date, len(graded.students), tasks)
    (folder := home / "classes").mkdir(exist_ok=True)
    for kind, value in (("results", graded), ("entry", entry)):
        files.write_whole(folder / f"{name}.{kind}.json", storing.to_json(value).encode())
    _trim(home)


def _trim(home: Path) -> None:
    found = entries(home)
    for entry in found[MOST:]:
        for path in home.glob(f"classes/{entry.id}.*"):
            path.unlink()
    requests = [entry.request for entry in found[:MOST]]
    needed = {Path(name).parent for each in requests for name in (each.submissions, *each.problems)}
    for upload in {*home.glob("uploads/*")} - needed:
        if time.time() - upload.stat().st_mtime > UPLOAD_SECONDS:
            shutil.rmtree(upload, ignore_errors=True)
