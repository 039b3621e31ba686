"""Finds the floor under each of a module's entities, and lets them fall to it, bounce and land."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.fixed cimport PIXEL, add, fixed, saturate, widen
from engine._core.movement cimport fly
from engine._core.openbor.actor cimport (
    ACTION_WALK_OFF, BIND_BARS_DROP_FRAME, BIND_BARS_LANDING, BIND_BARS_LAND_FRAME, DUCK_NONE, IDLE_NOT,
    LANDS_BY_COMMAND, LANDS_BY_ITSELF, SPAWN_DUST_DROP, SPAWN_DUST_FALL, SPAWN_DUST_LAND, Actor,
)
from engine._core.openbor.basics cimport (
    PIT_FLOOR, STEP_HEIGHT, THINK_TICKS, clip_of, course_of, frame_number, gap, halt, has, in_air,
    is_hooked, obeys, present, sound, stance_of, times, toss,
)
from engine._core.openbor.codes cimport (
    ANI_WALKOFF, HOOK_INHOLE, HOOK_ONBLOCKA, HOOK_ONMOVEA, LOCAL_OBSTACLE, MOVE_NO_HIT_HEAD,
    MOVE_PROJECTILE_WALL_BOUNCE, MOVE_SUBJECT_TO_BASEMAP, MOVE_SUBJECT_TO_GRAVITY,
    MOVE_SUBJECT_TO_HOLE, MOVE_SUBJECT_TO_PLATFORM, MOVE_SUBJECT_TO_WALL, PLANE_Y, SOUND_FALL,
)
from engine._core.openbor.content cimport Clip, Course, Stance
from engine._core.openbor.damage cimport take_landing_damage
from engine._core.openbor.events cimport announce, announce_contact, announce_terrain
from engine._core.openbor.ground cimport (
    hole_at, platform_across, platform_below, slope_at, stature, top_of, wall_at,
)
from engine._core.openbor.playback cimport enter_frame, show
from engine._core.openbor.relations cimport LONGEST_LINE, is_bound_with, unlink
from engine._core.openbor.spawning cimport raise_dust
from engine._core.shapes cimport Quad
from engine._core.state cimport MARK_SETTLED, Entity, Sim, handle_of

cdef enum:
    BOUNCE_SPEED = 3 * 65536 // 2       # the slowest landing that bounces
    BOUNCE_QUAKE = 4


cdef Entity* platform_underfoot(Sim* sim, Entity* entity) noexcept nogil:
    """Also keeps one that has landed on a platform on top of it, wherever that goes."""
    cdef Actor* actor = &entity.bor
    cdef int64_t reach = <int64_t>entity.height + STEP_HEIGHT - 1
    cdef const Entity* ridden = present(sim, actor.platform)
    cdef Entity* platform = NULL
    if obeys(entity, MOVE_SUBJECT_TO_PLATFORM):
        if ridden != NULL and ridden.marks & MARK_SETTLED:
            reach = max(reach, <int64_t>top_of(sim, ridden))
        platform = platform_below(sim, entity, entity.x, entity.depth, reach)
    if platform == NULL or (platform != ridden and platform.height >= entity.height):
        actor.platform = 0
        return NULL
    if entity.impulse_up > 0 or actor.platform != handle_of(sim, platform):
        actor.platform = 0
    if sim.rations.chain < LONGEST_LINE:
        sim.rations.chain += 1
        settle(sim, platform)
        sim.rations.chain -= 1
    if actor.platform or (entity.height <= top_of(sim, platform) and entity.impulse_up <= 0):
        actor.platform = handle_of(sim, platform)
        entity.height = actor.floor = top_of(sim, platform)
    return platform


cdef bint is_down_a_hole(Sim* sim, Entity* entity, bint is_supported) noexcept nogil:
    """One that has fallen below the rim is stopped by the hole's sides."""
    cdef Actor* actor = &entity.bor
    cdef const Quad* hole = NULL if is_supported else hole_at(sim, entity.x, entity.depth, entity.height)
    if hole != NULL:
        if is_hooked(entity, HOOK_INHOLE):
            announce_terrain(sim, entity, HOOK_INHOLE, hole, PLANE_Y)
        if stance_of(sim, entity).altitude <= 0:
            actor.floor = PIT_FLOOR
            unlink(sim, entity)
    elif actor.floor == PIT_FLOOR and entity.height >= 0:
        actor.floor = 0
    elif actor.floor == PIT_FLOOR:
        halt(entity)
    return actor.floor == PIT_FLOOR


cdef void find_floor(Sim* sim, Entity* entity, const Entity* platform) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef const Course* course = course_of(sim)
    cdef const Stance* stance = stance_of(sim, entity)
    cdef int64_t lift = max(widen(max(stance.altitude, 0)) + actor.floor_offset, 0)
    cdef const Quad* wall = NULL
    cdef fixed slope = PIT_FLOOR
    if course.wall_count and obeys(entity, MOVE_SUBJECT_TO_WALL):
        wall = wall_at(sim, entity.x, entity.depth, INT32_MAX)
    if course.slope_count and obeys(entity, MOVE_SUBJECT_TO_BASEMAP):
        slope = slope_at(sim, entity.x, entity.depth)
    if course.hole_count and obeys(entity, MOVE_SUBJECT_TO_HOLE) and slope == PIT_FLOOR:
        if is_down_a_hole(sim, entity, wall != NULL or platform != NULL) and wall == NULL:
            return
    if platform != NULL:
        actor.floor = add(top_of(sim, platform), lift)
    elif wall != NULL and wall.height > entity.height and obeys(entity, MOVE_PROJECTILE_WALL_BOUNCE):
        actor.floor = 0
    elif wall != NULL:
        actor.floor = add(wall.height, lift)
    elif stance.altitude > 0 or not stance.step_up:
        actor.floor = saturate(lift) if stance.altitude > 0 else 0
    if slope > actor.floor:
        actor.floor = slope
        if entity.impulse_up <= 0 and <int64_t>entity.height - slope <= STEP_HEIGHT:
            entity.height = slope


