from libc.stdint cimport int32_t

from engine._core.blend cimport Brush
from engine._core.draw cimport Canvas, Rectangle, Sprite

cdef enum:
    UNIT = 256              # of scales and shift

cdef enum:
    WATER_NONE
    WATER_MOORED            # ripples, with the top row still
    WATER_RIPPLE
    WATER_PLANE             # a floor in perspective

# How the rows of a plane are spaced.
cdef enum:
    ROWS_EVEN
    ROWS_TILED
    ROWS_STRETCHED

cdef struct Water:
    int32_t mode
    int32_t amplitude       # pixels
    float wavelength        # rows
    int32_t phase           # 256ths of a wave
    float far_scale         # of a plane's top row
    float near_scale
    int32_t spacing

cdef struct Pose:
    int32_t x               # with `y`, where on the canvas the pivot goes
    int32_t y
    int32_t pivot_x         # within the sprite
    int32_t pivot_y
    int32_t scale_x         # never negative
    int32_t scale_y
    bint flip_x
    bint flip_y
    int32_t shift           # by which each row lies left of the one below
    int32_t degrees         # clockwise, from 0 to 359; a rotated sprite is not shifted

# One sprite, ready to be painted.
cdef struct Stamp:
    const Sprite* sprite
    Pose pose
    Brush brush
    Rectangle window        # within the canvas


cdef inline Pose upright(int32_t x, int32_t y, int32_t pivot_x, int32_t pivot_y) noexcept nogil:
    return Pose(x, y, pivot_x, pivot_y, UNIT, UNIT, False, False, 0, 0)


cdef void paint(Canvas* canvas, const Stamp* stamp) noexcept nogil
# Of the pose, only `x` and `y` count: they place the top left corner.
cdef void paint_water(Canvas* canvas, const Stamp* stamp, const Water* water) noexcept nogil
