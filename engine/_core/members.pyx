"""The code behind the fields and methods that are more than a stored number."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.animation cimport play_from
from engine._core.boundary cimport VALUE_BOOLEAN, VALUE_NIL, VALUE_TEXT, Problem, Value
from engine._core.classic cimport enemy, modes, reactions
from engine._core.dice cimport random_bits
from engine._core.entities cimport nearest_opponent
from engine._core.fixed cimport clamp, sign, widen
from engine._core.movement cimport apply_physics, is_airborne, stop_on_floor_plane
from engine._core.state cimport (
    FACTION_ENEMIES, FACTION_HEROES, Entity, Sim, animation_of, find, handle_of, model_of,
)
from engine._core.values cimport (
    give_boolean, give_entity, give_integer, give_thousandths, is_true, to_integer,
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


cdef Problem set_health(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t health = entity.health
    cdef Problem problem = to_integer(given, 1, &health)
    entity.health = <int32_t>clamp(health, 0, INT32_MAX)
    entity.max_health = max(entity.max_health, entity.health)
    return problem


cdef Problem set_object_mode(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t mode = 0
    if to_integer(given, 1, &mode) != NULL or not 0 <= mode < modes.MODE_COUNT:
        return "needs one of the numbers in the Mode table"
    if mode != entity.object_mode and not entity.defeated:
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


cdef Problem get_nearest_opponent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t side = <int32_t>is_true(&given[1]) - <int32_t>is_true(&given[2])
    return give_entity(result, sim, nearest_opponent(sim, entity, is_true(&given[0]), side))


cdef Problem check_being_hit(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef bint is_fighter = entity.faction == FACTION_HEROES or entity.faction == FACTION_ENEMIES
    return give_boolean(result, is_fighter and reactions.check_being_hit(sim, entity))


cdef Problem default_physics(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    apply_physics(sim, entity)
    return NULL


cdef Problem set_animation(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Native control would replace the animation at once, so the entity is set to play it out."""
    cdef int64_t slot = 0, tick = 0
    if to_integer(&given[0], 1, &slot) != NULL or slot < 0:
        return "needs a slot number of 0 or more"
    if given[1].kind != VALUE_NIL and (to_integer(&given[1], 1, &tick) != NULL or tick < 0):
        return "needs a starting tick of 0 or more"
    play_from(sim, entity, <int32_t>clamp(slot, 0, INT32_MAX), <int32_t>clamp(tick, 0, INT32_MAX))
    if modes.is_reacting(entity):
        return NULL
    if entity.slot > modes.SLOT_WALK:
        modes.switch_mode(entity, modes.MODE_PERFORMING)
    elif not modes.is_manoeuvring(entity):
        modes.switch_mode(entity, modes.MODE_STANDING)
    return NULL


cdef Problem stop_movement(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    stop_on_floor_plane(entity)
    entity.impulse_up = 0
    return NULL


cdef Problem return_to_standing(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    modes.return_to_standing(sim, entity)
    return NULL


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


cdef Problem get_entity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t handle = 0
    if to_integer(given, 1, &handle) != NULL:
        return "needs an entity's id"
    return give_entity(result, sim, find(sim, handle))


cdef Problem draw_random_bits(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, random_bits(&sim.world))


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
    "health": code(set_health),
    "object_mode": code(set_object_mode),
}
METHODS = {
    "get_nearest_opponent": code(get_nearest_opponent),
    "check_being_hit": code(check_being_hit),
    "apply_default_physics": code(default_physics),
    "set_animation": code(set_animation),
    "stop_movement": code(stop_movement),
    "return_to_standing": code(return_to_standing),
    "get_entity": code(get_entity),
    "random_bits": code(draw_random_bits),
}
