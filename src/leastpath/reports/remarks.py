"""What a coach should look at in a class's results, and why."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from leastpath.reports import account, names
from leastpath.results.marks import Change, ClassResults, Mark, Task
from leastpath.results.report import Verdict
from leastpath.text.messages import Catalog, Message, shortened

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


def _agreed(results: ClassResults, task: Task) -> Iterator[Message]:
    """Where most of a class prints one thing that is marked wrong, the answer may be at fault."""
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
                output, answer = (
                    shortened(" ".join((each.marked or each.before).split())) if each else "…"
                    for each in (same[0].output, same[0].answer)
                )
                yield say(
                    "agreed",
                    count=len(same),
                    total=len(ran),
                    test=names.of_test(same[0].name),
                    output=output,
                    answer=answer,
                )


def of_class(results: ClassResults) -> Iterator[Remark]:
    yield from (Remark("", warning) for warning in results.warnings)
    for task in results.tasks:
        if task.error:
            yield Remark(task.name, say("task-not-judged", cause=task.error))
        yield from (Remark(task.name, message) for message in _agreed(results, task))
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
