"""Run programs on Linux and macOS, through the supervisor process."""

import contextlib
import math
import os
import select
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from leastpath.running.system import supervisor
from leastpath.running.system.job import ERROR_TAIL, MEGABYTE, Ending, Job, Usage

NAME = "macos" if sys.platform == "darwin" else "linux"
EXECUTABLE = ""
_LISTS_CHILDREN = os.path.exists("/proc/thread-self/children")


def is_executable(path: Path) -> bool:
    return os.access(path, os.X_OK)


def for_compilers(folder: Path) -> Path | None:
    return folder


def scratch_home() -> Path:
    return Path(tempfile.gettempdir())


class Launcher:
    """Runs one job at a time. `close` ends whatever is still running."""

    def __init__(self) -> None:
        self._open()

    def _open(self) -> None:
        (requests_end, self._requests), (self._replies, replies_end) = os.pipe(), os.pipe()
        command = [sys.executable, "-I", "-S", supervisor.__file__]
        # Its own session keeps Ctrl-C from killing it before it has cleaned up.
        self._supervisor = subprocess.Popen(
            command, stdin=requests_end, stdout=replies_end, start_new_session=True
        )
        os.close(requests_end)
        os.close(replies_end)

    def start(self, job: Job) -> None:
        self._program = job.command[0]
        request = {
            "command": job.command,
            "folder": str(job.folder),
            "stdin": str(job.stdin),
            "stdout": str(job.stdout),
            "environment": job.environment,
            "kept": (job.limits.error_head, ERROR_TAIL),
            "seconds": math.ceil(job.limits.wall_seconds) + 1,
            "limits": {
                "RLIMIT_STACK": job.limits.stack_bytes,
                "RLIMIT_FSIZE": job.limits.output_bytes + 1,
                "RLIMIT_CORE": 0,
            },
        }
        supervisor.send(self._requests, request)

    def wait(self, seconds: float) -> Ending | None:
        if not select.select([self._replies], [], [], seconds)[0]:
            return None
        try:
            reply = supervisor.receive(self._replies)
        except EOFError:  # the program killed its parent, so the next gets a new one
            self.close()
            self._open()
            return Ending("SIGKILL", Usage(), b"")
        if reply["errno"]:
            raise OSError(reply["errno"], os.strerror(reply["errno"]), self._program)
        usage = Usage(reply["seconds"], reply["bytes"] / MEGABYTE)
        return Ending(_failure(reply["code"]), usage, reply["errors"])

    def usage(self) -> Usage:
        seconds = resident = 0.0
        for pid in _descendants(self._supervisor.pid):
            with contextlib.suppress(psutil.Error), (process := psutil.Process(pid)).oneshot():
                seconds += sum(process.cpu_times()[:4])
                resident += process.memory_info().rss
        return Usage(seconds, resident / MEGABYTE)

    def stop(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            supervisor.send(self._requests, "stop")

    def close(self) -> None:
        os.close(self._requests)
        os.close(self._replies)
        self._supervisor.wait()


def _descendants(pid: int) -> list[int]:
    """Linux can list them. To find them, psutil reads about every process of the machine."""
    if not _LISTS_CHILDREN:
        return [each.pid for each in psutil.Process(pid).children(recursive=True)]
    found = [pid]
    for parent in found:  # it grows as it is read
        with contextlib.suppress(OSError):  # it has just ended
            for thread in os.listdir(f"/proc/{parent}/task"):
                with contextlib.suppress(OSError):
                    listed = Path(f"/proc/{parent}/task/{thread}/children").read_bytes()
                    found += map(int, listed.split())
    return list(dict.fromkeys(found[1:]))


def _failure(code: int) -> str | None:
    if code >= 0:
        return str(code) if code else None
    names = {number.value: number.name for number in signal.Signals}
    return names.get(-code, f"SIG{-code}")
