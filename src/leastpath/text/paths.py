"""Keep this machine's folders out of what a compiler or a program said."""

import re

_FOLDERS = re.compile(
    r"""(?<![\w.)\]>/\\])(?:[A-Za-z]:[\\/]+|/)(?:[^\s\\/:"<>|*][^\n\\/:"<>|*]*[\\/]+)+(?=[\w.])"""
)
_QUOTED_SOURCE = re.compile(r" *\d* \|| {4}\S")


def without_folders(text: str) -> str:
    """Each path becomes its file's name. Lines that quote the program stay as they are."""
    lines = text.split("\n")
    return "\n".join(x if _QUOTED_SOURCE.match(x) else _FOLDERS.sub("", x) for x in lines)
