"""Pointers to an entity's sprites and colour tables, and the level's palette and light."""

from libc.stdint cimport INT16_MAX, INT16_MIN, int32_t, int64_t, uint16_t
from libc.string cimport strcmp

from engine._core.blend cimport BLEND_AVERAGE, BLEND_NONE
from engine._core.boundary cimport VALUE_NIL, VALUE_TEXT, Problem, Value
from engine._core.fixed cimport clamp
from engine._core.openbor.basics cimport animation_for, rules_of
from engine._core.openbor.easel cimport (
    PIVOT_BITS, POINTER_PAGE, POINTER_STYLE, POINTER_TABLE, STYLE_COMMON, STYLE_DEFAULT, Costume,
    costume_worn, lighting_of, looks_of, number_in, open_costume, open_lighting, pointer_to, screen_pointer,
)
from engine._core.openbor.looks cimport ICON_KINDS, Lighting, Setting, Wardrobe
from engine._core.openbor.script.declaring cimport Fields, declare_function
from engine._core.openbor.script.pointing cimport give_pointer, points_to, to_wholes
from engine._core.openbor.styling cimport as_rgb
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_ENTITY, SUBJECT_POINTER, SUBJECT_WORLD
from engine._core.tables cimport NONE
from engine._core.values cimport give_integer, to_whole

cdef enum:
    PART_CENTRE_X
    PART_CENTRE_Y
    PART_SPRITE
    FRAME_PARTS

cdef const char* PART_NAMES[FRAME_PARTS]
PART_NAMES[:] = ["centerx", "centery", "sprite"]
cdef const char* ICON_NAMES[ICON_KINDS]
ICON_NAMES[:] = ["default", "die", "get", "mphigh", "mplow", "mpmed", "pain", "weapon"]


cdef int32_t index_of(const Value* name, const char** names, int32_t count) noexcept nogil:
    cdef int32_t index
    for index in range(count if name.kind == VALUE_TEXT else 0):
        if strcmp(name.text, names[index]) == 0:
            return index
    return NONE


cdef Problem give_page(Value* result, int64_t image, int32_t pivot_x, int32_t pivot_y) noexcept nogil:
    cdef int64_t across = <uint16_t>clamp(pivot_x, INT16_MIN, INT16_MAX)
    cdef int64_t down = <uint16_t>clamp(pivot_y, INT16_MIN, INT16_MAX)
    if image == NONE:
        return NULL
    return give_pointer(result, pointer_to(POINTER_PAGE, (image << PIVOT_BITS | across) << PIVOT_BITS | down))


cdef Problem give_frame(Value* result, const Sim* sim, int32_t frame) noexcept nogil:
    return give_page(
        result, sim.tables.frames.image[frame], sim.tables.frames.offset_x[frame],
        sim.tables.frames.offset_y[frame],
    )


