from libc.stdint cimport int32_t

from engine._core.fixed cimport fixed
from engine._core.state cimport Entity, Sim
from engine._core.tables cimport Area

cdef int32_t pit_under(const Sim* sim, fixed x, fixed depth) noexcept nogil
cdef void push_out(const Sim* sim, Entity* entity, const Area* area, bint walks_round) noexcept nogil
cdef void block_by_obstacles(Sim* sim) noexcept nogil
