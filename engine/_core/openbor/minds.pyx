"""Chooses what takes each entity's decisions, and holds the minds that are too simple for a file each."""

from libc.stdint cimport int64_t

from engine._core.fixed cimport PIXEL, add, saturate
from engine._core.openbor.actions cimport carry_on
from engine._core.openbor.actor cimport (
    ATTACK_ACTIVE, MIND_AI, MIND_COUNT, MIND_CRASHING_BIKE, MIND_DEBRIS, MIND_FLYING_DEBRIS, MIND_NONE,
    MIND_PASSER_BY, MIND_PLAYER, MIND_STEAM, MIND_STEAMER, MIND_STRAY_ANIMAL, MIND_TEXT, MIND_TRAP,
    SPAWN_STEAM, Actor,
)
from engine._core.openbor.ai cimport think_natively
from engine._core.openbor.basics cimport (
    THINK_TICKS, after, halt, has, in_air, is_hooked, is_off_screen, roll, rules_of,
)
from engine._core.openbor.codes cimport (
    ANI_DEATH, ANI_RESPAWN, ANI_SPAWN, ANI_WALK, HOOK_THINK, MOVE_NO_ADJUST_BASE,
)
from engine._core.openbor.content cimport Vector
from engine._core.openbor.events cimport announce
from engine._core.openbor.player cimport obey_player
from engine._core.openbor.spawning cimport appear, dismiss
from engine._core.openbor.states cimport show_walk, stand
from engine._core.state cimport Entity, Sim

ctypedef void (*Mind)(Sim* sim, Entity* entity) noexcept nogil

cdef enum:
    PASSING_MARGIN = 80     # pixels off the screen at which those who only pass by leave
    FLYING_MARGIN = 200
    STEAM_TICKS = 20
    STEAM_SCATTER = 32


cdef void stay_armed(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.attacking = ATTACK_ACTIVE


cdef void let_off_steam(Sim* sim, Entity* entity) noexcept nogil:
    cdef Vector vent = Vector(entity.x, entity.height, entity.depth)
    cdef Entity* steam = appear(sim, rules_of(sim).steam, vent, -1, 0)
    if steam != NULL:
        steam.bor.floor = entity.height
        steam.bor.traits.move |= MOVE_NO_ADJUST_BASE
        steam.bor.mind = MIND_STEAM
        steam.bor.spawn_type = SPAWN_STEAM
    entity.bor.think_time = after(sim, STEAM_TICKS + roll(sim, STEAM_SCATTER))


cdef void leave_when_over(Sim* sim, Entity* entity) noexcept nogil:
    if not entity.bor.playing:
        dismiss(sim, entity)


cdef void waft(Sim* sim, Entity* entity) noexcept nogil:
    entity.height = entity.bor.floor = add(entity.bor.floor, PIXEL)
    leave_when_over(sim, entity)


cdef void pass_by(Sim* sim, Entity* entity) noexcept nogil:
    if is_off_screen(sim, entity, PASSING_MARGIN):
        dismiss(sim, entity)


cdef void stray(Sim* sim, Entity* entity) noexcept nogil:
    show_walk(sim, entity, ANI_WALK)
    entity.impulse_x = saturate(<int64_t>entity.bor.traits.speed * entity.facing)
    pass_by(sim, entity)


cdef void skid(Sim* sim, Entity* entity) noexcept nogil:
    entity.impulse_x = 2 * PIXEL * entity.facing


cdef void crumble(Sim* sim, Entity* entity) noexcept nogil:
    if in_air(entity):
        return
    halt(entity)
    if not (has(sim, entity, ANI_DEATH) and entity.bor.playing):
        dismiss(sim, entity)


cdef void fly_off(Sim* sim, Entity* entity) noexcept nogil:
    if is_off_screen(sim, entity, FLYING_MARGIN):
        dismiss(sim, entity)


cdef Mind MINDS[MIND_COUNT]
MINDS[MIND_PLAYER] = obey_player
MINDS[MIND_AI] = think_natively
MINDS[MIND_TRAP] = stay_armed
MINDS[MIND_STEAMER] = let_off_steam
MINDS[MIND_STEAM] = waft
MINDS[MIND_TEXT] = leave_when_over
MINDS[MIND_PASSER_BY] = pass_by
MINDS[MIND_STRAY_ANIMAL] = stray
MINDS[MIND_CRASHING_BIKE] = skid
MINDS[MIND_DEBRIS] = crumble
MINDS[MIND_FLYING_DEBRIS] = fly_off


cdef void think(Sim* sim, Entity* entity) noexcept nogil:
    """A script or `passive` silences only those minds that decide something."""
    cdef Actor* actor = &entity.bor
    cdef bint decides = actor.mind == MIND_PLAYER or actor.mind == MIND_AI or actor.mind == MIND_STEAMER
    carry_on(sim, entity)
    if actor.mind != MIND_NONE:
        if actor.think_time <= sim.world.tick:
            actor.think_time = after(sim, THINK_TICKS)
        if not entity.leaving and not (decides and (actor.overruled or entity.passive)):
            MINDS[actor.mind](sim, entity)
    if is_hooked(entity, HOOK_THINK) and not entity.leaving:
        announce(sim, entity, HOOK_THINK, NULL)
    if (entity.slot == ANI_SPAWN or entity.slot == ANI_RESPAWN) and not actor.playing and not entity.leaving:
        stand(sim, entity)
