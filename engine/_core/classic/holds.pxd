from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim
from engine._core.tables cimport Side

cdef enum:
    GRAB_RANGE = 28         # pixels ahead

cdef bint can_grab(const Sim* sim, const Entity* holder, const Entity* victim) noexcept nogil
cdef bint is_within_grasp(const Entity* holder, const Entity* victim, int32_t reach) noexcept nogil
cdef void grab(Sim* sim, Entity* holder, Entity* victim, Side side) noexcept nogil
cdef void resume_hold(Sim* sim, Entity* holder) noexcept nogil
cdef void strike_in_hold(Sim* sim, Entity* holder, int32_t slot) noexcept nogil
cdef bint check_being_grabbed(Entity* entity) noexcept nogil
cdef void settle_holds(Sim* sim) noexcept nogil
