"""Speak the user's language, in characters that their terminal can print."""

import codecs
import errno
import functools
import io
import locale
import os
import shutil
import sys
import unicodedata
from typing import TextIO

from leastpath.text.errors import InputError, reason
from leastpath.text.messages import LANGUAGES, Catalog, Message

say = Catalog(__file__)
CLOSED_PIPE = 141
_PIPE_ERRORS = (109, 232, 233)  # broken, being closed, not connected
_STAND_INS = {
    **dict(zip("─│┼┌┐┬█░·→←↑↓⁻₋−–—×đĐ“”", '-|++++#:.><^v-----xdD""', strict=True)),
    **{"…": "~", "≤": "<=", "≥": ">=", "≠": "!=", "∞": "inf", "Σ": "sum", "∎": "QED"},
}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᴹᴺ"


def chosen_language() -> str | None:
    """Read straight from the arguments, since help and usage errors need it before parsing."""
    arguments = sys.argv[1 : sys.argv.index("--") if "--" in sys.argv else None]
    for before, word in reversed(list(zip(["", *arguments], arguments, strict=False))):
        for code in LANGUAGES:
            if word == f"--lang={code}" or (before, word) == ("--lang", code):
                return code
    return None


@functools.cache
def language() -> str:
    if chosen := chosen_language():
        return chosen
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "vi" if name.lower().startswith("vi") else "en"


@functools.cache
def _can_print_everything() -> bool:
    """Also readies the streams, so that printing never raises."""
    streams = [each for each in (sys.stdout, sys.stderr) if isinstance(each, io.TextIOWrapper)]
    # Windows gives pipes and files a code page that has no room for Vietnamese.
    wants_utf_8 = os.name == "nt" and "PYTHONIOENCODING" not in os.environ
    for stream in streams:
        stream.reconfigure(encoding="utf-8" if wants_utf_8 else None, errors="replace")
    return all(codecs.lookup(stream.encoding).name.startswith("utf") for stream in streams)


def fitted(text: str) -> str:
    """The text itself, or its nearest ASCII. Picture characters stay one wide."""
    if _can_print_everything() or text.isascii():
        return text
    return "".join(
        ("^" if character in _RAISED and before not in _RAISED else "") + _ascii_for(character)
        for before, character in zip(" " + text, text, strict=False)
    )


def _ascii_for(character: str) -> str:
    bare = unicodedata.normalize("NFKD", character).encode("ascii", errors="ignore").decode()
    return _STAND_INS.get(character) or bare or ("" if unicodedata.combining(character) else "?")


def words(message: Message) -> str:
    text = message.render(language())
    if not _can_print_everything():
        text = text.replace(" → ", " -> ").replace("…", "...")
    return fitted(text)


def width() -> int:
    return shutil.get_terminal_size().columns


def tell(message: Message, stream: TextIO | None = None) -> None:
    """To standard error, unless it is a result."""
    if target := stream or sys.stderr:
        print(words(message), file=target, flush=True)


def warn(message: Message) -> None:
    tell(say("warning", cause=message))


def ask_for_input(names: str) -> io.BytesIO:
    tell(say("waiting", names=names, keys="Ctrl-Z, Enter" if os.name == "nt" else "Ctrl-D"))
    return io.BytesIO(sys.stdin.buffer.read())


def report_failure(error: Exception) -> int:
    """Say what went wrong, and return the exit status. A fault of our own is raised again."""
    if isinstance(error, MemoryError):
        cause = say("out-of-memory")
    elif isinstance(error, InputError | OSError):
        cause = reason(error)
    else:
        raise error
    if isinstance(error, OSError) and error.filename is None:
        is_closed = error.errno == errno.EPIPE or (error.errno == errno.EINVAL and _has_no_reader())
        # Standard output may be the broken stream, and Python would flush it again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if is_closed:
            return CLOSED_PIPE
    tell(say("error", cause=cause))
    return 2


def _has_no_reader() -> bool:
    """Windows says EINVAL for a closed pipe, as it does for much else, so the pipe is asked."""
    if sys.platform != "win32":
        return False
    import ctypes
    import msvcrt
    from ctypes import wintypes

    kernel, written = ctypes.WinDLL("kernel32", use_last_error=True), wintypes.DWORD()
    handle = wintypes.HANDLE(msvcrt.get_osfhandle(1))
    has_failed = not kernel.WriteFile(handle, b"", 0, ctypes.byref(written), None)
    return has_failed and ctypes.get_last_error() in _PIPE_ERRORS
