"""Follow a plan: take the values proposed for each column, and change them least to fit."""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, repeat
from typing import Any

from leastpath.format import algebra
from leastpath.format.columns import Case, Column, broadcast, leaves
from leastpath.format.expressions import TOTALS, Expression, evaluate, terms_in
from leastpath.format.plan import GRAPHS, Plan, Step, Target
from leastpath.format.randomness import Random
from leastpath.text.errors import InputError, Refusals

refusal = Refusals(__file__)
MOST_VALUES, MOST_BYTES = 10**7, 128 << 20
_PROPOSED = "?"  # the name under which a test sees the values being tried


class Misfit(Exception):
    """The earlier columns leave no room for this one."""


@dataclass
class Slots:
    """Where a column's values go, and the limits on each, all in the file's order."""

    shape: Column
    depth: int
    lows: list[int]
    highs: list[int]

    def groups(self) -> list[slice]:
        """The innermost lists."""
        if not self.depth:
            return [slice(0, len(self.lows))] * len(self.lows)
        sizes = (len(part) - part.count(None) for part in leaves(self.shape, self.depth - 1))
        return [slice(*ends) for ends in pairwise(accumulate(sizes, initial=0))]

    def nested(self, values: Sequence[Any]) -> Column:
        if self.depth == 1 and self.shape and len(values) == len(self.shape):
            return list(values)
        rest = iter(values)
        return broadcast(lambda _: next(rest), self.depth, self.shape)

    def clipped(self, values: Sequence[int]) -> list[int]:
        if not values or (max(self.lows) <= min(values) and max(values) <= min(self.highs)):
            return list(values)
        rows = zip(values, self.lows, self.highs, strict=True)
        return [
            low if value < low else high if value > high else value for value, low, high in rows
        ]


def aligned(shape: Column, column: Column, depth: int) -> list[Any]:
    """The column's value for each leaf of the shape."""
    if shape is None:
        return []
    if depth == 0:
        return [column]
    if depth == 1 and None not in shape:
        return column if isinstance(column, list) else [column] * len(shape)
    parts = column if isinstance(column, list) else repeat(column)
    return [each for pair in zip(shape, parts, strict=False) for each in aligned(*pair, depth - 1)]


def too_large(name: str) -> InputError:
    return refusal("too-large", name=name, values=MOST_VALUES, megabytes=MOST_BYTES >> 20)


