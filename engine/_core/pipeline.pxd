from libc.stdint cimport int32_t

from engine._core.state cimport Sim

cdef void classic_tick(Sim* sim, const int32_t* buttons) noexcept nogil
cdef void openbor_tick(Sim* sim, const int32_t* buttons) noexcept nogil
