"""The edits that undo ordinary slips."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from leastpath.mutation import effects
from leastpath.mutation.edit import Edit, overlap, shared, together, without_repeats
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators import (
    arithmetic,
    conditions,
    flow,
    idioms,
    output,
    reading,
    room,
    statements,
    variables,
)
from leastpath.mutation.operators.record import Operator

_MODULES = (conditions, arithmetic, variables, reading, output, statements, flow, room, idioms)
ALL = [each for module in _MODULES for each in vars(module).values() if isinstance(each, Operator)]
REPEATED, MOST_REPEATS = 1.3, 8


def edits(editor: Editor, operators: Sequence[Operator] = ALL) -> list[Edit]:
    """The cheapest first."""
    found: list[Edit] = []
    for each in operators:
        own: list[Edit] = []
        with contextlib.suppress(IndexError):  # a node that a macro has garbled may lack a part
            own += (e._replace(cost=e.cost + each.cost, kind=each.name) for e in each.edits(editor))
        found += [*own, *_repeated(own, editor.text)] if each.repeats else own
    return allowed(editor, found)


def allowed(editor: Editor, found: Iterable[Edit]) -> list[Edit]:
    guarded = effects.guarded(editor.tree)

    def is_allowed(edit: Edit) -> bool:
        return not overlap(edit.changes) and not any(
            (change.start < node.end and node.start < change.end) or node.text in change.new
            for change in edit.changes
            for node in guarded
        )

    return without_repeats(filter(is_allowed, found), editor.text)


def _repeated(own: Sequence[Edit], text: str) -> Iterator[Edit]:
    """The same slip in two places that follow each other, and in all of them."""
    alike: defaultdict[tuple[str, str], list[Edit]] = defaultdict(list)
    for edit in sorted(own, key=lambda edit: edit.changes):
        start, end, new = edit.changes[0]
        old = text[start:end]
        head = shared(old, new)
        tail = shared(old[head:][::-1], new[head:][::-1])
        if len(old) < 3 or (old.isalnum() and new.isalnum()):
            alike[old, new].append(edit)
        if not (old.isalnum() and new.isalnum()):
            alike[f"in {old[head : len(old) - tail]}", new[head : len(new) - tail]].append(edit)
    for group in alike.values():
        for chosen in (*pairwise(group), *([group] if 2 < len(group) <= MOST_REPEATS else [])):
            yield together(max(edit.cost for edit in chosen) + REPEATED, chosen)
