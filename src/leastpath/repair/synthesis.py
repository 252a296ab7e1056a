"""Find a missing condition from the values that the program's probes logged.

A condition is worth trying if it would change the course of every failing run, and of hardly any
passing one. The sieve then runs it, and the proof tries it on inputs that played no part here.
"""

import operator
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, product, zip_longest

from leastpath.mutation import effects, probes
from leastpath.mutation.edit import Change, Edit
from leastpath.mutation.editor import Editor
from leastpath.mutation.probes import Probe, Seen
from leastpath.mutation.syntax.nodes import LOOPS, SIMPLE, STATEMENTS, Node
from leastpath.mutation.writing import Phrase, Value
from leastpath.repair import formulas, predicates
from leastpath.repair.predicates import MOST_PAIRED, Predicate
from leastpath.repair.sieve import Sieve

MOST_VISITS, MOST_GUARDED, EACH_PLACE, MOST_EDITS = 500, 16, 5, 260
MOST_FAILING, MOST_PARTS, SECONDS = 32, 4, 1.2
KINDS = ("missing-condition", "wrong-condition", formulas.SPECIAL, "missing-guard", formulas.KIND)
LEAST_COST = 2.4
_LOGICAL = ("logic", "unary", "compare")
# From where a condition holds to where the program's course changes; and from it to the edits.
Way = tuple[Callable[[int], int], Callable[[Phrase], Iterable[Edit]]]


def needs(editor: Editor) -> list[Probe]:
    """Those of the flow; and the values at the tests, and where a special case might go."""

    def rank(node: Node) -> int:
        before = editor.neighbour(node, -1)
        if before and effects.reads(before) and not effects.reads(node):
            return 0
        if effects.printed(node) is not None:
            return 1
        return 2 if node.kind in ("return", "jump") else 3 if node.kind == "effect" else 4

    statements = (node for node in editor.statements if not effects.reads(node))
    guarded = sorted((node for node in statements if rank(node) < 4), key=rank)
    tests, sites = (
        [n for n in probes.conditions(editor) if n in editor.tests],
        formulas.sites(editor),
    )
    homes = filter(None, (node.inside(*SIMPLE) for node in sites))
    places = list(dict.fromkeys([*tests, *guarded[:MOST_GUARDED], *homes]))
    found = (*probes.in_scope(editor, places), *probes.of_parts(editor, [*tests, *sites]))
    return list(dict.fromkeys([*probes.of_flow(editor), *found]))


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


def _visits(watched: Sequence[Probe], logs: Sequence[Sequence[probes.Hit]]) -> dict[Node, _Visits]:
    found: defaultdict[Node, _Visits] = defaultdict(_Visits)
    homes = {probe.node for probe in watched if probe.kind == "scope"}

    def home_for(probe: Probe) -> Node | None:
        around = (n for n in probe.node.above() if probe.kind == "operand" or n.kind in _LOGICAL)
        tests = (n for n in around if n.kind not in STATEMENTS)
        return next((n for n in (probe.node, *tests) if n in homes), None)

    home_of = {probe: home_for(probe) for probe in watched}
    for run, log in enumerate(logs):
        rows: dict[Node, dict[Probe, Seen]] = {}
        for probe, count, value in log:
            if (home := home_of[probe]) is None or count > probes.LOGGED:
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
            cost = LEAST_COST + _is_invariant(node, new) / 2
            for at, pair in enumerate(orders[: 1 + node.has("index", "call")]):
                edit = editor.put(node, editor.binary(pair[0], word, pair[1]), cost + at / 10)
                yield edit._replace(
                    kind=KINDS[0], old=node.text, new=f"{editor.sign(word)} {new.text}"
                )
            if editor.tree.is_pure(node):  # the old part may then have nothing left to do
                yield _rewritten(editor, node, new)

        return edits

    def guard(new: Phrase) -> Iterator[Edit]:
        text = editor.conditional(new, [editor.lifted(node)])
        found = editor.restated(node, [text], 3.1 + _misplacing(node, new))
        return (edit._replace(kind=KINDS[3], new=new.text) for edit in found)

    def special(new: Phrase) -> Iterator[Edit]:
        is_print, in_loop = effects.printed(node) is not None, node.inside(*LOOPS)
        ending = editor.simple("continue") if in_loop else editor.leaving(node)
        found: list[Edit] = []
        for answer in editor.clues.answers[:2]:
            printing = editor.printing(editor.literal(answer))
            if is_print:
                found += editor.excepted(node, new, printing, 2.8)
            elif ending:
                found += editor.inserted(
                    node, editor.conditional(new, [printing, ending]), False, 2.9
                )
        for text in editor.returned_literals(node)[:2]:
            found += editor.inserted(node, editor.conditional(new, [text]), False, 2.9)
        cost = _misplacing(node, new)
        return (edit.dearer(cost)._replace(kind=KINDS[2], new=new.text) for edit in found)

    if node in editor.statements:
        yield (lambda holds: holds), special
        if node.kind in ("effect", "jump") or (node.kind == "return" and editor.language != "java"):
            yield (lambda holds: every & ~holds), guard
        return
    for word, changed in (("||", lambda h: h & ~outcomes), ("&&", lambda h: outcomes & ~h)):
        if node.owner.word != word:
            yield changed, joined(word)
    if node.kind != "logic" and editor.tree.is_pure(node):
        yield (lambda holds: holds ^ outcomes), lambda new: [_rewritten(editor, node, new)]


