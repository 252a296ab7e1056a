"""What the window holds between requests, and what every page needs of it."""

import contextlib
import functools
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import flask
import jinja2

from leastpath.app.jobs import Queue
from leastpath.problems import NAMES
from leastpath.reports import pages, progress
from leastpath.text import decoding, files
from leastpath.text.errors import Refusals
from leastpath.text.messages import LANGUAGES, Catalog, shortened

say, refusal = Catalog(__file__), Refusals(__file__)
State = TypeVar("State")


@dataclass
class Window:
    start: Path  # where browsing starts
    home: Path  # for what outlasts a restart
    scratch: Path
    chosen_language: str | None
    usual_language: str
    jobs: Queue = field(default_factory=Queue)
    closed: threading.Event = field(default_factory=threading.Event)
    states: dict[type, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        with contextlib.suppress(OSError, ValueError):
            if (kept := (self.home / "language").read_text(encoding="ascii")) in LANGUAGES:
                self.chosen_language = self.chosen_language or kept

    def choose_language(self, language: str) -> None:
        self.chosen_language = language
        files.write_whole(self.home / "language", language.encode())


def current() -> Window:
    found: Window = flask.current_app.extensions["window"]
    return found


def state(kind: type[State]) -> State:
    """A page's own, which lasts through a reload or a closed tab."""
    found: State = current().states.setdefault(kind, kind())
    return found


def language() -> str:
    """School PCs often have an English system and a Vietnamese browser."""
    is_asked = flask.request.accept_languages.best_match(LANGUAGES) == "vi"
    return current().chosen_language or ("vi" if is_asked else current().usual_language)


def typed(name: str) -> str:
    return decoding.with_line_feeds(flask.request.values.get(name, ""))


def path(name: str) -> str:
    """As typed, or as Explorer copies one. A built-in problem's name stays as it is."""
    text = typed(name).strip().strip('"')
    if "\0" in text:
        raise refusal("not-a-path")
    return text if text in ("", *NAMES) else str(current().start / text)


def choice(name: str, choices: list[str]) -> str:
    return typed(name) if typed(name) in choices else choices[0]


def seed() -> int:
    text = typed("seed").strip() or "0"
    if not (text.isdecimal() and len(text) <= 30):
        raise refusal("bad-seed", found=shortened(text))
    return int(text)


@functools.cache
def _templates(language: str) -> jinja2.Environment:
    loader = jinja2.FileSystemLoader([Path(__file__).with_name("templates"), pages.TEMPLATES])
    found = pages.templates(language).overlay(loader=loader, cache_size=100)
    found.globals = found.globals | {"words": say, "url": flask.url_for, "progress": progress}
    return found


def page(template: str, status: int = 200, /, **values: object) -> flask.Response:
    jobs = list(dict.fromkeys([*flask.g.jobs, *current().jobs.unfinished()]))
    shared = {"jobs": jobs, "request": flask.request}
    return html(_templates(language()).get_template(template).render(shared | values), status)


def html(text: str, status: int = 200) -> flask.Response:
    return flask.Response(text.encode(errors="replace"), status, mimetype="text/html")


def go(endpoint: str, **values: Any) -> flask.Response:
    """After a form, so that reloading does not send it again."""
    return flask.Response(status=303, headers={"Location": flask.url_for(endpoint, **values)})
