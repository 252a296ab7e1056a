/* The maze's answer by AVX2: the `Tiles` of _tiles.py, for the fronts of wide_front.h.
 *
 * Importing this module fails where the compiler or the CPU has no AVX2. Only functions
 * marked AVX2 or INLINE use it, so the check itself runs on any CPU. */
#include <Python.h>

/* MSVC has no vector operators. On Windows GCC misaligns vectors on the stack, so it is safe only
   with -Wa,-muse-unaligned-vector-move, which LEASTPATH_UNALIGNED_MOVES vouches for. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(LEASTPATH_PORTABLE) \
    && (!defined(_WIN32) || defined(LEASTPATH_UNALIGNED_MOVES))
#define HAS_WIDE_TILES

#include "bits.h"
#include "wide_front.h"

/* A maze's place in its block: the tiles, then four lists for each front. */
typedef struct {
    Py_ssize_t rows, columns, row_step, count;
    Tile *tiles;
} Layout;

static Layout layout_of(Py_ssize_t rows, Py_ssize_t columns, void *block) {
    Py_ssize_t row_step = (columns + SIDE - 1) / SIDE + 1;
    Py_ssize_t count = ((rows + SIDE - 1) / SIDE + 2) * row_step;
    Tile *tiles = (Tile *)(((uintptr_t)block + 63) & ~(uintptr_t)63);
    return (Layout){rows, columns, row_step, count, tiles};
}

static Py_ssize_t size_of(Layout maze) {
    return 63 + maze.count * (Py_ssize_t)(sizeof(Tile) + 8 * sizeof(uint32_t));
}

static Py_ssize_t tile_of(Layout maze, Py_ssize_t row, Py_ssize_t column) {
    return (row / SIDE + 1) * maze.row_step + column / SIDE;
}

INLINE uint32_t flags(__m256i matches) { return (uint32_t)_mm256_movemask_epi8(matches); }

INLINE __m256i matching(__m256i text, char wanted) {
    return _mm256_cmpeq_epi8(text, _mm256_set1_epi8(wanted));
}

/* Takes two tiles' worth of a row at a time. Past the row's end, they get zeros. */
AVX2 bool pack(Layout maze, const uint8_t *text, Py_ssize_t size, Py_ssize_t stride) {
    uint8_t spare[80];
    uint32_t strays = 0;
    for (Py_ssize_t row = 0; row < maze.rows; row++) {
        Tile *tile = &maze.tiles[tile_of(maze, row, 0)];
        for (Py_ssize_t column = 0; column < maze.columns; column += 2 * SIDE, tile += 2) {
            const uint8_t *window = lp_window(text, row * stride + column, size, spare);
            __m256i bytes = _mm256_loadu_si256((const __m256i *)window);
            __m256i pluses = matching(bytes, '+');
            uint32_t inside = UINT32_MAX >> Py_MAX(column + 2 * SIDE - maze.columns, 0);
            uint32_t across = flags(pluses | matching(bytes, '-')) & inside;
            uint32_t upright = flags(pluses | matching(bytes, '|')) & inside;
            strays |= inside & ~(across | upright | flags(matching(bytes, '.')));
            for (int half = 0; half < 2; half++) {
                tile[half].across[row % SIDE] = (uint16_t)(across >> SIDE * half);
                tile[half].upright[row % SIDE] = (uint16_t)(upright >> SIDE * half);
            }
        }
    }
    return !strays;
}

/* Lay out the rooms that a front has yet to enter, and stand it in this one. */
INLINE Front start(Layout maze, int side, Py_ssize_t row, Py_ssize_t column) {
    uint32_t *lists = (uint32_t *)(maze.tiles + maze.count) + 4 * side * maze.count;
    Front front = {.tiles = maze.tiles,
                   .row_step = maze.row_step,
                   .to_flood = lists,
                   .to_upgrade = lists + maze.count,
                   .upgraded = lists + 2 * maze.count,
                   .awaits_flood = lists + 3 * maze.count};
    for (Py_ssize_t top = 0; top < maze.rows; top += SIDE) {
        Rooms whole_rows = {0};
        for (int lane = 0; lane < Py_MIN(maze.rows - top, SIDE); lane++) whole_rows[lane] = 0xFFFF;
        for (Py_ssize_t left = 0; left < maze.columns; left += SIDE) {
            int outside = (int)Py_MAX(left + SIDE - maze.columns, 0);
            maze.tiles[tile_of(maze, top, left)].unentered[side] = whole_rows >> outside;
        }
    }
    Rooms room = {0};
    room[row % SIDE] = (uint16_t)(1 << column % SIDE);
    touch(&front, side, tile_of(maze, row, column), room);
    enter(&front, side, tile_of(maze, row, column), room);
    return front;
}

AVX2 Py_ssize_t search(Layout maze) {
    Front forward = start(maze, FORWARD, maze.rows - 1, 0);
    Front backward = start(maze, BACKWARD, 0, maze.columns - 1);
    forward.has_met = maze.rows * maze.columns == 1;
    while (!forward.has_met && !backward.has_met) {
        if (forward.work <= backward.work)
            take_turn(&forward, FORWARD);
        else
            take_turn(&backward, BACKWARD);
    }
    return forward.spells + backward.spells;
}

/* The module's functions, which _wide.pyi documents. */

static PyObject *block_size_call(PyObject *module, PyObject *arguments) {
    Py_ssize_t rows, columns;
    if (!PyArg_ParseTuple(arguments, "nn", &rows, &columns)) return NULL;
    return PyLong_FromSsize_t(size_of(layout_of(rows, columns, NULL)));
}

static PyObject *pack_call(PyObject *module, PyObject *arguments) {
    PyObject *block, *text;
    Py_ssize_t rows, columns, stride;
    if (!PyArg_ParseTuple(arguments, "O!nnO!n", &PyMemoryView_Type, &block, &rows, &columns,
                          &PyMemoryView_Type, &text, &stride))
        return NULL;
    Layout maze = layout_of(rows, columns, lp_address(block));
    Py_buffer *source = PyMemoryView_GET_BUFFER(text);
    if (stride < columns || source->len < (rows - 1) * stride + columns) Py_RETURN_FALSE;
    PyThreadState *state = PyEval_SaveThread();
    bool is_valid = pack(maze, source->buf, source->len, stride);
    PyEval_RestoreThread(state);
    return PyBool_FromLong(is_valid);
}

static PyObject *search_call(PyObject *module, PyObject *arguments) {
    PyObject *block;
    Py_ssize_t rows, columns;
    if (!PyArg_ParseTuple(arguments, "O!nn", &PyMemoryView_Type, &block, &rows, &columns))
        return NULL;
    Layout maze = layout_of(rows, columns, lp_address(block));
    PyThreadState *state = PyEval_SaveThread();
    Py_ssize_t spells = search(maze);
    PyEval_RestoreThread(state);
    return PyLong_FromSsize_t(spells);
}

static PyMethodDef functions[] = {{"block_size", block_size_call, METH_VARARGS},
                                  {"pack", pack_call, METH_VARARGS},
                                  {"search", search_call, METH_VARARGS},
                                  {NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_wide", NULL, 0, functions};

#endif

PyMODINIT_FUNC PyInit__wide(void) {
#ifdef HAS_WIDE_TILES
    if (__builtin_cpu_supports("avx2")) return PyModuleDef_Init(&definition);
#endif
    PyErr_SetString(PyExc_ImportError, "this build or this CPU has no AVX2");
    return NULL;
}
