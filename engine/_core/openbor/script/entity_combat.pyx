"""The entity properties of its energy, the hits that it takes and gives, and its life as a projectile."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport PIXEL, add, saturate
from engine._core.openbor.actor cimport (
    ACTION_EXPLODE, FUSE_ARMED, FUSE_HIT, FUSE_STRUCK, INVINCIBLE_HP_MINIMUM, INVINCIBLE_HP_NULL,
    INVINCIBLE_HP_RESET, INVINCIBLE_INTANGIBLE, LEAVES_AFTER_ANIMATION, LEAVES_ON_HIT, PRIME_BASE_FLOOR,
    PRIME_BASE_Y, PRIME_GLOBAL_KNIFE, PRIME_GLOBAL_SHOT, PRIME_GLOBAL_STAR, PRIME_MODEL_BOMB,
    PRIME_MODEL_KNIFE, PRIME_MODEL_PSHOTNO, PRIME_MODEL_STAR, PRIME_MOVING, PRIME_PROJ_BOMB, PRIME_PROJ_FLASH,
    PRIME_PROJ_KNIFE, PRIME_PROJ_STAR, PRIME_STATIONARY, PRIME_WEAPON, SPAWN_BIKER, SPAWN_CMD_SPAWN,
    SPAWN_CMD_SUMMON, SPAWN_DUST_DROP, SPAWN_DUST_FALL, SPAWN_DUST_JUMP, SPAWN_DUST_LAND, SPAWN_FLASH,
    SPAWN_ITEM, SPAWN_LEVEL, SPAWN_PLAYER_MAIN, SPAWN_PLAYER_SELECT, SPAWN_PROJECTILE_BOMB,
    SPAWN_PROJECTILE_NORMAL, SPAWN_PROJECTILE_STAR, SPAWN_STEAM, SPAWN_UNDEFINED, SPAWN_WEAPON, Actor,
)
from engine._core.openbor.basics cimport rules_of, whole
from engine._core.openbor.joypad cimport command_deadline
from engine._core.openbor.relations cimport seat_of
from engine._core.openbor.script.declaring cimport Fields, layout_of
from engine._core.openbor.script.parts cimport bound, entity_fields, to_code, to_facing
from engine._core.state cimport Entity, Player, Sim
from engine._core.table cimport ENTITY, FLAG, SUBJECT_ENTITY, WHOLE
from engine._core.values cimport give_decimal, give_integer, to_integer, to_whole

from engine._core.table import CONSTANTS

cdef enum:
    LIFESPAN_DEFAULT = 0x7FFFFFFF
    LIFETIME_LEAD = 2       # Entity.lifetime ends at 1, and a lifespan below 0
    EXPLODE_DETONATE = 4    # FUSE_STRUCK
    WEAPON_ANIMAL = 2
    WEAPON_DEDUCT_USE = 4
    WEAPON_LIMITED_USE = 16


cdef Problem get_lifespan(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.lifetime - LIFETIME_LEAD if entity.lifetime else LIFESPAN_DEFAULT)


cdef Problem set_lifespan(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t ticks = 0
    cdef Problem problem = to_whole(given, &ticks)
    if problem == NULL:
        entity.lifetime = 0 if ticks == LIFESPAN_DEFAULT else saturate(max(ticks + LIFETIME_LEAD, 1))
    return problem


cdef Problem get_knockdown_count(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """A defense's factor can leave a fraction."""
    if entity.bor.knockdown_count % PIXEL:
        return give_decimal(result, entity.bor.knockdown_count)
    return give_integer(result, whole(entity.bor.knockdown_count))


cdef Problem set_knockdown_count(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t count = 0
    cdef Problem problem = to_integer(given, PIXEL, &count)
    if problem == NULL:
        entity.bor.knockdown_count = saturate(count)
    return problem


cdef Problem get_hurt_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.hurt_type)


