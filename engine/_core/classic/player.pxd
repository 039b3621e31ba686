from engine._core.state cimport Entity, Sim

cdef void control_player(Sim* sim, Entity* entity) noexcept nogil
