from libc.stdint cimport int32_t, uint32_t

from engine._core.draw cimport Sprite

cdef enum:
    COLOURS = 256

cdef struct Page:
    Sprite sprite           # without `runs` until it is loaded
    const uint32_t* palette             # the picture's own; NULL for true colour

cdef struct Swatch:
    bint loaded
    const uint32_t* palette


cdef class Cutout:
    cdef Page page
    cdef uint32_t colours[COLOURS]


cdef class Album:
    cdef Page* pages
    cdef Swatch* swatches
    cdef int32_t page_count
    cdef int32_t palette_count
    cdef readonly size_t size           # bytes of sprites
    cdef object pictures
    cdef object palettes
    cdef dict expanded

    cdef const Page* page(self, int32_t number) except NULL
    cdef const uint32_t* palette(self, int32_t number, const uint32_t* otherwise) except? NULL
    cdef const uint32_t* expand(self, bytes triples) except? NULL
    cdef void forget_sprites(self) noexcept
