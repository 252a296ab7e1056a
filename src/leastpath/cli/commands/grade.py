"""`grade`: a class's scores, and a page for each student."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from leastpath.cli import parsing, solving, terminal
from leastpath.cli.parsing import PATH, Number, words
from leastpath.cli.terminal import say
from leastpath.text.errors import InputError
from leastpath.text.messages import printable

if TYPE_CHECKING:
    from leastpath.actions.grade import Request
    from leastpath.results.marks import ClassResults

SUFFIXES = (".html", ".xlsx", ".csv")


@parsing.command("grade")
@click.argument("submissions", type=PATH)
@click.argument("names", nargs=-1, required=True, type=PATH, metavar="PROBLEM...")
@click.option(
    "-o",
    "--output",
    "outputs",
    type=PATH,
    multiple=True,
    metavar="FILE",
    help=words("help-grade-output"),
)
@click.option("--feedback", type=PATH, metavar="DIR", help=words("help-feedback"))
@parsing.hint_option
@click.option("--json", "as_json", is_flag=True, help=words("help-check-json"))
@parsing.judge_option
@parsing.seed_option
@click.option("--jobs", type=Number(int, 1, 256), metavar="N", help=words("help-jobs"))
@click.option("--regrade", is_flag=True, help=words("help-regrade"))
@parsing.force_option
@parsing.fix_time_option
def grade(
    submissions: str,
    names: tuple[str, ...],
    outputs: tuple[str, ...],
    feedback: str | None,
    hint: bool,
    as_json: bool,
    judge: str | None,
    seed: int,
    jobs: int | None,
    regrade: bool,
    force: bool,
    fix_time: float,
) -> int:
    from leastpath.actions import grade
    from leastpath.cli import display
    from leastpath.reports import class_sheet, remarks
    from leastpath.results.events import Monitor
    from leastpath.results.report import Depth

    depth = (
        Depth.SEARCH if ".html" in (Path(name).suffix.lower() for name in outputs) else Depth.TESTS
    )
    depth = depth if feedback is None else Depth.EXPLANATION
    request = grade.Request(
        submissions, names, judge or "any", seed, jobs, depth, fix_time, regrade
    )
    _check_places(request, outputs, feedback, force)
    with display.Progress() as progress:
        results = grade.grade(request, Monitor(progress))
    # The files come first, so that none is lost to a closed pipe, or to another that fails.
    writers = [partial(_write, results, name, force) for name in outputs]
    if feedback is not None:
        writers.append(partial(_write_feedback, results, feedback, hint, force))
    status = max(map(solving.guarded, writers), default=0)
    if as_json:
        solving.write(class_sheet.as_json(results, terminal.language()))
    else:
        _show(results)
    for about, note in remarks.of_class(results):
        terminal.warn(say("about-file", file=about, result=note) if about else note)
    for change in results.changes:
        terminal.tell(say("changed-mark", change=remarks.of_change(change)))
    if results.has_errors:
        terminal.tell(say("error", cause=say("not-all-graded")))
    return 2 if results.has_errors else status


def _write(results: ClassResults, name: str, force: bool) -> int:
    from leastpath.actions import saving
    from leastpath.reports import class_pages, class_sheet

    writers = (class_pages.for_coach, class_sheet.as_xlsx, class_sheet.as_csv)
    writer = writers[SUFFIXES.index(Path(name).suffix.lower())]
    saving.save(Path(name), writer(results, terminal.language()), force)
    terminal.tell(say("wrote", file=name))
    return 0


def _write_feedback(results: ClassResults, folder: str, is_hint: bool, force: bool) -> int:
    from leastpath.actions import saving
    from leastpath.reports import class_pages

    pages = class_pages.for_students(results, terminal.language(), is_hint)
    saving.save_feedback(Path(folder), pages, force)
    terminal.tell(say("wrote-feedback", count=len(pages), folder=folder))
    return 0


def _check_places(
    request: Request, outputs: tuple[str, ...], feedback: str | None, force: bool
) -> None:
    """Before the grading, so that none of it is lost to a mistyped name."""
    from leastpath.actions import grade, saving

    for name in filter(None, (*outputs, feedback)):
        if Path(name).resolve().is_relative_to(Path(request.submissions).resolve()):
            raise InputError(say("among-submissions", file=name))
    for name in outputs:
        if Path(name).suffix.lower() not in SUFFIXES:
            raise InputError(say("bad-output", file=name, suffixes=", ".join(SUFFIXES)))
        saving.require_free(Path(name), force)
    if feedback is None:
        return
    saving.require_folder(Path(feedback))
    if not force and saving.foreign_pages(Path(feedback)):
        from leastpath.reports import class_pages

        for name in class_pages.file_names(grade.survey(request).students).values():
            saving.require_free(Path(feedback, name), force)


def _show(results: ClassResults) -> None:
    from rich.cells import cell_len
    from rich.text import Text

    from leastpath.cli import display
    from leastpath.reports import class_sheet

    table = [[str(cell) for cell in class_sheet.rows(results, terminal.language())[0]]]
    for student in results.students:
        unread = {each.task for each in results.ungraded if each.student == student.name}
        cells = (
            f"{'-' if mark.score is None else mark.score} {mark.verdict or '?':3}"
            if mark
            else f"- {'?' if unread & {task, None} else '':3}"
            for task, mark in student.marks.items()
        )
        table.append([str(student.rank), student.name, *cells, str(student.total)])
    table = [[terminal.fitted(printable(cell)) for cell in row] for row in table]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]

    def padded(cell: str, column: int) -> str:
        gap = " " * (widths[column] - cell_len(cell))
        return cell + gap if column == 1 else gap + cell

    lines = ("  ".join(padded(cell, column) for column, cell in enumerate(row)) for row in table)
    display.show(Text(line, "" if number else "bold") for number, line in enumerate(lines))
