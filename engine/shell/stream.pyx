"""Lets the mixer's thread read a file that is decoded as it goes, without ever waiting for the GIL."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uintptr_t

from engine.content.adpcm cimport DecodedFile

cdef enum:
    FROM_START, FROM_HERE, FROM_END

# Up to `type`, an SDL_RWops. What follows that belongs to whoever made the stream.
cdef struct Operations:
    int64_t (*size)(Operations*) noexcept nogil
    int64_t (*seek)(Operations*, int64_t, int) noexcept nogil
    size_t (*read)(Operations*, void*, size_t, size_t) noexcept nogil
    size_t (*write)(Operations*, const void*, size_t, size_t) noexcept nogil
    int (*close)(Operations*) noexcept nogil
    uint32_t type
    void* file
    int64_t position


cdef int64_t size_of(Operations* stream) noexcept nogil:
    return (<DecodedFile>stream.file).size


cdef int64_t seek(Operations* stream, int64_t offset, int whence) noexcept nogil:
    if whence != FROM_START:
        offset += stream.position if whence == FROM_HERE else size_of(stream)
    stream.position = max(0, min(offset, size_of(stream)))
    return stream.position


cdef size_t read_items(Operations* stream, void* target, size_t item_size, size_t count) noexcept nogil:
    if item_size == 0:
        return 0
    count = min(count, <size_t>(size_of(stream) - stream.position) // item_size)
    stream.position += (<DecodedFile>stream.file).read_into(
        <uint8_t*>target, stream.position, <int64_t>(count * item_size)
    )
    return count


cdef size_t refuse(Operations* stream, const void* source, size_t item_size, size_t count) noexcept nogil:
    return 0


cdef int leave_open(Operations* stream) noexcept nogil:
    return 0


@cython.final
cdef class Stream:
    """Keep it for as long as SDL uses its `address`, which is that of an SDL_RWops."""

    cdef Operations operations
    cdef DecodedFile file

    def __cinit__(self, DecodedFile file not None):
        self.file = file
        self.operations = Operations(
            size_of, seek, read_items, refuse, leave_open, 0, <void*>file, 0
        )

    @property
    def address(self):
        return <uintptr_t>&self.operations
