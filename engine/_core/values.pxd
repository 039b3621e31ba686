# Converts between script values and world state. Floats stop here: they are rounded to the nearest
# raw value, halves away from zero, and saturate.

from libc.math cimport isfinite, llround
from libc.stdint cimport INT32_MAX, INT32_MIN, int64_t

from engine._core.boundary cimport (
    VALUE_BOOLEAN, VALUE_ENTITY, VALUE_FLOAT, VALUE_INTEGER, VALUE_NIL, VALUE_TEXT, Problem, Value,
)
from engine._core.fixed cimport PIXEL, clamp, saturate
from engine._core.state cimport Entity, Sim, handle_of

cdef enum:
    RAW_PER_UNIT = 1000     # scripts see positions as raw / 1000


cdef inline Problem to_integer(const Value* value, int64_t scale, int64_t* result) noexcept nogil:
    """value * scale, held within what a double can count exactly."""
    cdef int64_t limit = <int64_t>1 << 53
    cdef double scaled
    if value.kind == VALUE_INTEGER:
        result[0] = clamp(value.integer, -(limit // scale), limit // scale) * scale
        return NULL
    if value.kind != VALUE_FLOAT:
        return "needs a number"
    if not isfinite(value.number):
        return "needs a finite number"
    scaled = value.number * scale
    result[0] = llround(max(min(scaled, <double>limit), <double>-limit))
    return NULL


cdef inline Problem to_optional(const Value* value, int64_t scale, int64_t* result) noexcept nogil:
    """Leaves `result` as it is for nil."""
    if value.kind == VALUE_NIL:
        return NULL
    return to_integer(value, scale, result)


cdef inline bint is_true(const Value* value) noexcept nogil:
    """Lua's truth: all but nil and false."""
    return value.kind != VALUE_NIL and (value.kind != VALUE_BOOLEAN or value.integer != 0)


cdef inline Problem give_boolean(Value* result, bint truth) noexcept nogil:
    result.kind = VALUE_BOOLEAN
    result.integer = truth != 0
    return NULL


cdef inline Problem give_integer(Value* result, int64_t integer) noexcept nogil:
    result.kind = VALUE_INTEGER
    result.integer = integer
    return NULL


cdef inline Problem give_thousandths(Value* result, int64_t raw) noexcept nogil:
    result.kind = VALUE_FLOAT
    result.number = <double>raw / <double>RAW_PER_UNIT
    return NULL


cdef inline Problem give_entity(Value* result, const Sim* sim, const Entity* entity) noexcept nogil:
    """nil for NULL."""
    result.kind = VALUE_NIL
    if entity != NULL:
        result.kind = VALUE_ENTITY
        result.integer = handle_of(sim, entity)
    return NULL


cdef inline Problem give_text(Value* result, const char* text) noexcept nogil:
    result.kind = VALUE_TEXT
    result.text = text
    return NULL


cdef inline Problem give_nil(Value* result) noexcept nogil:
    result.kind = VALUE_NIL
    return NULL


cdef inline Problem to_whole(const Value* value, int64_t* result) noexcept nogil:
    """As OpenBOR Script takes an integer: cut toward zero, and within 32 bits. Lua's true is 1."""
    if value.kind == VALUE_INTEGER or value.kind == VALUE_BOOLEAN:
        result[0] = saturate(value.integer)
    elif value.kind == VALUE_FLOAT and isfinite(value.number):
        result[0] = <int64_t>max(min(value.number, <double>INT32_MAX), <double>INT32_MIN)
    else:
        return "needs a finite number"
    return NULL


cdef inline Problem give_decimal(Value* result, int64_t raw) noexcept nogil:
    result.kind = VALUE_FLOAT
    result.number = <double>raw / <double>PIXEL
    return NULL
