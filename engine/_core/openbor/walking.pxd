from libc.stdint cimport int64_t

from engine._core.state cimport Entity, Sim

cdef int64_t depth_allowed(const Sim* sim, const Entity* entity, int64_t depth) noexcept nogil
cdef bint can_stand_at(Sim* sim, const Entity* entity, int64_t x, int64_t depth) noexcept nogil
cdef void travel(Sim* sim, Entity* entity) noexcept nogil
