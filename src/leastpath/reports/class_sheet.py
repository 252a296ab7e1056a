"""A class's scores as a table: for a terminal, JSON, CSV and Excel."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence

from leastpath.reports import names, remarks
from leastpath.results.marks import ClassResults, Mark, Task
from leastpath.results.report import TestResult
from leastpath.text.messages import Catalog

say = Catalog(__file__)
Cell = str | float | None
# What a spreadsheet would run, or turn into a number or a date.
_NOT_TEXT = re.compile(r"\s*[-=+@].*|[\t\r].*|[\d\s.,/:eE%+-]+|(?i:true|false)", re.DOTALL)


def _headings(language: str, *keys: str) -> list[Cell]:
    return [say(f"column-{key}").render(language) for key in keys]


def _score(mark: Mark | None) -> Cell:
    """A missing submission is empty, and one that could not be judged says JE."""
    if mark is None:
        return None
    return str(mark.verdict) if mark.score is None else mark.score


def rows(results: ClassResults, language: str) -> list[list[Cell]]:
    """The heading first."""
    rank, name, total = _headings(language, "rank", "student", "total")
    table: list[list[Cell]] = [[rank, name, *(task.name for task in results.tasks), total]]
    for student in results.students:
        table.append(
            [student.rank, student.name, *map(_score, student.marks.values()), student.total]
        )
    return table


def _test_rows(results: ClassResults, task: Task, language: str) -> list[list[Cell]]:
    """A test's mark; or, where only subtasks have any, its verdict and then their marks."""
    marks = {student.name: student.marks[task.name] for student in results.students}
    judged = {name: m.report for name, m in marks.items() if m and not m.is_overlooked}
    count = max((len(report.subtasks) for report in judged.values()), default=0)
    tests = (names.of_test(test.name).render(language) for test in task.tests)
    subtasks = (f"Subtask {number}" for number in range(1, count + 1))
    table = [[*_headings(language, "student", "total"), *subtasks, *tests]]

    def cell(test: TestResult) -> Cell:
        return test.verdict and str(test.verdict) if test.earned is None else test.earned

    for name, mark in marks.items():
        table.append([name, _score(mark)])
        if report := judged.get(name):
            table[-1] += [*(each.earned for each in report.subtasks), *map(cell, report.tests)]
    return table


def as_json(results: ClassResults, language: str) -> bytes:
    students = [
        {
            "name": student.name,
            "rank": student.rank,
            "total": student.total,
            "results": {
                task: mark
                and {
                    "file": mark.file,
                    "verdict": mark.verdict,
                    "score": mark.score,
                    "warnings": [note.render(language) for note in remarks.of_mark(mark, task)],
                }
                for task, mark in student.marks.items()
            },
        }
        for student in results.students
    ]
    unmatched = sorted(each.file for each in results.ungraded)
    doubled = [each.file for each in results.ungraded if each.is_doubled]
    document = {"students": students, "unmatched": unmatched, "doubled": doubled}
    return json.dumps(document).encode() + b"\n"


def as_csv(results: ClassResults, language: str) -> bytes:
    """With the mark by which Excel knows UTF-8. An apostrophe keeps a name from being read."""
    text = io.StringIO()
    for row in rows(results, language):
        csv.writer(text).writerow(
            "'" + cell if isinstance(cell, str) and _NOT_TEXT.fullmatch(cell) else cell
            for cell in row
        )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _sheets(results: ClassResults, language: str) -> Iterable[tuple[str, Sequence[Sequence[Cell]]]]:
    yield say("sheet-scores").render(language), rows(results, language)
    if notes := [[about, note.render(language)] for about, note in remarks.of_class(results)]:
        yield say("remarks").render(language), [_headings(language, "file", "note"), *notes]
    if changes := [(c.student, c.task, c.before, c.after) for c in results.changes]:
        heading = _headings(language, "student", "problem", "before", "after")
        yield say("changes").render(language), [heading, *changes]
    for task in results.tasks:
        yield task.name, _test_rows(results, task, language)


def as_xlsx(results: ClassResults, language: str) -> bytes:
    import xlsxwriter

    plain = {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    taken = {"history"}  # Excel keeps that name for itself
    with xlsxwriter.Workbook(data := io.BytesIO(), plain) as book:
        bold = book.add_format({"bold": True})
        for title, table in _sheets(results, language):
            name = re.sub(r"[\[\]:*?/\\']", "_", title)[:27]
            name = f"{name} {len(taken)}" if name.lower() in taken else name
            taken.add(name.lower())
            sheet = book.add_worksheet(name)
            for number, row in enumerate(table):
                for column, cell in enumerate(row):
                    if isinstance(cell, str):  # `write` would still take {=...} for a formula
                        sheet.write_string(number, column, cell, None if number else bold)
                    elif cell is not None:
                        sheet.write_number(number, column, cell)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return data.getvalue()
