"""Starts the everyday states that players and AI share: standing, walking, ducking, jumping, attacking."""

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

from engine._core.fixed cimport PIXEL, fixed, magnitude, saturate, widen
from engine._core.openbor.actor cimport (
    ACTION_ATTACK, ACTION_BLOCK, ACTION_CROUCH, ACTION_DUCK, ACTION_JUMP, ACTION_NONE, ACTION_PERFORM,
    ACTION_TURN, ATTACK_NONE, ATTACK_PREPARED, DUCK_DOWN, DUCK_NONE, DUCK_RISING, DUCK_SINKING, IDLE_NOT,
    IDLE_READY, IDLE_STANDING, INVINCIBLE_INTANGIBLE, SPAWN_DUST_JUMP, STUN_NONE, Actor,
)
from engine._core.openbor.basics cimport (
    after, clip_for, either, family_size, halt, has, is_a, rules_of, sound, times, toss,
)
from engine._core.openbor.codes cimport (
    AIR_JUMP_DISABLE, AIR_JUMP_Z_INITIAL, ANI_ATTACK, ANI_BACKEDGE, ANI_BACKRUN, ANI_BLOCK, ANI_BLOCKSTART,
    ANI_DUCK, ANI_DUCKING, ANI_DUCKRISE, ANI_EDGE, ANI_FAINT, ANI_FORWARDJUMP, ANI_IDLE, ANI_JUMP,
    ANI_JUMPDELAY, ANI_RUN, ANI_RUNJUMP, ANI_SLEEP, ANI_TURN, LONGEST_CHAIN, RUN_X_LEFT_DASH_COMMAND,
    RUN_X_LEFT_DASH_FIXED, RUN_X_LEFT_ENABLED, RUN_X_LEFT_INITIAL, SOUND_JUMP, SUBTYPE_BIKER, TYPE_NONE,
    TYPE_PLAYER, numbered,
)
from engine._core.openbor.content cimport Clip, Vector
from engine._core.openbor.ground cimport floor_at, platform_across, stature
from engine._core.openbor.playback cimport restart, show
from engine._core.openbor.spawning cimport raise_dust
from engine._core.openbor.targeting cimport find_target
from engine._core.state cimport Entity, Sim
from engine._core.tables cimport NONE

cdef enum:
    EDGE_X = 8              # pixels; the least distance at which it teeters
    EDGE_DEPTH = 4


cdef void clear_states(Actor* actor) noexcept nogil:
    actor.idle = IDLE_NOT
    actor.attacking = ATTACK_NONE
    actor.stun = STUN_NONE
    actor.ducking = DUCK_NONE
    actor.falling = actor.jumping = actor.blocking = actor.charging = False


cdef bint show_walk(Sim* sim, Entity* entity, int32_t family) noexcept nogil:
    """Of an idle or walking family, the lowest alternate that has a foe in its range, or else the first."""
    cdef int32_t forced = entity.bor.forced_idle if family == ANI_IDLE else entity.bor.forced_walk
    cdef int32_t number, slot
    if forced:
        slot = numbered(family, forced - 1) if forced <= family_size(sim, entity, family) else family
        return show(sim, entity, either(sim, entity, slot, family))
    for number in range(1, family_size(sim, entity, family)):
        slot = numbered(family, number)
        if has(sim, entity, slot) and find_target(sim, entity, clip_for(sim, entity, slot)) != NULL:
            return show(sim, entity, slot)
    return show(sim, entity, family)


cdef bint drops_away(Sim* sim, const Entity* entity, int32_t ahead, int32_t nearer) noexcept nogil:
    cdef int64_t x = entity.x + widen(ahead) * entity.facing, depth = entity.depth + widen(nearer)
    cdef int64_t height = entity.height
    return (
        floor_at(sim, entity, x, depth, height + PIXEL) < height - PIXEL
        and platform_across(sim, entity, x, depth, height + PIXEL, height + stature(sim, entity)) == NULL
    )


