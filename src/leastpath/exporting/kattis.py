"""Kattis and ICPC: the 2023-07-draft problem package, as problemtools reads it."""

import re
import uuid
from collections.abc import Iterator
from pathlib import Path

from leastpath.exporting.package import ADAPTERS, File, Numbered, Package, as_yaml, say
from leastpath.format import standalone
from leastpath.judging.rules import Rules
from leastpath.judging.scoring import Scorer
from leastpath.results.report import Verdict
from leastpath.running.building import Builder
from leastpath.running.channels import Channels
from leastpath.text import decoding
from leastpath.text.decoding import plain_name
from leastpath.text.messages import LANGUAGES, Message

NAMESPACE = uuid.UUID("6f1d0c52-8a0e-4c0b-9d55-3b7e2a41c9f4")
VALID, INVALID = 42, 43
# For each language that Kattis takes a validator in: our adapter, and its name in the package.
ADAPTED = {
    "python": ("kattis.py", "main.py"),
    "c": ("kattis.c", "kattis.c"),
    "cpp": ("kattis.c", "kattis.cpp"),
}


def files(package: Package) -> Iterator[File]:
    problem = package.problem
    statements = {language: package.statement(language) for language in LANGUAGES}
    yield "problem.yaml", as_yaml({
        "problem_format_version": "2023-07-draft",
        "type": "scoring",
        "name": {language: each.title for language, each in statements.items()},
        "uuid": str(uuid.uuid5(NAMESPACE, f"{package.name}/{package.seed}")),
        "limits": {
            "time_limit": problem.seconds,
            "time_multipliers": {"ac_to_time_limit": 1.2},
            "memory": problem.megabytes,
        },
    })  # fmt: skip
    for language, each in statements.items():
        # The judge shows the title and the samples itself.
        yield f"statement/problem.{language}.md", each.body(package.samples).encode()
    if problem.format:
        validator = standalone.source(problem.format.contract, VALID, INVALID)
        yield "input_validators/validate.py", validator.encode()
    yield from _adapted(package, problem.validator, "input_validators/own/")
    yield from _adapted(package, problem.checker, "output_validator/checker/")
    yield from _scoring(package)
    yield from _submissions(package)
    for number, (text, answer) in enumerate(package.samples, start=1):
        yield from ((f"data/sample/{number}.in", text), (f"data/sample/{number}.ans", answer))
    for number in range(1, len(problem.subtasks) + 1):
        for counted in package.counted_in(number):
            path = f"data/{_group(package, number, counted)}/{counted.file_stem}"
            yield f"{path}.in", decoding.as_lines(counted.test.input)
            yield f"{path}.ans", counted.test.answer


def _group(package: Package, subtask: int, test: Numbered) -> str:
    """A group is the least that has points."""
    return f"secret/test{test.number}" if package.is_by_test else f"secret/subtask{subtask}"


def _can_adapt(package: Package, path: Path | None) -> bool:
    if path is None or (path == package.problem.checker and package.problem.protocol == "themis"):
        return False
    return package.jury.source(path).language.name in ADAPTED


def _adapted(package: Package, path: Path | None, folder: str) -> Iterator[File]:
    if path and _can_adapt(package, path):
        language = package.jury.source(path).language
        (_, text), *companions = package.program(path, folder)
        yield from [(folder + path.stem.lower() + language.suffix, text), *companions]
        adapter, name = ADAPTED[language.name]
        yield folder + name, (ADAPTERS / adapter).read_bytes()


def _scoring(package: Package) -> Iterator[File]:
    """Groups add up, and each scores the least of its tests."""
    problem, comparison = package.problem, package.problem.comparison
    options = {
        "case_sensitive": not comparison.ignore_case,
        "space_change_sensitive": comparison.is_binary,
        f"float_tolerance {comparison.tolerance}": comparison.tolerance,
    }
    flags = [flag for flag, is_on in options.items() if is_on]
    shared = (
        {} if _can_adapt(package, problem.checker) else {"output_validator_flags": " ".join(flags)}
    )
    adding = {"on_reject": "continue", "range": f"0 {problem.points}", **shared}
    yield "data/testdata.yaml", as_yaml(adding | {"grader_flags": "ignore_sample"})
    yield "data/secret/testdata.yaml", as_yaml(adding | {"grader_flags": "first_error"})
    groups = {"sample": 0.0} if package.samples else {}
    for each in package.numbered:
        number = each.test.subtask
        worth = each.mark if package.is_by_test else problem.subtasks[number - 1].points
        groups[_group(package, number, each)] = worth
    for group, points in groups.items():
        settings = {"on_reject": "break", "grader_flags": "min", "accept_score": points}
        yield f"data/{group}/testdata.yaml", as_yaml(settings | {"range": f"0 {points}", **shared})


def _submissions(package: Package) -> Iterator[File]:
    problem = package.problem
    if problem.design:
        accepted = [path for path in problem.solutions if path.name not in problem.near_limit]
        wrong = list(problem.wrong)
        # Kattis runs PyPy, where slow Python may pass.
        slow = [path for path in problem.slow if path.suffix != ".py"]
    else:
        accepted = [path for path in problem.solutions if _verdicts(package, path) == set()]
        wrong = [path for path in problem.wrong if _verdicts(package, path) == {Verdict.WA}]
        slow = []
    for group, paths in (
        ("accepted", accepted),
        ("wrong_answer", wrong),
        ("time_limit_exceeded", slow),
    ):
        for path in paths:
            is_several = bool(package.jury.source(path).companions)
            folder = f"submissions/{group}/" + (f"{plain_name(path.name)}/" if is_several else "")
            (own, text), *companions = package.program(path, folder)
            is_renamed = not is_several and path.suffix.lower() != ".java"
            yield folder + plain_name(path.stem) + Path(own).suffix if is_renamed else own, text
            yield from companions


def _verdicts(package: Package, path: Path) -> set[Verdict] | None:
    """Of the tests that it fails on standard I/O. Kattis files each program by its verdict."""
    jury, source = package.jury, package.jury.source(path)
    if not source.language.find_tool():
        return None
    builder, rules = Builder(jury.workspace, jury.limits), Rules(channels=Channels())
    score = Scorer(jury, package.suite.tests, builder, rules).score(builder.build(source))
    return {run.verdict for run in score.failed()} if score.runs else None


def next_steps(package: Package, folder: Path) -> list[Message]:
    problem, is_short_name = package.problem, re.fullmatch(r"[a-z0-9]+", folder.resolve().name)
    helpers = filter(None, (problem.checker, problem.validator))
    return [
        *([] if is_short_name else [say("kattis-rename", folder=str(folder))]),
        *(
            say("kattis-cannot-run", file=path.name)
            for path in helpers
            if not _can_adapt(package, path)
        ),
        *([say("kattis-no-shares")] if _can_adapt(package, problem.checker) else []),
        *([] if problem.format else [say("kattis-only-tests")]),
        *package.own_limits(),
        say("kattis-verify", folder=str(folder)),
        say("kattis-upload"),
    ]
