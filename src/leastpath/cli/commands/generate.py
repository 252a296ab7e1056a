"""`generate`: one valid input."""

import click

from leastpath.cli import parsing, solving
from leastpath.cli.parsing import SEED, Number, words


@parsing.command("generate")
@parsing.problem_argument
@click.option("--seed", type=SEED, default=0, metavar="N", help=words("help-generate-seed"))
@click.option("--size", type=Number(int, 1, 10**9), metavar="N", help=words("help-generate-size"))
@click.option("--shape", metavar="NAME", help=words("help-generate-shape"))
def generate(problem: str, seed: int, size: int | None, shape: str | None) -> None:
    from leastpath.actions import consulting, problems

    with problems.opened(problem) as found:
        solving.write(consulting.generate(found, seed, size, shape))
