"""Work that outlasts a request. One job runs at a time, since timing needs a quiet machine."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from leastpath.results.events import Cancelled, Count, Event, Monitor, Stage
from leastpath.text.errors import InputError, reason
from leastpath.text.messages import Catalog, Message

say = Catalog(__file__)
Result = TypeVar("Result")


@dataclass(eq=False)
class Job(Generic[Result]):
    title: Message | None  # None if it is too slight to be announced
    address: str  # of its page
    work: Callable[[Monitor], Result]
    listener: Callable[[Event], object] = lambda event: None
    progress: Stage | Count | None = None
    result: Result | None = None
    error: Message | None = None
    is_over: bool = False
    monitor: Monitor = field(init=False)

    def __post_init__(self) -> None:
        self.monitor = Monitor(self._hear)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Stage | Count):
            self.progress = event
        self.listener(event)

    def run(self) -> None:
        try:
            if self.monitor.is_cancelled:
                raise Cancelled
            self.result = self.work(self.monitor)
        except Cancelled:
            self.error = say("stopped")
        except Exception as error:
            self.error = cause_of(error)
        finally:
            self.is_over = True


def cause_of(error: Exception) -> Message:
    if isinstance(error, InputError | OSError):
        return reason(error)
    logging.getLogger("leastpath").error("A fault in leastpath", exc_info=error)
    return say("own-fault", cause=repr(error))


class Queue:
    def __init__(self) -> None:
        self._worker, self._jobs = ThreadPoolExecutor(1), list[Job[Any]]()

    def add(self, job: Job[Result]) -> Job[Result]:
        self._jobs.append(job)
        self._worker.submit(job.run).add_done_callback(lambda _: self._jobs.remove(job))
        return job

    def unfinished(self) -> list[Job[Any]]:
        """The one that runs comes first."""
        return [job for job in list(self._jobs) if not job.is_over]

    def stop(self) -> None:
        for job in self.unfinished():
            job.monitor.cancel()

    def close(self) -> None:
        self.stop()
        self._worker.shutdown()
