"""How a module's fighter shows a hit: pain, or a fall, a while on the floor, and getting up."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport PIXEL, add, clamp, saturate
from engine._core.grapple cimport partner_of
from engine._core.openbor.actor cimport (
    ACTION_FALL, ACTION_HOLD_ATTACK, ACTION_LIE, ACTION_PAIN, ACTION_PERFORM, ACTION_RISE, BLAST_HITS,
    BLAST_MAY_LAND, BUILD_FIGHTER, STUN_HIT, STUN_NONE, Actor,
)
from engine._core.openbor.amendments cimport defense_against
from engine._core.openbor.basics cimport (
    SECOND, Search, after, either, halt, has, hundredths, in_air, is_dead, is_hooked, next_in, obeys, present,
    roll, search_for, toss,
)
from engine._core.openbor.codes cimport (
    ANI_FALL, ANI_GRABBED, ANI_GUARDBREAK, ANI_IDLE, ANI_LAND, ANI_PAIN, ANI_RISE, ANI_RISEATTACK,
    HOOK_ONFALL, HOOK_ONPAIN, HURT_LAND, HURT_NORMAL, LOSS_DEATH, LOSS_FALL, LOSS_PAIN, MOVE_NO_FLIP,
    MOVE_NO_MOVE, PAIN_BACK_PAIN, PAIN_FALL_DISABLE, PAIN_PAIN_DISABLE, TURN_TOWARD, TYPE_ENEMY, numbered,
)
from engine._core.openbor.content cimport Impact
from engine._core.openbor.damage cimport plain_impact, thaw
from engine._core.openbor.deaths cimport depart, dies_on_the_spot, lie_dead, mark_dead
from engine._core.openbor.defence cimport guard_is_broken
from engine._core.openbor.events cimport announce_blow, announce_pain
from engine._core.openbor.gravity cimport lands_safely
from engine._core.openbor.playback cimport restart, show
from engine._core.openbor.relations cimport turned, unlink
from engine._core.openbor.states cimport begin_attack, clear_states, finish, perform
from engine._core.openbor.weapons cimport lose_weapon_on
from engine._core.state cimport Entity, Sim, handle_of
from engine._core.tables cimport NONE


cdef int32_t reaction_slot(const Sim* sim, Entity* entity, int32_t family, int32_t type) noexcept nogil:
    """The nearest animation that it has, or NONE. Each family is followed by its twin for hits from behind.

    One that has no such twin turns to take the hit from the front after all.
    """
    cdef int32_t slot
    if entity.bor.hit_from_behind:
        slot = either(sim, entity, numbered(family + 1, type), family + 1)
        if has(sim, entity, slot):
            return slot
    slot = either(sim, entity, numbered(family, type), family)
    if not has(sim, entity, slot):
        return NONE
    if entity.bor.hit_from_behind:
        entity.bor.hit_from_behind = False
        entity.facing = entity.bor.unhurt_facing or entity.facing
    return slot


cdef void flinch(Sim* sim, Entity* entity, int32_t type, bint anew) noexcept nogil:
    """Plays pain, and leaves its action as it is. `type` is NONE for being held."""
    cdef Actor* actor = &entity.bor
    cdef int32_t slot = ANI_GRABBED if type == NONE else NONE
    if guard_is_broken(entity):
        slot = ANI_GUARDBREAK
        actor.guard_points = actor.traits.guard_points
    if not has(sim, entity, slot):
        slot = reaction_slot(sim, entity, ANI_PAIN, max(type, <int32_t>HURT_NORMAL))
    clear_states(actor)
    thaw(entity)
    halt(entity)
    entity.impulse_up = actor.blast = actor.running = 0
    actor.downed = False
    actor.ungrabbable = actor.born_ungrabbable
    actor.stun = STUN_NONE if type == NONE else STUN_HIT
    if anew:
        restart(sim, entity, either(sim, entity, slot, ANI_IDLE))
    else:
        show(sim, entity, either(sim, entity, slot, ANI_IDLE))
    if is_hooked(entity, HOOK_ONPAIN):
        announce_pain(sim, entity, type, anew)


cdef bint topple(Sim* sim, Entity* entity, int32_t type) noexcept nogil:
    """At the velocity that it has. False if it has no fall to play."""
    cdef Actor* actor = &entity.bor
    cdef int32_t slot = reaction_slot(sim, entity, ANI_FALL, type)
    if slot == NONE:
        return False
    clear_states(actor)
    thaw(entity)
    actor.action = ACTION_FALL
    actor.downed = actor.falling = actor.ungrabbable = True
    actor.running = 0
    actor.knockdown_count = actor.traits.knockdown_count
    if sim.world.stage.bor.bomber == handle_of(sim, entity):
        sim.world.stage.bor.bomber = 0
    restart(sim, entity, slot)
    return True


cdef bint knock_over(Sim* sim, Entity* entity, int32_t type) noexcept nogil:
    """As topple(), where no blow is the cause."""
    cdef const Entity* opponent = present(sim, entity.bor.opponent)
    cdef Impact impact = plain_impact(sim, type)
    if not topple(sim, entity, type):
        return False
    announce_blow(sim, entity, HOOK_ONFALL, entity if opponent == NULL else opponent, 0, &impact)
    return True


cdef bint feels_pain(
    const Sim* sim, const Entity* victim, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef int32_t threshold = defense_against(sim, victim, impact.type).pain_threshold
    return not victim.bor.traits.pain & PAIN_PAIN_DISABLE and (not threshold or damage >= threshold)


cdef void turn_with_blow(Entity* victim, const Entity* attacker, int32_t turn) noexcept nogil:
    cdef Actor* actor = &victim.bor
    actor.unhurt_facing = turned(victim, attacker, turn or TURN_TOWARD)
    if actor.traits.pain & PAIN_BACK_PAIN and actor.stun != STUN_HIT and not actor.falling:
        actor.hit_from_behind = turned(victim, attacker, TURN_TOWARD) != victim.facing
    if turn or not actor.hit_from_behind:
        victim.facing = actor.unhurt_facing


cdef void send_flying(
    Sim* sim, Entity* victim, const Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef Actor* actor = &victim.bor
    cdef int32_t[3] blasts = [0, BLAST_HITS, BLAST_HITS | BLAST_MAY_LAND]
    cdef int32_t away
    reaction_slot(sim, victim, ANI_FALL, impact.type)
    away = victim.facing if actor.hit_from_behind else -victim.facing
    victim.impulse_x = saturate(<int64_t>impact.fall.x * away)
    victim.impulse_depth = impact.fall.depth
    toss(sim, victim, impact.fall.height)
    victim.landing_damage = max(impact.landing_damage, 0)
    actor.landing_type = HURT_LAND
    actor.blast = blasts[clamp(impact.landing_mode, 0, 2)]
    actor.rise_delay = impact.rise_delay
    actor.rise_attack_delay = impact.rise_attack_delay
    if topple(sim, victim, impact.type):
        announce_blow(sim, victim, HOOK_ONFALL, attacker, damage, impact)
    else:
        depart(sim, victim)


cdef void react(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    """To a hit whose damage has been done."""
    cdef Actor* actor = &victim.bor
    cdef bint hurts = feels_pain(sim, victim, damage, impact) and not actor.frozen
    cdef bint goes_down = actor.downed or victim.health <= 0
    if attacker != victim and (hurts or actor.downed) and not obeys(victim, MOVE_NO_FLIP):
        turn_with_blow(victim, attacker, impact.turn)
    if victim.health <= 0:
        mark_dead(sim, victim)
    victim.landing_damage = 0
    if goes_down or actor.frozen or not (attacker.bor.holding and partner_of(sim, attacker) == victim):
        unlink(sim, victim)
    actor.escape_count = add(actor.escape_count, 1) if actor.traits.escape_hits and not actor.downed else 0
    if goes_down:
        lose_weapon_on(sim, victim, LOSS_FALL | (LOSS_DEATH if is_dead(victim) else 0))
        if not (is_dead(victim) and dies_on_the_spot(sim, victim)):
            send_flying(sim, victim, attacker, damage, impact)
    elif impact.pull and partner_of(sim, attacker) == victim:
        actor.action = ACTION_PAIN
        attacker.bor.action = ACTION_HOLD_ATTACK
        flinch(sim, victim, impact.type, False)
    elif hurts:
        lose_weapon_on(sim, victim, LOSS_PAIN)
        actor.action = ACTION_PAIN
        flinch(sim, victim, impact.type, True)


cdef void regain_feet(Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    actor.downed = actor.falling = False
    actor.blast = entity.landing_damage = 0
    actor.ungrabbable = actor.born_ungrabbable
    actor.juggle_points = actor.traits.juggle_points


cdef void end_fall(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    if actor.falling or in_air(entity) or entity.impulse_up:
        return
    if actor.blast & BLAST_MAY_LAND and lands_safely(entity) and entity.health > 0:
        regain_feet(entity)
        if has(sim, entity, ANI_LAND):
            entity.facing = -entity.facing
            perform(sim, entity, ACTION_PERFORM, ANI_LAND)
        else:
            finish(sim, entity)
        return
    actor.action = ACTION_LIE
    actor.stall_time = after(sim, max(<int64_t>actor.rise_delay + SECOND - actor.traits.rise_time, 0))
    actor.rise_attack_time = after(sim, <int64_t>actor.rise_attack_delay - actor.traits.rise_attack_time)
    actor.rise_delay = actor.rise_attack_delay = 0


cdef void lie(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef int32_t slot
    if entity.health <= 0:
        lie_dead(sim, entity)
    elif sim.world.tick >= actor.stall_time and entity.height == actor.floor and not entity.impulse_up:
        slot = reaction_slot(sim, entity, ANI_RISE, actor.hurt_type)
        regain_feet(entity)
        if slot == NONE:
            finish(sim, entity)
        else:
            perform(sim, entity, ACTION_RISE, slot)


cdef bint may_rise_attacking(const Sim* sim, const Entity* entity) noexcept nogil:
    return (
        entity.bor.action == ACTION_LIE and entity.health > 0 and has(sim, entity, ANI_RISEATTACK)
        and sim.world.tick > entity.bor.rise_attack_time
    )


cdef void rise_attacking(Sim* sim, Entity* entity) noexcept nogil:
    cdef int32_t type = entity.bor.hurt_type if entity.bor.traits.rise_attack_type else HURT_NORMAL
    regain_feet(entity)
    entity.bor.stall_time = 0
    begin_attack(sim, entity, reaction_slot(sim, entity, ANI_RISEATTACK, type))


cdef void floor_enemies(Sim* sim) noexcept nogil:
    """To make room for a player who arrives."""
    cdef Search search = search_for(sim, TYPE_ENEMY)
    cdef Entity* enemy
    while (enemy := next_in(sim, &search)) != NULL:
        if enemy.health <= 0 or enemy.owner or enemy.bor.frozen or not has(sim, enemy, ANI_FALL):
            continue
        if obeys(enemy, MOVE_NO_MOVE) or enemy.bor.traits.pain & PAIN_FALL_DISABLE:
            continue
        if enemy.bor.build == BUILD_FIGHTER:
            unlink(sim, enemy)
            enemy.bor.blast = enemy.landing_damage = 0
            enemy.impulse_x = -hundredths(120) * enemy.facing
            toss(sim, enemy, hundredths(250) + roll(sim, PIXEL))
            knock_over(sim, enemy, HURT_NORMAL)
