"""Paints rectangles of pixels with vector instructions."""

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memcpy

from engine._core.draw cimport Canvas, Rectangle


cdef extern from "lanes.h" nogil:
    ctypedef enum Laying:
        pass

    ctypedef struct Block:
        uint32_t* under
        Py_ssize_t under_stride
        const uint32_t* over
        Py_ssize_t over_stride
        int32_t width
        int32_t height
        bint mirrored
        Laying laying

    int widest_lanes()
    void lay_in_lanes(const Block* block, int lanes)

cdef enum:
    STRIP = 64              # pixels of one colour that are laid at a time

cdef int WIDEST = widest_lanes()
LANES = tuple([lanes for lanes in (1, 4, 8) if lanes <= WIDEST])
"""The numbers of pixels that this machine can take at a time."""


cdef inline uint32_t* corner_of(Canvas* canvas, Rectangle area) noexcept nogil:
    return canvas.pixels + <Py_ssize_t>area.top * canvas.width + area.left


cdef void lay_grid(
    Canvas* canvas, Rectangle area, const Grid* grid, int64_t left, int64_t top, bint mirrored,
    Manner manner,
) noexcept nogil:
    if area.left >= area.right:
        return
    cdef int64_t column = left + grid.width - 1 - area.left if mirrored else area.left - left
    cdef Block block = Block(
        corner_of(canvas, area), canvas.width, grid.pixels + (area.top - top) * grid.width + column,
        grid.width, area.right - area.left, area.bottom - area.top, mirrored, <Laying>manner,
    )
    lay_in_lanes(&block, WIDEST)


cdef void lay_colour(Canvas* canvas, Rectangle area, uint32_t colour, Manner manner) noexcept nogil:
    cdef uint32_t[STRIP] strip
    cdef Block block = Block(
        NULL, canvas.width, &strip[0], 0, 0, area.bottom - area.top, False, <Laying>manner
    )
    cdef int32_t index
    for index in range(min(area.right - area.left, <int32_t>STRIP)):
        strip[index] = colour | 0xFF000000U
    while area.left < area.right:
        block.under, block.width = corner_of(canvas, area), min(area.right - area.left, <int32_t>STRIP)
        lay_in_lanes(&block, WIDEST)
        area.left += block.width


cdef void flood(Canvas* canvas, Rectangle area, uint32_t colour) noexcept nogil:
    cdef uint32_t* first = corner_of(canvas, area)
    cdef Py_ssize_t y, width = area.right - area.left
    if width <= STRIP or area.top >= area.bottom:
        lay_colour(canvas, area, colour, COPY)
        return
    lay_colour(canvas, Rectangle(area.left, area.top, area.right, area.top + 1), colour, COPY)
    for y in range(1, area.bottom - area.top):
        memcpy(first + y * canvas.width, first, width * sizeof(uint32_t))


cdef void shade(Canvas* canvas, Rectangle area, uint32_t colour) noexcept nogil:
    """Multiplies by the colour."""
    lay_colour(canvas, area, colour, MULTIPLY)


def lay_row(bytearray under not None, bytes over not None, bint mirrored, Manner manner, int lanes):
    """Lays one row of pixels on another in one of the LANES, so that these can be compared."""
    cdef int32_t width = len(over) // sizeof(uint32_t)
    if len(under) != len(over) or not width or lanes not in LANES:
        raise ValueError("the rows must be of one length, and the lanes among LANES")
    cdef const uint32_t* first = <const uint32_t*><const char*>over + (width - 1) * mirrored
    cdef Block block = Block(<uint32_t*><char*>under, 0, first, 0, width, 1, mirrored, <Laying>manner)
    lay_in_lanes(&block, lanes)
