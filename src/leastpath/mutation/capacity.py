"""Edits that make room: wider types, larger arrays, and a larger infinity."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from leastpath.mutation.code import Code, Span
from leastpath.mutation.edit import Change, Edit, replacing

_C = {
    "int": "long long",
    "short": "long long",
    "unsigned": "long long",
    "float": "double",
    "int32_t": "int64_t",
}
_WIDER = {
    "c": _C,
    "cpp": _C,
    "java": {
        "int": "long",
        "short": "long",
        "float": "double",
        "Integer": "Long",
        "nextInt": "nextLong",
        "parseInt": "parseLong",
    },
    "pascal": dict.fromkeys(
        (
            "integer",
            "longint",
            "word",
            "byte",
            "smallint",
            "shortint",
            "cardinal",
            "longword",
            "dword",
        ),
        "int64",
    )
    | {"single": "double", "string": "ansistring"},
}
_NAMED_INFINITIES = {
    "INT_MAX": "LLONG_MAX / 4",
    "INT_MIN": "LLONG_MIN / 4",
    "maxint": "1000000000000000000",
    "maxlongint": "1000000000000000000",
}
_FIELD = re.compile(r"%[-0-9.]*(\*?)([a-zA-Z]+?)(?<=[diufgcsxe])")
LEAST_SIZE, MOST_SIZE, LEAST_INFINITY = 10, 2 * 10**7, 999
MODULI = (10**9 + 7, 10**9 + 9, 998244353)


def wider(code: Code) -> Iterator[Edit]:
    """Each line's types, then all at once; each of those also with every infinity raised."""
    by_line: defaultdict[int, list[int]] = defaultdict(list)
    for index, token in enumerate(code.tokens):
        if token.word in _WIDER.get(code.language, ()) and _may_widen(code, index):
            by_line[code.line(index)].append(index)
    raised = [change for edit in infinities(code) if edit.cost < 2 for change in edit.changes]
    groups = [(1.5, group) for group in by_line.values()]
    every = [index for group in by_line.values() for index in group]
    if code.language == "java":  # an index must stay an int, so there is no widening them all
        groups += [
            (2.2, [*one, *other])
            for one in by_line.values()
            for other in by_line.values()
            if one < other
        ][:15]
    elif len(by_line) > 1:
        groups.append((2, every))
    for cost, group in groups:
        changes = [*_widened(code, group), *_formats(code, group)]
        yield Edit(cost, "type", tuple(changes))
        if raised and (group is every or len(by_line) == 1 or code.language == "java"):
            yield Edit(cost + 0.3, "type", tuple({*changes, *raised}))


def _may_widen(code: Code, index: int) -> bool:
    before, after = code.word(index - 1), code.word(index + 1)
    is_counter = before == "(" and code.word(index - 2) == "for"
    is_part = before in ("long", "short", "unsigned", "define") or after in ("long", "char", "main")
    return not (is_counter or is_part)


def _widened(code: Code, group: Sequence[int]) -> Iterator[Change]:
    counters = {code.word(at + 1) for at, token in enumerate(code.tokens) if token.word == "for"}
    for index in group:
        new = _WIDER[code.language][code.word(index)]
        last = index + (code.word(index) in ("short", "unsigned") and code.word(index + 1) == "int")
        names = _declared(code, index)
        kept = [name for name in names if name in counters]
        if code.family == "pascal" and kept and code.word(index - 1) == ":":
            # On 32-bit Windows a loop cannot count in an int64.
            if others := [name for name in names if name not in kept]:
                text = f"{', '.join(kept)}: {code.source(index, index)}; {', '.join(others)}: {new}"
                yield replacing(code, index - 2 * len(names), index, text)
        else:
            yield replacing(code, index, last, new)


def _declared(code: Code, index: int) -> list[str]:
    """The names that this type declares."""
    if code.family == "pascal":
        first = index - 2
        while code.word(first - 1) == ",":
            first -= 2
        return [code.word(at) for at in range(first, index - 1, 2)]
    while code.at(index + 1).kind in ("type", "keyword"):
        index += 1
    names = []
    while code.at(index + 1).kind == "name" or code.word(index + 1) in ("*", "&"):
        index += code.word(index + 1) in ("*", "&")
        names.append(code.word(index + 1))
        index = code.until(index + 1, ",", ";", "{")
        if code.word(index) != ",":
            break
    return names


