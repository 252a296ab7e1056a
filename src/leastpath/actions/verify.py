"""Find whether a problem is fit to set."""

from dataclasses import dataclass

from leastpath.actions import problems
from leastpath.judging.jury import Jury
from leastpath.results.events import Monitor
from leastpath.results.setting import Verification
from leastpath.running.workspace import Workspace
from leastpath.testsets import audit
from leastpath.testsets.oracle import Oracle


@dataclass(frozen=True)
class Request:
    problem: str
    seed: int = 0


def verify(request: Request, monitor: Monitor | None = None) -> Verification:
    """Each finding is also told as it is made."""
    found = []
    with problems.opened(request.problem) as problem, Workspace(monitor=monitor) as workspace:
        for finding in audit.findings(Oracle(Jury(problem, workspace)), request.seed):
            workspace.tell(finding)
            found.append(finding)
    return Verification(tuple(found))
