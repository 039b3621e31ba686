"""The entities that a level calls for, and what they leave behind: loot, and a bike's rider."""

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

from engine._core.fixed cimport add, clamp, fixed, widen
from engine._core.openbor.actor cimport SPAWN_BIKER, SPAWN_ITEM, SPAWN_LEVEL, SPAWN_WEAPON, Actor, SpawnEntry
from engine._core.openbor.basics cimport (
    course_of, headcount, is_a, is_off_screen, valid_palette, wear_palette,
)
from engine._core.openbor.codes cimport HOOK_ONSPAWN, SCROLL_IN, SCROLL_OUT, TYPE_ENEMY, TYPE_PLAYER
from engine._core.openbor.content cimport Arrival, Loot, Traits, Vector
from engine._core.openbor.events cimport announce_plainly
from engine._core.openbor.relations cimport adopt_allegiance
from engine._core.openbor.spawning cimport appear
from engine._core.openbor.weapons cimport take_weapon
from engine._core.state cimport MAX_PLAYERS, Entity, Sim, Stage
from engine._core.tables cimport NONE

cdef enum:
    LOOT_MARGIN = 10        # pixels inside the screen
    SADDLE_HEIGHT = 10
    JUST_OFF_THE_FLOOR = 655            # an enemy at height 0 would drop in from above


cdef int32_t players_present(const Sim* sim) noexcept nogil:
    return <int32_t>clamp(headcount(sim, TYPE_PLAYER), 1, MAX_PLAYERS)


cdef void give_health(Entity* entity, int32_t health) noexcept nogil:
    if health:
        entity.health = entity.bor.traits.health = health


cdef void customise(Sim* sim, Entity* entity, const Arrival* arrival) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef Traits* traits = &actor.traits
    cdef int index
    give_health(entity, arrival.health[players_present(sim) - 1])
    adopt_allegiance(&traits.allegiance, &arrival.allegiance)
    wear_palette(entity, arrival.palette)
    actor.mp = traits.mp = arrival.mp or traits.mp
    traits.score = arrival.score or traits.score
    traits.score_factor = max(arrival.score_factor or traits.score_factor, 0)
    traits.aggression = arrival.aggression or traits.aggression
    traits.credits = arrival.credits or traits.credits
    traits.alpha = arrival.alpha or traits.alpha
    traits.hides_life_bar |= arrival.hides_life_bar
    entity.boss = arrival.boss
    actor.alias = arrival.alias
    actor.spawn_type = SPAWN_LEVEL
    actor.loot = arrival.loot
    for index in range(2):
        actor.dying_palettes[index] = valid_palette(entity, arrival.dying_palettes[index])
        actor.dying_health[index] = arrival.dying_health[index]


cdef void clear_spawn_entry(Sim* sim) noexcept nogil:
    cdef SpawnEntry* entry = &sim.world.stage.bor.spawn_entry
    memset(entry, 0, sizeof(SpawnEntry))
    entry.arrival.model = entry.arrival.alias = entry.arrival.weapon = NONE
    entry.arrival.loot.model = entry.arrival.loot.alias = NONE


cdef Entity* admit(Sim* sim, const Arrival* arrival) noexcept nogil:
    """NULL if it does not come. Its `onspawn` script is left to the caller."""
    cdef Stage* stage = &sim.world.stage
    cdef int32_t scroll = course_of(sim).scroll
    cdef Vector spot = arrival.place
    cdef Entity* entity = NULL
    cdef Entity* weapon
    if scroll == SCROLL_IN or scroll == SCROLL_OUT:
        spot.depth = add(spot.depth, stage.bor.camera_y)
    else:
        spot.x = add(spot.x, stage.bor.camera_x)
    if arrival.extra_players < players_present(sim):
        entity = appear(sim, arrival.model, spot, 1 if arrival.faces_right else -1, 0)
    if entity == NULL:
        stage.bor.bosses = add(stage.bor.bosses, -<int64_t>arrival.boss)
        return NULL
    customise(sim, entity, arrival)
    if arrival.boss:
        stage.boss_met = True
        if course_of(sim).boss_music != NONE:
            stage.bor.music = course_of(sim).boss_music
    weapon = appear(sim, arrival.weapon, Vector(entity.x, JUST_OFF_THE_FLOOR, entity.depth), -1, 0)
    if weapon != NULL:
        weapon.bor.spawn_type = SPAWN_WEAPON
        take_weapon(sim, entity, weapon)
    return entity


cdef void drop_loot(Sim* sim, const Entity* entity) noexcept nogil:
    cdef const Loot* loot = &entity.bor.loot
    cdef Vector spot = Vector(entity.x, add(entity.height, JUST_OFF_THE_FLOOR), entity.depth)
    cdef fixed left = sim.world.stage.bor.camera_x
    cdef Entity* item
    if loot.model == NONE or loot.extra_players >= players_present(sim):
        return
    if is_off_screen(sim, entity, 0) and not sim.level.is_arena:
        spot.x = add(left, widen(LOOT_MARGIN if entity.x < left else sim.world.width - LOOT_MARGIN))
    item = appear(sim, loot.model, spot, entity.facing, 0)
    if item == NULL:
        return
    give_health(item, loot.health)
    wear_palette(item, loot.palette)
    item.bor.alias = loot.alias
    item.bor.spawn_type = SPAWN_ITEM
    item.bor.traits.alpha = loot.alpha or item.bor.traits.alpha
    if entity.boss and is_a(item, TYPE_ENEMY):
        item.boss = True
        sim.world.stage.bor.bosses = add(sim.world.stage.bor.bosses, 1)
    announce_plainly(sim, item, HOOK_ONSPAWN)


cdef Entity* unseat_rider(Sim* sim, Entity* bike) noexcept nogil:
    """The rider takes over the bike's name, colours, health and rank."""
    cdef Vector spot = Vector(bike.x, add(bike.height, widen(SADDLE_HEIGHT)), bike.depth)
    cdef Entity* rider = appear(sim, bike.bor.traits.rider, spot, bike.facing, 0)
    if rider != NULL:
        rider.height = bike.height
        rider.bor.spawn_type = SPAWN_BIKER
        rider.bor.alias = bike.bor.alias
        rider.boss, bike.boss = bike.boss, False
        give_health(rider, bike.bor.traits.health)
        wear_palette(rider, bike.bor.base_palette)
    announce_plainly(sim, rider, HOOK_ONSPAWN)
    return rider
