"""Search a maze 64 rooms at a time.

The maze is cut into tiles of 8x8 rooms, and a set of rooms in a tile is one word:

              north
       0  1  2  3  4  5  6  7       A step east is << 1, west >> 1,
       8  9 10 11 12 13 14 15       south << 8 and north >> 8.
 west           ...            east
      56 57 58 59 60 61 62 63
              south

A tile is four such words side by side, and is named by the index of the first:

    ACROSS    rooms with east and west doors
    UPRIGHT   rooms with north and south doors
    ENTERED   rooms that can be stood in, with the spells spent so far
    TOUCHED   rooms entered, or faced by an entered room's door, since the last spell

Level 0 floods from the entrance through matching doors. One more spell could have gone to
any touched room, so each next level gives them all four doors, enters them, and floods on.
The answer is the level at which the treasure is entered.

Rooms outside the maze are walls: entered and doorless, so never touched. Each row of tiles
ends in at least one column of them, and a tile of them stands before and after the rest.
"""

import sys

from leastpath.core import bits

ACROSS, UPRIGHT, ENTERED, TOUCHED = 0, 1, 2, 3
CAME_UPRIGHT, CAME_ONWARD = 2, 3  # onward is north or east
ALL = 0xFFFFFFFFFFFFFFFF
WEST_EDGE = 0x0101010101010101
EAST_EDGE = 0x8080808080808080
NORTH_BYTE = 0 if sys.byteorder == "little" else 7  # where a word keeps its north edge


def to_east(rooms: int) -> int:
    return (rooms & ~EAST_EDGE) << 1


def to_west(rooms: int) -> int:
    return rooms >> 1 & ~EAST_EDGE


def stride_out(rooms: int, east_runs: int, south_runs: int, length: int) -> int:
    """Add the rooms `length` steps away. A run is a room with that many open steps beyond it."""
    eastward, westward = (rooms & east_runs) << length, rooms >> length & east_runs
    southward, northward = (rooms & south_runs) << 8 * length, rooms >> 8 * length & south_runs
    return rooms | (eastward | westward) | (southward | northward)


def spread(rooms: int, across: int, upright: int) -> int:
    """Every room of a tile that matching doors join to these."""
    east_1, south_1 = across & to_west(across), upright & upright >> 8
    grown = stride_out(rooms, east_1, south_1, 1)
    if grown == rooms:
        return rooms
    # Strides of 1, 2 and 4 cross any straight corridor; single steps then take the bends.
    east_2, south_2 = east_1 & east_1 >> 1, south_1 & south_1 >> 8
    east_4, south_4 = east_2 & east_2 >> 2, south_2 & south_2 >> 16
    rooms = stride_out(stride_out(grown, east_2, south_2, 2), east_4, south_4, 4)
    grown = stride_out(rooms, east_1, south_1, 1)
    while grown != rooms:
        rooms = stride_out(stride_out(grown, east_1, south_1, 1), east_1, south_1, 1)
        grown = stride_out(rooms, east_1, south_1, 1)
    return rooms


