from libc.stdint cimport int32_t, uint32_t

# Pixels are 0xAARRGGBB.
cdef struct Canvas:
    uint32_t* pixels
    int32_t width
    int32_t height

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
    Run* runs               # left to right within a row
    uint32_t* pixels


cdef class SpriteBank:
    cdef Sprite* sprites    # one that has not been loaded has no `runs`
    cdef int32_t count
    cdef object source

    cdef int load(self, int32_t number) except -1


cdef void fill(Canvas* canvas, uint32_t colour) noexcept nogil
cdef void blit(Canvas* canvas, const Sprite* sprite, int32_t left, int32_t top, bint mirrored) noexcept nogil
cdef void shade_oval(Canvas* canvas, int32_t x, int32_t y, int32_t half_width) noexcept nogil
cdef void pack_rgb(const Canvas* canvas, unsigned char* rgb) noexcept nogil
