"""Change the values in a problem.toml, and keep the rest as the coach wrote it."""

import difflib
import re
from collections import Counter
from collections.abc import Mapping, MutableMapping, MutableSequence, Sequence
from typing import Any

import tomlkit
from tomlkit.items import Item

_STRING_OR_COMMENT = re.compile(
    r'"{3}(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^\\"])*"|' r"'{3}.*?'{3,5}|'[^']*'|(#[^\n]*)",
    re.DOTALL,
)


def rewritten(text: str, changes: Mapping[str, Any]) -> str:
    """None removes a key. A comment on something that is removed moves to the end."""
    document = tomlkit.parse(text)
    _update(document, changes)
    result = tomlkit.dumps(document)
    lost = list((_comments(text) - _comments(result)).elements())
    return "\n".join([result.rstrip("\n"), "", *lost, ""]) if lost else result


def _comments(text: str) -> Counter[str]:
    return Counter(filter(None, _STRING_OR_COMMENT.findall(text)))


def _update(table: MutableMapping[str, Any], changes: Mapping[str, Any]) -> None:
    for key, value in changes.items():
        old = table.get(key)
        if value is None:
            table.pop(key, None)
        elif isinstance(value, dict) and isinstance(old, MutableMapping):
            _update(old, dict.fromkeys(old) | value)
        elif isinstance(value, list) and isinstance(old, MutableSequence):
            _update_list(old, value)
        elif value != old:
            is_long = isinstance(value, str) and "\n" in value
            table[key] = multiline(value) if is_long else value


def multiline(text: str) -> Item:
    """TOML drops the line break that follows the opening quotes."""
    written = tomlkit.string(text, multiline=True).as_string()
    return tomlkit.value('"""\n' + written[3:].removeprefix("\n"))


def _update_list(old: MutableSequence[Any], new: Sequence[Any]) -> None:
    before, after = ([repr(tomlkit.item(each).unwrap()) for each in side] for side in (old, new))
    steps = difflib.SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    for kind, start, end, first, last in reversed(steps):
        if kind == "equal":
            continue
        paired = min(end - start, last - first)
        for at, value in enumerate(new[first : first + paired], start):
            if isinstance(value, dict):
                _update(old[at], dict.fromkeys(old[at]) | value)
            else:
                old[at] = value
        for at in reversed(range(start + paired, end)):
            del old[at]
        for at, value in enumerate(new[first + paired : last], start + paired):
            old.insert(at, value)