cdef Problem get_sprite(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_frame(result, sim, entity.frame)


cdef Problem get_any_sprite(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t[2] n
    cdef int32_t part = index_of(given, PART_NAMES, FRAME_PARTS), animation, frame
    if part == NONE or to_wholes(given + 1, 2, 2, n) != NULL:
        return 'needs "sprite", "centerx" or "centery", an animation and a frame'
    animation = animation_for(sim, entity, <int32_t>n[0])
    if animation == NONE or not 0 <= n[1] < sim.tables.module.clips[animation].frame_count:
        return NULL
    frame = sim.tables.animations[animation].first_frame + <int32_t>n[1]
    if part == PART_SPRITE:
        return give_frame(result, sim, frame)
    if part == PART_CENTRE_X:
        return give_integer(result, sim.tables.frames.offset_x[frame])
    return give_integer(result, sim.tables.frames.offset_y[frame])


cdef Problem get_icon(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """A weapon's model that has no such icon keeps its holder's."""
    cdef int64_t kind = index_of(given, ICON_NAMES, ICON_KINDS)
    cdef int32_t image
    to_whole(given, &kind)
    if not 0 <= kind < ICON_KINDS:
        return 'needs "default", "die", "get", "pain", "weapon", "mphigh", "mpmed" or "mplow"'
    image = looks_of(sim).wardrobes[entity.model].icons[kind]
    if image == NONE:
        image = looks_of(sim).wardrobes[entity.bor.own_model].icons[kind]
    return give_page(result, image, 0, 0)


cdef Problem get_table(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Wardrobe* wardrobe = &looks_of(sim).wardrobes[entity.model]
    cdef const Costume* costume = costume_worn(sim, entity)
    cdef int32_t number = entity.palette if 0 <= entity.palette < wardrobe.palette_count else 0
    if costume != NULL and costume.table and costume.table_hides == entity.palette:
        return give_pointer(result, costume.table)
    return give_pointer(result, pointer_to(POINTER_TABLE, wardrobe.first_palette + number))


cdef Problem get_alternate(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Wardrobe* wardrobe = &looks_of(sim).wardrobes[entity.model]
    cdef int64_t number = 0
    cdef Problem problem = to_whole(given, &number)
    number = number + 1 if 0 <= number + 1 < wardrobe.palette_count else 0
    if problem != NULL:
        return problem
    return give_pointer(result, pointer_to(POINTER_TABLE, wardrobe.first_palette + number))


cdef Problem set_table(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Wardrobe* wardrobe = &looks_of(sim).wardrobes[entity.model]
    cdef Costume* costume = open_costume(sim, entity)
    cdef bint is_table = points_to(given, POINTER_TABLE)
    cdef int64_t number = number_in(given.integer) - wardrobe.first_palette if is_table else 0
    if not is_table and given.kind != VALUE_NIL and to_whole(given, &number) != NULL:
        return "needs a colour table, or the number of a colour set"
    if 0 <= number < wardrobe.palette_count:
        entity.palette, costume.table = <int32_t>number, 0
    elif is_table:
        costume.table, costume.table_hides = given.integer, entity.palette
    else:
        entity.palette, costume.table = 0, 0
    return NULL


cdef inline const Setting* setting_of(const Sim* sim) noexcept nogil:
    return &looks_of(sim).settings[sim.world.stage.level]


cdef Problem change_palette(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Setting* setting = setting_of(sim)
    cdef int64_t number = 0
    cdef Problem problem = to_whole(given, &number)
    if problem == NULL:
        number = setting.first_palette + number - 1 if 0 < number <= setting.palette_count else NONE
        open_lighting(sim).palette = <int32_t>number
    return problem


cdef Problem change_light(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Lighting* light = open_lighting(sim)
    cdef int64_t[2] n = [light.lean, light.length]
    cdef Problem problem = to_wholes(given, 0, 2, n)
    light.lean = <int32_t>clamp(n[0], -INT16_MAX, INT16_MAX)
    light.length = <int32_t>clamp(n[1], -INT16_MAX, INT16_MAX)
    return problem


cdef Problem change_shadows(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Lighting* light = open_lighting(sim)
    cdef int64_t[2] n = [0, light.blend]
    cdef Problem problem = to_wholes(given, 1, 2, n)
    if problem == NULL:
        light.casts_shadows, light.colour = n[0] != 0, as_rgb(<int32_t>max(n[0], 0))
        light.blend = <int32_t>n[1] if 0 < n[1] <= BLEND_AVERAGE else BLEND_NONE
    return problem


cdef Problem get_lean(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, lighting_of(sim).lean)


cdef Problem get_length(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, lighting_of(sim).length)


cdef Problem get_palette(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t palette = lighting_of(sim).palette
    return give_integer(result, 0 if palette == NONE else palette - setting_of(sim).first_palette + 1)


cdef Problem count_palettes(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, setting_of(sim).palette_count)


cdef Problem get_screen(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_pointer(result, screen_pointer(0, rules_of(sim).width, rules_of(sim).height))


cdef Problem get_common(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_pointer(result, pointer_to(POINTER_STYLE, STYLE_COMMON))


cdef Problem get_default(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_pointer(result, pointer_to(POINTER_STYLE, STYLE_DEFAULT))


cdef Fields fields = Fields(
    "entity_property", "get_entity_property", "set_entity_property", SUBJECT_ENTITY, "ENTITY_PROPERTY_"
)
fields.computed("colorset_table", "pointer", get_table, set_table, "The colour table that it wears.")

fields = Fields("legacy_entity", "getentityproperty", "changeentityproperty", SUBJECT_ENTITY, forgives=True)
fields.computed(
    "colourmap", "pointer", get_table, set_table, "The colour table that it wears. Takes a set's number too."
)
fields.computed("colourtable", "pointer", get_alternate, NULL, "Takes n, and gives colour set n + 1.")
fields.alias("drawmethod", "entity_property", "drawmethod")
fields.computed("sprite", "pointer", get_sprite, NULL, "The sprite of its frame.")
fields.computed(
    "spritea", "pointer", get_any_sprite, NULL,
    'Takes "sprite", "centerx" or "centery", an animation and a frame.',
)
fields.computed(
    "icon", "pointer", get_icon, NULL,
    'The sprite of its "default", "die", "get", "pain", "weapon", "mphigh", "mpmed" or "mplow" icon.',
)

fields = Fields("variant", "openborvariant", "changeopenborvariant", SUBJECT_WORLD)
fields.computed("current_palette", "integer", get_palette, change_palette, "Of the level's, from 1; or 0.")
fields.computed("numpalettes", "integer", count_palettes, NULL, "How many palettes the level has.")
fields.computed("lightx", "integer", get_lean, NULL, "How far a cast shadow leans, in 256ths.")
fields.computed("lightz", "integer", get_length, NULL, "How long a cast shadow is, in 256ths.")
fields.computed("vscreen", "pointer", get_screen, NULL, "The real screen. The queue is drawn over it.")
fields.computed("drawmethod_common", "pointer", get_common, NULL, "The drawmethod of all that scripts draw.")
fields.computed("drawmethod_default", "pointer", get_default, NULL, "A plain drawmethod that never changes.")

# Measuring decodes the picture, so drawing.lua takes these to the view.
fields = Fields("picture", "getgfxproperty", "", SUBJECT_POINTER)
for name, help in {
    "width": "Of a screen, or of a sprite without its clear margins.",
    "height": "Of a screen, or of a sprite without its clear margins.",
    "srcwidth": "As `width`.",
    "srcheight": "As `height`.",
    "centerx": "From its left edge to its pivot.",
    "centery": "From its top edge to its pivot.",
}.items():
    fields.add(name, "integer", help, False).subject = SUBJECT_WORLD

declare_function(
    "changepalette", "number", SUBJECT_WORLD, change_palette, "Gives all layers that palette of the level's."
)
declare_function("changelight", "x z", SUBJECT_WORLD, change_light, "As a level's `light`; NULL keeps one.")
declare_function(
    "changeshadowcolor", "colour blend", SUBJECT_WORLD, change_shadows,
    "Of cast shadows: 0 for none, negative for their owners' colours.",
)
