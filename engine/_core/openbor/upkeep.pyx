"""What time alone does to a module's entity: effects wear off, MP and guard return, and strays are lost."""

from libc.stdint cimport INT32_MIN, int32_t, int64_t

from engine._core.fixed cimport add, clamp
from engine._core.openbor.actor cimport BUILD_FIGHTER, Actor, Scene
from engine._core.openbor.basics cimport (
    PIT_DEPTH, SECOND, after, course_of, is_dead, is_stopped, times, valid_palette,
)
from engine._core.openbor.codes cimport HURT_LIFESPAN, HURT_PIT, SCROLL_UP
from engine._core.openbor.damage cimport doom, run_drains, thaw
from engine._core.openbor.deaths cimport depart
from engine._core.state cimport Entity, Sim
from engine._core.tables cimport NONE

cdef enum:
    CHARGE_TICKS = 50


cdef void weigh_fate(Sim* sim, Entity* entity) noexcept nogil:
    """Far off the screen, at the bottom of a pit, or at the end of its lifespan."""
    cdef bint was_dead = is_dead(entity)
    if entity.height < 2 * PIT_DEPTH or has_strayed(sim, entity):
        depart(sim, entity)
    elif entity.height < PIT_DEPTH:
        if entity.bor.build == BUILD_FIGHTER:
            doom(sim, entity, HURT_PIT)
        if entity.bor.build != BUILD_FIGHTER or (is_dead(entity) and not was_dead):
            depart(sim, entity)
    elif entity.lifetime == 1:
        doom(sim, entity, HURT_LIFESPAN)
    elif entity.lifetime and not is_stopped(sim, entity):
        entity.lifetime -= 1


cdef inline void hold_back(int32_t* time) noexcept nogil:
    if time[0] > 0:
        time[0] = add(time[0], 1)


cdef inline void fade_tint(const Sim* sim, Entity* entity) noexcept nogil:
    if entity.bor.tint_time and sim.world.tick >= entity.bor.tint_time:
        entity.bor.tint_time = 0
        entity.palette = valid_palette(entity, entity.bor.base_palette)


cdef void stand_still(const Sim* sim, Entity* entity) noexcept nogil:
    """Its timers keep their distance from the clock."""
    cdef Actor* actor = &entity.bor
    hold_back(&actor.think_time)
    hold_back(&actor.move_time)
    hold_back(&actor.toss_time)
    hold_back(&actor.frame_time)
    hold_back(&actor.stall_time)
    hold_back(&actor.release_time)
    hold_back(&actor.turn_time)
    hold_back(&actor.mp_time)
    hold_back(&actor.charge_time)
    hold_back(&actor.guard_time)
    hold_back(&actor.invincible_time)
    hold_back(&actor.seal_time)
    if sim.world.stage.bor.text_box or sim.world.stage.bor.bomber:
        hold_back(&actor.freeze_time)
        hold_back(&actor.tint_time)
    fade_tint(sim, entity)


cdef void end_effects(const Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef int32_t now = sim.world.tick
    if actor.invincible and now >= actor.invincible_time:
        actor.invincible = 0
        actor.blinks = actor.shows_arrow = False
    if actor.frozen and now >= actor.freeze_time:
        thaw(entity)
    fade_tint(sim, entity)
    if actor.seal and now >= actor.seal_time:
        actor.seal = 0


cdef void drift_with_camera(const Sim* sim, Entity* entity) noexcept nogil:
    cdef const Scene* scene = &sim.world.stage.bor
    cdef int64_t rise = times(scene.scrolled_y, entity.bor.traits.scroll)
    entity.x = add(entity.x, times(scene.scrolled_x, entity.bor.traits.scroll))
    entity.height = add(entity.height, rise if course_of(sim).scroll == SCROLL_UP else -rise)
    entity.bor.floor = INT32_MIN


cdef void gain_mp(Entity* entity, int64_t amount) noexcept nogil:
    entity.bor.mp = <int32_t>clamp(entity.bor.mp + amount, 0, max(entity.bor.traits.mp, 0))


cdef int32_t mp_rate_of(const Sim* sim, const Entity* entity) noexcept nogil:
    if entity.bor.traits.mp_rate != NONE:
        return entity.bor.traits.mp_rate
    return 1 if course_of(sim).mp_source == 1 else 2


cdef void level_mp(const Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef int32_t style = actor.traits.mp_style, rest = actor.traits.mp_rest
    cdef bint rises = not 1 <= style <= 4 or (style & 1 and actor.mp < rest)
    cdef bint falls = 2 <= style <= 3 and actor.mp > rest
    if style == 4:
        actor.mp_falling = actor.mp > rest and (actor.mp_falling or actor.mp == actor.traits.mp)
        rises, falls = not actor.mp_falling, actor.mp_falling
    gain_mp(entity, <int64_t>rises * mp_rate_of(sim, entity) - <int64_t>falls * actor.traits.mp_drop_rate)


cdef void replenish(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef int32_t now = sim.world.tick
    if actor.traits.guard_points > 0 and now >= actor.guard_time:
        actor.guard_time = after(sim, SECOND)
        actor.guard_points = add(actor.guard_points, actor.traits.guard_rate // (2 if actor.blocking else 1))
        actor.guard_points = min(actor.guard_points, actor.traits.guard_points)
    if actor.drain_count:
        run_drains(sim, entity)
    if actor.charging and now >= actor.charge_time:
        actor.charge_time = after(sim, CHARGE_TICKS)
        gain_mp(entity, actor.traits.charge_rate)
    elif not actor.charging and now >= actor.mp_time and course_of(sim).mp_source == 0:
        actor.mp_time = after(sim, SECOND)
        level_mp(sim, entity)
