"""Run commands in a temporary folder, several at once, and stop each at its limits."""

import contextlib
import os
import queue
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from leastpath.results.events import Cancelled, Event, Monitor
from leastpath.running import system
from leastpath.running.residents import Resident, Residents
from leastpath.running.system.job import Ending, Job, Limits, Usage
from leastpath.running.workers import Workers
from leastpath.text import files

LOOK_SECONDS = 0.02
LAX_SECONDS, LAX_LOOK_SECONDS = 60, 0.2  # a limit as long as a compiler's needs few looks
IDLE_SECONDS = 0.3  # with no CPU time for this long, a program is waiting and not just crowded out
PATIENCE = 8  # times the wall limit, for one that still works on a very busy machine
_BLOCK = bytes(4096)


@dataclass(frozen=True)
class Run:
    failure: str | None  # a signal's name or an exit code
    usage: Usage
    has_stalled: bool  # it used up the wall time but not the CPU time
    has_flooded: bool
    output: bytes
    errors: bytes
    lacks_output_file: bool = False


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, 8)


def _sizes(folder: Path) -> set[tuple[str, int]]:
    found = set()
    with contextlib.suppress(OSError):  # a running program may delete its files
        for name in os.listdir(folder):
            found.add((name, os.stat(os.path.join(folder, name)).st_size))
    return found


