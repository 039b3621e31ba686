"""Turns a module player's buttons into moves, by the state that the fighter is in."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport PIXEL
from engine._core.openbor.actor cimport (
    ACTION_FALL, ACTION_HOLD, ACTION_PERFORM, ACTION_WALK_OFF, BLAST_MAY_LAND, DUCK_DOWN, LANDS_BY_COMMAND,
    Actor,
)
from engine._core.openbor.basics cimport (
    STEP_HEIGHT, clip_for, either, gap, has, is_dead, rules_of, sound, stance_of, times,
)
from engine._core.openbor.codes cimport (
    ANI_ATTACKBACKWARD, ANI_ATTACKBOTH, ANI_ATTACKDOWN, ANI_ATTACKFORWARD, ANI_ATTACKUP, ANI_BACKRUN,
    ANI_BLOCK, ANI_CHARGE, ANI_CHARGEATTACK, ANI_DODGE, ANI_DUCKATTACK, ANI_RUN, ANI_RUNATTACK, ANI_RUNSLIDE,
    ANI_SLIDE, ANI_SPECIAL2, ANI_THROWATTACK, BLOCK_DISABLED, SOUND_PUNCH, SPECIAL_ON_ATTACK_AND_JUMP,
    WALKOFF_SHIFT,
)
from engine._core.openbor.costs cimport try_costly_move
from engine._core.openbor.items cimport item_at_hand, pick_up
from engine._core.openbor.joypad cimport (
    back_attack_facing, back_button, depthwise_sign, forward_button, is_double_tap, sideways_sign,
    try_command_move, try_special_button, use_double_tap, use_press,
)
from engine._core.openbor.player_air cimport act_in_jump, steer_in_air
from engine._core.openbor.player_hold cimport work_the_hold
from engine._core.openbor.player_walk cimport walk_as_told
from engine._core.openbor.reactions cimport may_rise_attacking, rise_attacking
from engine._core.openbor.relations cimport forced_facing, seat_of
from engine._core.openbor.seats cimport reaches_exit
from engine._core.openbor.states cimport (
    begin_attack, begin_jump, chain_slot, continue_chain, finish, may_start_run, perform, raise_guard,
)
from engine._core.openbor.weapons cimport holds_missile
from engine._core.state cimport (
    BUTTON_ATTACK, BUTTON_DOWN, BUTTON_JUMP, BUTTON_SPECIAL, BUTTON_UP, Entity, Player, Sim,
)
from engine._core.tables cimport NONE

ctypedef bint (*Attempt)(Sim* sim, Entity* entity, Player* player) noexcept nogil

cdef enum:
    BACK_ATTACK_TICKS = 20
    DODGE_SPEED = 7 * 65536 // 4        # times its walking speed
    ATTEMPT_COUNT = 7


cdef bint lone_attack(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    """One that is no part of the chain. False if it has no such animation."""
    if not has(sim, entity, slot):
        return False
    entity.bor.chain_steps[0] = 0
    begin_attack(sim, entity, slot)
    return True


cdef bint may_start_running(const Sim* sim, const Entity* entity, int32_t button) noexcept nogil:
    if button == back_button(entity):
        return forced_facing(sim, entity) != 0 and may_start_run(sim, entity, button, ANI_BACKRUN)
    return may_start_run(sim, entity, button, ANI_RUN)


cdef bint dodge(Sim* sim, Entity* entity, int32_t button) noexcept nogil:
    if not depthwise_sign(button) or not has(sim, entity, ANI_DODGE):
        return False
    entity.bor.chain_steps[0] = 0
    perform(sim, entity, ACTION_PERFORM, ANI_DODGE)
    entity.impulse_depth = times(entity.bor.traits.speed, DODGE_SPEED * depthwise_sign(button))
    return True


cdef bint try_double_taps(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    """Starting to run leaves it free to do more."""
    cdef int32_t[4] buttons = [BUTTON_UP, BUTTON_DOWN, forward_button(entity), back_button(entity)]
    cdef int32_t[4] attacks = [ANI_ATTACKUP, ANI_ATTACKDOWN, ANI_ATTACKFORWARD, NONE]
    cdef int index
    for index in range(4):
        if not is_double_tap(player, buttons[index]):
            continue
        if may_start_running(sim, entity, buttons[index]):
            use_double_tap(player, buttons[index])
            entity.bor.running = buttons[index]
        elif lone_attack(sim, entity, attacks[index]) or dodge(sim, entity, buttons[index]):
            use_double_tap(player, buttons[index])
            return True
    return False


cdef bint try_chords(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    """Jump, while Attack or Special is held."""
    cdef bint is_free = rules_of(sim).special_button != SPECIAL_ON_ATTACK_AND_JUMP
    if not player.bor.fresh & BUTTON_JUMP:
        return False
    if not (is_free and player.held & BUTTON_ATTACK and lone_attack(sim, entity, ANI_ATTACKBOTH)):
        if not (player.held & BUTTON_SPECIAL and has(sim, entity, ANI_CHARGE)):
            return False
        entity.bor.charging = True
        entity.bor.chain_steps[0] = entity.bor.ducking = 0
        perform(sim, entity, ACTION_PERFORM, ANI_CHARGE)
    use_press(player, BUTTON_JUMP)
    entity.bor.stall_time = 0
    return True


cdef bint try_defence(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    """Special with Forward is `special2`; alone it blocks, if the fighter can."""
    if not player.bor.fresh & BUTTON_SPECIAL:
        return False
    if not (player.held & forward_button(entity) and try_costly_move(sim, entity, ANI_SPECIAL2)):
        if not has(sim, entity, ANI_BLOCK) or entity.bor.traits.block & BLOCK_DISABLED:
            return False
        raise_guard(sim, entity)
    return use_press(player, BUTTON_SPECIAL)


cdef bint try_charged_attack(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    """A player's `stall_time` is when Attack went down."""
    cdef int32_t finisher = chain_slot(entity, entity.bor.traits.chain_length)
    cdef int32_t slot = either(sim, entity, ANI_CHARGEATTACK, finisher)
    cdef int32_t since = entity.bor.stall_time
    if not player.bor.released & BUTTON_ATTACK or player.held & BUTTON_ATTACK:
        return False
    entity.bor.stall_time = 0
    if not since or not has(sim, entity, slot):
        return False
    if <int64_t>sim.world.tick - since <= clip_for(sim, entity, slot).charge_ticks:
        return False
    sound(sim, SOUND_PUNCH, entity)
    return lone_attack(sim, entity, slot)


