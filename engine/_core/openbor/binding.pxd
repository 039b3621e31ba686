from libc.stdint cimport int32_t, int64_t

from engine._core.state cimport Entity, Sim

cdef int32_t turn_numbered(int64_t number) noexcept nogil
cdef int32_t number_of_turn(int32_t turn) noexcept nogil
cdef void follow_binding(Sim* sim, Entity* entity) noexcept nogil
