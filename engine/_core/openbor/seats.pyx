"""The players of a module: where they appear, their lives and scores, and leaving by an exit."""

from libc.stdint cimport INT32_MAX, int32_t, int64_t

from engine._core.fixed cimport add, clamp, fixed, saturate, widen
from engine._core.openbor.actor cimport ACTION_DROP_IN, SPAWN_PLAYER_MAIN
from engine._core.openbor.basics cimport (
    AIRBORNE_HEIGHT, PIT_FLOOR, Search, course_of, either, gap, headcount, is_intangible, present, rules_of,
    search_for, sound, wear_palette, whole,
)
from engine._core.openbor.codes cimport (
    ANI_JUMP, ANI_RESPAWN, ANI_SPAWN, HOOK_ONSPAWN, LOCAL_SCORE, MOMENT_DIE1, MOMENT_ENDLEVEL,
    MOMENT_RESPAWN1, MOMENT_SCORE1, SCROLL_IN, SCROLL_LEFT, SCROLL_OUT, SOUND_1UP, SUBTYPE_BOTH,
    TYPE_ENDLEVEL, TYPE_PLAYER,
)
from engine._core.openbor.content cimport Course, Vector
from engine._core.openbor.events cimport announce_plainly, mark_moment, mark_moment_with
from engine._core.openbor.ground cimport hole_at, slope_at, wall_at
from engine._core.openbor.playback cimport show
from engine._core.openbor.reactions cimport floor_enemies
from engine._core.openbor.relations cimport seat_of
from engine._core.openbor.spawning cimport conceive, deliver, dismiss
from engine._core.openbor.stage cimport wind_clock
from engine._core.openbor.states cimport protect
from engine._core.openbor.targeting cimport next_touching
from engine._core.openbor.weapons cimport wield
from engine._core.shapes cimport Quad
from engine._core.state cimport MAX_PLAYERS, OUTCOME_GAME_OVER, OUTCOME_NONE, Entity, Player, Sim, handle_of
from engine._core.tables cimport NONE

cdef enum:
    FIRST_X = 20            # pixels from the screen's edge, and between players
    SEAT_SPACING = 30
    FIRST_DEPTH = 5
    SEARCH_STEP_X = 4
    SEARCH_STEP_DEPTH = 3
    SEARCH_TESTS = 1 << 22  # of a spot against a piece of terrain, before the search is given up
    HEALTH_BONUS = 5        # between levels
    MP_BONUS = 2
    HIGHEST_SCORE = 999999999


