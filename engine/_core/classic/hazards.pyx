"""Who falls into a pit and who steps round it."""

from libc.stdint cimport int32_t

from engine._core.animation cimport animation_in, play
from engine._core.classic.modes cimport MODE_PLUNGING, MODE_THROWN, SLOT_FALL, enter_mode, is_reacting
from engine._core.combat cimport record_defeat
from engine._core.fixed cimport add, widen
from engine._core.movement cimport GRAVITY, stop_on_floor_plane
from engine._core.probe cimport CAUSE_PIT, note_harm
from engine._core.state cimport FACTION_ENEMIES, FACTION_NEUTRAL, Entity, Sim, exists, find, is_fighter
from engine._core.tables cimport NONE
from engine._core.terrain cimport block_by_obstacles, pit_under, push_out

cdef enum:
    PIT_DEPTH = 140         # pixels


cdef void plunge(Sim* sim, Entity* entity, int32_t pit) noexcept nogil:
    entity.pit = pit
    entity.impulse_up = entity.touch_damage = 0
    stop_on_floor_plane(entity)
    if not is_fighter(entity):
        return
    note_harm(sim, entity, entity.health, CAUSE_PIT, NULL)
    entity.health = entity.lives = 0
    if not entity.defeated:
        record_defeat(sim, entity, find(sim, entity.target))
    enter_mode(entity, MODE_PLUNGING, 0)
    if animation_in(sim, entity, SLOT_FALL) != NULL:
        play(sim, entity, SLOT_FALL)


cdef void sink(Entity* entity) noexcept nogil:
    entity.impulse_up = add(min(entity.impulse_up, 0), -GRAVITY)
    entity.height = add(min(entity.height, 0), entity.impulse_up)
    entity.leaving |= entity.height < -widen(PIT_DEPTH)


cdef void meet_pits(Sim* sim, Entity* entity) noexcept nogil:
    """An enemy falls in only when it is knocked, thrown or held there."""
    cdef int32_t pit
    if entity.pit != NONE:
        sink(entity)
    elif entity.height <= 0 and not entity.attached and not entity.weightless:
        pit = pit_under(sim, entity.x, entity.depth)
        if pit == NONE or (is_fighter(entity) and entity.object_mode == MODE_THROWN):
            return
        if entity.faction == FACTION_ENEMIES and not is_reacting(entity):
            push_out(sim, entity, &sim.tables.pits[pit], True)
        else:
            plunge(sim, entity, pit)


cdef void meet_terrain(Sim* sim) noexcept nogil:
    cdef Entity* entity
    cdef int32_t slot
    block_by_obstacles(sim)
    for slot in range(sim.world.slot_count if sim.level.pit_count else 0):
        entity = &sim.world.entities[slot]
        if exists(entity) and entity.faction != FACTION_NEUTRAL:
            meet_pits(sim, entity)
