"""What a hit does to the one who takes it: health, knockdown, and its lasting effects."""

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

from engine._core.fixed cimport PIXEL, add, saturate
from engine._core.openbor.actor cimport (
    BUILD_BIKER, BUILD_FIGHTER, BUILD_MISSILE, BUILD_OBSTACLE, FUSE_ARMED, INVINCIBLE_HP_MINIMUM,
    INVINCIBLE_HP_NULL, INVINCIBLE_HP_RESET, MAX_DRAINS, MIND_CRASHING_BIKE, MIND_DEBRIS, MIND_FLYING_DEBRIS,
    ActiveDrain, Actor,
)
from engine._core.openbor.amendments cimport defense_against, offense_with
from engine._core.openbor.arrivals cimport unseat_rider
from engine._core.openbor.basics cimport (
    SECOND, after, course_of, hundredths, in_air, is_a, is_dead, is_spared, present, rules_of, scale, times,
    toss, toward,
)
from engine._core.openbor.codes cimport (
    AIMOVE_BOMB, ANI_DEATH, ANI_FALL, DEATH_BLINK_DEATH_GROUND, DEATH_BLINK_REMOVE_GROUND, DRAIN_HP, DRAIN_MP,
    DRAIN_NON_LETHAL, HOOK_ONDEATH, HOOK_TAKEDAMAGE, HURT_BOSS_DEATH, HURT_LAND, HURT_NORMAL, HURT_PIT,
    HURT_TIMEOVER, LOSS_DAMAGE, LOSS_LAND_DAMAGE, PAIN_FALL_DISABLE, PAIN_FALL_DISABLE_AIR, SUBTYPE_FLYDIE,
    TINT_COUNT, TYPE_ENEMY, TYPE_PLAYER,
)
from engine._core.openbor.content cimport Defense, Impact, Scaling
from engine._core.openbor.deaths cimport mark_dead
from engine._core.openbor.defence cimport guard_is_broken
from engine._core.openbor.events cimport announce_blow
from engine._core.openbor.holds cimport pull_in
from engine._core.openbor.missiles cimport bring_to_earth
from engine._core.openbor.playback cimport show
from engine._core.openbor.reactions cimport flinch, react
from engine._core.openbor.relations cimport master_of, seat_of, set_opponents
from engine._core.openbor.seats cimport award
from engine._core.openbor.spawning cimport dismiss
from engine._core.openbor.upkeep cimport gain_mp, mp_rate_of
from engine._core.openbor.weapons cimport lose_weapon_on
from engine._core.probe cimport CAUSE_ATTACK, CAUSE_CLOCK, CAUSE_PIT, CAUSE_THROW, Cause, note_harm
from engine._core.state cimport Entity, Sim, handle_of

ctypedef bint (*Taker)(Sim*, Entity* victim, Entity* attacker, int32_t damage, const Impact*) noexcept nogil

cdef enum:
    WRECK_LIMIT = 100       # pixels off the screen at which a crashed bike leaves


cdef inline bint is_fate(int32_t type) noexcept nogil:
    return HURT_BOSS_DEATH <= type <= HURT_TIMEOVER


cdef inline Cause cause_of(int32_t type) noexcept nogil:
    if type == HURT_PIT:
        return CAUSE_PIT
    if type == HURT_TIMEOVER:
        return CAUSE_CLOCK
    return CAUSE_THROW if type == HURT_LAND else CAUSE_ATTACK


cdef int32_t damage_after_defense(
    const Sim* sim, const Entity* victim, const Entity* attacker, int32_t damage, int32_t type
) noexcept nogil:
    cdef Scaling offense = offense_with(sim, attacker, type)
    cdef Defense defense = defense_against(sim, victim, type)
    if not is_fate(type) and (guard_is_broken(victim) or is_spared(sim, victim)):
        return 0
    if course_of(sim).harmless_enemies and is_a(victim, TYPE_PLAYER) and is_a(attacker, TYPE_ENEMY):
        return 0
    return scale(&defense.damage, scale(&offense, damage))


