"""Keeps what scripts have drawn, from picture to picture and through snapshots."""

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memcpy, memset

from engine._core.openbor.looks cimport INHERIT, Lighting, Setting, Sheet
from engine._core.state cimport Entity, Sim, handle_of, slot_of
from engine._core.warp cimport UNIT

cdef enum:
    PARTS = 6
    MOST_KEPT = MAX_MARKS // 2          # marks on screens that outlast a picture; the oldest give way
    FULL = 255

cdef struct Part:
    char* start
    size_t size


cdef Style plain_style() noexcept nogil:
    cdef Style style
    memset(&style, 0, sizeof(style))
    style.config = STYLE_ENABLED
    style.scale_x = style.scale_y = UNIT
    style.blend = style.colour_set = INHERIT
    style.red = style.green = style.blue = FULL
    style.repeat_x = style.repeat_y = 1
    return style


cdef Easel* open_easel(Sim* sim) noexcept nogil:
    """For changing it."""
    cdef Easel* easel = easel_of(sim)
    if not easel.ledger.is_used:
        easel.ledger.is_used = True
        easel.ledger.common = plain_style()
    return easel


cdef const Costume* costume_worn(const Sim* sim, const Entity* entity) noexcept nogil:
    cdef const Easel* easel = easel_of(sim)
    cdef int32_t slot = slot_of(sim, entity)
    if slot < easel.ledger.costume_count and easel.costumes[slot].owner == handle_of(sim, entity):
        return &easel.costumes[slot]
    return NULL


cdef Costume* open_costume(Sim* sim, const Entity* entity) noexcept nogil:
    """A new one is not enabled."""
    cdef Easel* easel = open_easel(sim)
    cdef Costume* costume = &easel.costumes[slot_of(sim, entity)]
    while easel.ledger.costume_count <= slot_of(sim, entity):
        easel.costumes[easel.ledger.costume_count].owner = 0
        easel.ledger.costume_count += 1
    if costume.owner != handle_of(sim, entity):
        costume[0] = Costume(handle_of(sim, entity), plain_style(), 0, 0)
        costume.style.config = 0
    return costume


cdef Retouch* retouch_for(const Sim* sim, const Sheet* sheet) noexcept nogil:
    cdef Easel* easel = easel_of(sim)
    cdef Retouch* retouch
    cdef int32_t index
    for index in range(easel.ledger.retouch_count):
        retouch = &easel.retouches[index]
        if retouch.sheet.kind == sheet.kind and retouch.sheet.number == sheet.number:
            return retouch
    return NULL


cdef inline const Lighting* levels_lighting(const Sim* sim) noexcept nogil:
    cdef const Setting* setting = &looks_of(sim).settings[sim.world.stage.level]
    return &looks_of(sim).lightings[setting.first_lighting + sim.world.stage.bor.lighting]


cdef Lighting lighting_of(const Sim* sim) noexcept nogil:
    """What a script has set holds until an event of the level changes the same thing."""
    cdef const Ledger* ledger = &easel_of(sim).ledger
    cdef const Lighting* hidden = &ledger.lighting_hides
    cdef Lighting light = levels_lighting(sim)[0]
    if not ledger.is_relit:
        return light
    if light.lean == hidden.lean and light.length == hidden.length:
        light.lean, light.length = ledger.lighting.lean, ledger.lighting.length
    if light.casts_shadows == hidden.casts_shadows and light.colour == hidden.colour:
        light.casts_shadows, light.colour = ledger.lighting.casts_shadows, ledger.lighting.colour
    if light.blend == hidden.blend:
        light.blend = ledger.lighting.blend
    if light.palette == hidden.palette:
        light.palette = ledger.lighting.palette
    return light


cdef Lighting* open_lighting(Sim* sim) noexcept nogil:
    cdef Ledger* ledger = &open_easel(sim).ledger
    ledger.lighting = lighting_of(sim)
    ledger.is_relit, ledger.lighting_hides = True, levels_lighting(sim)[0]
    return &ledger.lighting