cdef Problem set_hurt_type(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return to_code(given, 0, rules_of(sim).attack_types - 1, &entity.bor.hurt_type)


cdef Problem get_unhurt_facing(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, <int>(entity.bor.unhurt_facing > 0) if entity.bor.unhurt_facing else -1)


cdef Problem set_unhurt_facing(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t facing = 0
    cdef Problem problem = to_facing(given, &facing)
    if problem == NULL:
        entity.bor.unhurt_facing = facing
    return problem


cdef Problem get_command_time(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Player* player = seat_of(sim, entity)
    return give_integer(result, command_deadline(&player.bor) if player != NULL else 0)


cdef Problem set_command_time(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Player* player = seat_of(sim, entity)
    cdef int64_t time = 0
    cdef Problem problem = to_whole(given, &time)
    if problem == NULL and player != NULL:
        player.bor.key_grace = add(player.bor.key_grace, time - command_deadline(&player.bor))
    return problem


cdef Problem get_fuse(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if entity.bor.fuse > FUSE_ARMED or entity.bor.action == ACTION_EXPLODE:
        return give_integer(result, EXPLODE_DETONATE)
    return give_integer(result, entity.bor.fuse)


cdef Problem set_fuse(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return to_code(given, 0, FUSE_ARMED | FUSE_HIT | FUSE_STRUCK, &entity.bor.fuse)


cdef Problem get_weapon_state(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t flags = WEAPON_DEDUCT_USE if entity.bor.owes_shot else 0
    flags |= WEAPON_ANIMAL if entity.bor.traits.is_animal else 0
    return give_integer(result, flags | (WEAPON_LIMITED_USE if entity.bor.traits.shows_ammunition else 0))


cdef Problem set_weapon_state(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t flags = 0
    cdef Problem problem = to_whole(given, &flags)
    if problem == NULL:
        entity.bor.owes_shot = flags & WEAPON_DEDUCT_USE != 0
        entity.bor.traits.is_animal = flags & WEAPON_ANIMAL != 0
        entity.bor.traits.shows_ammunition = flags & WEAPON_LIMITED_USE != 0
    return problem


cdef void declare_energy(Fields fields, Entity* layout) except *:
    cdef Actor* actor = &layout.bor
    fields.stored(
        "hp", &layout.health, WHOLE, "Its health. Writing 0 does not kill it, but the next hit does."
    )
    fields.stored("mp", &actor.mp, WHOLE, "Its MP.")
    fields.stored("mp_time", &actor.mp_time, WHOLE, "When its MP next changes by itself.")
    fields.stored("mp_charge_time", &actor.charge_time, WHOLE, "When charging next adds to it.")
    fields.stored("guard_points", &actor.guard_points, WHOLE, "At 0 its guard breaks, if its model has any.")
    fields.stored("guard_time", &actor.guard_time, WHOLE, "When they next recover.")
    fields.stored("seal_energy", &actor.seal, WHOLE, "Above 0, it may use no move that costs more.")
    fields.stored("seal_time", &actor.seal_time, WHOLE, "When that returns to 0.")
    fields.stored(
        "to_cost", &actor.owes_cost, FLAG, "It pays its animation's `energycost` when the attack ends."
    )
    fields.computed(
        "lifespan", "integer", get_lifespan, set_lifespan,
        "Ticks until it dies, or `LIFESPAN_DEFAULT` for no limit.",
    )
    fields.stored("boss", &layout.boss, FLAG, "Its death counts as that of one of the level's bosses.")


cdef void declare_hits_taken(Fields fields, Entity* layout) except *:
    cdef Actor* actor = &layout.bor
    fields.stored(
        "invincible_state", &actor.invincible, WHOLE, "`INVINCIBLE_` flags, until `invincible_time`."
    )
    fields.stored("invincible_time", &actor.invincible_time, WHOLE, "When they are cleared.")
    fields.stored("next_hit_time", &actor.immune_time, WHOLE, "Attacks pass through it until after this.")
    fields.computed(
        "knockdown_count", "integer", get_knockdown_count, set_knockdown_count,
        "What it can still take before it goes down.",
    )
    fields.stored("knockdown_time", &actor.knockdown_time, WHOLE, "After this the count is whole again.")
    fields.stored(
        "escape_count", &actor.escape_count, WHOLE,
        "Hits in one stun. Past `escapehits`, native AI plays `special2`.",
    )
    fields.computed(
        "last_damage_type", "integer", get_hurt_type, set_hurt_type,
        "An `ATK_` constant, which picks its rise and death.",
    )
    fields.computed(
        "back_hit_direction", "integer", get_unhurt_facing, set_unhurt_facing,
        "The way that it turns after a hit from behind, when it lacks a `back` animation.",
    )
    fields.stored("die_on_landing", &actor.dies_on_landing, FLAG, "Its next landing kills it.")
    fields.stored("rise_delay", &actor.rise_delay, WHOLE, "Ticks added to how long it lies after this fall.")
    fields.stored("rise_attack_delay", &actor.rise_attack_delay, WHOLE, "The same for `rise_attack_time`.")
    fields.stored("rise_attack_time", &actor.rise_attack_time, WHOLE, "It may rise attacking after this.")
    fields.stored("nograb", &actor.ungrabbable, FLAG, "It cannot be grabbed.")
    fields.stored(
        "nograb_default", &actor.born_ungrabbable, FLAG, "What that returns to after pain or a fall."
    )


cdef void declare_hits_given(Fields fields, Entity* layout) except *:
    cdef Actor* actor = &layout.bor
    bound(
        fields.stored(
            "attack_id_outgoing", &layout.swing, WHOLE,
            "Of the strike in progress. With 0 it gets a new one, and hits again.",
        ),
        0, INT32_MAX,
    )
    fields.stored(
        "last_hit", &actor.last_victim, ENTITY,
        "Whom this animation has hit. With `attackone` it hits no other.",
    )
    fields.stored("pause_time", &actor.pause_time, WHOLE, "Its own hits pause it again only after this.")
    fields.stored("combo_time", &actor.chain_time, WHOLE, "When its attack chain starts again.")
    fields.computed(
        "command_time", "integer", get_command_time, set_command_time,
        "After this a player's next key begins a new command. 0, and unchangeable, for others.",
    )
    fields.stored("release_time", &actor.release_time, WHOLE, "After this it may let go of its victim.")
    fields.computed("weapon_state", "integer", get_weapon_state, set_weapon_state, "`WEAPON_STATE_` flags.")


cdef void declare_projectiles(Fields fields, Actor* actor) except *:
    fields.stored("autokill", &actor.leaves, WHOLE, "`AUTOKILL_` flags.")
    fields.computed("explode", "integer", get_fuse, set_fuse, "An `EXPLODE_` constant; only a bomb heeds it.")
    fields.stored(
        "projectile_prime", &actor.launch, WHOLE,
        "`PROJECTILE_PRIME_` flags of how it was launched. With `LAUNCH_STATIONARY` a knife leaves when its "
        "animation ends; the others are a record.",
    )
    fields.stored("spawn_type", &actor.spawn_type, WHOLE, "Informational. A `SPAWN_TYPE_` constant.")


declare_energy(entity_fields(), <Entity*>layout_of(SUBJECT_ENTITY))
declare_hits_taken(entity_fields(), <Entity*>layout_of(SUBJECT_ENTITY))
declare_hits_given(entity_fields(), <Entity*>layout_of(SUBJECT_ENTITY))
declare_projectiles(entity_fields(), &(<Entity*>layout_of(SUBJECT_ENTITY)).bor)
CONSTANTS.update(
    LIFESPAN_DEFAULT=LIFESPAN_DEFAULT,
    AUTOKILL_NONE=0, AUTOKILL_ANIMATION_COMPLETE=LEAVES_AFTER_ANIMATION, AUTOKILL_ATTACK_HIT=LEAVES_ON_HIT,
    EXPLODE_NONE=0, EXPLODE_PREPARED=FUSE_ARMED, EXPLODE_DETONATE=EXPLODE_DETONATE,
    INVINCIBLE_NONE=0, INVINCIBLE_INTANGIBLE=INVINCIBLE_INTANGIBLE, INVINCIBLE_HP_RESET=INVINCIBLE_HP_RESET,
    INVINCIBLE_HP_MINIMUM=INVINCIBLE_HP_MINIMUM, INVINCIBLE_HP_NULL=INVINCIBLE_HP_NULL,
    INVINCIBLE_HP_NULLIFY=INVINCIBLE_HP_NULL,
    WEAPON_STATE_NONE=0, WEAPON_STATE_ANIMAL=WEAPON_ANIMAL, WEAPON_STATE_DEDUCT_USE=WEAPON_DEDUCT_USE,
    WEAPON_STATE_LIMITED_USE=WEAPON_LIMITED_USE,
)
CONSTANTS.update(
    (f"PROJECTILE_PRIME_{name}", flag) for name, flag in {
        "NONE": 0, "BASE_FLOOR": PRIME_BASE_FLOOR, "BASE_Y": PRIME_BASE_Y, "LAUNCH_MOVING": PRIME_MOVING,
        "LAUNCH_STATIONARY": PRIME_STATIONARY, "SOURCE_GLOBAL_KNIFE": PRIME_GLOBAL_KNIFE,
        "SOURCE_GLOBAL_SHOT": PRIME_GLOBAL_SHOT, "SOURCE_GLOBAL_STAR": PRIME_GLOBAL_STAR,
        "SOURCE_MODEL_BOMB": PRIME_MODEL_BOMB, "SOURCE_MODEL_KNIFE": PRIME_MODEL_KNIFE,
        "SOURCE_MODEL_PSHOTNO": PRIME_MODEL_PSHOTNO, "SOURCE_MODEL_STAR": PRIME_MODEL_STAR,
        "SOURCE_PROJ_BOMB": PRIME_PROJ_BOMB, "SOURCE_PROJ_FLASH": PRIME_PROJ_FLASH,
        "SOURCE_PROJ_KNIFE": PRIME_PROJ_KNIFE, "SOURCE_PROJ_STAR": PRIME_PROJ_STAR,
        "SOURCE_WEAPON_PROJECTILE": PRIME_WEAPON,
    }.items()
)
CONSTANTS.update(
    (f"SPAWN_TYPE_{name}", code) for name, code in {
        "NONE": SPAWN_UNDEFINED, "UNDEFINED": SPAWN_UNDEFINED, "BIKER": SPAWN_BIKER,
        "CMD_SPAWN": SPAWN_CMD_SPAWN, "CMD_SUMMON": SPAWN_CMD_SUMMON,
        "DUST_DROP": SPAWN_DUST_DROP, "DUST_FALL": SPAWN_DUST_FALL,
        "DUST_JUMP": SPAWN_DUST_JUMP, "DUST_LAND": SPAWN_DUST_LAND, "FLASH": SPAWN_FLASH, "ITEM": SPAWN_ITEM,
        "LEVEL": SPAWN_LEVEL, "PLAYER_MAIN": SPAWN_PLAYER_MAIN, "PLAYER_SELECT": SPAWN_PLAYER_SELECT,
        "PROJECTILE_BOMB": SPAWN_PROJECTILE_BOMB, "PROJECTILE_NORMAL": SPAWN_PROJECTILE_NORMAL,
        "PROJECTILE_STAR": SPAWN_PROJECTILE_STAR, "STEAM": SPAWN_STEAM, "WEAPON": SPAWN_WEAPON,
    }.items()
)
