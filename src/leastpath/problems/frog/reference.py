"""The statement taken literally: try every route. For tests, on a dozen stones at most."""

from collections.abc import Sequence


def solve(heights: Sequence[int], k: int, stone: int = 0) -> int:
    landings = range(stone + 1, min(stone + k + 1, len(heights)))
    return min(
        (abs(heights[stone] - heights[to]) + solve(heights, k, to) for to in landings), default=0
    )
