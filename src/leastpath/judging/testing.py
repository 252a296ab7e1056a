"""Run a program on a problem's tests, so that a busy machine does not change the verdicts."""

from collections.abc import Sequence

from leastpath.judging.rules import Rules
from leastpath.judging.submission import JudgedRun, Submission
from leastpath.model.suite import Test
from leastpath.results.events import Count
from leastpath.results.report import Verdict

GRACE = 1.5  # a run that ends within this many times its limit is measured again
RETRIES = 2


def run_tests(
    submission: Submission, tests: Sequence[Test], rules: Rules, stops_early: bool = False
) -> list[JudgedRun | None]:
    """A test is skipped, as None, once overruns have lost every subtask that it counts in.

    Where each test has its own mark that never happens, unless it `stops_early`.
    """
    problem, workspace = submission.checker.jury.problem, submission.workspace
    may_skip = stops_early or not rules.marks_each_test(problem)
    has_overrun = False

    def attempt(test: Test, is_alone: bool = False) -> JudgedRun:
        return submission.run(test, rules.limits(problem, test.subtask), GRACE, is_alone)

    def side_by_side(test: Test) -> JudgedRun | None:
        nonlocal has_overrun
        run = None if has_overrun and may_skip else attempt(test)
        if run and run.has_overrun:
            has_overrun = True
        return run

    def settled(run: JudgedRun, is_first_overrun: bool) -> JudgedRun:
        """A busy machine can slow any run a little, and one run by a lot."""
        limit = rules.limits(problem, run.test.subtask).seconds
        for retry in range(RETRIES):
            is_near = run.usage.seconds < GRACE * limit and not run.has_stalled
            if run.verdict == Verdict.TLE and (is_near or (is_first_overrun and not retry)):
                run = attempt(run.test, is_alone=True)
        return run

    runs: list[JudgedRun | None] = []
    lost: set[int] = set()
    for test, run in zip(tests, workspace.map(side_by_side, tests), strict=True):
        workspace.tell(Count("testing", len(runs) + 1, len(tests)))
        if may_skip and test.counts_in <= lost:
            runs.append(None)
            continue
        was_passing = not lost and any(each and each.is_right for each in runs)
        runs.append(run := settled(run or attempt(test), was_passing))
        if run.has_overrun:
            lost |= test.counts_in
    return runs
