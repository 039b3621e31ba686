from engine._core.state cimport Sim

cdef void meet_terrain(Sim* sim) noexcept nogil
