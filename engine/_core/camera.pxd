from libc.stdint cimport int32_t

from engine._core.state cimport Sim

cdef void follow_players(Sim* sim, int32_t right_limit) noexcept nogil
