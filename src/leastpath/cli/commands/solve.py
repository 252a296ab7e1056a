"""`solve`, for whatever the quick way in `__main__` does not take."""

import click

from leastpath.cli import parsing, solving
from leastpath.cli.parsing import words
from leastpath.problems import NAMES


@parsing.command("solve")
@parsing.problem_argument
@parsing.file_argument
@click.option("--json", "as_json", is_flag=True, help=words("help-solve-json"))
def solve(problem: str, file: str, as_json: bool) -> int:
    if problem in NAMES:
        return solving.solve(problem, file, as_json)
    import json

    from leastpath.actions import consulting, problems

    with (
        problems.opened(problem) as found,
        solving.open_input(file, found.require_format().first_line) as stream,
    ):
        answer = consulting.solve(found, stream)
    if as_json:
        document = {"problem": found.name, "answer": answer.decode(errors="replace").rstrip()}
        answer = json.dumps(document).encode()
    solving.write(answer.removesuffix(b"\n") + b"\n")
    return 0
