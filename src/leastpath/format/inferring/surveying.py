"""Go through the tests once, noting every extreme, relation and property that they all keep."""

import contextlib
import math
import operator
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, pairwise, permutations

from leastpath.format import algebra, bounds, syntax
from leastpath.format.columns import Case, broadcast, leaves
from leastpath.format.expressions import Expression, evaluate, spelled
from leastpath.format.inferring.layouts import Text
from leastpath.format.inferring.naming import Named
from leastpath.format.outline import Outline
from leastpath.format.variables import Variable
from leastpath.text.errors import InputError

MOST_COUNTED, MOST_PAIRED = 6, 7
_PADDED = re.compile(rb" 0\d")
_STRONGER = {"connected": ["tree"], "simple": ["tree"], "distinct": ["permutation", "simple"]}
Held = tuple[str, tuple[Expression, ...]]  # a property, and its lists


@dataclass
class Measure:
    """An expression's least and greatest value in each test that has any."""

    expression: Expression
    lows: list[int] = field(default_factory=list)
    highs: list[int] = field(default_factory=list)
    has_zero: bool = False

    def note(self, values: Sequence[int]) -> None:
        if values:
            self.lows.append(min(values))
            self.highs.append(max(values))
            self.has_zero = self.has_zero or (self.lows[-1] <= 0 <= self.highs[-1] and 0 in values)


class _Widened(Exception):
    """A column is not what it was taken for, so the survey must start again."""


