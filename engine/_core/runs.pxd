from libc.stdint cimport int32_t

from engine._core.draw cimport Sprite

# Each gives `sprite` a block of memory, to be freed with PyMem_Free(sprite.runs).
cdef int encode_colours(Sprite* sprite, bytes rgba, int32_t width, int32_t height) except -1
# Index 0 is clear unless `opaque`. `mask` is None, or holds an alpha for each index.
cdef int encode_indices(
    Sprite* sprite, bytes indices, int32_t width, int32_t height, bint opaque, bytes mask
) except -1
cdef int32_t pixel_count(const Sprite* sprite) noexcept nogil
