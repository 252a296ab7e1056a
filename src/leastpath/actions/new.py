"""Start a problem from a small working one, or from an old task."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from leastpath.actions import problems
from leastpath.actions.adopting import Adoption
from leastpath.exporting import installing
from leastpath.results.events import Monitor, Stage
from leastpath.results.setting import Created
from leastpath.running import languages
from leastpath.running.workspace import Workspace
from leastpath.text.errors import Refusals
from leastpath.text.messages import Catalog, Message, printable

say, refusal = Catalog(__file__), Refusals(__file__)
SOLUTION = """\
n, q = map(int, input().split())
totals = [0]
for value in input().split():
    totals.append(totals[-1] + int(value))
for _ in range(q):
    left, right = map(int, input().split())
    print(totals[right] - totals[left - 1])
"""
SETTINGS = """\
# {about}
format = 1
title = {title}
seconds = 1
megabytes = 256

# {scoring}
scoring = "tests"
tests = 20

# {input}
input = \"""
N Q
A[N]
repeat Q:
    L R
\"""

# {bounds}
bounds = [
    "1 <= N, Q <= 10^4",
    "-10^9 <= A <= 10^9",
    "1 <= L <= R <= N",
]

# {subtasks}
[[subtasks]]
points = 40
bounds = ["N, Q <= 100"]

[[subtasks]]
points = 60
"""


@dataclass(frozen=True)
class Request:
    folder: str
    language: str = "en"  # of the comments
    example: str | None = None  # to copy, in place of the smallest start
    task: str | None = None  # an old one, to infer a declaration from


def new(request: Request, monitor: Monitor | None = None) -> Created:
    path, listener = Path(request.folder), monitor or Monitor()
    if path.is_dir() and any(path.iterdir()):
        raise refusal("new-not-empty", folder=request.folder)
    example, language = request.example, request.language

    def installed(texts: Iterable[tuple[str, bytes]], notes: Sequence[Message] = ()) -> Created:
        names = []

        def files() -> Iterator[tuple[str, bytes]]:
            for name, data in texts:
                listener.tell(Stage("writing", name))
                names.append(name)
                yield name, data

        installing.install(files(), path, may_replace=False)
        return Created(request.folder, tuple(names), tuple(notes))

    if request.task is None:
        return installed(
            (_copied(example, language) if example else _smallest(path, language)).items()
        )
    with problems.opened(request.task) as task, Workspace(monitor=listener) as workspace:
        adoption = Adoption(task, workspace)
        return installed(adoption.files(language), adoption.notes)


def _copied(example: str, language: str) -> dict[str, bytes]:
    """With one solution and one statement, and no tests: the rest would soon not fit."""
    home = problems.examples()[example]
    solutions = sorted(home.glob("solution.*"))
    usable = [path for path in solutions if languages.of(path).find_tool()] or solutions
    names = ("problem.toml", f"statement.{language}.md", "checker.*", "validator.*", "generator.*")
    paths = [usable[0], *(path for name in names for path in home.glob(name))]
    return {path.name: path.read_bytes() for path in paths}


def _smallest(path: Path, language: str) -> dict[str, bytes]:
    keys = ("about", "scoring", "input", "bounds", "subtasks")
    comments = {key: say(f"new-{key}").render(language) for key in keys}
    title = json.dumps(printable(path.resolve().name), ensure_ascii=False)
    text = SETTINGS.format(title=title, **comments)
    return {"problem.toml": text.encode(), "solution.py": SOLUTION.encode()}
