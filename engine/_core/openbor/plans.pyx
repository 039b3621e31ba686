"""Where a module's native AI wants to stand. Each plan sets the goal on one axis, or on both."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport PIXEL, add, fixed, magnitude, saturate, widen
from engine._core.openbor.ai_attacks cimport move_in_mind
from engine._core.openbor.basics cimport clip_for, gap, is_a, roll, rules_of, screen_top, toward
from engine._core.openbor.codes cimport (
    AIMOVE_AVOIDX, AIMOVE_AVOIDZ, AIMOVE_CHASEX, AIMOVE_CHASEZ, AIMOVE_IGNOREHOLES, AIMOVE_NOTARGETIDLE,
    AIMOVE_WANDER, ANI_IDLE, ANI_RUN, SUBTYPE_CHASE, TYPE_NPC,
)
from engine._core.openbor.content cimport Clip, Span
from engine._core.openbor.states cimport may_start_run
from engine._core.state cimport BUTTON_LEFT, BUTTON_RIGHT, Entity, Sim

cdef enum:
    RUN_DISTANCE = 150      # pixels from its goal at which a chaser runs
    FOLLOW_DISTANCE = 100
    SCREEN_SLACK = 10

# An entity, its target and the screen along x or along the depth.
cdef struct Axis:
    int64_t own
    int64_t target
    int64_t screen_start
    int64_t screen_size


cdef Axis along_x(const Sim* sim, const Entity* entity, const Entity* target) noexcept nogil:
    """An arena has no screen to keep to, so one is imagined around the target."""
    cdef int64_t width = widen(sim.world.width)
    cdef int64_t left = target.x - width // 2 if sim.level.is_arena else sim.world.stage.bor.camera_x
    return Axis(entity.x, target.x, left, width)


cdef Axis along_depth(const Sim* sim, const Entity* entity, const Entity* target) noexcept nogil:
    return Axis(entity.depth, target.depth, screen_top(sim), widen(rules_of(sim).height))


cdef inline int64_t beside_target(const Axis* axis, int64_t distance) noexcept nogil:
    """On the side where it is now."""
    return axis.target + (distance if axis.own > axis.target else -distance)


cdef int64_t back_on_screen(const Axis* axis, int64_t slack, int32_t share, int64_t otherwise) noexcept nogil:
    """One `share`-th of the screen inside the edge that it has passed."""
    if axis.own < axis.screen_start - slack:
        return axis.screen_start + axis.screen_size // share
    if axis.own > axis.screen_start + axis.screen_size + slack:
        return axis.screen_start + axis.screen_size - axis.screen_size // share
    return otherwise


cdef int32_t boldness(const Entity* entity, const Entity* target) noexcept nogil:
    """In sixteenths: how readily it closes in. Most of all from close behind."""
    cdef int64_t grasp = entity.bor.traits.grab_distance
    if toward(entity, target) != target.facing:
        return 2
    if gap(entity.x, target.x) < 4 * grasp and gap(entity.depth, target.depth) < grasp:
        return 13 + 5 * (target.bor.attacking != 0)
    return 7 + 5 * (target.bor.attacking != 0)


cdef int64_t striking_distance(Sim* sim, const Entity* entity, const Entity* target) noexcept nogil:
    cdef const Clip* move = move_in_mind(sim, entity)
    cdef int64_t grasp = entity.bor.traits.grab_distance
    if move != NULL:
        return widen(move.range_x.high - (<int64_t>move.range_x.high - move.range_x.low) // 4 - 1)
    return 3 * grasp if target.bor.attacking and toward(entity, target) != target.facing else 6 * grasp // 5


cdef int32_t station_of(Sim* sim, const Entity* entity) noexcept nogil:
    """One of four places around the target. It drifts with time and health, so that a group spreads."""
    cdef int64_t lap = <int64_t>sim.world.tick * entity.bor.traits.speed // widen(sim.world.width)
    cdef int32_t station = (lap + entity.health // 3 + entity.bor.traits.aggression // 10) & 3
    return station ^ 3 * roll(sim, 2)


cdef void circle_round(
    Sim* sim, Entity* entity, const Entity* target, bint in_x, bint in_depth
) noexcept nogil:
    cdef Axis x = along_x(sim, entity, target), depth = along_depth(sim, entity, target)
    cdef int32_t whim = roll(sim, 16), station = station_of(sim, entity)
    cdef int32_t side = 1 if station < 2 else -1, quirk = entity.health // 3
    cdef bint closes_in = in_x and in_depth and whim < boldness(entity, target)
    cdef bint may_stray = whim > 7
    cdef int64_t grasp = entity.bor.traits.grab_distance, goal
    cdef int64_t floor = min(widen(sim.level.near_depth - sim.level.far_depth), depth.screen_size)
    if in_x:
        goal = x.target + side * (2 * x.screen_size // 5 + widen(quirk % 20) if station & 1 else grasp)
        if gap(x.own, x.target) > (x.screen_size // 4 if closes_in else 3 * x.screen_size // 5):
            goal = beside_target(&x, striking_distance(sim, entity, target))
        entity.goal_x = saturate(back_on_screen(&x, may_stray * x.screen_size // 8, 8, goal))
    if in_depth:
        goal = depth.target + side * (grasp // 2 if station & 1 else -floor // 4 - widen(quirk % 5))
        if gap(depth.own, depth.target) > depth.screen_size * (5 if closes_in else 16) // 40:
            goal = beside_target(&depth, grasp // 4)
        entity.goal_depth = saturate(back_on_screen(&depth, may_stray * depth.screen_size // 8, 12, goal))


cdef void run_if_far(const Sim* sim, Entity* entity, int32_t distance) noexcept nogil:
    cdef int32_t way = BUTTON_LEFT if entity.goal_x < entity.x else BUTTON_RIGHT
    cdef bint can_run = entity.bor.traits.run_speed != 0 and may_start_run(sim, entity, way, ANI_RUN)
    entity.bor.running = way if can_run and gap(entity.x, entity.goal_x) > widen(distance) else 0


cdef void chase_in_x(Sim* sim, Entity* entity, const Entity* target) noexcept nogil:
    """To the middle of the range of one of its attacks."""
    cdef Axis x = along_x(sim, entity, target)
    cdef const Clip* move = move_in_mind(sim, entity)
    cdef int64_t distance = -1
    if move != NULL:
        distance = widen((<int64_t>move.range_x.low + move.range_x.high) // 2)
    distance = entity.bor.traits.grab_distance if distance < 0 else min(distance, x.screen_size // 4)
    entity.goal_x = saturate(beside_target(&x, distance - PIXEL))
    run_if_far(sim, entity, RUN_DISTANCE)


cdef fixed keep_away(Sim* sim, Axis axis, const Span* reach) noexcept nogil:
    """Half the time at the far end of an attack's `reach`, if any; else a third to half a screen off."""
    cdef int64_t least = axis.screen_size // 3, most = axis.screen_size // 2, goal = axis.own
    if reach != NULL and roll(sim, 2):
        most = max(widen(<int64_t>reach.high - 1), axis.screen_size // 5)
        least = most - widen(SCREEN_SLACK)
    if gap(axis.own, axis.target) < least:
        goal = beside_target(&axis, most)
    elif gap(axis.own, axis.target) > most:
        goal = beside_target(&axis, least)
    return saturate(back_on_screen(&axis, 0, 12, goal))


cdef fixed amble(Sim* sim, Axis axis) noexcept nogil:
    cdef int32_t[4] ways = [-1, 0, 0, 1]
    cdef int64_t goal = axis.own + axis.screen_size // 5 * ways[roll(sim, 4)]
    return saturate(back_on_screen(&axis, widen(SCREEN_SLACK), 6, goal))


cdef void wander_aimlessly(Sim* sim, Entity* entity) noexcept nogil:
    entity.goal_x = amble(sim, along_x(sim, entity, entity))
    entity.goal_depth = amble(sim, along_depth(sim, entity, entity))


cdef void follow_parent(const Sim* sim, Entity* entity, const Entity* parent) noexcept nogil:
    """It keeps within the least range of its idle animation, and runs from 100 pixels beyond that."""
    cdef const Clip* idle = clip_for(sim, entity, ANI_IDLE)
    cdef int32_t slack = saturate(magnitude(idle.range_x.low)) if idle != NULL else FOLLOW_DISTANCE
    entity.goal_x = parent.x if gap(entity.x, parent.x) > widen(slack) else entity.x
    entity.goal_depth = parent.depth if gap(entity.depth, parent.depth) > widen(slack) // 2 else entity.depth
    run_if_far(sim, entity, add(slack, FOLLOW_DISTANCE))


cdef int32_t pick_manner(Sim* sim, int32_t nature, int32_t chase, int32_t avoid) noexcept nogil:
    """One of the AIMOVE_ flags that it has for an axis. Wandering weighs double, and is the default."""
    cdef int32_t[4] manners = [AIMOVE_WANDER, AIMOVE_WANDER, chase, avoid]
    cdef int32_t index, count = 0
    for index in range(4):
        if nature & manners[index]:
            manners[count] = manners[index]
            count += 1
    return manners[roll(sim, count)] if count else AIMOVE_WANDER


cdef void plan_against(Sim* sim, Entity* entity, const Entity* target, int32_t nature) noexcept nogil:
    cdef int32_t in_x = pick_manner(sim, nature, AIMOVE_CHASEX, AIMOVE_AVOIDX)
    cdef int32_t in_depth = pick_manner(sim, nature, AIMOVE_CHASEZ, AIMOVE_AVOIDZ)
    cdef bint avoids = in_x == AIMOVE_AVOIDX or in_depth == AIMOVE_AVOIDZ
    cdef const Clip* move = move_in_mind(sim, entity) if avoids else NULL
    if in_x == AIMOVE_WANDER or in_depth == AIMOVE_WANDER:
        circle_round(sim, entity, target, in_x == AIMOVE_WANDER, in_depth == AIMOVE_WANDER)
    if in_x == AIMOVE_CHASEX:
        chase_in_x(sim, entity, target)
    elif in_x == AIMOVE_AVOIDX:
        entity.goal_x = keep_away(sim, along_x(sim, entity, target), &move.range_x if move != NULL else NULL)
    if in_depth == AIMOVE_CHASEZ:
        entity.goal_depth = target.depth
    elif in_depth == AIMOVE_AVOIDZ:
        entity.goal_depth = keep_away(
            sim, along_depth(sim, entity, target), &move.range_depth if move != NULL else NULL
        )


cdef bint is_wanderer(const Entity* entity) noexcept nogil:
    return entity.bor.traits.ai_move & ~(AIMOVE_IGNOREHOLES | AIMOVE_NOTARGETIDLE) == AIMOVE_WANDER


cdef void make_plan(Sim* sim, Entity* entity, const Entity* target, const Entity* parent) noexcept nogil:
    """Either may be NULL."""
    cdef int32_t nature = entity.bor.traits.ai_move
    cdef bint is_patient = nature & AIMOVE_NOTARGETIDLE
    if entity.bor.traits.subtype == SUBTYPE_CHASE or (parent != NULL and is_a(entity, TYPE_NPC)):
        nature |= AIMOVE_CHASEX | AIMOVE_CHASEZ
    if target != NULL and not (is_patient and target.slot == ANI_IDLE):
        if is_wanderer(entity):
            wander_aimlessly(sim, entity)
        else:
            plan_against(sim, entity, target, nature)
    elif parent != NULL:
        follow_parent(sim, entity, parent)
    elif not is_patient:
        wander_aimlessly(sim, entity)