cdef void mind_head(Sim* sim, Entity* entity) noexcept nogil:
    cdef int64_t head = entity.height + stature(sim, entity)
    cdef const Entity* ceiling = NULL
    if entity.impulse_up > 0 and head > entity.height and obeys(entity, MOVE_SUBJECT_TO_PLATFORM):
        ceiling = platform_across(sim, entity, entity.x, entity.depth, head, head)
    if ceiling == NULL or obeys(ceiling, MOVE_NO_HIT_HEAD) or obeys(entity, MOVE_NO_HIT_HEAD):
        entity.bor.ceiling = 0
    elif not entity.bor.ceiling:
        entity.bor.ceiling = handle_of(sim, ceiling)
        entity.impulse_up = 0
        announce_contact(sim, entity, HOOK_ONBLOCKA, LOCAL_OBSTACLE, ceiling, PLANE_Y)


cdef void skip_to(Sim* sim, Entity* entity, int32_t number, int32_t dust, int32_t cause) noexcept nogil:
    if frame_number(sim, entity) < number < clip_of(sim, entity).frame_count:
        raise_dust(sim, entity, dust, cause)
        enter_frame(sim, entity, number)


cdef bint lands_safely(const Entity* entity) noexcept nogil:
    return entity.landing_damage == LANDS_BY_ITSELF or entity.landing_damage == LANDS_BY_COMMAND


cdef void bounce(Sim* sim, Entity* entity, fixed divisor) noexcept nogil:
    entity.impulse_x = saturate(widen(entity.impulse_x) // divisor)
    entity.impulse_depth = saturate(widen(entity.impulse_depth) // divisor)
    toss(sim, entity, saturate(-widen(entity.impulse_up) // divisor))
    if not entity.bor.traits.shakes_nothing:
        sim.world.stage.bor.quake = BOUNCE_QUAKE
    sound(sim, SOUND_FALL, entity)


cdef void touch_down(Sim* sim, Entity* entity, const Entity* platform) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef const Clip* clip = clip_of(sim, entity)
    cdef const Stance* stance = stance_of(sim, entity)
    cdef bint is_hard = entity.impulse_up < -BOUNCE_SPEED and not lands_safely(entity)
    entity.height = actor.floor
    actor.falling = actor.bumped_wall = False
    actor.ceiling = 0
    if actor.downed and entity.impulse_up < -PIXEL:
        raise_dust(sim, entity, actor.traits.fall_dust, SPAWN_DUST_FALL)
    if actor.traits.bounces and clip.bounce and is_hard:
        bounce(sim, entity, clip.bounce)
    else:
        entity.impulse_up = 0
        if stance.altitude <= 0 and stance.step_up <= 0:
            halt(entity)
    if platform != NULL and entity.height <= top_of(sim, platform):
        actor.platform = handle_of(sim, platform)
    if not is_bound_with(entity, BIND_BARS_LAND_FRAME):
        skip_to(sim, entity, clip.land_frame, clip.land_dust, SPAWN_DUST_LAND)
    if entity.landing_damage > 0 or actor.dies_on_landing:
        take_landing_damage(sim, entity)


cdef void fall_freely(Sim* sim, Entity* entity, const Entity* platform) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef const Course* course = course_of(sim)
    cdef bint has_weight = obeys(entity, MOVE_SUBJECT_TO_GRAVITY) and not clip_of(sim, entity).weightless
    if sim.scratch.census.platform_count:
        mind_head(sim, entity)
    fly(entity, times(course.gravity, actor.traits.weight) if has_weight else 0, THINK_TICKS)
    entity.impulse_up = max(min(entity.impulse_up, course.fastest_rise), course.fastest_fall)
    if entity.impulse_up <= 0 and not is_bound_with(entity, BIND_BARS_DROP_FRAME):
        skip_to(sim, entity, clip_of(sim, entity).drop_frame, clip_of(sim, entity).drop_dust, SPAWN_DUST_DROP)
    if entity.impulse_up and is_hooked(entity, HOOK_ONMOVEA):
        announce(sim, entity, HOOK_ONMOVEA, NULL)
    if actor.idle and gap(entity.height, actor.floor) > STEP_HEIGHT and has(sim, entity, ANI_WALKOFF):
        actor.idle = IDLE_NOT
        actor.ducking = DUCK_NONE
        actor.action = ACTION_WALK_OFF
        show(sim, entity, ANI_WALKOFF)
    if entity.impulse_up <= 0 and (entity.height <= actor.floor or not in_air(entity)):
        if not is_bound_with(entity, BIND_BARS_LANDING):
            touch_down(sim, entity, platform)
