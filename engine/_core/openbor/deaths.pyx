"""Dying in a module: the fall, the death animation, and whether the body blinks away or stays."""

from libc.stdint cimport int32_t

from engine._core.fixed cimport add
from engine._core.openbor.actor cimport (
    ACTION_FALL, ACTION_NONE, ACTION_VANISH, BUILD_FIGHTER, CORPSE, DEAD, DEAD_IN_AIR, IDLE_NOT, MIND_NONE,
    Actor, Scene,
)
from engine._core.openbor.amendments cimport defense_against
from engine._core.openbor.arrivals cimport drop_loot
from engine._core.openbor.basics cimport (
    Search, after, halt, has, in_air, is_a, is_dead, is_playing_out, next_in, present, search_for,
    valid_palette,
)
from engine._core.openbor.census cimport uncount
from engine._core.openbor.codes cimport (
    ANI_CHIPDEATH, ANI_DEATH, ANI_FALL, ANI_LOSE, DEATH_BLINK_DEATH_GROUND, DEATH_BLINK_FALL_GROUND,
    DEATH_BLINK_REMOVE_GROUND, DEATH_DEATH_AIR, DEATH_DEATH_GROUND, DEATH_FALL_LAND_GROUND,
    DEATH_FALL_LIE_GROUND, DEATH_REMOVE_CORPSE_GROUND, DEATH_REMOVE_VANISH_GROUND, DEATH_SOURCE_MODEL,
    HURT_BOSS_DEATH, HURT_LOSE, HURT_TIMEOVER, MIDAIR_SHIFT, TINT_KO, TYPE_ENEMY,
)
from engine._core.openbor.damage cimport doom, thaw
from engine._core.openbor.playback cimport restart
from engine._core.openbor.reactions cimport reaction_slot
from engine._core.openbor.relations cimport seat_of
from engine._core.openbor.seats cimport award, lose_life
from engine._core.openbor.spawning cimport dismiss
from engine._core.openbor.states cimport clear_states
from engine._core.state cimport EVENT_SOUND, Entity, Sim, emit
from engine._core.tables cimport NONE

cdef enum:
    BLINK_TICKS = 400


cdef void slay_all_enemies(Sim* sim) noexcept nogil:
    cdef Search search = search_for(sim, TYPE_ENEMY)
    cdef Entity* enemy
    while (enemy := next_in(sim, &search)) != NULL:
        if enemy.health > 0 and enemy.bor.build:
            doom(sim, enemy, HURT_BOSS_DEATH)


cdef void mark_dead(Sim* sim, Entity* entity) noexcept nogil:
    """Pays out for it, and ends the level if it was the last boss."""
    cdef Actor* actor = &entity.bor
    cdef Scene* scene = &sim.world.stage.bor
    if is_dead(entity):
        return
    sim.scratch.census.is_stale |= actor.death & CORPSE != 0
    actor.death = DEAD | (DEAD_IN_AIR if in_air(entity) else 0)
    actor.ungrabbable = entity.defeated = True
    actor.idle = IDLE_NOT
    award(sim, seat_of(sim, present(sim, actor.opponent)), actor.traits.score)
    emit(sim, EVENT_SOUND, actor.traits.death_sound, entity)
    if is_a(entity, TYPE_ENEMY) and actor.build == BUILD_FIGHTER and not entity.owner:
        sim.world.kills = add(sim.world.kills, 1)
    drop_loot(sim, entity)
    if not entity.boss:
        return
    scene.bosses = add(scene.bosses, -1)
    if scene.bosses <= 0 and is_a(entity, TYPE_ENEMY) and not scene.boss_beaten:
        scene.completed = scene.boss_beaten = True
        slay_all_enemies(sim)


cdef int32_t manner_of_death(const Sim* sim, const Entity* entity) noexcept nogil:
    """Its DEATH_ flags, with those that apply where it died in the place of the ones for the ground."""
    cdef int32_t flags = defense_against(sim, entity, entity.bor.hurt_type).death
    if flags & DEATH_SOURCE_MODEL:
        flags = entity.bor.traits.death
    return flags >> MIDAIR_SHIFT if entity.bor.death & DEAD_IN_AIR else flags


