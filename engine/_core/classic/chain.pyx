"""Who controls an entity each tick: events, aiScript, animation script, referenceBehaviour, native."""

from libc.stdint cimport int32_t

from engine._core.animation cimport play
from engine._core.classic.enemy cimport control_enemy, keep_target
from engine._core.classic.modes cimport (
    MODE_PERFORMING, MODE_STANDING, enter_mode, is_manoeuvring, is_reacting, perform, switch_mode,
)
from engine._core.classic.player cimport control_player
from engine._core.classic.reactions cimport check_being_hit
from engine._core.effects cimport fire_effects
from engine._core.hooks cimport hook_stops_chain
from engine._core.movement cimport apply_physics
from engine._core.state cimport (
    FACTION_ENEMIES, FACTION_HEROES, FACTION_NEUTRAL, MARK_NEWBORN, MARK_REACTED, Entity, Sim,
    animation_of, exists, model_of,
)
from engine._core.tables cimport NONE, ROLE_EFFECT


cdef void run_events(Sim* sim, Entity* entity) noexcept nogil:
    if entity.follow_slot != NONE and entity.last_hit_tick >= entity.follow_since:
        if not is_reacting(entity):
            switch_mode(entity, MODE_PERFORMING)
        play(sim, entity, entity.follow_slot)
    else:
        fire_effects(sim, entity)
    apply_physics(sim, entity)


cdef inline bint is_busy(Sim* sim, Entity* entity) noexcept nogil:
    """Takes hits and plays out reactions; either uses up the tick."""
    check_being_hit(sim, entity)
    return is_reacting(entity) or entity.marks & MARK_REACTED or entity.pause


cdef void run_native(Sim* sim, Entity* entity) noexcept nogil:
    cdef int32_t behaviour = animation_of(sim, entity).behaviour
    if entity.faction == FACTION_NEUTRAL:
        entity.leaving = entity.animation_over and model_of(sim, entity).role == ROLE_EFFECT
        return
    if is_busy(sim, entity):
        return
    if behaviour != NONE:
        if (MODE_STANDING if is_manoeuvring(entity) else entity.object_mode) != behaviour:
            enter_mode(entity, behaviour, 0)
    elif animation_of(sim, entity).has_events:
        # The controller is skipped: the animation can be interrupted by a hit, and otherwise plays out.
        perform(sim, entity)
        return
    if entity.faction == FACTION_HEROES:
        control_player(sim, entity)
    else:
        control_enemy(sim, entity)


cdef inline void run_chain(Sim* sim, Entity* entity) noexcept nogil:
    if entity.faction == FACTION_ENEMIES:
        keep_target(sim, entity)
    if animation_of(sim, entity).has_events:
        run_events(sim, entity)
    if hook_stops_chain(sim, entity, model_of(sim, entity).ai):
        return
    if hook_stops_chain(sim, entity, animation_of(sim, entity).hook):
        return
    run_native(sim, entity)


cdef void run_chains(Sim* sim) noexcept nogil:
    cdef Entity* entity
    cdef int32_t slot
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if exists(entity) and not entity.marks & MARK_NEWBORN:
            run_chain(sim, entity)
