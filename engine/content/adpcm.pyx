"""Decodes one unbroken stream of IMA ADPCM a little at a time: a whole tune is four times its file."""

from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport INT16_MAX, INT16_MIN, int16_t, int32_t, int64_t, uint8_t, uint16_t
from libc.string cimport memcpy

cdef enum:
    STEP_COUNT = 89

STEPS = (
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88,
    97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658,
    724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660,
    4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818,
    18500, 20350, 22385, 24623, 27086, 29794, 32767,
)
cdef int32_t[STEP_COUNT] STEP_SIZES = STEPS
cdef int32_t[8] STEP_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8]


cdef inline void advance(Channel* channel, int code, uint8_t* target) noexcept nogil:
    cdef int32_t step = STEP_SIZES[channel.step_index]
    cdef int32_t change = (step >> 3) + (step >> 2) * (code & 1) + (step >> 1) * (code >> 1 & 1)
    change += step * (code >> 2 & 1)
    cdef int32_t sample = channel.sample + (-change if code & 8 else change)
    channel.sample = <int16_t>max(<int32_t>INT16_MIN, min(sample, <int32_t>INT16_MAX))
    channel.step_index = <int16_t>max(0, min(channel.step_index + STEP_CHANGES[code & 7], STEP_COUNT - 1))
    target[0] = <uint16_t>channel.sample & 0xFF
    target[1] = <uint16_t>channel.sample >> 8


cdef class DecodedFile:
    """Reads as `header` and then the little-endian 16-bit samples of `data` from `start` on.

    The high nibble comes first, and in stereo it is the left channel. One thread may read at a time.
    """

    def __cinit__(self, bytes header not None, bytes data not None, int64_t start, bint is_stereo):
        if not 0 <= start <= len(data):
            raise ValueError("the samples must start within the data")
        self.kept_header, self.kept_data = header, data
        self.header = header
        self.codes = <const uint8_t*>data + start
        self.header_size, self.code_count = len(header), len(data) - start
        self.size = self.header_size + GROWTH * self.code_count
        self.is_stereo = is_stereo
        self.block = -1
        self.checkpoints = <Checkpoint*>PyMem_Calloc(self.code_count // BLOCK + 2, sizeof(Checkpoint))
        if self.checkpoints == NULL:
            raise MemoryError

    def __dealloc__(self):
        PyMem_Free(self.checkpoints)

    cdef void decode(self, int64_t block) noexcept nogil:
        """It must have been reached."""
        cdef Checkpoint state = self.checkpoints[block]
        cdef const uint8_t* codes = self.codes + block * BLOCK
        cdef int64_t index
        for index in range(min(self.code_count - block * BLOCK, <int64_t>BLOCK)):
            advance(&state.channels[0], codes[index] >> 4, &self.samples[GROWTH * index])
            advance(&state.channels[self.is_stereo], codes[index] & 15, &self.samples[GROWTH * index + 2])
        self.checkpoints[block + 1] = state
        self.block, self.reached = block, max(self.reached, block + 1)

    cdef int64_t read_into(self, uint8_t* target, int64_t position, int64_t count) noexcept nogil:
        """Returns how many bytes there were."""
        cdef int64_t done = 0, block, offset, part
        count = min(count, self.size - position) if position >= 0 else 0
        if count > 0 and position < self.header_size:
            done = min(count, self.header_size - position)
            memcpy(target, self.header + position, <size_t>done)
        while done < count:
            block = (position + done - self.header_size) // (GROWTH * BLOCK)
            offset = (position + done - self.header_size) % (GROWTH * BLOCK)
            while self.block != block:
                self.decode(min(block, self.reached))
            part = min(count - done, GROWTH * BLOCK - offset)
            memcpy(target + done, &self.samples[offset], <size_t>part)
            done += part
        return done

    def read(self, int64_t position, int64_t count):
        cdef bytearray target = bytearray(min(count, self.size))
        return bytes(target[:self.read_into(<uint8_t*><char*>target, position, len(target))])
