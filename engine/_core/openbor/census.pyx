"""Lists a module's entities by type, so that a search visits only those that it could want.

Each tick starts from the lists that a restore would give. To spare most ticks a count, whatever changes an
entity's type, model or CORPSE flag, or its marks between ticks, sets `Census.is_stale`.
"""

from libc.stdint cimport int32_t
from libc.string cimport memset

from engine._core.entities cimport sweep
from engine._core.openbor.actor cimport CORPSE, Census
from engine._core.openbor.basics cimport kind_of
from engine._core.state cimport Entity, Sim, exists, slot_of
from engine._core.tables cimport NONE


cdef inline void list_last(Sim* sim, const Entity* entity, int32_t slot) noexcept nogil:
    cdef Census* census = &sim.scratch.census
    cdef int32_t kind = kind_of(entity.bor.traits.type)
    if census.types_present >> kind & 1:
        sim.scratch.next_of_type[census.last[kind]] = slot
    else:
        census.first[kind] = slot
        census.types_present |= 1 << kind
    census.last[kind] = slot
    sim.scratch.roll[census.enrolled] = slot
    census.enrolled += 1
    sim.scratch.next_of_type[slot] = NONE
    census.headcount[kind] += not entity.bor.death & CORPSE
    if sim.tables.module.repertoires[entity.model].has_platforms:
        sim.scratch.platforms[census.platform_count] = slot
        census.platform_count += 1


cdef void enrol(Sim* sim, const Entity* entity) noexcept nogil:
    """A newcomer comes last until the next count."""
    cdef Census* census = &sim.scratch.census
    cdef int32_t slot = slot_of(sim, entity)
    census.is_stale |= census.enrolled != 0 and slot < sim.scratch.roll[census.enrolled - 1]
    list_last(sim, entity, slot)


cdef void uncount(Sim* sim, const Entity* entity) noexcept nogil:
    """Before it leaves, or becomes a corpse."""
    sim.scratch.census.is_stale = True
    sim.scratch.census.headcount[kind_of(entity.bor.traits.type)] -= not entity.bor.death & CORPSE


cdef bint strike_off(Sim* sim, int32_t kind, int32_t slot) noexcept nogil:
    """False if it is not in that list. An emptied list keeps its `first`, for a search under way."""
    cdef Census* census = &sim.scratch.census
    cdef int32_t* following = sim.scratch.next_of_type
    cdef int32_t before = NONE, other = census.first[kind] if census.types_present >> kind & 1 else NONE
    while other != slot and other != NONE:
        before, other = other, following[other]
    if other == NONE:
        return False
    if before != NONE:
        following[before] = following[slot]
    elif following[slot] != NONE:
        census.first[kind] = following[slot]
    else:
        census.types_present &= ~(1 << kind)
    if census.last[kind] == slot:
        census.last[kind] = before
    return True


cdef void file_in_order(Sim* sim, int32_t kind, int32_t slot) noexcept nogil:
    """Not at the end, where a search under way could meet it again and again."""
    cdef Census* census = &sim.scratch.census
    cdef int32_t* link = &census.first[kind]
    if not census.types_present >> kind & 1:
        census.types_present |= 1 << kind
        link[0] = NONE
    while NONE < link[0] < slot:
        link = &sim.scratch.next_of_type[link[0]]
    if link[0] == NONE:
        census.last[kind] = slot
    sim.scratch.next_of_type[slot] = link[0]
    link[0] = slot


cdef void retype(Sim* sim, Entity* entity, int32_t type) noexcept nogil:
    """`type` is one TYPE_ flag. It may be called before enrol(), and during a search."""
    cdef int32_t slot = slot_of(sim, entity)
    if not entity.leaving and strike_off(sim, kind_of(entity.bor.traits.type), slot):
        uncount(sim, entity)
        file_in_order(sim, kind_of(type), slot)
        sim.scratch.census.headcount[kind_of(type)] += not entity.bor.death & CORPSE
    entity.bor.traits.type = type
    sim.scratch.census.is_stale = True


cdef void count_everyone(Sim* sim) noexcept nogil:
    """Lists them by slot. The census stays stale while anyone has yet to be swept away."""
    cdef Entity* entity
    cdef int32_t slot
    memset(&sim.scratch.census, 0, sizeof(Census))
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        entity.marks = 0
        if entity.leaving:
            sim.scratch.census.is_stale = True
        elif exists(entity):
            list_last(sim, entity, slot)


cdef void close_census(Sim* sim) noexcept nogil:
    """Closes a tick, so that the lists hold between ticks too."""
    cdef int32_t slot
    if sim.scratch.census.is_stale:
        sweep(sim)
        count_everyone(sim)
        return
    for slot in range(sim.world.slot_count):
        sim.world.entities[slot].marks = 0
