from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.draw cimport Canvas, Rectangle, Sprite

# The columns of one row that may still show what lies behind.
cdef struct Gap:
    int32_t first
    int32_t end


cdef class Cover:
    cdef Gap* gaps          # by row
    cdef Rectangle open     # the canvas, less the rows at its top and bottom that are wholly hidden

    cdef void add(self, const Sprite* sprite, int64_t left, int64_t top) noexcept nogil
    cdef void fill_gaps(self, Canvas* canvas, uint32_t colour) noexcept nogil
