"""Keeps the sprites that are on show as plates, which paint several times faster than runs.

A plate takes four bytes for each pixel, clear or not, so only those in recent use are kept. A sprite that
gets none is painted from its runs, with the same result.
"""

cimport cython
from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from engine._core.blend cimport Brush, plain_brush
from engine._core.blocks cimport Grid, lay_grid, overlap
from engine._core.draw cimport Canvas, Rectangle, Run, Sprite, blit_row

cdef enum:
    SCREENS_OF_ROOM = 10    # 3 MiB at 320 x 240
    IDLE_DRAWS = 30         # after which a plate gives way to others
    WIDE = 128              # pixels, from which it pays to look at each row's runs


cdef inline size_t size_of(int32_t width, int32_t height) noexcept nogil:
    return sizeof(Plate) + <size_t>width * height * sizeof(uint32_t)


cdef bint is_translucent(const Sprite* sprite) noexcept nogil:
    cdef int32_t index
    for index in range(sprite.row_start[sprite.height]):
        if sprite.runs[index].blends:
            return True
    return sprite.mask != NULL


cdef void engrave(Plate* plate, const Sprite* sprite) noexcept nogil:
    cdef Brush brush = plain_brush(plate.palette)
    cdef Grid grid = plate.grid
    cdef int32_t y
    for y in range(grid.height):
        blit_row(
            grid.pixels + <Py_ssize_t>y * grid.width, 0, grid.width, sprite, sprite.bounds.top + y,
            -sprite.bounds.left, False, &brush,
        )


@cython.final
cdef class Press:
    """For `count` sprites. Its methods need the GIL."""

    def __cinit__(self, int32_t count):
        self.shelves = <Shelf*>calloc(count + 1, sizeof(Shelf))
        if self.shelves == NULL:
            raise MemoryError
        self.count = count

    def __dealloc__(self):
        self.discard(INT64_MAX)
        free(self.shelves)

    cdef void begin(self, const Canvas* screen) noexcept:
        """Plates last from here until end(), whatever other threads draw meanwhile."""
        self.draws += 1
        self.room = SCREENS_OF_ROOM * size_of(screen.width, screen.height)
        if self.is_short and not self.draws_under_way:
            self.discard(self.draws - IDLE_DRAWS)
            self.is_short = False
        self.draws_under_way += 1

    cdef void end(self) noexcept:
        self.draws_under_way -= 1

    cdef void discard(self, int64_t before) noexcept:
        cdef Plate** link
        cdef Plate* plate
        cdef int32_t number
        for number in range(self.count):
            link = &self.shelves[number].first
            while (plate := link[0]) != NULL:
                if plate.last_draw < before:
                    link[0] = plate.next
                    self.size -= size_of(plate.grid.width, plate.grid.height)
                    free(plate)
                else:
                    link = &plate.next

    cdef const Plate* plate(self, int32_t number, const Sprite* sprite, const uint32_t* palette) noexcept:
        """Or NULL. A palette is known by its address, so its colours must never change."""
        cdef Shelf* shelf = &self.shelves[number]
        cdef Plate* plate = shelf.first
        while plate != NULL:
            if plate.palette == palette:
                plate.last_draw = self.draws
                return plate
            plate = plate.next

        cdef Rectangle bounds = sprite.bounds
        cdef int32_t width = bounds.right - bounds.left, height = bounds.bottom - bounds.top
        cdef size_t size = size_of(width, height)
        if shelf.is_unfit or size > self.room // 2:
            return NULL
        if self.size + size > self.room:
            self.is_short = True
            return NULL
        shelf.is_unfit = is_translucent(sprite)
        if shelf.is_unfit or (plate := <Plate*>calloc(size, 1)) == NULL:
            return NULL
        plate[0] = Plate(Grid(<uint32_t*>(plate + 1), width, height), palette, shelf.first, self.draws)
        engrave(plate, sprite)
        shelf.first = plate
        self.size += size
        return plate


cdef void paint_by_rows(
    Canvas* canvas, Rectangle area, const Grid* grid, const Sprite* sprite, int64_t left, int64_t top
) noexcept nogil:
    """Passes over each row's clear ends, and copies one that has no holes."""
    cdef const int32_t* row_start = sprite.row_start + sprite.bounds.top + (area.top - top)
    cdef int64_t shift = left - sprite.bounds.left
    cdef const Run* first
    cdef const Run* last
    cdef Rectangle part
    cdef int32_t y
    for y in range(area.top, area.bottom):
        first, last = sprite.runs + row_start[y - area.top], sprite.runs + row_start[y - area.top + 1] - 1
        if first > last:
            continue
        part = overlap(area, shift + first.x, y, last.x + last.length - first.x, 1)
        if first < last:
            lay_grid(canvas, part, grid, left, top, False, False)
        elif part.right:
            memcpy(
                canvas.pixels + <Py_ssize_t>y * canvas.width + part.left,
                grid.pixels + (y - top) * grid.width + (part.left - left),
                (part.right - part.left) * sizeof(uint32_t),
            )


cdef void paint_plate(
    Canvas* canvas, Rectangle window, const Plate* plate, const Sprite* sprite, int64_t left, int64_t top,
    bint mirrored, bint multiplies,
) noexcept nogil:
    cdef Rectangle area = overlap(window, left, top, plate.grid.width, plate.grid.height)
    if area.right - area.left < WIDE or mirrored or multiplies:
        lay_grid(canvas, area, &plate.grid, left, top, mirrored, multiplies)
    else:
        paint_by_rows(canvas, area, &plate.grid, sprite, left, top)
