"""Whose marks differ from the last time that a class was graded."""

from pathlib import Path

from leastpath.results.marks import Change, ClassResults
from leastpath.results.report import Points
from leastpath.running import cache


def changes(submissions: Path, results: ClassResults) -> list[Change]:
    """Also remembers these marks. A JE is no mark, so the one before it is kept."""
    name = cache.key("history", str(submissions.resolve()), is_ours=False)
    scores: dict[tuple[str, str], Points | None] = cache.load(name) or {}
    tasks, found = {task for _, task in scores}, []
    waiting = set(results.waiting)
    for student in results.students:
        for task, mark in student.marks.items():
            if (mark and mark.score is None) or (student.name, task) in waiting:
                continue
            before, after = scores.get((student.name, task)), mark.score if mark else None
            if task in tasks and before != after:
                found.append(Change(student.name, task, before, after))
            scores[student.name, task] = after
    cache.save(name, scores)
    return found
