"""The methods that scripts call in a module, where they are its own or differ from a pack's."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t
from libc.string cimport memset

from engine._core.boundary cimport VALUE_ENTITY, VALUE_INTEGER, VALUE_NIL, VALUE_TEXT, Problem, Value
from engine._core.entities cimport SAME_LINE_DEPTH
from engine._core.fixed cimport clamp, saturate, widen
from engine._core.grapple cimport partner_of
from engine._core.members cimport code
from engine._core.openbor.actor cimport (
    ACTION_NONE, BIND_ANIMATION, BIND_DEPTH, BIND_FRAME, BIND_HEIGHT, BIND_X, IDLE_READY, INVINCIBLE_HP_RESET,
    Bind,
)
from engine._core.openbor.basics cimport (
    PIT_FLOOR, Search, after, clip_for, clip_of, gap, has, in_air, is_a, is_dead, is_reacting, next_in,
    present, search_for,
)
from engine._core.openbor.codes cimport (
    ANI_BACKRUN, ANI_BLOCK, ANI_DOWN, ANI_GRABATTACK, ANI_GRABUP2, ANI_RUN, ANI_THROW, TURN_NONE, TURN_SAME,
    TYPE_OBSTACLE, TYPE_PLAYER, family_of,
)
from engine._core.openbor.content cimport Clip, Shot, Vector
from engine._core.openbor.deaths cimport depart
from engine._core.openbor.ground cimport floor_at
from engine._core.openbor.holds cimport begin_throw, finish_off, let_go, seize, strike_in_hold
from engine._core.openbor.missiles cimport launch_knife
from engine._core.openbor.playback cimport enter_frame, restart, show
from engine._core.openbor.relations cimport can_damage, hostile_types, is_hostile
from engine._core.openbor.seats cimport place_idle
from engine._core.openbor.states cimport begin_attack, begin_jump, clear_states, raise_guard
from engine._core.openbor.targeting cimport distance_between, find_target, in_range
from engine._core.state cimport Entity, Sim, handle_of
from engine._core.tables cimport NONE
from engine._core.values cimport (
    RAW_PER_UNIT, give_boolean, give_entity, give_thousandths, is_true, to_integer, to_optional,
)


cdef inline char lower(char letter) noexcept nogil:
    return letter | 32 if 65 <= letter <= 90 else letter


cdef bint is_called(const char* name, const Value* given) noexcept nogil:
    """Whatever the case of its letters, as everywhere in a module."""
    cdef size_t index = 0
    if given.kind != VALUE_TEXT or not name[0]:
        return False
    while name[index] and lower(name[index]) == lower(given.text[index]):
        index += 1
    return not name[index] and not given.text[index]


cdef int32_t model_called(const Sim* sim, const Value* given) noexcept nogil:
    cdef int32_t model
    for model in range(sim.tables.model_count):
        if is_called(sim.tables.names[model], given):
            return model
    return NONE


cdef int32_t slot_called(const Sim* sim, const Value* given) noexcept nogil:
    """By its name, or by the number that `current_animation` gives."""
    cdef int32_t slot
    if given.kind == VALUE_INTEGER:
        return saturate(given.integer)
    for slot in range(sim.tables.module.slot_name_count):
        if is_called(sim.tables.module.slot_names[slot], given):
            return slot
    return NONE


cdef inline Entity* entity_in(Sim* sim, const Value* given) noexcept nogil:
    return present(sim, given.integer) if given.kind == VALUE_ENTITY else NULL


cdef void play_as_move(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    """In a jump or a hold it is an attack made there."""
    cdef Entity* victim = partner_of(sim, entity)
    if victim != NULL and slot == ANI_THROW:
        begin_throw(sim, entity, victim)
    elif victim != NULL and ANI_GRABATTACK <= slot <= ANI_GRABUP2 and (slot - ANI_GRABATTACK) % 2 == 0:
        strike_in_hold(sim, entity, victim, slot)
    elif victim != NULL:
        finish_off(sim, entity, victim, slot)
    elif entity.bor.jumping:
        restart(sim, entity, slot)
    elif slot == ANI_BLOCK:
        raise_guard(sim, entity)
    else:
        clear_states(&entity.bor)
        begin_attack(sim, entity, NONE)
        restart(sim, entity, slot)


cdef Problem get_nearest_opponent(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t side = <int32_t>is_true(&given[1]) - <int32_t>is_true(&given[2])
    cdef Search search = search_for(sim, hostile_types(entity) & ~TYPE_OBSTACLE)
    cdef Entity* nearest = NULL
    cdef Entity* other
    while (other := next_in(sim, &search)) != NULL:
        if other == entity or other.owner or is_dead(other) or not is_hostile(sim, entity, other):
            continue
        if is_a(entity, TYPE_PLAYER) and is_a(other, TYPE_PLAYER):
            continue
        if (<int64_t>other.x - entity.x) * entity.facing * side < 0:
            continue
        if is_true(&given[0]) and gap(other.depth, entity.depth) > widen(SAME_LINE_DEPTH):
            continue
        if nearest == NULL or distance_between(entity, other) < distance_between(entity, nearest):
            nearest = other
    return give_entity(result, sim, nearest)


cdef Problem check_being_hit(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Hits apply by themselves in a module."""
    return give_boolean(result, is_reacting(entity))


