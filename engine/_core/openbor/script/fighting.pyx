"""The built-ins by which one entity hurts, throws, holds, finds or follows another."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport VALUE_NIL, Problem, Value
from engine._core.fixed cimport add, fixed, from_pixels
from engine._core.openbor.actor cimport BIND_ALL, BIND_DEPTH, BIND_HEIGHT, BIND_X, Bind
from engine._core.openbor.basics cimport clip_for, is_a, is_dead, present, rules_of, toss
from engine._core.openbor.binding cimport follow_binding, turn_numbered
from engine._core.openbor.codes cimport HURT_NORMAL, TYPE_ITEM
from engine._core.openbor.content cimport Clip, Impact, Vector
from engine._core.openbor.damage cimport damage_after_defense, hurt, plain_impact
from engine._core.openbor.holds cimport clasp, draw_together, take_hold
from engine._core.openbor.items cimport item_worth_fetching, pick_up
from engine._core.openbor.script.arguments cimport entity_given, fixed_or, whole_or
from engine._core.openbor.script.declaring cimport declare_function
from engine._core.openbor.spawning cimport dismiss
from engine._core.openbor.targeting cimport find_target, in_range
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_ENTITY, SUBJECT_WORLD
from engine._core.tables cimport NONE
from engine._core.values cimport give_entity, give_integer, to_whole

cdef enum:
    FALL_SPEED = 78643      # 1.2 and 3, whatever the module's own `dropv`
    FALL_LIFT = 3 * 65536
    MOVES_BOTH = 0          # as dograb()'s `adjust`


cdef int32_t attack_type_given(const Sim* sim, const Value* given) noexcept nogil:
    """One that the module does not have is the normal one."""
    cdef int32_t type = whole_or(given, HURT_NORMAL)
    return type if 0 <= type < rules_of(sim).attack_types else HURT_NORMAL


cdef Problem damage(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* attacker = entity_given(sim, given)
    cdef int32_t force = whole_or(&given[1], 0)
    cdef Impact impact = plain_impact(sim, attack_type_given(sim, &given[3]))
    impact.knockdown = whole_or(&given[2], 0)
    impact.fall = Vector(FALL_SPEED, FALL_LIFT, 0) if impact.knockdown else Vector(0, 0, 0)
    if entity.bor.build:
        attacker = entity if attacker == NULL else attacker
        return give_integer(result, hurt(sim, entity, attacker, force, &impact))
    entity.health = add(entity.health, -<int64_t>force)
    if entity.health <= 0:
        dismiss(sim, entity)
    return give_integer(result, 1)


cdef Problem compute_damage(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* attacker = entity_given(sim, given)
    cdef int32_t force = whole_or(&given[1], 0), type = attack_type_given(sim, &given[3])
    return give_integer(
        result, damage_after_defense(sim, entity, entity if attacker == NULL else attacker, force, type)
    )


cdef Problem toss_entity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    entity.impulse_x = fixed_or(&given[1], 0)
    entity.impulse_depth = fixed_or(&given[2], 0)
    toss(sim, entity, fixed_or(given, 0))
    return give_integer(result, 1)


cdef void bind_axis(Bind* bind, fixed* offset, int32_t flag, const Value* given) noexcept nogil:
    cdef int64_t pixels = 0
    if to_whole(given, &pixels) == NULL:
        offset[0] = from_pixels(pixels)
        bind.matches |= flag


cdef Problem bind_entity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Bind* bind = &entity.bor.bind
    bind.matches = 0
    bind.target = given.integer if entity_given(sim, given) != NULL else 0
    if not bind.target or entity.leaving:
        return NULL
    bind_axis(bind, &bind.offset.x, BIND_X, &given[1])
    bind_axis(bind, &bind.offset.depth, BIND_DEPTH, &given[2])
    bind_axis(bind, &bind.offset.height, BIND_HEIGHT, &given[3])
    if given[4].kind != VALUE_NIL:
        bind.turn = turn_numbered(whole_or(&given[4], 0))
    bind.matches |= whole_or(&given[5], 0) & BIND_ALL
    bind.sort_offset = whole_or(&given[6], -1)
    follow_binding(sim, entity)
    return NULL


cdef bint is_at_large(const Entity* entity) noexcept nogil:
    return entity != NULL and not (entity.leaving or entity.attached or is_dead(entity))


cdef Problem grab(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* victim = entity_given(sim, given)
    if victim == entity or not (is_at_large(entity) and is_at_large(victim)):
        return give_integer(result, 0)
    if whole_or(&given[1], 1) != MOVES_BOTH:
        clasp(sim, entity, victim)
    elif not draw_together(sim, entity, victim, entity.bor.traits.grab_distance, True):
        return give_integer(result, 0)
    take_hold(sim, entity, victim)
    return give_integer(result, 1)


cdef Problem pick_item_up(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* item = entity_given(sim, given)
    if item != entity and is_at_large(entity) and is_at_large(item) and is_a(item, TYPE_ITEM):
        pick_up(sim, entity, item)
    return NULL


cdef Problem look_for_item(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    entity = present(sim, sim.running) if given.kind == VALUE_NIL else entity_given(sim, given)
    return give_entity(result, sim, item_worth_fetching(sim, entity) if entity != NULL else NULL)


cdef Problem look_for_target(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t slot = whole_or(given, NONE), detection = entity.bor.traits.detection
    cdef const Clip* clip = clip_for(sim, entity, slot)
    if slot >= 0 and clip == NULL:
        return NULL
    entity.bor.traits.detection = add(detection, whole_or(&given[1], 0))
    give_entity(result, sim, find_target(sim, entity, clip))
    entity.bor.traits.detection = detection
    return NULL


cdef Problem check_range(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* target = entity_given(sim, given)
    cdef const Clip* clip = clip_for(sim, entity, whole_or(&given[1], entity.slot))
    return give_integer(result, target != NULL and clip != NULL and in_range(entity, target, clip))


declare_function(
    "damageentity", "entity attacker force drop type", SUBJECT_ENTITY, damage,
    "Hits it, past any guard or invincibility to boxes; 1 if that counted.",
)
declare_function(
    "getcomputeddamage", "entity attacker force drop type", SUBJECT_ENTITY, compute_damage,
    "What that hit would take, after offense and defense.",
)
declare_function("tossentity", "entity height x z", SUBJECT_ENTITY, toss_entity, "Gives it those speeds.")
declare_function(
    "bindentity", "entity target x z height direction flags sort", SUBJECT_ENTITY, bind_entity,
    "Keeps it at that offset from the target, on each axis that is not NULL. A NULL target frees it.",
)
declare_function(
    "dograb", "entity victim adjust", SUBJECT_ENTITY, grab,
    "Starts a hold; 1 if it did. With `adjust` 0 they are first drawn together, if there is room.",
)
declare_function("pickup", "entity item", SUBJECT_ENTITY, pick_item_up, "Takes the item, from any distance.")
declare_function("finditem", "entity", SUBJECT_WORLD, look_for_item, "The item that native AI would fetch.")
declare_function(
    "findtarget", "entity animation detection", SUBJECT_ENTITY, look_for_target,
    "Whom native AI would go after, within that animation's range if one is given.",
)
declare_function(
    "checkrange", "entity target animation", SUBJECT_ENTITY, check_range,
    "1 if the target is within the range of that animation, or of the current one.",
)
