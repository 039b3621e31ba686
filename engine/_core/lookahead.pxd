# A crowd outgrows the caches, and entities lie too far apart for the processor to guess what is next.

from libc.stdint cimport int32_t

from engine._core.hints cimport prefetch, unlikely
from engine._core.state cimport Entity, Sim

cdef enum:
    CACHED_SLOTS = 64       # so few stay near at hand by themselves
    SLOTS_AHEAD = 4
    CACHE_LINE = 64         # bytes


cdef inline const Entity* coming_after(const Sim* sim, int32_t slot) noexcept nogil:
    """The one whose fields a pass should ask for now, or NULL."""
    if unlikely(slot >= CACHED_SLOTS) and slot + SLOTS_AHEAD < sim.world.slot_count:
        return &sim.world.entities[slot + SLOTS_AHEAD]
    return NULL


cdef inline void prefetch_between(const void* first, const void* end) noexcept nogil:
    cdef int32_t line
    for line in range((<const char*>end - <const char*>first) // CACHE_LINE + 1):
        prefetch(<const char*>first + line * CACHE_LINE)
    prefetch(<const char*>end - 1)


cdef inline void look_ahead_in_pack(const Sim* sim, int32_t slot) noexcept nogil:
    cdef const Entity* entity = coming_after(sim, slot)
    if entity != NULL:
        prefetch_between(&entity.strikes_at, &entity.bor)


cdef inline void look_ahead_in_module(const Sim* sim, int32_t slot) noexcept nogil:
    cdef const Entity* entity = coming_after(sim, slot)
    if entity != NULL:
        prefetch_between(&entity.generation, &entity.bor.traits.health)