def _is_invariant(node: Node, test: Phrase) -> bool:
    """The loop around the node changes nothing that the test reads."""
    if not (loop := node.inside(*LOOPS)):
        return False
    heads = (part for part in loop.parts if part.role in ("name", "init"))
    made = (each.parts[0] for each in loop.walk("declarator", "call") if each.parts)
    changed = (*effects.assigned(loop), *made, *(n for head in heads for n in head.walk("name")))
    return {each.base.text for each in changed}.isdisjoint(re.findall(r"\w+", test.text))


def _misplacing(node: Node, test: Phrase) -> float:
    """A special case is best seen before the general one, and not deep within it."""
    depth = sum(each.role == "then" for each in (node, *node.above()))
    return 0.2 * depth + _is_invariant(node, test)


def _rewritten(editor: Editor, node: Node, new: Phrase) -> Edit:
    """The more of the old condition it throws away, the less like its author's own fix."""
    names = {name.text for name in node.walk("name") if editor.tree.variable(name)}
    lost = names - {*re.findall(r"\w+", new.text)}
    return editor.put(node, new, 3 + 0.3 * len(lost))._replace(
        kind=KINDS[1], old=node.text, new=new.text
    )


def edits(editor: Editor, sieve: Sieve) -> list[Edit]:
    """The likeliest first. In a long program there is time only for the most suspect places."""

    def suspicion(node: Node) -> float:
        return (
            sieve.suspicion(Edit(0, (Change(node.start, node.end, ""),)))
            + node.start / len(editor.text) / 20
        )

    failures, watched = min(len(sieve.failing), MOST_FAILING), sieve.rig.probes
    runs = [sieve.runs[test] for test in (*sieve.failing[:failures], *sieve.passing)]
    logs = list(map(probes.Reader(watched).hits, (run.log for run in runs)))
    turns = zip_longest(range(failures), range(failures, len(runs)))
    mixed = [at for at in chain(*turns) if at is not None]
    made = formulas.edits(editor, [runs[at] for at in mixed], [logs[at] for at in mixed])
    found = [(edit.cost, edit) for edit in made]
    visited, began = _visits(watched, logs), time.monotonic()
    for node, visits in sorted(visited.items(), key=lambda pair: -suspicion(pair[0])):
        failing = [visits.runs[run] for run in range(failures)]
        if not failing[0] or time.monotonic() - began > SECONDS:
            continue
        passing = ((1 << len(visits.rows)) - 1) & ~sum(failing)
        known = list(predicates.of(editor, predicates.terms(editor, visits.rows), sum(failing)))
        if passing:  # one that never varies could only switch something off
            known = [each for each in known if each.holds not in (0, passing | sum(failing))]
        for changed, make in _ways(editor, node, visits):
            best = sorted(
                _fitting(editor, known, changed, failing, passing), key=lambda e: e[0] + e[1]
            )
            exact = [each for each in best[EACH_PLACE - 1 :] if not each[1]]
            plainest = sorted(best[EACH_PLACE - 1 :], key=lambda each: each[0] + each[1] / 4)
            for cost, doubt, phrase in (*best[: EACH_PLACE - 1], *exact[:2], *plainest[:1]):
                # The sieve will settle the doubt, which then says nothing of how natural it is.
                found += ((e.cost + cost + doubt, e.dearer(cost)) for e in make(phrase()))
        is_once = all(run.bit_count() <= 1 for run in failing)  # so its outcome must change
        if is_once and node not in editor.statements and editor.tree.is_pure(node):
            true = visits.outcomes ^ sum(failing)
            parting = predicates.parting(editor, known, true, (passing | sum(failing)) & ~true)
            more = 0.3 * (node.kind == "logic")
            made = (_rewritten(editor, node, new).dearer(cost + more) for cost, new in parting)
            found += ((edit.cost, edit) for edit in made)
    return list(dict.fromkeys(edit for _, edit in sorted(found)))[:MOST_EDITS]


