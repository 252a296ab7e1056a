"""DMOJ and VNOJ: init.yml for a judge, and a zip and statements for the web site."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path

from leastpath.exporting.package import (
    ADAPTERS,
    File,
    Numbered,
    Package,
    as_yaml,
    listed,
    say,
    zipped,
)
from leastpath.judging import checker
from leastpath.model import comparison
from leastpath.running import judges
from leastpath.text import decoding, formulas
from leastpath.text.messages import LANGUAGES, Message

EXECUTORS = {"cpp": "CPP17", "c": "C11", "pascal": "PAS", "java": "JAVA", "python": "PY3"}
COMPARER, BRIDGE = "compare.py", "bridge.py"
_CHECK = """

def check(process_output, judge_output, **details):
    return {comparison!r}.accepts(process_output, judge_output)
"""


def _is_standard(package: Package) -> bool:
    """Whether VNOJ's own checker would do."""
    used = package.problem.comparison
    return not (used.ignore_case or used.tolerance or used.is_binary)


def _names(each: Numbered) -> dict[str, str]:
    return {side: f"{each.file_stem}.{side}" for side in ("in", "out")}


def _pairs(package: Package) -> Iterator[File]:
    """Nothing else goes in the zip: VNOJ's form would take other files for tests."""
    for each in package.numbered:
        texts = (decoding.as_lines(each.test.input), each.test.answer)
        yield from zip(_names(each).values(), texts, strict=True)


def _checker(package: Package) -> tuple[object, list[File]]:
    problem = package.problem
    if not problem.checker or not package.jury.source(problem.checker).language.build:
        # DMOJ's standard checker minds line breaks and VNOJ's does not, so ours serves both.
        used = checker.as_on(judges.known()["vnoj"], problem.comparison)
        text = inspect.getsource(comparison) + _CHECK.format(comparison=used)
        return COMPARER, [(COMPARER, text.encode())]
    sources = dict(package.program(problem.checker))
    language = EXECUTORS[package.jury.source(problem.checker).language.name]
    arguments = {"files": list(sources), "lang": language}
    if problem.protocol == "themis":
        names = {"input_name": problem.files.input_name, "output_name": problem.files.output_name}
        return {"name": "bridged", "args": {**arguments, "type": "themis", **names}}, [
            *sources.items()
        ]
    bridge = (BRIDGE, (ADAPTERS / "dmoj.py").read_bytes())
    return {"name": BRIDGE, "args": arguments}, [*sources.items(), bridge]


def files(package: Package) -> Iterator[File]:
    problem, archive = package.problem, f"{package.name}.zip"
    yield archive, zipped(_pairs(package))
    cases: list[object] = [{**_names(each), "points": each.mark} for each in package.numbered]
    if not package.is_by_test:
        cases = [
            {"points": subtask.points, "batched": list(map(_names, package.counted_in(number)))}
            for number, subtask in enumerate(problem.subtasks, start=1)
        ]
    setting, needed = _checker(package)
    yield from needed
    yield "init.yml", as_yaml({"archive": archive, "checker": setting, "test_cases": cases})
    for language in LANGUAGES:
        # The site shows the title itself, and keeps every line break.
        body = _unwrapped(package.statement(language).body())
        yield f"statement.{language}.md", formulas.with_math(body, "~{}~".format).encode()


def _unwrapped(markdown: str) -> str:
    fence_or_break = re.compile(
        r"```.*?```|(?<=[^\n])(\n *)(?=[^\s#|-])(?!```|\d+\. |\* )", re.DOTALL
    )
    return fence_or_break.sub(lambda found: " " if found[1] else found[0], markdown)


def _marking(package: Package, archive: Path) -> Iterator[Message]:
    if package.is_by_test:
        yield say("dmoj-upload-tests", archive=str(archive))
        for mark in dict.fromkeys(each.mark for each in package.numbered):
            tests = [each for each in package.numbered if each.mark == mark]
            yield say("marks-each", tests=listed(tests), points=mark)
        return
    yield say("dmoj-upload", archive=str(archive))
    for number, subtask in enumerate(package.problem.subtasks, start=1):
        tests = package.counted_in(number)
        yield say("batch", subtask=number, tests=listed(tests), points=subtask.points)


def _checking(package: Package) -> Iterator[Message]:
    problem = package.problem
    if not problem.checker:
        if not _is_standard(package):
            yield say("dmoj-comparer", file=COMPARER)
        return
    source = package.jury.source(problem.checker)
    if not source.language.build:
        yield say("checker-not-carried", file=problem.checker.name)
        return
    key = "dmoj-themis-checker" if problem.protocol == "themis" else "dmoj-checker"
    yield say(key, file=source.file_name)
    if source.companions and not source.language.is_c:
        yield say("dmoj-one-file", file=source.file_name)


def next_steps(package: Package, folder: Path) -> list[Message]:
    problem = package.problem
    return [
        say("dmoj-create", seconds=problem.seconds, kilobytes=1024 * problem.megabytes),
        *_marking(package, folder / f"{package.name}.zip"),
        *_checking(package),
        *package.own_limits(),
        say("dmoj-own-judge", folder=str(folder)),
    ]
