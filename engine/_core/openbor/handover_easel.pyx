"""Moves what a module's scripts have drawn to another edition of it."""

from libc.stdint cimport int32_t

from engine._core.handover cimport follow_edit
from engine._core.openbor.counterparts cimport Counterparts
from engine._core.openbor.easel cimport Easel, Ledger, Mark, Retouch
from engine._core.openbor.looks cimport Looks, Setting, Sheet
from engine._core.tables cimport NONE


cdef int carry_marks(Counterparts edit, Easel* easel) except -1:
    """Drops those whose pictures have gone."""
    cdef int32_t index, kept = 0, shown = easel.ledger.shown_count
    cdef Mark mark
    for index in range(easel.ledger.mark_count):
        mark = easel.marks[index]
        if mark.picture and not edit.pointer_for(mark.picture):
            easel.ledger.shown_count -= index < shown
            continue
        mark.picture, mark.style.table = edit.pointer_for(mark.picture), edit.pointer_for(mark.style.table)
        easel.marks[kept] = mark
        kept += 1
    easel.ledger.mark_count = kept
    return 0


cdef const Sheet* sheet_like(const Looks* looks, int32_t level, const Sheet* like) noexcept:
    cdef const Setting* setting = &looks.settings[level]
    cdef int32_t index
    for index in range(setting.first_sheet, setting.first_sheet + setting.sheet_count):
        if looks.sheets[index].kind == like.kind and looks.sheets[index].number == like.number:
            return &looks.sheets[index]
    return NULL


cdef void carry_retouches(Counterparts edit, Easel* easel, int32_t old_level) noexcept:
    cdef const Sheet* new
    cdef Retouch retouch
    cdef int32_t index, kept = 0, anchor, depth
    for index in range(easel.ledger.retouch_count):
        retouch = easel.retouches[index]
        if (new := sheet_like(edit.new_looks, edit.level, &retouch.sheet)) == NULL:
            continue
        anchor, depth = retouch.sheet.anchor, retouch.sheet.depth
        follow_edit(&retouch.sheet, sheet_like(edit.old_looks, old_level, new), new, sizeof(Sheet))
        retouch.sheet.image, retouch.first_x = new.image, new.x
        if new.anchor:      # a retouch has its depth worked out
            retouch.sheet.anchor, retouch.sheet.depth = anchor, depth
        easel.retouches[kept] = retouch
        kept += 1
    easel.ledger.retouch_count = kept


cdef int32_t palette_after(const Setting* old, const Setting* new, int32_t palette) noexcept:
    cdef int32_t number = palette - old.first_palette
    return new.first_palette + number if palette != NONE and 0 <= number < new.palette_count else NONE


cdef int carry_easel(Counterparts edit, Easel* easel, int32_t old_level) except -1:
    cdef const Setting* old = &edit.old_looks.settings[old_level]
    cdef const Setting* new = &edit.new_looks.settings[edit.level]
    cdef Ledger* ledger = &easel.ledger
    cdef int32_t index
    if not ledger.is_used:
        return 0
    carry_marks(edit, easel)
    carry_retouches(edit, easel, old_level)
    ledger.common.table = edit.pointer_for(ledger.common.table)
    for index in range(ledger.spare_count):
        easel.spares[index].style.table = edit.pointer_for(easel.spares[index].style.table)
    for index in range(ledger.costume_count):
        if easel.costumes[index].owner:
            easel.costumes[index].table = edit.pointer_for(easel.costumes[index].table)
            easel.costumes[index].style.table = edit.pointer_for(easel.costumes[index].style.table)
    if ledger.is_relit:
        ledger.lighting.palette = palette_after(old, new, ledger.lighting.palette)
        ledger.lighting_hides.palette = palette_after(old, new, ledger.lighting_hides.palette)
    return 0