cdef bint show_death(Sim* sim, Entity* entity, int32_t manner) noexcept nogil:
    cdef int32_t slot
    if not manner & DEATH_DEATH_GROUND:
        return False
    if entity.slot == ANI_CHIPDEATH or (entity.bor.blocking and has(sim, entity, ANI_CHIPDEATH)):
        slot = ANI_CHIPDEATH
    elif entity.bor.hurt_type == HURT_LOSE and has(sim, entity, ANI_LOSE):
        slot = ANI_LOSE
    elif (slot := reaction_slot(sim, entity, ANI_DEATH, entity.bor.hurt_type)) == NONE:
        return False
    if entity.slot != slot:
        clear_states(&entity.bor)
        thaw(entity)
        halt(entity)
        entity.impulse_up = 0
        entity.bor.blinks |= manner & DEATH_BLINK_DEATH_GROUND != 0
        restart(sim, entity, slot)
    return True


cdef bint dies_on_the_spot(Sim* sim, Entity* entity) noexcept nogil:
    """Starts its death animation, unless it is to fall first."""
    cdef int32_t manner = manner_of_death(sim, entity)
    if manner & (DEATH_FALL_LAND_GROUND | DEATH_FALL_LIE_GROUND):
        entity.bor.blinks |= manner & DEATH_BLINK_FALL_GROUND != 0
        if reaction_slot(sim, entity, ANI_FALL, entity.bor.hurt_type) != NONE:
            return False
    if not show_death(sim, entity, manner):
        return False
    entity.bor.action = ACTION_FALL
    return True


cdef void lose_to_the_clock(Sim* sim, Entity* entity) noexcept nogil:
    """One that has `lose` plays it where it stands, whatever its usual death."""
    if not has(sim, entity, ANI_LOSE):
        doom(sim, entity, HURT_TIMEOVER)
        return
    entity.bor.traits.death |= DEATH_DEATH_GROUND | DEATH_DEATH_AIR
    entity.bor.traits.death &= ~(DEATH_FALL_LAND_GROUND | DEATH_FALL_LIE_GROUND)
    doom(sim, entity, HURT_LOSE)


cdef void depart(Sim* sim, Entity* entity) noexcept nogil:
    """Leaves the world. For a player that costs a life."""
    if entity.player != NONE:
        lose_life(sim, entity)
    else:
        if entity.boss:
            mark_dead(sim, entity)
        dismiss(sim, entity)


cdef void become_corpse(Sim* sim, Entity* entity) noexcept nogil:
    uncount(sim, entity)
    entity.bor.death |= DEAD | CORPSE
    entity.bor.action = ACTION_NONE
    entity.bor.mind = MIND_NONE


cdef void lie_dead(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef int32_t manner = manner_of_death(sim, entity), tint = actor.traits.tints[TINT_KO]
    cdef bint stays = manner & DEATH_REMOVE_CORPSE_GROUND and not manner & DEATH_REMOVE_VANISH_GROUND
    cdef bint is_playing = is_playing_out(sim, entity)
    if tint != NONE and not (actor.traits.tints_after_death and is_playing):
        entity.palette = valid_palette(entity, tint)
    sim.world.stage.bor.boss_down |= entity.boss and sim.world.stage.bor.boss_beaten
    if manner & DEATH_FALL_LIE_GROUND and is_playing:
        return
    if show_death(sim, entity, manner) and is_playing_out(sim, entity):
        return
    actor.blinks |= manner & DEATH_BLINK_REMOVE_GROUND != 0
    if stays and entity.player == NONE:
        become_corpse(sim, entity)
    else:
        actor.action = ACTION_VANISH
        if manner & DEATH_BLINK_REMOVE_GROUND:
            actor.stall_time = after(sim, BLINK_TICKS)


cdef void vanish(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.blinks |= entity.player != NONE
    if sim.world.tick >= entity.bor.stall_time:
        depart(sim, entity)
