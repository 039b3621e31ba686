"""The core's inline arithmetic as Python functions, so that it can be compared with exact numbers."""

from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t

from engine._core cimport fixed, values
from engine._core.boundary cimport VALUE_FLOAT, VALUE_INTEGER, Problem, Value
from engine._core.openbor cimport basics
from engine._core.openbor.content cimport Scaling, Span


def clamp(int64_t value, int64_t low, int64_t high):
    return fixed.clamp(value, low, high)


def saturate(int64_t value):
    return fixed.saturate(value)


def add(int32_t value, int64_t change):
    return fixed.add(value, change)


def widen(int64_t pixels):
    return fixed.widen(pixels)


def from_pixels(int64_t pixels):
    return fixed.from_pixels(pixels)


def to_pixels(int64_t value):
    return fixed.to_pixels(value)


def magnitude(int64_t value):
    return fixed.magnitude(value)


def sign(int64_t value):
    return fixed.sign(value)


def whole(int64_t value):
    return basics.whole(value)


def times(int32_t value, int32_t factor):
    return basics.times(value, factor)


def hundredths(int32_t count):
    return basics.hundredths(count)


def scale(int32_t amount, int32_t factor, int32_t adjust):
    cdef Scaling scaling = Scaling(factor, adjust, Span(INT32_MIN, INT32_MAX))
    return basics.scale(&scaling, amount)


cdef Value value_of(number) except *:
    if isinstance(number, float):
        return Value(VALUE_FLOAT, 0, number, NULL)
    return Value(VALUE_INTEGER, number, 0, NULL)


cdef int check(Problem problem) except -1:
    if problem != NULL:
        raise ValueError(problem.decode())
    return 0


def to_integer(number, int32_t raw_per_unit):
    cdef Value value = value_of(number)
    cdef int64_t result = 0
    check(values.to_integer(&value, max(raw_per_unit, 1), &result))
    return result


def to_whole(number):
    cdef Value value = value_of(number)
    cdef int64_t result = 0
    check(values.to_whole(&value, &result))
    return result


def give_thousandths(int64_t raw):
    cdef Value value
    values.give_thousandths(&value, raw)
    return value.number


def give_decimal(int64_t raw):
    cdef Value value
    values.give_decimal(&value, raw)
    return value.number
