"""The methods that scripts call on entities and on `game`. properties.pyx names them."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.animation cimport play, play_from
from engine._core.boundary cimport VALUE_ENTITY, VALUE_NIL, VALUE_TEXT, Problem, Value
from engine._core.classic cimport holds, items, modes, reactions
from engine._core.classic.cast cimport spawn_entity
from engine._core.dice cimport random_bits
from engine._core.entities cimport nearest_opponent
from engine._core.fixed cimport clamp, saturate, to_pixels, widen
from engine._core.members cimport code
from engine._core.movement cimport apply_physics, stop_on_floor_plane
from engine._core.state cimport (
    EVENT_SHAKE, EVENT_SOUND, FACTION_ITEMS, MAX_ENTITIES, MAX_PLAYERS, Entity, Sim, emit, exists, find,
    is_fighter,
)
from engine._core.tables cimport NONE, ROLE_ITEM, SIDE_ANY, Launch
from engine._core.values cimport (
    RAW_PER_UNIT, give_boolean, give_entity, give_integer, is_true, to_integer, to_optional,
)

cdef enum:
    DEFAULT_LIFETIME = 60
    LONGEST_SHAKE = 600


cdef inline char folded(char letter) noexcept nogil:
    """Not `tolower`, which depends on the locale."""
    if letter == c'\\':
        return c'/'
    return letter + (c'a' - c'A') if c'A' <= letter <= c'Z' else letter


cdef bint is_same_name(const char* one, const char* other) noexcept nogil:
    while one[0] and folded(one[0]) == folded(other[0]):
        one += 1
        other += 1
    return one[0] == other[0]


cdef int32_t model_named(const Sim* sim, const Value* name) noexcept nogil:
    cdef int32_t model
    for model in range(sim.tables.model_count if name.kind == VALUE_TEXT else 0):
        if sim.tables.models[model].is_public and is_same_name(sim.tables.names[model], name.text):
            return model
    return NONE


cdef Problem get_nearest_opponent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t side = <int32_t>is_true(&given[1]) - <int32_t>is_true(&given[2])
    return give_entity(result, sim, nearest_opponent(sim, entity, is_true(&given[0]), side))


cdef Problem check_being_hit(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if entity.faction == FACTION_ITEMS:
        return give_boolean(result, items.check_item_hit(sim, entity))
    return give_boolean(result, is_fighter(entity) and reactions.check_being_hit(sim, entity))


cdef Problem check_being_grabbed(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, holds.check_being_grabbed(entity))


cdef Problem try_grab(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* victim = find(sim, given[0].integer) if given[0].kind == VALUE_ENTITY else NULL
    cdef int64_t reach = widen(holds.GRAB_RANGE)
    if given[0].kind == VALUE_NIL:
        victim = nearest_opponent(sim, entity, True, 1)
    elif given[0].kind != VALUE_ENTITY:
        return "needs an entity, or nil for the nearest opponent"
    if to_optional(&given[1], RAW_PER_UNIT, &reach) != NULL:
        return "needs a number for its range"
    if victim == NULL or not holds.can_grab(sim, entity, victim):
        return give_boolean(result, False)
    if not holds.is_within_grasp(entity, victim, to_pixels(saturate(reach))):
        return give_boolean(result, False)
    holds.grab(sim, entity, victim, SIDE_ANY)
    return give_boolean(result, True)


cdef Problem try_spawn_item(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t model = model_named(sim, given)
    cdef int64_t[6] numbers = [0, 0, 0, 0, 0, 0]
    cdef Launch launch
    cdef int index
    if model == NONE or sim.tables.models[model].role != ROLE_ITEM:
        return "needs the name of an item of this game or of Classic"
    for index in range(6):
        if to_optional(&given[index + 1], RAW_PER_UNIT if index < 4 else 1, &numbers[index]) != NULL:
            return "needs finite numbers after the name"
    launch = Launch(
        model, <int32_t>clamp(numbers[4], 0, INT32_MAX), saturate(numbers[0]), saturate(numbers[1]), 0,
        saturate(numbers[2]), saturate(numbers[3]), 0,
        <int32_t>clamp(numbers[5], 0, INT32_MAX) or DEFAULT_LIFETIME, False, False, 0,
    )
    return give_entity(result, sim, items.launch_item(sim, entity, &launch))


cdef Problem default_physics(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if not modes.is_in(entity, modes.MODES_HELD):
        apply_physics(sim, entity)
    return NULL


cdef Problem set_animation(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Native control would replace the animation at once, so the entity is set to play it out."""
    cdef int64_t slot = 0, tick = 0
    if to_integer(&given[0], 1, &slot) != NULL or slot < 0:
        return "needs a slot number of 0 or more"
    if to_optional(&given[1], 1, &tick) != NULL or tick < 0:
        return "needs a starting tick of 0 or more"
    if modes.is_in(entity, modes.MODES_HELD):
        return NULL
    play_from(sim, entity, <int32_t>clamp(slot, 0, INT32_MAX), <int32_t>clamp(tick, 0, INT32_MAX))
    if not is_fighter(entity) or modes.is_reacting(entity):
        return NULL
    if entity.object_mode == modes.MODE_GRABBING:
        entity.mode = modes.GRAB_STRIKING if entity.slot > modes.SLOT_GRAB_BACK else modes.GRAB_HOLDING
    elif entity.slot > modes.SLOT_WALK:
        modes.switch_mode(entity, modes.MODE_PERFORMING)
    elif not modes.is_manoeuvring(entity):
        modes.switch_mode(entity, modes.MODE_STANDING)
    return NULL


