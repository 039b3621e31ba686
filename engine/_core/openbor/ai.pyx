"""A module's native AI. Each think takes the first step that applies to the state it is in."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport widen
from engine._core.grapple cimport partner_of
from engine._core.openbor.actor cimport (
    ACTION_AWAIT_THROW, ACTION_HOLD, ACTION_PERFORM, DUCK_DOWN, HOLD_MOVES, Actor,
)
from engine._core.openbor.ai_attacks cimport try_to_attack
from engine._core.openbor.basics cimport (
    after, clip_for, either, gap, has, in_air, is_dead, present, roll, toward,
)
from engine._core.openbor.codes cimport (
    AIMOVE_ARROW, AIMOVE_BIKER, AIMOVE_BOMB, AIMOVE_NOMOVE, AIMOVE_STAR, ANI_DUCK, ANI_DUCKATTACK,
    ANI_GRABATTACK, ANI_GRABATTACK2, ANI_IDLE, ANI_RESPAWN, ANI_RISEATTACK, ANI_SPAWN, ANI_SPECIAL2,
    ANI_THROW, ANI_VAULT, SUBTYPE_FOLLOW,
)
from engine._core.openbor.content cimport Clip
from engine._core.openbor.costs cimport try_costly_move, try_special
from engine._core.openbor.holds cimport begin_throw, finish_off, let_go, strike_in_hold, victim_in_hand
from engine._core.openbor.missiles cimport fly_as_bomb, fly_as_star, fly_straight, ride_to_and_fro
from engine._core.openbor.reactions cimport may_rise_attacking, rise_attacking
from engine._core.openbor.roaming cimport roam
from engine._core.openbor.states cimport duck, perform, stop_ducking
from engine._core.openbor.targeting cimport find_target, in_range, target_of
from engine._core.state cimport Entity, Sim

cdef enum:
    RISE_ATTACK_ODDS = 3    # in as many as it has ticks left to lie
    HOLD_ODDS = 32
    HOLD_TICKS = 100
    DUCK_REACH = 60         # pixels; half that in depth


cdef bint rejoins_parent(Sim* sim, Entity* entity) noexcept nogil:
    """A follower that is left farther behind than the range of its idle animation reappears."""
    cdef const Entity* parent = present(sim, entity.bor.parent)
    cdef const Clip* idle = clip_for(sim, entity, ANI_IDLE)
    if parent == NULL or idle == NULL or not entity.bor.idle or in_air(parent):
        return False
    if max(gap(entity.x, parent.x), gap(entity.depth, parent.depth)) <= widen(idle.range_x.high):
        return False
    entity.x, entity.depth, entity.height = parent.x, parent.depth, parent.height
    entity.goal_x, entity.goal_depth = parent.x, parent.depth
    entity.bor.floor = parent.bor.floor
    entity.impulse_up = 0
    if has(sim, entity, either(sim, entity, ANI_RESPAWN, ANI_SPAWN)):
        perform(sim, entity, ACTION_PERFORM, either(sim, entity, ANI_RESPAWN, ANI_SPAWN))
    return True


cdef void ambush(Sim* sim, Entity* entity) noexcept nogil:
    """Looks both ways for a foe in range of its rise attack."""
    cdef const Entity* target
    if roll(sim, <int64_t>entity.bor.stall_time - sim.world.tick + 1) >= RISE_ATTACK_ODDS:
        return
    for _ in range(2):
        target = find_target(sim, entity, clip_for(sim, entity, ANI_RISEATTACK))
        if target != NULL:
            entity.facing = toward(entity, target)
            rise_attacking(sim, entity)
            return
        entity.facing = -entity.facing


cdef void struggle(Sim* sim, Entity* entity, const Entity* holder) noexcept nogil:
    if entity.bor.stun or in_air(entity) or holder.bor.action == ACTION_AWAIT_THROW:
        return
    if sim.world.tick >= entity.bor.stall_time:
        try_special(sim, entity)


cdef void manhandle(Sim* sim, Entity* holder) noexcept nogil:
    cdef Entity* victim = victim_in_hand(sim, holder)
    cdef int32_t whim = roll(sim, HOLD_ODDS)
    cdef int32_t slot = ANI_GRABATTACK + 2 * (whim % HOLD_MOVES)
    if victim == NULL:
        return
    if sim.world.tick > holder.bor.release_time:
        if whim < 12:
            let_go(sim, holder)
            return
        holder.bor.release_time = after(sim, HOLD_TICKS)
    if whim < 7 and has(sim, holder, ANI_THROW):
        begin_throw(sim, holder, victim)
    elif whim < 6 and has(sim, holder, ANI_VAULT):
        finish_off(sim, holder, victim, ANI_VAULT)
    elif whim < 4:
        finish_off(sim, holder, victim, ANI_GRABATTACK2)
    elif whim > 12 and has(sim, holder, slot):
        strike_in_hold(sim, holder, victim, slot)


cdef bint matches_stance(Sim* sim, Entity* entity) noexcept nogil:
    """Ducks while a foe nearby does. Returns whether that keeps it from moving."""
    cdef const Entity* target
    cdef bint wants_low
    if in_air(entity) or not (has(sim, entity, ANI_DUCK) and has(sim, entity, ANI_DUCKATTACK)):
        return False
    target = target_of(sim, entity)
    wants_low = target != NULL and target.bor.ducking == DUCK_DOWN and (
        in_range(entity, target, clip_for(sim, entity, ANI_DUCK))
        or max(gap(entity.x, target.x), 2 * gap(entity.depth, target.depth)) <= widen(DUCK_REACH)
    )
    if wants_low and not entity.bor.ducking:
        duck(sim, entity)
    elif entity.bor.ducking and not wants_low:
        stop_ducking(sim, entity)
        return True
    return wants_low


cdef void move_by_nature(Sim* sim, Entity* entity) noexcept nogil:
    cdef int32_t nature = entity.bor.traits.ai_move
    if nature & AIMOVE_BIKER:
        ride_to_and_fro(sim, entity)
    elif nature & AIMOVE_ARROW:
        fly_straight(sim, entity)
    elif nature & AIMOVE_STAR:
        fly_as_star(sim, entity)
    elif nature & AIMOVE_BOMB:
        fly_as_bomb(sim, entity)
    elif not nature & AIMOVE_NOMOVE and not in_air(entity):
        roam(sim, entity)


cdef void think_natively(Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef const Entity* partner = partner_of(sim, entity) if entity.link else NULL
    cdef bint is_cornered = actor.escape_count > actor.traits.escape_hits
    if is_dead(entity) or (actor.traits.subtype == SUBTYPE_FOLLOW and rejoins_parent(sim, entity)):
        return
    if actor.downed:
        if may_rise_attacking(sim, entity):
            ambush(sim, entity)
    elif actor.action == ACTION_HOLD:
        manhandle(sim, entity)
    elif is_cornered and not in_air(entity) and has(sim, entity, ANI_SPECIAL2):
        try_costly_move(sim, entity, ANI_SPECIAL2)
    elif partner != NULL:
        if not actor.holding:
            struggle(sim, entity, partner)
    elif actor.idle and not try_to_attack(sim, entity) and not matches_stance(sim, entity):
        move_by_nature(sim, entity)
