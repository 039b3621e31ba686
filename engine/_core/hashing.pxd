# Folds numbers into a checksum.

from libc.stdint cimport int64_t, uint64_t

from engine._core.dice cimport scramble


cdef inline uint64_t mix(uint64_t digest, int64_t value) noexcept nogil:
    return scramble(digest ^ <uint64_t>value) + 0x9E3779B97F4A7C15ULL


cdef inline uint64_t mix_all(uint64_t digest, const int64_t* values, size_t size) noexcept nogil:
    cdef size_t index
    for index in range(size // sizeof(int64_t)):
        digest = mix(digest, values[index])
    return digest
