"""Grabs in a module: seizing a foe, striking it in the hold, and throwing it."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport add, fixed, saturate
from engine._core.grapple cimport link, partner_of
from engine._core.openbor.actor cimport (
    ACTION_AWAIT_THROW, ACTION_FALL, ACTION_HELD, ACTION_HOLD, ACTION_HOLD_ATTACK, ACTION_PERFORM,
    ATTACK_ACTIVE, ATTACK_NONE, BLAST_HITS, BLAST_MAY_LAND, HOLD_MOVES, LANDS_BY_ITSELF, STUN_HIT,
)
from engine._core.openbor.basics cimport (
    STEP_HEIGHT, Search, after, clip_of, either, frame_number, gap, halt, has, has_body, in_air,
    is_intangible, rules_of, search_for, stance_of, toss, toward,
)
from engine._core.openbor.codes cimport (
    ANI_ATTACK, ANI_GRAB, ANI_GRABATTACK, ANI_LAND, ANI_THROW, HURT_NORMAL, LOSS_GRABBED, LOSS_GRABBING,
    numbered,
)
from engine._core.openbor.content cimport Impact, Stance, Traits
from engine._core.openbor.playback cimport show, show_last_frame
from engine._core.openbor.reactions cimport flinch, knock_over
from engine._core.openbor.relations cimport hostile_types, is_hostile, keeps_the_peace, set_opponents, unlink
from engine._core.openbor.states cimport clear_states, finish, forget_chains, perform
from engine._core.openbor.targeting cimport next_touching
from engine._core.openbor.walking cimport can_stand_at
from engine._core.openbor.weapons cimport lose_weapon_on
from engine._core.state cimport Entity, Sim
from engine._core.tables cimport NONE, SIDE_ANY

cdef enum:
    HELD_TICKS = 160        # before an AI victim may break out
    RELEASE_TICKS = 100
    HOLD_STRIKES = 2        # of one kind, before the finisher


cdef bint can_seize(const Sim* sim, const Entity* holder, const Entity* victim) noexcept nogil:
    cdef const Traits* traits = &victim.bor.traits
    cdef const Stance* stance = stance_of(sim, holder)
    cdef int64_t resistance = traits.grab_resistance
    if victim.bor.ungrabbable or victim.link or traits.is_animal or is_intangible(victim):
        return False
    if not has_body(sim, victim) or in_air(victim) or keeps_the_peace(sim, holder, victim):
        return False
    if stance.step_x or stance.step_depth:
        return False
    if gap(holder.height, holder.bor.floor) > STEP_HEIGHT or gap(holder.height, victim.height) > STEP_HEIGHT:
        return False
    if victim.bor.stun != STUN_HIT:
        resistance += traits.calm_resistance
    return resistance <= holder.bor.traits.grab_force


cdef void clasp(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    victim.bor.sort_order = add(holder.bor.sort_order, 1 if holder.bor.traits.grabs_behind else -1)
    unlink(sim, holder)
    unlink(sim, victim)
    link(sim, holder, victim, SIDE_ANY)
    holder.bor.holding = True
    holder.bor.hold_walking = False
    holder.bor.release_time = after(sim, RELEASE_TICKS)
    victim.bor.stall_time = after(sim, HELD_TICKS)


cdef bint draw_together(
    Sim* sim, Entity* holder, Entity* victim, fixed distance, bint both_move
) noexcept nogil:
    """And links them. False, moving nobody, where there is no room."""
    cdef int64_t reach = <int64_t>distance * toward(holder, victim)
    cdef int64_t x = holder.x, depth = holder.depth
    if both_move:
        x = (x + victim.x - reach) // 2
        depth = (depth + victim.depth) // 2
    if gap(holder.bor.floor, victim.bor.floor) > STEP_HEIGHT:
        return False
    if not (can_stand_at(sim, holder, x, depth) and can_stand_at(sim, victim, x + reach, depth)):
        return False
    holder.x = saturate(x)
    victim.x = saturate(x + reach)
    holder.depth = victim.depth = saturate(depth)
    clasp(sim, holder, victim)
    return True


cdef bint pull_in(Sim* sim, Entity* attacker, Entity* victim, const Impact* impact) noexcept nogil:
    """False if the hit is void for want of room."""
    if not can_seize(sim, attacker, victim):
        return True
    if not draw_together(sim, attacker, victim, impact.pull_distance, impact.pull != 1):
        return False
    victim.height = attacker.height
    return True


cdef void let_go(Sim* sim, Entity* holder) noexcept nogil:
    unlink(sim, holder)
    forget_chains(holder)
    finish(sim, holder)


cdef void hurl(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    cdef const Traits* traits = &victim.bor.traits
    unlink(sim, holder)
    toss(sim, victim, traits.thrown_height or traits.jump_height)
    victim.facing = holder.facing
    victim.impulse_x = saturate(-<int64_t>traits.thrown_speed * victim.facing)
    victim.bor.blast = BLAST_HITS | BLAST_MAY_LAND
    victim.bor.hit_from_behind = False
    victim.bor.hurt_type = HURT_NORMAL
    victim.landing_damage = max(holder.bor.traits.throw_damage, 0)
    if rules_of(sim).auto_land == 1 and has(sim, victim, ANI_LAND):
        victim.landing_damage = LANDS_BY_ITSELF
    victim.bor.action = ACTION_FALL
    knock_over(sim, victim, HURT_NORMAL)
    perform(sim, holder, ACTION_PERFORM, ANI_THROW)


cdef void begin_throw(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    if holder.bor.traits.throw_frame < 0:
        hurl(sim, holder, victim)
    else:
        halt(victim)
        perform(sim, holder, ACTION_AWAIT_THROW, ANI_THROW)


cdef void await_throw(Sim* sim, Entity* holder) noexcept nogil:
    cdef Entity* victim = partner_of(sim, holder)
    if victim == NULL:
        let_go(sim, holder)
    elif frame_number(sim, holder) >= holder.bor.traits.throw_frame or not holder.bor.playing:
        hurl(sim, holder, victim)


cdef bint seize(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    if not (has(sim, holder, ANI_GRAB) or has(sim, holder, ANI_THROW)) or not can_seize(sim, holder, victim):
        return False
    if not draw_together(sim, holder, victim, holder.bor.traits.grab_distance, True):
        return False
    take_hold(sim, holder, victim)
    return True


cdef void take_hold(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    """Of one that it is linked to. One that has a throw and no grab throws at once."""
    cdef const Traits* traits = &holder.bor.traits
    if traits.grab_flip & 1:
        holder.facing = toward(holder, victim)
    if traits.grab_flip & 2:
        victim.facing = -holder.facing
    set_opponents(sim, victim, holder)
    clear_states(&holder.bor)
    forget_chains(holder)
    holder.bor.running = 0
    victim.bor.hit_from_behind = False
    victim.bor.action = ACTION_HELD
    lose_weapon_on(sim, victim, LOSS_GRABBED)
    flinch(sim, victim, NONE, False)
    if has(sim, holder, ANI_GRAB):
        perform(sim, holder, ACTION_HOLD, ANI_GRAB)
    else:
        begin_throw(sim, holder, victim)


cdef bint seize_nearby(Sim* sim, Entity* holder) noexcept nogil:
    cdef Search search = search_for(sim, hostile_types(holder))
    cdef Entity* victim
    if not (has(sim, holder, ANI_GRAB) or has(sim, holder, ANI_THROW)):
        return False
    while (victim := next_touching(sim, &search, holder, holder.x, holder.depth)) != NULL:
        if is_hostile(sim, holder, victim) and seize(sim, holder, victim):
            return True
    return False


cdef bint is_closing_grip(const Entity* holder) noexcept nogil:
    return holder.bor.traits.grab_finishes and holder.bor.playing and not holder.bor.hold_walking


cdef void keep_hold(Sim* sim, Entity* holder) noexcept nogil:
    if not holder.link and not is_closing_grip(holder):
        let_go(sim, holder)


cdef Entity* victim_in_hand(Sim* sim, Entity* holder) noexcept nogil:
    """NULL while the holder can do nothing with it, or if the two have come apart."""
    cdef Entity* victim = partner_of(sim, holder)
    if victim == NULL or is_closing_grip(holder):
        return NULL
    if gap(holder.bor.floor, victim.bor.floor) > STEP_HEIGHT:
        let_go(sim, holder)
        return NULL
    if not rules_of(sim).keeps_weapon_in_grab:
        lose_weapon_on(sim, holder, LOSS_GRABBING)
    return victim


cdef void play_in_hold(Sim* sim, Entity* holder, Entity* victim, int32_t slot) noexcept nogil:
    holder.bor.attacking = ATTACK_ACTIVE
    halt(victim)
    perform(sim, holder, ACTION_HOLD_ATTACK, slot)


cdef void finish_off(Sim* sim, Entity* holder, Entity* victim, int32_t slot) noexcept nogil:
    """The hold ends with this animation, or with `attack3` if it has none."""
    forget_chains(holder)
    play_in_hold(sim, holder, victim, either(sim, holder, slot, numbered(ANI_ATTACK, 2)))


cdef void strike_in_hold(Sim* sim, Entity* holder, Entity* victim, int32_t slot) noexcept nogil:
    """`slot` is `grabattack` or one of its four directions, each of which is followed by its finisher."""
    cdef int32_t* count = &holder.bor.chain_steps[(slot - ANI_GRABATTACK) // 2]
    count[0] += 1
    if count[0] <= HOLD_STRIKES and has(sim, holder, slot):
        play_in_hold(sim, holder, victim, slot)
    else:
        finish_off(sim, holder, victim, slot + 1)


cdef void resume_hold(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    holder.bor.action = ACTION_HOLD
    holder.bor.attacking = ATTACK_NONE
    victim.bor.action = ACTION_HELD
    show(sim, holder, ANI_GRAB)
    flinch(sim, victim, NONE, False)
    show_last_frame(sim, holder)
    show_last_frame(sim, victim)


cdef void end_hold_attack(Sim* sim, Entity* holder) noexcept nogil:
    cdef Entity* victim = partner_of(sim, holder)
    cdef int32_t kind, strikes = 0
    if holder.bor.playing and not (holder.slot == ANI_GRAB and clip_of(sim, holder).loops):
        return
    for kind in range(HOLD_MOVES):
        strikes += holder.bor.chain_steps[kind]
    if strikes and victim != NULL:
        resume_hold(sim, holder, victim)
    else:
        let_go(sim, holder)
