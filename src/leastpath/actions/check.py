"""Judge one program, and find why it is wrong."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from leastpath.actions import problems
from leastpath.feedback.examination import Examination
from leastpath.judging.jury import Jury
from leastpath.judging.rules import Rules
from leastpath.judging.scoring import Scorer
from leastpath.model.problem import Problem
from leastpath.results.events import Cancelled, Judged, Monitor, Stage
from leastpath.results.report import Depth, Report, Verdict
from leastpath.running import channels, judges, languages, sources
from leastpath.running.building import Builder
from leastpath.running.sources import Source
from leastpath.running.workspace import Workspace
from leastpath.testsets import suites
from leastpath.testsets.guessing import Guesser
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.messages import Catalog

say, refusal = Catalog(__file__), Refusals(__file__)


@dataclass(frozen=True)
class Request:
    problem: str
    program: str
    judge: str = judges.ANY
    seed: int = 0
    seconds: float | None = None
    megabytes: int | None = None
    language: str | None = None
    input_file: str | None = None
    output_file: str | None = None
    fix_seconds: float = 10


def check(request: Request, monitor: Monitor | None = None) -> Report:
    """Stopped after the verdict, it returns what is known. A fault of ours is the verdict JE."""
    monitor, report = monitor or Monitor(), None
    with problems.place(request.problem) as place:
        language = languages.known()[request.language] if request.language else None
        source, rules = sources.read(Path(request.program), language), _rules(request)
        try:
            with Workspace(monitor=monitor) as workspace:
                try:
                    examination, guesser = _scored(
                        problems.load(place), source, rules, request.seed, workspace
                    )
                except (InputError, OSError) as error:
                    return Report(Verdict.JE, None, 0, source=source.text, error=reason(error))
                stages = examination.deepen(Depth.EXPLANATION, request.fix_seconds, guesser)
                monitor.tell(Judged(report := next(stages)))
                *_, report = report, *stages
        except (KeyboardInterrupt, Cancelled):
            if report is None:
                raise
            known = examination.report
            return replace(known, was_interrupted=known.depth < Depth.EXPLANATION)
    return report


def _scored(
    problem: Problem, source: Source, rules: Rules, seed: int, workspace: Workspace
) -> tuple[Examination, Guesser]:
    oracle = Oracle(Jury(problem, workspace))
    builder = Builder(workspace, rules.limits(problem), rules.judge)
    workspace.tell(Stage("building"))
    building = workspace.submit(lambda: builder.build(source))
    builder.warm_up(source)
    suite = suites.build(oracle, seed)
    if problem.checker:
        oracle.jury.program(problem.checker)
    scorer = Scorer(oracle.jury, suite.tests, builder, rules)
    examination = Examination(oracle, scorer, building.result())
    notes = [*examination.report.notes, *problem.notes]
    if suite.left_out:
        notes.append(say("left-out", count=len(suite.left_out)))
    examination.report = replace(examination.report, notes=tuple(notes))
    return examination, Guesser(oracle, suite)


def _rules(request: Request) -> Rules:
    names = (request.input_file, request.output_file)
    for name in names:
        if name is not None and not re.fullmatch(r"[^/\\:]*[^/\\:.]", name):
            raise refusal("bad-file-name", found=name)
    named = channels.named(*names) if any(names) else None
    return Rules(judges.known()[request.judge], request.seconds, request.megabytes, named)
