"""Small conditions over the values that were logged at one place.

Each visit to the place is one bit, so a condition is the integer whose bits say where it holds.
"""

import operator
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial, reduce
from itertools import accumulate, combinations, product
from typing import Any, NamedTuple

from leastpath.mutation.editor import Editor
from leastpath.mutation.probes import Letter, Listing, Probe, Seen
from leastpath.mutation.syntax import sorts
from leastpath.mutation.writing import Phrase, Value

MOST_COMBINED, MOST_PAIRED, MANY = 7, 40, 20
_SIGNS = {"==": 0, "!=": 0.05, "<": 0.1, ">": 0.1, "<=": 0.12, ">=": 0.12}


class Term(NamedTuple):
    phrase: Phrase
    values: Sequence[Seen]
    cost: float = 0


class Predicate(NamedTuple):
    cost: float
    holds: int
    left: Value
    word: str  # a comparison's sign; or "" for `left` alone, and "!" for its opposite
    right: Value = ""

    def phrase(self, editor: Editor) -> Phrase:
        if self.word in ("", "!"):
            sign = editor.sign(self.word)
            return Phrase(
                sign + " " * sign.isalpha() + editor.phrase(self.left).text,
                editor.level("!") if sign else 11,
            )
        if editor.language == "java" and str(self.right).startswith('"'):
            return Phrase(
                f"{'!' * (self.word == '!=')}{editor.phrase(self.left).text}.equals({self.right})"
            )
        return editor.binary(self.left, self.word, self.right)


_is_less: Callable[[Any, Any], bool] = operator.lt


def bits(truths: Iterable[object]) -> int:
    return int("".join(["1" if each else "0" for each in truths])[::-1] or "0", 2)


def terms(
    editor: Editor, rows: Sequence[Mapping[Probe, Seen]], are_pure: bool = True
) -> list[Term]:
    """The cheapest first. A row has what was logged on one visit."""
    found: dict[str, Term] = {}
    for probe in dict.fromkeys(probe for row in rows for probe in row):
        values, node = [row.get(probe) for row in rows], probe.node
        if len(rows) >= MANY and len({*values}) == 1 and probe.term in editor.reassigned:
            continue  # such as a count that has run down: a constant in disguise
        if probe.kind == "scope":
            cost = len(found) / 100 + 0.15 * (not probe.term.isidentifier())
            cost += 0.1 * editor.given.isdisjoint(re.findall(r"\w+", probe.term))
            found.setdefault(probe.term, Term(Phrase(probe.term), values, cost))
        elif node.has("name") and (editor.tree.is_pure(node) or not are_pure):
            found.setdefault(probe.term, Term(editor.phrase(node), values))
    return sorted(found.values(), key=lambda term: term.cost)


def joined(
    editor: Editor, known: Sequence[Predicate], word: str, parts: Sequence[Predicate]
) -> Phrase:
    """Each part gives way to the cheapest that does the same beside the others."""
    join, parts = operator.and_ if word == "&&" else operator.or_, list(parts)
    whole = reduce(join, (each.holds for each in parts))
    for at in range(len(parts)):
        rest = reduce(join, (each.holds for each in (*parts[:at], *parts[at + 1 :])))
        alike = (each for each in known if join(rest, each.holds) == whole)
        parts[at] = min((parts[at], *alike), key=lambda each: each.cost)
    phrases = (each.phrase(editor) for each in parts)
    return reduce(lambda left, right: editor.binary(left, word, right), phrases)


def joined_cost(parts: Sequence[Predicate]) -> float:
    """Listing the values of one term is how failing inputs get memorised."""
    listed = [each.left for each in parts if each.word in ("==", "!=")]
    return sum(each.cost + 0.35 for each in parts) + 0.7 * (len(listed) - len({*listed}))


