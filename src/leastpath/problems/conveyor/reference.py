"""The statement taken literally: try every route. For tests, on small grids."""

from collections.abc import Sequence


def solve(grid: Sequence[Sequence[int]], d: int, row: int = 0, column: int = 0) -> int | None:
    if (row, column) == (len(grid) - 1, len(grid[0]) - 1):
        return 0
    costs = []
    for to_row in range(row, len(grid)):
        for to_column in range(column, len(grid[0])):
            moves = (to_row, to_column) != (row, column)
            if moves and grid[to_row][to_column] - grid[row][column] >= d:
                rest = solve(grid, d, to_row, to_column)
                if rest is not None:
                    costs.append((to_row - row) + (to_column - column) + rest)
    return min(costs, default=None)
