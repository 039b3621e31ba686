"""Starting animations and moving them on, a tick at a time.

An animation set during tick T is shown at its tick 0 after T, and is scanned and controlled at its
tick 0 during T + 1. So each of its ticks is shown once, scanned once and seen once by scripts.
"""

from libc.stdint cimport int32_t

from engine._core.fixed cimport clamp
from engine._core.state cimport EVENT_NULL_SLOT, MARK_RESTARTED, Entity, Sim, animation_of, emit, model_of
from engine._core.tables cimport NONE, Animation, Frames, Model


cdef inline void begin_swing(Sim* sim, Entity* entity, const Animation* animation) noexcept nogil:
    entity.swing = sim.world.next_swing
    sim.world.next_swing += animation.strike_count


cdef void play_from(Sim* sim, Entity* entity, int32_t slot, int32_t tick) noexcept nogil:
    """A slot past the model's last plays slot 0; a tick past the animation's last plays that one."""
    cdef const Model* model = model_of(sim, entity)
    cdef const Frames* frames = &sim.tables.frames
    cdef const Animation* animation
    cdef int32_t frame

    entity.slot = slot if 0 <= slot < model.slot_count else 0
    entity.animation = model.first_animation + entity.slot
    animation = animation_of(sim, entity)
    if animation.missing:
        emit(sim, EVENT_NULL_SLOT, entity.slot, entity)

    tick = <int32_t>clamp(tick, 0, animation.duration - 1)
    frame = animation.first_frame
    while frames.start[frame] + frames.duration[frame] <= tick:
        frame += 1
    entity.frame = frame
    entity.animation_tick = tick
    entity.animation_over = tick == animation.duration - 1
    entity.effects_due = tick == frames.start[frame]
    entity.follow_slot = NONE
    entity.marks |= MARK_RESTARTED
    begin_swing(sim, entity, animation)


cdef inline void advance(Sim* sim, Entity* entity) noexcept nogil:
    cdef const Animation* animation = animation_of(sim, entity)
    cdef const Frames* frames = &sim.tables.frames
    entity.animation_tick += 1
    if entity.animation_tick == animation.duration:
        entity.animation_tick = 0
        entity.frame = animation.first_frame
        entity.effects_due = True
        if not entity.pierces:  # a looping projectile must not hit again those that it is passing through
            begin_swing(sim, entity, animation)
    elif entity.animation_tick == frames.start[entity.frame] + frames.duration[entity.frame]:
        entity.frame += 1
        entity.effects_due = True
    if entity.animation_tick == animation.duration - 1:
        entity.animation_over = True


cdef void advance_animations(Sim* sim) noexcept nogil:
    """Also runs down the timers that hit pause and invulnerability keep."""
    cdef Entity* entity
    cdef int32_t slot
    for slot in range(sim.world.slot_count):
        entity = &sim.world.entities[slot]
        if not entity.generation:
            continue
        if entity.pause:
            entity.pause -= 1
        elif not entity.marks & MARK_RESTARTED:
            advance(sim, entity)
        entity.pause = max(entity.pause, entity.pause_due)
        entity.pause_due = 0
        if entity.grace:
            entity.grace -= 1
