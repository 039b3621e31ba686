"""The display list of one picture: what is to be painted, gathered in any order."""

cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Realloc
from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.string cimport memcpy, memset

from engine._core.blend cimport BLEND_MULTIPLY, BLEND_NONE, BLEND_SCREEN, SPAN, lay_span, plain_brush
from engine._core.blocks cimport MULTIPLY, OVER, SCREEN, Manner
from engine._core.draw cimport Sprite
from engine._core.fixed cimport clamp, magnitude, saturate, sign
from engine._core.plates cimport Placing, paint_plate
from engine._core.tables cimport NONE
from engine._core.warp cimport UNIT, WATER_NONE, WATER_PLANE, Pose, paint_water, upright

cdef enum:
    EVERYWHERE = 1 << 29
    MOST_EFFORT = 1 << 29   # for one picture, where a plain pixel is 1: about a second
    COPY_EFFORT = 64
    WARPED_EFFORT = 8       # of a pixel that is scaled or turned, and again if it is blended


cdef inline bint is_behind(const Rank* a, const Rank* b) noexcept nogil:
    return a.depth < b.depth or (a.depth == b.depth and a.order < b.order)


cdef void merge_sort(Rank* ranks, int32_t count, Rank* spare) noexcept nogil:
    """Stable. With qsort(), the calls to compare took as long as painting a crowd's shadows."""
    cdef int32_t half = count // 2, left = 0, right = half
    if count < 2:
        return
    merge_sort(ranks, half, spare)
    merge_sort(ranks + half, count - half, spare)
    if not is_behind(&ranks[half], &ranks[half - 1]):
        return
    memcpy(spare, ranks, half * sizeof(Rank))
    while left < half:
        if right < count and is_behind(&ranks[right], &spare[left]):
            ranks[left + right - half] = ranks[right]
            right += 1
        else:
            ranks[left + right - half] = spare[left]
            left += 1


cdef inline bint keeps_its_shape(const Item* item) noexcept nogil:
    """It may be mirrored."""
    cdef const Pose* pose = &item.stamp.pose
    return (
        pose.scale_x == UNIT and pose.scale_y == UNIT and not (pose.flip_y | pose.shift | pose.degrees)
        and item.water.mode == WATER_NONE
    )


cdef inline bint is_laid_by(const Item* item, int32_t blend) noexcept nogil:
    return item.stamp.brush.blend == blend and not (item.stamp.brush.fill | item.stamp.brush.tint_blend)


cdef inline Manner manner_of(int32_t blend) noexcept nogil:
    return MULTIPLY if blend == BLEND_MULTIPLY else SCREEN if blend == BLEND_SCREEN else OVER


cdef inline Placing placing_of(const Stamp* stamp) noexcept nogil:
    """Of a sprite that keeps its shape."""
    cdef const Pose* pose = &stamp.pose
    cdef Rectangle box = stamp.sprite.bounds
    cdef int64_t pivot = pose.pivot_x, reach = pivot - box.right if pose.flip_x else box.left - pivot
    return Placing(stamp.window, pose.x + reach, <int64_t>pose.y - pose.pivot_y + box.top, pose.flip_x)


cdef bint suits_plate(const Item* item) noexcept nogil:
    """The blend modes take a translucent pixel as opaque, and a sprite of indices has none."""
    if item.image == NONE or not keeps_its_shape(item):
        return False
    if is_laid_by(item, BLEND_MULTIPLY) or is_laid_by(item, BLEND_SCREEN):
        return item.stamp.sprite.pixels == NULL
    return is_laid_by(item, BLEND_NONE)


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


cdef inline Rectangle window_on(const Canvas* canvas, Rectangle window, int32_t x, int32_t y) noexcept nogil:
    return Rectangle(
        <int32_t>clamp(window.left + x, 0, canvas.width), <int32_t>clamp(window.top + y, 0, canvas.height),
        <int32_t>clamp(window.right + x, 0, canvas.width),
        <int32_t>clamp(window.bottom + y, 0, canvas.height),
    )


cdef void fetch_plate(Press press, const Canvas* canvas, Item* item, int32_t x, int32_t y) noexcept:
    """Visits the copies as paint_item() will."""
    cdef Stamp stamp = item.stamp
    cdef Placing placing
    cdef int32_t row, column
    stamp.window = window_on(canvas, stamp.window, x, y)
    item.plate = press.plate(item.image, stamp.sprite, stamp.brush.palette)
    for row in range(item.rows):
        stamp.pose.y = item.stamp.pose.y + y + row * item.span_y
        for column in range(item.columns):
            stamp.pose.x = item.stamp.pose.x + x + column * item.span_x
            placing = placing_of(&stamp)
            if item.plate == NULL or not press.make_ready(item.plate, stamp.sprite, &placing):
                item.plate = NULL
                return


