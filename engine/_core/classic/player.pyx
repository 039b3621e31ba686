"""Turns a player's requests into walking, running, jumping and attacks."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.animation cimport animation_in, keep_playing, play, play_from
from engine._core.classic.joypad cimport depthwise, holds, sideways, take, wants
from engine._core.classic.modes cimport (
    JUMP_ATTACKED, JUMP_CROUCHING, JUMP_FLYING, MODE_ATTACKING, MODE_CARRYING, MODE_COUNT, MODE_FALLING,
    MODE_GRABBING, MODE_JUMPING, MODE_PERFORMING, MODE_RUNNING, MODE_SPECIAL, MODE_STANDING, MODE_THROWING,
    MODE_VAULTING, SLOT_BACK_ATTACK, SLOT_BLITZ, SLOT_CHARGE, SLOT_COMBO_END_A, SLOT_COMBO_END_B,
    SLOT_DOWNWARD_JUMP_ATTACK, SLOT_FORWARD_JUMP_ATTACK, SLOT_HEAVY_PUNCH, SLOT_JUMP, SLOT_JUMP_ATTACK,
    SLOT_LAND, SLOT_LAND_FROM_ATTACK, SLOT_PUNCH, SLOT_RUN, SLOT_STANDING, SLOT_WALK, SLOT_WEAPON_THROW,
    Behaviour, drop, enter_mode, land, perform, start_attack, stay, steer, take_off,
)
from engine._core.classic.specials cimport perform_special, try_special
from engine._core.classic.weapons cimport item_underfoot, pick_up, weapon_attack_slot, weapon_kind
from engine._core.classic.wrestling cimport carry, grab_on_contact, hold, vault
from engine._core.fixed cimport add, fixed
from engine._core.movement cimport apply_physics, is_airborne, stop_on_floor_plane
from engine._core.state cimport (
    BUTTON_DOWN, REQUEST_ATTACK, REQUEST_BACK_ATTACK, REQUEST_CHARGE, REQUEST_DASH, REQUEST_JUMP, Entity, Sim,
    animation_of, model_of, play_cue,
)
from engine._core.tables cimport CUE_SWING, NONE, UNARMED

cdef enum:
    COMBO_TICKS = 40        # from a hit to the start of the chain's next move
    CHORD_TICKS = 3         # by which jump may trail attack and still make a back attack


cdef inline bint is_mid_combo(const Sim* sim, const Entity* entity) noexcept nogil:
    return (
        entity.combo_step and entity.last_hit_tick > entity.combo_tick
        and sim.world.tick - entity.last_hit_tick <= COMBO_TICKS
    )


cdef int32_t next_chain_move(Sim* sim, Entity* entity) noexcept nogil:
    """Jabs, a heavy punch, then a finisher. A miss or a pause starts again from the first jab."""
    cdef int32_t jabs = model_of(sim, entity).combo_repetitions
    cdef int32_t step = entity.combo_step if is_mid_combo(sim, entity) else 0
    if step == jabs and animation_in(sim, entity, SLOT_HEAVY_PUNCH) == NULL:
        step += 1
    entity.combo_tick = sim.world.tick
    entity.combo_step = step + 1 if step <= jabs else 0
    if step <= jabs:
        return SLOT_PUNCH if step < jabs else SLOT_HEAVY_PUNCH
    if sideways(sim, entity) and animation_in(sim, entity, SLOT_COMBO_END_B) != NULL:
        return SLOT_COMBO_END_B
    return SLOT_COMBO_END_A if animation_in(sim, entity, SLOT_COMBO_END_A) != NULL else SLOT_PUNCH


cdef bint try_move(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    """A move outside the punch chain, if the entity has it."""
    if slot == NONE or animation_in(sim, entity, slot) == NULL:
        return False
    entity.combo_step = 0
    stop_on_floor_plane(entity)
    start_attack(sim, entity, slot)
    return True


cdef bint try_back_attack(Sim* sim, Entity* entity) noexcept nogil:
    """The same buttons throw a weapon."""
    cdef int32_t slot = SLOT_BACK_ATTACK if weapon_kind(sim, entity) == UNARMED else SLOT_WEAPON_THROW
    if not take(sim, entity, REQUEST_BACK_ATTACK) or not try_move(sim, entity, slot):
        return False
    take(sim, entity, REQUEST_ATTACK)
    take(sim, entity, REQUEST_JUMP)
    return True


cdef bint attack(Sim* sim, Entity* entity) noexcept nogil:
    cdef Entity* item
    cdef bint is_dashing = take(sim, entity, REQUEST_DASH) or entity.object_mode == MODE_RUNNING
    if is_dashing and try_move(sim, entity, SLOT_BLITZ):
        return True
    item = NULL if is_mid_combo(sim, entity) else item_underfoot(sim, entity)
    if item != NULL:
        pick_up(sim, entity, item)
        return True
    if weapon_kind(sim, entity) != UNARMED:
        return try_move(sim, entity, weapon_attack_slot(sim, entity))
    start_attack(sim, entity, next_chain_move(sim, entity))
    return True


cdef bint start_action(Sim* sim, Entity* entity) noexcept nogil:
    """Turns to the direction held, and begins whatever was asked for."""
    entity.facing = sideways(sim, entity) or entity.facing
    if try_special(sim, entity) or try_back_attack(sim, entity):
        return True
    if take(sim, entity, REQUEST_JUMP):
        entity.combo_step = 0
        enter_mode(entity, MODE_JUMPING, model_of(sim, entity).jump_delay)
        play(sim, entity, SLOT_JUMP)
        return True
    if take(sim, entity, REQUEST_CHARGE) and try_move(sim, entity, SLOT_CHARGE):
        return True
    return take(sim, entity, REQUEST_ATTACK) and attack(sim, entity)


cdef void travel(Sim* sim, Entity* entity) noexcept nogil:
    """A double tap runs for as long as the direction is held."""
    cdef fixed speed = model_of(sim, entity).walk_speed
    cdef fixed run_speed = model_of(sim, entity).run_speed
    cdef int32_t across = sideways(sim, entity), nearer = depthwise(sim, entity)
    cdef bint is_dashing = entity.object_mode == MODE_RUNNING or wants(sim, entity, REQUEST_DASH)
    cdef bint runs = is_dashing and across != 0 and run_speed != 0
    entity.object_mode = MODE_RUNNING if runs else MODE_STANDING
    entity.velocity_x = add(entity.velocity_x, <int64_t>(run_speed if runs else speed) * across)
    entity.velocity_depth = add(entity.velocity_depth, <int64_t>(speed // 2) * nearer)
    if runs and animation_in(sim, entity, SLOT_RUN) != NULL:
        keep_playing(sim, entity, SLOT_RUN)
    else:
        keep_playing(sim, entity, SLOT_WALK if across or nearer else SLOT_STANDING)
    apply_physics(sim, entity)
    if across or nearer:
        grab_on_contact(sim, entity)


cdef void stand(Sim* sim, Entity* entity) noexcept nogil:
    if is_airborne(entity):
        enter_mode(entity, MODE_FALLING, 0)
        drop(sim, entity)
        return
    if sideways(sim, entity) == -entity.facing:
        entity.object_mode = MODE_STANDING  # turning round ends a run
    if start_action(sim, entity):
        apply_physics(sim, entity)
    else:
        travel(sim, entity)


cdef void finish_move(Sim* sim, Entity* entity) noexcept nogil:
    """A special may cut any move short, and a back attack one that has only just begun."""
    if try_special(sim, entity):
        return
    if entity.object_mode == MODE_ATTACKING and entity.animation_tick < CHORD_TICKS:
        if not is_airborne(entity) and try_back_attack(sim, entity):
            return
    perform(sim, entity)
    if entity.object_mode == MODE_STANDING:
        start_action(sim, entity)


cdef void attack_in_air(Sim* sim, Entity* entity) noexcept nogil:
    cdef int32_t slot = SLOT_JUMP_ATTACK
    if holds(sim, entity, BUTTON_DOWN):
        slot = SLOT_DOWNWARD_JUMP_ATTACK
    elif sideways(sim, entity) or entity.impulse_x:
        slot = SLOT_FORWARD_JUMP_ATTACK
    if animation_in(sim, entity, slot) != NULL:
        entity.mode = JUMP_ATTACKED
        play(sim, entity, slot)
        play_cue(sim, CUE_SWING, entity)


cdef void jump(Sim* sim, Entity* entity) noexcept nogil:
    if entity.mode == JUMP_CROUCHING:
        entity.facing = sideways(sim, entity) or entity.facing
        entity.mode_timer = max(entity.mode_timer, 1) - 1
        if entity.mode_timer:
            apply_physics(sim, entity)
            return
        take_off(sim, entity)

    steer(entity, sideways(sim, entity))
    apply_physics(sim, entity)
    if not is_airborne(entity):
        land(sim, entity, SLOT_LAND_FROM_ATTACK if entity.mode == JUMP_ATTACKED else SLOT_LAND)
    elif entity.mode == JUMP_FLYING and take(sim, entity, REQUEST_ATTACK):
        attack_in_air(sim, entity)
    elif entity.animation_over and animation_of(sim, entity).behaviour == NONE:
        # Hold the jump's last pose rather than loop into the crouch or attack again.
        play_from(sim, entity, SLOT_JUMP, INT32_MAX)


cdef Behaviour BEHAVIOURS[<int>MODE_COUNT]
for mode in range(<int>MODE_COUNT):
    BEHAVIOURS[mode] = stand
BEHAVIOURS[<int>MODE_PERFORMING] = finish_move
BEHAVIOURS[<int>MODE_ATTACKING] = finish_move
BEHAVIOURS[<int>MODE_JUMPING] = jump
BEHAVIOURS[<int>MODE_FALLING] = drop
BEHAVIOURS[<int>MODE_SPECIAL] = perform_special
BEHAVIOURS[<int>MODE_GRABBING] = hold
BEHAVIOURS[<int>MODE_VAULTING] = vault
BEHAVIOURS[<int>MODE_CARRYING] = carry
BEHAVIOURS[<int>MODE_THROWING] = stay


cdef void control_player(Sim* sim, Entity* entity) noexcept nogil:
    BEHAVIOURS[entity.object_mode](sim, entity)
