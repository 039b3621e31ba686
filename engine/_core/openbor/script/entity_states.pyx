"""The entity properties that say what it is in the middle of.

Getting, turning, walking and rising are no flags in the rules, so writing one starts or ends the action.
"""

from libc.stdint cimport int32_t

from engine._core.boundary cimport Problem, Value
from engine._core.openbor.actor cimport (
    ACTION_ATTACK, ACTION_PERFORM, ACTION_RISE, ACTION_TURN, ATTACK_ACTIVE, ATTACK_NONE, ATTACK_PREPARED,
    BLAST_HITS, BLAST_MAY_LAND, CORPSE, DEAD, DEAD_IN_AIR, DUCK_DOWN, DUCK_NONE, DUCK_RISING, DUCK_SINKING,
    IDLE_NOT, IDLE_READY, IDLE_STANDING, STUN_BLOCK, STUN_HIT, STUN_NONE, Actor,
)
from engine._core.openbor.basics cimport has, is_dead, kind_of
from engine._core.openbor.codes cimport (
    ANI_BACKRISEATTACK, ANI_DOWN, ANI_GET, ANI_RISE, ANI_RISEATTACK, ANI_WALK, family_of,
)
from engine._core.openbor.joypad cimport forward_button
from engine._core.openbor.reactions cimport reaction_slot, regain_feet, rise_attacking
from engine._core.openbor.script.declaring cimport Fields, layout_of
from engine._core.openbor.script.parts cimport (
    PART_ACTION, PART_BUILD, PART_MIND, PART_TERRAIN, bound, entity_fields, give_pointer, to_code, to_truth,
)
from engine._core.openbor.spawning cimport dismiss
from engine._core.openbor.states cimport finish, perform, show_idle, show_walk, turn_round
from engine._core.state cimport Entity, Sim
from engine._core.table cimport FLAG, SUBJECT_ENTITY, WHOLE
from engine._core.values cimport give_integer, give_nil

from engine._core.table import CONSTANTS

cdef enum:
    RISING_NONE
    RISING_RISE
    RISING_ATTACK


