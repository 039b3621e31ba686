from engine._core.state cimport Entity, Sim

cdef void fire_effects(Sim* sim, Entity* entity) noexcept nogil
