"""The behaviour that players and enemies share when they are not reacting to a hit."""

from libc.stdint cimport int32_t

from engine._core.animation cimport keep_playing, play, play_from
from engine._core.movement cimport apply_physics, is_airborne, stop_on_floor_plane
from engine._core.state cimport Entity, Sim, model_of, play_cue
from engine._core.tables cimport CUE_JUMP, CUE_LAND, CUE_SWING

MODES = {
    "standing": MODE_STANDING,
    "performing": MODE_PERFORMING,
    "attacking": MODE_ATTACKING,
    "jumping": MODE_JUMPING,
    "falling": MODE_FALLING,
    "hurt": MODE_HURT,
    "knocked_down": MODE_KNOCKED_DOWN,
    "lying": MODE_LYING,
    "rising": MODE_RISING,
    "dying": MODE_DYING,
    "approaching": MODE_APPROACHING,
    "flanking": MODE_FLANKING,
    "hovering": MODE_HOVERING,
    "retreating": MODE_RETREATING,
}


cdef void return_to_standing(Sim* sim, Entity* entity) noexcept nogil:
    """In the air it falls first. The defeated stay down."""
    if entity.defeated:
        return
    if entity.height > 0:
        enter_mode(entity, MODE_FALLING, 0)
        play(sim, entity, SLOT_FALL)
    else:
        stop_on_floor_plane(entity)
        entity.impulse_up = 0
        enter_mode(entity, MODE_STANDING, 0)
        play(sim, entity, SLOT_STANDING)


cdef void start_attack(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    enter_mode(entity, MODE_ATTACKING, 0)
    play(sim, entity, slot)
    play_cue(sim, CUE_SWING, entity)


cdef void take_off(Sim* sim, Entity* entity) noexcept nogil:
    entity.mode = JUMP_FLYING
    if entity.slot <= SLOT_WALK:
        play_from(sim, entity, SLOT_JUMP, model_of(sim, entity).jump_delay)
    if not is_airborne(entity):
        entity.impulse_x = 0
        entity.impulse_up = model_of(sim, entity).jump_impulse
        play_cue(sim, CUE_JUMP, entity)


cdef void land(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    stop_on_floor_plane(entity)
    enter_mode(entity, MODE_PERFORMING, 0)
    play(sim, entity, slot)
    play_cue(sim, CUE_LAND, entity)


cdef void perform(Sim* sim, Entity* entity) noexcept nogil:
    apply_physics(sim, entity)
    if entity.animation_over:
        return_to_standing(sim, entity)


cdef void drop(Sim* sim, Entity* entity) noexcept nogil:
    if entity.slot <= SLOT_WALK:
        keep_playing(sim, entity, SLOT_FALL)
    apply_physics(sim, entity)
    if not is_airborne(entity):
        land(sim, entity, SLOT_LAND)
