"""The drawmethods that scripts change: each entity's, the common one, and those that they allocate."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.boundary cimport VALUE_ENTITY, VALUE_NIL, Problem, Value
from engine._core.fixed cimport clamp
from engine._core.openbor.easel cimport (
    FIRST_SPARE_STYLE, MAX_SPARE_STYLES, POINTER_ENTITY_STYLE, POINTER_STYLE, POINTER_TABLE,
    STYLE_CLEARS_BLACK, STYLE_COMMON, STYLE_DEFAULT, STYLE_ENABLED, STYLE_FLIP_X, STYLE_FLIP_Y,
    STYLE_ROTATION_TURNS, Easel, ModuleSim, SpareStyle, Style, number_in, open_costume, open_easel,
    plain_style, pointer_to,
)
from engine._core.openbor.script.declaring cimport Fields, declare_function
from engine._core.openbor.script.pointing cimport give_pointer, points_to, to_wholes
from engine._core.members cimport Accessor
from engine._core.state cimport Entity, Sim, find, handle_of
from engine._core.table cimport (
    DECIMAL, FLAG, SUBJECT_ENTITY, SUBJECT_POINTER, SUBJECT_WORLD, WHOLE, Member, Storage,
)

from engine._core.table import CONSTANTS

cdef enum:
    LARGEST = 32767
    MOST_REPEATS = 256
    FULL = 255

cdef Style LAYOUT           # only its addresses are used


cdef void* find_style(Sim* sim, const Value* given) noexcept nogil:
    """From a pointer to one, an entity, or NULL for the common one. Writes to the default one are lost."""
    cdef Easel* easel = open_easel(sim)
    cdef int64_t number = STYLE_COMMON if given.kind == VALUE_NIL else number_in(given.integer)
    cdef Entity* entity
    cdef int32_t index
    if points_to(given, 0) or points_to(given, POINTER_ENTITY_STYLE):
        entity = find(sim, number)
        return &open_costume(sim, entity).style if entity != NULL else NULL
    if given.kind != VALUE_NIL and not points_to(given, POINTER_STYLE):
        return NULL
    if number == STYLE_COMMON:
        return &easel.ledger.common
    if number == STYLE_DEFAULT:
        (<ModuleSim*>sim).unchanging = plain_style()
        return &(<ModuleSim*>sim).unchanging
    for index in range(easel.ledger.spare_count):
        if easel.spares[index].serial == number:
            return &easel.spares[index].style
    return NULL


cdef Problem get_table(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_pointer(result, (<Style*>find_style(sim, given)).table)


cdef Problem set_table(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if given[1].kind != VALUE_NIL and not points_to(given + 1, POINTER_TABLE):
        return "needs a colour table, or NULL"
    (<Style*>find_style(sim, given)).table = given[1].integer if given[1].kind == VALUE_ENTITY else 0
    return NULL


cdef Problem reset(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t wanted = 0
    cdef Problem problem = to_wholes(given + 1, 1, 1, &wanted)
    if wanted:
        (<Style*>find_style(sim, given))[0] = plain_style()
    return problem


cdef Problem set_clip(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Style* style = <Style*>find_style(sim, given)
    cdef int64_t[4] n
    cdef Problem problem = to_wholes(given + 1, 4, 4, n)
    if problem == NULL:
        style.clip_x, style.clip_y = <int32_t>n[0], <int32_t>n[1]
        style.clip_width, style.clip_height = <int32_t>n[2], <int32_t>n[3]
    return problem


cdef Problem set_wave_time(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Style* style = <Style*>find_style(sim, given)
    cdef int64_t time = 0
    cdef Problem problem = to_wholes(given + 1, 1, 1, &time)
    if problem == NULL:
        style.wave_phase = <int32_t>clamp(time * style.wave_speed >> 16, -INT32_MAX, INT32_MAX)
    return problem


cdef Problem allocate(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Easel* easel = open_easel(sim)
    cdef int32_t index = 0
    while index < easel.ledger.spare_count and easel.spares[index].serial:
        index += 1
    if index == MAX_SPARE_STYLES:
        return "cannot make more than 256; free() those that are done with"
    easel.ledger.spare_count = max(easel.ledger.spare_count, index + 1)
    easel.ledger.serial = easel.ledger.serial % INT32_MAX + 1
    easel.spares[index] = SpareStyle(<int64_t>easel.ledger.serial + FIRST_SPARE_STYLE, plain_style())
    return give_pointer(result, pointer_to(POINTER_STYLE, easel.spares[index].serial))


cdef Problem copy(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Style* target = <Style*>find_style(sim, given)
    cdef Style* source = <Style*>find_style(sim, given + 1)
    if target == NULL or source == NULL or VALUE_NIL in (given[0].kind, given[1].kind):
        return "needs two drawmethods"
    if target == &(<ModuleSim*>sim).unchanging:
        # It cannot be written, and older modules name the source first.
        target, source = source, target
    target[0] = source[0]
    return NULL


cdef Problem get_own(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_pointer(result, pointer_to(POINTER_ENTITY_STYLE, handle_of(sim, entity)))


cdef Problem set_own(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Style* source = <Style*>find_style(sim, given)
    if source == NULL or given.kind == VALUE_NIL:
        return "needs a drawmethod"
    open_costume(sim, entity).style = source[0]
    return NULL


cdef Fields modern = Fields(
    "drawmethod_property", "get_drawmethod_property", "set_drawmethod_property", SUBJECT_POINTER,
    "DRAWMETHOD_PROPERTY_",
)
cdef Fields legacy = Fields(
    "legacy_drawmethod", "getdrawmethod", "changedrawmethod", SUBJECT_POINTER, forgives=True
)


cdef int field(
    str names, void* place, str help, Storage storage=WHOLE, int32_t lowest=-INT32_MAX,
    int32_t highest=INT32_MAX, int32_t mask=0,
) except -1:
    """`names` are that for set_drawmethod_property(), and then any for changedrawmethod()."""
    name, *older = names.split()
    cdef Member* member = modern.add(name, "float" if storage == DECIMAL else "integer", help, True)
    member.locate, member.storage, member.offset = find_style, storage, <char*>place - <char*>&LAYOUT
    member.lowest, member.highest, member.mask = lowest, highest, mask
    for each in older:
        legacy.alias(each, "drawmethod_property", name)
    return 0


cdef int distance(str names, void* place, str help) except -1:
    return field(names, place, help, WHOLE, -LARGEST, LARGEST)


cdef int flag(str names, int32_t mask, str help) except -1:
    return field(names, &LAYOUT.config, help, FLAG, -INT32_MAX, INT32_MAX, mask)


cdef int action(str name, Accessor setter, str help) except -1:
    legacy.computed(name, "integer", NULL, setter, help).locate = find_style
    return 0


field("config", &LAYOUT.config, "The DRAWMETHOD_CONFIG_ flags.")
flag("enable enabled flag", STYLE_ENABLED, "Whether it is used; an entity's then replaces its frames'.")
flag("flip_x flipx", STYLE_FLIP_X, "Mirrors left and right.")
flag("flip_y flipy", STYLE_FLIP_Y, "Turns it upside down.")
flag("rotate_flip fliprotate", STYLE_ROTATION_TURNS, "Mirrors the rotation of one that faces left.")
flag("background_transparency transbg", STYLE_CLEARS_BLACK, "Leaves out the black of a screen.")
distance("scale_x scalex", &LAYOUT.scale_x, "256 is full width; negative mirrors.")
distance("scale_y scaley", &LAYOUT.scale_y, "256 is full height; negative mirrors.")
distance("shift_x shiftx", &LAYOUT.shift, "Leans it, by 256ths of a pixel a row.")
distance("center_x centerx", &LAYOUT.centre_x, "Moves its pivot to the right.")
distance("center_y centery", &LAYOUT.centre_y, "Moves its pivot down.")
field("rotate rotate", &LAYOUT.rotate, "Degrees clockwise.")
field("alpha alpha", &LAYOUT.blend, "A BLEND_MODE_.")
field("colorset_index remap", &LAYOUT.colour_set, "An entity's colour set; -1 for the one that it wears.")
field("fill_color fillcolor", &LAYOUT.fill, "The colour of every pixel; 0 is off.")
field("tint_mode tintmode", &LAYOUT.tint_blend, "The BLEND_MODE_ by which the tint is laid on.")
field("tint_color tintcolor", &LAYOUT.tint, "From rgbcolor().")
field("channel_red channelr", &LAYOUT.red, "Opacity of red in BLEND_MODE_AVERAGE.", WHOLE, 0, FULL)
field("channel_green channelg", &LAYOUT.green, "Opacity of green in BLEND_MODE_AVERAGE.", WHOLE, 0, FULL)
field("channel_blue channelb", &LAYOUT.blue, "Opacity of blue in BLEND_MODE_AVERAGE.", WHOLE, 0, FULL)
field("repeat_x xrepeat", &LAYOUT.repeat_x, "Copies across, up to 256.", WHOLE, 0, MOST_REPEATS)
field("repeat_y yrepeat", &LAYOUT.repeat_y, "Copies down, up to 256.", WHOLE, 0, MOST_REPEATS)
distance("span_x xspan", &LAYOUT.span_x, "Pixels from copy to copy, across.")
distance("span_y yspan", &LAYOUT.span_y, "Pixels from copy to copy, down.")
field("clip_position_x clipx", &LAYOUT.clip_x, "The part drawn starts here, from its feet or the screen.")
field("clip_position_y clipy", &LAYOUT.clip_y, "As `clip_position_x`, downward.")
field("clip_size_x clipw", &LAYOUT.clip_width, "The width of the part that is drawn; 0 for all.")
field("clip_size_y cliph", &LAYOUT.clip_height, "The height of the part that is drawn; 0 for all.")
field("water_mode watermode", &LAYOUT.water_mode, "A WATER_MODE_.")
field("water_perspective perspective", &LAYOUT.water_spacing, "A WATER_PERSPECTIVE_, for a sheared one.")
field("water_size_begin beginsize", &LAYOUT.far_scale, "Magnifies a sheared one's top row.", DECIMAL)
field("water_size_end endsize", &LAYOUT.near_scale, "Magnifies a sheared one's bottom row.", DECIMAL)
distance("water_wave_amplitude amplitude", &LAYOUT.amplitude, "Of ripples, in pixels.")
field("water_wave_length wavelength", &LAYOUT.wavelength, "Of ripples, in rows.", DECIMAL)
field("water_wave_speed wavespeed", &LAYOUT.wave_speed, "Multiplies what is written to `wavetime`.", DECIMAL)
field("water_wave_time", &LAYOUT.wave_phase, "The phase of ripples, in 256ths of a wave.")
legacy.alias("wavetime", "drawmethod_property", "water_wave_time").setter[1] = set_wave_time
modern.computed(
    "colorset_table", "pointer", get_table, set_table, "A colour table, which overrides any colour set."
).locate = find_style
legacy.alias("table", "drawmethod_property", "colorset_table")
action("reset", reset, "Writing 1 makes it plain, and enabled.")
action("clip", set_clip, "Takes x, y, width and height at once.")

Fields(
    "entity_property", "get_entity_property", "set_entity_property", SUBJECT_ENTITY, "ENTITY_PROPERTY_"
).computed("drawmethod", "pointer", get_own, set_own, "Its own drawmethod. Writing one copies it.")
declare_function("allocate_drawmethod", "", SUBJECT_WORLD, allocate, "A new, plain drawmethod.")
declare_function("copy_drawmethod", "target source", SUBJECT_WORLD, copy, "Copies every property.")

CONSTANTS.update(
    BLEND_MODE_MODEL=-1, BLEND_MODE_NONE=0, BLEND_MODE_ALPHA=1, BLEND_MODE_ALPHA_NEGATIVE=2,
    BLEND_MODE_OVERLAY=3, BLEND_MODE_HARDLIGHT=4, BLEND_MODE_DODGE=5, BLEND_MODE_AVERAGE=6,
    WATER_MODE_NONE=0, WATER_MODE_SINE=1, WATER_MODE_SHEAR=3,
    WATER_PERSPECTIVE_NONE=0, WATER_PERSPECTIVE_TILE=1, WATER_PERSPECTIVE_STRETCH=2,
    DRAWMETHOD_CONFIG_NONE=0, DRAWMETHOD_CONFIG_BACKGROUND_TRANSPARENCY=STYLE_CLEARS_BLACK,
    DRAWMETHOD_CONFIG_ENABLED=STYLE_ENABLED, DRAWMETHOD_CONFIG_FLIP_ROTATE=STYLE_ROTATION_TURNS,
    DRAWMETHOD_CONFIG_FLIP_X=STYLE_FLIP_X, DRAWMETHOD_CONFIG_FLIP_Y=STYLE_FLIP_Y,
)
