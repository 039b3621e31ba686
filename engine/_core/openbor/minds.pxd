from engine._core.state cimport Entity, Sim

cdef void think(Sim* sim, Entity* entity) noexcept nogil
