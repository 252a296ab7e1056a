"""`validate`: the setter's strict check."""

import sys
from functools import partial

import click

from leastpath.cli import parsing, solving, terminal
from leastpath.cli.parsing import PATH
from leastpath.cli.terminal import say


@parsing.command("validate")
@parsing.problem_argument
@click.argument("names", nargs=-1, type=PATH, metavar="[FILE]...")
def validate(problem: str, names: tuple[str, ...]) -> int:
    from leastpath.actions import consulting, problems

    def status(name: str) -> int:
        with solving.open_input(name, first_line) as stream:
            breaches = consulting.breaches(found, stream)
        file = "stdin" if name == "-" else name
        for result in breaches or [say("valid")]:
            terminal.tell(say("about-file", file=file, result=result), sys.stdout)
        return 1 if breaches else 0

    with problems.opened(problem) as found:
        first_line = found.require_format().first_line
        return max(solving.guarded(partial(status, name)) for name in names or ["-"])
