"""What a coach should look at in a class's results, and why."""

from collections.abc import Iterator
from typing import NamedTuple

from leastpath.reports import account, names
from leastpath.results.marks import Change, ClassResults, Mark
from leastpath.text.messages import Catalog, Message

say = Catalog(__file__)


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


def of_class(results: ClassResults) -> Iterator[Remark]:
    yield from (Remark("", warning) for warning in results.warnings)
    for task in results.tasks:
        if task.error:
            yield Remark(task.name, say("task-not-judged", cause=task.error))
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
