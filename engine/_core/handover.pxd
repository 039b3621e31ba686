from libc.stdint cimport int32_t, int64_t

from engine._core.state cimport Entity, Sim
from engine._core.tables cimport ContentTables, Tables


cdef class Handover:
    cdef ContentTables old_content
    cdef ContentTables new_content
    cdef const Tables* old
    cdef const Tables* new
    cdef list models
    cdef list scripts
    cdef int32_t level

    cdef int32_t model_for(self, int64_t model) except -2
    cdef int32_t script_for(self, int32_t script) except -2
    cdef int carry(self, Sim* sim) except -1
    cdef Entity* stand_in(self, Sim* sim, int32_t model) noexcept


cdef inline void follow_edit(void* own, const void* old, const void* new, size_t size) noexcept:
    """For a copy of a row of 32-bit fields: those that are still as in `old` become as in `new`."""
    cdef size_t word
    for word in range(size // sizeof(int32_t)):
        if (<int32_t*>own)[word] == (<const int32_t*>old)[word]:
            (<int32_t*>own)[word] = (<const int32_t*>new)[word]
