from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim

cdef void introduce(Sim* sim, Entity* enemy, int32_t introduction) noexcept nogil
cdef void make_entrance(Sim* sim, Entity* enemy) noexcept nogil
