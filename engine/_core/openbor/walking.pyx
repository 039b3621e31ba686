"""Moves a module's entities across the floor, as far as edges, walls, platforms and obstacles let them."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.fixed cimport add, clamp, widen
from engine._core.grapple cimport partner_of
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.basics cimport (
    Search, course_of, gap, in_air, is_a, obeys, roll, search_for, stance_of,
)
from engine._core.openbor.codes cimport (
    AIMOVE_IGNOREHOLES, ANI_HITOBSTACLE, ANI_HITPLATFORM, ANI_HITWALL, HOOK_ONBLOCKO, HOOK_ONBLOCKP,
    HOOK_ONBLOCKS, HOOK_ONBLOCKW, HOOK_ONMOVEX, LOCAL_OBSTACLE, LOCAL_PLATFORM, MOVE_SUBJECT_TO_HOLE,
    MOVE_SUBJECT_TO_OBSTACLE, MOVE_SUBJECT_TO_PLATFORM, MOVE_SUBJECT_TO_SCREEN, MOVE_SUBJECT_TO_WALL,
    PLANE_X, PLANE_Z, TYPE_OBSTACLE, TYPE_PLAYER, TYPE_TRAP,
)
from engine._core.openbor.events cimport announce_contact, announce_plainly, announce_terrain
from engine._core.openbor.ground cimport is_open_pit, platform_across, stature, wall_at
from engine._core.openbor.holds cimport seize_nearby
from engine._core.openbor.playback cimport show
from engine._core.openbor.relations cimport LONGEST_LINE
from engine._core.openbor.targeting cimport next_touching
from engine._core.shapes cimport Quad
from engine._core.state cimport Entity, Sim
from engine._core.tables cimport NONE

cdef enum:
    SCREEN_MARGIN = 10      # pixels
    SCREEN_LIMIT = 5
    GRAB_ODDS = 8           # one step in this many seizes a foe within reach

cdef enum Barrier:
    BARRIER_NONE
    BARRIER_PIT
    BARRIER_OBSTACLE
    BARRIER_PLATFORM
    BARRIER_WALL


cdef bint is_penned(const Sim* sim, const Entity* entity) noexcept nogil:
    return obeys(entity, MOVE_SUBJECT_TO_SCREEN) and not sim.level.is_arena


cdef bint fears_pits(const Sim* sim, const Entity* entity) noexcept nogil:
    return (
        course_of(sim).hole_count and obeys(entity, MOVE_SUBJECT_TO_HOLE) and entity.bor.idle
        and not is_a(entity, TYPE_PLAYER) and not in_air(entity) and stance_of(sim, entity).altitude <= 0
        and not entity.bor.traits.ai_move & AIMOVE_IGNOREHOLES
    )


cdef const Entity* obstacle_at(Sim* sim, const Entity* entity, int64_t x, int64_t depth) noexcept nogil:
    """One that stands within an obstacle's reach may still move away from it."""
    cdef Search search = search_for(sim, TYPE_OBSTACLE | TYPE_TRAP)
    cdef const Entity* obstacle
    while (obstacle := next_touching(sim, &search, entity, x, depth)) != NULL:
        if stance_of(sim, obstacle).platform.height:
            continue
        if gap(obstacle.x, x) < gap(obstacle.x, entity.x):
            return obstacle
        if gap(obstacle.depth, depth) < gap(obstacle.depth, entity.depth):
            return obstacle
    return NULL


cdef inline bint has_barriers(const Sim* sim) noexcept nogil:
    """Without any, barrier_at() finds nothing anywhere."""
    if course_of(sim).hole_count or course_of(sim).wall_count or sim.scratch.census.platform_count:
        return True
    return sim.scratch.census.types_present & (TYPE_OBSTACLE | TYPE_TRAP) != 0


cdef Barrier barrier_at(Sim* sim, const Entity* entity, int64_t x, int64_t depth, bint pits) noexcept nogil:
    cdef int64_t feet = entity.height
    cdef const Quad* wall
    if pits and is_open_pit(sim, entity, x, depth):
        return BARRIER_PIT
    if sim.scratch.census.types_present & (TYPE_OBSTACLE | TYPE_TRAP):
        if obeys(entity, MOVE_SUBJECT_TO_OBSTACLE) and obstacle_at(sim, entity, x, depth) != NULL:
            return BARRIER_OBSTACLE
    if sim.scratch.census.platform_count and obeys(entity, MOVE_SUBJECT_TO_PLATFORM):
        if platform_across(sim, entity, x, depth, feet, feet + stature(sim, entity)) != NULL:
            return BARRIER_PLATFORM
    if course_of(sim).wall_count and obeys(entity, MOVE_SUBJECT_TO_WALL):
        wall = wall_at(sim, x, depth, INT32_MAX)
        if wall != NULL and wall.height > entity.height:
            return BARRIER_WALL
    return BARRIER_NONE


cdef inline int64_t x_allowed(const Sim* sim, const Entity* entity, int64_t x) noexcept nogil:
    cdef int64_t left = sim.world.stage.bor.camera_x
    if is_penned(sim, entity):
        return clamp(x, left + widen(SCREEN_MARGIN), left + widen(sim.world.width - SCREEN_MARGIN))
    return clamp(x, 0, widen(sim.level.length)) if obeys(entity, MOVE_SUBJECT_TO_SCREEN) else x


cdef bint can_stand_at(Sim* sim, const Entity* entity, int64_t x, int64_t depth) noexcept nogil:
    cdef int64_t across = x - sim.world.stage.bor.camera_x
    if x == entity.x and depth == entity.depth:
        return True
    if depth != entity.depth and depth != depth_allowed(sim, entity, depth):
        return False
    if is_penned(sim, entity) and not widen(SCREEN_LIMIT) <= across <= widen(sim.world.width - SCREEN_LIMIT):
        return False
    return barrier_at(sim, entity, x, depth, obeys(entity, MOVE_SUBJECT_TO_HOLE)) == BARRIER_NONE


