"""The software compositor. Sprites are kept as runs, so drawing is copying and clear pixels cost nothing."""

from cpython.mem cimport PyMem_Calloc, PyMem_Free, PyMem_Malloc
from libc.stdint cimport int32_t, uint32_t
from libc.string cimport memcpy


cdef inline int coverage(unsigned char alpha) noexcept nogil:
    return 0 if alpha == 0 else 2 if alpha == 255 else 1


cdef void encode(Sprite* sprite, const unsigned char* rgba, int32_t* run_total, int32_t* area) noexcept:
    """Counts runs and pixels, and writes them too if the sprite has its memory."""
    cdef int32_t x, y, runs = 0, pixels = 0
    cdef int kind, previous
    for y in range(sprite.height):
        previous = 0
        for x in range(sprite.width):
            kind = coverage(rgba[3])
            if kind:
                runs += kind != previous
                if sprite.runs != NULL:
                    if kind != previous:
                        sprite.runs[runs - 1] = Run(x, 0, pixels, kind == 1)
                    sprite.runs[runs - 1].length += 1
                    sprite.pixels[pixels] = <uint32_t>rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2]
                pixels += 1
            previous = kind
            rgba += 4
        if sprite.runs != NULL:
            sprite.row_start[y + 1] = runs
    run_total[0] = runs
    area[0] = pixels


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
        cdef Sprite sprite = Sprite(0, 0, NULL, NULL, NULL)
        cdef int32_t runs = 0, pixels = 0
        rgba, sprite.width, sprite.height, swaps = self.source(number)
        if sprite.width < 1 or sprite.height < 1 or len(rgba) != <Py_ssize_t>sprite.width * sprite.height * 4:
            raise ValueError("the picture's size does not match its pixels")
        if self.sprites[number].runs != NULL:   # another thread got there while `source` ran
            return 0
        encode(&sprite, rgba, &runs, &pixels)
        sprite.runs = <Run*>PyMem_Malloc(runs * sizeof(Run) + (<size_t>sprite.height + 1 + pixels) * 4)
        if sprite.runs == NULL:
            raise MemoryError
        sprite.row_start = <int32_t*>(sprite.runs + runs)
        sprite.pixels = <uint32_t*>(sprite.row_start + sprite.height + 1)
        sprite.row_start[0] = 0
        encode(&sprite, rgba, &runs, &pixels)
        if swaps:
            recolour(sprite.pixels, pixels, swaps)
        self.sprites[number] = sprite
        return 0


cdef inline uint32_t blend(uint32_t under, uint32_t over) noexcept nogil:
    """Red and blue share one multiplication."""
    cdef uint32_t alpha = (over >> 24) + (over >> 31)
    cdef uint32_t red_blue = (over & 0xFF00FF) * alpha + (under & 0xFF00FF) * (256 - alpha)
    cdef uint32_t green = (over & 0xFF00) * alpha + (under & 0xFF00) * (256 - alpha)
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00)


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
            target[index] = blend(target[index], source[-index if mirrored else index])
    elif mirrored:
        for index in range(length):
            target[index] = source[-index]
    else:
        memcpy(target, source, length * sizeof(uint32_t))


cdef void blit(Canvas* canvas, const Sprite* sprite, int32_t left, int32_t top, bint mirrored) noexcept nogil:
    cdef const Run* run
    cdef const uint32_t* source
    cdef uint32_t* row
    cdef int32_t y, index, start, first, end
    if left >= canvas.width or left + sprite.width <= 0:
        return
    for y in range(max(-top, 0), min(sprite.height, canvas.height - top)):
        row = canvas.pixels + (top + y) * canvas.width
        for index in range(sprite.row_start[y], sprite.row_start[y + 1]):
            run = &sprite.runs[index]
            start = left + (sprite.width - run.x - run.length if mirrored else run.x)
            first = max(start, 0)
            end = min(start + run.length, canvas.width)
            if first < end:
                source = sprite.pixels + run.first_pixel
                source += run.length - 1 - (first - start) if mirrored else first - start
                copy_run(row + first, source, end - first, mirrored, run.blends)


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
