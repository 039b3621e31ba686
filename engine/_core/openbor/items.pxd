from engine._core.state cimport Entity, Sim

cdef bint is_takeable(const Sim* sim, const Entity* item) noexcept nogil
cdef Entity* item_at_hand(Sim* sim, const Entity* entity, bint by_touch) noexcept nogil
cdef Entity* item_worth_fetching(Sim* sim, const Entity* entity) noexcept nogil
cdef void take_item(Sim* sim, Entity* entity, Entity* item) noexcept nogil
cdef void pick_up(Sim* sim, Entity* entity, Entity* item) noexcept nogil
