"""`verify`: whether a problem is fit to set."""

import click

from leastpath.cli import parsing, solving, terminal
from leastpath.cli.parsing import words
from leastpath.cli.terminal import say

STYLES = {"fine": "", "warning": "yellow", "fault": "red"}


@parsing.command("verify")
@parsing.problem_argument
@parsing.seed_option
@click.option("--json", "as_json", is_flag=True, help=words("help-verify-json"))
def verify(problem: str, seed: int, as_json: bool) -> int:
    from leastpath.actions import verify
    from leastpath.cli import display
    from leastpath.reports import check_json
    from leastpath.results.events import Event, Monitor
    from leastpath.results.setting import Finding

    screen, marks = display.screen(), {kind: words(f"verify-{kind}") for kind in STYLES}
    with display.Progress() as progress:

        def listen(event: Event) -> None:
            progress(event)
            if isinstance(event, Finding) and not as_json:
                mark = marks[event.kind].ljust(max(map(len, marks.values())) + 2)
                progress.show(screen.prose(event.message, STYLES[event.kind], bullet=mark))

        result = verify.verify(verify.Request(problem, seed), Monitor(listen))
    faults = result.faults
    if as_json:
        solving.write(check_json.verification(result, terminal.language()))
    else:
        verdict = say("verify-failed", count=faults) if faults else say("verify-passed")
        display.show(screen.prose(verdict, "bold red" if faults else "bold green"))
    return 1 if faults else 0
