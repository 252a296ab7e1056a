"""The places in a compiled program where a choice among edits can be made at run time."""

from collections.abc import Iterator
from typing import NamedTuple

from leastpath.mutation.code import END, TYPES, Code, Span


class Site(NamedTuple):
    role: str  # a "statement" without its semicolon, a "condition", a "value" or an "effect"
    first: int
    last: int


def of(code: Code) -> list[Site]:
    finder = {"c": _in_c, "pascal": _in_pascal}.get(code.family)
    return [
        site
        for site in (finder(code) if finder else ())
        if site.first <= site.last
        if not any(t.word == "{" or t.in_macro for t in code.tokens[site.first : site.last + 1])
        if "\n#" not in code.source(site.first, site.last)
    ]


def _in_c(code: Code) -> Iterator[Site]:
    """Function bodies are the braces that follow a round bracket."""
    index = 0
    while index < len(code.tokens):
        before = index - 1
        while (
            code.at(before).kind in ("name", "keyword")
            and "throws" in code.source(before - 3, before)
        ) or code.word(before) in ("const", ","):
            before -= 1
        if code.word(index) == "{" and code.word(before) == ")" and not code.at(index).in_macro:
            yield from _statements(code, index + 1, code.skip(index) - 1)
            index = code.skip(index)
        else:
            index += 1


def _statements(code: Code, index: int, end: int) -> Iterator[Site]:
    while index < end:
        token, following = code.at(index), code.word(index + 1)
        if token.in_macro or token.word in ("{", "}", ";", "else", "do", "try", END):
            index += 1
        elif token.word in ("case", "default"):
            index = code.until(index, ":", "->") + 1
        elif token.word in ("if", "while", "switch", "catch") and following == "(":
            inside = Span(index + 2, code.skip(index + 1) - 2)
            if (
                token.word in ("if", "while")
                and code.source(*inside) not in ("true", "1")
                and code.until(inside.first, ";") > inside.last
                and not _declares(code, inside.first)
            ):
                yield Site("condition", *inside)
            index = code.skip(index + 1)
        elif token.word == "for":
            yield from _loop(code, index + 1)
            index = code.skip(index + 1)
        elif (
            token.kind == "name"
            and following == "("
            and _begins_statement(code, code.skip(index + 1))
        ):
            # A loop made by a macro, whose first argument is its counter.
            yield from (Site("value", *part) for part in code.parts(index + 1)[1:])
            index = code.skip(index + 1)
        else:
            stop = code.until(index, ";")
            yield from _simple(code, index, stop - 1, "statement")
            for at in range(index, stop):  # the bodies of lambdas
                if (
                    code.word(at) == "{"
                    and code.word(at - 1) in (")", "->", *TYPES)
                    and "{" not in map(code.word, range(index, at))
                ):
                    yield from _statements(code, at + 1, code.skip(at) - 1)
            index = stop + 1


def _begins_statement(code: Code, index: int) -> bool:
    return code.at(index).kind in ("name", "keyword") or code.word(index) == "{"


def _declares(code: Code, index: int) -> bool:
    if code.word(index + 1) == "::":
        index += 2
    token, after = code.at(index), index + 1
    while code.word(after) in ("*", "&") or (code.word(after), code.word(after + 1)) == ("[", "]"):
        after = code.skip(after)
    return (
        token.word in TYPES or token.kind == "type" or (token.kind == code.at(after).kind == "name")
    )


def _loop(code: Code, opening: int) -> Iterator[Site]:
    parts = code.parts(opening, ";")
    if len(parts) == 3:
        yield from _simple(code, *parts[0], "effect")
        yield Site("condition", *parts[1])
        yield from _simple(code, *parts[2], "effect")


def _simple(code: Code, first: int, last: int, role: str) -> Iterator[Site]:
    is_java = code.language == "java"
    if code.word(first) == "return":
        yield Site("value", first + 1, last)
    elif _declares(code, first):
        if not {"static", "constexpr", "struct"} & {*map(code.word, range(first, last))}:
            yield from _initial_values(code, first, last)
    elif is_java and (role == "effect" or code.word(first + 1) == "="):
        # Java must see that the variable is assigned, and allows no choice in a loop's header.
        yield from _initial_values(code, first, last)
    elif code.at(first).kind != "keyword" or code.word(first) in ("break", "continue"):
        yield Site(role, first, last)


def _initial_values(code: Code, index: int, last: int) -> Iterator[Site]:
    while index <= last:
        if (code.word(index) in ("=", "+=", "-=", "*=") and code.word(index - 1) != "]") or (
            code.word(index) == "=" and code.language == "java"
        ):
            stop = index + 1
            while stop <= last and (code.word(stop) != "," or code.at(stop).kind == "type"):
                stop = code.skip(stop)
            yield Site("value", index + 1, stop - 1)
            index = stop
        elif code.word(index) == "(" and code.at(index - 1).kind == "name":
            yield from (
                Site("value", *part)
                for part in code.parts(index)
                if code.at(part.first).kind != "type"
            )
        index = code.skip(index)


def _in_pascal(code: Code) -> Iterator[Site]:
    depth, ends = 0, (";", "end", "else", "until")
    for index, token in enumerate(code.tokens):
        depth += token.word == "begin" or (depth > 0 and token.word == "case")
        depth -= depth > 0 and token.word == "end"
        if not depth:
            continue
        if token.word in ("if", "while", "until"):
            yield Site("condition", index + 1, code.until(index + 1, "then", "do", *ends) - 1)
        elif token.word == "for":
            turn = code.until(index, "to", "downto", "do")
            if code.word(turn) != "do":
                yield from (
                    Site("value", index + 3, turn - 1),
                    Site("value", turn + 1, code.until(turn, "do") - 1),
                )
        elif (
            token.kind == "name"
            and code.parents[index] < 0
            and code.word(index - 1) in ("begin", ";", "then", "else", "do", "repeat", ":")
        ):
            stop = code.until(index, ":", "do", *ends)
            if code.word(stop) in ends:
                yield Site("statement", index, stop - 1)
