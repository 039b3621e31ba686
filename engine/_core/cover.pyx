"""Finds what scenery hides, from front to back, so that it need not be painted."""

cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.blocks cimport flood, overlap
from engine._core.draw cimport Canvas, Rectangle, Run, Sprite


cdef inline void narrow(Gap* gap, const Run* run, int64_t left) noexcept nogil:
    """A run that touches neither end of the gap is not counted."""
    cdef int64_t first = left + run.x, end = first + run.length
    if run.blends:
        return
    if first <= gap.first < end:
        gap.first = <int32_t>min(end, gap.end)
    elif first < gap.end <= end:
        gap.end = <int32_t>max(first, gap.first)


cdef inline bint is_closed(Gap gap) noexcept nogil:
    return gap.first == gap.end


@cython.final
cdef class Cover:
    """For one picture."""

    def __cinit__(self, int32_t width, int32_t height):
        cdef int32_t y
        self.gaps = <Gap*>PyMem_Malloc(height * sizeof(Gap))
        if self.gaps == NULL:
            raise MemoryError
        self.open = Rectangle(0, 0, width, height)
        for y in range(height):
            self.gaps[y] = Gap(0, width)

    def __dealloc__(self):
        PyMem_Free(self.gaps)

    cdef void add(self, const Sprite* sprite, int64_t left, int64_t top) noexcept nogil:
        """One that will be painted just as it is, with its corner there."""
        cdef Rectangle area = overlap(self.open, left, top, sprite.width, sprite.height)
        cdef Gap* gaps = self.gaps
        cdef int32_t y, first, last
        for y in range(area.top, area.bottom):
            first, last = sprite.row_start[y - top], sprite.row_start[y - top + 1] - 1
            if first <= last:
                narrow(&gaps[y], &sprite.runs[first], left)
            if first < last:
                narrow(&gaps[y], &sprite.runs[last], left)
        while self.open.top < self.open.bottom and is_closed(gaps[self.open.top]):
            self.open.top += 1
        while self.open.top < self.open.bottom and is_closed(gaps[self.open.bottom - 1]):
            self.open.bottom -= 1

    cdef void fill_gaps(self, Canvas* canvas, uint32_t colour) noexcept nogil:
        cdef int32_t y, top = self.open.top
        cdef Gap gap
        for y in range(self.open.top + 1, self.open.bottom + 1):
            gap = self.gaps[top]
            if y == self.open.bottom or self.gaps[y].first != gap.first or self.gaps[y].end != gap.end:
                flood(canvas, Rectangle(gap.first, top, gap.end, y), colour)
                top = y
