"""Picking items up, and carrying, dropping and throwing weapons."""

from libc.stdint cimport INT64_MAX, int32_t, int64_t

from engine._core.animation cimport animation_in, keep_playing, play
from engine._core.classic.items cimport (
    ITEM_FALLING, ITEM_GROUNDED, ITEM_HELD, ITEM_IDLE, THROWN_WEAPON_DAMAGE, let_fall, send_flying,
)
from engine._core.classic.modes cimport (
    MODE_PERFORMING, SLOT_KNIFE, SLOT_PICK_UP, SLOT_WEAPON_THROW, enter_mode, is_reacting,
)
from engine._core.combat cimport change_health
from engine._core.fixed cimport PIXEL, add, magnitude, widen
from engine._core.movement cimport stop_on_floor_plane
from engine._core.state cimport (
    EVENT_SOUND, FACTION_ITEMS, STATUS_LOOSE, STATUS_VULNERABLE, Entity, Player, Sim, animation_of, emit,
    exists, find, handle_of, model_of, play_cue, roster_member, roster_size,
)
from engine._core.tables cimport (
    CUE_PICK_UP, ITEM_GOODIE, ITEM_WEAPON, NONE, UNARMED, Box, Frames, ItemKind, ItemTraits,
)

cdef enum:
    HIGHEST_PICK_UP = 60    # pixels above the floor
    ARM_REACH = 12          # pixels beyond an item's box
    LOOSE_BOX = 8           # the half size of an item that has no body box
    RELEASE_AHEAD = 60
    RELEASE_HEIGHT = 52
    FLIGHT_TICKS = 150
    MAX_LIVES = 99
    LOB_SPEED = 2 * PIXEL   # upward, for what explodes


cdef bint is_loose(const Sim* sim, const Entity* item) noexcept nogil:
    cdef int32_t mode = item.object_mode
    cdef ItemKind kind = model_of(sim, item).item.kind
    return (kind == ITEM_GOODIE or kind == ITEM_WEAPON) and (
        exists(item) and not item.leaving and item.wear >= 0 and item.height <= widen(HIGHEST_PICK_UP)
        and item.status & STATUS_VULNERABLE and item.status & STATUS_LOOSE and item.pit == NONE
        and (mode == ITEM_IDLE or mode == ITEM_GROUNDED or mode == ITEM_FALLING)
    )


cdef bint is_underfoot(const Sim* sim, const Entity* entity, const Entity* item) noexcept nogil:
    cdef const Frames* frames = &sim.tables.frames
    cdef const Box* box
    cdef int32_t half_width = LOOSE_BOX, half_depth = LOOSE_BOX
    if frames.body_count[item.frame]:
        box = &sim.tables.bodies[frames.first_body[item.frame]]
        half_width, half_depth = max(box.x_max, -box.x_min), max(box.depth_max, -box.depth_min)
    return (
        magnitude(<int64_t>item.x - entity.x) <= widen(half_width + ARM_REACH)
        and magnitude(<int64_t>item.depth - entity.depth) <= widen(half_depth)
    )


cdef Entity* item_underfoot(Sim* sim, const Entity* entity) noexcept nogil:
    """The nearest that it can take."""
    cdef Entity* nearest = NULL
    cdef Entity* item
    cdef const ItemTraits* traits
    cdef int64_t least = INT64_MAX
    cdef int32_t index
    for index in range(roster_size(sim, FACTION_ITEMS)):
        item = roster_member(sim, FACTION_ITEMS, index)
        traits = &model_of(sim, item).item
        if traits.kind != ITEM_WEAPON or model_of(sim, entity).uses_weapons:
            if is_loose(sim, item) and is_underfoot(sim, entity, item):
                if magnitude(<int64_t>item.x - entity.x) < least:
                    least = magnitude(<int64_t>item.x - entity.x)
                    nearest = item
    return nearest


cdef void consume(Sim* sim, Entity* entity, Entity* goodie) noexcept nogil:
    cdef const ItemTraits* traits = &model_of(sim, goodie).item
    cdef Player* player
    change_health(sim, entity, traits.health)
    if entity.player != NONE:
        player = &sim.world.players[entity.player]
        player.score = add(player.score, traits.score)
        player.lives = min(player.lives + traits.lives, <int32_t>MAX_LIVES)
    emit(sim, EVENT_SOUND, traits.sound, goodie)
    goodie.leaving = True


