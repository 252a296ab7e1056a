"""Read problem.toml, and refuse whatever in it is unknown or of the wrong kind."""

import difflib
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from leastpath.text import decoding
from leastpath.text.errors import Refusals, about
from leastpath.text.messages import Catalog, shortened

say, refusal = Catalog(__file__), Refusals(__file__)
FORMAT = 1
MOST_BYTES, MOST_SUBTASKS, MOST_TESTS = 1 << 18, 20, 200
SCORINGS = ("subtasks", "tests", "themis")
_OF_DRAWN = ("subtasks", "tests", "ignore_case", "tolerance", "name")
# Each key's kind, and for a number its range.
_KEYS: Mapping[str, tuple[Any, ...]] = {
    "format": ("integer", FORMAT, FORMAT),
    "title": ("text",),
    "name": ("text",),
    "seconds": ("number", 0.01, 600),
    "megabytes": ("integer", 1, 65536),
    "input": ("text",),
    "bounds": ("texts",),
    "letters": ("text-table",),
    "decimals": ("integer-table",),
    "subtasks": ("tables",),
    "ignore_case": ("switch",),
    "tolerance": ("number", 0, 1),
    "scoring": ("text",),
    "tests": ("integer", 1, MOST_TESTS),
}
_SUBTASK_KEYS: Mapping[str, tuple[Any, ...]] = {
    "points": ("number", 0, 10**6),
    "bounds": ("texts",),
}
_KINDS: Mapping[str, tuple[type, tuple[type, ...]]] = {
    "texts": (list, (str,)),
    "tables": (list, (dict,)),
    "text-table": (dict, (str,)),
    "integer-table": (dict, (int,)),
}
_PLAIN_KINDS = {"text": (str,), "integer": (int,), "number": (int, float), "switch": (bool,)}


def read(path: Path) -> dict[str, Any]:
    return checked(tomllib.loads(source(path)))


def source(path: Path) -> str:
    """Its text, which is TOML."""
    with path.open("rb") as stream:
        data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise refusal("settings-too-long", kilobytes=MOST_BYTES >> 10)
    return _as_toml(decoding.decode(data).rstrip("\x1a"))


def checked(settings: dict[str, Any]) -> dict[str, Any]:
    version = settings.get("format")
    if type(version) is int and version > FORMAT:  # first, since a later format may have new keys
        raise refusal("later-format", found=version, known=FORMAT)
    read = re.findall(r"\w+", str(settings.get("input")))  # a word may be named `tests`
    for table in [settings.get("letters"), settings.get("decimals"), *_tables(settings)]:
        for key in table if isinstance(table, dict) else ():
            if (
                key in _KEYS
                and key not in read
                and key not in settings
                and (key != "bounds" or table not in _tables(settings))
            ):
                raise refusal("key-under-table", name=key)
    _check(settings, _KEYS, required=("format", "input", "bounds"))
    if not 1 <= len(settings.get("subtasks", [{}])) <= MOST_SUBTASKS:
        raise refusal("subtask-count", most=MOST_SUBTASKS)
    for number, subtask in enumerate(settings.get("subtasks", ()), start=1):
        with about(say("subtask", number=number)):
            _check(subtask, _SUBTASK_KEYS, required=("points",))
    if (scoring := settings.setdefault("scoring", SCORINGS[0])).strip().lower() not in SCORINGS:
        raise refusal("bad-scoring", found=shortened(scoring))
    settings["scoring"] = scoring.strip().lower()
    for key in _OF_DRAWN if settings["scoring"] == "themis" else ():
        if settings.get(key):
            raise refusal("not-with-themis", name=key)
    if settings.get("tests", MOST_TESTS) < (count := len(_tables(settings))):
        raise refusal("too-few-tests", found=settings["tests"], count=count)
    return settings


def _tables(settings: dict[str, Any]) -> list[Any]:
    subtasks = settings.get("subtasks")
    return subtasks if isinstance(subtasks, list) else []


def _as_toml(text: str) -> str:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if (typed := decoding.as_typed(text)) != text:  # a word processor's quotes and spaces
            return _as_toml(typed)
        place = re.search(r"\(at line (\d+)", str(error))
        line = int(place[1]) if place else text.count("\n") + 1
        found = shortened("".join(text.split("\n")[line - 1 : line]).strip(), 60)
        raise refusal(
            "not-toml", line, found=found, cause=str(error).partition(" (at ")[0]
        ) from None
    return text


def _check(
    table: dict[str, Any], keys: Mapping[str, tuple[Any, ...]], required: tuple[str, ...]
) -> None:
    for key, value in table.items():
        if key not in keys:
            if near := difflib.get_close_matches(key.lower(), keys, n=1):
                raise refusal("unknown-key-near", name=shortened(key), near=near[0])
            raise refusal("unknown-key", name=shortened(key), names=", ".join(keys))
        kind, *ends = keys[key]
        if not _is_of(kind, value):
            raise refusal("wrong-kind", name=key, kind=say(f"kind-{kind}"))
        if ends and not ends[0] <= value <= ends[1]:
            raise refusal(
                "key-range", name=key, found=shortened(str(value)), low=ends[0], high=ends[1]
            )
    for key in required:
        if key not in table:
            raise refusal("missing-key", name=key)


def _is_of(kind: str, value: Any) -> bool:
    if kind in _PLAIN_KINDS:
        return type(value) in _PLAIN_KINDS[kind]
    container, members = _KINDS[kind]
    if not isinstance(value, list | dict) or type(value) is not container:
        return False
    return all(
        type(each) in members for each in (value.values() if isinstance(value, dict) else value)
    )
