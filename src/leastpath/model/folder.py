"""Load a coach's folder. Its names are matched in any letter case."""

import re
from collections.abc import Collection
from pathlib import Path

from leastpath.format import declaration
from leastpath.model import settings, themis_tests
from leastpath.model.comparison import Comparison
from leastpath.model.listing import ANSWERS, INPUTS, entries, entry
from leastpath.model.problem import Files, GivenTest, Problem, Subtask
from leastpath.text.errors import Refusals, about
from leastpath.text.messages import Catalog

say, refusal = Catalog(__file__), Refusals(__file__)
SETTINGS = "problem.toml"
TASK_NAME = re.compile(r"\w[\w-]{0,63}", re.ASCII)


def load(folder: Path, suffixes: Collection[str]) -> Problem:
    """`suffixes` are those of programs, the fastest language's first."""
    file = entry(folder, SETTINGS) or folder / SETTINGS
    with about(str(file)):
        table = settings.read(file)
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
        name = table.get("name", folder.resolve().name)
        if "name" in table and not TASK_NAME.fullmatch(name):
            raise refusal("bad-task-name", found=name)

    def programs(within: Path | None, pattern: str = ".*") -> tuple[Path, ...]:
        named = (path for path in entries(within) if re.fullmatch(pattern, path.stem.lower()))
        found = [path for path in named if path.suffix.lower() in suffixes and path.is_file()]
        return tuple(sorted(found, key=lambda path: list(suffixes).index(path.suffix.lower())))

    def only(role: str) -> Path | None:
        found = programs(folder, role)
        if len(found) > 1:
            raise refusal("two-programs", first=str(found[0]), second=found[1].name)
        return found[0] if found else None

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
        solutions=programs(folder, r"solution(?:[^a-z].*)?"),
        slow=programs(entry(folder, "slow")),
        wrong=programs(entry(folder, "wrong")),
    )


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
