"""The files of a problem that is made from an old task: the task itself, and a declaration."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

import tomlkit

from leastpath.format.inferring.declaring import Inferred
from leastpath.judging.jury import Jury
from leastpath.model import folder, listing, rewriting, themis
from leastpath.model.problem import Problem
from leastpath.results.events import Stage
from leastpath.results.report import Verdict
from leastpath.running.workspace import Workspace
from leastpath.testsets import guessing, suites
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import Refusals
from leastpath.text.messages import Catalog, Message, printable

say, refusal = Catalog(__file__), Refusals(__file__)


class Adoption:
    """Making one raises InputError if no layout fits the tests."""

    def __init__(self, task: Problem, workspace: Workspace) -> None:
        if task.format:
            raise refusal("already-declared", folder=str(task.folder))
        self._task, self._jury = task, Jury(task, workspace)
        suite = suites.build(Oracle(self._jury))
        workspace.tell(Stage("inferring"))
        self._inferred = inferred = guessing.inferred(suite)
        self._solution: Path | None = None
        self.notes = [
            say("adopted-misfit", test=t, number=at) for t, at in inferred.misfits.items()
        ]
        if inferred.spaced:
            self.notes.append(say("adopted-spaced", tests=", ".join(inferred.spaced)))
        workspace.tell(Stage("building-problem"))
        for path, score in guessing.offered_scores(self._jury, suite.tests):
            if score.verdict == Verdict.AC:
                self._solution = path
                break
            test = score.failed()[0].test.name if score.failed() else "-"
            self.notes.append(
                say("adopted-not-solution", file=path.name, verdict=score.verdict, test=test)
            )
        if not self._solution:
            self.notes.append(say("adopted-no-solution"))

    def files(self, language: str) -> Iterator[tuple[str, bytes]]:
        task, home = self._task, self._task.folder
        yield folder.SETTINGS, self._settings(self._inferred, language).encode()
        yield themis.SETTINGS, themis.named(home, task.name)
        paths = [path for test in task.given for path in (test.input, test.answer) if path]
        paths += (
            path
            for path in task.offered
            if path != self._solution and not path.stem.lower().startswith("solution")
        )
        yield from ((path.relative_to(home).as_posix(), path.read_bytes()) for path in paths)
        checkers = [
            p
            for p in listing.entries(home)
            if task.checker and p.stem.lower() == task.checker.stem.lower()
        ]
        yield from ((f"Check{task.name}{path.suffix}", path.read_bytes()) for path in checkers)
        if self._solution:
            yield f"solution{self._solution.suffix.lower()}", self._solution.read_bytes()
        sources = map(self._jury.source, filter(None, (self._solution, task.checker)))
        companions = {name: data for source in sources for name, data in source.companions.items()}
        yield from ((name, data) for name, data in companions.items() if ".." not in name)

    def _settings(self, inferred: Inferred, language: str) -> str:
        def comment(message: Message) -> str:
            return textwrap.fill(
                printable(message.render(language)), 98, initial_indent="# ", subsequent_indent="# "
            )

        def value(item: object) -> str:
            return tomlkit.item(item).as_string()

        task = self._task
        lines = [comment(say("adopted-about", task=task.name, count=len(task.given)))]
        lines += [
            *map(comment, self.notes),
            "format = 1",
            f"title = {value(printable(task.title))}",
        ]
        lines += [f"seconds = {task.seconds}", f"megabytes = {task.megabytes}", ""]
        lines += [comment(say("adopted-scoring")), 'scoring = "themis"', ""]
        lines += [f"input = {rewriting.multiline(inferred.outline).as_string()}", ""]
        lines += [comment(say("adopted-bounds")), "bounds = ["]
        for entry, seen in inferred.bounds.items():
            guessed = (
                f"  {comment(say('adopted-guessed', seen=seen))}" if 0 < len(seen) < 50 else ""
            )
            lines.append(f"    {value(entry)},{guessed}")
        lines.append("]")
        for heading, table in (("letters", inferred.letters), ("decimals", inferred.decimals)):
            lines += (
                ["", f"[{heading}]", *(f"{k} = {value(v)}" for k, v in table.items())]
                if table
                else []
            )
        return "\n".join([*lines, ""])
