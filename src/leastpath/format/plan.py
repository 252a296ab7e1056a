"""Turn rules into steps that build a valid case, one column after another.

Each comparison goes to the last of its terms to be made, solved for that term. That its limits
must leave room for a value is then a new comparison among earlier terms: from `L <= R <= N`
comes `L <= N`. This is best effort, and whatever is built is still checked against the rules.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise, product

from leastpath.format import algebra, ranges
from leastpath.format.algebra import apply, encloses, number
from leastpath.format.declaration import Format
from leastpath.format.expressions import PROPERTIES, Expression, names_in, spelled, terms_in
from leastpath.format.ranges import Limit
from leastpath.format.variables import Variable

MOST_DERIVED, LONGEST_DERIVED = 300, 200
GRAPHS = ("tree", "connected", "simple")
_TOTALS = ("min", "max", "sum", "count")


@dataclass
class Target:
    """A term, the limits that earlier terms put on it, and the tests that resist solving."""

    term: Expression
    limits: list[Limit] = field(default_factory=list)
    tests: list[Expression] = field(default_factory=list)


@dataclass
class Step:
    variable: Variable
    own: Target
    totals: list[Target] = field(default_factory=list)
    properties: list[Expression] = field(default_factory=list)  # those that it completes


class Plan:
    def __init__(self, format: Format) -> None:
        self.format = format
        self._index = {name: index for index, name in enumerate(format.variables)}
        self.steps = [Step(each, Target(each.measure)) for each in format.variables.values()]
        self._given = [rule.test for rule in format.comparisons()]
        tests = [*self._given, *(apply("<=", 0, size) for size in format.sizes.values())]
        for test, _ in format.rules:
            if test.op in PROPERTIES:
                lists = test.args[-2:] if test.op in GRAPHS else test.args
                self.steps[max(self._index[name.value] for name in lists)].properties.append(test)
                tests += self._room_for(test)
        self._eliminate(tests)
        self.sizes = self._sizes()
        self.edges = list(self._edges())
        self.links = list(self._links())
        # Pairs of vertices that follow a graph, or a list of parents, ask about it.
        has_graph = self.links or any(test.op in GRAPHS for test, _ in format.rules)
        self.queries = self.edges[0 if has_graph else 1 :]

    def _order(self, term: Expression) -> tuple[int, int, str]:
        rank = _TOTALS.index(term.op) + 1 if term.op in _TOTALS else 0
        return max(self._index[name.value] for name in names_in(term)), rank, repr(term)

    def _outer(self, term: Expression, is_upper: bool) -> list[Expression]:
        """Limits on a measure that hold for the whole of its innermost list."""
        found = [number(self.format.span(term)[is_upper])]
        for test in self._given:
            for side, value in ranges.limits(test, term, self.format.span) or ():
                is_earlier = all(self._order(each) < self._order(term) for each in terms_in(value))
                if side == is_upper and is_earlier and encloses(value.axes, term.axes[:-1]):
                    found.append(value)
        return list(dict.fromkeys(found))

    def _width(self, *names: Expression) -> Expression:
        low = min(self.format.span(name)[0] for name in names)
        highs = [high for name in names for high in self._outer(name, True)[1:]]
        highs.append(number(max(self.format.span(name)[1] for name in names)))
        return apply("-", reduce(lambda a, b: apply("lesser", a, b), dict.fromkeys(highs)), low - 1)

    def _room_for(self, test: Expression) -> Iterator[Expression]:
        """A list that may not repeat itself can only be so long."""
        size = self.format.sizes[test.args[-1].axes]
        if test.op == "simple":
            vertices = self._width(*test.args)
            pairs = apply("//", apply("*", vertices, apply("-", vertices, 1)), 2)
            yield apply("<=", size, pairs)
        elif test.op == "distinct" and all(name in self.format.spans for name in test.args):
            widths = map(self._width, test.args)
            yield apply("<=", size, reduce(lambda a, b: apply("*", a, b), widths))

    def _eliminate(self, tests: list[Expression]) -> None:
        pending: dict[Expression, dict[Expression, None]] = {}
        seen: set[Expression] = set()

        def file(test: Expression) -> None:
            terms = list(terms_in(test))
            if terms and test not in seen and not ranges.verdict(test, self.format.span):
                seen.add(test)
                pending.setdefault(max(terms, key=self._order), {})[test] = None

        for test in tests:
            file(test)
        while pending:
            term = max(pending, key=self._order)
            for derived in list(self._settle(term, list(pending.pop(term)))):
                if (
                    len(seen) < len(tests) + MOST_DERIVED
                    and len(spelled(derived)) < LONGEST_DERIVED
                ):
                    file(derived)

    def _settle(self, term: Expression, tests: list[Expression]) -> Iterator[Expression]:
        """Give the term its tests, and yield what they ask of earlier terms."""
        step = self.steps[self._order(term)[0]]
        target = step.own if term == step.own.term else Target(term)
        for test in tests:
            limits = ranges.limits(test, term, self.format.span)
            if limits is None:
                target.tests.append(test)
            for is_upper, value in limits or ():
                tightest = algebra.reduced("min" if is_upper else "max", value, term.axes)
                target.limits.append(Limit(is_upper, tightest))
        if target is step.own:
            lows, highs = ([number(end)] for end in self.format.span(term))
        elif term.op == "count" or (term.op in _TOTALS and term.args[0] == step.own.term):
            step.totals.insert(0, target)
            lows, highs = (self._reach(term, step, is_upper) for is_upper in (False, True))
        else:
            yield from self._shares(target)
            return
        for is_upper, value in target.limits:
            (highs if is_upper else lows).append(value)
        for low, high in product(lows, highs):
            test = apply("<=", low, high)
            size = self.format.sizes.get(term.axes, algebra.ONE)
            least, most = ranges.interval(size, self.format.span)
            if least < 1 and test.axes != term.axes and not ranges.verdict(test, self.format.span):
                room = apply("greater", apply("+", apply("-", high, low), 1), 0)
                test = apply("<=", size, apply("*", room, max(most, 1)))  # no room, so no rows
            yield test

    def _reach(self, total: Expression, step: Step, is_upper: bool) -> list[Expression]:
        """How far a total can be taken by its values."""
        if total.op == "count" and not is_upper:
            return [algebra.ZERO]
        ends = self._outer(step.own.term, is_upper)
        if total.op in ("min", "max") or not step.variable.sizes:
            return ends
        return [apply("*", step.variable.sizes[-1], end) for end in ends]

    def _shares(self, target: Target) -> Iterator[Expression]:
        """For such as `sum(N * M)`: each row gets an equal share, which is enough."""
        inner = target.term.args[0]
        rows = apply("greater", self.format.sizes[inner.axes], 1)
        for is_upper, value in target.limits:
            share = apply("/", value, rows) if target.term.op == "sum" else value
            yield apply("<=", inner, share) if is_upper else apply("<=", share, inner)

    def _edges(self) -> Iterator[tuple[Expression, Expression]]:
        """Neighbours in a repeat that both run up to one earlier name are likely a graph's."""
        for first, second in pairwise(self.steps):
            pair = first.own.term, second.own.term
            if pair[0].axes == pair[1].axes != () and not (
                second.properties or second.variable.choice
            ):
                tops = [
                    {top for top in self._outer(term, True) if top.op == "name"} for term in pair
                ]
                if tops[0] & tops[1] and self.format.span(pair[0]) == self.format.span(pair[1]):
                    yield pair

    def _links(self) -> Iterator[Expression]:
        """Lists of about N values up to N, which likely say where each place leads."""
        paired = {term for pair in self.edges for term in pair}
        for step in self.steps:
            term, sizes = step.own.term, step.variable.sizes
            is_graph = any(term in test.args for test, _ in self.format.rules if test.op in GRAPHS)
            if sizes and not (step.variable.letters or term in paired or is_graph):
                tops = {name for top in self._outer(term, True) for name in names_in(top)}
                if tops & {*names_in(sizes[-1])} and term not in self.sizes:
                    yield term

    def _sizes(self) -> list[Expression]:
        """The measures that set how large an input is: counts, lengths and numbers of vertices."""
        found = [each.measure for each in self.format.variables.values() if each.letters]
        vertices = [test.args[0] for test, _ in self.format.rules if test.op in GRAPHS[:2]]
        for test, _ in self.format.rules:
            if test.op == "simple":
                vertices += (high for name in test.args for high in self._outer(name, True))
        widths = [
            limit.value for step in self.steps if step.variable.letters for limit in step.own.limits
        ]
        for size in (*self.format.sizes.values(), *vertices, *widths):
            found += (self.format.variables[name.value].measure for name in names_in(size))
        return [step.own.term for step in self.steps if step.own.term in found]
