"""Hashes a world field by field, so that the result depends on neither layout nor platform.

Replays store these hashes. To add a field, start a new version that lists it and keep this one.
"""

from libc.stdint cimport int32_t, int64_t, uint64_t

from engine._core.hashing cimport mix, mix_all
from engine._core.openbor.digest cimport mix_module
from engine._core.state cimport (
    CUSTOM_VALUE_COUNT, DECISION_COUNT, MAX_PLAYERS, REQUEST_COUNT, STRIKE_MEMORY, Entity, Player, Sim, World,
    handle_of, model_of,
)
from engine._core.tables cimport NONE

CHECKSUM_VERSION = 1


cdef uint64_t mix_entity(uint64_t digest, const Sim* sim, const Entity* e) noexcept nogil:
    cdef int64_t[76] fields = [
        handle_of(sim, e), model_of(sim, e).name_hash, e.palette, e.player, e.faction, e.facing,
        e.x, e.depth, e.height, e.velocity_x, e.velocity_depth, e.impulse_x, e.impulse_depth, e.impulse_up,
        e.slot, e.animation_tick, e.animation_over, e.effects_due, e.follow_slot, e.follow_since,
        e.pause, e.pause_due, e.health, e.max_health, e.lives, e.intangible, e.grace, e.defeated,
        e.swing, e.last_hit_tick, e.object_mode, e.mode, e.mode_timer, e.reaction_timer,
        e.combo_step, e.combo_tick, e.passive, e.boss, e.score, e.aggressiveness, e.attack_tick,
        e.goal_x, e.goal_depth, e.target, e.challengers[0], e.challengers[1], e.leaving,
        <int64_t>e.failed_scripts, e.strikes_at, e.owner, e.lifetime, e.weightless, e.attached, e.pit,
        e.hits_in_a_row, e.touch_damage, e.touch_strike, e.health_owed, e.link, e.hold_side, e.hold_ticks,
        e.accepts_grabs, e.grab_tick, e.anchor_x, e.anchor_height, e.thrown, e.may_land_safely,
        e.landing_damage, e.weapon, e.status, e.wear, e.pierces, e.introduction, e.planned_move,
        e.wanted_item, e.unseen_ticks,
    ]
    cdef int index
    for index in range(STRIKE_MEMORY):
        digest = mix(digest, e.strikes_taken[index])
    for index in range(DECISION_COUNT):
        digest = mix(digest, e.decision_weights[index])
    if e.contents != NONE:
        digest = mix(mix(digest, sim.tables.models[e.contents].name_hash), e.contents_for_two)
    digest = mix_all(digest, e.custom, CUSTOM_VALUE_COUNT * sizeof(int64_t))
    return mix_all(digest, fields, sizeof(fields))


cdef uint64_t mix_player(uint64_t digest, const Sim* sim, const Player* p) noexcept nogil:
    cdef int64_t[13] fields = [
        sim.tables.models[p.model].name_hash, p.entity, p.opponent, p.lives, p.score, p.held,
        p.pressed, p.tap_button, p.tap_tick, p.charge_ticks, p.respawn_timer, p.streak, p.streak_tick,
    ]
    cdef int index
    for index in range(<int>REQUEST_COUNT):
        digest = mix(digest, p.requests[index])
    return mix_all(digest, fields, sizeof(fields))


cdef uint64_t checksum(const Sim* sim) noexcept nogil:
    cdef const World* w = &sim.world
    cdef int64_t[21] fields = [
        w.tick, <int64_t>w.random, w.width, w.difficulty, w.invincible, w.outcome, w.hits, w.kills,
        w.last_generation, w.next_swing, w.stage.camera, w.stage.wave, w.stage.wave_begun,
        w.stage.next_spawn, w.stage.spawn_wait, w.stage.clock_ticks, w.stage.go_timer,
        w.stage.boss_met, w.improved, sim.level.length, sim.level.far_depth,
    ]
    cdef uint64_t digest = mix_all(0, fields, sizeof(fields))
    cdef int32_t index
    for index in range(MAX_PLAYERS):
        if w.players[index].joined:
            digest = mix_player(mix(digest, index), sim, &w.players[index])
    for index in range(w.slot_count):
        if w.entities[index].generation:
            digest = mix_entity(digest, sim, &w.entities[index])
    return mix_module(digest, sim) if sim.tables.module != NULL else digest
