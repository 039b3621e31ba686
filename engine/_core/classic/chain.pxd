from engine._core.state cimport Sim

cdef void run_chains(Sim* sim) noexcept nogil
