"""Hashes what a module adds to a world, field by field. See checksum.pyx before changing a list."""

from libc.stdint cimport int32_t, int64_t, uint64_t

from engine._core.hashing cimport mix, mix_all
from engine._core.openbor.actor cimport (
    HOLD_MOVES, KEY_HISTORY, MAX_WAYPOINTS, Actor, Amendment, Amendments, Pilot, Reshaped, Scene,
)
from engine._core.openbor.basics cimport frame_number
from engine._core.openbor.content cimport Allegiance, Arrival, Course, Traits
from engine._core.shapes cimport Quad
from engine._core.state cimport MAX_PLAYERS, Entity, Sim, exists
from engine._core.tables cimport NONE


cdef uint64_t mix_scripted(uint64_t digest, const Actor* a) noexcept nogil:
    """What only a script changes, or only a script reads."""
    cdef const Allegiance* sides = &a.traits.allegiance
    cdef int64_t[30] fields = [
        a.previous_slot, a.forced_idle, a.forced_walk, a.is_blocked, a.holds_fire, a.landing_type,
        a.dies_on_landing, a.waypoint_count, a.script_model != NONE, a.spawn_type, a.launch, a.bind.turn,
        a.bind.slot, a.bind.frame, a.bind.tag, a.traits.air, a.traits.run, a.traits.run_speed, a.traits.pain,
        a.traits.is_animal, a.traits.shows_ammunition, a.loot.model != NONE, a.loot.health,
        a.loot.extra_players, sides.member, sides.hostile.groups, sides.damages.groups,
        sides.damages_thrown.groups, sides.damages_thrown.types, a.bind.sort_offset,
    ]
    cdef int index
    for index in range(MAX_WAYPOINTS):
        digest = mix(mix(digest, a.waypoints[index].x), a.waypoints[index].depth)
    return mix_all(digest, fields, sizeof(fields))


cdef uint64_t mix_traits(uint64_t digest, const Traits* t) noexcept nogil:
    """Those that stay as the model has them until a script writes them."""
    cdef int64_t[57] fields = [
        t.subtype, t.score, t.offscreen_limit, t.facing, t.run_speed, t.jump_speed, t.jump_height,
        t.run_jump_height, t.run_jump_factor, t.weight, t.scroll, t.edge_x, t.edge_depth, t.bounces,
        t.keeps_air_speed, t.delay.factor, t.delay.adjust, t.delay.limits.low, t.delay.limits.high,
        t.delay_range.low, t.delay_range.high, t.ai_move, t.ai_attack, t.throttle, t.throttle_ticks,
        t.offscreen_throttle, t.escape_hits, t.stealth, t.detection, t.combo_style, t.pain, t.death,
        t.knockdown_count, t.juggle_points, t.block, t.block_odds, t.block_pain, t.block_threshold,
        t.guard_points, t.mp_rate, t.mp_drop_rate, t.mp_style, t.mp_rest, t.charge_rate, t.grab_distance,
        t.grab_force, t.grab_resistance, t.grab_flip, t.throw_frame, t.throw_damage, t.thrown_speed,
        t.thrown_height, t.weapon_number, t.weapon_loss, t.weapon_fallback, t.hits_from_ground_only,
        t.allegiance.damages_thrown.types,
    ]
    return mix_all(digest, fields, sizeof(fields))


cdef uint64_t mix_amendments(uint64_t digest, const Amendments* changes) noexcept nogil:
    cdef Amendment run
    cdef int index
    for index in range(changes.count):
        run = changes.runs[index]
        digest = mix(mix(mix(mix(digest, run.field), run.first), run.last), run.value)
    return digest


