from engine._core.state cimport Sim

cdef void finish_loading(Sim* sim) noexcept nogil
cdef void run_opening_scripts(Sim* sim) noexcept nogil
cdef void run_closing_scripts(Sim* sim) noexcept nogil
