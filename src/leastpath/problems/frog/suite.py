"""The frog's named tests, shapes of input, and small cases."""

from leastpath.format.columns import Case
from leastpath.format.randomness import Random
from leastpath.model.suite import Design, Designed, Shape
from leastpath.problems.frog.case import TOP, extremes, steeper, stones

LOW = 10_000


def scattered(top: int = TOP, k: int | None = None, share: float = 0) -> Shape:
    """Random heights. K is fixed, a share of N, or else random."""

    def make(random: Random, count: int) -> Case:
        reach = k or int(count * share) or random.integer(1, count)
        return stones(random.integers(count, 1, top), reach)

    return make


def ordered(direction: int, top: int = TOP) -> Shape:
    def make(random: Random, count: int) -> Case:
        return stones(sorted(random.integers(count, 1, top))[::direction], count // 3)

    return make


def cliffs(k: int, top: int = TOP, noise: int = 1000) -> Shape:
    """Runs of K low stones and K high ones in turn, so that no jump avoids a cliff."""

    def make(random: Random, count: int) -> Case:
        dips = enumerate(random.integers(count, 0, noise))
        return stones((top - dip if index // k % 2 else 1 + dip for index, dip in dips), k)

    return make


def level(random: Random, count: int) -> Case:
    return stones([random.integer(1, LOW)] * count, random.integer(1, count))


def islands(extra: int, top: int = LOW) -> Shape:
    """Low stones K + `extra` apart among high ones: a jump one off changes the answer."""

    def make(random: Random, count: int) -> Case:
        k = random.integer(2, max(2, count // 4))
        lows, highs = random.integers(count, 1, 50), random.integers(count, top // 2, top)
        spacing = k + extra
        return stones(((highs if i % spacing else lows)[i] for i in range(count)), k)

    return make


def bait(random: Random, count: int) -> Case:
    """The cheapest next stone leads up a slope that the best route steps over."""
    heights: list[int] = []
    while len(heights) < count - 4:
        heights += [random.integer(500, 520), random.integer(540, 560), random.integer(400, 420)]
    return stones([*heights[: count - 1], 400] if heights else [500, 400], 2)


def stepping_stones(jumps: int) -> Shape:
    """Only these few jumps, each as long as any may be, stay off the high stones."""

    def make(random: Random, count: int) -> Case:
        k = (count - 1) // jumps
        lows, highs = random.integers(count, 1, 50), random.integers(count, 5000, LOW)
        return stones(((highs if i % k else lows)[i] for i in range(jumps * k + 1)), k)

    return make


def totalling(total: int, top: int) -> Case:
    """A forced route that costs exactly this much."""
    jumps, rest = divmod(total, top - 1)
    heights = extremes(jumps + 1, top)["H"]
    return stones((*heights, top - rest if jumps % 2 else 1 + rest), 1)


def small_case(random: Random) -> Case:
    count = random.integer(2, random.choice([5, 7, 9, 14]))
    top = random.choice([3, 9, 9, 30, 30, 100, 1000, LOW, 100_000, TOP, TOP, TOP])
    k = random.integer(1, random.choice([2, 3, 4, count]))
    if top > LOW and random.integer(0, 1):
        return cliffs(random.choice([1, 1, 2]), top, top // random.choice([4, 100]))(random, count)
    return stones(random.integers(count, 1, top), k)


TYPE_LIMITS = (2**15, 2**16, 2**31, 2**32)
EDGE_CASES = [
    *(stones(heights, 1) for heights in [(1, 1), (1, 2), (2, 1), (1, TOP), (TOP, 1), (TOP, TOP)]),
    *(stones(heights, k) for heights in [(1, 2, 1), (2, 1, 2), (1, 2, 2, 1)] for k in (1, 2, 3)),
    stones((2, 3, 1, 1), 2),
    *(extremes(count) for count in (3, 4, 6, 12)),
    *(stones((1, limit - less), 1) for limit in TYPE_LIMITS[:2] for less in (1, 0)),
    *(totalling(limit - less, min(limit // 2, TOP)) for limit in TYPE_LIMITS for less in (1, 0)),
]

DESIGN = Design(
    tests=[
        Designed("two-stones-up", 1, ordered(1, LOW), 2),
        Designed("two-stones-down", 1, ordered(-1, LOW), 2),
        Designed("level", 1, level, 12),
        Designed("single-steps", 1, scattered(LOW, k=1), 15),
        Designed("needs-a-full-jump", 1, islands(0), 15),
        Designed("one-stone-out-of-reach", 1, islands(1), 15),
        Designed("cheapest-jump-misleads", 1, bait, 13),
        Designed("one-jump-to-the-end", 1, scattered(LOW, share=1), 15),
        Designed("only-the-longest-jump", 1, stepping_stones(1), 15),
        Designed("total-past-16-bits", 2, cliffs(1, LOW), 1000),
        Designed("many-equal-heights", 2, scattered(4, k=3), 1000),
        Designed("short-jumps", 2, scattered(LOW, k=2), 1000),
        Designed("needs-full-jumps", 2, islands(0), 1000),
        Designed("just-out-of-reach", 2, islands(1), 1000),
        Designed("downhill", 2, ordered(-1, LOW), 1000),
        Designed("medium-jumps", 2, scattered(LOW, k=30), 1000),
        Designed("needs-a-very-long-jump", 2, stepping_stones(1), 1000),
        Designed("total-past-31-bits", 3, cliffs(1), 4),
        Designed("total-past-32-bits", 3, cliffs(2), 14),
        Designed("total-past-a-trillion", 3, cliffs(1), 1200),
        Designed("largest-total", 3, cliffs(1, noise=1), 5000),
        Designed("cliffs-two-wide", 3, cliffs(2), 5000),
        Designed("tall-short-jumps", 3, scattered(k=3), 5000),
        Designed("tall-medium-jumps", 3, scattered(k=100), 5000),
        Designed("tall-just-out-of-reach", 3, islands(1, TOP), 5000),
        Designed("uphill", 3, ordered(1), 5000),
        Designed("half-way-jumps", 3, scattered(share=0.5), 5000),
        Designed("longest-jumps", 3, scattered(share=1), 5000),
        Designed("greatest-possible-total", 3, lambda random, count: extremes(count), 5000),
        Designed("needs-two-long-jumps", 3, stepping_stones(2), 5000),
        Designed("needs-the-longest-jump", 3, stepping_stones(1), 5000),
    ],
    shapes={
        "random": scattered(),
        "short-jumps": scattered(k=3),
        "long-jumps": scattered(share=1),
        "low": scattered(LOW),
        "zigzag": cliffs(1),
        "uphill": ordered(1),
        "downhill": ordered(-1),
        "level": level,
        "islands": islands(0, TOP),
        "bait": bait,
    },
    sizes=range(2, 5001),
    hardest="long-jumps",
    small_case=small_case,
    edge_cases=EDGE_CASES,
    moves=steeper,
)
