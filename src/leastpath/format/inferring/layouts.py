"""Find the simplest layout that reads every test, or all but a few untidy ones."""

import heapq
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count, islice
from typing import Literal, NamedTuple

MOST_ITEMS, MOST_STATES, MOST_BODIES, MOST_SCALARS, MOST_NAMES = 9, 120, 30, 10, 8
MOST_NUMBER_TAGS, MOST_WORD_TAGS, LEAST_TAGGED = 5, 8, 4
GLANCE, CASES_COST, LEAST_BODY_COST = 40, 0.8, 2.2
# A count that is not written down fits almost anything, so a few untidy tests are likelier.
IMPLIED_COST, MISFIT_COST = 7, 1.4
_NUMBER = re.compile(rb"[-+]?[\d.]+")
Counts = dict[str, int]  # the values in scope that could be counts
Tags = dict[str, dict[bytes, int]]  # for each tagged row, the width of each of its forms


class Text:
    def __init__(self, name: str, data: bytes) -> None:
        self.name, self.data = name, data
        self.lines = list(filter(bytes.strip, data.split(b"\n")))

    @cached_property
    def widths(self) -> list[int]:
        return list(map(len, map(bytes.split, self.lines)))

    def line_number(self, at: int) -> int:
        filled = (n for n, line in enumerate(self.data.split(b"\n"), start=1) if line.strip())
        return next(islice(filled, at, None), self.data.count(b"\n") + 1)


class Size(NamedTuple):
    name: str = ""
    times: int = 0
    plus: int = 0

    def of(self, counts: Counts) -> int:
        return counts.get(self.name, -9) * self.times + self.plus


IMPLIED = Size()


class Row(NamedTuple):
    id: str  # its scalars are this and their places
    scalars: int = 0
    array: Size | None = None
    kind: Literal["plain", "text", "tagged"] = "plain"


class Block(NamedTuple):
    size: Size
    body: tuple["Row | Block", ...]


Item = Row | Block


class Stop(Exception):
    """Its argument is the index of the line that does not fit."""


def note_counts(row: Row, line: bytes, counts: Counts) -> None:
    for place, word in enumerate(line.split(None, row.scalars)[: row.scalars]):
        counts[f"{row.id}.{place}"] = int(word) if word.isdigit() and len(word) < 9 else -9


def is_absent(row: Row, counts: Counts) -> bool:
    """An empty array has no line."""
    return (
        not row.scalars
        and row.array not in (None, IMPLIED)
        and not (row.array or IMPLIED).of(counts)
    )


def _rows(row: Row, text: Text, at: int, number: int, counts: Counts, tags: Tags) -> int:
    if is_absent(row, counts):
        return at
    widths = text.widths[at : at + number]
    if len(widths) < number:
        raise Stop(len(text.lines))
    if row.kind == "tagged":
        if number > GLANCE:  # most rows are not tagged, which the first few show
            _rows(row, text, at, GLANCE, counts, tags)
        known = tags.setdefault(row.id, {})

        heads = [line.split(None, 1)[0] for line in text.lines[at : at + number]]
        for head, width in dict.fromkeys(zip(heads, widths, strict=True)):
            most = MOST_NUMBER_TAGS if head.isdigit() else MOST_WORD_TAGS
            is_tag = (
                re.fullmatch(rb"[0-9]|[^\d\s\"|][^\s\"|]{0,15}", head) and width <= MOST_SCALARS
            )
            if not is_tag or known.setdefault(head, width) != width or len(known) > most:
                raise Stop(at + heads.index(head))
    elif row.kind == "text":
        for place, line in enumerate(text.lines[at : at + min(number, GLANCE)]):
            if not line.strip(b" -.0123456789") and line.strip(b" -."):
                raise Stop(at + place)
    elif row.array != IMPLIED:
        is_own = row.array is not None and row.array.name.rpartition(".")[0] == row.id
        for place in range(number) if is_own else range(min(number, 1)):
            note_counts(row, text.lines[at + place], counts)
            wanted = row.scalars + (row.array.of(counts) if row.array else 0)
            if wanted < row.scalars or widths[place] != wanted:
                raise Stop(at + place)
            if not is_own and widths.count(wanted) != number:
                raise Stop(at + next(n for n, width in enumerate(widths) if width != wanted))
    return at + number


