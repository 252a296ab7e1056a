"""Styled output and progress, through Rich."""

import os
import sys
from collections.abc import Iterable
from typing import Self

from rich.console import Console
from rich.text import Text

from leastpath.cli import terminal
from leastpath.cli.terminal import say
from leastpath.drawing.screen import Screen
from leastpath.reports import progress
from leastpath.results.events import Count, Event, Stage


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError(32, "")  # Rich would exit with 1, which here means "wrong"


def console(is_result: bool = True) -> Console:
    terminal.fitted("")  # readies the streams before Rich looks at them
    return _Console(
        stderr=not is_result,
        width=terminal.width(),
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        markup=False,
        highlight=False,
        emoji=False,
    )


def screen() -> Screen:
    return Screen(terminal.width(), terminal.language(), terminal.words, terminal.fitted)


def show(lines: Iterable[Text]) -> None:
    if listed := list(lines):
        console().print(Text("\n").join(listed), soft_wrap=True)


class Progress:
    """One changing line on a terminal; otherwise a line for each stage, or each quarter done."""

    def __init__(self) -> None:
        is_live = bool(sys.stderr and sys.stderr.isatty())
        self._status = console(is_result=False).status("", spinner="line") if is_live else None
        self._told: set[object] = set()

    def __enter__(self) -> Self:
        if self._status:
            self._status.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._status:
            self._status.stop()

    def __call__(self, event: Event) -> None:
        if not isinstance(event, Stage | Count):
            return
        if self._status:
            message = progress.in_detail(event)
            if isinstance(event, Count) and event.stage == "mending":
                message = say("how-to-stop", progress=message)
            self._status.update(Text(terminal.words(message)))
            return
        step: object = (message := progress.stage(event)).key
        if isinstance(event, Count) and event.stage == "grading":
            step, message = 4 * event.done // (event.total or 1), progress.in_detail(event)
        if step not in self._told:
            self._told.add(step)
            terminal.tell(message)

    def show(self, lines: Iterable[Text]) -> None:
        """Part of the result, with more to come."""
        self.__exit__()
        show(lines)
        self.__enter__()
