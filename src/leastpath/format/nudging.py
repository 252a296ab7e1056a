"""Make new valid cases from one that did something rare: nudge it, splice it, or grow it."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from leastpath.format import bounds
from leastpath.format.columns import Case, broadcast, leaves
from leastpath.format.fitting import Misfit
from leastpath.format.plan import Plan, Step
from leastpath.format.randomness import Random
from leastpath.format.refitting import Resize, refitted


class Hints(NamedTuple):
    """From the program that is being explored."""

    pairs: Sequence[tuple[int, int]] = ()  # the sides of comparisons, as this case made them
    numbers: Sequence[int] = ()  # its literals
    words: Sequence[str] = ()


def _copying(source: Callable[[int, int, int], int]) -> Resize:
    """`source` says which old item a place gets, from the place, the old count and the new."""

    def resize(items: list[Any], count: int, filler: Any) -> list[Any]:
        if not items and filler is None:
            raise Misfit
        items = items or [filler]
        return [items[source(at, len(items), count)] for at in range(count)]

    return resize


def _padded(items: list[Any], count: int, filler: Any) -> list[Any]:
    if filler is None:
        return GROWTHS["last"](items, count, filler)
    return [*items, *[filler] * (count - len(items))][:count]


def _continued(items: list[Any], count: int, filler: Any) -> list[Any]:
    """With its last step, as a progression would go on."""
    if len(items) < 2 or not all(isinstance(each, int) for each in items[-2:]):
        return GROWTHS["last"](items, count, filler)
    step = items[-1] - items[-2]
    return [*items, *(items[-1] + step * at for at in range(1, count - len(items) + 1))][:count]


GROWTHS: dict[str, Resize] = {
    "repeated": _copying(lambda at, old, new: at % old),
    "last": _copying(lambda at, old, new: min(at, old - 1)),
    "stretched": _copying(lambda at, old, new: at * old // new),
    "continued": _continued,
    "padded": _padded,
    "middle": _copying(lambda at, old, new: at if at < old // 2 else max(old // 2, at - new + old)),
    "first": _copying(lambda at, old, new: max(at - new + old, 0)),
    # A table goes down its own diagonal, as two graphs side by side do.
    "diagonal": _copying(lambda at, old, new: at % old),
}


class Nudger:
    def __init__(self, plan: Plan, random: Random) -> None:
        self._plan, self._format, self._random = plan, plan.format, random
        self._steps = [step for step in plan.steps if not step.variable.forms]
        self._sizes = [step for step in plan.steps if step.own.term in plan.sizes]
        self._plain = [s for s in self._steps if s not in self._sizes or s.variable.letters]

    @property
    def lone_numbers(self) -> list[str]:
        """Those that can change while all else stays."""
        variables = (step.variable for step in self._plain)
        return [each.name for each in variables if not (each.sizes or each.letters)]

    def size(self, case: Case) -> tuple[int, int]:
        """How large it is, and how large a case can be. Numbers alone count by their digits."""
        steps = self._sizes or self._steps
        found = [len(v) if isinstance(v, str) else abs(v) for s in steps for v in _flat(case, s)]
        most = (abs(end) for step in steps for end in self._format.span(step.own.term))
        pair = max(found, default=0), max(most, default=0)
        return pair if self._sizes else (3 ** len(str(pair[0])), 3 ** len(str(pair[1])))

    def _valid(self, case: Case, resize: Resize, length: Callable[[str], int] = len) -> Case | None:
        with contextlib.suppress(Misfit, ZeroDivisionError):
            case = refitted(self._plan, case, resize, self._random, length)
            return None if bounds.first_broken(self._format.rules, case) else case
        return None

    def grown(self, case: Case, size: int, growth: str) -> Case | None:
        """With its sizes at the multiple of themselves that is just within `size`."""

        def larger(old: int) -> int:
            return size - size % old if 0 < old <= size and growth == "repeated" else size

        if not self._sizes:
            return None
        counts = (step for step in self._sizes if not step.variable.letters)
        changes = {s.variable.name: _nested(case, s, map(larger, _flat(case, s))) for s in counts}
        new = self._valid(case | changes, GROWTHS[growth], lambda word: larger(len(word)))
        if new is None or growth != "diagonal":
            return new
        tables = [s for s in self._plain if len(s.variable.sizes) == 2 and not s.variable.letters]
        for name in (step.variable.name for step in tables):
            side = len(case[name]) or 1
            new[name] = [
                row and [value if at // side == top // side else 0 for at, value in enumerate(row)]
                for top, row in enumerate(new[name])
            ]
        return self._valid(new, _padded) if tables else None

    def nudged(self, case: Case, other: Case, hints: Hints) -> Case | None:
        """`other` is one to splice from."""
        random, case = self._random, dict(case)
        for _ in range(random.choice([1, 1, 1, 2, 2, 3])):
            is_resized = self._sizes and (not self._plain or random.chance(1, 6))
            step = random.choice(self._sizes if is_resized else self._plain or self._plan.steps)
            if not (found := _flat(case, step)):
                continue
            at = random.integer(0, len(found) - 1)
            if step.variable.letters:
                found[at] = self._word(step, found[at], case, hints)
            elif is_resized:
                found[at] = random.choice(
                    [found[at] + 1, found[at] + 1, found[at] - 1, min(2 * found[at], 40)]
                )
            elif len(found) > 1 and random.chance(1, 3):
                if hints.numbers and random.chance(1, 3):
                    found[at] = random.choice(hints.numbers)
                self._rearrange(found, at, case, other)
            else:
                found[at] = self._number(step, found, at, case, hints)
            case[step.variable.name] = _nested(case, step, found)
        return self._valid(case, random.choice(list(GROWTHS.values())))

    def _all(self, case: Case, are_words: bool) -> list[Any]:
        steps = (step for step in self._steps if bool(step.variable.letters) == are_words)
        return [value for step in steps for value in _flat(case, step)[:40]]

    def _number(self, step: Step, found: list[int], at: int, case: Case, hints: Hints) -> int:
        random, value = self._random, found[at]
        low, high = self._format.span(step.own.term)
        if hints.pairs and random.chance(1, 2):  # close the gap between a comparison's sides
            left, right = random.choice([p for p in hints.pairs if value in p] or hints.pairs)
            gap = left - right if value == right else right - left
            gap *= 1 if value in (left, right) else random.choice([1, -1])
            return value + gap // random.choice([1, 1, 1, 2]) + random.choice([0, 0, 1, -1])
        choices = [value + 1, value - 1, value * 2, value // 2, low, high, 0, found[at - 1]]
        choices += (
            each + random.integer(-1, 1) for each in random.choices(2, self._all(case, False))
        )
        if hints.numbers:
            choices += (each + random.integer(-1, 1) for each in random.choices(3, hints.numbers))
        return random.choice(choices)

    def _rearrange(self, found: list[int], at: int, case: Case, other: Case) -> None:
        random = self._random
        to, move = random.integer(0, len(found) - 1), random.integer(0, 6)
        part = range(min(at, to), max(at, to) + 1) if random.chance(1, 2) else range(len(found))
        own = [found[each] for each in part]
        if move == 0:
            found[at], found[to] = found[to], found[at]
            return
        if move < 4:
            step = random.choice([0, 0, 1, -1, found[at] - found[at - 1]])
            own = [found[at] + step * each for each in range(len(own))]
        elif move == 4:
            own.sort(reverse=random.chance(1, 3))
        elif move == 5:
            own = own[: (len(own) + 1) // 2] + own[: len(own) // 2][::-1]
        elif source := _flat(random.choice([case, other]), random.choice(self._plain)):
            source = [each for each in source if isinstance(each, int)] or own
            own = (random.choice([source, random.shuffled(source)]) * len(own))[: len(own)]
        found[part.start : part.stop] = own

    def _word(self, step: Step, word: str, case: Case, hints: Hints) -> str:
        random, letters = self._random, step.variable.letters
        known = [each for each in (*hints.words, *self._all(case, True)) if {*each} <= {*letters}]
        piece, at = random.choice(known), random.integer(0, max(len(word) - 1, 0))
        ends = [each for each in letters if {chr(ord(each) - 1), chr(ord(each) + 1)} - {*letters}]
        letter = random.choice(random.choice([letters, ends, piece or letters]))
        options = [word[:at] + letter + word[at + 1 :]] * 4
        options += [word[:at] + letter + word[at:], word[:at] + word[at + 1 :], word[:-1] + letter]
        options += [
            piece,
            "".join(random.shuffled(piece)),
            word[:at] + piece + word[at + len(piece) :],
        ]
        options += [
            word[: (len(word) + 1) // 2] + word[: len(word) // 2][::-1],
            "".join(sorted(word)),
        ]
        options += [word[:at] + letter * (len(word) - at), word[at:] + word[:at]]
        # Formats are often runs of one class of letters, to some length that the program names.
        alike = [
            each
            for each in letters
            if (each.isdigit(), each.isupper()) == (letter.isdigit(), letter.isupper())
        ]
        count = random.choice([*(each for each in hints.numbers if 0 < each < 30), len(word) + 1])
        run = random.symbols(count, "".join(alike))
        options += [(word + run)[:count], word[:1] + run[: max(len(word) - 2, 1)] + word[-1:]]
        options += [word[:at] + run[: len(word) - at], letter + word[1:], letter + piece + letter]
        return random.choice(options)


def _flat(case: Case, step: Step) -> list[Any]:
    return leaves(case[step.variable.name], len(step.variable.sizes))


def _nested(case: Case, step: Step, values: Any) -> Any:
    rest = iter(values)
    return broadcast(lambda _: next(rest), len(step.variable.sizes), case[step.variable.name])
