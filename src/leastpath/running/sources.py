"""A program's text, and the files beside it that it needs."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from leastpath.running import cache, languages
from leastpath.running.languages import Language
from leastpath.text import decoding
from leastpath.text.errors import Refusals

refusal = Refusals(__file__)
MOST_BYTES, MOST_COMPANIONS = 16 << 20, 200
_QUOTED = re.compile(r"""(?=(["'])([^"'\n\0]{1,150})\1)""")
_TEST_DATA = (".inp", ".out", ".ans", ".in")
_DATA_FILE = re.compile(rb"(?i)\.(inp|in|txt|dat|out|ans)$")
CODE = (".py", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tcc")
_PASCAL_INCLUDE = re.compile(r"(?i)\{\$i(?:nclude)?\s+([^\s}]+)")
COMMENT_OR_STRING = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_DECLARED_ENCODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*coding[:=][ \t]*)[-\w.]+")


@dataclass(frozen=True)
class Source:
    path: Path
    language: Language
    text: str  # empty for an executable
    added: tuple[tuple[str, bytes], ...] = ()  # files of our own to build it with

    @property
    def origin(self) -> Path:
        return self.path.absolute().parent

    @cached_property
    def companions(self) -> dict[str, bytes]:
        """By their paths from the program's folder."""
        found: dict[str, bytes] = {}
        home = self.origin
        unread = [(home, self.text)]
        for folder, text in unread:
            for path in _mentioned(folder, text, self.language):
                name = path.relative_to(home).as_posix()
                is_new = name not in found and not path.samefile(self.path)
                if is_new and len(found) < MOST_COMPANIONS and path.stat().st_size <= MOST_BYTES:
                    found[name] = path.read_bytes()
                    if path.suffix.lower() in (*self.language.suffixes, *CODE):
                        words = decoding.decode(found[name])
                        found[name] = _encoded(words, self.language)
                        unread += [(each, words) for each in {path.parent, home}]
        return found

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that its behaviour depends on, its compiler included."""
        tool = self.language.find_tool() if self.language.tools else str(self.path)
        status = Path(tool).stat() if tool else None
        stamp = status and (tool, status.st_size, status.st_mtime_ns)
        files = (part for pair in (*sorted(self.companions.items()), *self.added) for part in pair)
        return cache.key(self.language.name, stamp, self.file_name, self.text, *files)

    @cached_property
    def file_name(self) -> str:
        """A name that every compiler can spell, and that hides no module."""
        stem = self.path.stem
        if not re.fullmatch(r"[A-Za-z]\w*", stem, re.ASCII) or stem in sys.stdlib_module_names:
            stem = "main"
        if self.language.has_classes:
            stem = _public_class(self.text) or stem
        return stem + self.language.suffix

    @cached_property
    def whole_text(self) -> str:
        """With its companions'. Of an executable, the words that can be seen in it."""
        if not self.language.build:
            words = re.findall(rb"[\w.-]{1,60}\.[A-Za-z]{2,4}(?![\w.])", self.path.read_bytes())
            return " ".join(f'"{word.decode()}"' for word in words if _DATA_FILE.search(word))
        others = (data.decode(errors="replace") for data in self.companions.values())
        return "\n".join([self.text, *others])

    def encoded(self) -> bytes:
        return _encoded(self.text, self.language)


def read(path: Path, language: Language | None = None) -> Source:
    with path.open("rb") as stream:  # first, so that a missing file is named as that
        language = language or languages.of(path)
        data = stream.read(MOST_BYTES + 1) if language.build else b""
    if len(data) > MOST_BYTES:
        raise refusal("source-too-long", file=str(path), megabytes=MOST_BYTES >> 20)
    return Source(path, language, decoding.decode(data))


def _encoded(text: str, language: Language) -> bytes:
    """As UTF-8, which every compiler here takes, however the editor saved it."""
    if language.suffix == ".py":
        text = _DECLARED_ENCODING.sub(r"\1utf-8", text)
    return text.encode(errors="replace")


def _mentioned(folder: Path, text: str, language: Language) -> Iterator[Path]:
    quoted = (found[2] for found in _QUOTED.finditer(text))
    for name in dict.fromkeys([*quoted, *_PASCAL_INCLUDE.findall(text)]):
        path = folder / name
        is_beside = not Path(name).anchor and path.suffix.lower() not in _TEST_DATA
        if is_beside and "." in name and _is_file(path):
            yield path
    words = re.findall(r"\w+", " ".join(re.findall(language.imports or "$^", text)))
    if language.suffix == ".py":
        for module in {*words} - sys.stdlib_module_names:
            yield from filter(_is_file, [folder / f"{module}.py", *folder.glob(f"{module}/*.py")])
    elif words:
        wanted = {word if language.has_classes else word.lower() for word in words}
        for path in sorted(folder.iterdir()):
            stem = path.stem if language.has_classes else path.stem.lower()
            if stem in wanted and path.suffix.lower() in (*language.suffixes, ".inc"):
                yield from filter(_is_file, [path])


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name that the system cannot even look up
        return False


def _public_class(text: str) -> str | None:
    """The name that javac insists on for the file."""
    code = COMMENT_OR_STRING.sub(" ", text)
    for found in re.finditer(r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|record)\s+(\w+)", code):
        if code.count("{", 0, found.start()) == code.count("}", 0, found.start()):
            return found[1]
    return None
