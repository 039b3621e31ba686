from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim

cdef void enrol(Sim* sim, const Entity* entity) noexcept nogil
cdef void uncount(Sim* sim, const Entity* entity) noexcept nogil
cdef void retype(Sim* sim, Entity* entity, int32_t type) noexcept nogil
cdef void count_everyone(Sim* sim) noexcept nogil
cdef void close_census(Sim* sim) noexcept nogil


cdef inline void refresh_census(Sim* sim) noexcept nogil:
    if sim.scratch.census.is_stale:
        count_everyone(sim)
