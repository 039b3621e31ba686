from libc.stdint cimport int64_t

from engine._core.fixed cimport saturate, widen
from engine._core.hints cimport likely, unlikely
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.basics cimport is_stopped, obeys, present
from engine._core.openbor.codes cimport MOVE_SUBJECT_TO_MAX_Z, MOVE_SUBJECT_TO_MIN_Z
from engine._core.state cimport MARK_MOVED, Entity, Sim

cdef bint can_stand_at(Sim* sim, const Entity* entity, int64_t x, int64_t depth) noexcept nogil
cdef void ride(Sim* sim, Entity* entity, Entity* platform) noexcept nogil
cdef void take_own_step(Sim* sim, Entity* entity) noexcept nogil


cdef inline int64_t depth_allowed(const Sim* sim, const Entity* entity, int64_t depth) noexcept nogil:
    if obeys(entity, MOVE_SUBJECT_TO_MIN_Z):
        depth = max(depth, widen(sim.level.far_depth))
    return min(depth, widen(sim.level.near_depth)) if obeys(entity, MOVE_SUBJECT_TO_MAX_Z) else depth


cdef inline void travel(Sim* sim, Entity* entity) noexcept nogil:
    """This tick's displacement, after that of the platform under it. Hit pause forfeits its own."""
    cdef Actor* actor = &entity.bor
    cdef int64_t x = entity.x, depth = entity.depth
    cdef Entity* platform
    if unlikely(entity.marks & MARK_MOVED):
        return
    entity.marks |= MARK_MOVED
    if unlikely(actor.platform != 0) and (platform := present(sim, actor.platform)) != NULL:
        ride(sim, entity, platform)
    if likely(actor.move_time <= sim.world.tick and not is_stopped(sim, entity)):
        actor.move_time = sim.world.tick + 1
        actor.is_blocked = False
        if entity.velocity_x | entity.velocity_depth:
            take_own_step(sim, entity)
    entity.velocity_x = entity.velocity_depth = 0
    if entity.x == x and entity.depth == depth:
        actor.carried_x = actor.carried_depth = 0
    else:
        actor.carried_x = saturate(entity.x - x)
        actor.carried_depth = saturate(entity.depth - depth)
