"""A score and its runs as plain data."""

import re
from collections.abc import Sequence

from leastpath.judging import marks, testing
from leastpath.judging.scoring import Score, Scorer
from leastpath.judging.submission import JudgedRun, shown
from leastpath.model.problem import total
from leastpath.model.suite import Test
from leastpath.results.report import Counterexample, Points, Report, TestResult, Verdict
from leastpath.running.building import BuildFailure, Program
from leastpath.testsets.sizes import Size
from leastpath.text.messages import Catalog
from leastpath.text.paths import without_folders

say = Catalog(__file__)
NEAR_LIMIT = 0.15  # the same program has passed and failed within this share of its time limit
LONGEST_LOG, LONGEST_ERRORS = 1 << 16, 2000
_NOT_INSTALLED = re.compile("ModuleNotFoundError|ImportError|error while loading shared libraries")


def report(scorer: Scorer, built: Program | BuildFailure, score: Score) -> Report:
    problem, limits = scorer.jury.problem, scorer.builder.limits
    tests = tuple(_results(scorer, score)) if score.runs else ()
    notes = list(score.notes)
    if near := [test for test in tests if test.is_near_limit]:
        limit = scorer.rules.limits(problem, near[0].subtask).seconds
        facts = {"count": len(near), "seconds": near[0].seconds, "limit": limit}
        notes.append(say("near-limit", **facts))
    is_refused = isinstance(built, BuildFailure) and score.verdict == Verdict.CE
    return Report(
        verdict=score.verdict,
        score=score.total,
        points=problem.points,
        seconds=limits.seconds,
        megabytes=limits.megabytes,
        source=built.source.text,
        tests_verdict=score.verdict,
        tests=tests,
        subtasks=tuple(score.subtasks) if problem.has_subtasks else (),
        build_log=without_folders(built.log[:LONGEST_LOG]) if is_refused else None,
        cause=score.cause,
        notes=tuple(notes),
        has_checker=bool(problem.checker),
        built_in=problem.name if problem.solver else None,
    )


def _results(scorer: Scorer, score: Score) -> list[TestResult]:
    problem, tests = scorer.jury.problem, scorer.tests
    worth: Sequence[Points | None] = [None] * len(tests)
    if scorer.rules.marks_each_test(problem):
        worth = marks.of_tests(problem, tests)
    results = []
    for test, run, points in zip(tests, score.runs, worth, strict=True):
        if run is None:
            results.append(TestResult(test.name, test.subtask, None))
            continue
        limit = scorer.rules.limits(problem, test.subtask).seconds
        output, answer = run.excerpts or (None, None)
        results.append(
            TestResult(
                name=test.name,
                subtask=test.subtask,
                verdict=run.verdict,
                seconds=round(run.usage.seconds, 3),
                megabytes=round(run.usage.megabytes, 1),
                share=run.share,
                points=points,
                earned=None if points is None else total([points * run.share]),
                failure=run.exception or run.failure,
                remark=without_folders(run.remark),
                output=output,
                answer=answer,
                is_near_limit=abs(run.usage.seconds - limit) <= NEAR_LIMIT * limit,
            )
        )
    return results


def is_lasting(scorer: Scorer, built: Program | BuildFailure, score: Score) -> bool:
    """Whether the score owes nothing to the state of this machine."""
    if isinstance(built, BuildFailure):
        return built.is_lasting

    def is_steady(run: JudgedRun) -> bool:
        limits = scorer.rules.limits(scorer.jury.problem, run.test.subtask)
        was_refused_memory = run.verdict == Verdict.MLE and run.usage.megabytes <= limits.megabytes
        return not (
            1 - NEAR_LIMIT <= run.usage.seconds / limits.seconds < testing.GRACE
            or run.has_stalled
            or (was_refused_memory and not score.cause)
            or run.failure == "SIGKILL"
            or _NOT_INSTALLED.search(run.errors)
        )

    return all(is_steady(run) for run in score.runs if run)


def counterexample(run: JudgedRun, tests: Sequence[Test], is_reduced: bool) -> Counterexample:
    given = run.input
    same = [test for test in tests if test.size == len(given) and test.input == given]
    return Counterexample(
        input=given,
        answer=run.answer.decode(errors="replace").strip(),
        output=shown(run.output),
        verdict=run.verdict,
        test=same[0].name if same else None,
        is_public=not same or any(test.is_sample for test in same),
        is_reduced=is_reduced and not same,
        is_trivial=Size.of(given).is_trivial,
        has_stalled=run.has_stalled,
        failure=run.exception or run.failure,
        errors=without_folders(run.errors)[-LONGEST_ERRORS:],
        remark=without_folders(run.remark),
    )
