"""The one error that users can cause, and the words for it and for the system's."""

import contextlib
import errno
import os
from collections.abc import Iterator

from leastpath.text.messages import Catalog, Message
from leastpath.text.paths import LONG_PATH

say = Catalog(__file__)
_FILE_TROUBLES = {
    errno.ENOENT: "no-such-file",
    errno.ENOTDIR: "no-such-file",
    errno.EISDIR: "is-a-folder",
    errno.EACCES: "not-permitted",
    errno.ENOSPC: "disk-full",
    errno.ENOEXEC: "not-a-program",
}


class InputError(ValueError):
    """Input or arguments that leastpath cannot use. The text names the cause."""

    __module__ = "leastpath"

    def __str__(self) -> str:
        return reason(self).render("en")


def reason(error: InputError | OSError) -> Message:
    if isinstance(error, OSError):
        return _system_trouble(error)
    cause = error.args[0] if error.args else ""
    return cause if isinstance(cause, Message) else say("plain", text=cause)


def _system_trouble(error: OSError) -> Message:
    cause = error.strerror or str(error)
    if error.filename is None:
        is_full = error.errno in (errno.ENOSPC, errno.EFBIG)
        return say("no-room" if is_full else "stream-trouble", cause=cause)
    file = str(error.filename)
    key = _FILE_TROUBLES.get(error.errno or 0, "file-trouble")
    if os.name == "nt" and error.errno == errno.EACCES and os.path.exists(file):
        key = "is-a-folder" if os.path.isdir(file) else "in-use"
    elif os.name == "nt" and error.errno == errno.ENOENT and len(file) >= LONG_PATH:
        key = "path-too-long"
    return say(key, file=file, cause=cause)


def at_line(line: int, cause: Message) -> Message:
    return say("at-line", line=line, cause=cause)


class Refusals:
    """Errors from a folder's messages: `refusal = Refusals(__file__)`, `raise refusal("key")`."""

    def __init__(self, module_file: str) -> None:
        self._say = Catalog(module_file)

    def __call__(self, key: str, /, line: int | None = None, **values: object) -> InputError:
        cause = self._say(key, **values)
        return InputError(cause if line is None else at_line(line, cause))


@contextlib.contextmanager
def about(place: str | Message) -> Iterator[None]:
    """Put the place, such as a file or an entry, before any error raised inside."""
    try:
        yield
    except InputError as error:
        raise type(error)(say("about", place=place, cause=reason(error))) from None
