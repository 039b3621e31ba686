"""What an entity has from its model: the model itself, its own copy of the header, and its faction."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.openbor.actor cimport MAX_AMENDMENTS, Amendments
from engine._core.openbor.amendments cimport AMEND_OFFENSE, keep_run
from engine._core.openbor.codes cimport CONSTRAINTS_WRITTEN
from engine._core.openbor.content cimport Allegiance, Traits
from engine._core.openbor.events cimport take_up_hooks
from engine._core.openbor.script.declaring cimport Fields, layout_of
from engine._core.openbor.script.parts cimport (
    PART_DEFENSES, PART_FACTION, PART_MODEL, PART_MODEL_DATA, PART_OFFENSES, PART_SCRIPTS, entity_fields,
    give_part, give_pointer, number_behind, part_fields, whole_of, wrong_pointer,
)
from engine._core.openbor.weapons cimport change_model
from engine._core.state cimport Entity, Sim
from engine._core.table cimport DECIMAL, SUBJECT_ENTITY, SUBJECT_WORLD, WHOLE
from engine._core.tables cimport NONE
from engine._core.values cimport give_integer, give_text

from engine._core.openbor.codes import named
from engine._core.table import CONSTANTS


cdef Problem get_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_pointer(result, PART_MODEL, entity.model)


cdef Problem set_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t model = number_behind(given, PART_MODEL)
    if model == NONE:
        return wrong_pointer()
    change_model(sim, entity, <int32_t>model)
    return NULL


cdef Problem get_own_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_pointer(result, PART_MODEL, entity.bor.own_model)


cdef Problem set_own_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t model = number_behind(given, PART_MODEL)
    if model == NONE:
        return wrong_pointer()
    entity.bor.own_model = <int32_t>model
    take_up_hooks(sim, entity)
    return NULL


cdef Problem get_data(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_MODEL_DATA)


cdef Problem set_data(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Its type and the number of its colour sets go with its place in the census and its pictures."""
    cdef const Entity* source = whole_of(sim, given, PART_MODEL_DATA)
    cdef int32_t type = entity.bor.traits.type, palette_count = entity.bor.traits.palette_count
    if source == NULL:
        return wrong_pointer()
    entity.bor.traits = source.bor.traits
    entity.bor.traits.type, entity.bor.traits.palette_count = type, palette_count
    return NULL


cdef Problem get_faction(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_FACTION)


cdef Problem set_faction(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_FACTION)
    if source == NULL:
        return wrong_pointer()
    entity.bor.traits.allegiance = source.bor.traits.allegiance
    return NULL


cdef Problem get_scripts(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_SCRIPTS)


cdef Problem set_scripts(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_SCRIPTS)
    if source == NULL:
        return wrong_pointer()
    if source != entity:
        entity.bor.script_model = source.model if source.bor.script_model == NONE else source.bor.script_model
        take_up_hooks(sim, entity)
    return NULL


cdef Problem copy_amendments(Entity* entity, const Entity* source, bint of_offense) noexcept nogil:
    """Those of its offense or those of its defense, keeping the entity's own of the other kind."""
    cdef const Amendments* changes
    cdef Amendments kept
    cdef int32_t index, from_source
    kept.count = 0
    for from_source in range(2):
        changes = &source.bor.amendments if from_source else &entity.bor.amendments
        for index in range(changes.count):
            if ((changes.runs[index].field == AMEND_OFFENSE) == of_offense) == from_source:
                keep_run(&kept, changes.runs[index])
    if kept.count > MAX_AMENDMENTS:
        return "would leave the entity with too many changed defenses and offenses"
    entity.bor.amendments.count = kept.count
    for index in range(kept.count):
        entity.bor.amendments.runs[index] = kept.runs[index]
    return NULL


cdef Problem get_defenses(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_DEFENSES)


cdef Problem set_defenses(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_DEFENSES)
    cdef Problem problem = wrong_pointer() if source == NULL else copy_amendments(entity, source, False)
    if problem == NULL:
        entity.bor.traits.first_defense = source.bor.traits.first_defense
    return problem


cdef Problem get_offenses(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_OFFENSES)


cdef Problem set_offenses(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_OFFENSES)
    cdef Problem problem = wrong_pointer() if source == NULL else copy_amendments(entity, source, True)
    if problem == NULL:
        entity.bor.traits.first_offense = source.bor.traits.first_offense
    return problem


