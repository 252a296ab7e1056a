"""`new`: a small working problem to edit."""

import sys

import click

from leastpath.cli import parsing, terminal
from leastpath.cli.parsing import PATH
from leastpath.cli.terminal import say
from leastpath.problems import NAMES


@parsing.command("new")
@click.argument("folder", type=PATH, metavar="DIR")
def new(folder: str) -> None:
    from leastpath.actions import new

    new.new(new.Request(folder, terminal.language()))
    name = f"./{folder}" if folder in NAMES else folder
    typed = f'"{name}"' if " " in name else name
    for message in (say("new-done", folder=folder), say("new-next", folder=typed)):
        terminal.tell(message, sys.stdout)