cdef bint try_attack(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    cdef int32_t facing = back_attack_facing(player, BACK_ATTACK_TICKS)
    cdef Entity* item
    if not use_press(player, BUTTON_ATTACK):
        return False
    entity.bor.stall_time = 0
    if entity.bor.ducking == DUCK_DOWN and lone_attack(sim, entity, ANI_DUCKATTACK):
        return True
    if entity.bor.running and lone_attack(sim, entity, ANI_RUNATTACK):
        return True
    if facing and has(sim, entity, ANI_ATTACKBACKWARD):
        entity.facing = facing
        return lone_attack(sim, entity, ANI_ATTACKBACKWARD)
    if (item := item_at_hand(sim, entity, False)) != NULL:
        pick_up(sim, entity, item)
        return True
    entity.bor.stall_time = sim.world.tick
    if holds_missile(sim, entity):
        begin_attack(sim, entity, ANI_THROWATTACK)
        return True
    if not continue_chain(sim, entity):
        return False
    sound(sim, SOUND_PUNCH, entity)
    return True


cdef bint try_jump(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    cdef bint running = entity.bor.running != 0
    cdef int32_t way = sideways_sign(player.held)
    if not use_press(player, BUTTON_JUMP):
        return False
    if player.held & BUTTON_DOWN and lone_attack(sim, entity, ANI_RUNSLIDE if running else ANI_SLIDE):
        return True
    if way and not running:
        entity.facing = way
    begin_jump(
        sim, entity, running or way, running, entity.bor.traits.jump_speed // 2 * depthwise_sign(player.held)
    )
    return True


cdef Attempt ATTEMPTS[ATTEMPT_COUNT]
ATTEMPTS[0] = try_double_taps
ATTEMPTS[1] = try_chords
ATTEMPTS[2] = try_defence
ATTEMPTS[3] = try_special_button
ATTEMPTS[4] = try_charged_attack
ATTEMPTS[5] = try_attack
ATTEMPTS[6] = try_jump


cdef void act_freely(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    cdef int index
    if gap(entity.height, entity.bor.floor) < (5 * PIXEL if entity.bor.platform else STEP_HEIGHT):
        for index in range(ATTEMPT_COUNT if player.bor.fresh | player.bor.released else 0):
            if ATTEMPTS[index](sim, entity, player):
                return
    walk_as_told(sim, entity, player.held)


cdef void act_while_down(Sim* sim, Entity* entity, Player* player) noexcept nogil:
    cdef int32_t landing = BUTTON_UP | BUTTON_JUMP
    if entity.bor.action == ACTION_FALL and entity.bor.blast & BLAST_MAY_LAND:
        if player.held & landing == landing and rules_of(sim).auto_land != 2:
            entity.landing_damage = LANDS_BY_COMMAND
    elif player.held & BUTTON_UP and may_rise_attacking(sim, entity) and use_press(player, BUTTON_ATTACK):
        entity.facing = sideways_sign(player.held) or entity.facing
        rise_attacking(sim, entity)


cdef void obey_player(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef Player* player = seat_of(sim, entity)
    cdef int32_t charge = BUTTON_JUMP | BUTTON_SPECIAL
    if player == NULL or is_dead(entity) or reaches_exit(sim, entity, player):
        return
    if try_command_move(sim, entity, player):
        return
    if actor.charging:
        if player.held & charge != charge:
            finish(sim, entity)
    elif actor.stun or (entity.link and not actor.holding):
        try_special_button(sim, entity, player)
    elif actor.downed:
        act_while_down(sim, entity, player)
    elif actor.action == ACTION_HOLD:
        work_the_hold(sim, entity, player)
    elif actor.jumping:
        act_in_jump(sim, entity, player)
    elif actor.action == ACTION_WALK_OFF:
        steer_in_air(entity, player.held, actor.traits.air >> WALKOFF_SHIFT)
    elif actor.idle or stance_of(sim, entity).is_idle:
        act_freely(sim, entity, player)
