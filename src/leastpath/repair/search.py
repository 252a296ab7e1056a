"""Search for the smallest, most natural edits that mend a program.

One queue holds the work that is left, the most promising first. An edit that mends some failing
inputs and spoils none is a lead: the text that it makes is searched in its turn.
"""

import heapq
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import TypeVar

from leastpath.diagnosis.evidence import Evidence
from leastpath.judging.submission import JudgedRun
from leastpath.model.suite import Test
from leastpath.mutation import operators, probes, rig
from leastpath.mutation.budget import Budget
from leastpath.mutation.edit import Change, Edit
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators import room
from leastpath.mutation.rig import Rig
from leastpath.mutation.switching import Sites
from leastpath.mutation.syntax import tree
from leastpath.repair import clues, explaining, ranking, synthesis
from leastpath.repair.proof import Prover
from leastpath.repair.sieve import Judge, Sieve
from leastpath.results.events import Count
from leastpath.results.report import Fault, Fix, Verdict
from leastpath.running.building import Builder
from leastpath.testsets import inputs

LIKELY = 3.05  # the cost up to which edits go in the first build
MOST_COST = 6.8  # of all the edits of a fix
MOST_SWITCHED = {"java": 300, "pascal": 500, "python": 500}
SHORT_INPUT, MOST_FAILING, MOST_PASSING = 3000, 16, 60
MOST_EDITS, MOST_LEADS, MOST_ALONE = 3, 32, 30
# These take a word from a failing input, so only fresh inputs can show that they are right.
_LEARNT = ("missing-alternative", "compared-text")

Item = TypeVar("Item")


@dataclass
class _Text:
    """The program, after the edits of a lead."""

    editor: Editor
    made: tuple[Edit, ...] = ()
    switched: list[Edit] = field(default_factory=list)  # those not yet tried
    sieve: Sieve | None = None
    syntheses: int = 0


