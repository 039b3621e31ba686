from engine._core.draw cimport Canvas, SpriteBank
from engine._core.plates cimport Press
from engine._core.state cimport Sim


cdef class PackView(SpriteBank):
    cdef readonly Press press

    cdef int draw(self, const Sim* sim, Canvas* canvas) except -1


cdef void draw_bare_stage(Canvas* canvas, const Sim* sim) noexcept nogil
