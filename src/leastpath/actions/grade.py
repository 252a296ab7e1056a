"""Grade a class."""

import contextlib
import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from leastpath.actions import problems
from leastpath.classroom import grading, history, roster
from leastpath.classroom.grading import Grader, Prepared
from leastpath.classroom.handed_in import composed
from leastpath.classroom.naming import TaskNames
from leastpath.classroom.roster import Roster
from leastpath.judging.rules import Rules
from leastpath.model import folder, listing, themis
from leastpath.model.problem import Problem
from leastpath.problems import NAMES
from leastpath.results.events import Monitor
from leastpath.results.marks import ClassResults, Task
from leastpath.results.report import Depth
from leastpath.running import judges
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


@dataclass(frozen=True)
class _Exam:
    tasks: dict[str, Problem | Message]  # or why it cannot be loaded
    roster: Roster
    warnings: list[Message]


def grade(request: Request, monitor: Monitor | None = None) -> ClassResults:
    rules = Rules(judges.known()[request.judge])
    with _exam(request) as exam, Workspace(request.jobs, monitor) as workspace:
        grading.begin_header(workspace, rules, exam.roster)
        tasks = {
            name: grading.prepared(each, workspace, rules, request.seed)
            if isinstance(each, Problem)
            else Prepared(Task(name, 0, error=each))
            for name, each in exam.tasks.items()
        }
        grader = Grader(workspace, rules, request.depth, request.fix_seconds, request.regrade)
        students = grader.students(exam.roster, tasks)
    home = Path(request.submissions).resolve()
    return ClassResults(
        title=composed(home.name if home.is_dir() else home.stem),
        date=datetime.date.today().isoformat(),
        judge=rules.judge.title,
        tasks=tuple(each.task for each in tasks.values()),
        students=tuple(students),
        ungraded=tuple(exam.roster.ungraded),
        warnings=(*exam.warnings, *(note for each in tasks.values() for note in each.warnings)),
        changes=tuple(history.changes(home, students)),
    )


def students(request: Request) -> list[str]:
    """Those who would have a row. No program is run."""
    with _exam(request) as exam:
        return list(exam.roster.students)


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
