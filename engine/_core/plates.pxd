from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.blocks cimport Grid, Manner
from engine._core.draw cimport Canvas, Rectangle, Sprite

# A few rows of a sprite, without their clear margins.
cdef struct Band:
    Grid grid
    int32_t left            # within the sprite's bounds
    bint is_solid

# What lies within a sprite's bounds, in the colours of one palette. It never changes once it is made.
cdef struct Plate:
    Band* bands
    int32_t width
    int32_t height
    const uint32_t* palette
    Plate* next             # of the same sprite
    int64_t last_draw

cdef struct Shelf:
    Plate* first
    size_t size             # of each; 0 until it is known, and too large for any room if none can be made


cdef class Press:
    cdef Shelf* shelves     # by the sprite's number
    cdef int32_t count
    cdef int64_t draws
    cdef int32_t draws_under_way
    cdef bint is_short      # whether a plate has been refused for lack of room
    cdef readonly size_t size
    cdef readonly size_t room

    cdef void begin(self, const Canvas* screen) noexcept
    cdef void end(self) noexcept
    cdef void discard(self, int64_t before) noexcept
    cdef const Plate* plate(self, int32_t number, const Sprite* sprite, const uint32_t* palette) noexcept


# `left` and `top` place the sprite's bounds; `window` lies within the canvas.
cdef void paint_plate(
    Canvas* canvas, Rectangle window, const Plate* plate, int64_t left, int64_t top, bint mirrored,
    Manner manner,
) noexcept nogil
