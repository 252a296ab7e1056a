"""Tell a slow program from one that hangs, and say how its time grows only on good evidence."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from leastpath.diagnosis.evidence import Evidence
from leastpath.diagnosis.mistakes import behaves
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.judging.submission import Submission
from leastpath.model.suite import Test
from leastpath.results.events import Stage
from leastpath.results.report import Diagnosis
from leastpath.running import languages
from leastpath.running.building import Builder, Program
from leastpath.testsets import inputs
from leastpath.testsets.oracle import Oracle
from leastpath.text.messages import Catalog, Message, joined

say = Catalog(__file__)
MEASURABLE_SECONDS = 0.03
MOST_OVERRUNS, REPEATS = 3, 3
SLACK = 0.3  # how far a measured power may be from a whole one
EXPLOSIVE = 6
RAISED = {2: "²", 3: "³", 4: "⁴"}


class Point(NamedTuple):
    size: int
    length: int  # of the input, in values
    seconds: float  # beyond starting up


def diagnose(evidence: Evidence, builder: Builder, unpassed: Sequence[Test]) -> Diagnosis | None:
    """None unless some run that finished was slow: it may hang on certain inputs instead."""
    problem, submission = evidence.problem, evidence.submission
    if not (passed := [run.usage.seconds for run in evidence.runs() if run.is_right]):
        return None
    start_up, least = min(passed), max(MEASURABLE_SECONDS, 2 * min(passed))
    points = _ladder(evidence, start_up, least) if evidence.oracle.makes_cases else []
    if evidence.wrong():
        return None
    faster = _with_faster(submission, builder, unpassed)
    was_slow = max(passed) - start_up > max(least, submission.limits.seconds / 10)
    if not (points or faster or was_slow):
        return None
    advice = say("too-slow-editorial", name=problem.name) if problem.solver else say("too-slow-fix")
    if faster:
        advice = say("faster-would-do")
    elif submission.program.source.language.faster:
        advice = joined(advice, say("faster-missing" if faster is None else "faster-would-not-do"))
    seen = say("all-finished-right")
    if rate := growth(points):
        seen = joined(seen, rate)
    return behaves("too-slow", say("too-slow"), seen, advice)


def _with_faster(submission: Submission, builder: Builder, unpassed: Sequence[Test]) -> bool | None:
    """Whether PyPy passes the remaining tests; None where it cannot be tried."""
    source = submission.program.source
    if (
        not source.language.faster
        or not (faster := languages.known()[source.language.faster]).find_tool()
    ):
        return None
    submission.workspace.tell(Stage("trying-faster"))
    program = builder.build(replace(source, language=faster))
    if not isinstance(program, Program):
        return False
    twin = replace(submission, program=program)

    def passes(test: Test) -> bool:
        return any(twin.run(test).is_right for _ in range(2))

    return all(map(passes, reversed(unpassed)))


def _family(oracle: Oracle) -> tuple[range, Callable[[int], bytes | None]]:
    """Inputs in which every size grows together, since with one held still O(NK) looks linear."""
    format, design = oracle.problem.require_format(), oracle.problem.design
    if design:
        return design.sizes, lambda size: write(
            design.generate(0, size, design.hardest), format.body
        )
    recipes = Recipes(format, oracle.admits)
    shape = "wide-ranges" if "wide-ranges" in recipes.shapes else "random"

    def make(size: int) -> bytes | None:
        case = recipes.generate(0, size, shape)
        return None if case is None else write(case, format.body)

    return range(1, recipes.largest_size() + 1), make


def _ladder(evidence: Evidence, start_up: float, least: float) -> list[Point]:
    """Measurable times, at sizes that double until it overruns and then close in on that."""
    (sizes, make), oracle = _family(evidence.oracle), evidence.oracle
    points: list[Point] = []
    quick, slow, overruns = sizes.start + 2, 2 * sizes.stop, 0
    while overruns < MOST_OVERRUNS and len(points) < 3:
        size = min(2 * quick, round(math.sqrt(quick * slow)), sizes.stop - 1)
        if points and not overruns:  # a shorter stride leaves room for three measurements
            size = min(size, quick * 3 // 2 + 1)
        if not quick < size < slow or (text := make(size)) is None:
            break
        if (answer := oracle.answer(text, oracle.briefly)) is None:
            break
        runs = [evidence.run(test := inputs.unnamed(text, answer))]
        if runs[0].is_wrong or runs[0].has_stalled:
            break
        if runs[0].has_overrun:
            slow, overruns = size, overruns + 1
            continue
        quick = size
        if runs[0].usage.seconds - start_up >= least:
            runs += (evidence.submission.run(test) for _ in range(REPEATS - 1))
            seconds = min(run.usage.seconds for run in runs) - start_up  # load only adds time
            length = text.count(b" ") + text.count(b"\n")
            if seconds >= least:
                points.append(Point(size, max(length, len(text) // 8), seconds))
    return points


def growth(points: Sequence[Point]) -> Message | None:
    """Three times whose two slopes agree on a whole power, above that of the input's own length."""
    if len(points) < 3:
        return None

    def slopes(measure: Callable[[Point], float]) -> list[float]:
        return [
            math.log(measure(b) / measure(a)) / math.log(b.size / a.size)
            for a, b in pairwise(points)
        ]

    powers, first, last = slopes(lambda point: point.seconds), points[0], points[-1]
    facts = {
        "small": first.size,
        "small_seconds": first.seconds,
        "large": last.size,
        "large_seconds": last.seconds,
    }
    if min(powers) > EXPLOSIVE:
        return say("growth-explosive", **facts)
    power = round(sum(powers) / len(powers))
    is_steady = all(abs(each - power) <= SLACK for each in powers) and last.size >= 2 * first.size
    if is_steady and power in RAISED and power > max(slopes(lambda point: point.length)) + 0.5:
        return say("growth", order=f"O(N{RAISED[power]})", **facts)
    return None
