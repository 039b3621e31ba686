"""A module's native AI on foot: it faces what it cares about, and finds its way to its goal."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport PIXEL, add, magnitude, saturate, sign, widen
from engine._core.openbor.actor cimport IDLE_READY, Actor, Waypoint
from engine._core.openbor.basics cimport (
    SECOND, STEP_HEIGHT, THINK_TICKS, after, clip_for, course_of, either, gap, obeys, present, roll,
)
from engine._core.openbor.codes cimport (
    AIMOVE_CHASEX, ANI_BACKRUN, ANI_BACKWALK, ANI_DOWN, ANI_JUMP, ANI_RUN, ANI_RUNJUMP, ANI_UP, ANI_WALK,
    MOVE_NO_FLIP, MOVE_NO_MOVE, RUN_Z_DOWN_ENABLED, RUN_Z_UP_ENABLED, SUBTYPE_CHASE, SUBTYPE_TOUCH, TYPE_ITEM,
)
from engine._core.openbor.content cimport Clip
from engine._core.openbor.ground cimport floor_at, is_open_pit, slope_at
from engine._core.openbor.items cimport item_at_hand, item_worth_fetching, pick_up
from engine._core.openbor.plans cimport is_wanderer, make_plan
from engine._core.openbor.playback cimport show
from engine._core.openbor.relations cimport forced_facing
from engine._core.openbor.states cimport (
    begin_jump, is_dash_over, is_in_fixed_dash, show_walk, stand, turn_round,
)
from engine._core.openbor.targeting cimport target_of
from engine._core.openbor.walking cimport depth_allowed
from engine._core.state cimport Entity, Sim

cdef enum:
    PATIENCE = 40           # of Actor.obstructed; half that for a chaser
    DETOUR = 40             # pixels
    NEXT_STEP = 2           # at least
    FORAGING_SECONDS = 10   # in every 15
    FORAGING_CYCLE = 15


cdef void show_stride(Sim* sim, Entity* entity, const Entity* focus) noexcept nogil:
    """`up` and `down` go by where its focus is, if it has one. Going the other way plays it backward."""
    cdef int64_t across = entity.impulse_x, nearer = entity.impulse_depth
    cdef bint backward = sign(entity.impulse_x) == -entity.facing
    cdef int32_t family = either(sim, entity, ANI_BACKWALK, ANI_WALK) if backward else ANI_WALK
    entity.bor.idle = IDLE_READY
    if entity.bor.running:
        show(sim, entity, either(sim, entity, ANI_BACKRUN, ANI_RUN) if backward else ANI_RUN)
        return
    if focus != NULL:
        across, nearer = <int64_t>focus.x - entity.x, <int64_t>focus.depth - entity.depth
    if 2 * magnitude(nearer) > magnitude(across):
        family = either(sim, entity, ANI_UP if nearer < 0 else ANI_DOWN, family)
    if family == ANI_UP or family == ANI_DOWN:
        backward = sign(entity.impulse_depth) == (1 if family == ANI_UP else -1)
    if show_walk(sim, entity, family):
        entity.bor.playing = -1 if backward and family != ANI_BACKWALK else 1


cdef bint has_ledge_ahead(Sim* sim, const Entity* entity, int64_t distance, int64_t highest) noexcept nogil:
    cdef int64_t x = entity.x + distance * entity.facing
    cdef int64_t top = floor_at(sim, entity, x, entity.depth, entity.height + highest)
    return STEP_HEIGHT < top - entity.height <= highest and slope_at(sim, x, entity.depth) < top


cdef bint can_clear(Sim* sim, const Entity* entity, int32_t slot) noexcept nogil:
    """Whether a ledge within the jump's least range is no higher than its greatest, or a pit no wider."""
    cdef const Clip* jump = clip_for(sim, entity, slot)
    cdef int64_t most, underfoot = max(widen(NEXT_STEP), magnitude(entity.impulse_x))
    if jump == NULL:
        return False
    most = widen(jump.range_x.high)
    if jump.range_x.low >= 0:
        if has_ledge_ahead(sim, entity, widen(jump.range_x.low), most):
            return True
        if entity.bor.obstructed and has_ledge_ahead(sim, entity, underfoot, most):
            return True
    return (
        is_open_pit(sim, entity, entity.x + underfoot * entity.facing, entity.depth)
        and not is_open_pit(sim, entity, entity.x + most * entity.facing, entity.depth)
    )


cdef bint jumps_over_terrain(Sim* sim, Entity* entity) noexcept nogil:
    """With a plain jump if that will do, and else a running one."""
    cdef bint running = entity.bor.running != 0
    if not (course_of(sim).wall_count or course_of(sim).hole_count or sim.scratch.census.platform_count):
        return False
    if not can_clear(sim, entity, ANI_JUMP):
        if not can_clear(sim, entity, ANI_RUNJUMP):
            return False
        running = True
    return begin_jump(sim, entity, True, running, entity.impulse_depth)


