"""Runs a module's level: its events in file order, its clock, and its end."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport PIXEL, fixed, from_pixels, saturate
from engine._core.openbor.actor cimport ACTION_NONE, ENDING_FINISHED, Scene
from engine._core.openbor.arrivals cimport admit, clear_spawn_entry
from engine._core.openbor.basics cimport (
    after, course_of, has, headcount, in_air, is_dead, is_playing_out, present, rules_of, sound, whole,
    written_course,
)
from engine._core.openbor.codes cimport (
    ANI_VICTORY, GOAL_BONUS, GOAL_ENEMIES, GOAL_SHOWCASE, HOOK_ONSPAWN, MOMENT_ENDLEVEL, SCROLL_IN,
    SCROLL_LEFT, SOUND_TIMEOVER, STEP_BLOCKADE, STEP_COUNT, STEP_GROUP, STEP_JOIN, STEP_LIGHTING, STEP_MUSIC,
    STEP_MUSIC_FADE, STEP_SCROLL_X, STEP_SCROLL_Z, STEP_SPAWN, STEP_WAIT, TYPE_ENDLEVEL, TYPE_ENEMY,
    TYPE_ITEM, TYPE_OBSTACLE,
)
from engine._core.openbor.content cimport Arrival, Course, Step
from engine._core.openbor.deaths cimport lose_to_the_clock
from engine._core.openbor.events cimport announce_arrival, announce_plainly, mark_count, mark_moment
from engine._core.openbor.scrolling cimport scroll
from engine._core.openbor.spawning cimport dismiss
from engine._core.openbor.states cimport perform
from engine._core.rations cimport has_room
from engine._core.state cimport MAX_PLAYERS, OUTCOME_CLEARED, OUTCOME_GAME_OVER, Entity, Sim, Stage
from engine._core.tables cimport NONE

ctypedef void (*Handler)(Sim* sim, const Step* step) noexcept nogil

cdef enum:
    COUNT_TICKS = 400       # of one count on the clock
    GO_TICKS = 600
    TIME_OVER_TICKS = 400
    QUAKE_TICKS = 8         # in which a quake halves
    FIRST_GROUP = 100
    SLOW_WAIT = 2
    ROCKING_DRIFT = 73728   # what rocking adds to `bgspeed`
    FADE_TICKS = 333        # that a fade of 1 takes


cdef void wind_clock(Sim* sim) noexcept nogil:
    sim.world.stage.clock_ticks = saturate(<int64_t>sim.level.clock * COUNT_TICKS)


cdef int32_t clock_reading(const Sim* sim) noexcept nogil:
    return min(sim.world.stage.clock_ticks // COUNT_TICKS, 99)


cdef void open_level(Sim* sim) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    cdef const Course* course = course_of(sim)
    scene.course = written_course(sim)[0]
    scene.slow_wait = SLOW_WAIT
    clear_spawn_entry(sim)
    scene.most_x = from_pixels(max(sim.level.length - sim.world.width, 0))
    scene.most_y = from_pixels(max(course.panel_height, 0))
    if course.scroll == SCROLL_LEFT:
        scene.camera_x = scene.most_x
    elif course.scroll == SCROLL_IN:
        scene.camera_y = from_pixels(max(course.panel_height - rules_of(sim).height, 0))
    sim.world.stage.camera = whole(scene.camera_x)
    scene.group_least = scene.group_most = FIRST_GROUP
    scene.bosses = course.boss_count
    scene.music = course.music
    scene.branch = scene.next_music = scene.last_hit.attack = NONE
    wind_clock(sim)


cdef void spawn_step(Sim* sim, const Step* step) noexcept nogil:
    cdef Entity* entity = admit(sim, &sim.tables.module.arrivals[step.values[0]])
    if entity != NULL:
        announce_plainly(sim, entity, HOOK_ONSPAWN)
        announce_arrival(sim, entity, step)


cdef void wait_step(Sim* sim, const Step* step) noexcept nogil:
    sim.world.stage.bor.waiting = True
    sim.world.stage.go_timer = 0


cdef void group_step(Sim* sim, const Step* step) noexcept nogil:
    sim.world.stage.bor.group_least = step.values[0]
    sim.world.stage.bor.group_most = step.values[1]


cdef void music_step(Sim* sim, const Step* step) noexcept nogil:
    sim.world.stage.bor.next_music = step.values[0]


cdef void music_fade_step(Sim* sim, const Step* step) noexcept nogil:
    sim.world.stage.bor.music_fade = step.values[0]


cdef void join_step(Sim* sim, const Step* step) noexcept nogil:
    sim.world.stage.bor.closed_to_joiners = not step.values[0]


cdef void scroll_x_step(Sim* sim, const Step* step) noexcept nogil:
    sim.world.stage.bor.least_x = from_pixels(step.values[0])
    sim.world.stage.bor.most_x = from_pixels(step.values[1])


cdef void scroll_z_step(Sim* sim, const Step* step) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    scene.least_y = from_pixels(step.values[0])
    scene.most_y = from_pixels(step.values[1])
    if not sim.world.tick:
        scene.camera_y = scene.least_y


cdef void blockade_step(Sim* sim, const Step* step) noexcept nogil:
    sim.world.stage.bor.blockade = from_pixels(max(step.values[0], 0))


cdef void lighting_step(Sim* sim, const Step* step) noexcept nogil:
    sim.world.stage.bor.lighting = step.values[0]


cdef Handler HANDLERS[STEP_COUNT]
HANDLERS[STEP_SPAWN] = spawn_step
HANDLERS[STEP_WAIT] = wait_step
HANDLERS[STEP_GROUP] = group_step
HANDLERS[STEP_MUSIC] = music_step
HANDLERS[STEP_MUSIC_FADE] = music_fade_step
HANDLERS[STEP_JOIN] = join_step
HANDLERS[STEP_SCROLL_X] = scroll_x_step
HANDLERS[STEP_SCROLL_Z] = scroll_z_step
HANDLERS[STEP_BLOCKADE] = blockade_step
HANDLERS[STEP_LIGHTING] = lighting_step


cdef bint has_room_for(Sim* sim, const Arrival* arrival) noexcept nogil:
    return arrival.model == NONE or has_room(sim, arrival.model)


cdef void run_steps(Sim* sim) noexcept nogil:
    cdef Scene* scene = &sim.world.stage.bor
    cdef const Course* course = course_of(sim)
    cdef const Step* step
    if headcount(sim, TYPE_ENEMY) >= scene.group_least:
        return
    while scene.next_step < course.step_count and headcount(sim, TYPE_ENEMY) < scene.group_most:
        step = &sim.tables.module.steps[course.first_step + scene.next_step]
        if step.at > scene.progress:
            return
        if step.kind == STEP_SPAWN and not has_room_for(sim, &sim.tables.module.arrivals[step.values[0]]):
            return
        scene.next_step += 1
        HANDLERS[step.kind](sim, step)


cdef bint anyone_stands(Sim* sim) noexcept nogil:
    cdef const Entity* entity
    cdef int32_t seat
    for seat in range(MAX_PLAYERS):
        entity = present(sim, sim.world.players[seat].entity)
        if entity != NULL and not is_dead(entity):
            return True
    return False


cdef bint goal_is_met(Sim* sim) noexcept nogil:
    cdef const Course* course = course_of(sim)
    cdef int32_t unfinished = TYPE_ENEMY | TYPE_ENDLEVEL
    if course.goal == GOAL_SHOWCASE or sim.world.stage.bor.next_step < course.step_count:
        return False
    if course.goal == GOAL_BONUS:
        unfinished |= TYPE_ITEM | TYPE_OBSTACLE
    return not headcount(sim, unfinished) and anyone_stands(sim)


cdef void run_out_of_time(Sim* sim) noexcept nogil:
    cdef Entity* entity
    cdef int32_t seat
    if course_of(sim).goal != GOAL_ENEMIES:
        sim.world.stage.bor.completed = True
        return
    for seat in range(MAX_PLAYERS):
        entity = present(sim, sim.world.players[seat].entity)
        if entity != NULL and not is_dead(entity):
            lose_to_the_clock(sim, entity)
    sound(sim, SOUND_TIMEOVER, NULL)
    sim.world.stage.bor.time_over_time = after(sim, TIME_OVER_TICKS)
    wind_clock(sim)


cdef void fade_music(Scene* scene) noexcept nogil:
    if scene.music_fade > 0 and scene.music_quiet < PIXEL:
        scene.music_quiet = min(scene.music_quiet + max(scene.music_fade // FADE_TICKS, 1), <fixed>PIXEL)
    elif scene.next_music != NONE:
        scene.music, scene.next_music = scene.next_music, NONE
        scene.music_fade = scene.music_quiet = 0


cdef int64_t drift_of(const Course* course) noexcept nogil:
    """Of the background, in units of `bgspeed`."""
    cdef int64_t rocking = ROCKING_DRIFT if course.rocking else 0
    return course.drift_x + (rocking if course.drift_x >= 0 else -rocking)


cdef void drift_background(Sim* sim) noexcept nogil:
    """A unit of `bgspeed` is 2/15 of a pixel a tick."""
    cdef Scene* scene = &sim.world.stage.bor
    scene.drifted_x += (drift_of(&scene.course) - drift_of(written_course(sim))) * 2 // 15
    scene.drifted_y += (<int64_t>scene.course.drift_y - written_course(sim).drift_y) * 2 // 15


cdef void advance_level(Sim* sim) noexcept nogil:
    cdef Stage* stage = &sim.world.stage
    cdef Scene* scene = &stage.bor
    scene.completed |= goal_is_met(sim)
    if not scene.completed:
        run_steps(sim)
    if scene.waiting and not headcount(sim, TYPE_ENEMY) and not scene.completed:
        scene.waiting = False
        stage.go_timer = GO_TICKS
        if course_of(sim).clock_resets < 2:
            wind_clock(sim)
    scroll(sim)
    drift_background(sim)
    if stage.clock_ticks > 0:
        stage.clock_ticks -= 1
        if stage.clock_ticks % COUNT_TICKS == COUNT_TICKS - 1:
            mark_count(sim, clock_reading(sim))
    elif sim.level.clock > 0 and not scene.completed and not sim.world.outcome:
        run_out_of_time(sim)


cdef void direct_level(Sim* sim) noexcept nogil:
    """Opens a tick. A text box or a smart bomb holds the level still."""
    cdef Scene* scene = &sim.world.stage.bor
    sim.world.stage.go_timer = max(sim.world.stage.go_timer - 1, 0)
    # A script may have removed either while it was still appearing.
    scene.text_box = scene.text_box if present(sim, scene.text_box) != NULL else 0
    scene.bomber = scene.bomber if present(sim, scene.bomber) != NULL else 0
    if scene.text_box or scene.bomber:
        scene.still_ticks += 1
    else:
        advance_level(sim)
    if sim.world.tick % QUAKE_TICKS == 0:
        scene.quake //= 2
    fade_music(scene)


cdef bint celebrates(Sim* sim) noexcept nogil:
    """Whether any player has a `victory` animation yet to play out."""
    cdef bint is_pending = False
    cdef Entity* entity
    cdef int32_t seat
    for seat in range(MAX_PLAYERS):
        entity = present(sim, sim.world.players[seat].entity)
        if entity == NULL or is_dead(entity) or not has(sim, entity, ANI_VICTORY):
            continue
        if entity.bor.idle and not in_air(entity):
            perform(sim, entity, ACTION_NONE, ANI_VICTORY)
        is_pending |= entity.slot != ANI_VICTORY or is_playing_out(sim, entity)
    return is_pending


cdef void end_by_script(Sim* sim) noexcept nogil:
    cdef bint is_won = sim.world.stage.bor.ending == ENDING_FINISHED
    cdef Entity* entity
    cdef int32_t seat
    for seat in range(0 if is_won else MAX_PLAYERS):
        if (entity := present(sim, sim.world.players[seat].entity)) != NULL:
            dismiss(sim, entity)
        sim.world.players[seat].lives = sim.world.players[seat].bor.credits = 0
    sim.world.outcome = OUTCOME_CLEARED if is_won else OUTCOME_GAME_OVER
    mark_moment(sim, MOMENT_ENDLEVEL, NULL)


cdef void judge_level(Sim* sim) noexcept nogil:
    """Closes a tick. After a boss, the level ends once the last enemy has gone."""
    cdef const Scene* scene = &sim.world.stage.bor
    if scene.ending and not sim.world.outcome:
        end_by_script(sim)
    if not scene.completed or sim.world.outcome:
        return
    if course_of(sim).goal == GOAL_ENEMIES and not headcount(sim, TYPE_ENDLEVEL):
        if headcount(sim, TYPE_ENEMY):
            return
    if not (scene.boss_beaten and celebrates(sim)):
        sim.world.outcome = OUTCOME_CLEARED
        mark_moment(sim, MOMENT_ENDLEVEL, NULL)
