"""Find a problem: a built-in by its name, or else a folder by its path."""

import importlib
import re
from collections.abc import Collection
from pathlib import Path
from types import ModuleType

from leastpath.format.recipes import Recipes
from leastpath.model import folder, listing, themis
from leastpath.model.problem import Problem, Solver
from leastpath.problems import NAMES
from leastpath.text.errors import Refusals, about

refusal = Refusals(__file__)


def _extras(name: str) -> ModuleType:
    return importlib.import_module(f"leastpath.problems.{name}.extras")


def solver(name: str) -> Solver:
    found: Solver = _extras(name).SOLVER
    return found


def built_in(name: str, suffixes: Collection[str]) -> Problem:
    """`suffixes` are those of programs, the fastest language's first."""
    found: Problem = _extras(name).added_to(folder.load(Path(__file__).with_name(name), suffixes))
    return found


def folders(path: Path) -> list[Path]:
    """The problem that a path names, or all of those that it holds."""
    if path.name.lower() == folder.SETTINGS and path.is_file():
        path = path.parent
    if not path.is_dir():
        raise refusal("unknown-problem", name=str(path), names=", ".join(NAMES))
    if listing.entry(path, folder.SETTINGS):
        return [path]
    if misnamed := listing.entry(path, f"{folder.SETTINGS}.txt"):
        raise folder.refusal("saved-as-text", file=str(misnamed), name=folder.SETTINGS)
    if inside := _within(path):
        return [each for home in inside for each in folders(home)]
    if not themis.is_task(path):
        raise refusal("not-a-problem", folder=str(path))
    return [path]


def _within(path: Path) -> list[Path]:
    """The problems in a folder of them; none if it is a problem itself."""
    inside = [each for each in listing.entries(path) if each.is_dir()]
    declared = [each for each in inside if listing.entry(each, folder.SETTINGS)]
    if listing.entry(path, themis.SETTINGS):
        return []
    if not declared and (_has_own_tests(path) or not any(map(themis.is_whole_task, inside))):
        return []
    return [each for each in inside if each in declared or themis.is_task(each)]


def _has_own_tests(path: Path) -> bool:
    """Then a scratch folder of several inputs beside them is no task."""
    inside = [each for each in listing.entries(path) if each.is_dir()]
    tests = [each for each in inside if re.fullmatch(r"(?i)test\d+", each.name)]
    rivals = (each for each in inside if listing.entry(each, themis.SETTINGS))
    return any(map(themis.is_task, tests)) and not any(rivals)


def load(path: Path, suffixes: Collection[str]) -> Problem:
    """One of `folders`."""
    if (settings := listing.entry(path, folder.SETTINGS)) is None:
        return themis.load(path, suffixes)
    problem = folder.load(path, suffixes)
    with about(str(settings)):
        Recipes(problem.require_format()).check_size()
    return problem
