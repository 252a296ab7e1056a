"""Draw a valid case in a style. What a style leaves open is chosen anew for each name."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from leastpath.format import bounds, fitting, graphs, values
from leastpath.format.columns import Case, leaves
from leastpath.format.expressions import Expression, evaluate, names_in, terms_in
from leastpath.format.fitting import Fitter, Misfit, Slots
from leastpath.format.layout import Rule
from leastpath.format.plan import GRAPHS, Plan, Step
from leastpath.format.randomness import Random

# How far above its least each kind of size goes.
REACHES = {"smallest": 0, "tiny": 3, "small": 7, "modest": 20, "medium": 300}
PLAIN_KINDS = ("tiny", "tiny", "small", "small", "small", "modest", "echo")
ANY_KINDS = (*values.KINDS, *PLAIN_KINDS, "echo", "one-scale")
NOTABLE_KINDS = (
    "powers",
    "squares",
    "triangles",
    "primes",
    "composites",
    "round",
    "digits",
    "high",
    "echo",
)
ANY_ORDERS = (*values.ORDERS, *["shuffled"] * 12)
FAR = ("cycle", "chain", "loops", "far")  # the extremes of walking step by step
_SOFTER = {"lowest": "low", "highest": "high", "smallest": "tiny", "tiny": "small"}
_SOFTER |= {"one-letter": "mostly-one", "constant": "runs"}


@dataclass(frozen=True)
class Style:
    size: str | int  # a key of REACHES, "largest", "square", or the very size
    kind: str = ""  # a key of values.KINDS, "echo", "widest", or one of FAR
    order: str = ""
    spelling: str = ""
    graph: str = ""
    tapers: bool = False  # later sizes are smaller than the first, as a pattern is than its text
    kinds: tuple[str, ...] = ANY_KINDS  # to choose from, with no `kind`

    def softer(self) -> "Style":
        """For when the rules leave nothing in this very style."""
        size = _SOFTER.get(self.size, self.size) if isinstance(self.size, str) else self.size
        kind, order, spelling = (_SOFTER.get(x, x) for x in (self.kind, self.order, self.spelling))
        return replace(self, size=size, kind=kind, order=order, spelling=spelling)


class Generator:
    def __init__(self, plan: Plan, accepts: Callable[[Case], bool] = lambda case: True) -> None:
        self.plan, self._accepts = plan, accepts
        self.last_broken: Rule | None = None  # to blame, if nothing is ever drawn

    def draw(self, random: Random, style: Style, tries: int = 12) -> Case | None:
        """Each large attempt counts as several."""
        attempt = 0
        while attempt < tries:
            style = style.softer() if attempt >= 2 else style
            drawing = _Drawing(self.plan, random, style)
            try:
                for step in self.plan.steps:
                    drawing.fill(step)
                broken = bounds.first_broken(self.plan.format.rules, drawing.case)
                if not broken and self._accepts(drawing.case):
                    return drawing.case
                self.last_broken = broken or self.last_broken
            except (Misfit, ZeroDivisionError):
                self.last_broken = self.last_broken or drawing.rule_at_hand()
            attempt += 1 if drawing.values < 20_000 else 3
        return None


def measure(plan: Plan, style: Style) -> dict[Expression, int]:
    """How large each size gets, without making the input. Raises InputError past the limit."""
    drawing, largest = _Drawing(plan, Random(), style), {}
    needed = {name.value for size in plan.sizes for name in names_in(size)}
    for step in reversed(plan.steps):
        if step.variable.name in needed or step.variable.forms:
            needed.add(step.variable.name)
            for target in (step.own, *step.totals):
                parts = (*target.tests, *(limit.value for limit in target.limits))
                needed |= {name.value for part in parts for name in names_in(part)}
    count = size = 0
    for step in plan.steps:
        variable, depth = step.variable, len(step.variable.sizes)
        rows = sum(leaves(drawing.lengths(step), max(depth - 1, 0)))
        ends = plan.format.span(step.own.term)
        count, width = count + rows, rows * (max(map(abs, ends)).bit_length() * 31 // 100 + 2)
        if variable.name in needed:
            found = drawing.measures(step, drawing.slots(step))
            largest[step.own.term] = max(found, default=0)
            width = sum(found) + rows if variable.letters else width
        size += width
        if count > fitting.MOST_VALUES or size > fitting.MOST_BYTES:
            raise fitting.too_large(variable.name)
    return largest


class _Drawing(Fitter):
    def __init__(self, plan: Plan, random: Random, style: Style) -> None:
        super().__init__(plan, random)
        self._style, self._mood = style, random.choice(style.kinds)
        self._graph = style.graph or random.choice(("random", "random", *graphs.SHAPES))
        self._letter_seed = random.integer(0, 1 << 30)  # so that words favour the same letters
        self._earlier: list[int] = []
        self.values = 0

    def rule_at_hand(self) -> Rule | None:
        """The last one about the latest name reached."""
        for name in reversed(list(self.plan.format.variables)[: len(self.case) + 1]):
            for rule in self.plan.format.rules[::-1]:
                if any(each.value == name for each in names_in(rule.test)):
                    return rule
        return None

    def fill(self, step: Step) -> None:
        slots, letters = self.slots(step), step.variable.letters
        found = self.measures(step, slots)
        self.values += sum(found) // 10 if letters else len(found)
        if letters:
            if sum(found) > fitting.MOST_BYTES:
                raise fitting.too_large(step.variable.name)
            own = self.random if self.random.chance(1, 3) else Random(self._letter_seed, "spelling")
            spelling = self._style.spelling or own.choice(values.SPELLINGS_AT_RANDOM)
            words = values.spell(
                self.random, Random(self._letter_seed), spelling, self._common_letters(step), found
            )
            self.words(step, slots, self._echoed(step, words))
        elif not step.variable.forms:
            self._earlier += found[: values.POOL]
        for pair in self.plan.edges:
            is_query = self._style.kind in FAR and pair in self.plan.queries
            if pair[1] == step.own.term and self._graph != "random" and slots.lows and not is_query:
                self._join(step, slots, pair)
        for test in step.properties:
            if test.op in GRAPHS:
                self._join(step, slots, test.args[-2:])
                break
            if len(test.args) > 1 and all(name in self.plan.format.spans for name in test.args):
                self._separate(slots, test.args)

    def measures(self, step: Step, slots: Slots) -> list[int]:
        return self.numbers(step, slots, self._proposed(step, slots) if slots.lows else [])

    def _proposed(self, step: Step, slots: Slots) -> list[int]:
        count, low, high = len(slots.lows), min(slots.lows), max(slots.highs)
        if step.variable.forms:
            kinds = ["random"] * 5
            if self._style.size != "largest":
                kinds += ["few", "highest"]
            found = values.KINDS[self.random.choice(kinds)](self.random, count, low, high)
            return self._ordered(step, slots, found)
        if step.own.term in self.plan.sizes:
            return self._sizes(step, slots)
        kind = self._kind(step)
        if kind in FAR:
            if step.own.term in self.plan.links:
                return _linked(slots, kind)
            ends = {
                pair.index(step.own.term) for pair in self.plan.queries if step.own.term in pair
            }
            kind = ("low", "high")[ends.pop()] if ends else "random"
        if kind == "echo" and self._earlier:
            found = values.echoes(self.random, count, self._earlier)
        else:
            found = values.KINDS.get(kind, values.KINDS["small"])(self.random, count, low, high)
        if step.variable.decimals and kind in PLAIN_KINDS and self.random.chance(2, 3):
            unit = 10 ** self.random.integer(step.variable.decimals - 1, step.variable.decimals)
            found = [value * unit for value in found]
        found = self._ordered(step, slots, found)
        if max(slots.lows) <= min(found) and max(found) <= min(slots.highs):
            return found
        return list(_folded(found, slots, low, high))

    def _kind(self, step: Step) -> str:
        if self._style.kind == "widest":
            for other in self.plan.steps:
                for is_upper, limit in other.own.limits:
                    if other is step and limit.axes == step.variable.axes != ():
                        return "low" if is_upper else "high"
                    if step.own.term in terms_in(limit) and limit.axes == other.variable.axes != ():
                        return "high" if is_upper else "low"
            return "random"
        is_moody = self.random.chance(3, 5)
        return self._style.kind or (
            self._mood if is_moody else self.random.choice(self._style.kinds)
        )

    def _ordered(self, step: Step, slots: Slots, found: list[int]) -> list[int]:
        order = self._style.order or self.random.choice(ANY_ORDERS)
        is_distinct = any(test.op in ("distinct", "permutation") for test in step.properties)
        if is_distinct and order == "shuffled" and len(set(found)) < len(found):
            # Ties are parted in the order met, which would leave the values nearly sorted.
            found = self.numbers(step, slots, found)
            for group in slots.groups():
                found[group] = self.random.shuffled(found[group])
        for group in slots.groups() if order != "shuffled" else ():
            if group.stop - group.start > 1:
                found[group] = values.ORDERS[order](self.random, found[group])
        return found

    def _sizes(self, step: Step, slots: Slots) -> list[int]:
        size, count = self._style.size, len(slots.lows)
        if isinstance(size, int):
            return [size] * count
        if size == "square" and step.own.term == self.plan.sizes[0]:
            return [
                max(math.isqrt(high), low)
                for low, high in zip(slots.lows, slots.highs, strict=True)
            ]
        is_later = step.own.term != self.plan.sizes[0]
        if size not in REACHES:
            return [high >> (is_later and self._style.tapers) for high in slots.highs]
        reach = REACHES[size]
        if len(self.plan.format.sizes) > 1 and max(map(len, self.plan.format.sizes)) > 1:
            reach = min(reach, 3 * math.isqrt(reach))  # nested sizes multiply
        reach //= 3 if is_later and self._style.tapers else 1
        steps = self.random.integers(count, reach // 4, reach)
        rooms = zip(slots.lows, slots.highs, steps, strict=True)
        return [low + step % (high - low + 1) for low, high, step in rooms]

    def _common_letters(self, step: Step) -> str:
        """Those that may only occur a few times are put in afterwards."""
        rare = {
            target.term.value
            for target in step.totals
            if any(limit.is_upper and limit.value.op == "number" for limit in target.limits)
        }
        common = "".join(letter for letter in step.variable.letters if letter not in rare)
        return common or step.variable.letters

    def _echoed(self, step: Step, words: list[str]) -> list[str]:
        """Sometimes cut from earlier words, so that patterns do occur and names do repeat."""
        letters, sources = set(step.variable.letters), words[:3] if len(words) > 1 else []
        for name, column in self.case.items():
            variable = self.plan.format.variables[name]
            if name != step.variable.name and variable.letters and letters >= {*variable.letters}:
                sources += leaves(column, len(variable.sizes))[:3] * 3
        is_fixed = len(words) > 1000 or self._style.spelling == "anagrams"
        if not sources or is_fixed or self.random.chance(1, 2):
            return words
        for index, word in enumerate(words):
            source = self.random.choice([*sources, ""])
            start = self.random.integer(0, max(len(source) - len(word), 0))
            words[index] = (source[start:] + word)[: len(word)]
        return words

    def _relation(self, pair: tuple[Expression, ...]) -> str:
        """How the rules compare two names, with ">" and ">=" for the other way round."""
        for test, _ in self.plan.format.rules:
            if test.op in ("<", "<=", "!=") and test.args in (pair, pair[::-1]):
                return test.op if test.args == pair else test.op.replace("<", ">")
        return ""

    def _join(self, step: Step, slots: Slots, pair: tuple[Expression, ...]) -> None:
        tests = [test for test in step.properties if test.op in GRAPHS and test.args[-2:] == pair]
        relation = self._relation(pair)
        wanted = {test.op for test in tests} | (
            {"no-loops"} if relation in ("<", ">", "!=") else set()
        )
        first = min(self.plan.format.span(name)[0] for name in pair)
        groups = slots.groups()
        lasts = [max(slots.highs[group], default=first) for group in groups]
        for test in tests:
            if len(test.args) == 3:
                counts = evaluate(test.args[0], self.case)
                first, lasts = 1, fitting.aligned(slots.shape, counts, slots.depth - 1)
        known = set(self.case)
        rules = [
            rule
            for rule in self.plan.format.rules
            if rule.test.op not in GRAPHS and {*pair} & {*names_in(rule.test)}
            if all(name.value in known for name in names_in(rule.test))
        ]
        # A named path runs from the first vertex to the last, which is as far as two can be.
        is_plain = self._style.graph == "path" or self.random.chance(1, 3)
        # A rule such as `V == U + 1` leaves only a plain path, and others a plain star or heap.
        plain = [(shape, False) for shape in ("path", "star", "binary")]
        for shape, is_disguised in [(self._graph, not is_plain), *plain]:
            rows: list[tuple[int, ...]] = []
            for group, last in zip(groups, lasts, strict=True):
                count, vertices = group.stop - group.start, last - first + 1
                edges = graphs.edges(self.random, shape, vertices, count, wanted)
                if len(edges) != count:
                    raise Misfit
                edges = graphs.disguised(self.random, edges, vertices) if is_disguised else edges
                if relation[:1] in ("<", ">"):
                    edges = [
                        (min(e), max(e)) if "<" in relation else (max(e), min(e)) for e in edges
                    ]
                rows += ((start + first, end + first) for start, end in edges)
            self._store_rows(slots, pair, rows)
            if not bounds.first_broken(rules, self.case):
                return

    def _separate(self, slots: Slots, names: tuple[Expression, ...]) -> None:
        columns = [leaves(self.case[name.value], slots.depth) for name in names]
        if any(len(column) != len(slots.lows) for column in columns):
            return
        rows = list(zip(*columns, strict=True))
        steps = [step for name in names for step in self.plan.steps if step.own.term == name]
        limits = [self.slots(step) for step in steps]
        order = self._relation(names) if self._relation(names) in ("<", "<=") else ""
        for group in slots.groups():
            if group.stop > group.start:
                spans = [
                    range(min(each.lows[group]), max(each.highs[group]) + 1) for each in limits
                ]
                if order:
                    spans = [range(spans[0].start, spans[1].stop)] * 2
                rows[group] = graphs.distinct_rows(self.random, rows[group], spans, order)
        self._store_rows(slots, names, rows)

    def _store_rows(
        self, slots: Slots, names: tuple[Expression, ...], rows: list[tuple[int, ...]]
    ) -> None:
        for index, name in enumerate(names):
            self.case[name.value] = slots.nested([row[index] for row in rows])


def _linked(slots: Slots, kind: str) -> list[int]:
    """Each place leads to the next and the last to the first; to the one before; or to itself."""
    found: list[int] = []
    for group in slots.groups():
        if count := group.stop - group.start:
            low, high = slots.lows[group.start], slots.highs[group.start]
            first = {"cycle": 1, "loops": 0}.get(kind, high - low - count)
            places = range(first, first + count)
            found += (low + (max(at, 0) if kind == "chain" else at % count) for at in places)
    return found


def _folded(found: list[int], slots: Slots, low: int, high: int) -> Iterator[int]:
    """Each value past its own limits, as far inside them as it was from the column's."""
    middle = values.plainest(low, high)
    for value, least, most in zip(found, slots.lows, slots.highs, strict=True):
        if value < least:
            distance = abs(value - (low if 2 * value < low + middle else middle))
            yield least + distance % (most - least + 1)
        else:
            yield value if value <= most else most - abs(high - value) % (most - least + 1)
