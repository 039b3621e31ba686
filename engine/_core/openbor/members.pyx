"""The code behind a module's fields, where they are its own or differ from a pack's."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport clamp
from engine._core.members cimport code
from engine._core.openbor.actor cimport ACTION_LIE, BUILD_NONE, DUCK_NONE, IDLE_NOT, LastHit
from engine._core.openbor.basics cimport (
    has_body, in_air, is_a, is_dead, is_intangible, is_reacting, kind_of, present,
)
from engine._core.openbor.codes cimport (
    ANI_GET, KIND_COUNT, TYPE_ENEMY, TYPE_ITEM, TYPE_NPC, TYPE_OBSTACLE, TYPE_PLAYER,
)
from engine._core.openbor.items cimport is_takeable
from engine._core.openbor.strikes cimport impact_of
from engine._core.probe cimport note_script_harm
from engine._core.state cimport Entity, Sim, find
from engine._core.tables cimport NONE
from engine._core.values cimport (
    give_boolean, give_entity, give_integer, give_nil, give_text, give_thousandths, to_integer,
)

cdef const char* TYPE_NAMES[KIND_COUNT]
TYPE_NAMES[:] = [
    "none", "player", "enemy", "npc", "item", "obstacle", "trap", "projectile", "pshot", "steamer", "text",
    "endlevel", "panel",
]


cdef inline bint is_enemy(const Entity* entity) noexcept nogil:
    """An enemy's knife has the type too, but is none."""
    return is_a(entity, TYPE_ENEMY) and not entity.owner


cdef inline Problem give_hit_place(const Sim* sim, Value* result, int64_t raw) noexcept nogil:
    return give_nil(result) if sim.world.stage.bor.last_hit.attack == NONE else give_thousandths(result, raw)


cdef Problem get_name(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_text(result, sim.tables.names[entity.bor.own_model])


cdef Problem get_model_name(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_text(result, sim.tables.names[entity.model])


cdef Problem get_alias(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if entity.bor.given_name[0]:
        return give_text(result, entity.bor.given_name)
    if entity.bor.alias == NONE:
        return get_name(sim, entity, given, result)
    return give_text(result, sim.tables.module.texts[entity.bor.alias])


cdef Problem get_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_text(result, TYPE_NAMES[kind_of(entity.bor.traits.type)])


cdef Problem get_animation_name(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_text(result, sim.tables.module.slot_names[entity.slot] if entity.slot != NONE else <char*>"")


cdef Problem get_enemy(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, is_enemy(entity))


cdef Problem get_item(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, is_a(entity, TYPE_ITEM | TYPE_OBSTACLE) or entity.owner != 0)


cdef Problem get_takeable(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, is_takeable(sim, entity))


cdef Problem get_walk_speed(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_thousandths(result, entity.bor.traits.speed)


cdef Problem get_max_health(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.traits.health)


cdef Problem get_airborne(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, in_air(entity) or entity.impulse_up > 0)


cdef Problem get_animation_over(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, not entity.bor.playing)


cdef Problem get_reacting(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, is_reacting(entity))


cdef Problem get_vulnerable(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(
        result, has_body(sim, entity) and entity.bor.build != BUILD_NONE
        and not (is_intangible(entity) or is_dead(entity) or entity.bor.action == ACTION_LIE),
    )


cdef Problem get_paused(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.bor.move_time > sim.world.tick + 1)


cdef Problem get_idle(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.bor.idle != IDLE_NOT)


cdef Problem get_running(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.bor.running != 0)


cdef Problem get_ducking(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.bor.ducking != DUCK_NONE)


cdef Problem get_getting(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.slot == ANI_GET)


cdef Problem get_opponent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, entity.bor.opponent))


cdef Problem get_parent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, entity.bor.parent))


cdef Problem get_ammunition(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* item = present(sim, entity.weapon)
    if item == NULL or not item.bor.traits.shows_ammunition:
        return give_integer(result, 0)
    return give_integer(result, item.bor.traits.ammunition)


cdef Problem get_drain_tag(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if not entity.bor.drain_count:
        return give_nil(result)
    return give_integer(result, entity.bor.drains[entity.bor.drain_count - 1].drain.tag)


cdef Problem get_this_enemy(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    entity = find(sim, sim.running)
    return give_entity(result, sim, entity if entity != NULL and is_enemy(entity) else NULL)


cdef Problem get_this_player(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    entity = find(sim, sim.running)
    if entity == NULL or not is_a(entity, TYPE_PLAYER | TYPE_NPC):
        return give_nil(result)
    return give_entity(result, sim, entity)


cdef Problem get_hit_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_hit_place(sim, result, sim.world.stage.bor.last_hit.place.x)


cdef Problem get_hit_depth(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_hit_place(sim, result, sim.world.stage.bor.last_hit.place.depth)


cdef Problem get_hit_height(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_hit_place(sim, result, -<int64_t>sim.world.stage.bor.last_hit.place.height)


cdef Problem get_hit_attacker(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, sim.world.stage.bor.last_hit.attacker))


cdef Problem get_hit_victim(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, sim.world.stage.bor.last_hit.victim))


cdef Problem get_hit_tag(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t attack = sim.world.stage.bor.last_hit.attack
    return give_nil(result) if attack == NONE else give_integer(result, impact_of(sim, attack).tag)


cdef Problem get_hit_body_tag(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const LastHit* hit = &sim.world.stage.bor.last_hit
    if hit.attack == NONE or hit.body == NONE:
        return give_nil(result)
    return give_integer(result, sim.tables.module.body_details[hit.body].tag)


cdef Problem set_health(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t health = entity.health
    cdef Problem problem = to_integer(given, 1, &health)
    if is_dead(entity) or problem != NULL:
        return problem
    note_script_harm(sim, entity, health)
    entity.health = <int32_t>clamp(health, 0, INT32_MAX)
    entity.bor.traits.health = max(entity.bor.traits.health, entity.health)
    if not entity.health:
        entity.lifetime = 1     # it dies at the start of its next turn
    return NULL


# By member name.
MODULE_GETTERS = {
    "name": code(get_name),
    "model_name": code(get_model_name),
    "alias": code(get_alias),
    "type": code(get_type),
    "animation_name": code(get_animation_name),
    "is_enemy": code(get_enemy),
    "is_item": code(get_item),
    "can_be_taken": code(get_takeable),
    "walk_speed": code(get_walk_speed),
    "max_health": code(get_max_health),
    "is_airborne": code(get_airborne),
    "is_animation_over": code(get_animation_over),
    "is_reacting": code(get_reacting),
    "is_vulnerable": code(get_vulnerable),
    "is_paused": code(get_paused),
    "is_idle": code(get_idle),
    "is_running": code(get_running),
    "is_ducking": code(get_ducking),
    "is_getting": code(get_getting),
    "opponent": code(get_opponent),
    "parent": code(get_parent),
    "ammunition": code(get_ammunition),
    "drain_tag": code(get_drain_tag),
    "this_enemy": code(get_this_enemy),
    "this_player": code(get_this_player),
    "last_hit_x": code(get_hit_x),
    "last_hit_y": code(get_hit_depth),
    "last_hit_offset_y": code(get_hit_height),
    "last_hit_attacker": code(get_hit_attacker),
    "last_hit_victim": code(get_hit_victim),
    "last_hit_tag": code(get_hit_tag),
    "last_hit_body_tag": code(get_hit_body_tag),
}
MODULE_SETTERS = {
    "health": code(set_health),
}
