"""One text of the program in a rig: what it does on the known inputs, and which edits mend them."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from leastpath.diagnosis.rulings import Judge
from leastpath.model.suite import Test
from leastpath.mutation import probes
from leastpath.mutation.edit import Edit
from leastpath.mutation.rig import Allowance, Outcome, Rig, Trial
from leastpath.mutation.switching import Sites
from leastpath.repair.sense import Live, is_conditional
from leastpath.testsets.exploring import kind_of

# After the first input, on which most edits die: how many more, and the room for survivors.
STAGES = ((3, 4), (8, 2), (24, 1))
MOST_ALIVE, MOST_LEADS = 30, 6
LEAST_STEPS, PYTHON_STEPS, MOST_STEPS = 20_000, 300_000, 300_000_000
LIGHT_STEPS, STEP_SECONDS = 50_000, 1e-8


class Watched(NamedTuple):
    test: Test
    output: bytes
    log: bytes


class Sieve:
    def __init__(self, rig: Rig, judge: Judge, seconds: float, is_over: Callable[[], bool]) -> None:
        """`seconds` is what the real program may take on a known input."""
        self.rig, self._judge, self._seconds, self._is_over = rig, judge, seconds, is_over
        self.failing: list[Test] = []
        self.passing: list[Test] = []
        self.runs: dict[Test, Watched] = {}
        self.harmless: list[Edit] = []  # those that were sifted, and brought no crash or delay
        self._met: set[object] = set()
        self._sites = Sites(rig.tree)
        self._kills: Counter[Test] = Counter()
        self._counts: dict[Test, dict[int, int]] = {}
        self._steps, self._ochiai = LEAST_STEPS, dict[int, float]()
        working = ((at, rig.probes[at]) for at in sorted(rig.working))
        self._reach = {probe.node: 2 * at for at, probe in working if probe.kind == "reach"}

    def learn(
        self, tests: Sequence[Test], is_wrong: Callable[[Test], bool | None], has_refuted: bool
    ) -> None:
        """`is_wrong` says what the real program did, where that is known; it outranks the rig."""
        new = {test.kept_input: test for test in tests if test.kept_input not in self._met}
        if not (tests := list(new.values())):
            return
        self._met.update(new)
        is_python, real = self.rig.tree.language == "python", {t: is_wrong(t) for t in tests}
        heaviest = max(self._steps, PYTHON_STEPS) // (20 if self.runs else 1)
        most = PYTHON_STEPS if is_python else MOST_STEPS
        # A heavy run is kept only beside a real one. A log counts at least half of the steps.
        found = self._watched([t for t in tests if real[t] is not None], most)
        found |= self._watched([t for t in tests if real[t] is None], min(2 * heaviest, most))
        outcomes = [found[test] for test in tests]
        accepted = self._judge.accepted(tests, outcomes)
        for test, outcome, is_right in zip(tests, outcomes, accepted, strict=True):
            fails, known = not is_right, real[test]
            counts = probes.counts(outcome.log)
            steps = sum(counts.values())
            is_heavy = outcome.is_late or steps > (heaviest if known is None else MOST_STEPS)
            if (
                steps > LIGHT_STEPS
                and not has_refuted
                and len(self.failing if fails else self.passing) > 1
            ):
                continue  # every edit would pay for it, and there are others like it
            if known or (known in (None, fails) and not is_heavy) or (is_python and known is False):
                (self.failing if (fails if known is None else known) else self.passing).append(test)
                self.runs[test] = Watched(test, outcome.output or b"", outcome.log)
                self._counts[test] = counts
                self._steps = max(self._steps, 0 if outcome.is_late else 20 * steps)
        self._kills.update(tests * 100 if has_refuted else ())
        self.failing[1:] = self._varied(self.failing[1:])
        self.passing, self._ochiai = self._varied(self.passing), {}

    def _watched(self, tests: Sequence[Test], steps: int) -> dict[Test, Outcome]:
        allowance = Allowance(5 * self._seconds, steps, probes.LOGGED)
        outcomes = self.rig.run([Trial(test.input) for test in tests], allowance, self._is_over)
        return dict(zip(tests, outcomes, strict=True))

    def _varied(self, tests: Sequence[Test]) -> list[Test]:
        """Those that have killed edits; then each kind of answer in turn, and each course of it."""

        def by_turns(own: Sequence[Test], key: Callable[[Test], object]) -> list[Test]:
            seen, turns = Counter[object](), {}
            for test in own:
                turns[test] = seen[key(test)] = seen[key(test)] + 1
            return sorted(own, key=turns.__getitem__)

        tests = by_turns(tests, lambda test: frozenset(self._counts[test]))
        return sorted(by_turns(tests, lambda t: kind_of(t.answer)), key=lambda t: -self._kills[t])

    def live(self) -> Live:
        ids = {id for counts in self._counts.values() for id in counts}
        passed = {id for test in self.passing for id in self._counts[test]}
        tests = ((at, p.node) for at, p in enumerate(self.rig.probes) if p.kind == "test")
        return Live(
            {node.key for node, id in self._reach.items() if id in ids and is_conditional(node)},
            {node.key for at, node in tests if 2 * at in passed},
            self.rig,
        )

    def suspicion(self, edit: Edit) -> float:
        """Ochiai's measure, from 0 where no failing run reaches the edit, to 1."""

        def at(offset: int, is_gap: bool) -> float:
            homes = [
                node for node in self._reach if node.start - is_gap <= offset < node.end + is_gap
            ]
            if not homes or not any(self._counts[test] for test in self.failing):
                return 0.5
            id = self._reach[min(homes, key=lambda node: len(node.text))]
            if id not in self._ochiai:
                failed, passed = (
                    sum(id in self._counts[t] for t in own) for own in (self.failing, self.passing)
                )
                self._ochiai[id] = failed and failed / math.sqrt(
                    len(self.failing) * (failed + passed)
                )
            return self._ochiai[id]

        return max(
            map(at, edit.places(self.rig.tree.text), (c.start == c.end for c in edit.changes))
        )

    def sift(self, rig: Rig, edits: Sequence[Edit]) -> dict[Edit, float]:
        """Those that mend the first failing input, and spoil none of the first few others; with the
        share of those that they mend.
        """
        first, missed = self.failing[0], dict[Edit, int]()
        outcomes = self._outcomes(rig, [(edit, first) for edit in edits])
        accepted = self._judge.accepted([first] * len(edits), outcomes)
        for edit, outcome, is_right in zip(edits, outcomes, accepted, strict=True):
            if is_right:
                missed[edit] = 0
            if outcome.output is not None or not (outcome.is_late or self.runs[first].output):
                self.harmless.append(edit)
        self.passing.sort(key=lambda test: -self._kills[test])
        others = zip_longest(self.failing[1:], self.passing[::2], self.passing[1::2])
        tests, seen = filter(None, chain(*others)), 1
        for count, scale in STAGES:
            if not (missed and (own := list(islice(tests, count)))):
                break
            seen += len({*own} & {*self.failing})
            for edit, test in self._failures(rig, list(missed), own):
                if test in self.passing:
                    missed.pop(edit, None)
                elif edit in missed:
                    missed[edit] += 1
            whole = [edit for edit in missed if not missed[edit]]
            partly = sorted((edit for edit in missed if missed[edit]), key=missed.__getitem__)
            alive = (*whole[: scale * MOST_ALIVE], *partly[: scale * MOST_LEADS])
            missed = {edit: missed[edit] for edit in alive}
        return {edit: 1 - count / seen for edit, count in missed.items()}

    def examined(self, rig: Rig, edit: Edit) -> tuple[list[Test], bool]:
        """The known inputs that it fails, one that used to pass first; and whether a statement
        that it leaves as it was no longer runs on any. Python's edits run with no probes.
        """
        pairs = [(edit, test) for test in (*self.passing, *self.failing)]
        outcomes = self._outcomes(rig, pairs, logged=1)
        failed = [test for _, test in self._ruled_wrong(pairs, outcomes)]
        if rig.tree.language == "python":
            return failed, False
        ids = {id for each in outcomes for id in probes.counts(each.log)}
        replaced = [node for node, kind in self._sites.of(edit) or () if kind == "statement"]
        unreached = (rig.probes[at] for at in rig.working if 2 * at not in ids)
        return failed, any(
            probe.kind == "reach"
            and is_conditional(probe.node)
            and any(self._reach.get(probe.node) in counts for counts in self._counts.values())
            and not any(node.holds(probe.node) for node in replaced)
            for probe in unreached
        )

    def passing_on(self, rig: Rig, edits: Sequence[Edit], test: Test) -> list[Edit]:
        failed = {edit for edit, _ in self._failures(rig, edits, [test])}
        return [edit for edit in edits if edit not in failed]

    def _usual_steps(self) -> int:
        """A failing run may have ended before work that every other run does."""
        return 4 * min(
            (sum(self._counts[t].values()) for t in self.passing[:8]), default=self._steps
        )

    def _outcomes(
        self, rig: Rig, pairs: Sequence[tuple[Edit, Test]], logged: int = 0
    ) -> list[Outcome]:
        longest = max((test.size for _, test in pairs), default=0)
        own = (sum(self._counts.get(test, {}).values()) for test in {test for _, test in pairs})
        steps = min(LEAST_STEPS + 20 * max(own, default=0) + self._usual_steps(), self._steps)
        seconds = self._seconds + longest / 1e6 + STEP_SECONDS * steps
        allowance = Allowance(seconds, steps + 200 * longest, logged)
        return rig.run([Trial(test.input, edit) for edit, test in pairs], allowance, self._is_over)

    def _failures(
        self, rig: Rig, edits: Sequence[Edit], tests: Sequence[Test]
    ) -> list[tuple[Edit, Test]]:
        pairs = [(edit, test) for edit in edits for test in tests]
        return self._ruled_wrong(pairs, self._outcomes(rig, pairs))

    def _ruled_wrong(
        self, pairs: Sequence[tuple[Edit, Test]], outcomes: Sequence[Outcome]
    ) -> list[tuple[Edit, Test]]:
        """The first passing input that an edit spoils is counted as its killer."""
        accepted = self._judge.accepted([test for _, test in pairs], outcomes)
        found = [pair for pair, is_right in zip(pairs, accepted, strict=True) if not is_right]
        passing = {*self.passing}
        self._kills.update({edit: test for edit, test in found[::-1] if test in passing}.values())
        return found
