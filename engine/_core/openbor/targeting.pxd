from libc.stdint cimport int64_t

from engine._core.openbor.basics cimport Search, gap, present, whole, within
from engine._core.openbor.content cimport Clip, Span
from engine._core.state cimport Entity, Sim

cdef Entity* find_target(Sim* sim, const Entity* entity, const Clip* clip) noexcept nogil
cdef Entity* nearest_foe(Sim* sim, const Entity* entity, const Span* distances) noexcept nogil
cdef Entity* next_touching(
    Sim* sim, Search* search, const Entity* entity, int64_t x, int64_t depth
) noexcept nogil


cdef inline bint in_range(const Entity* entity, const Entity* target, const Clip* clip) noexcept nogil:
    return (
        within(clip.range_x, (whole(target.x) - whole(entity.x)) * entity.facing)
        and within(clip.range_depth, whole(target.depth) - whole(entity.depth))
        and within(clip.range_height, whole(target.height) - whole(entity.height))
        and within(clip.range_floor, whole(target.bor.floor) - whole(entity.bor.floor))
    )


cdef inline int64_t distance_between(const Entity* one, const Entity* other) noexcept nogil:
    return gap(one.x, other.x) + gap(one.depth, other.depth)


cdef inline bint can_see(const Entity* entity, const Entity* other) noexcept nogil:
    return other != entity and other.bor.traits.stealth <= entity.bor.traits.detection


cdef inline Entity* target_of(Sim* sim, const Entity* entity) noexcept nogil:
    """The one that a script has named, or else its own choice."""
    cdef Entity* named = present(sim, entity.target)
    return named if named != NULL and named != entity else find_target(sim, entity, NULL)
