from engine._core.openbor.content cimport Clip
from engine._core.state cimport Entity, Sim

cdef const Clip* move_in_mind(Sim* sim, const Entity* entity) noexcept nogil
cdef void wind_up(Sim* sim, Entity* entity) noexcept nogil
cdef void await_jumper(Sim* sim, Entity* entity) noexcept nogil
cdef bint try_to_attack(Sim* sim, Entity* entity) noexcept nogil
cdef bint back_off(Sim* sim, Entity* entity) noexcept nogil
