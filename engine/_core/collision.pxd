from engine._core.state cimport Sim

cdef void scan_boxes(Sim* sim) noexcept nogil