cdef void paint_item(Canvas* canvas, const Item* item, int32_t x, int32_t y) noexcept nogil:
    cdef Stamp stamp = item.stamp
    cdef Placing placing
    cdef int32_t row, column
    stamp.window = window_on(canvas, stamp.window, x, y)
    for row in range(item.rows):
        stamp.pose.y = item.stamp.pose.y + y + row * item.span_y
        for column in range(item.columns):
            stamp.pose.x = item.stamp.pose.x + x + column * item.span_x
            if item.plate != NULL:
                placing = placing_of(&stamp)
                paint_plate(canvas, item.plate, &placing, manner_of(stamp.brush.blend))
            elif item.shape == SHAPE_SPRITE:
                paint_water(canvas, &stamp, &item.water)
            elif item.shape == SHAPE_BOX:
                paint_box(canvas, &stamp, item.colour, stamp.pose.x, stamp.pose.y, item.reach_x, item.reach_y)
            else:
                paint_line(canvas, &stamp, item)


cdef int64_t effort_of(const Item* item, const Canvas* canvas) noexcept nogil:
    """Of one copy, as if as much of it as fits were on the canvas."""
    cdef const Pose* pose = &item.stamp.pose
    cdef const Sprite* sprite = item.stamp.sprite
    cdef int64_t width = magnitude(item.reach_x), height = magnitude(item.reach_y), weight = 1, search = 0
    if item.shape == SHAPE_LINE:
        return COPY_EFFORT * (1 + min(max(width, height), <int64_t>max(canvas.width, canvas.height)))
    if item.shape == SHAPE_SPRITE:
        width, height, search = sprite.width, sprite.height, sprite.width // 16     # along a row's runs
        if item.water.mode == WATER_NONE:
            width = (sprite.bounds.right - sprite.bounds.left) * magnitude(pose.scale_x) // UNIT
            height = (sprite.bounds.bottom - sprite.bounds.top) * magnitude(pose.scale_y) // UNIT
        if pose.degrees:
            width = height = width + height
        if pose.degrees or pose.scale_x != UNIT or item.water.mode == WATER_PLANE:
            weight = WARPED_EFFORT + search
        if item.water.mode == WATER_PLANE:      # it goes through the rows above the canvas too
            search += height
    if not (is_laid_by(item, BLEND_NONE) or suits_plate(item)):
        weight += WARPED_EFFORT
    width, height = clamp(width, 0, canvas.width), clamp(height, 0, canvas.height)
    return COPY_EFFORT + height * (WARPED_EFFORT + search + width * weight)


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
        item.image = NONE
        return item

    cdef Item album_item(self, int32_t image) except *:
        cdef Item item = self.plain_item(self.album.page(image))
        item.image = image
        return item

    cdef int add(self, const Item* item, int64_t depth, int64_t order) except -1:
        if self.count == self.capacity:
            self.capacity = 2 * self.capacity + 64
            self.items = <Item*>resized(self.items, self.capacity * sizeof(Item))
            self.ranks = <Rank*>resized(self.ranks, 2 * self.capacity * sizeof(Rank))
        self.items[self.count] = item[0]
        self.ranks[self.count] = Rank(depth, saturate(order), self.count)
        self.count += 1
        return 0

    cdef void ration(self, const Canvas* canvas) noexcept nogil:
        """Leaves out each item that would take the picture past MOST_EFFORT."""
        cdef Item* item
        cdef int64_t copies, effort
        cdef int32_t index
        for index in range(self.count):
            item = &self.items[index]
            copies = min(<int64_t>max(item.rows, 0) * max(item.columns, 0), <int64_t>MOST_EFFORT)
            effort = copies * min(effort_of(item, canvas), <int64_t>MOST_EFFORT + 1)
            if copies and self.effort + effort <= MOST_EFFORT:
                self.effort += effort
            else:
                item.rows = item.columns = 0

    cdef void sort(self) noexcept nogil:
        if self.count:
            merge_sort(self.ranks, self.count, self.ranks + self.count)

    cdef void trim(self, Cover cover) noexcept nogil:
        """Once sorted, cuts from each piece of scenery the rows that nearer ones hide."""
        cdef Item* item
        cdef Stamp* stamp
        cdef int32_t index, row, column, top
        for index in reversed(range(self.count)):
            item = &self.items[self.ranks[index].item]
            stamp = &item.stamp
            if not item.is_scenery:
                continue
            stamp.window.bottom = cover.open.bottom
            if item.water.mode != WATER_NONE:   # its waves are rounded from the first row painted
                continue
            stamp.window.top = cover.open.top
            if is_laid_by(item, BLEND_NONE) and stamp.sprite.mask == NULL:
                for row in range(item.rows):
                    top = stamp.pose.y + row * item.span_y
                    for column in range(item.columns):
                        cover.add(stamp.sprite, stamp.pose.x + column * item.span_x, top)

    cdef void fetch_plates(self, const Canvas* canvas, int32_t x, int32_t y) noexcept:
        """For a paint() with the same arguments."""
        cdef int32_t index
        for index in range(self.count):
            if suits_plate(&self.items[index]):
                fetch_plate(self.press, canvas, &self.items[index], x, y)

    cdef void paint(self, Canvas* canvas, int64_t low, int64_t high, int32_t x, int32_t y) noexcept nogil:
        """Once sorted, the items at those depths, moved by `x` and `y`."""
        cdef int32_t index
        for index in range(self.count):
            if low <= self.ranks[index].depth <= high:
                paint_item(canvas, &self.items[self.ranks[index].item], x, y)
