"""What tests are worth, and what their verdicts earn."""

from collections import defaultdict
from collections.abc import Sequence

from leastpath.model.problem import Problem, total
from leastpath.model.suite import Test
from leastpath.results.report import Points, SubtaskResult


def of_tests(problem: Problem, tests: Sequence[Test]) -> list[Points]:
    """Each subtask's points shared among its tests in hundredths, so that they add up exactly."""
    marks: list[Points] = [0] * len(tests)
    for number, own in _by_subtask(tests).items():
        points, count = problem.subtasks[number - 1].points, len(own)
        units = 100 if points >= count / 10 and count > 1 else 10_000
        share, rest = divmod(round(units * points), count)
        for place, index in enumerate(own):
            marks[index] = total([(share + (count - place <= rest)) / units])
    return marks


def _by_subtask(tests: Sequence[Test]) -> dict[int, list[int]]:
    found = defaultdict(list)
    for index, test in enumerate(tests):
        found[test.subtask].append(index)
    return found


def test_by_test(
    problem: Problem, tests: Sequence[Test], shares: Sequence[float]
) -> list[SubtaskResult]:
    marks, own = of_tests(problem, tests), _by_subtask(tests)
    return [
        SubtaskResult(
            subtask.points,
            total(total([marks[index] * shares[index]]) for index in own[number]),
            tuple(own[number]),
        )
        for number, subtask in enumerate(problem.subtasks, start=1)
    ]


def all_or_none(
    problem: Problem, tests: Sequence[Test], shares: Sequence[float]
) -> list[SubtaskResult]:
    """A subtask earns the least share of any test within its bounds.

    One that has no test of its own cannot be earned on the easier tests of others.
    """
    found, own = [], _by_subtask(tests)
    for number, subtask in enumerate(problem.subtasks, start=1):
        counted = tuple(
            at for at, test in enumerate(tests) if own[number] and number in test.counts_in
        )
        least = min((shares[index] for index in counted), default=0)
        found.append(SubtaskResult(subtask.points, total([subtask.points * least]), counted))
    return found
