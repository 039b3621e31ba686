from libc.stdint cimport int32_t, uint8_t, uint32_t

from engine._core.blend cimport Brush

# Pixels are 0xAARRGGBB.
cdef struct Canvas:
    uint32_t* pixels
    int32_t width
    int32_t height

# `right` and `bottom` lie just outside.
cdef struct Rectangle:
    int32_t left
    int32_t top
    int32_t right
    int32_t bottom

# Neighbouring pixels of one row that are all opaque, or all translucent. Clear pixels are not stored.
cdef struct Run:
    int32_t x
    int32_t length
    int32_t first_pixel
    bint blends

cdef struct Sprite:
    int32_t width
    int32_t height
    int32_t* row_start      # height + 1 indices into `runs`
    Run* runs               # left to right within a row; the start of the sprite's one block of memory
    uint32_t* pixels        # NULL in a sprite of indices
    uint8_t* indices        # into the brush's palette
    uint8_t* mask           # the alpha of each of `indices`, or NULL
    Rectangle bounds        # of the pixels that are not clear
    size_t size             # of the block


cdef class SpriteBank:
    cdef Sprite* sprites    # one that has not been loaded has no `runs`
    cdef int32_t count
    cdef object source

    cdef int load(self, int32_t number) except -1


cdef inline uint32_t colour_at(const Sprite* sprite, const uint32_t* palette, int32_t pixel) noexcept nogil:
    if sprite.pixels != NULL:
        return sprite.pixels[pixel]
    if sprite.mask != NULL:
        return palette[sprite.indices[pixel]] & 0xFFFFFF | <uint32_t>sprite.mask[pixel] << 24
    return palette[sprite.indices[pixel]]


cdef void fill(Canvas* canvas, uint32_t colour) noexcept nogil
cdef void blit(Canvas* canvas, const Sprite* sprite, int32_t left, int32_t top, bint mirrored) noexcept nogil
# Draws row `y` of a sprite on one row of a canvas, from column `first` to just before `end`.
cdef void blit_row(
    uint32_t* row, int32_t first, int32_t end, const Sprite* sprite, int32_t y, int32_t left, bint mirrored,
    const Brush* brush,
) noexcept nogil
cdef void shade_oval(Canvas* canvas, int32_t x, int32_t y, int32_t half_width) noexcept nogil
cdef void pack_rgb(const Canvas* canvas, unsigned char* rgb) noexcept nogil
