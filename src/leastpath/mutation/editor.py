"""What an operator works with: the places that may be edited, and the ways to edit them."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from leastpath.mutation import effects
from leastpath.mutation.edit import Change, Edit
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import SIMPLE, Node
from leastpath.mutation.syntax.scopes import Variable
from leastpath.mutation.syntax.tree import Tree
from leastpath.mutation.writing import Phrase, Value, Writer, indented

_VALUES = ("name", "number", "arithmetic", "unary", "call", "index", "member", "choice", "cast")
_NO_VALUES = ("declarator", "name", "parameters", "object", "width")


class Clues(NamedTuple):
    """From the inputs on which a program fails. None needs an escape in a literal."""

    answers: Sequence[str] = ()  # words and lines that it should have printed
    words: Sequence[str] = ()  # of the inputs
    letters: Sequence[str] = ()
    bounds: Sequence[int] = ()  # the problem's upper ones
    is_lined: bool = False  # the answers have a line for each word


class Editor(Writer):
    def __init__(self, tree: Tree, clues: Clues) -> None:
        super().__init__(tree)
        self.clues, self.sort = clues, tree.sort

    @cached_property
    def _live(self) -> list[Node]:
        """Without the functions and macros of a template that this program never uses."""
        homes = list(self.tree.root.walk("function", "macro"))
        names = {home: home.word or home.parts[0].word for home in homes}
        unused = {h for h in homes if h.parts and names[h] and not _is_called_unnamed(h, names[h])}
        while True:
            live = list(_outside(self.tree.root, unused))
            mentioned = (node for node in live if not node.parts or node.kind == "type")
            words = {word for node in mentioned for word in re.findall(r"\w+", node.text)}
            words |= {
                node.text.partition("(")[0].strip()
                for node in live
                if node.kind in ("macro-loop", "other")
            }
            if not (used := {home for home in unused if names[home] in words}):
                return live
            unused -= used

    def nodes(self, *kinds: str) -> list[Node]:
        return [node for node in self._live if node.kind in kinds]

    @cached_property
    def statements(self) -> list[Node]:
        live = {*self._live}
        return [node for node in self.tree.statements if node in live and node.kind != "block"]

    @cached_property
    def targets(self) -> set[Node]:
        return {*effects.assigned(self.tree.root)}

    @cached_property
    def reads(self) -> dict[Variable, list[Node]]:
        """Where each variable's value is used."""
        live = {*self._live}
        own = (each for each in self.tree.variables if each.name in live)
        return {v: [n for n in v.uses if n is not v.name and n not in self.targets] for v in own}

    @cached_property
    def reassigned(self) -> set[str]:
        """The texts of the targets, but for a first value."""
        return {node.text for node in self.targets if not self.is_first_value(node.owner)}

    @cached_property
    def readings(self) -> list[Node]:
        """The statements that read the input."""
        return [node for node in self.statements if node.kind in SIMPLE and effects.reads(node)]

    @cached_property
    def given(self) -> set[str]:
        """The names of the variables that are read from the input."""
        declared = (v.name for v in self.tree.variables if v.value and effects.reads(v.value))
        targets = (target for node in self.readings for target in effects.assigned(node))
        return {node.base.text for node in (*declared, *targets)}

    def is_value(self, node: Node) -> bool:
        """As against what is declared, assigned to, or only run for its effect."""
        owner = node.owner
        is_run = owner.kind in ("effect", "commas", "macro") or node.role in ("init", "step")
        is_declared = owner.kind == "list" and owner.role == "name"
        is_declared |= (variable := self.tree.variable(node)) is not None and variable.name is node
        is_run |= self.is_lent(node) or owner.word in ("tie", "sync_with_stdio")
        return not (node.role in _NO_VALUES or node in self.targets or is_run or is_declared)

    def is_lent(self, node: Node) -> bool:
        """To a function that may change it."""
        callee = self.tree.functions.get(node.owner.word) if node.role == "argument" else None
        own = callee.text.partition(")")[0] if callee else ""
        if self.language == "cpp" and callee:
            parameters = next((n.parts for n in callee.walk() if n.role == "parameters"), [])
            pairs = zip(parameters, node.owner.all("argument"), strict=False)
            own = "".join(p.text for p, given in pairs if given is node and "const" not in p.text)
        may_change = node.owner.word in ("swap", "tie") or re.search(r"(?i)&|\bvar\b", own)
        return bool(may_change) and node.kind in ("name", "index", "member")

    def is_first_value(self, assignment: Node) -> bool:
        """In a loop's head, or where a Python variable begins."""
        variable = self.tree.variable(assignment.parts[0])
        return assignment.role == "init" or bool(variable and variable.name is assignment.parts[0])

    def shifted(self, node: Node, step: int) -> Phrase:
        """One more or one less, as a person would write it."""
        if (value := sorts.constant(node)) is not None:
            return self.phrase(value + step)
        if node.word == ("-" if step > 0 else "+") and node.parts[-1].text == "1":
            return self.phrase(node.parts[0])
        return self.binary(node, "+" if step > 0 else "-", 1)

    def returned_literals(self, node: Node) -> list[str]:
        """The returns of a plain number, word or truth, in the function that the node is in."""
        function = node.inside("function")
        returns = function.walk("return") if function and function.word != "main" else ()
        plain = (each for each in returns if each.parts and not each.parts[0].parts)
        return list(dict.fromkeys(each.text for each in plain if each.parts[0].kind != "name"))

    def is_size(self, node: Node) -> bool:
        """Of an array, directly or through a constant."""

        def is_in_size(each: Node) -> bool:
            products = (n for n in each.above("arithmetic") if n.word == "*")
            is_repeat = any(n.parts[0].kind == "list" and n.parts[-1].holds(each) for n in products)
            return is_repeat or any(n.role in ("size", "dimensions") for n in (each, *each.above()))

        named = (v for v in self.tree.variables if v.value and v.value.holds(node))
        uses = (use for each in named if each.sort[:1] != "[" for use in each.uses)
        return is_in_size(node) or any(map(is_in_size, uses))

    def resizes(self, edit: Edit) -> bool:
        """Whether it changes the size that an array is declared with."""
        sizes = (node for node in self._live if node.role in ("size", "dimensions"))
        return any(node.start <= edit.changes[0].start < node.end for node in sizes)

    def may_be(self, node: Node, *wanted: str) -> bool:
        """In Python, a wrong guess costs only one quick run."""
        sort = self.sort(node)
        return sort in wanted or (not sort and self.language == "python")

    @cached_property
    def numbers(self) -> list[Node]:
        """The values that are numbers, or may be."""
        nodes = (node for node in self.nodes(*_VALUES) if self.is_value(node))
        known = (n for n in nodes if n.kind != "name" or self.tree.variable(n))
        return [n for n in known if self.may_be(n, *sorts.NUMBERS) and n.outer.role != "test"]

    @cached_property
    def wholes(self) -> list[Node]:
        """The numbers that are no part of a larger sum or product."""
        parts = ("arithmetic", "unary", "cast")
        return [n for n in self.numbers if n.owner.kind not in parts or n.owner.word == "<<"]

    @cached_property
    def tests(self) -> list[Node]:
        """The conditions of ifs, loops and choices, and the truths that are kept or returned."""
        return [
            node.bare
            for node in self._live
            if (node.role == "test" and node.owner.kind != "switch" and node.kind != "declare")
            or (
                node.kind in ("compare", "logic")
                and node.outer.role in ("right", "value")
                and node.owner.kind in ("assign", "declarator", "return")
            )
        ]

    def rivals(self, node: Node, *wanted: str) -> list[Variable]:
        """The variables in scope that are of these sorts, or may be."""
        found = self.tree.visible(node)
        is_matched = any(call.word in ("min", "max") for call in node.above("call"))
        if self.language == "cpp" and is_matched:
            found = [each for each in found if self.is_wide(each.name) == self.is_wide(node)]
        elif self.language == "java" and node.owner.kind != "compare" and not self.is_wide(node):
            found = [each for each in found if not self.is_wide(each.name)]

        return [
            each
            for each in found
            if each.sort in wanted or (not each.sort and self.language == "python")
        ]

    def put(self, node: Node, value: Value, cost: float = 0) -> Edit:
        return self.retyped(node, self.phrase(value).at(self.needed_level(node)), cost)

    def retyped(self, node: Node, text: str, cost: float = 0) -> Edit:
        """Its explanation quotes enough around a lone word to tell which is meant."""
        if text[:1] in ("-", "+") and self.text[node.start - 1] == text[0]:
            text = f" {text}"
        owner = node.owner
        is_shown = not node.parts and owner.kind not in (
            "block",
            "if",
            "while",
            "for",
            "list",
            "macro",
        )
        shown = owner if is_shown and len(owner.text) < 50 and "\n" not in owner.text else node
        new = self.text[shown.start : node.start] + text + self.text[node.end : shown.end]
        return Edit(cost, (Change(node.start, node.end, text),), shown.text, new)

    def resigned(self, sign: Node, word: str, cost: float = 0) -> Edit:
        text = self.sign(word)
        if text.isalpha():
            text = (
                " " * (self.text[sign.start - 1] != " ") + text + " " * (self.text[sign.end] != " ")
            )
        return self.retyped(sign, text, cost)

    def exchanged(self, one: Node, other: Node, cost: float = 0) -> Edit:
        changes = (*self.put(one, other).changes, *self.put(other, one).changes)
        return Edit(cost, changes, one.text, other.text)

    def begins_line(self, node: Node) -> bool:
        return not self.text[self.text.rfind("\n", 0, node.start) + 1 : node.start].strip()

    def _line_end(self, node: Node) -> int | None:
        """If nothing but a comment follows the statement on its line."""
        rest = re.compile(r"[ \t]*;?[ \t]*(?:(?://|#).*)?(?=\n|\Z)").match(self.text, node.end)
        return rest.end() if rest else None

    def _laid(self, node: Node, text: str) -> str:
        return indented(text, self.margin(node))

    def restated(self, node: Node, statements: Sequence[str], cost: float = 0) -> Iterator[Edit]:
        """The statement, replaced by these. It yields nothing where the layout has no room."""
        text = self.sequence(statements)
        is_dangling = text.startswith("if") and node.role != "else"
        if self.language == "python" and not self.begins_line(node):
            if any("\n" in each for each in statements):
                return
            text = "; ".join(statements)
        elif node.role != "statement" and (len(statements) > 1 or is_dangling):
            text = self.body([*statements, ""][: max(len(statements), 2)]).lstrip()
            text = re.sub(r"\n[ \t]*(?=\n(?:\}|end)\Z)", "", text)
        # Where it keeps its depth, it keeps its own layout, however uneven.
        laid = self._laid(node, text).replace(self._laid(node, self.lifted(node)), node.text)
        yield Edit(cost, (Change(node.start, node.end, laid),), node.text, text)

    def excepted(self, node: Node, test: Value, then: str, cost: float) -> Iterator[Edit]:
        """A case in which `then` runs in the statement's place. It joins a chain that this ends."""
        block = node.owner
        if self.language == "python" and block.role == "else" and block.statements == [node]:
            at = self.text.rindex("else", 0, node.start)
            text = self._laid(block.owner, f"el{self.conditional(test, [then])}\n")
            yield Edit(cost, (Change(at, at, text),), node.text, text)
        else:
            yield from self.restated(
                node, [self.conditional(test, [then], [self.lifted(node)])], cost
            )

    def inserted(self, node: Node, text: str, is_after: bool, cost: float = 0) -> Iterator[Edit]:
        """A new statement, next to this one."""
        is_python, end = self.language == "python", self._line_end(node)
        if node.role != "statement" or (is_python and not (self.begins_line(node) and end)):
            both = [self.lifted(node), text] if is_after else [text, self.lifted(node)]
            yield from (e._replace(old="", new=text) for e in self.restated(node, both, cost))
            return
        parting = self._laid(node, "\n") if self.begins_line(node) or end else " "
        if self.language == "pascal":
            parting, end = f";{parting}", None
        laid = self._laid(node, text)
        at = (end or node.end) if is_after else node.start
        yield Edit(
            cost, (Change(at, at, parting + laid if is_after else laid + parting),), "", text
        )

    def removed(self, node: Node, cost: float = 0) -> Edit:
        start, end, new = node.start, node.end, ""
        if node.role != "statement":
            new = "" if self.language == "pascal" else "{}"
        elif self.language == "python" and not (
            node.owner.parts[1:] and self.begins_line(node) and self._line_end(node)
        ):
            new = "pass"
        elif self.begins_line(node) and (line_end := self._line_end(node)):
            start, end = max(self.text.rfind("\n", 0, start), 0), line_end
        elif self.language == "pascal" and self.text[end : end + 1] == ";":
            end += 1
        return Edit(cost, (Change(start, end, new),), node.text)

    def is_movable(self, node: Node) -> bool:
        """It declares nothing, and Java will miss no return."""
        is_needed = self.language == "java" and node.has("return")
        return node.kind not in ("declare", "empty") and not is_needed

    def is_in_scope(self, node: Node, place: Node) -> bool:
        """Whether all the variables that it uses, and does not declare, can be used there."""
        used = list(filter(None, map(self.tree.variable, node.walk("name"))))
        taken = {
            v.name.word
            for v in self.tree.variables
            if v.scope.holds(place)
            and v.scope is not place
            and v.name.start < place.end
            and v.name.inside("block")
        }
        if self.language == "java" and any(
            node.holds(v.name) and v.name.word in taken and not node.holds(place) for v in used
        ):
            return False
        return all(
            node.holds(each.name)
            or (
                each.scope.holds(place)
                and each.scope is not place
                and (each.name.start < place.end or each.scope is self.tree.root)
            )
            for each in used
        )

    def neighbour(self, node: Node, step: int) -> Node | None:
        if node.role != "statement":
            return None
        others = node.owner.statements
        at = others.index(node) + step
        return others[at] if 0 <= at < len(others) and others[at] in self.statements else None


def _outside(node: Node, skipped: set[Node]) -> Iterator[Node]:
    is_label = node.owner.kind == "block" and (
        node.role == "value" or (node.kind == "other" and node.text.startswith("case "))
    )
    if node not in skipped and not is_label:
        yield node
        for part in node.parts:
            yield from _outside(part, skipped)


def _is_called_unnamed(home: Node, name: str) -> bool:
    is_operator = "operator" in home.text.partition("(")[0]
    return is_operator or name in ("main", "run", "compare", "compareTo") or name.startswith("__")