class Survey:
    def __init__(self, named: Named, texts: Sequence[Text]) -> None:
        self.named = named
        self.letters: dict[str, set[str]] = {name: {" "} for name in named.texts}
        self.decimals: dict[str, int] = {}
        while True:
            with contextlib.suppress(_Widened):
                self._begin()
                for text in texts:
                    self._note(self._converted(named.read(text)))
                if not self._has_found_digits():
                    return

    def _begin(self) -> None:
        alphabets = {name: "".join(found) or "a" for name, found in self.letters.items()}
        read = Outline(self.named.outline, alphabets, self.decimals, {*self.named.implied})
        self.variables = {name: each for name, each in read.variables.items() if not each.forms}
        self.own = {name: Measure(each.measure) for name, each in self.variables.items()}
        self.divisors = dict.fromkeys(self.variables, 0)
        self.totals = {
            text: Measure(each) for text in self._totals() if (each := self._parsed(text))
        }
        self.gaps = {
            pair: Measure(each)
            for pair in self._pairs()
            if (each := self._parsed(f"{pair[1]} - ({pair[0]})"))
        }
        self.properties: dict[str, Expression] = {}
        for entry in self._properties():
            with contextlib.suppress(InputError):
                self.properties[entry] = syntax.tests(entry, self.variables)[0]
        self.lengths: dict[str, list[set[int]]] = {name: [] for name in self.variables}

    def _parsed(self, text: str) -> Expression | None:
        with contextlib.suppress(InputError):
            return syntax.tests(f"{text} <= 0", self.variables)[0].args[0]
        return None

    @property
    def _whole(self) -> list[Variable]:
        return [each for each in self.variables.values() if not each.decimals]

    def _scalars(self) -> list[str]:
        return [spelled(each.measure) for each in self._whole if not each.sizes][:MOST_PAIRED]

    def _totals(self) -> Iterator[str]:
        for one, other in combinations(self._scalars(), 2):
            yield from (f"{one} * {other}", f"{one} + {other}")
        yield from (f"sum({spelled(each.measure)})" for each in self._whole if each.sizes)
        nested = [each for each in self._whole if each.sizes and each.name in self.named.counts]
        for first, second in combinations(nested, 2):
            if first.axes == second.axes:
                yield f"sum({first.name}) + sum({second.name})"
                yield f"sum({first.name} * {second.name})"
        for name, letters in self.letters.items():
            yield from (
                f"count({name}, '{letter}')"
                for letter in sorted(letters)
                if len(letters) <= MOST_COUNTED and letter != "'"
            )

    def _pairs(self) -> Iterator[tuple[str, str]]:
        for one, other in combinations(self._whole, 2):
            is_apart = one.choice and other.choice and one.in_forms != other.in_forms
            if not is_apart and (
                algebra.encloses(one.axes, other.axes) or algebra.encloses(other.axes, one.axes)
            ):
                yield spelled(one.measure), spelled(other.measure)
        scalars = self._scalars()
        yield from ((f"2 * {half}", whole) for half, whole in permutations(scalars, 2))
        for scalar in scalars:
            for pair in combinations((each for each in scalars if each != scalar), 2):
                yield from ((scalar, " * ".join(pair)), (scalar, " + ".join(pair)))
            for each in self._whole:
                for total in (
                    ("sum", "min", "max") if len(each.sizes) == 1 and not each.letters else ()
                ):
                    yield scalar, f"{total}({each.name})"
        for name in self.named.texts:
            yield f"count({name}, ' ')", f"len({name})"

    def _properties(self) -> Iterator[str]:
        """A stronger one comes before those that it implies."""
        lists = [each for each in self.variables.values() if each.sizes]
        for each in lists:
            yield from (f"{name}({each.name})" for name in ("permutation", "distinct", "sorted"))
        for one, other in pairwise(lists):
            if (
                one.axes == other.axes
                and not (one.letters or other.letters)
                and one.in_forms == other.in_forms
            ):
                pair = f"{one.name}, {other.name}"
                tops = (
                    v.name
                    for v in self._whole
                    if len(v.axes) < len(one.axes)
                    and algebra.encloses(v.axes, one.axes)
                    and not v.letters
                )
                for top in tops if not (one.decimals or other.decimals) else ():
                    yield from (f"tree({top}, {pair})", f"connected({top}, {pair})")
                yield from (f"simple({pair})", f"distinct({pair})")

    def _converted(self, case: Case) -> Case:
        for name, variable in self.variables.items():
            depth = len(variable.sizes)
            if variable.is_implied:
                continue
            words = leaves(case[name], depth)
            if name in self.letters:
                case[name] = broadcast(bytes.decode, depth, case[name])
                found = {*b"".join(words).decode()} - self.letters[name]
                is_counted = len(self.letters[name]) <= MOST_COUNTED
                self.letters[name] |= found
                if found and is_counted:
                    raise _Widened
                continue
            self.lengths[name] += [{*map(len, words[:50])}] if name not in self.named.counts else []
            joined, places = b" " + b" ".join(words), self.decimals.get(name, 0)
            is_padded = _PADDED.search(joined) and name not in self.named.counts
            if not is_padded and not places and not joined.translate(None, b" -0123456789"):
                with contextlib.suppress(ValueError):
                    case[name] = broadcast(int, depth, case[name])
                    continue
            fractions = re.findall(rb"\.(\d+)", joined)
            if is_padded or not re.fullmatch(rb"(?: -?\d++(?:\.\d{1,30})?)*+ ?", joined):
                self.decimals.pop(name, None)
                self.letters[name] = set()
                raise _Widened
            if max(map(len, fractions), default=0) > places:
                self.decimals[name] = max(map(len, fractions))
                raise _Widened
            case[name] = broadcast(
                lambda word, places=places: _units(word, places), depth, case[name]
            )
        return case

    def _has_found_digits(self) -> bool:
        """A number whose length some count always gives is a word of digits."""
        for name, lengths in self.lengths.items():
            for count in (self.own[each] for each in self.named.counts):
                widths = [{high} for high in count.highs]
                if lengths == widths and len({*count.highs}) > 2 and name not in self.decimals:
                    self.letters[name] = set()
                    return True
        return False

    def _note(self, case: Case) -> None:
        @cache
        def values(expression: Expression) -> list[int]:
            if expression.op == "-" and len({each.axes for each in expression.args}) == 1:
                later, earlier = map(values, expression.args)
                if len(later) == len(earlier) and not any(v.choice for v in self._whole):
                    return list(map(operator.sub, later, earlier))
            return leaves(evaluate(expression, case), len(expression.axes))

        ends = {}
        for name, measure in self.own.items():
            measure.note(found := values(measure.expression))
            ends[measure.expression] = [measure.lows[-1], measure.highs[-1]] if found else []
            if self.divisors[name] != 1:
                self.divisors[name] = math.gcd(self.divisors[name], *found)
        for measure in self.totals.values():
            measure.note(values(measure.expression))

        def are_alike(terms: Sequence[Expression]) -> bool:
            """As two vertices are. Of a vertex and a weight, it is only chance that they differ."""
            own = (each for each in self.own.values() if each.expression in terms)
            tops = [max(each.highs, default=0) for each in own]  # so far: one test may be lopsided
            return max(tops) < 1000 or 50 * min(tops) > max(tops)

        for pair, gap in list(self.gaps.items()):
            later, earlier = terms = gap.expression.args
            is_plain = later in ends and earlier in ends
            if is_plain and not (later.axes and earlier.axes):
                gap.note([a - b for a in ends[later] for b in ends[earlier]])
            else:
                gap.note(values(gap.expression))
            may_differ = is_plain and later.axes == earlier.axes and not gap.has_zero
            may_differ = may_differ and (not later.axes or are_alike(terms))
            if gap.lows and min(gap.lows) < 0 < max(gap.highs) and not may_differ:
                del self.gaps[pair]
        held: set[Held] = set()
        for entry, test in list(self.properties.items()):
            names = test.args[-2:]
            is_possible = test.op != "simple" or are_alike(names)
            if is_implied(test, held) or (is_possible and bounds.holds(test, case)):
                held.add((test.op, names))
            else:
                del self.properties[entry]


def is_implied(test: Expression, held: set[Held]) -> bool:
    names = test.args[-2:]
    is_one_enough = test.op == "distinct" and any(("distinct", (name,)) in held for name in names)
    stronger = any((op, names) in held for op in _STRONGER.get(test.op, ()))
    return stronger or (is_one_enough and len(names) > 1)


def _units(word: bytes, places: int) -> int:
    whole, _, fraction = word.partition(b".")
    return int(whole + fraction.ljust(places, b"0"))
