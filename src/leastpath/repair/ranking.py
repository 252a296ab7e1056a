"""Which edits the evidence points to, and which of those that work a person would write."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence

from leastpath.judging.submission import JudgedRun
from leastpath.mutation.edit import Edit
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators import room
from leastpath.mutation.syntax.nodes import LOOPS
from leastpath.mutation.syntax.scopes import Variable
from leastpath.repair import explaining
from leastpath.repair.sieve import Sieve
from leastpath.results.report import Fault
from leastpath.testsets.sizes import Size

COMMON = 1.7  # the cost of the commonest slips
_LARGE = re.compile(rb"(?<![\d.])\d{4}")  # and not only long after its point
_DELETING = ("needless-statement", "needless-part", "leftover-print")


def pointed(example: JudgedRun, fault: Callable[[], Fault | None]) -> list[str]:
    """A fault that needs large values or a long input is one of room."""
    is_long = Size.of(example.input).values > 40 or example.test.size > 80
    kinds = ["larger-array", "deeper-stack"] if is_long else []
    if is_long or _LARGE.search(example.input + b" " + example.answer[:1000]):
        kinds += ["wider-type", "wider-product", "larger-infinity"]
    if is_long and (seen := fault()) and seen.kind in ("index", "container", "memory"):
        return ["larger-array", "deeper-stack"]
    return kinds


def delay(edit: Edit, kinds: Collection[str]) -> float:
    """Of an edit that needs a build of its own, against the first build of many."""
    if edit.kind in kinds:
        return -0.1
    if edit.cost >= COMMON:
        return 1.5 + (edit.cost - COMMON) / 2
    return 0.1 if edit.kind == "uninitialised" else 0.6


def _is_spent(variable: Variable, edit: Edit) -> bool:
    """It is a loop's counter, and the edit is outside its loops."""
    heads = (n for use in variable.uses for n in (use, *use.above()) if n.role in ("step", "name"))
    loops = [head.owner for head in heads if head.owner.kind in LOOPS]
    return bool(loops) and not any(n.start <= edit.changes[0].start < n.end for n in loops)


def _uses(editor: Editor, edit: Edit) -> float:
    """A variable is made to be read: its first use is likely, and losing its last is not."""
    added = Counter(word for change in edit.changes for word in re.findall(r"\w+", change.new))
    found = 0.0
    for variable, reads in editor.reads.items():
        kept = [n for n in reads if not any(c.start <= n.start < c.end for c in edit.changes)]
        is_read = bool(kept or added[variable.name.text])
        found += 0.6 * (bool(reads) - is_read)
        if added[variable.name.text] and _is_spent(variable, edit):
            found += 0.5
    return found


def cost(editor: Editor, sieve: Sieve | None, fault: Fault | None, edit: Edit) -> float:
    """Less where failing runs go, and at or behind the line that was seen.

    Of two alike, the later is the likelier: it is the copy that was not changed throughout.
    """
    tree = editor.tree
    lines = {*map(tree.line, edit.places(tree.text))}
    found = edit.cost + 0.05 * len(lines) - (0.6 * sieve.suspicion(edit) if sieve else 0)
    found += _uses(editor, edit) - 0.15 * max(edit.changes).end / len(tree.text)
    if fault and fault.line in lines:
        return found - 0.7
    if fault and edit.kind in room.KINDS and explaining.shared_name(tree, edit, fault.line):
        return found - 0.8
    return found


def ranks(
    editor: Editor, sieve: Sieve, fault: Fault | None, edits: Sequence[Edit]
) -> dict[Edit, float]:
    """The costs of edits that all mend it, in the light of each other.

    Where deleting something also mends it, an odd edit inside that thing only disables it.
    Where a new condition mends it alone, joining that to the old one keeps a needless part.
    """
    deleted = [edit.changes[0] for edit in edits if edit.kind in _DELETING]
    rewritten = [edit for edit in edits if edit.kind == "wrong-condition"]

    def rank(edit: Edit) -> float:
        start, end = min(edit.changes).start, max(edit.changes).end
        is_inside = any(each.start <= start and end <= each.end for each in deleted)
        is_disabling = is_inside and edit.kind not in _DELETING and edit.cost > COMMON
        is_padded = edit.kind == "missing-condition" and any(
            each.old == edit.old and edit.new.endswith(f" {each.new}") for each in rewritten
        )
        return cost(editor, sieve, fault, edit) + 2 * is_disabling + is_padded

    return {edit: rank(edit) for edit in edits}