cdef Problem get_attacking(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if entity.bor.attacking and entity.bor.action == ACTION_ATTACK:
        return give_integer(result, ATTACK_ACTIVE)
    return give_integer(result, entity.bor.attacking)


cdef Problem set_attacking(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Problem problem = to_code(given, ATTACK_NONE, ATTACK_ACTIVE, &entity.bor.attacking)
    if problem == NULL:
        entity.bor.holds_fire = entity.bor.attacking == ATTACK_NONE
    return problem


cdef Problem get_running(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.running != 0)


cdef Problem set_running(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef bint wanted = False
    cdef Problem problem = to_truth(given, &wanted)
    if problem == NULL:
        entity.bor.running = (entity.bor.running or forward_button(entity)) if wanted else 0
    return problem


cdef inline bint is_getting(const Entity* entity) noexcept nogil:
    return entity.bor.action == ACTION_PERFORM and entity.slot == ANI_GET


cdef Problem get_getting(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, is_getting(entity))


cdef Problem set_getting(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef bint wanted = False
    cdef Problem problem = to_truth(given, &wanted)
    if wanted and has(sim, entity, ANI_GET):
        perform(sim, entity, ACTION_PERFORM, ANI_GET)
    elif problem == NULL and is_getting(entity):
        finish(sim, entity)
    return problem


cdef Problem get_turning(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.action == ACTION_TURN)


cdef Problem set_turning(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef bint wanted = False
    cdef Problem problem = to_truth(given, &wanted)
    if wanted:
        turn_round(sim, entity)
    elif problem == NULL and entity.bor.action == ACTION_TURN:
        finish(sim, entity)
    return problem


cdef inline bint is_walking(const Entity* entity) noexcept nogil:
    return ANI_WALK <= family_of(entity.slot) <= ANI_DOWN


cdef Problem get_walking(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, is_walking(entity))


cdef Problem set_walking(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef bint wanted = False
    cdef Problem problem = to_truth(given, &wanted)
    if problem != NULL or wanted == is_walking(entity):
        return problem
    if wanted:
        show_walk(sim, entity, ANI_WALK)
    else:
        show_idle(sim, entity)
    return NULL


cdef int32_t rising_of(const Entity* entity) noexcept nogil:
    if entity.bor.action == ACTION_ATTACK and ANI_RISEATTACK <= family_of(entity.slot) <= ANI_BACKRISEATTACK:
        return RISING_ATTACK
    return RISING_RISE if entity.bor.action == ACTION_RISE else RISING_NONE


cdef Problem get_rising(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, rising_of(entity))


cdef Problem set_rising(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t wanted = rising_of(entity)
    cdef Problem problem = to_code(given, RISING_NONE, RISING_ATTACK, &wanted)
    if wanted == rising_of(entity) or entity.health <= 0:
        return problem
    if wanted == RISING_NONE:
        finish(sim, entity)
    elif wanted == RISING_RISE:
        regain_feet(entity)
        perform(sim, entity, ACTION_RISE, reaction_slot(sim, entity, ANI_RISE, entity.bor.hurt_type))
    elif has(sim, entity, ANI_RISEATTACK):
        rise_attacking(sim, entity)
    return NULL


cdef Problem get_stun(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.stun)


cdef Problem set_stun(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t flags = entity.bor.stun
    cdef Problem problem = to_code(given, 0, STUN_HIT | STUN_BLOCK, &flags)
    entity.bor.stun = STUN_HIT if flags & STUN_HIT else flags
    return problem


cdef void change_death(Sim* sim, Entity* entity, int32_t death) noexcept nogil:
    """Corpses are left out of the headcount."""
    cdef int32_t* count = &sim.scratch.census.headcount[kind_of(entity.bor.traits.type)]
    if not entity.leaving:
        count[0] += <int32_t>(entity.bor.death & CORPSE != 0) - <int32_t>(death & CORPSE != 0)
    entity.bor.death = death
    sim.scratch.census.is_stale = True
    entity.defeated = is_dead(entity)


cdef Problem get_death(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.death)


cdef Problem set_death(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t death = entity.bor.death
    cdef Problem problem = to_code(given, 0, DEAD | DEAD_IN_AIR | CORPSE, &death)
    change_death(sim, entity, death)
    return problem


cdef Problem get_dead(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, is_dead(entity))


cdef Problem set_dead(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef bint dead = False
    cdef Problem problem = to_truth(given, &dead)
    if problem == NULL:
        change_death(sim, entity, entity.bor.death | DEAD if dead else 0)
    return problem


cdef Problem get_exists(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity != NULL and not entity.leaving)


cdef Problem set_exists(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef bint stays = True
    cdef Problem problem = to_truth(given, &stays)
    if problem == NULL and not stays:
        dismiss(sim, entity)
    return problem


cdef inline Problem give_function(Value* result, int32_t kind, int32_t code) noexcept nogil:
    return give_pointer(result, kind, code) if code else give_nil(result)


cdef Problem get_action(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_function(result, PART_ACTION, entity.bor.action)


cdef Problem get_build(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_function(result, PART_BUILD, entity.bor.build)


cdef Problem get_mind(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_function(result, PART_MIND, entity.bor.mind)


cdef Problem get_mover(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_function(result, PART_TERRAIN, entity.bor.meets_terrain)


cdef void declare_actions(Fields fields, Actor* actor) except *:
    fields.stored("idle_state", &actor.idle, FLAG, "It is free to act.")
    fields.computed(
        "attack_state", "integer", get_attacking, set_attacking,
        "An `ATTACKING_` constant. Writing `ATTACKING_NONE` switches off this animation's attack boxes.",
    )
    fields.stored("block_state", &actor.blocking, FLAG, "It blocks what can be blocked.")
    fields.stored("charge_state", &actor.charging, FLAG, "It gains MP at its `chargerate`.")
    bound(fields.stored("duck_state", &actor.ducking, WHOLE, "A `DUCK_` constant."), DUCK_NONE, DUCK_RISING)
    fields.stored(
        "jump_state", &actor.jumping, FLAG, "Its buttons, and others' `upper`, treat it as jumping."
    )
    fields.stored("grab_walk_state", &actor.hold_walking, FLAG, "Its victim moves with it.")
    fields.computed("run_state", "integer", get_running, set_running, "It runs where it would walk.")
    fields.computed(
        "get_state", "integer", get_getting, set_getting, "It plays `get`. Writing starts or ends that."
    )
    fields.computed(
        "turn_state", "integer", get_turning, set_turning, "It is turning. Writing starts or ends that."
    )
    fields.computed(
        "walk_state", "integer", get_walking, set_walking,
        "It plays a walk. Writing starts that, or stands it still.",
    )
    fields.computed(
        "rise_state", "integer", get_rising, set_rising,
        "A `RISING_` constant. Writing starts or ends the rise.",
    )


cdef void declare_reactions(Fields fields, Actor* actor) except *:
    fields.computed(
        "in_pain", "integer", get_stun, set_stun, "An `IN_PAIN_` flag. In pain it can only break out."
    )
    fields.stored("in_pain_back", &actor.hit_from_behind, FLAG, "It reacts with its `back` animations.")
    fields.stored("drop", &actor.downed, FLAG, "From a knockdown until it rises.")
    fields.stored("fall_state", &actor.falling, FLAG, "From a knockdown until it lands.")
    fields.stored("freeze_state", &actor.frozen, FLAG, "It is frozen, until `freeze_time`.")
    fields.stored("freeze_time", &actor.freeze_time, WHOLE, "When it thaws.")
    bound(
        fields.stored("blast_state", &actor.blast, WHOLE, "`BLAST_` flags."), 0, BLAST_HITS | BLAST_MAY_LAND
    )
    fields.computed(
        "death_state", "integer", get_death, set_death,
        "`DEATH_STATE_` flags. The dead neither act nor are hit.",
    )
    fields.computed(
        "exists", "integer", get_exists, set_exists,
        "0, and no error, for what is no entity in the world. Writing 0 removes it.",
    ).survives = True
    fields.prefix = ""
    fields.computed("dead", "integer", get_dead, set_dead, "`DEATH_STATE_DEAD` of `death_state`, as 1 or 0.")


cdef void declare_functions(Fields fields) except *:
    fields.computed(
        "function_take_action", "pointer", get_action, NULL,
        "Stands for the action in progress; NULL for none.",
    )
    fields.computed(
        "function_take_damage", "pointer", get_build, NULL,
        "Stands for how it takes damage; NULL if it takes none.",
    )
    fields.computed(
        "function_think", "pointer", get_mind, NULL, "Stands for what takes its decisions; NULL for nothing."
    )
    fields.computed("function_try_move", "pointer", get_mover, NULL, "NULL unless terrain stops it.")


declare_actions(entity_fields(), &(<Entity*>layout_of(SUBJECT_ENTITY)).bor)
declare_reactions(entity_fields(), &(<Entity*>layout_of(SUBJECT_ENTITY)).bor)
declare_functions(entity_fields())
CONSTANTS.update(
    ATTACKING_NONE=ATTACK_NONE, ATTACKING_PREPARED=ATTACK_PREPARED, ATTACKING_ACTIVE=ATTACK_ACTIVE,
    BLAST_NONE=0, BLAST_ATTACK=BLAST_HITS, BLAST_TOSS=BLAST_MAY_LAND,
    DEATH_STATE_NONE=0, DEATH_STATE_DEAD=DEAD, DEATH_STATE_AIR=DEAD_IN_AIR, DEATH_STATE_CORPSE=CORPSE,
    DUCK_NONE=DUCK_NONE, DUCK_PREPARED=DUCK_SINKING, DUCK_ACTIVE=DUCK_DOWN, DUCK_RISE=DUCK_RISING,
    IDLING_NONE=IDLE_NOT, IDLING_PREPARED=IDLE_READY, IDLING_ACTIVE=IDLE_STANDING,
    IN_PAIN_NONE=STUN_NONE, IN_PAIN_HIT=STUN_HIT, IN_PAIN_BLOCK=STUN_BLOCK,
    RISING_NONE=RISING_NONE, RISING_RISE=RISING_RISE, RISING_ATTACK=RISING_ATTACK,
)
