"""The scripts that run at fixed points of a module's tick: a level's start, keys, and each picture."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport ENTRY_MAIN, ENTRY_ON_CREATE
from engine._core.openbor.basics cimport SECOND, is_hooked, present
from engine._core.openbor.codes cimport (
    HOOK_KEY, HOOK_ONDRAW, LOCAL_MAX, LOCAL_PLAYER, LOCAL_VALUE, MOMENT_INPUTALL, MOMENT_KEY1, MOMENT_KEYALL,
    MOMENT_LEVEL, MOMENT_LOADING, MOMENT_UPDATE, MOMENT_UPDATED,
)
from engine._core.openbor.easel cimport begin_picture, finish_picture, queue_scene
from engine._core.openbor.events cimport announce, mark_level_lifetime, mark_moment, note_number, run_moment
from engine._core.state cimport MAX_PLAYERS, Entity, Occasion, Player, Sim, exists

cdef enum:
    PICTURES_A_SECOND = 60


cdef bint begins_picture(int64_t tick) noexcept nogil:
    """Draw-time scripts run 60 times in a second of the game, whether anything is drawn or not."""
    return tick * PICTURES_A_SECOND % SECOND < PICTURES_A_SECOND


cdef void finish_loading(Sim* sim) noexcept nogil:
    """Before the players appear."""
    cdef Occasion occasion
    occasion.given = 0
    note_number(&occasion, LOCAL_VALUE, 1)
    note_number(&occasion, LOCAL_MAX, 1)
    mark_level_lifetime(sim, ENTRY_ON_CREATE)
    mark_moment(sim, MOMENT_LOADING, &occasion)


cdef void hear_keys(Sim* sim, int32_t seat) noexcept nogil:
    cdef const Player* player = &sim.world.players[seat]
    cdef Entity* entity = present(sim, player.entity)
    cdef Occasion occasion
    occasion.given = 0
    note_number(&occasion, LOCAL_PLAYER, seat)
    run_moment(sim, True, MOMENT_INPUTALL, ENTRY_MAIN, &occasion)
    run_moment(sim, False, MOMENT_KEYALL, ENTRY_MAIN, &occasion)
    if entity != NULL:
        announce(sim, entity, HOOK_KEY, &occasion)
    run_moment(sim, True, MOMENT_KEY1 + seat, ENTRY_MAIN, &occasion)
    run_moment(sim, True, MOMENT_KEYALL, ENTRY_MAIN, &occasion)


cdef void run_opening_scripts(Sim* sim) noexcept nogil:
    cdef bint is_picture = begins_picture(sim.world.tick)
    cdef const Player* player
    cdef int32_t seat
    if is_picture:
        begin_picture(sim)
    if not sim.world.tick:
        mark_moment(sim, MOMENT_LEVEL, NULL)
    if is_picture:
        sim.world.stage.bor.is_picturing = True
        mark_moment(sim, MOMENT_UPDATE, NULL)
        sim.world.stage.bor.is_picturing = False
    for seat in range(MAX_PLAYERS):
        player = &sim.world.players[seat]
        if player.pressed or player.bor.just_released:
            hear_keys(sim, seat)
        elif player.held and is_picture and sim.tables.module.hears_held_keys:
            hear_keys(sim, seat)


cdef void run_closing_scripts(Sim* sim) noexcept nogil:
    """In the tick that begins a picture too, so that what all three kinds draw is there together."""
    cdef Entity* entity
    cdef int32_t slot, seat
    if not begins_picture(sim.world.tick):
        return
    sim.world.stage.bor.is_picturing = True
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if is_hooked(entity, HOOK_ONDRAW) and exists(entity) and not entity.leaving:
            announce(sim, entity, HOOK_ONDRAW, NULL)
    queue_scene(sim)
    mark_moment(sim, MOMENT_UPDATED, NULL)
    finish_picture(sim)
    sim.world.stage.bor.is_picturing = False
    for seat in range(MAX_PLAYERS):
        sim.world.players[seat].bor.recently_pressed = sim.world.players[seat].bor.recently_released = 0
