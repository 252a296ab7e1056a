"""After a change to a case, bring every later column back into step with it."""

from collections.abc import Callable
from typing import Any

from leastpath.format.columns import Case, Column
from leastpath.format.fitting import Fitter, Misfit
from leastpath.format.plan import Plan
from leastpath.format.randomness import Random

# Gives a list or a word's letters a new length. The filler is its plainest item, if it has one.
Resize = Callable[[list[Any], int, Any], list[Any]]


def _leaves(column: Column, shape: Column, depth: int, resize: Resize, filler: Any) -> list[Any]:
    if shape is None:
        return []
    if column is None:
        raise Misfit
    if not depth:
        return [column]
    if len(column) != len(shape):
        column = resize(column, len(shape), filler if depth == 1 else None)
    if depth == 1 and None not in shape and None not in column:
        return list(column)
    pairs = zip(column, shape, strict=True)
    return [leaf for pair in pairs for leaf in _leaves(*pair, depth - 1, resize, filler)]


def refitted(
    plan: Plan, case: Case, resize: Resize, random: Random, length: Callable[[str], int] = len
) -> Case:
    """`length` is the one that a word would like. Raises Misfit or ZeroDivisionError."""
    fitter = Fitter(plan, random)
    for step in plan.steps:
        slots, variable = fitter.slots(step), step.variable
        low, high = plan.format.span(step.own.term)
        filler = None if variable.letters or variable.forms else min(max(0, low), high)
        found = _leaves(case[variable.name], slots.shape, slots.depth, resize, filler)
        if not variable.letters:
            fitter.numbers(step, slots, found)
            continue
        lengths = fitter.numbers(step, slots, list(map(length, found)))
        words = [
            word if len(word) == count else "".join(resize(list(word), count, variable.letters[0]))
            for word, count in zip(found, lengths, strict=True)
        ]
        fitter.words(step, slots, words)
    return fitter.case
