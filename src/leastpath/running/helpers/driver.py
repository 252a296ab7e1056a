"""Runs a student's Python program under watch, on CPython or PyPy 3.8 and later.

driver.py fault SCRIPT    say where it raises, with the values
driver.py dump SCRIPT     say which line it is on, many times over (CPython)
driver.py sample SCRIPT   say which loop or function it is in, many times over
"""

from __future__ import annotations

import ast
import contextlib
import faulthandler
import json
import os
import sys
import threading
import time
from types import FrameType, TracebackType

SAMPLE_SECONDS = 0.02


def execute(text: str, script: str, names: dict[str, object]) -> None:
    names.update(__name__="__main__", __file__=script)
    try:
        exec(compile(text, script, "exec"), names)
    except SystemExit as leaving:
        if leaving.code:
            raise
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()


def bad_index(text: str, frame: FrameType, line: int) -> tuple[int, int] | None:
    """An index on this line that is out of range, and the length. Nothing is called to find it."""
    for node in ast.walk(ast.parse(text)):
        if not isinstance(node, ast.Subscript) or node.lineno != line:
            continue
        if any(isinstance(each, ast.Call) for each in ast.walk(node)):
            continue
        with contextlib.suppress(Exception):
            items, index = (
                eval(compile(ast.Expression(part), "", "eval"), frame.f_globals, frame.f_locals)
                for part in (node.value, node.slice)
            )
            if isinstance(items, (list, tuple, str, bytes)) and not -len(items) <= index < len(
                items
            ):
                return index, len(items)
    return None


def say(kind: str, **facts: object) -> None:
    os.write(2, f"\nleastpath: {kind} {json.dumps(facts)}\n".encode())


def say_fault(text: str, script: str, error: BaseException, trace: TracebackType | None) -> None:
    own = None
    while trace:
        own = trace if trace.tb_frame.f_code.co_filename == script else own
        trace = trace.tb_next
    if own:
        index = (
            bad_index(text, own.tb_frame, own.tb_lineno) if isinstance(error, IndexError) else None
        )
        say(
            "raised",
            line=own.tb_lineno,
            name=type(error).__name__,
            words=str(error)[:200],
            index=index,
        )


def sample(text: str, script: str) -> None:
    """A thread gets its turn a few lines after the slow one, so it can vouch only for the loop."""
    loops = (node for node in ast.walk(ast.parse(text)) if isinstance(node, (ast.For, ast.While)))
    heads = {
        line: loop.lineno  # an inner loop comes later
        for loop in loops
        for line in range(loop.lineno, (loop.end_lineno or 0) + 1)
    }
    sys.setswitchinterval(1e-5)  # or else its turn comes only when the program reads or prints
    while True:
        time.sleep(SAMPLE_SECONDS)
        for innermost in sys._current_frames().values():
            is_waiting = innermost.f_code.co_filename == threading.__file__
            frame: FrameType | None = innermost
            while frame and frame.f_code.co_filename != script:
                frame = frame.f_back
            if frame and not is_waiting:
                say("line", line=heads.get(frame.f_lineno, frame.f_lineno))


def main() -> None:
    _, mode, script = sys.argv
    sys.argv, sys.path[0] = [script], os.path.dirname(script)
    with open(script, encoding="utf-8") as stream:
        text = stream.read()
    threading.excepthook = lambda hook: say_fault(text, script, hook[1] or Exception(), hook[2])
    if mode == "sample":
        threading.Thread(target=sample, args=[text, script], daemon=True).start()
    elif mode == "dump":
        faulthandler.dump_traceback_later(SAMPLE_SECONDS, repeat=True)
    try:
        execute(text, script, {})
    except Exception as error:
        say_fault(text, script, error, error.__traceback__)


if __name__ == "__main__":
    main()
