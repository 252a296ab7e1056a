"""Themis: a folder per test, each with NAME.INP and NAME.OUT, and Settings.cfg."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from leastpath.exporting import themis_checker
from leastpath.exporting.package import File, Package, listed, say
from leastpath.model import themis
from leastpath.model.problem import Files
from leastpath.text.messages import Message


def _name(package: Package) -> str:
    return package.chosen_name or package.name.upper()


def _files(package: Package) -> Files:
    """A task's own C7 checker has the files' names written into it."""
    problem, name = package.problem, package.chosen_name
    if not name or (problem.checker and problem.protocol == "themis"):
        return problem.files
    return replace(problem.files, input_name=f"{name}.INP", output_name=f"{name}.OUT")


def files(package: Package) -> Iterator[File]:
    problem, used, cases = package.problem, _files(package), []
    for each in package.numbered:
        yield f"Test{each.number}/{used.input_name}", each.test.input
        yield f"Test{each.number}/{used.output_name}", each.test.answer
        subtask = problem.subtasks[each.test.subtask - 1]
        limits = {"TimeLimit": subtask.seconds or -1, "MemoryLimit": subtask.megabytes or -1}
        cases.append({"Name": f"Test{each.number}", "Mark": each.mark, **limits})
    yield from (checker := themis_checker.files(package, _name(package), used))
    built_in = (key for key, each in themis.EVALUATORS.items() if each == problem.comparison)
    exam = {
        "Name": _name(package),
        "InputFile": used.input_name,
        "UseStdIn": used.uses_stdin,
        "OutputFile": used.output_name,
        "UseStdOut": used.uses_stdout,
        "EvaluatorName": themis.EXTERNAL if checker else next(built_in),
        "Mark": 1,
        "TimeLimit": problem.seconds,
        "MemoryLimit": problem.megabytes,
    }
    yield themis.SETTINGS, themis.settings(exam, cases)


def next_steps(package: Package, folder: Path) -> list[Message]:
    name, problem, used = _name(package), package.problem, _files(package)
    steps = []
    if folder.resolve().name.lower() != name.lower():
        steps.append(say("themis-rename", folder=str(folder), name=name))
    limits = {"seconds": problem.seconds, "megabytes": problem.megabytes}
    steps += [
        say("themis-load", name=name),
        say("themis-limits", **limits, input=used.input_name, output=used.output_name),
    ]
    if problem.has_subtasks:
        steps.append(say("themis-marks"))
        for number, subtask in enumerate(problem.subtasks, start=1):
            tests = listed(package.made_for(number))
            steps.append(say("batch", subtask=number, tests=tests, points=subtask.points))
    names = [file for file, _ in themis_checker.files(package, name, used)]
    if names and f"Check{name}.exe" not in names:
        is_compiled = Path(names[0]).suffix not in (".py", ".java")
        steps.append(
            say("themis-compile" if is_compiled else "themis-wrap", file=names[0], name=name)
        )
    return steps
