"""Moves an entity by its velocity, its impulses and gravity, and keeps it on the floor's band."""

from libc.stdint cimport int32_t

from engine._core.fixed cimport add, clamp, fixed, from_pixels
from engine._core.state cimport FACTION_ENEMIES, MARK_MOVED, Entity, Sim
from engine._core.tables cimport NONE, Level

cdef enum:
    WINGS = 160             # pixels beyond each end of a level in which enemies may wait


cdef void confine(const Sim* sim, Entity* entity) noexcept nogil:
    cdef const Level* level = sim.level
    cdef int32_t left = -WINGS, right = level.length + WINGS
    if entity.player != NONE and level.is_arena:
        left, right = 0, level.length
    elif entity.player != NONE:
        left = sim.world.stage.camera + SCREEN_MARGIN
        right = sim.world.stage.camera + sim.world.width - SCREEN_MARGIN
    entity.x = <fixed>clamp(entity.x, from_pixels(left), from_pixels(right))
    entity.depth = <fixed>clamp(entity.depth, from_pixels(level.far_depth), from_pixels(level.near_depth))


cdef inline void fall(Entity* entity) noexcept nogil:
    fly(entity, 0 if entity.weightless else -<int32_t>GRAVITY, 1)
    if entity.height <= 0:
        entity.height = 0
        entity.impulse_up = 0


cdef inline fixed step_across(const Sim* sim, const Entity* entity) noexcept nogil:
    """An enemy that is knocked flying stops at the screen's edge, so that the fight stays in view."""
    cdef fixed x = add(entity.x, entity.velocity_x)
    cdef fixed left = from_pixels(sim.world.stage.camera + SCREEN_MARGIN // 2)
    cdef fixed right = from_pixels(sim.world.stage.camera + sim.world.width - SCREEN_MARGIN // 2)
    if entity.intangible and entity.faction == FACTION_ENEMIES and not sim.level.is_arena:
        return <fixed>clamp(x, min(left, entity.x), max(right, entity.x))
    return x


cdef void apply_physics(Sim* sim, Entity* entity) noexcept nogil:
    """Impulses and gravity act once a tick, however many links of the chain ask for them."""
    if not entity.pause and not entity.attached and entity.pit == NONE:
        if not entity.marks & MARK_MOVED:
            entity.marks |= MARK_MOVED
            entity.velocity_x = add(entity.velocity_x, entity.impulse_x)
            entity.velocity_depth = add(entity.velocity_depth, entity.impulse_depth)
            if is_airborne(entity):
                fall(entity)
        entity.x = step_across(sim, entity)
        entity.depth = add(entity.depth, entity.velocity_depth)
        confine(sim, entity)
    entity.velocity_x = entity.velocity_depth = 0
