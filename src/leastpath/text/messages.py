"""What users read, in English and Vietnamese.

Each folder keeps its words in a messages.toml, both languages side by side. A placeholder
such as `{count:room/rooms}` prints the number and then the word that agrees with it.
"""

import functools
import string
import tomllib
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

LANGUAGES = ("en", "vi")
_PACKAGE = Path(__file__).parent.parent
_JOINED, _TRANSLATED = "joined", "translated"


@dataclass(frozen=True)
class Message:
    """Words whose language is not chosen yet, as plain data."""

    key: str  # its folder and its name there
    values: "dict[str, str | int | float | Message]" = field(hash=False)

    def render(self, language: str) -> str:
        formatter = _Formatter(language)
        if self.key == _JOINED:
            between, *parts = self.values.values()
            return str(between).join(formatter.format_field(part, "") for part in parts)
        if self.key == _TRANSLATED:
            return formatter.format_field(self.values[language], "")
        folder, _, name = self.key.rpartition("/")
        return formatter.vformat(_load(folder)[name][language], (), self.values)


class Catalog:
    """The messages.toml beside a module: `say = Catalog(__file__)`, then `say("key", n=1)`."""

    def __init__(self, module_file: str) -> None:
        self._folder = Path(module_file).parent.relative_to(_PACKAGE).as_posix()

    def __call__(self, key: str, /, **values: object) -> Message:
        return Message(f"{self._folder}/{key}", {name: _plain(v) for name, v in values.items()})


def _plain(value: object) -> str | int | float | Message:
    return value if isinstance(value, int | float | Message) else str(value)


def verbatim(text: str) -> Message:
    """Text that is the same in every language."""
    return Message("text/plain", {"text": text})


def translated(english: str, vietnamese: str) -> Message:
    return Message(_TRANSLATED, {"en": english, "vi": vietnamese})


def joined(*parts: Message, between: str = " ") -> Message:
    return Message(_JOINED, {"between": between, **{str(at): p for at, p in enumerate(parts)}})


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(
        ascii(character)[1:-1] if unicodedata.category(character)[0] == "C" else character
        for character in text
    )


def shortened(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


@functools.cache
def _load(folder: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((_PACKAGE / folder / "messages.toml").read_text(encoding="utf-8"))


class _Formatter(string.Formatter):
    def __init__(self, language: str) -> None:
        self._language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.render(self._language)
        if "/" in format_spec:
            one, many = format_spec.split("/")
            return f"{value} {one if value == 1 else many}"
        return printable(format(value, format_spec))
