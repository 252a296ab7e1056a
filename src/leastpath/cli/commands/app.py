"""`app`: the window."""

from pathlib import Path

import click

from leastpath.cli import parsing, terminal
from leastpath.cli.parsing import PATH, Number, words
from leastpath.cli.terminal import say
from leastpath.text.errors import InputError


@parsing.command("app")
@click.argument("folder", type=PATH, default=".")
@click.option("--port", type=Number(int, 0, 65535), default=0, metavar="N", help=words("help-port"))
@click.option("--no-browser", is_flag=True, help=words("help-no-browser"))
def app(folder: str, port: int, no_browser: bool) -> None:
    import threading
    import webbrowser

    from leastpath.app import server

    if not Path(folder).is_dir():
        raise InputError(say("app-no-folder", folder=folder))

    def announce(address: str, is_new: bool) -> None:
        print(address, flush=True)
        terminal.tell(say("app-serving" if is_new else "app-running"))
        if not no_browser:  # some browsers keep whoever opens them waiting
            threading.Thread(target=webbrowser.open, args=[address], daemon=is_new).start()

    languages = (terminal.chosen_language(), terminal.language())
    server.serve(Path(folder).resolve(), port, *languages, announce)
