# Boxes placed in the world, and each victim's memory of the strikes that have hit it.

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memmove

from engine._core.fixed cimport widen
from engine._core.state cimport STRIKE_MEMORY, Entity
from engine._core.tables cimport Box

# In 16.16.
cdef struct Bounds:
    int64_t x_min
    int64_t x_max
    int64_t height_min
    int64_t height_max
    int64_t depth_min
    int64_t depth_max


cdef inline Bounds place_at(
    const Box* box, int64_t x, int64_t height, int64_t depth, int32_t facing
) noexcept nogil:
    cdef Bounds bounds
    bounds.x_min = x + widen(box.x_min if facing > 0 else -box.x_max)
    bounds.x_max = x + widen(box.x_max if facing > 0 else -box.x_min)
    bounds.height_min = height + widen(box.height_min)
    bounds.height_max = height + widen(box.height_max)
    bounds.depth_min = depth + widen(box.depth_min)
    bounds.depth_max = depth + widen(box.depth_max)
    return bounds


cdef inline Bounds place(const Box* box, const Entity* entity) noexcept nogil:
    return place_at(box, entity.x, entity.height, entity.depth, entity.facing)


cdef inline bint touch(const Bounds* a, const Bounds* b) noexcept nogil:
    return (
        a.x_min <= b.x_max and b.x_min <= a.x_max
        and a.depth_min <= b.depth_max and b.depth_min <= a.depth_max
        and a.height_min <= b.height_max and b.height_min <= a.height_max
    )


cdef inline bint has_taken(const Entity* victim, uint32_t strike) noexcept nogil:
    cdef int index
    for index in range(STRIKE_MEMORY):
        if victim.strikes_taken[index] == strike:
            return True
    return False


cdef inline void remember_strike(Entity* victim, uint32_t strike) noexcept nogil:
    memmove(&victim.strikes_taken[1], &victim.strikes_taken[0], (STRIKE_MEMORY - 1) * sizeof(uint32_t))
    victim.strikes_taken[0] = strike
