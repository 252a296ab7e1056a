"""A thread for each core. A task may hand parts of itself to those that have nothing to do."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Workers:
    def __init__(self, jobs: int) -> None:
        self._jobs, self._thread = jobs, threading.local()
        self._pool = ThreadPoolExecutor(
            jobs, initializer=setattr, initargs=(self._thread, "is_worker", True)
        )
        self._unfinished: set[object] = set()

    @property
    def is_caller(self) -> bool:
        """Whether this thread is one of them."""
        return getattr(self._thread, "is_worker", False)

    @property
    def _has_idle(self) -> bool:
        return len(self._unfinished) < self._jobs

    def submit(self, task: Callable[[], Outcome]) -> Future[Outcome]:
        """A worker does it itself unless another is idle, since all could else wait for ever."""
        return _done(task) if self.is_caller and not self._has_idle else self._queued(task)

    def map(self, function: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
        """In order. What is left when the results are no longer read may never be done."""
        if self.is_caller and not self._has_idle:
            return map(function, items)
        tasks = [partial(function, item) for item in items]
        return self._results(tasks, [self._queued(task) for task in tasks])

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _queued(self, task: Callable[[], Outcome]) -> Future[Outcome]:
        self._unfinished.add(ticket := object())
        future = self._pool.submit(task)
        future.add_done_callback(lambda _: self._unfinished.discard(ticket))
        return future

    def _results(
        self, tasks: Sequence[Callable[[], Outcome]], futures: list[Future[Outcome]]
    ) -> Iterator[Outcome]:
        """Rather than wait, a worker takes back the next task that no other has begun."""
        untaken = iter(range(len(tasks) if self.is_caller else 0))
        try:
            for at in range(len(tasks)):
                while not futures[at].done() and (own := next(untaken, None)) is not None:
                    if futures[own].cancel():
                        futures[own] = _done(tasks[own])
                yield futures[at].result()
        finally:
            for future in futures:
                future.cancel()


def _done(task: Callable[[], Outcome]) -> Future[Outcome]:
    future: Future[Outcome] = Future()
    try:
        future.set_result(task())
    except Exception as error:  # for whoever asks for the result, as from any other worker
        future.set_exception(error)
    return future
