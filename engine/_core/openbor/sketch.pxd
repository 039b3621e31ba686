from libc.stdint cimport int32_t, int64_t

from engine._core.draw cimport Canvas
from engine._core.openbor.album cimport Album, Page
from engine._core.openbor.display cimport Display, Item
from engine._core.openbor.easel cimport Easel, Mark
from engine._core.simulation cimport Memory


cdef class Screen:
    cdef Memory memory
    cdef Canvas canvas


cdef class Sketch:
    cdef Display display
    cdef Album album
    cdef object props
    cdef const Easel* easel
    cdef Canvas* real_screen
    cdef bint owes_clearing     # the real screen is to start black, which is put off as most of it is hidden
    cdef dict screens
    cdef list in_use        # the pictures that the display's items point to
    cdef int64_t free_area
    cdef int32_t copies_left
    cdef int32_t letters_left
    cdef int64_t wipes_left     # pixels

    cdef int open(self, Display display, props) except -1
    cdef Canvas* canvas_of(self, int64_t screen) except? NULL
    cdef const Page* keep(self, cutout) except? NULL
    cdef const Page* page_of(self, int64_t picture, int32_t* pivot) except? NULL
    cdef const Page* copy_of(self, int64_t screen, bint clears_black) except? NULL
    cdef int add_text(self, const char* text, int32_t font, int32_t x, int32_t y, int64_t z) except -1
    cdef int add(self, const Mark* mark) except -1
    cdef int add_grid(self, Item* item, const Mark* mark) except -1
    cdef int gather(self, int32_t end, bint with_scene, int64_t low, int64_t high) except -1
    cdef int flush(self, Canvas* canvas, int64_t low, int64_t high, int32_t x, int32_t y) except -1
    cdef int replay(self, Canvas* real_screen) except -1
    cdef int paint_below(self, Canvas* canvas, int64_t depth) except -1
    cdef int paint_between(self, Canvas* canvas, int64_t low, int64_t high) except -1
    cdef set depths(self)
