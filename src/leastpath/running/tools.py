"""Where compilers are: on PATH, where installers put them, or in the Windows zip."""

import functools
import os
import re
import shutil
import sys
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from leastpath.running import cache, system
from leastpath.text import files

# On school PCs a compiler is seldom on PATH.
_IN_PROGRAM_FILES = (
    "Themis/gcc/bin",
    "Themis/fpc/bin/*",
    "CodeBlocks/MinGW/bin",
    "Dev-Cpp/MinGW64/bin",
    "Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
    "Eclipse Adoptium/*/bin",
    "Java/*/bin",
)
_ON_SYSTEM_DRIVE = (
    "msys64/ucrt64/bin",
    "msys64/mingw64/bin",
    "MinGW/bin",
    "mingw64/bin",
    "FPC/*/bin/*",
    "lazarus/fpc/*/bin/*",
)
BUNDLE = Path(sys.prefix, "compilers")
_IN_BUNDLE = ("mingw/bin", "fpc/bin/x86_64-win64")
_copying = threading.Lock()


def _usual_places() -> Iterator[Path]:
    roots = dict.fromkeys(("ProgramW6432", "ProgramFiles", "ProgramFiles(x86)"), _IN_PROGRAM_FILES)
    for variable, patterns in [("SystemDrive", _ON_SYSTEM_DRIVE), *roots.items()]:
        if root := os.environ.get(variable):
            for pattern in patterns:
                yield from sorted(Path(root + os.sep).glob(pattern), reverse=True)


def _found(names: Sequence[str], places: Sequence[Path | None]) -> Iterator[Path]:
    """None stands for PATH."""
    for place in places:
        for name in names:
            if found := shutil.which(name.format(python=sys.executable), path=place):
                yield Path(found).absolute()


def find(names: Sequence[str], home: str = "") -> str | None:
    """One under `home` comes before all, and the zip's own before any that is no newer."""
    places = list(_usual_places())
    at_home = [place for place in places if home in place.parts]
    own = next(_found(names, [BUNDLE / place for place in _IN_BUNDLE]), None)
    rivals = (
        each
        for each in _found(names, [None, *places])
        if not (own and () < gcc_version(each) <= gcc_version(own))
    )
    if not (tool := next(_found(names, at_home), None) or next(rivals, own)):
        return None
    if tool == own and not system.for_compilers(BUNDLE):
        with _copying:
            tool = _copied_bundle() / tool.relative_to(BUNDLE)
    return str((system.for_compilers(tool.parent) or tool.parent) / tool.name)


def gcc_version(tool: Path) -> tuple[int, ...]:
    """From its own folders, so that nothing is run. Empty if it is no GCC."""
    homes = tool.resolve().parent.parent.glob("lib/gcc/*/[0-9]*")
    found = (tuple(map(int, re.findall(r"\d+", home.name))) for home in homes)
    return max(found, default=()) if tool.stem.lower() in ("gcc", "g++") else ()


@functools.cache
def _copied_bundle() -> Path:
    """The compilers cannot run from a folder with Vietnamese letters and no short name."""
    stamp = cache.key(str(BUNDLE), BUNDLE.stat().st_mtime_ns, is_ours=False)[:8]
    cache.folder().mkdir(parents=True, exist_ok=True)
    target = (system.for_compilers(cache.folder()) or system.scratch_home()) / f"compilers-{stamp}"
    if not target.is_dir():
        draft = target.with_name(f"{target.name}-{os.getpid()}")
        try:
            shutil.copytree(BUNDLE, draft, copy_function=shutil.copyfile, dirs_exist_ok=True)
            if not target.is_dir():  # another start may have been quicker
                files.patiently(os.rename, draft, target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return target
