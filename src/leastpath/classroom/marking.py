"""One submission's report, from the cache where nothing that it depends on has changed."""

import contextlib
import functools
import os
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from leastpath.classroom.roster import Handed
from leastpath.feedback.examination import Examination, is_worth_deepening, wants_oracle
from leastpath.judging.rules import Rules
from leastpath.judging.scoring import Scorer
from leastpath.results import storing
from leastpath.results.report import Depth, Report, Verdict
from leastpath.running import cache, dependencies, languages, sources, system
from leastpath.running.building import Builder
from leastpath.running.sources import Source
from leastpath.testsets.guessing import Guesser
from leastpath.testsets.oracle import Oracle
from leastpath.testsets.suites import Suite
from leastpath.text.errors import InputError
from leastpath.text.messages import Catalog

say = Catalog(__file__)


@dataclass
class Marker:
    """For one task. Everyone gets the same tests."""

    oracle: Oracle
    suite: Suite
    rules: Rules
    handed: Sequence[Handed] = ()  # the class's, among which an oracle may be found

    def __post_init__(self) -> None:
        self.guesser = Guesser(self.oracle, self.suite, self._passing)
        self._locks: dict[str, threading.Lock] = {}

    def _passing(self) -> Iterator[Source]:
        for each in sorted(
            self.handed, key=lambda each: list(languages.known()).index(each.language.name)
        ):
            with contextlib.suppress(InputError, OSError):
                source = sources.read(each.path, each.language)
                if source.text and self.report(source, Depth.TESTS, 0, False).verdict == Verdict.AC:
                    yield source

    @functools.cached_property
    def fingerprint(self) -> str:
        problem = self.oracle.problem
        scheme = [(each.points, each.seconds, each.megabytes) for each in problem.subtasks]
        limits = (problem.seconds, problem.megabytes, problem.scoring, scheme, self.rules)
        judging = (problem.comparison, problem.protocol, problem.files)
        return cache.key(self.oracle.jury.fingerprint, self.suite.fingerprint, limits, judging)

    def report(self, source: Source, depth: Depth, fix_seconds: float, is_fresh: bool) -> Report:
        """Raises InputError or OSError where the problem or the machine is at fault."""
        tool = source.language.require_tool(self.rules.judge.home)
        compiler = (tool, os.stat(tool).st_mtime_ns)
        name = cache.key("mark", self.fingerprint, source.fingerprint, source.path.name, compiler)
        with self.oracle.workspace.folder() as home:
            examined = functools.cache(lambda: self._examined(source, home, is_fresh))
            # A classmate's copy, or the search for an oracle, may ask for the same mark meanwhile.
            with self._locks.setdefault(name, threading.Lock()):
                if is_fresh or not (scored := _loaded(name, source)):
                    examination, read = examined()
                    scored = examination.report
                    kept = (storing.to_json(scored), read) if examination.is_lasting else None
                    cache.save(name, kept)
            if not is_worth_deepening(scored, depth):
                return replace(scored, depth=depth)
            deeper_name = self._deeper_name(name, scored, depth, fix_seconds)
            if not is_fresh and (deeper := _loaded(deeper_name, source)):
                return deeper
            examination, read = examined()
            again = examination.report
            if (again.verdict, again.score) != (scored.verdict, scored.score):
                return replace(scored, notes=(*scored.notes, say("unsteady")))
            *_, report = examination.deepen(depth, fix_seconds, self.guesser)
        if examination.is_lasting:
            cache.save(deeper_name, (storing.to_json(report), read))
        return report

    def _examined(
        self, source: Source, home: Path, is_fresh: bool
    ) -> tuple[Examination, dependencies.Read]:
        workspace, jury = self.oracle.workspace, self.oracle.jury
        limits = self.rules.limits(jury.problem)
        builder = Builder(workspace, limits, self.rules.judge, home=home, is_fresh=is_fresh)
        built = builder.build(source)
        scorer = Scorer(jury, self.suite.tests, builder, self.rules)
        return Examination(self.oracle, scorer, built), built.read

    def _deeper_name(self, name: str, scored: Report, depth: Depth, fix_seconds: float) -> str:
        is_explaining = depth == Depth.EXPLANATION
        oracle = self.guesser.oracle() if is_explaining and wants_oracle(scored) else self.oracle
        stored = storing.from_json(storing.to_json(scored), Report)  # 1 comes back as 1.0
        seconds = float(fix_seconds if is_explaining else 0)
        return cache.key(name, oracle.jury.fingerprint, depth, seconds, storing.to_json(stored))


def _loaded(name: str, source: Source) -> Report | None:
    if (kept := cache.load(name)) is None:
        return None
    origin = system.for_compilers(source.origin) or source.origin
    return (
        storing.from_json(kept[0], Report) if dependencies.are_unchanged(kept[1], origin) else None
    )
