"""Run one program on an input that was typed, beside the right answer."""

import io
from dataclasses import dataclass, replace
from pathlib import Path

from leastpath.actions import consulting, problems
from leastpath.judging import verdicts, ways
from leastpath.judging.checker import Checker
from leastpath.judging.jury import Jury
from leastpath.judging.submission import Submission, shown
from leastpath.results.events import Monitor, Stage
from leastpath.results.report import Trial, Verdict
from leastpath.running import sources
from leastpath.running.building import Builder, BuildFailure
from leastpath.running.channels import Channels, TextMode
from leastpath.running.workspace import Workspace
from leastpath.testsets import inputs
from leastpath.testsets.oracle import Oracle
from leastpath.text import decoding
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.paths import without_folders

refusal = Refusals(__file__)


@dataclass(frozen=True)
class Request:
    problem: str
    program: str
    input: str


def trial(request: Request, monitor: Monitor | None = None) -> Trial:
    with problems.opened(request.problem) as problem, Workspace(monitor=monitor) as workspace:
        jury, source = Jury(problem, workspace), sources.read(Path(request.program))
        workspace.tell(Stage("building"))
        builder = Builder(workspace, jury.limits)
        if isinstance(built := builder.build(source), BuildFailure):
            return Trial(Verdict.CE, without_folders(built.log))
        given, answer, why = decoding.as_lines(request.input.encode()), None, None
        try:
            given, answer = _answered(Oracle(jury), given)
        except InputError as error:
            why = reason(error)
        workspace.tell(Stage("testing"))
        channels = Channels(mode=TextMode.of(source.language, builder.judge))
        checker = Checker.of(jury)
        submission = Submission(workspace, built, channels, jury.limits, checker)
        found = ways.find(submission, [inputs.unnamed(given, answer or b"")], problem.files)
        run = found.channels[0].run(workspace, built.command, given, jury.limits)
        verdict = verdicts.fault_of(run, jury.limits)
        if verdict is None and answer is not None:
            verdict = Verdict.AC if checker.rule(given, run.output, answer).is_right else Verdict.WA
    result = Trial(verdict, shown(run.output), run.failure if verdict == Verdict.RE else None)
    return replace(result, answer=None if answer is None else shown(answer), why_no_answer=why)


def _answered(oracle: Oracle, typed: bytes) -> tuple[bytes, bytes]:
    """The valid input that was meant, and its answer."""
    if oracle.makes_cases:
        return consulting.answered(oracle, io.BytesIO(typed))
    for test in oracle.problem.given:
        is_as_long = test.input.stat().st_size < 4 * len(typed) + 1000
        if test.answer and is_as_long and test.input.read_bytes().split() == typed.split():
            return test.input.read_bytes(), test.answer.read_bytes()
    raise refusal("no-answer-known")
