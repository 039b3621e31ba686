from engine._core.state cimport Entity, Sim

cdef void carry_on(Sim* sim, Entity* entity) noexcept nogil
