from engine._core.state cimport Entity, Sim

cdef void think_natively(Sim* sim, Entity* entity) noexcept nogil
