"""The lists that an entity's pointers lead to: attack IDs, combo steps, recursive damage and waypoints.

A pointer to one entry has its place in the list, so these accessors find their own subject.
"""

from libc.stdint cimport INT32_MAX, INT32_MIN, int32_t, int64_t
from libc.string cimport memmove, memset

from engine._core.boundary cimport VALUE_ENTITY, VALUE_NIL, Problem, Value
from engine._core.fixed cimport PIXEL, fixed, saturate
from engine._core.openbor.actor cimport HOLD_MOVES, MAX_WAYPOINTS, ActiveDrain, Actor, Waypoint
from engine._core.openbor.basics cimport present, rules_of
from engine._core.openbor.codes cimport DRAIN_HP, DRAIN_MP, DRAIN_NON_LETHAL, LONGEST_CHAIN
from engine._core.openbor.script.declaring cimport Fields, declare_function, layout_of
from engine._core.openbor.script.parts cimport (
    PART_ATTACK_IDS, PART_COMBO_STEPS, PART_DRAIN, PART_WAYPOINT, PLACE_SHIFT, bound, entity_fields,
    give_part, give_pointer, part_fields, to_code, whole_of, wrong_pointer,
)
from engine._core.state cimport STRIKE_MEMORY, Entity, Sim, find, handle_of
from engine._core.table cimport PART_SHIFT, SUBJECT_ENTITY, SUBJECT_WORLD, WHOLE
from engine._core.values cimport give_decimal, give_entity, give_integer, give_nil, to_integer

cdef int32_t DRAIN_MODES = DRAIN_HP | DRAIN_MP | DRAIN_NON_LETHAL
cdef Problem NO_DRAIN = "needs recursive damage that is still going on"
cdef Problem NO_ATTACK_ID = "needs an entity's attack_id_incoming, and an index from 0 to 7"
cdef Problem NO_COMBO_STEP = "needs an entity's combo_step, and an index from 0 to 4"
cdef Problem NO_WAYPOINT = "needs a waypoint of an entity that is still in the world"


cdef inline Problem give_entry(
    Value* result, const Sim* sim, const Entity* entity, int kind, int64_t place
) noexcept nogil:
    return give_pointer(result, kind, place << PLACE_SHIFT | handle_of(sim, entity))


cdef inline int32_t place_of(const Value* pointer) noexcept nogil:
    return <int32_t>((pointer.integer & ((<int64_t>1 << PART_SHIFT) - 1)) >> PLACE_SHIFT)


cdef int32_t* cell_at(Sim* sim, const Value* given, int32_t kind) noexcept nogil:
    """`given` is a pointer to attack IDs or to combo steps, and an index. NULL if either is wrong."""
    cdef Entity* entity = whole_of(sim, given, kind)
    cdef int32_t index = 0, size = STRIKE_MEMORY if kind == PART_ATTACK_IDS else <int32_t>HOLD_MOVES
    if entity == NULL or to_code(&given[1], 0, size - 1, &index) != NULL:
        return NULL
    if kind == PART_ATTACK_IDS:
        return <int32_t*>&entity.strikes_taken[index]
    return &entity.bor.chain_steps[index]


cdef Problem read_cell(const int32_t* cell, Problem absent, Value* result) noexcept nogil:
    return give_integer(result, cell[0]) if cell != NULL else absent


cdef Problem write_cell(int32_t* cell, Problem absent, const Value* given, int64_t highest) noexcept nogil:
    return to_code(given, 0, highest, cell) if cell != NULL else absent


cdef Problem get_attack_ids(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_ATTACK_IDS)


cdef Problem set_attack_ids(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_ATTACK_IDS)
    cdef int32_t only = 0
    if source != NULL:
        memmove(entity.strikes_taken, source.strikes_taken, sizeof(entity.strikes_taken))
    elif to_code(given, 0, INT32_MAX, &only) == NULL:
        memset(entity.strikes_taken, 0, sizeof(entity.strikes_taken))
        entity.strikes_taken[0] = only
    else:
        return wrong_pointer()
    return NULL


