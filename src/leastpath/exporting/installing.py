"""Put a package's files in a folder: all of them, or none.

Only a kill can stop it half-way. It then leaves a notice in the folder, and the next export
there clears up and needs no --force.
"""

import contextlib
import errno
import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from leastpath.model.listing import UNFINISHED
from leastpath.text.errors import Refusals
from leastpath.text.files import patiently
from leastpath.text.messages import LANGUAGES, Catalog

say, refusal = Catalog(__file__), Refusals(__file__)
STAGING = ".leastpath-"
_TEST = re.compile(r"(?i)test\d+/[^/]*\.inp|data/.*\.in")


def install(files: Iterable[tuple[str, bytes]], folder: Path, may_replace: bool) -> list[str]:
    """With `may_replace`, files of the same names are replaced and all others are kept.

    Returns those kept that a judge would take for tests.
    """
    if folder.exists() and not folder.is_dir():
        raise refusal("not-a-folder", folder=str(folder))
    is_new = not folder.exists()
    present = (
        [] if is_new else [path for path in folder.iterdir() if not path.name.startswith(STAGING)]
    )
    if present and not may_replace and not (folder / UNFINISHED).exists():
        raise refusal("not-empty", folder=str(folder))
    with contextlib.ExitStack() as undo:
        _make_folders(folder.parent if is_new else folder, undo)
        # On the same file system, so that moving in is quick and cannot run out of space.
        beside = folder.parent / f"{STAGING}{folder.name}"[:200]
        staging = beside if is_new else folder / f"{STAGING}export"
        for leftover in (beside, *folder.glob(f"{STAGING}*")):
            shutil.rmtree(leftover, ignore_errors=True)
        try:
            names = _stage(files, staging / "new")
            if is_new:
                patiently(os.rename, staging / "new", folder)
            else:
                _merge(names, staging, folder)
        except OSError as error:
            if not str(error.filename).startswith(str(staging)):
                raise
            place = (
                error.filename2
                if not str(error.filename2 or staging).startswith(str(staging))
                else folder
            )
            raise OSError(error.errno, error.strerror, str(place)) from None
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        undo.pop_all()
    kept = (
        path.relative_to(folder).as_posix()
        for pattern in ("*/*", "data/**/*")
        for path in folder.glob(pattern)
    )
    has_test_files = any(map(_TEST.fullmatch, names))
    return sorted({name for name in kept if has_test_files and _TEST.fullmatch(name)} - {*names})


def _stage(files: Iterable[tuple[str, bytes]], draft: Path) -> list[str]:
    names = []
    for name, data in files:
        try:
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        except OSError as error:  # a full disk names no file
            raise OSError(error.errno, error.strerror, str(draft)) from None
        names.append(name)
    return names


def _merge(names: list[str], staging: Path, folder: Path) -> None:
    notice = folder / UNFINISHED
    with contextlib.ExitStack() as undo:
        if not notice.exists():
            undo.callback(notice.unlink, missing_ok=True)
            words = (say("unfinished").render(language) + "\n" for language in LANGUAGES)
            notice.write_text("".join(words), encoding="utf-8")
        for index, name in enumerate(names):
            target, backup = folder / name, staging / str(index)
            if target.is_dir():
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), str(target))
            _make_folders(target.parent, undo)
            # Each undo is noted before its step, since Ctrl-C may come between the two.
            if os.path.lexists(target):
                with contextlib.suppress(OSError):  # a USB stick has no permissions
                    shutil.copymode(target, staging / "new" / name)
                undo.callback(_restore, backup, target)
                patiently(os.rename, target, backup)
            else:
                undo.callback(target.unlink, missing_ok=True)
            patiently(os.rename, staging / "new" / name, target)
        undo.pop_all()
    notice.unlink()


def _restore(backup: Path, target: Path) -> None:
    if os.path.lexists(backup):
        patiently(os.replace, backup, target)


def _make_folders(folder: Path, undo: contextlib.ExitStack) -> None:
    for missing in reversed([each for each in (folder, *folder.parents) if not each.is_dir()]):
        missing.mkdir()
        undo.callback(missing.rmdir)
