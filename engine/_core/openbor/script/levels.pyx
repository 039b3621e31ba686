"""The properties of the level, by name and by constant, and those of the module's sets.

campaign.lua reads the ones that have no accessor here.
"""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport VALUE_ENTITY, Problem, Value
from engine._core.openbor.actor cimport Scene
from engine._core.openbor.codes cimport FACING_FREE, FACING_LEVEL, GOAL_ENEMIES, GOAL_SHOWCASE
from engine._core.openbor.content cimport Course
from engine._core.openbor.script.arguments cimport SET_POINTER, give_pointer, whole_or
from engine._core.openbor.script.declaring cimport Fields, declare_function, layout_of
from engine._core.state cimport Entity, Sim, World
from engine._core.table cimport DECIMAL, FLAG, PART_SHIFT, SUBJECT_WORLD, WHOLE, Member
from engine._core.tables cimport NONE
from engine._core.values cimport give_integer

from engine._core.table import CONSTANTS, FAMILIES

cdef enum:
    ROCKING_KINDS = 3
    STRONGEST_QUAKE = 1000  # pixels

LEVEL_ALIASES = {
    "auto_scroll_x": ("level", "bgspeed"),
    "auto_scroll_y": ("level", "vbgspeed"),
    "camera_offset_x": ("level", "cameraxoffset"),
    "camera_offset_z": ("level", "camerazoffset"),
    "gravity": ("level", "gravity"),
    "max_fall_velocity": ("level", "maxfallspeed"),
    "max_toss_velocity": ("level", "maxtossspeed"),
    "quake": ("level", "quake"),
    "rocking": ("level", "rocking"),
    "scroll_velocity": ("level", "scrollspeed"),
    "type": ("level", "type"),
    "basemap_count": ("variant", "numbasemaps"),
    "boss_count": ("variant", "bossescount"),
    "hole_count": ("variant", "numholes"),
    "num_bosses": ("variant", "numbosses"),
    "position_x": ("variant", "levelpos"),
    "size_x": ("variant", "levelwidth"),
    "waiting": ("variant", "waiting"),
    "wall_count": ("variant", "numwalls"),
}
SET_COMMANDS = {
    "complete_flag": "ifcomplete",
    "complete_skip": "noshowcomplete",
    "continue_score_type": "continuescore",
    "credits": "credits",
    "game_over_skip": "noshowgameover",
    "hof_disable": "noshowhof",
    "lives": "lives",
    "mp_recover_type": "typemp",
    "music_fade_time": "custfade",
    "music_overlap": "musicoverlap",
    "player_max": "maxplayers",
    "save_type": "cansave",
}

cdef Scene* scene = &(<World*>layout_of(SUBJECT_WORLD)).stage.bor
cdef Course* course = &scene.course


cdef Problem get_set_handle(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t index = whole_or(given, NONE)
    if 0 <= index < sim.world.stage.bor.billing.set_count:
        give_pointer(result, SET_POINTER, index)
    return NULL


cdef Problem get_set_index(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t index = NONE
    if given.kind == VALUE_ENTITY:
        index = given.integer - (<int64_t>SET_POINTER << PART_SHIFT)
    if 0 <= index < sim.world.stage.bor.billing.set_count:
        give_integer(result, index)
    return NULL


cdef void limit(Member* member, int64_t lowest, int64_t highest) noexcept:
    member.lowest, member.highest = lowest, highest


cdef void declare_by_name() except *:
    cdef Fields fields = Fields("level", "getlevelproperty", "changelevelproperty", SUBJECT_WORLD)
    fields.stored("scrollspeed", &course.scroll_speed, DECIMAL, "The camera's top speed, in pixels a tick.")
    fields.stored("cameraxoffset", &course.camera_offset_x, WHOLE, "How far right of the players it looks.")
    fields.stored("camerazoffset", &course.camera_offset_y, WHOLE, "How far below them it looks.")
    fields.stored("bgspeed", &course.drift_x, DECIMAL, "The background's own speed.")
    fields.stored("vbgspeed", &course.drift_y, DECIMAL, "The same, upward.")
    fields.stored("gravity", &course.gravity, DECIMAL, "Speed gained in a centisecond; usually -0.1.")
    fields.stored("maxfallspeed", &course.fastest_fall, DECIMAL, "Usually -6.")
    fields.stored("maxtossspeed", &course.fastest_rise, DECIMAL, "Usually 100.")
    limit(fields.stored("rocking", &course.rocking, WHOLE, "As `rock`."), 0, ROCKING_KINDS)
    limit(fields.stored("type", &course.goal, WHOLE, "What ends it, as `type`."), GOAL_ENEMIES, GOAL_SHOWCASE)
    limit(
        fields.stored("quake", &scene.quake, WHOLE, "Pixels by which the picture is jolted."),
        -STRONGEST_QUAKE, STRONGEST_QUAKE,
    )


cdef Fields by_handle(str owner, str reader, str writer, str prefix):
    """A family whose handle comes before the property, and is dealt with in Lua."""
    cdef Fields fields = Fields(owner, reader, writer, SUBJECT_WORLD, prefix)
    FAMILIES.append(FAMILIES.pop()._replace(position=1))
    return fields


cdef void declare_by_constant() except *:
    cdef Fields fields = by_handle(
        "level_property", "get_level_property", "set_level_property", "LEVEL_PROPERTY_"
    )
    for name, (owner, original) in LEVEL_ALIASES.items():
        fields.alias(name, owner, original)
    fields.computed("name", "string", NULL, NULL, "The path of its file.")
    fields.stored("damage_from_enemy", &course.harmless_enemies, FLAG, "1 stops enemies hurting players.")
    limit(fields.stored("facing", &course.facing, WHOLE, "As `facing`."), FACING_FREE, FACING_LEVEL)
    limit(fields.stored("time_reset", &course.clock_resets, WHOLE, "As `noreset`."), 0, 2)
    fields.stored("weapon", &course.weapon, WHOLE, "As `setweap`.").lowest = 0


cdef void declare_sets() except *:
    cdef Fields fields = by_handle("set_property", "get_set_property", "", "SET_PROPERTY_")
    fields.computed("name", "string", NULL, NULL, "As the menu shows it.")
    fields.computed("levelset_count", "integer", NULL, NULL, "Its levels, scenes and select screens.")
    for name, command in SET_COMMANDS.items():
        fields.computed(name, "integer", NULL, NULL, f"Its `{command}`.")


declare_by_name()
declare_by_constant()
declare_sets()
declare_function("get_set_handle", "index", SUBJECT_WORLD, get_set_handle, "That set, or NULL.")
declare_function("_set_index", "set", SUBJECT_WORLD, get_set_index, "The number behind its handle, or NULL.")

# Before OpenBOR 4 these were spelt shorter.
CONSTANTS.update({
    name.replace("_PROPERTY_", "_PROP_"): number
    for name, number in CONSTANTS.items() if name.startswith(("LEVEL_PROPERTY_", "SET_PROPERTY_"))
})
