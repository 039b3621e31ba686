"""Turning a hit aside: blocks, guard points and counters."""

from libc.stdint cimport int32_t, int64_t

from engine._core.dice cimport random_bits
from engine._core.fixed cimport add
from engine._core.openbor.actor cimport ACTION_BLOCK, INVINCIBLE_HP_NULL, STUN_BLOCK, STUN_NONE, Actor
from engine._core.openbor.amendments cimport defense_against
from engine._core.openbor.basics cimport (
    clip_of, course_of, frame_number, has, is_a, is_playing_out, is_spared, rules_of, scale, within,
)
from engine._core.openbor.codes cimport (
    ANI_BLOCK, ANI_BLOCKPAIN, ANI_BLOCKRELEASE, ANI_BLOCKSTART, BLOCK_ACTIVE, BLOCK_BACK, BLOCK_DISABLED,
    BLOCK_HOLD_IMPACT, BLOCK_HOLD_INFINITE, CHIP_HP, CHIP_MP_FIRST, CHIP_MP_ONLY, HOOK_DIDBLOCK, TYPE_PLAYER,
    WHEN_BLOCKABLE, WHEN_BLOCKED, WHEN_FOE, WHEN_FRONTAL, WHEN_GRABBABLE, WHEN_HOSTILE, WHEN_NOT_FREEZING,
    WHEN_SURVIVED, WHEN_UNBLOCKED,
)
from engine._core.openbor.content cimport Clip, Defense, Impact, Traits
from engine._core.openbor.damage cimport damage_after_defense, hurt
from engine._core.openbor.events cimport announce_blow, announce_hit
from engine._core.openbor.holds cimport can_seize
from engine._core.openbor.playback cimport restart, show
from engine._core.openbor.reactions cimport reaction_slot
from engine._core.openbor.relations cimport is_hostile, seat_of
from engine._core.openbor.states cimport begin_attack, finish, perform
from engine._core.probe cimport CAUSE_ATTACK, note_harm
from engine._core.state cimport BUTTON_SPECIAL, Entity, Player, Sim
from engine._core.tables cimport NONE


cdef bint guard_is_broken(const Entity* entity) noexcept nogil:
    return entity.bor.traits.guard_points > 0 and entity.bor.guard_points <= 0


cdef bint feels_like_blocking(Sim* sim, const Entity* entity) noexcept nogil:
    """`blockodds` is a mask: each of its bits halves the chance."""
    return random_bits(&sim.world) & entity.bor.traits.block_odds == 0


