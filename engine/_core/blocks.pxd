from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.draw cimport Canvas, Rectangle

# As lanes.h numbers them.
cdef enum Manner:
    COPY                    # for a grid that has no clear pixel
    OVER
    MULTIPLY
    SCREEN
    BLEND                   # by all of alpha, and not its top bit alone

# A picture with all its pixels stored, row after row. One is clear unless its top bit is set.
cdef struct Grid:
    uint32_t* pixels
    int32_t width
    int32_t height


cdef inline Rectangle overlap(
    Rectangle window, int64_t left, int64_t top, int64_t width, int64_t height
) noexcept nogil:
    """All 0 if there is none."""
    cdef int64_t right = min(left + width, window.right), bottom = min(top + height, window.bottom)
    left, top = max(left, window.left), max(top, window.top)
    if left >= right or top >= bottom:
        return Rectangle(0, 0, 0, 0)
    return Rectangle(<int32_t>left, <int32_t>top, <int32_t>right, <int32_t>bottom)


# Paints `area`, which lies within both the canvas and the grid when that has its corner at `left` and `top`.
cdef void lay_grid(
    Canvas* canvas, Rectangle area, const Grid* grid, int64_t left, int64_t top, bint mirrored,
    Manner manner,
) noexcept nogil
# These two take an area within the canvas.
cdef void flood(Canvas* canvas, Rectangle area, uint32_t colour) noexcept nogil
cdef void shade(Canvas* canvas, Rectangle area, uint32_t colour) noexcept nogil
