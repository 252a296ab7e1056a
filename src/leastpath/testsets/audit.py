"""Whether a problem is fit to set: valid tests, solutions that agree in time, wrong/ caught."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from leastpath.judging.jury import excerpt
from leastpath.judging.rules import Rules
from leastpath.judging.scoring import Score, Scorer
from leastpath.judging.submission import JudgedRun, Submission
from leastpath.model import statement
from leastpath.results.report import Verdict
from leastpath.results.setting import Finding
from leastpath.running.building import Builder, BuildFailure
from leastpath.running.languages import ToolError
from leastpath.testsets import guessing, inputs, stress, suites, weaknesses
from leastpath.testsets.oracle import Oracle
from leastpath.testsets.suites import Suite
from leastpath.text.errors import InputError, reason
from leastpath.text.messages import Catalog, Message

say = Catalog(__file__)
SMALL, MEDIUM = 200, 30


def _finding(is_fine: bool, message: Message) -> Finding:
    return Finding("fine" if is_fine else "fault", message)


def findings(oracle: Oracle, seed: int) -> Iterator[Finding]:
    jury, problem = oracle.jury, oracle.problem
    yield from (Finding("warning", each) for each in problem.notes)
    yield from (Finding("warning", each) for each in statement.disagreements(problem))
    try:
        of_generator = weaknesses.of_generator(oracle)
        suite = suites.build(oracle, seed)
        yield from _of_tests(oracle, suite)
        yield from of_generator()
        yield from weaknesses.of_checker(oracle, suite.tests)
        yield from weaknesses.of_constant(oracle, suite.tests)
        yield from weaknesses.of_tolerance(oracle, suite.tests)
        for path, score in guessing.offered_scores(jury, suite.tests):
            yield _of_offered(path, score)
        roles = {"solution": problem.solutions, "slow": problem.slow, "wrong": problem.wrong}
        scorer = Scorer(jury, suite.tests, Builder(jury.workspace, jury.limits), Rules())
        paths = [(role, path) for role, own in roles.items() for path in own]
        sources = [jury.source(path) for _, path in paths]
        built = list(jury.workspace.map(scorer.builder.build, sources))
        for (role, path), program in zip(paths, built, strict=True):
            if isinstance(program, BuildFailure):
                name = path.relative_to(problem.folder).as_posix()
                yield _finding(False, say("verify-not-built", file=name, error=program.first_error))
            else:
                yield _of_program(oracle, role, path, scorer.score(program))
        if not problem.design and (guessed := guessing.Guesser(oracle, suite).oracle()).makes_cases:
            others = [test for batch in inputs.guided(guessed) for test in batch]
            yield from weaknesses.of_mutants(guessed, suite.tests, others)
    except ToolError:
        raise
    except InputError as error:
        yield _finding(False, reason(error))


def _of_tests(oracle: Oracle, suite: Suite) -> Iterator[Finding]:
    problem = oracle.problem
    if not problem.has_subtasks:
        yield _finding(True, say("verify-task", count=len(suite.tests)))
        return
    for number in range(1, len(problem.subtasks) + 1):
        count = sum(test.subtask == number for test in suite.tests)
        yield _finding(count > 0, say("verify-subtask", number=number, count=count))
    if suite.left_out:
        names, seconds = ", ".join(t.name for t in suite.left_out[:3]), oracle.jury.patience.seconds
        facts = {"count": len(suite.left_out), "names": names, "seconds": seconds}
        yield _finding(False, say("verify-left-out", file=oracle.solutions[0].name, **facts))
    elif problem.test_count not in (None, len(suite.tests)):
        counts = {"count": len(suite.tests), "wanted": problem.test_count}
        yield Finding("warning", say("verify-count", **counts))


def _of_offered(path: Path, score: Score) -> Finding:
    if differing := [run for run in score.failed() if run.verdict == Verdict.WA]:
        first, names = differing[0], ", ".join(run.test.name for run in differing[:10])
        shown = {"one": excerpt(first.answer), "other": excerpt(first.output)}
        return _finding(
            False, say("audit-answer", file=path.name, tests=names, test=first.test.name, **shown)
        )
    if score.verdict == Verdict.AC:
        return _finding(True, say("audit-agrees", file=path.name, count=len(score.runs)))
    return Finding("warning", say("audit-unconfirmed", file=path.name, verdict=score.verdict))


def _of_program(oracle: Oracle, role: str, path: Path, score: Score) -> Finding:
    problem = oracle.problem
    name = path.relative_to(problem.folder).as_posix()
    failed = score.failed()
    if role != "solution":  # these may be slow, but only wrong/ may be wrong
        failed = sorted(failed, key=lambda run: not run.is_wrong)
    first = failed[0] if failed else None
    facts = {"file": name, "points": score.total, "total": problem.points}
    if first:
        facts |= {"verdict": first.verdict, "test": first.test.name}
    if role == "wrong":
        has_lost = score.total < problem.points and first is not None
        return _finding(has_lost, say("verify-caught" if has_lost else "verify-missed", **facts))
    is_excused = role == "slow" or path.name in problem.near_limit
    if first and first.verdict == Verdict.WA and role == "solution" and not problem.has_subtasks:
        return _of_offered(path, score)
    if first and (first.is_wrong or not is_excused):
        return _finding(False, say("verify-fails", **facts))
    assert score.submission
    is_second_opinion = oracle.makes_cases and (problem.solver or path != oracle.solutions[0])
    if is_second_opinion and (run := _differing(oracle, score.submission)):
        shown = {"input": run.input, "one": run.answer, "other": run.output}
        excerpts = {key: excerpt(text) for key, text in shown.items()}
        return _finding(False, say("verify-differs", file=name, **excerpts))
    if first:
        return _finding(True, say("verify-slow", **facts))
    if role == "slow":
        return Finding("warning", say("audit-slow", **facts))
    slowest = max(run.usage.seconds for run in score.runs if run)
    return _finding(True, say("verify-right", file=name, seconds=slowest, limit=problem.seconds))


def _differing(oracle: Oracle, submission: Submission) -> JudgedRun | None:
    batches = inputs.small(oracle, "search", SMALL)
    if not oracle.problem.design:
        batches = chain(batches, inputs.larger(oracle, "search", "medium", MEDIUM))
    found = stress.within_reach(submission, batches, submission.limits)
    return next((run for run in found if run.is_wrong), None)
