"""Keeps the sprites that are on show as plates, which paint several times faster than runs.

A plate takes four bytes a pixel, so it is made in tiles and only those in recent use are kept. A sprite for
which there is no room is painted from its runs, with the same result.
"""

cimport cython
from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint8_t, uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from engine._core.blocks cimport BLEND, COPY, OVER, Grid, Manner, lay_grid, overlap
from engine._core.draw cimport Canvas, Rectangle, Run, Sprite

cdef enum:
    SCREENS_OF_ROOM = 10    # 3 MiB at 320 x 240
    IDLE_DRAWS = 30         # after which a tile gives way to others
    TILE_WIDTH = 128
    TILE_HEIGHT = 256
    BAND_ROWS = 8           # of one width, so that the processor foresees where each row ends
    TILE_BANDS = TILE_HEIGHT // BAND_ROWS

cdef size_t LARGEST_TILE = sizeof(Tile) + TILE_BANDS * sizeof(Band) + TILE_WIDTH * TILE_HEIGHT * 4


cdef inline int32_t parts_in(int32_t length, int32_t part) noexcept nogil:
    return (length + part - 1) // part


cdef inline size_t plate_size(int32_t tile_count) noexcept nogil:
    return sizeof(Plate) + tile_count * sizeof(Tile*)


cdef Band measure_band(const Sprite* sprite, Rectangle area) noexcept nogil:
    cdef int32_t index, first, end, left = area.right, right = 0, drawn = 0
    cdef bint blends = False
    cdef const Run* run
    for index in range(sprite.row_start[area.top], sprite.row_start[area.bottom]):
        run = &sprite.runs[index]
        first, end = max(run.x, area.left), min(run.x + run.length, area.right)
        if first < end:
            left, right = min(left, first), max(right, end)
            drawn += end - first
            blends |= run.blends
    cdef Grid grid = Grid(NULL, max(right - left, 0), area.bottom - area.top)
    cdef Manner manner = BLEND if blends else COPY if drawn == grid.width * grid.height else OVER
    return Band(grid, left - sprite.bounds.left, manner)


cdef void expand_row(
    uint32_t* row, const Sprite* sprite, const uint32_t* palette, int32_t y, int32_t left, int32_t right
) noexcept nogil:
    """`row` starts at column `left`."""
    cdef const Run* run
    cdef const uint8_t* indices
    cdef uint32_t* target
    cdef Py_ssize_t index, x, first, count
    for index in range(sprite.row_start[y], sprite.row_start[y + 1]):
        run = &sprite.runs[index]
        first = max(run.x, left)
        if (count := min(run.x + run.length, right) - first) <= 0:
            continue
        target = row + (first - left)
        if sprite.pixels != NULL:
            memcpy(target, sprite.pixels + run.first_pixel + (first - run.x), count * sizeof(uint32_t))
            continue
        indices = sprite.indices + run.first_pixel + (first - run.x)
        for x in range(count):
            target[x] = palette[indices[x]]


cdef Tile* engrave(const Sprite* sprite, const uint32_t* palette, Rectangle area) noexcept nogil:
    """NULL if there is no memory."""
    cdef Band[TILE_BANDS] measured
    cdef int32_t number, y, left, count = parts_in(area.bottom - area.top, BAND_ROWS)
    cdef size_t size = sizeof(Tile) + count * sizeof(Band)
    for number in range(count):
        y = area.top + number * BAND_ROWS
        measured[number] = measure_band(sprite, overlap(area, area.left, y, TILE_WIDTH, BAND_ROWS))
        size += measured[number].grid.width * measured[number].grid.height * sizeof(uint32_t)

    cdef Tile* tile = <Tile*>calloc(size, 1)
    if tile == NULL:
        return NULL
    cdef Band* band = <Band*>(tile + 1)
    cdef uint32_t* row = <uint32_t*>(band + count)
    tile.size = size
    for number in range(count):
        band[0] = measured[number]
        band.grid.pixels = row
        left = sprite.bounds.left + band.left
        for y in range(band.grid.height):
            expand_row(row, sprite, palette, area.top + number * BAND_ROWS + y, left, left + band.grid.width)
            row += band.grid.width
        band += 1
    return tile


cdef inline Rectangle part_shown(const Plate* plate, const Placing* placing) noexcept nogil:
    """Of the plate; all 0 if none is."""
    cdef Rectangle window = placing.window
    return overlap(
        Rectangle(0, 0, plate.width, plate.height),
        placing.left + plate.width - window.right if placing.mirrored else window.left - placing.left,
        window.top - placing.top, window.right - window.left, window.bottom - window.top,
    )


