"""Which inputs to make from a format alone: a subtask's tests, and small cases to search."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from leastpath.format import generating
from leastpath.format.algebra import apply
from leastpath.format.columns import Case, leaves
from leastpath.format.declaration import Format
from leastpath.format.expressions import Expression, evaluate, spelled
from leastpath.format.fitting import Misfit
from leastpath.format.generating import ANY_KINDS, NOTABLE_KINDS, PLAIN_KINDS, Generator, Style
from leastpath.format.layout import Rule
from leastpath.format.plan import GRAPHS, Plan
from leastpath.format.randomness import Random
from leastpath.text.errors import InputError, Refusals

refusal = Refusals(__file__)


def _plain(
    kind: str, order: str = "shuffled", spelling: str = "all-letters", graph: str = "random"
) -> Style:
    return Style("largest", kind, order, spelling, graph)


class Shape(NamedTuple):
    style: Style
    needs: str = ""  # what a format must have for it to mean anything


SHAPES = {
    "random": Shape(_plain("random")),
    "highest-values": Shape(_plain("highest", spelling="one-letter", graph="path"), "values"),
    "lowest-values": Shape(_plain("lowest", spelling="one-letter", graph="star"), "values"),
    "wide-ranges": Shape(_plain("widest"), "ranges"),
    "path": Shape(_plain("upper", graph="path"), "graphs"),
    "long-cycle": Shape(_plain("cycle", graph="path"), "links"),
    "long-chain": Shape(_plain("chain", graph="path"), "links"),
    "self-loops": Shape(_plain("loops", graph="star"), "links"),
    "far-queries": Shape(_plain("far", graph="path"), "queries"),
    "one-letter": Shape(_plain("random", spelling="one-letter"), "words"),
    "long-pattern": Shape(
        replace(_plain("random", spelling="one-letter"), tapers=True), "patterns"
    ),
    "anagrams": Shape(_plain("random", spelling="anagrams"), "distinct-words"),
    "sorted": Shape(_plain("random", "sorted"), "lists"),
    "star": Shape(_plain("random", graph="star"), "graphs"),
    "two-letters": Shape(_plain("tiny", spelling="two-letters"), "words"),
    "ties": Shape(_plain("tiny", spelling="periodic"), "values"),
    "reversed": Shape(_plain("random", "reversed"), "lists"),
    "dense": Shape(_plain("random", graph="dense"), "graphs"),
    "mostly-one-letter": Shape(_plain("small", spelling="mostly-one"), "words"),
    "palindromes": Shape(_plain("random", spelling="palindromes"), "words"),
    "high-values": Shape(_plain("upper"), "values"),
    "edge-values": Shape(_plain("edges"), "values"),
    "negative-values": Shape(_plain("negative"), "negatives"),
    "alternating": Shape(_plain("extremes", "alternating"), "lists"),
    "near-squares": Shape(_plain("squares"), "values"),
    "near-triangles": Shape(_plain("triangles"), "values"),
    "primes": Shape(_plain("primes"), "values"),
    "near-powers": Shape(_plain("powers"), "values"),
    "few-values": Shape(_plain("few", "runs"), "lists"),
    "related-values": Shape(_plain("echo"), "values"),
    "many-divisors": Shape(_plain("composites"), "values"),
    "round-values": Shape(_plain("round"), "values"),
    "mixed": Shape(Style("largest")),
}
# These make slow and overflowing programs fail, so every subtask has them at its largest.
HEAVY = (
    "random",
    "highest-values",
    "wide-ranges",
    "far-queries",
    "path",
    "long-cycle",
    "long-chain",
    "self-loops",
    "long-pattern",
    "anagrams",
    "one-letter",
    "lowest-values",
)
ROUNDS = 16


class Recipes:
    """`accepts` is a rule beyond the format's, such as a coach's validator."""

    def __init__(self, format: Format, accepts: Callable[[Case], bool] = lambda case: True) -> None:
        self.format, self._accepts = format, accepts
        self._generator = Generator(Plan(format), accepts)

    @cached_property
    def shapes(self) -> dict[str, Style]:
        plan = self._generator.plan
        steps = [s for s in plan.steps if s.own.term not in plan.sizes and not s.variable.forms]
        has = {
            "": True,
            "values": bool(steps),
            "lists": any(step.variable.sizes for step in steps),
            "words": any(step.variable.letters for step in plan.steps),
            "distinct-words": any(
                step.variable.letters and any(test.op == "distinct" for test in step.properties)
                for step in plan.steps
            ),
            "graphs": bool(plan.edges) or any(test.op in GRAPHS for test, _ in self.format.rules),
            "links": bool(plan.links),
            "queries": bool(plan.queries),
            "patterns": sum(bool(step.variable.letters) for step in plan.steps) > 1,
            "negatives": any(self.format.span(step.own.term)[0] < 0 for step in steps),
            "ranges": any(
                limit.value.axes == step.variable.axes != ()
                for step in steps
                for limit in step.own.limits
            ),
        }
        return {name: shape.style for name, shape in SHAPES.items() if has[shape.needs]}

    def _pinned(self, term: Expression, is_high: bool) -> Generator | None:
        """With earlier names making room for this one to be at its bound."""
        test = apply("==", term, self.format.span(term)[is_high])
        try:
            pinned = self.format.with_rules([*self.format.rules, Rule(test, spelled(test))])
        except InputError:
            return None
        return Generator(Plan(pinned), self._accepts)

    @cached_property
    def largest(self) -> list[tuple[Generator, str]]:
        """The ways to be largest: several where sizes compete, as under `sum(N) <= 10^5`.

        Raises InputError if one is past the limit on a test's size.
        """
        plan, ways = self._generator.plan, []
        with contextlib.suppress(Misfit, ZeroDivisionError):
            reached = generating.measure(plan, SHAPES["random"].style)
            for term in reversed(plan.sizes):
                if reached[term] < self.format.span(term)[1] and (way := self._pinned(term, True)):
                    with contextlib.suppress(Misfit, ZeroDivisionError):
                        generating.measure(way.plan, SHAPES["random"].style)
                        ways.append((way, "largest"))
        if not ways:
            return [(self._generator, "largest")]
        return [*ways, (self._generator, "square"), (self._generator, "largest")]

    def check_size(self) -> None:
        """Raises InputError if the largest input would be past the limit on a test's size."""
        self.largest  # noqa: B018 - working it out is the check

    def largest_size(self) -> int:
        return max((self.format.span(term)[1] for term in self._generator.plan.sizes), default=0)

    def generate(self, seed: int, size: int | None, shape: str | None) -> Case | None:
        shape = shape or "random"
        if shape not in self.shapes:
            raise refusal("unknown-shape", name=shape, names=", ".join(self.shapes))
        generator = self._generator if size else self.largest[0][0]
        style, random = replace(self.shapes[shape], size=size or "largest"), Random(shape, seed)
        return generator.draw(random, style) or generator.draw(random, Style(style.size), tries=60)

    def draw(self, random: Random, style: Style) -> Case | None:
        return self._generator.draw(random, style)

    def small_case(self, random: Random) -> Case | None:
        size = random.choice(
            ["smallest", "tiny", "tiny", "tiny", "small", "small", "small", "modest"]
        )
        # With no sizes, plain values soon run out, and the numbers are all that can be hard.
        third = PLAIN_KINDS if self._generator.plan.sizes else NOTABLE_KINDS
        kinds = random.choice([PLAIN_KINDS, ANY_KINDS, ANY_KINDS, third])
        tapers = len(self._generator.plan.sizes) > 1 and random.chance(1, 3)
        style = Style(
            random.choice([size, "modest"]) if tapers else size, tapers=tapers, kinds=kinds
        )
        return self._generator.draw(random, style, tries=4)

    def crowded_case(self, random: Random) -> Case | None:
        """A few values from a short range, among which coincidences are common."""
        return self._generator.draw(random, Style("tiny", kinds=("small",)), tries=4)

    def any_case(self, random: Random, size: str) -> Case | None:
        generator, size = (
            random.choice(self.largest) if size == "largest" else (self._generator, size)
        )
        return generator.draw(random, Style(size), tries=4)

    def needed(self, random: Random, count: int) -> Iterator[tuple[str, Case]]:
        """The smallest case, `count` of the largest, and whatever else reaches a bound."""
        reached: set[tuple[Expression, int]] = set()
        smallest = (
            "smallest",
            self._generator,
            replace(SHAPES["lowest-values"].style, size="smallest"),
        )
        largest = [self._sized("largest", name, turn) for turn, name in enumerate(self._heavy)]

        def at_bounds() -> Iterator[tuple[str, Generator | None, Style]]:
            for variable in self.format.variables.values():
                for is_high, end in ((True, "highest"), (False, "lowest")):
                    bound = variable.measure, self.format.span(variable.measure)[is_high]
                    if bound not in reached and not variable.forms:
                        pinned = self._pinned(variable.measure, is_high)
                        yield f"{variable.name}-{end}", pinned, Style("small", end)

        for name, generator, style in chain([smallest], largest[:count], at_bounds()):
            if generator and (case := generator.draw(random, style)) is not None:
                for term in self.format.spans:
                    found = leaves(evaluate(term, case), len(term.axes))
                    reached.update((term, pick(found)) for pick in (min, max) if found)
                yield name, case

    def others(self, random: Random, start: int) -> Iterator[tuple[str, Case]]:
        """Small and large by turns. Subtasks that `start` apart get different shapes."""
        names = [name for name in self.shapes if name not in (*self._heavy, "mixed")] or ["mixed"]
        for index in range(start, start + ROUNDS):
            plain = Style(("small", "modest", "tiny")[index % 3], kinds=PLAIN_KINDS)
            sizes = ("largest", ("small", "medium", "smallest")[index % 3])
            planned = [("small-values", self._generator, plain)]
            for offset, size in enumerate(sizes):
                planned.append(self._sized(size, names[(2 * index + offset) % len(names)], index))
            if index % 2:
                planned.append(self._sized(("modest", "medium")[index // 2 % 2], "mixed", index))
            for name, generator, style in planned:
                if (case := generator.draw(random, style)) is not None:
                    yield name, case

    @cached_property
    def _heavy(self) -> list[str]:
        return [name for name in HEAVY if name in self.shapes]

    def _sized(self, size: str, shape: str, turn: int) -> tuple[str, Generator, Style]:
        ways = self.largest if size == "largest" else [(self._generator, size)]
        generator, exact = ways[turn % len(ways)]
        name = f"{size}-{shape}" if self._generator.plan.sizes else shape
        return name, generator, replace(self.shapes[shape], size=exact)

    def blame(self) -> Rule | None:
        """A rule that kept cases from being drawn."""
        return self._generator.last_broken
