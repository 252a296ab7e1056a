"""`explain`: a built-in problem's route, drawn."""

from pathlib import Path

import click

from leastpath.cli import parsing, solving, terminal
from leastpath.cli.parsing import PATH, words
from leastpath.cli.terminal import say
from leastpath.problems import NAMES
from leastpath.text.errors import InputError


@parsing.command("explain")
@parsing.problem_argument
@parsing.file_argument
@click.option("-o", "--output", type=PATH, metavar="OUT", help=words("help-explain-output"))
@parsing.force_option
def explain(problem: str, file: str, output: str | None, force: bool) -> None:
    from leastpath.actions import problems, saving

    with problems.opened(problem) as found:
        if (solver := found.solver) is None:
            raise InputError(say("no-pictures", names=", ".join(NAMES)))
    if output is None:
        from leastpath.cli import display

        explanation = solver.explain(*solving.read_input(file, solver.grammar))
        display.show(display.screen().explanation(explanation))
        return
    from leastpath.drawing import page, slide

    if (kind := Path(output).suffix.lower()) not in (".svg", ".html", ".htm"):
        raise InputError(say("bad-output", file=output, suffixes=".html, .svg"))
    saving.require_free(Path(output), force)
    explanation = solver.explain(*solving.read_input(file, solver.grammar))
    if kind == ".svg":
        text = slide.svg(explanation, terminal.language())
    else:
        text = page.html(explanation, terminal.language(), "" if file == "-" else Path(file).name)
    saving.save(Path(output), text.encode(), force)
    terminal.tell(say("wrote", file=output))
