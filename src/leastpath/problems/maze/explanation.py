"""The maze's route, why each upgrade is needed, and how far fewer spells reach."""

from collections import Counter
from itertools import accumulate, groupby, islice
from operator import indexOf

from leastpath.model.explanation import (
    MOST_STEPS,
    STAGES,
    DoorGrid,
    Explanation,
    Step,
    Table,
    spaced,
    stages,
)
from leastpath.problems.maze import solver
from leastpath.text.messages import Catalog, Message, joined, verbatim

say = Catalog(__file__)
TABLE_ROWS = 12
RUNS_SHOWN = 8
LONG_WALK = 10_000
ARROWS = {"N": "↑", "E": "→", "S": "↓", "W": "←"}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
DOORS = {"+": "NESW", "-": "EW", "|": "NS", ".": ""}


def explain(rows: int, columns: int, maze: solver.Maze) -> Explanation:
    tiles = maze.tiles()
    levels = tiles.keep_levels()
    moves, upgraded = solver.route(tiles)
    spells = len(upgraded)
    places = tiles.places(memoryview(moves.encode()))
    # The upgraded rooms come in the route's order, so one pass finds them all.
    ahead = iter(places)
    stops = list(accumulate((indexOf(ahead, room) + 1 for room in upgraded), initial=-1))[1:]
    scene = DoorGrid(rows, columns, maze.room, levels, spells + 1, moves, places, upgraded, stops)
    headline = say("headline", spells=spells, rows=rows, columns=columns, moves=len(moves))
    reason = say("why", fewer=spells - 1, spells=spells) if spells else say("why-none")
    return Explanation(say("title"), headline, scene, _steps(scene), [reason], _reach(scene))


def _name(scene: DoorGrid, moves_done: int) -> str:
    row, column = divmod(scene.places[moves_done], scene.columns)
    return f"({row + 1}, {column + 1})"


def _steps(scene: DoorGrid) -> list[Step]:
    moves, spells = len(scene.moves), len(scene.upgraded)
    if not moves:
        return [Step(say("stay"), 0)]
    if 2 * spells > MOST_STEPS:
        return [_stage(scene, *stage) for stage in stages(spells)]
    spell_at = {stop: spell for spell, stop in enumerate(scene.spell_stops, start=1)}
    rests = [last for _, last in stages(moves)] if moves > LONG_WALK and spells < STAGES else []
    steps, walked = [], 0
    for stop in sorted({*spell_at, *rests, moves}):
        if stop > walked:
            steps.append(_walk(scene, walked, stop))
        if stop in spell_at:
            steps.append(_upgrade(scene, spell_at[stop], stop))
        walked = stop
    return steps


def _stage(scene: DoorGrid, before: int, total: int) -> Step:
    """From one spell to a later one; the outer stages run on to the route's ends."""
    stops = scene.spell_stops
    first = stops[before - 1] if before else 0
    last = stops[total - 1] if total < len(stops) else len(scene.moves)
    text = say(
        "stage",
        origin=_name(scene, first),
        end=_name(scene, last),
        room=_name(scene, stops[total - 1]),
        moves=last - first,
        spells=total - before,
        total=total,
    )
    return Step(text, last)


def _walk(scene: DoorGrid, first: int, last: int) -> Step:
    runs = [
        ARROWS[move] + (f"×{length}" if (length := len(list(run))) > 1 else "")
        for move, run in islice(groupby(scene.moves[first:last]), RUNS_SHOWN + 1)
    ]
    arrows = " ".join([*runs[:RUNS_SHOWN], "…"] if len(runs) > RUNS_SHOWN else runs)
    ends = {"origin": _name(scene, first), "end": _name(scene, last)}
    return Step(say("walk", **ends, moves=last - first, arrows=arrows), last)


def _upgrade(scene: DoorGrid, spell: int, stop: int) -> Step:
    symbol = scene.room(*divmod(scene.places[stop], scene.columns))
    used = [OPPOSITE[scene.moves[stop - 1]]] if stop else []
    used += scene.moves[stop : stop + 1]
    missing = [say(f"door-{side}") for side in used if side not in DOORS[symbol]]
    doors = missing[0] if len(missing) == 1 else joined(missing[0], say("and"), missing[1])
    text = say("upgrade", spell=spell, room=_name(scene, stop), symbol=symbol, doors=doors)
    return Step(text, stop)


def _reach(scene: DoorGrid) -> Table:
    at_level = Counter(scene.levels)
    totals = list(accumulate(at_level[level] for level in range(1, scene.top_level + 1)))
    rows: list[list[Message]] = [
        [
            verbatim(str(spells)),
            verbatim(f"{totals[spells]} / {scene.rows * scene.columns}"),
            say("yes" if spells == len(totals) - 1 else "no"),
        ]
        for spells in sorted({*spaced(len(totals), TABLE_ROWS), max(len(totals) - 2, 0)})
    ]
    return Table([say("spells"), say("rooms-in-reach"), say("treasure-in-reach")], rows)
