"""Picking things up in a module, and what each kind of item gives."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport PIXEL, add, clamp, widen
from engine._core.openbor.actor cimport ACTION_PERFORM, DUCK_NONE, MIND_STRAY_ANIMAL
from engine._core.openbor.basics cimport (
    AIRBORNE_HEIGHT, Search, after, gap, has, has_body, is_a, next_in, present, purse_of, search_for, sound,
)
from engine._core.openbor.codes cimport (
    ANI_GET, HURT_ITEM, SOUND_1UP, SOUND_GET, SOUND_MONEY, SUBTYPE_PROJECT, SUBTYPE_TOUCH, SUBTYPE_WEAPON,
    TYPE_ITEM,
)
from engine._core.openbor.content cimport Impact, Traits
from engine._core.openbor.damage cimport plain_impact
from engine._core.openbor.events cimport announce_hit
from engine._core.openbor.relations cimport can_damage, seat_of
from engine._core.openbor.seats cimport award
from engine._core.openbor.spawning cimport dismiss
from engine._core.openbor.stage cimport wind_clock
from engine._core.openbor.states cimport perform, protect
from engine._core.openbor.strikes cimport set_off_smart_bomb
from engine._core.openbor.targeting cimport can_see, distance_between, next_touching
from engine._core.openbor.upkeep cimport gain_mp
from engine._core.openbor.weapons cimport take_weapon, weapon_model
from engine._core.state cimport Entity, Player, Sim
from engine._core.tables cimport NONE

cdef enum:
    NAMED_TICKS = 600       # for which the HUD names what a player has taken


cdef bint is_weapon(const Entity* item) noexcept nogil:
    return item.bor.traits.subtype == SUBTYPE_WEAPON or item.bor.traits.subtype == SUBTYPE_PROJECT


cdef bint is_takeable(const Sim* sim, const Entity* item) noexcept nogil:
    return (
        is_a(item, TYPE_ITEM) and has_body(sim, item) and not item.attached and not item.bor.blinks
        and item.bor.mind != MIND_STRAY_ANIMAL
    )


cdef bint may_take(Sim* sim, const Entity* entity, const Entity* item) noexcept nogil:
    cdef const Traits* traits = &item.bor.traits
    cdef bint clings = traits.subtype == SUBTYPE_TOUCH and can_damage(sim, item, entity)
    if not is_takeable(sim, item) or not (clings or has(sim, entity, ANI_GET)):
        return False
    if is_weapon(item) and present(sim, entity.weapon) != NULL:
        return False
    return traits.subtype != SUBTYPE_WEAPON or (
        weapon_model(sim, entity, traits.weapon_number) != NONE and not entity.bor.traits.is_animal
    )


cdef Entity* item_at_hand(Sim* sim, const Entity* entity, bint by_touch) noexcept nogil:
    cdef Search search = search_for(sim, TYPE_ITEM)
    cdef Entity* item
    while (item := next_touching(sim, &search, entity, entity.x, entity.depth)) != NULL:
        if (item.bor.traits.subtype == SUBTYPE_TOUCH) == by_touch and may_take(sim, entity, item):
            if gap(entity.bor.floor, item.height) <= (PIXEL if by_touch else AIRBORNE_HEIGHT):
                return item
    return NULL


cdef Entity* item_worth_fetching(Sim* sim, const Entity* entity) noexcept nogil:
    """For native AI: the nearest weapon, or food if it is hurt, within half a screen."""
    cdef Search search = search_for(sim, TYPE_ITEM)
    cdef int64_t least = widen(sim.world.width // 2)
    cdef Entity* nearest = NULL
    cdef Entity* item
    while (item := next_in(sim, &search)) != NULL:
        if distance_between(entity, item) < least and can_see(entity, item) and may_take(sim, entity, item):
            if is_weapon(item) or (item.health and entity.health < entity.bor.traits.health):
                least = distance_between(entity, item)
                nearest = item
    return nearest


cdef void heal(Entity* entity, int32_t health) noexcept nogil:
    entity.health = <int32_t>clamp(add(entity.health, health), 1, max(entity.bor.traits.health, 1))


cdef int32_t bestow(Sim* sim, Entity* entity, Player* player, Entity* item) noexcept nogil:
    """An item gives the first of these that it has. Returns the sound for it."""
    cdef const Traits* gift = &item.bor.traits
    cdef Entity* weapon = present(sim, entity.weapon)
    if gift.reload and weapon != NULL and weapon.bor.traits.shows_ammunition:
        weapon.bor.traits.ammunition = add(weapon.bor.traits.ammunition, gift.reload)
        return SOUND_GET
    if gift.reload or gift.score:
        award(sim, player, gift.score)
        return SOUND_MONEY
    if item.health or gift.mp:
        heal(entity, item.health)
        gain_mp(entity, 0 if item.health else gift.mp)
        return SOUND_GET
    if gift.resets_clock:
        wind_clock(sim)
    elif gift.spawn_protection:
        protect(sim, entity, gift.spawn_protection)
    elif gift.smart_bomb != NONE:
        set_off_smart_bomb(sim, entity, gift.smart_bomb)
    elif gift.credits:
        player.bor.credits_won += 1
        purse_of(sim, entity.player).credits = add(purse_of(sim, entity.player).credits, 1)
        return SOUND_1UP
    else:
        player.lives = add(player.lives, 1)
        return SOUND_1UP
    return SOUND_MONEY


cdef void take_item(Sim* sim, Entity* entity, Entity* item) noexcept nogil:
    """Only players gain more than a weapon or health."""
    cdef Player* player = seat_of(sim, entity)
    cdef int32_t cue = SOUND_GET
    cdef Impact touch = plain_impact(sim, HURT_ITEM)
    announce_hit(sim, item, entity, 0, &touch, False)
    if item.leaving or entity.leaving:
        return
    if is_weapon(item):
        take_weapon(sim, entity, item)
    else:
        sim.world.stage.bor.completed |= item.boss
        dismiss(sim, item)
        if player != NULL:
            cue = bestow(sim, entity, player, item)
        else:
            heal(entity, item.health)
    if player != NULL:
        sound(sim, cue, entity)
        player.opponent = 0
        player.bor.pickup = item.model
        player.bor.pickup_time = 0 if item.bor.traits.vanishes_at_once else after(sim, NAMED_TICKS)


cdef void pick_up(Sim* sim, Entity* entity, Entity* item) noexcept nogil:
    if item.bor.traits.subtype != SUBTYPE_TOUCH:
        entity.bor.ducking = DUCK_NONE
        perform(sim, entity, ACTION_PERFORM, ANI_GET)
    take_item(sim, entity, item)
