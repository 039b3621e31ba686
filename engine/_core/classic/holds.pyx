"""Taking, keeping and losing a hold.

Controllers and scripts only change their own entity's mode. Once a tick every hold is checked from
both ends, so whatever takes one party out of it (a hit, death, a pit, removal) frees the other.
"""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport animation_in, keep_playing, play
from engine._core.classic.modes cimport (
    GRAB_STRIKING, MODES_HELD, MODES_HOLDING, MODE_ATTACKING, MODE_CARRYING, MODE_GRABBING, MODE_HELD,
    MODE_HURT, MODE_PERFORMING, MODE_THROWING, MODE_VAULTING, SLOT_ATOMIC_DROPPED, SLOT_GRAB_BACK,
    SLOT_GRAB_FRONT, SLOT_HELD_BACK, SLOT_HELD_FRONT, SLOT_HELD_HURT, SLOT_VAULT_MOVE, enter_mode, is_in,
    is_reacting, return_to_standing, switch_mode,
)
from engine._core.classic.throws cimport begin_throw, continue_throw
from engine._core.fixed cimport magnitude, widen
from engine._core.grapple cimport link, partner_of, snap_to_holder
from engine._core.movement cimport is_airborne, stop_on_floor_plane
from engine._core.state cimport (
    FACTION_ENEMIES, FACTION_HEROES, Entity, Faction, Sim, animation_of, is_fighter, model_of, play_cue,
    roster_member, roster_size,
)
from engine._core.tables cimport CUE_GRAB, NONE, ROLE_ENEMY, SIDE_ANY, SIDE_BACK, SIDE_FRONT, Side

cdef enum:
    GRAB_DEPTH = 6          # pixels
    ESCAPE_TICKS = 150      # without a blow, after which the victim breaks free
    REGRAB_TICKS = 40


cdef bint can_grab(const Sim* sim, const Entity* holder, const Entity* victim) noexcept nogil:
    """Wherever they stand. An enemy above the commoners cannot be plucked out of its own attack."""
    return (
        holder != victim and is_fighter(holder) and is_fighter(victim)
        and not holder.link and not victim.link
        and not is_reacting(holder) and not is_airborne(holder) and not is_airborne(victim)
        and victim.accepts_grabs and sim.world.tick >= victim.grab_tick
        and not victim.intangible and not victim.grace and sim.tables.frames.body_count[victim.frame]
        and not (victim.object_mode == MODE_ATTACKING and model_of(sim, victim).role == ROLE_ENEMY)
        and animation_in(sim, victim, SLOT_HELD_FRONT) != NULL
    )


cdef bint is_within_grasp(const Entity* holder, const Entity* victim, int32_t reach) noexcept nogil:
    return (
        0 <= (<int64_t>victim.x - holder.x) * holder.facing <= widen(reach)
        and magnitude(<int64_t>victim.depth - holder.depth) <= widen(GRAB_DEPTH)
    )


cdef void grab(Sim* sim, Entity* holder, Entity* victim, Side side) noexcept nogil:
    """SIDE_ANY takes the side that the victim is showing."""
    if side == SIDE_ANY:
        side = SIDE_BACK if victim.facing == holder.facing else SIDE_FRONT
    link(sim, holder, victim, side)
    stop_on_floor_plane(victim)
    enter_mode(victim, MODE_HELD, 0)
    holder.combo_step = victim.combo_step = 0
    resume_hold(sim, holder)
    keep_hold(sim, holder, victim)
    play_cue(sim, CUE_GRAB, victim)


cdef void resume_hold(Sim* sim, Entity* holder) noexcept nogil:
    cdef int32_t slot = SLOT_GRAB_BACK if holder.hold_side == SIDE_BACK else SLOT_GRAB_FRONT
    stop_on_floor_plane(holder)
    enter_mode(holder, MODE_GRABBING, 0)
    play(sim, holder, slot if animation_in(sim, holder, slot) != NULL else 0)


cdef void strike_in_hold(Sim* sim, Entity* holder, int32_t slot) noexcept nogil:
    """If the animation has a throw, it begins when holds are settled."""
    switch_mode(holder, MODE_GRABBING)
    holder.mode = GRAB_STRIKING
    holder.hold_ticks = 0
    play(sim, holder, slot)


cdef bint check_being_grabbed(Entity* entity) noexcept nogil:
    """Asking is what lets others grab the entity, until its next tick."""
    entity.accepts_grabs = True
    return is_in(entity, MODES_HELD)


cdef void keep_hold(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    cdef int32_t slot = SLOT_HELD_BACK if holder.hold_side == SIDE_BACK else SLOT_HELD_FRONT
    if holder.slot == SLOT_VAULT_MOVE:
        slot = SLOT_ATOMIC_DROPPED
    elif animation_of(sim, holder).strike_count:
        slot = SLOT_HELD_HURT
    keep_playing(sim, victim, slot)
    if holder.object_mode != MODE_VAULTING:
        snap_to_holder(sim, holder, victim, holder.hold_side)


cdef void set_free(Sim* sim, Entity* entity) noexcept nogil:
    """A holder finishes the blow that it has begun."""
    entity.link = 0
    entity.grab_tick = sim.world.tick + REGRAB_TICKS
    if is_in(entity, MODES_HELD) and entity.defeated:
        switch_mode(entity, MODE_HURT)
    elif is_in(entity, MODES_HOLDING) and is_mid_move(sim, entity):
        enter_mode(entity, MODE_PERFORMING, 0)
    elif is_in(entity, MODES_HOLDING | MODES_HELD):
        return_to_standing(sim, entity)


cdef inline bint is_mid_move(const Sim* sim, const Entity* holder) noexcept nogil:
    cdef bint is_move = animation_of(sim, holder).strike_count or animation_of(sim, holder).throw != NONE
    return is_move and not holder.animation_over


cdef bint carry_on(Sim* sim, Entity* holder, Entity* victim) noexcept nogil:
    """One tick of a sound hold. Returns whether it lasts."""
    if holder.object_mode != MODE_THROWING and animation_of(sim, holder).throw != NONE:
        begin_throw(sim, holder, victim)
    if holder.object_mode == MODE_THROWING:
        return continue_throw(sim, holder, victim)
    keep_hold(sim, holder, victim)
    holder.hold_ticks += not victim.passive
    return (
        holder.hold_ticks < ESCAPE_TICKS or holder.object_mode == MODE_CARRYING
        or holder.object_mode == MODE_VAULTING
    )


cdef void settle(Sim* sim, Entity* entity) noexcept nogil:
    cdef Entity* partner = partner_of(sim, entity)
    if partner == NULL or entity.leaving:
        set_free(sim, entity)
    elif is_in(entity, MODES_HELD) and is_in(partner, MODES_HOLDING):
        return
    elif not (is_in(entity, MODES_HOLDING) and is_in(partner, MODES_HELD) and carry_on(sim, entity, partner)):
        set_free(sim, entity)
    else:
        return
    if partner != NULL:
        set_free(sim, partner)


cdef void settle_faction(Sim* sim, Faction faction) noexcept nogil:
    cdef Entity* entity
    cdef int32_t index
    for index in range(roster_size(sim, faction)):
        entity = roster_member(sim, faction, index)
        if entity.link or is_in(entity, MODES_HOLDING | MODES_HELD):
            settle(sim, entity)


cdef void settle_holds(Sim* sim) noexcept nogil:
    settle_faction(sim, FACTION_HEROES)
    settle_faction(sim, FACTION_ENEMIES)
