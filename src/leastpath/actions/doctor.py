"""The tools that were found, and how to get the rest."""

from collections.abc import Iterator
from dataclasses import dataclass

from leastpath.results.events import Monitor
from leastpath.running import languages
from leastpath.running.languages import Language
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Workspace
from leastpath.text.messages import Catalog, Message

say = Catalog(__file__)


@dataclass(frozen=True)
class Tool:
    language: str  # its title
    works: bool
    message: Message


def lacks() -> list[Message]:
    """For the languages of most schools. Nothing is run."""
    return list(filter(None, (languages.known()[name].lack() for name in ("cpp", "pascal"))))


def tools(monitor: Monitor | None = None) -> Iterator[Tool]:
    with Workspace(monitor=monitor) as workspace:
        yield from (_tried(workspace, each) for each in languages.known().values() if each.tools)


def _tried(workspace: Workspace, language: Language) -> Tool:
    if lack := language.lack():
        return Tool(language.title, False, lack)
    tool = language.require_tool()
    try:
        with workspace.folder() as folder:
            run = workspace.run([tool, language.version], folder, b"", Limits(20, 4096))
        said = "" if run.failure else (run.output + run.errors).decode(errors="replace")
    except OSError:
        said = ""
    if version := said.strip().partition("\n")[0].strip():
        return Tool(language.title, True, say("doctor-found", tool=tool, version=version))
    return Tool(language.title, False, say("doctor-broken", tool=tool))
