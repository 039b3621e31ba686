"""Pits and obstacles: the parts of the floor where nobody can stand."""

from libc.stdint cimport INT64_MAX, int32_t, int64_t
from libc.string cimport memset

from engine._core.fixed cimport PIXEL, add, fixed, magnitude, sign, to_pixels, widen
from engine._core.movement cimport confine
from engine._core.state cimport (
    FACTION_ENEMIES, FACTION_HEROES, FACTION_ITEMS, GRID_CELLS, STATUS_OBSTACLE, Entity, Faction, Scratch,
    Sim, roster_member, roster_size, slot_of,
)
from engine._core.tables cimport NONE, Area, Box, Frames

cdef enum:
    CELL_SHIFT = 16 + 6     # cells are 64 px wide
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
    cdef int32_t half_width = min(max(box.x_max, -box.x_min), 64 - FOOT_WIDTH) + FOOT_WIDTH
    return Area(x - half_width, x + half_width, depth + box.depth_min, depth + box.depth_max)


cdef bint file_obstacles(Sim* sim) noexcept nogil:
    cdef Scratch* scratch = &sim.scratch
    cdef const Frames* frames = &sim.tables.frames
    cdef const Entity* item
    cdef int32_t index, cell
    cdef bint any_found = False
    for index in range(roster_size(sim, FACTION_ITEMS)):
        item = roster_member(sim, FACTION_ITEMS, index)
        if item.status & STATUS_OBSTACLE and frames.body_count[item.frame]:
            if not any_found:
                memset(scratch.cell_first, NONE, sizeof(scratch.cell_first))
                any_found = True
            cell = (item.x >> CELL_SHIFT) & (GRID_CELLS - 1)
            scratch.cell_next[slot_of(sim, item)] = scratch.cell_first[cell]
            scratch.cell_first[cell] = slot_of(sim, item)
    return any_found


cdef void block_faction(Sim* sim, Faction faction) noexcept nogil:
    cdef Entity* entity
    cdef Area area
    cdef int32_t index, cell, slot
    for index in range(roster_size(sim, faction)):
        entity = roster_member(sim, faction, index)
        if entity.intangible or entity.link or entity.height > widen(STEP_OVER_HEIGHT):
            continue
        for cell in range((entity.x >> CELL_SHIFT) - 1, (entity.x >> CELL_SHIFT) + 2):
            slot = sim.scratch.cell_first[cell & (GRID_CELLS - 1)]
            while slot != NONE:
                area = footprint(sim, &sim.world.entities[slot])
                if covers(&area, entity.x, entity.depth):
                    push_out(sim, entity, &area, faction == FACTION_ENEMIES)
                slot = sim.scratch.cell_next[slot]


cdef void block_by_obstacles(Sim* sim) noexcept nogil:
    if file_obstacles(sim):
        block_faction(sim, FACTION_HEROES)
        block_faction(sim, FACTION_ENEMIES)
