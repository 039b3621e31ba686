from libc.stdint cimport int32_t

from engine._core.openbor.content cimport Impact
from engine._core.state cimport Entity, Sim

cdef const Impact* impact_of(const Sim* sim, int32_t attack) noexcept nogil
cdef void strike(Sim* sim, Entity* attacker) noexcept nogil
cdef void set_off_smart_bomb(Sim* sim, Entity* bomber, int32_t row) noexcept nogil
