"""The built-ins that draw. Each leaves a mark on the easel, for the view to paint."""

from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t
from libc.string cimport strncpy

from engine._core.blend cimport BLEND_AVERAGE
from engine._core.boundary cimport VALUE_INTEGER, VALUE_NIL, VALUE_TEXT, Problem, Value
from engine._core.fixed cimport clamp
from engine._core.openbor.basics cimport rules_of
from engine._core.openbor.easel cimport (
    MARK_BOX, MARK_CAPTURE, MARK_LINE, MARK_SCREEN, MARK_SPRITE, MARK_TEXT, MARK_WIPE, MAX_CAPTIONS,
    POINTER_FILE, POINTER_PAGE, POINTER_SCREEN, POINTER_STYLE, QUEUE, SIDE_BITS, STYLE_CLEARS_BLACK,
    STYLE_DEFAULT, TEXT_BYTES, Caption, Easel, Mark, add_mark, is_current, number_in, open_easel, plain_style,
    pointer_to, screen_pointer,
)
from engine._core.openbor.script.declaring cimport declare_function
from engine._core.openbor.script.pointing cimport give_pointer, points_to, to_wholes
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_WORLD
from engine._core.values cimport give_integer, give_text

cdef enum:
    FAR_AWAY = 1 << 20      # pixels
    LEVEL_BITS = 8          # of a screen's serial number, so that one kept from another level stays apart

cdef enum Shape:
    BOX
    LINE
    DOT

cdef Problem NEEDS_SCREEN = "needs a screen from allocscreen()"


cdef Mark* place(Sim* sim, int32_t kind, int64_t target, int64_t x, int64_t y, int64_t z) noexcept nogil:
    cdef Mark* mark = add_mark(sim, kind, target)
    if mark != NULL:
        mark.x, mark.y = <int32_t>clamp(x, -FAR_AWAY, FAR_AWAY), <int32_t>clamp(y, -FAR_AWAY, FAR_AWAY)
        mark.z = <int32_t>z
    return mark


cdef inline int32_t blend_of(int64_t mode) noexcept nogil:
    return <int32_t>(mode % (BLEND_AVERAGE + 1)) if mode > 0 else 0


cdef Problem draw_shape(Sim* sim, Shape shape, bint is_queued, const Value* given) noexcept nogil:
    """`given` is any screen, the coordinates, a depth if it is queued, the colour and the blend mode."""
    cdef int64_t[7] n = [0, 0, 0, 0, 0, 0, 0]
    cdef int colour = (2 if shape == DOT else 4) + is_queued
    cdef Problem problem = to_wholes(given + (not is_queued), colour + 1, colour + 2, n)
    if not (is_queued or points_to(given, POINTER_SCREEN)):
        return NEEDS_SCREEN
    if problem != NULL:
        return problem
    cdef int64_t end_x = n[0] + 1 if shape == DOT else n[2] + n[0] * (shape == BOX)
    cdef int64_t end_y = n[1] + 1 if shape == DOT else n[3] + n[1] * (shape == BOX)
    cdef int64_t target = QUEUE if is_queued else given.integer
    cdef Mark* mark = place(sim, MARK_LINE if shape == LINE else MARK_BOX, target, n[0], n[1], n[colour - 1])
    if mark != NULL:
        mark.end_x = <int32_t>clamp(end_x, -FAR_AWAY, FAR_AWAY)
        mark.end_y = <int32_t>clamp(end_y, -FAR_AWAY, FAR_AWAY)
        mark.ink, mark.style.blend = <int32_t>n[colour], blend_of(n[colour + 1])
        mark.style.fill = mark.style.water_mode = mark.style.clip_width = 0
    return NULL


