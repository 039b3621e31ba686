"""Keeps the sprites that are on show as plates, which paint several times faster than runs.

A plate takes four bytes for each pixel, clear or not, so only those in recent use are kept. A sprite that
gets none is painted from its runs, with the same result.
"""

cimport cython
from libc.stdint cimport INT64_MAX, SIZE_MAX, int32_t, int64_t, uint32_t
from libc.stdlib cimport calloc, free

from engine._core.blend cimport Brush, plain_brush
from engine._core.blocks cimport COPY, OVER, Grid, Manner, lay_grid, overlap
from engine._core.draw cimport Canvas, Rectangle, Run, Sprite, blit_row

cdef enum:
    SCREENS_OF_ROOM = 10    # 3 MiB at 320 x 240
    IDLE_DRAWS = 30         # after which a plate gives way to others
    BAND_ROWS = 8           # with fewer, the loop over a row would change its length too often to be predicted


cdef bint is_translucent(const Sprite* sprite) noexcept nogil:
    cdef int32_t index
    for index in range(sprite.row_start[sprite.height]):
        if sprite.runs[index].blends:
            return True
    return sprite.mask != NULL


cdef inline int32_t band_count(const Sprite* sprite) noexcept nogil:
    return (sprite.bounds.bottom - sprite.bounds.top + BAND_ROWS - 1) // BAND_ROWS


cdef Band measure_band(const Sprite* sprite, int32_t number) noexcept nogil:
    cdef int32_t top = sprite.bounds.top + number * BAND_ROWS
    cdef int32_t y, height = min(sprite.bounds.bottom - top, <int32_t>BAND_ROWS)
    cdef int32_t left = sprite.bounds.right, right = 0
    cdef int64_t drawn = 0
    cdef const Run* first
    cdef const Run* last
    for y in range(top, top + height):
        first, last = sprite.runs + sprite.row_start[y], sprite.runs + sprite.row_start[y + 1] - 1
        if first <= last:
            left, right = min(left, first.x), max(right, last.x + last.length)
            drawn += last.first_pixel + last.length - first.first_pixel
    cdef int32_t width = max(right - left, 0)
    return Band(Grid(NULL, width, height), left - sprite.bounds.left, drawn == <int64_t>width * height)


cdef size_t plate_size(const Sprite* sprite) noexcept nogil:
    cdef size_t size = sizeof(Plate)
    cdef Grid grid
    cdef int32_t number
    if is_translucent(sprite):
        return SIZE_MAX
    for number in range(band_count(sprite)):
        grid = measure_band(sprite, number).grid
        size += sizeof(Band) + <size_t>grid.width * grid.height * sizeof(uint32_t)
    return size


cdef void engrave(Plate* plate, const Sprite* sprite) noexcept nogil:
    """Its bands and then their pixels follow it in memory, which is zeroed."""
    cdef Brush brush = plain_brush(plate.palette)
    cdef Rectangle bounds = sprite.bounds
    cdef Band* band
    cdef int32_t number, y
    plate.bands = <Band*>(plate + 1)
    plate.width, plate.height = bounds.right - bounds.left, bounds.bottom - bounds.top
    cdef uint32_t* row = <uint32_t*>(plate.bands + band_count(sprite))
    for number in range(band_count(sprite)):
        band = &plate.bands[number]
        band[0] = measure_band(sprite, number)
        band.grid.pixels = row
        for y in range(band.grid.height):
            blit_row(
                row, 0, band.grid.width, sprite, bounds.top + number * BAND_ROWS + y,
                -bounds.left - band.left, False, &brush,
            )
            row += band.grid.width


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
        self.room = SCREENS_OF_ROOM * sizeof(uint32_t) * screen.width * screen.height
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
                    self.size -= self.shelves[number].size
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

        shelf.size = shelf.size or plate_size(sprite)
        if shelf.size > self.room // 2:
            return NULL
        if self.size + shelf.size > self.room:
            self.is_short = True
        elif (plate := <Plate*>calloc(shelf.size, 1)) != NULL:
            plate.palette, plate.next, plate.last_draw = palette, shelf.first, self.draws
            engrave(plate, sprite)
            shelf.first = plate
            self.size += shelf.size
        return plate


cdef void paint_plate(
    Canvas* canvas, Rectangle window, const Plate* plate, int64_t left, int64_t top, bint mirrored,
    Manner manner,
) noexcept nogil:
    cdef Rectangle area = overlap(window, left, top, plate.width, plate.height)
    cdef const Band* band
    cdef int64_t number, x, y
    if not area.right:
        return
    for number in range((area.top - top) // BAND_ROWS, (area.bottom - top + BAND_ROWS - 1) // BAND_ROWS):
        band = &plate.bands[number]
        x = left + (plate.width - band.left - band.grid.width if mirrored else band.left)
        y = top + number * BAND_ROWS
        lay_grid(
            canvas, overlap(area, x, y, band.grid.width, band.grid.height), &band.grid, x, y, mirrored,
            COPY if band.is_solid and manner == OVER else manner,
        )