cdef bint guard_holds(
    Sim* sim, const Entity* victim, const Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef const Traits* traits = &victim.bor.traits
    cdef Defense defense = defense_against(sim, victim, impact.type)
    cdef int64_t threshold = <int64_t>traits.block_threshold + defense.block_threshold
    if not victim.bor.blocking or traits.block & BLOCK_DISABLED or guard_is_broken(victim):
        return False
    if victim.facing == attacker.facing and not traits.block & BLOCK_BACK:
        return False
    if (impact.penetration or defense.block_power) and impact.penetration >= defense.block_power:
        return False
    if threshold and damage >= threshold:
        return False
    return is_a(victim, TYPE_PLAYER) or traits.block & BLOCK_ACTIVE != 0 or feels_like_blocking(sim, victim)


cdef void chip(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef Defense defense = defense_against(sim, victim, impact.type)
    cdef int32_t loss = scale(&defense.blocked_damage, damage), mp = victim.bor.mp
    if course_of(sim).harmless_enemies:
        return
    if defense.chip != CHIP_HP:
        victim.bor.mp = max(add(mp, -<int64_t>loss), 0)
    if defense.chip == CHIP_MP_FIRST:
        loss = max(add(loss, -<int64_t>mp), 0)
    if defense.chip == CHIP_MP_ONLY or is_spared(sim, victim) or victim.bor.invincible & INVINCIBLE_HP_NULL:
        return
    if loss < victim.health or rules_of(sim).no_chip_death:
        note_harm(sim, victim, loss, CAUSE_ATTACK, attacker)
        victim.health = max(add(victim.health, -<int64_t>loss), 1)
    else:
        hurt(sim, victim, attacker, max(damage, loss), impact)


cdef bint try_block(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef Actor* actor = &victim.bor
    cdef int32_t slot = ANI_BLOCK
    if not guard_holds(sim, victim, attacker, damage, impact):
        return False
    announce_hit(sim, attacker, victim, damage, impact, True)
    perform(sim, victim, ACTION_BLOCK, NONE)
    if damage < actor.traits.block_pain:
        show(sim, victim, ANI_BLOCK)
    elif (slot := reaction_slot(sim, victim, ANI_BLOCKPAIN, impact.type)) != NONE:
        actor.stun = STUN_BLOCK
        restart(sim, victim, slot)
    if actor.traits.guard_points > 0:
        actor.guard_points = add(actor.guard_points, -<int64_t>impact.guard_cost)
    announce_blow(sim, victim, HOOK_DIDBLOCK, attacker, damage, impact)
    attacker.bor.hits_landed = add(attacker.bor.hits_landed, 1)
    chip(sim, victim, attacker, damage, impact)
    return True


cdef void keep_guard(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef const Player* player = seat_of(sim, entity)
    cdef bint tireless = actor.traits.block & BLOCK_HOLD_INFINITE
    cdef bint may_hold = tireless or (actor.traits.block & BLOCK_HOLD_IMPACT and not actor.stun)
    if is_playing_out(sim, entity):
        return
    if entity.slot == ANI_BLOCKSTART or (actor.stun and tireless):
        actor.stun = STUN_NONE
        if show(sim, entity, ANI_BLOCK):
            return
    if may_hold and player != NULL and player.held & BUTTON_SPECIAL and entity.slot != ANI_BLOCKRELEASE:
        return
    if entity.slot == ANI_BLOCKRELEASE or not show(sim, entity, ANI_BLOCKRELEASE):
        finish(sim, entity)


cdef bint conditions_hold(
    Sim* sim, int32_t wanted, const Entity* attacker, const Entity* victim, const Impact* impact, int32_t
    damage_due
) noexcept nogil:
    """`wanted` is WHEN_ flags, or NONE."""
    cdef int32_t facts = WHEN_BLOCKED if sim.world.stage.bor.last_hit.blocked else WHEN_UNBLOCKED
    facts |= WHEN_BLOCKABLE * (impact.penetration <= defense_against(sim, victim, impact.type).block_power)
    facts |= WHEN_SURVIVED * (victim.health > damage_due)
    facts |= WHEN_HOSTILE * is_hostile(sim, victim, attacker)
    facts |= WHEN_FOE * is_hostile(sim, attacker, victim)
    facts |= WHEN_GRABBABLE * can_seize(sim, attacker, victim)
    facts |= WHEN_FRONTAL * (victim.facing != attacker.facing)
    facts |= WHEN_NOT_FREEZING * (not impact.freezes)
    return facts & wanted == wanted


cdef bint try_counter(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef const Clip* clip = clip_of(sim, victim)
    if clip.follow == NONE or not within(clip.counter_frames, frame_number(sim, victim)):
        return False
    damage = damage_after_defense(sim, victim, attacker, damage, impact.type)
    if not conditions_hold(sim, clip.counter_when, attacker, victim, impact, damage):
        return False
    if clip.counter_hurts and not victim.bor.invincible & INVINCIBLE_HP_NULL:
        note_harm(sim, victim, damage, CAUSE_ATTACK, attacker)
        victim.health = max(add(victim.health, -<int64_t>damage), 1)
    if has(sim, victim, clip.follow) and victim.bor.idle:
        begin_attack(sim, victim, clip.follow)
    else:
        show(sim, victim, clip.follow)
    return True
