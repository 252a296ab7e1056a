"""Search for the smallest, most natural edits that mend a program.

One queue holds the work that is left, the most promising first. An edit that mends some failing
inputs and spoils none is a lead: the text that it makes is searched in its turn.
"""

import heapq
import time
from collections.abc import Callable, Iterable, Sequence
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
from leastpath.repair import clues, explaining, pairing, ranking, sense, synthesis
from leastpath.repair.proof import Prover
from leastpath.repair.sieve import Judge, Sieve
from leastpath.results.events import Count
from leastpath.results.report import Fault, Fix, Verdict
from leastpath.running.building import Builder
from leastpath.testsets import inputs
from leastpath.testsets.oracle import Oracle

LIKELY = 3.05  # the cost up to which edits go in the first build
PAIRING = 1.8  # its place in the queue: after the single edits, and the good leads
MOST_COST = 6.8  # of all the edits of a fix
MOST_SWITCHED = {"cpp": 400, "java": 300, "pascal": 500, "python": 500}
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
    trial_seconds: float | None = None  # for each edit that was sifted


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
        self._turns, self._tried, self._followed = count(), 0, set[str]()
        self._fault: Callable[[], Fault | None] = lambda: None
        self._live: set[str] = set()
        self._free_seconds = seconds  # the first proof is not charged to the search
        self._is_done = False
        self.slow: Fix | None = None

    def search(self, fault: Callable[[], Fault | None]) -> Fix | None:
        """`fault` gives what has been observed so far, which may still be on its way."""
        self._fault = fault
        self._plan(0, self._begin, self._source.text, (), 0)
        while self._queue and not self._is_over():
            if fix := heapq.heappop(self._queue)[2]():
                return fix
        return None

    def _is_over(self) -> bool:
        return self._is_done or self._budget.is_over()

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
        alone = [e for e in alone if e.cost <= LIKELY or not text.editor.resizes(e)]
        if pointed and not made:
            rank = partial(ranking.cost, text.editor, None, self._fault())
            alone.sort(key=lambda edit: (edit.kind not in pointed, rank(edit)))
        jobs, priority = self._workspace.jobs, start if made else -1.0  # a lead's sieve comes first
        for at in range(0, min(len(alone), MOST_ALONE), jobs):
            priority = max(priority + 0.25, start + ranking.delay(alone[at], pointed))
            self._plan(priority, self._build_alone, text, alone[at : at + jobs])
        self._plan(start, self._switch, text, start)

    def _affordable(self, text: _Text, seconds: float) -> int:
        """How many edits can be sifted in about this long, and built at once."""
        most = MOST_SWITCHED.get(text.editor.language, 700)
        return max(min(int(seconds / ((text.trial_seconds or self._work) + 1e-4)), most), 20)

    def _rig(
        self, text: _Text, edits: Sequence[Edit], watched: Sequence[probes.Probe] | None = None
    ) -> Rig | None:
        submission, editor = self._submission, text.editor
        self._tried += len(edits)
        self._workspace.tell(Count("mending", self._tried))
        if editor.language == "python" and text.sieve:  # it needs no new build
            return replace(
                text.sieve.rig, edits={edit: at for at, edit in enumerate(edits, start=1)}
            )
        if watched is None:  # only to stop a loop that never ends
            watched = [probe for probe in probes.of_flow(editor) if probe.kind == "reach"]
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
        most = self._affordable(text, 2)
        likely = sum(edit.cost <= LIKELY or edit.kind in room.KINDS for edit in text.switched)
        size = min(most, likely) if is_first else most
        edits, text.switched = text.switched[:size], text.switched[size:]
        watched = synthesis.needs(editor) if is_first else None
        if not (made := self._rig(text, edits, watched)):
            return None
        if is_first:
            text.sieve = Sieve(made, self._judge, 0.02 + 6 * self._work, self._budget.is_over)
            self._learn(text, self._known)
            if made.is_batched:
                self._learn_more(text, inputs.guided, 80 if editor.language == "java" else 200)
            self._live = self._live if text.made else text.sieve.reached()
            if self._evidence.oracle.makes_cases:
                self._plan(start + 0.7, self._synthesise, text, start + 0.7)
                if not text.made:
                    self._plan(PAIRING, self._pair, text, None, PAIRING)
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

    def _learn_more(
        self, text: _Text, source: Callable[[Oracle], Iterable[list[Test]]], most: int
    ) -> None:
        began, oracle = time.monotonic(), self._evidence.oracle
        batches = source(oracle) if oracle.makes_cases else ()
        more = [test for batch in batches for test in batch if test.size < SHORT_INPUT][:most]
        self._budget.extend(time.monotonic() - began)  # their answers are made only once
        self._learn(text, more)

    def _synthesise(self, text: _Text, start: float) -> Fix | None:
        sieve = text.sieve
        assert sieve
        text.syntheses += 1
        if text.syntheses == 1:  # a condition needs more examples than a slip does
            self._learn_more(text, inputs.guided, 200)
            self._learn_more(text, partial(inputs.small, purpose="search", count=100), 100)
        if not sieve.failing:
            return None
        self._prover.meet(sieve.runs)
        found = synthesis.edits(text.editor, sieve)
        most, known = MOST_COST - sum(edit.cost for edit in text.made), len(sieve.runs)
        edits = [edit for edit in operators.allowed(text.editor, found) if edit.cost <= most]
        made = self._rig(text, edits) if edits else None
        fix = self._sift(text, made) if made else None
        if len(sieve.runs) > known and text.syntheses < 4:  # a proof has found what it overlooked
            self._plan(start + 0.3, self._synthesise, text, start + 0.3)
        return fix

    def _pair(self, text: _Text, pairs: list[Edit] | None, start: float) -> Fix | None:
        sieve = text.sieve
        assert sieve
        if pairs is None:
            pairs = pairing.edits(text.editor, sieve.harmless, sieve.suspicion)
            pairs = [edit for edit in pairs if edit.cost <= MOST_COST]
        size = self._affordable(text, 2)
        if pairs[size:]:
            self._plan(start + 0.4, self._pair, text, pairs[size:], start + 0.4)
        made = self._rig(text, pairs[:size]) if pairs else None
        return self._sift(text, made) if made else None

    def _sift(self, text: _Text, made: Rig) -> Fix | None:
        sieve = text.sieve
        assert sieve
        edits = [edit for edit in made.edits if sieve.suspicion(edit)] if sieve.failing else []
        while edits and not self._is_over():  # the likeliest alone are often enough
            size, began = self._affordable(text, 0.3), time.monotonic()
            own, edits = edits[:size], edits[size:]
            shares = sieve.sift(made, own)
            text.trial_seconds = (time.monotonic() - began) / len(own) / 2
            for edit, share in shares.items():
                if share < 1:
                    self._lead(text, edit, share, made)
            if fix := self._best(text, made, [edit for edit in shares if shares[edit] == 1]):
                return fix
        return None

    def _best(self, text: _Text, made: Rig, survivors: list[Edit]) -> Fix | None:
        """The most natural of those that can be proved."""
        sieve = text.sieve
        assert sieve
        if survivors[1:]:
            fault = None if text.made else self._fault()
            survivors = ranking.most_natural(text.editor, sieve, fault, survivors)
        while survivors and not self._is_over():
            if sense.is_idle(made.tree, (edit := survivors.pop(0)).applied(made.tree.text)):
                continue
            refuting = next(iter(sieve.failed(made, edit)), None)
            if not refuting:
                result = self._prove(text, edit, is_last=not survivors)
                if isinstance(result, Fix):
                    return result
                if result and result.test.size < 30 * SHORT_INPUT:
                    self._learn(text, [refuting := result.test])
                elif result:
                    self._lead(text, edit, 0.9)
            if refuting:
                left = sieve.passing_on(made, survivors, refuting)
                is_spoilt = refuting in sieve.passing
                for each in (
                    [] if is_spoilt else [edit, *(e for e in survivors if e not in left)][:3]
                ):
                    self._lead(text, each, 0.9, made)
                survivors = left
        return None

    def _build_alone(self, text: _Text, edits: Sequence[Edit]) -> Fix | None:
        if not (self._example.verdict == Verdict.RE or self._fault()):  # then no array is at fault
            edits = [e for e in edits if e.kind in room.KINDS or not text.editor.resizes(e)]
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

    def _lead(self, text: _Text, edit: Edit, share: float, made: Rig | None = None) -> None:
        start = 0.1 + 0.33 * sum(each.cost for each in (*text.made, edit)) + 0.8 * (1 - share)
        if len(text.made) + 1 < MOST_EDITS:
            self._plan(start, self._follow, text, edit, made, start)

    def _follow(self, text: _Text, edit: Edit, made: Rig | None, start: float) -> None:
        written, sieve = edit.applied(text.editor.text), text.sieve
        if written in self._followed or len(self._followed) >= MOST_LEADS:
            return
        if sense.is_idle(text.editor.tree, written):
            return
        if made and sieve:
            failed = sieve.failed(made, edit)
            if self._is_over() or (failed and failed[0] in sieve.passing):
                return
        self._followed.add(written)
        self._begin(written, (*text.made, edit), start)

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
            self.slow, self._is_done = self.slow or result, self._evidence.was_slow() or is_last
            return None
        if result and text.made and (alone := _undone(edit, text.made)):
            shorter = self._proved(alone.applied(self._source.text), (alone,))
            return shorter if isinstance(shorter, Fix) and not shorter.is_slow else result
        return result

    def _proved(self, written: str, made: Sequence[Edit]) -> Fix | JudgedRun | None:
        made = [each for edit in made for each in (edit, *edit.also)]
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