cdef void award(Sim* sim, Player* player, int64_t points) noexcept nogil:
    """`player` may be NULL."""
    cdef int32_t step = rules_of(sim).life_score, before
    if player == NULL:
        return
    before = player.score
    player.score = <int32_t>clamp(before + points, 0, HIGHEST_SCORE)
    if step > 0 and player.score // step > before // step:
        player.lives = add(player.lives, player.score // step - before // step)
        sound(sim, SOUND_1UP, NULL)
    mark_moment_with(sim, MOMENT_SCORE1 + <int32_t>(player - &sim.world.players[0]), LOCAL_SCORE, points)


cdef bint is_fit_to_stand_on(const Sim* sim, int64_t x, int64_t depth) noexcept nogil:
    cdef const Quad* wall = wall_at(sim, x, depth, INT32_MAX)
    if wall != NULL:
        return wall.height < rules_of(sim).tallest_wall
    return hole_at(sim, x, depth, 0) == NULL or slope_at(sim, x, depth) != PIT_FLOOR


cdef Vector starting_spot(const Sim* sim, int32_t seat) noexcept nogil:
    """Where the level says, or else the first firm ground on from there."""
    cdef const Course* course = course_of(sim)
    cdef Vector start = course.starts[seat]
    cdef int32_t onward = -1 if course.scroll == SCROLL_LEFT else 1, column, row
    cdef int64_t width = widen(sim.world.width), left = sim.world.stage.bor.camera_x
    cdef int64_t far = widen(sim.level.far_depth), span = max(widen(sim.level.near_depth) - far, 0)
    cdef int64_t across = start.x or widen(FIRST_X + SEAT_SPACING * seat), x, depth
    cdef int64_t inward = start.depth or (widen(FIRST_DEPTH) if span > widen(FIRST_DEPTH) else 0)
    cdef int32_t rows = whole(span) // SEARCH_STEP_DEPTH + 1
    cdef int32_t pieces = 1 + course.wall_count + course.hole_count + course.slope_count
    if start.depth and (course.scroll == SCROLL_IN or course.scroll == SCROLL_OUT):
        inward += sim.world.stage.bor.camera_y - far
    inward = clamp(inward, 0, span)
    across = across if onward > 0 else width - across
    for column in range(min(sim.world.width // SEARCH_STEP_X, max(SEARCH_TESTS // (rows * pieces), 1))):
        x = left + ((across + widen(SEARCH_STEP_X * column * onward)) % width + width) % width
        for row in range(rows):
            depth = far + (inward + widen(SEARCH_STEP_DEPTH * row)) % (span + 1)
            if is_fit_to_stand_on(sim, x, depth):
                return Vector(saturate(x), 0, saturate(depth))
    return Vector(saturate(left + across), 0, saturate(far + inward))


cdef void take_seat(Sim* sim, Entity* entity, int32_t seat) noexcept nogil:
    """Between conceive() and deliver()."""
    cdef Player* player = &sim.world.players[seat]
    player.joined = True
    player.entity = handle_of(sim, entity)
    player.bor.key_count = 0
    entity.player = seat
    entity.bor.spawn_type = SPAWN_PLAYER_MAIN
    entity.bor.traits.type = TYPE_PLAYER
    sim.world.outcome = OUTCOME_NONE if sim.world.outcome == OUTCOME_GAME_OVER else sim.world.outcome


cdef void make_entrance(Sim* sim, Entity* entity) noexcept nogil:
    """In the middle of a level it drops from above, protected, unless it has an animation to enter with."""
    cdef int32_t first = ANI_RESPAWN if sim.world.tick else ANI_SPAWN
    cdef fixed height = course_of(sim).starts[entity.player].height
    show(sim, entity, either(sim, entity, first, ANI_SPAWN + ANI_RESPAWN - first))
    if entity.slot == NONE and sim.world.tick and height > 0:
        entity.height = height
        show(sim, entity, ANI_JUMP)
    deliver(sim, entity, 0)
    if not sim.world.tick:
        return
    if entity.slot != ANI_SPAWN and entity.slot != ANI_RESPAWN and height > 0:
        entity.bor.action = ACTION_DROP_IN
    protect(sim, entity, entity.bor.traits.spawn_protection)
    entity.bor.shows_arrow = is_intangible(entity)
    if rules_of(sim).respawn_floors_enemies:
        floor_enemies(sim)
    if not course_of(sim).clock_resets:
        wind_clock(sim)


cdef void send_in(Sim* sim, int32_t seat) noexcept nogil:
    """Does nothing while the world is full."""
    cdef Player* player = &sim.world.players[seat]
    cdef int32_t facing = -1 if course_of(sim).scroll == SCROLL_LEFT else 1
    sim.rations.is_waived = True
    cdef Entity* entity = conceive(sim, player.model, starting_spot(sim, seat), facing)
    sim.rations.is_waived = False
    if entity == NULL:
        return
    take_seat(sim, entity, seat)
    wear_palette(entity, player.bor.palette)
    if player.bor.health > 0:
        entity.health = min(add(player.bor.health, HEALTH_BONUS), entity.health)
    if player.bor.mp > 0:
        entity.bor.mp = min(add(player.bor.mp, MP_BONUS), entity.bor.mp)
    player.bor.health = player.bor.mp = 0
    make_entrance(sim, entity)
    wield(sim, entity, player.bor.weapon or course_of(sim).weapon)
    announce_plainly(sim, entity, HOOK_ONSPAWN)


cdef void refill_seats(Sim* sim) noexcept nogil:
    """Brings back each player who has a life left; with none, the game is over."""
    cdef Player* player
    cdef bint anyone_joined = False, anyone_left = False
    cdef int32_t seat
    for seat in range(MAX_PLAYERS):
        player = &sim.world.players[seat]
        if not player.joined:
            continue
        if player.lives > 0 and present(sim, player.entity) == NULL and not sim.level.is_arena:
            send_in(sim, seat)
            mark_moment(sim, MOMENT_RESPAWN1 + seat, NULL)
        anyone_joined = True
        anyone_left |= player.lives > 0
    if anyone_joined and not anyone_left and not sim.level.is_arena and not sim.world.outcome:
        sim.world.outcome = OUTCOME_GAME_OVER
        mark_moment(sim, MOMENT_ENDLEVEL, NULL)


cdef void lose_life(Sim* sim, Entity* entity) noexcept nogil:
    cdef Player* player = seat_of(sim, entity)
    if entity.leaving:
        return
    if not sim.world.invincible:
        player.lives = max(player.lives - 1, 0)
    mark_moment(sim, MOMENT_DIE1 + entity.player, NULL)
    if not player.lives:
        player.bor.weapon = 0
    dismiss(sim, entity)


cdef Entity* place_idle(Sim* sim, int32_t model, fixed x, fixed depth, int32_t seat) noexcept nogil:
    """On the floor, with no entrance. `seat` may be NONE. NULL as for conceive()."""
    cdef Entity* entity = conceive(sim, model, Vector(x, 0, depth), 1)
    if entity == NULL:
        return NULL
    if seat != NONE:
        take_seat(sim, entity, seat)
        sim.world.players[seat].model = model
        sim.world.players[seat].lives = max(sim.world.players[seat].lives, 1)
    entity.passive = True       # so that an enemy does not drop in
    deliver(sim, entity, 0)
    entity.passive = False
    entity.height = entity.bor.floor
    announce_plainly(sim, entity, HOOK_ONSPAWN)
    return entity


cdef bint reaches_exit(Sim* sim, const Entity* entity, Player* player) noexcept nogil:
    """An exit of subtype `both` waits until every player has touched it."""
    cdef Search search = search_for(sim, TYPE_ENDLEVEL)
    cdef const Entity* door = next_touching(sim, &search, entity, entity.x, entity.depth)
    cdef int32_t seat, arrived = 0
    if door == NULL or gap(entity.height, door.height) > AIRBORNE_HEIGHT:
        return False
    for seat in range(MAX_PLAYERS):
        arrived += sim.world.players[seat].bor.reached_exit
    if not arrived:
        award(sim, player, door.bor.traits.score)
    arrived += not player.bor.reached_exit
    player.bor.reached_exit = True
    if door.bor.traits.subtype == SUBTYPE_BOTH and arrived < headcount(sim, TYPE_PLAYER):
        return False
    sim.world.stage.bor.completed = True
    sim.world.stage.bor.branch = door.bor.traits.branch
    return True
