from engine._core.state cimport Entity, Sim

cdef void obey_player(Sim* sim, Entity* entity) noexcept nogil
