"""A change to a program's text."""

import difflib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from leastpath.mutation.code import Code


class Change(NamedTuple):
    start: int
    end: int
    new: str


class Edit(NamedTuple):
    """`cost` is how unlike a person's own fix it is: about 1 for `<` to `<=`, 5 for far-fetched."""

    cost: float
    kind: str
    changes: tuple[Change, ...]

    def applied(self, text: str, offset: int = 0) -> str:
        """To the text, or to a part of it that begins at `offset`."""
        for start, end, new in sorted(self.changes, reverse=True):
            text = text[: start - offset] + new + text[end - offset :]
        return text

    def lines(self, text: str) -> set[int]:
        return {text.count("\n", 0, change.start) + 1 for change in self.changes}


def replacing(code: Code, first: int, last: int, new: str) -> Change:
    return Change(code.at(first).start, code.at(last).end, new)


def single(code: Code, cost: float, kind: str, first: int, last: int, new: str) -> Edit:
    return Edit(cost, kind, (replacing(code, first, last, new),))


def without_repeats(edits: Iterable[Edit], text: str) -> list[Edit]:
    """The cheapest of those that give the same text, cheapest first."""
    found = {text: Edit(0, "", ())}
    for edit in sorted(edits):
        found.setdefault(edit.applied(text), edit)
    return list(found.values())[1:]


def differences(old: str, new: str) -> Iterator[tuple[int, str, str]]:
    """Each line that goes or comes: its number in the old text, "-" or "+", and the line."""
    before, after = old.split("\n"), new.split("\n")
    if len(before) == len(after):
        for number, (was, now) in enumerate(zip(before, after, strict=True), start=1):
            if was != now:
                yield number, "-", was
                if now.strip():
                    yield number, "+", now
        return
    for tag, start, end, first, last in difflib.SequenceMatcher(
        None, before, after, False
    ).get_opcodes():
        if tag != "equal":
            yield from ((at + 1, "-", before[at]) for at in range(start, end))
            yield from ((start + 1, "+", line) for line in after[first:last] if line.strip())
