from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.openbor.display cimport Display, Item
from engine._core.openbor.easel cimport Style
from engine._core.openbor.looks cimport Method


cdef inline uint32_t as_rgb(int32_t colour) noexcept nogil:
    """From a script's colour, which has red in its lowest byte."""
    return (colour & 0xFF) << 16 | (colour & 0xFF00) | (colour >> 16 & 0xFF)


cdef Method method_of(const Style* style, int64_t origin_x, int64_t origin_y) noexcept nogil
cdef const uint32_t* table_of(Display display, int64_t table, const uint32_t* otherwise) except? NULL
cdef void apply_method(Item* item, const Method* method, bint turned) noexcept nogil
cdef void apply_water(Item* item, const Style* style) noexcept nogil
