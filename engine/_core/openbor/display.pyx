"""The display list of one picture: what is to be painted, gathered in any order."""

cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Realloc
from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport qsort
from libc.string cimport memset

from engine._core.blend cimport plain_brush
from engine._core.fixed cimport saturate, sign
from engine._core.warp cimport paint_water, upright


cdef int compare(const void* first, const void* second) noexcept nogil:
    cdef const Rank* a = <const Rank*>first
    cdef const Rank* b = <const Rank*>second
    return sign(a.depth - b.depth) or sign(<int64_t>a.order - b.order) or a.item - b.item


cdef void paint_item(Canvas* canvas, const Item* item) noexcept nogil:
    cdef Stamp stamp = item.stamp
    cdef int32_t row, column
    for row in range(item.rows):
        stamp.pose.y = item.stamp.pose.y + row * item.span_y
        for column in range(item.columns):
            stamp.pose.x = item.stamp.pose.x + column * item.span_x
            paint_water(canvas, &stamp, &item.water)


cdef void* resized(void* block, size_t size) except NULL:
    block = PyMem_Realloc(block, size)
    if block == NULL:
        raise MemoryError
    return block


@cython.final
cdef class Display:
    def __dealloc__(self):
        PyMem_Free(self.items)
        PyMem_Free(self.ranks)

    cdef Item plain_item(self, const Page* page) noexcept:
        cdef Item item
        memset(&item, 0, sizeof(item))
        item.stamp = Stamp(&page.sprite, upright(0, 0, 0, 0), plain_brush(page.palette), self.screen)
        item.columns = item.rows = 1
        return item

    cdef int add(self, const Item* item, int64_t depth, int64_t order) except -1:
        if self.count == self.capacity:
            self.capacity = 2 * self.capacity + 64
            self.items = <Item*>resized(self.items, self.capacity * sizeof(Item))
            self.ranks = <Rank*>resized(self.ranks, self.capacity * sizeof(Rank))
        self.items[self.count] = item[0]
        self.ranks[self.count] = Rank(depth, saturate(order), self.count)
        self.count += 1
        return 0

    cdef void paint(self, Canvas* canvas) noexcept nogil:
        cdef int32_t index
        if self.count:
            qsort(self.ranks, self.count, sizeof(Rank), compare)
        for index in range(self.count):
            paint_item(canvas, &self.items[self.ranks[index].item])
