"""A class as offline pages: one for the coach, and one for each student."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from leastpath.reports import hint, pages, remarks
from leastpath.results.marks import ClassResults, Mark, Student
from leastpath.results.report import Verdict

HARDEST = 5
LARGEST_PAGE = 19 << 20
CONTEXTS = (150, 60, 20, 0)  # characters around a difference, the fewer the larger the class
_RESERVED = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")
_NOT_EXPLAINED = "feedback/not-explained"  # it quotes the problem's paths and tests


class HardTest(NamedTuple):
    task: str
    name: str
    failed: int
    tried: int


def hardest(results: ClassResults) -> Iterator[HardTest]:
    for task in results.tasks:
        marks = (student.marks[task.name] for student in results.students)
        tests = [mark.report.tests for mark in marks if mark and mark.report.tests]
        found = []
        for index, test in enumerate(task.tests):
            verdicts = [own[index].verdict for own in tests if own[index].verdict]
            if failed := sum(verdict != Verdict.AC for verdict in verdicts):
                found.append(HardTest(task.name, test.name, failed, len(verdicts)))
        yield from sorted(found, key=lambda each: -each.failed)[:HARDEST]


def for_coach(results: ClassResults, language: str) -> bytes:
    values = {"hardest": list(hardest(results)), "remarks": list(remarks.of_class(results))}
    for context in CONTEXTS:
        text = pages.render("class.html", language, results=results, context=context, **values)
        if len(page := text.encode(errors="replace")) < LARGEST_PAGE:
            break
    return page


def file_names(students: Iterable[str]) -> dict[str, str]:
    found, taken = {}, set()
    for name in sorted(students):
        stem = re.sub(r'[<>:"/\\|?*\0-\x1f]', "_", name).strip(". ")[:80] or "_"
        while stem.lower() in taken or _RESERVED.fullmatch(stem):
            stem += "_"
        taken.add(stem.lower())
        found[name] = f"{stem}.html"
    return found


def for_students(results: ClassResults, language: str, is_hint: bool) -> dict[str, bytes]:
    """By their files' names."""
    names = file_names(student.name for student in results.students)
    return {names[s.name]: for_student(results, s, language, is_hint) for s in results.students}


def for_student(results: ClassResults, student: Student, language: str, is_hint: bool) -> bytes:
    """It is given nobody else's work, and nothing of the coach's machine."""
    marks = {task: mark and _for_student(mark, is_hint) for task, mark in student.marks.items()}
    own = replace(
        results,
        tasks=tuple(replace(task, tests=(), error=None) for task in results.tasks),
        students=(replace(student, marks=marks),),
        ungraded=tuple(each for each in results.ungraded if each.student == student.name),
        warnings=(),
        changes=(),
    )
    return pages.render("student.html", language, results=own).encode(errors="replace")


def _for_student(mark: Mark, is_hint: bool) -> Mark:
    notes = tuple(note for note in mark.report.notes if note.key != _NOT_EXPLAINED)
    report = replace(mark.report, error=None, notes=notes)
    if is_hint:
        report = hint.without_fix(hint.without_hidden_tests(report))
    return replace(mark, report=report)
