"""What sort of value a type or a literal is, as far as choosing an edit needs.

A sort is "int", "real", "char", "bool" or "text"; "[" and then its elements' sort for whatever has
indices, or "{" for any other collection; "." and a name for an object; and "" if it is unknown.
"""

import contextlib
import re
from collections.abc import Mapping

from leastpath.mutation.syntax.nodes import Node

NUMBERS = ("int", "real")
SCALARS = (*NUMBERS, "char", "bool", "text")
_PLAIN = {
    "text": "string|ansistring|shortstring",
    "char": "char|character",
    "bool": "_?bool|boolean",
    "real": "double|float|real|extended|single",
    "int": r"_*u?int\d*(_t)?|integer|long|short|(un)?signed|size_t|byte|(long|small|short)int"
    r"|[qd]?word|longword|cardinal|\S+\.\.\S+",
}
_INDEXED = re.compile(r"vector|deque|array|(unordered_)?map|\w*List|\w*Map")
_COLLECTED = re.compile(r"\w*(set|queue|stack|list|Set|Queue|Deque|Stack)")
_OF_CALLS = {
    "int": """int len ord size length strlen nextInt nextLong parseInt parseLong count index pos
        gcd __gcd trunc round llround bisect bisect_left bisect_right indexOf bit_length""",
    "real": "sqrt float nextDouble parseDouble log hypot",
    "char": "charAt getchar upcase",
    "text": """input readline str strip rstrip join next nextLine readLine substr substring copy
        to_string toString lower upper zfill replace""",
    "bool": "empty isEmpty equals contains containsKey any all isdigit odd startswith endswith",
    "[text": "split readlines",
    "[int": "range",
    "[char": "toCharArray",
    ".iterator": "begin end rbegin rend lower_bound upper_bound",
}
OF_CALLS = {name: sort for sort, names in _OF_CALLS.items() for name in names.split()}


def of_type(written: str, aliases: Mapping[str, str], depth: int = 0) -> str:
    written = re.sub(r"(?s)\b(const|static|packed|struct)\b|\bstd::|&|\{.*", "", written).strip()
    if depth > 8 or written in ("auto", "var", "void", ""):
        return ""
    if found := re.fullmatch(r"(?is)array\s*(\[.*?\])?\s*of\b(.*)", written):
        return "[" * ((found[1] or "").count(",") + 1) + of_type(found[2], aliases, depth + 1)
    if found := re.fullmatch(r"(?s)(.*?)\s*(\[\s*\]|\*)", written):
        return "[" + of_type(found[1], aliases, depth + 1)
    if found := re.fullmatch(r"(?s)(\w+)\s*<(.*)>", written):
        arguments = re.findall(r"(?:[^,<]|<(?:[^<>]|<[^<>]*>)*>)+", found[2]) or [""]
        inner = of_type(arguments[-1 if "map" in found[1].lower() else 0], aliases, depth + 1)
        if _INDEXED.fullmatch(found[1]):
            return "[" + inner
        return "{" + inner if _COLLECTED.fullmatch(found[1]) else "." + "".join(written.split())
    for sort, pattern in _PLAIN.items():
        if any(re.fullmatch(pattern, word) for word in re.split(r"[\s\[]", written.lower())):
            return sort
    meaning = aliases.get(written) or aliases.get(written.lower())
    is_record = meaning and meaning.lower().startswith("record")
    return of_type(meaning, aliases, depth + 1) if meaning and not is_record else "." + written


def element(sort: str, language: str) -> str:
    if sort == "text":
        return "text" if language == "python" else "char"
    return sort[1:] if sort.startswith(("[", "{")) else ""


def constant(node: Node) -> int | None:
    """The value of a whole number, such as `-5`, `1e5 + 5`, `10**9` or `1 << 30`."""
    node = node.bare
    if node.kind == "number":
        word = re.sub(r"['_]|[uUlL]+$", "", node.text).replace("$", "0x")
        with contextlib.suppress(ValueError, OverflowError):
            if word[:2].lower() == "0x" or word.lstrip("-").isdigit():
                return int(word, 16 if "x" in word.lower() else 10)
            return int(value) if (value := float(word)).is_integer() else None
    if node.kind not in ("unary", "arithmetic") or not node.operands:
        return None
    if (first := constant(node.operands[0])) is None:
        return None
    if node.kind == "unary":
        return -first if node.word == "-" else None
    if (second := constant(node.operands[-1])) is None:
        return None
    if node.word in ("**", "<<"):
        is_modest = 0 <= second <= 64 and abs(first) < 1 << 64
        return (first**second if node.word == "**" else first << second) if is_modest else None
    return {"+": first + second, "-": first - second, "*": first * second}.get(node.word)
