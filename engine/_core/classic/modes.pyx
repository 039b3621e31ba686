"""The behaviour that players and enemies share when they are not reacting to a hit."""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport keep_playing, play, play_from
from engine._core.fixed cimport PIXEL, saturate
from engine._core.movement cimport apply_physics, is_airborne, stop_on_floor_plane
from engine._core.state cimport MARK_STEERED, Entity, Sim, model_of, play_cue
from engine._core.tables cimport CUE_JUMP, CUE_LAND, CUE_SWING

cdef enum:
    AIR_ACCELERATION = PIXEL // 4
    AIR_SPEED_CAP = PIXEL * 2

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
    "running": MODE_RUNNING,
    "special": MODE_SPECIAL,
    "grabbing": MODE_GRABBING,
    "vaulting": MODE_VAULTING,
    "carrying": MODE_CARRYING,
    "throwing": MODE_THROWING,
    "held": MODE_HELD,
    "thrown": MODE_THROWN,
    "shocked": MODE_SHOCKED,
    "plunging": MODE_PLUNGING,
    "entering": MODE_ENTERING,
    "fetching": MODE_FETCHING,
}


cdef void return_to_standing(Sim* sim, Entity* entity) noexcept nogil:
    """In the air it falls first. The defeated stay down."""
    if entity.defeated:
        return
    end_throw(entity)
    entity.hits_in_a_row = 0
    entity.height = max(entity.height, 0)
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


cdef void steer(Entity* entity, int32_t direction) noexcept nogil:
    """The cap only limits what steering adds, so an event may set a faster impulse."""
    cdef int64_t speed = <int64_t>entity.impulse_x * direction
    if direction and speed < AIR_SPEED_CAP and not entity.marks & MARK_STEERED:
        entity.impulse_x = saturate(min(speed + AIR_ACCELERATION, <int64_t>AIR_SPEED_CAP) * direction)


cdef void stay(Sim* sim, Entity* entity) noexcept nogil:
    """A thrower hangs where it is, even in the air, unless its animation moves it."""
    if entity.impulse_x or entity.impulse_depth or entity.impulse_up:
        apply_physics(sim, entity)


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