cdef void take_detour(Sim* sim, Entity* entity) noexcept nogil:
    """At a right angle to the way that it was going, or now and then anywhere."""
    cdef int32_t[5] turns = [1, 1, -1, -1, 0]
    cdef int32_t turn = turns[roll(sim, 5)]
    cdef int32_t across = -turn * sign(entity.impulse_depth), nearer = turn * sign(entity.impulse_x)
    if not turn:
        across = 2 * roll(sim, 2) - 1
        nearer = 2 * roll(sim, 2) - 1
    entity.goal_x = add(entity.x, widen(DETOUR) * across)
    entity.goal_depth = add(entity.depth, widen(DETOUR) * nearer)
    entity.bor.running = entity.bor.obstructed = 0
    entity.bor.stall_time = after(sim, SECOND // 2)


cdef void head_for_goal(const Sim* sim, Entity* entity) noexcept nogil:
    """In a straight line, at half speed in depth. It stops on each axis as it gets there."""
    cdef Actor* actor = &entity.bor
    cdef int64_t across, nearer, longer, speed
    entity.goal_depth = saturate(depth_allowed(sim, entity, entity.goal_depth))
    across, nearer = <int64_t>entity.goal_x - entity.x, <int64_t>entity.goal_depth - entity.depth
    if sign(across) != entity.facing:
        actor.running = 0
    if actor.running and not actor.traits.run & (RUN_Z_UP_ENABLED if nearer < 0 else RUN_Z_DOWN_ENABLED):
        nearer = 0
    speed = actor.traits.run_speed if actor.running else actor.traits.speed
    longer = max(magnitude(across), 2 * magnitude(nearer), 1)
    entity.impulse_x = saturate(speed * across // longer)
    entity.impulse_depth = saturate(speed * nearer // longer)
    if magnitude(across) < max(magnitude(entity.impulse_x), <int64_t>PIXEL):
        entity.impulse_x = 0
        entity.goal_x = entity.x
    if magnitude(nearer) < max(magnitude(entity.impulse_depth), <int64_t>PIXEL):
        entity.impulse_depth = 0
        entity.goal_depth = entity.depth


cdef int64_t ticks_to_goal(const Entity* entity) noexcept nogil:
    """0 if the first frame of its walk, or that frame's script, has stopped it."""
    if not entity.impulse_x and not entity.impulse_depth:
        return 0
    if magnitude(entity.impulse_x) > magnitude(entity.impulse_depth):
        return THINK_TICKS * gap(entity.x, entity.goal_x) // magnitude(entity.impulse_x)
    return THINK_TICKS * gap(entity.depth, entity.goal_depth) // magnitude(entity.impulse_depth)


cdef void walk_on(Sim* sim, Entity* entity, const Entity* focus) noexcept nogil:
    """It plans again on arriving, after a rest; or sooner, while what it is after keeps moving."""
    cdef Actor* actor = &entity.bor
    cdef bint was_on_its_way = entity.goal_x != entity.x or entity.goal_depth != entity.depth
    head_for_goal(sim, entity)
    if not entity.impulse_x and not entity.impulse_depth:
        stand(sim, entity)
        if was_on_its_way:
            actor.stall_time = after(sim, max((SECOND - <int64_t>actor.traits.aggression) // 2, SECOND // 5))
        return
    show_stride(sim, entity, focus)
    if sim.world.tick > actor.stall_time:
        actor.stall_time = after(sim, ticks_to_goal(entity))
    if focus != NULL and (focus.impulse_x or focus.impulse_depth) and not is_wanderer(entity):
        actor.stall_time = min(actor.stall_time, after(sim, SECOND // (2 if actor.running else 5)))


cdef bint turns_to(Sim* sim, Entity* entity, const Entity* focus) noexcept nogil:
    """Returns whether an animation has begun for that. A wanderer faces the way that it walks."""
    cdef int32_t facing = sign(entity.impulse_x) if is_wanderer(entity) else 0
    if focus != NULL and not (is_wanderer(entity) or entity.bor.running or obeys(entity, MOVE_NO_FLIP)):
        facing = sign(<int64_t>focus.x - entity.x)
    return facing == -entity.facing and not forced_facing(sim, entity) and turn_round(sim, entity)


cdef Entity* item_in_mind(Sim* sim, const Entity* entity) noexcept nogil:
    if not sim.scratch.census.types_present & TYPE_ITEM:
        return NULL
    if (sim.world.tick // SECOND + entity.health // 3) % FORAGING_CYCLE >= FORAGING_SECONDS:
        return NULL
    return item_worth_fetching(sim, entity)


cdef void follow_waypoints(const Sim* sim, Entity* entity) noexcept nogil:
    """It gives one up on arriving, or when its way there stays blocked."""
    cdef Actor* actor = &entity.bor
    cdef const Waypoint* waypoint = &actor.waypoints[actor.waypoint_count - 1]
    entity.goal_x, entity.goal_depth = waypoint.x, waypoint.depth
    head_for_goal(sim, entity)
    if not (entity.impulse_x or entity.impulse_depth) or actor.obstructed > PATIENCE:
        actor.waypoint_count -= 1
        actor.obstructed = 0


cdef void roam(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef const Entity* target = target_of(sim, entity)
    cdef const Entity* parent = present(sim, actor.parent)
    cdef Entity* item = item_in_mind(sim, entity)
    cdef const Entity* focus = item if item != NULL else target if target != NULL else parent
    cdef bint is_chaser = actor.traits.subtype == SUBTYPE_CHASE or actor.traits.ai_move & AIMOVE_CHASEX
    if not entity.impulse_x or is_dash_over(entity):
        actor.running = 0
    if turns_to(sim, entity, focus):
        return
    if item != NULL and item == item_at_hand(sim, entity, item.bor.traits.subtype == SUBTYPE_TOUCH):
        pick_up(sim, entity, item)
        return
    if obeys(entity, MOVE_NO_MOVE) or jumps_over_terrain(sim, entity):
        return
    if actor.waypoint_count:
        follow_waypoints(sim, entity)
    elif actor.stall_time >= sim.world.tick or is_in_fixed_dash(entity):
        if actor.obstructed > PATIENCE >> is_chaser:
            take_detour(sim, entity)
    elif item != NULL:
        entity.goal_x, entity.goal_depth = item.x, item.depth
        actor.running = 0
    else:
        make_plan(sim, entity, target, parent)
    walk_on(sim, entity, focus)
