"""The languages in languages.toml, and the tools that they need."""

import functools
import os
import shutil
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from leastpath.running import system
from leastpath.text.errors import InputError, Refusals
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)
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


class ToolError(InputError):
    """A compiler is missing or does not work."""


def _usual_places() -> Iterator[Path]:
    roots = dict.fromkeys(("ProgramW6432", "ProgramFiles", "ProgramFiles(x86)"), _IN_PROGRAM_FILES)
    for variable, patterns in [("SystemDrive", _ON_SYSTEM_DRIVE), *roots.items()]:
        if root := os.environ.get(variable):
            for pattern in patterns:
                yield from sorted(Path(root + os.sep).glob(pattern), reverse=True)


@dataclass(frozen=True)
class Language:
    name: str
    title: str
    suffixes: list[str]
    run: list[str]
    tools: list[str] = field(default_factory=list)
    build: list[str] = field(default_factory=list)
    extra: dict[str, list[str]] = field(default_factory=dict)
    install: dict[str, str] = field(default_factory=dict)
    imports: str = ""
    version: str = ""  # the tool's option that prints it
    empty: str = ""  # a program that does nothing
    has_classes: bool = False
    most_stack: int = 1 << 30
    reads_crlf_as_lf: bool = True  # on Windows, but not elsewhere
    stops_at_ctrl_z: bool = False
    faster: str | None = None  # another language that runs the same source

    @property
    def suffix(self) -> str:
        return self.suffixes[0] if self.suffixes else ".py"

    @property
    def is_c(self) -> bool:
        return self.name in ("c", "cpp")

    def find_tool(self, home: str = "") -> str | None:
        """On PATH, or else where installers put it. Those under `home` come before all."""
        places = list(_usual_places())
        at_home = [place for place in places if home in place.parts]
        for path in [*at_home, None, *places]:
            for tool in self.tools:
                if found := shutil.which(tool.format(python=sys.executable), path=path):
                    home_folder = Path(found).absolute().parent
                    return str(
                        (system.for_compilers(home_folder) or home_folder) / Path(found).name
                    )
        return None

    def require_tool(self, home: str = "") -> str:
        if (tool := self.find_tool(home)) is None:
            raise ToolError(self.lack())
        return tool

    def lack(self) -> Message | None:
        """What to install, if its tool is missing."""
        if self.find_tool():
            return None
        how = self.install.get(system.NAME, "")
        return say("missing-tool", tool=self.tools[0], language=self.title, how=how)


@functools.cache
def known() -> dict[str, Language]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: Language(name, **settings) for name, settings in table.items()}


def suffixes() -> list[str]:
    """Of source files, the fastest language's first."""
    return [suffix for language in known().values() for suffix in language.suffixes]


def of_sources() -> dict[str, Language]:
    return {name: each for name, each in known().items() if each.suffixes}


def of_source(program: Path) -> Language | None:
    suffix = program.suffix.lower()
    return next((each for each in known().values() if suffix in each.suffixes), None)


def of(program: Path) -> Language:
    if language := of_source(program):
        return language
    if system.is_executable(program):
        return known()["executable"]
    raise refusal("unknown-language", file=str(program), names=", ".join(known()))
