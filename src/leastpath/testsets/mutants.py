"""The solution with one slip in it, many times over: a measure of a suite, and a guide to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from leastpath.format.randomness import Random
from leastpath.mutation import operators, probes, rig
from leastpath.mutation.edit import Edit
from leastpath.mutation.editor import Clues, Editor
from leastpath.mutation.rig import Allowance, Rig, Trial
from leastpath.mutation.syntax import tree
from leastpath.mutation.syntax.nodes import LOOPS, Node
from leastpath.running.building import Builder
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import InputError

SLIPS = (
    "boundary",
    "comparison",
    "connective",
    "needless-part",
    "constant",
    "off-by-one",
    "word",
    "operation",
)
MOST, MOST_TRIALS, SMALL_BYTES = 40, 1200, 20_000


@dataclass(frozen=True)
class Mutated:
    rig: Rig  # with probes too
    refused: int  # mutants that did not compile


def built(oracle: Oracle, is_portable: bool) -> Mutated | None:
    """`is_portable` leaves out those that may stray from an array, since machines differ in that.

    A Python solution comes first, because every machine can run it.
    """
    jury = oracle.jury
    path = min(oracle.solutions, key=lambda path: path.suffix.lower() != ".py")
    program = jury.program(path)
    if not (parsed := tree.parse(program.source.text, program.source.language.name)):
        return None
    editor = Editor(parsed, Clues())
    found = operators.edits(editor, [each for each in operators.ALL if each.name in SLIPS])
    single = [edit for edit in found if len(edit.changes) == 1 and edit.cost < 2.7]
    if is_portable and parsed.language not in ("python", "java"):
        risky = _steering(editor)
        single = [
            e for e in single if not any(n.start <= e.changes[0].start < n.end for n in risky)
        ]
    chosen = sorted(Random("mutants").shuffled(single), key=lambda edit: edit.kind != "boundary")
    chosen = chosen[: MOST if is_portable else 2 * MOST]
    builder = Builder(oracle.workspace, jury.patience)
    made = rig.build(
        builder, program, oracle.channels(path), parsed, probes.of_flow(editor), chosen
    )
    return Mutated(made, len(chosen) - len(made.edits)) if made else None


def _steering(editor: Editor) -> list[Node]:
    """The loops' heads, and whatever has to do with an index or with taking from a collection."""
    places = (n for n in editor.tree.root.walk() if n.role in ("index", "size"))
    indices = {name.word for place in places for name in place.walk("name")}
    found = [part for loop in editor.nodes(*LOOPS) for part in loop.parts if part.role != "body"]
    found += (
        node for node in editor.tree.root.walk() if node.role in ("index", "size", "argument")
    )
    for node in editor.statements:
        head = node.get("test") or node
        moves_index = any(
            name.word in indices and all(each.role != "index" for each in (name, *name.above()))
            for name in head.walk("name")
        )
        is_taking = any(call.get("object") for call in head.walk("call"))
        if node.kind not in LOOPS and (node.kind == "declare" or is_taking or moves_index):
            found.append(head)
    return found


@dataclass
class Trials:
    """What has become of each mutant so far."""

    oracle: Oracle
    rig: Rig
    killed: dict[Edit, bytes] = field(default_factory=dict)  # by which input
    late: set[Edit] = field(default_factory=set)

    @property
    def alive(self) -> list[Edit]:
        return [
            edit for edit in self.rig.edits if edit not in self.killed and edit not in self.late
        ]

    def kills(
        self, pairs: Sequence[tuple[bytes, bytes]], allowance: Allowance, most: int = MOST_TRIALS
    ) -> list[bytes]:
        """Of these inputs with their answers, each that is the first to kill some mutant."""
        found, at, spent = [], 0, 0
        while self.alive and at < len(pairs) and spent < most:
            alive = self.alive
            batch = pairs[at : at + max(120 // len(alive), 1)]
            trials = [(Trial(text, edit), answer) for text, answer in batch for edit in alive]
            outcomes = self.rig.run([trial for trial, _ in trials], allowance._replace(logged=0))
            for ((text, edit), answer), outcome in zip(trials, outcomes, strict=True):
                if edit and edit not in self.killed and edit not in self.late:
                    if outcome.is_late:
                        self.late.add(edit)
                    elif not self._accepts(text, outcome.output, answer):
                        self.killed[edit] = text
                        found.append(text)
            at, spent = at + len(batch), spent + len(trials)
        return list(dict.fromkeys(found))

    def _accepts(self, text: bytes, output: bytes | None, answer: bytes) -> bool:
        try:
            return output is not None and self.oracle.accepts(text, output, answer)
        except InputError:  # the audit tells of a checker that breaks
            return False
