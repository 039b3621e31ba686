from engine._core.state cimport Entity, Player, Sim

cdef void work_the_hold(Sim* sim, Entity* holder, Player* player) noexcept nogil
