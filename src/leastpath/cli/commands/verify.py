"""`verify`: whether a problem is fit to set."""

from leastpath.cli import parsing
from leastpath.cli.parsing import words
from leastpath.cli.terminal import say

STYLES = {"fine": "", "warning": "yellow", "fault": "red"}


@parsing.command("verify")
@parsing.problem_argument
@parsing.seed_option
def verify(problem: str, seed: int) -> int:
    from leastpath.actions import verify
    from leastpath.cli import display
    from leastpath.results.events import Event, Monitor
    from leastpath.results.setting import Finding

    screen, marks = display.screen(), {kind: words(f"verify-{kind}") for kind in STYLES}
    with display.Progress() as progress:

        def listen(event: Event) -> None:
            progress(event)
            if isinstance(event, Finding):
                mark = marks[event.kind].ljust(max(map(len, marks.values())) + 2)
                progress.show(screen.prose(event.message, STYLES[event.kind], bullet=mark))

        faults = verify.verify(verify.Request(problem, seed), Monitor(listen)).faults
    verdict = say("verify-failed", count=faults) if faults else say("verify-passed")
    display.show(screen.prose(verdict, "bold red" if faults else "bold green"))
    return 1 if faults else 0
