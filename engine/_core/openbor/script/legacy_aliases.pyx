"""The string-named properties that are older names for those of get_entity_property()."""

from libc.stdint cimport INT32_MAX, int32_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport clamp
from engine._core.openbor.actor cimport ATTACK_ACTIVE, ATTACK_NONE, HOLD_MOVES
from engine._core.openbor.basics cimport present
from engine._core.openbor.codes cimport LONGEST_CHAIN
from engine._core.openbor.script.declaring cimport layout_of
from engine._core.openbor.script.legacy cimport LegacyFields, take_whole
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_ENTITY, member_called
from engine._core.values cimport give_entity, give_integer

WRITABLE = {
    "a": "position_y",
    "animationid": "animation_id",
    "animpos": "animation_frame",
    "attackid": "attack_id_outgoing",
    "autokill": "autokill",
    "base": "position_base",
    "blink": "blink",
    "boss": "boss",
    "combotime": "combo_time",
    "custom_target": "ai_target_entity",
    "dead": "dead",
    "destx": "destination_x",
    "destz": "destination_z",
    "die_on_landing": "die_on_landing",
    "direction": "position_direction",
    "escapecount": "escape_count",
    "freezetime": "freeze_time",
    "frozen": "freeze_state",
    "guardpoints": "guard_points",
    "hitheadplatform": "obstruction_overhead",
    "invincible": "invincible_state",
    "invinctime": "invincible_time",
    "landedplatform": "platform_land",
    "lifespancountdown": "lifespan",
    "maptime": "colorset_time",
    "movex": "move_x",
    "movez": "move_z",
    "name": "name",
    "nextanim": "animation_time",
    "nextmove": "move_time",
    "nextthink": "think_time",
    "noaicontrol": "ai_disable",
    "nograb": "nograb",
    "opponent": "opponent",
    "owner": "owner",
    "pain_time": "next_hit_time",
    "parent": "parent",
    "playerindex": "player_index",
    "projectile": "blast_state",
    "releasetime": "release_time",
    "seal": "seal_energy",
    "sealtime": "seal_time",
    "sortid": "sort_id",
    "stalltime": "stall_time",
    "subentity": "child",
    "tosstime": "toss_time",
    "tossv": "velocity_y",
    "x": "position_x",
    "xdir": "velocity_x",
    "y": "position_y",
    "z": "position_z",
    "zdir": "velocity_z",
    "aiflag.animating": "animation_state",
    "aiflag.autokill": "autokill",
    "aiflag.blink": "blink",
    "aiflag.blocking": "block_state",
    "aiflag.charging": "charge_state",
    "aiflag.dead": "dead",
    "aiflag.drop": "drop",
    "aiflag.ducking": "duck_state",
    "aiflag.falling": "fall_state",
    "aiflag.frozen": "freeze_state",
    "aiflag.getting": "get_state",
    "aiflag.idlemode": "alternate_idle",
    "aiflag.idling": "idle_state",
    "aiflag.inbackpain": "in_pain_back",
    "aiflag.inpain": "in_pain",
    "aiflag.invincible": "invincible_state",
    "aiflag.jumpid": "jump_animation_id",
    "aiflag.jumping": "jump_state",
    "aiflag.projectile": "blast_state",
    "aiflag.rising": "rise_state",
    "aiflag.running": "run_state",
    "aiflag.toexplode": "explode",
    "aiflag.turning": "turn_state",
    "aiflag.walkmode": "alternate_walk",
    "knockdowncount.time": "knockdown_time",
    "staydown.rise": "rise_delay",
    "staydown.riseattack": "rise_attack_delay",
    "staydown.riseattack_stall": "rise_attack_time",
}
READ_ONLY = {
    "animating": "animation_state",
    "animnum": "animation_id",
    "binding": "bind",
    "exists": "exists",
    "grabbing": "grab_target",
    "hitwall": "obstructed",
    "link": "link",
    "prevanimationid": "animation_id_previous",
    "spawntype": "spawn_type",
    "weapent": "weapon_item",
}


cdef Problem get_bound(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, entity.bor.bind.target))


cdef Problem get_combo_step(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t kind = 0
    take_whole(given, &kind)
    return give_integer(result, entity.bor.chain_steps[kind]) if 0 <= kind < HOLD_MOVES else NULL


cdef Problem set_combo_step(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t kind = 0, step = 0
    if take_whole(&given[0], &kind) and take_whole(&given[1], &step) and 0 <= kind < HOLD_MOVES:
        entity.bor.chain_steps[kind] = <int32_t>clamp(step, 0, LONGEST_CHAIN)
    return NULL


cdef Problem leave_walk(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    """Scripts clear the flag beside others before a move of their own, and OpenBOR never looks at it."""
    return NULL


cdef LegacyFields fields = LegacyFields()
cdef Entity* layout = <Entity*>layout_of(SUBJECT_ENTITY)

for name, original in WRITABLE.items():
    fields.rename(name, original, True)
for name, original in READ_ONLY.items():
    fields.rename(name, original, False)

fields.whole(
    "attacking", &layout.bor.attacking, "An `ATTACKING_` constant. Its boxes hit even with 0.", ATTACK_NONE,
    ATTACK_ACTIVE,
).getter[1] = member_called("entity_property", "attack_state").getter[1]
fields.alias("aiflag.attacking", "legacy_entity", "attacking")
fields.whole("hitbyid", <int32_t*>&layout.strikes_taken[0], "The `attackid` that last hit it.", 0, INT32_MAX)
fields.computed("bound", "entity", get_bound, NULL, "Whom it is bound to.")
fields.computed(
    "combostep", "integer", get_combo_step, set_combo_step, "By index, as in `get_combo_step_value`."
)
fields.computed(
    "aiflag.walking", "integer", member_called("entity_property", "walk_state").getter[1], leave_walk,
    "Informational. It plays a walk; as in OpenBOR, writing changes nothing.",
)