def _past(item: Item, text: Text, at: int, counts: Counts, tags: Tags) -> int:
    if isinstance(item, Row):
        return _rows(item, text, at, 1, counts, tags)
    number = len(text.lines) - at if item.size == IMPLIED else item.size.of(counts)
    if number < 0 or (number > len(text.lines) and item.body[1:]):
        raise Stop(at)
    if len(item.body) == 1 and isinstance(row := item.body[0], Row):
        return _rows(row, text, at, number, dict(counts), tags)
    own = dict(counts)
    for _ in range(number):
        for each in item.body:
            at = _past(each, text, at, own, tags)
    return at


class Layout(NamedTuple):
    cost: float
    items: tuple[Item, ...]
    places: dict[Text, tuple[int, Counts]]  # of the tests that fit so far
    misfits: dict[Text, int]  # with the line at which each stopped
    tags: Tags


def _advanced(state: Layout, item: Item, cost: float, spare: int) -> Layout | None:
    places, misfits = {}, dict(state.misfits)
    tags = {id: dict(own) for id, own in state.tags.items()}
    for text, (at, counts) in state.places.items():
        try:
            places[text] = _past(item, text, at, counts := dict(counts), tags), counts
        except Stop as stop:
            misfits[text] = stop.args[0]
            if len(misfits) > spare:
                return None
    if all(at == state.places[text][0] for text, (at, _) in places.items()):
        return None
    for id, forms in tags.items():
        if id not in state.tags:
            rows = sum(at - state.places[text][0] for text, (at, _) in places.items())
            is_plain = len({*forms.values()}) == 1 and rows < LEAST_TAGGED * 2 * len(forms)
            if len(forms) < 2 or max(forms.values()) < 2 or is_plain:
                return None
    cost += MISFIT_COST * (len(misfits) - len(state.misfits))
    return Layout(state.cost + cost, (*state.items, item), places, misfits, tags)


def _sizes(names: Sequence[str], state: Layout) -> Iterator[tuple[Size, float]]:
    """A count that nothing has used yet is likelier."""
    used = repr(state.items)
    for at, name in enumerate(names):
        cost = 0.3 * (f"name={name!r}" in used) + at / 100
        for times, plus, extra in ((1, 0, 0), (1, -1, 0.3), (1, 1, 0.5), (2, 0, 0.5)):
            yield Size(name, times, plus), cost + extra


def _is_prose(lines: Sequence[bytes]) -> bool:
    words = [word for line in lines for word in line[:200].split()]
    return 3 * sum(bool(_NUMBER.fullmatch(word)) for word in words) < len(words)


