"""The code behind the fields that are more than a stored number."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.boundary cimport VALUE_BOOLEAN, VALUE_TEXT, Problem, Value
from engine._core.classic cimport enemy, modes, reactions, weapons
from engine._core.fixed cimport clamp, saturate, sign, widen
from engine._core.grapple cimport partner_of
from engine._core.movement cimport is_airborne
from engine._core.probe cimport note_script_harm
from engine._core.state cimport (
    FACTION_ENEMIES, FACTION_HEROES, FACTION_ITEMS, MARK_STEERED, Entity, Sim, animation_of, find, handle_of,
    is_fighter, model_of,
)
from engine._core.values cimport (
    RAW_PER_UNIT, give_boolean, give_entity, give_integer, give_thousandths, to_integer,
)


cdef class Code:
    """Carries an Accessor into the property table."""


cdef Code code(Accessor accessor):
    cdef Code carrier = Code()
    carrier.accessor = accessor
    return carrier


cdef Problem get_name(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    result.kind = VALUE_TEXT
    result.text = sim.tables.names[entity.model]
    return NULL


cdef Problem get_id(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, handle_of(sim, entity))


cdef Problem get_alive(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity != NULL)


cdef Problem get_facing_right(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.facing > 0)


cdef Problem set_facing_right(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if given.kind != VALUE_BOOLEAN:
        return "needs true or false"
    entity.facing = 1 if given.integer else -1
    return NULL


cdef Problem set_direction(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t direction = 0
    cdef Problem problem = to_integer(given, 1000, &direction)
    entity.facing = sign(direction) or entity.facing
    return problem


cdef Problem set_impulse_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t impulse = entity.impulse_x
    cdef Problem problem = to_integer(given, RAW_PER_UNIT, &impulse)
    entity.impulse_x = saturate(impulse)
    entity.marks |= MARK_STEERED
    return problem


cdef Problem set_health(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t health = entity.health
    cdef Problem problem = to_integer(given, 1, &health)
    note_script_harm(sim, entity, health)
    entity.health = <int32_t>clamp(health, 0, INT32_MAX)
    entity.max_health = max(entity.max_health, entity.health)
    return problem


cdef Problem set_object_mode(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t mode = 0
    if to_integer(given, 1, &mode) != NULL or not 0 <= mode < modes.MODE_COUNT:
        return "needs one of the numbers in the Mode table"
    if mode == entity.object_mode or entity.defeated:
        return NULL
    if not is_fighter(entity) or mode > modes.MODE_RUNNING:
        return "can only start a fighter's modes up to Mode.running"
    modes.end_throw(entity)
    modes.enter_mode(entity, <int32_t>mode, 0)
    if modes.is_reacting(entity):
        reactions.begin_reaction(sim, entity)
    elif modes.is_manoeuvring(entity):
        enemy.begin_manoeuvre(sim, entity)
    return NULL


cdef Problem get_frame_index(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.tables.frames.number[entity.frame])


cdef Problem get_airborne(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, is_airborne(entity))


cdef Problem get_attacking(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, animation_of(sim, entity).strike_count)


cdef Problem get_reacting(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, modes.is_reacting(entity))


cdef Problem get_vulnerable(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(
        result, not entity.intangible and not entity.grace and sim.tables.frames.body_count[entity.frame]
    )


cdef Problem get_paused(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.pause)


cdef Problem get_enemy(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.faction == FACTION_ENEMIES)


cdef Problem get_walk_speed(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_thousandths(result, model_of(sim, entity).walk_speed)


cdef Problem get_item(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.faction == FACTION_ITEMS)


cdef Problem get_loose(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.faction == FACTION_ITEMS and weapons.is_loose(sim, entity))


cdef Problem get_player_number(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.player + 1)


cdef Problem get_weapon(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, find(sim, entity.weapon))


cdef Problem get_partner(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, partner_of(sim, entity))


cdef Problem get_owner(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, find(sim, entity.owner))


cdef Problem get_improved(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, sim.world.improved)


cdef Problem get_difficulty(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.world.difficulty)


cdef Problem get_this_entity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, find(sim, sim.running))


cdef Problem get_this_enemy(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    entity = find(sim, sim.running)
    return give_entity(result, sim, entity if entity != NULL and entity.faction == FACTION_ENEMIES else NULL)


cdef Problem get_this_player(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    entity = find(sim, sim.running)
    return give_entity(result, sim, entity if entity != NULL and entity.faction == FACTION_HEROES else NULL)


cdef Problem get_tick(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.world.tick)


cdef Problem get_screen_left(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_thousandths(result, widen(sim.world.stage.camera))


cdef Problem get_screen_right(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_thousandths(result, widen(sim.world.stage.camera + sim.world.width))


# By member name.
GETTERS = {
    "name": code(get_name),
    "id": code(get_id),
    "is_alive": code(get_alive),
    "is_facing_right": code(get_facing_right),
    "frame_index": code(get_frame_index),
    "is_airborne": code(get_airborne),
    "is_attacking": code(get_attacking),
    "is_reacting": code(get_reacting),
    "is_vulnerable": code(get_vulnerable),
    "is_paused": code(get_paused),
    "is_enemy": code(get_enemy),
    "is_item": code(get_item),
    "can_be_taken": code(get_loose),
    "player_number": code(get_player_number),
    "weapon": code(get_weapon),
    "grab_partner": code(get_partner),
    "owner": code(get_owner),
    "has_improvements": code(get_improved),
    "difficulty": code(get_difficulty),
    "walk_speed": code(get_walk_speed),
    "this_entity": code(get_this_entity),
    "this_enemy": code(get_this_enemy),
    "this_player": code(get_this_player),
    "tick": code(get_tick),
    "screen_left": code(get_screen_left),
    "screen_right": code(get_screen_right),
}
SETTERS = {
    "is_facing_right": code(set_facing_right),
    "direction_signal": code(set_direction),
    "impulse_x": code(set_impulse_x),
    "health": code(set_health),
    "object_mode": code(set_object_mode),
}
