"""Weapons in a module. Holding one means wearing another model, while the item waits out of sight."""

from libc.stdint cimport int32_t

from engine._core.fixed cimport add
from engine._core.openbor.actor cimport ACTION_VANISH, ATTACK_NONE, MIND_STRAY_ANIMAL, Actor
from engine._core.openbor.basics cimport (
    SECOND, after, animation_for, course_of, either, frame_number, has, present, valid_palette,
)
from engine._core.openbor.codes cimport (
    ANI_IDLE, ANI_RESPAWN, ANI_SPAWN, ANI_THROWATTACK, HOOK_ONMODELCOPY, LOSS_STAGE, SUBTYPE_PROJECT,
)
from engine._core.openbor.content cimport Traits
from engine._core.openbor.events cimport announce_plainly, take_up_hooks
from engine._core.openbor.playback cimport carry_frame_over, restart, time_frame
from engine._core.openbor.relations cimport adopt_allegiance, seat_of
from engine._core.openbor.spawning cimport dismiss
from engine._core.state cimport Entity, Player, Sim, handle_of
from engine._core.tables cimport NONE


cdef inline int32_t own_or(int32_t own, int32_t lent) noexcept nogil:
    return own if own != NONE else lent


cdef void borrow_basics(Traits* traits, const Traits* last) noexcept nogil:
    traits.speed = traits.speed or last.speed
    if not traits.run_speed:
        traits.run = last.run
        traits.run_speed = last.run_speed
        traits.run_jump_height = last.run_jump_height
        traits.run_jump_factor = last.run_jump_factor
    traits.knife = own_or(traits.knife, last.knife)
    traits.standing_shot = own_or(traits.standing_shot, last.standing_shot)
    traits.star = own_or(traits.star, last.star)
    traits.bomb = own_or(traits.bomb, last.bomb)
    traits.flash = own_or(traits.flash, last.flash)
    traits.block_flash = own_or(traits.block_flash, last.block_flash)
    traits.fall_dust = own_or(traits.fall_dust, last.fall_dust)
    traits.land_dust = own_or(traits.land_dust, last.land_dust)
    traits.death_sound = own_or(traits.death_sound, last.death_sound)


cdef void change_traits(const Sim* sim, Entity* entity) noexcept nogil:
    """To those of its new model. Who it is and how much it can take stay."""
    cdef Traits last = entity.bor.traits
    cdef Traits* traits = &entity.bor.traits
    traits[0] = sim.tables.module.traits[entity.model]
    if traits.inherits_basics or entity.model == entity.bor.own_model:
        borrow_basics(traits, &last)
    if traits.inherits_weapons and not traits.weapon_count:
        traits.first_weapon = last.first_weapon
        traits.weapon_count = last.weapon_count
    adopt_allegiance(&traits.allegiance, &last.allegiance)
    traits.type = last.type
    traits.move = last.move
    traits.health = last.health if entity.player == NONE or not traits.health else traits.health
    traits.mp = traits.mp or last.mp
    traits.score_factor = last.score_factor
    traits.rise_time = own_or(traits.rise_time, last.rise_time)
    entity.health = min(entity.health, traits.health)
    entity.bor.mp = min(entity.bor.mp, traits.mp)


cdef void change_model(Sim* sim, Entity* entity, int32_t model) noexcept nogil:
    """It carries on at the same frame if the new model has the animation."""
    cdef Actor* actor = &entity.bor
    cdef int32_t animation, number = frame_number(sim, entity)
    if model == entity.model:
        return
    entity.model = model
    sim.scratch.census.is_stale = True
    actor.amendments.count = 0
    change_traits(sim, entity)
    take_up_hooks(sim, entity)
    actor.lender = actor.own_model if actor.traits.inherits_basics and model != actor.own_model else NONE
    entity.palette = valid_palette(entity, actor.base_palette)
    animation = animation_for(sim, entity, entity.slot)
    if animation == NONE:
        actor.attacking = ATTACK_NONE
        restart(sim, entity, ANI_IDLE)
    else:
        number = min(number, sim.tables.module.clips[animation].frame_count - 1)
        carry_frame_over(sim, entity, animation, number)
        time_frame(sim, entity)
    announce_plainly(sim, entity, HOOK_ONMODELCOPY)


