"""Try a program on batch after batch of inputs."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from leastpath.judging.submission import JudgedRun, Submission
from leastpath.model.suite import Test
from leastpath.running.system.job import Limits
from leastpath.testsets.sizes import Ceiling, Size

MOST_OVERRUNS = 4


def runs(
    submission: Submission,
    batches: Iterable[Sequence[Test]],
    limits: Limits | None = None,
    is_wanted: Callable[[Test], bool] = lambda test: True,
) -> Iterator[JudgedRun]:
    """In order, several at once. A batch is made, and a case is run, only while they are read."""

    def attempt(test: Test) -> JudgedRun | None:
        return submission.run(test, limits) if is_wanted(test) else None

    for batch in batches:
        yield from filter(None, submission.workspace.map(attempt, batch))


def within_reach(
    submission: Submission,
    batches: Iterable[Sequence[Test]],
    limits: Limits,
    is_wanted: Callable[[Test], bool] = lambda test: True,
) -> Iterator[JudgedRun]:
    """Passes over inputs as large as one that it overran on, and ends after a few overruns."""
    ceiling, overruns = Ceiling(), 0

    def is_worth_trying(test: Test) -> bool:
        return is_wanted(test) and not ceiling.excludes(Size.of(test.input), limits.seconds)

    for run in runs(submission, batches, limits, is_worth_trying):
        yield run
        if run.has_overrun:
            ceiling.add(Size.of(run.input), limits.seconds)
            if (overruns := overruns + 1) == MOST_OVERRUNS:
                return
