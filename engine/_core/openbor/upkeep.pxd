# Every entity runs the inline functions in every tick. They call into the module only when something is due.

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport sign, widen
from engine._core.hints cimport unlikely
from engine._core.openbor.actor cimport IDLE_STANDING, Actor
from engine._core.openbor.basics cimport PIT_DEPTH, after, course_of, is_off_screen, rules_of, screen_top
from engine._core.openbor.codes cimport ANI_SLEEP
from engine._core.state cimport Entity, Sim

cdef enum:
    OFFSCREEN_LIMIT = 3000  # pixels

cdef void weigh_fate(Sim* sim, Entity* entity) noexcept nogil
cdef void stand_still(const Sim* sim, Entity* entity) noexcept nogil
cdef void end_effects(const Sim* sim, Entity* entity) noexcept nogil
cdef void drift_with_camera(const Sim* sim, Entity* entity) noexcept nogil
cdef void gain_mp(Entity* entity, int64_t amount) noexcept nogil
cdef int32_t mp_rate_of(const Sim* sim, const Entity* entity) noexcept nogil
cdef void replenish(Sim* sim, Entity* entity) noexcept nogil


cdef inline bint has_strayed(const Sim* sim, const Entity* entity) noexcept nogil:
    cdef int64_t limit = entity.bor.traits.offscreen_limit or OFFSCREEN_LIMIT
    cdef int64_t row = <int64_t>entity.depth - entity.height - screen_top(sim)
    if unlikely(sim.level.is_arena) and not entity.owner:
        return not widen(-limit) <= entity.x <= widen(sim.level.length + limit)
    if is_off_screen(sim, entity, limit):
        return True
    return not widen(-limit) <= row <= widen(rules_of(sim).height + limit)


cdef inline void meet_fate(Sim* sim, Entity* entity) noexcept nogil:
    if unlikely(entity.lifetime or entity.height < PIT_DEPTH or has_strayed(sim, entity)):
        weigh_fate(sim, entity)


cdef inline void wear_off(const Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    if actor.idle != IDLE_STANDING or (entity.slot == ANI_SLEEP and not actor.playing):
        actor.sleep_time = after(sim, actor.traits.sleep_wait)
    if unlikely(actor.invincible | <int32_t>actor.frozen | actor.tint_time | actor.seal != 0):
        end_effects(sim, entity)
    if not actor.stun:
        actor.escape_count = 0


cdef inline void recuperate(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef bint is_mp_due = sim.world.tick >= actor.mp_time and course_of(sim).mp_source == 0
    if unlikely(is_mp_due or actor.charging or actor.drain_count or actor.traits.guard_points > 0):
        replenish(sim, entity)
    if unlikely(actor.shown_health != entity.health or actor.shown_mp != actor.mp):
        actor.shown_health += sign(<int64_t>entity.health - actor.shown_health)
        actor.shown_mp += sign(<int64_t>actor.mp - actor.shown_mp)
