# What C has no standard words for. Each has a plain form for compilers that lack it.

from libc.stdint cimport int32_t, uint32_t

cdef extern from * nogil:
    """
    #if defined(__GNUC__) || defined(__clang__)
    #define beltline_prefetch(address) __builtin_prefetch(address)
    #define beltline_lowest_bit(bits) __builtin_ctz(bits)
    #else
    #if defined(_M_X64) && !defined(_M_ARM64EC)
    #include <xmmintrin.h>
    #define beltline_prefetch(address) _mm_prefetch((const char*)(address), _MM_HINT_T0)
    #else
    #define beltline_prefetch(address) ((void)(address))
    #endif
    static int beltline_lowest_bit(unsigned bits) {
        int number = 0;
        while (!(bits >> number & 1)) number++;
        return number;
    }
    #endif
    """
    # Cython defines these two. They keep rare work out of the way of the usual path.
    bint likely(bint condition)
    bint unlikely(bint condition)
    void prefetch "beltline_prefetch"(const void* address)
    int32_t lowest_bit "beltline_lowest_bit"(uint32_t bits)     # its number; `bits` must not be 0
