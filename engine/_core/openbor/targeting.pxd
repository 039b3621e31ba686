from libc.stdint cimport int64_t

from engine._core.openbor.basics cimport Search
from engine._core.openbor.content cimport Clip, Span
from engine._core.state cimport Entity, Sim

cdef bint in_range(const Entity* entity, const Entity* target, const Clip* clip) noexcept nogil
cdef int64_t distance_between(const Entity* one, const Entity* other) noexcept nogil
cdef bint can_see(const Entity* entity, const Entity* other) noexcept nogil
cdef Entity* find_target(Sim* sim, const Entity* entity, const Clip* clip) noexcept nogil
cdef Entity* target_of(Sim* sim, const Entity* entity) noexcept nogil
cdef Entity* nearest_foe(Sim* sim, const Entity* entity, const Span* distances) noexcept nogil
cdef Entity* next_touching(
    Sim* sim, Search* search, const Entity* entity, int64_t x, int64_t depth
) noexcept nogil
