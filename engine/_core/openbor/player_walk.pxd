from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim

cdef void walk_as_told(Sim* sim, Entity* entity, int32_t held) noexcept nogil