cdef void announce_barrier(
    Sim* sim, Entity* entity, Barrier barrier, int64_t x, int64_t depth
) noexcept nogil:
    cdef int32_t plane = PLANE_X if depth == entity.depth else PLANE_Z
    cdef int64_t feet = entity.height
    cdef const Entity* other
    if barrier == BARRIER_WALL:
        announce_terrain(sim, entity, HOOK_ONBLOCKW, wall_at(sim, x, depth, INT32_MAX), plane)
    elif barrier == BARRIER_OBSTACLE:
        other = obstacle_at(sim, entity, x, depth)
        announce_contact(sim, entity, HOOK_ONBLOCKO, LOCAL_OBSTACLE, other, plane)
    elif barrier == BARRIER_PLATFORM:
        other = platform_across(sim, entity, x, depth, feet, feet + stature(sim, entity))
        announce_contact(sim, entity, HOOK_ONBLOCKP, LOCAL_PLATFORM, other, plane)


cdef bint is_barred(Sim* sim, Entity* entity, int64_t x, int64_t depth) noexcept nogil:
    """One that is knocked into something plays its animation for that, once in a fall."""
    cdef Barrier barrier = barrier_at(sim, entity, x, depth, fears_pits(sim, entity))
    cdef int32_t kind = entity.bor.traits.wall_kind
    cdef int32_t[5] slots = [NONE, NONE, ANI_HITOBSTACLE, ANI_HITPLATFORM, ANI_HITWALL]
    # Asked first, as a script may take the wall away.
    cdef bint bumps = barrier != BARRIER_WALL or kind < 0 or wall_at(sim, x, depth, INT32_MAX).kind == kind
    if barrier > BARRIER_PIT and entity.bor.hooks:
        announce_barrier(sim, entity, barrier, x, depth)
    if barrier > BARRIER_PIT and bumps and entity.bor.falling and not entity.bor.bumped_wall:
        entity.bor.bumped_wall = True
        show(sim, entity, slots[<int>barrier])
    entity.bor.is_blocked |= barrier > BARRIER_PIT
    return barrier != BARRIER_NONE


cdef void announce_axes(Sim* sim, Entity* entity, int32_t hook, bint in_x, bint in_depth) noexcept nogil:
    """`hook` is that for x, and the next is that for depth."""
    if in_x:
        announce_plainly(sim, entity, hook)
    if in_depth:
        announce_plainly(sim, entity, hook + 1)


cdef bint step_by(Sim* sim, Entity* entity, int64_t right, int64_t nearer) noexcept nogil:
    """Slides along whatever stops one of the two. Returns whether it went all the way."""
    cdef int64_t wanted_right = right, wanted_nearer = nearer
    cdef bint meets_terrain = entity.bor.meets_terrain
    if meets_terrain:
        nearer = depth_allowed(sim, entity, entity.depth + nearer) - entity.depth
        right = x_allowed(sim, entity, entity.x + right) - entity.x
        if entity.bor.hooks:
            announce_axes(sim, entity, HOOK_ONBLOCKS, right != wanted_right, nearer != wanted_nearer)
    if meets_terrain and has_barriers(sim):
        if right and is_barred(sim, entity, entity.x + right, entity.depth):
            right = 0
        if nearer and is_barred(sim, entity, entity.x, entity.depth + nearer):
            nearer = 0
        if right and nearer and is_barred(sim, entity, entity.x + right, entity.depth + nearer):
            return False
    entity.x = add(entity.x, right)
    entity.depth = add(entity.depth, nearer)
    if entity.bor.hooks:
        announce_axes(sim, entity, HOOK_ONMOVEX, right != 0, nearer != 0)
    return right == wanted_right and nearer == wanted_nearer


cdef void step_together(
    Sim* sim, Entity* holder, Entity* victim, int64_t right, int64_t nearer
) noexcept nogil:
    """Both go as far as the more hindered one can."""
    cdef int64_t victim_x = victim.x, victim_depth = victim.depth
    cdef int64_t apart = victim_x - holder.x, across = victim_depth - holder.depth
    step_by(sim, victim, right, nearer)
    step_by(sim, holder, victim.x - victim_x, victim.depth - victim_depth)
    victim.x = add(holder.x, apart)
    victim.depth = add(holder.depth, across)


cdef void ride(Sim* sim, Entity* entity, Entity* platform) noexcept nogil:
    cdef Entity* partner = partner_of(sim, entity)
    if sim.rations.chain < LONGEST_LINE:
        sim.rations.chain += 1
        travel(sim, platform)
        sim.rations.chain -= 1
    if not (platform.bor.carried_x or platform.bor.carried_depth):
        return
    if partner == NULL:
        step_by(sim, entity, platform.bor.carried_x, platform.bor.carried_depth)
    elif entity.bor.holding:
        step_together(sim, entity, partner, platform.bor.carried_x, platform.bor.carried_depth)


cdef void take_own_step(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef Entity* victim = partner_of(sim, entity) if actor.holding and actor.hold_walking else NULL
    if victim != NULL:
        step_together(sim, entity, victim, entity.velocity_x, entity.velocity_depth)
    elif is_a(entity, TYPE_PLAYER) and actor.idle and roll(sim, GRAB_ODDS) == 0 and seize_nearby(sim, entity):
        return
    elif step_by(sim, entity, entity.velocity_x, entity.velocity_depth) or not actor.idle:
        actor.obstructed = 0
    else:
        actor.obstructed = add(actor.obstructed, sim.world.tick & 1)
