"""A class in the window: its marks so far, and the jobs that change them."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from leastpath.actions import grade
from leastpath.app import recent
from leastpath.app.jobs import Job
from leastpath.results.events import Begun, Event, Marked, Monitor
from leastpath.results.marks import Cell, ClassResults
from leastpath.results.report import Depth
from leastpath.text.messages import Message


@dataclass
class OpenClass:
    home: Path
    request: grade.Request
    # The marks that a job began with, and those that it has added. They change as one.
    known: tuple[ClassResults, list[Marked]] | None = None
    jobs: dict[Job[None], grade.Request] = field(default_factory=dict)
    is_filling: bool = False

    @property
    def results(self) -> ClassResults | None:
        if not (known := self.known):
            return None
        found = grade.so_far(known[0], list(known[1]))
        return found if self.is_filling else found.best_first()

    @property
    def error(self) -> Message | None:
        return next((job.error for job in reversed(list(self.jobs))), None)

    def is_busy(self, cell: Cell | None = None) -> bool:
        active = (request for job, request in list(self.jobs.items()) if not job.is_over)
        return any(
            not cell
            or (each.only is None and each.depth > Depth.TESTS)
            or cell in (each.only or ())
            for each in active
        )

    def job(self, title: Message, address: str, request: grade.Request) -> Job[None]:
        job: Job[None] = Job(
            title,
            address,
            lambda monitor: self._grade(request, monitor),
            lambda event: self._hear(request, event),
        )
        self.jobs[job] = request
        return job

    def _grade(self, request: grade.Request, monitor: Monitor) -> None:
        earlier = self.results
        self.is_filling = request.depth == Depth.TESTS and request.only is None
        try:
            results = grade.grade(request, monitor, earlier)
            if earlier and request.depth > Depth.TESTS:  # to explain is not to grade again
                changes = earlier.changes + results.changes
                results = replace(results, date=earlier.date, changes=changes)
            self.known = results, []
        finally:
            self.is_filling = False
            if kept := self.results:
                recent.keep(self.home, self.request, kept)

    def _hear(self, request: grade.Request, event: Event) -> None:
        if isinstance(event, Marked) and self.known:
            self.known[1].append(event)
        elif isinstance(event, Begun):
            shown = self.results if request.depth > Depth.TESTS else None
            self.known = event.results, _still_good(shown, event.results) if shown else []


def _still_good(earlier: ClassResults, begun: ClassResults) -> list[Marked]:
    """A mark stays in view while it is being explained."""
    same, waiting = {task.name for task in begun.tasks if task in earlier.tasks}, {*begun.waiting}
    return [m for m in grade.marks_of(earlier) if m.task in same and (m.student, m.task) in waiting]
