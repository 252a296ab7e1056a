"""Load a coach's folder. Its names are matched in any letter case."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from leastpath.format import declaration
from leastpath.format.declaration import Format
from leastpath.model import settings, themis, themis_tests
from leastpath.model.comparison import Comparison
from leastpath.model.listing import ANSWERS, INPUTS, entries, entry
from leastpath.model.problem import Files, GivenTest, Problem, Subtask
from leastpath.text.errors import Refusals, about
from leastpath.text.messages import Catalog

say, refusal = Catalog(__file__), Refusals(__file__)
SETTINGS = "problem.toml"
SOLUTION = r"solution(?:[^a-z].*)?"
TASK_NAME = re.compile(r"\w[\w-]{0,63}", re.ASCII)


def declared(table: Mapping[str, Any]) -> tuple[Format, list[Subtask]]:
    format = declaration.declare(
        table["input"], table["bounds"], table.get("letters"), table.get("decimals")
    )
    subtasks = []
    for number, each in enumerate(table.get("subtasks", [{"points": 100}]), start=1):
        with about(say("subtask", number=number)):
            bounds = tuple(each.get("bounds", ()))
            narrowed = format.narrowed(bounds) if bounds else format
            added = narrowed.rules[len(format.rules) :]
            subtasks.append(Subtask(each["points"], bounds, narrowed, rules=added))
    if "name" in table and not TASK_NAME.fullmatch(table["name"]):
        raise refusal("bad-task-name", found=table["name"])
    return format, subtasks


def load(
    folder: Path, suffixes: Collection[str], table: Mapping[str, Any] | None = None
) -> Problem:
    """`suffixes` are those of programs, the fastest language's first.

    A `table` of settings stands in for the folder's own.
    """
    file = entry(folder, SETTINGS) or folder / SETTINGS
    with about(str(file)):
        table = table or settings.read(file)
        format, subtasks = declared(table)
    name = table.get("name", folder.resolve().name)

    def only(role: str) -> Path | None:
        found = programs(folder, suffixes, role)
        if len(found) > 1:
            raise refusal("two-programs", first=str(found[0]), second=found[1].name)
        return found[0] if found else None

    if table["scoring"] == "themis":  # the declaration serves only the search
        task = themis.load(folder, suffixes)
        return replace(
            task,
            title=table.get("title", task.title),
            seconds=table.get("seconds", task.seconds),
            megabytes=table.get("megabytes", task.megabytes),
            format=format,
            generator=only("generator"),
            validator=only("validator"),
            solutions=(solutions := programs(folder, suffixes, SOLUTION)),
            offered=() if solutions else task.offered,
            slow=programs(entry(folder, "slow"), suffixes),
            wrong=programs(entry(folder, "wrong"), suffixes),
        )
    unused = [] if only("checker") else themis_tests.checkers(folder, suffixes)
    return Problem(
        name=name,
        title=table.get("title", folder.resolve().name),
        folder=folder,
        seconds=table.get("seconds", 1),
        megabytes=table.get("megabytes", 256),
        files=Files.named_for(name),
        notes=tuple(say("unused-themis-checker", file=str(path)) for path in unused),
        given=(*_given(entry(folder, "tests")), *themis_tests.in_test_folders(folder)),
        format=format,
        generator=only("generator"),
        validator=only("validator"),
        test_count=table.get("tests"),
        comparison=Comparison(table.get("ignore_case", False), table.get("tolerance", 0)),
        checker=only("checker"),
        subtasks=tuple(subtasks),
        scoring=table["scoring"],
        solutions=programs(folder, suffixes, SOLUTION),
        slow=programs(entry(folder, "slow"), suffixes),
        wrong=programs(entry(folder, "wrong"), suffixes),
    )


def programs(within: Path | None, suffixes: Collection[str], stem: str = ".*") -> tuple[Path, ...]:
    named = (path for path in entries(within) if re.fullmatch(stem, path.stem.lower()))
    found = [path for path in named if path.suffix.lower() in suffixes and path.is_file()]
    return tuple(sorted(found, key=lambda path: list(suffixes).index(path.suffix.lower())))


def _given(folder: Path | None) -> list[GivenTest]:
    files = entries(folder)
    inputs = [path for path in files if path.suffix.lower() in INPUTS]
    answers = {path.stem.lower(): path for path in files if path.suffix.lower() in ANSWERS}
    tests = [GivenTest(path.stem, path, answers.pop(path.stem.lower(), None)) for path in inputs]
    for stray in answers.values():
        raise refusal("answer-alone", file=str(stray))
    for path in files:
        if Path(path.stem).suffix.lower() in (*INPUTS, *ANSWERS) and path.suffix.lower() == ".txt":
            raise refusal("saved-as-text", file=str(path), name=path.stem)
    return sorted(tests, key=lambda test: not test.name.lower().startswith("sample"))
