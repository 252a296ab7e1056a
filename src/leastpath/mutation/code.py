"""A program as tokens, with just enough structure to edit it. Macros are tokens like any others."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

_C_STRING = r'"(?:\\.|[^"\\\n])*"'
_COMMENTS = {
    "c": r"//.*|/\*[\s\S]*?\*/|\\\n|^[ \t]*#(?![ \t]*define)(?:.*\\\n)*.*",
    "pascal": r"//.*|\{[^}]*\}|\(\*[\s\S]*?\*\)",
    "python": r"#.*|\\\n",
}
_STRINGS = {
    "c": rf"{_C_STRING}|'(?:\\.|[^'\\\n])+'",
    "pascal": r"'(?:''|[^'\n])*'",
    "python": r"""[A-Za-z]{0,2}(?:"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"""
    rf"{_C_STRING}|'(?:\\.|[^'\\\n])*')",
}
_NUMBER = r"(?:0[xX]|\$)[0-9a-fA-F]+\w*|\d[\d_]*(?:'\d{3})*(?:\.(?!\.)\d*)?(?:[eE][-+]?\d+)?\w*"
_SIGNS = r"//=?|\*\*=?|<<=?|>>=?|->|::|:=|\.\.|<>|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=|\S"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TYPES = _words("""
    String __int128 auto bool boolean byte char const constexpr double final float int
    int32_t int64_t long register short signed size_t static string uint32_t uint64_t
    unsigned void volatile
""")
_C_WORDS = _words("""
    and break case catch class continue default define do else for goto if import inline
    namespace new not operator or package private public return struct switch template throw
    throws try typedef typename using while
""")
_PASCAL_WORDS = _words("""
    and array begin case const div do downto else end for function if in mod not of or
    procedure program record repeat shl shr then to type until uses var while xor
""")
_PYTHON_WORDS = _words("""
    and as assert break class continue def del elif else except finally for from global if
    import in is lambda nonlocal not or pass raise return try while with yield
""")
_KEYWORDS = {"c": TYPES | _C_WORDS, "pascal": _PASCAL_WORDS, "python": _PYTHON_WORDS}
_TEMPLATE = re.compile(
    r"vector|pair|(unordered_)?(multi)?(map|set)|(priority_)?queue|deque|stack|array|list|tuple"
    r"|greater|less|function|bitset|numeric_limits|template|\w+_cast|[A-Z]\w*(List|Map|Set|Queue|Deque)"
    r"|List|Map|Set|Queue|Deque|Stack|Comparator|Comparable|Entry"
)
ARITHMETIC = ("+", "-", "*", "/", "%", "//", "**", "div", "mod")
ASSIGNS = ("=", ":=", "+=", "-=", "*=", "/=", "%=", "//=")
CLOSERS = {"(": ")", "[": "]", "{": "}"}
END = "\n"  # of a macro, or of a Python statement


class Token(NamedTuple):
    kind: str  # name, keyword, number, string, sign, or type for what lies in a template's <>
    word: str  # as the language reads it: Pascal's is in lower case
    start: int
    end: int
    in_macro: bool = False


class Span(NamedTuple):
    """Tokens from `first` to `last`, both included."""

    first: int
    last: int


_NOTHING = Token("sign", "", 0, 0)


