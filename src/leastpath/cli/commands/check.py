"""`check`: judge one program, and show why it is wrong."""

from pathlib import Path

import click

from leastpath.cli import parsing, solving, terminal
from leastpath.cli.parsing import PATH, Choice, Number, words
from leastpath.cli.terminal import say
from leastpath.text.errors import InputError


def _languages() -> list[str]:
    from leastpath.running import languages

    return list(languages.known())


@parsing.command("check")
@parsing.problem_argument
@click.argument("program", type=PATH)
@parsing.hint_option
@click.option("--verbose", "-v", is_flag=True, help=words("help-verbose"))
@click.option("--json", "as_json", is_flag=True, help=words("help-check-json"))
@parsing.judge_option
@parsing.seed_option
@click.option("--time-limit", type=Number(float, 0.01, 600), metavar="S", help=words("help-time"))
@click.option("--memory-limit", type=Number(int, 1, 65536), metavar="MB", help=words("help-memory"))
@click.option("--language", type=Choice(_languages), metavar="NAME", help=words("help-language"))
@click.option("--input-file", metavar="NAME", help=words("help-input-file"))
@click.option("--output-file", metavar="NAME", help=words("help-output-file"))
@click.option("--save", type=PATH, metavar="FILE", help=words("help-save"))
@click.option("--save-fix", type=PATH, metavar="FILE", help=words("help-save-fix"))
@parsing.force_option
@parsing.fix_time_option
def check(
    problem: str,
    program: str,
    hint: bool,
    verbose: bool,
    as_json: bool,
    judge: str | None,
    seed: int,
    time_limit: float | None,
    memory_limit: int | None,
    language: str | None,
    input_file: str | None,
    output_file: str | None,
    save: str | None,
    save_fix: str | None,
    force: bool,
    fix_time: float,
) -> int:
    from leastpath.actions import check, saving
    from leastpath.cli import display
    from leastpath.reports import check_json
    from leastpath.reports.check_text import CheckText
    from leastpath.reports.hint import without_fix
    from leastpath.results.events import Event, Judged, Monitor
    from leastpath.text.messages import Message

    if hint and save_fix:
        raise InputError(say("hint-and-fix"))
    _check_places(program, {"--save": save, "--save-fix": save_fix}, force)
    limits, files = (time_limit, memory_limit), (input_file, output_file)
    request = check.Request(
        problem, program, judge or "any", seed, *limits, language, *files, fix_time
    )
    text = CheckText(display.screen(), verbose, is_saved=bool(save))
    told: list[Message] = []
    with display.Progress() as progress:

        def listen(event: Event) -> None:
            progress(event)
            if isinstance(event, Judged) and not as_json:  # the verdict need not wait for a fix
                progress.show(text.opening(event.report))
                told.extend(event.report.notes)

        report = check.check(request, Monitor(listen))
    report = without_fix(report) if hint else report
    if as_json:
        solving.write(check_json.document(report, terminal.language()))
    else:
        display.show(text.closing(report, told))
    if report.error:
        terminal.tell(say("judge-error", cause=report.error))
        return 2
    if save and report.counterexample:
        saving.save(Path(save), report.counterexample.input, force, may_seal=False)
        terminal.tell(say("wrote", file=save))
    if save_fix and report.fix and not report.fix.is_slow:
        saving.save(Path(save_fix), report.fix.source, force, may_seal=False)
        terminal.tell(say("wrote", file=save_fix))
    elif save_fix:
        terminal.tell(say("no-fix-to-save", file=save_fix))
    return 130 if report.was_interrupted else int(report.verdict != "AC")


def _check_places(program: str, names: dict[str, str | None], force: bool) -> None:
    from leastpath.actions import saving

    paths = {option: Path(name) for option, name in names.items() if name}
    for option, path in paths.items():
        if path.exists() and path.samefile(program):
            raise InputError(say("save-over-program", option=option, file=str(path)))
        saving.require_free(path, force)
    if len({path.resolve() for path in paths.values()}) < len(paths):
        raise InputError(say("same-output", file=str(paths["--save"])))