def parting(
    editor: Editor, known: Sequence[Predicate], true: int, false: int
) -> list[tuple[float, Phrase]]:
    """The cheapest few, alone or in pairs, that hold on some visits and fail on others."""

    def best(own: Iterable[Predicate], misses: Callable[[Predicate], int]) -> list[Predicate]:
        alike = {p.holds & (true | false): p for p in sorted(own, key=lambda p: -p.cost)}
        ranked = sorted(alike.values(), key=lambda p: misses(p).bit_count() * (0.5 + p.cost))
        return [each for each in ranked if misses(each)][:MOST_PAIRED]

    wide = [each for each in known if not true & ~each.holds]
    if alone := sorted((each for each in wide if not each.holds & false), key=lambda p: p.cost):
        return [(each.cost, each.phrase(editor)) for each in alone[:3]]
    narrow = (each for each in known if not each.holds & false)
    pairs = [
        (joined_cost([one, other]), one, word, other)
        for word, join, own in (
            ("&&", operator.and_, best(wide, lambda each: each.holds & false)),
            ("||", operator.or_, best(narrow, lambda each: true & ~each.holds)),
        )
        for one, other in combinations(own, 2)
        if join(one.holds, other.holds) & (true | false) == true
    ]
    pairs.sort(key=lambda pair: pair[0])
    return [
        (cost, joined(editor, known, word, [one, other])) for cost, one, word, other in pairs[:3]
    ]


def _signed(
    cost: float,
    left: Value,
    right: Value,
    below: int,
    equal: int,
    known: int,
    is_ordered: bool = True,
) -> Iterator[Predicate]:
    above = known & ~below & ~equal
    masks = (equal, known & ~equal, below, above, below | equal, above | equal)
    for (word, extra), holds in list(zip(_SIGNS.items(), masks, strict=True))[
        : 6 if is_ordered else 2
    ]:
        yield Predicate(cost + extra, holds, left, word, right)


def _against(
    term: Term, constants: Mapping[Seen, tuple[float, Value]], is_ordered: bool
) -> Iterator[Predicate]:
    places: defaultdict[Seen, int] = defaultdict(int)
    for at, value in enumerate(term.values):
        if value is not None:
            places[value] |= 1 << at
    known = sum(places.values())
    ordered: list[Any] = sorted(places.items()) if is_ordered else []
    sums = [0, *accumulate(own for _, own in ordered)]
    for value, (cost, written) in constants.items():
        below = sums[bisect_left(ordered, (value,))]
        yield from _signed(
            term.cost + cost, term.phrase, written, below, places.get(value, 0), known, is_ordered
        )


def _between(one: Term, other: Term, is_ordered: bool) -> Iterator[Predicate]:
    pairs = [
        pair if None not in pair else None for pair in zip(one.values, other.values, strict=True)
    ]
    below = bits(pair and _is_less(*pair) for pair in pairs) if is_ordered else 0
    equal = bits(pair and pair[0] == pair[1] for pair in pairs)
    return _signed(
        one.cost + other.cost + 0.15,
        one.phrase,
        other.phrase,
        below,
        equal,
        bits(pairs),
        is_ordered,
    )


def _derived(phrase: Phrase, cost: float, function: Callable[..., Seen], *terms: Term) -> Term:
    rows = zip(*(term.values for term in terms), strict=True)
    values = [None if None in row else function(*row) for row in rows]
    return Term(phrase, values, cost + sum(term.cost for term in terms))


def _remainder(value: int, by: int) -> int | None:
    """Languages part ways on that of a negative number."""
    return value % by if value >= 0 else None


def _of_text(editor: Editor, term: Term) -> Iterator[Term]:
    """Its length, and its first and last letters."""
    name, language = term.phrase.text, editor.language
    if not name.isidentifier() or not (length := editor.length(name, "text")):
        return
    yield _derived(Phrase(length), 0.1, len, term)
    form = "{}.charAt({})" if language == "java" else "{}[{}]"
    last = {"python": "-1", "pascal": length}.get(language, f"{length} - 1")
    for at, index in ((0, int(language == "pascal")), (-1, last)):
        yield _derived(
            Phrase(form.format(name, index)),
            0.3,
            lambda text, at=at: Letter(text[at]) if text else None,
            term,
        )


