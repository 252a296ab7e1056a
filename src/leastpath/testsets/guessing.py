"""An oracle for a task that has only tests: a guessed layout, and programs that pass them all.

It serves only to explain a failure. No mark depends on it.
"""

import contextlib
import re
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from functools import cached_property
from pathlib import Path

from leastpath.format.inferring import declaring
from leastpath.format.inferring.declaring import Inferred
from leastpath.judging.jury import Jury
from leastpath.judging.rules import Rules
from leastpath.judging.scoring import Score, Scorer
from leastpath.model.suite import Test
from leastpath.results.events import Stage
from leastpath.results.report import Verdict
from leastpath.running import cache
from leastpath.running.building import Builder
from leastpath.running.sources import COMMENT_OR_STRING, Source
from leastpath.running.system.job import Limits
from leastpath.testsets.oracle import Oracle
from leastpath.testsets.suites import Suite
from leastpath.text.errors import InputError


class GuessedOracle(Oracle):
    """A new input may be outside the true problem, so it counts only if every solution agrees."""

    is_guessed = True

    def answer(self, text: bytes, limits: Limits | None = None) -> bytes | None:
        with contextlib.suppress(InputError):
            first, *others = (self.answer_by(path, text, limits) for path in self.solutions)
            if (
                first
                and first.strip()
                and all(e is not None and self.accepts(text, e, first) for e in others)
            ):
                return first
        return None

    def confirm(self, text: bytes, answer: bytes) -> None:
        """`answer` has done so, and a test's own answer needs no one's word."""


def offered_scores(jury: Jury, tests: Sequence[Test]) -> Iterator[tuple[Path, Score]]:
    """Of the programs beside an old task that can be run here. A solution may take its time."""
    patience = jury.patience
    scorer = Scorer(
        jury,
        tests,
        Builder(jury.workspace, patience),
        Rules(seconds=patience.seconds, megabytes=patience.megabytes),
    )
    for path in jury.problem.offered:
        with contextlib.suppress(InputError, OSError):
            yield path, scorer.score(scorer.builder.build(jury.source(path)))


def inferred(suite: Suite) -> Inferred:
    """Raises InputError if no layout fits."""
    name = cache.key("inferred", suite.fingerprint)
    if (known := cache.load(name)) is None:
        cache.save(
            name, known := astuple(declaring.infer([(t.name, t.input) for t in suite.tests]))
        )
    return Inferred(*known)


def _skeleton(source: Source) -> str:
    """The same for two programs that differ only in names, spacing and comments."""
    code = re.sub(r"(?m)#(?!include|define).*", "", COMMENT_OR_STRING.sub("", source.text))
    return re.sub(r"\s|;", "", re.sub(r"\w+", "w", code))


class Guesser:
    """`passing` yields a class's programs that pass every test. Nothing runs until it is asked."""

    def __init__(
        self, oracle: Oracle, suite: Suite, passing: Callable[[], Iterable[Source]] = tuple
    ) -> None:
        self._oracle, self._suite, self._passing = oracle, suite, passing
        self._lock = threading.Lock()

    def oracle(self) -> Oracle:
        """The task's own, where that makes cases or nothing better can be had."""
        with self._lock:
            return self._oracle if self._oracle.makes_cases else self._guessed or self._oracle

    @cached_property
    def _guessed(self) -> Oracle | None:
        jury = self._oracle.jury
        if not (witnesses := self._from_folder() or self._from_class()):
            return None
        jury.workspace.tell(Stage("inferring"))
        try:
            format = jury.problem.format or inferred(self._suite).format()
        except InputError:
            return None
        problem = replace(
            jury.problem, format=format, solutions=tuple(each.path for each in witnesses)
        )
        return GuessedOracle(Jury(problem, jury.workspace, witnesses))

    def _from_folder(self) -> list[Source]:
        jury, known = self._oracle.jury, []
        for path in jury.problem.offered:
            with contextlib.suppress(InputError, OSError):
                known.append(jury.source(path).fingerprint)
        name = cache.key(
            "offered", self._suite.fingerprint, jury.fingerprint, jury.problem.comparison, known
        )
        if known and (found := cache.load(name)) is None:
            scores = offered_scores(jury, self._suite.tests)
            if found := next((path.name for path, s in scores if s.verdict == Verdict.AC), None):
                cache.save(name, found)
        return [jury.source(jury.problem.folder / found)] if known and found else []

    def _from_class(self) -> list[Source]:
        different: dict[str, Source] = {}
        for source in self._passing():
            different.setdefault(_skeleton(source), source)
            if len(different) == 2:
                return list(different.values())
        return []
