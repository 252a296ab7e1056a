"""Search for the smallest, most natural edits that mend a program.

One queue holds the work that is left, the most promising first. An edit that mends some failing
inputs and spoils none is a lead: the text that it makes is searched in its turn. A proved fix that
is not among the plainest becomes the one to beat, and only cheaper work is left in the queue.
"""

import heapq
import math
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count, takewhile

from leastpath.diagnosis.evidence import Evidence
from leastpath.judging.submission import JudgedRun
from leastpath.mutation import operators
from leastpath.mutation.edit import Edit, without_earlier
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators import room
from leastpath.mutation.rig import Rig
from leastpath.mutation.switching import Sites
from leastpath.mutation.syntax import tree
from leastpath.repair import explaining, pairing, ranking, sense, synthesis
from leastpath.repair.draft import SHORT_INPUT, Bench, Draft
from leastpath.repair.proof import Prover
from leastpath.results.report import Fault, Fix, Verdict
from leastpath.running.building import Builder

LIKELY = 3.05  # the cost up to which edits go in the first build
PAIRING = 1.8  # its place in the queue: after the single edits, and the good leads
LEAST_COST, MOST_COST = 0.8, 6.8  # of one edit, and of all the edits of a fix
MOST_EDITS, MOST_LEADS, MOST_ALONE = 3, 32, 30
BETTER_BY, BETTERING_SECONDS = 0.15, 2.5
# These take a word from a failing input, so only fresh inputs can show that they are right.
_LEARNT = ("missing-alternative", "compared-text")


