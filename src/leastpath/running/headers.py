"""bits/stdc++.h: precompiled once for each compiler and set of flags, and supplied if missing."""

import contextlib
import os
import re
import secrets
import shutil
import threading
import weakref
from collections.abc import Callable
from pathlib import Path

from leastpath.running import cache, system
from leastpath.running.sources import Source
from leastpath.running.workspace import Run, Workspace

HEADER = "bits/stdc++.h"
SUPPLIED = ["-idirafter", str(system.for_compilers(Path(__file__).with_name("include")) or ".")]
# Anything before it, such as a pragma or a macro, could change what the header means.
_COMES_FIRST = re.compile(r"(?:\s|//.*|/\*[\s\S]*?\*/)*+#\s*include\s*[<\"]bits/stdc\+\+\.h[>\"]")
# No other standard header includes these, and they are a quarter of a precompiled build's time.
_HEAVY = ("REGEX", "FILESYSTEM", "FUTURE", "VALARRAY")
_OF_HEAVY = re.compile(
    r"regex|\bw?[cs](?:sub_)?match\b|sub_match|match_results|filesystem|valarray|slice"
    r"|future|promise|async|packaged_task"
)
_lock = threading.Lock()
_started: weakref.WeakKeyDictionary[Workspace, set[Path]] = weakref.WeakKeyDictionary()


def lightening(source: Source) -> list[str]:
    """Flags that set the guards of heavy headers which it does not use. Never for a mark."""
    texts = (source.text, *(each.decode(errors="replace") for each in source.companions.values()))
    return [] if any(map(_OF_HEAVY.search, texts)) else [f"-D_GLIBCXX_{name}" for name in _HEAVY]


def precompiled(
    text: str,
    command: list[str],
    compile: Callable[[list[str], Path], Run],
    workspace: Workspace,
) -> Path | None:
    """A folder to search first, if one is ready. `command` is the compiler and its flags.

    Making one takes as long as two builds, so it is made in the background, for the next.
    """
    if not _COMES_FIRST.match(text) or "g++" not in Path(command[0]).name.replace("clang++", ""):
        return None
    status = os.stat(command[0])
    home = cache.folder() / cache.key(
        HEADER, command, status.st_size, status.st_mtime_ns, is_ours=False
    )
    target = home / f"{HEADER}.gch"

    def make() -> None:
        with contextlib.suppress(OSError), workspace.folder() as folder:
            target.parent.mkdir(parents=True, exist_ok=True)
            (folder / "all.h").write_text(f"#include <{HEADER}>\n", encoding="ascii")
            if not compile(
                [*command, "-x", "c++-header", "all.h", "-o", "all.gch"], folder
            ).failure:
                draft = target.with_name(secrets.token_hex(4))
                os.replace(shutil.move(folder / "all.gch", draft), target)
                cache.trim()

    if not os.path.isfile(target):
        with _lock:
            started = _started.setdefault(workspace, set())
            if home not in started:
                started.add(home)
                workspace.in_background(make)
    cache.touch(target)
    return system.for_compilers(home) if os.path.isfile(target) else None


def discard(home: Path) -> None:
    with contextlib.suppress(OSError):
        (home / f"{HEADER}.gch").unlink()
