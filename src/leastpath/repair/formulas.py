"""Find what a printed value should have been, from the values that were logged beside it.

The answers say what it should be. A formula may give that always, or in a special case.
"""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from leastpath.mutation import effects, probes
from leastpath.mutation.edit import Edit, applied_within
from leastpath.mutation.editor import Editor
from leastpath.mutation.probes import Probe, Seen
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import SIMPLE, Node
from leastpath.mutation.writing import Phrase
from leastpath.repair import predicates
from leastpath.repair.predicates import Term
from leastpath.repair.sieve import Watched

KIND, SPECIAL = "formula", "special-case"
MOST_SITES, MOST_TERMS, MOST_SAMPLES, MOST_FITTED, EACH_SITE, LEAST_VALUES = 10, 12, 200, 30, 4, 3
Operation = Callable[[int, int], int | None]
# Languages part ways on the quotient of a negative number.
_OPERATIONS: dict[str, tuple[float, Operation]] = {
    "+": (0.3, operator.add),
    "-": (0.3, operator.sub),
    "*": (0.45, operator.mul),
    "//": (0.45, lambda a, b: a // b if a >= 0 < b else None),
    "%": (0.5, lambda a, b: a % b if a >= 0 < b else None),
    "min": (0.4, min),
    "max": (0.4, max),
}


class _Sample(NamedTuple):
    row: dict[Probe, Seen]
    given: int
    wanted: int


class _Formula(NamedTuple):
    cost: float
    values: tuple[int, ...]
    word: str = ""
    parts: tuple["_Formula", ...] = ()
    term: Phrase = Phrase("")

    def phrase(self, editor: Editor) -> Phrase:
        parts = [each.phrase(editor) for each in self.parts]
        if self.word.isalpha():
            return editor.call(self.word, *parts)
        return editor.binary(parts[0], self.word, parts[1]) if parts else self.term


def sites(editor: Editor) -> list[Node]:
    """The values that are printed, and the last of those that may be on their way to it."""
    printed, kept = [], []
    for node in editor.wholes:
        home = node.inside(*SIMPLE)
        if not home or home not in editor.statements or effects.reads(home):
            continue
        if node.outer in (effects.printed(home) or ()):
            printed.append(node)
        elif node.has("name") and (
            node.owner.kind in ("declarator", "return") or node.owner.word == "="
        ):
            kept.append(node)
    return [*printed, *reversed(kept)][:MOST_SITES]


def edits(
    editor: Editor, runs: Sequence[Watched], hits: Sequence[Sequence[probes.Hit]]
) -> Iterator[Edit]:
    """The first of the runs is the failing one that must be mended."""
    hit_probes = {hit.probe for own in hits for hit in own}
    for node in sites(editor):
        home = node.inside(*SIMPLE)
        near = {
            p for p in hit_probes if (p.node is home if p.kind == "scope" else node.holds(p.node))
        }
        visits = [_rows(node, [hit for hit in own if hit.probe in near]) for own in hits]
        samples = _samples(visits, node, runs)[:MOST_SAMPLES]
        if samples and samples[0].given != samples[0].wanted:
            terms = predicates.terms(editor, [each.row for each in samples], are_pure=False)
            yield from _replaced(editor, node, terms, samples)
            yield from _special(editor, node, terms, samples)


def _rows(node: Node, hits: Sequence[probes.Hit]) -> list[dict[Probe, Seen]]:
    """What was logged each time that the value was worked out; none if that was too often."""
    rows, row = [], dict[Probe, Seen]()
    for probe, count, value in hits:
        if count > probes.LOGGED:
            return []
        if probe.kind in ("scope", "operand"):
            row[probe] = value
        if probe.kind == "operand" and probe.node is node:
            rows.append(row)
            row = {}
    return rows


def _samples(
    visits: Sequence[list[dict[Probe, Seen]]], node: Node, runs: Sequence[Watched]
) -> list[_Sample]:
    """If the value is always every word of the output, or always the word at one place."""
    for place in (slice(None), slice(0, 1), slice(-1, None), slice(1, 2), slice(2, 3)):
        found, strays = list[_Sample](), 0
        for at, (rows, run) in enumerate(zip(visits, runs, strict=True)):
            given = [next(v for p, v in row.items() if p.node is node) for row in rows]
            said, answer = (text[:2000].split() for text in (run.output, run.test.answer))
            is_shown = said[place] == [str(each).encode() for each in given]
            are_numbers = all(re.fullmatch(rb"-?\d{1,30}", w) for w in said[place] + answer[place])
            if rows and is_shown and are_numbers and len(said) == len(answer):
                found += map(_Sample, rows, map(int, said[place]), map(int, answer[place]))
            elif not at:
                break
            else:
                strays += bool(rows) and not is_shown
        if found and 4 * strays < len(found):
            wrong = next((each for each in found if each.given != each.wanted), found[0])
            return [wrong, *(each for each in found if each is not wrong)]
    return []


def _atoms(editor: Editor, node: Node, terms: Sequence[Term], count: int) -> list[_Formula]:
    found = []
    for term in terms:
        values = tuple(each for each in term.values[:count] if type(each) is int)
        if len(values) == count and term.phrase.text != str(values[0]):
            cost = 0 if term.phrase.text == node.text else 0.2 + term.cost
            found.append(
                _Formula(cost + 0.1 * (term.phrase.text not in node.text), values, term=term.phrase)
            )
    literals = filter(None, map(sorts.constant, (*node.walk("number"), *editor.nodes("number"))))
    constants = list(dict.fromkeys([1, 2, *(each for each in literals if each > 0)]))[:5]
    return [
        *sorted(found)[:MOST_TERMS],
        *(
            _Formula(0.2 + at / 10, (each,) * count, term=editor.phrase(each))
            for at, each in enumerate(constants)
        ),
    ]


def _joined(word: str, one: _Formula, other: _Formula) -> _Formula | None:
    cost, function = _OPERATIONS[word]
    values = tuple(v for v in map(function, one.values, other.values) if v is not None)
    if len(values) < len(one.values):
        return None
    is_undoing = (one.parts and other in one.parts) or (other.parts and one in other.parts)
    cost += 0.6 * bool(is_undoing) + 0.05 * (
        word != "*" and one.term.text.isdigit()
    )  # people write n + 1, and not 1 + n
    return _Formula(cost + one.cost + other.cost, values, word, (one, other))


def _words(editor: Editor) -> list[str]:
    return [word for word in _OPERATIONS if not word.isalpha() or editor.can_call(word)]


def _short(editor: Editor, atoms: Sequence[_Formula]) -> list[_Formula]:
    """Of one term or two: the cheapest of those that agree on every sample."""
    varying = [each for each in atoms if not each.term.text.isdigit()]
    pairs = [pair for pair in product(atoms, atoms) if pair[0] in varying or pair[1] in varying]
    made = [each for w in _words(editor) for pair in pairs if (each := _joined(w, *pair))]
    made += [
        _Formula(each.cost + 0.2, tuple(map(abs, each.values)), "abs", (each,))
        for each in made
        if each.word == "-" and editor.can_call("abs")
    ]

    found: dict[tuple[int, ...], _Formula] = {}
    for each in sorted([*atoms, *made], key=lambda each: each.cost):
        found.setdefault(each.values, each)
    return list(found.values())


def _replaced(
    editor: Editor, node: Node, terms: Sequence[Term], samples: Sequence[_Sample]
) -> Iterator[Edit]:
    wanted = tuple(each.wanted for each in samples[:MOST_FITTED])
    atoms = _atoms(editor, node, terms, len(wanted))
    short = _short(editor, atoms)
    found = [each for each in short if each.values == wanted]
    for word in _words(editor) if len({*wanted}) >= LEAST_VALUES else ():
        function = _OPERATIONS[word][1]
        pairs = [product(short, atoms), product(atoms, short) if word in "-//%" else ()]
        for one, other in (pair for own in pairs for pair in own):
            is_near = function(one.values[0], other.values[0]) == wanted[0]
            is_near = is_near and function(one.values[-1], other.values[-1]) == wanted[-1]
            if is_near and (made := _joined(word, one, other)) and made.values == wanted:
                found.append(made)
    for each in sorted(found, key=lambda each: each.cost)[:EACH_SITE]:
        new = each.phrase(editor)
        yield editor.put(node, new, 3 + each.cost)._replace(kind=KIND, old=node.text, new=new.text)


def _special(
    editor: Editor, node: Node, terms: Sequence[Term], samples: Sequence[_Sample]
) -> Iterator[Edit]:
    home = node.inside(*SIMPLE)
    if not home or home.kind == "declare":
        return
    wrong = predicates.bits(each.given != each.wanted for each in samples)
    right = predicates.bits(each.given == each.wanted for each in samples)
    atoms, first = _atoms(editor, node, terms, len(samples)), samples[0].wanted
    if abs(first) <= 10:
        atoms.append(_Formula(0.1, (first,) * len(samples), term=editor.phrase(first)))
    fitting = []
    for each in _short(editor, atoms):
        if each.values[0] == first and each.cost < 1.1:
            fits = predicates.bits(map(operator.eq, each.values, (s.wanted for s in samples)))
            share = (fits & wrong).bit_count() / wrong.bit_count()
            if share >= 0.5 and right & ~fits:
                fitting.append((each.cost + 2 * (1 - share), fits, each))
    pure = predicates.terms(editor, [each.row for each in samples])
    known = list(predicates.of(editor, pure, wrong)) if fitting else []
    for cost, fits, each in sorted(fitting, key=lambda found: found[0])[:EACH_SITE]:
        then = applied_within(home.text, home.start, editor.put(node, each.phrase(editor)).changes)
        for more, test in predicates.parting(editor, known, fits & wrong, right & ~fits)[:2]:
            for made in editor.excepted(home, test, then, 3.25 + cost + more):
                yield made._replace(kind=SPECIAL, new=test.text)
