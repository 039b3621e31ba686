"""The slots of a world: creating, listing, finding and removing entities."""

from libc.stdint cimport INT64_MAX, int32_t, int64_t
from libc.string cimport memset

from engine._core.animation cimport play
from engine._core.fixed cimport fixed, magnitude, widen
from engine._core.rations cimport allowance, has_room
from engine._core.state cimport (
    DECISION_COUNT, EVERYTHING, FACTION_ENEMIES, FACTION_HEROES, FACTION_ITEMS, FACTION_NEUTRAL, MARK_NEWBORN,
    Entity, Faction, Scratch, Sim, World, exists, foes_of, roster_member, roster_size,
)
from engine._core.tables cimport NONE, ROLE_COMMONER, ROLE_EFFECT, ROLE_ENEMY, ROLE_ITEM, ROLE_PLAYER

cdef Faction FACTIONS[5]
FACTIONS[<int>ROLE_PLAYER] = FACTION_HEROES
FACTIONS[<int>ROLE_COMMONER] = FACTION_ENEMIES
FACTIONS[<int>ROLE_ENEMY] = FACTION_ENEMIES
FACTIONS[<int>ROLE_ITEM] = FACTION_ITEMS
FACTIONS[<int>ROLE_EFFECT] = FACTION_NEUTRAL


cdef void enlist(Entity* entity, Faction faction) noexcept nogil:
    """It hits all but its own kind."""
    entity.faction = faction
    entity.strikes_at = EVERYTHING & ~(1 << faction)


cdef Entity* allocate(Sim* sim, int32_t model, fixed x, fixed depth) noexcept nogil:
    """Takes the lowest free slot. NULL when the world or the tick has no room."""
    cdef World* world = &sim.world
    cdef Entity* entity
    cdef bint is_admitted = has_room(sim, model)
    sim.rations.spawns += is_admitted and not sim.rations.is_waived
    sim.rations.is_waived = False
    if not is_admitted:
        return NULL
    world.slot_count = max(world.slot_count, world.first_free + 1)
    world.last_generation = world.last_generation + 1U or 1U

    entity = &world.entities[world.first_free]
    memset(entity, 0, sizeof(Entity))
    entity.generation = world.last_generation
    entity.marks = MARK_NEWBORN
    entity.model = model
    entity.player = NONE
    entity.x = x
    entity.depth = depth
    entity.facing = 1
    entity.last_hit_tick = entity.pit = entity.contents = entity.planned_move = NONE
    return entity


cdef Entity* create(Sim* sim, int32_t model, fixed x, fixed depth) noexcept nogil:
    """An entity of a pack, playing slot 0. NULL as for allocate()."""
    cdef Entity* entity = allocate(sim, model, x, depth)
    cdef int decision
    if entity == NULL:
        return NULL
    enlist(entity, FACTIONS[<int>sim.tables.models[model].role])
    entity.accepts_grabs = True
    for decision in range(<int>DECISION_COUNT):
        entity.decision_weights[decision] = NONE
    play(sim, entity, 0)
    return entity


cdef void take_census(Sim* sim) noexcept nogil:
    """Opens a tick: clears the marks of the last one and lists each faction."""
    cdef Scratch* scratch = &sim.scratch
    cdef Entity* entity
    cdef int32_t slot
    scratch.epoch += 1
    memset(scratch.roster_size, 0, sizeof(scratch.roster_size))
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        entity.marks = 0
        if exists(entity):
            scratch.roster[<int>entity.faction][scratch.roster_size[<int>entity.faction]] = slot
            scratch.roster_size[<int>entity.faction] += 1


cdef void sweep(Sim* sim) noexcept nogil:
    """Closes a tick: frees the slots of those who left during it."""
    cdef World* world = &sim.world
    cdef int32_t slot
    for slot in range(world.slot_count):
        if world.entities[slot].leaving:
            world.entities[slot].leaving = False
            world.entities[slot].generation = 0
            world.first_free = min(world.first_free, slot)
    while world.slot_count and not world.entities[world.slot_count - 1].generation:
        world.slot_count -= 1


cdef Entity* nearest_opponent(Sim* sim, const Entity* seeker, bint same_line, int32_t side) noexcept nogil:
    """`side` is 1 for those ahead, -1 for those behind, 0 for either. The lowest slot wins a tie."""
    cdef Faction foes = foes_of(seeker.faction)
    cdef Entity* nearest = NULL
    cdef Entity* other
    cdef int64_t ahead, across, least = INT64_MAX
    cdef int32_t index
    for index in range(allowance(sim, roster_size(sim, foes))):
        other = roster_member(sim, foes, index)
        if not exists(other) or other.defeated:
            continue
        ahead = (<int64_t>other.x - seeker.x) * seeker.facing
        across = magnitude(<int64_t>other.depth - seeker.depth)
        if ahead * side < 0 or (same_line and across > widen(SAME_LINE_DEPTH)):
            continue
        if magnitude(ahead) + across < least:
            least = magnitude(ahead) + across
            nearest = other
    return nearest