class Mender:
    def __init__(
        self,
        evidence: Evidence,
        builder: Builder,
        prover: Prover,
        example: JudgedRun,
        seconds: float,
    ) -> None:
        submission = evidence.submission
        self._evidence, self._builder, self._prover = evidence, builder, prover
        self._submission, self._example, self._workspace = submission, example, submission.workspace
        self._source, self._judge = submission.program.source, Judge(submission.checker)
        is_native = self._source.language.name in ("c", "cpp", "pascal")
        self._budget = Budget(seconds, evidence.start_up() if is_native else 0)
        runs = [
            run for run in evidence.runs() if run.test.size < SHORT_INPUT and run is not example
        ]
        wrong = [example, *_spread([run for run in runs if run.is_wrong], MOST_FAILING)]
        right = _spread([run for run in runs if run.is_right], MOST_PASSING)
        self._clues = clues.of(wrong, right, evidence.problem)
        times = sorted(run.usage.seconds for run in (*wrong, *right) if not run.has_overrun)
        start_up = evidence.start_up() * (1.6 if self._source.language.has_classes else 1.2)
        self._work = max(times[len(times) * 3 // 4] - start_up, 0) if times else 0
        most = 1.3 * start_up + 2 * self._work + 0.005  # a heavy input would slow the sieve
        light = (run for run in (*wrong[1:], *right) if run.usage.seconds <= most)
        self._known = [run.test for run in (example, *light)]
        self._queue: list[tuple[float, int, Callable[[], Fix | None]]] = []
        self._turns, self._tried, self._leads = count(), 0, set[str]()
        self._fault: Callable[[], Fault | None] = lambda: None
        self._live: set[str] = set()
        self._free_seconds = seconds  # the first proof is not charged to the search
        self.slow: Fix | None = None

    def search(self, fault: Callable[[], Fault | None]) -> Fix | None:
        """`fault` gives what has been observed so far, which may still be on its way."""
        self._fault = fault
        self._plan(0, self._begin, self._source.text, (), 0)
        while self._queue and not (self._budget.is_over() or self.slow):
            if fix := heapq.heappop(self._queue)[2]():
                return fix
        return None

    def _plan(self, priority: float, work: Callable[..., Fix | None], *arguments: object) -> None:
        heapq.heappush(self._queue, (priority, next(self._turns), lambda: work(*arguments)))

    def _begin(self, written: str, made: tuple[Edit, ...], start: float) -> None:
        if not (parsed := tree.parse(written, self._source.language.name)):
            return
        text, sites = _Text(Editor(parsed, self._clues), made), Sites(parsed)
        most = MOST_COST - sum(edit.cost for edit in made)
        alone: list[Edit] = []  # that need a build each
        for edit in operators.edits(text.editor):
            is_risky = edit.kind in _LEARNT or edit.cost > 3.3 or bool(made)
            if edit.cost <= most and (self._evidence.oracle.makes_cases or not is_risky):
                is_switched = parsed.language == "python" or sites.of(edit)
                (text.switched if is_switched else alone).append(edit)
        pointed = ranking.pointed(self._example, self._fault)
        text.switched.sort(key=lambda edit: edit.kind not in pointed)
        alone = [e for e in alone if e.kind not in room.KINDS or e.kind in pointed]
        if pointed and not made:
            rank = partial(ranking.cost, parsed, None, self._fault())
            alone.sort(key=lambda edit: (edit.kind not in pointed, rank(edit)))
        jobs, priority = self._workspace.jobs, -1.0
        for at in range(0, min(len(alone), MOST_ALONE), jobs):
            priority = max(priority + 0.25, start + ranking.delay(alone[at], pointed))
            self._plan(priority, self._build_alone, text, alone[at : at + jobs])
        self._plan(start, self._switch, text, start)

    def _affordable(self, seconds: float, most: int) -> int:
        """How many edits can be tried on one input in about this long."""
        return max(min(int(seconds / (self._work + 1e-4)), most), 20)

    def _rig(
        self, text: _Text, edits: Sequence[Edit], watched: Sequence[probes.Probe]
    ) -> Rig | None:
        submission, editor = self._submission, text.editor
        self._tried += len(edits)
        self._workspace.tell(Count("mending", self._tried))
        if editor.language == "python" and text.sieve:  # it needs no new build
            return replace(
                text.sieve.rig, edits={edit: at for at, edit in enumerate(edits, start=1)}
            )
        with self._budget.building():
            return rig.build(
                self._builder, submission.program, submission.channels, editor.tree, watched, edits
            )

    def _switch(self, text: _Text, start: float) -> Fix | None:
        """The next edits that fit in one build. The first build also has all the probes."""
        editor, is_first = text.editor, text.sieve is None
        if sieve := text.sieve:
            reached = filter(sieve.suspicion, text.switched)
            text.switched = sorted(reached, key=lambda e: e.cost - 0.6 * sieve.suspicion(e))
        most = self._affordable(2, MOST_SWITCHED.get(editor.language, 700))
        likely = sum(edit.cost <= LIKELY or edit.kind in room.KINDS for edit in text.switched)
        size = min(most, likely) if is_first else most
        edits, text.switched = text.switched[:size], text.switched[size:]
        watched = probes.of_flow(editor)
        if is_first:
            watched += probes.in_scope(editor, synthesis.places(editor))
        else:  # only to stop a loop that never ends
            watched = [probe for probe in watched if probe.kind == "reach"]
        if not (made := self._rig(text, edits, watched)):
            return None
        if is_first:
            text.sieve = Sieve(made, self._judge, 0.02 + 6 * self._work, self._budget.is_over)
            self._learn(text, self._known)
            self._live = self._live if text.made else text.sieve.reached()
            if self._evidence.oracle.makes_cases:
                self._plan(start + 0.7, self._synthesise, text, start + 0.7)
        if text.switched:
            later = start + 0.3 + max(text.switched[0].cost - 2.6, 0)
            self._plan(later, self._switch, text, start + 0.2)
        return self._sift(text, made)

    def _learn(self, text: _Text, tests: Sequence[Test]) -> None:
        def is_wrong(test: Test) -> bool | None:
            run = None if text.made else self._evidence.on(test.input)
            return not run.is_right if run else None

        assert text.sieve
        if not text.sieve.rig.is_batched or self._work > 0.02:
            tests = [*tests[:6], *_spread(tests[6:], 18)]
        text.sieve.learn(tests, is_wrong)

    def _synthesise(self, text: _Text, start: float) -> Fix | None:
        sieve = text.sieve
        assert sieve
        oracle, text.syntheses = self._evidence.oracle, text.syntheses + 1
        if text.syntheses == 1:  # a condition needs more examples than a slip does
            began = time.monotonic()
            batches = (*inputs.guided(oracle), *inputs.small(oracle, "search", 100))
            more = [test for batch in batches for test in batch if test.size < SHORT_INPUT]
            self._budget.extend(time.monotonic() - began)
            self._learn(text, more[: 80 if text.editor.language == "java" else 200])
        if not (failing := sieve.failing[: 2 * MOST_FAILING]):
            return None

        logs = [sieve.logs[test] for test in (*failing, *reversed(sieve.passing))]
        found = synthesis.edits(text.editor, sieve.rig.probes, logs, len(failing))
        most, known = MOST_COST - sum(edit.cost for edit in text.made), len(sieve.logs)
        edits = [edit for edit in operators.allowed(text.editor, found) if edit.cost <= most]
        watched = [probe for probe in sieve.rig.probes if probe.kind == "reach"]
        made = self._rig(text, edits, watched) if edits else None
        fix = self._sift(text, made) if made else None
        if len(sieve.logs) > known and text.syntheses < 3:  # a proof has found what it overlooked
            self._plan(start + 0.5, self._synthesise, text, start + 0.5)
        return fix

    def _sift(self, text: _Text, made: Rig) -> Fix | None:
        sieve = text.sieve
        assert sieve
        edits = [edit for edit in made.edits if sieve.suspicion(edit)] if sieve.failing else []
        size = self._affordable(0.3, 700)  # the likeliest alone are often enough
        for at in range(0, len(edits), size):
            shares = sieve.sift(made, edits[at : at + size])
            if self._budget.is_over():
                break
            for edit, share in shares.items():
                if share < 1:
                    self._lead(text, edit, share)
            survivors = [edit for edit, share in shares.items() if share == 1]
            if survivors[1:]:
                fault = None if text.made else self._fault()
                survivors = ranking.most_natural(made.tree, sieve, fault, survivors)
            while survivors and not (self._budget.is_over() or self.slow):
                result = self._prove(text, edit := survivors.pop(0), is_last=not survivors)
                if isinstance(result, Fix):
                    return result
                if result and result.test.size < 30 * SHORT_INPUT:
                    self._learn(text, [result.test])
                    survivors = sieve.passing_on(made, survivors, result.test)
                if result and result.test not in sieve.passing:
                    self._lead(text, edit, 0.9)
        return None

    def _build_alone(self, text: _Text, edits: Sequence[Edit]) -> Fix | None:
        failing = text.sieve.failing if text.sieve and text.made else self._known[:1]
        self._tried += len(edits)
        self._workspace.tell(Count("mending", self._tried))
        with self._budget.building():
            texts = [edit.applied(text.editor.text) for edit in edits]
            mends = list(
                self._workspace.map(lambda each: self._prover.mends(each, failing[:1]), texts)
            )
        for edit in (edit for edit, is_mending in zip(edits, mends, strict=True) if is_mending):
            if isinstance(result := self._prove(text, edit, is_last=True), Fix):
                return result
            if result:
                self._lead(text, edit, 0.8)
        return None

    def _lead(self, text: _Text, edit: Edit, share: float) -> None:
        written, made = edit.applied(text.editor.text), (*text.made, edit)
        if len(made) < MOST_EDITS and written not in self._leads and len(self._leads) < MOST_LEADS:
            self._leads.add(written)
            start = 0.1 + 0.35 * sum(each.cost for each in made) + 1.2 * (1 - share)
            self._plan(start, self._begin, written, made, start)

    def _prove(self, text: _Text, edit: Edit, is_last: bool) -> Fix | JudgedRun | None:
        made, began = (*text.made, edit), time.monotonic()
        result = self._proved(edit.applied(text.editor.text), made)
        self._budget.extend(min(time.monotonic() - began, self._free_seconds))
        self._free_seconds = 0
        if isinstance(result, JudgedRun):
            if result.is_wrong and result.test.size < 30 * SHORT_INPUT:
                self._known.insert(1, result.test)
            return result if result.is_wrong else None
        if result and result.is_slow:
            was_slow = any(run.verdict == Verdict.TLE for run in self._evidence.runs())
            self.slow = result if was_slow or is_last else None
            return None
        if result and text.made and (alone := _undone(edit, text.made)):
            shorter = self._proved(alone.applied(self._source.text), (alone,))
            return shorter if isinstance(shorter, Fix) and not shorter.is_slow else result
        return result

    def _proved(self, written: str, made: Sequence[Edit]) -> Fix | JudgedRun | None:
        result = self._prover.prove(written, [edit.kind for edit in made], self._live)
        if not isinstance(result, Fix):
            return result
        return explaining.explained(result, self._source, made, self._fault())


def _undone(last: Edit, earlier: Sequence[Edit]) -> Edit | None:
    """The last edit as it would be without the earlier ones, unless it builds on them."""
    changes = last.changes
    for edit in reversed(earlier):
        for start, end, new in sorted(edit.changes):
            if any(each.start < start + len(new) and start < each.end for each in changes):
                return None
            shift = end - start - len(new)
            changes = tuple(
                Change(c.start + shift, c.end + shift, c.new) if c.start >= start else c
                for c in changes
            )
    return last._replace(changes=changes)


def _spread(items: Sequence[Item], most: int) -> list[Item]:
    return list(items[:: max(len(items) // most, 1)][:most])
