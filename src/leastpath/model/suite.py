"""Tests, and the design from which a built-in problem makes its own."""

import tempfile
import threading
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from leastpath.format.columns import Case
from leastpath.format.randomness import Random
from leastpath.text.errors import Refusals

refusal = Refusals(__file__)
Shape = Callable[[Random, int], Case]  # from a size
MOST_IN_MEMORY = 4 << 20


class Spilled:
    """Bytes that wait in a file with no name, since a suite of them would fill the memory."""

    def __init__(self, data: bytes) -> None:
        self._file, self._lock = tempfile.TemporaryFile(), threading.Lock()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._size = self._file.write(data)

    def __len__(self) -> int:
        return self._size

    def __bytes__(self) -> bytes:
        with self._lock:
            self._file.seek(0)
            return self._file.read(self._size)


def kept(data: bytes) -> bytes | Spilled:
    return data if len(data) <= MOST_IN_MEMORY else Spilled(data)


@dataclass(frozen=True)
class Test:
    name: str
    subtask: int  # that it was made for, counted from 1
    kept_input: bytes | Spilled
    kept_answer: bytes | Spilled
    admitting: tuple[int, ...] = ()  # the subtasks whose bounds it is within

    @property
    def input(self) -> bytes:
        return bytes(self.kept_input)

    @property
    def answer(self) -> bytes:
        return bytes(self.kept_answer)

    @property
    def size(self) -> int:
        return len(self.kept_input)

    @property
    def counts_in(self) -> frozenset[int]:
        """Where subtasks are all or none, those that failing it costs."""
        return frozenset({self.subtask, *self.admitting})

    @property
    def is_sample(self) -> bool:
        return self.name.lower().startswith("sample")


@dataclass(frozen=True)
class Designed:
    name: str
    subtask: int
    make: Shape
    size: int

    def case(self, seed: int = 0) -> Case:
        return self.make(Random(self.name, seed), self.size)


@dataclass(frozen=True)
class Design:
    tests: Sequence[Designed]  # in each subtask, the slowest to solve come last
    shapes: Mapping[str, Shape]  # the first is the default
    sizes: range
    hardest: str  # the shape on which a slow method's time grows fastest
    small_case: Callable[[Random], Case]
    edge_cases: Sequence[Case] = ()  # tried before any random small case
    is_fair: Callable[[Case], bool] = lambda case: True  # to judge a program on
    moves: Callable[[Case], Iterator[Case]] | None = None  # to shrink by, beyond the format's

    def generate(self, seed: int, size: int | None, shape: str | None) -> Case:
        shape = next(iter(self.shapes)) if shape is None else shape
        size = self.sizes[-1] if size is None else size
        if shape not in self.shapes:
            raise refusal("unknown-shape", name=shape, names=", ".join(self.shapes))
        if size not in self.sizes:
            low, high = self.sizes[0], self.sizes[-1]
            raise refusal("out-of-range", name="--size", found=size, low=low, high=high)
        return self.shapes[shape](Random(shape, seed), size)
