"""`doctor`: the tools that were found, and how to get the rest."""

import sys

from leastpath.cli import parsing, terminal
from leastpath.cli.terminal import say


@parsing.command("doctor")
def doctor() -> None:
    import leastpath
    from leastpath.actions.doctor import tools
    from leastpath.reading import plain
    from leastpath.running import cache

    key = "version-compiled" if plain.COMPILED else "version-interpreted"
    terminal.tell(say(key, version=leastpath.__version__), sys.stdout)
    for tool in tools():
        line = say("doctor-line", language=tool.language.ljust(7), found=tool.message)
        terminal.tell(line, sys.stdout)
    place = say("doctor-cache", folder=str(cache.folder()), gigabytes=cache.MOST_BYTES >> 30)
    terminal.tell(place, sys.stdout)
