from libc.stdint cimport uint64_t

from engine._core.state cimport Sim

cdef uint64_t mix_module(uint64_t digest, const Sim* sim) noexcept nogil
