from engine._core.state cimport Sim

cdef void scroll(Sim* sim) noexcept nogil