cdef void lose_health(
    Sim* sim, Entity* victim, const Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef int32_t loss = damage_after_defense(sim, victim, attacker, damage, impact.type)
    cdef int32_t shield = victim.bor.invincible if loss >= 0 and not is_fate(impact.type) else 0
    if not shield & INVINCIBLE_HP_NULL:
        note_harm(sim, victim, damage if is_spared(sim, victim) else loss, cause_of(impact.type), attacker)
        victim.health = min(add(victim.health, -<int64_t>loss), victim.bor.traits.health)
    victim.health = max(victim.health, <int32_t>impact.spares_life)
    announce_blow(sim, victim, HOOK_TAKEDAMAGE, attacker, damage, impact)
    if victim.health > 0:
        return
    if shield & INVINCIBLE_HP_RESET:
        victim.health = victim.bor.traits.health
    else:
        victim.health = shield & INVINCIBLE_HP_MINIMUM != 0
    announce_blow(sim, victim, HOOK_ONDEATH, attacker, damage, impact)


cdef int64_t count_after(const Sim* sim, const Entity* victim, int64_t force) noexcept nogil:
    """Its knockdown count, which is whole again a second after the last hit."""
    if victim.bor.knockdown_time < sim.world.tick:
        return victim.bor.traits.knockdown_count - force
    return victim.bor.knockdown_count - force


cdef int64_t knockdown_force(const Sim* sim, const Entity* victim, const Impact* impact) noexcept nogil:
    if impact.painless or guard_is_broken(victim):
        return 0
    return max(<int64_t>impact.knockdown * defense_against(sim, victim, impact.type).knockdown_factor, 0)


cdef bint topples(const Sim* sim, const Entity* victim, const Impact* impact) noexcept nogil:
    cdef int64_t force = knockdown_force(sim, victim, impact)
    if victim.bor.traits.pain & PAIN_FALL_DISABLE:
        return False
    return force > 0 and count_after(sim, victim, force) <= 0


cdef void wear_down(const Sim* sim, Entity* victim, const Impact* impact) noexcept nogil:
    cdef Actor* actor = &victim.bor
    if actor.downed or impact.painless:
        return
    actor.downed = topples(sim, victim, impact) or actor.traits.is_animal
    actor.knockdown_count = saturate(count_after(sim, victim, knockdown_force(sim, victim, impact)))
    actor.knockdown_time = after(sim, SECOND)


cdef void thaw(Entity* entity) noexcept nogil:
    if entity.bor.frozen and not entity.bor.tint_time:
        entity.palette = entity.bor.base_palette
    entity.bor.frozen = False


cdef void tint(const Sim* sim, Entity* victim, const Impact* impact) noexcept nogil:
    """Without a time of its own, the tint of a freezing hit lasts until the thaw."""
    cdef int32_t palette = impact.tint
    if -TINT_COUNT <= palette < 0:
        palette = victim.bor.traits.tints[-1 - palette]
    if not 0 < palette <= victim.bor.traits.palette_count:
        return
    victim.palette = palette
    victim.bor.tint_time = 0
    if impact.tint_ticks > 0 or not impact.freezes:
        victim.bor.tint_time = after(sim, max(impact.tint_ticks, 1))


cdef void start_drain(
    const Sim* sim, Entity* victim, const Entity* source, const Impact* impact
) noexcept nogil:
    """With no place left, it replaces the newest."""
    cdef Actor* actor = &victim.bor
    cdef int32_t index = 0, last = min(actor.drain_count, MAX_DRAINS - 1)
    while index < last and actor.drains[index].drain.index != impact.drain.index:
        index += 1
    actor.drain_count = max(actor.drain_count, index + 1)
    actor.drains[index] = ActiveDrain(
        impact.drain, impact.type, after(sim, impact.drain.ticks), sim.world.tick, handle_of(sim, source)
    )


cdef void afflict(
    Sim* sim, Entity* victim, Entity* source, int32_t damage, const Impact* impact
) noexcept nogil:
    """Everything but the damage itself. Also has the last word on whether the victim goes down."""
    cdef Actor* actor = &victim.bor
    if impact.steals and source != victim:
        source.health = min(add(source.health, min(damage, victim.health)), source.bor.traits.health)
    if actor.frozen:
        thaw(victim)
        actor.downed = True
    elif impact.freezes:
        actor.frozen = True
        actor.freeze_time = after(sim, impact.freeze_ticks)
        actor.downed = False
    if actor.frozen or not impact.freezes:
        tint(sim, victim, impact)
    if impact.seal:
        actor.seal = impact.seal
        actor.seal_time = after(sim, impact.seal_ticks)
    if impact.drain.mode:
        start_drain(sim, victim, source, impact)
    if actor.traits.pain & PAIN_FALL_DISABLE:
        actor.downed = False
    if in_air(victim) and not actor.frozen and not actor.traits.pain & PAIN_FALL_DISABLE_AIR:
        actor.downed = True


cdef void reward(Sim* sim, const Entity* victim, Entity* source, int32_t damage) noexcept nogil:
    if source == victim:
        return
    if course_of(sim).mp_source == 1:
        gain_mp(source, mp_rate_of(sim, source))
    award(sim, seat_of(sim, source), <int64_t>damage * victim.bor.traits.score_factor)


cdef bint hurt_fighter(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef Actor* actor = &victim.bor
    cdef Entity* source = master_of(sim, attacker)
    cdef bint was_downed = actor.downed
    if actor.fuse > FUSE_ARMED and actor.traits.ai_move & AIMOVE_BOMB:
        return False
    if impact.pull and attacker != victim and not topples(sim, victim, impact):
        if not pull_in(sim, attacker, victim, impact):
            return False
    if attacker != victim:
        set_opponents(sim, victim, attacker)
    actor.hurt_type = impact.type
    wear_down(sim, victim, impact)
    lose_weapon_on(sim, victim, LOSS_DAMAGE)
    if not guard_is_broken(victim):
        afflict(sim, victim, source, damage, impact)
    reward(sim, victim, source, damage)
    lose_health(sim, victim, attacker, damage, impact)
    if victim.leaving:
        return True
    if victim.health > 0 and (impact.painless or (actor.frozen and was_downed)):
        actor.downed = was_downed
        return True
    react(sim, victim, attacker, damage, impact)
    return True


cdef bint hurt_missile(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    bring_to_earth(victim)
    return hurt_fighter(sim, victim, attacker, damage, impact) and is_dead(victim)


cdef bint hurt_biker(
    Sim* sim, Entity* bike, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    """The rider takes the hit, by the bike's defense, and the bike careers on."""
    cdef int32_t defenses = bike.bor.traits.first_defense
    cdef Entity* rider
    if attacker != bike:
        set_opponents(sim, bike, attacker)
    if impact.painless:
        lose_health(sim, bike, attacker, damage, impact)
        if bike.health > 0:
            return True
    flinch(sim, bike, HURT_NORMAL, True)
    bike.bor.mind = MIND_CRASHING_BIKE
    bike.bor.traits.offscreen_limit = bike.bor.traits.offscreen_limit or WRECK_LIMIT
    rider = unseat_rider(sim, bike)
    if rider != NULL and rider.bor.build != BUILD_BIKER:
        rider.bor.downed = True
        defenses, rider.bor.traits.first_defense = rider.bor.traits.first_defense, defenses
        hurt(sim, rider, rider if attacker == bike else attacker, damage, impact)
        rider.bor.traits.first_defense = defenses
    bike.health = 0
    mark_dead(sim, bike)
    return True


cdef bint hurt_obstacle(
    Sim* sim, Entity* obstacle, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    cdef Actor* actor = &obstacle.bor
    if attacker != obstacle:
        set_opponents(sim, obstacle, attacker)
    lose_health(sim, obstacle, attacker, damage, impact)
    award(sim, seat_of(sim, master_of(sim, attacker)), <int64_t>damage * actor.traits.score_factor)
    actor.think_time = after(sim, 1)
    if obstacle.health > 0:
        return True
    mark_dead(sim, obstacle)
    obstacle.impulse_x = PIXEL * toward(attacker, obstacle)
    if actor.traits.subtype == SUBTYPE_FLYDIE:
        obstacle.impulse_x *= 4
        actor.mind = MIND_FLYING_DEBRIS
        actor.meets_terrain = False
        show(sim, obstacle, ANI_FALL)
        return True
    actor.mind = MIND_DEBRIS
    actor.blinks = actor.traits.death & (DEATH_BLINK_DEATH_GROUND | DEATH_BLINK_REMOVE_GROUND) != 0
    if not show(sim, obstacle, ANI_DEATH):
        toss(sim, obstacle, times(actor.traits.jump_height, hundredths(75)))
        show(sim, obstacle, ANI_FALL)
    return True


cdef Taker TAKERS[BUILD_OBSTACLE + 1]
TAKERS[BUILD_FIGHTER] = hurt_fighter
TAKERS[BUILD_MISSILE] = hurt_missile
TAKERS[BUILD_BIKER] = hurt_biker
TAKERS[BUILD_OBSTACLE] = hurt_obstacle


cdef bint hurt(
    Sim* sim, Entity* victim, Entity* attacker, int32_t damage, const Impact* impact
) noexcept nogil:
    """Returns whether the hit counts. `attacker` is the victim itself where nobody is to blame."""
    if is_dead(victim) or victim.leaving or not victim.bor.build:
        return False
    return TAKERS[victim.bor.build](sim, victim, attacker, damage, impact)


cdef Impact plain_impact(const Sim* sim, int32_t type) noexcept nogil:
    cdef Impact impact
    memset(&impact, 0, sizeof(Impact))
    impact.type = type
    impact.fall = rules_of(sim).fall
    return impact


cdef void doom(Sim* sim, Entity* entity, int32_t type) noexcept nogil:
    """Damage of all the health that it has left. One that takes no damage simply leaves."""
    cdef Impact impact = plain_impact(sim, type)
    if entity.bor.build:
        hurt(sim, entity, entity, entity.health, &impact)
    else:
        dismiss(sim, entity)


cdef void take_landing_damage(Sim* sim, Entity* victim) noexcept nogil:
    cdef Impact impact = plain_impact(sim, victim.bor.landing_type)
    cdef Entity* source = present(sim, victim.bor.opponent)
    cdef int32_t damage = max(victim.landing_damage, 0)
    cdef bint is_doomed = victim.bor.dies_on_landing and not is_spared(sim, victim)
    victim.landing_damage = victim.bor.dies_on_landing = 0
    victim.bor.landing_type = HURT_LAND
    if victim.health <= 0:
        return
    if source == NULL or is_dead(source):
        source = victim
    victim.bor.blast = 0
    lose_weapon_on(sim, victim, LOSS_LAND_DAMAGE)
    reward(sim, victim, source, damage)
    if is_doomed:
        victim.health = 0
    victim.bor.dies_on_landing = damage >= victim.health
    lose_health(sim, victim, source, damage, &impact)
    victim.bor.dies_on_landing = False
    if victim.health > 0:
        return
    mark_dead(sim, victim)
    if not victim.bor.downed:
        react(sim, victim, victim, damage, &impact)


cdef void suffer_drain(Sim* sim, Entity* victim, ActiveDrain* active) noexcept nogil:
    cdef Impact impact = plain_impact(sim, active.type)
    cdef Entity* source = present(sim, active.source)
    cdef int32_t mode = active.drain.mode, force = active.drain.force
    active.next_time = after(sim, active.drain.interval)
    source = victim if source == NULL else source
    if mode & DRAIN_MP:
        gain_mp(victim, -<int64_t>force)
    if not mode & DRAIN_HP:
        return
    impact.spares_life = mode & DRAIN_NON_LETHAL != 0
    if impact.spares_life or damage_after_defense(sim, victim, source, force, active.type) < victim.health:
        lose_health(sim, victim, source, force, &impact)
    else:
        hurt(sim, victim, source, force, &impact)


cdef void run_drains(Sim* sim, Entity* victim) noexcept nogil:
    cdef Actor* actor = &victim.bor
    cdef int32_t index = 0
    while index < actor.drain_count:
        if sim.world.tick > actor.drains[index].end_time:
            actor.drain_count -= 1
            actor.drains[index] = actor.drains[actor.drain_count]
            continue
        if sim.world.tick >= actor.drains[index].next_time and victim.health > 0:
            suffer_drain(sim, victim, &actor.drains[index])
        index += 1
