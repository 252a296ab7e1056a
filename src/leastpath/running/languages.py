"""The languages in languages.toml, and the tools that they need."""

import functools
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from leastpath.running import system, tools
from leastpath.text.errors import InputError, Refusals
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)


class ToolError(InputError):
    """A compiler is missing or does not work."""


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
    adding: str = ""  # a program that prints the sum of two numbers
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
        return tools.find(self.tools, home)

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
