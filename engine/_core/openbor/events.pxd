from libc.stdint cimport int32_t, int64_t

from engine._core.openbor.content cimport Impact, Step
from engine._core.shapes cimport Quad
from engine._core.state cimport Entity, Occasion, Sim

cdef void take_up_hooks(const Sim* sim, Entity* entity) noexcept nogil
cdef void note_number(Occasion* occasion, int32_t local, int64_t number) noexcept nogil
cdef void announce(Sim* sim, Entity* entity, int32_t hook, const Occasion* occasion) noexcept nogil
cdef void announce_plainly(Sim* sim, Entity* entity, int32_t hook) noexcept nogil
cdef void announce_pain(Sim* sim, Entity* entity, int32_t type, bint anew) noexcept nogil
cdef void announce_arrival(Sim* sim, Entity* entity, const Step* step) noexcept nogil
cdef void announce_contact(
    Sim* sim, Entity* entity, int32_t hook, int32_t local, const Entity* other, int32_t plane
) noexcept nogil
cdef void announce_terrain(
    Sim* sim, Entity* entity, int32_t hook, const Quad* shape, int32_t plane
) noexcept nogil
cdef void announce_blow(
    Sim* sim, Entity* victim, int32_t hook, const Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil
cdef void announce_hit(
    Sim* sim, Entity* attacker, const Entity* victim, int32_t damage, const Impact* impact, bint blocked
) noexcept nogil
cdef bint is_confirmed(
    Sim* sim, Entity* attacker, Entity* victim, int32_t damage, const Impact* impact
) noexcept nogil
cdef bint survives_scripts(Sim* sim, Entity* entity) noexcept nogil
cdef void mark_lifetime(Sim* sim, Entity* entity, int32_t entry) noexcept nogil
cdef void run_moment(
    Sim* sim, bint of_module, int32_t moment, int32_t entry, const Occasion* occasion
) noexcept nogil
cdef void mark_moment(Sim* sim, int32_t moment, const Occasion* occasion) noexcept nogil
cdef void mark_moment_with(Sim* sim, int32_t moment, int32_t local, int64_t number) noexcept nogil
cdef void mark_count(Sim* sim, int32_t reading) noexcept nogil
cdef void mark_level_lifetime(Sim* sim, int32_t entry) noexcept nogil