class Workspace:
    """A context manager. Leaving it ends every program, and removes every file."""

    def __init__(self, jobs: int | None = None, monitor: Monitor | None = None) -> None:
        self.jobs, self._monitor = jobs or cores(), monitor or Monitor()
        self._cleanup = contextlib.ExitStack()
        self._idle: queue.SimpleQueue[system.Launcher] = queue.SimpleQueue()
        self._spare: queue.SimpleQueue[tuple[Path, int]] = queue.SimpleQueue()
        self._launchers: list[system.Launcher] = []
        self._residents = Residents(self.jobs + 1)
        self._is_closing = False
        self._workers = Workers(self.jobs)
        self.map, self.submit = self._workers.map, self._workers.submit
        self._helper = ThreadPoolExecutor(1)
        self._background: list[Future[None]] = []
        self._gate, self._quiet, self._running = threading.RLock(), threading.Condition(), 0

    def __enter__(self) -> Self:
        root = tempfile.TemporaryDirectory(
            prefix="leastpath-", dir=system.scratch_home(), ignore_cleanup_errors=True
        )
        self.root = Path(self._cleanup.enter_context(root))
        # Temporary files of compilers and programs then go when the workspace does.
        temp = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.new_folder()))
        self._environment = {**os.environ, **temp}
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        with self._cleanup:
            try:
                if kind is None:
                    self.await_background()
            finally:
                self._is_closing = True
                self._workers.close()
                self._helper.shutdown(cancel_futures=True)
                for launcher in self._launchers:
                    launcher.close()
                self._residents.close()

    @property
    def _is_ending(self) -> bool:
        return self._is_closing or self._monitor.is_cancelled

    def tell(self, event: Event) -> None:
        """Workers are not heard, since several are at different stages at once."""
        if self._is_ending:
            raise Cancelled
        if not self._workers.is_caller:
            self._monitor.tell(event)

    def new_folder(self, within: Path | None = None) -> Path:
        return Path(tempfile.mkdtemp(dir=within or self.root))

    @contextlib.contextmanager
    def folder(self) -> Iterator[Path]:
        """An empty one, for a while. It is used again if left as found: making one is slow."""
        try:
            path, mode = self._spare.get_nowait()
        except queue.Empty:
            mode = (path := self.new_folder()).lstat().st_mode
        try:
            yield path
        finally:
            with contextlib.suppress(OSError):
                if path.lstat().st_mode == mode and not os.listdir(path):
                    self._spare.put((path, mode))
                else:
                    shutil.rmtree(path, ignore_errors=True)

    def await_background(self) -> None:
        wait(list(self._background))

    def in_background(self, task: Callable[[], None]) -> None:
        """It is finished before the workspace closes, unless that is by an exception."""
        self._background.append(self._helper.submit(task))

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        """Within this, only the calling thread runs programs. It must wait for no other."""
        with self._gate:
            with self._quiet:
                self._quiet.wait_for(lambda: not self._running)
            yield

    @contextlib.contextmanager
    def _turn(self) -> Iterator[None]:
        with self._gate, self._quiet:
            self._running += 1
        try:
            if self._is_ending:
                raise Cancelled
            yield
        finally:
            with self._quiet:
                self._running -= 1
                self._quiet.notify_all()

    @contextlib.contextmanager
    def _launcher(self) -> Iterator[system.Launcher]:
        with self._turn():
            try:
                launcher = self._idle.get_nowait()
            except queue.Empty:
                self._launchers.append(launcher := system.Launcher())
            yield launcher
            self._idle.put(launcher)

    def ask(
        self, key: object, command: Callable[[], list[str]], request: Sequence[str], limits: Limits
    ) -> bool:
        """Whether a helper that stays served the request. Those with one key are alike."""
        resident = self._residents.take(key) or Resident(
            command(), self.new_folder(), self._environment, limits
        )
        with contextlib.ExitStack() as leaving:
            leaving.callback(resident.close)
            with self._turn():
                has_served = resident.serve(request, limits, lambda: self._is_ending)
            if self._is_ending:
                raise Cancelled
            if has_served:
                leaving.pop_all()
                self._residents.keep(key, resident)
        return has_served

    def run(
        self,
        command: list[str],
        folder: Path,
        given: bytes,
        limits: Limits,
        variables: Mapping[str, str] | None = None,
    ) -> Run:
        with self._launcher() as launcher:
            stdin, stdout = (self.root / f"{id(launcher)}.{side}" for side in ("in", "out"))
            for path in (stdin, stdout):
                files.patiently(path.unlink, True)  # rewriting in place makes some disks sync
            stdin.write_bytes(given)
            environment = {**self._environment, **(variables or {})}
            with stdout.open("w+b", buffering=0) as printed:
                job = Job(command, folder, stdin, stdout, environment, limits)
                return self._watch(launcher, job, printed)

    def _watch(self, launcher: system.Launcher, job: Job, printed: IO[bytes]) -> Run:
        limits, given = job.limits, _sizes(job.folder)

        def largest_written() -> int:
            written = (size for _, size in _sizes(job.folder) - given)
            return max([os.fstat(printed.fileno()).st_size, *written])

        def has_flooded() -> bool:
            return largest_written() > limits.output_bytes

        launcher.start(job)
        try:
            ending, peak, has_stalled = self._await(launcher, limits, has_flooded)
        except KeyboardInterrupt:  # the command may go on to report, so end the program now
            launcher.stop()
            raise
        output = printed.read(min(os.fstat(printed.fileno()).st_size, limits.output_bytes))
        usage, largest = peak.or_more(ending.usage), largest_written()
        if not (is_flood := largest > limits.output_bytes):
            # A full disk cuts a program's output short in silence. This write raises instead.
            printed.seek(largest)
            printed.write(_BLOCK)
            printed.write(_BLOCK)
        return Run(ending.failure, usage, has_stalled, is_flood, output, ending.errors)

    def _await(
        self, launcher: system.Launcher, limits: Limits, has_flooded: Callable[[], bool]
    ) -> tuple[Ending, Usage, bool]:
        """How it ended, the most that it was seen to use, and whether it stalled."""
        peak, has_stalled = Usage(), False
        began = worked = time.monotonic()
        pause = LOOK_SECONDS if limits.seconds < LAX_SECONDS else LAX_LOOK_SECONDS
        while not (ending := launcher.wait(pause)):
            usage, now = launcher.usage(), time.monotonic()
            worked = now if usage.seconds > peak.seconds else worked
            peak = peak.or_more(usage)
            is_over = peak.seconds > limits.seconds or peak.megabytes > limits.megabytes
            patience = 1 if now - worked > IDLE_SECONDS else PATIENCE
            has_stalled = not is_over and now - began > patience * limits.wall_seconds
            if is_over or has_stalled or self._is_ending or has_flooded():
                launcher.stop()
        if self._is_ending:
            raise Cancelled
        return ending, peak, has_stalled
