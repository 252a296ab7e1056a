"""Build and run a small program in each language, and say how to get what is missing."""

from collections.abc import Iterator
from dataclasses import dataclass

from leastpath.judging.jury import last_words
from leastpath.results.events import Monitor
from leastpath.running import languages
from leastpath.running.building import Builder, BuildFailure
from leastpath.running.channels import Channels
from leastpath.running.languages import Language
from leastpath.running.sources import Source
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Workspace
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)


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
        wanted = [each for each in languages.known().values() if each.tools]
        yield from workspace.map(lambda language: _tried(workspace, language), wanted)


def _tried(workspace: Workspace, language: Language) -> Tool:
    if lack := language.lack():
        return Tool(language.title, False, lack)
    tool, limits = language.require_tool(), Limits(20, 256)
    try:
        source = Source(workspace.root / "main", language, language.adding)
        built = Builder(workspace, limits, is_fresh=True).build(source)
        if isinstance(built, BuildFailure):
            raise InputError(built.first_error)
        run = Channels().run(workspace, built.command, b"20 22\n", limits)
        if run.failure or run.output.split() != [b"42"]:
            raise refusal("doctor-no-sum", words=last_words(run) or run.failure or "")
        asked = Channels().run(workspace, [tool, language.version], b"", limits)
    except (InputError, OSError) as error:
        return Tool(language.title, False, say("doctor-broken", tool=tool, cause=reason(error)))
    version = (asked.output + asked.errors).decode(errors="replace").strip().partition("\n")[0]
    return Tool(language.title, True, say("doctor-found", tool=tool, version=version.strip()))
