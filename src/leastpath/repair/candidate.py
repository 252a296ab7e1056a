"""One mended program on many inputs. Its rig runs them cheaply, and a failure is confirmed."""

import time
from collections import defaultdict
from collections.abc import Sequence

from leastpath.diagnosis.rulings import Judge
from leastpath.judging.submission import JudgedRun, Submission
from leastpath.model.suite import Spilled, Test
from leastpath.mutation import probes
from leastpath.mutation.rig import Allowance, Rig, Trial
from leastpath.results.report import Verdict
from leastpath.testsets import inputs, stress

LONG_STEPS, QUICK_STEPS, REAL_TESTS = 100_000, 20_000_000, 2
SHORTEST_SLOW = 40  # bytes; a program that overruns on less never ends


class Candidate:
    real: Submission  # once it is built; until then it can only be watched

    def __init__(self, rig: Rig | None, judge: Judge, was_slow: bool) -> None:
        """If the program `was_slow`, being so still is no refutation, and ends the long inputs."""
        self.rig, self._judge, self._was_slow, self.is_slow = rig, judge, was_slow, False
        self.is_quick = bool(rig and rig.is_batched)
        self.late = 0
        self.passed: set[bytes | Spilled] = set()
        self.taken: defaultdict[int, set[bytes | Spilled]] = defaultdict(set)  # by a probe's id
        self.repeated: set[int] = set()  # the tests that some run found true more often than false
        self._watched: set[bytes | Spilled] = set()
        self._long: set[bytes | Spilled] = set()  # on which its time may matter

    def watch(self, tests: Sequence[Test]) -> bool:
        """Whether the rig passes them all."""
        if not self.rig:
            return False
        new = [test for test in self._due(tests) if test.kept_input not in self._watched]
        self._watched.update(test.kept_input for test in new)
        steps = 200_000 if self.rig.tree.language == "python" else 2_000_000
        outcomes = self.rig.run([Trial(test.input) for test in new], Allowance(0.5, steps, 1))
        accepted = self._judge.accepted(new, outcomes)
        for test, outcome, is_right in zip(new, outcomes, accepted, strict=True):
            for id, count in (counts := probes.counts(outcome.log)).items():
                self.taken[id].add(test.kept_input)
                if id % 2 and count > counts.get(id - 1, 0):
                    self.repeated.add(id)
            self.late += outcome.is_late
            if not is_right or sum(counts.values()) > LONG_STEPS:
                self._long.add(test.kept_input)
            if is_right:
                self.passed.add(test.kept_input)
        return not self._due(tests)

    def refuting(self, tests: Sequence[Test], is_watched: bool = True) -> JudgedRun | None:
        if is_watched:
            self.watch(tests)
        for run in stress.runs(self.real, [self._due(tests)]):
            run = self.real.run(run.test, is_alone=True) if run.verdict == Verdict.TLE else run
            if run.is_right:
                self.passed.add(run.test.kept_input)
            elif self._was_slow and is_only_slow(run):
                self.is_slow = True
                return self.refuting(tests, is_watched=False)
            else:
                return run
        return None

    def demanding(self, tests: Sequence[Test]) -> list[Test]:
        """The longest few, and any that the rig does not pass with time to spare."""
        longest = sorted(tests, key=lambda test: test.size)[-REAL_TESTS:]
        settled = self.passed - self._long
        return [
            test
            for test in tests
            if (test in longest and test.size > inputs.SMALL_BYTES)
            or not (test.kept_input in settled or self._passes_quickly(test))
        ]

    def _passes_quickly(self, test: Test) -> bool:
        assert self.rig
        began, seconds = time.monotonic(), self.real.limits.seconds / 4
        outcomes = self.rig.run([Trial(test.input)], Allowance(seconds, QUICK_STEPS))
        is_quick = time.monotonic() - began < seconds
        return is_quick and self._judge.accepted([test], outcomes)[0]

    def _due(self, tests: Sequence[Test]) -> list[Test]:
        short = (test for test in tests if not self.is_slow or test.size < SHORTEST_SLOW)
        return list({t.kept_input: t for t in short if t.kept_input not in self.passed}.values())


def is_only_slow(run: JudgedRun) -> bool:
    return run.verdict == Verdict.TLE and run.test.size >= SHORTEST_SLOW and not run.has_stalled
