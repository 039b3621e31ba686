"""Being hit, knocked down, getting up and dying.

All of it runs inside check_being_hit(), so a script that replaces the AI and makes only that call
still staggers, falls, rises and dies. The timer is the reaction's own, as such a script may be
playing other animations meanwhile.
"""

from libc.stdint cimport int32_t

from engine._core.animation cimport play
from engine._core.classic.joypad cimport holds, take
from engine._core.classic.modes cimport (
    MODES_DOWN, MODE_COUNT, MODE_DYING, MODE_HELD, MODE_HURT, MODE_KNOCKED_DOWN, MODE_LYING, MODE_RISING,
    MODE_SHOCKED, SLOT_HURT, SLOT_KNOCKED_DOWN, SLOT_LAND, SLOT_LYING, SLOT_SHOCKED, SLOT_STAND_UP, Behaviour,
    end_throw, enter_mode, is_in, is_reacting, land, return_to_standing,
)
from engine._core.combat cimport accept_contact, inflict, record_defeat
from engine._core.fixed cimport PIXEL
from engine._core.movement cimport apply_physics, is_airborne, stop_on_floor_plane
from engine._core.probe cimport CAUSE_THROW
from engine._core.state cimport (
    BUTTON_JUMP, BUTTON_UP, EVENT_SHAKE, MARK_MOVED, MARK_REACTED, MARK_RESTARTED, REQUEST_JUMP, Contact,
    Entity, Sim, animation_of, emit, find, handle_of, is_fighter, model_of, play_cue,
)
from engine._core.tables cimport CUE_THUD, NONE

cdef enum:
    KNOCKDOWN_BACK = PIXEL * 2
    KNOCKDOWN_UP = PIXEL * 7 // 2
    BOUNCE_UP = PIXEL * 7 // 4
    DYING_TICKS = 40
    FREE_STABS = 2
    SHOCK_TICKS = 32
    PLAYER_RISE_GRACE = 40

cdef int32_t SLOTS[<int>MODE_COUNT]
SLOTS[<int>MODE_HURT] = SLOT_HURT
SLOTS[<int>MODE_KNOCKED_DOWN] = SLOT_KNOCKED_DOWN
SLOTS[<int>MODE_LYING] = SLOT_LYING
SLOTS[<int>MODE_RISING] = SLOT_STAND_UP
SLOTS[<int>MODE_DYING] = SLOT_LYING
SLOTS[<int>MODE_SHOCKED] = SLOT_SHOCKED


cdef void react(Sim* sim, Entity* entity, int32_t mode) noexcept nogil:
    enter_mode(entity, mode, 0)
    play(sim, entity, SLOTS[mode])
    entity.reaction_timer = animation_of(sim, entity).duration
    if mode == MODE_DYING:
        entity.reaction_timer = entity.grace = DYING_TICKS
    elif mode == MODE_SHOCKED:
        entity.reaction_timer = SHOCK_TICKS
    entity.combo_step = 0
    entity.marks |= MARK_REACTED


cdef inline bint time_is_up(Entity* entity) noexcept nogil:
    entity.reaction_timer = max(entity.reaction_timer - 1, 0)
    return entity.reaction_timer == 0


cdef inline void check_defeat(Sim* sim, Entity* entity, const Entity* victor) noexcept nogil:
    if entity.health == 0 and not entity.defeated:
        record_defeat(sim, entity, victor)


cdef void knock_down(Sim* sim, Entity* entity, int32_t direction) noexcept nogil:
    stop_on_floor_plane(entity)
    entity.facing = -direction
    entity.height = max(entity.height, 0)
    entity.impulse_x = KNOCKDOWN_BACK * direction
    entity.impulse_up = KNOCKDOWN_UP
    react(sim, entity, MODE_KNOCKED_DOWN)


cdef void stagger(Sim* sim, Entity* entity) noexcept nogil:
    if time_is_up(entity):
        return_to_standing(sim, entity)


cdef void convulse(Sim* sim, Entity* entity) noexcept nogil:
    if time_is_up(entity):
        knock_down(sim, entity, -entity.facing)


cdef bint lands_on_feet(Sim* sim, Entity* entity) noexcept nogil:
    """Ends a throw: with a safe landing, or else with its damage."""
    cdef const Entity* thrower = find(sim, entity.owner)
    end_throw(entity)
    if entity.may_land_safely and not entity.defeated:
        if holds(sim, entity, BUTTON_UP) and holds(sim, entity, BUTTON_JUMP):
            take(sim, entity, REQUEST_JUMP)
            land(sim, entity, SLOT_LAND)
            return True
    inflict(sim, entity, thrower, entity.landing_damage, CAUSE_THROW)
    check_defeat(sim, entity, thrower)
    return False


