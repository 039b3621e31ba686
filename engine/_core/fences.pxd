# Shows AddressSanitizer the spare bytes of a block, so that it reports any use of them.

cdef extern from * nogil:
    """
    #if defined(__has_feature)
    #if __has_feature(address_sanitizer)
    #include <sanitizer/asan_interface.h>
    #define beltline_fence_off(start, size) ASAN_POISON_MEMORY_REGION(start, size)
    #endif
    #endif
    #ifndef beltline_fence_off
    #define beltline_fence_off(start, size) ((void)(start), (void)(size))
    #endif
    """
    void fence_off "beltline_fence_off"(const char* start, size_t size)     # until the block is freed
