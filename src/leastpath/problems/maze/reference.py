"""The statement taken literally: try every set of rooms to upgrade. For tests, on small mazes."""

from collections.abc import Collection, Sequence
from itertools import combinations

Room = tuple[int, int]
STEPS = {(0, 1): "+-", (0, -1): "+-", (1, 0): "+|", (-1, 0): "+|"}


def solve(rows: Sequence[str]) -> int:
    rooms = [(row, column) for row in range(len(rows)) for column in range(len(rows[0]))]
    return next(
        count
        for count in range(len(rooms) + 1)
        if any(is_joined(rows, upgraded) for upgraded in combinations(rooms, count))
    )


def is_joined(rows: Sequence[str], upgraded: Collection[Room]) -> bool:
    symbols = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    symbols.update(dict.fromkeys(upgraded, "+"))
    reached = [(len(rows) - 1, 0)]
    for row, column in reached:
        for (down, right), with_door in STEPS.items():
            beyond = (row + down, column + right)
            both_open = symbols[row, column] in with_door and symbols.get(beyond, ".") in with_door
            if both_open and beyond not in reached:
                reached.append(beyond)
    return (0, len(rows[0]) - 1) in reached
