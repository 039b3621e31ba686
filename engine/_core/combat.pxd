from libc.stdint cimport int32_t

from engine._core.probe cimport Cause
from engine._core.state cimport Contact, Entity, Sim

cdef enum:
    FULL_BAR = 96           # hit points of each spare life
    STREAK_TICKS = 70       # a longer gap between hits starts a new streak

cdef const Contact* accept_contact(Sim* sim, Entity* victim) noexcept nogil
cdef void inflict(Sim* sim, Entity* victim, const Entity* source, int32_t damage, Cause cause) noexcept nogil
cdef void change_health(Sim* sim, Entity* entity, int32_t change) noexcept nogil
cdef void record_defeat(Sim* sim, Entity* entity, const Entity* victor) noexcept nogil
