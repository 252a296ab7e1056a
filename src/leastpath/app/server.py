"""Serve the window to this PC's own user, once, until it is closed."""

import logging
import secrets
import socket
import threading
import time
from collections.abc import Callable
from pathlib import Path

import filelock
import platformdirs
from waitress.server import create_server

from leastpath.actions import problems
from leastpath.app import site
from leastpath.app.browsing import MOST_MEGABYTES
from leastpath.app.guard import Guard
from leastpath.app.window import Window
from leastpath.text.errors import Refusals

refusal = Refusals(__file__)
HOST, START_SECONDS = "127.0.0.1", 20


def serve(
    start: Path,
    port: int,
    chosen_language: str | None,
    usual_language: str,
    announce: Callable[[str, bool], None],
) -> None:
    """`announce` gets the address, and whether this start is the one that serves it."""
    home = platformdirs.user_state_path("leastpath", False) / "window"
    home.mkdir(0o700, parents=True, exist_ok=True)  # the address has the key
    lock, note = filelock.FileLock(home / "lock"), home / "address"
    if address := _running(lock, note):
        announce(address, False)
        return
    try:
        note.unlink(missing_ok=True)
        with _listening(port) as listener, problems.scratch_folder() as scratch:
            host, key = f"{HOST}:{listener.getsockname()[1]}", secrets.token_urlsafe(24)
            window = Window(start, home, Path(scratch), chosen_language, usual_language)
            _start(Guard(site.create(window), host, key), listener)
            note.write_text(address := f"http://{host}/{key}/", encoding="ascii")
            try:
                announce(address, True)
                while not window.closed.wait(0.5):  # Windows hears no Ctrl-C in an endless wait
                    pass
            finally:
                note.unlink(missing_ok=True)
                window.jobs.close()
    finally:
        lock.release()


def _running(lock: filelock.BaseFileLock, note: Path) -> str | None:
    """The address of the window that holds the lock; None once we hold it."""
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        try:
            lock.acquire(timeout=0.1)
            return None
        except filelock.Timeout:
            if note.is_file() and (address := note.read_text(encoding="ascii")):
                return address
    raise refusal("other-window-hangs")


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError:
        raise refusal("port-taken", port=port) from None


def _start(guard: Guard, listener: socket.socket) -> None:
    logging.getLogger("waitress").setLevel(logging.CRITICAL)  # it tells of every closed tab
    most = (MOST_MEGABYTES + 1) << 20
    server = create_server(guard, sockets=[listener], threads=8, max_request_body_size=most)
    threading.Thread(target=server.run, daemon=True).start()
