"""Lists a module's entities by type, so that a search visits only those that it could want."""

from libc.stdint cimport int32_t
from libc.string cimport memset

from engine._core.openbor.actor cimport CORPSE, Census
from engine._core.openbor.basics cimport kind_of
from engine._core.state cimport Entity, Sim, exists, slot_of
from engine._core.tables cimport NONE


cdef void enrol(Sim* sim, const Entity* entity) noexcept nogil:
    cdef Census* census = &sim.scratch.census
    cdef int32_t kind = kind_of(entity.bor.traits.type), slot = slot_of(sim, entity)
    if census.types_present >> kind & 1:
        sim.scratch.next_of_type[census.last[kind]] = slot
    else:
        census.first[kind] = slot
        census.types_present |= 1 << kind
    census.last[kind] = slot
    sim.scratch.next_of_type[slot] = NONE
    census.headcount[kind] += not entity.bor.death & CORPSE
    if sim.tables.module.repertoires[entity.model].has_platforms:
        sim.scratch.platforms[census.platform_count] = slot
        census.platform_count += 1


cdef void uncount(Sim* sim, const Entity* entity) noexcept nogil:
    """Before it leaves, or becomes a corpse."""
    sim.scratch.census.headcount[kind_of(entity.bor.traits.type)] -= not entity.bor.death & CORPSE


cdef void count_everyone(Sim* sim) noexcept nogil:
    """Closes a tick, and follows a restore, so that the lists hold between ticks too."""
    cdef Entity* entity
    cdef int32_t slot
    memset(&sim.scratch.census, 0, sizeof(Census))
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        entity.marks = 0
        if exists(entity) and not entity.leaving:
            enrol(sim, entity)
