from libc.stdint cimport int32_t

from engine._core.fixed cimport fixed
from engine._core.state cimport Entity, Faction, Sim

cdef enum:
    SAME_LINE_DEPTH = 8     # pixels

cdef Entity* allocate(Sim* sim, int32_t model, fixed x, fixed depth) noexcept nogil
cdef Entity* create(Sim* sim, int32_t model, fixed x, fixed depth) noexcept nogil
cdef void enlist(Entity* entity, Faction faction) noexcept nogil
cdef void take_census(Sim* sim) noexcept nogil
cdef void sweep(Sim* sim) noexcept nogil
cdef Entity* nearest_opponent(Sim* sim, const Entity* seeker, bint same_line, int32_t side) noexcept nogil
