"""Reads and changes the level's walls and holes, by the numbers that a level's file gives them."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport VALUE_TEXT, Problem, Value
from engine._core.fixed cimport add, fixed
from engine._core.openbor.actor cimport MAX_RESHAPED, Reshaped, Scene
from engine._core.openbor.basics cimport course_of, holes_of, walls_of
from engine._core.openbor.script.arguments cimport spells, take_fixed, whole_or
from engine._core.openbor.script.declaring cimport Fields
from engine._core.shapes cimport Quad
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_WORLD
from engine._core.tables cimport NONE
from engine._core.values cimport give_decimal, give_integer

# In the order of a `wall` line.
cdef enum:
    MEASURE_X
    MEASURE_DEPTH
    MEASURE_FAR_LEFT
    MEASURE_NEAR_LEFT
    MEASURE_FAR_RIGHT
    MEASURE_NEAR_RIGHT
    MEASURE_EXTENT
    MEASURE_HEIGHT
    MEASURE_KIND
    MEASURE_COUNT

cdef const char* NAMES[MEASURE_COUNT]
NAMES[:] = ["x", "z", "upperleft", "lowerleft", "upperright", "lowerright", "depth", "height", "type"]

cdef Problem UNKNOWN = "needs x, z, upperleft, lowerleft, upperright, lowerright, depth, height or type"


cdef int measure_named(const Value* given) noexcept nogil:
    cdef int measure
    for measure in range(MEASURE_COUNT):
        if spells(given, NAMES[measure]):
            return measure
    return NONE


cdef fixed* field_of(Quad* quad, int measure) noexcept nogil:
    cdef (fixed*)[MEASURE_COUNT] fields = [
        &quad.origin, &quad.depth, &quad.far_left, &quad.near_left, &quad.far_right, &quad.near_right,
        &quad.extent, &quad.height, &quad.kind,
    ]
    return fields[measure]


cdef inline bint is_corner(int measure) noexcept nogil:
    return MEASURE_FAR_LEFT <= measure <= MEASURE_NEAR_RIGHT


cdef Problem read_measure(const Quad* quads, int32_t count, const Value* given, Value* result) noexcept nogil:
    cdef int32_t index = whole_or(given, NONE)
    cdef int measure = measure_named(&given[1])
    cdef Quad quad
    if not 0 <= index < count:
        return "needs the number of one that the level has"
    if measure == NONE:
        return UNKNOWN
    quad = quads[index]
    if measure == MEASURE_KIND:
        return give_integer(result, quad.kind)
    cdef int64_t origin = quad.origin if is_corner(measure) else 0
    return give_decimal(result, field_of(&quad, measure)[0] - origin)


cdef bint change_measure(Quad* quad, int measure, const Value* given) noexcept nogil:
    """False for all but a number."""
    cdef fixed length = 0
    cdef int corner
    if not take_fixed(given, &length):
        return False
    if measure == MEASURE_X:
        for corner in range(MEASURE_FAR_LEFT, MEASURE_NEAR_RIGHT + 1):
            field_of(quad, corner)[0] = add(field_of(quad, corner)[0], <int64_t>length - quad.origin)
    if measure == MEASURE_KIND:
        quad.kind = whole_or(given, 0)
    else:
        field_of(quad, measure)[0] = add(length, quad.origin) if is_corner(measure) else length
    return True


cdef Problem reshape(Reshaped* own, const Quad* quads, int32_t* count, const Value* given) noexcept nogil:
    """After the index come a measure's name and its value, or as before OpenBOR 4 all values in order."""
    cdef int32_t index = whole_or(given, NONE), each
    cdef int measure = measure_named(&given[1])
    if not 0 <= index < MAX_RESHAPED or count[0] > MAX_RESHAPED:
        return "needs a number from 0 to 63, in a level that has no more than 64"
    if given[1].kind == VALUE_TEXT and measure == NONE:
        return UNKNOWN
    for each in range(0 if own.count else count[0]):
        own.quads[each] = quads[each]
    own.count = count[0] = max(count[0], index + 1)
    if measure != NONE:
        return NULL if change_measure(&own.quads[index], measure, &given[2]) else <Problem>"needs a number"
    for measure in range(MEASURE_COUNT):
        change_measure(&own.quads[index], measure, &given[1 + measure])
    return NULL


cdef Problem get_wall(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return read_measure(walls_of(sim), course_of(sim).wall_count, given, result)


cdef Problem get_hole(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return read_measure(holes_of(sim), course_of(sim).hole_count, given, result)


cdef Problem set_wall(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    return reshape(&scene.walls, walls_of(sim), &scene.course.wall_count, given)


cdef Problem set_hole(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    return reshape(&scene.holes, holes_of(sim), &scene.course.hole_count, given)


cdef Fields fields = Fields("level", "getlevelproperty", "changelevelproperty", SUBJECT_WORLD)
fields.computed("wall", "float", get_wall, set_wall, "By its number and a measure's name; may add one.")
fields.computed("hole", "float", get_hole, set_hole, "The same for a hole.")
