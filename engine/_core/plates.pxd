from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.blocks cimport Grid, Manner
from engine._core.draw cimport Canvas, Rectangle, Sprite

# A few rows of a tile, without their clear margins.
cdef struct Band:
    Grid grid
    int32_t left            # within the sprite's bounds
    Manner manner           # the cheapest that lays it on just as it is

# A part of a plate. Its bands and then their pixels follow it in memory, and never change.
cdef struct Tile:
    size_t size
    int64_t last_draw

# What lies within a sprite's bounds, in the colours of one palette.
cdef struct Plate:
    Tile** tiles            # row after row; NULL for one that is not on show
    int32_t columns
    int32_t tile_count
    int32_t width
    int32_t height
    const uint32_t* palette
    Plate* next             # of the same sprite

# Where a plate goes. `left` and `top` place the sprite's bounds; `window` lies within the canvas.
cdef struct Placing:
    Rectangle window
    int64_t left
    int64_t top
    bint mirrored


cdef class Press:
    cdef Plate** shelves    # the first plate, by the sprite's number
    cdef int32_t count
    cdef int64_t draws
    cdef int32_t draws_under_way
    cdef bint is_short      # whether anything has been refused for lack of room
    cdef readonly size_t size
    cdef readonly size_t room

    cdef void begin(self, const Canvas* screen) noexcept
    cdef void end(self) noexcept
    cdef void discard(self, int64_t before) noexcept
    cdef bint has_room(self, size_t size) noexcept
    cdef Plate* plate(self, int32_t number, const Sprite* sprite, const uint32_t* palette) noexcept
    cdef bint make_ready(self, Plate* plate, const Sprite* sprite, const Placing* placing) noexcept


# For a plate that has been made ready for that placing. Only OVER suits a translucent one.
cdef void paint_plate(
    Canvas* canvas, const Plate* plate, const Placing* placing, Manner manner
) noexcept nogil
