"""The display list of one picture: what is to be painted, gathered in any order."""

cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Realloc
from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport qsort
from libc.string cimport memset

from engine._core.blend cimport SPAN, lay_span, plain_brush
from engine._core.fixed cimport clamp, saturate, sign
from engine._core.warp cimport paint_water, upright

cdef enum:
    EVERYWHERE = 1 << 29


cdef int compare(const void* first, const void* second) noexcept nogil:
    cdef const Rank* a = <const Rank*>first
    cdef const Rank* b = <const Rank*>second
    return sign(a.depth - b.depth) or sign(<int64_t>a.order - b.order) or a.item - b.item


cdef void paint_box(
    Canvas* canvas, const Stamp* stamp, uint32_t colour, int64_t x, int64_t y, int64_t width, int64_t height
) noexcept nogil:
    cdef uint32_t[SPAN] colours
    cdef int64_t row, column, count, index, end = min(x + width, stamp.window.right)
    for row in range(max(y, stamp.window.top), min(y + height, stamp.window.bottom)):
        column = max(x, stamp.window.left)
        while column < end:
            count = min(end - column, <int64_t>SPAN)
            for index in range(count):
                colours[index] = colour | 0xFF000000U
            lay_span(canvas.pixels + row * canvas.width + column, colours, count, &stamp.brush, False)
            column += count


cdef void paint_line(Canvas* canvas, const Stamp* stamp, const Item* item) noexcept nogil:
    """Takes only the steps that are within the window along its longer axis."""
    cdef bint is_flat = max(item.reach_x, -item.reach_x) > max(item.reach_y, -item.reach_y)
    cdef int64_t along = item.reach_x if is_flat else item.reach_y
    cdef int64_t aside = item.reach_y if is_flat else item.reach_x
    cdef int64_t start = stamp.pose.x if is_flat else stamp.pose.y
    cdef int64_t size = canvas.width if is_flat else canvas.height
    cdef int64_t length = max(along * sign(along), 1), place, steps, drift
    for place in range(max(min(start, start + along), 0), min(max(start, start + along) + 1, size)):
        steps = (place - start) * sign(along)
        drift = (steps * aside * sign(aside) + length // 2) // length * sign(aside)
        if is_flat:
            paint_box(canvas, stamp, item.colour, place, stamp.pose.y + drift, 1, 1)
        else:
            paint_box(canvas, stamp, item.colour, stamp.pose.x + drift, place, 1, 1)


cdef void paint_item(Canvas* canvas, const Item* item, int32_t x, int32_t y) noexcept nogil:
    cdef Stamp stamp = item.stamp
    cdef Rectangle window = stamp.window
    cdef int32_t row, column
    stamp.window = Rectangle(
        <int32_t>clamp(window.left + x, 0, canvas.width), <int32_t>clamp(window.top + y, 0, canvas.height),
        <int32_t>clamp(window.right + x, 0, canvas.width),
        <int32_t>clamp(window.bottom + y, 0, canvas.height),
    )
    for row in range(item.rows):
        stamp.pose.y = item.stamp.pose.y + y + row * item.span_y
        for column in range(item.columns):
            stamp.pose.x = item.stamp.pose.x + x + column * item.span_x
            if item.shape == SHAPE_SPRITE:
                paint_water(canvas, &stamp, &item.water)
            elif item.shape == SHAPE_BOX:
                paint_box(canvas, &stamp, item.colour, stamp.pose.x, stamp.pose.y, item.reach_x, item.reach_y)
            else:
                paint_line(canvas, &stamp, item)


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
        """Without a page, it is for a shape."""
        cdef Item item
        memset(&item, 0, sizeof(item))
        item.stamp = Stamp(
            NULL, upright(0, 0, 0, 0), plain_brush(NULL),
            Rectangle(-EVERYWHERE, -EVERYWHERE, EVERYWHERE, EVERYWHERE),
        )
        if page != NULL:
            item.stamp.sprite, item.stamp.brush.palette = &page.sprite, page.palette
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

    cdef void paint(self, Canvas* canvas, int64_t low, int64_t high, int32_t x, int32_t y) noexcept nogil:
        """The items at those depths, moved by `x` and `y`."""
        cdef int32_t index
        if self.count:
            qsort(self.ranks, self.count, sizeof(Rank), compare)
        for index in range(self.count):
            if low <= self.ranks[index].depth <= high:
                paint_item(canvas, &self.items[self.ranks[index].item], x, y)
