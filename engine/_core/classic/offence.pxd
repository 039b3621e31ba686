from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim

cdef void plan_attack(Sim* sim, Entity* enemy) noexcept nogil
cdef int32_t striking_distance(const Sim* sim, const Entity* enemy, int32_t distance) noexcept nogil
cdef bint can_wield(const Sim* sim, const Entity* enemy, int32_t weapon) noexcept nogil
cdef bint try_attack(Sim* sim, Entity* enemy, Entity* target) noexcept nogil
cdef void try_reversal(Sim* sim, Entity* enemy) noexcept nogil
cdef void use_hold(Sim* sim, Entity* enemy) noexcept nogil
