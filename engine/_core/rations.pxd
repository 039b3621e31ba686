# The limits on one tick, which hold whatever a game asks for. `Rations` in state.pxd keeps the count.

from libc.stdint cimport int32_t, int64_t

from engine._core.hints cimport unlikely
from engine._core.state cimport (
    LIMIT_ENTITIES, LIMIT_SPAWNS, MAX_ENTITIES, MAX_PLAYERS, MAX_SPAWNS, MAX_VISITS, Entity, Sim, World,
    may_search, meet_limit,
)
from engine._core.tables cimport NONE

cdef enum:
    PLAYERS_SHARE = 200000  # of visits, that a player has for its turn however many others have used
    HIT_VISITS = 256        # what a hit counts as, since it may run scripts and spawn


cdef inline int32_t lowest_free_slot(World* world) noexcept nogil:
    """MAX_ENTITIES if there is none."""
    while world.first_free < world.slot_count and world.entities[world.first_free].generation:
        world.first_free += 1
    return world.first_free


cdef inline bint has_room(Sim* sim, int32_t model) noexcept nogil:
    """For one more entity. The last slots are kept, so that a crowd cannot shut a player out."""
    if lowest_free_slot(&sim.world) >= MAX_ENTITIES - (0 if sim.rations.is_waived else <int32_t>MAX_PLAYERS):
        meet_limit(sim, LIMIT_ENTITIES, model)
        return False
    if sim.rations.spawns >= MAX_SPAWNS and not sim.rations.is_waived:
        meet_limit(sim, LIMIT_SPAWNS, model)
        return False
    return True


cdef inline int32_t allowance(Sim* sim, int32_t count) noexcept nogil:
    """Of a list that is to be searched: all of it, or none once the tick has no visits left."""
    if not count or not may_search(sim):
        return 0
    sim.rations.visits += count
    return count


cdef inline void favour_player(Sim* sim, const Entity* entity) noexcept nogil:
    if unlikely(entity.player != NONE):
        sim.rations.visits = min(sim.rations.visits, <int64_t>MAX_VISITS - PLAYERS_SHARE)
