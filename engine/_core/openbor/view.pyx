"""Draws the worlds of one module without changing them."""

cimport cython
from libc.stdint cimport int32_t, int64_t

from engine._core.draw cimport Canvas, Rectangle
from engine._core.openbor.album cimport Page
from engine._core.openbor.backdrop cimport sway_of
from engine._core.openbor.basics cimport rules_of
from engine._core.openbor.display cimport Display
from engine._core.openbor.easel cimport (
    POINTER_FILE, POINTER_PAGE, POINTER_SCREEN, kind_of, lighting_of, screen_height, screen_width,
)
from engine._core.openbor.looks cimport Lighting, Method, Setting, Sheet, Wardrobe
from engine._core.openbor.sketch cimport Sketch
from engine._core.plates cimport Press
from engine._core.scene cimport draw_bare_stage

cdef enum:
    KEPT_BYTES = 2 << 20    # of sprites, from one level to the next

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
    """`rows` has a list of dicts for each table of Looks. Indices are trusted.

    `props` makes the sprites and text that scripts ask for.
    """

    def __cinit__(self, Album album not None, rows, props):
        self.album = album
        self.press = Press(album.page_count)
        self.props = props
        self.blocks = []
        store(self, &self.looks.methods, rows.methods)
        store(self, &self.looks.wardrobes, rows.wardrobes)
        store(self, &self.looks.sheets, rows.sheets)
        store(self, &self.looks.lightings, rows.lightings)
        store(self, &self.looks.settings, rows.settings)
        self.looks.shadows = rows.shadows

    def measure(self, int64_t pointer, bytes name):
        """What getgfxproperty() gives, or None. OpenBOR trims a sprite's clear margins as it loads it."""
        cdef Sketch sketch = Sketch.__new__(Sketch)
        cdef int32_t[2] pivot = [0, 0]
        cdef const Page* page
        cdef Rectangle box = Rectangle(0, 0, screen_width(pointer), screen_height(pointer))
        if kind_of(pointer) in (POINTER_FILE, POINTER_PAGE):
            sketch.album, sketch.props, sketch.in_use = self.album, self.props, []
            if (page := sketch.page_of(pointer, pivot)) == NULL:
                return None
            box = page.sprite.bounds
        elif kind_of(pointer) != POINTER_SCREEN:
            return None
        width, height = box.right - box.left, box.bottom - box.top
        return {
            b"width": width, b"height": height, b"srcwidth": width, b"srcheight": height,
            b"centerx": pivot[0] - box.left, b"centery": pivot[1] - box.top,
        }.get(name)

    cdef Sketch sketch(self, const Sim* sim):
        cdef Sketch sketch = Sketch.__new__(Sketch)
        cdef Display display = Display.__new__(Display)
        display.album, display.press = self.album, self.press
        display.looks = &self.looks
        display.sim = sim
        display.setting = &self.looks.settings[sim.world.stage.level]
        display.lighting = lighting_of(sim)
        display.screen = Rectangle(0, 0, sim.world.width, rules_of(sim).height)
        display.sway = sway_of(sim)
        sketch.open(display, self.props)
        return sketch

    cdef int draw(self, const Sim* sim, Canvas* canvas, int64_t below) except -1:
        """The scene, with what scripts drew at depths `below` that. Releases the GIL while it paints."""
        cdef Sketch sketch = self.sketch(sim)
        if sim.world.stage.level != self.last_level and self.album.size > KEPT_BYTES:
            if not self.press.draws_under_way:
                self.album.forget_sprites()
        self.last_level = sim.world.stage.level
        self.press.begin(canvas)
        try:
            if self.looks.settings[sim.world.stage.level].sheet_count:
                sketch.owes_clearing = True
            else:
                draw_bare_stage(canvas, sim)
            return sketch.paint_below(canvas, below)
        finally:
            self.press.end()

    cdef int draw_upon(self, const Sim* sim, Canvas* canvas, int64_t below) except -1:
        """As draw(), outside a level: on what the canvas shows, and with no headroom left for quakes."""
        cdef Sketch sketch = self.sketch(sim)
        sketch.display.sway = 0
        self.press.begin(canvas)
        try:
            return sketch.paint_below(canvas, below)
        finally:
            self.press.end()

    cdef int draw_over(self, const Sim* sim, Canvas* canvas, int64_t low, int64_t high) except -1:
        """What scripts drew from `low` to just below `high`."""
        self.press.begin(canvas)
        try:
            return self.sketch(sim).paint_between(canvas, low, high - 1)
        finally:
            self.press.end()
