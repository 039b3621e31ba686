"""The two special moves and what they cost. An animation with events is its author's to charge for."""

from libc.stdint cimport int32_t

from engine._core.animation cimport animation_in
from engine._core.classic.joypad cimport sideways, take
from engine._core.classic.modes cimport (
    MODES_HELD, MODE_SPECIAL, SLOT_DEFENSIVE_SPECIAL, SLOT_OFFENSIVE_SPECIAL, is_in, is_reacting, perform,
    return_to_standing, start_attack, switch_mode,
)
from engine._core.combat cimport change_health
from engine._core.movement cimport stop_on_floor_plane
from engine._core.probe cimport CAUSE_OWN_MOVE, note_harm
from engine._core.state cimport (
    FACTION_HEROES, REQUEST_ATTACK, REQUEST_JUMP, REQUEST_SPECIAL, Entity, Sim, animation_of, model_of,
    roster_member, roster_size,
)

cdef enum:
    COST = 8
    CANCEL_COST = 2
    GRABBED_COST = 4
    CANCEL_FROM = 32        # ticks of the offensive special
    CANCEL_UNTIL = 76


cdef bint try_special(Sim* sim, Entity* entity) noexcept nogil:
    """Out of a stagger or a hold there is only the defensive one."""
    cdef int32_t direction = 0 if is_reacting(entity) else sideways(sim, entity)
    cdef int32_t slot = SLOT_OFFENSIVE_SPECIAL if direction else SLOT_DEFENSIVE_SPECIAL
    if entity.height > 0 or not take(sim, entity, REQUEST_SPECIAL):
        return False
    if entity.health <= COST or animation_in(sim, entity, slot) == NULL:
        return False
    entity.facing = direction or entity.facing
    stop_on_floor_plane(entity)
    start_attack(sim, entity, slot)
    switch_mode(entity, MODE_SPECIAL)
    entity.combo_step = 0
    entity.combo_tick = sim.world.tick
    if direction and not animation_of(sim, entity).has_events:
        entity.health_owed = COST
    return True


cdef inline bint has_connected(const Entity* entity) noexcept nogil:
    return entity.last_hit_tick > entity.combo_tick


cdef inline bint may_cancel(const Sim* sim, const Entity* entity) noexcept nogil:
    return (
        sim.world.improved and model_of(sim, entity).fighter.cancels_special
        and entity.slot == SLOT_OFFENSIVE_SPECIAL and not has_connected(entity)
        and CANCEL_FROM <= entity.animation_tick <= CANCEL_UNTIL
    )


cdef void perform_special(Sim* sim, Entity* entity) noexcept nogil:
    if may_cancel(sim, entity) and (
        take(sim, entity, REQUEST_SPECIAL) or take(sim, entity, REQUEST_ATTACK)
        or take(sim, entity, REQUEST_JUMP)
    ):
        entity.health_owed = CANCEL_COST
        return_to_standing(sim, entity)
        return
    if entity.slot == SLOT_DEFENSIVE_SPECIAL and has_connected(entity):
        entity.health_owed = COST
    perform(sim, entity)


cdef void charge_for_specials(Sim* sim) noexcept nogil:
    """However the move ended. The price never takes the last hit point."""
    cdef Entity* entity
    cdef int32_t index, price
    for index in range(roster_size(sim, FACTION_HEROES)):
        entity = roster_member(sim, FACTION_HEROES, index)
        if entity.health_owed and entity.object_mode != MODE_SPECIAL:
            if sim.world.improved and is_in(entity, MODES_HELD):
                entity.health_owed = GRABBED_COST
            price = min(entity.health_owed, max(entity.health - 1, 0))
            note_harm(sim, entity, price, CAUSE_OWN_MOVE, entity)
            change_health(sim, entity, -price)
            entity.health_owed = 0
