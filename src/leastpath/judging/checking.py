"""`check` from start to end: build, score, find a counterexample, explain it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from leastpath.debugging import instruments, wording
from leastpath.debugging.faults import Observer
from leastpath.debugging.wording import Fault
from leastpath.format import validation
from leastpath.judging import cases, diagnosis, reducing, scoring, slowness, stress, suites
from leastpath.judging.diagnosis import Diagnosis
from leastpath.judging.fixes import Fix, Prover
from leastpath.judging.jury import Jury, Progress
from leastpath.judging.mending import Mender
from leastpath.judging.scoring import Result, Rules, Score
from leastpath.judging.trials import Submission, Trial, by_length
from leastpath.judging.verdicts import Verdict
from leastpath.model.problem import Problem
from leastpath.running.building import Builder
from leastpath.running.sources import Source
from leastpath.running.workspace import Workspace
from leastpath.text.messages import Catalog, Message

say = Catalog(__file__)


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    score: Score
    counterexample: Trial | None = None
    diagnosis: Diagnosis | None = None
    fault: Fault | None = None
    fix: Fix | None = None
    slow_fix: Fix | None = None  # mends the wrong answers, but not the time
    notes: tuple[Message, ...] = ()
    was_interrupted: bool = False

    def as_hint(self) -> "Report":
        """With the line of any fix, but not the change."""
        fault, change = self.fault, self.fix or self.slow_fix
        if change and not (fault and fault.line in change.lines):
            fault = (
                wording.of_fix(change.lines[0], change.is_slow)
                if not fault or fault.kind in ("time", "warning")
                else fault
            )
        return replace(self, fault=fault, fix=None, slow_fix=None)


def check(
    problem: Problem,
    source: Source,
    rules: Rules,
    seed: int,
    fix_seconds: float,
    progress: Progress,
) -> Iterator[Report]:
    """Ever fuller reports. The first has the verdict and the counterexample."""
    report = None
    try:
        with Workspace() as workspace:
            jury = Jury(problem, workspace, progress)
            builder = Builder(workspace, rules.limits(problem), rules.judge)
            progress(say("building"))
            building = workspace.submit(lambda: builder.build(source))
            suite = suites.build(jury, seed)
            score = scoring.score(jury, suite.tests, builder, building.result(), source, rules)
            left_out = [say("left-out", count=len(suite.left_out))] * bool(suite.left_out)
            report = replace(examine(score, builder), notes=(*score.notes, *left_out))
            yield report
            for report in explain(report, builder, rules, fix_seconds):  # noqa: B020
                yield report
    except KeyboardInterrupt:
        if report is None:
            raise
        yield replace(report, was_interrupted=not report.fix)


def explain(report: Report, builder: Builder, rules: Rules, fix_seconds: float) -> Iterator[Report]:
    """The report with the faulty line, and then with a fix."""
    submission, example = report.score.submission, report.counterexample
    if (
        not submission
        or report.score.cause
        or report.verdict == Verdict.AC
        or not submission.program.source.text
    ):
        return
    jury, observer = submission.jury, Observer(builder, submission.program, submission.channels)
    jury.progress(say("watching"))
    if (
        fix_seconds and example
    ):  # every build from here on needs the header, so it is worth waiting for
        builder.header(submission.program.source, instruments.quick_flags(submission.program))
        jury.workspace.await_background()
    watching = jury.workspace.submit(lambda: _fault(report, observer))
    fix = slow_fix = None
    try:
        if fix_seconds and example and (example.is_wrong or len(example.input) < cases.SMALL_BYTES):
            prover = Prover(
                submission, builder, [each.test for each in report.score.results], rules
            )
            mender = Mender(submission, builder, prover, example, fix_seconds)
            fix, slow_fix = mender.search(watching.result), mender.slow
    except KeyboardInterrupt:
        if watching.done() and not watching.exception():
            yield replace(report, fault=watching.result())
        raise
    fault = watching.result()
    if fault and fault.kind == "warning" and fix and fault.line not in fix.lines:
        fault = None  # the program is right with it
    yield replace(report, fault=fault, fix=fix, slow_fix=slow_fix)


def _fault(report: Report, observer: Observer) -> Fault | None:
    example, submission = report.counterexample, report.score.submission
    assert submission
    if not (example and example.is_wrong):
        timed_out = by_length(
            each
            for each in (example, *submission.trials.values())
            if each and each.verdict == Verdict.TLE
        )
        # On the shortest, reading and setting up take least of the time.
        return observer.hot_line(timed_out[0].input) if timed_out else None
    fault = observer.fault(example.input, example.verdict == Verdict.RE)
    format = submission.jury.problem.format
    if (
        fault
        and format
        and len(example.input) > cases.SMALL_BYTES
        and fault.kind in ("index", "range")
    ):
        # Going a little past an array often does no harm, so the check fails far sooner.
        def is_seen(text: bytes) -> bool:
            seen = observer.fault(text, is_thorough=False)
            return seen is not None and seen.line == fault.line

        text = reducing.shrink(submission.jury, format, example.input, is_seen, 1)
        if len(text) < len(example.input) // 2 and (sooner := observer.fault(text)):
            return replace(sooner, input=text)
    return fault or observer.warning()


def examine(score: Score, builder: Builder) -> Report:
    """Go on from the tests to a small counterexample and the likely mistake."""
    submission = score.submission
    if submission is None or score.cause:
        return Report(score.verdict, score, diagnosis=score.cause)
    jury, failed = submission.jury, score.failed()
    if jury.problem.format:
        jury.progress(say("searching"))
        example = stress.search(submission)
    else:
        overruns = by_length(each.trial for each in failed if each.trial)
        example = next(iter(overruns), None)
    found = None
    if score.verdict == Verdict.TLE and not submission.wrong_trials():
        jury.progress(say("timing"))
        unpassed = [each.test for each in score.results if not each.has_passed]
        found = slowness.diagnose(submission, builder, unpassed)
        example = None if found and jury.problem.format else example
    if not submission.wrong_trials():
        verdict = example.verdict if example and not failed else score.verdict
        return Report(verdict, score, example, found)
    jury.progress(say("reducing"))
    subtask, example = _earliest(submission, score.results)
    jury.confirm(example.input, example.answer)
    jury.progress(say("diagnosing"))
    is_later = bool(failed) and failed[0].test.subtask < subtask
    verdict = score.verdict if is_later else example.verdict
    return Report(verdict, score, example, diagnosis.of_wrong_answers(submission))


def _earliest(submission: Submission, results: Sequence[Result]) -> tuple[int, Trial]:
    """The first subtask in which it is wrong, and a reduced counterexample within that."""
    problem, wrong = submission.jury.problem, submission.wrong_trials()
    if problem.format is None:
        return 1, wrong[0]
    parse = cache(partial(validation.parse, format=problem.format))
    # Reading a long test takes time, and it would hardly fit a subtask before its own.
    homes = {
        each.test.input: each.test.subtask
        for each in reversed(results)
        if len(each.test.input) > cases.SMALL_BYTES
    }
    for number, subtask in enumerate(problem.subtasks, start=1):
        starts: list[Trial] = []
        for trial in wrong:
            # A longer input than one already found is not worth the time that reading it takes.
            if len(starts) < reducing.STARTS and not (starts and len(trial.input) > 1000):
                home = homes.get(trial.input)
                starts += [trial] * (home == number if home else subtask.admits(parse(trial.input)))
        if starts and subtask.format:
            return number, reducing.reduce(submission, starts, subtask.format)
    return len(problem.subtasks), wrong[0]
