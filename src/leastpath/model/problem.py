"""A problem, as judging, grading and exporting see it, whatever it was loaded from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from leastpath.format import bounds
from leastpath.format.columns import Case
from leastpath.format.declaration import Format
from leastpath.format.layout import Rule
from leastpath.model.comparison import Comparison
from leastpath.model.explanation import Explanation
from leastpath.model.mistake import Model, Observation
from leastpath.model.suite import Design
from leastpath.reading import reader
from leastpath.reading.grammar import Grammar
from leastpath.text.decoding import plain_name
from leastpath.text.errors import Refusals
from leastpath.text.messages import Message

refusal = Refusals(__file__)


@dataclass(frozen=True)
class Subtask:
    """A Themis task has one for each test, with limits of its own."""

    points: float
    bounds: tuple[str, ...] = ()
    format: Format | None = None
    seconds: float | None = None
    megabytes: int | None = None
    rules: tuple[Rule, ...] = ()  # those that it adds to the problem's


@dataclass(frozen=True)
class GivenTest:
    name: str
    input: Path
    answer: Path | None


@dataclass(frozen=True)
class Files:
    """A task's two files, and whether standard I/O stands in for each."""

    input_name: str
    output_name: str
    uses_stdin: bool = False
    uses_stdout: bool = False

    @staticmethod
    def named_for(task: str) -> "Files":
        name = plain_name(task).upper()
        return Files(f"{name}.INP", f"{name}.OUT")

    @property
    def input(self) -> str | None:
        return None if self.uses_stdin else self.input_name

    @property
    def output(self) -> str | None:
        return None if self.uses_stdout else self.output_name


@dataclass(frozen=True)
class Solver:
    """One that runs in this process. The callables take the grammar's arguments."""

    grammar: Grammar
    solve: Callable[..., int]
    explain: Callable[..., Explanation]

    def answer(self, text: bytes) -> int:
        return self.solve(*reader.read(text, self.grammar))

    def explanation(self, text: bytes) -> Explanation:
        return self.explain(*reader.read(text, self.grammar))


@dataclass(frozen=True)
class Problem:
    name: str
    title: str
    folder: Path
    seconds: float
    megabytes: int
    files: Files
    notes: tuple[Message, ...] = ()  # on what in its folder is not used

    # Its tests: those given, and more from a design or else from the format.
    given: tuple[GivenTest, ...] = ()
    format: Format | None = None
    design: Design | None = None
    generator: Path | None = None
    validator: Path | None = None
    test_count: int | None = None
    tolerated: Sequence[str] = ()  # the bounds that `validate` keeps to, where they are looser

    # How an output is judged.
    comparison: Comparison = field(default_factory=Comparison)
    checker: Path | None = None
    protocol: Literal["testlib", "themis"] = "testlib"  # the checker's

    # What earns points: a whole subtask, or each test its share.
    subtasks: tuple[Subtask, ...] = ()
    scoring: Literal["subtasks", "tests"] = "subtasks"

    # What answers a new input, if anything does.
    solver: Solver | None = None
    solutions: tuple[Path, ...] = ()
    offered: tuple[Path, ...] = ()  # beside an old task's tests, and named as a solution might be
    near_limit: Sequence[str] = ()  # solutions that a slow judge might time out

    # Known ways to fail.
    slow: tuple[Path, ...] = ()
    wrong: tuple[Path, ...] = ()
    models: Callable[[Sequence[Observation]], Iterable[Model]] | None = None

    @property
    def task(self) -> str:
        """Its name on a judge and in a table of scores."""
        return self.name.upper()

    @property
    def points(self) -> float:
        return total(subtask.points for subtask in self.subtasks)

    @property
    def has_subtasks(self) -> bool:
        """As against a mark for each test, and nothing more."""
        return any(subtask.format for subtask in self.subtasks)

    def require_format(self) -> Format:
        if self.format is None:
            raise refusal("only-tests", folder=str(self.folder))
        return self.format

    def format_of(self, subtask: int) -> Format:
        return self.subtasks[subtask - 1].format or self.require_format()

    def admitting(self, case: Case) -> tuple[int, ...]:
        """The subtasks that a valid case is in, counted from 1."""
        numbered = enumerate(self.subtasks, start=1)
        return tuple(at for at, each in numbered if not bounds.first_broken(each.rules, case))


def total(points: Iterable[float]) -> float:
    """Free of the dust that adding thirds leaves, and an integer where it is whole."""
    rounded = round(sum(points), 4)
    return int(rounded) if rounded == int(rounded) else rounded
