from libc.stdint cimport int32_t

from engine._core.openbor.content cimport Impact
from engine._core.state cimport Entity, Sim

cdef int32_t reaction_slot(const Sim* sim, Entity* entity, int32_t family, int32_t type) noexcept nogil
cdef void flinch(Sim* sim, Entity* entity, int32_t type, bint anew) noexcept nogil
cdef bint knock_over(Sim* sim, Entity* entity, int32_t type) noexcept nogil
cdef void react(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil
cdef void regain_feet(Entity* entity) noexcept nogil
cdef void end_fall(Sim* sim, Entity* entity) noexcept nogil
cdef void lie(Sim* sim, Entity* entity) noexcept nogil
cdef bint may_rise_attacking(const Sim* sim, const Entity* entity) noexcept nogil
cdef void rise_attacking(Sim* sim, Entity* entity) noexcept nogil
cdef void floor_enemies(Sim* sim) noexcept nogil
