from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim

cdef bint is_loose(const Sim* sim, const Entity* item) noexcept nogil
cdef Entity* item_underfoot(Sim* sim, const Entity* entity) noexcept nogil
cdef void pick_up(Sim* sim, Entity* entity, Entity* item) noexcept nogil
cdef void arm(Sim* sim, Entity* holder, Entity* weapon) noexcept nogil
cdef int32_t weapon_kind(Sim* sim, const Entity* holder) noexcept nogil
cdef int32_t weapon_attack_slot(Sim* sim, const Entity* holder) noexcept nogil
cdef void settle_weapons(Sim* sim) noexcept nogil