cdef Problem draw_box(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return draw_shape(sim, BOX, True, given)


cdef Problem draw_line(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return draw_shape(sim, LINE, True, given)


cdef Problem draw_dot(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return draw_shape(sim, DOT, True, given)


cdef Problem put_box(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return draw_shape(sim, BOX, False, given)


cdef Problem put_line(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return draw_shape(sim, LINE, False, given)


cdef Problem put_dot(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return draw_shape(sim, DOT, False, given)


cdef Problem mark_sprite(Sim* sim, int64_t target, const Value* sprite, const Value* given) noexcept nogil:
    """NULL, which a missing file gives, draws nothing."""
    cdef int64_t[4] n = [0, 0, 0, 0]
    cdef Problem problem = to_wholes(given, 3 if target == QUEUE else 2, 4 if target == QUEUE else 2, n)
    cdef Mark* mark
    if problem != NULL or sprite.kind == VALUE_NIL:
        return problem
    if not (points_to(sprite, POINTER_FILE) or points_to(sprite, POINTER_PAGE)):
        return "needs a sprite, such as loadsprite() gives"
    if (mark := place(sim, MARK_SPRITE, target, n[0], n[1], n[2])) != NULL:
        mark.picture, mark.order = sprite.integer, <int32_t>n[3]
    return NULL


cdef Problem draw_sprite(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return mark_sprite(sim, QUEUE, given, given + 1)


cdef Problem put_sprite(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if not points_to(given + 1, POINTER_SCREEN):
        return NEEDS_SCREEN
    return mark_sprite(sim, given[1].integer, given, given + 2)


cdef Problem mark_text(Sim* sim, int64_t target, const Value* given) noexcept nogil:
    """`given` is the text, x, y, the font and any depth."""
    cdef int64_t[4] n = [0, 0, 0, 0]
    cdef Problem problem = to_wholes(given + 1, 3, 4, n)
    cdef Mark* mark
    if problem == NULL and given.kind == VALUE_TEXT:
        if (mark := place(sim, MARK_TEXT, target, n[0], n[1], n[3])) != NULL:
            mark.ink = <int32_t>n[2]
            strncpy(mark.text, given.text, TEXT_BYTES - 1)
    return problem


cdef Problem draw_text(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return mark_text(sim, QUEUE, given)


cdef Problem put_text(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return mark_text(sim, given.integer, given + 1) if points_to(given, POINTER_SCREEN) else NEEDS_SCREEN


cdef Problem allocate_screen(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """OpenBOR rounds a width down to a multiple of four."""
    cdef int64_t[2] n
    cdef Easel* easel = open_easel(sim)
    if to_wholes(given, 2, 2, n) != NULL or min(n[0], n[1]) < 0 or max(n[0], n[1]) >> SIDE_BITS:
        return "needs a width and a height from 0 to 4095"
    easel.ledger.serial = easel.ledger.serial % INT32_MAX + 1
    cdef int64_t level = sim.world.stage.level % (1 << LEVEL_BITS)
    cdef int64_t serial = <int64_t>easel.ledger.serial << LEVEL_BITS | level
    return give_pointer(result, screen_pointer(serial, n[0] & ~3, n[1]))


cdef Problem clear_screen(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if not points_to(given, POINTER_SCREEN):
        return NEEDS_SCREEN
    add_mark(sim, MARK_WIPE, given.integer)
    return NULL


cdef Problem draw_screen(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t[4] n = [0, 0, 0, 0]
    cdef Problem problem = to_wholes(given + 1, 3, 4, n) if points_to(given, POINTER_SCREEN) else NEEDS_SCREEN
    cdef Mark* mark
    if problem == NULL and (mark := place(sim, MARK_SCREEN, QUEUE, n[0], n[1], n[2])) != NULL:
        mark.picture = given.integer
        if given[4].kind != VALUE_NIL:
            mark.style = plain_style()
            mark.style.config |= STYLE_CLEARS_BLACK
            mark.style.blend = blend_of(n[3])
    return problem


cdef Problem draw_queue(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t[5] n = [0, INT32_MIN, INT32_MAX, 0, 0]
    cdef Problem problem = to_wholes(given + 1, 0, 5, n)
    cdef int64_t screen = screen_pointer(0, rules_of(sim).width, rules_of(sim).height)
    cdef Mark* mark
    if points_to(given, POINTER_SCREEN):
        screen = given.integer
    elif given.kind != VALUE_NIL:
        return NEEDS_SCREEN
    if problem == NULL and (mark := place(sim, MARK_CAPTURE, screen, n[3], n[4], n[1])) != NULL:
        mark.end_y = <int32_t>n[2]
    return problem


cdef Problem clear_queue(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    add_mark(sim, MARK_WIPE, QUEUE)
    return NULL


cdef Problem mix_colour(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t[3] n
    cdef Problem problem = to_wholes(given, 3, 3, n)
    if problem != NULL:
        return problem
    return give_integer(result, n[0] & 0xFF | (n[1] & 0xFF) << 8 | (n[2] & 0xFF) << 16)


cdef Caption* find_caption(Sim* sim, int64_t number) noexcept nogil:
    """Drops those whose time is up."""
    cdef Easel* easel = open_easel(sim)
    cdef Caption* found = NULL
    cdef int32_t index, kept = 0
    for index in range(easel.ledger.caption_count):
        if is_current(sim, &easel.captions[index]):
            easel.captions[kept] = easel.captions[index]
            found = &easel.captions[kept] if easel.captions[kept].number == number else found
            kept += 1
    easel.ledger.caption_count = kept
    return found


cdef Problem set_caption(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t[6] n = [0, 0, 0, 0, 0, 0]
    cdef Problem problem = to_wholes(given + 1, 5, 6, n)
    if problem != NULL or given.kind != VALUE_TEXT:
        return problem
    cdef Easel* easel = open_easel(sim)
    cdef Caption* caption = find_caption(sim, n[0])
    if n[0] < 0:
        return "needs an index of 0 or more"
    if caption == NULL:
        if easel.ledger.caption_count == MAX_CAPTIONS:
            return "cannot show more than 256 text objects; clear some with cleartextobj()"
        caption = &easel.captions[easel.ledger.caption_count]
        easel.ledger.caption_count += 1
    caption.number, caption.font = <int32_t>n[0], <int32_t>n[3]
    caption.x = <int32_t>clamp(n[1], -FAR_AWAY, FAR_AWAY)
    caption.y = <int32_t>clamp(n[2], -FAR_AWAY, FAR_AWAY)
    caption.z, caption.end_time = <int32_t>n[4], <int32_t>n[5]
    strncpy(caption.text, given.text, TEXT_BYTES - 1)
    caption.text[TEXT_BYTES - 1] = 0
    return NULL


cdef Problem read_caption(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Parts count from 1 in the order of settextobj()'s arguments after the index."""
    cdef int64_t[2] n
    cdef Problem problem = to_wholes(given, 2, 2, n)
    cdef const Caption* caption = find_caption(sim, n[0]) if problem == NULL else NULL
    if caption == NULL:
        return problem
    cdef int32_t[6] parts = [caption.x, caption.y, caption.font, caption.z, 0, caption.end_time]
    if n[1] == 5:
        return give_text(result, caption.text)
    return give_integer(result, parts[clamp(n[1], 1, 6) - 1])


cdef Problem clear_caption(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t number = 0
    cdef Problem problem = to_wholes(given, 1, 1, &number)
    cdef Caption* caption = find_caption(sim, number) if problem == NULL else NULL
    if caption != NULL:
        caption.end_time = -1
    return problem


cdef Problem file_pointer(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if given.kind != VALUE_INTEGER:
        return NULL
    return give_pointer(result, pointer_to(POINTER_FILE, number_in(given.integer)))


cdef Problem revive_pointer(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """NULL for a handle that means nothing outside its own world."""
    cdef int64_t last = pointer_to(POINTER_STYLE, STYLE_DEFAULT)
    if given.kind == VALUE_INTEGER and pointer_to(POINTER_FILE, 0) <= given.integer <= last:
        return give_pointer(result, given.integer)
    return NULL


cdef Problem release(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Easel* easel
    cdef int32_t index
    if points_to(given, POINTER_SCREEN):
        add_mark(sim, MARK_WIPE, given.integer)
    elif points_to(given, POINTER_STYLE):
        easel = open_easel(sim)
        for index in range(easel.ledger.spare_count):
            if easel.spares[index].serial == number_in(given.integer):
                easel.spares[index].serial = 0
    return NULL


declare_function("drawbox", "x y width height z colour blend", SUBJECT_WORLD, draw_box, "Queues a solid box.")
declare_function("drawline", "x y end_x end_y z colour blend", SUBJECT_WORLD, draw_line, "Queues a line.")
declare_function("drawdot", "x y z colour blend", SUBJECT_WORLD, draw_dot, "Queues one pixel.")
declare_function(
    "drawboxtoscreen", "screen x y width height colour blend", SUBJECT_WORLD, put_box, "Fills a box on it."
)
declare_function(
    "drawlinetoscreen", "screen x y end_x end_y colour blend", SUBJECT_WORLD, put_line, "Draws a line on it."
)
declare_function("drawdottoscreen", "screen x y colour blend", SUBJECT_WORLD, put_dot, "Sets a pixel of it.")
declare_function(
    "drawsprite", "sprite x y z order", SUBJECT_WORLD, draw_sprite, "Queues it, with the common drawmethod."
)
declare_function(
    "drawspritetoscreen", "sprite screen x y", SUBJECT_WORLD, put_sprite,
    "Draws it there, with the common drawmethod.",
)
declare_function("allocscreen", "width height", SUBJECT_WORLD, allocate_screen, "A black picture to draw on.")
declare_function("clearscreen", "screen", SUBJECT_WORLD, clear_screen, "Makes it black.")
declare_function(
    "drawscreen", "screen x y z blend", SUBJECT_WORLD, draw_screen,
    "Queues it with the common drawmethod; or with `blend`, plainly and with black left out.",
)
declare_function(
    "drawspriteq", "screen unused least_z most_z x y", SUBJECT_WORLD, draw_queue,
    "Draws what is queued at those depths on it, for this picture only. NULL is the real screen.",
)
declare_function("clearspriteq", "", SUBJECT_WORLD, clear_queue, "Drops what is queued, but for the HUD.")
declare_function("rgbcolor", "red green blue", SUBJECT_WORLD, mix_colour, "A colour, from levels up to 255.")
declare_function("cleartextobj", "index", SUBJECT_WORLD, clear_caption, "Takes that text object down.")
declare_function("_drawstring", "text x y font z", SUBJECT_WORLD, draw_text, "")
declare_function("_drawstringtoscreen", "screen text x y font", SUBJECT_WORLD, put_text, "")
declare_function("_settextobj", "text index x y font z time", SUBJECT_WORLD, set_caption, "")
declare_function("_gettextobjproperty", "index part", SUBJECT_WORLD, read_caption, "")
declare_function("_sprite", "number", SUBJECT_WORLD, file_pointer, "")
declare_function("_pointer", "handle", SUBJECT_WORLD, revive_pointer, "")
declare_function("_release", "pointer", SUBJECT_WORLD, release, "")
