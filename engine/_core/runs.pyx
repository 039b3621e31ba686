"""Turns decoded pictures into sprites: runs of colours, or of palette indices."""

from cpython.mem cimport PyMem_Malloc
from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memset

from engine._core.draw cimport Rectangle, Run, Sprite

cdef enum Coverage:
    CLEAR
    TRANSLUCENT
    OPAQUE

cdef struct Picture:
    const uint8_t* data
    bint indexed            # or else RGBA
    bint opaque
    const uint8_t* mask


cdef inline Coverage coverage(const Picture* picture, size_t at) noexcept nogil:
    if picture.indexed:
        return OPAQUE if picture.data[at] or picture.opaque else CLEAR
    cdef uint8_t alpha = picture.data[4 * at + 3]
    return CLEAR if alpha == 0 else OPAQUE if alpha == 255 else TRANSLUCENT


cdef inline void store(Sprite* sprite, int32_t pixel, const Picture* picture, size_t at) noexcept nogil:
    cdef const uint8_t* rgba
    if picture.indexed:
        sprite.indices[pixel] = picture.data[at]
        if picture.mask != NULL:
            sprite.mask[pixel] = picture.mask[at]
    else:
        rgba = picture.data + 4 * at
        sprite.pixels[pixel] = <uint32_t>rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2]


cdef void scan(Sprite* sprite, const Picture* picture, int32_t* run_total, int32_t* area) noexcept nogil:
    """Counts runs and pixels, and writes them too if the sprite has its memory."""
    cdef int32_t x, y, runs = 0, pixels = 0
    cdef size_t at = 0
    cdef Coverage kind, previous
    for y in range(sprite.height):
        previous = CLEAR
        for x in range(sprite.width):
            kind = coverage(picture, at)
            if kind != CLEAR:
                runs += kind != previous
                if sprite.runs != NULL:
                    if kind != previous:
                        sprite.runs[runs - 1] = Run(x, 0, pixels, kind == TRANSLUCENT)
                    sprite.runs[runs - 1].length += 1
                    store(sprite, pixels, picture, at)
                pixels += 1
            previous = kind
            at += 1
        if sprite.runs != NULL:
            sprite.row_start[y + 1] = runs
    run_total[0] = runs
    area[0] = pixels


cdef Rectangle find_bounds(const Sprite* sprite) noexcept nogil:
    cdef Rectangle bounds = Rectangle(sprite.width, sprite.height, 0, 0)
    cdef const Run* last
    cdef int32_t y
    for y in range(sprite.height):
        if sprite.row_start[y] < sprite.row_start[y + 1]:
            last = &sprite.runs[sprite.row_start[y + 1] - 1]
            bounds.left = min(bounds.left, sprite.runs[sprite.row_start[y]].x)
            bounds.right = max(bounds.right, last.x + last.length)
            bounds.top = min(bounds.top, y)
            bounds.bottom = y + 1
    return bounds if bounds.bottom else Rectangle(0, 0, 0, 0)


cdef int encode(Sprite* sprite, const Picture* picture, int32_t width, int32_t height) except -1:
    cdef int32_t runs = 0, pixels = 0
    cdef size_t pixel_size = 4 if not picture.indexed else 1 if picture.mask == NULL else 2
    memset(sprite, 0, sizeof(Sprite))
    sprite.width, sprite.height = width, height
    scan(sprite, picture, &runs, &pixels)
    sprite.size = runs * sizeof(Run) + (<size_t>height + 1) * sizeof(int32_t) + pixels * pixel_size
    sprite.runs = <Run*>PyMem_Malloc(sprite.size)
    if sprite.runs == NULL:
        raise MemoryError
    sprite.row_start = <int32_t*>(sprite.runs + runs)
    sprite.row_start[0] = 0
    if picture.indexed:
        sprite.indices = <uint8_t*>(sprite.row_start + height + 1)
        sprite.mask = sprite.indices + pixels if picture.mask != NULL else NULL
    else:
        sprite.pixels = <uint32_t*>(sprite.row_start + height + 1)
    scan(sprite, picture, &runs, &pixels)
    sprite.bounds = find_bounds(sprite)
    return 0


cdef int check_size(bytes data, int32_t width, int32_t height, int32_t pixel_size) except -1:
    if width < 1 or height < 1 or len(data) != <Py_ssize_t>width * height * pixel_size:
        raise ValueError("the picture's size does not match its pixels")
    return 0


cdef int encode_colours(Sprite* sprite, bytes rgba, int32_t width, int32_t height) except -1:
    check_size(rgba, width, height, 4)
    cdef Picture picture = Picture(rgba, False, False, NULL)
    return encode(sprite, &picture, width, height)


cdef int encode_indices(
    Sprite* sprite, bytes indices, int32_t width, int32_t height, bint opaque, bytes mask
) except -1:
    check_size(indices, width, height, 1)
    cdef Picture picture = Picture(indices, True, opaque, NULL)
    if mask is not None:
        check_size(mask, width, height, 1)
        picture.mask = mask
    return encode(sprite, &picture, width, height)


cdef int32_t pixel_count(const Sprite* sprite) noexcept nogil:
    cdef int32_t runs = sprite.row_start[sprite.height]
    return sprite.runs[runs - 1].first_pixel + sprite.runs[runs - 1].length if runs else 0
