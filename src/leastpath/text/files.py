"""Write a file whole or not at all."""

import contextlib
import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")
HELD = (5, 32, 33)  # Windows' errors for a file that another program has open
PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5, 1)


def patiently(action: Callable[..., Result], *arguments: object) -> Result:
    """On Windows, an antivirus holds each new file for a moment."""
    for pause in PAUSES:
        try:
            return action(*arguments)
        except OSError as error:
            if getattr(error, "winerror", None) not in HELD:
                raise
        time.sleep(pause)
    return action(*arguments)


def write_whole(path: Path, *parts: bytes) -> None:
    """A file that is replaced keeps its permissions."""
    if path.exists() and not path.is_file():  # a device takes the data; a folder refuses it
        path.write_bytes(b"".join(parts))
        return
    with _draft_for(path) as draft:
        with draft.open("wb") as stream:
            if path.exists():
                with contextlib.suppress(PermissionError):  # a USB stick has none
                    shutil.copymode(path, draft)
            stream.writelines(parts)
        patiently(os.replace, draft, path.resolve())


def require_writable(path: Path) -> None:
    """Raises what writing it would, as for a read-only folder or a sheet that Excel holds."""
    if path.is_file() or path.is_dir():
        path.open("r+b").close()
    if path.is_file() or not path.exists():
        with _draft_for(path) as draft:
            draft.touch()


@contextlib.contextmanager
def _draft_for(path: Path) -> Iterator[Path]:
    draft = path.resolve().with_name(f".leastpath-{secrets.token_hex(4)}")
    try:
        yield draft
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
