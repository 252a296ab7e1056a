"""What an action tells while it works, and how it is stopped."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from leastpath.results.marks import ClassResults, Mark
from leastpath.results.report import Report
from leastpath.results.setting import Finding


@dataclass(frozen=True)
class Stage:
    name: str
    subject: str = ""  # such as the test that is being made


@dataclass(frozen=True)
class Count:
    stage: str
    done: int
    total: int | None = None


@dataclass(frozen=True)
class Judged:
    """The verdict and the counterexample, before the search for the line and the fix."""

    report: Report


@dataclass(frozen=True)
class Begun:
    """The class, with the marks that are to come among those waiting."""

    results: ClassResults


@dataclass(frozen=True)
class Marked:
    student: str
    task: str
    mark: Mark


Event = Stage | Count | Judged | Begun | Marked | Finding


class Cancelled(BaseException):
    """Like KeyboardInterrupt, it passes every handler of errors."""


class Monitor:
    """The listener is called on the thread that runs the action."""

    def __init__(self, listener: Callable[[Event], object] = lambda event: None) -> None:
        self._listener, self._cancelled = listener, threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    @property
    def is_cancelled(self) -> bool:
        return self._cancelled.is_set()

    def tell(self, event: Event) -> None:
        if self.is_cancelled:
            raise Cancelled
        self._listener(event)
