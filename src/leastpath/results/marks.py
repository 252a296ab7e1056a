"""A class on its problems."""

from dataclasses import dataclass, replace

from leastpath.results.report import Excerpt, Points, Report, Verdict
from leastpath.text.messages import Message

Cell = tuple[str, str]  # a student and a task


@dataclass(frozen=True)
class TaskTest:
    name: str
    input: Excerpt
    answer: Excerpt
    is_sample: bool = False


@dataclass(frozen=True)
class Task:
    name: str
    points: Points
    tests: tuple[TaskTest, ...] = ()
    error: Message | None = None  # why nobody could be judged on it
    fingerprint: str = ""  # of all that its marks depend on


@dataclass(frozen=True)
class Mark:
    file: str
    report: Report
    note: Message | None = None  # what was assumed to take the file for this task
    is_overlooked: bool = False  # the judge would not find the file, so it earns nothing

    @property
    def verdict(self) -> Verdict | None:
        return None if self.is_overlooked else self.report.tests_verdict

    @property
    def score(self) -> Points | None:
        return 0 if self.is_overlooked else self.report.score


@dataclass(frozen=True)
class Student:
    name: str
    rank: int
    total: Points
    marks: dict[str, Mark | None]  # by task


@dataclass(frozen=True)
class Ungraded:
    file: str
    reason: Message
    student: str | None = None
    task: str | None = None  # that it seems to be for
    is_doubled: bool = False


@dataclass(frozen=True)
class Change:
    """A score that differs from the last time that this class was graded."""

    student: str
    task: str
    before: Points | None
    after: Points | None


@dataclass(frozen=True)
class ClassResults:
    title: str
    date: str
    judge: str  # its title, or ""
    tasks: tuple[Task, ...]
    students: tuple[Student, ...]
    ungraded: tuple[Ungraded, ...] = ()
    warnings: tuple[Message, ...] = ()
    changes: tuple[Change, ...] = ()
    waiting: tuple[Cell, ...] = ()  # handed in, and not judged yet

    def best_first(self) -> "ClassResults":
        return replace(self, students=tuple(sorted(self.students, key=lambda each: each.rank)))

    @property
    def has_errors(self) -> bool:
        marks = (mark for student in self.students for mark in student.marks.values() if mark)
        return any(task.error for task in self.tasks) or any(
            mark.verdict == Verdict.JE for mark in marks
        )


@dataclass(frozen=True)
class FoundTask:
    name: str
    points: Points = 0
    tests: int | None = None  # None if they are still to be made
    seconds: float = 0
    megabytes: int = 0
    files: tuple[str | None, str | None] = (None, None)  # None is standard I/O
    error: Message | None = None


@dataclass(frozen=True)
class Survey:
    """What grading would find. No program was run for it."""

    tasks: tuple[FoundTask, ...]
    students: dict[str, dict[str, str]]  # their files, by task
    ungraded: tuple[Ungraded, ...]
    warnings: tuple[Message, ...]