class Mender:
    def __init__(
        self,
        evidence: Evidence,
        builder: Builder,
        prover: Prover,
        example: JudgedRun,
        seconds: float,
    ) -> None:
        self._evidence, self._prover, self._example = evidence, prover, example
        self._source, self._workspace = evidence.submission.program.source, builder.workspace
        self._bench = Bench(evidence, builder, example, seconds)
        self._budget = self._bench.budget
        self._queue: list[tuple[float, int, Callable[[], None]]] = []
        self._turns, self._followed, self._live = count(), set[str](), sense.Live()
        self._fault: Callable[[], Fault | None] = lambda: None
        self._free_seconds = seconds  # the first proof is not charged to the search
        self._is_done = False
        self._fix: Fix | None = None
        self._slow: Fix | None = None
        self._most_cost, self._best_rank = MOST_COST, math.inf

    def search(self, fault: Callable[[], Fault | None]) -> Fix | None:
        """`fault` gives what has been observed so far, which may still be on its way."""
        self._fault = fault
        self._plan(0, self._begin, self._source.text, (), 0)
        while self._queue and not self._is_over():
            heapq.heappop(self._queue)[2]()
        return self._fix or self._slow

    def _is_over(self) -> bool:
        return self._is_done or self._budget.is_over()

    def _plan(self, priority: float, work: Callable[..., None], *arguments: object) -> None:
        heapq.heappush(self._queue, (priority, next(self._turns), lambda: work(*arguments)))

    def _cheap(self, draft: Draft, edits: Iterable[Edit]) -> list[Edit]:
        return [edit for edit in edits if draft.spent + edit.cost <= self._most_cost]

    def _begin(self, written: str, made: tuple[Edit, ...], start: float) -> None:
        if not (parsed := tree.parse(written, self._source.language.name)):
            return
        draft, sites = Draft(self._bench, Editor(parsed, self._bench.clues), made), Sites(parsed)
        editor, alone = draft.editor, list[Edit]()  # that need a build each
        for edit in self._cheap(draft, operators.edits(editor)):
            is_risky = edit.kind in _LEARNT or edit.cost > 3.3 or bool(made)
            if self._evidence.oracle.makes_cases or not is_risky:
                is_switched = parsed.language == "python" or sites.of(edit)
                (draft.switched if is_switched else alone).append(edit)
        pointed = ranking.pointed(self._example, self._fault)
        draft.switched.sort(key=lambda edit: edit.kind not in pointed)
        alone = [e for e in alone if e.kind not in room.KINDS or e.kind in pointed]
        alone = [e for e in alone if e.cost <= LIKELY or not editor.resizes(e)]
        if pointed and not made:
            rank = partial(ranking.cost, editor, None, self._fault())
            alone.sort(key=lambda edit: (edit.kind not in pointed, rank(edit)))
        jobs, priority = self._workspace.jobs, start if made else -1.0  # a lead's sieve comes first
        for at in range(0, min(len(alone), MOST_ALONE), jobs):
            priority = max(priority + 0.25, start + ranking.delay(alone[at], pointed))
            self._plan(priority, self._build_alone, draft, alone[at : at + jobs])
        self._plan(start, self._open, draft, start)

    def _open(self, draft: Draft, start: float) -> None:
        likely = sum(edit.cost <= LIKELY or edit.kind in room.KINDS for edit in draft.switched)
        edits = self._taken(draft, min(draft.affordable(2), likely), start)
        if not (made := draft.open(edits)):
            return
        if not draft.made:
            self._live = draft.sieve.live()
        if self._evidence.oracle.makes_cases:
            self._plan(start + 0.7, self._synthesise, draft, start + 0.7)
            if not draft.made:
                self._plan(PAIRING, self._pair, draft, None, PAIRING)
        self._sift(draft, made)

    def _switch(self, draft: Draft, start: float) -> None:
        if draft.is_open:
            suspicion = draft.sieve.suspicion
            reached = filter(suspicion, self._cheap(draft, draft.switched))
            draft.switched = sorted(reached, key=lambda edit: edit.cost - 0.6 * suspicion(edit))
            self._sift(draft, draft.rig(self._taken(draft, draft.affordable(2), start)))

    def _taken(self, draft: Draft, size: int, start: float) -> list[Edit]:
        """The next edits for one build. The rest get a later turn."""
        edits, draft.switched = draft.switched[:size], draft.switched[size:]
        if draft.switched:
            later = start + 0.3 + max(draft.switched[0].cost - 2.6, 0)
            self._plan(later, self._switch, draft, start + 0.2)
        return edits

    def _synthesise(self, draft: Draft, start: float) -> None:
        if draft.spent + synthesis.LEAST_COST > self._most_cost:
            return
        sieve, editor = draft.sieve, draft.editor
        draft.syntheses += 1
        draft.learn(self._bench.guided)  # a condition needs more examples than a slip does
        draft.learn(self._bench.random)
        if not sieve.failing:
            return
        self._prover.meet(sieve.runs)
        known, found = len(sieve.runs), synthesis.edits(editor, sieve)
        allowed = {*self._cheap(draft, operators.allowed(editor, found))}
        self._sift(draft, draft.rig([edit for edit in found if edit in allowed]))
        if len(sieve.runs) > known and draft.syntheses < 4:  # a proof has found what it overlooked
            self._plan(start + 0.3, self._synthesise, draft, start + 0.3)

    def _pair(self, draft: Draft, pairs: list[Edit] | None, start: float) -> None:
        if pairs is None:
            singles = self._cheap(draft, draft.sieve.harmless)
            pairs = pairing.edits(draft.editor, singles, draft.sieve.suspicion)
        pairs, size = self._cheap(draft, pairs), draft.affordable(2)
        if pairs[size:]:
            self._plan(start + 0.4, self._pair, draft, pairs[size:], start + 0.4)
        self._sift(draft, draft.rig(pairs[:size]))

    def _sift(self, draft: Draft, made: Rig | None) -> None:
        if not (made and draft.sieve.failing):
            return
        edits = list(filter(draft.sieve.suspicion, made.edits))
        while (edits := self._cheap(draft, edits)) and not self._is_over():
            size, began = draft.affordable(0.3), time.monotonic()  # the likeliest often suffice
            own, edits = edits[:size], edits[size:]
            shares = draft.sieve.sift(made, own)
            draft.trial_seconds = (time.monotonic() - began) / len(own) / 2
            for edit, share in shares.items():
                if share < 1:
                    self._lead(draft, edit, share, made)
            self._choose(draft, made, [edit for edit in shares if shares[edit] == 1])

    def _choose(
        self, draft: Draft, made: Rig, survivors: list[Edit], is_late: bool = False
    ) -> None:
        """Proves the most natural that can be. One that seems to switch something off waits."""
        sieve, fault = draft.sieve, self._fault() if survivors[1:] and not draft.made else None
        ranks = ranking.ranks(draft.editor, sieve, fault, survivors)
        survivors = sorted(survivors, key=ranks.__getitem__)
        while survivors and not self._is_over():
            edit = survivors.pop(0)
            if draft.spent + ranks[edit] > self._best_rank - BETTER_BY:
                return
            if sense.is_idle(made.tree, edit.applied(made.tree.text)):
                continue
            failed, is_stilling = sieve.examined(made, edit)
            if is_stilling and not (failed or is_late):
                self._plan(PAIRING, self._choose, draft, made, [edit], True)
                continue
            refuting = next(iter(failed), None)
            if not refuting and (run := self._prove(draft, edit, ranks[edit], not survivors)):
                if run.test.size < 30 * SHORT_INPUT:
                    draft.learn([refuting := run.test], has_refuted=True)
                else:
                    self._lead(draft, edit, 0.9)
            if refuting:
                left = sieve.passing_on(made, survivors, refuting)
                partial_ones = [edit, *(each for each in survivors if each not in left)][:3]
                for each in () if refuting in sieve.passing else partial_ones:
                    self._lead(draft, each, 0.9, made)
                survivors = left

    def _build_alone(self, draft: Draft, edits: Sequence[Edit]) -> None:
        editor, edits = draft.editor, self._cheap(draft, edits)
        if edits and not (self._example.verdict == Verdict.RE or self._fault()):
            edits = [e for e in edits if e.kind in room.KINDS or not editor.resizes(e)]
        failing = (draft.sieve.failing if draft.is_open and draft.made else self._bench.known)[:1]
        self._bench.count(edits)
        texts = [edit.applied(editor.text) for edit in edits]
        mends = self._workspace.map(partial(self._prover.mends, tests=failing), texts)
        for edit in takewhile(lambda _: not self._is_done, edits):
            with self._budget.building():
                is_mending = next(mends)
            rank = ranking.cost(editor, draft.sieve if draft.is_open else None, None, edit)
            is_better = draft.spent + rank <= self._best_rank - BETTER_BY
            if is_mending and is_better and self._prove(draft, edit, rank, is_last=True):
                self._lead(draft, edit, 0.8)

    def _lead(self, draft: Draft, edit: Edit, share: float, made: Rig | None = None) -> None:
        start = 0.1 + 0.33 * (draft.spent + edit.cost) + 0.8 * (1 - share)
        is_chance = share < 0.15 and edit.kind in synthesis.KINDS  # it was fitted to one input
        if len(draft.made) + 1 < MOST_EDITS and not is_chance:
            self._plan(start, self._follow, draft, edit, made, start)

    def _follow(self, draft: Draft, edit: Edit, made: Rig | None, start: float) -> None:
        written = edit.applied(draft.editor.text)
        if written in self._followed or len(self._followed) >= MOST_LEADS:
            return
        if not self._cheap(draft, [edit.dearer(LEAST_COST)]):
            return
        if sense.is_idle(draft.editor.tree, written):
            return
        if made:
            failed, is_stilling = draft.sieve.examined(made, edit)
            if self._is_over() or is_stilling or (failed and failed[0] in draft.sieve.passing):
                return
        self._followed.add(written)
        self._begin(written, (*draft.made, edit), start)

    def _prove(self, draft: Draft, edit: Edit, rank: float, is_last: bool) -> JudgedRun | None:
        """Keeps the fix, or returns a run that shows it wrong."""
        made, began = (*draft.made, edit), time.monotonic()
        result = self._proved(edit.applied(draft.editor.text), made)
        self._budget.extend(min(time.monotonic() - began, self._free_seconds))
        self._free_seconds = 0
        if isinstance(result, JudgedRun):
            if result.is_wrong and result.test.size < 30 * SHORT_INPUT:
                self._bench.known.insert(1, result.test)
            return result if result.is_wrong else None
        if result and result.is_slow:
            self._slow, self._is_done = self._slow or result, self._evidence.was_slow() or is_last
        elif result:
            if draft.made and (alone := without_earlier(edit, draft.made)):
                shorter = self._proved(alone.applied(self._source.text), (alone,))
                if isinstance(shorter, Fix) and not shorter.is_slow:
                    result, made = shorter, (alone,)
            self._keep(result, made, rank)
        return None

    def _keep(self, fix: Fix, made: Sequence[Edit], last_rank: float) -> None:
        spent = sum(edit.cost for edit in made[:-1])
        self._most_cost, self._best_rank = spent + max(made[-1].cost, last_rank), spent + last_rank
        self._is_done = self._most_cost <= LIKELY and made[-1].kind not in synthesis.KINDS
        self._budget.leave_at_most(BETTERING_SECONDS)
        self._fix = fix

    def _proved(self, written: str, made: Sequence[Edit]) -> Fix | JudgedRun | None:
        made = [each for edit in made for each in (edit, *edit.also)]
        result = self._prover.prove(written, [edit.kind for edit in made], self._live)
        if not isinstance(result, Fix):
            return result
        is_left = partial(self._prover.leaves, written, self._example)
        return explaining.explained(result, self._source, made, self._fault(), is_left)
