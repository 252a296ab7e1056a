"""Build and run a problem's own programs. What goes wrong here is never a student's fault."""

import contextlib
import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from leastpath.judging import verdicts
from leastpath.model import folder, listing, settings
from leastpath.model.problem import Problem
from leastpath.results.report import Verdict
from leastpath.running import cache, instruments, sources
from leastpath.running.building import Builder, BuildFailure, Program
from leastpath.running.sources import Source
from leastpath.running.system.job import MEGABYTE, Limits
from leastpath.running.workspace import Run, Workspace
from leastpath.text.errors import InputError, Refusals, about
from leastpath.text.messages import shortened

refusal = Refusals(__file__)
HELPER_LIMITS = Limits(seconds=10, megabytes=2048, output_bytes=256 * MEGABYTE)
# On Windows, testlib would demand CRLF of our inputs.
TESTLIB_DEFINES = ("-DFOR_LINUX",)


def excerpt(text: bytes) -> str:
    """An input or an output on one line, for a message."""
    return shortened(" / ".join(text[:400].decode(errors="replace").strip().splitlines()), 80)


def last_words(run: Run) -> str:
    lines = (run.errors or run.output[-400:]).decode(errors="replace").strip().splitlines()
    return shortened(lines[-1].strip(), 200) if lines else ""


def crashed(path: Path, run: Run, given: bytes) -> InputError:
    facts = {"failure": run.failure, "words": last_words(run), "input": excerpt(given)}
    return refusal("helper-crashed", None, file=str(path), **facts)


class Jury:
    """Programs are built when first needed, which a warm cache may make never."""

    def __init__(self, problem: Problem, workspace: Workspace, read: Sequence[Source] = ()) -> None:
        self.problem, self.workspace = problem, workspace
        self.limits = Limits(problem.seconds, problem.megabytes)
        # A solution may be a brute force, or in a slow language.
        self.patience = Limits(
            max(4 * problem.seconds, 2),
            max(2 * problem.megabytes, 1024),
            HELPER_LIMITS.output_bytes,
        )
        self._locks: dict[Path, threading.RLock] = {}
        self._sources = {source.path: source for source in read}
        self._programs: dict[Path, Program] = {}
        self._guarded: dict[Path, list[str]] = {}

    def source(self, path: Path) -> Source:
        if path not in self._sources:
            self._sources[path] = sources.read(path)
        return self._sources[path]

    @cached_property
    def fingerprint(self) -> str:
        """Of all that decides which inputs are valid, and which outputs are right."""
        problem = self.problem
        file = listing.entry(problem.folder, folder.SETTINGS)
        table = settings.read(file) | {"title": None} if file else None
        programs = [problem.checker, problem.validator, problem.generator]
        programs += () if problem.solver else problem.solutions
        own = (self.source(path).fingerprint for path in programs if path)
        guessed = None if problem.has_subtasks else problem.format
        declared = (table, guessed and guessed.contract)
        return cache.key(problem.task, bool(problem.solver), *declared, *own)

    def lock(self, path: Path) -> threading.RLock:
        return self._locks.setdefault(path, threading.RLock())

    def program(self, path: Path) -> Program:
        with self.lock(path):
            if path not in self._programs:
                problem = self.problem
                is_helper = path in (problem.checker, problem.validator, problem.generator)
                defines = TESTLIB_DEFINES if is_helper else ()
                with about(str(path)):
                    builder = Builder(self.workspace, self.patience, defines=defines)
                    if isinstance(built := builder.build(self.source(path)), BuildFailure):
                        raise refusal("does-not-compile", error=built.first_error)
                self._programs[path] = built
        return self._programs[path]

    def prepare(self, path: Path) -> None:
        """Start building it now. Any trouble is told when it is first needed."""

        def build() -> None:
            with contextlib.suppress(InputError, OSError):
                self.program(path)

        self.workspace.submit(build)

    def help(self, path: Path, arguments: Sequence[str], given: bytes, home: Path) -> Run:
        """Run a checker, a validator or a generator. Raises InputError if it hangs."""
        with self.lock(path):
            if path not in self._guarded:
                builder = Builder(self.workspace, self.patience)
                self._guarded[path] = instruments.guarded(builder, self.program(path))
        run = self.workspace.run([*self._guarded[path], *arguments], home, given, HELPER_LIMITS)
        if (verdict := verdicts.fault_of(run, HELPER_LIMITS)) not in (None, Verdict.RE):
            with about(str(path)):
                raise refusal("helper-hangs", verdict=verdict, seconds=HELPER_LIMITS.seconds)
        return run


def has_raised(home: Path) -> bool:
    """Whether the helper that ran there broke, rather than met nonsense."""
    return (home / instruments.CRASHED).exists()