cdef int32_t weapon_model(const Sim* sim, const Entity* entity, int32_t number) noexcept nogil:
    """NONE where it has none for that weapon."""
    if not 1 <= number <= entity.bor.traits.weapon_count:
        return NONE
    return sim.tables.module.weapons[entity.bor.traits.first_weapon + number - 1]


cdef void wield(Sim* sim, Entity* entity, int32_t number) noexcept nogil:
    """Any number that is not one of its weapons gives it back its own model."""
    cdef Player* player = seat_of(sim, entity)
    if player != NULL:
        player.bor.weapon = number if entity.bor.traits.weapon_loss & LOSS_STAGE else course_of(sim).weapon
    change_model(sim, entity, own_or(weapon_model(sim, entity, number), entity.bor.own_model))


cdef void let_go_of_item(Sim* sim, Entity* entity, int32_t wear) noexcept nogil:
    """It comes back into sight only if it has uses to count, and blinks away when it is worn out."""
    cdef Entity* item = present(sim, entity.weapon)
    cdef Traits* traits
    entity.weapon = 0
    if item == NULL:
        return
    traits = &item.bor.traits
    if not (traits.shows_ammunition or traits.ammunition):
        dismiss(sim, item)
        return
    traits.weapon_drops = add(traits.weapon_drops, -wear)
    item.attached = False
    item.x, item.depth, item.height = entity.x, entity.depth, entity.height
    item.facing = entity.facing
    item.bor.floor = entity.bor.floor
    item.bor.think_time = after(sim, 1)
    restart(sim, item, either(sim, item, ANI_RESPAWN, either(sim, item, ANI_SPAWN, ANI_IDLE)))
    if traits.weapon_drops > 0:
        return
    if entity.bor.traits.is_animal:
        item.bor.mind = MIND_STRAY_ANIMAL
    else:
        item.bor.blinks = True
        item.bor.action = ACTION_VANISH
        item.bor.stall_time = after(sim, 2 * SECOND)


cdef void disarm(Sim* sim, Entity* entity, int32_t wear) noexcept nogil:
    cdef const Player* player = seat_of(sim, entity)
    let_go_of_item(sim, entity, wear)
    wield(sim, entity, (player.bor.weapon or course_of(sim).weapon) if player != NULL else 0)
    if entity.bor.traits.weapon_fallback != NONE:
        wield(sim, entity, entity.bor.traits.weapon_fallback)


cdef void lose_weapon_on(Sim* sim, Entity* entity, int32_t occasions) noexcept nogil:
    if entity.bor.traits.weapon_loss & occasions:
        disarm(sim, entity, 1)


cdef void spend_ammunition(Sim* sim, Entity* entity) noexcept nogil:
    cdef Entity* item = present(sim, entity.weapon)
    if item == NULL or item.bor.traits.ammunition <= 0:
        return
    item.bor.traits.ammunition -= 1
    if not item.bor.traits.ammunition:
        item.bor.traits.weapon_drops = 0
        disarm(sim, entity, 0)


cdef void take_weapon(Sim* sim, Entity* entity, Entity* item) noexcept nogil:
    let_go_of_item(sim, entity, 0)
    entity.weapon = handle_of(sim, item)
    item.attached = True
    if item.bor.traits.subtype == SUBTYPE_PROJECT:
        return
    wield(sim, entity, item.bor.traits.weapon_number)
    item.bor.traits.shows_ammunition |= entity.bor.traits.shows_ammunition
    if entity.bor.traits.is_animal:
        entity.x, entity.depth, entity.facing = item.x, item.depth, item.facing


cdef bint holds_missile(Sim* sim, const Entity* entity) noexcept nogil:
    """An item of subtype `project`, and the animation to throw it with."""
    cdef const Entity* item = present(sim, entity.weapon)
    return item != NULL and item.bor.traits.subtype == SUBTYPE_PROJECT and has(sim, entity, ANI_THROWATTACK)
