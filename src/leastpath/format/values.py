"""Kinds of numbers, of orders and of words that catch wrong programs."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice

from leastpath.format.randomness import Random

# Of `count` values from `low` to `high`. Some may fall outside, for the caller to bring in.
Kind = Callable[[Random, int, int, int], list[int]]
POOL = 24
TYPE_LIMITS = (1 << 7, 1 << 8, 1 << 15, 1 << 16, 46341, 1 << 31, 1 << 32, 1 << 53, 1 << 63, 1 << 64)
_SMALL_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)


def plainest(low: int, high: int) -> int:
    return min(max(0, low), high)


def within(reach: int) -> Kind:
    def draw(random: Random, count: int, low: int, high: int) -> list[int]:
        middle = plainest(low, high)
        return random.integers(count, max(middle - reach, low), min(middle + reach, high))

    return draw


def _one_scale(random: Random, count: int, low: int, high: int) -> list[int]:
    return within(1 << random.integer(1, (high - low).bit_length() or 1))(random, count, low, high)


def _every_scale(random: Random, count: int, low: int, high: int) -> list[int]:
    middle, shifts = plainest(low, high), random.integers(count, 0, (high - low).bit_length())
    values = random.integers(count, low, high)
    return [middle + (value - middle >> shift) for value, shift in zip(values, shifts, strict=True)]


def _pooled(make: Callable[[Random, int, int], Sequence[int]]) -> Kind:
    def draw(random: Random, count: int, low: int, high: int) -> list[int]:
        pool = [value for value in make(random, low, high) if low <= value <= high]
        return random.choices(count, pool) if pool else random.integers(count, low, high)

    return draw


def _near(make: Callable[[Random, int], int], spread: int) -> Kind:
    """`make` gives a notable number up to a ceiling, which is often the bound itself."""

    def pool(random: Random, low: int, high: int) -> Iterator[int]:
        top = max(-low, high, 2)
        for _ in range(POOL if top < 1 << 200 else 1):
            ceiling = top if random.chance(1, 2) else top >> random.integer(0, top.bit_length() - 2)
            value = make(random, ceiling) + random.integer(-spread, spread)
            yield -value if low < 0 and (high <= 0 or random.chance(1, 2)) else value

    def draw(random: Random, count: int, low: int, high: int) -> list[int]:
        found = (value for value in pool(random, low, high) if low <= value <= high)
        chosen = list(islice(found, count))
        return random.choices(count, chosen) if chosen else random.integers(count, low, high)

    return draw


def _power(random: Random, top: int) -> int:
    limits = [limit for limit in TYPE_LIMITS if limit <= top]
    powers = [1 << top.bit_length() - 1, 10 ** (len(str(top)) - 1)]
    return random.choice(powers + limits[-2:])


def _round(random: Random, top: int) -> int:
    unit: int = 10 ** max(len(str(top)) - random.integer(1, 3), 0)
    return unit * random.integer(1, top // unit)


def _square(random: Random, top: int) -> int:
    root = math.isqrt(top)
    side = random.integer(max(root - random.choice([0, 3, root // 2]), 1), root)
    return side * side


def _triangle(random: Random, top: int) -> int:
    side = max(math.isqrt(_square(random, 2 * top)) - 1, 1)
    return side * (side + 1) // 2


def _prime_below(top: int) -> int:
    """A probable prime will do."""
    if top >= 1 << 200:
        return top
    for value in range(top, _SMALL_PRIMES[-1], -1):
        if all(value % base and pow(base, value - 1, value) == 1 for base in _SMALL_PRIMES):
            return value
    return max(prime for prime in _SMALL_PRIMES if prime <= max(top, 2))


def _prime(random: Random, top: int) -> int:
    """A prime, or a product of two large ones, which is the next hardest to tell."""
    if random.chance(1, 2):
        return _prime_below(top - random.choice([0, random.integer(0, top // 2)]))
    first = _prime_below(math.isqrt(top))
    return first * random.choice([first, _prime_below(top // first)])


def _composite(random: Random, top: int) -> int:
    value = 1
    for factor in cycle((2, 2, 3, 5, 2, 3, 7, 11, 13, 2, 17, 19, 5, 3, 23, 29, 31, 37)):
        if value * factor > top:
            break
        value *= factor
    return value * random.integer(1, top // value)


def _patterned(random: Random, top: int) -> int:
    """Its digits are a palindrome, or of few kinds."""
    length = max(len(str(top)) - random.integer(0, 1), 1)
    digits = random.symbols(length, random.choice(["0123456789", "9", "09", "01", "89"]))
    digits = random.choice([digits, _mirrored(digits)])
    return int(digits) if digits[0] != "0" else int(f"1{digits[1:-1]}1")


def _mirrored(text: str) -> str:
    return text[: (len(text) + 1) // 2] + text[: len(text) // 2][::-1]


KINDS: dict[str, Kind] = {
    "random": lambda random, count, low, high: random.integers(count, low, high),
    "lowest": lambda random, count, low, high: [low] * count,
    "highest": lambda random, count, low, high: [high] * count,
    "low": lambda random, count, low, high: random.integers(count, low, min(low + 2, high)),
    "high": lambda random, count, low, high: random.integers(count, max(high - 2, low), high),
    "upper": lambda random, count, low, high: random.integers(count, (low + high) // 2, high),
    "tiny": within(2),
    "small": within(9),
    "modest": within(60),
    "one-scale": _one_scale,
    "every-scale": _every_scale,
    "negative": lambda random, count, low, high: _one_scale(
        random, count, low, plainest(low, high)
    ),
    "extremes": _pooled(lambda random, low, high: (low, high)),
    "edges": _pooled(lambda random, low, high: (low, low + 1, -1, 0, 1, high - 1, high)),
    "few": _pooled(lambda random, low, high: random.integers(3, low, high)),
    "powers": _near(_power, 1),
    "round": _near(_round, 0),
    "squares": _near(_square, 1),
    "triangles": _near(_triangle, 1),
    "primes": _near(_prime, 0),
    "composites": _near(_composite, 0),
    "digits": _near(_patterned, 0),
}


def echoes(random: Random, count: int, earlier: Sequence[int]) -> list[int]:
    """Earlier values, their sums and their multiples, or one off those."""
    pool = []
    for _ in range(min(count, POOL)):
        first, second = random.choices(2, earlier)
        start = random.integer(0, len(earlier) - 1)
        run = sum(earlier[start : start + random.integer(1, 5)])
        near = [first, first, first, first + second, abs(first - second), first * second, run]
        near += [first * random.integer(2, 4), first // random.integer(2, 3)]
        pool.append(random.choice(near) + random.choice([0, 0, 0, 0, 1, -1]))
    return random.choices(count, pool) if pool else []


def _alternating(random: Random, values: list[int]) -> list[int]:
    ordered, half = sorted(values), (len(values) + 1) // 2
    values[::2], values[1::2] = ordered[:half], ordered[half:][::-1]
    return values


def _runs(random: Random, values: list[int]) -> list[int]:
    lengths = random.integers(len(values), 1, max(math.isqrt(len(values)), 3))
    runs = (value for value, length in zip(values, lengths, strict=True) for _ in range(length))
    return list(islice(runs, len(values)))


def _one_out_of_place(random: Random, values: list[int]) -> list[int]:
    values.sort()
    values.insert(random.integer(0, len(values) - 1), values.pop(random.choice([0, -1])))
    return values


def _evenly_spaced(random: Random, values: list[int]) -> list[int]:
    least = min(values)
    step = random.choice([1, (max(values) - least) // len(values)])
    return [least + step * index for index in range(len(values))]


ORDERS: dict[str, Callable[[Random, list[int]], list[int]]] = {
    "shuffled": lambda random, values: values,
    "sorted": lambda random, values: sorted(values),
    "reversed": lambda random, values: sorted(values, reverse=True),
    "constant": lambda random, values: values[:1] * len(values),
    "alternating": _alternating,
    "runs": _runs,
    "hill": lambda random, values: sorted(values[::2]) + sorted(values[1::2], reverse=True),
    "nearly-sorted": _one_out_of_place,
    "evenly-spaced": _evenly_spaced,
}
SPELLINGS = ("all-letters", "one-letter", "two-letters", "mostly-one", "palindromes", "periodic")
SPELLINGS_AT_RANDOM = (*SPELLINGS, "all-letters", "two-letters", "few-letters", "letter-runs")


def spell(
    random: Random, favour: Random, spelling: str, letters: str, lengths: Sequence[int]
) -> list[str]:
    if spelling == "anagrams":  # as alike as words that must differ can be
        longest = max(lengths, default=0)
        base = "".join(favour.shuffled(letters)) * (longest // len(letters) + 1)
        return ["".join(random.shuffled(base[:length])) for length in lengths]
    # The ends of each run of the alphabet are where a comparison slips.
    ends = [
        letter
        for letter in letters
        if chr(ord(letter) - 1) not in letters or chr(ord(letter) + 1) not in letters
    ]
    few = "".join(favour.shuffled(ends if favour.chance(2, 3) else letters))
    pool = {
        "all-letters": letters + " " * (len(letters) // 5 if " " in letters else 0),
        "one-letter": few.strip()[:1] or few[0],
        "two-letters": few[:2],
        "mostly-one": few[0] * random.choice([3, 6, 20]) + few[1:4],
    }.get(spelling, few[: random.integer(2, 6)])
    text = random.symbols(sum(lengths), pool)
    if spelling == "periodic":
        text = (text[: random.integer(2, 4)] * (len(text) // 2 + 1))[: len(text)]
    elif spelling == "letter-runs" and text:
        text = "".join(map(chr, _runs(random, list(map(ord, text)))))
    words, start = [], 0
    for length in lengths:
        words.append(text[start : start + length])
        start += length
    return list(map(_mirrored, words)) if spelling == "palindromes" else words
