"""Which edits the evidence points to, and which of those that work a person would write."""

import re
from collections.abc import Callable, Collection, Sequence

from leastpath.judging.submission import JudgedRun
from leastpath.mutation.edit import Edit
from leastpath.mutation.operators import room
from leastpath.mutation.syntax.tree import Tree
from leastpath.repair import explaining
from leastpath.repair.sieve import Sieve
from leastpath.results.report import Fault
from leastpath.testsets.sizes import Size

COMMON = 1.7  # the cost of the commonest slips
_DELETING = ("needless-statement", "needless-part", "leftover-print")


def pointed(example: JudgedRun, fault: Callable[[], Fault | None]) -> list[str]:
    """A fault that needs large values or a long input is one of room."""
    is_long = Size.of(example.input).values > 40 or example.test.size > 80
    kinds = ["larger-array", "deeper-stack"] if is_long else []
    if is_long or re.search(rb"\d{4}", example.input + example.answer[:1000]):
        kinds += ["wider-type", "wider-product", "larger-infinity"]
    if is_long and (seen := fault()) and seen.kind in ("index", "container", "memory"):
        return ["larger-array", "deeper-stack"]
    return kinds


def delay(edit: Edit, kinds: Collection[str]) -> float:
    """Of an edit that needs a build of its own, against the first build of many."""
    if edit.kind in kinds:
        return -0.1
    if edit.cost >= COMMON:
        return 1.5
    return 0.1 if edit.kind == "uninitialised" else 0.75


def cost(tree: Tree, sieve: Sieve | None, fault: Fault | None, edit: Edit) -> float:
    """Less where failing runs go, and at or behind the line that was seen."""
    lines = {*map(tree.line, edit.places(tree.text))}
    found = edit.cost + 0.05 * len(lines) - (0.6 * sieve.suspicion(edit) if sieve else 0)
    if fault and fault.line in lines:
        return found - 0.7
    if fault and edit.kind in room.KINDS and explaining.shared_name(tree, edit, fault.line):
        return found - 0.8
    return found


def most_natural(
    tree: Tree, sieve: Sieve, fault: Fault | None, edits: Sequence[Edit]
) -> list[Edit]:
    """Where deleting something also mends it, an odd edit inside that thing only disables it."""
    deleted = [edit.changes[0] for edit in edits if edit.kind in _DELETING]

    def rank(edit: Edit) -> float:
        start, end = min(edit.changes).start, max(edit.changes).end
        is_inside = any(each.start <= start and end <= each.end for each in deleted)
        is_disabling = is_inside and edit.kind not in _DELETING and edit.cost > COMMON
        return cost(tree, sieve, fault, edit) + (2 if is_disabling else 0)

    return sorted(edits, key=rank)
