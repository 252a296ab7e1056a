"""A change to a program's text."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple


class Change(NamedTuple):
    start: int
    end: int  # its start, only where a whole statement is put into a block
    new: str


class Edit(NamedTuple):
    """`cost` is how unlike a person's own fix it is: about 1 for `<` to `<=`, 5 for far-fetched."""

    cost: float
    changes: tuple[Change, ...]
    old: str = ""  # what its explanation quotes
    new: str = ""
    kind: str = ""  # its operator's name
    also: tuple["Edit", ...] = ()  # others whose changes it has, and that are explained too

    def applied(self, text: str) -> str:
        for start, end, new in sorted(self.changes, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def places(self, text: str) -> list[int]:
        """Where each change begins, past any white space that it takes."""
        return [end - len(text[start:end].lstrip()) for start, end, _ in self.changes]

    def dearer(self, cost: float) -> "Edit":
        return self._replace(cost=self.cost + cost)


def together(cost: float, edits: Iterable[Edit]) -> Edit:
    """It is explained as the first is."""
    first, *others = edits
    changes = {change for edit in (first, *others) for change in edit.changes}
    return first._replace(cost=cost, changes=tuple(sorted(changes)))


def applied_within(part: str, start: int, changes: Iterable[Change]) -> str:
    """To the part of a text that begins at `start`, and holds them all."""
    own = (Change(each.start - start, each.end - start, each.new) for each in changes)
    return Edit(0, tuple(own)).applied(part)


def overlap(changes: Iterable[Change]) -> bool:
    return any(one.end > other.start for one, other in pairwise(sorted(changes)))


def without_repeats(edits: Iterable[Edit], text: str) -> list[Edit]:
    """The cheapest of those that give the same text, cheapest first."""
    found = {hash(text): Edit(0, ())}
    for edit in sorted(edits):
        found.setdefault(hash(edit.applied(text)), edit)
    return list(found.values())[1:]


def without_earlier(last: Edit, earlier: Sequence[Edit]) -> Edit | None:
    """The last edit as it would be without the earlier ones, unless it builds on them."""
    changes = last.changes
    for edit in reversed(earlier):
        for start, end, new in sorted(edit.changes):
            if any(each.start < start + len(new) and start < each.end for each in changes):
                return None
            shift = end - start - len(new)
            changes = tuple(
                Change(c.start + shift, c.end + shift, c.new) if c.start >= start else c
                for c in changes
            )
    return last._replace(changes=changes)


def shared(one: str, other: str) -> int:
    """The length of their common beginning."""
    differing = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def _shift(lines: Sequence[str], start: int, end: int, above: int, below: int) -> int:
    """Among equal lines, a run that comes or goes can slide. It should begin with a statement."""

    def awkwardness(step: int) -> tuple[bool, int, int]:
        line = next((each for each in lines[start + step : end + step] if each.strip()), "")
        is_closing = bool(re.match(r"(?i)\s*(\}|end\b)", line))
        return is_closing, len(line) - len(line.lstrip()), abs(step)

    up = takewhile(lambda by: lines[start + by] == lines[end + by], range(-1, -above - 1, -1))
    down = takewhile(lambda by: lines[start + by - 1] == lines[end + by - 1], range(1, below + 1))
    return min((0, *up, *down), key=awkwardness)


def differences(old: str, new: str) -> Iterator[tuple[int, str, str]]:
    """Each line that goes or comes: its number in the old text, "-" or "+", and the line."""
    before, after = old.split("\n"), new.split("\n")
    runs = difflib.SequenceMatcher(None, before, after, False).get_opcodes()
    kept = [0, *(end - start for _, start, end, _, _ in runs), 0]  # equal runs part the others
    for number, (tag, start, end, first, last) in enumerate(runs):
        if tag in ("insert", "delete"):
            own = (after, first, last) if tag == "insert" else (before, start, end)
            step = _shift(*own, kept[number], kept[number + 2])
            kept[number + 2] -= step
            start, end, first, last = (each + step for each in (start, end, first, last))
        if tag == "replace" and end - start == last - first:
            for at, line in enumerate(after[first:last], start=start):
                yield from ((at + 1, "-", before[at]), (at + 1, "+", line))
        elif tag != "equal":
            yield from ((at + 1, "-", before[at]) for at in range(start, end))
            place = min(start + 1, len(old.removesuffix("\n").split("\n")))
            yield from ((place, "+", line) for line in after[first:last] if line.strip())
