"""Who controls an entity each tick: events, aiScript, animation script, referenceBehaviour, native."""

from libc.stdint cimport int32_t

from engine._core.animation cimport play
from engine._core.classic.effects cimport fire_effects
from engine._core.classic.enemy cimport control_enemy, keep_target
from engine._core.classic.holds cimport check_being_grabbed
from engine._core.classic.items cimport ITEM_IDLE, check_item_hit, control_item
from engine._core.classic.modes cimport (
    MODES_HOLDING, MODES_MANOEUVRING, MODE_HELD, MODE_HURT, MODE_PERFORMING, MODE_RUNNING, MODE_STANDING,
    enter_mode, is_in, is_reacting, perform, switch_mode,
)
from engine._core.classic.offence cimport try_reversal
from engine._core.classic.player cimport control_player
from engine._core.classic.reactions cimport check_being_hit
from engine._core.classic.specials cimport try_special
from engine._core.hooks cimport hook_stops_chain
from engine._core.movement cimport apply_physics
from engine._core.probe cimport (
    LINK_AI_SCRIPT, LINK_ANIMATION_SCRIPT, LINK_BEHAVIOUR, LINK_EVENTS, LINK_NATIVE, LINK_REACTION, Link,
    note_link,
)
from engine._core.rations cimport favour_player
from engine._core.state cimport (
    FACTION_ENEMIES, FACTION_HEROES, FACTION_ITEMS, MARK_NEWBORN, MARK_REACTED, Entity, Sim, animation_of,
    exists, is_fighter, model_of,
)
from engine._core.tables cimport NONE


cdef inline void run_events(Sim* sim, Entity* entity) noexcept nogil:
    cdef bint has_events = animation_of(sim, entity).has_events
    if entity.follow_slot != NONE and entity.last_hit_tick >= entity.follow_since:
        if is_fighter(entity) and not is_reacting(entity) and not entity.link:
            switch_mode(entity, MODE_PERFORMING)
        play(sim, entity, entity.follow_slot)
    elif entity.effects_due:
        fire_effects(sim, entity)
    if has_events and not is_in(entity, 1 << MODE_HELD):
        apply_physics(sim, entity)


cdef inline bint is_busy(Sim* sim, Entity* entity) noexcept nogil:
    """Takes hits and plays out reactions; either uses up the tick."""
    check_being_grabbed(entity)
    if check_being_hit(sim, entity) or entity.pause:
        return True
    if entity.faction == FACTION_HEROES and is_in(entity, 1 << MODE_HURT | 1 << MODE_HELD):
        try_special(sim, entity)
    elif entity.object_mode == MODE_HURT:
        try_reversal(sim, entity)
    return is_reacting(entity) or entity.marks & MARK_REACTED


cdef Link run_fighter(Sim* sim, Entity* entity) noexcept nogil:
    cdef int32_t behaviour = animation_of(sim, entity).behaviour
    cdef bint is_afoot = is_in(entity, MODES_MANOEUVRING | 1 << MODE_RUNNING)
    if is_busy(sim, entity):
        return LINK_REACTION
    if is_in(entity, MODES_HOLDING):
        pass    # a hold needs its controller, whatever the animation
    elif behaviour != NONE:
        if (MODE_STANDING if is_afoot else entity.object_mode) != behaviour:
            enter_mode(entity, behaviour, 0)
    elif animation_of(sim, entity).has_events:
        # The controller is skipped: the animation can be interrupted by a hit, and otherwise plays out.
        perform(sim, entity)
        return LINK_EVENTS
    if entity.faction == FACTION_HEROES:
        control_player(sim, entity)
    else:
        control_enemy(sim, entity)
    return LINK_NATIVE if behaviour == NONE else LINK_BEHAVIOUR


cdef inline Link run_native(Sim* sim, Entity* entity) noexcept nogil:
    if is_fighter(entity):
        return run_fighter(sim, entity)
    if entity.faction != FACTION_ITEMS:
        entity.leaving |= entity.animation_over
    elif entity.object_mode == ITEM_IDLE and animation_of(sim, entity).has_events:
        check_item_hit(sim, entity)
        return LINK_EVENTS
    else:
        control_item(sim, entity)
    return LINK_NATIVE


cdef inline Link run_chain(Sim* sim, Entity* entity) noexcept nogil:
    """Returns the link that ended it."""
    if entity.lifetime:
        entity.lifetime -= 1
        entity.leaving |= entity.lifetime == 0
    if entity.faction == FACTION_ENEMIES:
        keep_target(sim, entity)
    entity.accepts_grabs = False
    run_events(sim, entity)
    if hook_stops_chain(sim, entity, model_of(sim, entity).ai):
        return LINK_AI_SCRIPT
    if hook_stops_chain(sim, entity, animation_of(sim, entity).hook):
        return LINK_ANIMATION_SCRIPT
    return run_native(sim, entity)


cdef void run_chains(Sim* sim) noexcept nogil:
    cdef Entity* entity
    cdef int32_t slot
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if exists(entity) and not entity.marks & MARK_NEWBORN:
            favour_player(sim, entity)
            note_link(sim, entity, run_chain(sim, entity))