def _formats(code: Code, group: Sequence[int]) -> Iterator[Change]:
    """printf and scanf must follow, and so must the 0 in `max(0, x)`."""
    if code.language not in ("c", "cpp"):
        return
    names = {name for index in group for name in _declared(code, index)}

    def is_wide(part: Span) -> bool:
        depth = code.parents[part.first]
        return any(
            code.word(at) in names and code.parents[at] == depth
            for at in range(part.first, part.last + 1)
        )

    for index, token in enumerate(code.tokens):
        parts = code.parts(index + 1) if code.word(index + 1) == "(" else []
        if token.word in ("min", "max") and len(parts) == 2 and code.language == "cpp":
            for part, other in (parts, parts[::-1]):
                if code.source(*part).isdigit() and is_wide(other):
                    yield replacing(code, *part, code.source(*part) + "LL")
        if re.fullmatch("f?(printf|scanf)", token.word) and (
            parts := parts[token.word[0] == "f" :]
        ):
            text = code.at(parts[0].first)
            fields = [field for field in _FIELD.finditer(text.word) if not field[1]]
            for field, part in zip(fields, parts[1:], strict=False):
                new = {"d": "lld", "i": "lld", "u": "lld", "hd": "lld", "f": "lf"}.get(field[2])
                if new and is_wide(part):
                    yield Change(text.start + field.start(2), text.start + field.end(2), new)


def _constants(code: Code) -> Iterator[tuple[Span, int]]:
    """Literals, taking `1e5 + 5`, `10**9` and `1 << 30` whole."""
    index = 0
    while index < len(code.tokens):
        last, value = index, _value(code.word(index)) if code.at(index).kind == "number" else None
        while (
            value is not None
            and code.word(last + 1) in ("+", "*", "**", "<<")
            and code.at(last + 2).kind == "number"
        ):
            sign, other = code.word(last + 1), _value(code.word(last + 2)) or 0
            if sign in ("**", "<<") and other > 64:
                break
            value = {"+": value + other, "*": value * other}.get(sign) or (
                value**other if sign == "**" else value << other
            )
            last += 2
        if value is not None:
            yield Span(index, last), value
        index = last + 1


def _value(word: str) -> int | None:
    word = re.sub(r"['_]|[uUlL]+$", "", word).replace("$", "0x")
    with suppress(ValueError, OverflowError):
        return int(word, 16) if word[:2].lower() == "0x" else int(float(word))
    return None


def infinities(code: Code) -> Iterator[Edit]:
    """Made huge, since one only ten times larger could pass the tests and still be too small."""
    huge = {
        "python": "10**18",
        "pypy": "10**18",
        "pascal": "1" + "0" * 18,
        "java": "1" + "0" * 18 + "L",
    }
    sizes = {
        code.word(at)
        for at in range(len(code.tokens))
        if code.word(code.parents[at]) == "[" and code.family != "python"
    }
    by_value: defaultdict[int, list[Change]] = defaultdict(list)
    for span, value in _constants(code):
        named = code.word(span.first - 1 - (code.word(span.first - 1) == "="))
        is_size = (code.word(code.parents[span.first]) == "[" and code.family != "python") or (
            named in sizes and named.isidentifier()
        )
        is_size = is_size or (code.word(span.first - 1), code.word(span.first - 2)) == ("*", "]")
        if (
            LEAST_INFINITY <= value < 10**17
            and not (value in MODULI and re.search(r"%(?![-0-9.]*[a-z])|\bmod\b", code.text))
            and not is_size
        ):
            is_real = (
                "e" in code.word(span.first).lower() and "x" not in code.word(span.first).lower()
            )
            new = "1e18" if is_real else huge.get(code.language, "1" + "0" * 18 + "LL")
            by_value[value].append(replacing(code, *span, new))
            if value < 10**9:
                yield Edit(
                    2.5, "infinity", (replacing(code, *span, "1e9" if is_real else "1000000000"),)
                )
    for index, token in enumerate(code.tokens):
        if token.word in _NAMED_INFINITIES:
            by_value[0].append(replacing(code, index, index, _NAMED_INFINITIES[token.word]))
        elif (token.word, code.word(index + 2)) in (
            ("Integer", "MAX_VALUE"),
            ("Integer", "MIN_VALUE"),
        ):
            by_value[0].append(
                replacing(code, index + 2, index + 2, f"{code.word(index + 2)} * 1000000000L")
            )
    for value, changes in by_value.items():
        yield Edit(1.5 if value == 0 or value >= 10**6 - 1 else 2.1, "infinity", tuple(changes))


def larger(code: Code, bounds: Sequence[int]) -> Iterator[Edit]:
    """Each size, wherever it is written, raised to just past one of the problem's bounds."""
    by_value: defaultdict[int, list[Span]] = defaultdict(list)
    for span, value in _constants(code):
        if LEAST_SIZE <= value < MOST_SIZE:
            by_value[value].append(span)
    every: list[Change] = []
    for value, spans in by_value.items():
        wanted = {times * bound + 5 for bound in bounds or (value,) for times in (1, 2, 4)}
        sizes = sorted(size for size in wanted | {10 * value + 5} if value < size <= MOST_SIZE)
        for rank, size in enumerate(sizes[:4]):
            changes = tuple(replacing(code, *span, str(size)) for span in spans)
            every += changes * (rank == 0)
            cost = 1.5 + rank / 3 + (size - 5 not in bounds) / 2
            yield Edit(cost + 0.1 * (len(changes) > 1), "size", changes)
            yield from (
                Edit(cost, "size", (change,))
                for change in changes
                if 1 < len(changes) < 5 and rank < 2
            )
    if len(by_value) > 1:
        yield Edit(2.6, "size", tuple(every))