cdef int32_t teetering_slot(Sim* sim, const Entity* entity) noexcept nogil:
    cdef int32_t reach = max(entity.bor.traits.edge_x, <int32_t>EDGE_X)
    cdef int32_t across = max(entity.bor.traits.edge_depth, <int32_t>EDGE_DEPTH)
    if not has(sim, entity, ANI_EDGE) or entity.height > entity.bor.floor:
        return NONE
    if drops_away(sim, entity, reach, 0):
        return ANI_EDGE
    if drops_away(sim, entity, -reach, 0):
        return either(sim, entity, ANI_BACKEDGE, ANI_EDGE)
    return ANI_EDGE if drops_away(sim, entity, 0, across) or drops_away(sim, entity, 0, -across) else NONE


cdef void show_idle(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef int32_t slot
    actor.idle = IDLE_STANDING
    actor.ducking = DUCK_NONE
    if actor.traits.subtype != SUBTYPE_BIKER and not is_a(entity, TYPE_NONE):
        halt(entity)
    if entity.health <= actor.traits.health // 4 and show(sim, entity, ANI_FAINT):
        return
    if sim.world.tick > actor.sleep_time and show(sim, entity, ANI_SLEEP):
        return
    slot = teetering_slot(sim, entity)
    if slot == NONE:
        show_walk(sim, entity, ANI_IDLE)
    else:
        show(sim, entity, slot)


cdef void stand(Sim* sim, Entity* entity) noexcept nogil:
    """Leaves its action as it is."""
    clear_states(&entity.bor)
    entity.bor.hit_from_behind = False
    show_idle(sim, entity)


cdef void finish(Sim* sim, Entity* entity) noexcept nogil:
    """Ends its action, and stands."""
    entity.bor.action = ACTION_NONE
    stand(sim, entity)


cdef void perform(Sim* sim, Entity* entity, int32_t action, int32_t slot) noexcept nogil:
    """Stops, and is busy with `action` while the animation plays."""
    entity.bor.action = action
    entity.bor.idle = IDLE_NOT
    halt(entity)
    show(sim, entity, slot)


cdef void begin_attack(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    entity.bor.attacking = ATTACK_PREPARED
    entity.bor.running = 0
    perform(sim, entity, ACTION_ATTACK, slot)


cdef void forget_chains(Entity* entity) noexcept nogil:
    memset(entity.bor.chain_steps, 0, sizeof(entity.bor.chain_steps))


cdef int32_t chain_slot(const Entity* entity, int32_t step) noexcept nogil:
    """`step` counts from 1. NONE past the chain's end."""
    if 1 <= step <= min(entity.bor.traits.chain_length, <int32_t>LONGEST_CHAIN):
        if entity.bor.traits.chain[step - 1] > 0:
            return numbered(ANI_ATTACK, entity.bor.traits.chain[step - 1] - 1)
    return NONE


cdef bint reaches_foe(Sim* sim, const Entity* entity, int32_t step) noexcept nogil:
    cdef const Clip* clip = clip_for(sim, entity, chain_slot(entity, step))
    return clip != NULL and find_target(sim, entity, clip) != NULL


cdef int32_t playable_step(Sim* sim, const Entity* entity, int32_t step) noexcept nogil:
    """0 for none. With `combostyle 1`, steps that would not reach are skipped."""
    cdef int32_t last = entity.bor.traits.chain_length
    cdef bint skips = entity.bor.traits.combo_style & 1
    if not has(sim, entity, chain_slot(entity, step)):
        return 0
    if is_a(entity, TYPE_PLAYER) and (step == 1 or not skips):
        return step
    if reaches_foe(sim, entity, step if skips else 1):
        return step
    while skips and 1 < step < last:
        step += 1
        if has(sim, entity, chain_slot(entity, step)) and (step == last or reaches_foe(sim, entity, step)):
            return step
    return 0


cdef bint continue_chain(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef int32_t step = actor.chain_steps[0] + 1 if actor.chain_time > sim.world.tick else 1
    step = playable_step(sim, entity, step if chain_slot(entity, step) != NONE else 1)
    actor.chain_steps[0] = step
    if actor.traits.combo_style & 2:
        actor.chain_time = after(sim, rules_of(sim).chain_ticks)
    if step:
        begin_attack(sim, entity, NONE)
        restart(sim, entity, chain_slot(entity, step))
    return step != 0


cdef void raise_guard(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.blocking = True
    entity.bor.chain_steps[0] = 0
    perform(sim, entity, ACTION_BLOCK, either(sim, entity, ANI_BLOCKSTART, ANI_BLOCK))


cdef bint turn_round(Sim* sim, Entity* entity) noexcept nogil:
    """Returns whether that takes an animation, and so is not done yet."""
    if entity.bor.ducking or not has(sim, entity, ANI_TURN):
        entity.facing = -entity.facing
        return False
    perform(sim, entity, ACTION_TURN, ANI_TURN)
    return True


cdef bint may_start_run(const Sim* sim, const Entity* entity, int32_t button, int32_t slot) noexcept nogil:
    """The RUN_ flags of each kind are in the order of the buttons."""
    cdef int32_t needed = button * (RUN_X_LEFT_ENABLED | RUN_X_LEFT_INITIAL)
    return entity.bor.traits.run & needed == needed and has(sim, entity, slot)


cdef bint is_in_fixed_dash(const Entity* entity) noexcept nogil:
    return entity.bor.traits.run & entity.bor.running * RUN_X_LEFT_DASH_FIXED != 0


cdef bint is_dash_over(const Entity* entity) noexcept nogil:
    if entity.bor.playing or (entity.slot != ANI_RUN and entity.slot != ANI_BACKRUN):
        return False
    return entity.bor.traits.run & entity.bor.running * (RUN_X_LEFT_DASH_FIXED | RUN_X_LEFT_DASH_COMMAND) != 0


cdef void stay_down(Sim* sim, Entity* entity) noexcept nogil:
    perform(sim, entity, ACTION_NONE, ANI_DUCK)
    entity.bor.ducking = DUCK_DOWN
    entity.bor.idle = IDLE_READY


cdef void duck(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.running = 0
    if has(sim, entity, ANI_DUCKING):
        entity.bor.ducking = DUCK_SINKING
        perform(sim, entity, ACTION_DUCK, ANI_DUCKING)
    else:
        stay_down(sim, entity)


cdef void stop_ducking(Sim* sim, Entity* entity) noexcept nogil:
    if has(sim, entity, ANI_DUCKRISE):
        entity.bor.ducking = DUCK_RISING
        perform(sim, entity, ACTION_PERFORM, ANI_DUCKRISE)
    else:
        finish(sim, entity)


cdef void take_off(Sim* sim, Entity* entity) noexcept nogil:
    """With the jump that Actor.jump holds."""
    cdef Actor* actor = &entity.bor
    raise_dust(sim, entity, actor.traits.jump_dust, SPAWN_DUST_JUMP)
    actor.action = ACTION_JUMP
    actor.jumping = True
    actor.idle = IDLE_NOT
    toss(sim, entity, actor.jump.height)
    entity.impulse_x = saturate(<int64_t>actor.jump.x * entity.facing)
    entity.impulse_depth = actor.jump.depth
    show(sim, entity, actor.jump_slot)


cdef bint begin_jump(Sim* sim, Entity* entity, bint forward, bint running, fixed sideways) noexcept nogil:
    """False if it cannot jump."""
    cdef Actor* actor = &entity.bor
    cdef int32_t slot = either(sim, entity, ANI_FORWARDJUMP, ANI_JUMP) if forward else ANI_JUMP
    slot = either(sim, entity, ANI_RUNJUMP, slot) if running else either(sim, entity, slot, ANI_FORWARDJUMP)
    if actor.traits.air & AIR_JUMP_DISABLE or not has(sim, entity, slot):
        return False
    actor.jump = Vector(actor.traits.jump_speed if forward else 0, actor.traits.jump_height, 0)
    if running:
        actor.jump.x = times(actor.traits.jump_speed, actor.traits.run_jump_factor)
        actor.jump.height = actor.traits.run_jump_height
    if actor.traits.air & AIR_JUMP_Z_INITIAL:
        actor.jump.depth = sideways
    actor.jump_slot = slot
    actor.ducking = DUCK_NONE
    if has(sim, entity, ANI_JUMPDELAY):
        perform(sim, entity, ACTION_CROUCH, ANI_JUMPDELAY)
    else:
        sound(sim, SOUND_JUMP, entity)
        take_off(sim, entity)
    return True


cdef void protect(const Sim* sim, Entity* entity, int32_t ticks) noexcept nogil:
    """Intangible for so long, and blinking unless `ticks` is negative."""
    if ticks:
        entity.bor.invincible |= INVINCIBLE_INTANGIBLE
        entity.bor.invincible_time = after(sim, magnitude(ticks))
        entity.bor.blinks = ticks > 0
