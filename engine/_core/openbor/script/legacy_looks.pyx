"""The string-named properties of an entity's colours, layer, shadow and hit flash."""

from libc.stdint cimport int32_t

from engine._core.boundary cimport Problem, Value
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.basics cimport wear_palette
from engine._core.openbor.codes cimport (
    SHADOW_BASE_PLATFORM, SHADOW_BASE_STATIC, SHADOW_REPLICA_AIR, SHADOW_REPLICA_GROUND, SHADOW_STATIC_AIR,
    SHADOW_STATIC_GROUND, TINT_FREEZE, TINT_KO,
)
from engine._core.openbor.content cimport Traits
from engine._core.openbor.script.declaring cimport layout_of
from engine._core.openbor.script.legacy cimport LegacyFields, read_only, set_flags, take_whole
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_ENTITY
from engine._core.values cimport give_integer

cdef enum:
    SHADOW_SIZES = 6
    OVALS = SHADOW_STATIC_AIR | SHADOW_STATIC_GROUND
    ALOFT = SHADOW_STATIC_AIR | SHADOW_REPLICA_AIR
    OUTLINES = SHADOW_REPLICA_AIR | SHADOW_REPLICA_GROUND


cdef Problem set_map(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t number = 0
    if take_whole(given, &number):
        wear_palette(entity, number)
    return NULL


cdef Problem get_map_count(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.traits.palette_count + 1)


cdef Problem set_defeat_map(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t waits = 0
    take_whole(given, &entity.bor.traits.tints[TINT_KO])
    if take_whole(&given[1], &waits):
        entity.bor.traits.tints_after_death = waits != 0
    return NULL


cdef Problem set_outline(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t* style = &entity.bor.traits.shadow_style
    cdef int32_t outlined = 0
    cdef bint is_air_only = style[0] & ALOFT and not style[0] & (OVALS | OUTLINES) & ~ALOFT
    if take_whole(given, &outlined):
        set_flags(style, OVALS | OUTLINES, False)
        style[0] |= (OUTLINES if outlined else OVALS) & (ALOFT if is_air_only else -1)
    return NULL


cdef Problem get_shadow_base(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t style = entity.bor.traits.shadow_style
    return give_integer(result, (style & SHADOW_BASE_STATIC != 0) + 2 * (style & SHADOW_BASE_PLATFORM != 0))


cdef Problem set_shadow_base(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t base = 0
    if take_whole(given, &base):
        set_flags(&entity.bor.traits.shadow_style, SHADOW_BASE_STATIC, base & 1)
        set_flags(&entity.bor.traits.shadow_style, SHADOW_BASE_PLATFORM, base & 2)
    return NULL


cdef LegacyFields fields = LegacyFields()
cdef Entity* layout = <Entity*>layout_of(SUBJECT_ENTITY)
cdef Actor* actor = &layout.bor
cdef Traits* traits = &actor.traits


cdef void report(str name, int32_t* field, str help):
    read_only(fields.whole(name, field, help))


fields.whole("map", &layout.palette, "The colour set that it wears and returns to.").setter[1] = set_map
fields.computed("mapcount", "integer", get_map_count, NULL, "Its colour sets, with the plain one.")
report("mapdefault", &actor.base_palette, "The colour set that it returns to.")
fields.whole("komap", &traits.tints[TINT_KO], "Worn when defeated, or -1.").setter[1] = set_defeat_map
fields.alias("maps.count", "legacy_entity", "mapcount")
report("maps.current", &layout.palette, "The colour set that it wears.")
report("maps.default", &actor.base_palette, "The colour set that it returns to.")
report("maps.dying", &actor.dying_palettes[0], "The one that it flashes at low health.")
report("maps.dying_low", &actor.dying_health[0], "The health at which it flashes slowly.")
report("maps.dying_critical", &actor.dying_health[1], "The health at which it flashes fast.")
report("maps.frozen", &traits.tints[TINT_FREEZE], "Worn when frozen, or -1.")
report("maps.ko", &traits.tints[TINT_KO], "Worn when defeated, or -1.")
report("maps.time", &actor.tint_time, "When its tint wears off.")
read_only(fields.flag("maps.kotype", &traits.tints_after_death, 0, "`komap` waits for the fall's end."))

fields.whole("alpha", &traits.alpha, "Its blend mode, from 1 to 6; 0 for none.")
fields.whole("setlayer", &traits.layer, "The layer that it is drawn at; 0 goes by its depth.")
fields.flag("nolife", &traits.hides_life_bar, 0, "The HUD shows no life bar for it.")
fields.whole("shadow", &traits.shadow, "The size of its oval shadow; 0 for none.", 0, SHADOW_SIZES)
fields.flag("gfxshadow", &traits.shadow_style, OUTLINES, "It casts its own outline.").setter[1] = set_outline
fields.computed("shadowbase", "integer", get_shadow_base, set_shadow_base, "`gfxshadow`'s second number.")
report("flash.default", &traits.flash, "The index of the model that marks a hit on it, or -1.")
report("flash.block", &traits.block_flash, "The same for a hit that it blocks.")
read_only(fields.flag("flash.noattack", &traits.keeps_own_flash, 0, "No attack replaces its flash."))

# legacy.lua asks the host for these, by the number of the model.
report("path", &layout.model, "The file of the model that it wears.")
report("hmapl", &layout.model, "The first colour set that a player cannot pick, or -1.")
report("hmapu", &layout.model, "The last such.")
fields.alias("maps.hide_start", "legacy_entity", "hmapl")
fields.alias("maps.hide_end", "legacy_entity", "hmapu")
