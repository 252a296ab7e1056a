"""A program's variables: where each is declared, where it can be used, and what it starts as."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import LOOPS, Node


@dataclass(eq=False)
class Variable:
    name: Node  # where it is declared, or first given a value
    scope: Node
    sort: str = ""
    type: Node | None = None
    value: Node | None = None  # that it starts with
    is_constant: bool = False
    uses: list[Node] = field(default_factory=list)

    @property
    def written_type(self) -> str:
        return self.type.key if self.type else ""

    @property
    def is_c_array(self) -> bool:
        return self.name.owner.kind == "declarator" and self.name.owner.text.endswith("]")


class Scopes:
    def __init__(self, root: Node, language: str, sort_of: Callable[[Node], str]) -> None:
        self._root, self._language, self._sort_of = root, language, sort_of
        self._declared: dict[Node, Variable] = {}
        self._by_word: dict[str, list[Variable]] = {}
        self.aliases = dict(_aliases(root))
        self.members: dict[str, str] = {}  # the sorts of fields, and of what functions return
        self.functions: dict[str, Node] = {}

    @property
    def variables(self) -> list[Variable]:
        return list(self._declared.values())

    def gather(self) -> None:
        for node in self._root.walk():
            if node.kind == "function":
                self._function(node)
            elif node.kind == "macro":
                self._macro(node)
            elif node.kind == "macro-loop" and node.parts[0].kind == "name":
                self._add(Variable(node.parts[0], node, "int"))
            elif node.kind == "declare" or (node.kind == "each" and node.get("type")):
                for declarator in node.all("declarator") or node.all("name"):
                    self._typed(node, declarator)
            elif self._language == "python":
                self._in_python(node)
        for node in self._root.walk("name"):
            if variable := self.meaning(node):
                variable.uses.append(node)

    def _add(self, variable: Variable) -> None:
        self._declared[variable.name] = variable
        self._by_word.setdefault(variable.name.word, []).append(variable)

    def _function(self, node: Node) -> None:
        if name := node.get("name") or next(
            (node.get("declarator") or node).walk("name", "word"), None
        ):
            name.kind, node.word = "word", name.word
            self.functions[node.word] = node
            if type := node.get("type"):
                self.members[node.word] = sort = sorts.of_type(type.text, self.aliases)
                if self._language == "pascal":  # its result is assigned to its name
                    self._add(Variable(name, node, sort, type))

    def _macro(self, node: Node) -> None:
        name, parameters, value = map(node.get, ("name", "parameters", "value"))
        for each in parameters.parts if parameters else ():
            self._add(Variable(each, node))
        if name and value and not parameters and sorts.constant(value) is not None:
            self._add(Variable(name, self._root, self._sort_of(value), None, value, True))

    def _typed(self, node: Node, declarator: Node) -> None:
        type, is_each = node.get("type"), node.kind == "each"
        scope = node if is_each else node.inside("block", "function", "lambda", *LOOPS)
        sort = sorts.of_type(type.text, self.aliases) if type else ""
        value = declarator.get("value") or node.get("value")
        inner = declarator
        while inner.kind == "declarator" and inner.parts:
            if inner.text[0] == "[" and not inner.get("value"):  # a structured binding
                for each in inner.parts:
                    self._add(Variable(each, scope or self._root))
                return
            if parameters := inner.get("parameters"):
                _as_arguments(parameters, is_variable=bool(scope))
                if not scope:
                    return
            is_array = inner.get("dimensions") or (
                not inner.get("value") and (inner.text[-1] == "]" or inner.text[0] == "*")
            )
            sort, inner = f"[{sort}" if is_array else sort, inner.parts[0]
        if inner.kind == "word" or node.inside("type"):
            inner.kind, self.members[inner.word] = "word", sort
        elif inner.kind == "name":
            if value and not sort:
                sort = self._sort_of(value)
                sort = sorts.element(sort, self._language) if is_each else sort
            if self._language == "java" and not scope:
                self.members[inner.word] = sort
            is_constant = node.word == "const" or re.match(r"[\w\s]*\b(const|final)", node.text)
            start = None if is_each else value
            self._add(Variable(inner, scope or self._root, sort, type, start, bool(is_constant)))

    def _in_python(self, node: Node) -> None:
        if node.role == "parameters":
            for part in node.parts:
                if name := next(part.walk("name"), None):
                    self._add(Variable(name, node.owner))
        elif node.kind == "assign" and node.word == "=" and (value := node.get("right")):
            self._bind(node.parts[0], node.inside("function"), self._sort_of(value), value)
        elif node.kind == "each" and (value := node.get("value")):
            scope = node.owner if node.owner.kind == "comprehension" else node.inside("function")
            self._bind(node.parts[0], scope, sorts.element(self._sort_of(value), "python"), None)

    def _bind(self, target: Node, scope: Node | None, sort: str, value: Node | None) -> None:
        if target.kind == "list":
            values = value.parts if value and value.kind == "list" else []
            for at, part in enumerate(target.parts):
                own = values[at] if len(values) == len(target.parts) else None
                self._bind(
                    part, scope, self._sort_of(own) if own else sorts.element(sort, "python"), own
                )
        elif target.kind == "name":
            if scope and re.search(rf"\b(global|nonlocal)\b.*\b{target.word}\b", scope.text):
                return
            scope = scope or self._root
            same = next((v for v in self._by_word.get(target.word, ()) if v.scope is scope), None)
            if same is None:
                self._add(Variable(target, scope, sort, value=value))
            elif sort and same.sort != sort and {sort, same.sort} != {*sorts.NUMBERS}:
                same.sort = ""

    def _is_global(self, variable: Variable, node: Node) -> bool:
        return variable.scope is self._root and bool(node.inside("function"))

    def _reaches(self, variable: Variable, node: Node) -> bool:
        is_anywhere = variable.scope.kind == "comprehension" or (
            self._language in ("python", "java") and self._is_global(variable, node)
        )
        return variable.scope.holds(node) and (is_anywhere or variable.name.start <= node.start)

    def meaning(self, node: Node) -> Variable | None:
        if node.kind != "name" or node in self._declared:
            return self._declared.get(node)
        known = [each for each in self._by_word.get(node.word, ()) if self._reaches(each, node)]
        return min(known, key=lambda each: len(each.scope.text), default=None)

    def visible(self, node: Node) -> list[Variable]:
        """Those that have a value here, the nearest used first."""
        outermost_first = sorted(self.variables, key=lambda each: -len(each.scope.text))
        found = {each.name.word: each for each in outermost_first if self._reaches(each, node)}

        def distance(variable: Variable) -> int:
            return min(abs(use.start - node.start) for use in (variable.name, *variable.uses))

        return sorted((each for each in found.values() if self._is_set(each, node)), key=distance)

    def _is_set(self, variable: Variable, node: Node) -> bool:
        name, others = variable.name, [use for use in variable.uses if use is not variable.name]
        if name.word == "_" or name.kind != "name":
            return False
        is_of_main = variable.scope.kind == "function" and variable.scope.word == "main"
        if is_of_main and not variable.scope.parts[-1].holds(name):  # such as argc
            return False
        if self._is_global(variable, node):
            is_used = any(not use.inside("macro") for use in others)
            return is_used and not (self._language == "java" and _is_foreign(name, node))
        home = name.inside("declare", "assign", "each", "macro-loop")
        if not (home and variable.scope.holds(home)) or "parameter" in home.role + home.owner.role:
            return True
        if home.kind in LOOPS:
            return not any(part.holds(node) for part in home.parts if part.role != "body")
        if variable.value or home.kind == "assign" or name.owner.parts[1:]:
            return not home.holds(node)
        return any(use.end < node.start for use in others)


def _aliases(root: Node) -> Iterator[tuple[str, str]]:
    for node in root.walk("alias", "macro"):
        name, meaning = node.get("name") or node.get("declarator"), node.get("type")
        if name and meaning:
            yield name.word or name.text, meaning.text
        elif name and (meaning := node.get("meaning")):
            yield name.word, meaning.word


def _is_foreign(name: Node, node: Node) -> bool:
    """Whether a Java field is another class's, or an instance's seen from a static method."""
    home, method = name.inside("declare"), node.inside("function")
    if not (home and method and home.owner.holds(node)):
        return True
    return "static" in method.parts[0].text and "static" not in home.parts[0].text


def _as_arguments(parameters: Node, is_variable: bool) -> None:
    """In a function, `vector<int> a(n)` declares a variable, though it reads as a prototype."""
    for part in parameters.parts:
        is_name = is_variable and re.fullmatch(r"\w+", part.text)
        part.kind, part.word, part.role, part.parts = (
            "name" if is_name else "other",
            part.text,
            "argument",
            [],
        )
