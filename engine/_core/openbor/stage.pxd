from libc.stdint cimport int32_t

from engine._core.state cimport Sim

cdef void wind_clock(Sim* sim) noexcept nogil
cdef int32_t clock_reading(const Sim* sim) noexcept nogil
cdef void open_level(Sim* sim) noexcept nogil
cdef void direct_level(Sim* sim) noexcept nogil
cdef void judge_level(Sim* sim) noexcept nogil
