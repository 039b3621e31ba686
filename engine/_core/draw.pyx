"""The software compositor. Sprites are kept as runs, so drawing is copying and clear pixels cost nothing."""

from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memcpy

from engine._core.blend cimport SPAN, Brush, blend_alpha, is_plain, lay_span, plain_brush
from engine._core.runs cimport encode_colours, pixel_count


cdef int recolour(uint32_t* pixels, int32_t count, dict swaps) except -1:
    cdef uint32_t colour, last_colour = 0xFFFFFFFFU, replacement = 0
    cdef int32_t index
    for index in range(count):
        colour = pixels[index] & 0xFFFFFF
        if colour != last_colour:
            last_colour = colour
            replacement = swaps.get(colour, colour)
        pixels[index] ^= colour ^ replacement
    return 0


cdef class SpriteBank:
    """The pictures of one game, each decoded when it is first drawn.

    `source(number)` gives RGBA bytes, width, height, and None or a dict of colour swaps as 0xRRGGBB.
    """

    def __cinit__(self, int32_t count, source):
        self.sprites = <Sprite*>PyMem_Calloc(count + 1, sizeof(Sprite))
        if self.sprites == NULL:
            raise MemoryError
        self.count = count
        self.source = source

    def __dealloc__(self):
        cdef int32_t index
        for index in range(self.count):
            PyMem_Free(self.sprites[index].runs)
        PyMem_Free(self.sprites)

    cdef int load(self, int32_t number) except -1:
        cdef bytes rgba
        cdef int32_t width, height
        cdef Sprite* sprite = &self.sprites[number]
        rgba, width, height, swaps = self.source(number)
        if sprite.runs != NULL:     # another thread got there while `source` ran
            return 0
        encode_colours(sprite, rgba, width, height)
        if swaps:
            recolour(sprite.pixels, pixel_count(sprite), swaps)
        return 0


cdef void fill(Canvas* canvas, uint32_t colour) noexcept nogil:
    cdef uint32_t* pixels = canvas.pixels
    cdef Py_ssize_t index
    for index in range(canvas.width * canvas.height):
        pixels[index] = colour


cdef inline void copy_run(
    uint32_t* target, const uint32_t* source, Py_ssize_t length, bint mirrored, bint blends
) noexcept nogil:
    """A mirrored run is read backwards from `source`."""
    cdef Py_ssize_t index
    if blends:
        for index in range(length):
            target[index] = blend_alpha(target[index], source[-index if mirrored else index])
    elif mirrored:
        for index in range(length):
            target[index] = source[-index]
    else:
        memcpy(target, source, length * sizeof(uint32_t))


cdef inline void look_up_run(
    uint32_t* target, const uint8_t* source, Py_ssize_t length, bint mirrored, const uint32_t* palette
) noexcept nogil:
    cdef Py_ssize_t index
    if mirrored:
        for index in range(length):
            target[index] = palette[source[-index]]
    else:
        for index in range(length):
            target[index] = palette[source[index]]


cdef void brush_run(
    uint32_t* target, const Sprite* sprite, int32_t pixel, int32_t length, bint mirrored, const Brush* brush
) noexcept nogil:
    cdef uint32_t[SPAN] colours
    cdef int32_t index, count, step = -1 if mirrored else 1
    while length:
        count = min(length, <int32_t>SPAN)
        if sprite.pixels != NULL or sprite.mask != NULL:
            for index in range(count):
                colours[index] = colour_at(sprite, brush.palette, pixel + index * step)
        elif not brush.fill:
            look_up_run(colours, sprite.indices + pixel, count, mirrored, brush.palette)
        lay_span(target, colours, count, brush, sprite.mask != NULL)
        target += count
        pixel += count * step
        length -= count


cdef void blit_row(
    uint32_t* row, int32_t first, int32_t end, const Sprite* sprite, int32_t y, int32_t left, bint mirrored,
    const Brush* brush,
) noexcept nogil:
    cdef const Run* run
    cdef int32_t index, start, shown, length, pixel
    cdef bint copies = is_plain(brush) and sprite.mask == NULL
    for index in range(sprite.row_start[y], sprite.row_start[y + 1]):
        run = &sprite.runs[index]
        start = left + (sprite.width - run.x - run.length if mirrored else run.x)
        shown = max(start, first)
        length = min(start + run.length, end) - shown
        if length <= 0:
            continue
        pixel = run.first_pixel + (run.length - 1 - (shown - start) if mirrored else shown - start)
        if not copies:
            brush_run(row + shown, sprite, pixel, length, mirrored, brush)
        elif sprite.pixels != NULL:
            copy_run(row + shown, sprite.pixels + pixel, length, mirrored, run.blends)
        else:
            look_up_run(row + shown, sprite.indices + pixel, length, mirrored, brush.palette)


cdef void blit(Canvas* canvas, const Sprite* sprite, int32_t left, int32_t top, bint mirrored) noexcept nogil:
    """For a sprite of colours."""
    cdef Brush brush = plain_brush(NULL)
    cdef int32_t y
    if left >= canvas.width or left + sprite.width <= 0:
        return
    for y in range(max(-top, 0), min(sprite.height, canvas.height - top)):
        blit_row(canvas.pixels + (top + y) * canvas.width, 0, canvas.width, sprite, y, left, mirrored, &brush)


cdef void shade_oval(Canvas* canvas, int32_t x, int32_t y, int32_t half_width) noexcept nogil:
    """Darkens an oval five times as wide as it is tall."""
    cdef int32_t half_height = half_width // 5
    cdef int32_t row, column, span
    cdef uint32_t* pixels
    for row in range(max(y - half_height, 0), min(y + half_height + 1, canvas.height)):
        span = half_width
        while span and span * span + 20 * (row - y) * (row - y) > half_width * half_width:
            span -= 1
        pixels = canvas.pixels + row * canvas.width
        for column in range(max(x - span, 0), min(x + span, canvas.width)):
            pixels[column] = pixels[column] >> 1 & 0x7F7F7F


cdef void pack_rgb(const Canvas* canvas, unsigned char* rgb) noexcept nogil:
    cdef const uint32_t* pixels = canvas.pixels
    cdef uint32_t pixel
    cdef Py_ssize_t index
    for index in range(canvas.width * canvas.height):
        pixel = pixels[index]
        rgb[3 * index] = <unsigned char>(pixel >> 16)
        rgb[3 * index + 1] = <unsigned char>(pixel >> 8)
        rgb[3 * index + 2] = <unsigned char>pixel
