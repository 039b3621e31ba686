from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim

cdef void change_model(Sim* sim, Entity* entity, int32_t model) noexcept nogil
cdef int32_t weapon_model(const Sim* sim, const Entity* entity, int32_t number) noexcept nogil
cdef void wield(Sim* sim, Entity* entity, int32_t number) noexcept nogil
cdef void let_go_of_item(Sim* sim, Entity* entity, int32_t wear) noexcept nogil
cdef void lose_weapon_on(Sim* sim, Entity* entity, int32_t occasions) noexcept nogil
cdef void spend_ammunition(Sim* sim, Entity* entity) noexcept nogil
cdef void take_weapon(Sim* sim, Entity* entity, Entity* item) noexcept nogil
cdef bint holds_missile(Sim* sim, const Entity* entity) noexcept nogil
