"""From a name to problems: a built-in, a folder, a zip, or a folder or a zip of several."""

import contextlib
import importlib.util
import tempfile
from collections.abc import Iterator
from pathlib import Path

from leastpath.model import listing, themis_tests
from leastpath.model.problem import Problem
from leastpath.problems import NAMES, catalog
from leastpath.running import languages
from leastpath.text.errors import InputError

MOST_MEGABYTES = 4096
Place = str | Path  # a built-in's name, or a problem's folder


def load(place: Place) -> Problem:
    if isinstance(place, str):
        return catalog.built_in(place, languages.suffixes())
    return catalog.load(place, languages.suffixes())


@contextlib.contextmanager
def places(name: str) -> Iterator[list[Place]]:
    """What was unpacked from a zip lasts only within this."""
    with contextlib.ExitStack() as unpacked:
        yield [name] if name in NAMES else [*_folders(Path(name), unpacked)]


@contextlib.contextmanager
def place(name: str) -> Iterator[Place]:
    with places(name) as found:
        if len(found) > 1:
            names = ", ".join(Path(each).name for each in found[:8])
            raise catalog.refusal("several-problems", folder=name, names=names)
        yield found[0]


@contextlib.contextmanager
def opened(name: str) -> Iterator[Problem]:
    with place(name) as found:
        yield load(found)


def examples() -> dict[str, Path]:
    """The project's examples/, which is installed as a part of the package."""
    found = importlib.util.find_spec("leastpath.examples")
    homes = map(Path, (found and found.submodule_search_locations) or ())
    return {
        path.parent.name: path.parent for h in homes for path in sorted(h.glob("*/problem.toml"))
    }


def scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="leastpath-", ignore_cleanup_errors=True)


def zips_in(folder: Path) -> list[Path]:
    return [path for path in listing.entries(folder) if _is_zip(path)]


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def _folders(path: Path, unpacked: contextlib.ExitStack) -> list[Path]:
    if _is_zip(path):
        return catalog.folders(_unpacked(path, unpacked))
    try:
        return catalog.folders(path)
    except InputError:
        if not (zips := zips_in(path)):
            raise
    return [folder for each in zips for folder in _folders(each, unpacked)]


def _unpacked(archive: Path, unpacked: contextlib.ExitStack) -> Path:
    from leastpath.text import archives  # zipfile is slow to import

    scratch = unpacked.enter_context(scratch_folder())
    (home := Path(scratch, archive.stem.strip(". ") or "task")).mkdir()
    room = archives.Room(MOST_MEGABYTES)
    archives.unpack(
        archive, str(archive), home, lambda name, size: "__MACOSX" not in name.parts, room
    )
    while len(inside := listing.entries(home)) == 1 and inside[0].is_dir():
        if themis_tests.FOR_TESTS.fullmatch(inside[0].name):
            break
        home = inside[0]
    return home
