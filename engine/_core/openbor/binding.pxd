from engine._core.state cimport Entity, Sim

cdef void follow_binding(Sim* sim, Entity* entity) noexcept nogil
