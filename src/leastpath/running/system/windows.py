"""Run programs on Windows, each in a Job Object that limits it and ends with leastpath."""

import contextlib
import ctypes
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from ctypes import wintypes
from functools import partial
from pathlib import Path
from typing import IO, Any

from leastpath.running.system import statuses
from leastpath.running.system.job import ERROR_TAIL, MEGABYTE, Ending, Job, Usage
from leastpath.text import files

assert sys.platform == "win32"

NAME = "windows"
EXECUTABLE = ".exe"

CREATE_SUSPENDED = 0x4
NO_ERROR_DIALOGS = 0x8003
QUERY_PROCESS = 0x1010
ACCOUNTING, PROCESS_LIST, EXTENDED_LIMITS = 1, 3, 9
LIMIT_JOB_TIME, LIMIT_JOB_MEMORY, DIE_ON_EXCEPTION, KILL_ON_CLOSE = 0x4, 0x200, 0x400, 0x2000
TICKS = 10**7  # in a second

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
_long, _dword, _size = ctypes.c_int64, wintypes.DWORD, ctypes.c_size_t


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("process_time", _long),
        ("job_time", _long),
        ("flags", _dword),
        ("working_set", _size * 2),
        ("process_count", _dword),
        ("affinity", _size),
        ("classes", _dword * 2),
        ("io_counters", _long * 6),
        ("process_memory", _size),
        ("job_memory", _size),
        ("peaks", _size * 2),
    )


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("user", _long),
        ("kernel", _long),
        ("period", _long * 2),
        ("page_faults", _dword),
        ("processes", _dword * 3),
    )


class _ProcessList(ctypes.Structure):
    _fields_ = (("assigned", _dword), ("listed", _dword), ("ids", _size * 256))


class _Memory(ctypes.Structure):
    _fields_ = (("size", _dword), ("faults", _dword), ("peak", _size), ("others", _size * 7))


def is_executable(path: Path) -> bool:
    return path.suffix.lower() == EXECUTABLE


def for_compilers(folder: Path) -> Path | None:
    """In ASCII, which is all that MinGW and Free Pascal read. Not every volume has short names."""
    if str(folder).isascii():
        return folder
    short = ctypes.create_unicode_buffer(1 << 15)
    _kernel.GetShortPathNameW(str(folder), short, len(short))
    return Path(short.value) if short.value and short.value.isascii() else None


def scratch_home() -> Path:
    """The user's own temporary folder has their name in its path."""
    shared = (os.environ.get(name) for name in ("PUBLIC", "ProgramData"))
    places = [Path(each) for each in (tempfile.gettempdir(), *shared) if each]
    return next(filter(None, map(for_compilers, places)), places[0])


def _require(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


class Launcher:
    """Runs one job at a time. `close` ends whatever is still running."""

    def __init__(self) -> None:
        _kernel.SetErrorMode(NO_ERROR_DIALOGS)  # inherited, so a crash waits for no click
        self._cleanup = contextlib.ExitStack()
        # With no console to share, each program would be given a window. A hidden console of its
        # own costs a process, so it is asked for only then.
        self._hiding = 0 if _kernel.GetConsoleCP() else subprocess.CREATE_NO_WINDOW

    def start(self, job: Job) -> None:
        self._job = wintypes.HANDLE(_require(_kernel.CreateJobObjectW(None, None)))
        self._cleanup.callback(_kernel.CloseHandle, self._job)
        # Verdicts come from measuring; these looser limits stop what grows between two looks.
        limits = _ExtendedLimits(
            flags=LIMIT_JOB_TIME | LIMIT_JOB_MEMORY | DIE_ON_EXCEPTION | KILL_ON_CLOSE,
            job_time=int(job.limits.wall_seconds * TICKS),
            job_memory=statuses.memory_cap(job.limits.megabytes, ctypes.sizeof(_size)),
        )
        _require(_kernel.SetInformationJobObject(self._job, EXTENDED_LIMITS, *_passed(limits)))
        with job.stdin.open("rb") as stdin, job.stdout.open("wb") as stdout:
            # Suspended, so that it starts no child before it is in the job.
            start = partial(
                subprocess.Popen,
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.PIPE,
                cwd=job.folder,
                env=job.environment,
                creationflags=CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP | self._hiding,
            )
            self._process = files.patiently(start, job.command)
        self._errors = bytearray()
        self._drain = threading.Thread(
            target=self._keep_errors, args=[self._process.stderr, job.limits.error_head]
        )
        self._drain.daemon = True
        self._drain.start()
        self._cleanup.callback(self._clear_away)
        self._handle = wintypes.HANDLE(int(self._process._handle))  # type: ignore[attr-defined]
        _require(_kernel.AssignProcessToJobObject(self._job, self._handle))
        ctypes.WinDLL("ntdll").NtResumeProcess(self._handle)
        self._began = time.monotonic()

    def wait(self, seconds: float) -> Ending | None:
        try:
            code = self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        usage = self.usage().or_more(Usage(0, _peak_megabytes(self._handle)))
        self.close()
        return Ending(statuses.failure(code), usage, bytes(self._errors))

    def usage(self) -> Usage:
        account = _Accounting()
        _kernel.QueryInformationJobObject(self._job, ACCOUNTING, *_passed(account), None)
        seconds = (account.user + account.kernel) / TICKS
        if not account.page_faults:  # Wine keeps no account, so wall time has to do
            seconds = time.monotonic() - self._began
        return Usage(seconds, sum(map(_peak_megabytes, self._members())))

    def stop(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)

    def close(self) -> None:
        self._cleanup.close()

    def _members(self) -> Iterator[wintypes.HANDLE]:
        members = _ProcessList()
        _kernel.QueryInformationJobObject(self._job, PROCESS_LIST, *_passed(members), None)
        for process_id in members.ids[: members.listed]:
            if handle := wintypes.HANDLE(_kernel.OpenProcess(QUERY_PROCESS, False, process_id)):
                yield handle
                _kernel.CloseHandle(handle)

    def _clear_away(self) -> None:
        """Wait for the end too, since Windows will not delete a file that is still open."""
        self.stop()
        self._process.kill()
        self._process.wait()
        deadline = time.monotonic() + 2
        while list(self._members()) and time.monotonic() < deadline:
            time.sleep(0.005)
        self._drain.join(2)

    def _keep_errors(self, pipe: IO[bytes], head: int) -> None:
        with pipe:
            while data := pipe.read(ERROR_TAIL):
                self._errors += data
                del self._errors[head:-ERROR_TAIL]


def _passed(structure: ctypes.Structure) -> tuple[Any, int]:
    return ctypes.byref(structure), ctypes.sizeof(structure)


def _peak_megabytes(process: wintypes.HANDLE) -> float:
    memory = _Memory(size=ctypes.sizeof(_Memory))
    _kernel.K32GetProcessMemoryInfo(process, *_passed(memory))
    return int(memory.peak) / MEGABYTE
