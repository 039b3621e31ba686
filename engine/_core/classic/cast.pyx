"""Brings players and enemies into the world with the health and lives that the Classic rules give."""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport play
from engine._core.classic.entrances cimport introduce
from engine._core.classic.items cimport set_down
from engine._core.classic.modes cimport MODE_PERFORMING, enter_mode, return_to_standing
from engine._core.classic.weapons cimport arm
from engine._core.combat cimport FULL_BAR
from engine._core.entities cimport create, enlist
from engine._core.fixed cimport add, clamp, fixed, from_pixels
from engine._core.state cimport (
    FACTION_HEROES, FACTION_ITEMS, MAX_PLAYERS, OUTCOME_GAME_OVER, OUTCOME_NONE, Entity, Player, Sim, find,
    handle_of,
)
from engine._core.tables cimport NONE, Launch, Level, Spawn
from engine._core.terrain cimport pit_under, push_out

DIFFICULTIES = ("very_easy", "easy", "normal", "hard", "very_hard", "mania")
LIVES = STARTING_LIVES

cdef enum:
    PLAYER_HEALTH = 104
    UNITS_PER_BAR = 12
    HEALTH_PER_UNIT = 8
    MAX_SPARE_BARS = 4
    DEFAULT_SCORE = 200
    RESPAWN_TICKS = 30
    ENTRY_HEIGHT = 200      # above the top of the screen
    ENTRY_GRACE = 150

# Pixels from the level's start, by seat. Each has a line of its own, so nobody walks into a partner.
cdef int32_t[4] SEAT_X = [0, 12, 24, 36]
cdef int32_t[4] SEAT_DEPTH = [0, 14, -14, 28]

# Enemy health in eighths of the level's figure, by difficulty.
cdef int32_t[6] ENEMY_HEALTH = [5, 6, 8, 10, 12, 16]
cdef int32_t[6] BOSS_HEALTH = [6, 7, 8, 9, 10, 12]


cdef Entity* spawn_entity(Sim* sim, int32_t model, fixed x, fixed depth, int32_t player) noexcept nogil:
    """On the floor, idle and with a full bar. `player` is the seat that controls it, or NONE."""
    cdef Entity* entity = create(sim, model, x, depth)
    cdef Player* seat
    if entity == NULL:
        return NULL
    if entity.faction == FACTION_ITEMS and player == NONE:
        set_down(sim, entity)
        return entity
    if player != NONE:
        seat = &sim.world.players[player]
        seat.joined = True
        seat.model = model
        seat.entity = handle_of(sim, entity)
        seat.lives = seat.lives or STARTING_LIVES
        entity.player = player
        enlist(entity, FACTION_HEROES)
    entity.health = entity.max_health = PLAYER_HEALTH if entity.faction == FACTION_HEROES else FULL_BAR
    entity.aggressiveness = sim.world.difficulty if sim.world.difficulty < 5 else 15
    entity.score = DEFAULT_SCORE
    return entity


cdef void decode_health(const Sim* sim, Entity* enemy, int32_t code) noexcept nogil:
    cdef const int32_t* eighths = &BOSS_HEALTH[0] if enemy.boss else &ENEMY_HEALTH[0]
    cdef int32_t units = ((code & 0xF) + (code >> 4) * UNITS_PER_BAR) * eighths[sim.world.difficulty] // 8
    enemy.lives = min(units // UNITS_PER_BAR, <int32_t>MAX_SPARE_BARS)
    enemy.health = enemy.max_health = (units % UNITS_PER_BAR + 1) * HEALTH_PER_UNIT


cdef void spawn_enemy(Sim* sim, const Spawn* spawn, fixed x, fixed depth) noexcept nogil:
    cdef Entity* enemy = spawn_entity(sim, spawn.model, x, depth, NONE)
    if enemy == NULL:
        return
    enemy.boss = spawn.boss
    decode_health(sim, enemy, spawn.health_code)
    enemy.aggressiveness += spawn.aggressiveness
    enemy.score = spawn.score
    enemy.palette = spawn.palette
    enemy.facing = -1 if x > from_pixels(sim.world.stage.camera + sim.world.width // 2) else 1
    sim.world.stage.boss_met |= spawn.boss
    if spawn.weapon != NONE:
        arm(sim, enemy, spawn_entity(sim, spawn.weapon, x, depth, NONE))
    introduce(sim, enemy, spawn.introduction)


cdef void summon_enemy(Sim* sim, const Entity* summoner, const Launch* launch) noexcept nogil:
    cdef fixed x = add(summoner.x, <int64_t>launch.x * summoner.facing)
    cdef Entity* enemy = spawn_entity(sim, launch.model, x, add(summoner.depth, launch.depth), NONE)
    if enemy == NULL:
        return
    decode_health(sim, enemy, launch.health_code)
    enemy.facing = summoner.facing
    enemy.height = max(add(summoner.height, launch.height), 0)
    if launch.slot:
        enter_mode(enemy, MODE_PERFORMING, 0)
        play(sim, enemy, launch.slot)


cdef void move_off_pits(const Sim* sim, Entity* entity) noexcept nogil:
    """By the shortest way, or to the right where the screen's edge bars that."""
    cdef int32_t pit = pit_under(sim, entity.x, entity.depth)
    if pit != NONE:
        push_out(sim, entity, &sim.tables.pits[pit], False)
    while (pit := pit_under(sim, entity.x, entity.depth)) != NONE:
        entity.x = from_pixels(sim.tables.pits[pit].x_max + 1)


cdef void enter(Sim* sim, int32_t index) noexcept nogil:
    """A player stands at the start of a level, and later on drops in from above."""
    cdef const Level* level = sim.level
    cdef int32_t x = sim.world.stage.camera + level.start_x + SEAT_X[index]
    cdef int32_t depth = level.start_depth + SEAT_DEPTH[index]
    sim.rations.is_waived = True
    cdef Entity* entity = spawn_entity(
        sim, sim.world.players[index].model, from_pixels(x),
        from_pixels(clamp(depth, level.far_depth, level.near_depth)), index,
    )
    if entity == NULL:
        return
    move_off_pits(sim, entity)
    if sim.world.tick:
        entity.height = from_pixels(ENTRY_HEIGHT)
        entity.grace = ENTRY_GRACE
        return_to_standing(sim, entity)


cdef void join(Sim* sim, int32_t index, int32_t model, int32_t lives, int32_t score) noexcept nogil:
    cdef Player* player = &sim.world.players[index]
    player.joined = True
    player.model = model
    player.lives = lives
    player.score = score
    if lives:
        enter(sim, index)
        if sim.world.outcome == OUTCOME_GAME_OVER:
            sim.world.outcome = OUTCOME_NONE


cdef void respawn_players(Sim* sim) noexcept nogil:
    """Spends a life for each fighter that has left the world; the game is over when none remain."""
    cdef Player* player
    cdef int32_t index
    cdef bint anyone_joined = False, anyone_left = False
    for index in range(MAX_PLAYERS):
        player = &sim.world.players[index]
        if player.entity and find(sim, player.entity) == NULL:
            player.entity = 0
            player.lives -= not sim.world.invincible
            player.respawn_timer = RESPAWN_TICKS
        elif not player.entity and player.lives:
            player.respawn_timer -= 1
            if player.respawn_timer <= 0:
                enter(sim, index)
        anyone_joined |= player.joined
        anyone_left |= player.lives > 0
    if anyone_joined and not anyone_left and sim.world.outcome == OUTCOME_NONE:
        sim.world.outcome = OUTCOME_GAME_OVER
