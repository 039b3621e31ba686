"""Finds whom an entity is after, and who is close enough to touch."""

from libc.stdint cimport int64_t

from engine._core.openbor.basics cimport (
    Search, gap, has_body, is_dead, is_intangible, next_in, search_for, toward, whole, within,
)
from engine._core.openbor.content cimport Clip, Span
from engine._core.openbor.relations cimport hostile_types, is_hostile
from engine._core.state cimport Entity, Sim, handle_of


cdef Entity* find_target(Sim* sim, const Entity* entity, const Clip* clip) noexcept nogil:
    """Within the range of `clip`, unless that is NULL.

    It stays with the first that it finds, unless that one cannot be hit or a nearer one stands ahead.
    """
    cdef Search search = search_for(sim, hostile_types(entity))
    cdef Entity* chosen = NULL
    cdef Entity* other
    while (other := next_in(sim, &search)) != NULL:
        if is_dead(other) or not can_see(entity, other) or not is_hostile(sim, entity, other):
            continue
        if clip != NULL and not in_range(entity, other, clip):
            continue
        if chosen == NULL or not has_body(sim, chosen) or is_intangible(chosen):
            chosen = other
        elif toward(entity, other) == entity.facing:
            if distance_between(entity, other) < distance_between(entity, chosen):
                chosen = other
    return chosen


cdef Entity* nearest_foe(Sim* sim, const Entity* entity, const Span* distances) noexcept nogil:
    """That can be hit, and is not its owner. `distances` are pixels."""
    cdef Search search = search_for(sim, hostile_types(entity))
    cdef Entity* nearest = NULL
    cdef Entity* other
    while (other := next_in(sim, &search)) != NULL:
        if other == entity or handle_of(sim, other) == entity.owner or not is_hostile(sim, entity, other):
            continue
        if has_body(sim, other) and within(distances[0], whole(distance_between(entity, other))):
            if nearest == NULL or distance_between(entity, other) < distance_between(entity, nearest):
                nearest = other
    return nearest


cdef Entity* next_touching(
    Sim* sim, Search* search, const Entity* entity, int64_t x, int64_t depth
) noexcept nogil:
    """The next one with a body that would be within its grasp if it stood at that point."""
    cdef int64_t grasp = entity.bor.traits.grab_distance
    cdef Entity* other
    while (other := next_in(sim, search)) != NULL:
        if 6 * gap(other.x, x) < 5 * grasp and 3 * gap(other.depth, depth) < grasp:
            if other != entity and has_body(sim, other):
                return other
    return NULL
