"""Helpers that stay between requests, since Java and Python take longer to start than to serve one.

A helper waits for the file that LEASTPATH_REQUEST names, does what its lines say, and deletes it.
"""

import os
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from leastpath.running import system
from leastpath.running.system.job import Job, Limits
from leastpath.text import files

LIFETIME = 600  # seconds of CPU time
POLL_SECONDS, LOOK_SECONDS = 0.001, 0.05


class Resident:
    def __init__(
        self, command: list[str], home: Path, environment: Mapping[str, str], limits: Limits
    ) -> None:
        self._request, self._launcher = home / "request", system.Launcher()
        (home / "work").mkdir()
        for name in ("in", "out"):
            (home / name).touch()
        variables = {**environment, "LEASTPATH_REQUEST": str(self._request)}
        lasting = replace(limits, seconds=LIFETIME)
        self._launcher.start(
            Job(command, home / "work", home / "in", home / "out", variables, lasting)
        )

    def serve(self, request: Sequence[str], limits: Limits, is_ending: Callable[[], bool]) -> bool:
        """Whether it did. If not, it has ended or overrun, and is of no more use."""
        draft = self._request.with_name("draft")
        draft.write_bytes("\n".join(request).encode())
        files.patiently(draft.replace, self._request)
        began = looked = time.monotonic()
        # Listing, unlike a stat, opens no handle that could keep Windows from deleting it.
        while self._request.name in os.listdir(self._request.parent):
            if self._launcher.wait(POLL_SECONDS):
                return False
            if (now := time.monotonic()) - looked > LOOK_SECONDS:
                looked, is_large = now, self._launcher.usage().megabytes > limits.megabytes
                if is_large or now - began > limits.wall_seconds or is_ending():
                    return False
        return True

    def close(self) -> None:
        self._launcher.close()


class Residents:
    """Those that are idle. When there are too many, the one that has waited longest goes."""

    def __init__(self, most: int) -> None:
        self._most, self._lock = most, threading.Lock()
        self._idle: list[tuple[object, Resident]] = []

    def take(self, key: object) -> Resident | None:
        with self._lock:
            own = [at for at, pair in enumerate(self._idle) if pair[0] == key]
            return self._idle.pop(own[-1])[1] if own else None

    def keep(self, key: object, resident: Resident) -> None:
        with self._lock:
            self._idle.append((key, resident))
            if len(self._idle) > self._most:
                self._idle.pop(0)[1].close()

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()
