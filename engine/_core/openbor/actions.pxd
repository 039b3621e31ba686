from engine._core.openbor.actor cimport ACTION_COUNT, ACTION_NONE
from engine._core.state cimport Entity, Sim

ctypedef void (*Action)(Sim* sim, Entity* entity) noexcept nogil

cdef Action ACTIONS[ACTION_COUNT]


cdef inline void carry_on(Sim* sim, Entity* entity) noexcept nogil:
    if entity.bor.action != ACTION_NONE:
        ACTIONS[entity.bor.action](sim, entity)
