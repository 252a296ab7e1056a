"""The proof that a mended program must give before it is shown."""

import contextlib
import difflib
import io
import time
from collections import Counter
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
from leastpath.mutation.rig import Rig
from leastpath.mutation.syntax import tree
from leastpath.mutation.syntax.tree import Tree
from leastpath.repair import differing, sense, synthesis
from leastpath.repair.candidate import Candidate, is_only_slow
from leastpath.results.report import Fault, Fix, Verdict
from leastpath.running.building import Builder, BuildFailure, Program
from leastpath.running.sources import Source
from leastpath.running.system.job import Limits
from leastpath.testsets import inputs, stress
from leastpath.testsets.exploring import Explorer, kind_of
from leastpath.text.errors import InputError

SMALL, MEDIUM, LARGEST, EXPLORED, MOST_EXPLORED = 300, 16, 2, 300, 80
CROWDED = 500  # a learnt condition can be fitted to all the inputs that are commonly drawn
LEAST_SMALL, SECONDS = 150, 2  # a program that starts slowly gets fewer
LONGEST_WATCHED = 20_000


def described(original: Source, mended: Source, cases: int, is_slow: bool) -> Fix:
    changed = list(edit.differences(original.text, mended.text))
    margin = min(len(text) - len(text.lstrip()) for _, _, text in changed)
    width = len(str(changed[-1][0]))
    rows = (f"{line:{width}} {sign}  {text[margin:].rstrip()}" for line, sign, text in changed)
    before, after = (io.StringIO(each.text).readlines() for each in (original, mended))
    diff = "".join(
        row if row.endswith("\n") else f"{row}\n\\ No newline at end of file\n"
        for row in difflib.unified_diff(before, after, original.path.name, original.path.name, n=0)
    )
    lines = tuple(sorted({line for line, _, _ in changed}))
    return Fix(mended.encoded(), lines, "\n".join(rows), diff, cases, is_slow)


