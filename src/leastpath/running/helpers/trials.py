"""trials.py SCRIPT: serves a Python rig, on CPython or PyPy 3.8 and later.

mutation/rig.py and mutation/probes.py describe the files, whose folder a request names.
"""

from __future__ import annotations

import contextlib
import faulthandler
import functools
import json
import os
import signal
import sys
import threading
import time
from typing import Any, Callable

LONGEST_TEXT, MOST_OUTPUT = 40, 1 << 22
BINARY = getattr(os, "O_BINARY", 0)


class Late(BaseException):
    pass


def give_up(*_: object) -> None:
    raise Late


def shown(value: Any) -> str:
    kind = type(value)
    if kind is bool:
        return str(value).lower()
    if kind is float or (kind is int and value.bit_length() < 200):
        return repr(value)
    if isinstance(value, str) and len(value) <= LONGEST_TEXT and value.isprintable():
        return '"' + value
    if kind is list and all(type(each) is int and each.bit_length() < 64 for each in value[:8]):
        return repr(value[:8])[:-1] + (", ...]" if value[8:9] else "]")
    return ""


def probes(logged: int, steps: int, log: list[str]) -> dict[str, Any]:
    counts: dict[int, int] = {}

    def is_logged(id: int) -> bool:
        counts[id] = count = counts.get(id, 0) + 1
        return bool(logged) and (count <= logged or not count & (count - 1))

    def reach(id: int) -> None:
        nonlocal steps
        steps -= 1
        if steps < 0:
            raise Late
        if is_logged(id):
            log.append(f"{id} {counts[id]} \n")

    def test(id: int, outcome: Any) -> Any:
        reach(id + bool(outcome))
        return outcome

    def seen(id: int, value: Any) -> Any:
        if is_logged(id):
            log.append(f"{id} {counts[id]} {shown(value)}\n")
        return value

    def note(id: int, find: Callable[[], Any]) -> bool:
        if is_logged(id):
            with contextlib.suppress(Exception):
                log.append(f"{id} {counts[id]} {shown(find())}\n")
        return True

    return {f"leastpath_{each.__name__}": each for each in (reach, test, seen, note)}


@functools.lru_cache(200)
def compiled(text: str | bytes) -> Any:
    return compile(text, sys.argv[0], "exec")


def status_of(text: str | bytes, names: dict[str, Any], seconds: float) -> int:
    """Only a hang that no signal can end, as on Windows, costs the process."""
    has_timer = hasattr(signal, "setitimer")
    if not has_timer:
        faulthandler.dump_traceback_later(seconds + 0.1, exit=True, file=2)
    try:
        try:
            code = compiled(text)
            if has_timer:
                signal.signal(signal.SIGPROF, give_up)
                signal.setitimer(signal.ITIMER_PROF, seconds, seconds)
            exec(code, names)
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
        finally:
            if has_timer:
                signal.signal(signal.SIGPROF, signal.SIG_IGN)
            else:
                faulthandler.cancel_dump_traceback_later()
    except SystemExit as leaving:
        return int(bool(leaving.code))
    except BaseException as error:
        return 2 if isinstance(error, Late) else 1
    return 0


def redirect(path: str, flags: int, to: int) -> None:
    opened = os.open(path, flags | BINARY)
    if opened != to:
        os.dup2(opened, to)
        os.close(opened)


def read(path: str) -> bytes:
    with open(path, "rb") as stream:
        return stream.read(MOST_OUTPUT)


def take_output(names: list[str], printed: str) -> bytes:
    """Also empties the working folder."""
    output = b""
    for name in os.listdir():
        with contextlib.suppress(OSError):
            output = output or (read(name) if name.lower() in names else b"")
            os.remove(name)
    return output or read(printed)


def run_trials(folder: str) -> None:
    probed = read(sys.argv[0])
    printed = os.path.join(folder, "printed")
    text, edits = json.loads(read(os.path.join(folder, "edits")))
    seconds, inputs, outputs, *tasks = read(os.path.join(folder, "tasks")).decode().splitlines()
    results = os.open(os.path.join(folder, "results"), os.O_WRONLY | os.O_CREAT | BINARY)
    depth, armed = sys.getrecursionlimit(), 0.0
    for task in tasks:
        if hasattr(signal, "setitimer") and time.monotonic() > armed + 0.1:  # it costs a thread
            faulthandler.dump_traceback_later(3 * float(seconds) + 1.1, exit=True, file=2)
            armed = time.monotonic()
        os.write(results, b">")
        edit, logged, steps, given = task.split()
        edited, given = text, os.path.join(folder, given)
        log: list[str] = []
        for start, end, new in sorted(edits.get(edit, ()), reverse=True):
            edited = edited[:start] + new + edited[end:]
        for name in filter(None, inputs.split("/")):
            with open(given, "rb") as source, open(name, "wb") as copy:
                copy.write(source.read())
        redirect(given, os.O_RDONLY, 0)
        with contextlib.suppress(OSError):  # rewriting in place makes some disks sync
            os.remove(printed)
        redirect(printed, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 1)
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout = own = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        names = {
            "__name__": "__main__",
            "__file__": sys.argv[0],
            **probes(int(logged), int(steps), log),
        }
        status = status_of(edited if edit in edits else probed, names, float(seconds))
        sys.setrecursionlimit(depth)
        for stream in (sys.stdout, own, sys.stdin):
            with contextlib.suppress(Exception):
                stream.close()
        names.clear()  # which closes the files that it left open
        output = take_output(outputs.lower().split("/"), printed)
        output, said = b"" if status else output, "".join(log).encode(errors="replace")
        os.write(results, b"%d %d %d\n%s%s" % (status, len(output), len(said), output, said))
    faulthandler.cancel_dump_traceback_later()
    os.close(results)
    for number in (0, 1):  # Windows deletes no file that is open
        redirect(os.devnull, os.O_RDWR, number)


def main() -> None:
    del sys.argv[0]
    sys.path[0], request = os.path.dirname(sys.argv[0]), os.environ["LEASTPATH_REQUEST"]
    redirect(os.devnull, os.O_WRONLY, 2)
    served = time.monotonic()
    while True:
        if os.path.exists(request):
            run_trials(read(request).decode())
            os.remove(request)
            served = time.monotonic()
        time.sleep(0.001 if time.monotonic() < served + 0.5 else 0.01)


if __name__ == "__main__":
    main()
