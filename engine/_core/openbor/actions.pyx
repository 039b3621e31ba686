"""Carries on whatever a module's entity is in the middle of, and ends it when its time comes."""

from libc.stdint cimport int64_t

from engine._core.openbor.actor cimport (
    ACTION_ATTACK, ACTION_AWAIT_JUMPER, ACTION_AWAIT_THROW, ACTION_BLOCK, ACTION_CROUCH,
    ACTION_DROP_IN, ACTION_DUCK, ACTION_EXPLODE, ACTION_FALL, ACTION_HELD, ACTION_HOLD, ACTION_HOLD_ATTACK,
    ACTION_JUMP, ACTION_LIE, ACTION_NONE, ACTION_PAIN, ACTION_PERFORM, ACTION_RISE, ACTION_TURN,
    ACTION_VANISH, ACTION_WALK_OFF, ACTION_WIND_UP, ATTACK_NONE, DUCK_DOWN, IDLE_READY, MIND_AI,
    SPAWN_DUST_LAND, Actor,
)
from engine._core.openbor.ai_attacks cimport await_jumper, back_off, wind_up
from engine._core.openbor.basics cimport SECOND, after, clip_of, gap, halt, has, in_air, is_playing_out, sound
from engine._core.openbor.codes cimport ANI_IDLE, ANI_JUMPLAND, RUN_LAND, SOUND_JUMP
from engine._core.openbor.costs cimport pay
from engine._core.openbor.deaths cimport vanish
from engine._core.openbor.defence cimport keep_guard
from engine._core.openbor.holds cimport await_throw, end_hold_attack, keep_hold
from engine._core.openbor.reactions cimport end_fall, lie
from engine._core.openbor.spawning cimport dismiss, raise_dust
from engine._core.openbor.states cimport finish, perform, protect, stay_down, take_off
from engine._core.openbor.strikes cimport set_off_smart_bomb
from engine._core.openbor.weapons cimport spend_ammunition
from engine._core.state cimport Entity, Sim, handle_of
from engine._core.tables cimport NONE

cdef enum:
    SETTLED_HEIGHT = 4 * 65536          # an attack does not end farther than this from the floor


cdef void play_out(Sim* sim, Entity* entity) noexcept nogil:
    if not entity.bor.playing:
        finish(sim, entity)


cdef void descend(Sim* sim, Entity* entity) noexcept nogil:
    if in_air(entity):
        return
    entity.bor.action = ACTION_NONE
    entity.bor.idle = IDLE_READY
    if entity.health <= 0 and entity.player == NONE:
        dismiss(sim, entity)


cdef void walk_off(Sim* sim, Entity* entity) noexcept nogil:
    if not in_air(entity) and not is_playing_out(sim, entity):
        finish(sim, entity)


cdef void complete_turn(Sim* sim, Entity* entity) noexcept nogil:
    if not entity.bor.playing:
        entity.facing = -entity.facing
        finish(sim, entity)


cdef void spring(Sim* sim, Entity* entity) noexcept nogil:
    if not entity.bor.playing:
        sound(sim, SOUND_JUMP, entity)
        take_off(sim, entity)


cdef void land_jump(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    if in_air(entity) or entity.impulse_up > 0:
        return
    entity.height = actor.floor
    entity.impulse_up = 0
    halt(entity)
    actor.jumping = False
    actor.attacking = ATTACK_NONE
    if not actor.traits.run & RUN_LAND:
        actor.running = 0
    if clip_of(sim, entity).land_frame != NONE:
        play_out(sim, entity)
        return
    raise_dust(sim, entity, actor.traits.land_dust, SPAWN_DUST_LAND)
    if has(sim, entity, ANI_JUMPLAND):
        perform(sim, entity, ACTION_PERFORM, ANI_JUMPLAND)
    else:
        finish(sim, entity)


cdef void sink(Sim* sim, Entity* entity) noexcept nogil:
    if not entity.bor.playing:
        stay_down(sim, entity)


cdef void follow_through(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    if actor.playing or gap(entity.height, actor.floor) >= SETTLED_HEIGHT:
        return
    if actor.owes_cost:
        pay(sim, entity, clip_of(sim, entity))
    if sim.world.stage.bor.bomber == handle_of(sim, entity):
        sim.world.stage.bor.bomber = 0
        if actor.traits.smart_bomb != NONE:
            set_off_smart_bomb(sim, entity, actor.traits.smart_bomb)
    if actor.owes_shot:
        spend_ammunition(sim, entity)
    actor.owes_cost = actor.owes_shot = False
    actor.attacking = ATTACK_NONE
    if actor.ducking == DUCK_DOWN:
        stay_down(sim, entity)
    elif actor.mind != MIND_AI or not back_off(sim, entity):
        finish(sim, entity)
    if actor.mind == MIND_AI:
        actor.stall_time = after(sim, max(SECOND - <int64_t>actor.traits.aggression, SECOND // 2))


cdef void recover(Sim* sim, Entity* entity) noexcept nogil:
    if entity.bor.playing and not (entity.slot == ANI_IDLE and clip_of(sim, entity).loops):
        return
    if in_air(entity):
        return
    entity.bor.hit_from_behind = False
    if entity.link:
        entity.bor.action = ACTION_HELD
    else:
        finish(sim, entity)


cdef void stay_held(Sim* sim, Entity* entity) noexcept nogil:
    if not entity.link:
        entity.bor.stall_time = 0
        finish(sim, entity)


cdef void get_up(Sim* sim, Entity* entity) noexcept nogil:
    if not entity.bor.playing:
        protect(sim, entity, entity.bor.traits.rise_protection)
        finish(sim, entity)


cdef void burn_out(Sim* sim, Entity* entity) noexcept nogil:
    if not entity.bor.playing:
        dismiss(sim, entity)


ACTIONS[ACTION_PERFORM] = play_out
ACTIONS[ACTION_DROP_IN] = descend
ACTIONS[ACTION_WALK_OFF] = walk_off
ACTIONS[ACTION_TURN] = complete_turn
ACTIONS[ACTION_CROUCH] = spring
ACTIONS[ACTION_JUMP] = land_jump
ACTIONS[ACTION_DUCK] = sink
ACTIONS[ACTION_WIND_UP] = wind_up
ACTIONS[ACTION_AWAIT_JUMPER] = await_jumper
ACTIONS[ACTION_ATTACK] = follow_through
ACTIONS[ACTION_BLOCK] = keep_guard
ACTIONS[ACTION_HOLD] = keep_hold
ACTIONS[ACTION_HOLD_ATTACK] = end_hold_attack
ACTIONS[ACTION_AWAIT_THROW] = await_throw
ACTIONS[ACTION_HELD] = stay_held
ACTIONS[ACTION_PAIN] = recover
ACTIONS[ACTION_FALL] = end_fall
ACTIONS[ACTION_LIE] = lie
ACTIONS[ACTION_RISE] = get_up
ACTIONS[ACTION_VANISH] = vanish
ACTIONS[ACTION_EXPLODE] = burn_out
