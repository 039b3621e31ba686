from libc.stdint cimport int32_t, int64_t, uint32_t

from engine._core.cover cimport Cover
from engine._core.draw cimport Canvas, Rectangle
from engine._core.openbor.album cimport COLOURS, Album, Page
from engine._core.openbor.looks cimport Lighting, Looks, Setting
from engine._core.plates cimport Plate, Press
from engine._core.state cimport Sim
from engine._core.warp cimport Stamp, Water

cdef enum:
    SHAPE_SPRITE
    SHAPE_BOX
    SHAPE_LINE

# A sprite or a shape, or a grid of copies of it.
cdef struct Item:
    int32_t shape
    int32_t reach_x         # of a box or a line, from its pose
    int32_t reach_y
    uint32_t colour
    int32_t image           # in the album, if it and its palette are the album's own; else NONE
    bint is_scenery         # and so worth checking for what it hides
    Plate* plate            # from fetch_plates(), where one can stand in for the sprite
    Stamp stamp
    Water water
    int32_t columns
    int32_t rows
    int32_t span_x
    int32_t span_y

# Items are painted by depth, then by order, then as they were added.
cdef struct Rank:
    int64_t depth
    int32_t order
    int32_t item


cdef class Display:
    cdef Album album
    cdef Press press
    cdef const Looks* looks
    cdef const Sim* sim
    cdef const Setting* setting
    cdef Lighting lighting
    cdef Rectangle screen
    cdef int32_t sway       # pixels by which rocking and quakes lower the picture
    cdef uint32_t neon[COLOURS]
    cdef Item* items
    cdef Rank* ranks        # with room for as many again, for sorting
    cdef int32_t count
    cdef int32_t capacity
    cdef int64_t effort     # of all that has been painted for this picture

    cdef Item plain_item(self, const Page* page) noexcept
    cdef Item album_item(self, int32_t image) except *
    cdef int add(self, const Item* item, int64_t depth, int64_t order) except -1
    cdef void ration(self, const Canvas* canvas) noexcept nogil
    cdef void sort(self) noexcept nogil
    cdef void trim(self, Cover cover) noexcept nogil
    cdef void fetch_plates(self, const Canvas* canvas, int32_t x, int32_t y) noexcept
    cdef void paint(self, Canvas* canvas, int64_t low, int64_t high, int32_t x, int32_t y) noexcept nogil
