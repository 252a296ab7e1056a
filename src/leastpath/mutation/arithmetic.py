"""Edits of a stretch of arithmetic: offsets, brackets, remainders and widths."""

import re
from collections.abc import Iterator
from itertools import pairwise

from leastpath.mutation.code import ASSIGNS, END, TYPES, Code, Span
from leastpath.mutation.edit import Change, Edit, replacing, single


def edits(code: Code, operands: list[Span]) -> Iterator[Edit]:
    first, last = operands[0].first, operands[-1].last
    before, after, text = code.at(first - 1), code.word(last + 1), code.source(first, last)
    is_declared = before.kind in ("name", "type") or before.word in (
        *TYPES,
        "def",
        "for",
        "import",
        "var",
        "define",
        "procedure",
        "function",
    )
    is_target = (
        after in ASSIGNS[code.family == "pascal" :]
        or before.word in (">>", "&")
        or code.at(first).kind == "string"
    )
    is_statement = before.word in (";", "{", "}", END, "begin", "do", "then", "") and after in (
        ";",
        END,
        "end",
    )
    if (
        is_declared
        or is_target
        or is_statement
        or code.word(first) in ("cout", "cin", "endl", "cerr")
    ):
        return
    is_spaced = " " in text or code.text[code.at(first).start - 1] == " " or before.word in "(["
    space = " " if is_spaced else ""
    signs = [code.word(operand.last + 1) for operand in operands[:-1]]
    has_offset = signs[-1:] in (["+"], ["-"]) and code.at(last).kind == "number"
    if not has_offset and (signs or code.at(first).kind != "number"):
        for sign in "+-":
            yield single(code, 2.5, "offset", first, last, f"{text}{space}{sign}{space}1")
    if signs[-1:] == ["*"] and code.at(last).kind == "name":
        yield single(code, 2.5, "offset", *operands[-1], f"({code.source(*operands[-1])} + 1)")
    for left, right in pairwise(operands):
        is_one = code.source(*right) == "1"
        yield Edit(
            1.2 if is_one else 3.2,
            "offset" if is_one else "operand",
            (Change(code.at(left.last).end, code.at(right.last).end, ""),),
        )
        if code.word(left.last + 1) != "-":
            yield Edit(
                3.4, "operand", (Change(code.at(left.first).start, code.at(right.first).start, ""),)
            )
        if code.word(left.last + 1) not in ("+", "*"):
            yield Edit(
                2.6,
                "swap",
                (
                    replacing(code, *left, code.source(*right)),
                    replacing(code, *right, code.source(*left)),
                ),
            )
        if len(operands) > 2 and code.word(left.last + 1) in "+-":
            yield single(
                code,
                3,
                "brackets",
                left.first,
                right.last,
                f"({code.source(left.first, right.last)})",
            )
        if code.word(left.last + 1) == "-" and not is_one:
            yield from _absolute(code, left.first, right.last)
    if len(operands) > 2 and signs[-1] in ("%", "mod", "/", "//", "div", "*"):
        yield single(
            code,
            2.8,
            "brackets",
            first,
            operands[-2].last,
            f"({code.source(first, operands[-2].last)})",
        )
    yield from _remainders(code, operands, signs)
    if code.family == "c" and signs and not has_offset:
        wide = "1L" if code.language == "java" else "1LL"
        for operand, sign in zip(operands, signs, strict=False):
            if sign == "*" or operand.first == first:
                yield single(
                    code,
                    1.8 if sign == "*" else 2.9,
                    "widen",
                    *operand,
                    f"{wide} * {code.source(*operand)}",
                )
    elif code.family == "pascal" and "*" in signs:
        operand = operands[signs.index("*")]
        yield single(code, 1.8, "widen", *operand, f"int64({code.source(*operand)})")
    if code.family == "c" and text == "1" and after == "<<":
        yield single(code, 1.5, "widen", first, last, "1L" if code.language == "java" else "1LL")


def _absolute(code: Code, first: int, last: int) -> Iterator[Edit]:
    name = {"java": "Math.abs", "c": "llabs"}.get(code.language, "abs")
    text = code.source(first, last)
    if (
        code.partners.get(first - 1) == last + 1
        and code.word(first - 1) == "("
        and code.at(first - 2).kind == "sign"
    ):
        first, last = first - 1, last + 1
    yield single(code, 1.7, "absolute", first, last, f"{name}({text})")


def _remainders(code: Code, operands: list[Span], signs: list[str]) -> Iterator[Edit]:
    """A sum that should be reduced, by a modulus that the program uses elsewhere."""
    sign, first, last = (
        "mod" if code.family == "pascal" else "%",
        operands[0].first,
        operands[-1].last,
    )
    moduli = {
        code.word(at + 1) for at, token in enumerate(code.tokens) if token.word in (sign, "%=")
    }
    for modulus in sorted(each for each in moduli if re.fullmatch(r"[^\W\d]\w*|\d{4,}", each))[:2]:
        if signs and signs[-1] != sign:
            yield single(
                code, 3, "remainder", first, last, f"({code.source(first, last)}) {sign} {modulus}"
            )
        elif (
            signs
            and ("-" in signs or "-" in code.source(*operands[-2]))
            and code.source(*operands[-1]) == modulus
        ):
            yield single(
                code,
                2.5,
                "remainder",
                first,
                last,
                f"({code.source(first, last)} + {modulus}) {sign} {modulus}",
            )
