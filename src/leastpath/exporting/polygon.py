"""A Polygon package, which is how VNOJ imports a problem together with its subtasks."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from leastpath.exporting import latex
from leastpath.exporting.package import File, Package, say, zipped
from leastpath.model import statement
from leastpath.text import decoding
from leastpath.text.messages import Message

LANGUAGES = {"vi": "vietnamese", "en": "english"}
TOLERANCES = {1e-4: "std::rcmp4.cpp", 1e-6: "std::rcmp6.cpp", 1e-9: "std::rcmp9.cpp"}
SOLUTION_TYPES = {
    "cpp": "cpp.g++17",
    "c": "c.gcc",
    "pascal": "pas.fpc",
    "java": "java11",
    "python": "python.3",
}
_PARTS = {
    "input": r"input|dữ liệu",
    "output": r"output|kết quả",
    "scoring": r"subtask|scoring|chấm điểm",
    "": r"samples?|examples?|ví dụ",  # they have a field of their own
}


def files(package: Package) -> Iterator[File]:
    yield f"{package.name}.zip", zipped(_contents(package))


def _add(parent: Element, tag: str, text: object = None, /, **attributes: object) -> Element:
    child = SubElement(parent, tag, {k.replace("_", "-"): str(v) for k, v in attributes.items()})
    child.text = None if text is None else str(text)
    return child


def _has_own_checker(package: Package) -> bool:
    """VNOJ's importer takes only C++."""
    checker, is_testlib = package.problem.checker, package.problem.protocol == "testlib"
    return bool(checker and is_testlib and package.jury.source(checker).language.name == "cpp")


def _contents(package: Package) -> Iterator[File]:
    problem, root = package.problem, Element("problem", {"short-name": package.name.lower()})
    names, statements = _add(root, "names"), _add(root, "statements")
    for code, language in LANGUAGES.items():
        _add(names, "name", language=language, value=package.statement(code).title)
        folder, properties = f"statements/{language}", _properties(package, code)
        _add(
            statements,
            "statement",
            charset="UTF-8",
            language=language,
            path=f"{folder}/problem.tex",
            type="application/x-tex",
        )
        yield (
            f"{folder}/problem-properties.json",
            json.dumps(properties, ensure_ascii=False).encode(),
        )
        yield f"{folder}/problem.tex", latex.from_markdown(package.statement(code).whole()).encode()
    yield from _tests(package, _add(root, "judging", input_file="", output_file=""))
    assets = _add(root, "assets")
    if problem.checker and _has_own_checker(package):
        checker = dict(package.program(problem.checker, "files/"))
        _add(
            _add(assets, "checker", type="testlib"),
            "source",
            path=next(iter(checker)),
            type="cpp.g++17",
        )
        yield from checker.items()
    else:
        _add(
            assets,
            "checker",
            name=TOLERANCES.get(problem.comparison.tolerance, "std::wcmp.cpp"),
            type="testlib",
        )
    solutions = _add(assets, "solutions")
    for path in problem.solutions[:1]:
        main = dict(package.program(path, "solutions/"))
        kind = SOLUTION_TYPES[package.jury.source(path).language.name]
        _add(_add(solutions, "solution", tag="main"), "source", path=next(iter(main)), type=kind)
        yield from main.items()
    indent(root)
    yield "problem.xml", tostring(root, encoding="utf-8", xml_declaration=True)


def _tests(package: Package, judging: Element) -> Iterator[File]:
    """A test is in one group, so one that counts in several subtasks is repeated."""
    problem, testset = package.problem, _add(judging, "testset", name="tests")
    numbers = range(1, len(problem.subtasks) + 1)
    listed = [(group, each) for group in numbers for each in package.counted_in(group)]
    _add(testset, "time-limit", round(1000 * problem.seconds))
    _add(testset, "memory-limit", problem.megabytes << 20)
    _add(testset, "test-count", len(listed))
    _add(testset, "input-path-pattern", "tests/%02d")
    _add(testset, "answer-path-pattern", "tests/%02d.a")
    tests, groups = _add(testset, "tests"), _add(testset, "groups")
    for number, (group, each) in enumerate(listed, start=1):
        is_sample = each.test.is_sample and group == each.test.subtask
        own = {"points": each.mark} if package.is_by_test else {}
        _add(tests, "test", method="manual", group=group, sample=str(is_sample).lower(), **own)
        yield f"tests/{number:02}", decoding.as_lines(each.test.input)
        yield f"tests/{number:02}.a", each.test.answer
    policy = "each-test" if package.is_by_test else "complete-group"
    for number, subtask in enumerate(problem.subtasks, start=1):
        _add(groups, "group", name=number, points=subtask.points, points_policy=policy)


def _properties(package: Package, language: str) -> dict[str, object]:
    task, *sections = re.split(r"(?m)^(?=## )", package.statement(language).body())
    parts = {"legend": task, "input": "", "output": "", "scoring": "", "notes": "", "": ""}
    for section in sections:
        heading, _, rest = section.partition("\n")
        known = (
            part for part, pattern in _PARTS.items() if re.match(f"(?i)## *({pattern})", heading)
        )
        part = next(known, "notes" if parts["output"] else "input" if parts["input"] else "legend")
        is_titled = (part in _PARTS and not parts[part]) or re.match(
            "(?i)## *(notes|giải thích)", heading
        )
        parts[part] += rest if is_titled else section
    editorial = statement.own_text(package.problem, "editorial", language) or ""
    samples = [
        {"input": text.decode(errors="replace"), "output": answer.decode(errors="replace")}
        for text, answer in package.samples
    ]
    written: dict[str, object] = {
        part: latex.from_markdown(text) for part, text in parts.items() if part
    }
    return written | {
        "scoring": written["scoring"] or None,
        "interaction": None,
        "tutorial": latex.from_markdown(editorial),
        "sampleTests": samples,
    }


def next_steps(package: Package, folder: Path) -> list[Message]:
    problem, comparison, notes = package.problem, package.problem.comparison, []
    if problem.checker and not _has_own_checker(package):
        notes.append(say("polygon-no-checker", file=problem.checker.name))
    elif not problem.checker:
        if comparison.ignore_case:
            notes.append(say("polygon-exact-case"))
        if comparison.tolerance and comparison.tolerance not in TOLERANCES:
            notes.append(say("polygon-no-tolerance", error=comparison.tolerance))
    elif others := [
        name for name in package.jury.source(problem.checker).companions if name != "testlib.h"
    ]:
        notes.append(say("polygon-one-file", file=problem.checker.name, name=others[0]))
    key = "polygon-import" if problem.solutions else "polygon-no-solution"
    return [say(key, archive=str(folder / f"{package.name}.zip")), *notes, *package.own_limits()]
