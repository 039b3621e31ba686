from libc.stdint cimport int32_t, int64_t

from engine._core.handover cimport Handover
from engine._core.openbor.looks cimport Looks
from engine._core.openbor.view cimport ModuleView


cdef class Counterparts(Handover):
    cdef ModuleView old_view
    cdef ModuleView new_view
    cdef const Looks* old_looks
    cdef const Looks* new_looks
    cdef object names
    cdef dict pointers

    cdef int32_t text_for(self, int32_t text) except -2
    cdef int32_t animation_like(self, int64_t animation) except -2
    cdef int32_t attack_for(self, int32_t attack) except -2
    cdef int32_t body_for(self, int32_t body) except -2
    cdef int32_t frame_with(
        self, const int32_t* firsts, const int32_t* counts, int64_t row, int32_t* old
    ) except -2
    cdef int64_t page_for(self, int64_t page) except -2
    cdef int32_t table_for(self, int64_t table) except -2
    cpdef int64_t pointer_for(self, int64_t pointer) except -1
