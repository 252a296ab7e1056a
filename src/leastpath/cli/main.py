"""The `leastpath` command, and its subcommands in the order of its help."""

import gc
import importlib
import signal
import sys

import click

import leastpath
from leastpath.cli import parsing, solving, terminal
from leastpath.cli.parsing import words
from leastpath.cli.terminal import say
from leastpath.reading import plain

COMMANDS = "app check show explain solve new verify grade generate validate export doctor"


@click.group(
    cls=parsing.Group,
    help=words("help"),
    invoke_without_command=True,
    subcommand_metavar=words("command-placeholder"),
)
@click.option("--version", is_flag=True, help=words("help-version"))
@click.pass_context
def main(context: click.Context, version: bool) -> None:
    if version:
        key = "version-compiled" if plain.COMPILED else "version-interpreted"
        terminal.tell(say(key, version=leastpath.__version__), sys.stdout)
        context.exit(0)
    if context.invoked_subcommand is None:
        click.echo(context.get_help(), err=True)
        context.exit(2)


for _name in COMMANDS.split():
    main.add_command(getattr(importlib.import_module(f"leastpath.cli.commands.{_name}"), _name))


def run() -> int:
    def parse_and_run() -> int:
        try:
            return int(main.main(prog_name="leastpath", standalone_mode=False) or 0)
        except click.UsageError as error:
            parsing.complain(error)
            return 2
        except click.Abort:
            raise KeyboardInterrupt from None

    gc.set_threshold(50_000)  # we make millions of objects, and few cycles
    # Leaving by an exception runs every clean-up on the way out.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, frame: sys.exit(128 + number))
    status = solving.guarded(parse_and_run)
    gc.freeze()  # or leaving looks through everything once more
    return status
