"""Write a problem's tests as a judge's package."""

import importlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from leastpath.actions import problems
from leastpath.exporting import installing
from leastpath.exporting.package import File, Package
from leastpath.judging.jury import Jury
from leastpath.model import folder as folders
from leastpath.model import statement
from leastpath.results.events import Monitor, Stage
from leastpath.results.setting import Exported
from leastpath.running.workspace import Workspace
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import Refusals
from leastpath.text.messages import Catalog

say, refusal = Catalog(__file__), Refusals(__file__)


@dataclass(frozen=True)
class Request:
    problem: str
    judge: str  # one of exporting.FORMATS
    folder: str
    seed: int = 0
    name: str | None = None
    force: bool = False


def export(request: Request, monitor: Monitor | None = None) -> Exported:
    folder = Path(request.folder)
    writer = importlib.import_module(f"leastpath.exporting.{request.judge}")
    with problems.opened(request.problem) as problem, Workspace(monitor=monitor) as workspace:
        if request.name is not None and not folders.TASK_NAME.fullmatch(request.name):
            raise folders.refusal("bad-task-name", found=request.name)
        if folder.resolve() == problem.folder.resolve():
            raise refusal("export-over-problem", folder=request.folder)
        package = Package(Oracle(Jury(problem, workspace)), request.name, request.seed)

        def files() -> Iterator[File]:
            for file in writer.files(package):
                workspace.tell(Stage("writing", file[0]))
                yield file

        stale = installing.install(files(), folder, may_replace=request.force)
        steps = writer.next_steps(package, folder)
        warnings = [*problem.notes, *statement.disagreements(problem)]
    if stale:
        warnings.append(say("stale-tests", count=len(stale), first=stale[0]))
    if package.suite.left_out:
        warnings.append(say("export-left-out", count=len(package.suite.left_out)))
    if problem.design and not request.seed:
        steps.append(say("public-tests"))
    return Exported(request.folder, len(package.suite.tests), tuple(warnings), tuple(steps))
