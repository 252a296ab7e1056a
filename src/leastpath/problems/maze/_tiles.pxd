cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from leastpath.core cimport bits

ctypedef const uint8_t* Text
ctypedef uint64_t Rooms
ctypedef Py_ssize_t Index

cdef Rooms ALL, WEST_EDGE, EAST_EDGE, NORTH_EDGE

@cython.final
cdef class Tiles:
    cdef Index rows, columns, row_step, last_tile, flood_count, upgrade_count
    cdef bint keeps_route, keeps_levels
    cdef list blocks
    cdef Rooms* across
    cdef Rooms* upright
    cdef Rooms* entered
    cdef Rooms* touched
    cdef Rooms* stepped_upright
    cdef Rooms* stepped_onward
    cdef Rooms* built_across
    cdef Rooms* built_upright
    cdef uint32_t* to_flood
    cdef uint32_t* to_upgrade
    cdef uint32_t* levels
    cdef uint8_t* awaits_flood
    cdef uint8_t* spare

    cdef object allocate(self, Index size)
    cdef inline Index tile_of(self, Index row, Index column) noexcept nogil
    cdef inline Rooms room_of(self, Index row, Index column) noexcept nogil

    @cython.locals(
        text=Text, window=Text, size=Index, row=Index, column=Index, shift=Index, width=Index,
        tile=Index, _=Index, strays=Rooms, inside=Rooms, pluses=Rooms, across=Rooms, upright=Rooms)
    cpdef bint pack(self, object source, Index stride) except -1

    @cython.locals(east_walls=Rooms, south_walls=Rooms, band=Index)
    cdef void build_walls(self) noexcept nogil

    @cython.locals(tile=Index)
    cpdef keep_route(self)

    @cython.locals(start=Index, goal=Index, level=Index, entrance=Rooms, treasure=Rooms)
    cpdef Index search(self) except -1

    cdef inline void touch(self, Index tile, Rooms rooms) noexcept nogil
    cdef inline void enter(self, Index tile, Rooms rooms) noexcept nogil

    @cython.locals(index=Index, tile=Index, touched=Rooms)
    cdef inline void cast_spell(self) noexcept nogil

    @cython.locals(
        across=Rooms, upright=Rooms, before=Rooms, entered=Rooms, leaving_across=Rooms,
        leaving_upright=Rooms, eastward=Rooms, northward=Rooms, faced_across=Rooms,
        faced_upright=Rooms, by_upright=Rooms, onward=Rooms, grown=Rooms, south=Index, north=Index)
    cdef inline void flood(self, Index tile) noexcept nogil

    cdef inline void face(
        self, Index tile, Rooms rooms, bint is_upright, bint is_onward) noexcept nogil
    cdef inline void step_into(
        self, Index tile, Rooms rooms, Rooms by_upright, Rooms onward) noexcept nogil

    @cython.locals(
        index=Index, tile=Index, top=Index, left=Index, room=Index, place=Index, rooms=Rooms,
        needs_spell=bint)
    cdef void record_levels(self, Index level) noexcept nogil

    @cython.locals(
        first_move=Index, row=Index, column=Index, tile=Index, room=Rooms, left_upright=bint,
        left_across=bint, at_entrance=bint, came_upright=bint, came_across=bint, onward=bint)
    cpdef tuple route(self, Index spells)
