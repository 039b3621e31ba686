"""The one table of named fields and methods. Lua, Python and the reference page all read it."""

from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t

from engine._core.boundary cimport GAME_HANDLE, VALUE_BOOLEAN, VALUE_NIL, Port, Problem, Value
from engine._core.fixed cimport clamp
from engine._core.members cimport Accessor, Code
from engine._core.state cimport CUSTOM_VALUE_COUNT, DECISION_COUNT, Entity, Sim, find
from engine._core.values cimport RAW_PER_UNIT, give_boolean, give_integer, give_thousandths, to_integer

from collections import namedtuple

from engine._core.members import GETTERS, SETTERS
from engine._core.methods import METHODS

Property = namedtuple("Property", "number owner name type unit help writable parameters")
PROPERTIES = []

cdef enum:
    MAX_MEMBERS = 256

# How a field is kept in its Entity.
cdef enum Storage:
    COMPUTED
    INTEGER
    HANDLE
    BOOLEAN
    FIXED
    FIXED_NEGATED           # scripts count height downwards
    THOUSANDTHS

cdef struct Member:
    Storage storage
    size_t offset
    int64_t lowest
    bint writable
    bint on_entity
    bint survives           # can be read from an entity that has left
    Accessor getter
    Accessor setter
    Accessor method

cdef Member MEMBERS[MAX_MEMBERS]
cdef int member_count = 0
cdef Entity LAYOUT          # only its addresses are used


cdef Accessor accessor_in(dict registry, str name):
    return (<Code>registry[name]).accessor if name in registry else NULL


cdef Member* declare(owner, name, type, unit, help, writable, parameters) except NULL:
    global member_count
    assert member_count < MAX_MEMBERS
    cdef Member* member = &MEMBERS[member_count]
    member.writable = writable or name in SETTERS
    member.on_entity = owner == "entity"
    member.getter = accessor_in(GETTERS, name)
    member.setter = accessor_in(SETTERS, name)
    member.method = accessor_in(METHODS, name)
    PROPERTIES.append(Property(member_count, owner, name, type, unit, help, member.writable, parameters))
    member_count += 1
    return member


cdef stored(str name, void* field, Storage storage, str unit, str help, writable=True, lowest=INT32_MIN):
    type = {INTEGER: "integer", HANDLE: "integer", BOOLEAN: "boolean"}.get(storage, "number")
    cdef Member* member = declare("entity", name, type, unit, help, writable, None)
    member.storage = storage
    member.offset = <char*>field - <char*>&LAYOUT
    member.lowest = lowest


cdef computed(str owner, str name, str type, str unit, str help, bint survives=False):
    declare(owner, name, type, unit, help, False, None).survives = survives


cdef method(str owner, str name, tuple parameters, str returns, str help):
    declare(owner, name, returns, "", help, False, parameters)


cdef declare_identity():
    computed("entity", "name", "string", "", "The name of its folder in `Entities`.")
    computed("entity", "id", "integer", "", "Never given to another entity of this run.")
    computed("entity", "is_alive", "boolean", "", "False once it has left; all else then fails.", True)
    computed("entity", "is_enemy", "boolean", "", "Whether it fights against the players.")
    computed("entity", "is_item", "boolean", "", "Whether it is a pick-up, container or projectile.")
    computed("entity", "can_be_taken", "boolean", "", "Whether it is a goodie or weapon lying loose.")
    computed("entity", "player_number", "integer", "", "The player who controls it, from 1; else 0.")
    computed("entity", "owner", "entity or nil", "", "Who is holding this item, or threw or launched it.")
    stored("palette", &LAYOUT.palette, INTEGER, "", "Which of its palettes it wears; 0 as drawn.", False)
    stored("is_boss", &LAYOUT.boss, BOOLEAN, "", "Whether the HUD shows it on the boss bar.")
    stored("is_passive", &LAYOUT.passive, BOOLEAN, "", "While true, native AI takes no decisions.")


cdef declare_motion():
    stored("position_x", &LAYOUT.x, FIXED, "units", "Along the level.")
    stored("position_y", &LAYOUT.depth, FIXED, "units", "Depth; larger is nearer the camera.")
    stored("position_offset_y", &LAYOUT.height, FIXED_NEGATED, "units", "Height; negative is up.")
    stored("velocity_x", &LAYOUT.velocity_x, FIXED, "units", "A step to the right, taken once by physics.")
    stored("velocity_y", &LAYOUT.velocity_depth, FIXED, "units", "A step in depth, taken once by physics.")
    stored(
        "impulse_x", &LAYOUT.impulse_x, FIXED, "units a tick",
        "Lasting speed to the right. Writing it takes over a jump's steering for that tick.",
    )
    stored("impulse_y", &LAYOUT.impulse_up, FIXED_NEGATED, "units a tick", "Vertical speed; negative rises.")
    stored("impulse_z", &LAYOUT.impulse_depth, FIXED, "units a tick", "Lasting speed in depth.")
    computed("entity", "walk_speed", "number", "units a tick", "Its `walkSpeed`.")
    computed("entity", "is_facing_right", "boolean", "", "Which way it faces.")
    stored("direction_signal", &LAYOUT.facing, INTEGER, "", "1 facing right, -1 facing left.")
    computed("entity", "is_airborne", "boolean", "", "Off the floor, or about to leave it.")
    method("entity", "apply_default_physics", (), "", "Moves by velocity, impulses and gravity.")
    method("entity", "stop_movement", (), "", "Zeroes every velocity and impulse.")


