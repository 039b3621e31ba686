from engine._core.state cimport Sim

cdef void take_turns(Sim* sim) noexcept nogil
cdef void move_everyone(Sim* sim) noexcept nogil
