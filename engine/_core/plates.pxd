from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.blocks cimport Grid
from engine._core.draw cimport Canvas, Rectangle, Sprite

# What lies within a sprite's bounds, in the colours of one palette. It never changes once it is made.
cdef struct Plate:
    Grid grid
    const uint32_t* palette
    Plate* next             # of the same sprite
    int64_t last_draw

cdef struct Shelf:
    Plate* first
    bint is_unfit           # its sprite is translucent, or too large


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
    Canvas* canvas, Rectangle window, const Plate* plate, const Sprite* sprite, int64_t left, int64_t top,
    bint mirrored, bint multiplies,
) noexcept nogil
