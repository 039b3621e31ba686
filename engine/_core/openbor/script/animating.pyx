"""The built-ins that change an entity's animation or frame."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport VALUE_ENTITY, Problem, Value
from engine._core.openbor.actor cimport ACTION_ATTACK, ACTION_PERFORM, ATTACK_PREPARED
from engine._core.openbor.basics cimport animation_for, clip_of, frame_number, present
from engine._core.openbor.playback cimport carry_frame_over, enter_frame, restart, show
from engine._core.openbor.roaming cimport show_stride
from engine._core.openbor.script.declaring cimport declare_function
from engine._core.openbor.states cimport clear_states, finish
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_ENTITY
from engine._core.tables cimport NONE
from engine._core.values cimport to_whole

cdef enum:
    KEEPS_FRAME = 2         # as `resetable`


cdef void play_as_asked(Sim* sim, Entity* entity, const Value* given) noexcept nogil:
    """`given` is an animation and `resetable`; without the first it goes on with the current one."""
    cdef int64_t slot = NONE, resetable = 0
    cdef int32_t number = frame_number(sim, entity), animation
    to_whole(&given[0], &slot)
    to_whole(&given[1], &resetable)
    animation = animation_for(sim, entity, <int32_t>slot)
    if animation != NONE and resetable & KEEPS_FRAME:
        entity.slot = <int32_t>slot
        carry_frame_over(sim, entity, animation, 0)
        carry_frame_over(sim, entity, animation, number if number < clip_of(sim, entity).frame_count else 0)
    elif resetable:
        restart(sim, entity, <int32_t>slot)
    else:
        show(sim, entity, <int32_t>slot)


cdef void begin(Entity* entity, int32_t action) noexcept nogil:
    clear_states(&entity.bor)
    entity.bor.action = action
    entity.bor.downed = entity.bor.hit_from_behind = False


cdef Problem perform_attack(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    begin(entity, ACTION_ATTACK)
    entity.bor.attacking = ATTACK_PREPARED
    play_as_asked(sim, entity, given)
    return NULL


cdef Problem execute_animation(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    begin(entity, ACTION_PERFORM)
    play_as_asked(sim, entity, given)
    return NULL


cdef Problem set_idle(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t stall = 0
    entity.bor.downed = False
    finish(sim, entity)
    play_as_asked(sim, entity, given)
    if to_whole(&given[2], &stall) == NULL:
        entity.bor.stall_time = <int32_t>min(sim.world.tick + max(stall, 0), 0x7FFFFFFF)
    return NULL


cdef Problem update_frame(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t number = 0
    cdef Problem problem = to_whole(given, &number)
    if problem == NULL:
        enter_frame(sim, entity, <int32_t>number)
    return problem


cdef Problem adjust_walk(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    show_stride(sim, entity, present(sim, given.integer) if given.kind == VALUE_ENTITY else NULL)
    return NULL


declare_function(
    "performattack", "entity animation resetable", SUBJECT_ENTITY, perform_attack, "Plays it as an attack."
)
declare_function(
    "executeanimation", "entity animation resetable", SUBJECT_ENTITY, execute_animation,
    "Plays it out, and then stands.",
)
declare_function(
    "setidle", "entity animation resetable stall", SUBJECT_ENTITY, set_idle, "Frees it to act, playing that."
)
declare_function("updateframe", "entity frame", SUBJECT_ENTITY, update_frame, "Enters that frame.")
declare_function(
    "adjustwalkanimation", "entity target", SUBJECT_ENTITY, adjust_walk, "Picks its walk by that target."
)
