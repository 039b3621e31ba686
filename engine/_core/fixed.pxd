# 16.16 fixed-point arithmetic. Results saturate; nothing wraps.

from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t

from engine._core.hints cimport likely

ctypedef int32_t fixed

cdef enum:
    PIXEL = 65536


cdef inline int64_t clamp(int64_t value, int64_t low, int64_t high) noexcept nogil:
    return low if value < low else high if value > high else value


cdef inline fixed saturate(int64_t value) noexcept nogil:
    if likely(<fixed>value == value):
        return <fixed>value
    return INT32_MIN if value < 0 else INT32_MAX


cdef inline fixed add(fixed value, int64_t change) noexcept nogil:
    return saturate(value + change)


cdef inline int64_t widen(int64_t pixels) noexcept nogil:
    """Pixels as 16.16 in 64 bits, for sums that may pass the range of a position."""
    return pixels * PIXEL


cdef inline fixed from_pixels(int64_t pixels) noexcept nogil:
    return saturate(widen(pixels))


cdef inline int32_t to_pixels(int64_t value) noexcept nogil:
    """Rounds down, so that a pixel is as wide left of zero as right of it."""
    return <int32_t>(value >> 16)


cdef inline int64_t magnitude(int64_t value) noexcept nogil:
    return -value if value < 0 else value


cdef inline int32_t sign(int64_t value) noexcept nogil:
    return (value > 0) - (value < 0)
