"""Click, with its help and its complaints in the user's language."""

import difflib
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import click
from click.shell_completion import CompletionItem

from leastpath.cli import solving, terminal
from leastpath.cli.terminal import say
from leastpath.problems import NAMES
from leastpath.text.errors import InputError
from leastpath.text.messages import LANGUAGES, Message, verbatim

if TYPE_CHECKING:
    _ParamType = click.ParamType[Any]
else:
    _ParamType = click.ParamType  # not generic in older releases


def words(key: str, **values: object) -> str:
    return terminal.words(say(key, **values))


class Choice(_ParamType):
    name = "choice"

    def __init__(self, choices: Callable[[], Iterable[str]]) -> None:
        self._choices = choices

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "|".join(self._choices())

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if value not in self._choices():
            raise InputError(say("bad-choice", found=value, names=", ".join(self._choices())))
        return value

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return [CompletionItem(name) for name in self._choices() if name.startswith(incomplete)]


class ProblemName(Choice):
    def __init__(self) -> None:
        super().__init__(lambda: NAMES)

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "PROBLEM"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return super().shell_complete(ctx, param, incomplete) or [CompletionItem(incomplete, "dir")]


class Number(_ParamType):
    def __init__(self, kind: type[int] | type[float], low: float, high: float) -> None:
        self.name, self._kind, self._low, self._high = "number", kind, low, high

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            if self._low <= (number := self._kind(str(value).replace(",", "."))) <= self._high:
                return number
        except ValueError:
            pass
        key, option = f"bad-{self._kind.__name__}", param.opts[0] if param else ""
        raise InputError(say(key, option=option, found=value, low=self._low, high=self._high))


class Command(click.Command):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        settings["context_settings"] = {"help_option_names": ["-h", "--help"]}
        super().__init__(*arguments, **settings)
        self.options_metavar = words("options-placeholder")
        languages = Choice(lambda: LANGUAGES)
        self.params.append(
            click.Option(["--lang"], type=languages, expose_value=False, help=words("help-lang"))
        )

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        if option:
            option.help = words("help-help")
        return option

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        pieces = " ".join(self.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, prefix=words("usage") + " ")

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [each for each in self.get_params(ctx) if isinstance(each, click.Option)]
        with formatter.section(words("options")):
            formatter.write_dl(list(filter(None, (each.get_help_record(ctx) for each in options))))


class Subcommand(Command):
    allow_extra_args = True  # so that `invoke` can refuse them in our own words

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.args:
            raise InputError(say("extra-arguments", found=" ".join(ctx.args)))
        return super().invoke(ctx)


class Group(Command, click.Group):
    """Guards its own output, since Click would turn a closed pipe into status 1."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)  # prints the help, if asked
        except OSError as error:
            ctx.exit(terminal.report_failure(error))

    def invoke(self, ctx: click.Context) -> int:
        invoke = super().invoke
        return solving.guarded(lambda: invoke(ctx) or 0)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        summaries = [
            (name, (each.help or "").split("\n")[0]) for name, each in self.commands.items()
        ]
        with formatter.section(words("commands")):
            formatter.write_dl(summaries)
        super().format_options(ctx, formatter)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and not ctx.resilient_parsing:
            raise InputError(say("unknown-command", found=args[0], names=", ".join(self.commands)))
        return super().resolve_command(ctx, args)


def complain(error: click.UsageError) -> None:
    terminal.tell(say("error", cause=_complaint(error)))
    terminal.tell(say("try-help", command=error.ctx.command_path if error.ctx else "leastpath"))


def _complaint(error: click.UsageError) -> Message:
    if isinstance(error, click.MissingParameter) and error.param and error.ctx:
        return say("missing-argument", name=error.param.make_metavar(error.ctx))
    if isinstance(error, click.NoSuchOption):
        near = difflib.get_close_matches(error.option_name, error.possibilities or [], n=1)
        key = "unknown-option-near" if near else "unknown-option"
        return say(key, found=error.option_name, near="".join(near))
    if isinstance(error, click.BadOptionUsage):
        return say("option-value", option=error.option_name)
    return verbatim(error.format_message())


def _judges() -> list[str]:
    from leastpath.running import judges

    return judges.real()


SEED = Number(int, 0, 10**30)
PATH = click.Path(readable=False)  # unchecked, so that any trouble is told in our words
problem_argument = click.argument("problem", type=ProblemName())
file_argument = click.argument("file", type=PATH, default="-")
seed_option = click.option("--seed", type=SEED, default=0, metavar="N", help=words("help-seed"))
judge_option = click.option("--judge", type=Choice(_judges), help=words("help-judge"))
force_option = click.option("--force", is_flag=True, help=words("help-force"))
hint_option = click.option("--hint", is_flag=True, help=words("help-hint"))
fix_time_option = click.option(
    "--fix-time", type=Number(float, 0, 3600), default=10, metavar="S", help=words("help-fix-time")
)


def command(name: str) -> Callable[[Callable[..., int | None]], click.Command]:
    return click.command(name, cls=Subcommand, help=words(f"help-{name}"))
