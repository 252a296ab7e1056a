"""`new`: a small working problem to edit, or one inferred from an old task."""

import sys

import click

from leastpath.cli import parsing, terminal
from leastpath.cli.parsing import PATH, words
from leastpath.cli.terminal import say
from leastpath.problems import NAMES


@parsing.command("new")
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--from", "task", type=PATH, metavar="TASK", help=words("help-new-from"))
def new(folder: str, task: str | None) -> None:
    from leastpath.actions import new
    from leastpath.cli import display
    from leastpath.results.events import Monitor

    with display.Progress() as progress:
        request = new.Request(folder, terminal.language(), task=task)
        created = new.new(request, Monitor(progress) if task else None)
    for note in created.notes:
        terminal.warn(note)
    name = f"./{folder}" if folder in NAMES else folder
    typed = f'"{name}"' if " " in name else name
    done = say("new-inferred" if task else "new-done", folder=folder)
    for message in (done, say("new-next", folder=typed)):
        terminal.tell(message, sys.stdout)
