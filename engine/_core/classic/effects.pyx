"""Carries out what an animation does on entering a frame."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport ENTRY_ON_FRAME
from engine._core.classic.cast cimport summon_enemy
from engine._core.classic.items cimport launch_item
from engine._core.combat cimport change_health
from engine._core.fixed cimport add, saturate
from engine._core.hooks cimport run_hook
from engine._core.probe cimport CAUSE_OWN_MOVE, note_harm
from engine._core.state cimport (
    EVENT_SHAKE, EVENT_SOUND, MARK_RESTARTED, Entity, Sim, animation_of, emit, model_of,
)
from engine._core.tables cimport (
    AXIS_DEPTH, AXIS_HEIGHT, AXIS_X, EFFECT_ADD_IMPULSE, EFFECT_FOLLOW_ON_HIT, EFFECT_HEALTH,
    EFFECT_KIND_COUNT, EFFECT_LAUNCH_ITEM, EFFECT_PUSH_DEPTH, EFFECT_SET_IMPULSE, EFFECT_SHAKE, EFFECT_SHIFT,
    EFFECT_SOUND, EFFECT_SUMMON_ENEMY, Animation, Effect, Frames,
)

ctypedef void (*Handler)(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil


cdef inline int64_t forward(const Entity* entity, const Effect* effect) noexcept nogil:
    return <int64_t>effect.x * entity.facing


cdef void set_impulse(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    if effect.value & AXIS_X:
        entity.impulse_x = saturate(forward(entity, effect))
    if effect.value & AXIS_HEIGHT:
        entity.impulse_up = effect.height
    if effect.value & AXIS_DEPTH:
        entity.impulse_depth = effect.depth


cdef void add_impulse(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    entity.impulse_x = add(entity.impulse_x, forward(entity, effect))
    entity.impulse_up = add(entity.impulse_up, effect.height)
    entity.impulse_depth = add(entity.impulse_depth, effect.depth)


cdef void shift(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    entity.x = add(entity.x, forward(entity, effect))
    entity.depth = add(entity.depth, effect.depth)


cdef void push_depth(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    entity.velocity_depth = add(entity.velocity_depth, effect.depth)


cdef void health(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    note_harm(sim, entity, -<int64_t>effect.value, CAUSE_OWN_MOVE, entity)
    change_health(sim, entity, effect.value)


cdef void follow_on_hit(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    entity.follow_slot = effect.value
    entity.follow_since = sim.world.tick


cdef void sound(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    emit(sim, EVENT_SOUND, effect.value, entity)


cdef void shake(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    emit(sim, EVENT_SHAKE, effect.value, entity)


cdef void launch(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    launch_item(sim, entity, &sim.tables.launches[effect.value])


cdef void summon(Sim* sim, Entity* entity, const Effect* effect) noexcept nogil:
    summon_enemy(sim, entity, &sim.tables.launches[effect.value])


cdef Handler HANDLERS[<int>EFFECT_KIND_COUNT]
HANDLERS[<int>EFFECT_SET_IMPULSE] = set_impulse
HANDLERS[<int>EFFECT_ADD_IMPULSE] = add_impulse
HANDLERS[<int>EFFECT_SHIFT] = shift
HANDLERS[<int>EFFECT_PUSH_DEPTH] = push_depth
HANDLERS[<int>EFFECT_HEALTH] = health
HANDLERS[<int>EFFECT_FOLLOW_ON_HIT] = follow_on_hit
HANDLERS[<int>EFFECT_SOUND] = sound
HANDLERS[<int>EFFECT_SHAKE] = shake
HANDLERS[<int>EFFECT_LAUNCH_ITEM] = launch
HANDLERS[<int>EFFECT_SUMMON_ENEMY] = summon


cdef bint is_overtaken_by_scripts(Sim* sim, Entity* entity) noexcept nogil:
    """Calls `on_frame` where one of the author's frames begins. Returns whether that set an animation."""
    cdef const Frames* frames = &sim.tables.frames
    cdef const Animation* animation = animation_of(sim, entity)
    cdef int32_t frame = entity.frame, marks = entity.marks
    cdef bint is_overtaken
    if frame != animation.first_frame and frames.number[frame] == frames.number[frame - 1]:
        return False
    entity.marks &= ~MARK_RESTARTED
    run_hook(sim, entity, model_of(sim, entity).ai, ENTRY_ON_FRAME)
    if not entity.marks & MARK_RESTARTED and animation.hook.script != model_of(sim, entity).ai.script:
        run_hook(sim, entity, animation.hook, ENTRY_ON_FRAME)
    is_overtaken = entity.marks & MARK_RESTARTED != 0
    entity.marks |= marks & MARK_RESTARTED
    return is_overtaken


cdef void fire_effects(Sim* sim, Entity* entity) noexcept nogil:
    """Does nothing unless the entity has entered a frame since the last call."""
    cdef const Frames* frames = &sim.tables.frames
    cdef const Effect* effect
    cdef int32_t index
    if not entity.effects_due:
        return
    entity.effects_due = False
    if is_overtaken_by_scripts(sim, entity):
        return
    for index in range(frames.effect_count[entity.frame]):
        effect = &sim.tables.effects[frames.first_effect[entity.frame] + index]
        HANDLERS[<int>effect.kind](sim, entity, effect)