def _proposals(state: Layout, id: str, is_nested: bool) -> Iterator[tuple[Item, float]]:
    ahead = [
        (text, at, counts) for text, (at, counts) in state.places.items() if at < len(text.lines)
    ]
    if not ahead:
        return
    names = [
        name for name in ahead[0][2] if 2 * sum(own[name] >= 0 for _, _, own in ahead) > len(ahead)
    ][-MOST_NAMES:]
    rows: list[tuple[Row, float]] = []
    for width in dict.fromkeys(text.widths[at] for text, at, _ in ahead):
        rows += [(Row(id, width), 1 + width / 10)] if width <= MOST_SCALARS else []
        rows += [(Row(id, 0, Size(plus=width)), 1.55)] if width > 5 else []
    for scalars in range(4):
        own = [*names, *(f"{id}.{place}" for place in range(scalars))]
        rows += (
            (Row(id, scalars, size), 1.15 + scalars / 5 + cost) for size, cost in _sizes(own, state)
        )

    def fits_some(row: Row) -> bool:
        missed = 0
        for text, at, counts in ahead:
            try:
                _rows(row, text, at, 1, dict(counts), {})
            except Stop:
                if 2 * (missed := missed + 1) > len(ahead):
                    return False
        return True

    rows = [(row, cost) for row, cost in rows if fits_some(row)]
    if _is_prose([text.lines[at] for text, at, _ in ahead]):
        rows.append((Row(id, kind="text"), 4))
    yield from rows
    yield Row(id, array=IMPLIED), IMPLIED_COST + 1
    rows.append((Row(id, kind="tagged"), 1.05))
    sizes = list(_sizes(names, state))
    left = {len(text.lines) - at for text, at, _ in ahead}
    if not is_nested:
        sizes.append((IMPLIED, IMPLIED_COST) if len(left) > 1 else (Size(plus=max(left)), 1))
    for size, cost in sizes:
        yield from ((Block(size, (row,)), 0.5 + cost + own) for row, own in rows)
        is_just_read = size.name.startswith(f"{len(state.items) - 1}.") and len(state.items) < 4
        if size[1:] == (1, 0) and is_just_read and not is_nested:
            yield Block(size, ()), CASES_COST + LEAST_BODY_COST + cost


def _bodies(state: Layout, size: Size, spare: int) -> Iterator[tuple[Item, float]]:
    """For a block of several lines, judged by its first turn in each test."""
    places = {text: place for text, place in state.places.items() if size.of(place[1]) > 0}
    inner = _search(Layout(0, (), places, {}, {}), f"{len(state.items)}/", True, spare)
    for each in islice(inner, MOST_BODIES):
        if each.items[1:]:
            yield Block(size, each.items), max(each.cost - LEAST_BODY_COST, 0)


def _search(start: Layout, prefix: str, is_nested: bool, spare: int) -> Iterator[Layout]:
    """Beginnings of layouts, the simplest first."""
    turns = count()
    # An item is tried on the tests only when its turn comes, which for most is never.
    queue: list[tuple[float, int, Layout, Item | None]] = [(0, next(turns), start, None)]
    while queue:
        cost, _, state, item = heapq.heappop(queue)
        if item is None:
            yield state
            id = f"{prefix}{len(state.items)}"
            for item, more in (
                _proposals(state, id, is_nested) if len(state.items) < MOST_ITEMS else ()
            ):
                heapq.heappush(queue, (cost + more, next(turns), state, item))
        elif isinstance(item, Block) and not item.body:
            for block, more in _bodies(state, item.size, spare):
                heapq.heappush(queue, (cost + more, next(turns), state, block))
        elif found := _advanced(state, item, cost - state.cost, spare):
            heapq.heappush(queue, (found.cost, next(turns), found, None))


def simplest(texts: Sequence[Text]) -> tuple[Layout, bool]:
    """And whether it fits. If none does, it is the one that reads furthest."""

    def progress(state: Layout) -> float:
        return sum(at / (len(text.lines) or 1) for text, (at, _) in state.places.items())

    spare, best = len(texts) // 5, None
    nearest = Layout(
        0, (), {text: (0, {}) for text in sorted(texts, key=lambda t: len(t.data))}, {}, {}
    )
    for state in islice(_search(nearest, "", False, spare), MOST_STATES):
        if best and state.cost >= best.cost:
            break
        longer = {text: at for text, (at, _) in state.places.items() if at < len(text.lines)}
        cost = state.cost + MISFIT_COST * len(longer)
        if (
            state.items
            and len(state.misfits) + len(longer) <= spare
            and not (best and best.cost <= cost)
        ):
            places = {text: place for text, place in state.places.items() if text not in longer}
            best = Layout(cost, state.items, places, state.misfits | longer, state.tags)
            if not longer:
                break
        if progress(state) > progress(nearest) + 0.5 and repr(IMPLIED) not in repr(state.items):
            nearest = state
    return (best, True) if best else (nearest, False)
