"""Reach a long path on Windows, and keep this machine's folders out of messages."""

import os
import re
from pathlib import Path

LONG_PATH = 248  # the least at which Windows may refuse one
_FOLDERS = re.compile(
    r"""(?<![\w.)\]>/\\])(?:[A-Za-z]:[\\/]+|/)(?:[^\s\\/:"<>|*][^\n\\/:"<>|*]*[\\/]+)+(?=[\w.])"""
)
_QUOTED_SOURCE = re.compile(r" *\d* \|| {4}\S")


def reachable(path: Path) -> Path:
    """Windows says of a long path that nothing is there, unless it has this prefix."""
    whole = os.path.abspath(path) if os.name == "nt" else ""
    if len(whole) < LONG_PATH or whole.startswith("\\\\?\\"):
        return path
    return Path("\\\\?\\UNC" + whole[1:] if whole.startswith("\\\\") else "\\\\?\\" + whole)


def without_folders(text: str) -> str:
    """Each path becomes its file's name. Lines that quote the program stay as they are."""
    lines = text.split("\n")
    return "\n".join(x if _QUOTED_SOURCE.match(x) else _FOLDERS.sub("", x) for x in lines)
