"""Whether a fix that passes also makes sense, by where the proof's inputs took it."""

from collections import Counter
from collections.abc import Mapping, Set

from leastpath.mutation.rig import Rig
from leastpath.mutation.syntax.nodes import LOOPS, Node
from leastpath.mutation.syntax.tree import Tree

LEAST_FRESH, FEW_INPUTS, TINY = 2, 40, 16


def is_sensible(
    original: Tree | None,
    live: Set[str],
    mended: Rig,
    taken: Mapping[int, Set[object]],
    fresh: Set[object] | None,
) -> bool:
    """Each changed condition went both ways, and each statement that was `live` still runs. So no
    edit only switches a branch off or on.

    With `fresh`, the condition was learnt from inputs, and these others must take it both ways
    too. A case that is rare because it is one tiny input, such as N = 1, needs no other.
    """
    old = Counter(node.key for node in original.root.walk()) if original else Counter[str]()
    new = Counter(node.key for node in mended.tree.root.walk())
    for at, probe in enumerate(mended.probes):
        node = probe.node
        if (
            probe.kind == "reach"
            and not taken.get(2 * at)
            and old[node.key] == 1
            and node.key in live
        ):
            return False
        if probe.kind != "test" or new[node.key] <= old[node.key]:
            continue
        ways = [taken.get(2 * at + 1, set()), taken.get(2 * at, set())]
        head = next((each for each in (node, *node.above()) if each.role == "test"), node)
        if head.owner.kind in LOOPS:  # a search may always end by a break
            ways = [ways[0] | ways[1]]
        elif fresh is None and _is_last_case(head):
            ways = ways[:1]
        for inputs in ways:
            is_rare = len(inputs) <= 3 and all(len(repr(each)) <= TINY + 4 for each in inputs)
            is_excused = fresh is None or is_rare or len(fresh) < FEW_INPUTS
            if not inputs or not (is_excused or len(inputs & (fresh or set())) >= LEAST_FRESH):
                return False
    return True


def _is_last_case(test: Node) -> bool:
    """As `a == b` is after `a < b` and `a > b`, where it rightly always holds."""
    chain = test.owner.owner if test.owner.owner.kind == "if" else test.owner.owner.owner
    earlier = chain.get("test") if chain.kind == "if" else None
    if not earlier or test.owner.get("else") or test.bare.kind != "compare":
        return False
    return {each.key for each in test.bare.operands} == {each.key for each in earlier.bare.operands}
