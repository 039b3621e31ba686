from libc.stdint cimport int32_t

from engine._core.draw cimport Canvas
from engine._core.openbor.album cimport Album
from engine._core.openbor.looks cimport Looks
from engine._core.state cimport Sim


cdef class ModuleView:
    cdef readonly Album album
    cdef Looks looks
    cdef list blocks
    cdef int32_t last_level
    cdef int32_t draws_under_way

    cdef int draw(self, const Sim* sim, Canvas* canvas) except -1
