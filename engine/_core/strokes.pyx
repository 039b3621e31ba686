"""The pictures and boxes that a HUD or a menu lays over a frame."""

cimport cython
from cpython.buffer cimport PyBUF_RECORDS, PyBuffer_Release, PyObject_GetBuffer
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t
from libc.string cimport memcpy

from engine._core.blocks cimport OVER, Grid, flood, lay_grid, overlap, shade
from engine._core.draw cimport Canvas, Rectangle
from engine._core.fixed cimport clamp

cdef int64_t FAR_AWAY = 1 << 40     # pixels; so that sums of places and sizes cannot overflow

cdef enum Action:
    STAMP
    BLEND
    FILL
    TINT


@cython.final
cdef class Decal:
    """A picture, from RGBA. Unless it `blends`, alpha from 128 on is opaque and the rest is clear."""

    cdef Grid grid
    cdef bint blends

    def __cinit__(self, int32_t width, int32_t height, bytes rgba not None, bint blends=False):
        cdef const uint8_t* source = rgba
        cdef Py_ssize_t index
        if width < 0 or height < 0 or len(rgba) != <Py_ssize_t>width * height * 4:
            raise ValueError("the picture's size does not match its pixels")
        self.grid, self.blends = Grid(<uint32_t*>PyMem_Malloc(len(rgba)), width, height), blends
        if self.grid.pixels == NULL:
            raise MemoryError
        for index in range(len(rgba) // 4):
            self.grid.pixels[index] = <uint32_t>source[3] << 24 | source[0] << 16 | source[1] << 8 | source[2]
            source += 4

    def __dealloc__(self):
        PyMem_Free(self.grid.pixels)

    def rgba(self):
        cdef bytearray rgba = bytearray(<Py_ssize_t>self.grid.width * self.grid.height * 4)
        cdef uint8_t* target = rgba
        cdef uint32_t pixel
        for pixel in self.grid.pixels[:len(rgba) // 4]:
            target[0], target[1] = <uint8_t>(pixel >> 16), <uint8_t>(pixel >> 8)
            target[2], target[3] = <uint8_t>pixel, pixel >> 24
            target += 4
        return rgba

    def at(self, int64_t x, int64_t y, int64_t layer=0):
        """The stroke that puts its top left corner there."""
        cdef Stroke stroke = new_stroke(
            BLEND if self.blends else STAMP, x, y, self.grid.width, self.grid.height, layer
        )
        stroke.decal = self
        return stroke


@cython.final
@cython.no_gc
cdef class Stroke:
    """Made by `Decal.at`, `box` or `tint`. A higher `layer` is meant to be painted later."""

    cdef readonly int64_t layer
    cdef Action action
    cdef int64_t x, y, width, height
    cdef uint32_t colour
    cdef Decal decal

    def __init__(self):
        raise TypeError("a Stroke comes from Decal.at, box or tint")


cdef Stroke new_stroke(Action action, int64_t x, int64_t y, int64_t width, int64_t height, int64_t layer):
    cdef Stroke stroke = Stroke.__new__(Stroke)
    stroke.action, stroke.layer = action, layer
    stroke.x, stroke.y = clamp(x, -FAR_AWAY, FAR_AWAY), clamp(y, -FAR_AWAY, FAR_AWAY)
    stroke.width, stroke.height = clamp(width, 0, 2 * FAR_AWAY), clamp(height, 0, 2 * FAR_AWAY)
    return stroke


cdef Stroke coloured(Stroke stroke, colour):
    cdef uint8_t red, green, blue
    red, green, blue = colour
    stroke.colour = red << 16 | green << 8 | blue
    return stroke


def box(int64_t x, int64_t y, int64_t width, int64_t height, colour, int64_t layer=0):
    return coloured(new_stroke(FILL, x, y, width, height, layer), colour)


def tint(int64_t x, int64_t y, int64_t width, int64_t height, colour, int64_t layer=0):
    """Multiplies what is there by the colour, in 256ths."""
    return coloured(new_stroke(TINT, x, y, width, height, layer), colour)


cdef inline uint8_t mix(Action action, uint8_t under, uint8_t over, uint8_t alpha) noexcept nogil:
    if action == TINT:
        return under * over >> 8
    return (over * alpha + under * (255 - alpha)) >> 8 if action == BLEND else over


cdef void paint_bytes(const Py_buffer* frame, Stroke stroke, Rectangle area) noexcept:
    """For a frame of any layout."""
    cdef Action action = stroke.action
    cdef Py_ssize_t x, y, across = frame.strides[1], channel = frame.strides[2]
    cdef Py_ssize_t width = area.right - area.left, step = stroke.decal is not None
    cdef bint repeats_rows = action == FILL and across == 3 and channel == 1
    cdef uint32_t pixel, colour = stroke.colour | 0xFF000000U
    cdef uint8_t alpha, least_alpha = 1 if action == BLEND else 128
    cdef const uint32_t* source = &colour
    cdef uint8_t* target
    for y in range(area.top, area.bottom):
        target = <uint8_t*>frame.buf + y * frame.strides[0] + area.left * across
        if repeats_rows and y > area.top:
            memcpy(target, target - frame.strides[0], 3 * width)
            continue
        if step:
            source = stroke.decal.grid.pixels + (y - stroke.y) * stroke.width + (area.left - stroke.x)
        for x in range(width):
            pixel = source[x * step]
            if (alpha := pixel >> 24) >= least_alpha:
                target[0] = mix(action, target[0], <uint8_t>(pixel >> 16), alpha)
                target[channel] = mix(action, target[channel], <uint8_t>(pixel >> 8), alpha)
                target[2 * channel] = mix(action, target[2 * channel], <uint8_t>pixel, alpha)
            target += across


cdef inline bint is_surface(const Py_buffer* frame) noexcept:
    """Or a rectangle cut from one."""
    return (
        frame.strides[1] == 4 and frame.strides[2] == -1 and frame.strides[0] % 4 == 0
        and frame.strides[0] > 0 and <size_t>frame.buf % 4 == 2
    )


cdef void paint_stroke(const Py_buffer* frame, Stroke stroke) noexcept:
    cdef Rectangle whole = Rectangle(0, 0, <int32_t>frame.shape[1], <int32_t>frame.shape[0])
    cdef Rectangle area = overlap(whole, stroke.x, stroke.y, stroke.width, stroke.height)
    cdef Canvas canvas
    if stroke.action == BLEND or not is_surface(frame):
        paint_bytes(frame, stroke, area)
        return
    canvas = Canvas(<uint32_t*>(<uint8_t*>frame.buf - 2), <int32_t>(frame.strides[0] // 4), whole.bottom)
    if stroke.action == STAMP:
        lay_grid(&canvas, area, &stroke.decal.grid, stroke.x, stroke.y, False, OVER)
    elif stroke.action == FILL:
        flood(&canvas, area, stroke.colour)
    else:
        shade(&canvas, area, stroke.colour)


def paint(frame, strokes):
    """In the order given, on a Surface or a (height, width, 3) RGB array. What falls outside is clipped."""
    cdef Py_buffer view
    PyObject_GetBuffer(frame, &view, PyBUF_RECORDS)
    try:
        if view.ndim != 3 or view.shape[2] != 3 or view.itemsize != 1:
            raise ValueError("a frame is (height, width, 3) bytes")
        for stroke in strokes:
            paint_stroke(&view, <Stroke?>stroke)
    finally:
        PyBuffer_Release(&view)