def of(editor: Editor, terms: Sequence[Term], failing: int) -> Iterator[Predicate]:
    """`failing` has the bits of the visits in failing runs, whose small values may be constants."""

    def sorted_as(kind: type) -> list[Term]:
        found = (t for t in terms if {type(each) for each in t.values} - {type(None)} == {kind})
        return list(found)

    def seen(term: Term) -> list[Seen]:
        own = dict.fromkeys(v for at, v in enumerate(term.values) if failing >> at & 1)
        return [value for value in own if value is not None] if len(own) < 4 else []

    terms = [term for term in terms if not any(isinstance(each, Listing) for each in term.values)]
    texts = sorted_as(str)
    terms = [*terms, *(each for text in texts for each in _of_text(editor, text))]
    numbers, letters = sorted_as(int), sorted_as(Letter)
    literals = dict.fromkeys(filter(None, map(sorts.constant, editor.nodes("number"))))
    usual: dict[Seen, tuple[float, Value]] = {each: (0.35, each) for each in list(literals)[:10]}
    usual |= {0: (0, 0), 1: (0.02, 1), 2: (0.15, 2), -1: (0.3, -1)}
    for term in numbers:
        own: dict[Seen, tuple[float, Value]] = {
            v: (0.9, v) for v in seen(term) if isinstance(v, int) and abs(v) <= 10
        }
        yield from _against(term, own | usual, True)
        parity = _derived(editor.binary(term.phrase, "%", 2), 0.4, lambda value: value % 2, term)
        yield from _against(parity, {0: (0, 0)}, False)
    divisions = (n for n in editor.nodes("arithmetic", "assign") if n.word[0] in "/%")
    divisors = dict.fromkeys(sorts.constant(node.parts[-1]) or 0 for node in divisions)
    for term, divisor in product(numbers[:MOST_COMBINED], [d for d in divisors if d > 2][:2]):
        rest = _derived(
            editor.binary(term.phrase, "%", divisor), 0.4, partial(_remainder, by=divisor), term
        )
        ends = (*seen(rest), 0, 1, divisor - 1)
        yield from _against(rest, {each: (0.25 * bool(each), str(each)) for each in ends}, True)
    for term in sorted_as(float):
        yield from _against(term, {0: (0, 0)}, True)
    for one, other in combinations(numbers, 2):
        yield from _between(one, other, True)
    for one, other in combinations(numbers[:MOST_COMBINED], 2):
        small: dict[Seen, tuple[float, Value]] = {
            each: (0.1, each)
            for each in (
                1,
                2,
                *list(literals)[:4],
                *(b - 1 for b in editor.clues.bounds if 2 < b < 30),
            )
            if each > 0
        }
        for first, second in ((one, other), (other, one)):
            gap = _derived(
                editor.binary(first.phrase, "-", second.phrase), 0.45, operator.sub, first, second
            )
            yield from _against(gap, small, True)
            rest = _derived(
                editor.binary(first.phrase, "%", second.phrase),
                0.7,
                lambda a, b: a % b if b else None,
                first,
                second,
            )
            yield from _against(rest, {0: (0, 0)}, False) if None not in rest.values else ()
        parity = _derived(editor.binary(gap.phrase, "%", 2), 0.15, lambda value: value % 2, gap)
        yield from _against(parity, {0: (0, 0)}, False)
        total = _derived(
            editor.binary(one.phrase, "+", other.phrase), 0.6, operator.add, one, other
        )
        yield from _against(total, {0: (0, 0)}, True)
        for third in numbers[:MOST_COMBINED]:
            yield from _between(total, third, True) if third not in (one, other) else ()
    quoted = [node.text[1:-1] for node in editor.nodes("string", "char")]
    for term in (*texts, *letters):
        is_letter = term in letters
        words = [*quoted[:12], *(each for each in map(str, seen(term)) if len(each) < 4)]
        plain = (
            w
            for w in words
            if w.isascii() and not {*w} & {*"'\"\\"} and (len(w) == 1 or not is_letter)
        )
        constants: dict[Seen, tuple[float, Value]] = {
            w: (0.2 if w in quoted else 0.5, f"'{w}'" if is_letter else editor.quoted(w))
            for w in plain
        }
        yield from _against(term, constants, is_letter)
    for one, other in (
        *combinations(letters, 2),
        *(combinations(texts, 2) if editor.language != "java" else ()),
    ):
        yield from _between(one, other, False)
    for term in sorted_as(bool):
        yield Predicate(term.cost, bits(term.values), term.phrase, "")
        yield Predicate(
            term.cost + 0.05, bits(each is False for each in term.values), term.phrase, "!"
        )
