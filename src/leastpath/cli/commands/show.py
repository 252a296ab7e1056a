"""`show`: a statement, an editorial or a solution."""

import sys
from pathlib import Path

import click

from leastpath.cli import parsing, solving, terminal
from leastpath.cli.parsing import PATH, Choice, words
from leastpath.cli.terminal import say
from leastpath.text import formulas
from leastpath.text.errors import InputError
from leastpath.text.messages import printable

LANGUAGES = ("cpp", "python", "pascal", "c", "java")


@parsing.command("show")
@parsing.problem_argument
@click.argument("part", type=Choice(lambda: ("statement", "editorial", "solution")))
@click.option("--language", type=Choice(lambda: LANGUAGES), help=words("help-show-language"))
@click.option("-o", "--output", type=PATH, metavar="FILE.html", help=words("help-show-output"))
@parsing.force_option
def show(problem: str, part: str, language: str | None, output: str | None, force: bool) -> None:
    from leastpath.actions import consulting, problems, saving

    with problems.opened(problem) as found:
        if output is not None:
            if part == "solution" or Path(output).suffix.lower() not in (".html", ".htm"):
                raise InputError(say("bad-handout"))
            saving.require_free(Path(output), force)
        if part == "solution":
            solving.write(consulting.solution(found, language))
            return
        write = consulting.markdown if output is None else consulting.printed
        text, warnings = write(found, part, terminal.language())
    for warning in warnings:
        terminal.warn(warning)
    if output is None:
        _print(text)
    else:
        saving.save(Path(output), text.encode(), force)
        terminal.tell(say("wrote", file=output))


def _print(text: str) -> None:
    lines = formulas.with_math(text, formulas.plain).expandtabs(4).split("\n")
    text = terminal.fitted("\n".join(map(printable, lines)))
    if not sys.stdout.isatty():
        sys.stdout.write(text)
        return
    from rich.markdown import Markdown

    from leastpath.cli import display

    display.console().print(Markdown(text), width=min(terminal.width(), 100))
