"""Being hit, knocked down, getting up and dying.

All of it runs inside check_being_hit(), so a script that replaces the AI and makes only that call
still staggers, falls, rises and dies. The timer is the reaction's own, as such a script may be
playing other animations meanwhile.
"""

from libc.stdint cimport int32_t

from engine._core.animation cimport play
from engine._core.classic.modes cimport (
    MODE_COUNT, MODE_DYING, MODE_HURT, MODE_KNOCKED_DOWN, MODE_LYING, MODE_RISING, SLOT_HURT,
    SLOT_KNOCKED_DOWN, SLOT_LYING, SLOT_STAND_UP, Behaviour, enter_mode, is_reacting, return_to_standing,
)
from engine._core.combat cimport accept_contact, record_defeat
from engine._core.fixed cimport PIXEL
from engine._core.movement cimport apply_physics, is_airborne, stop_on_floor_plane
from engine._core.state cimport (
    EVENT_SHAKE, MARK_MOVED, MARK_REACTED, MARK_RESTARTED, Contact, Entity, Sim, animation_of, emit,
    handle_of, model_of, play_cue,
)
from engine._core.tables cimport CUE_THUD, NONE

cdef enum:
    KNOCKDOWN_BACK = PIXEL * 2
    KNOCKDOWN_UP = PIXEL * 7 // 2
    BOUNCE_UP = PIXEL * 7 // 4
    DYING_TICKS = 40
    PLAYER_RISE_GRACE = 40

cdef int32_t SLOTS[<int>MODE_COUNT]
SLOTS[<int>MODE_HURT] = SLOT_HURT
SLOTS[<int>MODE_KNOCKED_DOWN] = SLOT_KNOCKED_DOWN
SLOTS[<int>MODE_LYING] = SLOT_LYING
SLOTS[<int>MODE_RISING] = SLOT_STAND_UP
SLOTS[<int>MODE_DYING] = SLOT_LYING


cdef void react(Sim* sim, Entity* entity, int32_t mode) noexcept nogil:
    enter_mode(entity, mode, 0)
    play(sim, entity, SLOTS[mode])
    entity.reaction_timer = animation_of(sim, entity).duration
    if mode == MODE_DYING:
        entity.reaction_timer = entity.grace = DYING_TICKS
    entity.combo_step = 0
    entity.marks |= MARK_REACTED


cdef inline bint time_is_up(Entity* entity) noexcept nogil:
    entity.reaction_timer = max(entity.reaction_timer - 1, 0)
    return entity.reaction_timer == 0


cdef void knock_down(Sim* sim, Entity* entity, int32_t direction) noexcept nogil:
    stop_on_floor_plane(entity)
    entity.facing = -direction
    entity.impulse_x = KNOCKDOWN_BACK * direction
    entity.impulse_up = KNOCKDOWN_UP
    react(sim, entity, MODE_KNOCKED_DOWN)


cdef void stagger(Sim* sim, Entity* entity) noexcept nogil:
    if time_is_up(entity):
        return_to_standing(sim, entity)


cdef void fly(Sim* sim, Entity* entity) noexcept nogil:
    if is_airborne(entity):
        return
    entity.impulse_x //= 2
    entity.impulse_up = BOUNCE_UP
    react(sim, entity, MODE_LYING)
    entity.reaction_timer += 1  # the tick that ends the bounce
    play_cue(sim, CUE_THUD, entity)
    if model_of(sim, entity).quake:
        emit(sim, EVENT_SHAKE, model_of(sim, entity).quake, entity)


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


cdef Behaviour REACTIONS[<int>MODE_COUNT]
REACTIONS[<int>MODE_HURT] = stagger
REACTIONS[<int>MODE_KNOCKED_DOWN] = fly
REACTIONS[<int>MODE_LYING] = lie
REACTIONS[<int>MODE_RISING] = rise
REACTIONS[<int>MODE_DYING] = fade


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
    entity.target = handle_of(sim, attacker)
    entity.marks |= MARK_MOVED  # the hit pause begins where it was struck
    if entity.health == 0 and not entity.defeated:
        record_defeat(sim, entity, attacker)
    if entity.defeated or entity.height > 0 or sim.tables.attacks[contact.attack].knocks_down:
        knock_down(sim, entity, contact.facing)
    else:
        stop_on_floor_plane(entity)
        entity.impulse_up = 0
        react(sim, entity, MODE_HURT)


cdef bint check_being_hit(Sim* sim, Entity* entity) noexcept nogil:
    """Takes this tick's hit and returns True, or else moves a reaction on by one tick."""
    cdef const Contact* contact = accept_contact(sim, entity)
    if contact != NULL:
        take_hit(sim, entity, contact)
        return True
    if entity.health == 0 and not entity.defeated:
        record_defeat(sim, entity, NULL)
    if entity.defeated and not entity.intangible:
        knock_down(sim, entity, -entity.facing)
    if is_reacting(entity) and not entity.marks & MARK_REACTED and not entity.pause:
        entity.marks |= MARK_REACTED
        apply_physics(sim, entity)
        REACTIONS[entity.object_mode](sim, entity)
    return False
