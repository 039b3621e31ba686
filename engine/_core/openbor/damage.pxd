from libc.stdint cimport int32_t

from engine._core.openbor.content cimport Impact
from engine._core.state cimport Entity, Sim

cdef int32_t damage_after_defense(
    const Sim* sim, const Entity* victim, const Entity* attacker, int32_t damage, int32_t type
) noexcept nogil
cdef void thaw(Entity* entity) noexcept nogil
cdef bint hurt(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil
cdef Impact plain_impact(const Sim* sim, int32_t type) noexcept nogil
cdef void doom(Sim* sim, Entity* entity, int32_t type) noexcept nogil
cdef void take_landing_damage(Sim* sim, Entity* victim) noexcept nogil
cdef void run_drains(Sim* sim, Entity* victim) noexcept nogil
