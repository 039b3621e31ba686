from libc.stdint cimport int32_t, int64_t

from engine._core.draw cimport Canvas
from engine._core.openbor.album cimport Album
from engine._core.openbor.looks cimport Looks
from engine._core.openbor.sketch cimport Sketch
from engine._core.plates cimport Press
from engine._core.state cimport Sim


cdef class ModuleView:
    cdef readonly Album album
    cdef readonly Press press
    cdef Looks looks
    cdef object props
    cdef list blocks
    cdef int32_t last_level

    cdef Sketch sketch(self, const Sim* sim)
    cdef int draw(self, const Sim* sim, Canvas* canvas, int64_t below) except -1
    cdef int draw_upon(self, const Sim* sim, Canvas* canvas, int64_t below) except -1
    cdef int draw_over(self, const Sim* sim, Canvas* canvas, int64_t low, int64_t high) except -1
