"""Reads and changes a level's layers, for getlayerproperty() and changelayerproperty()."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t
from libc.string cimport strcmp

from engine._core.blend cimport BLEND_AVERAGE
from engine._core.boundary cimport VALUE_FLOAT, VALUE_TEXT, Problem, Value
from engine._core.fixed cimport PIXEL, clamp, saturate
from engine._core.openbor.backdrop cimport depth_of
from engine._core.openbor.easel cimport (
    MAX_RETOUCHES, Easel, Retouch, looks_of, open_easel, retouch_for,
)
from engine._core.openbor.looks cimport ANCHOR_NOTHING, ENDLESS, Setting, Sheet
from engine._core.openbor.script.declaring cimport declare_function
from engine._core.openbor.script.pointing cimport to_wholes
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_WORLD
from engine._core.values cimport give_integer, to_integer, to_whole

cdef enum:
    MAX_DIALS = 20
    LARGEST = 32767

cdef struct Dial:
    const char* name
    size_t offset           # within a Retouch
    bint is_real
    int32_t lowest
    int32_t highest

cdef Dial DIALS[MAX_DIALS]
cdef int32_t dial_count = 0
cdef Retouch LAYOUT         # only its addresses are used


cdef void add_dial(const char* name, void* field, bint is_real, int32_t lowest, int32_t highest) noexcept:
    global dial_count
    DIALS[dial_count] = Dial(name, <char*>field - <char*>&LAYOUT, is_real, lowest, highest)
    dial_count += 1


cdef const Dial* find_dial(const Value* name) noexcept nogil:
    cdef int32_t index
    for index in range(dial_count if name.kind == VALUE_TEXT else 0):
        if strcmp(name.text, DIALS[index].name) == 0:
            return &DIALS[index]
    return NULL


cdef Retouch* open_layer(Sim* sim, const Value* given) noexcept nogil:
    """`given` is its kind and its number among those."""
    cdef const Setting* setting = &looks_of(sim).settings[sim.world.stage.level]
    cdef const Sheet* sheet
    cdef Easel* easel = open_easel(sim)
    cdef Retouch* retouch
    cdef int64_t[2] n
    cdef int32_t index
    for index in range(setting.sheet_count if to_wholes(given, 2, 2, n) == NULL else 0):
        sheet = &looks_of(sim).sheets[setting.first_sheet + index]
        if sheet.kind != n[0] or sheet.number != n[1]:
            continue
        retouch = retouch_for(sim, sheet)
        if retouch == NULL and easel.ledger.retouch_count < MAX_RETOUCHES:
            retouch = &easel.retouches[easel.ledger.retouch_count]
            easel.ledger.retouch_count += 1
            retouch[0] = Retouch(sheet[0], sheet.x, True)
            retouch.sheet.depth, retouch.sheet.anchor = saturate(depth_of(sim, sheet)), ANCHOR_NOTHING
        return retouch
    return NULL


cdef Problem reach(Sim* sim, const Value* given, const Dial** dial, char** field) noexcept nogil:
    cdef Retouch* retouch = open_layer(sim, given)
    dial[0] = find_dial(given + 2)
    if dial[0] == NULL:
        return "has no such property"
    if retouch == NULL:
        return "needs a layer that the level has"
    field[0] = <char*>retouch + dial[0].offset
    return NULL


cdef Problem get_property(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Dial* dial = NULL
    cdef char* field = NULL
    cdef Problem problem = reach(sim, given, &dial, &field)
    if problem != NULL:
        return problem
    if not dial.is_real:
        return give_integer(result, (<int32_t*>field)[0])
    result.kind, result.number = VALUE_FLOAT, (<float*>field)[0]
    return NULL


cdef Problem set_property(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Dial* dial = NULL
    cdef char* field = NULL
    cdef int64_t number = 0, pixel = PIXEL
    cdef Problem problem = reach(sim, given, &dial, &field)
    if problem == NULL:
        problem = to_integer(given + 3, pixel, &number) if dial.is_real else to_whole(given + 3, &number)
    if problem != NULL:
        return problem
    if dial.is_real:
        (<float*>field)[0] = clamp(number, dial.lowest * pixel, dial.highest * pixel) / <double>pixel
    else:
        (<int32_t*>field)[0] = <int32_t>clamp(number, dial.lowest, dial.highest)
    return NULL


add_dial("enabled", &LAYOUT.is_shown, False, 0, 1)
add_dial("alpha", &LAYOUT.sheet.blend, False, 0, BLEND_AVERAGE)
add_dial("neon", &LAYOUT.sheet.neon, False, 0, 1)
add_dial("quake", &LAYOUT.sheet.quakes, False, 0, 1)
add_dial("z", &LAYOUT.sheet.depth, False, -INT32_MAX, INT32_MAX)
add_dial("xoffset", &LAYOUT.sheet.x, False, -INT32_MAX, INT32_MAX)
add_dial("zoffset", &LAYOUT.sheet.y, False, -INT32_MAX, INT32_MAX)
add_dial("xspacing", &LAYOUT.sheet.gap_x, False, -INT32_MAX, INT32_MAX)
add_dial("zspacing", &LAYOUT.sheet.gap_y, False, -INT32_MAX, INT32_MAX)
add_dial("xrepeat", &LAYOUT.sheet.repeat_x, False, ENDLESS, INT32_MAX)
add_dial("zrepeat", &LAYOUT.sheet.repeat_y, False, ENDLESS, INT32_MAX)
add_dial("xratio", &LAYOUT.sheet.lag_x, True, -LARGEST, LARGEST)
add_dial("zratio", &LAYOUT.sheet.lag_y, True, -LARGEST, LARGEST)
add_dial("bgspeedratio", &LAYOUT.sheet.drift, True, -LARGEST, LARGEST)
add_dial("watermode", &LAYOUT.sheet.water.mode, False, 0, 3)
add_dial("amplitude", &LAYOUT.sheet.water.amplitude, False, -LARGEST, LARGEST)
add_dial("wavelength", &LAYOUT.sheet.water.wavelength, True, -LARGEST, LARGEST)
add_dial("wavespeed", &LAYOUT.sheet.wave_speed, True, -LARGEST, LARGEST)

declare_function("_getlayerproperty", "kind number property", SUBJECT_WORLD, get_property, "")
declare_function("_changelayerproperty", "kind number property value", SUBJECT_WORLD, set_property, "")
