"""Results kept by the content that they depend on, in the user's cache folder.

An entry is written whole or not at all and carries a checksum, so runs may share the folder, and
a damaged or unwritable cache costs only time. The least recently used entries go first.
"""

import contextlib
import functools
import hashlib
import marshal
import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from leastpath.text import files

MOST_BYTES = 2 << 30
TRIMS = 64  # about this many while that much is written
LEAST_ENTRY = 4096  # what a file takes on disk
_SHAPING = (
    *("text", "results", "format", "model", "problems", "running", "judging", "mutation"),
    *("testsets", "diagnosis", "repair", "feedback", "classroom"),
)
Value = TypeVar("Value")


def folder() -> Path:
    chosen = os.environ.get("LEASTPATH_CACHE")
    return Path(chosen).absolute() if chosen else platformdirs.user_cache_path("leastpath", False)


@functools.cache
def _own_code() -> bytes:
    """Every entry depends on how leastpath made it."""
    digest, package = hashlib.sha256(), Path(__file__).parent.parent
    for name in _SHAPING:
        for parent, folders, names in os.walk(package / name):
            folders[:] = sorted({*folders} - {"__pycache__"})
            for each in sorted(names):
                if each.endswith((".py", ".toml", ".h", ".c", ".cpp", ".pas", ".java")):
                    with open(os.path.join(parent, each), "rb") as stream:
                        digest.update(stream.read())
    return digest.digest()


def key(*parts: object, is_ours: bool = True) -> str:
    """Of bytes, and of anything else by its repr. What a compiler alone makes is not ours."""
    digest = hashlib.sha256(_own_code() if is_ours else b"")
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode(errors="backslashreplace")
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()[:40]


def load(name: str) -> Any:
    """None if it is absent or damaged."""
    with contextlib.suppress(OSError, ValueError, EOFError, TypeError):
        data = memoryview((folder() / name).read_bytes())
        if _checksum(name, data[4:]) == data[:4]:
            touch(folder() / name)
            return marshal.loads(data[4:])
    return None


def save(name: str, value: Any) -> None:
    """Takes what `marshal` does: numbers, text, bytes and plain containers."""
    data = marshal.dumps(value)
    with contextlib.suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        files.write_whole(folder() / name, _checksum(name, data), data)
        # Listing the folder costs more than most entries save, so the name draws a lot for it.
        if int(name[:8], 16) % (MOST_BYTES // TRIMS) < max(len(data), LEAST_ENTRY):
            trim()


def remembered(name: str, compute: Callable[[], Value]) -> Value:
    found: list[Value] | None = load(name)
    if found is None:
        save(name, found := [compute()])
    return found[0]


def _checksum(name: str, data: bytes | memoryview) -> bytes:
    return zlib.crc32(data, zlib.crc32(name.encode())).to_bytes(4)


def touch(path: Path) -> None:
    with contextlib.suppress(OSError):
        os.utime(path)


def trim() -> None:
    entries = []
    for pattern in ("[0-9a-f]" * 40, "[0-9a-f]" * 40 + "/bits/*", ".leastpath-*"):
        for path in folder().glob(pattern):
            with contextlib.suppress(OSError):
                entries.append((path.stat(), path))
    kept = 0
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        kept += max(status.st_size, LEAST_ENTRY)
        if kept > MOST_BYTES:
            with contextlib.suppress(OSError):
                path.unlink()
