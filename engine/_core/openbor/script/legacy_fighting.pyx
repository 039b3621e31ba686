"""The string-named properties of an entity's combos, grabs, throws, weapons and model."""

from libc.stdint cimport int32_t

from engine._core.boundary cimport Problem, Value
from engine._core.members cimport Accessor
from engine._core.openbor.actor cimport ATTACK_NONE
from engine._core.openbor.basics cimport animation_at, either, whole
from engine._core.openbor.codes cimport ANI_IDLE, ANI_SPAWN, LOSS_DEATH, LOSS_FALL, LOSS_STAGE
from engine._core.openbor.content cimport Traits
from engine._core.openbor.events cimport take_up_hooks
from engine._core.openbor.playback cimport restart
from engine._core.openbor.script.arguments cimport model_given
from engine._core.openbor.script.declaring cimport layout_of
from engine._core.openbor.script.legacy cimport LegacyFields, read_only, take_whole
from engine._core.openbor.weapons cimport change_model, wield
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_ENTITY, member_called
from engine._core.tables cimport NONE
from engine._core.values cimport give_integer, give_text

cdef enum:
    ANY_LOSS = LOSS_STAGE - 1
    LOSS_KINDS = 4

# By `weaploss`.
cdef int32_t LOSSES[LOSS_KINDS]
LOSSES[:] = [ANY_LOSS, LOSS_FALL, LOSS_DEATH, LOSS_STAGE]
cdef Problem NO_MODEL = "needs the name of a model that has an animation"
cdef Accessor RUSH_COUNT = member_called("rush_property", "count").getter[1]
cdef Accessor RUSH_TIME = member_called("rush_property", "time").getter[1]
cdef Accessor RUSH_TALLY = member_called("rush_property", "max").getter[1]


cdef Problem get_rush_count(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return RUSH_COUNT(sim, entity, given, result) if entity.player != NONE else give_integer(result, 0)


cdef Problem get_rush_time(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    get_rush_count(sim, entity, given, result)
    return RUSH_TIME(sim, entity, given, result) if result.integer else NULL


cdef Problem get_rush_tally(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return RUSH_TALLY(sim, entity, given, result) if entity.player != NONE else give_integer(result, 0)


cdef Problem get_grab_distance(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, whole(entity.bor.traits.grab_distance))


cdef Problem set_weapon(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Unless a second number that is not 0 follows, it carries on with its animation."""
    cdef int32_t number = 0, anew = 0, worn = entity.model
    take_whole(&given[1], &anew)
    if take_whole(given, &number):
        wield(sim, entity, number)
    if anew and entity.model != worn and entity.model != entity.bor.own_model:
        start_afresh(sim, entity)
    return NULL


cdef void start_afresh(Sim* sim, Entity* entity) noexcept nogil:
    entity.bor.attacking = ATTACK_NONE
    restart(sim, entity, ANI_IDLE if entity.player != NONE else either(sim, entity, ANI_SPAWN, ANI_IDLE))


cdef Problem get_weapon_loss(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t kind = 0, asks_fallback = 0
    if take_whole(given, &asks_fallback) and asks_fallback:
        return give_integer(result, entity.bor.traits.weapon_fallback)
    while kind < LOSS_KINDS and entity.bor.traits.weapon_loss & LOSSES[kind] != LOSSES[kind]:
        kind += 1
    return give_integer(result, kind % LOSS_KINDS)


cdef Problem set_weapon_loss(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t kind = 0
    if take_whole(given, &kind):
        entity.bor.traits.weapon_loss = LOSSES[kind if 0 <= kind < LOSS_KINDS else 0]
    take_whole(&given[1], &entity.bor.traits.weapon_fallback)
    return NULL


cdef int32_t model_named(const Sim* sim, const Value* given) noexcept nogil:
    """NONE too for one with nothing to show."""
    cdef int32_t model = model_given(sim, given), slot
    for slot in range(sim.tables.models[model].slot_count if model != NONE else 0):
        if animation_at(sim, model, slot) != NONE:
            return model
    return NONE


cdef Problem get_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_text(result, sim.tables.names[entity.model])


cdef Problem set_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t model = model_named(sim, given), carries_on = 0
    if model == NONE:
        return NO_MODEL
    if take_whole(&given[1], &carries_on) and model != entity.model:
        change_model(sim, entity, model)
        if not carries_on:
            start_afresh(sim, entity)
    return NULL


cdef Problem get_own_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_text(result, sim.tables.names[entity.bor.own_model])


cdef Problem set_own_model(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t model = model_named(sim, given)
    if model == NONE:
        return NO_MODEL
    entity.bor.own_model = model
    take_up_hooks(sim, entity)
    return NULL


cdef LegacyFields fields = LegacyFields()
cdef Traits* traits = &(<Entity*>layout_of(SUBJECT_ENTITY)).bor.traits

fields.whole("combostyle", &traits.combo_style, "As the model's command of that name.")
fields.alias("rush_count", "rush_property", "count").getter[1] = get_rush_count
fields.alias("rush_time", "rush_property", "time").getter[1] = get_rush_time
fields.alias("rush_tally", "rush_property", "max").getter[1] = get_rush_tally

fields.decimal("grabdistance", &traits.grab_distance, "How far it reaches.").getter[1] = get_grab_distance
fields.whole("grabforce", &traits.grab_force, "It grabs those with no more `antigrab` than this.")
fields.whole("antigrab", &traits.grab_resistance, "The `grabforce` that it takes to grab it.")
fields.whole("grabflip", &traits.grab_flip, "On grabbing, 1 turns it and 2 its victim.")
fields.whole("throwdamage", &traits.throw_damage, "That its throw does on landing.")
fields.whole("throwframewait", &traits.throw_frame, "The frame of its throw that lets go; -1 at once.")
fields.decimal("throwdist", &traits.thrown_speed, "Its speed when it is thrown.")
fields.decimal("throwheight", &traits.thrown_height, "Its upward speed when it is thrown.")

fields.computed("weapon", "integer", NULL, set_weapon, "Wears that weapon's model; 0 for its own.")
fields.whole("weapnum", &traits.weapon_number, "The weapon that an item gives.")
read_only(fields.whole("numweapons", &traits.weapon_count, "The length of its `weapons`."))
fields.computed("weaploss", "integer", get_weapon_loss, set_weapon_loss, "The two numbers of `weaploss`.")
read_only(fields.flag("animal", &traits.is_animal, 0, "It is a mount."))
fields.computed(
    "model", "string", get_model, set_model, "The one worn. Takes a name, then 1 to keep its animation or 0."
)
fields.computed("defaultname", "string", get_own_model, set_own_model, "Its model without a weapon.")
fields.alias("defaultmodel", "legacy_entity", "defaultname")