cdef declare_animation():
    stored("current_animation", &LAYOUT.slot, INTEGER, "", "The slot that is playing.", False)
    stored("current_animation_frame", &LAYOUT.animation_tick, INTEGER, "ticks", "Time in it, from 0.", False)
    computed("entity", "frame_index", "integer", "", "Which of its pictures is showing, from 0.")
    stored(
        "is_animation_over", &LAYOUT.animation_over, BOOLEAN, "",
        "True from its last tick until another is set.", False,
    )
    computed("entity", "is_attacking", "boolean", "", "Whether the animation has hitboxes, active or not.")
    method("entity", "set_animation", ("id", "frame"), "", "Starts slot `id` at tick `frame` (default 0).")
    method("entity", "return_to_standing", (), "", "Stops, plays slot 0 and enters `Mode.standing`.")


cdef declare_combat():
    stored("health", &LAYOUT.health, INTEGER, "hit points", "The visible bar. At 0 it is defeated.")
    stored("max_health", &LAYOUT.max_health, INTEGER, "hit points", "The length of that bar.", False)
    stored("lives", &LAYOUT.lives, INTEGER, "", "Spare bars of 96 hit points.", True, 0)
    computed("entity", "is_vulnerable", "boolean", "", "Whether an attack could touch it now.")
    computed("entity", "is_reacting", "boolean", "", "Hurt, knocked down, lying, rising or dying.")
    computed("entity", "is_paused", "boolean", "", "Frozen for a few ticks by giving or taking a hit.")
    method(
        "entity", "check_being_hit", (), "boolean",
        "Takes this tick's hit and returns true, or else plays on any reaction.",
    )


cdef declare_actions():
    computed("entity", "weapon", "entity or nil", "", "The weapon in its hand.")
    computed("entity", "grab_partner", "entity or nil", "", "Whom it holds, or is held by.")
    method(
        "entity", "check_being_grabbed", (), "boolean",
        "True while it is held. It can be grabbed only if its last tick asked this.",
    )
    method(
        "entity", "try_grab", ("target", "range"), "boolean",
        "Seizes `target`, or the nearest opponent, if in line and at most `range` (28 px) ahead.",
    )
    method(
        "entity", "try_spawn_item", ("name", "x", "y", "velocity_x", "velocity_y", "animation", "lifetime"),
        "entity or nil",
        "Launches an item as `SpawnItemEvent` does: x forward, y up. All but `name` may be nil.",
    )
    method("entity", "play_sound", ("name",), "", "Plays a file of `Sounds`, from where it stands.")
    method("entity", "remove", (), "", "Takes it out of the world at the end of the tick.")
    method("entity", "is_button_held", ("button",), "boolean", "Whether its player holds one of `Button`.")
    method("entity", "is_button_pressed", ("button",), "boolean", "Whether that went down this tick.")


cdef declare_thinking():
    stored("object_mode", &LAYOUT.object_mode, INTEGER, "", "Which native behaviour runs: one of `Mode`.")
    stored("mode", &LAYOUT.mode, INTEGER, "", "The step within that behaviour.")
    stored("mode_timer", &LAYOUT.mode_timer, INTEGER, "ticks", "Native AI counts it down, then decides anew.")
    stored("enemy_agressiveness", &LAYOUT.aggressiveness, INTEGER, "", "Picks the row of its `aiData`.")
    stored("homing_target_id", &LAYOUT.target, HANDLE, "", "The `id` of the opponent that it is after, or 0.")
    method(
        "entity", "get_nearest_opponent", ("same_line", "forward", "backward"), "entity or nil",
        "`same_line`: within 8 px of depth. `forward` or `backward` alone: on that side only.",
    )
    for index in range(<int>DECISION_COUNT):
        stored(
            f"override_aiData_E{index}", &LAYOUT.decision_weights[<int>index], INTEGER, "",
            "Weights of approach, flank, hover, retreat and stand; -1 for those of `aiData`.", True, -1,
        )
    for index in range(<int>CUSTOM_VALUE_COUNT):
        stored(
            f"custom_value_{index + 1}", &LAYOUT.custom[<int>index], THOUSANDTHS, "",
            "Yours, per entity. Starts at 0; keeps three decimals.",
        )


