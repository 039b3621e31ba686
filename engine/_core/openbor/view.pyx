"""Draws the worlds of one module without changing them."""

cimport cython

from engine._core.draw cimport Canvas, Rectangle, fill
from engine._core.openbor.backdrop cimport add_scenery, sway_of
from engine._core.openbor.display cimport Display
from engine._core.openbor.figures cimport add_entities
from engine._core.openbor.looks cimport Lighting, Method, Setting, Sheet, Wardrobe
from engine._core.scene cimport draw_bare_stage

cdef enum:
    KEPT_BYTES = 32 << 20   # of sprites, from one level to the next

ctypedef fused Row:
    Lighting
    Method
    Setting
    Sheet
    Wardrobe


cdef int store(ModuleView owner, Row** table, list rows) except -1:
    cdef bytearray block = bytearray(len(rows) * sizeof(Row) + 1)
    cdef Py_ssize_t index
    owner.blocks.append(block)
    table[0] = <Row*><char*>block
    for index in range(len(rows)):
        table[0][index] = rows[index]
    return 0


@cython.final
cdef class ModuleView:
    """`rows` has a list of dicts for each table of Looks. Indices are trusted."""

    def __cinit__(self, Album album not None, rows):
        self.album = album
        self.blocks = []
        store(self, &self.looks.methods, rows.methods)
        store(self, &self.looks.wardrobes, rows.wardrobes)
        store(self, &self.looks.sheets, rows.sheets)
        store(self, &self.looks.lightings, rows.lightings)
        store(self, &self.looks.settings, rows.settings)
        self.looks.shadows = rows.shadows

    cdef int draw(self, const Sim* sim, Canvas* canvas) except -1:
        """Releases the GIL while it paints."""
        cdef Display display = Display.__new__(Display)
        display.album = self.album
        display.looks = &self.looks
        display.sim = sim
        display.setting = &self.looks.settings[sim.world.stage.level]
        display.lighting = self.looks.lightings + display.setting.first_lighting
        display.lighting += sim.world.stage.bor.lighting
        display.screen = Rectangle(0, 0, canvas.width, canvas.height)
        display.sway = sway_of(sim)

        if sim.world.stage.level != self.last_level and self.album.size > KEPT_BYTES:
            if not self.draws_under_way:
                self.album.forget_sprites()
        self.last_level = sim.world.stage.level
        self.draws_under_way += 1
        try:
            add_scenery(display)
            add_entities(display)
            with nogil:
                if display.setting.sheet_count:
                    fill(canvas, 0)
                else:
                    draw_bare_stage(canvas, sim)
                display.paint(canvas)
        finally:
            self.draws_under_way -= 1
        return 0
