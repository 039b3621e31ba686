"""The string-named properties that go by attack type: defense and offense."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport fixed, widen
from engine._core.openbor.amendments cimport (
    AMEND_BLOCKED_DAMAGE, AMEND_BLOCK_POWER, AMEND_BLOCK_THRESHOLD, AMEND_CHIP, AMEND_DAMAGE, AMEND_KNOCKDOWN,
    AMEND_OFFENSE, AMEND_PAIN, amend, defense_against, offense_with,
)
from engine._core.openbor.basics cimport rules_of
from engine._core.openbor.codes cimport HURT_NORMAL
from engine._core.openbor.content cimport Defense
from engine._core.openbor.script.arguments cimport take_fixed
from engine._core.openbor.script.legacy cimport LegacyFields, take_whole
from engine._core.state cimport Entity, Sim
from engine._core.values cimport give_decimal

# OpenBOR's `blocktype`, by CHIP_ code. Its 0 asks for the model's own.
cdef int32_t BLOCK_TYPES[4]
BLOCK_TYPES[:] = [-1, 1, 2, 3]
cdef Problem NO_ROOM = "differs for too many attack types; give neighbouring types the same value"


cdef bint read_type(const Sim* sim, const Value* given, int32_t* type) noexcept nogil:
    """False for one that no model of the module has. NULL is a normal attack."""
    type[0] = HURT_NORMAL
    take_whole(given, type)
    return 0 <= type[0] < rules_of(sim).attack_types


cdef int32_t chip_for(int32_t block_type, int32_t usual) noexcept nogil:
    cdef int32_t chip
    for chip in range(4):
        if BLOCK_TYPES[chip] == block_type:
            return chip
    return usual


cdef Problem give_defense(
    Sim* sim, Entity* entity, const Value* given, Value* result, int32_t field
) noexcept nogil:
    cdef int32_t type = 0
    cdef bint is_known = read_type(sim, given, &type)
    cdef Defense defense = defense_against(sim, entity, type if is_known else HURT_NORMAL)
    cdef int64_t[AMEND_OFFENSE] values = [
        defense.damage.factor, widen(defense.pain_threshold), defense.knockdown_factor,
        widen(defense.block_power), widen(defense.block_threshold), defense.blocked_damage.factor,
        widen(BLOCK_TYPES[defense.chip]),
    ]
    return give_decimal(result, values[field]) if is_known else NULL


cdef Problem get_factor(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_defense(sim, entity, given, result, AMEND_DAMAGE)


cdef Problem get_pain(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_defense(sim, entity, given, result, AMEND_PAIN)


cdef Problem get_knockdown(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_defense(sim, entity, given, result, AMEND_KNOCKDOWN)


cdef Problem get_block_power(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_defense(sim, entity, given, result, AMEND_BLOCK_POWER)


cdef Problem get_threshold(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_defense(sim, entity, given, result, AMEND_BLOCK_THRESHOLD)


cdef Problem get_block_ratio(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_defense(sim, entity, given, result, AMEND_BLOCKED_DAMAGE)


cdef Problem get_block_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_defense(sim, entity, given, result, AMEND_CHIP)


cdef Problem set_defense(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """The values follow the attack type in the order of the AMEND_ codes, up to the first left out."""
    cdef int32_t type = 0, field, value = 0
    cdef const Value* number
    cdef bint is_factor
    for field in range(<int32_t>AMEND_OFFENSE if read_type(sim, given, &type) else 0):
        is_factor = field == AMEND_DAMAGE or field == AMEND_KNOCKDOWN or field == AMEND_BLOCKED_DAMAGE
        number = &given[1 + field]
        if not (take_fixed(number, &value) if is_factor else take_whole(number, &value)):
            break
        if field == AMEND_CHIP:
            value = chip_for(value, sim.tables.module.defenses[entity.bor.traits.first_defense + type].chip)
        if not amend(&entity.bor.amendments, field, type, value):
            return NO_ROOM
    return NULL


cdef Problem get_offense(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t type = 0
    if not read_type(sim, given, &type):
        return NULL
    return give_decimal(result, offense_with(sim, entity, type).factor)


cdef Problem set_offense(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t type = 0
    cdef fixed factor = 0
    if read_type(sim, given, &type) and take_fixed(&given[1], &factor):
        return NULL if amend(&entity.bor.amendments, AMEND_OFFENSE, type, factor) else NO_ROOM
    return NULL


cdef LegacyFields fields = LegacyFields()

fields.computed("offense", "float", get_offense, set_offense, "By attack type: a factor on its damage.")
fields.computed(
    "defense", "float", get_factor, set_defense,
    "By attack type. Takes the seven numbers of the model's `defense`; a sub-property follows the type.",
)
fields.computed("defense.factor", "float", get_factor, NULL, "On the damage that it takes.")
fields.computed("defense.pain", "float", get_pain, NULL, "The damage below which it does not flinch.")
fields.computed("defense.knockdown", "float", get_knockdown, NULL, "A factor on knockdown force.")
fields.computed("defense.blockpower", "float", get_block_power, NULL, "Against an attack's penetration.")
fields.computed("defense.blockthreshold", "float", get_threshold, NULL, "Added to `thold`.")
fields.computed("defense.blockratio", "float", get_block_ratio, NULL, "The share of blocked damage taken.")
fields.computed("defense.blocktype", "float", get_block_type, NULL, "What blocked damage comes out of.")
