from libc.stdint cimport int32_t

from engine._core.openbor.content cimport Impact
from engine._core.state cimport Entity, Sim

cdef bint guard_is_broken(const Entity* entity) noexcept nogil
cdef bint feels_like_blocking(Sim* sim, const Entity* entity) noexcept nogil
cdef bint try_block(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil
cdef void keep_guard(Sim* sim, Entity* entity) noexcept nogil
cdef bint conditions_hold(
    Sim* sim, int32_t wanted, const Entity* attacker, const Entity* victim, const Impact* impact, int32_t
    damage_due
) noexcept nogil
cdef bint try_counter(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil
