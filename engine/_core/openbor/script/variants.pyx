"""What openborvariant() reads and changeopenborvariant() writes."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport VALUE_NIL, Problem, Value
from engine._core.fixed cimport clamp, saturate, widen
from engine._core.members cimport Accessor
from engine._core.openbor.actor cimport LastHit, Scene
from engine._core.openbor.basics cimport SECOND, headcount, present, rules_of, whole
from engine._core.openbor.codes cimport TYPE_ENEMY, TYPE_NPC, TYPE_PLAYER
from engine._core.openbor.script.arguments cimport (
    ATTACK_POINTER, entity_given, fixed_or, give_pointer, whole_or,
)
from engine._core.openbor.script.declaring cimport Fields, layout_of
from engine._core.openbor.strikes cimport impact_of
from engine._core.state cimport Entity, Sim, Stage, World, find
from engine._core.table cimport DECIMAL, ENTITY, FLAG, SUBJECT_WORLD, WHOLE, Member
from engine._core.tables cimport NONE
from engine._core.values cimport give_decimal, give_entity, give_integer, give_text

from engine._core.table import FAMILIES, Family

cdef enum:
    SLOWEST = 200           # ticks between two in slow motion

SCRIPTED_SCREENS = """
    in_gameoverscreen in_halloffamescreen in_load_game in_menuscreen in_new_game in_selectscreen
    in_showcomplete in_start_game in_titlescreen
"""
OTHER_SCREENS = """
    in_cheat_options in_control_options in_enginecreditsscreen in_options in_sound_options in_system_options
    in_video_options game_paused pause
"""


cdef Problem get_zero(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, 0)


cdef Problem get_one(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, 1)


cdef Problem get_tick_rate(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, SECOND)


cdef Problem get_milliseconds(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, <int64_t>sim.world.tick * 1000 // SECOND)


cdef Problem count_players(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, headcount(sim, TYPE_PLAYER))


cdef Problem count_enemies(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, headcount(sim, TYPE_ENEMY))


cdef Problem count_npcs(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, headcount(sim, TYPE_NPC))


cdef Problem count_entities(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.scratch.census.enrolled)


cdef Problem count_models(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.tables.model_count)


cdef Problem count_attack_types(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, rules_of(sim).attack_types)


cdef Problem get_screen_height(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, rules_of(sim).height)


cdef Problem get_level_width(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.level.length)


cdef Problem get_far_edge(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.level.far_depth)


cdef Problem get_near_edge(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.level.near_depth)


cdef Problem get_tallest_wall(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, whole(rules_of(sim).tallest_wall))


cdef Problem get_self(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, find(sim, sim.running))


cdef Problem get_branch(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_text(result, sim.world.stage.bor.jump)


cdef Problem get_camera_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_decimal(result, sim.world.stage.bor.camera_x)


cdef Problem get_slow_motion(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.world.stage.bor.slow_motion)


cdef Problem get_text_box(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, sim.world.stage.bor.text_box))


cdef Problem set_text_box(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    sim.world.stage.bor.text_box = given.integer if entity_given(sim, given) != NULL else 0
    return NULL


cdef Problem set_camera_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Stage* stage = &sim.world.stage
    cdef int64_t end = max(widen(sim.level.length - sim.world.width), 0)
    stage.bor.camera_x = saturate(clamp(fixed_or(given, stage.bor.camera_x), 0, end))
    stage.camera = whole(stage.bor.camera_x)
    return NULL


cdef Problem set_slow_motion(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    scene.slow_motion = <int32_t>clamp(whole_or(given, scene.slow_motion), 0, SLOWEST)
    if scene.slow_motion > 1:
        scene.slow_wait = scene.slow_motion
    return NULL


cdef Problem get_last_attack(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t attack = sim.world.stage.bor.last_hit.attack
    return give_pointer(result, ATTACK_POINTER, attack) if attack != NONE else NULL


cdef Problem get_last_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t attack = sim.world.stage.bor.last_hit.attack
    return give_integer(result, impact_of(sim, attack).type if attack != NONE else 0)


cdef Problem keep_last_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Scripts clear the whole last hit with NULL, which changes nothing in OpenBOR either."""
    return NULL if given.kind == VALUE_NIL else <Problem>"is read-only"


cdef Fields fields = Fields("variant", "openborvariant", "changeopenborvariant", SUBJECT_WORLD, forgives=True)
cdef World* world = <World*>layout_of(SUBJECT_WORLD)
cdef Scene* scene = &world.stage.bor
FAMILIES.append(Family("variant", "", "setopenborvariant", 0, ""))


cdef void fact(str name, Accessor getter, str help) except *:
    fields.computed(name, "integer", getter, NULL, help)


cdef void declare_screens() except *:
    # Outside levels, front_end.lua reads these instead.
    fact("in_level", get_one, "0 on the other screens, where `alwaysupdate` runs scripts.")
    for name in SCRIPTED_SCREENS.split():
        fact(name, get_zero, "1 on that screen.")
    for name in OTHER_SCREENS.split():
        fact(name, get_zero, "0: no script runs there.")
    fields.shown("hresolution", &world.width, WHOLE, "The screen's width.")
    fact("vresolution", get_screen_height, "The screen's height.")
    fields.stored("nojoin", &scene.closed_to_joiners, FLAG, "Nobody may join or continue in this level.")
    fields.stored("nopause", &scene.billing.forbids_pause, FLAG, "Start does not pause this level.")
    fields.stored("nofadeout", &scene.billing.skips_fade, FLAG, "This level ends without a fade.")


cdef void declare_time() except *:
    fields.shown("elapsed_time", &world.tick, WHOLE, "Ticks since the level began.")
    fact("ticks", get_milliseconds, "The same in milliseconds.")
    fact("game_speed", get_tick_rate, "Ticks in a second.")
    fields.stored("game_time", &world.stage.clock_ticks, WHOLE, "Ticks left on the clock.").lowest = 0
    fields.computed(
        "slowmotion", "integer", get_slow_motion, set_slow_motion, "1 is on; more also sets its duration."
    )
    cdef Member* wait = fields.stored(
        "slowmotion_duration", &scene.slow_wait, WHOLE, "Ticks that slow motion waits after each."
    )
    wait.lowest, wait.highest = 0, SLOWEST
    fields.computed("textbox", "entity", get_text_box, set_text_box, "While there is one, time stands still.")


cdef void declare_counts() except *:
    fields.computed("self", "entity", get_self, NULL, "The entity whose script is running.")
    fact("count_players", count_players, "Players in the world.")
    fact("count_enemies", count_enemies, "Enemies in the world.")
    fact("count_npcs", count_npcs, "NPCs in the world.")
    fact("ent_max", count_entities, "Entities, with those that have left in this tick.")
    fields.alias("count_entities", "variant", "ent_max")
    fact("models_cached", count_models, "Models in the module.")
    fields.alias("models_loaded", "variant", "models_cached")
    fact("maxattacktypes", count_attack_types, "Attack types in the module.")
    fields.stored("bossescount", &scene.bosses, WHOLE, "Bosses still to be beaten.")
    fields.shown("numbosses", &scene.course.boss_count, WHOLE, "Bosses in all.")


cdef void declare_campaign() except *:
    fields.shown("current_set", &scene.billing.set, WHOLE, "From 0.")
    fields.shown("current_level", &scene.billing.entry, WHOLE, "Within its set, from 0, counting scenes.")
    fields.shown("current_stage", &scene.billing.stage, WHOLE, "From 1.")
    fields.shown("sets_count", &scene.billing.set_count, WHOLE, "Sets in the module.")
    fields.shown("maxplayers", &scene.billing.max_players, WHOLE, "Of this set.")
    fields.computed("branchname", "string", get_branch, NULL, "What jumptobranch() has chosen.")
    # campaign.lua reads these.
    fields.computed("current_branch", "string", NULL, NULL, "This level's label, or NULL.")
    for name in "maxentityvars", "maxindexedvars", "maxscriptvars":
        fact(name, NULL, "As script.txt gives it, or 0.")


cdef void declare_level() except *:
    fields.computed("xpos", "float", get_camera_x, set_camera_x, "The screen's left edge in the level.")
    fields.stored("ypos", &scene.camera_y, DECIMAL, "Its top edge.").lowest = 0
    fields.stored("scrollminx", &scene.least_x, DECIMAL, "The least that `xpos` scrolls to.")
    fields.stored("scrollmaxx", &scene.most_x, DECIMAL, "The most.")
    fields.stored("scrollminz", &scene.least_y, DECIMAL, "The least that `ypos` scrolls to.")
    fields.stored("scrollmaxz", &scene.most_y, DECIMAL, "The most.")
    fields.stored("blockade", &scene.blockade, DECIMAL, "How far back it may scroll.").lowest = 0
    fields.stored("waiting", &scene.waiting, FLAG, "It does not scroll until the enemies are gone.")
    fields.stored("levelpos", &scene.progress, WHOLE, "What `at` is compared with.")
    fact("levelwidth", get_level_width, "In pixels.")
    fields.shown("levelheight", &scene.course.panel_height, WHOLE, "Of its panels.")
    fact("player_min_z", get_far_edge, "The floor's far edge.")
    fact("player_max_z", get_near_edge, "The floor's near edge.")
    fact("max_wall_height", get_tallest_wall, "Of a wall that anything is put on top of.")
    fields.shown("numwalls", &scene.course.wall_count, WHOLE, "Walls in the level.")
    fields.shown("numholes", &scene.course.hole_count, WHOLE, "Holes in the level.")
    fields.shown("numbasemaps", &scene.course.slope_count, WHOLE, "Basemaps in the level.")


cdef void declare_last_hit() except *:
    cdef LastHit* hit = &scene.last_hit
    fields.stored("lasthitx", &hit.place.x, DECIMAL, "Where the last hit landed, and its flash appears.")
    fields.stored("lasthitz", &hit.place.depth, DECIMAL, "Its depth.")
    fields.stored("lasthity", &hit.place.height, DECIMAL, "Its height.")
    fields.alias("lasthita", "variant", "lasthity")
    fields.stored("lasthitc", &hit.confirmed, FLAG, "An `ondoattack` script clears it to call the hit off.")
    fields.computed("lasthitt", "integer", get_last_type, keep_last_type, "Its ATK_ type; takes only NULL.")
    fields.computed("lasthit_attack", "pointer", get_last_attack, NULL, "For get_attack_property().")
    fields.shown("lasthit_attacker", &hit.attacker, ENTITY, "Who dealt it.")
    fields.shown("lasthit_target", &hit.victim, ENTITY, "Who took it.")


declare_screens()
declare_time()
declare_counts()
declare_campaign()
declare_level()
declare_last_hit()
