"""A class's marks. What spoils one submission or task spoils no other."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import as_completed
from dataclasses import dataclass
from functools import partial

from leastpath.classroom.marking import Marker
from leastpath.classroom.roster import Handed, Roster
from leastpath.judging import difference
from leastpath.judging.jury import Jury
from leastpath.judging.rules import Rules
from leastpath.model.problem import Problem, total
from leastpath.results.events import Count, Marked
from leastpath.results.marks import Mark, Student, Task, TaskTest
from leastpath.results.report import Depth, Report, Verdict
from leastpath.running import sources
from leastpath.running.building import Builder
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Workspace
from leastpath.testsets import suites
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import InputError, reason
from leastpath.text.messages import Catalog, Message

say = Catalog(__file__)


@dataclass(frozen=True)
class Prepared:
    task: Task
    marker: Marker | None = None  # None if the task has an error
    warnings: Sequence[Message] = ()


def prepared(problem: Problem, workspace: Workspace, rules: Rules, seed: int) -> Prepared:
    warnings = [say("about-task", task=problem.task, note=note) for note in problem.notes]
    oracle = Oracle(Jury(problem, workspace))
    try:
        suite = suites.build(oracle, seed)
        if problem.checker:
            oracle.jury.program(problem.checker)
    except (InputError, OSError) as error:
        return Prepared(Task(problem.task, problem.points, error=reason(error)), None, warnings)
    if suite.left_out:
        warnings.append(say("task-left-out", task=problem.task, count=len(suite.left_out)))
    tests = tuple(
        TaskTest(t.name, difference.beginning(t.input), difference.beginning(t.answer), t.is_sample)
        for t in suite.tests
    )
    task = Task(problem.task, problem.points, tests)
    return Prepared(task, Marker(oracle, suite, rules), warnings)


def begin_header(workspace: Workspace, rules: Rules, roster: Roster) -> None:
    """With many C++ programs, waiting for a precompiled header beats starting without it."""
    handed = (each for own in roster.students.values() for each in own.values())
    builder, many = Builder(workspace, Limits(1, 256), rules.judge), 4 * workspace.jobs
    for each in [each for each in handed if each.language.name == "cpp"][many : many + 4]:
        with contextlib.suppress(InputError, OSError):  # its own mark will say why
            builder.header(sources.read(each.path, each.language), rules.judge.ways("cpp")[0])


@dataclass(frozen=True)
class Grader:
    workspace: Workspace
    rules: Rules
    depth: Depth
    fix_seconds: float
    is_fresh: bool = False  # nothing comes from the cache

    def students(self, roster: Roster, tasks: Mapping[str, Prepared]) -> list[Student]:
        """The best first."""
        self.workspace.await_background()
        work = {
            self.workspace.submit(partial(self.mark, tasks[task], handed)): (name, task)
            for name, own in roster.students.items()
            for task, handed in own.items()
        }
        marks: dict[str, dict[str, Mark | None]] = {
            n: dict.fromkeys(tasks) for n in roster.students
        }
        self.workspace.tell(Count("grading", 0, len(work)))
        for done, finished in enumerate(as_completed(work), start=1):
            name, task = work[finished]
            marks[name][task] = mark = finished.result()
            self.workspace.tell(Marked(name, task, mark))
            self.workspace.tell(Count("grading", done, len(work)))
        return list(ranked(marks))

    def mark(self, prepared: Prepared, handed: Handed) -> Mark:
        is_overlooked = self.rules.judge.is_strict_on_names and not handed.is_as_themis_wants
        return Mark(handed.file, self._report(prepared, handed), handed.note, is_overlooked)

    def _report(self, prepared: Prepared, handed: Handed) -> Report:
        text, cause = "", prepared.task.error
        try:
            source = sources.read(handed.path, handed.language)
            text = source.text
            if prepared.marker:
                return prepared.marker.report(source, self.depth, self.fix_seconds, self.is_fresh)
        except (InputError, OSError) as error:
            cause = reason(error)
        return Report(Verdict.JE, None, prepared.task.points, source=text, error=cause)


def _total(marks: Iterable[Mark | None]) -> float:
    return total(mark.score or 0 for mark in marks if mark)


def ranked(marks: Mapping[str, dict[str, Mark | None]]) -> Iterator[Student]:
    totals = {name: _total(own.values()) for name, own in marks.items()}
    rank, previous = 0, None
    for place, name in enumerate(sorted(totals, key=lambda name: -totals[name]), start=1):
        rank, previous = rank if totals[name] == previous else place, totals[name]
        yield Student(name, rank, totals[name], marks[name])
