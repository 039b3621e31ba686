from libc.stdint cimport int16_t, int64_t, uint8_t

cdef enum:
    BLOCK = 1024    # bytes of code that are decoded at a time
    GROWTH = 4      # a byte of code is two 16-bit samples

cdef struct Channel:
    int16_t sample
    int16_t step_index

cdef struct Checkpoint:
    Channel channels[2]


cdef class DecodedFile:
    cdef readonly int64_t size
    cdef bytes kept_header, kept_data
    cdef const uint8_t* header
    cdef const uint8_t* codes
    cdef int64_t header_size, code_count
    cdef bint is_stereo
    cdef Checkpoint* checkpoints    # at the start of each block, as far as `reached`
    cdef int64_t reached
    cdef int64_t block              # the one that `samples` holds, or -1
    cdef uint8_t samples[GROWTH * BLOCK]

    cdef void decode(self, int64_t block) noexcept nogil
    cdef int64_t read_into(self, uint8_t* target, int64_t position, int64_t count) noexcept nogil
