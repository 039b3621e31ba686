"""Keeps an entity that a script has bound to another in step with it."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport add
from engine._core.openbor.actor cimport (
    BIND_ANIMATION, BIND_DEPTH, BIND_FRAME, BIND_HEIGHT, BIND_LEVEL_DEPTH, BIND_LEVEL_HEIGHT, BIND_LEVEL_X,
    BIND_NEEDS_ANIMATION, BIND_NEEDS_FRAME, BIND_OWN_ANIMATION, BIND_OWN_FRAME, BIND_X, Bind,
)
from engine._core.openbor.basics cimport clip_of, frame_number, present
from engine._core.openbor.codes cimport TURN_AWAY, TURN_NONE
from engine._core.openbor.playback cimport enter_frame, show
from engine._core.openbor.relations cimport turned
from engine._core.openbor.spawning cimport dismiss
from engine._core.state cimport Entity, Sim

cdef int32_t[7] TURN_NUMBERS = [0, 1, -1, -2, 2, 3, 4]      # as scripts give them, by TURN_ code


cdef int32_t turn_numbered(int64_t number) noexcept nogil:
    """TURN_NONE for a number that means nothing."""
    cdef int32_t turn
    for turn in range(TURN_AWAY + 1):
        if TURN_NUMBERS[turn] == number:
            return turn
    return TURN_NONE


cdef int32_t number_of_turn(int32_t turn) noexcept nogil:
    return TURN_NUMBERS[turn]


cdef bint mimic(Sim* sim, Entity* entity, const Entity* target) noexcept nogil:
    """False if it lacks the animation. It leaves for want of that or of the frame, if the bond says so."""
    cdef Bind bind = entity.bor.bind
    cdef int32_t number
    if not show(sim, entity, bind.slot if bind.matches & BIND_OWN_ANIMATION else target.slot):
        if bind.matches & BIND_NEEDS_ANIMATION:
            dismiss(sim, entity)
        return False
    number = bind.frame if bind.matches & BIND_OWN_FRAME else frame_number(sim, target)
    if bind.matches & (BIND_FRAME | BIND_OWN_FRAME) and number != frame_number(sim, entity):
        if bind.matches & BIND_NEEDS_FRAME and number >= clip_of(sim, entity).frame_count:
            dismiss(sim, entity)
        else:
            enter_frame(sim, entity, number)
    return True


cdef void keep_place(Entity* entity, const Entity* target) noexcept nogil:
    cdef const Bind* bind = &entity.bor.bind
    if bind.matches & BIND_X:
        entity.x = add(target.x, <int64_t>bind.offset.x * target.facing)
    elif bind.matches & BIND_LEVEL_X:
        entity.x = bind.offset.x
    if bind.matches & (BIND_DEPTH | BIND_LEVEL_DEPTH):
        entity.depth = add(target.depth if bind.matches & BIND_DEPTH else 0, bind.offset.depth)
    if bind.matches & (BIND_HEIGHT | BIND_LEVEL_HEIGHT):
        entity.height = add(target.height if bind.matches & BIND_HEIGHT else 0, bind.offset.height)
        entity.impulse_up = 0


cdef void follow_binding(Sim* sim, Entity* entity) noexcept nogil:
    """The bond ends when the target leaves, or plays an animation that it should share and lacks."""
    cdef Bind* bind = &entity.bor.bind
    cdef const Entity* target = present(sim, bind.target)
    cdef bint mimics = bind.matches & (BIND_ANIMATION | BIND_FRAME | BIND_OWN_ANIMATION | BIND_OWN_FRAME)
    if target == NULL or (mimics and not mimic(sim, entity, target)):
        bind.target = 0
    elif bind.target:       # a frame's script may have ended it
        entity.bor.sort_order = add(target.bor.sort_order, bind.sort_offset)
        entity.facing = turned(entity, target, bind.turn)
        keep_place(entity, target)
