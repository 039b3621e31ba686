# Passing the pointers and numbers of the built-ins that draw.

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport VALUE_ENTITY, VALUE_NIL, Problem, Value
from engine._core.openbor.easel cimport kind_of
from engine._core.values cimport to_whole


cdef inline bint points_to(const Value* value, int32_t kind) noexcept nogil:
    return value.kind == VALUE_ENTITY and kind_of(value.integer) == kind


cdef inline Problem give_pointer(Value* result, int64_t pointer) noexcept nogil:
    """NULL for 0."""
    result.kind = VALUE_ENTITY if pointer else VALUE_NIL
    result.integer = pointer
    return NULL


cdef inline Problem to_wholes(const Value* given, int needed, int count, int64_t* numbers) noexcept nogil:
    """Those after the first `needed` keep their values if they are absent."""
    cdef Problem problem
    cdef int index
    for index in range(count):
        if index < needed or given[index].kind != VALUE_NIL:
            problem = to_whole(&given[index], &numbers[index])
            if problem != NULL:
                return problem
    return NULL
