"""Every name by which a program could open its input."""

import os
import re
from collections.abc import Sequence
from pathlib import PurePath

from leastpath.running import channels
from leastpath.running.building import Program
from leastpath.running.channels import ANSWER_NAME, Channels
from leastpath.running.sources import Source
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Workspace

MOST_NAMES = 400
INPUT_SUFFIXES = (".inp", ".INP", ".Inp", ".in", ".IN")
_QUOTED = re.compile(r"""(?=(["'])(?:\.?[/\\]+)?([\w .()-]{1,60})\1)|#define +\w+ +(\w+)""")
_WITH_BACKSLASH = re.compile(r"""["'](\.?)\\\\?(?![nrt0]["'])(?=[\w"'])""")
_FORMATTED_SUFFIX = re.compile(r"(?:\}|%s)(\.[A-Za-z]{2,4})\b")
_OPENS_FILES = re.compile(r"(?i)open|fstream|assign|file|path")
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)\b")


def spellings(source: Source, name: str) -> tuple[str, ...]:
    """Those of one name that Windows would take for it, as far as the program could mean them."""
    if os.name == "nt":
        return (name,)
    text, (stem, suffix) = source.whole_text, os.path.splitext(name)

    def seen(part: str) -> list[str]:
        written = re.findall(f"(?i){re.escape(part)}", text) if part else []
        return list(dict.fromkeys([part, part.lower(), part.upper(), *written]))[:8]

    prefixes = ["", *(f"{dot}\\" for dot in dict.fromkeys(_WITH_BACKSLASH.findall(text)))]
    dot, stems, suffixes = suffix[:1], seen(stem), seen(suffix[1:])
    return tuple(f"{p}{each}{dot}{end}" for p in prefixes for each in stems for end in suffixes)


def mentioned(source: Source, input_name: str) -> list[str]:
    """The likeliest first. There are none for a source that opens no file."""
    text = source.whole_text
    if source.language.build and not _OPENS_FILES.search(text):
        return []
    quoted = (found[2] or found[3] for found in _QUOTED.finditer(text))
    words = [word for word in dict.fromkeys(quoted) if word == word.strip()]
    whole = [word for word in words if re.fullmatch(r".+\.[A-Za-z]{1,4}", word)]
    stems = [word for word in words if "." not in word and " " not in word]
    stems += [source.path.stem, source.path.stem.upper()]
    suffixes = [word for word in words if re.fullmatch(r"\.[A-Za-z]{2,4}", word)]
    suffixes += _FORMATTED_SUFFIX.findall(text)
    joined = [stem + suffix for stem in stems for suffix in suffixes or INPUT_SUFFIXES[:2]]
    names = [*whole, *spellings(source, input_name), *joined]
    usable = (name for name in names if not (ANSWER_NAME.search(name) or _DEVICE.match(name)))
    return [name for name in dict.fromkeys(usable) if len(name.encode()) < 200][:MOST_NAMES]


def surveyed(
    workspace: Workspace, program: Program, names: Sequence[str], given: bytes, limits: Limits
) -> tuple[str, ...]:
    """With the names that it turns out to compute, and without those that it writes to."""
    run, written = Channels(tuple(names)).survey(workspace, program.command, given, limits)
    partners = [PurePath(name).stem + suffix for name in written for suffix in INPUT_SUFFIXES]
    missed = re.findall(r"(?i)[\w-]{1,60}\.(?:inp|in|txt)\b", run.errors.decode(errors="replace"))
    names = list(dict.fromkeys([*names, *partners[:MOST_NAMES], *missed[:MOST_NAMES]]))
    if missed:  # it has not come as far as writing
        _, written = Channels(tuple(names)).survey(workspace, program.command, given, limits)
    return tuple(n for n in names if not any(channels.is_named(each, n) for each in written))
