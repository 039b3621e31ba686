from libc.stdint cimport int32_t

from engine._core.openbor.content cimport Clip
from engine._core.state cimport Entity, Sim

cdef bint can_afford(const Sim* sim, const Entity* entity, int32_t slot) noexcept nogil
cdef void pay(Sim* sim, Entity* entity, const Clip* clip) noexcept nogil
cdef bint is_banned(const Sim* sim, bint command_move) noexcept nogil
cdef bint try_costly_move(Sim* sim, Entity* entity, int32_t slot) noexcept nogil
cdef bint try_special(Sim* sim, Entity* entity) noexcept nogil
