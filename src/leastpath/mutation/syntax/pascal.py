"""A parser for the Pascal that schools write. It gives up on classes and on assembler."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from leastpath.mutation.syntax.nodes import Node, kind_of_operator

_TOKEN = re.compile(
    r"(?P<comment>//.*|\{[^}]*\}|\(\*[\s\S]*?\*\))|(?P<string>(?:'(?:''|[^'\n])*'|#\d+)+)"
    r"|(?P<number>\$[0-9a-fA-F]+|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)|(?P<name>[^\W\d]\w*)"
    r"|(?P<sign>[-+*/:<>]=|<>|\.\.|<<|>>|\*\*|\S)"
)
SPELLINGS = {"==": "=", "!=": "<>", "%": "mod", "//": "div", "&&": "and", "||": "or", "!": "not"}
SPELLINGS |= {"=": ":=", "<<": "shl", ">>": "shr", "^": "xor"}
_WORDS = {own: usual for usual, own in SPELLINGS.items()}
_LEVELS = (
    ("=", "<>", "<", "<=", ">", ">=", "in"),
    ("+", "-", "or", "xor"),
    ("*", "/", "div", "mod", "and", "shl", "shr", "<<", ">>", "**"),
)
_SECTIONS = ("const", "type", "var", "label", "procedure", "function", "operator", "begin", "")
_ENDINGS = (";", "end", "else", "until", "otherwise", "")


class _Token(NamedTuple):
    kind: str
    word: str
    start: int
    end: int


def parse(text: str) -> Node:
    """Raises SyntaxError."""
    parser = _Parser(text)
    while parser.word in ("program", "uses"):
        parser.skip_to(";")
        parser.take()
    parts = [*parser.declarations(), _as(parser.statement(), "body")]
    return Node("other", 0, len(text), text, parts=parts)


def _as(node: Node, role: str) -> Node:
    node.role = role
    return node


class _Parser:
    def __init__(self, text: str) -> None:
        found = (each for each in _TOKEN.finditer(text) if each.lastgroup != "comment")
        self._tokens = [_Token(f.lastgroup or "", f[0].lower(), *f.span()) for f in found]
        self._tokens += [_Token("sign", "", len(text), len(text))] * 2
        self._text, self._at = text, 0

    @property
    def word(self) -> str:
        return self._tokens[self._at].word

    @property
    def _start(self) -> int:
        return self._tokens[self._at].start

    def take(self, *wanted: str) -> _Token:
        if not self.word or (wanted and self.word not in wanted):
            raise SyntaxError(self.word)
        self._at += 1
        return self._tokens[self._at - 1]

    def _took(self, *words: str) -> bool:
        return self.word in words and bool(self.take())

    def skip_to(self, *words: str) -> None:
        depth = 0
        while depth or self.word not in words:
            depth += {"(": 1, "[": 1, ")": -1, "]": -1}.get(self.take().word, 0)

    def _node(self, kind: str, start: int, parts: Iterable[Node] = (), word: str = "") -> Node:
        parts, end = list(parts), max(self._tokens[self._at - 1].end, start)
        return Node(kind, start, end, self._text[start:end], word, parts=parts)

    def _leaf(self, kind: str, role: str = "") -> Node:
        token = self.take()
        word = _WORDS.get(token.word, token.word) if kind == "sign" else token.word
        return _as(self._node(kind, token.start, word=word), role or kind)

    def _listed(self, item: Callable[[], Node], role: str, closing: str) -> list[Node]:
        found = []
        while not self._took(closing):
            if not self._took(",", "..", ":", ";"):
                found.append(_as(item(), role))
        return found

    def declarations(self) -> list[Node]:
        found, section = [], ""
        while self.word != "begin":
            if self.word in ("procedure", "function"):
                found.append(self._routine())
            elif self.word in _SECTIONS[:4]:
                section = self.take().word
            else:
                found += self._declaration(section)
                self.take(";")
        return found

    def _declaration(self, section: str) -> list[Node]:
        start = self._start
        if section == "type":
            name = self._leaf("word", "name")
            self.take("=")
            return [self._node("alias", start, [name, self._type()])]
        if section not in ("var", "const"):
            self.skip_to(";")
            return []
        parts = [self._leaf("name", "declarator")]
        while self._took(","):
            parts.append(self._leaf("name", "declarator"))
        if self._took(":"):
            parts.append(self._type())
        if self._took("="):
            parts.append(_as(self._expression(), "value"))
        return [self._node("declare", start, parts, section)]

    def _type(self) -> Node:
        start, parts = self._start, []
        self._took("packed")
        if self._took("record"):
            while not self._took("end"):
                parts += [] if self._took(";") else self._declaration("var")
        elif self._took("array"):
            parts = self._listed(self._expression, "size", "]") if self._took("[") else []
            self.take("of")
            parts.append(self._type())
        else:
            self.skip_to(";", ")", "=", "end")
        return _as(self._node("type", start, parts), "type")

    def _routine(self) -> Node:
        start, parts = self.take().start, [name := self._leaf("word", "name")]
        if self._took("("):
            while not self._took(")"):
                if not self._took(";", "var", "const"):
                    parts += (_as(each, "parameter") for each in self._declaration("var"))
        if self._took(":"):
            parts.append(self._type())
        self.take(";")
        while self._took("inline", "overload"):
            self.take(";")
        if not self._took("forward"):
            parts += [*self.declarations(), _as(self.statement(), "body")]
        routine = self._node("function", start, parts, name.word)
        self.take(";")
        return routine

    def _sequence(self, closing: str) -> list[Node]:
        found = []
        while self.word != closing:
            if not self._took(";"):
                if (statement := self.statement()).kind == "empty":
                    raise SyntaxError(self.word)
                found.append(_as(statement, "statement"))
        return found

    def statement(self) -> Node:
        start, word = self._start, self.word
        if word in _ENDINGS:
            return Node("empty", start, start)
        if self._tokens[self._at + 1].word == ":":  # a label
            self._at += 2
            return self._node("other", start, [self.statement()])
        if word not in ("begin", "if", "while", "with", "repeat", "for", "case", "goto"):
            return self._simple()
        self.take()
        if word in ("begin", "repeat"):
            parts = self._sequence("end" if word == "begin" else "until")
            if self._took("end"):
                return self._node("block", start, parts)
            body = _as(self._node("block", parts[0].start if parts else self._start, parts), "body")
            self.take()
            return self._node("do", start, [body, _as(self._expression(), "test")])
        if word == "for":
            return self._for(start)
        if word in ("with", "goto"):
            self.skip_to("do", *_ENDINGS)
            return self._node(
                "other", start, [_as(self.statement(), "body")] if self._took("do") else []
            )
        test = _as(self._expression(), "value" if word == "case" else "test")
        self.take("then", "do", "of")
        if word == "case":
            return self._case(start, test)
        parts = [test, _as(self.statement(), "then" if word == "if" else "body")]
        if word == "if" and self._took("else"):
            parts.append(_as(self.statement(), "else"))
        return self._node(word, start, parts)

    def _for(self, start: int) -> Node:
        parts = [self._leaf("name")]
        if self._took("in"):
            kind, parts = "each", [*parts, _as(self._expression(), "value")]
        else:
            self.take(":=")
            parts += [_as(self._expression(), "argument"), self._leaf("word")]
            kind, parts = "count", [*parts, _as(self._expression(), "argument")]
        self.take("do")
        return self._node(kind, start, [*parts, _as(self.statement(), "body")])

    def _case(self, start: int, value: Node) -> Node:
        parts = [value]
        while self.word != "end":
            if self._took("else", "otherwise"):
                parts += (_as(each, "then") for each in self._sequence("end"))
            elif not self._took(";"):
                self.skip_to(":")
                self.take()
                parts.append(_as(self.statement(), "then"))
        self.take()
        return self._node("switch", start, parts)

    def _simple(self) -> Node:
        start, left = self._start, self._factor()
        if self.word in (":=", "+=", "-=", "*=", "/="):
            parts = [
                _as(left, "left"),
                sign := self._leaf("sign"),
                _as(self._expression(), "right"),
            ]
            left = self._node("assign", start, parts, sign.word)
        elif left.word in ("break", "continue"):
            return self._node("jump", start, word=left.word)
        elif left.word == "exit":
            return self._node("return", start, (_as(p, "value") for p in left.all("argument")))
        elif left.kind == "name":  # a procedure with no arguments
            left.kind = "word"
            left = self._node("call", start, [_as(left, "word")], left.word)
        return self._node("effect", start, [left])

    def _expression(self, level: int = 0) -> Node:
        if level == len(_LEVELS):
            return self._factor()
        left = self._expression(level + 1)
        while self.word in _LEVELS[level]:
            sign = self._leaf("sign")
            parts = [_as(left, "left"), sign, _as(self._expression(level + 1), "right")]
            left = self._node(kind_of_operator(sign.word), left.start, parts, sign.word)
        return left

    def _factor(self) -> Node:
        start, token = self._start, self._tokens[self._at]
        if self.word in ("not", "-", "+", "@"):
            parts = [sign := self._leaf("sign"), self._factor()]
            return self._node("unary", start, parts, sign.word)
        if self._took("(", "["):
            items = self._listed(self._expression, "value", ")" if token.word == "(" else "]")
            node = self._node(
                "group" if token.word == "(" and len(items) == 1 else "list", start, items
            )
        elif token.kind == "sign":
            raise SyntaxError(token.word)
        elif token.kind == "string" and len(token.word) == 3:
            node = self._leaf("char")
        else:
            node = self._leaf("bool" if token.word in ("true", "false") else token.kind)
        node.role = ""
        while self.word in ("(", "[", ".", "^") and self._tokens[self._at + 1].word:
            node = self._suffixed(node)
        return node

    def _suffixed(self, node: Node) -> Node:
        sign = self.take().word
        if sign == "(":
            node.kind = "word" if node.kind == "name" else node.kind
            parts = [_as(node, "word"), *self._listed(self._expression, "argument", ")")]
            for part in parts[1:]:  # the width and the decimals of what is written
                part.role = "width" if self._text[: part.start].rstrip()[-1] == ":" else part.role
            return self._node("call", node.start, parts, node.word)
        if sign == "[":
            indices = self._listed(self._expression, "index", "]")
            return self._node("index", node.start, [_as(node, "object"), *indices])
        if sign == ".":
            word = self._leaf("word")
            return self._node("member", node.start, [_as(node, "object"), word], word.word)
        return self._node("other", node.start, [node])
