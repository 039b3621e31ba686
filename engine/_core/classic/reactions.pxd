from engine._core.state cimport Entity, Sim

cdef bint check_being_hit(Sim* sim, Entity* entity) noexcept nogil
cdef void begin_reaction(Sim* sim, Entity* entity) noexcept nogil
