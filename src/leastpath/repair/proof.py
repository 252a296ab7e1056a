"""The proof that a mended program must give before it is shown."""

import contextlib
import difflib
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from leastpath.diagnosis.evidence import Evidence
from leastpath.diagnosis.observer import Observer
from leastpath.diagnosis.rulings import Judge
from leastpath.format import validation
from leastpath.format.randomness import Random
from leastpath.judging import testing
from leastpath.judging.scoring import Scorer
from leastpath.judging.submission import JudgedRun, Submission, by_length
from leastpath.model.suite import Spilled, Test
from leastpath.mutation import edit, probes, rig
from leastpath.mutation.editor import Clues, Editor
from leastpath.mutation.operators import room
from leastpath.mutation.rig import Allowance, Rig, Trial
from leastpath.mutation.syntax import tree
from leastpath.mutation.syntax.tree import Tree
from leastpath.repair import differing, sense, synthesis
from leastpath.results.report import Fix, Verdict
from leastpath.running.building import Builder, BuildFailure, Program
from leastpath.running.sources import Source
from leastpath.testsets import inputs, stress
from leastpath.testsets.exploring import Explorer, kind_of
from leastpath.text.errors import InputError

SMALL, MEDIUM, LARGEST, EXPLORED, MOST_EXPLORED = 300, 16, 2, 300, 80
CROWDED = 500  # a learnt condition can be fitted to all the inputs that are commonly drawn
LEAST_SMALL, SECONDS = 150, 2  # a program that starts slowly gets fewer
LONGEST_WATCHED, LONG_STEPS, QUICK_STEPS, REAL_TESTS = 20_000, 100_000, 20_000_000, 2
SHORTEST_SLOW = 40  # bytes; a program that overruns on less never ends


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

    def __init__(self, evidence: Evidence, scorer: Scorer, builder: Builder) -> None:
        self._builder, self._is_java = (
            builder,
            evidence.submission.program.source.language.has_classes,
        )
        self._evidence, self._scorer, self._oracle = evidence, scorer, evidence.oracle
        self._judge = Judge(evidence.submission.checker)
        self._built: dict[str, Program | BuildFailure] = {}
        # A case that a candidate has met has played a part, so is not fresh for the next.
        self._met: set[bytes | Spilled] = {test.kept_input for test in scorer.tests}

    def meet(self, tests: Iterable[Test]) -> None:
        """A condition was learnt from these, so they cannot show that it is right."""
        self._met.update(test.kept_input for test in tests)

    def _submission(self, text: str) -> Submission | None:
        original = self._evidence.submission
        if text not in self._built:
            source = replace(original.program.source, text=text)
            self._built[text] = self._builder.build_with(source, original.program.flags, False)
        built = self._built[text]
        return replace(original, program=built) if isinstance(built, Program) else None

    def mends(self, text: str, tests: Sequence[Test]) -> bool:
        with contextlib.suppress(InputError):  # what it printed broke the checker
            mended = self._submission(text)
            return mended is not None and all(mended.run(test).is_right for test in tests)
        return False

    def _watched(self, text: str) -> Rig | None:
        original = self._evidence.submission
        if not (parsed := tree.parse(text, original.program.source.language.name)):
            return None
        watched = probes.of_flow(Editor(parsed, Clues()))
        return rig.build(self._builder, original.program, original.channels, parsed, watched)

    def prove(self, text: str, kinds: Sequence[str], live: sense.Live) -> Fix | JudgedRun | None:
        """The fix, or the run that refutes it, or None if it fails in another way.

        `kinds` are those of the edits that made it.
        """
        if self._is_java:  # one warm javac is quicker than that and a cold one
            self._submission(text)
        has_idle_core = text in self._built and not self._is_java
        watching = self._oracle.workspace.submit(lambda: self._watched(text))
        with contextlib.suppress(InputError):  # what it printed broke the checker
            if mended := self._submission(text):
                # Another kind of edit may hang on the tests, where a small input ends it sooner.
                is_early = has_idle_core and {*kinds} <= {*room.KINDS}
                tested = self._tested(mended, self._scorer.tests) if is_early else None
                return self._prove(mended, watching.result(), kinds, live, tested)
        return None

    def _tested(self, mended: Submission, tests: Sequence[Test]) -> list[JudgedRun]:
        return list(filter(None, testing.run_tests(mended, tests, self._scorer.rules, True)))

    def _prove(
        self,
        mended: Submission,
        watched: Rig | None,
        kinds: Sequence[str],
        live: sense.Live,
        tested: list[JudgedRun] | None,
    ) -> Fix | JudgedRun | None:
        evidence, scorer = self._evidence, self._scorer
        # Java has no undefined behaviour, so its rig does what it does, with no JVM to start.
        trusts_rig = self._is_java and watched is not None
        first = [run.test for run in evidence.wrong()[: 2 if trusts_rig else 6]]
        for run in stress.runs(mended, [first]):
            if run.verdict not in (Verdict.AC, Verdict.TLE):
                return run
        trial = _Trial(mended, watched, self._judge, evidence.was_slow())
        shortest = evidence.wrong()[:1]
        runs = [run for run in evidence.runs() if run.verdict != Verdict.TLE]
        runs = [run for run in runs if run.test.size < LONGEST_WATCHED or run in shortest]
        known = [run.test for run in runs[: 300 if trial.is_quick else 30]] if shortest else []
        is_learnt = bool({*kinds} & {*synthesis.KINDS})
        refuting = trial.refuting(known) or self._refuting_small(trial, is_learnt, live.rig)
        if refuting:
            self._met |= trial.passed | {refuting.test.kept_input}
            return refuting
        may_read_on = "branching" in kinds  # a new `while` may rightly read until the end
        if (
            live.rig
            and watched
            and not may_read_on
            and differing.reads_past_end(live.rig, watched, known[:8])
        ):
            return None
        fresh = {text for text in trial.passed - self._met if not evidence.on(bytes(text))}
        if watched and not {*kinds} <= {*room.KINDS}:
            is_seen = 2 * trial.late < len(trial.passed)  # a long run outlasts its probes
            if (is_seen or is_learnt) and not sense.is_sensible(
                self._original(),
                live,
                watched,
                trial.taken,
                trial.repeated,
                fresh if is_learnt and not inputs.every(self._oracle) else None,
            ):
                return None
        due = _demanding(trial, scorer.tests) if trusts_rig else scorer.tests
        runs = tested or self._tested(mended, due)
        failed = [run for run in runs if not run.is_right]
        for run in failed:
            if not _is_only_slow(run):
                return run
        if self._oracle.makes_cases and not (failed or trial.is_slow):
            for size, count in (("medium", MEDIUM), ("largest", LARGEST)):
                for batch in inputs.larger(self._oracle, "proof", size, count):
                    if refuting := trial.refuting(
                        batch, is_watched=trusts_rig and size == "medium"
                    ):
                        return refuting
                    fresh |= {t.kept_input for t in batch if t not in evidence} - self._met
        # An array that is still too small can pass by luck, which a checking build sees.
        if "larger-array" in kinds:
            observer = Observer(scorer.builder, mended.program, mended.channels)
            if any(observer.fault(run.input, is_thorough=False) for run in by_length(runs)[-6:]):
                return None
        return described(
            evidence.submission.program.source,
            mended.program.source,
            len(fresh),
            bool(failed) or trial.is_slow,
        )

    def _original(self) -> Tree | None:
        source = self._evidence.submission.program.source
        return tree.parse(source.text, source.language.name)

    def _refuting_small(
        self, trial: "_Trial", is_learnt: bool, old: Rig | None
    ) -> JudgedRun | None:
        """Among all inputs; or else guided ones, random ones, and those that searches find."""
        oracle = self._oracle
        if not oracle.makes_cases:
            return None
        if every := inputs.every(oracle):
            return trial.refuting(every)
        began = time.monotonic()
        batches = chain(inputs.guided(oracle), inputs.small(oracle, "proof", SMALL))
        for batch in _grouped(batches, trial.is_quick):
            if refuting := trial.refuting(batch):
                return refuting
            if len(trial.passed) >= LEAST_SMALL and time.monotonic() - began > SECONDS:
                break
        if not trial.rig:
            return None
        format, deadline = oracle.problem.require_format(), time.monotonic() + SECONDS / 2
        explorer = Explorer(oracle, trial.rig, format, Random("proof", len(self._met)), 0.1)
        failing = (run.test for run in self._evidence.wrong() if run.test.size < inputs.SMALL_BYTES)
        valid = filter(None, (inputs.tidied(oracle, test.input) for test in failing))
        rare = (test.input for test in _by_rarity(inputs.guided(oracle)))
        seeds = [validation.parse(text, format) for text in (*islice(valid, 20), *islice(rare, 40))]
        explorer.explore(seeds, EXPLORED, lambda: time.monotonic() > deadline)
        refuting = trial.refuting(inputs.answered(oracle, explorer.rarest(MOST_EXPLORED)))
        if refuting or not is_learnt:
            return refuting
        found = inputs.crowded(oracle, CROWDED if trial.is_quick else CROWDED // 5)
        if old and trial.is_quick:
            found = chain(found, differing.batches(oracle, old, trial.rig, seeds))
        return next(filter(None, map(trial.refuting, found)), None)


class _Trial:
    """One candidate on many inputs. Its rig runs them cheaply, and a failure is confirmed."""

    def __init__(self, mended: Submission, rig: Rig | None, judge: Judge, was_slow: bool) -> None:
        """If the program `was_slow`, being so still is no refutation, and ends the long inputs."""
        self._mended, self.rig, self._judge = mended, rig, judge
        self._was_slow, self.is_slow = was_slow, False
        self.is_quick = bool(rig and rig.is_batched)
        self.late = 0
        self.long: set[bytes | Spilled] = set()  # on which its time may matter
        self.passed: set[bytes | Spilled] = set()
        self.taken: defaultdict[int, set[bytes | Spilled]] = defaultdict(set)  # by a probe's id
        self.repeated: set[int] = set()  # the tests that some run found true more often than false

    def refuting(self, tests: Sequence[Test], is_watched: bool = True) -> JudgedRun | None:
        tests = list({t.kept_input: t for t in tests if self._is_due(t)}.values())
        if self.rig and is_watched:
            steps = 200_000 if self.rig.tree.language == "python" else 2_000_000
            outcomes = self.rig.run([Trial(test.input) for test in tests], Allowance(0.5, steps, 1))
            accepted = self._judge.accepted(tests, outcomes)
            for test, outcome, is_right in zip(tests, outcomes, accepted, strict=True):
                for id, count in (counts := probes.counts(outcome.log)).items():
                    self.taken[id].add(test.kept_input)
                    if id % 2 and count > counts.get(id - 1, 0):
                        self.repeated.add(id)
                self.late += outcome.is_late
                if not is_right or sum(counts.values()) > LONG_STEPS:
                    self.long.add(test.kept_input)
                if is_right:
                    self.passed.add(test.kept_input)
        for run in stress.runs(self._mended, [list(filter(self._is_due, tests))]):
            run = self._mended.run(run.test, is_alone=True) if run.verdict == Verdict.TLE else run
            if run.is_right:
                self.passed.add(run.test.kept_input)
            elif self._was_slow and _is_only_slow(run):
                self.is_slow = True
                return self.refuting(tests, is_watched=False)
            else:
                return run
        return None

    def passes_quickly(self, test: Test) -> bool:
        assert self.rig
        began, seconds = time.monotonic(), self._mended.limits.seconds / 4
        outcomes = self.rig.run([Trial(test.input)], Allowance(seconds, QUICK_STEPS))
        is_quick = time.monotonic() - began < seconds
        return is_quick and self._judge.accepted([test], outcomes)[0]

    def _is_due(self, test: Test) -> bool:
        is_long = self.is_slow and test.size >= SHORTEST_SLOW
        return test.kept_input not in self.passed and not is_long


def _demanding(trial: _Trial, tests: Sequence[Test]) -> list[Test]:
    """The longest few, and any that the rig does not pass with time to spare."""
    longest = sorted(tests, key=lambda test: test.size)[-REAL_TESTS:]
    settled = trial.passed - trial.long
    return [
        test
        for test in tests
        if (test in longest and test.size > inputs.SMALL_BYTES)
        or not (test.kept_input in settled or trial.passes_quickly(test))
    ]


def _is_only_slow(run: JudgedRun) -> bool:
    return run.verdict == Verdict.TLE and run.test.size >= SHORTEST_SLOW and not run.has_stalled


def _by_rarity(batches: Iterable[list[Test]]) -> list[Test]:
    """Of their answers. A false fix is mostly wrong beside an input with the rare one."""
    tests = [test for batch in batches for test in batch if test.size < inputs.SMALL_BYTES]
    kinds = Counter(kind_of(test.answer) for test in tests)
    return sorted(tests, key=lambda test: kinds[kind_of(test.answer)])


def _grouped(batches: Iterator[list[Test]], is_quick: bool) -> Iterator[list[Test]]:
    """A rig's process costs as much as many trials."""
    while group := list(islice(batches, 3 if is_quick else 1)):
        yield [test for batch in group for test in batch]