cdef declare_game():
    computed("game", "this_entity", "entity", "", "The entity whose script is running.")
    computed("game", "this_enemy", "entity or nil", "", "The same, if it is an enemy.")
    computed("game", "this_player", "entity or nil", "", "The same, if it is on the players' side.")
    computed("game", "tick", "integer", "ticks", "Time since the level began.")
    computed("game", "screen_left", "number", "units", "The x of the screen's left edge.")
    computed("game", "screen_right", "number", "units", "The x of its right edge.")
    computed("game", "difficulty", "integer", "", "From 0, very easy, to 5, mania.")
    computed("game", "has_improvements", "boolean", "", "Whether the improved rules are in force.")
    method("game", "get_player", ("number",), "entity or nil", "The fighter of player 1 to 4.")
    method(
        "game", "next_entity", ("previous",), "entity or nil",
        "Steps through the world: `for other in game.next_entity do`.",
    )
    method(
        "game", "spawn", ("name", "x", "y"), "entity or nil",
        "Puts an entity on the floor, facing right with a full bar; nil if the world is full.",
    )
    method("game", "shake", ("ticks",), "", "Shakes the screen.")
    method("game", "get_entity", ("id",), "entity or nil", "The entity with that `id`, while it is alive.")
    method("game", "random_bits", (), "integer", "32 bits from the generator behind `math.random`.")


declare_identity()
declare_motion()
declare_animation()
declare_combat()
declare_actions()
declare_thinking()
declare_game()


cdef inline Problem load(const Member* member, const Entity* entity, Value* result) noexcept nogil:
    cdef const char* field = <const char*>entity + member.offset
    cdef int64_t raw = (<const int64_t*>field)[0] if is_wide(member) else (<const int32_t*>field)[0]
    if member.storage == FIXED or member.storage == FIXED_NEGATED:
        return give_thousandths(result, raw if member.storage == FIXED else -raw)
    if member.storage == BOOLEAN:
        return give_boolean(result, raw != 0)
    if member.storage != THOUSANDTHS:
        return give_integer(result, raw)
    return give_thousandths(result, raw) if raw % RAW_PER_UNIT else give_integer(result, raw // RAW_PER_UNIT)


cdef inline bint is_wide(const Member* member) noexcept nogil:
    return member.storage == HANDLE or member.storage == THOUSANDTHS


cdef inline Problem store(const Member* member, Entity* entity, const Value* value) noexcept nogil:
    cdef char* field = <char*>entity + member.offset
    cdef bint is_whole = member.storage == INTEGER or member.storage == HANDLE
    cdef int64_t raw = 0
    cdef Problem problem
    if member.storage == BOOLEAN:
        if value.kind != VALUE_BOOLEAN:
            return "needs true or false"
        raw = value.integer
    else:
        problem = to_integer(value, 1, &raw) if is_whole else to_integer(value, RAW_PER_UNIT, &raw)
        if problem != NULL:
            return problem
    if is_wide(member):
        (<int64_t*>field)[0] = raw
    elif member.storage == FIXED_NEGATED:
        (<int32_t*>field)[0] = <int32_t>clamp(-raw, member.lowest, INT32_MAX)
    else:
        (<int32_t*>field)[0] = <int32_t>clamp(raw, member.lowest, INT32_MAX)
    return NULL


cdef inline Problem resolve(Sim* sim, int64_t handle, int index, Entity** entity) noexcept nogil:
    if not 0 <= index < member_count or MEMBERS[index].on_entity == (handle == GAME_HANDLE):
        return "is not a member of this object"
    entity[0] = find(sim, handle) if MEMBERS[index].on_entity else NULL
    if entity[0] == NULL and MEMBERS[index].on_entity and not MEMBERS[index].survives:
        return "belongs to an entity that has left the world; test is_alive first"
    return NULL


cdef Problem read(void* sim, int64_t handle, int index, Value* result) noexcept nogil:
    cdef Entity* entity = NULL
    cdef Problem problem = resolve(<Sim*>sim, handle, index, &entity)
    if problem != NULL:
        return problem
    if MEMBERS[index].getter != NULL:
        return MEMBERS[index].getter(<Sim*>sim, entity, NULL, result)
    if MEMBERS[index].storage == COMPUTED:
        return "is a method"
    return load(&MEMBERS[index], entity, result)


cdef Problem write(void* sim, int64_t handle, int index, const Value* value) noexcept nogil:
    cdef Entity* entity = NULL
    cdef Problem problem = resolve(<Sim*>sim, handle, index, &entity)
    if problem != NULL:
        return problem
    if not MEMBERS[index].writable:
        return "is read-only"
    if MEMBERS[index].setter != NULL:
        return MEMBERS[index].setter(<Sim*>sim, entity, value, NULL)
    return store(&MEMBERS[index], entity, value)


cdef Problem call(void* sim, int64_t handle, int index, const Value* arguments, Value* result) noexcept nogil:
    cdef Entity* entity = NULL
    cdef Problem problem = resolve(<Sim*>sim, handle, index, &entity)
    if problem != NULL:
        return problem
    if MEMBERS[index].method == NULL:
        return "is not a method"
    result.kind = VALUE_NIL
    return MEMBERS[index].method(<Sim*>sim, entity, arguments, result)


cdef Port port_of(Sim* sim) noexcept:
    return Port(sim, read, write, call)
