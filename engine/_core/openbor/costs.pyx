"""Moves that cost MP or health."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport add
from engine._core.grapple cimport partner_of
from engine._core.openbor.actor cimport BIND_BARS_AI_SPECIAL, BIND_BARS_PLAYER_SPECIAL, STUN_NONE, Actor
from engine._core.openbor.amendments cimport Price, price_of
from engine._core.openbor.basics cimport clip_for, course_of, is_a, is_spared, rules_of
from engine._core.openbor.codes cimport ANI_SPECIAL, ANI_SPECIAL2, COST_HP_ONLY, COST_MP_ONLY
from engine._core.openbor.content cimport Clip, Traits
from engine._core.openbor.relations cimport is_bound_with, unlink
from engine._core.openbor.states cimport begin_attack, finish, forget_chains
from engine._core.openbor.strikes cimport set_off_smart_bomb
from engine._core.probe cimport CAUSE_OWN_MOVE, note_harm
from engine._core.state cimport Entity, Sim, handle_of
from engine._core.tables cimport NONE


cdef bint has_mp_for(const Entity* entity, Price price) noexcept nogil:
    return price.source != COST_HP_ONLY and entity.bor.mp >= price.amount


cdef bint can_afford(const Sim* sim, const Entity* entity, int32_t slot) noexcept nogil:
    """False too if it lacks the move, or is barred or sealed from it."""
    cdef const Clip* clip = clip_for(sim, entity, slot)
    cdef Price price
    if clip == NULL:
        return False
    price = price_of(sim, clip)
    if is_a(entity, price.barred_types) or 0 < entity.bor.seal < price.amount:
        return False
    return has_mp_for(entity, price) or (price.source != COST_MP_ONLY and entity.health > price.amount)


cdef void pay(Sim* sim, Entity* entity, const Clip* clip) noexcept nogil:
    """Never with its last point of health."""
    cdef Price price = price_of(sim, clip)
    if has_mp_for(entity, price) or price.source == COST_MP_ONLY:
        entity.bor.mp = max(add(entity.bor.mp, -<int64_t>price.amount), 0)
    elif not is_spared(sim, entity):
        note_harm(sim, entity, price.amount, CAUSE_OWN_MOVE, entity)
        entity.health = max(add(entity.health, -<int64_t>price.amount), min(entity.health, 1))


cdef bint is_banned(const Sim* sim, bint command_move) noexcept nogil:
    cdef int32_t ban = course_of(sim).special_ban
    return ban == 2 or ban == (3 if command_move else 1)


cdef bint try_costly_move(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    """It breaks out of pain and of a hold. One that is jumping still lands as from a jump."""
    cdef Actor* actor = &entity.bor
    cdef int32_t action = actor.action
    if is_banned(sim, slot != ANI_SPECIAL and slot != ANI_SPECIAL2) or not can_afford(sim, entity, slot):
        return False
    if not rules_of(sim).pays_only_on_hit:
        pay(sim, entity, clip_for(sim, entity, slot))
    actor.stun = STUN_NONE
    actor.hit_from_behind = actor.blocking = False
    forget_chains(entity)
    unlink(sim, entity)
    begin_attack(sim, entity, slot)
    if actor.jumping:
        actor.action = action
    return True


cdef bint try_special(Sim* sim, Entity* entity) noexcept nogil:
    cdef Entity* partner = partner_of(sim, entity)
    cdef const Traits* traits = &entity.bor.traits
    if is_bound_with(entity, BIND_BARS_AI_SPECIAL if entity.player == NONE else BIND_BARS_PLAYER_SPECIAL):
        return False
    if not try_costly_move(sim, entity, ANI_SPECIAL):
        return False
    if partner != NULL:
        finish(sim, partner)
    if traits.smart_bomb_stops_time:
        sim.world.stage.bor.bomber = handle_of(sim, entity)
    elif traits.smart_bomb != NONE:
        set_off_smart_bomb(sim, entity, traits.smart_bomb)
    return True
