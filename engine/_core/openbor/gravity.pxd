from engine._core.hints cimport likely, unlikely
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.basics cimport course_of, is_stopped, obeys, stance_of
from engine._core.openbor.codes cimport MOVE_NO_ADJUST_BASE
from engine._core.openbor.content cimport Course, Stance
from engine._core.state cimport MARK_SETTLED, Entity, Sim

cdef Entity* platform_underfoot(Sim* sim, Entity* entity) noexcept nogil
cdef void find_floor(Sim* sim, Entity* entity, const Entity* platform) noexcept nogil
cdef void fall_freely(Sim* sim, Entity* entity, const Entity* platform) noexcept nogil
cdef bint lands_safely(const Entity* entity) noexcept nogil


cdef inline bint has_plain_floor(const Sim* sim, const Entity* entity) noexcept nogil:
    """Neither the level nor its frame could put its floor anywhere but at 0."""
    cdef const Course* course = course_of(sim)
    cdef const Stance* stance = stance_of(sim, entity)
    if course.wall_count | course.slope_count | course.hole_count:
        return False
    return stance.altitude <= 0 and not stance.step_up


cdef inline void settle(Sim* sim, Entity* entity) noexcept nogil:
    """This tick's gravity, after that of the platform under it."""
    cdef Actor* actor = &entity.bor
    cdef const Entity* platform = NULL
    if unlikely(entity.marks & MARK_SETTLED):
        return
    entity.marks |= MARK_SETTLED
    if unlikely(sim.scratch.census.platform_count):
        platform = platform_underfoot(sim, entity)
    else:
        actor.platform = 0
    if likely(not obeys(entity, MOVE_NO_ADJUST_BASE)):
        if likely(platform == NULL and has_plain_floor(sim, entity)):
            actor.floor = 0
        else:
            find_floor(sim, entity, platform)
    if likely(actor.toss_time <= sim.world.tick and not is_stopped(sim, entity)):
        actor.toss_time = sim.world.tick + 1
        if unlikely(actor.falling or entity.impulse_up or entity.height != actor.floor):
            fall_freely(sim, entity, platform)
