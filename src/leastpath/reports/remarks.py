"""What a coach should look at in a class's results, and why."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from leastpath.reports import account, names
from leastpath.results.marks import Change, ClassResults, Mark, Task
from leastpath.results.report import TestResult, Verdict
from leastpath.text.messages import Catalog, Message, joined, shortened

say = Catalog(__file__)
LEAST_AGREEING = 3


class Remark(NamedTuple):
    about: str  # a file, a task, or ""
    message: Message


def of_handing_in(mark: Mark, task: str) -> Iterator[Message]:
    if mark.is_overlooked and mark.report.score is not None:
        yield say("overlooked", task=task, points=mark.report.score)
    elif mark.note:
        yield mark.note


def of_mark(mark: Mark, task: str) -> Iterator[Message]:
    report = mark.report
    yield from of_handing_in(mark, task)
    if report.error:
        yield say("not-judged", cause=report.error)
    if report.cause:
        yield account.in_full(report.cause)
    yield from report.notes
    # A signal's name is in capitals, and an exit status is a number.
    raised = (
        t
        for t in report.tests
        if t.failure and t.failure.isidentifier() and not t.failure.isupper()
    )
    if test := next(raised, None):
        yield say("raises", name=test.failure, test=names.of_test(test.name))


def of_files(results: ClassResults) -> Iterator[Remark]:
    return (Remark(each.file, each.reason) for each in results.ungraded)


def _agreeing(results: ClassResults, task: Task) -> Iterator[tuple[TestResult, int, int]]:
    """Each wrong output that most of a class prints, with how many do, and how many print any."""
    marks = (student.marks.get(task.name) for student in results.students)
    reports = [mark.report for mark in marks if mark and mark.report.tests]
    for tests in zip(*(report.tests for report in reports), strict=False):
        ran = [
            t
            for t in tests
            if t.verdict in (Verdict.AC, Verdict.WA)
            and t.output
            and (t.output.before or t.output.marked)
        ]
        alike = defaultdict(list)
        for test in ran:
            if test.verdict == Verdict.WA and (output := test.output):
                alike[
                    tuple(f"{output.before}{output.marked or ''}{output.after}".lower().split())
                ].append(test)
        for same in alike.values():
            if len(same) >= LEAST_AGREEING and 2 * len(same) > len(ran):
                yield same[0], len(same), len(ran)


def _agreed(results: ClassResults, task: Task) -> Message | None:
    """The answer may be at fault. One cause often touches many tests, so they share a remark."""
    if not (found := list(_agreeing(results, task))):
        return None
    (first, count, total), *others = found
    output, answer = (
        shortened(" ".join((each.marked or each.before).split())) if each else "…"
        for each in (first.output, first.answer)
    )
    test = names.of_test(first.name)
    said = say("agreed", count=count, total=total, test=test, output=output, answer=answer)
    more = joined(*(names.of_test(each.name) for each, _, _ in others), between=", ")
    return joined(said, say("agreed-also", tests=more)) if others else said


def of_class(results: ClassResults) -> Iterator[Remark]:
    yield from (Remark("", warning) for warning in results.warnings)
    for task in results.tasks:
        if task.error:
            yield Remark(task.name, say("task-not-judged", cause=task.error))
        if agreed := _agreed(results, task):
            yield Remark(task.name, agreed)
    yield from of_files(results)
    broken = {task.name for task in results.tasks if task.error}
    for student in results.students:
        for name, mark in student.marks.items():
            if mark and name in broken:
                yield Remark(mark.file, say("waits-for-task", task=name))
            elif mark:
                yield from (Remark(mark.file, message) for message in of_mark(mark, name))
                if mark.report.fails_search:
                    yield Remark(mark.file, say("fails-search"))


def of_change(change: Change) -> Message:
    before, after = ("–" if each is None else each for each in (change.before, change.after))
    return say("changed", student=change.student, task=change.task, before=before, after=after)
