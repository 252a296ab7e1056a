"""One text of the program in a rig: what it does on the known inputs, and which edits mend them."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from leastpath.judging.checker import Checker
from leastpath.model.suite import Test
from leastpath.mutation import probes
from leastpath.mutation.edit import Edit
from leastpath.mutation.rig import Allowance, Outcome, Rig, Trial
from leastpath.repair import synthesis
from leastpath.text.errors import InputError

STAGES = (1, 4, 14, 30, 1000)  # inputs; most edits die on the first
MOST_ALIVE, MOST_LEADS = 30, 6
LEAST_STEPS, MOST_STEPS = 300_000, 300_000_000
LIGHT_STEPS, STEP_SECONDS = 50_000, 1e-8


class Judge:
    """Remembers its rulings, since many edits print the same."""

    def __init__(self, checker: Checker) -> None:
        self._checker, self._known = checker, dict[tuple[Test, bytes], bool]()

    def accepted(self, tests: Sequence[Test], outcomes: Sequence[Outcome]) -> list[bool]:
        def rule(key: tuple[Test, bytes]) -> bool:
            try:
                return self._checker.rule(key[0].input, key[1], key[0].answer).is_right
            except InputError:  # what it printed broke the checker
                return False

        keys = [(test, each.output) for test, each in zip(tests, outcomes, strict=True)]
        new = list(
            {(t, out): 0 for t, out in keys if out is not None and (t, out) not in self._known}
        )
        jury = self._checker.jury
        rulings = (jury.workspace.map if jury.problem.checker else map)(rule, new)
        self._known.update(zip(new, rulings, strict=True))
        return [out is not None and self._known[test, out] for test, out in keys]


class Sieve:
    def __init__(self, rig: Rig, judge: Judge, seconds: float, is_over: Callable[[], bool]) -> None:
        """`seconds` is what the real program may take on a known input."""
        self.rig, self._judge, self._seconds, self._is_over = rig, judge, seconds, is_over
        self.failing: list[Test] = []
        self.passing: list[Test] = []
        self.logs: dict[Test, bytes] = {}
        self._counts: dict[Test, dict[int, int]] = {}
        self._steps, self._ochiai = LEAST_STEPS, dict[int, float]()
        self._reach = {p.node: 2 * at for at, p in enumerate(rig.probes) if p.kind == "reach"}

    def learn(self, tests: Sequence[Test], is_wrong: Callable[[Test], bool | None]) -> None:
        """`is_wrong` says what the real program did, where that is known; it outranks the rig."""
        tests = [test for test in tests if test not in self.logs]
        is_python = self.rig.tree.language == "python"
        heaviest = self._steps // (20 if self.logs else 1)

        allowance = Allowance(
            5 * self._seconds, LEAST_STEPS if is_python else MOST_STEPS, synthesis.LOGGED
        )
        outcomes = self.rig.run([Trial(test.input) for test in tests], allowance, self._is_over)
        accepted = self._judge.accepted(tests, outcomes)
        for test, outcome, is_right in zip(tests, outcomes, accepted, strict=True):
            fails, known = not is_right, is_wrong(test)
            counts = probes.counts(outcome.log)
            steps = sum(counts.values())
            is_heavy = outcome.is_late or steps > (heaviest if known is None else MOST_STEPS)
            if (
                steps > LIGHT_STEPS
                and tests[1:]
                and len(self.failing if fails else self.passing) > 1
            ):
                continue  # every edit would pay for it, and there are others like it
            if known or (known in (None, fails) and not is_heavy) or (is_python and known is False):
                (self.failing if (fails if known is None else known) else self.passing).append(test)
                self.logs[test], self._counts[test] = outcome.log, counts
                self._steps = max(self._steps, 0 if outcome.is_late else 20 * steps)

    def reached(self) -> set[str]:
        ids = {id for counts in self._counts.values() for id in counts}
        return {node.key for node, id in self._reach.items() if id in ids}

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
        """Those that mend the first failing input and spoil none, with the share that they mend."""
        others = zip_longest(self.failing[1:], self.passing[::2], self.passing[1::2])
        tests = iter([self.failing[0], *filter(None, chain(*others))])
        missed = dict.fromkeys(edits, 0)
        tried = set[Test]()
        for count in STAGES:
            is_last = count == STAGES[-1]  # a lead's share is known well enough by then
            running = [edit for edit in missed if not (is_last and missed[edit])]
            if not (running and (own := list(islice(tests, count)))):
                break
            tried.update(() if is_last else own)
            for edit, test in self._failures(rig, running, own):
                if test is self.failing[0] or test in self.passing:
                    missed.pop(edit, None)
                elif edit in missed:
                    missed[edit] += 1
            if count > 1:
                whole = [edit for edit in missed if not missed[edit]]
                partly = sorted((edit for edit in missed if missed[edit]), key=missed.__getitem__)
                scale = 4 if count == STAGES[1] else 1
                alive = (*whole[: scale * MOST_ALIVE], *partly[: scale * MOST_LEADS])
                missed = {edit: missed[edit] for edit in alive}
        seen = len(tried.intersection(self.failing))
        return {edit: max(1 - count / seen, 0) for edit, count in missed.items()}

    def passing_on(self, rig: Rig, edits: Sequence[Edit], test: Test) -> list[Edit]:
        failed = {edit for edit, _ in self._failures(rig, edits, [test])}
        return [edit for edit in edits if edit not in failed]

    def _failures(
        self, rig: Rig, edits: Sequence[Edit], tests: Sequence[Test]
    ) -> Iterator[tuple[Edit, Test]]:
        pairs = [(edit, test) for edit in edits for test in tests]
        longest = max((test.size for test in tests), default=0)
        seconds = self._seconds + longest / 1e6 + STEP_SECONDS * self._steps
        allowance = Allowance(seconds, self._steps + 200 * longest)
        outcomes = rig.run(
            [Trial(test.input, edit) for edit, test in pairs], allowance, self._is_over
        )
        accepted = self._judge.accepted([test for _, test in pairs], outcomes)
        return (pair for pair, is_right in zip(pairs, accepted, strict=True) if not is_right)
