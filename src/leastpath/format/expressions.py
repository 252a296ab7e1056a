"""Expressions over a case, and their values. Exported validators carry this file.

An expression's `axes` are the repeats and arrays that it varies over, outermost first. Each is
named by its count, so two lists of one count go in step.
"""

from __future__ import annotations

import math
import operator
from fractions import Fraction
from functools import partial
from typing import Any, Callable, Iterator, NamedTuple, Sequence, Tuple

from leastpath.format.columns import Case, Column, Place, broadcast, pick

MOST_DIGITS = 100_000
MOST_BITS = 332_200  # a little past 10^MOST_DIGITS
Axes = Tuple[str, ...]


class Expression(NamedTuple):
    op: str
    args: tuple[Expression, ...] = ()
    value: Any = None  # a number, a name, or the character that `count` counts
    axes: Axes = ()


def power(base: Any, exponent: Any) -> Any:
    """Stops growing just past the largest number that a bound may hold."""
    exponent = math.floor(exponent)
    if exponent < 0:
        return 1 / Fraction(power(base, -exponent))
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if bits * exponent <= MOST_BITS:
        return base**exponent
    sign = -1 if base < 0 and exponent % 2 else 1
    return sign << MOST_BITS + 1 if abs(base) > 1 else Fraction(sign, 1 << MOST_BITS + 1)


def _is_connected(vertices: int, starts: Sequence[int], ends: Sequence[int]) -> bool:
    if len(starts) < vertices - 1 or not all(1 <= end <= vertices for end in (*starts, *ends)):
        return False
    leader = list(range(vertices + 1))
    for start, end in zip(starts, ends):
        while start != leader[start]:  # halving the path on the way
            leader[start] = start = leader[leader[start]]
        while end != leader[end]:
            leader[end] = end = leader[leader[end]]
        vertices -= start != end
        leader[start] = end
    return vertices <= 1


def _is_simple(starts: Sequence[int], ends: Sequence[int]) -> bool:
    return len({*zip(starts, ends), *zip(ends, starts)}) == 2 * len(starts)


def _is_sorted(values: Sequence[Any]) -> bool:
    return list(values) == sorted(values)


def _is_permutation(values: Sequence[int]) -> bool:
    return sorted(values) == list(range(1, len(values) + 1))


COMPARISONS = {"<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne}
ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "^": power,
    "abs": abs,
    "lesser": min,
    "greater": max,
}
PROPERTIES: dict[str, Callable[..., bool]] = {
    "distinct": lambda *lists: len(set(zip(*lists))) == len(lists[0]),
    "sorted": _is_sorted,
    "permutation": _is_permutation,
    "simple": _is_simple,
    "connected": _is_connected,
    "tree": lambda vertices, *ends: len(ends[0]) == vertices - 1 and _is_connected(vertices, *ends),
}
TOTALS: dict[str, Callable[..., Any]] = {
    "sum": sum,
    "min": partial(min, default=None),
    "max": partial(max, default=None),
    "all": all,
}
_IN_STEP: dict[str, Callable[..., Any]] = {**ARITHMETIC, **COMPARISONS, "len": len}


def evaluate(expression: Expression, case: Case) -> Column:
    """A column with the expression's axes. May raise ZeroDivisionError."""
    op, args, value, axes = expression
    if op == "number":
        return value
    if op == "name":
        return case[value]
    columns = [evaluate(arg, case) for arg in args]
    if op in _IN_STEP:
        return broadcast(_IN_STEP[op], len(axes), *columns)
    if op == "count":
        whole = "".join if args[0].axes else str
        words = broadcast(lambda part: whole(*_present([part])), len(axes), *columns)
        return broadcast(str.count, len(axes), words, value)
    function = TOTALS.get(op) or PROPERTIES[op]
    return broadcast(lambda *parts: function(*_present(parts)), len(axes), *columns)


def _present(parts: Sequence[Any]) -> Sequence[Any]:
    """The lists among these, without the rows that one of them lacks."""
    lists = [part for part in parts if isinstance(part, list)]
    if not any(None in each for each in lists):
        return parts
    kept = [index for index, row in enumerate(zip(*lists)) if None not in row]
    return [[part[index] for index in kept] if isinstance(part, list) else part for part in parts]


def value_at(expression: Expression, case: Case, place: Place) -> Any:
    """One value, without the work of the whole column."""
    if expression.op == "name":
        return pick(case[expression.value], place)
    view = {}
    for name in names_in(expression):
        depth = shared_depth(name.axes, expression.axes)
        view[name.value] = pick(case[name.value], place[:depth])
        for _ in range(depth):
            view[name.value] = [view[name.value]]
    return pick(evaluate(expression, view), [0] * len(expression.axes))


def shared_depth(first: Axes, second: Axes) -> int:
    depth = 0
    while depth < min(len(first), len(second)) and first[depth] == second[depth]:
        depth += 1
    return depth


def names_in(expression: Expression) -> Iterator[Expression]:
    if expression.op == "name":
        yield expression
    for arg in expression.args:
        yield from names_in(arg)


def terms_in(expression: Expression) -> Iterator[Expression]:
    """The names, lengths and totals that its arithmetic works on."""
    if expression.op in ARITHMETIC or expression.op in COMPARISONS:
        for arg in expression.args:
            yield from terms_in(arg)
    elif expression.op != "number":
        yield expression


def spelled(expression: Expression) -> str:
    op, args, value, _ = expression
    if op in ("number", "name"):
        return str(value)
    if op == "/":  # only decimals divide
        return spelled(args[0])
    words = [spelled(arg) for arg in args]
    if op.isalpha():
        name = {"lesser": "min", "greater": "max"}.get(op, op)
        if op == "count":
            words.append(repr(value))
        return f"{name}({', '.join(words)})"
    is_bare = (arg.op.isalpha() or arg.op == "/" for arg in args)
    return f" {op} ".join(word if bare else f"({word})" for word, bare in zip(words, is_bare))
