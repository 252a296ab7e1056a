"""Find a missing condition from the values that the program's probes logged.

A condition is worth trying if it would change the course of every failing run, and of hardly any
passing one. The sieve then runs it, and the proof tries it on inputs that played no part here.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

from leastpath.mutation import effects, probes
from leastpath.mutation.edit import Edit
from leastpath.mutation.editor import Editor
from leastpath.mutation.probes import Probe, Seen
from leastpath.mutation.syntax.nodes import LOOPS, Node
from leastpath.mutation.writing import Phrase, Value
from leastpath.repair import predicates
from leastpath.repair.predicates import Predicate, Term

LOGGED, MOST_VISITS, MOST_GUARDED, EACH_PLACE, MOST_PAIRED, MOST_EDITS = 10, 500, 16, 5, 40, 260
KINDS = ("missing-condition", "wrong-condition", "special-case", "missing-guard")
# From where a condition holds to where the program's course changes; and from it to the edits.
Way = tuple[Callable[[int], int], Callable[[Phrase], Iterable[Edit]]]


def places(editor: Editor) -> list[Node]:
    """The tests, and the statements before which a special case might go."""

    def rank(node: Node) -> int:
        before = editor.neighbour(node, -1)
        if before and effects.reads(before) and not effects.reads(node):
            return 0
        if effects.printed(node) is not None:
            return 1
        return 2 if node.kind in ("return", "jump") else 3 if node.kind == "effect" else 4

    statements = (node for node in editor.statements if not effects.reads(node))
    guarded = sorted((node for node in statements if rank(node) < 4), key=rank)
    return [
        *(node for node in probes.conditions(editor) if node in editor.tests),
        *guarded[:MOST_GUARDED],
    ]


@dataclass
class _Visits:
    rows: list[dict[Probe, Seen]] = field(default_factory=list)
    outcomes: int = 0
    runs: defaultdict[int, int] = field(default_factory=lambda: defaultdict(int))

    def add(self, run: int, row: dict[Probe, Seen], outcome: object) -> None:
        if len(self.rows) < MOST_VISITS:
            self.outcomes |= bool(outcome) << len(self.rows)
            self.runs[run] |= 1 << len(self.rows)
            self.rows.append(dict(row))


def _visits(watched: Sequence[Probe], logs: Sequence[bytes]) -> dict[Node, _Visits]:
    found: defaultdict[Node, _Visits] = defaultdict(_Visits)
    homes = {probe.node for probe in watched if probe.kind == "scope"}
    home_of = {
        probe.node: next(
            (
                n
                for n in (probe.node, *probe.node.above())
                if n in homes and (n is probe.node or n.kind in ("logic", "unary", "compare"))
            ),
            None,
        )
        for probe in watched
    }
    for run, log in enumerate(logs):
        rows: dict[Node, dict[Probe, Seen]] = {}
        for probe, count, value in probes.hits(log, watched):
            if (home := home_of[probe.node]) is None or count > LOGGED:
                continue
            if probe.kind == "scope":
                rows.setdefault(home, {})[probe] = value
            elif home in rows and probe.kind == "operand":
                rows[home][probe] = value
            elif home in rows:
                found[probe.node].add(run, rows[home], value)
                if probe.node is home:
                    del rows[home]
        for home, row in rows.items():  # it crashed in this test
            found[home].add(run, row, True)
    return found


def _ways(editor: Editor, node: Node, visits: _Visits) -> Iterator[Way]:
    every, outcomes = (1 << len(visits.rows)) - 1, visits.outcomes

    def joined(word: str) -> Callable[[Phrase], Iterable[Edit]]:
        def edits(new: Phrase) -> Iterator[Edit]:
            orders: list[tuple[Value, Value]] = [(node, new), (new, node)]
            for at, pair in enumerate(orders[: 1 + node.has("index", "call")]):
                edit = editor.put(node, editor.binary(pair[0], word, pair[1]), 2.4 + at / 10)
                yield edit._replace(
                    kind=KINDS[0], old=node.text, new=f"{editor.sign(word)} {new.text}"
                )

        return edits

    def guard(new: Phrase) -> Iterator[Edit]:
        text = editor.conditional(new, [editor.lifted(node)])
        return (e._replace(kind=KINDS[3], new=new.text) for e in editor.restated(node, [text], 3.1))

    def special(new: Phrase) -> Iterator[Edit]:
        is_print, in_loop = effects.printed(node) is not None, node.inside(*LOOPS)
        ending = editor.simple("continue") if in_loop else editor.leaving(node)
        found: list[Edit] = []
        for answer in editor.clues.answers[:2]:
            printing = editor.printing(editor.literal(answer))
            if is_print:
                found += editor.restated(
                    node, [editor.conditional(new, [printing], [editor.lifted(node)])], 2.8
                )
            elif ending:
                found += editor.inserted(
                    node, editor.conditional(new, [printing, ending]), False, 2.9
                )
        for text in editor.returned_literals(node)[:2]:
            found += editor.inserted(node, editor.conditional(new, [text]), False, 2.9)
        return (edit._replace(kind=KINDS[2], new=new.text) for edit in found)

    if node in editor.statements:
        yield (lambda holds: holds), special
        if node.kind in ("effect", "jump") or (node.kind == "return" and editor.language != "java"):
            yield (lambda holds: every & ~holds), guard
        return
    for word, changed in (("||", lambda h: h & ~outcomes), ("&&", lambda h: outcomes & ~h)):
        if node.owner.word != word:
            yield changed, joined(word)
    if node.kind != "logic" and editor.tree.is_pure(node):
        yield (
            (lambda holds: holds ^ outcomes),
            lambda new: [editor.put(node, new, 3)._replace(kind=KINDS[1])],
        )


def edits(
    editor: Editor, watched: Sequence[Probe], logs: Sequence[bytes], failures: int
) -> list[Edit]:
    """The first `failures` logs are of failing runs."""
    found: list[Edit] = []
    for node, visits in _visits(watched, logs).items():
        failing = [visits.runs[run] for run in range(failures)]
        if not failing[0]:
            continue
        passing = ((1 << len(visits.rows)) - 1) & ~sum(failing)
        known = list(predicates.of(editor, _terms(editor, visits), sum(failing)))
        for changed, make in _ways(editor, node, visits):
            best = sorted(
                _fitting(editor, known, changed, failing, passing), key=lambda pair: pair[0]
            )
            found += (
                edit.dearer(cost) for cost, phrase in best[:EACH_PLACE] for edit in make(phrase())
            )
    return sorted(found)[:MOST_EDITS]


def _terms(editor: Editor, visits: _Visits) -> list[Term]:
    found: dict[str, Term] = {}
    for probe in dict.fromkeys(probe for row in visits.rows for probe in row):
        values = [row.get(probe) for row in visits.rows]
        if probe.kind == "scope":
            found.setdefault(probe.term, Term(Phrase(probe.term), values, len(found) / 100))
        elif editor.tree.is_pure(probe.node) and probe.node.has("name"):
            found.setdefault(probe.term, Term(editor.phrase(probe.node), values))
    return sorted(found.values(), key=lambda term: term.cost)


def _fitting(
    editor: Editor,
    known: Sequence[Predicate],
    changed: Callable[[int], int],
    failing: Sequence[int],
    passing: int,
) -> Iterator[tuple[float, Callable[[], Phrase]]]:
    def share_mended(bits: int) -> float:
        return sum(bool(bits & run) for run in failing) / len(failing)

    wide: list[tuple[int, Predicate]] = []
    alike: defaultdict[int, int] = defaultdict(int)
    for each in sorted(known, key=lambda each: each.cost):
        if not (bits := changed(each.holds)) & failing[0] or alike[bits] == 2:
            continue
        alike[bits] += 1
        mended = share_mended(bits)
        spoilt = (bits & passing).bit_count() / (passing.bit_count() or 1)
        if mended == 1 and spoilt:
            wide.append(((bits & passing).bit_count(), each))
        if (mended == 1 and spoilt < 0.6) or (mended >= 0.3 and not spoilt):
            doubt = 2 * (1 - mended) + (0.6 + 2 * spoilt if spoilt else 0) + 0.4 * (mended < 1)
            yield each.cost + doubt, partial(each.phrase, editor)
    chosen = [
        each
        for _, each in sorted(wide, key=lambda pair: pair[0] * (1 + pair[1].cost))[:MOST_PAIRED]
    ]
    for one, other in combinations(chosen, 2):
        for word, holds in (("&&", one.holds & other.holds), ("||", one.holds | other.holds)):
            if not (bits := changed(holds)) & passing and share_mended(bits) == 1:
                yield one.cost + other.cost + 0.8, partial(_both, editor, one, word, other)


def _both(editor: Editor, one: Predicate, word: str, other: Predicate) -> Phrase:
    return editor.binary(one.phrase(editor), word, other.phrase(editor))
