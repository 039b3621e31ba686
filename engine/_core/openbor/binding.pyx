"""Keeps an entity that a script has bound to another in step with it."""

from libc.stdint cimport int64_t

from engine._core.fixed cimport add
from engine._core.openbor.actor cimport BIND_ANIMATION, BIND_DEPTH, BIND_FRAME, BIND_HEIGHT, BIND_X, Bind
from engine._core.openbor.basics cimport frame_number, present
from engine._core.openbor.playback cimport enter_frame, show
from engine._core.openbor.relations cimport turned
from engine._core.state cimport Entity, Sim


cdef bint mimic(Sim* sim, Entity* entity, const Entity* target) noexcept nogil:
    """False if it lacks the target's animation."""
    if not show(sim, entity, target.slot):
        return False
    if entity.bor.bind.matches & BIND_FRAME and frame_number(sim, entity) != frame_number(sim, target):
        enter_frame(sim, entity, frame_number(sim, target))
    return True


cdef void follow_binding(Sim* sim, Entity* entity) noexcept nogil:
    """The bond ends when the target leaves, or plays an animation that it should share and lacks."""
    cdef Bind* bind = &entity.bor.bind
    cdef const Entity* target = present(sim, bind.target)
    if target == NULL or (bind.matches & BIND_ANIMATION and not mimic(sim, entity, target)):
        bind.target = 0
        return
    entity.bor.sort_order = add(target.bor.sort_order, bind.sort_offset)
    entity.facing = turned(entity, target, bind.turn)
    if bind.matches & BIND_X:
        entity.x = add(target.x, <int64_t>bind.offset.x * target.facing)
    if bind.matches & BIND_DEPTH:
        entity.depth = add(target.depth, bind.offset.depth)
    if bind.matches & BIND_HEIGHT:
        entity.height = add(target.height, bind.offset.height)
        entity.impulse_up = 0