cdef Problem stop_movement(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    stop_on_floor_plane(entity)
    entity.impulse_up = 0
    return NULL


cdef Problem return_to_standing(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if is_fighter(entity):
        modes.return_to_standing(sim, entity)
    else:
        stop_on_floor_plane(entity)
        play(sim, entity, 0)
    return NULL


cdef Problem play_sound(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t sound
    for sound in range(sim.tables.sound_name_count if given.kind == VALUE_TEXT else 0):
        if is_same_name(sim.tables.sound_names[sound], given.text):
            emit(sim, EVENT_SOUND, sound, entity)
            return NULL
    if sim.tables.module != NULL:
        return "needs the name of a file in data/sounds, without its ending"
    return "needs the name of a file in Sounds, without its ending"


cdef Problem remove(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    entity.leaving = True
    return NULL


cdef Problem test_button(const Value* given, int32_t buttons, Value* result) noexcept nogil:
    cdef int64_t button = 0
    if to_integer(given, 1, &button) != NULL:
        return "needs one of the numbers in the Button table"
    return give_boolean(result, buttons & button != 0)


cdef Problem is_button_held(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return test_button(given, sim.world.players[entity.player].held if entity.player != NONE else 0, result)


cdef Problem is_button_pressed(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t pressed = sim.world.players[entity.player].pressed if entity.player != NONE else 0
    return test_button(given, pressed, result)


cdef Problem get_entity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t handle = 0
    if to_integer(given, 1, &handle) != NULL:
        return "needs an entity's id"
    return give_entity(result, sim, find(sim, handle))


cdef Problem get_player(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t number = 0
    if to_integer(given, 1, &number) != NULL or not 1 <= number <= MAX_PLAYERS:
        return "needs a number from 1 to 4"
    return give_entity(result, sim, find(sim, sim.world.players[number - 1].entity))


cdef Problem next_entity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """A `for` loop passes the previous one second."""
    cdef const Value* previous = &given[1] if given[0].kind == VALUE_NIL else &given[0]
    cdef int32_t slot, first = 0
    if previous.kind == VALUE_ENTITY:
        first = <int32_t>(previous.integer & (MAX_ENTITIES - 1)) + 1
    elif previous.kind != VALUE_NIL:
        return "needs an entity, or nil for the first"
    for slot in range(first, sim.world.slot_count):
        if exists(&sim.world.entities[slot]):
            return give_entity(result, sim, &sim.world.entities[slot])
    return NULL


cdef Problem spawn(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t model = model_named(sim, given)
    cdef int64_t x = 0, depth = 0
    if model == NONE:
        return "needs the name of an entity of this game or of Classic"
    if to_integer(&given[1], RAW_PER_UNIT, &x) != NULL or to_integer(&given[2], RAW_PER_UNIT, &depth) != NULL:
        return "needs finite numbers for x and y"
    return give_entity(result, sim, spawn_entity(sim, model, saturate(x), saturate(depth), NONE))


cdef Problem shake(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t ticks = 0
    cdef Problem problem = to_integer(given, 1, &ticks)
    if ticks > 0:
        emit(sim, EVENT_SHAKE, <int32_t>min(ticks, <int64_t>LONGEST_SHAKE), NULL)
    return problem


cdef Problem draw_random_bits(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, random_bits(&sim.world))


METHODS = {
    "get_nearest_opponent": code(get_nearest_opponent),
    "check_being_hit": code(check_being_hit),
    "check_being_grabbed": code(check_being_grabbed),
    "try_grab": code(try_grab),
    "try_spawn_item": code(try_spawn_item),
    "apply_default_physics": code(default_physics),
    "set_animation": code(set_animation),
    "stop_movement": code(stop_movement),
    "return_to_standing": code(return_to_standing),
    "play_sound": code(play_sound),
    "remove": code(remove),
    "is_button_held": code(is_button_held),
    "is_button_pressed": code(is_button_pressed),
    "get_entity": code(get_entity),
    "get_player": code(get_player),
    "next_entity": code(next_entity),
    "spawn": code(spawn),
    "shake": code(shake),
    "random_bits": code(draw_random_bits),
}