cdef Mark* add_mark(Sim* sim, int32_t kind, int64_t target) noexcept nogil:
    """With the common style, if that is enabled. NULL once the picture is full."""
    cdef Easel* easel = open_easel(sim)
    cdef Mark* mark
    if easel.ledger.mark_count >= MAX_MARKS - (kind != MARK_SCENE):
        return NULL
    mark = &easel.marks[easel.ledger.mark_count]
    easel.ledger.mark_count += 1
    memset(mark, 0, sizeof(Mark))
    mark.kind, mark.target = kind, target
    mark.style = easel.ledger.common if easel.ledger.common.config & STYLE_ENABLED else plain_style()
    return mark


cdef inline bint outlasts_picture(const Mark* mark) noexcept nogil:
    return mark.target != QUEUE and not is_real_screen(mark.target) and mark.kind < MARK_CAPTURE


cdef void forget_wiped(Easel* easel) noexcept nogil:
    """Whatever was drawn on a screen before it was last emptied."""
    cdef int32_t wipe, index
    cdef int64_t screen
    for wipe in range(easel.ledger.shown_count - 1, 0, -1):
        screen = easel.marks[wipe].target
        if easel.marks[wipe].kind == MARK_WIPE and screen != QUEUE:
            for index in range(wipe):
                if easel.marks[index].target == screen:
                    easel.marks[index].target = QUEUE


cdef void begin_picture(Sim* sim) noexcept nogil:
    """Drops the last picture's marks, but for those that screens still show."""
    cdef Easel* easel = easel_of(sim)
    cdef int32_t index, lasting = 0, kept = 0
    if not easel.ledger.shown_count:
        return
    forget_wiped(easel)
    for index in range(easel.ledger.shown_count):
        lasting += outlasts_picture(&easel.marks[index])
    for index in range(easel.ledger.mark_count):
        if index < easel.ledger.shown_count:
            if not outlasts_picture(&easel.marks[index]):
                continue
            lasting -= 1
            if lasting >= MOST_KEPT:
                continue
        if kept != index:
            easel.marks[kept] = easel.marks[index]
        kept += 1
    easel.ledger.mark_count, easel.ledger.shown_count = kept, 0


cdef void queue_scene(Sim* sim) noexcept nogil:
    """Only where scripts have drawn. In a picture without this mark, the scene was queued first."""
    if easel_of(sim).ledger.mark_count:
        add_mark(sim, MARK_SCENE, QUEUE)


cdef void finish_picture(Sim* sim) noexcept nogil:
    easel_of(sim).ledger.shown_count = easel_of(sim).ledger.mark_count


cdef void list_parts(Easel* easel, Part* parts) noexcept:
    cdef Ledger* ledger = &easel.ledger
    parts[0] = Part(<char*>ledger, sizeof(Ledger))
    parts[1] = Part(<char*>easel.marks, ledger.mark_count * sizeof(Mark))
    parts[2] = Part(<char*>easel.captions, ledger.caption_count * sizeof(Caption))
    parts[3] = Part(<char*>easel.costumes, ledger.costume_count * sizeof(Costume))
    parts[4] = Part(<char*>easel.spares, ledger.spare_count * sizeof(SpareStyle))
    parts[5] = Part(<char*>easel.retouches, ledger.retouch_count * sizeof(Retouch))


cdef bytes save_easel(Easel* easel):
    """Empty if no script has touched it."""
    cdef Part[PARTS] parts
    if not easel.ledger.is_used:
        return b""
    list_parts(easel, parts)
    return b"".join([parts[index].start[:parts[index].size] for index in range(PARTS)])


cdef int restore_easel(Easel* easel, const char* saved, size_t size) except -1:
    """`saved` must come from save_easel()."""
    cdef Part[PARTS] parts
    cdef int32_t index
    if not size:
        memset(&easel.ledger, 0, sizeof(Ledger))
        return 0
    if size < sizeof(Ledger):
        raise ValueError("not a saved world")
    memcpy(&easel.ledger, saved, sizeof(Ledger))
    list_parts(easel, parts)
    for index in range(PARTS):
        memcpy(parts[index].start, saved, parts[index].size)
        saved += parts[index].size
    return 0
