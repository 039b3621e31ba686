# The world's random generator (SplitMix64). Never put two draws in one expression: C leaves their order open.

from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

from engine._core.state cimport World


cdef inline uint64_t scramble(uint64_t value) noexcept nogil:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL
    return value ^ (value >> 31)


cdef inline uint32_t random_bits(World* world) noexcept nogil:
    world.random += 0x9E3779B97F4A7C15ULL
    return <uint32_t>(scramble(world.random) >> 32)


cdef inline int32_t random_between(World* world, int32_t low, int32_t high) noexcept nogil:
    """Both ends included."""
    cdef uint64_t span = <uint64_t>(<int64_t>high - low + 1)
    return <int32_t>(low + <int64_t>((random_bits(world) * span) >> 32))