class Fitter:
    def __init__(self, plan: Plan, random: Random) -> None:
        self.plan: Plan = plan
        self.random: Random = random
        self.case: Case = {}

    def lengths(self, step: Step) -> Column:
        """How long each of the column's innermost lists is; for a lone value, 1."""
        variable = step.variable
        shape: Column = 0
        for depth, size in enumerate(variable.sizes):
            if variable.is_array and depth == len(variable.sizes) - 1:
                shape = self._where_present(step, shape, depth)
            counts = broadcast(lambda _, count: count, depth, shape, evaluate(size, self.case))
            if min(leaves(counts, depth), default=0) < 0:
                raise Misfit
            if sum(leaves(counts, depth)) > MOST_VALUES:
                raise too_large(variable.name)
            if depth == len(variable.sizes) - 1:
                return counts
            shape = broadcast(lambda count: [0] * count, depth, counts)
        return 1

    def _where_present(self, step: Step, shape: Column, depth: int) -> Column:
        if not step.variable.choice:
            return shape
        forms, chosen = step.variable.in_forms, self.case[step.variable.choice]
        return broadcast(lambda _, form: 0 if form in forms else None, depth, shape, chosen)

    def slots(self, step: Step) -> Slots:
        depth = len(step.variable.sizes)
        shape = broadcast(lambda n: [0] * n, depth - 1, self.lengths(step)) if depth else 0
        if not step.variable.is_array:
            shape = self._where_present(step, shape, depth)
        count = len(leaves(shape, depth))
        low, high = self.plan.format.span(step.own.term)
        return self._limited(Slots(shape, depth, [low] * count, [high] * count), step.own)

    def _limited(self, slots: Slots, target: Target) -> Slots:
        for is_upper, value in target.limits:
            ends, tighter = (slots.highs, min) if is_upper else (slots.lows, max)
            column = evaluate(value, self.case)
            if isinstance(column, int) and ends and ends.count(ends[0]) == len(ends):
                ends[:] = [tighter(ends[0], column)] * len(ends)  # the usual case, and quick
                continue
            limits = aligned(slots.shape, column, slots.depth)
            if None in limits:
                limits = [
                    end if new is None else new for end, new in zip(ends, limits, strict=True)
                ]
            ends[:] = [
                new if (new < end) == is_upper else end
                for end, new in zip(ends, limits, strict=True)
            ]
        if any(map(operator.gt, slots.lows, slots.highs)):
            raise Misfit
        return slots

    def numbers(self, step: Step, slots: Slots, proposed: Sequence[int]) -> list[int]:
        """The column's values, or its words' lengths."""
        values = slots.clipped(proposed)
        wanted = {test.op for test in step.properties if len(test.args) == 1}
        if step.variable.letters:  # its properties are of the words, and its tests see only lengths
            wanted = set()
        for target in step.totals:
            if target.term.op != "count":
                self._store(step, slots, values)
                self._fit_total(target, slots, values)
        for group in slots.groups() if wanted & {"distinct", "permutation"} else ():
            if part := values[group]:
                values[group] = _spread(part, min(slots.lows[group]), max(slots.highs[group]))
        if not any(test.op in GRAPHS for test in step.properties):  # edges are built whole
            self._repair(step.own, slots, values)
        for group in slots.groups() if "sorted" in wanted else ():
            rising = map(
                min, map(max, sorted(values[group]), slots.lows[group]), slots.highs[group]
            )
            values[group] = accumulate(rising, max)
        self._store(step, slots, values)
        return values

    def _store(self, step: Step, slots: Slots, values: list[int]) -> None:
        """Until a word is spelled, something of its length stands in."""
        stored = list(map(range, values)) if step.variable.letters else values
        self.case[step.variable.name] = slots.nested(stored)

    def words(self, step: Step, slots: Slots, proposed: list[str]) -> None:
        words, letters = list(proposed), step.variable.letters
        counts = [target for target in step.totals if target.term.op == "count"]
        counted = "".join(target.term.value for target in counts)
        plain = "".join(letter for letter in letters if letter not in counted)
        for target in counts:
            self.case[step.variable.name] = slots.nested(words)
            letter, groups = target.term.value, slots.groups()
            found = ["".join(words[group]).count(letter) for group in groups]
            most = [sum(map(len, words[group])) for group in groups]
            wanted = self._wanted_totals(target, slots, found, [0] * len(most), most)
            for group, count in zip(groups, wanted, strict=True):
                others = plain or letters.replace(letter, "")
                words[group] = self._recounted(words[group], letter, count, others)
        wanted_properties = {test.op for test in step.properties if len(test.args) == 1}
        for group in slots.groups():
            if "distinct" in wanted_properties:
                words[group] = self._all_different(words[group], letters)
            if "sorted" in wanted_properties:
                words[group] = sorted(words[group])
        self.case[step.variable.name] = slots.nested(words)

    def _recounted(self, words: list[str], letter: str, wanted: int, others: str) -> list[str]:
        text = list("".join(words))
        lack = wanted - text.count(letter)
        if not lack:
            return words
        changeable = others if lack > 0 else letter
        if len(text) > 1000 > 100 * lack > 0:  # a few in a large grid need no list of every place
            spots = list(dict.fromkeys(self.random.integers(999, 0, len(text) - 1)))
        else:
            spots = self.random.shuffled(range(len(text)))
        spots = [spot for spot in spots if text[spot] in changeable][: abs(lack)]
        new = self.random.symbols(len(spots), letter if lack > 0 else others or letter)
        for spot, character in zip(spots, new, strict=True):
            text[spot] = character
        whole, ends = "".join(text), accumulate(map(len, words), initial=0)
        return [whole[start:end] for start, end in pairwise(ends)]

    def _all_different(self, words: list[str], letters: str) -> list[str]:
        seen: dict[str, None] = {}
        for word in words:
            tries = (self.random.symbols(len(word), letters) if n else word for n in range(20))
            if (fresh := next((each for each in tries if each not in seen), None)) is None:
                raise Misfit
            seen[fresh] = None
        return list(seen)

    def _wanted_totals(
        self, target: Target, slots: Slots, found: list[int], lows: list[int], highs: list[int]
    ) -> list[int]:
        depth = max(slots.depth - 1, 0)
        totals = self._limited(
            Slots(broadcast(lambda _: 0, depth, slots.shape), depth, lows, highs), target
        )
        wanted = totals.clipped(found)
        self._repair(target, totals, wanted)
        return wanted

    def _fit_total(self, target: Target, slots: Slots, values: list[int]) -> None:
        op, groups = target.term.op, slots.groups()
        if op != "sum" and any(group.start == group.stop for group in groups):
            return
        found, lows, highs = (
            [TOTALS[op](column[group]) for group in groups]
            for column in (values, slots.lows, slots.highs)
        )
        wanted = self._wanted_totals(target, slots, found, lows, highs)
        for group, has, needs in zip(groups, found, wanted, strict=True):
            part = values[group]
            if has == needs:
                continue
            if op == "sum":
                part = _summing_to(needs, part, (slots.lows if needs < has else slots.highs)[group])
            else:
                part[part.index(has)] = needs
                part = [min(each, needs) if op == "max" else max(each, needs) for each in part]
            values[group] = part

    def _repair(self, target: Target, slots: Slots, values: list[int]) -> None:
        """Move each value that fails a test, ever further, until it passes."""
        if not target.tests:
            return
        stand_in = {target.term: Expression("name", (), _PROPOSED, target.term.axes)}
        tests = [algebra.replaced(test, stand_in) for test in target.tests]
        tests = [algebra.reduced("all", test, target.term.axes) for test in tests]
        first = list(values)
        for move in self._moves(target, slots):
            case = self.case | {_PROPOSED: slots.nested(values)}
            results = (aligned(slots.shape, evaluate(test, case), slots.depth) for test in tests)
            failing = {at for result in results for at, held in enumerate(result) if held is False}
            if not failing:
                return
            for at in sorted(failing):
                values[at] = min(max(move(at, first[at]), slots.lows[at]), slots.highs[at])
        raise Misfit

    def _moves(self, target: Target, slots: Slots) -> Iterator[Callable[[int, int], int]]:
        def shifted(step: int) -> Callable[[int, int], int]:
            return lambda at, value: value + step

        def rounded(moduli: list[int], rest: int, up: int) -> Callable[[int, int], int]:
            return lambda at, value: (
                value - (value - rest) % (moduli[at] or 1) + up * (moduli[at] or 0)
            )

        def beside(others: list[int], step: int) -> Callable[[int, int], int]:
            return lambda at, value: int(others[at] or 0) + step

        def toward(ends: list[int], halvings: int) -> Callable[[int, int], int]:
            return lambda at, value: ends[at] + (value - ends[at] >> halvings)

        for test in target.tests:
            rest = next((side.value for side in test.args if side.op == "number"), 0)
            for side in test.args:
                if side.op != "%" or target.term in terms_in(side.args[1]):
                    continue
                if algebra.encloses(side.args[1].axes, target.term.axes):
                    moduli = aligned(slots.shape, evaluate(side.args[1], self.case), slots.depth)
                    yield from (rounded(moduli, rest, up) for up in (0, 1))
        yield from map(shifted, (-1, 1, -2, 2, -3, 3))
        for other in dict.fromkeys(term for test in target.tests for term in terms_in(test)):
            if other != target.term and algebra.encloses(other.axes, target.term.axes):
                near = aligned(slots.shape, evaluate(other, self.case), slots.depth)
                yield from (beside(near, step) for step in (0, 1, -1))
        for halvings in (1, 2, 3, 5, 8, 16, 32, 1 << 20):
            yield from (toward(slots.lows, halvings), toward(slots.highs, halvings))
        for _ in range(8):
            throws = self.random.integers(len(slots.lows), 0, max(slots.highs) - min(slots.lows))
            spans = zip(slots.lows, slots.highs, throws, strict=True)
            yield beside([low + throw % (high - low + 1) for low, high, throw in spans], 0)


def _spread(values: list[int], low: int, high: int) -> list[int]:
    """Distinct, in the same order of size, and as near to where they were as may be."""
    order = sorted(range(len(values)), key=values.__getitem__)
    result, floor = list(values), low
    for rank, index in enumerate(order):
        result[index] = min(max(values[index], floor), high - len(order) + rank + 1)
        floor = result[index] + 1
    return result


def _summing_to(total: int, values: list[int], ends: list[int]) -> list[int]:
    """Each moved toward its end by the same share of the way."""
    gaps = [value - end for value, end in zip(values, ends, strict=True)]
    whole, kept = sum(gaps), total - sum(ends)
    marks = [running * kept // whole for running in accumulate(gaps, initial=0)]
    return [
        end + after - before for end, (before, after) in zip(ends, pairwise(marks), strict=True)
    ]
