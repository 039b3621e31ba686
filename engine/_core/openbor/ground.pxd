from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport add, fixed, widen
from engine._core.openbor.basics cimport clip_of, stance_of
from engine._core.shapes cimport Quad
from engine._core.state cimport Entity, Sim

cdef const Quad* wall_at(const Sim* sim, int64_t x, int64_t depth, fixed ceiling) noexcept nogil
cdef const Quad* hole_at(const Sim* sim, int64_t x, int64_t depth, fixed height) noexcept nogil
cdef fixed slope_at(const Sim* sim, int64_t x, int64_t depth) noexcept nogil
cdef bint platform_covers(const Sim* sim, const Entity* platform, int64_t x, int64_t depth) noexcept nogil
cdef Entity* platform_below(
    Sim* sim, const Entity* asker, int64_t x, int64_t depth, int64_t height
) noexcept nogil
cdef Entity* platform_across(
    Sim* sim, const Entity* asker, int64_t x, int64_t depth, int64_t low, int64_t high
) noexcept nogil
cdef bint is_open_pit(Sim* sim, const Entity* asker, int64_t x, int64_t depth) noexcept nogil
cdef fixed floor_at(Sim* sim, const Entity* asker, int64_t x, int64_t depth, int64_t height) noexcept nogil


cdef inline fixed top_of(const Sim* sim, const Entity* platform) noexcept nogil:
    return add(platform.height, stance_of(sim, platform).platform.height)


cdef inline int64_t stature(const Sim* sim, const Entity* entity) noexcept nogil:
    cdef int32_t pixels = clip_of(sim, entity).height or entity.bor.traits.height
    return widen(pixels)
