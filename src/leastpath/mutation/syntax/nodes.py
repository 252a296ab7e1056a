"""A node of the tree, and its kinds.

Statements: block, if, switch, effect, declare, return, jump, empty, statement, and the LOOPS.
Values: name, number, string, char, bool, compare, logic, arithmetic, unary, step, assign, choice,
call, index, member, cast, group, list, commas, lambda.
The rest: function, macro, alias, declarator, type, sign, word, and "other", which is not edited.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

# "each" runs over a collection, "count" is Pascal's for, and "macro-loop" is such as FOR(i, 1, n).
LOOPS = ("while", "do", "for", "each", "count", "macro-loop")
SIMPLE = ("effect", "declare", "return", "jump", "empty", "statement")
STATEMENTS = ("block", "if", "switch", *LOOPS, *SIMPLE)
ORDERS = ("<", "<=", ">", ">=")
COMPARISONS = (*ORDERS, "==", "!=", "in", "not in", "is", "is not")


@dataclass(eq=False)
class Node:
    kind: str
    start: int
    end: int
    text: str = ""
    word: str = ""  # a name as its language compares them, or an operator as C spells it
    role: str = ""  # in its parent
    parts: list["Node"] = field(default_factory=list)
    parent: "Node | None" = field(default=None, repr=False)

    def get(self, role: str) -> "Node | None":
        return next((part for part in self.parts if part.role == role), None)

    def all(self, role: str) -> list["Node"]:
        return [part for part in self.parts if part.role == role]

    def walk(self, *kinds: str) -> Iterator["Node"]:
        """Itself and all within it, in the order written."""
        pending = [self]
        while pending:
            node = pending.pop()
            if not kinds or node.kind in kinds:
                yield node
            pending += reversed(node.parts)

    def above(self, *kinds: str) -> Iterator["Node"]:
        """The innermost first."""
        node = self.parent
        while node:
            if not kinds or node.kind in kinds:
                yield node
            node = node.parent

    def inside(self, *kinds: str) -> "Node | None":
        return next(self.above(*kinds), None)

    def holds(self, other: "Node") -> bool:
        return self.start <= other.start and other.end <= self.end

    def has(self, *kinds: str) -> bool:
        return any(self.walk(*kinds))

    @property
    def operands(self) -> list["Node"]:
        return [part for part in self.parts if part.kind != "sign"]

    @property
    def signs(self) -> list["Node"]:
        return [part for part in self.parts if part.kind == "sign"]

    @property
    def bare(self) -> "Node":
        """Without the brackets around it."""
        return self.parts[0].bare if self.kind == "group" and len(self.parts) == 1 else self

    @property
    def outer(self) -> "Node":
        """With the brackets around it."""
        return self.parent.outer if self.parent and self.parent.kind == "group" else self

    @property
    def owner(self) -> "Node":
        """What it is a part of, past any brackets. The root is its own."""
        return self.outer.parent or self

    @property
    def base(self) -> "Node":
        """The `a` of `a[i].x`."""
        inner = self.get("object") if self.kind in ("index", "member") else None
        return inner.bare.base if inner else self

    @property
    def statements(self) -> list["Node"]:
        """Those of a block, or else itself."""
        return self.all("statement") if self.kind == "block" else [self]

    @property
    def terms(self) -> list["Node"]:
        """Of `a || b || c`, all three."""
        found: list[Node] = []
        for part in self.operands:
            is_same = (part.kind, part.word) == (self.kind, self.word)
            found += part.terms if is_same else [part]
        return found

    @property
    def key(self) -> str:
        """Equal for nodes that differ only in spacing."""
        return "".join(self.bare.text.split())


def kind_of_operator(word: str) -> str:
    return "compare" if word in COMPARISONS else "logic" if word in ("&&", "||") else "arithmetic"
