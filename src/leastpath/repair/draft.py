"""The program after some edits, and the rig and the sieve in which further ones are tried."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TypeVar

from leastpath.diagnosis.evidence import Evidence
from leastpath.diagnosis.rulings import Judge
from leastpath.judging.submission import JudgedRun
from leastpath.model.suite import Test
from leastpath.mutation import probes, rig
from leastpath.mutation.budget import FAIR_START, Budget
from leastpath.mutation.edit import Edit
from leastpath.mutation.editor import Editor
from leastpath.mutation.rig import Rig
from leastpath.repair import clues, synthesis
from leastpath.repair.sieve import Sieve
from leastpath.results.events import Count
from leastpath.running.building import Builder
from leastpath.testsets import inputs
from leastpath.testsets.oracle import Oracle

MOST_SWITCHED = {"cpp": 400, "java": 300, "pascal": 500, "python": 500}
SHORT_INPUT, MOST_FAILING, MOST_PASSING = 3000, 16, 60

Item = TypeVar("Item")


class Bench:
    """What all the drafts of one search share."""

    def __init__(
        self, evidence: Evidence, builder: Builder, example: JudgedRun, seconds: float
    ) -> None:
        self.evidence, self.builder = evidence, builder
        self.judge, self._tried = Judge(evidence.submission.checker), 0
        language = evidence.submission.program.source.language
        is_native, start_up = language.name in ("c", "cpp", "pascal"), evidence.start_up()
        if is_native and builder.system != "windows":  # any more is its own, as clearing arrays is
            start_up = min(start_up, FAIR_START)
        self.budget = Budget(seconds, start_up if is_native else 0)
        runs = [r for r in evidence.runs() if r.test.size < SHORT_INPUT and r is not example]
        wrong = [example, *_spread([run for run in runs if run.is_wrong], MOST_FAILING)]
        right = _spread([run for run in runs if run.is_right], MOST_PASSING)
        self.clues = clues.of(wrong, right, evidence.problem)
        times = sorted(run.usage.seconds for run in (*wrong, *right) if not run.has_overrun)
        start_up *= 1.6 if language.has_classes else 1.2
        self.work = max(times[len(times) * 3 // 4] - start_up, 0) if times else 0
        most = 1.3 * start_up + 2 * self.work + 0.005  # a heavy input would slow the sieve
        light = (run for run in (*wrong[1:], *right) if run.usage.seconds <= most)
        self.known = [run.test for run in (example, *light)]

    def count(self, edits: Sequence[Edit]) -> None:
        self._tried += len(edits)
        self.builder.workspace.tell(Count("mending", self._tried))

    @cached_property
    def guided(self) -> list[Test]:
        return self._drawn(inputs.guided)[:200]

    @cached_property
    def random(self) -> list[Test]:
        return self._drawn(partial(inputs.small, purpose="search", count=100))

    def _drawn(self, source: Callable[[Oracle], Iterable[list[Test]]]) -> list[Test]:
        began, oracle = time.monotonic(), self.evidence.oracle
        batches = source(oracle) if oracle.makes_cases else ()
        found = [test for batch in batches for test in batch if test.size < SHORT_INPUT]
        self.budget.extend(time.monotonic() - began)  # their answers are made only once
        return found


@dataclass
class Draft:
    bench: Bench
    editor: Editor
    made: tuple[Edit, ...] = ()
    switched: list[Edit] = field(default_factory=list)  # those not yet tried
    sieve: Sieve = field(init=False)  # once it is open
    is_open: bool = False
    syntheses: int = 0
    trial_seconds: float | None = None  # for each edit that was sifted

    @property
    def spent(self) -> float:
        return sum(edit.cost for edit in self.made)

    def affordable(self, seconds: float) -> int:
        """How many edits can be sifted in about this long, and built at once."""
        most, each = MOST_SWITCHED.get(self.editor.language, 700), self.trial_seconds
        return max(min(int(seconds / ((each or self.bench.work) + 1e-4)), most), 20)

    def open(self, edits: Sequence[Edit]) -> Rig | None:
        """The first build, which has all the probes."""
        bench = self.bench
        if made := self._built(edits, synthesis.needs(self.editor)):
            self.sieve = Sieve(made, bench.judge, 0.02 + 6 * bench.work, bench.budget.is_over)
            self.is_open = True
            self.learn(bench.known)
            if made.is_batched:
                self.learn(bench.guided[:80] if self.editor.language == "java" else bench.guided)
        return made

    def rig(self, edits: Sequence[Edit]) -> Rig | None:
        if not edits:
            return None
        if self.editor.language != "python":  # these probes stop a loop that never ends
            return self._built(edits, [p for p in probes.of_flow(self.editor) if p.kind == "reach"])
        self.bench.count(edits)
        return replace(self.sieve.rig, edits={edit: at for at, edit in enumerate(edits, start=1)})

    def _built(self, edits: Sequence[Edit], watched: Sequence[probes.Probe]) -> Rig | None:
        bench, tree, own = self.bench, self.editor.tree, self.bench.evidence.submission
        bench.count(edits)
        with bench.budget.building():
            return rig.build(bench.builder, own.program, own.channels, tree, watched, edits)

    def learn(self, tests: Sequence[Test], has_refuted: bool = False) -> None:
        def is_wrong(test: Test) -> bool | None:
            run = None if self.made else self.bench.evidence.on(test.input)
            return not run.is_right if run else None

        if not self.sieve.rig.is_batched or self.bench.work > 0.02:
            tests = [*tests[:6], *_spread(tests[6:], 18)]
        self.sieve.learn(tests, is_wrong, has_refuted)


def _spread(items: Sequence[Item], most: int) -> list[Item]:
    return list(items[:: max(len(items) // most, 1)][:most])
