"""A folder's entries as people name them: in any letter case, and numbered in any width."""

import re
from pathlib import Path

from leastpath.text.paths import reachable

INPUTS, ANSWERS = (".in", ".inp"), (".out", ".ans")
UNFINISHED = "EXPORT-UNFINISHED.txt"  # left by an export that was killed


def natural_order(path: Path) -> list[tuple[str, int]]:
    """So that test2 comes before test10."""
    parts = re.findall(r"([^0-9]*)([0-9]{0,18})", path.as_posix().lower())
    return [(letters, int(digits or -1)) for letters, digits in parts]


def entries(folder: Path | None) -> list[Path]:
    if folder is None or not folder.is_dir():
        return []
    visible = (path for path in folder.iterdir() if not path.name.startswith("."))
    return [*map(reachable, sorted(sorted(visible), key=natural_order))]


def entry(folder: Path, name: str) -> Path | None:
    return next((path for path in entries(folder) if path.name.lower() == name.lower()), None)
