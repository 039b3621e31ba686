from engine._core.state cimport Entity, Sim

cdef void mark_dead(Sim* sim, Entity* entity) noexcept nogil
cdef bint dies_on_the_spot(Sim* sim, Entity* entity) noexcept nogil
cdef void lose_to_the_clock(Sim* sim, Entity* entity) noexcept nogil
cdef void depart(Sim* sim, Entity* entity) noexcept nogil
cdef void lie_dead(Sim* sim, Entity* entity) noexcept nogil
cdef void vanish(Sim* sim, Entity* entity) noexcept nogil
