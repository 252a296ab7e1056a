"""Edits for the traps of each language and its library."""

import re
from collections import Counter
from collections.abc import Iterator

from leastpath.mutation.code import ASSIGNS, END, Code, Span
from leastpath.mutation.edit import Change, Edit, replacing, single

KIND = "idiom"


def at_token(code: Code, index: int) -> Iterator[Edit]:
    by_language = {"cpp": _in_cpp, "java": _in_java}.get(code.language)
    if rules := _in_python if code.family == "python" else by_language:
        yield from (single(code, cost, KIND, *span, new) for cost, span, new in rules(code, index))
    if code.word(index) in ("{", "[", "(") and code.word(index - 1) == "=":
        yield from _directions(code, index)
    if code.word(index) == "(" and len(parts := code.parts(index)) > 1:
        yield from _shifted_range(code, *parts[:2])


def of_sum(code: Code, operands: list[Span]) -> Iterator[Edit]:
    first, last = whole = Span(operands[0].first, operands[-1].last)
    text, before, after = code.source(*whole), code.word(first - 1), code.word(last + 1)
    if code.is_declared(first) or after in ASSIGNS or code.at(first).kind in ("number", "string"):
        return
    for operand in operands:
        yield from _conversions(code, operand)
    if code.family == "python" and before in ("if", "elif", "while") and after == ":":
        yield single(code, 2.5, KIND, *whole, f"{text} is not None")
    elif code.family == "python" and before == "not":
        yield single(code, 2.5, KIND, first - 1, last, f"{text} is None")
    elif code.family == "python" and before == "=" and after == END and first == last:
        yield single(code, 3, KIND, *whole, f"{text}[:]")
    elif code.family == "python" and (before, after, code.word(first - 2)) == ("(", ")", "print"):
        yield single(code, 2.5, KIND, *whole, f"*{text}")
    elif code.family == "pascal" and after in (",", ")") and _is_written(code, first):
        yield single(code, 2.5, KIND, *whole, f"{text}:0:9")


def _is_written(code: Code, index: int) -> bool:
    return next(code.callers(index), "") in ("write", "writeln")


def _conversions(code: Code, operand: Span) -> Iterator[Edit]:
    """Text taken for a number, and a number cut where it should be rounded."""
    first, last = operand
    text = code.source(*operand)
    if code.family == "python":
        if code.word(last) == "]" or text.endswith("input()"):
            yield single(code, 3.6, KIND, *operand, f"int({text})")
        if text.endswith(".split()") and code.word(first - 1) != ",":
            yield single(code, 2.5, KIND, *operand, f"list(map(int, {text}))")
        if text.endswith(("readline()", "input()")):
            yield single(code, 2.5, KIND, *operand, f"{text}.strip()")
        if text.startswith("list(") or text.endswith(".split()"):
            yield single(code, 3, KIND, *operand, f"{text}[1:]")
        if text.startswith("int("):
            yield single(code, 3, KIND, first, first, "round")
    elif code.family == "c":
        is_summed = {code.word(first - 1), code.word(last + 1)} & {"+", "+="}
        is_letter = code.word(last) == "]" or ".charAt(" in text
        if is_summed and is_letter and re.search(r"(?i)\b(string|char)\b", code.text):
            yield single(code, 2.5, KIND, *operand, f"({text} - '0')")
        if code.word(first) == "(" and code.word(first + 1) in ("int", "long", "ll"):
            value = code.source(code.skip(first), last)
            value = value if code.partners.get(code.skip(first)) == last else f"({value})"
            name = "Math.round" if code.language == "java" else "llround"
            yield single(code, 2.5, KIND, code.skip(first), last, name + value)


