"""The built-ins that ask what lies at a point of the level. A point that is no number has nothing."""

from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport PIXEL, fixed, widen
from engine._core.members cimport Accessor
from engine._core.openbor.basics cimport PIT_FLOOR, course_of, holes_of, walls_of, whole
from engine._core.openbor.content cimport Course, Vector
from engine._core.openbor.ground cimport (
    floor_at, hole_at, platform_across, platform_below, platform_covers, slope_at, wall_at,
)
from engine._core.openbor.script.arguments cimport entity_given, fixed_or, take_fixed
from engine._core.openbor.script.declaring cimport declare_function
from engine._core.rations cimport allowance
from engine._core.shapes cimport Quad, Slope, slope_covers
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_WORLD
from engine._core.tables cimport NONE
from engine._core.values cimport give_decimal, give_entity, give_integer


cdef bint take_point(const Value* given, Vector* point, fixed usual_height) noexcept nogil:
    point.height = fixed_or(&given[2], usual_height)
    return take_fixed(&given[0], &point.x) and take_fixed(&given[1], &point.depth)


cdef const Quad* wall_asked(const Sim* sim, const Value* given) noexcept nogil:
    cdef Vector point
    return wall_at(sim, point.x, point.depth, point.height) if take_point(given, &point, INT32_MAX) else NULL


cdef const Quad* hole_asked(const Sim* sim, const Value* given) noexcept nogil:
    cdef Vector point
    if not take_point(given, &point, INT32_MIN) or wall_at(sim, point.x, point.depth, INT32_MAX) != NULL:
        return NULL
    return hole_at(sim, point.x, point.depth, point.height)


cdef Problem check_wall(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Quad* wall = wall_asked(sim, given)
    return give_decimal(result, wall.height if wall != NULL else 0)


cdef Problem check_wall_index(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Quad* wall = wall_asked(sim, given)
    return give_integer(result, wall - walls_of(sim) if wall != NULL else NONE)


cdef Problem check_hole(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, hole_asked(sim, given) != NULL)


cdef Problem check_hole_index(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Quad* hole = hole_asked(sim, given)
    return give_integer(result, hole - holes_of(sim) if hole != NULL else NONE)


cdef Problem check_base(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Vector point
    cdef fixed floor = PIT_FLOOR
    if take_point(given, &point, 0):
        floor = floor_at(sim, entity_given(sim, &given[3]), point.x, point.depth, point.height)
    return give_decimal(result, floor if floor >= 0 else -PIXEL)


cdef Problem check_slope(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Vector point
    return give_decimal(result, slope_at(sim, point.x, point.depth) if take_point(given, &point, 0) else 0)


cdef Problem check_slope_index(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Course* course = course_of(sim)
    cdef const Slope* slopes = &sim.tables.module.slopes[course.first_slope]
    cdef Vector point
    cdef int32_t index
    for index in range(course.slope_count if take_point(given, &point, 0) else 0):
        if slope_covers(&slopes[index], whole(point.x), whole(point.depth)):
            return give_decimal(result, widen(index))
    return give_decimal(result, -PIXEL)


cdef Problem check_platform_below(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Vector point
    if take_point(given, &point, 0):
        give_entity(result, sim, platform_below(sim, NULL, point.x, point.depth, point.height))
    return NULL


cdef Problem check_platform_above(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* lowest = NULL
    cdef const Entity* platform
    cdef Vector point
    cdef int32_t index
    for index in range(allowance(sim, sim.scratch.census.platform_count * take_point(given, &point, 0))):
        platform = &sim.world.entities[sim.scratch.platforms[index]]
        if platform.height >= point.height and platform_covers(sim, platform, point.x, point.depth):
            if lowest == NULL or platform.height < lowest.height:
                lowest = platform
    return give_entity(result, sim, lowest)


cdef Problem check_platform_between(
    Sim* sim, Entity* entity, const Value* given, Value* result
) noexcept nogil:
    cdef Vector point
    cdef fixed high = 0
    if take_point(given, &point, 0) and take_fixed(&given[3], &high):
        give_entity(result, sim, platform_across(sim, NULL, point.x, point.depth, point.height, high))
    return NULL


cdef void declare(str name, str parameters, Accessor accessor, str help) except *:
    declare_function(name, f"x z {parameters}", SUBJECT_WORLD, accessor, help)


declare("checkwall", "height", check_wall, "The height of the tallest wall no taller than that, or 0.")
declare("checkwallindex", "height", check_wall_index, "That wall's number, or -1.")
declare("checkhole", "height", check_hole, "1 over a hole that no wall covers, if as low as its mouth.")
declare("checkholeindex", "height", check_hole_index, "That hole's number, or -1.")
declare("checkbase", "height ignored", check_base, "The height that it would land on; -1 over a hole.")
declare("checkbasemap", "", check_slope, "The height of the basemap there, or -1000.")
declare("checkbasemapindex", "", check_slope_index, "The number of the first basemap there, or -1.")
declare("checkplatformbelow", "height", check_platform_below, "The highest platform under that point.")
declare("checkplatformabove", "height", check_platform_above, "The lowest platform over that point.")
declare("checkplatformbetween", "low high", check_platform_between, "A platform between those heights.")
