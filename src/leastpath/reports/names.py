"""The names of tests and of mistakes, as people read them. In English each is its own id."""

import functools
import re
import tomllib
from pathlib import Path

from leastpath.text.messages import Message, translated


@functools.cache
def _vietnamese() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def of_mistake(name: str) -> Message:
    return translated(name, _vietnamese()["mistakes"].get(name, name))


def of_test(name: str) -> Message:
    """A coach's own test keeps its name."""
    table = _vietnamese()
    known = table["tests"] | table["shapes"]
    stem, number = (
        (found[1], f" {found[2]}") if (found := re.fullmatch(r"(.+)-(\d+)", name)) else (name, "")
    )
    first, _, rest = stem.partition("-")
    variable, _, end = stem.rpartition("-")
    if stem in known:
        return translated(name, known[stem] + number)
    if first in table["sizes"] and rest in table["shapes"]:
        return translated(name, f"{table['sizes'][first]}, {table['shapes'][rest]}{number}")
    if end in table["ends"]:
        return translated(name, f"{variable} {table['ends'][end]}{number}")
    return translated(name, f"{known['catches']} {rest}{number}" if first == "catches" else name)
