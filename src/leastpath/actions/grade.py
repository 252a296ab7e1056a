"""Grade a class."""

import contextlib
import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from leastpath.actions import problems
from leastpath.classroom import grading, history, roster
from leastpath.classroom.grading import Grader, Prepared
from leastpath.classroom.handed_in import composed
from leastpath.classroom.naming import TaskNames
from leastpath.classroom.roster import Handed, Roster
from leastpath.judging.rules import Rules
from leastpath.model import folder, listing, themis
from leastpath.model.problem import Problem
from leastpath.problems import NAMES
from leastpath.results.events import Begun, Marked, Monitor
from leastpath.results.marks import Cell, ClassResults, FoundTask, Student, Survey, Task
from leastpath.results.report import Depth
from leastpath.running import judges, languages
from leastpath.running.workspace import Workspace
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)


@dataclass(frozen=True)
class Request:
    submissions: str
    problems: tuple[str, ...]
    judge: str = judges.ANY
    seed: int = 0
    jobs: int | None = None
    depth: Depth = Depth.TESTS
    fix_seconds: float = 10
    regrade: bool = False
    only: tuple[Cell, ...] | None = None  # the others keep their earlier marks, or wait


@dataclass(frozen=True)
class _Exam:
    tasks: dict[str, Problem | Message]  # or why it cannot be loaded
    roster: Roster
    warnings: list[Message]

    @property
    def handed(self) -> dict[Cell, Handed]:
        students = self.roster.students.items()
        return {(name, task): each for name, own in students for task, each in own.items()}


def grade(
    request: Request, monitor: Monitor | None = None, earlier: ClassResults | None = None
) -> ClassResults:
    """`earlier` marks stand where `only` leaves them out, unless their task has changed."""
    rules = Rules(judges.known()[request.judge])
    with _exam(request) as exam, Workspace(request.jobs, monitor) as workspace:
        handed = exam.handed
        chosen = {*handed} if request.only is None else {*handed} & {*request.only}
        grading.begin_header(workspace, rules, (h for cell, h in handed.items() if cell in chosen))
        tasks = {
            name: grading.prepared(
                each,
                workspace,
                rules,
                request.seed,
                [h for cell, h in handed.items() if cell[1] == name],
            )
            if isinstance(each, Problem)
            else Prepared(Task(name, 0, error=each))
            for name, each in exam.tasks.items()
        }
        begun, kept = _unmarked(request, exam, tasks), []
        for each in marks_of(earlier):
            if (cell := (each.student, each.task)) not in handed or cell in chosen:
                continue
            is_same_task = earlier and tasks[each.task].task in earlier.tasks
            if is_same_task and each.mark.file == handed[cell].file:
                kept.append(each)
            else:
                chosen.add(cell)
        workspace.tell(Begun(begun := so_far(begun, kept)))
        grader = Grader(workspace, rules, request.depth, request.fix_seconds, request.regrade)
        marked = grader.marks({cell: h for cell, h in handed.items() if cell in chosen}, tasks)
    results = so_far(begun, marked).best_first()
    return replace(results, changes=tuple(history.changes(Path(request.submissions), results)))


def so_far(begun: ClassResults, marked: Sequence[Marked]) -> ClassResults:
    return grading.with_marks(begun, marked)


def marks_of(results: ClassResults | None) -> Iterator[Marked]:
    for student in results.students if results else ():
        yield from (Marked(student.name, task, m) for task, m in student.marks.items() if m)


def _unmarked(request: Request, exam: _Exam, tasks: dict[str, Prepared]) -> ClassResults:
    home = Path(request.submissions).resolve()
    return ClassResults(
        title=composed(home.name if home.is_dir() else home.stem),
        date=datetime.date.today().isoformat(),
        judge=judges.known()[request.judge].title,
        tasks=tuple(each.task for each in tasks.values()),
        students=tuple(Student(name, 1, 0, dict.fromkeys(tasks)) for name in exam.roster.students),
        ungraded=tuple(exam.roster.ungraded),
        warnings=(*exam.warnings, *(note for each in tasks.values() for note in each.warnings)),
        waiting=tuple(exam.handed),
    )


def survey(request: Request) -> Survey:
    with _exam(request) as exam:
        tasks = tuple(_found(name, each) for name, each in exam.tasks.items())
    used = {each.language.name for each in exam.handed.values()}
    lacks = (languages.known()[name].lack() for name in sorted(used))
    notes = (
        note for each in exam.tasks.values() if isinstance(each, Problem) for note in each.notes
    )
    students = exam.roster.students.items()
    return Survey(
        tasks=tasks,
        students={name: {task: each.file for task, each in own.items()} for name, own in students},
        ungraded=tuple(exam.roster.ungraded),
        warnings=(*filter(None, lacks), *exam.warnings, *notes),
    )


def _found(name: str, problem: Problem | Message) -> FoundTask:
    if isinstance(problem, Message):
        return FoundTask(name, error=problem)
    count = problem.test_count if problem.has_subtasks else len(problem.given)
    files = (problem.files.input, problem.files.output)
    return FoundTask(name, problem.points, count, problem.seconds, problem.megabytes, files)


@contextlib.contextmanager
def _exam(request: Request) -> Iterator[_Exam]:
    with contextlib.ExitStack() as unpacked:
        found = [unpacked.enter_context(problems.places(name)) for name in request.problems]
        tasks, names = _tasks([place for places in found for place in places])
        scratch = Path(unpacked.enter_context(problems.scratch_folder()))
        is_strict = judges.known()[request.judge].is_strict_on_names
        Path(request.submissions).stat()
        handed = roster.collect(Path(request.submissions), names, scratch, is_strict)
        unused = map(_unused_zips, request.problems, found)
        yield _Exam(tasks, handed, [*(note for notes in unused for note in notes), *handed.notes])


def _tasks(places: Sequence[problems.Place]) -> tuple[dict[str, Problem | Message], TaskNames]:
    tasks: dict[str, Problem | Message] = {}
    homes: dict[str, Path] = {}
    for place in places:
        loaded: Problem | Message
        try:
            loaded = problems.load(place)
            task, home = loaded.task, loaded.folder
        except (InputError, OSError) as error:
            loaded, home = reason(error), Path(place)
            is_declared = listing.entry(home, folder.SETTINGS)
            task = (home.resolve().name if is_declared else themis.likely_name(home)).upper()
        if homes.setdefault(task, home).resolve() != home.resolve():
            raise refusal("same-task", task=task, first=str(homes[task]), second=str(home))
        tasks[task] = loaded
    by_folder = {composed(home.resolve().name).upper(): task for task, home in homes.items()}
    return tasks, TaskNames(by_folder | {composed(task): task for task in tasks})


def _unused_zips(name: str, places: Sequence[problems.Place]) -> list[Message]:
    """A zip beside the tasks' folders may be one more task, or anything else."""
    is_of_folders = name not in NAMES and all(Path(name) in Path(each).parents for each in places)
    unpacked = {Path(each).name.lower() for each in places}
    zips = problems.zips_in(Path(name)) if is_of_folders else []
    return [say("unused-zip", file=str(each)) for each in zips if each.stem.lower() not in unpacked]
