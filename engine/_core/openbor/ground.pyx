"""What lies at a point of a module's floor: walls, holes, slopes and the platforms that entities carry.

Platforms are found through the census, which must be current.
"""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.fixed cimport fixed
from engine._core.openbor.basics cimport (
    PIT_FLOOR, STEP_HEIGHT, course_of, holes_of, stance_of, walls_of, whole,
)
from engine._core.openbor.content cimport Course
from engine._core.rations cimport allowance
from engine._core.shapes cimport Quad, Slope, quad_covers, slope_covers, slope_height
from engine._core.state cimport Entity, Sim


cdef const Quad* wall_at(const Sim* sim, int64_t x, int64_t depth, fixed ceiling) noexcept nogil:
    """The tallest that is no taller than `ceiling`, or NULL."""
    cdef const Course* course = course_of(sim)
    cdef const Quad* tallest = NULL
    cdef const Quad* wall
    cdef fixed height = 0
    cdef int32_t index
    for index in range(course.wall_count):
        wall = &walls_of(sim)[index]
        if height < wall.height <= ceiling and quad_covers(wall, x, depth):
            tallest, height = wall, wall.height
    return tallest


cdef const Quad* hole_at(const Sim* sim, int64_t x, int64_t depth, fixed height) noexcept nogil:
    """One whose mouth something at `height` has reached, or NULL."""
    cdef const Course* course = course_of(sim)
    cdef const Quad* hole
    cdef int32_t index
    for index in range(course.hole_count):
        hole = &holes_of(sim)[index]
        if <int64_t>hole.height + STEP_HEIGHT >= height and quad_covers(hole, x, depth):
            return hole
    return NULL


cdef fixed slope_at(const Sim* sim, int64_t x, int64_t depth) noexcept nogil:
    """The height of the highest, or PIT_FLOOR where there is none."""
    cdef const Course* course = course_of(sim)
    cdef const Slope* slope
    cdef fixed height = PIT_FLOOR
    cdef int32_t index
    for index in range(course.slope_count):
        slope = &sim.tables.module.slopes[course.first_slope + index]
        if slope_covers(slope, whole(x), whole(depth)):
            height = max(height, slope_height(slope, whole(x)), 0)
    return height


cdef bint platform_covers(const Sim* sim, const Entity* platform, int64_t x, int64_t depth) noexcept nogil:
    cdef const Quad* shape = &stance_of(sim, platform).platform
    if not shape.height or platform.leaving or platform.attached:
        return False
    return quad_covers(shape, x - platform.x, depth - platform.depth)


cdef Entity* platform_below(
    Sim* sim, const Entity* asker, int64_t x, int64_t depth, int64_t height
) noexcept nogil:
    """The one with the highest top at or under `height`."""
    cdef Entity* highest = NULL
    cdef Entity* platform
    cdef int32_t index
    for index in range(allowance(sim, sim.scratch.census.platform_count)):
        platform = &sim.world.entities[sim.scratch.platforms[index]]
        if platform != asker and platform_covers(sim, platform, x, depth) and top_of(sim, platform) <= height:
            if highest == NULL or top_of(sim, platform) > top_of(sim, highest):
                highest = platform
    return highest


cdef Entity* platform_across(
    Sim* sim, const Entity* asker, int64_t x, int64_t depth, int64_t low, int64_t high
) noexcept nogil:
    """One that fills some of the heights above `low` and up to `high`."""
    cdef Entity* platform
    cdef int32_t index
    for index in range(allowance(sim, sim.scratch.census.platform_count)):
        platform = &sim.world.entities[sim.scratch.platforms[index]]
        if platform != asker and platform.height <= high and top_of(sim, platform) > low:
            if platform_covers(sim, platform, x, depth):
                return platform
    return NULL


cdef bint is_open_pit(Sim* sim, const Entity* asker, int64_t x, int64_t depth) noexcept nogil:
    """A hole that nothing at or under the asker's feet bridges."""
    return (
        hole_at(sim, x, depth, PIT_FLOOR) != NULL
        and wall_at(sim, x, depth, INT32_MAX) == NULL
        and slope_at(sim, x, depth) == PIT_FLOOR
        and platform_below(sim, asker, x, depth, asker.height) == NULL
    )


cdef fixed floor_at(Sim* sim, const Entity* asker, int64_t x, int64_t depth, int64_t height) noexcept nogil:
    """What something at `height` there would come to rest on; PIT_FLOOR over a hole."""
    cdef const Quad* wall = wall_at(sim, x, depth, INT32_MAX)
    cdef const Entity* platform = platform_below(sim, asker, x, depth, height)
    cdef fixed floor = slope_at(sim, x, depth)
    if hole_at(sim, x, depth, PIT_FLOOR) == NULL:
        floor = max(floor, 0)
    if wall != NULL:
        floor = max(floor, wall.height)
    return max(floor, top_of(sim, platform)) if platform != NULL else floor