cdef void pick_up(Sim* sim, Entity* entity, Entity* item) noexcept nogil:
    if model_of(sim, item).item.kind == ITEM_WEAPON:
        arm(sim, entity, item)
        play_cue(sim, CUE_PICK_UP, item)
    else:
        consume(sim, entity, item)
    if animation_in(sim, entity, SLOT_PICK_UP) != NULL:
        enter_mode(entity, MODE_PERFORMING, 0)
        play(sim, entity, SLOT_PICK_UP)


cdef void arm(Sim* sim, Entity* holder, Entity* weapon) noexcept nogil:
    """A weapon already in hand is dropped when weapons are settled. `weapon` may be NULL."""
    if weapon == NULL:
        return
    holder.weapon = handle_of(sim, weapon)
    weapon.owner = handle_of(sim, holder)
    weapon.object_mode = ITEM_HELD
    weapon.attached = True
    weapon.impulse_up = weapon.lifetime = 0
    stop_on_floor_plane(weapon)
    follow_hand(sim, holder, weapon)


cdef int32_t weapon_kind(Sim* sim, const Entity* holder) noexcept nogil:
    cdef const Entity* weapon = find(sim, holder.weapon)
    return model_of(sim, weapon).item.weapon if weapon != NULL else UNARMED


cdef int32_t weapon_attack_slot(Sim* sim, const Entity* holder) noexcept nogil:
    """The weapon's own, else the knife's, else NONE. The holder must be armed."""
    cdef int32_t slot = model_of(sim, find(sim, holder.weapon)).item.attack_slot
    cdef int32_t improved = model_of(sim, holder).fighter.improved_knife_slot
    if slot == SLOT_KNIFE and sim.world.improved and improved and animation_in(sim, holder, improved) != NULL:
        return improved
    if animation_in(sim, holder, slot) != NULL:
        return slot
    return SLOT_KNIFE if animation_in(sim, holder, SLOT_KNIFE) != NULL else NONE


cdef void follow_hand(Sim* sim, const Entity* holder, Entity* weapon) noexcept nogil:
    cdef const Frames* frames = &sim.tables.frames
    weapon.x = add(holder.x, widen(frames.weapon_ahead[holder.frame]) * holder.facing)
    weapon.height = add(holder.height, widen(frames.weapon_height[holder.frame]))
    weapon.depth = holder.depth
    weapon.facing = holder.facing
    if frames.weapon_slot[holder.frame] != NONE:
        keep_playing(sim, weapon, frames.weapon_slot[holder.frame])


cdef inline bint is_letting_fly(const Sim* sim, const Entity* holder) noexcept nogil:
    cdef int32_t tick = animation_of(sim, holder).weapon_throw_tick
    if tick == NONE and holder.slot == SLOT_WEAPON_THROW:
        tick = min(model_of(sim, holder).fighter.weapon_throw_tick, animation_of(sim, holder).duration - 1)
    return tick != NONE and holder.animation_tick >= tick


cdef void hurl(Sim* sim, const Entity* holder, Entity* weapon) noexcept nogil:
    cdef const ItemTraits* traits = &model_of(sim, weapon).item
    send_flying(sim, weapon, holder, traits.flight_slot)
    weapon.x = add(holder.x, widen(RELEASE_AHEAD) * holder.facing)
    weapon.height = add(holder.height, widen(RELEASE_HEIGHT))
    weapon.impulse_x = traits.throw_speed * holder.facing
    weapon.weightless = traits.explosion == NONE
    weapon.impulse_up = 0 if weapon.weightless else LOB_SPEED
    weapon.touch_damage = THROWN_WEAPON_DAMAGE
    weapon.lifetime = FLIGHT_TICKS


cdef void settle_weapon(Sim* sim, Entity* weapon) noexcept nogil:
    """Any reaction of the holder knocks it out of the hand."""
    cdef Entity* holder = find(sim, weapon.owner)
    if holder == NULL or holder.weapon != handle_of(sim, weapon):
        let_fall(sim, weapon, 0)
    elif holder.leaving or is_reacting(holder):
        holder.weapon = 0
        weapon.height = max(weapon.height, 0)
        let_fall(sim, weapon, -holder.facing)
    elif is_letting_fly(sim, holder):
        holder.weapon = 0
        hurl(sim, holder, weapon)
    else:
        follow_hand(sim, holder, weapon)


cdef void settle_weapons(Sim* sim) noexcept nogil:
    cdef Entity* item
    cdef int32_t index
    for index in range(roster_size(sim, FACTION_ITEMS)):
        item = roster_member(sim, FACTION_ITEMS, index)
        if item.attached:
            settle_weapon(sim, item)
