"""The time that a search may take, whatever the speed of the machine's compiler."""

import contextlib
import time
from collections.abc import Iterator

FAIR_BUILD = 1.5  # seconds; what a build takes beyond this is not the search's fault
FAIR_START, MOST_STRETCH = 0.005, 6  # of a compiled program


class Budget:
    def __init__(self, seconds: float, start_up: float = 0) -> None:
        """Where a program is slow to start, as on Windows, there is that much more time."""
        stretch = min(max(start_up / FAIR_START, 1), MOST_STRETCH)
        self._deadline = time.monotonic() + seconds * stretch

    def is_over(self) -> bool:
        return time.monotonic() > self._deadline

    def extend(self, seconds: float) -> None:
        self._deadline += seconds

    def leave_at_most(self, seconds: float) -> None:
        self._deadline = min(self._deadline, time.monotonic() + seconds)

    @contextlib.contextmanager
    def building(self, rounds: int = 1) -> Iterator[None]:
        began = time.monotonic()
        yield
        self.extend(max(time.monotonic() - began - rounds * FAIR_BUILD, 0))
