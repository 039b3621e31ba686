"""Resolves a contact: damage, hit pause, spark, sound and score. How the victim reacts is up to its rules."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.boxes cimport remember_strike
from engine._core.dice cimport random_between
from engine._core.entities cimport create
from engine._core.fixed cimport add, clamp, from_pixels
from engine._core.probe cimport CAUSE_ATTACK, Cause, note_harm
from engine._core.state cimport (
    EVENT_SOUND, FACTION_ENEMIES, MARK_CONTACT, Contact, Entity, Player, Sim, emit, find,
    handle_of, is_fighter, play_cue, slot_of,
)
from engine._core.tables cimport CUE_ENEMY_DEFEAT, CUE_PLAYER_DEFEAT, NONE, Attack

cdef enum:
    SCORE_PER_DAMAGE = 10

# In eighths, by difficulty.
cdef int32_t[6] DAMAGE_TO_PLAYERS = [4, 6, 8, 10, 12, 14]


cdef inline void award(Player* player, int64_t points) noexcept nogil:
    player.score = add(player.score, points)


cdef void change_health(Sim* sim, Entity* entity, int32_t change) noexcept nogil:
    """Damage beyond the visible bar comes off the spare ones."""
    cdef int64_t health = <int64_t>entity.health + change, bars
    if change < 0 and entity.player != NONE and sim.world.invincible:
        return
    if health <= 0 and entity.lives:
        bars = min(-health // FULL_BAR + 1, entity.lives)
        entity.lives -= <int32_t>bars
        entity.max_health = FULL_BAR
        health += bars * FULL_BAR
    entity.health = <int32_t>clamp(health, 0, entity.max_health)


cdef void spawn_spark(Sim* sim, const Entity* victim, const Contact* contact, int32_t model) noexcept nogil:
    cdef int32_t x = random_between(&sim.world, contact.x_min, contact.x_max)
    cdef int32_t height = random_between(&sim.world, contact.height_min, contact.height_max)
    cdef Entity* spark = create(sim, model, from_pixels(x) if is_fighter(victim) else victim.x, victim.depth)
    if spark != NULL:
        spark.height = from_pixels(height)
        spark.facing = contact.direction


cdef Player* player_behind(Sim* sim, const Entity* entity) noexcept nogil:
    """Who gets the credit for what an entity does: whoever threw or launched it, else its own player."""
    if entity != NULL and entity.owner:
        entity = find(sim, entity.owner)
    return &sim.world.players[entity.player] if entity != NULL and entity.player != NONE else NULL


cdef void credit_hit(Sim* sim, Player* player, const Entity* victim, int32_t damage) noexcept nogil:
    if sim.world.hits < INT32_MAX:
        sim.world.hits += 1
    award(player, <int64_t>damage * SCORE_PER_DAMAGE)
    player.opponent = handle_of(sim, victim)
    player.streak = add(player.streak, 1) if sim.world.tick - player.streak_tick <= STREAK_TICKS else 1
    player.streak_tick = sim.world.tick


cdef void inflict(Sim* sim, Entity* victim, const Entity* source, int32_t damage, Cause cause) noexcept nogil:
    """`source` may be NULL. What players suffer depends on the difficulty."""
    cdef Player* player = player_behind(sim, source)
    if victim.player != NONE:
        damage = (damage * DAMAGE_TO_PLAYERS[sim.world.difficulty] + 7) // 8
        note_harm(sim, victim, damage, cause, source)
        sim.world.players[victim.player].streak = 0
        if source != NULL and source.faction == FACTION_ENEMIES:
            sim.world.players[victim.player].opponent = handle_of(sim, source)
    elif player != NULL and victim.faction == FACTION_ENEMIES:
        credit_hit(sim, player, victim, damage)
    change_health(sim, victim, -damage)


cdef const Contact* accept_contact(Sim* sim, Entity* victim) noexcept nogil:
    """Applies the hit that scanning found for this tick; NULL if there is none."""
    cdef const Contact* contact = &sim.scratch.contacts[slot_of(sim, victim)]
    cdef const Attack* attack = &contact.attack
    cdef Entity* attacker
    if not victim.marks & MARK_CONTACT:
        return NULL
    victim.marks &= ~MARK_CONTACT
    attacker = &sim.world.entities[contact.attacker]

    remember_strike(victim, contact.strike)
    inflict(sim, victim, attacker, attack.damage, CAUSE_ATTACK)
    attacker.last_hit_tick = sim.world.tick
    if is_fighter(victim):
        victim.pause_due = max(victim.pause_due, attack.pause)
        if is_fighter(attacker):
            attacker.pause_due = max(attacker.pause_due, attack.pause)
        emit(sim, EVENT_SOUND, attack.sound, victim)
    if attack.spark != NONE and is_fighter(attacker):
        spawn_spark(sim, victim, contact, attack.spark)
    return contact


cdef void record_defeat(Sim* sim, Entity* entity, const Entity* victor) noexcept nogil:
    """`victor` may be NULL."""
    cdef Player* player = player_behind(sim, victor)
    entity.defeated = True
    if entity.faction != FACTION_ENEMIES:
        play_cue(sim, CUE_PLAYER_DEFEAT, entity)
        return
    sim.world.kills = add(sim.world.kills, 1)
    play_cue(sim, CUE_ENEMY_DEFEAT, entity)
    if player != NULL:
        award(player, entity.score)
