"""Plays a module's animations. A frame ends at a tick of the world's clock, which hit pause puts off."""

from libc.stdint cimport int32_t

from engine._core.fixed cimport add, from_pixels, widen
from engine._core.openbor.actor cimport LEAVES_AFTER_ANIMATION, NEVER, Actor
from engine._core.openbor.basics cimport (
    after, animation_for, clip_of, frame_number, is_hooked, scale, stance_of, within,
)
from engine._core.openbor.codes cimport HOOK_ANIMATION
from engine._core.openbor.content cimport Clip, Stance
from engine._core.openbor.events cimport survives_scripts
from engine._core.openbor.frame_effects cimport run_frame_effects
from engine._core.openbor.spawning cimport dismiss
from engine._core.state cimport Entity, Sim, animation_of
from engine._core.tables cimport NONE

cdef enum:
    DEEPEST_NESTING = 8     # frames whose effects enter frames, as when a model spawns itself


cdef void time_frame(const Sim* sim, Entity* entity) noexcept nogil:
    cdef int32_t duration = sim.tables.frames.duration[entity.frame]
    if duration < 0:
        entity.bor.frame_time = NEVER
    elif within(entity.bor.traits.delay_range, duration):
        entity.bor.frame_time = after(sim, max(scale(&entity.bor.traits.delay, duration), 0))
    else:
        entity.bor.frame_time = after(sim, duration)


cdef void take_step(const Sim* sim, Entity* entity) noexcept nogil:
    cdef Actor* actor = &entity.bor
    cdef const Stance* stance = stance_of(sim, entity)
    cdef int32_t first_frame = animation_of(sim, entity).first_frame
    cdef int32_t altitude = sim.tables.module.stances[sim.tables.frames.stance[first_frame]].altitude
    entity.velocity_x = add(entity.velocity_x, widen(stance.step_x) * entity.facing)
    entity.velocity_depth = add(entity.velocity_depth, widen(stance.step_depth))
    if altitude <= 0:
        actor.floor = add(actor.floor, widen(stance.step_up))
        actor.floor_offset = add(actor.floor_offset, widen(stance.step_up)) if stance.step_up else 0
    elif actor.floor <= 0:
        actor.floor = from_pixels(altitude)


cdef void enter_frame(Sim* sim, Entity* entity, int32_t number) noexcept nogil:
    """Does nothing for a frame that the animation lacks."""
    if not 0 <= number < clip_of(sim, entity).frame_count:
        return
    entity.frame = animation_of(sim, entity).first_frame + number
    if entity.bor.playing:
        time_frame(sim, entity)
        entity.bor.pause_time = 0
        if is_hooked(entity, HOOK_ANIMATION) and not survives_scripts(sim, entity):
            return
    take_step(sim, entity)
    if sim.tables.frames.effect_count[entity.frame] and sim.scratch.census.nesting < DEEPEST_NESTING:
        sim.scratch.census.nesting += 1
        run_frame_effects(sim, entity)
        sim.scratch.census.nesting -= 1


cdef void carry_frame_over(const Sim* sim, Entity* entity, int32_t animation, int32_t number) noexcept nogil:
    entity.animation = animation
    entity.frame = animation_of(sim, entity).first_frame + number


cdef bint restart(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    """False, changing nothing, if it has no such animation."""
    cdef int32_t animation = animation_for(sim, entity, slot), number = frame_number(sim, entity)
    cdef const Clip* clip
    if animation == NONE:
        return False
    clip = &sim.tables.module.clips[animation]
    entity.bor.previous_slot = entity.slot
    entity.bor.holds_fire = False
    if clip.sync >= 0 and entity.slot != NONE and clip.sync == clip_of(sim, entity).sync:
        entity.slot = slot
        carry_frame_over(sim, entity, animation, number if number < clip.frame_count else 0)
        return True
    entity.slot = slot
    entity.animation = animation
    entity.animation_tick = 0
    entity.bor.playing = 1
    entity.bor.hits_landed = entity.bor.floor_offset = 0
    entity.bor.last_victim = entity.link if entity.bor.holding else 0
    enter_frame(sim, entity, 0)
    return True


cdef bint show(Sim* sim, Entity* entity, int32_t slot) noexcept nogil:
    """Starts the animation unless it is the current one, playing or finished."""
    return entity.slot == slot or restart(sim, entity, slot)


cdef void show_last_frame(Sim* sim, Entity* entity) noexcept nogil:
    enter_frame(sim, entity, clip_of(sim, entity).frame_count - 1)


cdef void next_frame(Sim* sim, Entity* entity) noexcept nogil:
    cdef const Clip* clip = clip_of(sim, entity)
    cdef int32_t number = frame_number(sim, entity) + entity.bor.playing
    if not entity.bor.playing:
        return
    if clip.loops and number == (clip.loop_end or clip.frame_count):
        number = clip.loop_first if 0 <= clip.loop_first < clip.frame_count else 0
    elif clip.loops and number < 0:
        number = min(clip.loop_end or clip.frame_count, clip.frame_count) - 1
    if 0 <= number < clip.frame_count:
        enter_frame(sim, entity, number)
        return
    entity.bor.playing = 0
    if entity.bor.leaves & LEAVES_AFTER_ANIMATION:
        dismiss(sim, entity)
