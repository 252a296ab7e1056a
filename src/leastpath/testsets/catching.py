"""Where the tests miss a program in wrong/, search for an input that catches it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from leastpath.format import validation
from leastpath.judging import ways
from leastpath.judging.checker import Checker
from leastpath.judging.submission import Submission
from leastpath.model.suite import Test
from leastpath.results.events import Stage
from leastpath.results.report import Verdict
from leastpath.running.channels import Channels
from leastpath.testsets import inputs, stress
from leastpath.testsets.oracle import Oracle

SMALL, MEDIUM, LARGEST = 1500, 100, 12


def catching(oracle: Oracle, tests: Sequence[Test], seed: int) -> list[Test]:
    jury, problem, added = oracle.jury, oracle.problem, list[Test]()
    paths = [path for path in problem.wrong if jury.source(path).language.find_tool()]
    list(jury.workspace.map(jury.program, paths))
    for path in paths:
        jury.workspace.tell(Stage("trying-wrong", path.name))
        if found := _catching(oracle, path, [*tests, *added], f"wrong-{seed}"):
            oracle.confirm(found.input, found.answer)
            admitting = problem.admitting(validation.parse(found.input, problem.require_format()))
            name = f"catches-{path.stem.replace('_', '-')}"
            subtask = min(admitting, default=1)
            added.append(replace(found, name=name, subtask=subtask, admitting=admitting))
    return added


def _catching(oracle: Oracle, path: Path, tests: Sequence[Test], purpose: str) -> Test | None:
    jury = oracle.jury
    wrong = Submission(
        jury.workspace, jury.program(path), Channels(), jury.limits, Checker.of(jury)
    )
    wrong = replace(wrong, channels=ways.find(wrong, tests, jury.problem.files).channels[0])
    one_by_one = ([test] for test in sorted(tests, key=lambda test: test.size))
    if not all(run.is_right for run in stress.runs(wrong, one_by_one)):
        return None
    fresh = chain(
        inputs.guided(oracle),
        inputs.small(oracle, purpose, SMALL),
        inputs.larger(oracle, purpose, "medium", MEDIUM),
        inputs.larger(oracle, purpose, "largest", LARGEST),
    )
    for run in stress.runs(wrong, fresh):
        # What is added must not depend on the machine's speed.
        is_only_slow = run.verdict == Verdict.TLE and run.test.size >= inputs.SMALL_BYTES
        if not (run.is_right or is_only_slow):
            return run.test
    return None
