# The pointers that entity properties give. Each is a number with its kind in the bits from PART_SHIFT up.

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport VALUE_ENTITY, VALUE_NIL, Problem, Value
from engine._core.openbor.script.declaring cimport Fields
from engine._core.state cimport Entity, Sim, find, handle_of
from engine._core.table cimport PART_SHIFT, SUBJECT_ENTITY, Member
from engine._core.tables cimport NONE
from engine._core.values cimport to_whole

cdef enum:
    PART_ANIMATION = 32     # these are followed by a row of the content's tables or a code,
    PART_MODEL
    PART_ACTION
    PART_BUILD
    PART_MIND
    PART_TERRAIN
    PART_BIND               # and from here on by an entity's handle
    PART_FACTION
    PART_MODEL_DATA
    PART_DEFENSES
    PART_OFFENSES
    PART_ATTACK_IDS
    PART_COMBO_STEPS
    PART_LANDING
    PART_LOOT
    PART_RUSH
    PART_SCRIPTS
    PART_VARIABLES
    PART_DRAIN              # these two also have a place in their list
    PART_WAYPOINT
    PLACE_SHIFT = 46        # above any entity's handle


cdef inline Problem give_pointer(Value* result, int64_t kind, int64_t number) noexcept nogil:
    result.kind = VALUE_ENTITY
    result.integer = kind << PART_SHIFT | number
    return NULL


cdef inline int64_t number_behind(const Value* given, int64_t kind) noexcept nogil:
    """NONE for any other value."""
    if given.kind != VALUE_ENTITY or given.integer >> PART_SHIFT != kind:
        return NONE
    return given.integer - (kind << PART_SHIFT)


cdef inline Problem give_part(Value* result, const Sim* sim, const Entity* entity, int kind) noexcept nogil:
    return give_pointer(result, kind, handle_of(sim, entity))


cdef inline Entity* whole_of(Sim* sim, const Value* given, int64_t kind) noexcept nogil:
    """The entity that a pointer of that kind leads into; NULL for any other value, or one that has left."""
    cdef int64_t number = number_behind(given, kind)
    return find(sim, number & ((<int64_t>1 << PLACE_SHIFT) - 1)) if number != NONE else NULL


cdef inline Problem wrong_pointer() noexcept nogil:
    return "needs what this property gives for an entity that is still in the world"


cdef inline Problem to_other(
    Sim* sim, const Entity* entity, const Value* given, Entity** other
) noexcept nogil:
    """NULL is allowed, and stands for one that is leaving too."""
    other[0] = find(sim, given.integer) if given.kind == VALUE_ENTITY else NULL
    if other[0] == entity or (other[0] == NULL and given.kind != VALUE_NIL):
        return "needs another entity that is in the world, or NULL"
    other[0] = other[0] if other[0] != NULL and not other[0].leaving else NULL
    return NULL


cdef inline Problem to_code(
    const Value* given, int64_t lowest, int64_t highest, int32_t* code
) noexcept nogil:
    """Leaves `code` as it is on failure."""
    cdef int64_t number = 0
    cdef Problem problem = to_whole(given, &number)
    if problem == NULL and not lowest <= number <= highest:
        return "has no such value"
    if problem == NULL:
        code[0] = <int32_t>number
    return problem


cdef inline Problem to_truth(const Value* given, bint* truth) noexcept nogil:
    cdef int64_t number = 0
    cdef Problem problem = to_whole(given, &number)
    truth[0] = number != 0
    return problem


cdef inline Problem to_facing(const Value* given, int32_t* facing) noexcept nogil:
    """From a DIRECTION_ constant; 0 for DIRECTION_NONE."""
    cdef int64_t number = 0
    cdef Problem problem = to_whole(given, &number)
    facing[0] = 0 if number < 0 else 1 if number else -1
    return problem


cdef inline void bound(Member* member, int64_t lowest, int64_t highest) noexcept:
    member.lowest, member.highest = lowest, highest


cdef inline Fields entity_fields():
    return Fields(
        "entity_property", "get_entity_property", "set_entity_property", SUBJECT_ENTITY, "ENTITY_PROPERTY_"
    )


cdef inline Fields part_fields(str owner, int32_t kind):
    """Those of get_OWNER_property() and set_OWNER_property(), with constants that start OWNER_PROPERTY_."""
    name = f"{owner}_property"
    return Fields(name, f"get_{name}", f"set_{name}", SUBJECT_ENTITY, f"{name.upper()}_", kind)


cdef inline void add_old_name(Fields fields, str name, str original) except *:
    """One that earlier versions of OpenBOR used, and that has no constant."""
    prefix, fields.prefix = fields.prefix, ""
    fields.alias(name, fields.owner, original)
    fields.prefix = prefix
