"""Spell values and statements in a program's own language and style."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from leastpath.mutation import effects
from leastpath.mutation.syntax import pascal
from leastpath.mutation.syntax.nodes import COMPARISONS, Node
from leastpath.mutation.syntax.tree import Tree

UNARY, ATOM = 9, 11
_LEVELS = {"||": 2, "&&": 3, "<<": 6, ">>": 6, ">>>": 6, "+": 7, "-": 7, "**": 10}
_LEVELS |= dict.fromkeys(COMPARISONS, 5) | dict.fromkeys(("*", "/", "//", "%"), 8)
_OWN_LEVELS: dict[str, dict[str, float]] = {
    "pascal": {"||": 7, "^": 7, "&&": 8, "<<": 8, ">>": 8},
    "python": {"|": 5.1, "^": 5.2, "&": 5.3, "!": 4},
}
_SPELLINGS = {"pascal": pascal.SPELLINGS, "python": {"&&": "and", "||": "or", "!": "not"}}
OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_BEFORE_CODE = r"\n(?![ \t]*\n)"  # a blank line that changed would show in the fix


class Phrase(NamedTuple):
    text: str
    level: float = ATOM  # how tightly it binds

    def at(self, level: float) -> str:
        return self.text if self.level >= level else f"({self.text})"


Value = Phrase | Node | str | int


def indented(text: str, margin: str) -> str:
    """Its lines after the first."""
    return re.sub(_BEFORE_CODE, "\n" + margin, text)


class Writer:
    def __init__(self, tree: Tree) -> None:
        self.tree, self.language, self.text = tree, tree.language, tree.text

    def level(self, word: str) -> float:
        own = _OWN_LEVELS.get(self.language, {"|": 4.1, "^": 4.2, "&": 4.3})
        return own.get(word) or _LEVELS.get(word, UNARY)

    def sign(self, word: str) -> str:
        word = "/" if word == "//" and self.language not in _SPELLINGS else word
        return _SPELLINGS.get(self.language, {}).get(word, word)

    @cached_property
    def _space(self) -> str:
        signs = (
            sign for node in self.tree.root.walk("arithmetic", "compare") for sign in node.signs
        )
        spaced = Counter(self.text[sign.start - 1] == " " for sign in signs)
        return " " if spaced[True] >= spaced[False] else ""

    def phrase(self, value: Value) -> Phrase:
        if isinstance(value, Phrase):
            return value
        if not isinstance(value, Node):
            return Phrase(str(value), UNARY if str(value).startswith("-") else ATOM)
        if value.kind in ("compare", "logic", "arithmetic"):
            return Phrase(value.text, self.level(value.word))
        if value.kind in ("unary", "cast", "step") or value.text.startswith("-"):
            return Phrase(value.text, self.level("!") if value.word == "!" else UNARY)
        is_loose = value.kind in ("choice", "assign", "commas", "lambda")
        return Phrase(value.text, 1 if is_loose else ATOM)

    def needed_level(self, node: Node) -> float:
        """That of whatever may stand in its place without brackets."""
        parent = node.parent or node
        if parent.kind in ("compare", "logic", "arithmetic"):
            is_later = node is not parent.parts[0] and parent.kind != "logic"
            return self.level(parent.word) + 0.01 * (is_later or parent.kind == "compare")
        if parent.kind in ("unary", "cast"):
            return self.phrase(parent).level
        return ATOM if node.role == "object" else 2 if parent.kind == "choice" else 0

    def binary(self, left: Value, word: str, right: Value) -> Phrase:
        level, sign = self.level(word), self.sign(word)
        space = " " if sign.isalpha() or word in ("&&", "||") else self._space
        first = self.phrase(left).at(level + 0.01 * (word in COMPARISONS))
        second = self.phrase(right).at(level + 0.01 * (word not in ("&&", "||")))
        space = " " if second[0] == sign[-1] else space
        return Phrase(f"{first}{space}{sign}{space}{second}", level)

    def times(self, factor: int, node: Node) -> Phrase:
        is_product = all(each.word == "*" for each in node.walk("arithmetic"))
        return self.binary(factor, "*", node.text if is_product and node.word == "*" else node)

    def negated(self, node: Node) -> Phrase:
        node = node.bare
        if node.kind == "unary" and node.word == "!":
            return self.phrase(node.operands[0].bare)
        if node.word in OPPOSITES and len(node.signs) == 1:
            return self.binary(node.parts[0], OPPOSITES[node.word], node.parts[-1])
        sign = self.sign("!")
        return Phrase(sign + " " * sign.isalpha() + self.phrase(node).at(UNARY), self.level("!"))

    def call(self, name: str, *arguments: Value) -> Phrase:
        """Of `abs`, `min` or `max`. Where the library may lack the last two, it is a choice."""
        texts = [self.phrase(each).text for each in arguments]
        if (
            self.language == "c"
            and name != "abs"
            and name not in (*self.tree.functions, *self.tree.aliases)
        ):
            test = self.binary(arguments[0], "<" if name == "min" else ">", arguments[1])
            return Phrase(f"{test.text} ? {texts[0]} : {texts[1]}", 1)
        if self.language == "cpp" and name != "abs":
            widths = {self.is_wide(each) for each in arguments}
            if widths == {True, False} and any(isinstance(each, int) for each in arguments):
                texts = [
                    f"{e}LL" if isinstance(e, int) else t
                    for e, t in zip(arguments, texts, strict=True)
                ]
            elif widths == {True, False}:
                name += "<long long>"
        name = {"java": f"Math.{name}", "c": "llabs" if name == "abs" else name}.get(
            self.language, name
        )
        return Phrase(f"{name}({', '.join(texts)})")

    def has_header(self, names: str) -> bool:
        return bool(re.search(rf"<(c?({names})>|({names})\.h|bits/stdc)", self.text))

    def can_call(self, name: str) -> bool:
        """Of `abs`, `min` and `max`."""
        if self.language == "pascal":
            return name == "abs" or bool(re.search(r"(?i)\bmath\b|function m(in|ax)", self.text))
        if any(each.name.word == name for each in self.tree.variables):
            return self.language in ("c", "java")
        headers = "iostream|stdlib|math" if name == "abs" else "iostream|algorithm"
        return self.language != "cpp" or self.has_header(headers)

    def is_wide(self, value: Value) -> bool:
        """Whether a variable of 64 bits takes part in it."""
        if not isinstance(value, Node) or "int" in self.tree.aliases:
            return "int" in self.tree.aliases and not isinstance(value, int)
        names = (name for name in value.walk("name") if name.outer.role != "index")
        types = [v.type.text for v in map(self.tree.variable, names) if v and v.type]
        called = (self.tree.functions.get(call.word) for call in value.walk("call"))
        types += (type.text for each in called if each and (type := each.get("type")))
        types += ["long"] * bool(re.search(r"\dL|Long\b", value.text))
        words = (word for type in types for word in re.findall(r"\w+", type))
        return any(
            re.search(r"\blong\b|64|qword", self.tree.aliases.get(word, word)) for word in words
        )

    def quoted(self, text: str, like: Node | None = None) -> str:
        """A literal of the same kind as `like`. The text must need no escapes."""
        quote = like.text[-1] if like else "'" if self.language == "pascal" else '"'
        return quote + text + quote

    def literal(self, word: str) -> str:
        return word if re.fullmatch(r"0|-?[1-9]\d{0,8}", word) else self.quoted(word)

    def truth(self, is_true: bool) -> str:
        word = str(is_true)
        return {"python": word, "c": str(int(is_true))}.get(self.language, word.lower())

    def huge(self, is_wide: bool) -> str:
        if self.language == "python":
            return "10**18"
        wide = "1" + "0" * 18 + {"java": "L", "pascal": ""}.get(self.language, "LL")
        return wide if is_wide else "2000000000"

    def length(self, name: str, sort: str) -> str | None:
        if self.language in ("python", "pascal"):
            return f"{'len' if self.language == 'python' else 'length'}({name})"
        variable = next(each for each in self.tree.variables if each.name.text == name)
        is_library = variable.type and "<" in self.tree.aliases.get(
            variable.type.text, variable.type.text
        )
        is_plain = (
            variable.name.owner.kind != "declarator" or not variable.name.owner.text.endswith("]")
        )
        if sort == "text" or (is_library and is_plain):
            return f"{name}.{'length' if sort == 'text' and self.language == 'java' else 'size'}()"
        if self.language == "java":
            return f"{name}.length"
        return f"strlen({name})" if sort == "[char" and self.has_header("string") else None

    # Statements, with their later lines indented as if the first had no margin.

    @cached_property
    def step(self) -> str:
        margins = re.findall(r"(?m)^[ \t]+(?=\S)", self.text)
        return min(margins, key=len, default="    ")

    def margin(self, node: Node) -> str:
        line = self.text[self.text.rfind("\n", 0, node.start) + 1 : node.start + 1]
        return line[: len(line) - len(line.lstrip())]

    def lifted(self, node: Node) -> str:
        return re.sub(_BEFORE_CODE + self.margin(node), "\n", node.text)

    def simple(self, text: str) -> str:
        return text if self.language in ("python", "pascal") else f"{text};"

    def assignment(self, target: str, value: Value) -> str:
        return self.simple(f"{target} {self.sign('=')} {self.phrase(value).text}")

    def sequence(self, statements: Sequence[str]) -> str:
        return (";\n" if self.language == "pascal" else "\n").join(statements)

    def body(self, statements: Sequence[str]) -> str:
        """With the space before it."""
        inner = indented(f"\n{self.sequence(statements)}", self.step)
        if self.language == "python":
            return inner
        if len(statements) == 1 and "\n" not in statements[0]:
            return f" {statements[0]}"
        return f" begin{inner}\nend" if self.language == "pascal" else f" {{{inner}\n}}"

    def otherwise(self, statements: Sequence[str]) -> str:
        return ("\nelse:" if self.language == "python" else "\nelse") + self.body(statements)

    def conditional(self, test: Value, then: Sequence[str], otherwise: Sequence[str] = ()) -> str:
        form = {"python": "if {}:", "pascal": "if {} then"}.get(self.language, "if ({})")
        text = form.format(self.phrase(test).text) + self.body(then)
        return text + self.otherwise(otherwise) if otherwise else text

    def printing(self, value: str) -> str:
        """Of a literal, on a line of its own, to wherever the program's last print goes."""
        models = [each for each in self.tree.statements if effects.printed(each) is not None]
        model = models[-1].parts[0] if models else self.tree.root
        arguments, word = model.all("argument"), value.strip("\"'")
        if self.language == "python":
            files = [each.text for each in arguments if each.word == "file"]
            if model.word == "write":
                return f'{model.parts[0].text}.write("{word}\\n")'
            return f"print({', '.join([value, *files])})"
        if self.language == "pascal":
            files = [a.text for a in arguments[:1] if self.tree.sort(a) in (".text", ".textfile")]
            return f"writeln({', '.join([*files, value])})"
        if self.language == "java":
            holder = model.get("object")
            return f"{holder.text if holder else 'System.out'}.println({value});"
        if stream := effects.streamed(model, "<<"):
            return f'{stream[0].text} << {value} << "\\n";'
        start = f"fprintf({arguments[0].text}, " if model.word == "fprintf" else "printf("
        return f'{start}"{word}\\n");'

    def leaving(self, node: Node) -> str | None:
        """What ends the function that the node is in, unless that must give a value."""
        function = node.inside("function", "lambda")
        if self.language in ("python", "pascal"):
            return {"python": ("exit()", "return"), "pascal": ("halt", "exit")}[self.language][
                bool(function)
            ]
        if function and function.word == "main" and self.tree.is_c:
            return "return 0;"
        return "return;" if function and re.match(r"[\w\s]*\bvoid\b", function.text) else None
