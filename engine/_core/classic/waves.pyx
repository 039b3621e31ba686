"""The course of a level: waves of enemies, scroll locks, the clock and the end."""

from libc.stdint cimport int32_t

from engine._core.camera cimport follow_players
from engine._core.classic.cast cimport spawn_enemy
from engine._core.classic.modes cimport is_reacting, return_to_standing
from engine._core.combat cimport change_health
from engine._core.fixed cimport clamp, fixed, from_pixels, to_pixels
from engine._core.probe cimport CAUSE_CLOCK, note_harm
from engine._core.rations cimport has_room
from engine._core.state cimport (
    FACTION_ENEMIES, MAX_PLAYERS, OUTCOME_CLEARED, OUTCOME_NONE, SCREEN_HEIGHT, Entity, Sim, Stage, exists,
    find, model_of, play_cue, player_count,
)
from engine._core.tables cimport (
    CUE_GO, ROLE_COMMONER, TRIGGER_CLOCK_OR_CROWD, TRIGGER_DELAY, TRIGGER_PLAYER_X, Spawn, Wave,
)

cdef enum:
    COMMONERS_LEFT_BEHIND = 2
    STRAGGLER_TICKS = 1200
    STRAGGLER_INSET = 40
    GO_TICKS = 150
    NARROW_SCREEN = 320     # the width that screen-relative spawns are written for

cdef struct Crowd:
    int32_t standing        # enemies not yet defeated
    int32_t leaders         # those of them that are not commoners
    int32_t present         # the defeated too, until they vanish


cdef inline bint is_enemy(const Entity* entity) noexcept nogil:
    return exists(entity) and entity.faction == FACTION_ENEMIES


cdef Crowd count_enemies(const Sim* sim) noexcept nogil:
    cdef Crowd crowd = Crowd(0, 0, 0)
    cdef const Entity* entity
    cdef int32_t slot
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if is_enemy(entity):
            crowd.present += 1
            crowd.standing += not entity.defeated
            crowd.leaders += not entity.defeated and model_of(sim, entity).role != ROLE_COMMONER
    return crowd


cdef const Entity* leading_player(Sim* sim) noexcept nogil:
    cdef const Entity* leader = NULL
    cdef const Entity* entity
    cdef int32_t index
    for index in range(MAX_PLAYERS):
        entity = find(sim, sim.world.players[index].entity)
        if entity != NULL and (leader == NULL or entity.x > leader.x):
            leader = entity
    return leader


cdef inline const Wave* wave_at(const Sim* sim, int32_t index) noexcept nogil:
    return &sim.tables.waves[sim.level.first_wave + index]


cdef int32_t scroll_limit(const Sim* sim) noexcept nogil:
    """How far the screen's right edge may go: to the lock, or to where the next wave begins."""
    cdef const Stage* stage = &sim.world.stage
    cdef int32_t index = stage.wave
    if stage.wave_begun and not wave_at(sim, index).locks:
        index += 1
    return wave_at(sim, index).at if index < sim.level.wave_count else sim.level.length


cdef inline bint has_scrolled_to(const Sim* sim, int32_t x) noexcept nogil:
    return sim.world.stage.camera + sim.world.width >= x


cdef inline bint is_wanted(const Sim* sim, const Spawn* spawn) noexcept nogil:
    return spawn.minimum_difficulty <= sim.world.difficulty and spawn.minimum_players <= player_count(sim)


cdef bint is_triggered(Sim* sim, const Spawn* spawn, int32_t standing) noexcept nogil:
    """A trigger that can no longer be met fires once the street is empty, so no level is left stuck."""
    cdef const Entity* leader
    if spawn.trigger == TRIGGER_PLAYER_X:
        leader = leading_player(sim)
        if leader != NULL and leader.x >= from_pixels(spawn.argument):
            return True
        return not standing and has_scrolled_to(sim, scroll_limit(sim)) and not has_scrolled_to(
            sim, spawn.argument + 16
        )
    if spawn.trigger == TRIGGER_CLOCK_OR_CROWD:
        if sim.level.clock and sim.world.stage.clock_ticks <= ((spawn.argument >> 8) - 1) * TICKS_PER_COUNT:
            return True
        return standing < spawn.argument & 0xFF or (not standing and spawn.argument & 0xFF == 0)
    if spawn.trigger == TRIGGER_DELAY:
        return sim.world.stage.spawn_wait >= spawn.argument * 2
    return True


cdef void place_enemy(Sim* sim, const Spawn* spawn) noexcept nogil:
    cdef const Entity* leader = leading_player(sim)
    cdef int32_t x = spawn.x
    cdef fixed depth = from_pixels(clamp(spawn.depth, sim.level.far_depth, sim.level.near_depth))
    if spawn.argument:
        x += sim.world.stage.camera + (sim.world.width - NARROW_SCREEN if x >= NARROW_SCREEN else 0)
        if spawn.depth == 0 and leader != NULL:
            depth = leader.depth
    spawn_enemy(sim, spawn, from_pixels(x), depth)


