"""Moves a module's entities to another edition of it."""

from libc.stdint cimport int32_t, uint64_t
from libc.string cimport memcmp, memcpy, strncpy

from engine._core.entities cimport sweep
from engine._core.fixed cimport PIXEL
from engine._core.handover cimport follow_edit
from engine._core.openbor.actor cimport ACTION_NONE, LEAVES_AFTER_ANIMATION, MIND_AI, NAME_SIZE, Actor
from engine._core.openbor.basics cimport animation_for, in_air, is_dead, is_reacting, obeys, valid_palette
from engine._core.openbor.census cimport count_everyone
from engine._core.openbor.codes cimport ANI_IDLE, HOOK_ANIMATION, HURT_NORMAL, MODEL_HOOKS, MOVE_NO_MOVE
from engine._core.openbor.content cimport Clip, Traits
from engine._core.openbor.counterparts cimport Counterparts
from engine._core.openbor.events cimport take_up_hooks
from engine._core.openbor.playback cimport carry_frame_over, time_frame
from engine._core.openbor.relations cimport unlink
from engine._core.openbor.spawning cimport default_speed
from engine._core.openbor.states cimport finish
from engine._core.state cimport Entity, Sim, exists, find
from engine._core.tables cimport NONE, Tables

cdef Traits LAYOUT          # only its addresses are used
# The offset and size of each trait that is an index. Each is some model's, if not the entity's own.
cdef list INDICES = []


cdef void list_index(const int32_t* field, size_t count=1):
    INDICES.append((<const char*>field - <const char*>&LAYOUT, count * sizeof(int32_t)))


cdef const Traits* donor_of(Counterparts edit, const Entity* entity, size_t offset, size_t size) except? NULL:
    """The new traits of the model that some of its own came from."""
    cdef const char* field = <const char*>&entity.bor.traits + offset
    cdef int32_t turn, model
    for turn in range(-2, edit.old.model_count):
        model = entity.model if turn == -2 else entity.bor.own_model if turn == -1 else turn
        if not memcmp(field, <const char*>&edit.old.module.traits[model] + offset, size):
            if (model := edit.model_for(model)) != NONE:
                return &edit.new.module.traits[model]
    return NULL


