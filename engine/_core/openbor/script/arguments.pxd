# Takes the arguments of the built-ins that act on the world.

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport VALUE_ENTITY, VALUE_TEXT, Problem, Value
from engine._core.fixed cimport PIXEL, fixed, saturate
from engine._core.openbor.basics cimport present
from engine._core.state cimport Entity, Sim
from engine._core.table cimport PART_SHIFT
from engine._core.tables cimport NONE
from engine._core.values cimport to_integer, to_whole

# Kinds of pointer.
cdef enum:
    ATTACK_POINTER = 16
    SET_POINTER = 17


cdef inline Entity* entity_given(Sim* sim, const Value* given) noexcept nogil:
    """NULL for all but an entity that is in play."""
    return present(sim, given.integer) if given.kind == VALUE_ENTITY else NULL


cdef inline int32_t whole_or(const Value* given, int32_t otherwise) noexcept nogil:
    cdef int64_t number = otherwise
    to_whole(given, &number)
    return <int32_t>number


cdef inline bint take_fixed(const Value* given, fixed* place) noexcept nogil:
    """False, leaving `place` as it is, for all but a number."""
    cdef int64_t raw = 0
    if to_integer(given, PIXEL, &raw) != NULL:
        return False
    place[0] = saturate(raw)
    return True


cdef inline fixed fixed_or(const Value* given, fixed otherwise) noexcept nogil:
    take_fixed(given, &otherwise)
    return otherwise


cdef inline char in_lower_case(char letter) noexcept nogil:
    return letter | 32 if 65 <= letter <= 90 else letter


cdef inline bint spells(const Value* given, const char* name) noexcept nogil:
    """Whatever the case of its letters, as everywhere in a module."""
    cdef size_t index = 0
    if given.kind != VALUE_TEXT or not name[0]:
        return False
    while name[index] and in_lower_case(name[index]) == in_lower_case(given.text[index]):
        index += 1
    return not name[index] and not given.text[index]


cdef inline int32_t model_given(const Sim* sim, const Value* given) noexcept nogil:
    cdef int32_t model
    for model in range(sim.tables.model_count):
        if spells(given, sim.tables.names[model]):
            return model
    return NONE


cdef inline void copy_label(char* label, size_t size, const char* text) noexcept nogil:
    """Cuts it between characters to fit, and fills the rest with zeros."""
    cdef size_t length = 0, index
    while text[length] and length < size - 1:
        length += 1
    while length and text[length] & 0xC0 == 0x80:
        length -= 1
    for index in range(size):
        label[index] = text[index] if index < length else 0


cdef inline Problem give_pointer(Value* result, int64_t kind, int32_t number) noexcept nogil:
    result.kind = VALUE_ENTITY
    result.integer = kind << PART_SHIFT | number
    return NULL
