"""Score a built program as a judge would. Only the tests give points."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from leastpath.judging import marks, oversize, testing, ways
from leastpath.judging.checker import Checker
from leastpath.judging.jury import Jury
from leastpath.judging.rules import Rules
from leastpath.judging.submission import CANNOT_START, JudgedRun, Submission
from leastpath.judging.ways import Habit
from leastpath.model.problem import total
from leastpath.model.suite import Test
from leastpath.results.report import Diagnosis, Points, SubtaskResult, Verdict
from leastpath.running import judges
from leastpath.running.building import Builder, BuildFailure, Program
from leastpath.running.channels import Channels, TextMode
from leastpath.running.judges import Judge
from leastpath.text.errors import InputError, Refusals
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)


@dataclass(frozen=True)
class Score:
    verdict: Verdict  # of the first test that failed
    subtasks: Sequence[SubtaskResult] = ()
    runs: Sequence[JudgedRun | None] = ()  # None for a test that was skipped
    submission: Submission | None = None  # None if it was not built
    cause: Diagnosis | None = None  # where one thing plainly explains it all
    notes: Sequence[Message] = ()

    @property
    def total(self) -> Points:
        return total(subtask.earned for subtask in self.subtasks)

    def failed(self) -> list[JudgedRun]:
        return [run for run in self.runs if run and not run.is_right]

    def behaviour(self) -> list[tuple[Verdict, list[bytes]] | None]:
        return [(run.verdict, run.output.split()) if run else None for run in self.runs]


@dataclass(frozen=True)
class Scorer:
    jury: Jury
    tests: Sequence[Test]
    builder: Builder
    rules: Rules

    def score(self, built: Program | BuildFailure) -> Score:
        """Raises InputError or OSError where the problem or the machine is at fault."""
        if isinstance(built, BuildFailure):
            return self._unbuilt(built)
        judge = self.rules.judge
        mode = TextMode.of(built.source.language, judge)
        channels = replace(self.rules.channels or Channels(), mode=mode)
        checker = Checker.of(self.jury, judge)
        submission = Submission(self.jury.workspace, built, channels, self.builder.limits, checker)
        if self.rules.channels:
            score = self._run(submission)
        elif judge.io == "either":
            score = self._as_it_likes(submission)
        else:
            score = self._as_prescribed(submission)
        return replace(score, notes=[*_build_notes(built, judge), *score.notes])

    def _unbuilt(self, failure: BuildFailure) -> Score:
        if not oversize.UNLINKABLE.search(failure.log):
            return Score(Verdict.CE)
        found = oversize.explanation(self.builder, failure.source, failure.flags, never_starts=True)
        found = found or say("unlinkable-arrays", limit=self.builder.limits.megabytes)
        return Score(Verdict.MLE, cause=Diagnosis("huge-arrays", found))

    def _ways(self, submission: Submission) -> ways.Ways:
        try:
            return ways.find(submission, self.tests, self.jury.problem.files)
        except OSError:
            if submission.run(self.tests[0]).failure != CANNOT_START:
                raise
            return ways.Ways([submission.channels])

    def _best(self, submission: Submission, choices: Sequence[Channels]) -> Score:
        scores = [self._run(replace(submission, channels=choices[0]))]
        for channels in choices[1:]:
            if scores[-1].verdict != Verdict.AC:
                with contextlib.suppress(InputError):  # a log may break the checker
                    scores.append(self._run(replace(submission, channels=channels)))
        return max(scores, key=lambda each: (each.total, -len(each.failed())))

    def _as_it_likes(self, submission: Submission) -> Score:
        problem, found = self.jury.problem, self._ways(submission)
        habit, wanted, files = found.habit, self.rules.habit(problem), problem.files
        if habit and habit.is_mixed and not (wanted.is_mixed and _is_alike(habit, wanted)):
            unmixed = Habit(habit.input or files.input_name, habit.output or files.output_name)
            score = self._run(replace(submission, channels=ways.prescribed(submission, unmixed)))
            if score.verdict == Verdict.AC:
                return score
            key = "keyboard-to-file" if habit.output else "file-to-screen"
            message = say(key, input=unmixed.input, output=unmixed.output)
            return replace(score, cause=Diagnosis("mixed-io", message, say("both-or-neither")))
        score = self._best(submission, found.channels)
        if found.is_right_only_on_screen and score.verdict != Verdict.AC:
            message = say("right-on-screen", output=files.output_name)
            return replace(score, cause=Diagnosis("mixed-io", message))
        if habit and habit.output and not habit.fits(wanted):
            return replace(score, notes=[_of_files("other-files", habit, wanted)])
        return score

    def _as_prescribed(self, submission: Submission) -> Score:
        wanted = self.rules.habit(self.jury.problem)
        score = self._run(replace(submission, channels=ways.prescribed(submission, wanted)))
        if score.verdict == Verdict.AC or score.cause:
            return score
        found = self._ways(submission)
        if (habit := found.habit) is None or habit.fits(wanted):
            return score
        freely = self._best(submission, found.channels)
        if freely.total > score.total:
            message = _of_files("lost-to-files", habit, wanted, points=freely.total)
        elif not score.total and (habit == Habit() or freely.behaviour() != score.behaviour()):
            message = _of_files("wrong-files", habit, wanted)
        else:
            return score
        return replace(score, cause=Diagnosis("file-names", message))

    def _run(self, submission: Submission) -> Score:
        problem, program = self.jury.problem, submission.program
        runs, cause = testing.run_tests(submission, self.tests, self.rules), None
        crashes = [run for run in runs if run and run.failure in ("SIGSEGV", CANNOT_START)]
        never_starts = len(crashes) == len(runs)
        if crashes and (
            found := oversize.explanation(self.builder, program.source, program.flags, never_starts)
        ):
            cause = Diagnosis("huge-arrays", found)
            runs = [
                replace(run, verdict=Verdict.MLE, failure=None) if run and run in crashes else run
                for run in runs
            ]
        elif any(run.failure == CANNOT_START for run in crashes):
            raise refusal("cannot-start")
        count = marks.test_by_test if self.rules.marks_each_test(problem) else marks.all_or_none
        subtasks = count(problem, self.tests, [run.share if run else 0 for run in runs])
        verdict = next((run.verdict for run in runs if run and not run.is_right), Verdict.AC)
        return Score(verdict, subtasks, runs, submission, cause)


def _is_alike(one: Habit, other: Habit) -> bool:
    return (one.input is None) == (other.input is None)


def _of_files(key: str, used: Habit, wanted: Habit, **more: object) -> Message:
    keyboard, screen = say("standard-input"), say("standard-output")
    return say(
        key,
        input=used.input or keyboard,
        output=used.output or screen,
        wanted_input=wanted.input or keyboard,
        wanted_output=wanted.output or screen,
        **more,
    )


def _build_notes(program: Program, judge: Judge) -> list[Message]:
    source, notes = program.source, []
    is_usual = program.flags == judge.ways(source.language.name)[0]
    if not is_usual and (refusers := judges.refusing(program.flags)):
        standard = judges.standard(program.flags)
        notes.append(say("other-standard", standard=standard, judges=", ".join(refusers)))
    if source.companions:
        notes.append(say("uses-companions", names=", ".join(list(source.companions)[:5])))
    return notes
