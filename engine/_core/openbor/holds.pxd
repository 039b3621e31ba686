from libc.stdint cimport int32_t

from engine._core.fixed cimport fixed
from engine._core.openbor.content cimport Impact
from engine._core.state cimport Entity, Sim

cdef bint can_seize(const Sim* sim, const Entity* holder, const Entity* victim) noexcept nogil
cdef void clasp(Sim* sim, Entity* holder, Entity* victim) noexcept nogil
cdef bint draw_together(
    Sim* sim, Entity* holder, Entity* victim, fixed distance, bint both_move
) noexcept nogil
cdef bint pull_in(Sim* sim, Entity* attacker, Entity* victim, const Impact* impact) noexcept nogil
cdef void let_go(Sim* sim, Entity* holder) noexcept nogil
cdef void begin_throw(Sim* sim, Entity* holder, Entity* victim) noexcept nogil
cdef void await_throw(Sim* sim, Entity* holder) noexcept nogil
cdef bint seize(Sim* sim, Entity* holder, Entity* victim) noexcept nogil
cdef void take_hold(Sim* sim, Entity* holder, Entity* victim) noexcept nogil
cdef bint seize_nearby(Sim* sim, Entity* holder) noexcept nogil
cdef void keep_hold(Sim* sim, Entity* holder) noexcept nogil
cdef Entity* victim_in_hand(Sim* sim, Entity* holder) noexcept nogil
cdef void finish_off(Sim* sim, Entity* holder, Entity* victim, int32_t slot) noexcept nogil
cdef void strike_in_hold(Sim* sim, Entity* holder, Entity* victim, int32_t slot) noexcept nogil
cdef void resume_hold(Sim* sim, Entity* holder, Entity* victim) noexcept nogil
cdef void end_hold_attack(Sim* sim, Entity* holder) noexcept nogil
