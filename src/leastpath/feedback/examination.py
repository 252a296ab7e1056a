"""Examine one program: score it, find a counterexample, and explain that."""

import re
from collections.abc import Generator, Iterator
from dataclasses import replace

from leastpath.diagnosis import counterexample, mistakes, pitfalls, reducing, slowness
from leastpath.diagnosis.evidence import Evidence
from leastpath.diagnosis.observer import Observer
from leastpath.diagnosis.screen import Screen
from leastpath.diagnosis.tracing import Tracer
from leastpath.feedback import summary
from leastpath.judging.scoring import Scorer
from leastpath.judging.submission import JudgedRun, by_length
from leastpath.repair.proof import Prover
from leastpath.repair.search import Mender
from leastpath.results.events import Stage
from leastpath.results.report import Counterexample, Depth, Fault, Report, Verdict
from leastpath.running import instruments
from leastpath.running.building import BuildFailure, Program
from leastpath.testsets.guessing import Guesser
from leastpath.testsets.inputs import SMALL_BYTES
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import InputError, reason
from leastpath.text.messages import Catalog

say = Catalog(__file__)
SHORT = 200  # bytes; a longer input that was cut from a hidden test may still give it away
_FIXED_ARRAY = re.compile(
    r"(?i)\b(int|long|ll|char|bool|double|short)\b[^;()=]*\[|\barray\s*\[|\bvector\b"
)


class Examination:
    """Making one scores the program. That raises InputError or OSError for a fault of ours."""

    def __init__(self, oracle: Oracle, scorer: Scorer, built: Program | BuildFailure) -> None:
        self._oracle, self._scorer, self._workspace = oracle, scorer, oracle.workspace
        self._warm_builder = replace(scorer.builder, is_warm=True)  # no mark comes from it
        self._score = score = scorer.score(built)
        self.is_lasting = summary.is_lasting(scorer, built, score)
        self.report = summary.report(scorer, built, score)
        try:
            causes = [*pitfalls.find(scorer, built, score), *filter(None, [score.cause])]
        except (InputError, OSError) as error:
            self._give_up(error)
            return
        if causes:
            notes = (*self.report.notes, *(each.message for each in causes[1:]))
            self.report = replace(self.report, cause=causes[0], notes=notes)

    def _give_up(self, error: InputError | OSError) -> None:
        """The mark stands, since only the search for its reason has failed."""
        note = say("not-explained", cause=reason(error))
        self.report = replace(self.report, notes=(*self.report.notes, note))
        self.is_lasting = False

    def deepen(self, depth: Depth, fix_seconds: float, guesser: Guesser) -> Iterator[Report]:
        """Ever fuller reports, each of which is then `report`.

        The first has the verdict and the counterexample.
        """
        try:
            if depth == Depth.EXPLANATION and wants_oracle(self.report):
                self._oracle = guesser.oracle()
            for report in self._reports(depth, fix_seconds):
                self.report = report
                yield report
        except (InputError, OSError) as error:
            self._give_up(error)
            yield self.report

    def _reports(self, depth: Depth, fix_seconds: float) -> Iterator[Report]:
        score, cause = self._score, self.report.cause
        is_explained = cause and cause.id != pitfalls.NARROW_LONG
        if not (score.submission and is_worth_deepening(self.report, depth)) or is_explained:
            yield replace(self.report, depth=depth)
            return
        evidence = Evidence(score.submission, self._oracle, filter(None, score.runs))
        observer = Observer(
            self._scorer.builder, score.submission.program, score.submission.channels
        )
        if depth == Depth.SEARCH and score.verdict != Verdict.AC:
            yield self._with_crash(evidence, observer)
            return
        if depth == Depth.EXPLANATION and evidence.wrong() and self.report.source:
            observer.begin()  # shrinking runs one case at a time, which leaves a core for it
        example = yield from self._searched(evidence)
        if depth == Depth.EXPLANATION and self.report.verdict != Verdict.AC and self.report.source:
            yield from self._explained(evidence, example, fix_seconds, observer)
        elif depth == Depth.EXPLANATION and self.report.source and fix_seconds:
            yield self._with_stray_write(evidence, observer)
        yield replace(self.report, depth=depth)

    def _with_crash(self, evidence: Evidence, observer: Observer) -> Report:
        crash = next(run for run in evidence.wrong() if run.verdict == Verdict.RE)
        fault = observer.fault(crash.input, True) if self.report.source else None
        example = summary.counterexample(crash, self._scorer.tests, False)
        return replace(self.report, depth=Depth.SEARCH, counterexample=example, fault=fault)

    def _with_stray_write(self, evidence: Evidence, observer: Observer) -> Report:
        """A write past an array that changed no output here may change one on the judge."""
        source, runs = evidence.submission.program.source, evidence.runs()
        if source.language.name in ("python", "pypy", "java") or not _FIXED_ARRAY.search(
            source.text
        ):
            return self.report
        for run in dict.fromkeys([*runs[:2], *runs[-4:]]):
            fault = observer.fault(run.input, is_thorough=False)
            if fault and fault.kind in ("index", "range", "container"):
                note = say("stray-index", line=fault.line, cause=fault.message)
                return replace(self.report, notes=(*self.report.notes, note))
        return self.report

    def _searched(self, evidence: Evidence) -> Generator[Report, None, JudgedRun | None]:
        score, tests, makes_cases = self._score, self._scorer.tests, self._oracle.makes_cases
        failed, verdict, mistake, is_reduced = score.failed(), score.verdict, None, False
        screen = Screen(evidence.submission, self._warm_builder)
        # Under a guessed layout, only what is cut down from a real test is fair to show.
        example, is_guessed = next(iter(by_length(failed)), None), self._oracle.is_guessed
        if makes_cases and not is_guessed:
            self._workspace.tell(Stage("searching"))
            example = counterexample.search(evidence, screen)
        if verdict == Verdict.TLE and not evidence.wrong():
            self._workspace.tell(Stage("timing"))
            pairs = zip(tests, score.runs, strict=True)
            unpassed = [test for test, run in pairs if not (run and run.is_right)]
            mistake = slowness.diagnose(evidence, self._scorer.builder, unpassed)
            example = None if mistake and makes_cases else example
        if evidence.wrong():
            self._workspace.tell(Stage("reducing"))
            subtask, example, is_reduced = reducing.earliest(evidence, screen)
            self._oracle.confirm(example.input, example.answer)
            if not failed or failed[0].test.subtask >= subtask:
                verdict = example.verdict
        elif example and not failed:
            verdict = example.verdict
        shown = summary.counterexample(example, tests, is_reduced) if example else None
        if shown and is_guessed and shown.test is None:
            shown = replace(
                shown,
                guessed_from=evidence.origin,
                is_public=len(shown.input) < SHORT and is_reduced,
            )
        yield replace(
            self.report,
            verdict=score.verdict if is_guessed else verdict,
            was_searched=makes_cases,
            counterexample=shown,
            public_example=self._public(evidence) if shown and not shown.is_public else None,
            mistake=mistake,
        )
        if evidence.wrong():
            self._workspace.tell(Stage("diagnosing"))
            yield replace(self.report, mistake=mistakes.of_wrong_answers(evidence))
        return example

    def _public(self, evidence: Evidence) -> Counterexample | None:
        public = (run for run in evidence.wrong() if not run.test.name or run.test.is_sample)
        examples = (summary.counterexample(run, self._scorer.tests, False) for run in public)
        return next((example for example in examples if example.is_public), None)

    def _explained(
        self, evidence: Evidence, example: JudgedRun | None, fix_seconds: float, observer: Observer
    ) -> Iterator[Report]:
        builder, program = self._warm_builder, evidence.submission.program
        self._workspace.tell(Stage("watching"))
        if fix_seconds and example:  # every build from here on needs the header
            builder.header(program.source, instruments.quick_flags(program))
            self._workspace.await_background()
        watching = self._workspace.submit(lambda: _fault(evidence, example, observer))
        fix = None
        try:
            if fix_seconds and example and (example.is_wrong or example.test.size < SMALL_BYTES):
                prover = Prover(evidence, self._scorer, builder)
                mender = Mender(evidence, builder, prover, example, fix_seconds)
                fix = mender.search(watching.result)
        except BaseException:  # whoever stopped the search may still report what is known
            if watching.done() and not watching.cancelled() and not watching.exception():
                self.report = replace(self.report, fault=watching.result())
            raise
        fault = watching.result()
        if (
            fault
            and fault.kind == "warning"
            and fix
            and not fix.is_slow
            and fault.line not in fix.lines
        ):
            fault = None  # the program is right with it
        yield replace(self.report, fault=fault, fix=fix)
        if (
            example
            and example.is_wrong
            and not (fix or self.report.diagnosis or _accounts(fault, example))
        ):
            trace = Tracer(builder, program, evidence.submission.channels).trace(example.input)
            yield replace(self.report, trace=trace)


