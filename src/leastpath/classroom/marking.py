"""One submission's report, from the cache where nothing that it depends on has changed."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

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

    def _passing(self) -> Iterator[Source]:
        for each in sorted(
            self.handed, key=lambda each: list(languages.known()).index(each.language.name)
        ):
            with contextlib.suppress(InputError, OSError):
                source = sources.read(each.path, each.language)
                if source.text and self.report(source, Depth.TESTS, 0, False).verdict == Verdict.AC:
                    yield source

    @cached_property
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
        given = None if is_fresh else _loaded(name, source)
        if given and not is_worth_deepening(given, depth):
            return replace(given, depth=depth)

        def deeper_name(scored: Report) -> str:
            seconds = fix_seconds if depth == Depth.EXPLANATION else 0
            stored = storing.from_json(storing.to_json(scored), Report)  # 1 comes back as 1.0
            is_guessing = depth == Depth.EXPLANATION and wants_oracle(scored)
            oracle = self.guesser.oracle() if is_guessing else self.oracle
            return cache.key(
                name, oracle.jury.fingerprint, depth, float(seconds), storing.to_json(stored)
            )

        if given and (deeper := _loaded(deeper_name(given), source)):
            return deeper
        workspace, jury = self.oracle.workspace, self.oracle.jury
        with workspace.folder() as home:
            limits = self.rules.limits(jury.problem)
            builder = Builder(workspace, limits, self.rules.judge, home=home, is_fresh=is_fresh)
            built = builder.build(source)
            scorer = Scorer(jury, self.suite.tests, builder, self.rules)
            examination = Examination(self.oracle, scorer, built)
            scored = examination.report
            if given and (given.verdict, given.score) != (scored.verdict, scored.score):
                return replace(given, notes=(*given.notes, say("unsteady")))
            if not given:
                cache.save(
                    name, (storing.to_json(scored), built.read) if examination.is_lasting else None
                )
            *_, report = examination.deepen(depth, fix_seconds, self.guesser)
        if examination.is_lasting and is_worth_deepening(scored, depth):
            cache.save(deeper_name(given or scored), (storing.to_json(report), built.read))
        return report


def _loaded(name: str, source: Source) -> Report | None:
    if (kept := cache.load(name)) is None:
        return None
    origin = system.for_compilers(source.origin) or source.origin
    return (
        storing.from_json(kept[0], Report) if dependencies.are_unchanged(kept[1], origin) else None
    )
