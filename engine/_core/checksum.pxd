from libc.stdint cimport uint64_t

from engine._core.state cimport Sim

cdef uint64_t checksum(const Sim* sim) noexcept nogil
