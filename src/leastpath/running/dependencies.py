"""The files that a build read, beyond its own copies, so that nothing cached outlives them."""

import hashlib
import os
import re
from pathlib import Path

# Paths from the program's folder with their digests, and absolute ones with their times.
Read = tuple[tuple[str, str], ...]
LISTING = "read.d"


def of_build(folder: Path, origin: Path) -> Read:
    """From the compiler's own list, which it writes even for a program that has errors."""
    if not (listing := folder / LISTING).is_file():
        return ()
    rule = os.fsdecode(listing.read_bytes()).partition(": ")[2]
    words = re.findall(r"(?:\\ |\S)+", rule.replace("$$", "$"))
    paths = (Path(re.sub(r"\\([ #])", r"\1", word)) for word in words)
    names = (
        str(path.relative_to(origin) if path.is_relative_to(origin) else path)
        for path in paths
        if path.is_absolute() and path.suffix != ".gch"
    )
    return tuple((name, _stamp(name, origin)) for name in dict.fromkeys(names))


def are_unchanged(read: Read, origin: Path) -> bool:
    return all(_stamp(name, origin) == stamp for name, stamp in read)


def _stamp(name: str, origin: Path) -> str:
    try:
        if os.path.isabs(name):
            status = os.stat(name)
            return f"{status.st_size} {status.st_mtime_ns}"
        return hashlib.sha256((origin / name).read_bytes()).hexdigest()
    except OSError:
        return ""
