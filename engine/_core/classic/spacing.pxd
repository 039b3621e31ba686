from engine._core.state cimport Entity, Sim

cdef void keep_apart(Sim* sim, Entity* enemy) noexcept nogil
