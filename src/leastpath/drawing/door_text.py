"""Draw rooms, their doors and a route in characters, at whichever of three scales fits."""

from itertools import pairwise

from leastpath.drawing.canvas import FAINT, ROUTE, SPELL, Canvas, TextPicture
from leastpath.drawing.overview import Overview
from leastpath.drawing.scales import ticks
from leastpath.model.explanation import DoorGrid, spaced
from leastpath.text.messages import Catalog, joined

say = Catalog(__file__)
DOORS = {"+": "─┼─", "-": "───", "|": " │ ", ".": " · "}
ARROWS = {"N": "↑", "E": "→", "S": "↓", "W": "←"}
OFFSETS = {"N": (-1, 0), "E": (0, 2), "S": (1, 0), "W": (0, -2)}
MOST_ROOMY_ROWS, MOST_TIGHT_ROWS, OVERVIEW_ROWS = 16, 50, 24


def pictures(scene: DoorGrid, width: int) -> list[TextPicture]:
    if scene.rows <= MOST_ROOMY_ROWS and 3 + 4 * scene.columns <= width:
        return [_roomy(scene), _reach(scene, 4)]
    if scene.rows <= MOST_TIGHT_ROWS and 3 + scene.columns <= width:
        return [_tight(scene), _reach(scene, 1)]
    return [_overview(scene, width)]


def _numbered(scene: DoorGrid, row_pitch: int, pitch: int) -> Canvas:
    canvas = Canvas()
    for row in range(scene.rows):
        canvas.put(row * row_pitch, 0, f"{row + 1:2}", FAINT)
    if pitch > 1:
        canvas.put(-1, 1, "".join(f"{column + 1:4}" for column in range(scene.columns)), FAINT)
    else:
        for column in ticks(range(scene.columns), 5):
            canvas.put(-1, 4 + column - len(str(column + 1)), str(column + 1), FAINT)
    return canvas


def _roomy(scene: DoorGrid) -> TextPicture:
    def room(place: int) -> str:
        return "+" if place in scene.upgraded else scene.room(*divmod(place, scene.columns))

    canvas = _numbered(scene, 2, 4)
    for place in range(scene.rows * scene.columns):
        row, column = divmod(place, scene.columns)
        symbol, y, x = room(place), 2 * row, 4 + 4 * column
        if place in scene.upgraded:
            canvas.put(y, x - 1, "[┼]", SPELL)
        else:
            canvas.put(y, x - 1, DOORS[symbol], ROUTE if place in scene.places else "")
        if column and symbol in "+-" and room(place - 1) in "+-":
            canvas.put(y, x - 2, "─")
        if row and symbol in "+|" and room(place - scene.columns) in "+|":
            canvas.put(y - 1, x, "│")
    for place, move in zip(scene.places, scene.moves, strict=False):
        (row, column), (down, right) = divmod(place, scene.columns), OFFSETS[move]
        canvas.put(2 * row + down, 4 + 4 * column + right, ARROWS[move], ROUTE)
    return TextPicture(canvas.lines(), say("doors-roomy-key"))


def _tight(scene: DoorGrid) -> TextPicture:
    canvas, moves = _numbered(scene, 1, 1), dict(zip(scene.places, scene.moves, strict=False))
    for place in range(scene.rows * scene.columns):
        row, column = divmod(place, scene.columns)
        if place in scene.upgraded:
            canvas.put(row, 3 + column, "*", SPELL)
        elif place in moves:
            canvas.put(row, 3 + column, ARROWS[moves[place]], ROUTE)
        else:
            canvas.put(row, 3 + column, DOORS[scene.room(row, column)][1], FAINT)
    return TextPicture(canvas.lines(), say("doors-tight-key"))


def _reach(scene: DoorGrid, pitch: int) -> TextPicture:
    canvas = _numbered(scene, 1, pitch)
    for place, level in enumerate(scene.levels):
        row, column = divmod(place, scene.columns)
        cost = str(level - 1) if 0 < level <= scene.top_level else "·"
        style = ROUTE if place in scene.places else ""
        shown = cost[-pitch:]
        canvas.put(row, (5 if pitch > 1 else 4) + pitch * column - len(shown), shown, style)
    is_cut = pitch == 1 and scene.top_level > 10
    return TextPicture(canvas.lines(), say("doors-last-digit-key" if is_cut else "doors-reach-key"))


def _overview(scene: DoorGrid, width: int) -> TextPicture:
    margin, canvas = len(str(scene.rows)) + 1, Canvas()
    view = Overview(scene, OVERVIEW_ROWS, min(width - margin, 72))

    def put(block: int, character: str, style: str) -> None:
        row, column = divmod(block, view.columns)
        canvas.put(row, margin + column, character, style)

    size = say("doors-block", rows=view.block_rows, columns=view.block_columns)
    route, blocks = view.route_blocks(), view.rows * view.columns
    if min(view.rows, view.columns) > 8 and len(route) > 0.7 * blocks:  # it would be a solid block
        for block in range(blocks):
            put(block, "·", FAINT)
        for tenth, (first, last) in enumerate(pairwise(spaced(len(scene.places), 11))):
            for block in view.route_blocks(first, last):
                put(block, str(tenth), ROUTE)
        key = say("doors-dense-key")
    else:
        shades = min(10, scene.top_level)
        for block, shade in enumerate(view.shades(shades)):
            put(block, str(shade) if shade < shades else "·", FAINT)
        for block in route:
            put(block, "█", ROUTE)
        key = say("doors-overview-key", top=shades - 1, most=scene.top_level - 1)
    spells = {view.block(place) for place in scene.upgraded}
    is_marked = 0 < len(spells) <= len(route) // 3  # more would hide the route
    for block in spells if is_marked else ():
        put(block, "*", SPELL)
    for row in spaced(view.rows, 5):
        canvas.put(row, 0, str(row * view.block_rows + 1).rjust(margin - 1), FAINT)
    canvas.put(-1, margin, "1", FAINT)
    if view.columns > 1:
        canvas.put(-1, margin + 1, str(scene.columns).rjust(view.columns - 1), FAINT)
    keys = [size, key, say("doors-spell-key")] if is_marked else [size, key]
    return TextPicture(canvas.lines(), joined(*keys))