cdef Problem get_attack_id(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return read_cell(cell_at(sim, given, PART_ATTACK_IDS), NO_ATTACK_ID, result)


cdef Problem set_attack_id(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return write_cell(cell_at(sim, given, PART_ATTACK_IDS), NO_ATTACK_ID, &given[2], INT32_MAX)


cdef Problem get_combo_steps(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_COMBO_STEPS)


cdef Problem set_combo_steps(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_COMBO_STEPS)
    if source == NULL:
        return wrong_pointer()
    memmove(entity.bor.chain_steps, source.bor.chain_steps, sizeof(entity.bor.chain_steps))
    return NULL


cdef Problem get_combo_step(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return read_cell(cell_at(sim, given, PART_COMBO_STEPS), NO_COMBO_STEP, result)


cdef Problem set_combo_step(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return write_cell(cell_at(sim, given, PART_COMBO_STEPS), NO_COMBO_STEP, &given[2], LONGEST_CHAIN)


cdef ActiveDrain* drain_behind(Sim* sim, const Value* pointer) noexcept nogil:
    cdef Entity* entity = whole_of(sim, pointer, PART_DRAIN)
    if entity == NULL or place_of(pointer) >= entity.bor.drain_count:
        return NULL
    return &entity.bor.drains[place_of(pointer)]


cdef Problem get_drains(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entry(result, sim, entity, PART_DRAIN, 0) if entity.bor.drain_count else give_nil(result)


cdef Problem set_drains(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* first = drain_behind(sim, given)
    cdef int32_t count = 0
    if first != NULL:
        count = whole_of(sim, given, PART_DRAIN).bor.drain_count - place_of(given)
        memmove(entity.bor.drains, first, count * sizeof(ActiveDrain))
    elif given.kind != VALUE_NIL:
        return NO_DRAIN
    entity.bor.drain_count = count
    return NULL


cdef Problem get_next_drain(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* victim = whole_of(sim, given, PART_DRAIN)
    if drain_behind(sim, given) == NULL:
        return NO_DRAIN
    if place_of(given) + 1 == victim.bor.drain_count:
        return give_nil(result)
    return give_entry(result, sim, victim, PART_DRAIN, place_of(given) + 1)


cdef Problem get_drain_owner(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* active = drain_behind(sim, given)
    return give_entity(result, sim, present(sim, active.source)) if active != NULL else NO_DRAIN


cdef Problem set_drain_owner(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef ActiveDrain* active = drain_behind(sim, given)
    cdef const Entity* owner = find(sim, given[1].integer) if given[1].kind == VALUE_ENTITY else NULL
    if active == NULL:
        return NO_DRAIN
    if owner == NULL and given[1].kind != VALUE_NIL:
        return "needs an entity that is in the world, or NULL"
    active.source = handle_of(sim, owner) if owner != NULL else 0
    return NULL


cdef Problem get_drain_force(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* active = drain_behind(sim, given)
    return give_integer(result, active.drain.force) if active != NULL else NO_DRAIN


cdef Problem set_drain_force(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef ActiveDrain* active = drain_behind(sim, given)
    return NO_DRAIN if active == NULL else to_code(&given[1], INT32_MIN, INT32_MAX, &active.drain.force)


cdef Problem get_drain_mode(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* active = drain_behind(sim, given)
    return give_integer(result, active.drain.mode) if active != NULL else NO_DRAIN


cdef Problem set_drain_mode(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef ActiveDrain* active = drain_behind(sim, given)
    return NO_DRAIN if active == NULL else to_code(&given[1], 0, DRAIN_MODES, &active.drain.mode)


cdef Problem get_drain_rate(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* active = drain_behind(sim, given)
    return give_integer(result, active.drain.interval) if active != NULL else NO_DRAIN


cdef Problem set_drain_rate(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef ActiveDrain* active = drain_behind(sim, given)
    return NO_DRAIN if active == NULL else to_code(&given[1], 0, INT32_MAX, &active.drain.interval)


cdef Problem get_drain_tick(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* active = drain_behind(sim, given)
    return give_integer(result, active.next_time) if active != NULL else NO_DRAIN


cdef Problem set_drain_tick(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef ActiveDrain* active = drain_behind(sim, given)
    return NO_DRAIN if active == NULL else to_code(&given[1], 0, INT32_MAX, &active.next_time)


cdef Problem get_drain_time(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* active = drain_behind(sim, given)
    return give_integer(result, active.end_time) if active != NULL else NO_DRAIN


cdef Problem set_drain_time(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef ActiveDrain* active = drain_behind(sim, given)
    return NO_DRAIN if active == NULL else to_code(&given[1], 0, INT32_MAX, &active.end_time)


cdef Problem get_drain_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* active = drain_behind(sim, given)
    return give_integer(result, active.type) if active != NULL else NO_DRAIN


cdef Problem set_drain_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef ActiveDrain* active = drain_behind(sim, given)
    cdef int32_t last = rules_of(sim).attack_types - 1
    return NO_DRAIN if active == NULL else to_code(&given[1], 0, last, &active.type)


cdef Problem get_drain_index(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* active = drain_behind(sim, given)
    return give_integer(result, active.drain.index) if active != NULL else NO_DRAIN


cdef Problem set_drain_index(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef ActiveDrain* active = drain_behind(sim, given)
    return NO_DRAIN if active == NULL else to_code(&given[1], INT32_MIN, INT32_MAX, &active.drain.index)


cdef Problem get_drain_tag(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const ActiveDrain* active = drain_behind(sim, given)
    return give_integer(result, active.drain.tag) if active != NULL else NO_DRAIN


cdef Problem set_drain_tag(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef ActiveDrain* active = drain_behind(sim, given)
    return NO_DRAIN if active == NULL else to_code(&given[1], INT32_MIN, INT32_MAX, &active.drain.tag)


cdef Waypoint* waypoint_behind(Sim* sim, const Value* pointer) noexcept nogil:
    cdef Entity* entity = whole_of(sim, pointer, PART_WAYPOINT)
    return &entity.bor.waypoints[place_of(pointer)] if entity != NULL else NULL


cdef Problem get_waypoints(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entry(result, sim, entity, PART_WAYPOINT, 0)


cdef Problem set_waypoints(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_WAYPOINT)
    if source != NULL:
        memmove(entity.bor.waypoints, source.bor.waypoints, sizeof(entity.bor.waypoints))
    elif given.kind != VALUE_NIL:
        return wrong_pointer()
    entity.bor.waypoint_count = source.bor.waypoint_count if source != NULL else 0
    return NULL


cdef Problem get_waypoint(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* walker = whole_of(sim, given, PART_WAYPOINT)
    cdef int32_t place = 0
    if walker == NULL or to_code(&given[1], 0, MAX_WAYPOINTS - 1, &place) != NULL:
        return "needs an entity's waypoint_collection, and an index from 0 to 7"
    return give_entry(result, sim, walker, PART_WAYPOINT, place)


cdef Problem move_waypoint(fixed* coordinate, const Value* given) noexcept nogil:
    cdef int64_t raw = 0
    cdef Problem problem = to_integer(given, PIXEL, &raw)
    if problem == NULL:
        coordinate[0] = saturate(raw)
    return problem


cdef Problem get_waypoint_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Waypoint* waypoint = waypoint_behind(sim, given)
    return give_decimal(result, waypoint.x) if waypoint != NULL else NO_WAYPOINT


cdef Problem set_waypoint_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Waypoint* waypoint = waypoint_behind(sim, given)
    return move_waypoint(&waypoint.x, &given[1]) if waypoint != NULL else NO_WAYPOINT


cdef Problem get_waypoint_z(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Waypoint* waypoint = waypoint_behind(sim, given)
    return give_decimal(result, waypoint.depth) if waypoint != NULL else NO_WAYPOINT


cdef Problem set_waypoint_z(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Waypoint* waypoint = waypoint_behind(sim, given)
    return move_waypoint(&waypoint.depth, &given[1]) if waypoint != NULL else NO_WAYPOINT


cdef void declare_pointers(Fields fields, Actor* actor) except *:
    fields.computed(
        "attack_id_incoming", "pointer", get_attack_ids, set_attack_ids,
        "The strikes that cannot hit it again, for `get_attack_id_value`. A number replaces them all.",
    )
    fields.computed("combo_step", "pointer", get_combo_steps, set_combo_steps, "For `get_combo_step_value`.")
    fields.computed(
        "recursive_damage", "pointer", get_drains, set_drains,
        "The first that it suffers, for `get_recursive_damage_property`, or NULL. NULL ends them all.",
    )
    fields.computed(
        "waypoint_collection", "pointer", get_waypoints, set_waypoints,
        "For `get_waypoint`. Writing copies the count too.",
    )
    bound(
        fields.stored(
            "waypoint_count", &actor.waypoint_count, WHOLE,
            "Up to 8. Native AI walks to the last, takes it off, and goes on to the one before.",
        ),
        0, MAX_WAYPOINTS,
    )


cdef Fields entry_fields(str owner):
    cdef Fields fields = part_fields(owner, 0)
    fields.subject = SUBJECT_WORLD
    return fields


cdef void declare_drains(Fields fields) except *:
    fields.computed("force", "integer", get_drain_force, set_drain_force, "What each tick of it takes.")
    fields.computed("mode", "integer", get_drain_mode, set_drain_mode, "`DAMAGE_RECURSIVE_MODE_` flags.")
    fields.computed(
        "rate", "integer", get_drain_rate, set_drain_rate, "Ticks of the clock between two of its own."
    )
    fields.computed("tick", "integer", get_drain_tick, set_drain_tick, "When it next takes effect.")
    fields.computed("time", "integer", get_drain_time, set_drain_time, "When it ends.")
    fields.computed("type", "integer", get_drain_type, set_drain_type, "An `ATK_` constant.")
    fields.computed(
        "index", "integer", get_drain_index, set_drain_index, "A new one with the same index replaces it."
    )
    fields.computed("tag", "integer", get_drain_tag, set_drain_tag, "Informational. For a script's own use.")
    fields.computed("owner", "entity", get_drain_owner, set_drain_owner, "Who is to blame for it.")
    fields.computed("next", "pointer", get_next_drain, NULL, "The next that the entity suffers, or NULL.")


cdef void declare_waypoints(Fields fields) except *:
    fields.computed("x", "float", get_waypoint_x, set_waypoint_x, "A waypoint's place along the level.")
    fields.computed("z", "float", get_waypoint_z, set_waypoint_z, "Its depth.")


declare_pointers(entity_fields(), &(<Entity*>layout_of(SUBJECT_ENTITY)).bor)
declare_drains(entry_fields("recursive_damage"))
declare_waypoints(entry_fields("axis_plane_lateral_float"))
declare_function(
    "get_attack_id_value", "ids index", SUBJECT_WORLD, get_attack_id, "From 0, the newest, to 7."
)
declare_function("set_attack_id_value", "ids index id", SUBJECT_WORLD, set_attack_id, "Replaces one.")
declare_function(
    "get_combo_step_value", "steps index", SUBJECT_WORLD, get_combo_step,
    "Moves played: 0 of the chain or `grabattack`; 1 to 4 of the backward, forward, down and up grabs.",
)
declare_function("set_combo_step_value", "steps index step", SUBJECT_WORLD, set_combo_step, "Replaces one.")
declare_function(
    "get_waypoint", "waypoints index", SUBJECT_WORLD, get_waypoint,
    "From 0 to 7, for `get_axis_plane_lateral_float_property`.",
)
