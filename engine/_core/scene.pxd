from libc.stdint cimport int64_t

from engine._core.draw cimport Canvas, Sprite, SpriteBank
from engine._core.state cimport Sim

cdef void draw_bare_stage(Canvas* canvas, const Sim* sim) noexcept nogil
cdef int load_sprites(const Sim* sim, SpriteBank bank) except -1
# `order` is working space for MAX_ENTITIES values.
cdef void draw_scene(Canvas* canvas, const Sim* sim, const Sprite* sprites, int64_t* order) noexcept nogil