cdef size_t discard_tiles(Plate* plate, int64_t before, bint* is_empty) noexcept nogil:
    """Returns the bytes freed."""
    cdef size_t freed = 0
    cdef int32_t index
    is_empty[0] = True
    for index in range(plate.tile_count):
        if plate.tiles[index] != NULL and plate.tiles[index].last_draw < before:
            freed += plate.tiles[index].size
            free(plate.tiles[index])
            plate.tiles[index] = NULL
        is_empty[0] &= plate.tiles[index] == NULL
    return freed


@cython.final
cdef class Press:
    """For `count` sprites. Its methods need the GIL."""

    def __cinit__(self, int32_t count):
        self.shelves = <Plate**>calloc(count + 1, sizeof(Plate*))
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
        cdef bint is_empty = False
        for number in range(self.count):
            link = &self.shelves[number]
            while (plate := link[0]) != NULL:
                self.size -= discard_tiles(plate, before, &is_empty)
                if is_empty:
                    link[0] = plate.next
                    self.size -= plate_size(plate.tile_count)
                    free(plate)
                else:
                    link = &plate.next

    cdef bint has_room(self, size_t size) noexcept:
        self.is_short |= self.size + size > self.room
        return self.size + size <= self.room

    cdef Plate* plate(self, int32_t number, const Sprite* sprite, const uint32_t* palette) noexcept:
        """Or NULL. A palette is known by its address, so its colours must never change."""
        cdef Plate** shelf = &self.shelves[number]
        cdef Plate* plate = shelf[0]
        while plate != NULL:
            if plate.palette == palette:
                return plate
            plate = plate.next

        cdef Rectangle box = sprite.bounds
        cdef int32_t width = box.right - box.left, height = box.bottom - box.top
        cdef int32_t columns = parts_in(width, TILE_WIDTH), count = columns * parts_in(height, TILE_HEIGHT)
        if sprite.mask != NULL or not self.has_room(plate_size(count) + LARGEST_TILE):
            return NULL
        if (plate := <Plate*>calloc(plate_size(count), 1)) != NULL:
            plate[0] = Plate(<Tile**>(plate + 1), columns, count, width, height, palette, shelf[0])
            shelf[0] = plate
            self.size += plate_size(count)
        return plate

    cdef bint make_ready(self, Plate* plate, const Sprite* sprite, const Placing* placing) noexcept:
        """Returns whether it has every tile that is shown."""
        cdef Rectangle box = sprite.bounds, part = part_shown(plate, placing)
        cdef int32_t row, column, left, top
        cdef Tile** tile
        for row in range(part.top // TILE_HEIGHT, parts_in(part.bottom, TILE_HEIGHT)):
            for column in range(part.left // TILE_WIDTH, parts_in(part.right, TILE_WIDTH)):
                tile = &plate.tiles[row * plate.columns + column]
                if tile[0] == NULL and self.has_room(LARGEST_TILE):
                    left, top = box.left + column * TILE_WIDTH, box.top + row * TILE_HEIGHT
                    tile[0] = engrave(sprite, plate.palette, overlap(box, left, top, TILE_WIDTH, TILE_HEIGHT))
                    self.size += tile[0].size if tile[0] != NULL else 0
                if tile[0] == NULL:
                    return False
                tile[0].last_draw = self.draws
        return True


cdef void paint_plate(
    Canvas* canvas, const Plate* plate, const Placing* placing, Manner manner
) noexcept nogil:
    cdef Rectangle part = part_shown(plate, placing)
    cdef int32_t number, column
    cdef const Band* band
    cdef int64_t x, y
    for number in range(part.top // BAND_ROWS, parts_in(part.bottom, BAND_ROWS)):
        y = placing.top + number * BAND_ROWS
        for column in range(part.left // TILE_WIDTH, parts_in(part.right, TILE_WIDTH)):
            band = <Band*>(plate.tiles[number // TILE_BANDS * plate.columns + column] + 1)
            band += number % TILE_BANDS
            x = placing.left + (plate.width - band.left - band.grid.width if placing.mirrored else band.left)
            lay_grid(
                canvas, overlap(placing.window, x, y, band.grid.width, band.grid.height), &band.grid, x, y,
                placing.mirrored, band.manner if manner == OVER else manner,
            )
