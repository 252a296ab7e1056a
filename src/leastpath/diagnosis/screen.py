"""Try many small inputs in one process, for a language that is slow to start."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import count

from leastpath.diagnosis.rulings import Judge
from leastpath.judging.submission import Submission
from leastpath.model.suite import Test
from leastpath.mutation import rig
from leastpath.mutation.rig import Allowance, Rig, Trial
from leastpath.mutation.syntax import tree
from leastpath.running.building import Builder
from leastpath.testsets.inputs import SMALL_BYTES

SCREENING = Allowance(seconds=0.1, steps=10**9)
UNSCREENED = 3  # single tries; making the screen costs as much as several


class Screen:
    def __init__(self, submission: Submission, builder: Builder) -> None:
        self._submission, self._builder = submission, builder
        self._judge, self._asked = Judge(submission.checker), count()

    @cached_property
    def _rig(self) -> Rig | None:
        own, source = self._submission, self._submission.program.source
        language = source.language.name
        if language in ("python", "java") and (parsed := tree.parse(source.text, language)):
            return rig.build(self._builder, own.program, own.channels, parsed, [])
        return None

    def doubtful(self, tests: Sequence[Test], is_over: Callable[[], bool]) -> list[Test]:
        """Those that it may fail. The real program decides them."""
        if not self._rig:
            return list(tests)
        outcomes = self._rig.run([Trial(test.input) for test in tests], SCREENING, is_over)
        accepted = self._judge.accepted(tests, outcomes)
        return [test for test, is_right in zip(tests, accepted, strict=True) if not is_right]

    def misprints(self, test: Test) -> bool | None:
        """Whether it ends well and prints something wrong. None if the screen cannot tell, or
        if a real run is as quick.
        """
        is_slow_to_start = self._submission.program.source.language.has_classes
        if not is_slow_to_start or test.size >= SMALL_BYTES or next(self._asked) < UNSCREENED:
            return None
        outcomes = self._rig.run([Trial(test.input)], SCREENING) if self._rig else []
        if not (outcomes and (outcomes[0].output or b"").strip()):
            return None
        return not self._judge.accepted([test], outcomes)[0]
