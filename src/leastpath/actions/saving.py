"""Write outputs over nothing but what leastpath wrote and nobody has changed since.

A page or a workbook ends in a seal: a digest of all before it. A file with no room for one is
remembered by its digest, in the user's own folder.
"""

import contextlib
import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import platformdirs

from leastpath.text import files
from leastpath.text.errors import Refusals

refusal = Refusals(__file__)
SEALED = (".html", ".htm", ".svg", ".xlsx")
OUTPUT, FEEDBACK = b"output", b"feedback"  # what a seal says that its file is
LARGEST = 1 << 30  # we write nothing larger, so nothing larger is read


def _seal(body: bytes, role: bytes) -> bytes:
    return b"<!-- leastpath %s %s -->\n" % (role, hashlib.sha256(body).hexdigest().encode())


def _has_seal(data: bytes, role: bytes) -> bool:
    length = len(_seal(b"", role))
    return data[-length:] == _seal(data[:-length], role)


def _receipt(data: bytes) -> Path:
    return (
        platformdirs.user_state_path("leastpath", False)
        / "written"
        / hashlib.sha256(data).hexdigest()
    )


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return True
    if path.stat().st_size > LARGEST:
        return False
    data = path.read_bytes()
    is_sealed = any(_has_seal(data, role) for role in (OUTPUT, FEEDBACK))
    return not data or is_sealed or _receipt(data).is_file()


def require_free(path: Path, force: bool) -> None:
    """To call before the work starts, so that none of it is lost to a name."""
    if not (force or _is_replaceable(path)):
        raise refusal("not-ours", file=str(path))
    files.require_writable(path)


def save(path: Path, data: bytes, force: bool, role: bytes = OUTPUT, may_seal: bool = True) -> None:
    require_free(path, force)  # someone may have saved there meanwhile
    if not (may_seal and path.suffix.lower() in SEALED):
        files.write_whole(path, data)
        with contextlib.suppress(OSError):  # then only --force replaces it
            _receipt(data).parent.mkdir(parents=True, exist_ok=True)
            _receipt(data).touch()
        return
    if path.suffix.lower() == ".xlsx":  # a zip ends in the length of its comment
        data = data[:-2] + len(_seal(b"", role)).to_bytes(2, "little")
    files.write_whole(path, data, _seal(data, role))


def foreign_pages(folder: Path) -> list[Path]:
    return [path for path in _pages(folder) if not _is_replaceable(path)]


def _pages(folder: Path) -> Iterable[Path]:
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted(path for path in found if path.suffix.lower() == ".html" and path.is_file())


def require_folder(folder: Path) -> None:
    if folder.is_file():
        raise refusal("is-a-file", file=str(folder))
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    files.require_writable(missing[-1] if missing else folder / "page.html")


def save_feedback(folder: Path, pages: Mapping[str, bytes], force: bool) -> None:
    """An earlier run's pages go, since one could give away a fix or be sent in error."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in pages:
        require_free(folder / name, force)
    for path in _pages(folder):
        if path.name not in pages and _has_seal(path.read_bytes(), FEEDBACK):
            path.unlink()
    for name, page in pages.items():
        save(folder / name, page, force, FEEDBACK)
