"""Every file in a class's folder or zip, and in the zips inside it."""

import os
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from leastpath.running import languages, sources
from leastpath.text import archives, decoding
from leastpath.text.archives import Room
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.messages import Message
from leastpath.text.paths import reachable

refusal = Refusals(__file__)
MOST_MEGABYTES, MOST_STUDENT_MEGABYTES, DEEPEST_ZIP = 512, 64, 3
# $History is VNOJ's, of older tries.
_IGNORED = ("$history", "__macosx", "__pycache__", "site-packages", "desktop.ini", "thumbs.db")


@dataclass(frozen=True)
class Entry:
    parts: tuple[str, ...]  # a zip that was opened is one of them, like a folder
    path: Path | None = None  # None for a folder, and for a file that was not unpacked
    is_folder: bool = False
    trouble: Message | None = None  # why it could not be opened

    @property
    def name(self) -> PurePosixPath:
        return PurePosixPath(*self.parts)


def composed(name: str) -> str:
    """With any bytes that the file system could not decode."""
    text = name if name.isprintable() else decoding.decode(os.fsencode(name))
    return unicodedata.normalize("NFC", text)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_ignored(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _IGNORED


def _is_needed(name: PurePosixPath, size: int) -> bool:
    suffixes = [suffix.lower() for suffix in name.suffixes[-2:]]
    is_code = any(suffix in (*languages.suffixes(), *sources.CODE) for suffix in suffixes)
    return (is_code or is_zip(name.name)) and not any(map(_is_ignored, name.parts))


def entries(path: Path, scratch: Path) -> list[Entry]:
    """Raises InputError only for the class's own zip. A student's spoils nobody else's work."""
    opener = _Opener(scratch)
    found = list(opener.folder(path, ()) if path.is_dir() else opener.zip(path, (), 1))
    # A Python environment is thousands of sources that nobody wrote.
    environments = {each.parts[:-1] for each in found if each.parts[-1].lower() == "pyvenv.cfg"}
    return [each for each in found if not _is_of_environment(each, environments)]


def _is_of_environment(entry: Entry, homes: set[tuple[str, ...]]) -> bool:
    """Only its own parts, since one may be made in the student's folder itself."""
    own = ("pyvenv.cfg", "lib", "lib64", "bin", "scripts", "include", "share", "etc")
    parts = entry.parts
    return any(parts[:at] in homes and parts[at].lower() in own for at in range(len(parts)))


@dataclass
class _Opener:
    scratch: Path
    room: Room = field(default_factory=lambda: Room(MOST_MEGABYTES))
    opened: int = 0

    def folder(self, path: Path, parts: tuple[str, ...]) -> Iterator[Entry]:
        for child in map(reachable, sorted(e for e in path.iterdir() if not _is_ignored(e.name))):
            own = (*parts, composed(child.name))
            try:
                if child.is_dir() and not (parts and child.is_symlink()):
                    yield Entry(own, is_folder=True)
                    yield from self.folder(child, own)
                elif child.is_file():
                    yield from self._file(child, own, 0)
            except OSError as error:
                cause = refusal("unreadable", cause=error.strerror or "")
                yield Entry(own, trouble=reason(cause))

    def _file(self, path: Path | None, parts: tuple[str, ...], depth: int) -> list[Entry]:
        if not (path and is_zip(parts[-1])):
            return [Entry(parts, path)]
        try:
            if depth == DEEPEST_ZIP:
                raise refusal("zip-too-deep", most=DEEPEST_ZIP)
            inside = list(self.zip(path, parts, depth + 1))
        except InputError as error:
            return [Entry(parts, trouble=reason(error))]
        if all(each.is_folder for each in inside):
            return [Entry(parts, trouble=reason(refusal("zip-empty")))]
        return [Entry(parts, is_folder=True), *inside]

    def zip(self, path: Path, parts: tuple[str, ...], depth: int) -> Iterator[Entry]:
        self.opened += 1
        rooms = [Room(MOST_STUDENT_MEGABYTES), self.room] if parts else [self.room]
        shown, place = parts[-1] if parts else str(path), self.scratch / str(self.opened)
        for member in archives.unpack(path, shown, place, _is_needed, *rooms):
            names = member.name.parts
            kept = next((at for at, name in enumerate(names) if _is_ignored(name)), len(names))
            own = (*parts, *map(composed, names[:kept]))
            if kept < len(names) or member.is_folder:
                if kept:
                    yield Entry(own, is_folder=True)
            else:
                yield from self._file(member.path, own, depth)
