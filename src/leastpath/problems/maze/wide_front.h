/* The `Front` of _tiles.py, on tiles of 16x16 rooms and without routes.
 *
 * That module explains the method, and the names here are its names. A set of rooms is one
 * AVX2 vector, with a 16-bit lane for each row and the west edge in bit 0. A front needs half
 * as many floods of these tiles, and each takes about as many instructions.
 *
 * Tiles of walls surround the maze. A wall is doorless and never unentered, so all zeros. */
#include <Python.h>
#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

#define AVX2 __attribute__((target("avx2"))) static
#define INLINE __attribute__((always_inline)) AVX2 inline

enum { SIDE = 16, FLOODS_PER_TURN = 64 };
enum { FORWARD, BACKWARD };

typedef uint16_t Rooms __attribute__((vector_size(32), may_alias));

typedef struct {
    Rooms across, upright;
    Rooms unentered[2], touched[2]; /* for each side's front */
} Tile;

typedef struct {
    Tile *tiles;
    Py_ssize_t row_step, flood_count, upgrade_count, spells, work;
    uint32_t *to_flood, *to_upgrade, *upgraded, *awaits_flood;
    bool has_met;
} Front;

/* Steps north and south move whole lanes. Their instructions want a literal, up to 8. */
#define NORTH_HALF_DOWN(rooms) _mm256_permute2x128_si256((__m256i)(rooms), (__m256i)(rooms), 0x08)
#define SOUTH_HALF_UP(rooms) _mm256_permute2x128_si256((__m256i)(rooms), (__m256i)(rooms), 0x81)
#define TO_SOUTH(rooms, steps) \
    ((Rooms)_mm256_alignr_epi8((__m256i)(rooms), NORTH_HALF_DOWN(rooms), 16 - 2 * (steps)))
#define TO_NORTH(rooms, steps) \
    ((Rooms)_mm256_alignr_epi8(SOUTH_HALF_UP(rooms), (__m256i)(rooms), 2 * (steps)))
#define NORTH_EDGE_TO_SOUTH(rooms) ((Rooms)_mm256_slli_si256(NORTH_HALF_DOWN(rooms), 14))
#define SOUTH_EDGE_TO_NORTH(rooms) ((Rooms)_mm256_srli_si256(SOUTH_HALF_UP(rooms), 14))
#define STRIDE_OUT(rooms, east_runs, south_runs, length)                                   \
    ((rooms) | ((rooms) & (east_runs)) << (length) | ((rooms) >> (length) & (east_runs)) | \
     TO_SOUTH((rooms) & (south_runs), length) | (TO_NORTH(rooms, length) & (south_runs)))

INLINE bool any(Rooms rooms) { return !_mm256_testz_si256((__m256i)rooms, (__m256i)rooms); }

INLINE Rooms spread(Rooms rooms, Rooms across, Rooms upright) {
    Rooms east_1 = across & across >> 1, south_1 = upright & TO_NORTH(upright, 1);
    Rooms grown = STRIDE_OUT(rooms, east_1, south_1, 1);
    if (!any(grown ^ rooms)) return rooms;
    Rooms east_2 = east_1 & east_1 >> 1, south_2 = south_1 & TO_NORTH(south_1, 1);
    Rooms east_4 = east_2 & east_2 >> 2, south_4 = south_2 & TO_NORTH(south_2, 2);
    Rooms east_8 = east_4 & east_4 >> 4, south_8 = south_4 & TO_NORTH(south_4, 4);
    grown = STRIDE_OUT(grown, east_2, south_2, 2);
    if (any(east_4 | south_4)) {
        grown = STRIDE_OUT(grown, east_4, south_4, 4);
        grown = STRIDE_OUT(grown, east_8, south_8, 8);
    }
    while (true) {
        rooms = STRIDE_OUT(grown, east_1, south_1, 1);
        if (!any(grown ^ rooms)) return rooms;
        rooms = STRIDE_OUT(rooms, east_1, south_1, 1);
        grown = STRIDE_OUT(rooms, east_1, south_1, 1);
    }
}

/* Needs at least one room. */
INLINE void touch(Front *front, int side, Py_ssize_t index, Rooms rooms) {
    Rooms *touched = &front->tiles[index].touched[side];
    front->to_upgrade[front->upgrade_count] = (uint32_t)index;
    front->upgrade_count += !any(*touched);
    *touched |= rooms;
}

INLINE void enter(Front *front, int side, Py_ssize_t index, Rooms rooms) {
    front->tiles[index].unentered[side] &= ~rooms;
    if (!front->awaits_flood[index]) {
        front->awaits_flood[index] = 1;
        front->to_flood[front->flood_count++] = (uint32_t)index;
    }
}

INLINE void face(Front *front, int side, Py_ssize_t index, Rooms rooms, bool is_upright) {
    Tile *tile = &front->tiles[index];
    rooms &= tile->unentered[side];
    if (!any(rooms)) return;
    touch(front, side, index, rooms);
    rooms &= is_upright ? tile->upright : tile->across;
    if (any(rooms)) enter(front, side, index, rooms);
}

INLINE void flood(Front *front, int side, Py_ssize_t index) {
    Tile *tile = &front->tiles[index];
    Rooms across = tile->across, upright = tile->upright, unentered = tile->unentered[side];
    Rooms entered = ~unentered;
    front->awaits_flood[index] = 0;
    if (any((across | upright) & unentered)) {
        entered = spread(entered, across, upright);
        tile->unentered[side] = ~entered;
    }
    Rooms leaving_across = entered & across, leaving_upright = entered & upright;
    if (any((leaving_across | leaving_upright) & ~tile->unentered[!side])) front->has_met = true;
    Rooms faced = leaving_across << 1 | leaving_across >> 1 | TO_SOUTH(leaving_upright, 1) |
                  TO_NORTH(leaving_upright, 1);
    if (any(faced & unentered)) touch(front, side, index, faced & unentered);
    face(front, side, index - 1, leaving_across << (SIDE - 1), false);
    face(front, side, index + front->row_step, SOUTH_EDGE_TO_NORTH(leaving_upright), true);
    face(front, side, index + 1, leaving_across >> (SIDE - 1), false);
    face(front, side, index - front->row_step, NORTH_EDGE_TO_SOUTH(leaving_upright), true);
}

INLINE void cast_spell(Front *front, int side) {
    Py_ssize_t count = 0;
    for (Py_ssize_t entry = 0; entry < front->upgrade_count; entry++) {
        uint32_t index = front->to_upgrade[entry];
        Tile *tile = &front->tiles[index];
        Rooms touched = tile->touched[side];
        tile->touched[side] = (Rooms){0};
        if (any(touched & tile->touched[!side])) front->has_met = true;
        if (any(touched & ~(tile->across & tile->upright))) {
            tile->across |= touched;
            tile->upright |= touched;
            tile->unentered[side] &= ~touched;
            front->awaits_flood[index] = 1;
            front->upgraded[count++] = index;
        }
    }
    front->upgrade_count = 0;
    front->spells++;
    front->work += count;
    for (Py_ssize_t entry = 0; entry < count; entry++) flood(front, side, front->upgraded[entry]);
}

/* Pass `side` as a literal, so that each front is compiled on its own. */
INLINE void take_turn(Front *front, int side) {
    if (!front->flood_count) cast_spell(front, side);
    Py_ssize_t turn_end = front->work + FLOODS_PER_TURN;
    for (; front->flood_count && front->work < turn_end && !front->has_met; front->work++)
        flood(front, side, front->to_flood[--front->flood_count]);
}
