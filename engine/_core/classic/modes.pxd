# The object modes and animation slots that Classic controllers know, and the moves between them.

from libc.stdint cimport int32_t

from engine._core.state cimport Entity, Sim, is_fighter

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
    MODE_RUNNING
    MODE_SPECIAL
    MODE_GRABBING
    MODE_VAULTING
    MODE_CARRYING
    MODE_THROWING
    MODE_HELD
    MODE_THROWN             # still in the thrower's hands; the flight is MODE_KNOCKED_DOWN
    MODE_SHOCKED
    MODE_PLUNGING
    MODE_ENTERING
    MODE_FETCHING
    MODE_COUNT

# Sets of modes.
cdef enum:
    MODES_DOWN = (
        1 << MODE_KNOCKED_DOWN | 1 << MODE_LYING | 1 << MODE_RISING | 1 << MODE_DYING | 1 << MODE_THROWN
        | 1 << MODE_SHOCKED | 1 << MODE_PLUNGING
    )
    MODES_REACTING = MODES_DOWN | 1 << MODE_HURT | 1 << MODE_HELD
    MODES_HOLDING = 1 << MODE_GRABBING | 1 << MODE_VAULTING | 1 << MODE_CARRYING | 1 << MODE_THROWING
    MODES_HELD = 1 << MODE_HELD | 1 << MODE_THROWN
    MODES_MANOEUVRING = (
        1 << MODE_APPROACHING | 1 << MODE_FLANKING | 1 << MODE_HOVERING | 1 << MODE_RETREATING
        | 1 << MODE_FETCHING
    )

cdef enum Slot:
    SLOT_STANDING = 0
    SLOT_WALK = 1
    SLOT_JUMP = 2
    SLOT_VAULT = 3
    SLOT_GRAB_FRONT = 4
    SLOT_GRAB_BACK = 5
    SLOT_HELD_FRONT = 6
    SLOT_HELD_BACK = 7
    SLOT_HELD_HURT = 8
    SLOT_HURT = 9
    SLOT_KNOCKED_DOWN = 10
    SLOT_LYING = 11
    SLOT_STAND_UP = 12
    SLOT_SHOCKED = 13
    SLOT_PICK_UP = 14
    SLOT_LAND = 15
    SLOT_LAND_FROM_ATTACK = 16
    SLOT_FALL = 17
    SLOT_FRONT_SLAMMED = 18
    SLOT_FLIPPED = 21
    SLOT_AIR_THROWN = 22
    SLOT_ATOMIC_DROPPED = 23
    SLOT_FRONT_THROW = 24
    SLOT_BACK_THROW = 25
    SLOT_JUMP_ATTACK = 26
    SLOT_FORWARD_JUMP_ATTACK = 27
    SLOT_DOWNWARD_JUMP_ATTACK = 28
    SLOT_PUNCH = 29
    SLOT_HEAVY_PUNCH = 30
    SLOT_COMBO_END_A = 31
    SLOT_COMBO_END_B = 32
    SLOT_GRAB_ATTACK = 33
    SLOT_GRAB_FINISHER = 34
    SLOT_DEFENSIVE_SPECIAL = 35
    SLOT_BLITZ = 36
    SLOT_OFFENSIVE_SPECIAL = 37
    SLOT_BACK_ATTACK = 38
    SLOT_STATIC_GRAB_ATTACK = 39
    SLOT_RUN = 40
    SLOT_AIR_THROW = 40
    SLOT_VAULT_MOVE = 41    # the vault throw, or the atomic drop
    SLOT_KNIFE = 42
    SLOT_WEAPON_THROW = 44
    SLOT_CHARGE = 49

# Entity.mode while grabbing.
cdef enum:
    GRAB_HOLDING
    GRAB_STRIKING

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
cdef void steer(Entity* entity, int32_t direction) noexcept nogil
cdef void stay(Sim* sim, Entity* entity) noexcept nogil
cdef void perform(Sim* sim, Entity* entity) noexcept nogil
cdef void drop(Sim* sim, Entity* entity) noexcept nogil


cdef inline bint is_in(const Entity* entity, int32_t modes) noexcept nogil:
    """Items number their modes apart, and are in none of these."""
    return is_fighter(entity) and modes >> entity.object_mode & 1


cdef inline bint is_reacting(const Entity* entity) noexcept nogil:
    return is_in(entity, MODES_REACTING)


cdef inline bint is_manoeuvring(const Entity* entity) noexcept nogil:
    """In one of the modes that a standing enemy decides on."""
    return is_in(entity, MODES_MANOEUVRING)


cdef inline void end_throw(Entity* victim) noexcept nogil:
    """It no longer floors what it touches, nor takes damage on landing."""
    victim.thrown = False
    victim.owner = victim.touch_damage = 0


cdef inline void switch_mode(Entity* entity, int32_t mode) noexcept nogil:
    """Leaves `mode` and `mode_timer` as they are."""
    entity.object_mode = mode
    entity.reaction_timer = 0
    entity.intangible = is_in(entity, MODES_DOWN | 1 << MODE_THROWING)


cdef inline void enter_mode(Entity* entity, int32_t mode, int32_t timer) noexcept nogil:
    switch_mode(entity, mode)
    entity.mode = 0
    entity.mode_timer = timer
