"""Textbook algorithms and route checkers. They share no code with leastpath."""

from collections import deque
from itertools import pairwise

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
WITH_DOOR = {"N": "+|", "S": "+|", "E": "+-", "W": "+-"}


def frog_costs(heights, k):
    import numpy as np

    heights, costs = np.array(heights, np.int64), np.zeros(len(heights), np.int64)
    for stone in range(1, len(heights)):
        window = slice(max(stone - k, 0), stone)
        costs[stone] = (costs[window] + abs(heights[window] - heights[stone])).min()
    return costs.tolist()


def frog_cost(heights, k):
    return frog_costs(heights, k)[-1]


def maze_costs(rows):
    """The fewest spells to stand in each room, by 0-1 BFS on (room, whether it is upgraded)."""
    start = (len(rows) - 1, 0)
    queue, seen, costs = deque([(0, start, False)]), set(), {}
    while queue:
        cost, (row, column), is_upgraded = queue.popleft()
        if (row, column, is_upgraded) in seen:
            continue
        seen.add((row, column, is_upgraded))
        costs.setdefault((row, column), cost)
        queue.append((cost + 1, (row, column), True))
        for move, (down, right) in STEPS.items():
            r, c = row + down, column + right
            can_leave = is_upgraded or rows[row][column] in WITH_DOOR[move]
            if can_leave and 0 <= r < len(rows) and 0 <= c < len(rows[0]):
                if rows[r][c] in WITH_DOOR[move]:
                    queue.appendleft((cost, (r, c), False))
                else:
                    queue.append((cost + 1, (r, c), True))
    return costs


def maze_cost(rows):
    return maze_costs(rows)[0, len(rows[0]) - 1]


def replay_frog(heights, k, stones):
    assert (stones[0], stones[-1]) == (0, len(heights) - 1)
    assert all(1 <= b - a <= k for a, b in pairwise(stones))
    return sum(abs(heights[a] - heights[b]) for a, b in pairwise(stones))


def replay_conveyor(grid, d, cells):
    assert (cells[0], cells[-1]) == ((0, 0), (len(grid) - 1, len(grid[0]) - 1))
    for (row, column), (r, c) in pairwise(cells):
        assert r >= row and c >= column and (r, c) != (row, column)
        assert grid[r][c] - grid[row][column] >= d
    return sum(r - row + c - column for (row, column), (r, c) in pairwise(cells))


def replay_maze(rows, moves, upgraded):
    path, spells = [(len(rows) - 1, 0)], set(upgraded)
    for move in moves:
        (row, column), (down, right) = path[-1], STEPS[move]
        path.append((row + down, column + right))
        for r, c in path[-2:]:
            assert 0 <= r < len(rows) and 0 <= c < len(rows[0])
            assert (r, c) in spells or rows[r][c] in WITH_DOOR[move]
    assert path[-1] == (0, len(rows[0]) - 1)
    assert len(set(path)) == len(path)
    assert upgraded == [room for room in path if room in spells]
    return len(upgraded)