cdef void run_wave(Sim* sim) noexcept nogil:
    """Spawns in the order written: each waits for its own trigger and holds up those after it."""
    cdef Stage* stage = &sim.world.stage
    cdef const Wave* wave = wave_at(sim, stage.wave)
    cdef Crowd crowd = count_enemies(sim)
    cdef const Spawn* spawn
    if stage.next_spawn < wave.spawn_count:
        while stage.next_spawn < wave.spawn_count:
            spawn = &sim.tables.spawns[wave.first_spawn + stage.next_spawn]
            if is_wanted(sim, spawn):
                if not is_triggered(sim, spawn, crowd.standing):
                    stage.spawn_wait += 1
                    return
                if not has_room(sim, spawn.model):
                    return
                place_enemy(sim, spawn)
                crowd.standing += 1
                stage.spawn_wait = 0
            stage.next_spawn += 1
    elif not crowd.leaders and crowd.standing <= COMMONERS_LEFT_BEHIND:
        stage.wave += 1
        stage.wave_begun = False
        stage.next_spawn = stage.spawn_wait = 0
        if wave.locks and not has_scrolled_to(sim, scroll_limit(sim)):
            stage.go_timer = GO_TICKS
            wind_clock(sim)
            play_cue(sim, CUE_GO, NULL)


cdef bint has_boss_fallen(Sim* sim, const Wave* wave) noexcept nogil:
    """Whether the wave's own bosses have all come, and no boss still stands."""
    cdef const Spawn* spawn
    cdef const Entity* entity
    cdef int32_t index
    cdef bint has_come = False
    for index in range(wave.spawn_count):
        spawn = &sim.tables.spawns[wave.first_spawn + index]
        if spawn.boss and is_wanted(sim, spawn):
            has_come = index < sim.world.stage.next_spawn
    for index in range(sim.world.slot_count if has_come else 0):
        entity = &sim.world.entities[index]
        if is_enemy(entity) and entity.boss and not entity.defeated:
            return False
    return has_come


cdef void rout_enemies(Sim* sim) noexcept nogil:
    """When the last wave's boss falls, its gang falls too and no more come."""
    cdef const Wave* wave = wave_at(sim, sim.world.stage.wave)
    cdef int32_t slot
    if has_boss_fallen(sim, wave):
        sim.world.stage.next_spawn = wave.spawn_count
        for slot in range(sim.world.slot_count):
            if is_enemy(&sim.world.entities[slot]):
                sim.world.entities[slot].health = sim.world.entities[slot].lives = 0


cdef void round_up_stragglers(Sim* sim) noexcept nogil:
    """An enemy that stays off a halted screen would leave the level unwinnable, so it drops in from above."""
    cdef int32_t left = sim.world.stage.camera, right = left + sim.world.width
    cdef Entity* enemy
    cdef int32_t slot, x
    for slot in range(sim.world.slot_count):
        enemy = &sim.world.entities[slot]
        if not is_enemy(enemy):
            continue
        x = to_pixels(enemy.x)
        enemy.unseen_ticks = 0 if left <= x <= right else enemy.unseen_ticks + 1
        if enemy.unseen_ticks > STRAGGLER_TICKS and not is_reacting(enemy):
            enemy.x = from_pixels(clamp(x, left + STRAGGLER_INSET, right - STRAGGLER_INSET))
            enemy.height = from_pixels(SCREEN_HEIGHT)
            return_to_standing(sim, enemy)


cdef void wind_clock(Sim* sim) noexcept nogil:
    sim.world.stage.clock_ticks = sim.level.clock * TICKS_PER_COUNT


cdef void run_clock(Sim* sim) noexcept nogil:
    """When time runs out every player loses a life."""
    cdef Entity* entity
    cdef int32_t index
    sim.world.stage.clock_ticks -= 1
    if sim.world.stage.clock_ticks > 0:
        return
    wind_clock(sim)
    for index in range(MAX_PLAYERS):
        entity = find(sim, sim.world.players[index].entity)
        if entity != NULL:
            note_harm(sim, entity, entity.health, CAUSE_CLOCK, NULL)
            change_health(sim, entity, -entity.health)


cdef void run_stage(Sim* sim) noexcept nogil:
    cdef Stage* stage = &sim.world.stage
    follow_players(sim, scroll_limit(sim))
    stage.go_timer = max(stage.go_timer - 1, 0)
    if sim.level.is_arena or sim.world.outcome != OUTCOME_NONE:
        return
    if sim.level.clock:
        run_clock(sim)
    if has_scrolled_to(sim, scroll_limit(sim)):
        round_up_stragglers(sim)
    if stage.wave == sim.level.wave_count:
        if has_scrolled_to(sim, sim.level.length) and not count_enemies(sim).present:
            sim.world.outcome = OUTCOME_CLEARED
        return
    if not stage.wave_begun and has_scrolled_to(sim, wave_at(sim, stage.wave).at):
        stage.wave_begun = True
        if wave_at(sim, stage.wave).locks:
            stage.go_timer = 0
    if stage.wave_begun:
        if stage.boss_met and stage.wave == sim.level.wave_count - 1:
            rout_enemies(sim)
        run_wave(sim)
