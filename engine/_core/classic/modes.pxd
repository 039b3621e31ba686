# The object modes and animation slots that Classic controllers know, and the moves between them.

from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim

# Scripts see these numbers: add new modes at the end.
cdef enum Mode:
    MODE_STANDING
    MODE_PERFORMING         # plays the current animation to its end
    MODE_ATTACKING          # the same, for an attack that the controller chose
    MODE_JUMPING
    MODE_FALLING
    MODE_HURT
    MODE_KNOCKED_DOWN
    MODE_LYING
    MODE_RISING
    MODE_DYING
    MODE_APPROACHING
    MODE_FLANKING
    MODE_HOVERING
    MODE_RETREATING
    MODE_COUNT

cdef enum Slot:
    SLOT_STANDING = 0
    SLOT_WALK = 1
    SLOT_JUMP = 2
    SLOT_HURT = 9
    SLOT_KNOCKED_DOWN = 10
    SLOT_LYING = 11
    SLOT_STAND_UP = 12
    SLOT_LAND = 15
    SLOT_LAND_FROM_ATTACK = 16
    SLOT_FALL = 17
    SLOT_JUMP_ATTACK = 26
    SLOT_FORWARD_JUMP_ATTACK = 27
    SLOT_DOWNWARD_JUMP_ATTACK = 28
    SLOT_PUNCH = 29
    SLOT_HEAVY_PUNCH = 30
    SLOT_COMBO_END_A = 31
    SLOT_COMBO_END_B = 32

# Entity.mode while jumping.
cdef enum:
    JUMP_CROUCHING
    JUMP_FLYING
    JUMP_ATTACKED

ctypedef void (*Behaviour)(Sim* sim, Entity* entity) noexcept nogil

cdef void return_to_standing(Sim* sim, Entity* entity) noexcept nogil
cdef void start_attack(Sim* sim, Entity* entity, int32_t slot) noexcept nogil
cdef void take_off(Sim* sim, Entity* entity) noexcept nogil
cdef void land(Sim* sim, Entity* entity, int32_t slot) noexcept nogil
cdef void perform(Sim* sim, Entity* entity) noexcept nogil
cdef void drop(Sim* sim, Entity* entity) noexcept nogil


cdef inline bint is_reacting(const Entity* entity) noexcept nogil:
    return MODE_HURT <= entity.object_mode <= MODE_DYING


cdef inline bint is_manoeuvring(const Entity* entity) noexcept nogil:
    """In one of the modes that a standing enemy decides on."""
    return MODE_APPROACHING <= entity.object_mode <= MODE_RETREATING


cdef inline void switch_mode(Entity* entity, int32_t mode) noexcept nogil:
    """Leaves `mode` and `mode_timer` as they are."""
    entity.object_mode = mode
    entity.reaction_timer = 0
    entity.intangible = MODE_KNOCKED_DOWN <= mode <= MODE_DYING


cdef inline void enter_mode(Entity* entity, int32_t mode, int32_t timer) noexcept nogil:
    switch_mode(entity, mode)
    entity.mode = 0
    entity.mode_timer = timer
