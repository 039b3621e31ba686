"""Turns buttons into walking, jumping, the punch chain and jump attacks."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.animation cimport animation_in, keep_playing, play, play_from
from engine._core.classic.modes cimport (
    JUMP_ATTACKED, JUMP_CROUCHING, JUMP_FLYING, MODE_ATTACKING, MODE_COUNT, MODE_FALLING, MODE_JUMPING,
    MODE_PERFORMING, MODE_STANDING, SLOT_COMBO_END_A, SLOT_COMBO_END_B, SLOT_DOWNWARD_JUMP_ATTACK,
    SLOT_FORWARD_JUMP_ATTACK, SLOT_HEAVY_PUNCH, SLOT_JUMP, SLOT_JUMP_ATTACK, SLOT_LAND,
    SLOT_LAND_FROM_ATTACK, SLOT_PUNCH, SLOT_STANDING, SLOT_WALK, Behaviour, drop, enter_mode, land, perform,
    start_attack, take_off,
)
from engine._core.fixed cimport PIXEL, add, fixed, saturate
from engine._core.movement cimport apply_physics, is_airborne
from engine._core.state cimport (
    BUTTON_ATTACK, BUTTON_DOWN, BUTTON_JUMP, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, MAX_PLAYERS,
    Entity, Player, Sim, animation_of, find, model_of, play_cue,
)
from engine._core.tables cimport CUE_SWING, NONE

cdef enum:
    AIR_ACCELERATION = PIXEL // 4
    AIR_SPEED_CAP = PIXEL * 2
    ATTACK_BUFFER_TICKS = 12    # a whole jab, so that a press during one always brings the next
    JUMP_BUFFER_TICKS = 5
    COMBO_TICKS = 40            # from a hit to the start of the chain's next move


cdef inline int32_t remember(int32_t buffer, bint pressed, int32_t ticks, bint frozen) noexcept nogil:
    if pressed:
        return ticks
    return buffer if frozen or not buffer else buffer - 1


cdef void read_buttons(Sim* sim, const int32_t* buttons) noexcept nogil:
    cdef Player* player
    cdef const Entity* entity
    cdef int32_t index, pressed
    cdef bint frozen
    for index in range(MAX_PLAYERS):
        player = &sim.world.players[index]
        if not player.joined:
            continue
        entity = find(sim, player.entity)
        frozen = entity != NULL and entity.pause
        pressed = buttons[index] & ~player.held
        player.held = buttons[index]
        player.attack_buffer = remember(
            player.attack_buffer, pressed & BUTTON_ATTACK, ATTACK_BUFFER_TICKS, frozen
        )
        player.jump_buffer = remember(player.jump_buffer, pressed & BUTTON_JUMP, JUMP_BUFFER_TICKS, frozen)


cdef inline bint holds(const Sim* sim, const Entity* entity, int32_t button) noexcept nogil:
    return entity.player != NONE and sim.world.players[entity.player].held & button != 0


cdef inline int32_t sideways(const Sim* sim, const Entity* entity) noexcept nogil:
    return <int32_t>holds(sim, entity, BUTTON_RIGHT) - <int32_t>holds(sim, entity, BUTTON_LEFT)


cdef inline bint take_press(Sim* sim, const Entity* entity, int32_t button) noexcept nogil:
    cdef Player* player
    cdef int32_t* buffer
    if entity.player == NONE:
        return False
    player = &sim.world.players[entity.player]
    buffer = &player.attack_buffer if button == BUTTON_ATTACK else &player.jump_buffer
    if not buffer[0]:
        return False
    buffer[0] = 0
    return True


cdef int32_t next_chain_move(Sim* sim, Entity* entity) noexcept nogil:
    """Jabs, a heavy punch, then a finisher. A miss or a pause starts again from the first jab."""
    cdef int32_t jabs = model_of(sim, entity).combo_repetitions
    cdef int32_t step = entity.combo_step
    if entity.last_hit_tick <= entity.combo_tick or sim.world.tick - entity.last_hit_tick > COMBO_TICKS:
        step = 0
    if step == jabs and animation_in(sim, entity, SLOT_HEAVY_PUNCH) == NULL:
        step += 1
    entity.combo_tick = sim.world.tick
    entity.combo_step = step + 1 if step <= jabs else 0
    if step <= jabs:
        return SLOT_PUNCH if step < jabs else SLOT_HEAVY_PUNCH
    if sideways(sim, entity) and animation_in(sim, entity, SLOT_COMBO_END_B) != NULL:
        return SLOT_COMBO_END_B
    return SLOT_COMBO_END_A if animation_in(sim, entity, SLOT_COMBO_END_A) != NULL else SLOT_PUNCH


cdef bint start_action(Sim* sim, Entity* entity) noexcept nogil:
    """Turns to the direction held, and begins a jump or an attack if one was asked for."""
    entity.facing = sideways(sim, entity) or entity.facing
    if take_press(sim, entity, BUTTON_JUMP):
        entity.combo_step = 0
        enter_mode(entity, MODE_JUMPING, model_of(sim, entity).jump_delay)
        play(sim, entity, SLOT_JUMP)
        return True
    if take_press(sim, entity, BUTTON_ATTACK):
        start_attack(sim, entity, next_chain_move(sim, entity))
        return True
    return False


cdef void stand(Sim* sim, Entity* entity) noexcept nogil:
    cdef fixed speed = model_of(sim, entity).walk_speed
    cdef int32_t across = sideways(sim, entity)
    cdef int32_t nearer = <int32_t>holds(sim, entity, BUTTON_DOWN) - <int32_t>holds(sim, entity, BUTTON_UP)
    if is_airborne(entity):
        enter_mode(entity, MODE_FALLING, 0)
        drop(sim, entity)
        return
    if not start_action(sim, entity):
        entity.velocity_x = add(entity.velocity_x, <int64_t>speed * across)
        entity.velocity_depth = add(entity.velocity_depth, <int64_t>(speed // 2) * nearer)
        keep_playing(sim, entity, SLOT_WALK if across or nearer else SLOT_STANDING)
    apply_physics(sim, entity)


cdef void finish_move(Sim* sim, Entity* entity) noexcept nogil:
    perform(sim, entity)
    if entity.object_mode == MODE_STANDING:
        start_action(sim, entity)


cdef inline void steer(Entity* entity, int32_t direction) noexcept nogil:
    """The cap only limits what steering adds, so a script may set a faster impulse."""
    cdef int64_t speed = <int64_t>entity.impulse_x * direction
    if direction and speed < AIR_SPEED_CAP:
        entity.impulse_x = saturate(min(speed + AIR_ACCELERATION, <int64_t>AIR_SPEED_CAP) * direction)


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
    elif entity.mode == JUMP_FLYING and take_press(sim, entity, BUTTON_ATTACK):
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


cdef void control_player(Sim* sim, Entity* entity) noexcept nogil:
    BEHAVIOURS[entity.object_mode](sim, entity)
