from engine._core.state cimport Entity, Sim

cdef void begin_throw(Sim* sim, Entity* thrower, Entity* victim) noexcept nogil
cdef bint continue_throw(Sim* sim, Entity* thrower, Entity* victim) noexcept nogil