cdef int carry_traits(Counterparts edit, Entity* entity, int32_t model, int32_t own_model) except -1:
    """Those that are still as its model or its weapon's gave them follow the edit. Its type stays."""
    cdef const Traits* old = &edit.old.module.traits[entity.model]
    cdef const Traits* new = &edit.new.module.traits[model]
    cdef const Traits* old_own = &edit.old.module.traits[entity.bor.own_model]
    cdef const Traits* new_own = &edit.new.module.traits[own_model]
    cdef const Traits* donor
    cdef Traits was = entity.bor.traits, traits = was
    cdef size_t word, offset, size
    follow_edit(&traits, old_own, new_own, sizeof(Traits))
    for word in range(sizeof(Traits) // sizeof(int32_t)):
        if (<int32_t*>&was)[word] == (<const int32_t*>old)[word]:
            (<int32_t*>&traits)[word] = (<const int32_t*>new)[word]
    for offset, size in INDICES:
        donor = donor_of(edit, entity, offset, size)
        memcpy(<char*>&traits + offset, <const char*>(donor if donor != NULL else new) + offset, size)
    traits.type, traits.subtype, traits.palette_count = was.type, was.subtype, new.palette_count
    traits.score_factor = max(traits.score_factor, 0)
    if was.health == old_own.health and (entity.player == NONE or not new.health):
        traits.health = new_own.health      # a weapon does not change it
    entity.bor.traits = traits
    if entity.bor.mind == MIND_AI and new.speed != old.speed:   # where the file gives none, it has a default
        if not old.speed and was.speed in (PIXEL, 2 * PIXEL) and not obeys(entity, MOVE_NO_MOVE):
            entity.bor.traits.speed = new.speed
        default_speed(entity, PIXEL)
    refill(&entity.health, was.health, traits.health, 1)
    refill(&entity.bor.mp, was.mp, traits.mp, 0)
    refill(&entity.bor.guard_points, was.guard_points, traits.guard_points, 0)
    refill(&entity.bor.juggle_points, was.juggle_points, traits.juggle_points, 0)
    refill(&entity.bor.knockdown_count, was.knockdown_count, traits.knockdown_count, 0)
    return 0


cdef void refill(int32_t* amount, int32_t old_most, int32_t new_most, int32_t least) noexcept:
    """A full bar stays full. Any other keeps what it has, as far as that fits."""
    if new_most != old_most and amount[0] >= least:
        amount[0] = max(new_most if amount[0] == old_most else min(amount[0], new_most), least)


cdef int32_t script_run(const Tables* tables, const Entity* entity, int32_t bit) noexcept:
    """The one that a bit of `failed_scripts` stands for."""
    cdef const int32_t* hooks = tables.module.model_hooks
    cdef int32_t hook = bit - 1, script
    if not bit:
        script = tables.models[entity.model].ai.script
        return script if script != NONE else tables.models[entity.bor.own_model].ai.script
    if entity.bor.script_model != NONE and hook != HOOK_ANIMATION:
        return hooks[entity.bor.script_model * MODEL_HOOKS + hook]
    script = hooks[entity.model * MODEL_HOOKS + hook]
    return script if script != NONE else hooks[entity.bor.own_model * MODEL_HOOKS + hook]


cdef int carry_hooks(Counterparts edit, const Sim* sim, const Entity* was, Entity* entity) except -1:
    cdef int32_t bit, old, new
    for bit in range(MODEL_HOOKS + 1 if entity.failed_scripts else 0):
        old = script_run(edit.old, was, bit)
        new = script_run(edit.new, entity, bit)
        if new != NONE and edit.script_for(old) != new:
            entity.failed_scripts &= ~(<uint64_t>1 << bit)
    take_up_hooks(sim, entity)
    return 0


cdef int32_t animation_after(
    Counterparts edit, const Sim* sim, const Entity* was, const Entity* entity
) except -2:
    """A script may have given it one that is not that of its slot."""
    cdef const Tables* old = edit.old
    cdef int32_t model, animation = NONE
    for model in (was.model, was.bor.lender):
        if animation == NONE and model != NONE and 0 <= was.slot < old.models[model].slot_count:
            animation = old.module.slots[old.module.repertoires[model].first_slot + was.slot]
    if animation != was.animation and (animation := edit.animation_like(was.animation)) != NONE:
        return animation if was.slot < edit.new.module.slot_name_count else NONE
    return animation_for(sim, entity, entity.slot)


cdef bint carry_animation(Counterparts edit, const Sim* sim, const Entity* was, Entity* entity) except -1:
    """It goes on at the same frame, or at the last. False if another has had to take its place."""
    cdef int32_t animation = animation_after(edit, sim, was, entity)
    cdef int32_t number = edit.old.frames.number[was.frame]
    cdef const Clip* old = &edit.old.module.clips[was.animation]
    cdef const Clip* new
    if animation == NONE:
        entity.slot = ANI_IDLE if animation_for(sim, entity, ANI_IDLE) != NONE else 0
        while animation_for(sim, entity, entity.slot) == NONE:
            entity.slot += 1
        carry_frame_over(sim, entity, animation_for(sim, entity, entity.slot), 0)
        return False
    new = &edit.new.module.clips[animation]
    if new.loops and new.loop_end and new.loop_end != old.loop_end:
        number = min(number, max(new.loop_end - 1, 0))
    carry_frame_over(sim, entity, animation, min(number, new.frame_count - 1))
    if new.loops and not old.loops and not entity.bor.playing:
        entity.bor.playing = 1
        time_frame(sim, entity)
    elif entity.bor.playing and edit.new.frames.duration[entity.frame] != edit.old.frames.duration[was.frame]:
        time_frame(sim, entity)
    return True


cdef void move_on(Sim* sim, Entity* entity) noexcept:
    """From an animation that has gone. What cannot be broken off sees it as played out."""
    cdef Actor* actor = &entity.bor
    actor.playing = actor.action == ACTION_NONE or not (is_reacting(entity) or entity.link or in_air(entity))
    time_frame(sim, entity)
    if actor.playing and actor.mind and not in_air(entity):
        actor.owes_cost = actor.owes_shot = False
        finish(sim, entity)


cdef int carry_details(Counterparts edit, Entity* entity, int32_t old_palette_count) except -1:
    cdef Actor* actor = &entity.bor
    cdef int32_t index, types = edit.new.module.rules.attack_types, alias = edit.text_for(actor.alias)
    if alias == NONE and actor.alias != NONE and not actor.given_name[0]:
        strncpy(actor.given_name, edit.old.module.texts[actor.alias], NAME_SIZE - 1)
    actor.alias = alias
    actor.loot.model, actor.loot.alias = edit.model_for(actor.loot.model), edit.text_for(actor.loot.alias)
    if actor.traits.palette_count < old_palette_count:
        entity.palette = valid_palette(entity, entity.palette)
        actor.base_palette = valid_palette(entity, actor.base_palette)
    actor.hurt_type = actor.hurt_type if actor.hurt_type < types else HURT_NORMAL
    actor.landing_type = actor.landing_type if actor.landing_type < types else HURT_NORMAL
    for index in range(actor.drain_count):
        if actor.drains[index].type >= types:
            actor.drains[index].type = HURT_NORMAL
    return 0


cdef bint carry_actor(Counterparts edit, Sim* sim, Entity* entity) except -1:
    """False if its animation has gone. One whose weapon's model has gone is itself again."""
    cdef Entity was = entity[0]
    cdef int32_t own_model = edit.model_for(entity.bor.own_model), model = edit.model_for(entity.model)
    entity.bor.lender = edit.model_for(entity.bor.lender) if model != NONE else NONE
    model = model if model != NONE else own_model
    carry_traits(edit, entity, model, own_model)
    entity.model, entity.bor.own_model = model, own_model
    entity.bor.script_model = edit.model_for(entity.bor.script_model)
    carry_hooks(edit, sim, &was, entity)
    carry_details(edit, entity, was.bor.traits.palette_count)
    return carry_animation(edit, sim, &was, entity)


cdef void strike_out(Sim* sim, Entity* entity) noexcept:
    """Unlike dismiss(), it reads nothing of the content."""
    cdef Entity* weapon = find(sim, entity.weapon) if entity.weapon else NULL
    sim.world.stage.bor.bosses -= entity.boss and not is_dead(entity) and not entity.leaving
    entity.leaving = True
    unlink(sim, entity)
    if weapon != NULL:
        weapon.leaving = True


cdef int carry_actors(Counterparts edit, Sim* sim) except -1:
    cdef Entity* entity
    cdef int32_t slot
    cdef bint has_lost_any = False
    stranded = []
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if not exists(entity):
            continue
        if edit.model_for(entity.bor.own_model) == NONE:
            strike_out(sim, entity)
            has_lost_any = True
        elif not carry_actor(edit, sim, entity):
            if entity.bor.leaves & LEAVES_AFTER_ANIMATION and entity.player == NONE:
                strike_out(sim, entity)
                has_lost_any = True
            stranded.append(slot)
    if has_lost_any:
        sweep(sim)
    count_everyone(sim)
    for slot in stranded:
        if slot < sim.world.slot_count and exists(&sim.world.entities[slot]):
            move_on(sim, &sim.world.entities[slot])
    count_everyone(sim)
    return 0


list_index(&LAYOUT.first_command, 2)
list_index(&LAYOUT.first_weapon, 2)
list_index(&LAYOUT.first_defense)
list_index(&LAYOUT.first_offense)
list_index(&LAYOUT.smart_bomb)
list_index(&LAYOUT.branch)
list_index(&LAYOUT.death_sound)
for number in range(&LAYOUT.jump_dust - &LAYOUT.knife + 1):
    list_index(&LAYOUT.knife + <int>number)
