"""The two passes of a module's tick over its entities: each acts in turn, and then all of them move."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.fixed cimport add, fixed, widen
from engine._core.hints cimport likely, unlikely
from engine._core.hooks cimport hook_stops_chain
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.basics cimport THINK_TICKS, after, course_of, is_a, is_hooked, is_stopped, present
from engine._core.openbor.binding cimport follow_binding
from engine._core.openbor.codes cimport HOOK_UPDATE, SUBTYPE_NOSKIP, TYPE_TEXT
from engine._core.openbor.events cimport announce
from engine._core.openbor.gravity cimport settle
from engine._core.openbor.minds cimport think
from engine._core.openbor.playback cimport next_frame
from engine._core.openbor.relations cimport forced_facing
from engine._core.openbor.strikes cimport strike
from engine._core.openbor.upkeep cimport drift_with_camera, meet_fate, recuperate, stand_still, wear_off
from engine._core.openbor.walking cimport travel
from engine._core.probe cimport LINK_AI_SCRIPT, LINK_NATIVE, note_link
from engine._core.rations cimport favour_player
from engine._core.state cimport (
    BUTTON_ATTACK, BUTTON_ATTACK2, BUTTON_ATTACK3, BUTTON_ATTACK4, BUTTON_JUMP, BUTTON_SPECIAL, MARK_ANIMATED,
    MAX_PLAYERS, Entity, Sim, exists, model_of,
)
from engine._core.tables cimport NONE, Hook

cdef int32_t SKIPPING_BUTTONS = (
    BUTTON_ATTACK | BUTTON_JUMP | BUTTON_SPECIAL | BUTTON_ATTACK2 | BUTTON_ATTACK3 | BUTTON_ATTACK4
)


cdef inline bint is_being_skipped(const Sim* sim, const Entity* entity) noexcept nogil:
    cdef int32_t seat, pressed = 0
    if likely(not is_a(entity, TYPE_TEXT)):
        return False
    for seat in range(MAX_PLAYERS):
        pressed |= sim.world.players[seat].pressed
    return pressed & SKIPPING_BUTTONS != 0 and entity.bor.traits.subtype != SUBTYPE_NOSKIP


cdef inline void animate(Sim* sim, Entity* entity) noexcept nogil:
    if unlikely(entity.bor.traits.facing | course_of(sim).facing):
        entity.facing = forced_facing(sim, entity) or entity.facing
    if unlikely(entity.bor.traits.scroll):
        drift_with_camera(sim, entity)
    wear_off(sim, entity)
    entity.animation_tick += entity.animation_tick < INT32_MAX
    if unlikely(entity.bor.frame_time == sim.world.tick or is_being_skipped(sim, entity)):
        if entity.marks & MARK_ANIMATED:
            entity.bor.frame_time = after(sim, 1)
        else:
            next_frame(sim, entity)
    entity.marks |= MARK_ANIMATED


cdef inline bint can_strike(const Sim* sim, const Entity* entity) noexcept nogil:
    """One that is down hits only while it is still flying from a throw or a blast."""
    if not sim.tables.frames.attack_count[entity.frame] or entity.bor.holds_fire:
        return False
    return entity.bor.blast != 0 if entity.bor.falling else not entity.bor.downed


cdef inline Hook script_of(const Sim* sim, const Entity* entity) noexcept nogil:
    """A weapon model with no script leaves its holder's running."""
    cdef Hook hook = model_of(sim, entity).ai
    return hook if hook.script != NONE else sim.tables.models[entity.bor.own_model].ai


cdef inline int64_t stride(const Entity* entity, fixed speed) noexcept nogil:
    return <int64_t>speed * entity.bor.speed_scale // widen(THINK_TICKS)


cdef inline void take_turn(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    meet_fate(sim, entity)
    if not entity.leaving:
        actor.overruled = hook_stops_chain(sim, entity, script_of(sim, entity))
        note_link(sim, entity, LINK_AI_SCRIPT if actor.overruled else LINK_NATIVE)
    if unlikely(entity.leaving):
        return
    if unlikely(is_stopped(sim, entity)):
        stand_still(sim, entity)
        return
    if is_hooked(entity, HOOK_UPDATE):
        announce(sim, entity, HOOK_UPDATE, NULL)
    if actor.think_time <= sim.world.tick and not entity.leaving:
        think(sim, entity)
    if not entity.leaving:
        animate(sim, entity)
    if unlikely(entity.leaving):
        return
    if not can_strike(sim, entity):
        entity.swing = 0
    elif not sim.world.stage.bor.completed:
        strike(sim, entity)
    recuperate(sim, entity)
    if entity.impulse_x | entity.impulse_depth:
        entity.velocity_x = add(entity.velocity_x, stride(entity, entity.impulse_x))
        entity.velocity_depth = add(entity.velocity_depth, stride(entity, entity.impulse_depth))


cdef inline bint is_in_play(const Entity* entity) noexcept nogil:
    return likely(exists(entity) and not entity.leaving and not entity.attached)


cdef void take_turns(Sim* sim) noexcept nogil:
    """A newcomer waits for the next tick, whichever slot it took."""
    cdef Entity* entity
    cdef int32_t slot
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if is_in_play(entity) and entity.bor.birth_time != sim.world.tick:
            favour_player(sim, entity)
            take_turn(sim, entity)


cdef void move_everyone(Sim* sim) noexcept nogil:
    cdef bint any_bound = False
    cdef Entity* entity
    cdef Entity* weapon
    cdef int32_t slot
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if not is_in_play(entity):
            continue
        favour_player(sim, entity)
        settle(sim, entity)
        travel(sim, entity)
        any_bound |= entity.bor.bind.target != 0
        if unlikely(entity.weapon != 0) and (weapon := present(sim, entity.weapon)) != NULL:
            weapon.x, weapon.depth, weapon.height = entity.x, entity.depth, entity.height
    for slot in range(sim.world.slot_count if any_bound else 0):
        entity = &sim.world.entities[slot]
        if is_in_play(entity) and entity.bor.bind.target:
            follow_binding(sim, entity)
