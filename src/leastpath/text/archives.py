"""Unpack the wanted part of a zip, within limits, and only inside a given folder."""

import lzma
import os
import re
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from leastpath.text import decoding
from leastpath.text.errors import Refusals
from leastpath.text.paths import reachable

refusal = Refusals(__file__)
MOST_ENTRIES = 200_000
NAMES_ARE_UTF_8 = 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, UnicodeError)


class Member(NamedTuple):
    name: PurePosixPath
    path: Path | None  # None for a folder, and for a file that was not wanted
    is_folder: bool = False


@dataclass
class Room:
    """What may be unpacked, from any number of zips together."""

    megabytes: int
    used_entries: int = 0
    used_bytes: int = 0

    def take(self, entries: int, size: int, file: str) -> None:
        entries, size = self.used_entries + entries, self.used_bytes + size
        if entries > MOST_ENTRIES or size > self.megabytes << 20:
            raise refusal("zip-too-large", file=file, count=MOST_ENTRIES, megabytes=self.megabytes)
        self.used_entries, self.used_bytes = entries, size


def unpack(
    archive: Path,
    shown: str,
    folder: Path,
    is_wanted: Callable[[PurePosixPath, int], bool],
    *rooms: Room,
) -> list[Member]:
    """`is_wanted` is given a name and a size. Messages call the zip `shown`."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            names = {entry: _name(entry, shown) for entry in zipped.infolist()[: MOST_ENTRIES + 1]}
            wanted = {
                entry
                for entry, name in names.items()
                if name.parts and not _is_folder(entry) and is_wanted(name, entry.file_size)
            }
            for room in rooms:
                room.take(len(names), sum(entry.file_size for entry in wanted), shown)
            members = []
            for entry, name in names.items():
                path = _free_place(folder, name) if entry in wanted else None
                if path:
                    path.write_bytes(zipped.read(entry))
                if name.parts:
                    members.append(Member(name, path, _is_folder(entry)))
            return members
    except _DAMAGE as error:
        raise refusal("bad-zip", file=shown, cause=str(error)[:200]) from None


def _is_folder(entry: zipfile.ZipInfo) -> bool:
    return entry.filename.endswith(("/", "\\"))


def _name(entry: zipfile.ZipInfo, shown: str) -> PurePosixPath:
    name = entry.filename
    if not entry.flag_bits & NAMES_ARE_UTF_8 and name == entry.orig_filename.replace(os.sep, "/"):
        name = decoding.decode(name.encode("cp437"))  # zipfile's stand-in for the bytes
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]
    if ".." in parts or re.match(r"[/\\]|[A-Za-z]:[/\\]", name):
        raise refusal("zip-escapes", file=shown, name=name[:200])
    return PurePosixPath(*parts)


def _free_place(folder: Path, name: PurePosixPath) -> Path:
    parts = name.parts
    if os.name == "nt":
        parts = tuple(re.sub(r'[<>:"|?*\0-\x1f]|[. ]$', "_", part) for part in parts)
    path = reachable(folder.joinpath(*parts))
    while path.exists():  # two names that this system takes for one
        path = path.parent / "_" / path.name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
