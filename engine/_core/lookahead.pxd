# A crowd outgrows the caches, and entities lie too far apart for the processor to guess what is next.

from libc.stdint cimport int32_t

from engine._core.hints cimport prefetch, unlikely
from engine._core.state cimport Entity, Sim

cdef enum:
    CACHED_SLOTS = 64       # so few stay near at hand by themselves
    SLOTS_AHEAD = 4
    GLANCE_AHEAD = 16       # for a pass that does little with each
    CACHE_LINE = 64         # bytes


cdef inline const Entity* coming_after(const Sim* sim, int32_t slot, int32_t distance) noexcept nogil:
    """The one whose fields a pass should ask for now, or NULL."""
    if unlikely(slot >= CACHED_SLOTS) and slot + distance < sim.world.slot_count:
        return &sim.world.entities[slot + distance]
    return NULL


cdef inline void prefetch_between(const void* first, const void* end) noexcept nogil:
    cdef int32_t line
    for line in range((<const char*>end - <const char*>first - 1) // CACHE_LINE + 1):
        prefetch(<const char*>first + line * CACHE_LINE)
    prefetch(<const char*>end - 1)


cdef inline void look_ahead_to_chain(const Sim* sim, int32_t slot) noexcept nogil:
    cdef const Entity* entity = coming_after(sim, slot, SLOTS_AHEAD)
    if entity != NULL:
        prefetch_between(&entity.strikes_at, &entity.bor)


cdef inline void look_ahead_to_turn(const Sim* sim, int32_t slot) noexcept nogil:
    cdef const Entity* entity = coming_after(sim, slot, SLOTS_AHEAD)
    if entity != NULL:
        prefetch_between(&entity.generation, &entity.bor.traits.delay)


cdef inline void look_ahead_to_move(const Sim* sim, int32_t slot) noexcept nogil:
    cdef const Entity* entity = coming_after(sim, slot, SLOTS_AHEAD)
    if entity != NULL:
        prefetch_between(&entity.generation, &entity.bor.traits.facing)


cdef inline void glance_ahead(const Sim* sim, int32_t slot, bint in_pack) noexcept nogil:
    """For a pass that reads only whether each is there, and in a pack its mode, timers and frame."""
    cdef const Entity* entity = coming_after(sim, slot, GLANCE_AHEAD)
    if entity != NULL and in_pack:
        prefetch(&entity.object_mode)
        prefetch(&entity.animation_tick)
    elif entity != NULL:
        prefetch(&entity.marks)
