"""A canvas that Python holds."""

cimport cython
from cpython.buffer cimport PyBUF_ANY_CONTIGUOUS, PyBUF_C_CONTIGUOUS, PyBUF_F_CONTIGUOUS, PyBUF_STRIDES
from libc.stdint cimport int32_t, uint8_t, uint32_t, uintptr_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memmove

from engine._core.draw cimport Canvas
from engine._core.fences cimport fence_off

cdef enum:
    CACHE_LINE = 64


cdef inline bint is_little_endian() noexcept nogil:
    cdef uint32_t one = 1
    return (<uint8_t*>&one)[0]


@cython.final
cdef class Surface:
    """32-bit pixels, as a window takes them, which hold nothing in particular until a world is painted.

    As a buffer it is (height, width, 3) RGB, by strides that step over each pixel's spare byte. So
    `numpy.asarray` gives an ordinary frame without packing or copying anything.
    """

    def __cinit__(self, int32_t width, int32_t height):
        if width < 1 or height < 1:
            raise ValueError("a surface needs a width and a height")
        self.block = malloc(<size_t>width * height * sizeof(uint32_t) + CACHE_LINE)
        if self.block == NULL:
            raise MemoryError
        cdef size_t lead = CACHE_LINE - <uintptr_t>self.block % CACHE_LINE
        cdef char* aligned = <char*>self.block + lead
        fence_off(<char*>self.block, lead)
        fence_off(aligned + <size_t>width * height * sizeof(uint32_t), CACHE_LINE - lead)
        self.canvas = Canvas(<uint32_t*>aligned, width, height)
        self.shape = [height, width, 3]
        self.strides = [width * sizeof(uint32_t), sizeof(uint32_t), -1 if is_little_endian() else 1]

    def __dealloc__(self):
        free(self.block)

    def __getbuffer__(self, Py_buffer* view, int flags):
        cdef int layouts = PyBUF_ANY_CONTIGUOUS | PyBUF_C_CONTIGUOUS | PyBUF_F_CONTIGUOUS
        if flags & layouts != PyBUF_STRIDES:
            raise BufferError("a surface is not contiguous RGB")
        view.buf = <uint8_t*>self.canvas.pixels + (2 if is_little_endian() else 1)
        view.obj, view.readonly, view.format, view.itemsize = self, False, "B", 1
        view.len, view.ndim = self.shape[0] * self.shape[1] * self.shape[2], 3
        view.shape, view.strides, view.suboffsets, view.internal = self.shape, self.strides, NULL, NULL

    cdef Canvas* fitting(self, int width, int height) except NULL:
        if self.canvas.width != width or self.canvas.height != height:
            raise ValueError("the surface does not fit the screen")
        return &self.canvas

    def lift(self, int32_t rows):
        """Moves the picture up, or down if `rows` is negative. The row at its edge fills what is left."""
        cdef Py_ssize_t y, height = self.canvas.height, size = self.strides[0]
        cdef Py_ssize_t count = min(abs(<Py_ssize_t>rows), height - 1), kept = height - count
        cdef char* start = <char*>self.canvas.pixels
        if rows > 0:
            memmove(start, start + count * size, kept * size)
            for y in range(kept, height):
                memcpy(start + y * size, start + (kept - 1) * size, size)
        elif rows < 0:
            memmove(start + count * size, start, kept * size)
            for y in range(count):
                memcpy(start + y * size, start + count * size, size)