def _fitting(
    editor: Editor,
    known: Sequence[Predicate],
    changed: Callable[[int], int],
    failing: Sequence[int],
    passing: int,
) -> Iterator[tuple[float, float, Callable[[], Phrase]]]:
    """Each with its cost, and a doubt unless it changes every failing run and no passing one."""
    shares: dict[int, float] = {}

    def share_mended(bits: int) -> float:
        if (bits := bits & ~passing) not in shares:
            shares[bits] = sum(bool(bits & run) for run in failing) / len(failing)
        return shares[bits]

    wide: list[tuple[float, Predicate]] = []  # that change passing runs too
    narrow: list[tuple[float, Predicate]] = []  # that change only some failing ones
    alike: defaultdict[int, int] = defaultdict(int)
    for each in sorted(known, key=lambda each: each.cost):
        bits = changed(each.holds)
        if not (bits & failing[0] or (bits and not bits & passing)) or alike[bits] == 2:
            continue
        alike[bits] += 1
        mended = share_mended(bits)
        spoilt = (bits & passing).bit_count() / (passing.bit_count() or 1)
        if mended == 1 and spoilt:
            wide.append((spoilt * (1 + each.cost), each))
        elif mended < 1 and not spoilt:
            narrow.append(((1 - mended) * (1 + each.cost), each))
        is_fit = (mended == 1 and spoilt < 0.6) or (mended >= 0.3 and not spoilt)
        if is_fit and bits & failing[0]:
            doubt = 2 * (1 - mended) + (0.6 + 2 * spoilt if spoilt else 0) + 0.4 * (mended < 1)
            yield each.cost, doubt, partial(each.phrase, editor)
    for own in (wide, narrow):
        ranked = [each for _, each in sorted(own, key=lambda pair: pair[0])[: 10 * MOST_PAIRED]]
        chosen = ranked[:MOST_PAIRED]
        for word, join in (("&&", operator.and_), ("||", operator.or_)):
            nearly: list[tuple[float, int, tuple[Predicate, ...]]] = [
                (0, p.holds, (p,)) for p in chosen
            ]
            for others in (chosen, *[ranked] * (MOST_PARTS - 2)):  # each adds a part to the nearest
                longer, nearly = nearly, []
                for (_, holds, parts), other in product(longer, others):
                    bits = changed(joined := join(holds, other.holds))
                    if joined == holds or joined == other.holds or share_mended(bits) < 1:
                        continue
                    cost = predicates.joined_cost([*parts, other])
                    if spoilt := (bits & passing).bit_count():
                        nearly.append((spoilt * cost, joined, (*parts, other)))
                    elif parts[1:] or chosen.index(other) > chosen.index(parts[0]):
                        yield (
                            cost,
                            0,
                            partial(predicates.joined, editor, known, word, [*parts, other]),
                        )
                nearly = sorted({each[1]: each for each in nearly}.values(), key=lambda e: e[0])[:4]