cdef uint64_t mix_actor(uint64_t digest, const Sim* sim, const Entity* entity) noexcept nogil:
    cdef const Actor* a = &entity.bor
    cdef int64_t[98] fields = [
        a.action, a.mind, a.build, a.birth_time, a.think_time, a.move_time, a.toss_time, a.frame_time,
        a.stall_time, a.playing, a.hits_landed, a.overruled, a.floor, a.floor_offset, a.meets_terrain,
        a.speed_scale, a.platform, a.ceiling, a.bumped_wall, a.idle, a.attacking, a.stun, a.ducking,
        a.running, a.blast, a.death, a.hit_from_behind, a.unhurt_facing, a.downed, a.falling, a.jumping,
        a.blocking, a.charging, a.holding, a.hold_walking, a.ungrabbable, a.born_ungrabbable, a.frozen,
        a.blinks, a.invincible, a.invincible_time, a.freeze_time, a.sleep_time, a.turn_time, a.jump.x,
        a.jump.height, a.jump.depth, a.jump_slot, a.chain_time, a.release_time, a.pause_time, a.immune_time,
        a.last_victim, a.opponent, a.owes_cost, a.owes_shot, a.mp, a.mp_time, a.charge_time, a.mp_falling,
        a.guard_points, a.guard_time, a.juggle_points, a.knockdown_count, a.knockdown_time, a.escape_count,
        a.hurt_type, a.rise_delay, a.rise_attack_delay, a.rise_attack_time, a.seal, a.seal_time,
        a.drain_count, a.obstructed, a.parent, a.summoned, a.has_dependants, a.fuse, a.leaves, a.base_palette,
        a.tint_time, frame_number(sim, entity), sim.tables.models[a.own_model].name_hash, a.traits.type,
        a.traits.health, a.traits.mp, a.traits.move, a.traits.speed, a.traits.aggression, a.traits.ammunition,
        a.traits.weapon_drops, a.traits.allegiance.hostile.types, a.traits.allegiance.damages.types,
        a.bind.target, a.bind.matches, a.bind.offset.x, a.bind.offset.height, a.bind.offset.depth,
    ]
    cdef int index
    digest = mix_scripted(digest, a)
    digest = mix_traits(digest, &a.traits)
    digest = mix_amendments(digest, &a.amendments)
    for index in range(HOLD_MOVES):
        digest = mix(digest, a.chain_steps[index])
    for index in range(a.drain_count):
        digest = mix(mix(digest, a.drains[index].end_time), a.drains[index].next_time)
        digest = mix(mix(digest, a.drains[index].drain.force), a.drains[index].drain.mode)
    return mix_all(digest, fields, sizeof(fields))


cdef uint64_t mix_pilot(uint64_t digest, const Pilot* p) noexcept nogil:
    cdef int64_t[17] fields = [
        p.palette, p.fresh, p.released, p.just_released, p.key_count, p.weapon, p.health, p.mp, p.best_streak,
        p.credits_won, p.reached_exit, p.joypad, p.disabled, p.credits, p.recently_pressed,
        p.recently_released, p.key_grace,
    ]
    cdef int index
    for index in range(KEY_HISTORY):
        digest = mix(mix(digest, p.keys[index]), p.key_ticks[index])
    return mix_all(digest, fields, sizeof(fields))


cdef uint64_t mix_reshaped(uint64_t digest, const Reshaped* shapes) noexcept nogil:
    cdef const Quad* q
    cdef int64_t[9] fields
    cdef int32_t index
    for index in range(shapes.count):
        q = &shapes.quads[index]
        fields = [
            q.depth, q.extent, q.near_left, q.near_right, q.far_left, q.far_right, q.height, q.kind, q.origin
        ]
        digest = mix_all(digest, fields, sizeof(fields))
    return digest


cdef uint64_t mix_direction(uint64_t digest, const Sim* sim) noexcept nogil:
    """What scripts may change about the level, and what they will spawn next."""
    cdef const Scene* s = &sim.world.stage.bor
    cdef const Course* c = &s.course
    cdef const Arrival* a = &s.spawn_entry.arrival
    cdef int64_t[28] fields = [
        c.scroll_speed, c.camera_offset_x, c.camera_offset_y, c.rocking, c.facing, c.goal, c.gravity,
        c.fastest_fall, c.fastest_rise, c.weapon, c.special_ban, c.harmless_enemies, c.peaceful_players,
        c.clock_resets, c.boss_count, s.ending, s.spawn_entry.parent, s.spawn_entry.type,
        sim.tables.models[a.model].name_hash if a.model != NONE else 0, a.place.x, a.place.height,
        a.place.depth, a.faces_right, a.boss, a.health[0], a.mp, a.aggression, a.score_factor,
    ]
    return mix_all(mix_reshaped(mix_reshaped(digest, &s.walls), &s.holes), fields, sizeof(fields))


cdef uint64_t mix_module(uint64_t digest, const Sim* sim) noexcept nogil:
    cdef const Scene* s = &sim.world.stage.bor
    cdef int64_t[22] fields = [
        s.camera_x, s.camera_y, s.scrolled_x, s.scrolled_y, s.least_x, s.most_x, s.least_y, s.most_y,
        s.blockade, s.progress, s.next_step, s.group_least, s.group_most, s.waiting, s.closed_to_joiners,
        s.bosses, s.completed, s.boss_beaten, s.boss_down, s.text_box, s.bomber, s.failed_moments,
    ]
    cdef int32_t index
    digest = mix_amendments(digest, &s.amendments)
    digest = mix_direction(digest, sim)
    for index in range(MAX_PLAYERS):
        if sim.world.players[index].joined:
            digest = mix_pilot(digest, &sim.world.players[index].bor)
    for index in range(sim.world.slot_count):
        if exists(&sim.world.entities[index]):
            digest = mix_actor(digest, sim, &sim.world.entities[index])
    return mix_all(digest, fields, sizeof(fields))