cdef Problem check_being_grabbed(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, entity.link != 0 and not entity.bor.holding)


cdef Problem default_physics(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Movement applies by itself in a module."""
    return NULL


cdef Problem grab_target(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Entity* victim = entity_in(sim, given)
    cdef int64_t reach = 5 * <int64_t>entity.bor.traits.grab_distance // 6
    if given[0].kind != VALUE_NIL and given[0].kind != VALUE_ENTITY:
        return "needs an entity, or nil for the nearest opponent"
    if to_optional(&given[1], RAW_PER_UNIT, &reach) != NULL:
        return "needs a number for its range"
    if given[0].kind == VALUE_NIL:
        victim = find_target(sim, entity, NULL)
    if victim == NULL or victim == entity or not entity.bor.idle or gap(entity.x, victim.x) > reach:
        return give_boolean(result, False)
    if 3 * gap(entity.depth, victim.depth) >= entity.bor.traits.grab_distance:
        return give_boolean(result, False)
    return give_boolean(result, seize(sim, entity, victim))


cdef Problem try_spawn_item(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t[6] numbers = [0, 0, 0, 0, 0, 0]
    cdef Entity* missile
    cdef Shot shot
    cdef int index
    memset(&shot, 0, sizeof(Shot))
    shot.knife = model_called(sim, given)
    if shot.knife == NONE:
        return "needs the name of a model of this module"
    for index in range(6):
        if to_optional(&given[index + 1], RAW_PER_UNIT if index < 4 else 1, &numbers[index]) != NULL:
            return "needs finite numbers after the name"
    shot.offset = Vector(saturate(numbers[0]), saturate(numbers[1]), 0)
    shot.velocity = Vector(saturate(numbers[2] // 2), saturate(numbers[3]), 0)  # knives fly at double
    shot.sets_velocity = given[3].kind != VALUE_NIL or given[4].kind != VALUE_NIL
    shot.turn = TURN_SAME
    shot.palette = NONE
    missile = launch_knife(sim, entity, &shot)
    if missile != NULL and numbers[5] > 0:
        missile.lifetime = saturate(numbers[5])
    return give_entity(result, sim, missile)


cdef Problem set_animation(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """All but standing and walking are played out as attacks are."""
    cdef int32_t slot = slot_called(sim, given)
    cdef int64_t number = 0
    if not has(sim, entity, slot):
        return "needs the name of one of its animations"
    if to_optional(&given[1], 1, &number) != NULL or number < 0:
        return "needs a starting frame of 0 or more"
    if is_reacting(entity) or (entity.link and not entity.bor.holding):
        return NULL
    if family_of(slot) <= ANI_DOWN or slot == ANI_RUN or slot == ANI_BACKRUN:
        if not entity.bor.jumping and not entity.link:
            clear_states(&entity.bor)
            entity.bor.action = ACTION_NONE
            entity.bor.idle = IDLE_READY
        show(sim, entity, slot)
    else:
        play_as_move(sim, entity, slot)
    if number:
        enter_frame(sim, entity, <int32_t>min(number, clip_of(sim, entity).frame_count - 1))
    return NULL


cdef Problem return_to_standing(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if not is_reacting(entity) and not entity.bor.jumping:
        let_go(sim, entity)
    return NULL


cdef Problem remove(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    depart(sim, entity)
    return NULL


cdef Problem spawn(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t model = model_called(sim, given)
    cdef int64_t x = 0, depth = 0
    if model == NONE:
        return "needs the name of a model of this module"
    if to_integer(&given[1], RAW_PER_UNIT, &x) != NULL or to_integer(&given[2], RAW_PER_UNIT, &depth) != NULL:
        return "needs finite numbers for x and y"
    return give_entity(result, sim, place_idle(sim, model, saturate(x), saturate(depth), NONE))


cdef Problem shake(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """A module's quake halves every 8 ticks, so a longer one starts larger."""
    cdef int64_t ticks = 0
    cdef Problem problem = to_integer(given, 1, &ticks)
    if ticks > 0:
        sim.world.stage.bor.quake = 1 << clamp(ticks // 8, 1, 3)
    return problem


cdef Problem make_invincible(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t flags = 0, ticks = 0
    if to_integer(&given[0], 1, &flags) != NULL or not 0 <= flags < 2 * INVINCIBLE_HP_RESET:
        return "needs a sum of the numbers in the Invincible table"
    if to_integer(&given[1], 1, &ticks) != NULL:
        return "needs a number of ticks"
    entity.bor.invincible = <int32_t>flags
    entity.bor.invincible_time = after(sim, ticks)
    entity.bor.blinks &= is_dead(entity)
    return NULL


cdef Problem has_animation(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_boolean(result, has(sim, entity, slot_called(sim, given)))


cdef Problem is_in_range(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* target = entity_in(sim, given)
    cdef const Clip* clip = clip_for(sim, entity, slot_called(sim, &given[1]))
    if clip == NULL:
        return "needs an entity and the name of one of its own animations"
    return give_boolean(result, target != NULL and in_range(entity, target, clip))


cdef Problem is_hostile_to(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* other = entity_in(sim, given)
    return give_boolean(result, other != NULL and other != entity and is_hostile(sim, entity, other))


cdef Problem is_able_to_damage(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* other = entity_in(sim, given)
    return give_boolean(result, other != NULL and other != entity and can_damage(sim, entity, other))


cdef Problem jump(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if not entity.bor.idle or in_air(entity):
        return give_boolean(result, False)
    return give_boolean(result, begin_jump(sim, entity, is_true(given), False, entity.impulse_depth))


cdef Problem bind_to(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* target = entity_in(sim, given)
    cdef int32_t[3] axes = [BIND_X, BIND_HEIGHT, BIND_DEPTH]
    cdef int64_t[3] offsets = [0, 0, 0]
    cdef int32_t index, matches = BIND_ANIMATION | BIND_FRAME if is_true(&given[4]) else 0
    if (target == NULL and given[0].kind != VALUE_NIL) or target == entity:
        return "needs another entity that is alive, or nil"
    for index in range(3):
        if to_optional(&given[index + 1], RAW_PER_UNIT, &offsets[index]) != NULL:
            return "needs finite numbers or nil for x, y and z"
        matches |= axes[index] * (given[index + 1].kind != VALUE_NIL)
    entity.bor.bind = Bind(
        handle_of(sim, target) if target != NULL else 0, matches,
        Vector(saturate(offsets[0]), saturate(offsets[1]), saturate(offsets[2])),
        TURN_SAME if matches & BIND_ANIMATION else TURN_NONE, 1, 0, 0, 0,
    )
    return NULL


cdef Problem get_floor(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t x = 0, depth = 0, floor
    if to_integer(&given[0], RAW_PER_UNIT, &x) != NULL or to_integer(&given[1], RAW_PER_UNIT, &depth) != NULL:
        return "needs finite numbers for x and y"
    floor = floor_at(sim, NULL, saturate(x), saturate(depth), INT32_MAX)
    return NULL if floor == PIT_FLOOR else give_thousandths(result, -floor)


MODULE_METHODS = {
    "get_nearest_opponent": code(get_nearest_opponent),
    "check_being_hit": code(check_being_hit),
    "check_being_grabbed": code(check_being_grabbed),
    "apply_default_physics": code(default_physics),
    "try_grab": code(grab_target),
    "try_spawn_item": code(try_spawn_item),
    "set_animation": code(set_animation),
    "return_to_standing": code(return_to_standing),
    "remove": code(remove),
    "spawn": code(spawn),
    "shake": code(shake),
    "make_invincible": code(make_invincible),
    "has_animation": code(has_animation),
    "is_in_range": code(is_in_range),
    "is_hostile_to": code(is_hostile_to),
    "can_damage": code(is_able_to_damage),
    "jump": code(jump),
    "bind_to": code(bind_to),
    "floor_at": code(get_floor),
}