cdef void fly(Sim* sim, Entity* entity) noexcept nogil:
    cdef int32_t quake = model_of(sim, entity).thrown_quake if entity.thrown else model_of(sim, entity).quake
    if is_airborne(entity) or (entity.thrown and lands_on_feet(sim, entity)):
        return
    entity.impulse_x //= 2
    entity.impulse_up = BOUNCE_UP
    react(sim, entity, MODE_LYING)
    entity.reaction_timer += 1  # the tick that ends the bounce
    play_cue(sim, CUE_THUD, entity)
    if quake:
        emit(sim, EVENT_SHAKE, quake, entity)


cdef void lie(Sim* sim, Entity* entity) noexcept nogil:
    """The time on the floor, and its animation, start once the bounce is over."""
    if entity.reaction_timer > animation_of(sim, entity).duration:
        entity.marks |= MARK_RESTARTED
    if is_airborne(entity):
        return
    stop_on_floor_plane(entity)
    if time_is_up(entity):
        react(sim, entity, MODE_DYING if entity.defeated else MODE_RISING)


cdef void rise(Sim* sim, Entity* entity) noexcept nogil:
    if not time_is_up(entity):
        return
    if entity.defeated:
        knock_down(sim, entity, -entity.facing)
        return
    return_to_standing(sim, entity)
    if entity.player != NONE:
        entity.grace = PLAYER_RISE_GRACE


cdef void fade(Sim* sim, Entity* entity) noexcept nogil:
    if time_is_up(entity):
        entity.leaving = True


# Holds and pits move their victims themselves.
cdef Behaviour REACTIONS[<int>MODE_COUNT]
REACTIONS[<int>MODE_HURT] = stagger
REACTIONS[<int>MODE_KNOCKED_DOWN] = fly
REACTIONS[<int>MODE_LYING] = lie
REACTIONS[<int>MODE_RISING] = rise
REACTIONS[<int>MODE_DYING] = fade
REACTIONS[<int>MODE_SHOCKED] = convulse


cdef void begin_reaction(Sim* sim, Entity* entity) noexcept nogil:
    """Starts the reaction that a script has put in `object_mode`."""
    if entity.object_mode == MODE_KNOCKED_DOWN:
        knock_down(sim, entity, -entity.facing)
        return
    if entity.object_mode == MODE_DYING:
        entity.health = 0
        record_defeat(sim, entity, NULL)
    react(sim, entity, entity.object_mode)


cdef void take_hit(Sim* sim, Entity* entity, const Contact* contact) noexcept nogil:
    cdef const Entity* attacker = &sim.world.entities[contact.attacker]
    # A stab repeats faster than a stagger ends, and would otherwise go on for ever.
    cdef bint is_last_stab = attacker.weapon != 0 and not attacker.link and entity.hits_in_a_row >= FREE_STABS
    if is_fighter(attacker) and not attacker.touch_damage:
        entity.target = handle_of(sim, attacker)
    entity.marks |= MARK_MOVED  # the hit pause begins where it was struck
    entity.hits_in_a_row += 1
    check_defeat(sim, entity, attacker)
    if contact.attack.electric:
        stop_on_floor_plane(entity)
        entity.facing = -contact.direction
        react(sim, entity, MODE_SHOCKED)
    elif entity.defeated or entity.height > 0 or contact.attack.knocks_down or is_last_stab:
        knock_down(sim, entity, contact.direction)
    elif entity.object_mode != MODE_HELD or entity.link != handle_of(sim, attacker):
        stop_on_floor_plane(entity)
        entity.impulse_up = 0
        react(sim, entity, MODE_HURT)


cdef bint check_being_hit(Sim* sim, Entity* entity) noexcept nogil:
    """Takes this tick's hit and returns True, or else moves a reaction on by one tick."""
    # It may have been knocked down by a script since this tick's scan.
    cdef const Contact* contact = NULL
    if not entity.intangible:
        contact = accept_contact(sim, entity)
    if contact != NULL:
        take_hit(sim, entity, contact)
        return True
    check_defeat(sim, entity, NULL)
    if entity.defeated and not is_in(entity, MODES_DOWN):
        knock_down(sim, entity, -entity.facing)
    if is_reacting(entity) and not entity.marks & MARK_REACTED and not entity.pause:
        entity.marks |= MARK_REACTED
        if REACTIONS[entity.object_mode] != NULL:
            apply_physics(sim, entity)
            REACTIONS[entity.object_mode](sim, entity)
    return False
