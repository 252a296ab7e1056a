"""Two edits at once, for slips of which neither alone mends any input."""

import heapq
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from leastpath.mutation.edit import Change, Edit, applied_within, overlap, without_repeats
from leastpath.mutation.editor import Editor

KIND = "expression"
DEAREST, MOST_PAIRED, MOST_PAIRS, SHORT = 3.7, 240, 4000, 50
APART, SAME_SLIP = 1.1, 0.9  # what it costs to be on two lines; and to be one slip made twice


def edits(
    editor: Editor, singles: Sequence[Edit], suspicion: Callable[[Edit], float]
) -> list[Edit]:
    """The likeliest first. They are on one line, or on two that share a name, or one slip twice."""
    text, rows = editor.text, editor.text.split("\n")
    names = {variable.name.text for variable in editor.tree.variables}
    words = [names & {*re.findall(r"\w+", row)} for row in rows]

    def is_inline(edit: Edit) -> bool:
        spanned = text[min(edit.changes).start : max(edit.changes).end]
        return "\n" not in spanned + "".join(change.new for change in edit.changes)

    whole = (edit for edit in singles if "1.0" not in edit.new)  # a real spoils a later % or index
    own = sorted(edit for edit in whole if edit.cost <= DEAREST and is_inline(edit))[:MOST_PAIRED]
    lines = [editor.tree.line(edit.changes[0].start) - 1 for edit in own]
    slips = [[(text[start:end], new) for start, end, new in edit.changes] for edit in own]
    bonuses = [0.5 * suspicion(edit) for edit in own]

    def ranked() -> Iterator[tuple[float, float, int, int]]:
        for one, other in combinations(range(len(own)), 2):
            cost = own[one].cost + own[other].cost
            if slips[one] == slips[other]:
                cost = own[other].cost + SAME_SLIP
            elif lines[one] != lines[other]:
                if not words[lines[one]] & words[lines[other]]:
                    continue
                cost += APART
            yield cost - bonuses[one] - bonuses[other], cost, one, other

    chosen = heapq.nsmallest(MOST_PAIRS, ranked())
    pairs = (_both(editor, own[one], own[other], cost) for _, cost, one, other in chosen)
    found = list(filter(None, pairs))
    new = {*without_repeats([*singles, *found], text)}
    return [edit for edit in found if edit in new]


def _both(editor: Editor, one: Edit, other: Edit, cost: float) -> Edit | None:
    changes: tuple[Change, ...] | None = tuple(sorted((*one.changes, *other.changes)))
    if is_nested := overlap(changes or ()):
        changes = _within(editor.text, one, other) or _within(editor.text, other, one)
    if not changes:
        return None
    start, end = changes[0].start, changes[-1].end
    home = editor.tree.root
    while part := next((p for p in home.parts if p.start <= start and end <= p.end), None):
        home = part
    if not is_nested and (len(home.text) > SHORT or "\n" in home.text):
        return one._replace(cost=cost, changes=changes, also=(other,))
    return Edit(cost, changes, home.text, applied_within(home.text, home.start, changes), KIND)


def _within(text: str, outer: Edit, inner: Edit) -> tuple[Change, ...] | None:
    """Where the outer edit only wraps a value, as `abs(a)` does, the inner one can change that."""
    (start, end, new), *others = outer.changes
    old, first, last = text[start:end], min(inner.changes), max(inner.changes)
    wrapped = re.findall(rf"(?<!\w){re.escape(old)}(?!\w)", new)
    is_value = bool(re.search(r"\w", old))  # `<=` does not wrap `<`
    if others or len(wrapped) != 1 or not is_value or first.start < start or last.end > end:
        return None
    edited = applied_within(old, start, inner.changes)
    return (Change(start, end, re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: edited, new)),)
