from engine._core.state cimport Entity, Sim

cdef bint lands_safely(const Entity* entity) noexcept nogil
cdef void settle(Sim* sim, Entity* entity) noexcept nogil
