from libc.stdint cimport int32_t

from engine._core.fixed cimport fixed
from engine._core.openbor.actor cimport Actor
from engine._core.state cimport Entity, Sim

cdef void clear_states(Actor* actor) noexcept nogil
cdef bint show_walk(Sim* sim, Entity* entity, int32_t family) noexcept nogil
cdef void show_idle(Sim* sim, Entity* entity) noexcept nogil
cdef void stand(Sim* sim, Entity* entity) noexcept nogil
cdef void finish(Sim* sim, Entity* entity) noexcept nogil
cdef void perform(Sim* sim, Entity* entity, int32_t action, int32_t slot) noexcept nogil
cdef void begin_attack(Sim* sim, Entity* entity, int32_t slot) noexcept nogil
cdef void forget_chains(Entity* entity) noexcept nogil
cdef int32_t chain_slot(const Entity* entity, int32_t step) noexcept nogil
cdef bint continue_chain(Sim* sim, Entity* entity) noexcept nogil
cdef void raise_guard(Sim* sim, Entity* entity) noexcept nogil
cdef bint turn_round(Sim* sim, Entity* entity) noexcept nogil
cdef bint may_start_run(const Sim* sim, const Entity* entity, int32_t button, int32_t slot) noexcept nogil
cdef bint is_in_fixed_dash(const Entity* entity) noexcept nogil
cdef bint is_dash_over(const Entity* entity) noexcept nogil
cdef void stay_down(Sim* sim, Entity* entity) noexcept nogil
cdef void duck(Sim* sim, Entity* entity) noexcept nogil
cdef void stop_ducking(Sim* sim, Entity* entity) noexcept nogil
cdef void take_off(Sim* sim, Entity* entity) noexcept nogil
cdef bint begin_jump(Sim* sim, Entity* entity, bint forward, bint running, fixed sideways) noexcept nogil
cdef void protect(const Sim* sim, Entity* entity, int32_t ticks) noexcept nogil