def _in_cpp(code: Code, index: int) -> Iterator[tuple[float, Span, str]]:
    word, here = code.word(index), Span(index, index)
    parts = code.parts(index + 1) if code.word(index + 1) == "(" else []
    if word == "erase" and len(parts) == 1 and "multiset" in code.text:
        yield 1.5, parts[0], f"{code.word(index - 2)}.find({code.source(*parts[0])})"
    elif word == "accumulate" and len(parts) == 3 and code.source(*parts[2]) == "0":
        yield 1.5, parts[2], "0LL"
    elif word == "getline" and parts:
        yield 2, parts[0], f"{code.source(*parts[0])} >> ws"
    elif word in ("size", "length") and code.word(index + 3) == "-" and parts:
        yield 2, Span(index - 2, index - 2), f"(int) {code.word(index - 2)}"
    elif word == "cout" and "double" in code.text and "fixed" not in code.text:
        yield 2.5, here, "cout << fixed << setprecision(9)"
    elif word == "priority_queue":
        last = index + 1
        while code.at(last + 1).kind == "type":
            last += 1
        inside = code.source(index, last).partition("<")[2][:-1].strip()
        if found := re.match(r"(.*?),\s*(std::)?vector\s*<.*greater", inside):
            yield 1.5, Span(index, last), f"{word}<{found[1]}>"
        else:
            yield 1.5, Span(index, last), f"{word}<{inside}, vector<{inside}>, greater<{inside}>>"


def _in_java(code: Code, index: int) -> Iterator[tuple[float, Span, str]]:
    """`==` asks whether two strings, or two boxed numbers, are one object."""
    if code.word(index) in ("==", "!=") and (last := code.operand_end(index + 1)):
        first = next((each[-1].first for each in code.sums if each[-1].last == index - 1), None)
        left, right = code.source(first or 0, index - 1), code.source(index + 1, last)
        names = re.findall(r"\b(?:String|Integer|Long)(?:\[\])* (\w+)", code.text)
        if first and (right[0] == '"' or ".get(" in left or code.word(first) in names):
            yield (
                1.5,
                Span(first, last),
                ("!" if code.word(index) == "!=" else "") + f"{left}.equals({right})",
            )


def _in_python(code: Code, index: int) -> Iterator[tuple[float, Span, str]]:
    word, last = code.word(index), code.skip(index) - 1
    if word == code.word(index + 1) == "[" and code.word(last + 1) == "*":
        if end := code.operand_end(last + 2):  # every row is the same list
            count = code.source(last + 2, end)
            count = count if code.partners.get(last + 2) == end else f"({count})"
            yield 1, Span(index, end), f"[{code.source(index + 1, last - 1)} for _ in range{count}]"
    elif word == "[" and code.word(last + 1) == "*" and code.at(last + 2).kind == "name":
        yield 2.5, Span(last + 2, last + 2), f"({code.word(last + 2)} + 1)"
    elif word == "setrecursionlimit" and (parts := code.parts(index + 1)):
        yield 1, parts[0], "10**6"
    elif word in ("sort", "sorted") and code.word(index + 1) == "(":
        last = code.skip(index + 1) - 1
        yield 2.5, Span(last, last), ", reverse=True)" if last > index + 2 else "reverse=True)"


def _directions(code: Code, opening: int) -> Iterator[Edit]:
    """A table of steps has each step's opposite. One changed entry may make it so."""
    parts = code.parts(opening)
    steps = [code.source(*part).replace(" ", "").removeprefix("+") for part in parts]
    if len(steps) not in (4, 8) or not all(re.fullmatch(r"-?\w+", step) for step in steps):
        return

    def opposite(step: str) -> str:
        return step if step == "0" else step[1:] if step[0] == "-" else f"-{step}"

    def is_balanced(table: list[str]) -> bool:
        return Counter(table) == Counter(map(opposite, table))

    for at, part in enumerate(parts) if not is_balanced(steps) else ():
        for new in sorted({"0", *map(opposite, steps)}):
            if is_balanced([*steps[:at], new, *steps[at + 1 :]]):
                yield single(code, 1.5, KIND, *part, new)


def _shifted_range(code: Code, begin: Span, end: Span) -> Iterator[Edit]:
    """`sort(a, a + n)` on an array that is filled from 1, and the other way round."""
    start, stop = (code.source(*part).replace(" ", "") for part in (begin, end))
    if code.language == "cpp" and stop.startswith(f"{start}+"):
        changes = (replacing(code, *part, f"{code.source(*part)} + 1") for part in (begin, end))
        yield Edit(2, "offset", tuple(changes))
    elif start.endswith("+1") and stop.endswith("+1") and stop.startswith(start[:-1]):
        ends = (code.at(part.last) for part in (begin, end))
        starts = (code.at(part.last - 2) for part in (begin, end))
        yield Edit(
            2, "offset", tuple(Change(a.end, b.end, "") for a, b in zip(starts, ends, strict=True))
        )
