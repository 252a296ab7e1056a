"""`export`: the tests as a judge's package."""

import sys

import click

from leastpath import exporting
from leastpath.cli import parsing, terminal
from leastpath.cli.parsing import PATH, SEED, Choice, words
from leastpath.cli.terminal import say


@parsing.command("export")
@parsing.problem_argument
@click.argument("judge", type=Choice(lambda: exporting.FORMATS))
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--seed", type=SEED, default=0, metavar="N", help=words("help-export-seed"))
@click.option("--name", metavar="NAME", help=words("help-export-name"))
@click.option("--force", is_flag=True, help=words("help-export-force"))
def export(problem: str, judge: str, folder: str, seed: int, name: str | None, force: bool) -> None:
    from leastpath.actions import export
    from leastpath.cli import display
    from leastpath.results.events import Monitor

    request = export.Request(problem, judge, folder, seed, name, force)
    with display.Progress() as progress:
        exported = export.export(request, Monitor(progress))
    for warning in exported.warnings:
        terminal.warn(warning)
    for message in (say("exported", count=exported.tests, folder=folder), *exported.steps):
        terminal.tell(message, sys.stdout)
