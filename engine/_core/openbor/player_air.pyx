"""A module player in the air: attacks, and as much steering as `air_control` allows."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport fixed, magnitude, saturate
from engine._core.openbor.actor cimport ATTACK_ACTIVE, Actor
from engine._core.openbor.basics cimport clip_for, either, halt, has, rules_of, times
from engine._core.openbor.codes cimport (
    AIR_JUMP_TURN, AIR_JUMP_X_ADJUST, AIR_JUMP_X_MOVE, AIR_JUMP_X_STOP, AIR_JUMP_Y_STOP, AIR_JUMP_Z_ADJUST,
    ANI_JUMPATTACK, ANI_JUMPATTACK2, ANI_JUMPATTACK3, ANI_JUMPCANT, ANI_JUMPFORWARD, ANI_JUMPSPECIAL,
    ANI_RUNJUMPATTACK,
)
from engine._core.openbor.costs cimport can_afford, is_banned, pay
from engine._core.openbor.joypad cimport depthwise_sign, sideways_sign, use_press
from engine._core.openbor.playback cimport show
from engine._core.state cimport (
    BUTTON_ATTACK, BUTTON_DOWN, BUTTON_JUMP, BUTTON_SPECIAL, BUTTON_UP, Entity, Player, Sim,
)

cdef enum:
    DRAG = 62259            # 0.95 of its speed is left after each think


cdef fixed steered(fixed velocity, int32_t way, fixed speed, int32_t flags) noexcept nogil:
    """Along one axis, by the flags for x."""
    if not way:
        return times(velocity, DRAG) if flags & AIR_JUMP_X_STOP else velocity
    if not velocity and flags & AIR_JUMP_X_MOVE:
        return saturate(<int64_t>speed * way)
    return saturate(magnitude(velocity) * way) if flags & (AIR_JUMP_X_ADJUST | AIR_JUMP_X_MOVE) else velocity


cdef void steer_in_air(Entity* entity, int32_t held, int32_t flags) noexcept nogil:
    cdef fixed speed = entity.bor.traits.speed
    cdef int32_t depth_flags = flags // (AIR_JUMP_Z_ADJUST // AIR_JUMP_X_ADJUST)
    if flags & AIR_JUMP_TURN:
        entity.facing = sideways_sign(held) or entity.facing
    entity.impulse_x = steered(entity.impulse_x, sideways_sign(held), speed, flags)
    entity.impulse_depth = steered(entity.impulse_depth, depthwise_sign(held), speed // 2, depth_flags)


cdef int32_t jump_attack_slot(const Sim* sim, const Entity* entity, int32_t held) noexcept nogil:
    cdef int32_t slot = ANI_JUMPATTACK
    if entity.impulse_x:
        slot = either(sim, entity, ANI_JUMPFORWARD, slot)
    if entity.bor.running:
        slot = either(sim, entity, ANI_RUNJUMPATTACK, slot)
    if held & BUTTON_UP:
        slot = either(sim, entity, ANI_JUMPATTACK3, slot)
    return either(sim, entity, ANI_JUMPATTACK2, slot) if held & BUTTON_DOWN else slot


cdef void try_jump_special(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    if entity.slot == ANI_JUMPSPECIAL or not has(sim, entity, ANI_JUMPSPECIAL):
        return
    use_press(player, BUTTON_SPECIAL)
    if not can_afford(sim, entity, ANI_JUMPSPECIAL):
        if show(sim, entity, ANI_JUMPCANT):
            entity.impulse_up = 0
        return
    pay(sim, entity, clip_for(sim, entity, ANI_JUMPSPECIAL))
    entity.bor.attacking = ATTACK_ACTIVE
    if not entity.bor.traits.keeps_air_speed:
        halt(entity)
        entity.impulse_up = 0
    show(sim, entity, ANI_JUMPSPECIAL)


cdef void act_in_jump(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef int32_t rule = rules_of(sim).air_cancel
    if rule == 0 or entity.slot == actor.jump_slot or (rule == 1 and not actor.playing):
        if player.bor.fresh & BUTTON_SPECIAL and not is_banned(sim, False):
            try_jump_special(sim, entity, player)
        if use_press(player, BUTTON_ATTACK):
            actor.attacking = ATTACK_ACTIVE
            show(sim, entity, jump_attack_slot(sim, entity, player.held))
    if actor.traits.air & AIR_JUMP_Y_STOP and entity.impulse_up > 0 and not player.held & BUTTON_JUMP:
        entity.impulse_up = times(entity.impulse_up, DRAG)
    steer_in_air(entity, player.held, actor.traits.air)
