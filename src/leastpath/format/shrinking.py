"""Make a failing case smaller while it stays valid and still fails.

A move changes one thing. The plan then refits every later column, so that counts, lists and
indices stay in step. Each pass goes on from where it succeeded.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from typing import Any

from leastpath.format import bounds, values
from leastpath.format.columns import Case, Column, Place, broadcast, leaves, pick, places
from leastpath.format.declaration import Format
from leastpath.format.expressions import Expression, evaluate, names_in, value_at
from leastpath.format.fitting import Misfit
from leastpath.format.plan import GRAPHS, Plan, Step
from leastpath.format.randomness import Random
from leastpath.format.refitting import refitted
from leastpath.format.writing import write

FEW_VALUES, MANY_VALUES, FEW_WINDOWS = 60, 50_000, 16
Weight = tuple[int, ...]


class Spent(Exception):
    """Raised by the test of failure, to stop at the best case so far."""


def value_count(case: Case, format: Format) -> int:
    """Of numbers and letters."""
    count = 0
    for name, variable in format.variables.items():
        found = leaves(case[name], len(variable.sizes))
        count += sum(map(len, found)) if variable.letters else len(found)
    return count


def weight(case: Case, format: Format) -> Weight:
    """How hard it is to read: its length, its digits that are not 0, then its sizes."""
    text, figures, total = write(case, format.body), 0, 0
    for name, variable in format.variables.items():
        found = leaves(case[name], len(variable.sizes))
        if variable.letters:
            joined = "".join(found)
            total += sum(rank * joined.count(each) for rank, each in enumerate(variable.letters))
        else:
            total += 2 * sum(map(abs, found)) + sum(value < 0 for value in found[:FEW_VALUES])
            figures += sum(len(str(value).strip("-0")) for value in found[:FEW_VALUES])
    return value_count(case, format), len(text), figures, total


class Shrinker:
    """`fails` sees only valid cases lighter than the best so far, and each once."""

    def __init__(self, plan: Plan, case: Case, fails: Callable[[Case], bool]) -> None:
        self._plan, self._format, self._fails = plan, plan.format, fails
        self.best, self._weight = case, weight(case, plan.format)
        self._tried: set[int] = set()

    def run(self, own_moves: Callable[[Case], Iterator[Case]] | None = None) -> Case:
        try:
            if self._weight[0] > MANY_VALUES:  # short numbers make every later attempt quicker
                self._attempt(self._mapped(self._numeric(), _constant(0)))
            before = None
            while before != self._weight:
                before = self._weight
                while own_moves and any(map(self._attempt, own_moves(self.best))):
                    pass
                self._delete()
                self._contract()
                self._simplify_columns()
                if self._weight[0] > FEW_VALUES:
                    self._blank_blocks()
                else:
                    self._lower_values()
                    self._simplify_letters()
                    if before == self._weight:
                        self._move_pairs()
        except Spent:
            pass
        return self.best

    def _attempt(self, proposed: Case, cut: int = 1 << 62) -> bool:
        """`cut` is where lists and words that are now too long lose their surplus."""
        if (move := hash((repr(proposed), cut))) in self._tried:  # refitting is most of the work
            return False
        self._tried.add(move)
        try:
            case = refitted(self._plan, proposed, partial(_cut, cut), Random())
        except (Misfit, ZeroDivisionError):
            return False
        mark = hash(write(case, self._format.body))
        if mark in self._tried:
            return False
        self._tried.add(mark)
        found = weight(case, self._format)
        if found >= self._weight or bounds.first_broken(self._format.rules, case):
            return False
        if not self._fails(case):
            return False
        self.best, self._weight = case, found
        return True

    def _places(self, term: Expression) -> list[Place]:
        found = places(evaluate(term, self.best), len(term.axes))
        return [place for place, _ in islice(found, FEW_VALUES)]

    def _delete(self) -> None:
        """Blocks of halving width, from each list, word or set of vertices."""
        # Coarse cuts of every size come first, since each attempt on a large case is slow.
        for finest in (2, 1 << 62):
            for term in reversed(self._plan.sizes):
                for place in self._places(term):
                    least = self._format.span(term)[0]
                    width = self._value(term, place) - least
                    while width > 0 and width * finest >= self._value(term, place) - least - 1:
                        self._delete_blocks(term, place, width)
                        width = min(width // 2, self._value(term, place) - least)
        sides = [term for term in self._plan.sizes if term.op == "name" and not term.axes]
        for pair in combinations(sides, 2) if self._weight[0] <= FEW_VALUES else ():
            for start in range(min(self.best[term.value] for term in pair)):
                self._attempt(self.best | {t.value: self.best[t.value] - 1 for t in pair}, start)

    def _value(self, term: Expression, place: Place) -> int:
        try:
            return value_at(term, self.best, place) or 0
        except IndexError:  # its row has just been deleted
            return 0

    def _delete_blocks(self, term: Expression, place: Place, width: int) -> None:
        name, start = next(names_in(term)).value, self._value(term, place)
        most = FEW_VALUES if self._weight[0] <= 4 * FEW_VALUES else FEW_WINDOWS
        stride = max(width, start // most)
        while start > 0 and (size := self._value(term, place)) >= width:
            start = max(min(start, size) - (stride if start < size else width), 0)
            old = pick(self.best[name], place)
            new = _without(old, start, width) if term.op == "len" else size - width
            case = self.best | {name: _with(self.best[name], place, new)}
            renumbered = self._renumbered(case, term, place, start, width)
            if not self._attempt(renumbered, start):
                self._attempt(case, start)

    def _renumbered(
        self, case: Case, size: Expression, place: Place, start: int, width: int
    ) -> Case:
        """With the indices that `size` bounds moved down past the deleted block."""
        bounded, case = {size}, dict(case)
        for step in self._plan.steps:
            uppers = {value for is_upper, value in step.own.limits if is_upper}
            names = {name for value in uppers for name in names_in(value)}
            term = step.own.term
            if term not in self._plan.sizes and (names & {*names_in(size)} or uppers & bounded):
                first = start + min(self._format.span(term)[0], 1)

                def moved(value: int, first: int = first) -> int:
                    return value if value < first else max(value - width, first)

                part = pick(case[term.value], place)
                if term.axes[: len(place)] == size.axes:
                    part = broadcast(moved, len(term.axes) - len(place), part)
                    case[term.value] = _with(case[term.value], place, part)
        return case

    def _contract(self) -> None:
        """Merge the ends of an edge, which keeps a graph connected and a tree a tree."""
        for test, _ in self._format.rules:
            if test.op in GRAPHS[:2] and test.args[0].op == "name":
                for place in self._places(test.args[0]) if test.args[0].axes == test.axes else ():
                    index = min(len(pick(self.best[test.args[1].value], place)), FEW_VALUES)
                    while index := min(index, len(pick(self.best[test.args[1].value], place))):
                        index -= 1
                        self._attempt(self._contracted(test, place, index))
                    self._truncate(test, place)

    def _truncate(self, test: Expression, place: Place) -> None:
        """Large graphs lose many vertices at once: all but the first few that a search meets."""
        keep = 2
        while keep < self._value(test.args[0], place) > FEW_WINDOWS:
            starts, ends = (pick(self.best[name.value], place) for name in test.args[1:])
            beside: dict[int, list[int]] = {}
            for start, end in zip(starts, ends, strict=True):
                beside.setdefault(start, []).append(end)
                beside.setdefault(end, []).append(start)
            met, seen = [1], {1}
            for vertex in met:
                fresh = [each for each in dict.fromkeys(beside.get(vertex, ())) if each not in seen]
                met += fresh
                seen.update(fresh)
            labels = {vertex: label for label, vertex in enumerate(sorted(met[:keep]), start=1)}
            self._attempt(self._relabelled(test, place, labels))
            keep *= 2

    def _contracted(self, test: Expression, place: Place, index: int) -> Case:
        kept, lost = sorted(
            pick(self.best[name.value], place)[index] or 0 for name in test.args[1:]
        )
        vertices = range(1, self._value(test.args[0], place) + 1)
        labels = {each: kept if each == lost else each - (each > lost) for each in vertices}
        return self._relabelled(test, place, labels)

    def _relabelled(self, test: Expression, place: Place, labels: dict[int, int]) -> Case:
        """With these names for the vertices, and without edges that they lose or double."""
        count, *ends = test.args
        rows: dict[frozenset[int], int] = {}
        for index, edge in enumerate(
            zip(*(pick(self.best[end.value], place) for end in ends), strict=True)
        ):
            if all(end in labels for end in edge) and labels[edge[0]] != labels[edge[1]]:
                rows.setdefault(frozenset(labels[end] for end in edge), index)
        owners = {label: vertex for vertex, label in reversed(labels.items())}
        changes: Case = {count.value: len(owners)}
        size = self._format.sizes[ends[0].axes]
        if size.op == "name" and size.axes == count.axes:
            changes[size.value] = len(rows)
        for name, variable in self._format.variables.items():
            axes = variable.axes[: len(place) + 1]
            if axes == ends[0].axes:
                changes[name] = [pick(self.best[name], (*place, index)) for index in rows.values()]
            elif axes == (*count.axes, count.value):
                changes[name] = [
                    pick(self.best[name], (*place, owners[n] - 1)) for n in sorted(owners)
                ]
        for end in ends:
            changes[end.value] = [labels[vertex] for vertex in changes[end.value]]
        return self.best | {
            name: _with(self.best[name], place, new) for name, new in changes.items()
        }

    def _numeric(self) -> list[Step]:
        steps = (step for step in self._plan.steps if step.own.term not in self._plan.sizes)
        return [step for step in steps if not step.variable.forms]

    def _values(self, steps: Sequence[Step]) -> list[int]:
        return [
            v
            for step in steps
            for v in leaves(self.best[step.variable.name], len(step.variable.sizes))
        ]

    def _mapped(self, steps: Sequence[Step], change: Callable[[Any], Any]) -> Case:
        variables = (step.variable for step in steps)
        return self.best | {
            v.name: broadcast(change, len(v.sizes), self.best[v.name]) for v in variables
        }

    def _simplify_columns(self) -> None:
        """Whole columns at once: all together, then each alone."""
        steps = self._numeric()
        for chosen in [steps, *([step] for step in steps)]:
            self._attempt(self._mapped(chosen, lambda value: 0))
            found = sorted(set(self._values(chosen)))
            negatives = sum(value < 0 for value in found)
            ranks = {
                value: rank - negatives + (0 not in found and value > 0)
                for rank, value in enumerate(found)
            }
            self._attempt(self._mapped(chosen, ranks.__getitem__))
            self._attempt(self._mapped(chosen, abs))
            shift = min(self._values(chosen), default=1) - 1
            self._attempt(self._mapped(chosen, (-shift).__add__))
            for divisor in (10**30, 10**6, 1000, 10, 2):
                while self._attempt(self._mapped(chosen, divisor.__rfloordiv__)):
                    pass
        for step in self._plan.steps:
            if letters := step.variable.letters:
                self._attempt(self._mapped([step], lambda word: letters[0] * len(word)))

    def _blank_blocks(self) -> None:
        """Where a long list cannot be shortened, most of it can often be made the same."""
        for step in self._numeric():
            name, depth = step.variable.name, len(step.variable.sizes)
            count = len(self.best[name]) if depth and self.best[name] else 0
            for plain in (0, max(self._values([step]), default=0)):
                ends = [
                    (1, count - 1),
                    *((count * at // 8, count * (at + 1) // 8) for at in range(8)),
                ]
                for start, end in ends if count > 2 else ():
                    column = self.best[name]
                    block = broadcast(_constant(plain), depth, column[start:end])
                    self._attempt(self.best | {name: column[:start] + block + column[end:]})

    def _lower_values(self) -> None:
        """Equal values together, since a fault may need them equal, and then each alone."""
        steps = self._numeric()
        found = self._values(steps)
        for value in [value for value in dict.fromkeys(found) if found.count(value) > 1]:
            for new in _simpler(value, 0):
                if self._attempt(self._mapped(steps, _replacing(value, new))):
                    break
        for step in steps:
            name, least = step.variable.name, values.plainest(*self._format.span(step.own.term))
            for place in self._places(step.own.term):
                while any(
                    self._attempt(self.best | {name: _with(self.best[name], place, new)})
                    for new in _simpler(self._value(step.own.term, place), least)
                ):
                    pass

    def _simplify_letters(self) -> None:
        steps = [step for step in self._plan.steps if step.variable.letters]
        for step in steps:
            name, letters = step.variable.name, step.variable.letters
            for old in dict.fromkeys("".join(leaves(self.best[name], len(step.variable.sizes)))):
                sharing = [each for each in steps if old in each.variable.letters]
                for new in letters[: letters.index(old)][:3]:
                    if self._attempt(self._mapped(sharing, lambda word: word.replace(old, new))):  # noqa: B023
                        break
            for place in self._places(step.own.term):
                for at in range(self._value(step.own.term, place)):
                    word = pick(self.best[name], place)
                    for new in letters[: letters.index(word[at])][:2]:
                        changed = _with(self.best[name], place, word[:at] + new + word[at + 1 :])
                        if self._attempt(self.best | {name: changed}):
                            break

    def _move_pairs(self) -> None:
        """Two values down by the same amount, for a fault that needs their difference."""
        cells = [
            (step.own.term, place)
            for step in self._numeric()
            for place in self._places(step.own.term)
        ]
        for pair in combinations(cells, 2) if len(cells) <= 8 else ():
            least = min(self._value(*cell) for cell in pair)
            for new in islice(_simpler(least, 1), 3):
                case = dict(self.best)
                for term, place in pair:
                    moved = self._value(term, place) - least + new
                    case[term.value] = _with(case[term.value], place, moved)
                if self._attempt(case):
                    break


def _constant(new: int) -> Callable[[int], int]:
    return lambda value: new


def _replacing(old: int, new: int) -> Callable[[int], int]:
    return lambda value: new if value == old else value


def _simpler(value: int, least: int) -> Iterator[int]:
    """Numbers to put in its place: the least, round ones, then ever nearer ones."""
    sign, size = (-1 if value < 0 else 1), abs(value)
    digits = len(str(size))
    lengths = (
        range(1, digits) if digits < 20 else (1, 2, 9, 10, 18, 19, 20, digits // 2, digits - 1)
    )
    sizes = [abs(least), abs(least) + 1, 2, 3, *(10**length for length in lengths)]
    sizes += (size - size % 10**zeros for zeros in reversed(lengths))
    top = 10 ** (digits - 1)
    sizes += [
        size // 10,
        size % top,
        size // 2,
        size - top,
        *([size - 2, size - 1] if size < 1000 else []),
    ]
    yield from (sign * each for each in dict.fromkeys(sizes) if 0 <= each < size)
    if value < 0:
        yield size


def _with(column: Column, place: Place, value: Any) -> Column:
    if not place:
        return value
    copy = list(column)
    copy[place[0]] = _with(column[place[0]], place[1:], value)
    return copy


def _without(items: Any, start: int, width: int) -> Any:
    start = min(start, len(items) - width)
    return items[:start] + items[start + width :]


def _cut(start: int, items: list[Any], count: int, filler: Any) -> list[Any]:
    """Only a word may grow."""
    if count > len(items) and not isinstance(filler, str):
        raise Misfit
    return [*_without(items, start, max(len(items) - count, 0)), *[filler] * (count - len(items))]