cdef Problem get_constraints(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.traits.move & ~CONSTRAINTS_WRITTEN)


cdef Problem get_model_index(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* wearer = whole_of(sim, given, PART_MODEL_DATA)
    cdef int64_t model = wearer.model if wearer != NULL else number_behind(given, PART_MODEL)
    return give_integer(result, model) if model != NONE else <Problem>"needs a model, or model data"


cdef Problem get_model_name(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Problem problem = get_model_index(sim, entity, given, result)
    return problem if problem != NULL else give_text(result, sim.tables.names[result.integer])


cdef void declare_pointers(Fields fields) except *:
    fields.computed(
        "model", "pointer", get_model, set_model,
        "The one that it wears. Writing changes it as a weapon does.",
    )
    fields.computed(
        "model_default", "pointer", get_own_model, set_own_model, "The one that it wears with no weapon."
    )
    fields.computed(
        "model_data", "pointer", get_data, set_data,
        "Its copy of the model's header, for `get_model_property`. Writing leaves its type as it is.",
    )
    fields.computed("faction", "pointer", get_faction, set_faction, "For `get_faction_property`.")
    fields.computed(
        "defense_collection", "pointer", get_defenses, set_defenses,
        "Its `defense` against every attack type.",
    )
    fields.computed(
        "offense_collection", "pointer", get_offenses, set_offenses, "Its `offense` with every attack type."
    )
    fields.computed(
        "script_collection", "pointer", get_scripts, set_scripts,
        "Its event scripts. Writing another's runs those of that one's model; animation scripts stay.",
    )


cdef void declare_header(Fields fields, Traits* traits) except *:
    fields.stored("air_control", &traits.air, WHOLE, "`AIR_CONTROL_` flags.")
    fields.stored(
        "move_config_flags", &traits.move, WHOLE, "`MOVE_CONSTRAINT_` flags."
    ).getter[1] = get_constraints
    fields.stored("run_config_flags", &traits.run, WHOLE, "`RUN_CONFIG_` flags.")
    fields.stored("run_speed", &traits.run_speed, DECIMAL, "Pixels in two ticks.")
    fields.stored("hp", &traits.health, WHOLE, "Its full health.")
    fields.stored("mp", &traits.mp, WHOLE, "Its full MP.")
    fields.stored("pain_config_flags", &traits.pain, WHOLE, "`PAIN_CONFIG_` flags.")
    fields.computed("faction", "pointer", get_faction, set_faction, "The same as the entity's.")
    fields.computed(
        "index", "integer", get_model_index, NULL, "The model's number. A model pointer has it too."
    ).subject = SUBJECT_WORLD
    fields.computed(
        "name", "string", get_model_name, NULL, "The model's name. A model pointer has it too."
    ).subject = SUBJECT_WORLD


cdef void declare_faction(Fields fields, Allegiance* sides) except *:
    fields.stored("group_member", &sides.member, WHOLE, "`FACTION_GROUP_` flags of the groups that it is in.")
    fields.stored("group_hostile", &sides.hostile.groups, WHOLE, "Those that it goes for.")
    fields.stored("group_damage_direct", &sides.damages.groups, WHOLE, "Those that its attacks hit.")
    fields.stored(
        "group_damage_indirect", &sides.damages_thrown.groups, WHOLE, "Those that it hits when thrown."
    )
    fields.stored("type_hostile", &sides.hostile.types, WHOLE, "`TYPE_` flags of those that it goes for.")
    fields.stored("type_damage_direct", &sides.damages.types, WHOLE, "Those that its attacks hit.")
    fields.stored(
        "type_damage_indirect", &sides.damages_thrown.types, WHOLE, "Those that it hits when thrown."
    )


cdef Traits* TRAITS = &(<Entity*>layout_of(SUBJECT_ENTITY)).bor.traits
declare_pointers(entity_fields())
declare_header(part_fields("model", PART_MODEL_DATA), TRAITS)
declare_faction(part_fields("faction", PART_FACTION), &TRAITS.allegiance)
CONSTANTS["MOVE_CONSTRAINT_NONE"] = 0
CONSTANTS.update((f"MOVE_CONSTRAINT_{name.upper()}", flag) for name, flag in named("MOVE_").items())
