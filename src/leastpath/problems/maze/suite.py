"""The maze's named tests and small cases."""

from itertools import product

from leastpath.format.columns import Case
from leastpath.format.randomness import Random
from leastpath.model.suite import Design, Designed, Shape
from leastpath.problems.maze import shapes
from leastpath.problems.maze.shapes import corridor, maze_of, mixed, rooms, tiled

ANY = "+-|."
SHAPES: dict[str, Shape] = {
    "random": mixed(ANY),
    "mostly-open": mixed("+++---|||."),
    "mostly-blank": mixed("+" + "." * 15),
    "blank": tiled("."),
    "open": tiled("+"),
    "bars": tiled("|"),
    "dashes": tiled("-"),
    "checkerboard": tiled("-|"),
    "sealed": shapes.sealed,
    "westward": corridor(shapes.westward),
    "southward": corridor(shapes.southward),
    "spiral": corridor(shapes.spiral),
    "winding": shapes.winding,
    "row": mixed(ANY, rows=1),
    "column": mixed(ANY, columns=1),
}


def small_case(random: Random) -> Case:
    if random.integer(0, 3) == 0:
        rows, columns = random.integers(2, 3, 7)
        background = mixed(random.choice([".", "...-|"]), rows)(random, columns)
        path = shapes.wander(random, rows, columns)
        return shapes.carved(background, path) if random.integer(0, 1) else _thin(background, path)
    rows, columns = random.integers(2, 1, random.choice([2, 3, 4, 6]))
    pool = random.choice([ANY, ANY, "-|", "-|.", "+.", "++-|", "+-|..."])
    return mixed(pool, rows)(random, max(columns, 3 - rows))


def _thin(background: Case, path: list[shapes.Point]) -> Case:
    """The path with crossings only where it turns, so that it has fewer short cuts."""
    turns = [
        here
        for before, here, after in zip(path, path[1:], path[2:], strict=False)
        if before[0] != after[0] and before[1] != after[1]
    ]
    return shapes.carved(background, [path[0], *turns, path[-1]])


EDGE_CASES = [
    *(rooms("".join(pair), columns) for pair in product(ANY, repeat=2) for columns in (2, 1)),
    *(rooms(symbols, 3) for symbols in ("-.-", "-|-", "...")),
    *(rooms(symbols, 2) for symbols in ("....", ".-|.", "--|.", "|-|.", ".+++", "++.+")),
    maze_of(("++|", "|++")),  # the smallest that must go south
    maze_of(("+-", "++", "-+")),  # and west
]

DESIGN = Design(
    tests=[
        Designed("two-rooms-both-pay", 1, mixed(".-", columns=1), 2),
        Designed("no-spell-needed", 1, mixed("+-", rows=1), 9),
        Designed("one-row", 1, SHAPES["row"], 50),
        Designed("one-column", 1, SHAPES["column"], 50),
        Designed("turn-in-a-blank-room", 1, SHAPES["blank"], 12),
        Designed("turn-needs-a-spell", 1, SHAPES["dashes"], 30),
        Designed("doors-never-match", 1, SHAPES["checkerboard"], 40),
        Designed("must-go-west", 1, SHAPES["westward"], 50),
        Designed("must-go-south", 1, SHAPES["southward"], 50),
        Designed("must-go-every-way", 1, SHAPES["spiral"], 50),
        Designed("winding", 1, SHAPES["winding"], 49),
        Designed("wide", 1, mixed(ANY, rows=17), 50),
        Designed("tall", 1, mixed("-|.", columns=13), 50),
        Designed("random", 1, SHAPES["random"], 50),
        Designed("every-room-pays", 1, shapes.filled("."), 50),
        Designed("through-every-room", 1, shapes.every_room, 50),
        Designed("longest-row", 2, SHAPES["row"], 2000),
        Designed("longest-column", 2, SHAPES["column"], 2000),
        Designed("long-strip", 2, mixed(ANY, rows=40), 2000),
        Designed("medium-winding", 2, SHAPES["winding"], 399),
        Designed("largest-random", 2, SHAPES["random"], 2000),
        Designed("largest-mostly-open", 2, SHAPES["mostly-open"], 2000),
        Designed("largest-sealed", 2, SHAPES["sealed"], 2000),
        Designed("large-blank", 2, SHAPES["blank"], 2000),
        Designed("large-bars", 2, SHAPES["bars"], 2000),
        Designed("large-must-go-west", 2, SHAPES["westward"], 2000),
        Designed("large-must-go-south", 2, SHAPES["southward"], 2000),
        Designed("large-spiral", 2, SHAPES["spiral"], 2000),
        Designed("largest-answer", 2, shapes.filled("."), 2000),
        Designed("longest-route", 2, shapes.every_room, 2000),
    ],
    shapes=SHAPES,
    sizes=range(2, 2001),
    hardest="winding",
    small_case=small_case,
    edge_cases=EDGE_CASES,
    is_fair=lambda case: case["M"] * case["N"] > 1,  # the statement leaves one room arguable
)
