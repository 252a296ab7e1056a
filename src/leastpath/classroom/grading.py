"""A class's marks. What spoils one submission or task spoils no other."""

import contextlib
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import as_completed
from dataclasses import dataclass, replace
from functools import partial

from leastpath.classroom.marking import Marker
from leastpath.classroom.roster import Handed
from leastpath.judging import difference
from leastpath.judging.jury import Jury
from leastpath.judging.rules import Rules
from leastpath.model.problem import Problem, total
from leastpath.results.events import Count, Marked
from leastpath.results.marks import Cell, ClassResults, Mark, Student, Task, TaskTest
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


def prepared(
    problem: Problem, workspace: Workspace, rules: Rules, seed: int, handed: Sequence[Handed]
) -> Prepared:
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
    marker = Marker(oracle, suite, rules, handed)
    task = Task(problem.task, problem.points, tests, fingerprint=marker.fingerprint)
    return Prepared(task, marker, warnings)


def begin_header(workspace: Workspace, rules: Rules, handed: Iterable[Handed]) -> None:
    """With many C++ programs, waiting for a precompiled header beats starting without it."""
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

    def marks(self, handed: Mapping[Cell, Handed], tasks: Mapping[str, Prepared]) -> list[Marked]:
        self.workspace.await_background()
        work = {
            self.workspace.submit(partial(self.mark, tasks[cell[1]], each)): cell
            for cell, each in handed.items()
        }
        found = []
        self.workspace.tell(Count("grading", 0, len(work)))
        for finished in as_completed(work):
            found.append(Marked(*work[finished], finished.result()))
            self.workspace.tell(found[-1])
            self.workspace.tell(Count("grading", len(found), len(work)))
        return found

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


def with_marks(results: ClassResults, marked: Sequence[Marked]) -> ClassResults:
    """The students keep their order, so that a table does not move while it fills in."""
    marks = {student.name: dict(student.marks) for student in results.students}
    for each in marked:
        marks[each.student][each.task] = each.mark
    totals = {name: total(m.score or 0 for m in own.values() if m) for name, own in marks.items()}
    ordered, done = sorted(totals.values(), reverse=True), {(e.student, e.task) for e in marked}
    students = (
        Student(n, ordered.index(totals[n]) + 1, totals[n], own) for n, own in marks.items()
    )
    waiting = tuple(cell for cell in results.waiting if cell not in done)
    return replace(results, students=tuple(students), waiting=waiting)
