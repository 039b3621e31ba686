# What C has no standard words for. Each has a plain form for compilers that lack it.

from libc.stdint cimport int32_t, uint32_t

cdef extern from * nogil:
    """
    #if defined(__GNUC__) || defined(__clang__)
    #define beltline_lowest_bit(bits) __builtin_ctz(bits)
    #else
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
    int32_t lowest_bit "beltline_lowest_bit"(uint32_t bits)     # its number; `bits` must not be 0
