"""Pits and obstacles: the parts of the floor where nobody can stand."""

from libc.stdint cimport INT64_MAX, int32_t, int64_t

from engine._core.fixed cimport PIXEL, add, fixed, magnitude, sign, to_pixels, widen
from engine._core.grid cimport Query, cells_in, clear_grid, file_entity, next_found, query_area
from engine._core.movement cimport confine
from engine._core.rations cimport favour_player
from engine._core.state cimport (
    FACTION_ENEMIES, FACTION_ITEMS, STATUS_OBSTACLE, Entity, Sim, exists, is_fighter, may_search,
    roster_member, roster_size,
)
from engine._core.tables cimport NONE, Area, Box

cdef enum:
    FOOT_WIDTH = 8          # pixels that a fighter keeps from an obstacle
    STEP_OVER_HEIGHT = 16


cdef inline bint covers(const Area* area, fixed x, fixed depth) noexcept nogil:
    return (
        widen(area.x_min) <= x <= widen(area.x_max)
        and widen(area.depth_min) <= depth <= widen(area.depth_max)
    )


cdef int32_t pit_under(const Sim* sim, fixed x, fixed depth) noexcept nogil:
    cdef int32_t pit
    for pit in range(sim.level.first_pit, sim.level.first_pit + sim.level.pit_count):
        if covers(&sim.tables.pits[pit], x, depth):
            return pit
    return NONE


cdef void push_out(const Sim* sim, Entity* entity, const Area* area, bint walks_round) noexcept nogil:
    """By the shortest way. One that `walks_round` also edges toward the nearer open side."""
    cdef int64_t left = widen(area.x_min) - 1 - entity.x, right = widen(area.x_max) + 1 - entity.x
    cdef int64_t farther = widen(area.depth_min) - 1 - entity.depth
    cdef int64_t nearer = widen(area.depth_max) + 1 - entity.depth
    cdef int64_t across = left if -left < right else right
    cdef int64_t depthwise = INT64_MAX
    if area.depth_max < sim.level.near_depth:
        depthwise = nearer
    if area.depth_min > sim.level.far_depth and -farther < depthwise:
        depthwise = farther
    if magnitude(depthwise) <= magnitude(across):
        entity.depth = add(entity.depth, depthwise)
    else:
        entity.x = add(entity.x, across)
        if walks_round and depthwise != INT64_MAX:
            entity.depth = add(entity.depth, PIXEL * sign(depthwise))
    confine(sim, entity)


cdef inline Area footprint(const Sim* sim, const Entity* obstacle) noexcept nogil:
    cdef const Box* box = &sim.tables.bodies[sim.tables.frames.first_body[obstacle.frame]]
    cdef int32_t x = to_pixels(obstacle.x), depth = to_pixels(obstacle.depth)
    cdef int32_t half_width = max(box.x_max, -box.x_min) + FOOT_WIDTH
    return Area(x - half_width, x + half_width, depth + box.depth_min, depth + box.depth_max)


cdef bint file_obstacles(Sim* sim, Area* reach) noexcept nogil:
    """Returns whether there are any. `reach` grows to where one may stand, from a fighter that it blocks."""
    cdef const Entity* item
    cdef Area area
    cdef int32_t index
    cdef bint any_found = False
    for index in range(roster_size(sim, FACTION_ITEMS)):
        item = roster_member(sim, FACTION_ITEMS, index)
        if item.status & STATUS_OBSTACLE and sim.tables.frames.body_count[item.frame]:
            if not any_found:
                clear_grid(sim)
                any_found = True
            file_entity(sim, item)
            area = footprint(sim, item)
            reach.x_max = max(reach.x_max, area.x_max - to_pixels(item.x) + 1)
            reach.depth_min = min(reach.depth_min, to_pixels(item.depth) - area.depth_max)
            reach.depth_max = max(reach.depth_max, to_pixels(item.depth) - area.depth_min + 1)
    reach.x_min = -reach.x_max
    return any_found


cdef void block(Sim* sim, Entity* entity, const Area* reach) noexcept nogil:
    """By the first obstacle that it is inside."""
    cdef Query query = query_area(
        entity.x + widen(reach.x_min), entity.x + widen(reach.x_max),
        entity.depth + widen(reach.depth_min), entity.depth + widen(reach.depth_max),
    )
    sim.rations.visits += cells_in(&query)
    cdef const Entity* obstacle = next_found(sim, &query)
    cdef Area area
    while obstacle != NULL:
        sim.rations.visits += 1
        area = footprint(sim, obstacle)
        if covers(&area, entity.x, entity.depth):
            push_out(sim, entity, &area, entity.faction == FACTION_ENEMIES)
            return
        obstacle = next_found(sim, &query)


cdef void block_by_obstacles(Sim* sim) noexcept nogil:
    cdef Area reach = Area(0, 0, 0, 0)
    cdef Entity* entity
    cdef int32_t slot
    for slot in range(sim.world.slot_count if file_obstacles(sim, &reach) else 0):
        entity = &sim.world.entities[slot]
        if exists(entity) and is_fighter(entity) and not entity.intangible and not entity.link:
            favour_player(sim, entity)
            if entity.height <= widen(STEP_OVER_HEIGHT) and may_search(sim):
                block(sim, entity, &reach)