@dataclass(frozen=True)
class Code:
    text: str
    language: str

    @property
    def family(self) -> str:
        return {"pascal": "pascal", "python": "python", "pypy": "python"}.get(self.language, "c")

    @cached_property
    def tokens(self) -> list[Token]:
        family, found, depth, in_macro = self.family, list[Token](), 0, False
        groups = {"comment": _COMMENTS[family], "string": _STRINGS[family], "number": _NUMBER}
        groups |= {"name": r"[^\W\d]\w*", "end": r"\n", "sign": _SIGNS}
        pattern = "|".join(f"(?P<{kind}>{each})" for kind, each in groups.items())
        for match in re.finditer(pattern, self.text, re.MULTILINE):
            kind, word = match.lastgroup or "", match[0]
            word = word.lower() if family == "pascal" and kind == "name" else word
            in_macro = in_macro or (family == "c" and word == "#")
            if kind == "end":
                if in_macro or (
                    family == "python" and not depth and found and found[-1].word != END
                ):
                    found.append(Token("sign", END, match.start(), match.start(), in_macro))
                in_macro = False
            elif kind != "comment":
                depth += (word in CLOSERS) - (word in CLOSERS.values())
                kind = "keyword" if kind == "name" and word in _KEYWORDS[family] else kind
                found.append(Token(kind, word, *match.span(), in_macro))
        return _with_templates(found) if family == "c" else found

    def at(self, index: int) -> Token:
        return self.tokens[index] if 0 <= index < len(self.tokens) else _NOTHING

    def word(self, index: int) -> str:
        return self.at(index).word

    def source(self, first: int, last: int) -> str:
        return self.text[self.at(first).start : self.at(last).end]

    def line(self, index: int) -> int:
        return self.text.count("\n", 0, self.at(index).start) + 1

    @cached_property
    def partners(self) -> dict[int, int]:
        """Each bracket's other half."""
        found, opened = dict[int, int](), list[int]()
        for index, token in enumerate(self.tokens):
            if token.word in CLOSERS:
                opened.append(index)
            elif opened and token.word == CLOSERS[self.word(opened[-1])]:
                found |= {index: opened[-1], opened.pop(): index}
        return found

    @cached_property
    def parents(self) -> list[int]:
        """The opening bracket around each token, or -1."""
        found, opened = [], [-1]
        for index in range(len(self.tokens)):
            if self.partners.get(index, index) < index:
                opened.pop()
            found.append(opened[-1])
            if self.partners.get(index, index) > index:
                opened.append(index)
        return found

    def callers(self, index: int) -> Iterator[str]:
        """The names before each round bracket that the token is in, innermost first."""
        while (index := self.parents[index]) >= 0 and self.word(index) != "{":
            yield self.word(index - 1)

    def skip(self, index: int) -> int:
        """The next token, past a whole bracket if one opens here."""
        return max(self.partners.get(index, index), index) + 1

    def until(self, index: int, *stops: str) -> int:
        """The first of these words, or of any closing bracket, at this depth."""
        while index < len(self.tokens) and self.word(index) not in (*stops, *CLOSERS.values()):
            index = self.skip(index)
        return index

    def parts(self, opening: int, separator: str = ",") -> list[Span]:
        """What a bracket holds, cut at the separator. An empty part ends before it begins."""
        found, first = [], opening + 1
        while first <= self.partners.get(opening, opening):
            stop = self.until(first, separator)
            found.append(Span(first, stop - 1))
            first = stop + 1
        return found

    def is_declared(self, index: int) -> bool:
        """Whether this is a name that follows its type."""
        before = self.at(index - 1)
        return self.at(index).kind == "name" and (
            before.word in TYPES or before.kind in ("type", "name")
        )

    def _ends_operand(self, index: int) -> bool:
        token = self.at(index)
        return token.kind in ("name", "number", "string") or token.word in (")", "]")

    def operand_end(self, index: int) -> int | None:
        """The last token of a value with all its calls, indices and members, if one starts here."""
        token = self.at(index)
        if token.word in ("-", "!", "++", "--") and not self._ends_operand(index - 1):
            return self.operand_end(index + 1)
        if token.kind not in ("name", "number", "string") and token.word != "(":
            return None
        last = self.skip(index) - 1
        if token.word == "(" and self.family == "c" and self.word(index + 1) in TYPES | {"ll"}:
            return self.operand_end(last + 1)  # a cast
        while True:
            following = self.word(last + 1)
            if following in ("(", "[") and last + 1 in self.partners:
                last = self.partners[last + 1]
            elif following in (".", "->", "::") and self.at(last + 2).kind == "name":
                last += 2
            else:
                return last + (following in ("++", "--"))

    @cached_property
    def sums(self) -> list[list[Span]]:
        """The operands of each stretch of arithmetic, and each lone operand."""
        found, taken = [], set[int]()
        for index, token in enumerate(self.tokens):
            before = self.at(index - 1)
            is_suffix = token.word == "(" and (
                self._ends_operand(index - 1)
                or (before.word in ("if", "while", "for", "switch") and self.family == "c")
            )
            is_member = before.word in (".", "->", "::")
            if index in taken or is_suffix or is_member:
                continue
            operands: list[Span] = []
            first = index
            while (last := self.operand_end(first)) is not None:
                operands.append(Span(first, last))
                taken.update(
                    at for at in range(first, last + 1) if self.parents[at] == self.parents[first]
                )
                if self.word(last + 1) not in ARITHMETIC:
                    break
                first = last + 2
            if operands:
                found.append(operands)
        return found


def _with_templates(tokens: list[Token]) -> list[Token]:
    for index, token in enumerate(tokens):
        if (
            token.word == "<"
            and token.kind == "sign"
            and _TEMPLATE.fullmatch(tokens[index - 1].word)
        ):
            depth = 0
            for last, inner in enumerate(tokens[index : index + 40], start=index):
                depth += {"<": 1, ">": -1, ">>": -2}.get(inner.word, 0)
                if depth <= 0:
                    tokens[index - 1 : last + 1] = (
                        t._replace(kind="type") for t in tokens[index - 1 : last + 1]
                    )
                if depth <= 0 or inner.word in (";", "{", "&&"):
                    break
        elif token.word == "<>":
            tokens[index] = token._replace(kind="type")
    return tokens
