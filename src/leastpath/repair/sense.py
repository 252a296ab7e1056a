"""Whether a fix that passes also makes sense, by where the proof's inputs took it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from leastpath.mutation import effects
from leastpath.mutation.edit import shared
from leastpath.mutation.rig import Rig
from leastpath.mutation.syntax import tree
from leastpath.mutation.syntax.nodes import LOOPS, SIMPLE, Node
from leastpath.mutation.syntax.tree import Tree

_NEUTRAL = {("+", "0"), ("-", "0"), ("*", "0"), *((word, "1") for word in ("*", "/", "//", "%"))}
LEAST_FRESH, FEW_INPUTS, TINY = 2, 40, 16


class Live(NamedTuple):
    """What the program did before it was edited, by the keys of its nodes."""

    statements: Set[str] = frozenset()  # that ran
    tests: Set[str] = frozenset()  # that were false in a run that passed
    rig: Rig | None = None  # that showed it


def is_conditional(statement: Node) -> bool:
    """Any other is what is left when a search finds nothing, which a right one may never do."""
    return bool(statement.inside("if", "switch", *LOOPS))


def is_idle(original: Tree, edited: str) -> bool:
    """Whether an edit has left code that does nothing, such as `x = x`, `n * 0` or `1 < 2`."""
    parsed = tree.parse(edited, original.language)
    return bool(parsed and _idle(parsed) > _idle(original))


def _idle(parsed: Tree) -> int:
    def does_nothing(node: Node) -> bool:
        if len(node.operands) != 2 or not parsed.is_pure(node.operands[0]):
            return False
        left, right = (each.key for each in node.operands)
        if node.kind == "compare" and not node.has("name", "call"):
            return True
        if node.kind == "compare" and re.fullmatch(rf"{re.escape(left)}[-+]\d+", right):
            return True
        if left == right:
            return node.word not in ("+", "*", "+=", "*=", "**", "<<")
        word = node.word.removesuffix("=") if node.kind == "assign" else node.word
        return (word, right) in _NEUTRAL or (word, left) in (("*", "0"), ("+", "0"), ("*", "1"))

    def is_no_choice(node: Node) -> bool:
        then, other = node.get("then"), node.get("else")
        return bool(then and then.statements and [*_way(node, then)] == [*_way(node, other)])

    values = parsed.root.walk("assign", "compare", "logic", "arithmetic")
    return sum(map(does_nothing, values)) + sum(map(is_no_choice, parsed.root.walk("if", "choice")))


def _way(choice: Node, branch: Node | None) -> Iterator[str]:
    """The keys of what runs by this branch, up to the end of the block that the choice is in."""
    others = choice.owner.statements if choice.role == "statement" else []
    later = (each for each in others if each.start >= choice.end)
    for statement in (*(branch.statements if branch else ()), *later):
        yield statement.key
        if effects.ends_flow(statement):
            return


def is_sensible(
    original: Tree | None,
    live: Live,
    mended: Rig,
    taken: Mapping[int, Set[object]],
    repeated: Set[int],
    fresh: Set[object] | None,
) -> bool:
    """Each changed condition went both ways, and each statement and `if` that was `live` still is.
    So no edit only switches a branch off or on, or stops a loop after one turn.

    With `fresh`, the condition was learnt from inputs, and these others must take it both ways
    too. A case that is rare because it is one tiny input, such as N = 1, needs no other.
    """
    old = Counter(node.key for node in original.root.walk()) if original else Counter[str]()
    new = Counter(node.key for node in mended.tree.root.walk())
    before, after = original.text if original else "", mended.tree.text
    first, last = shared(before, after), len(after) - shared(before[::-1], after[::-1])
    first, last = sorted((first, last))
    for at, probe in enumerate(mended.probes):
        node = probe.node
        is_choice = probe.kind == "test" and node.outer.role == "test" and node.owner.kind == "if"
        was = live.statements if probe.kind == "reach" else live.tests if is_choice else ()
        if not taken.get(2 * at) and old[node.key] == 1 and node.key in was:
            return False
        is_learnt = probe.kind == "reach" and node.kind in SIMPLE and fresh is not None
        is_new = new[node.key] > old[node.key] and node.start <= last and first <= node.end
        if not (is_new and (probe.kind == "test" or is_learnt)):
            continue
        ways = [taken.get(2 * at + 1, set()), taken.get(2 * at, set())]
        head = next((each for each in (node, *node.above()) if each.role == "test"), node)
        if is_learnt:
            ways = ways[1:]
        elif head.owner.kind in LOOPS:  # a search may always end by a break
            is_once = head.bare is node and head.owner.kind == "for" and 2 * at + 1 not in repeated
            if is_once or not (ways[1] or _has_old_counter(node, original)):
                return False
            ways = [ways[0] | ways[1]]
        elif fresh is None and _is_last_case(head):
            ways = ways[:1]
        for inputs in ways:
            is_rare = len(inputs) <= 3 and all(len(repr(each)) <= TINY + 4 for each in inputs)
            is_excused = fresh is None or is_rare or len(fresh) < FEW_INPUTS
            if not inputs or not (is_excused or len(inputs & (fresh or set())) >= LEAST_FRESH):
                return False
    return True


def _has_old_counter(test: Node, original: Tree | None) -> bool:
    """So only the loop's limit is new, and it has not just been made endless."""
    tests = (loop.get("test") for loop in original.root.walk(*LOOPS)) if original else ()
    compared = (node for each in tests if each for node in each.walk("compare"))
    return test.kind != "compare" or any(n.parts[0].key == test.parts[0].key for n in compared)


def _is_last_case(test: Node) -> bool:
    """As `a == b` is after `a < b` and `a > b`, where it rightly always holds."""
    chain = test.owner.owner if test.owner.owner.kind == "if" else test.owner.owner.owner
    earlier = chain.get("test") if chain.kind == "if" else None
    if not earlier or test.owner.get("else") or test.bare.kind != "compare":
        return False
    return {each.key for each in test.bare.operands} == {each.key for each in earlier.bare.operands}