class Prover:
    """Builds a candidate as the judge does, and tries it on the tests and then on fresh cases."""

    def __init__(self, evidence: Evidence, scorer: Scorer, builder: Builder) -> None:
        self._builder = builder
        self._is_java = evidence.submission.program.source.language.has_classes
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
        def limits(test: Test) -> Limits | None:
            """A program that crashed at once says nothing of the time that a right one needs."""
            run = self._evidence.on(test.input) if test.size < inputs.SMALL_BYTES else None
            return self._evidence.limits_like(run) if run and run.verdict == Verdict.WA else None

        with contextlib.suppress(InputError):  # what it printed broke the checker
            mended = self._submission(text)
            return mended is not None and all(mended.run(t, limits(t)).is_right for t in tests)
        return False

    def leaves(self, text: str, example: JudgedRun, fault: Fault) -> bool:
        """Whether the mended text has the fault too, which was then not why the example failed."""
        mended = self._submission(text)
        assert mended
        observer = Observer(self._scorer.builder, mended.program, mended.channels)
        seen = observer.fault(fault.input or example.input, example.verdict == Verdict.RE)
        old, new = (
            own.program.source.text.split("\n") for own in (self._evidence.submission, mended)
        )
        return bool(seen and new[seen.line - 1].split() == old[fault.line - 1].split())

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
        workspace, evidence = self._oracle.workspace, self._evidence
        is_built = text in self._built
        building = workspace.submit(lambda: self._submission(text))
        if self._is_java:  # one warm javac is quicker than that and a cold one
            building.result()
        watching = workspace.submit(lambda: self._watched(text))
        with contextlib.suppress(InputError):  # what it printed broke the checker
            # Whichever build is ready first is put to work. On the tests, only an edit for room:
            # another may hang there, where a small input would refute it sooner.
            tested, is_for_room = None, {*kinds} <= {*room.KINDS} and not self._is_java
            if is_built and is_for_room and (mended := building.result()):
                tested = self._tested(mended, self._scorer.tests)
            candidate = Candidate(watching.result(), self._judge, evidence.was_slow())
            for batch in chain([self._known(candidate)], self._drawn(candidate)):
                if building.done() or not (candidate.is_quick and candidate.watch(batch)):
                    break
            if mended := building.result():
                candidate.real = mended
                return self._prove(candidate, kinds, live, tested)
        return None

    def _known(self, candidate: Candidate) -> list[Test]:
        """Those that the old program has met."""
        shortest = self._evidence.wrong()[:1]
        runs = [run for run in self._evidence.runs() if run.verdict != Verdict.TLE]
        runs = [run for run in runs if run.test.size < LONGEST_WATCHED or run in shortest]
        return [run.test for run in runs[: 300 if candidate.is_quick else 30]] if shortest else []

    def _drawn(self, candidate: Candidate) -> Iterator[list[Test]]:
        """Guided inputs and random ones. A rig's process costs as much as many trials."""
        oracle = self._oracle
        if oracle.makes_cases and not inputs.every(oracle):
            batches = chain(inputs.guided(oracle), inputs.small(oracle, "proof", SMALL))
            while group := list(islice(batches, 3 if candidate.is_quick else 1)):
                yield [test for batch in group for test in batch]

    def _tested(self, mended: Submission, tests: Sequence[Test]) -> list[JudgedRun]:
        return list(filter(None, testing.run_tests(mended, tests, self._scorer.rules, True)))

    def _prove(
        self,
        candidate: Candidate,
        kinds: Sequence[str],
        live: sense.Live,
        tested: list[JudgedRun] | None,
    ) -> Fix | JudgedRun | None:
        evidence, scorer = self._evidence, self._scorer
        mended, watched = candidate.real, candidate.rig
        # Java has no undefined behaviour, so its rig does what it does, with no JVM to start.
        trusts_rig = self._is_java and watched is not None
        first = [run.test for run in evidence.wrong()[: 2 if trusts_rig else 6]]
        for run in stress.runs(mended, [first]):
            if run.verdict not in (Verdict.AC, Verdict.TLE):
                return run
        known, is_learnt = self._known(candidate), bool({*kinds} & {*synthesis.KINDS})
        refuting = candidate.refuting(known) or self._refuting_small(candidate, is_learnt, live.rig)
        if refuting:
            self._met |= candidate.passed | {refuting.test.kept_input}
            return refuting
        may_read_on = "branching" in kinds  # a new `while` may rightly read until the end
        if (
            live.rig
            and watched
            and not may_read_on
            and differing.reads_past_end(live.rig, watched, known[:8])
        ):
            return None
        fresh = {text for text in candidate.passed - self._met if not evidence.on(bytes(text))}
        if watched and not {*kinds} <= {*room.KINDS}:
            is_seen = 2 * candidate.late < len(candidate.passed)  # a long run outlasts its probes
            if (is_seen or is_learnt) and not sense.is_sensible(
                self._original(),
                live,
                watched,
                candidate.taken,
                candidate.repeated,
                fresh if is_learnt and not inputs.every(self._oracle) else None,
            ):
                return None
        due = candidate.demanding(scorer.tests) if trusts_rig else scorer.tests
        runs = tested or self._tested(mended, due)
        failed = [run for run in runs if not run.is_right]
        for run in failed:
            if not is_only_slow(run):
                return run
        if self._oracle.makes_cases and not (failed or candidate.is_slow):
            for size, count in (("medium", MEDIUM), ("largest", LARGEST)):
                for batch in inputs.larger(self._oracle, "proof", size, count):
                    if refuting := candidate.refuting(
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
            bool(failed) or candidate.is_slow,
        )

    def _original(self) -> Tree | None:
        source = self._evidence.submission.program.source
        return tree.parse(source.text, source.language.name)

    def _refuting_small(
        self, candidate: Candidate, is_learnt: bool, old: Rig | None
    ) -> JudgedRun | None:
        """Among all inputs; or else guided ones, random ones, and those that searches find."""
        oracle = self._oracle
        if not oracle.makes_cases:
            return None
        if every := inputs.every(oracle):
            return candidate.refuting(every)
        began = time.monotonic()
        for batch in self._drawn(candidate):
            if refuting := candidate.refuting(batch):
                return refuting
            if len(candidate.passed) >= LEAST_SMALL and time.monotonic() - began > SECONDS:
                break
        if not candidate.rig:
            return None
        format, deadline = oracle.problem.require_format(), time.monotonic() + SECONDS / 2
        explorer = Explorer(oracle, candidate.rig, format, Random("proof", len(self._met)), 0.1)
        failing = (run.test for run in self._evidence.wrong() if run.test.size < inputs.SMALL_BYTES)
        valid = filter(None, (inputs.tidied(oracle, test.input) for test in failing))
        rare = (test.input for test in _by_rarity(inputs.guided(oracle)))
        seeds = [validation.parse(text, format) for text in (*islice(valid, 20), *islice(rare, 40))]
        explorer.explore(seeds, EXPLORED, lambda: time.monotonic() > deadline)
        refuting = candidate.refuting(inputs.answered(oracle, explorer.rarest(MOST_EXPLORED)))
        if refuting or not is_learnt:
            return refuting
        found = inputs.crowded(oracle, CROWDED if candidate.is_quick else CROWDED // 5)
        if old and candidate.is_quick:
            found = chain(found, differing.batches(oracle, old, candidate.rig, seeds))
        return next(filter(None, map(candidate.refuting, found)), None)


def _by_rarity(batches: Iterable[list[Test]]) -> list[Test]:
    """Of their answers. A false fix is mostly wrong beside an input with the rare one."""
    tests = [test for batch in batches for test in batch if test.size < inputs.SMALL_BYTES]
    kinds = Counter(kind_of(test.answer) for test in tests)
    return sorted(tests, key=lambda test: kinds[kind_of(test.answer)])