def wants_oracle(report: Report) -> bool:
    """Whether it is worth guessing one for a task that has only tests."""
    return any(test.verdict and test.verdict.is_wrong for test in report.tests) and not report.cause


def is_worth_deepening(report: Report, depth: Depth) -> bool:
    """Whether examining to this depth could add anything to the report of the tests."""
    if depth == Depth.SEARCH:
        return report.verdict == Verdict.AC or any(t.verdict == Verdict.RE for t in report.tests)
    return depth == Depth.EXPLANATION and bool(report.tests)


def _accounts(fault: Fault | None, example: JudgedRun) -> bool:
    """A stray index that causes no crash may have nothing to do with the wrong answer."""
    return fault is not None and (example.verdict == Verdict.RE or fault.kind != "index")


def _fault(evidence: Evidence, example: JudgedRun | None, observer: Observer) -> Fault | None:
    if not (example and example.is_wrong):
        runs = (example, *evidence.runs())
        timed_out = by_length(run for run in runs if run and run.verdict == Verdict.TLE)
        # On the shortest, reading and setting up take least of the time.
        return observer.hot_line(timed_out[0].input) if timed_out else None
    fault = observer.fault(example.input, example.verdict == Verdict.RE)
    format = evidence.problem.format
    is_long = example.test.size > SMALL_BYTES and (
        evidence.problem.has_subtasks or not example.test.name
    )
    if fault and format and is_long and fault.kind in ("index", "range"):
        # Going a little past an array often does no harm, so the check fails far sooner.
        def is_seen(text: bytes) -> bool:
            seen = observer.fault(text, is_thorough=False)
            return seen is not None and seen.line == fault.line

        text = reducing.shrink(evidence.oracle, format, example.input, is_seen, 1)
        if len(text) < example.test.size // 2 and (sooner := observer.fault(text)):
            return replace(sooner, input=text)
    return fault or observer.warning()
