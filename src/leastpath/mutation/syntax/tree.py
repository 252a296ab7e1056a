"""A program's tree, with the sorts of its values."""

import re
from bisect import bisect_right
from functools import cache, cached_property

from leastpath.mutation.syntax import pascal, sorts
from leastpath.mutation.syntax.nodes import STATEMENTS, Node
from leastpath.mutation.syntax.scopes import Scopes

MOST_CHARACTERS, DEEPEST = 30_000, 100
_PURE = re.compile(
    r"len|size|length|strlen|f?abs|min|max|sum|int|ord|charAt|empty|isEmpty|top|back|front"
)


def parse(text: str, language: str) -> "Tree | None":
    """None for a program that is too long, or that cannot be read."""
    from leastpath.mutation.syntax import converting  # its library is slow to load

    language = "python" if language == "pypy" else language
    if not 0 < len(text) <= MOST_CHARACTERS:
        return None
    try:
        root = pascal.parse(text) if language == "pascal" else converting.parse(text, language)
    except (SyntaxError, RecursionError):
        return None
    depths = {root: 0}
    for node in root.walk():
        for part in node.parts:
            part.parent, depths[part] = node, depths[node] + 1
    return Tree(root, language) if max(depths.values()) <= DEEPEST else None


class Tree:
    def __init__(self, root: Node, language: str) -> None:
        self.root, self.language, self.text = root, language, root.text
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", self.text))]
        scopes = Scopes(root, language, self.sort)
        self.functions, self.aliases, self._members = (
            scopes.functions,
            scopes.aliases,
            scopes.members,
        )
        self.variable, self.visible = scopes.meaning, cache(scopes.visible)
        scopes.gather()
        self.variables = scopes.variables

    @property
    def is_c(self) -> bool:
        return self.language in ("c", "cpp")

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def sort(self, node: Node) -> str:
        node = node.bare
        kind, operands = node.kind, node.operands
        if kind == "number":
            return "real" if re.search(r"^[^xX$]*[.eE]", node.text) else "int"
        if kind in ("string", "char", "bool"):
            return "text" if kind == "string" else kind
        if kind == "compare" or node.word == "!":
            return "bool"
        if kind == "name":
            return variable.sort if (variable := self.variable(node)) else ""
        if kind == "index" and operands:
            sort = self.sort(operands[0])
            for index in operands[1:]:
                sort = sort if index.kind == "slice" else sorts.element(sort, self.language)
            return sort
        if kind == "member":
            return "int" if node.word == "length" else self._members.get(node.word, "")
        if kind == "cast" and (type := node.get("type")):
            return sorts.of_type(type.text, self.aliases)
        if kind in ("list", "comprehension"):
            inner = {
                self.sort(part) for part in operands if part.kind != "each" and not part.get("test")
            }
            return "[" + (inner.pop() if len(inner) == 1 else "")
        if kind == "call":
            return self._of_call(node)
        if kind == "arithmetic":
            return self._of_arithmetic(node)
        if kind == "logic":
            return "bool" if self.language != "pascal" else self.sort(operands[0])
        if kind in ("choice", "step", "assign") or (kind == "unary" and node.word in "-+~"):
            return self.sort(node.get("then") or operands[0]) if operands else ""
        return ""

    def _of_arithmetic(self, node: Node) -> str:
        found = [self.sort(part) for part in node.operands]
        if node.word in ("<<", ">>"):
            return "int" if found[0] == "int" else ""
        if collected := [sort for sort in found if sort == "text" or sort[:1] in ("[", "{")]:
            return collected[0]
        if ".iterator" in found:
            return "int" if {*found} == {".iterator"} else ".iterator"
        if "real" in found or (node.word == "/" and self.language in ("python", "pascal")):
            return "real"
        is_whole = {*found} <= {"int", "char", "bool"} or ("int" in found and node.word != "*")
        return "int" if is_whole else ""

    def _of_call(self, node: Node) -> str:
        word, arguments, holder = node.word, node.all("argument"), node.get("object")
        if word in self.functions:
            return self._members.get(word, "")
        if word in sorts.OF_CALLS:
            return sorts.OF_CALLS[word]
        first = self.sort(arguments[0]) if arguments else ""
        if word == "map" and arguments:
            return "[" + sorts.OF_CALLS.get(arguments[0].word, "")
        if word in ("list", "sorted", "tuple", "set", "reversed"):
            return ("{" if word == "set" else "[") + sorts.element(first, self.language)
        if word in ("min", "max", "sum") and len(arguments) == 1:
            return sorts.element(first, self.language)
        if word in ("min", "max", "abs", "llabs", "fabs", "sqr"):
            return first
        if holder and word in ("top", "back", "front", "get", "at", "peek", "poll"):
            return sorts.element(self.sort(holder), self.language)
        return ""

    def is_pure(self, node: Node) -> bool:
        """Whether working it out again changes nothing."""
        calls = (each.word for each in node.walk("call"))
        is_reading = any(
            each.word in ("<<", ">>") and self.sort(each) != "int"
            for each in node.walk("arithmetic")
        )
        return not (node.has("assign", "step", "other") or is_reading) and all(
            _PURE.fullmatch(word) and word not in self.functions for word in calls
        )

    @cached_property
    def statements(self) -> list[Node]:
        """Those that run, in the order written."""
        return [
            node
            for node in self.root.walk(*STATEMENTS)
            if node.role in ("statement", "then", "else", "body") and not node.inside("macro")
            if node.inside("block") and node.owner.kind != "comprehension"
            if not (node.kind == "block" and "switch" in (node.owner.kind, node.owner.owner.kind))
        ]