class Tiles:
    """One search of one maze: `pack`, perhaps `keep_route` or `keep_levels`, then `search`."""

    def __init__(self, rows: int, columns: int) -> None:
        """Needs rows, columns >= 1 and at most 10**8 rooms. Takes 44 bytes a tile."""
        self.rows, self.columns = rows, columns
        self.row_step = 4 * (columns // 8 + 1)
        self.last_tile = 4 + (rows + 7) // 8 * self.row_step
        self.blocks: list[memoryview] = []
        count = self.last_tile // 4 + 8  # `pack` runs up to seven tiles past the last
        whole = self.allocate(44 * count + 80)
        self.tile_bytes = bits.octets(whole[: 32 * count])
        self.words = bits.words(whole[: 32 * count])
        self.to_flood = bits.indices(whole[32 * count : 36 * count])
        self.to_upgrade = bits.indices(whole[36 * count : 40 * count])
        self.awaits_flood = bits.indices(whole[40 * count : 44 * count])
        self.spare = bits.octets(whole[44 * count :])
        self.flood_count = self.upgrade_count = 0
        self.keeps_route = self.keeps_levels = False

    def allocate(self, size: int) -> memoryview:
        self.blocks.append(bits.block(size))
        return self.blocks[len(self.blocks) - 1]

    def tile_of(self, row: int, column: int) -> int:
        return 4 + (row >> 3) * self.row_step + 4 * (column >> 3)

    def room_of(self, row: int, column: int) -> int:
        return bits.bit(8 * (row & 7) + (column & 7))

    def pack(self, source: memoryview, stride: int) -> bool:
        """Load rows that start `stride` bytes apart. False if a byte is not a room. O(rooms)."""
        text, size = bits.octets(source), len(source)
        if stride < self.columns or size < (self.rows - 1) * stride + self.columns:
            return False
        strays, columns, tile_bytes = 0, self.columns, self.tile_bytes
        state = bits.release_gil()
        for row in range(self.rows):
            column, byte = 0, 8 * self.tile_of(row, 0) + (row & 7 ^ NORTH_BYTE)
            while column < columns:
                inside = ALL >> max(column + 64 - columns, 0)
                window = bits.window(text, row * stride + column, size, self.spare)
                pluses = bits.equal_mask(window, 43)
                across = (pluses | bits.equal_mask(window, 45)) & inside
                upright = (pluses | bits.equal_mask(window, 124)) & inside
                strays |= inside & ~(across | upright | bits.equal_mask(window, 46))
                # Deal the row out to eight tiles. Past its end they get zeros, and belong
                # to rows still to come.
                for _ in range(8):
                    tile_bytes[byte], tile_bytes[byte + 8] = across & 255, upright & 255
                    across, upright, byte = across >> 8, upright >> 8, byte + 32
                column += 64
        self.build_walls()
        bits.take_gil(state)
        return strays == 0

    def build_walls(self) -> None:
        self.words[ENTERED] = self.words[self.last_tile + ENTERED] = ALL
        east_walls = WEST_EDGE * (255 << (self.columns & 7) & 255)
        for band in range((self.rows + 7) >> 3):
            self.words[self.tile_of(8 * band, self.columns) + ENTERED] = east_walls
        if self.rows & 7:
            south_walls = ALL << 8 * (self.rows & 7) & ALL
            for band in range(self.row_step >> 2):
                self.words[self.tile_of(self.rows, 8 * band) + ENTERED] |= south_walls

    def keep_route(self) -> None:
        """Note, in four more words a tile, its doors before any spell and each room's way in."""
        self.notes = bits.words(self.allocate(8 * (self.last_tile + 4)))
        for tile in range(0, self.last_tile, 4):
            self.notes[tile + ACROSS] = self.words[tile + ACROSS]
            self.notes[tile + UPRIGHT] = self.words[tile + UPRIGHT]
        self.keeps_route = True

    def keep_levels(self) -> memoryview:
        """A number per room that `search` sets to 1 + its level. Those it never nears stay 0."""
        levels = self.allocate(4 * self.rows * self.columns)
        self.levels = bits.indices(levels)
        self.keeps_levels = True
        return levels.cast("I")

    def search(self) -> int:
        """The fewest spells. O(rooms) at worst, as every flood of a tile follows a gain in it."""
        start, entrance = self.tile_of(self.rows - 1, 0), self.room_of(self.rows - 1, 0)
        goal, treasure = self.tile_of(0, self.columns - 1), self.room_of(0, self.columns - 1)
        state = bits.release_gil()
        self.touch(start, entrance)
        self.enter(start, entrance)
        level, early_stop = 0, 0 if self.keeps_levels else treasure
        while True:
            while self.flood_count and not self.words[goal + ENTERED] & early_stop:
                self.flood_count -= 1
                self.flood(self.to_flood[self.flood_count])
            if self.keeps_levels:
                self.record_levels(level)
            if self.words[goal + ENTERED] & treasure:
                break
            self.cast_spell()
            level += 1
        bits.take_gil(state)
        return level

    def touch(self, tile: int, rooms: int) -> None:
        # Always writing the entry, and counting it only if wanted, spares a wild branch.
        self.to_upgrade[self.upgrade_count] = tile
        self.upgrade_count += (rooms != 0) & (self.words[tile + TOUCHED] == 0)
        self.words[tile + TOUCHED] |= rooms

    def enter(self, tile: int, rooms: int) -> None:
        self.words[tile + ENTERED] |= rooms
        self.to_flood[self.flood_count] = tile
        self.flood_count += 1 - self.awaits_flood[tile >> 2]
        self.awaits_flood[tile >> 2] = 1

    def cast_spell(self) -> None:
        """Give every touched room all four doors, once no tile awaits a flood."""
        count = 0
        for index in range(self.upgrade_count):
            tile = self.to_upgrade[index]
            touched = self.words[tile + TOUCHED]
            self.words[tile + TOUCHED] = 0
            if touched & ~(self.words[tile + ACROSS] & self.words[tile + UPRIGHT]):
                self.words[tile + ACROSS] |= touched
                self.words[tile + UPRIGHT] |= touched
                self.words[tile + ENTERED] |= touched
                self.awaits_flood[tile >> 2] = 1
                self.to_flood[count] = tile
                count += 1
        self.flood_count, self.upgrade_count = count, 0

    def flood(self, tile: int) -> None:
        """Spread through the tile's doors until nothing changes, then into its neighbours."""
        self.awaits_flood[tile >> 2] = 0
        across, upright = self.words[tile + ACROSS], self.words[tile + UPRIGHT]
        before = self.words[tile + ENTERED]
        if self.keeps_route:
            entered = self.spread_noting_steps(tile, before, across, upright)
        elif (across | upright) & ~before:
            entered = spread(before, across, upright)
        else:
            entered = before
        self.words[tile + ENTERED] = entered
        leaving_across, leaving_upright = entered & across, entered & upright
        faced = to_east(leaving_across) | to_west(leaving_across)
        self.touch(tile, (faced | leaving_upright << 8 & ALL | leaving_upright >> 8) & ~before)
        # The last tile queued is flooded first, so this order heads for the treasure.
        self.face(tile - 4, (leaving_across & WEST_EDGE) << 7, False, False)
        south = min(tile + self.row_step, self.last_tile)
        self.face(south, leaving_upright >> 56, True, False)
        self.face(tile + 4, (leaving_across & EAST_EDGE) >> 7, False, True)
        north = max(tile - self.row_step, 0)
        self.face(north, leaving_upright << 56 & ALL, True, True)

    def spread_noting_steps(self, tile: int, entered: int, across: int, upright: int) -> int:
        """Like `spread`, one step at a time, so that each room's way in is known."""
        while True:
            eastward, northward = to_east(entered & across), (entered & upright) >> 8
            faced_across = eastward | to_west(entered & across)
            faced_upright = northward | (entered & upright) << 8 & ALL
            # Of two ways into a room, keep one that it has a door for.
            by_upright = faced_upright & (upright | ~faced_across)
            onward = by_upright & northward | ~by_upright & eastward
            self.step_into(tile, (faced_across | faced_upright) & ~entered, by_upright, onward)
            grown = entered | faced_across & across | faced_upright & upright
            if grown == entered:
                return entered
            entered = grown

    def face(self, tile: int, rooms: int, is_upright: bool, is_onward: bool) -> None:
        """Open doors toward these rooms from the next tile."""
        rooms &= ~self.words[tile + ENTERED]
        if not rooms:
            return
        self.touch(tile, rooms)
        if self.keeps_route:
            self.step_into(tile, rooms, ALL if is_upright else 0, ALL if is_onward else 0)
        rooms &= self.words[tile + (UPRIGHT if is_upright else ACROSS)]
        if rooms:
            self.enter(tile, rooms)

    def step_into(self, tile: int, rooms: int, by_upright: int, onward: int) -> None:
        """Note the step into rooms not yet entered. The last note stands, so they form a tree."""
        notes = self.notes
        notes[tile + CAME_UPRIGHT] = notes[tile + CAME_UPRIGHT] & ~rooms | by_upright & rooms
        notes[tile + CAME_ONWARD] = notes[tile + CAME_ONWARD] & ~rooms | onward & rooms

    def record_levels(self, level: int) -> None:
        for index in range(self.upgrade_count):
            tile = self.to_upgrade[index]
            top = 8 * ((tile - 4) // self.row_step)
            left = 2 * ((tile - 4) % self.row_step)
            rooms = self.words[tile + TOUCHED]
            while rooms:
                room = bits.lowest_bit(rooms)
                needs_spell = not self.words[tile + ENTERED] >> room & 1
                place = (top + (room >> 3)) * self.columns + left + (room & 7)
                self.levels[place] = 1 + level + needs_spell
                rooms &= rooms - 1

    def route(self, spells: int) -> tuple[memoryview, memoryview]:
        """The moves as letters, and the upgraded rooms as row * columns + column. O(moves).

        Follows the noted steps back from the treasure, after a search that took `spells`.
        A room on the way is upgraded if it lacks a door that the route uses.
        """
        first_move = self.rows * self.columns
        move_block, upgraded_block = bits.block(first_move), bits.block(4 * spells)
        moves, upgraded = bits.octets(move_block), bits.indices(upgraded_block)
        row, column = 0, self.columns - 1
        left_upright = left_across = False
        state = bits.release_gil()
        while True:
            tile, room = self.tile_of(row, column), self.room_of(row, column)
            at_entrance = row == self.rows - 1 and column == 0
            came_upright = not at_entrance and self.notes[tile + CAME_UPRIGHT] & room != 0
            came_across = not at_entrance and not came_upright
            if ((came_upright or left_upright) and not self.notes[tile + UPRIGHT] & room) or (
                (came_across or left_across) and not self.notes[tile + ACROSS] & room
            ):
                spells -= 1
                upgraded[spells] = row * self.columns + column
            if at_entrance:
                break
            onward = self.notes[tile + CAME_ONWARD] & room != 0
            first_move -= 1
            if came_upright:
                moves[first_move] = 78 if onward else 83  # N, S
                row += 1 if onward else -1
            else:
                moves[first_move] = 69 if onward else 87  # E, W
                column -= 1 if onward else -1
            left_upright, left_across = came_upright, came_across
        bits.take_gil(state)
        return move_block[first_move:], upgraded_block.cast("I")

    def places(self, move_view: memoryview) -> memoryview:
        """Every room that the moves of `route` pass, as row * columns + column. O(moves)."""
        moves, count = bits.octets(move_view), len(move_view)
        place_block = bits.block(4 * count + 4)
        places = bits.indices(place_block)
        places[0] = (self.rows - 1) * self.columns
        for index in range(count):
            move = moves[index]
            down, right = (move == 83) - (move == 78), (move == 69) - (move == 87)  # S N, E W
            places[index + 1] = places[index] + down * self.columns + right
        return place_block.cast("I")
