"""The real judges' settings, from judges.toml."""

import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

ANY = "any"


@dataclass(frozen=True)
class Judge:
    name: str
    title: str
    flags: dict[str, list[list[str]]]
    stack: int | None = None
    ignores_lines: bool = False
    refuses_mark: bool = False  # a byte-order mark in the output
    marks_each_test: bool = False
    has_one_limit: bool = False  # for all of a problem's tests
    io: Literal["either", "files", "standard"] = "either"  # the files are the task's own
    line_ends: Literal["windows", "lf"] = "windows"  # how a program finds its input
    is_windows: bool = False
    is_strict_on_names: bool = False  # it finds only STUDENT/TASK.cpp and the like
    home: str = ""

    def ways(self, language: str) -> list[list[str]]:
        return self.flags.get(language, [[]])


@functools.cache
def known() -> dict[str, Judge]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: Judge(name, **settings) for name, settings in table.items()}


def real() -> list[str]:
    return [name for name in known() if name != ANY]


def standard(flags: list[str]) -> str:
    """Such as "C++14", or "" where the flags name no C++ standard."""
    years = (flag.rpartition("++")[2] for flag in flags if flag.startswith("-std") and "++" in flag)
    return next((f"C++{year.replace('2a', '20')}" for year in years), "")


def refusing(flags: list[str]) -> list[str]:
    """The titles of the judges that do not offer this standard."""
    judges = (known()[name] for name in real())
    return [each.title for each in judges if standard(flags) not in map(standard, each.ways("cpp"))]
