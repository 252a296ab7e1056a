"""Shrink a failing input while it stays valid, and fails in the same way."""

import time
from collections.abc import Callable, Sequence
from functools import cache, partial

from leastpath.diagnosis.evidence import Evidence
from leastpath.diagnosis.screen import Screen
from leastpath.format import shrinking, validation
from leastpath.format.columns import Case
from leastpath.format.declaration import Format
from leastpath.format.plan import Plan
from leastpath.format.writing import write
from leastpath.judging.submission import JudgedRun
from leastpath.model.suite import Test
from leastpath.results.report import Verdict
from leastpath.testsets import inputs
from leastpath.testsets.oracle import Oracle

STARTS, MOST_RUNS, LEAST_RUNS = 3, 500, 60
SECONDS, MOST_SECONDS = 4, 8
SURE_RUNS = 12  # however slow the machine, so that a huge input is halved a few times
SHORT = 14  # bytes; other starts could hardly do better


def shrink(
    oracle: Oracle, format: Format, text: bytes, fails: Callable[[bytes], bool], seconds: float
) -> bytes:
    """`fails` sees only inputs that are valid in the format, and that the oracle admits."""
    began, runs = time.monotonic(), 0

    def test(case: Case) -> bool:
        nonlocal runs
        runs, spent = runs + 1, time.monotonic() - began
        is_late = spent > (seconds if runs > LEAST_RUNS else MOST_SECONDS)
        if runs > MOST_RUNS or (is_late and runs > SURE_RUNS):
            raise shrinking.Spent
        return oracle.admits(case) and fails(write(case, format.body))

    design = oracle.problem.design
    shrinker = shrinking.Shrinker(Plan(format), validation.parse(text, format), test)
    return write(shrinker.run(design.moves if design else None), format.body)


def earliest(evidence: Evidence, screen: Screen) -> tuple[int, JudgedRun, bool]:
    """The first subtask in which it is wrong, a counterexample there, and whether it was shrunk."""
    problem, wrong = evidence.problem, evidence.wrong()
    if not evidence.oracle.makes_cases:
        return 1, wrong[0], False
    if not problem.has_subtasks:
        starts = _tidied(evidence, wrong)
        reduced = (
            _reduced(evidence, screen, starts, problem.require_format()) if starts else wrong[0]
        )
        return 1, reduced, bool(starts) and all(reduced is not start for start in starts)
    parse = cache(partial(validation.parse, format=problem.require_format()))

    def is_within(number: int, run: JudgedRun) -> bool:
        test = run.test
        return number in (test.counts_in if test.name else problem.admitting(parse(test.input)))

    for number, subtask in enumerate(problem.subtasks, start=1):
        starts = []
        for run in wrong:
            # A longer input than one already found is not worth the time that reading it takes.
            is_wanted = len(starts) < STARTS and not (starts and run.test.size > 1000)
            if is_wanted and is_within(number, run):
                starts.append(run)
        if starts and subtask.format:
            reduced = _reduced(evidence, screen, starts, subtask.format)
            return number, reduced, all(reduced is not start for start in starts)
    return len(problem.subtasks), wrong[0], False


def _tidied(evidence: Evidence, wrong: Sequence[JudgedRun]) -> list[JudgedRun]:
    """An old task's shortest failing test that fits the format, if it fails when tidy too."""
    oracle = evidence.oracle
    for run in wrong[:STARTS]:
        if (text := inputs.tidied(oracle, run.input)) and (
            answer := oracle.answer(text)
        ) is not None:
            tidy = evidence.run(inputs.unnamed(text, answer))
            if _symptom(tidy) == _symptom(run):
                evidence.origin = run.test.name
                return [tidy]
    return []


def _symptom(run: JudgedRun) -> tuple[object, ...]:
    """What a smaller case must share, to count as the same failure."""
    return run.verdict, run.failure, not run.output.strip()


def _reduced(
    evidence: Evidence, screen: Screen, starts: Sequence[JudgedRun], format: Format
) -> JudgedRun:
    """The lightest wrong run that can be reached from the first few of these."""
    oracle = evidence.oracle

    def from_start(start: JudgedRun) -> JudgedRun:
        own = evidence.limits_like(start)
        is_misprinted = start.verdict == Verdict.WA and bool(start.output.strip())
        screened: dict[bytes, Test] = {}

        def fails(text: bytes) -> bool:
            if (answer := oracle.answer(text, oracle.briefly)) is None:
                return False
            test = inputs.unnamed(text, answer)
            if test not in evidence and (seen := screen.misprints(test)) is not None:
                screened[text] = test
                return seen and is_misprinted
            return _symptom(evidence.run(test, own)) == _symptom(start)

        text = shrink(oracle, format, start.input, fails, SECONDS)
        run = evidence.run(screened[text], own) if text in screened else evidence.on(text)
        return run if run and _symptom(run) == _symptom(start) else start

    best, began = [from_start(starts[0])], time.monotonic()
    for start in starts[1:]:
        is_promising = best[0].test.size > SHORT and start.test.size < 200
        if is_promising and time.monotonic() - began < SECONDS / 4:
            best.append(from_start(start))
    if len(best) == 1:
        return best[0]
    return min(best, key=lambda run: shrinking.weight(validation.parse(run.input, format), format))
