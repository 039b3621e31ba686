from engine._core.state cimport Entity, Sim

cdef void keep_target(Sim* sim, Entity* enemy) noexcept nogil
cdef void control_enemy(Sim* sim, Entity* enemy) noexcept nogil
cdef void begin_manoeuvre(Sim* sim, Entity* enemy) noexcept nogil
