"""Look for a small input that breaks a program."""

import time
from collections.abc import Iterator
from itertools import chain

from leastpath.diagnosis.evidence import Evidence
from leastpath.diagnosis.screen import Screen
from leastpath.judging.submission import JudgedRun, by_length
from leastpath.model.suite import Test
from leastpath.testsets import inputs, stress

SMALL, MEDIUM = 400, 30
SMALL_AFTER_FAILING = 200  # a test has shown a fault, so only a shorter input is sought
SHORT = 100  # bytes; shrinking will do the rest
LEAST_RUNS, ENOUGH_FOUND = 100, 6
SECONDS = 6  # after which a program that starts slowly has been tried enough


def search(evidence: Evidence, screen: Screen) -> JudgedRun | None:
    """The shortest wrong run that it finds; or else the shortest to overrun a limit."""
    oracle, submission = evidence.oracle, evidence.submission
    has_failed_tests, began = bool(evidence.wrong()), time.monotonic()
    has_short = has_failed_tests and evidence.wrong()[0].test.size < SHORT
    tried, wrong, overruns = 0, list[JudgedRun](), list[JudgedRun]()

    def is_done() -> bool:
        spent = time.monotonic() - began
        if has_short:
            is_late = tried >= LEAST_RUNS // 25 and spent > SECONDS / 20
        elif has_failed_tests:
            is_late = tried >= LEAST_RUNS // 2 and spent > SECONDS / 4
        else:
            is_late = tried >= LEAST_RUNS and spent > SECONDS
        return is_late or (len(wrong) >= ENOUGH_FOUND and spent > SECONDS / 6)

    def batches() -> Iterator[list[Test]]:
        nonlocal tried
        # Beside a wrong run, even a right one is evidence. So then only Java's are spared.
        is_screened = not has_failed_tests or (
            submission.program.source.language.has_classes and not has_short
        )
        found = inputs.small(oracle, "search", SMALL_AFTER_FAILING if has_failed_tests else SMALL)
        if not has_failed_tests:
            every = inputs.every(oracle)
            found = iter([every]) if every else chain(inputs.guided(oracle), found)
        if not oracle.problem.design:  # a design's tests are enough at that size
            found = chain(found, inputs.larger(oracle, "search", "medium", MEDIUM))
        while not (wrong or is_done()) and (batch := next(found, None)) is not None:
            doubtful = screen.doubtful(batch, is_done) if is_screened else batch
            tried += len(batch) - len(doubtful)
            yield doubtful

    def is_wanted(test: Test) -> bool:
        return test not in evidence and not is_done()

    for run in stress.within_reach(submission, batches(), evidence.quick_limits(), is_wanted):
        tried += 1
        if run.has_overrun:
            overruns.append(run)
            continue
        evidence.add(run)
        if run.is_wrong:
            wrong.append(run)
    if wrong or not overruns:
        return next(iter(by_length(wrong)), None)
    # The quick limit is no verdict.
    run = submission.run(by_length(overruns)[0].test, is_alone=True)
    return run if run.has_overrun else None
