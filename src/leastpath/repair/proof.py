"""The proof that a mended program must give before it is shown."""

import difflib
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from leastpath.diagnosis.evidence import Evidence
from leastpath.diagnosis.observer import Observer
from leastpath.judging import testing
from leastpath.judging.scoring import Scorer
from leastpath.judging.submission import JudgedRun, Submission, by_length
from leastpath.model.suite import Spilled, Test
from leastpath.mutation import edit
from leastpath.results.report import Fix, Verdict
from leastpath.running.building import Program
from leastpath.running.sources import Source
from leastpath.testsets import inputs, stress
from leastpath.text.errors import InputError

SMALL, MEDIUM, LARGEST = 600, 16, 2
LEAST_SMALL, SECONDS = 100, 3  # a program that starts slowly gets fewer


def described(original: Source, mended: Source, cases: int, is_slow: bool) -> Fix:
    changed = list(edit.differences(original.text, mended.text))
    margin = min(len(text) - len(text.lstrip()) for _, _, text in changed)
    width = len(str(changed[-1][0]))
    rows = (f"{line:{width}} {sign}  {text[margin:].rstrip()}" for line, sign, text in changed)
    before, after = (each.text.removesuffix("\n").split("\n") for each in (original, mended))
    name = original.path.name
    diff = "\n".join(difflib.unified_diff(before, after, name, name, n=0, lineterm="")) + "\n"
    lines = tuple(sorted({line for line, _, _ in changed}))
    return Fix(mended.encoded(), lines, "\n".join(rows), diff, cases, is_slow)


class Prover:
    """Builds a candidate as the judge does, and tries it on the tests and then on fresh cases."""

    def __init__(self, evidence: Evidence, scorer: Scorer) -> None:
        self._evidence, self._scorer = evidence, scorer
        self._round = 0  # a case that has refuted a candidate has played a part, so is not fresh
        self._met: set[bytes | Spilled] = {test.kept_input for test in scorer.tests}

    def prove(self, text: str, needs_watching: bool) -> Fix | JudgedRun | None:
        """The fix, or the run that refutes it, or None if it fails in another way.

        With `needs_watching`, a checking build must also see no fault on the largest tests: an
        array that is still too small can pass them by luck.
        """
        original = self._evidence.submission.program
        source = replace(original.source, text=text)
        built = self._scorer.builder.build_with(source, original.flags, False)
        if not isinstance(built, Program):
            return None
        try:
            return self._prove(replace(self._evidence.submission, program=built), needs_watching)
        except InputError:  # what it printed broke the checker
            return None

    def _prove(self, mended: Submission, needs_watching: bool) -> Fix | JudgedRun | None:
        evidence, scorer = self._evidence, self._scorer
        for run in stress.runs(mended, [[run.test for run in evidence.wrong()[:20]]]):
            if run.verdict not in (Verdict.AC, Verdict.TLE):
                return run
        runs = list(filter(None, testing.run_tests(mended, scorer.tests, scorer.rules, True)))
        failed = [run for run in runs if not run.is_right]
        for run in failed:
            if run.verdict != Verdict.TLE or run.test.size < 40 or run.has_stalled:
                return run
        passed: set[bytes | Spilled] = set()
        new = 0
        for run in stress.runs(mended, _distinct(self._fresh(is_slow=bool(failed)))):
            run = mended.run(run.test, is_alone=True) if run.verdict == Verdict.TLE else run
            passed.add(run.test.kept_input)
            if not run.is_right:
                self._round += 1
                self._met |= passed
                return run
            new += run.test not in evidence and run.test.kept_input not in self._met
        if needs_watching:
            observer = Observer(scorer.builder, mended.program, mended.channels)
            if any(observer.fault(run.input, is_thorough=False) for run in by_length(runs)[-6:]):
                return None
        return described(
            evidence.submission.program.source, mended.program.source, new, bool(failed)
        )

    def _fresh(self, is_slow: bool) -> Iterator[list[Test]]:
        oracle, purpose = self._evidence.oracle, f"proof-{self._round}"
        if not oracle.makes_cases:
            return
        began = time.monotonic()
        for count, batch in enumerate(inputs.small(oracle, purpose, SMALL), start=1):
            yield batch
            if count * inputs.BATCH >= LEAST_SMALL and time.monotonic() - began > SECONDS:
                break
        if not is_slow:
            yield from inputs.larger(oracle, purpose, "medium", MEDIUM)
            yield from inputs.larger(oracle, purpose, "largest", LARGEST)


def _distinct(batches: Iterable[Sequence[Test]]) -> Iterator[list[Test]]:
    seen: set[bytes | Spilled] = set()
    for batch in batches:
        yield [test for test in batch if test.kept_input not in seen]
        seen.update(test.kept_input for test in batch)
