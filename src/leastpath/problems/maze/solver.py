"""The maze's bounds, grammar, answer and route."""

from leastpath.core.grammar import Field, Grammar, Symbols
from leastpath.problems.maze._tiles import Tiles

MOST_ROOMS = 10**8


class Maze:
    """Checked rooms, as text whose rows start `stride` bytes apart."""

    def __init__(self, text: memoryview, stride: int, rows: int, columns: int) -> None:
        self.text, self.stride, self.rows, self.columns = text, stride, rows, columns
        self._unsearched: Tiles | None = Tiles(rows, columns)
        self.is_valid = self._unsearched.pack(text, stride)

    def room(self, row: int, column: int) -> str:
        return chr(self.text[row * self.stride + column])

    def tiles(self) -> Tiles:
        """Fresh tiles, since a search uses them up."""
        tiles, self._unsearched = self._unsearched, None
        if tiles is None:
            tiles = Tiles(self.rows, self.columns)
            tiles.pack(self.text, self.stride)
        return tiles


def pack(text: memoryview, stride: int, rows: int, columns: int) -> Maze | None:
    maze = Maze(text, stride, rows, columns)
    return maze if maze.is_valid else None


M = Field("M", accepted=(1, MOST_ROOMS), stated=(1, 2000))
N = Field("N", accepted=(1, MOST_ROOMS), stated=(1, 2000))
ROOMS = Symbols("+-|.", pack)
GRAMMAR = Grammar((M, N), ROOMS, rows=M, columns=N, most_cells=MOST_ROOMS)


def answer(rows: int, columns: int, maze: Maze) -> int:
    return maze.tiles().search()


def route(tiles: Tiles) -> tuple[str, memoryview]:
    """The moves, and the upgraded rooms in the order met, as row * columns + column."""
    tiles.keep_route()
    moves, upgraded = tiles.route(tiles.search())
    return str(moves, "ascii"), upgraded


def report(rows: int, columns: int, maze: Maze) -> dict[str, object]:
    moves, upgraded = route(maze.tiles())
    places = ([room // columns + 1, room % columns + 1] for room in upgraded)
    return {"answer": len(upgraded), "route": moves, "upgraded": places}
