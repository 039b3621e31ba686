"""The entity properties of where it is, how it moves, and what native AI is heading for."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.script.declaring cimport Fields, layout_of
from engine._core.openbor.script.parts cimport entity_fields, to_facing, to_truth
from engine._core.state cimport MARK_ANIMATED, MARK_MOVED, MARK_SETTLED, Entity, Sim
from engine._core.table cimport DECIMAL, ENTITY, FLAG, SUBJECT_ENTITY, WHOLE
from engine._core.values cimport give_integer, to_whole

from engine._core.table import CONSTANTS

cdef int32_t UPDATE_MARKS = MARK_SETTLED | MARK_MOVED | MARK_ANIMATED


cdef Problem get_direction(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.facing > 0)


cdef Problem set_direction(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t facing = 0
    cdef Problem problem = to_facing(given, &facing)
    if problem == NULL:
        entity.facing = facing or entity.facing
    return problem


cdef Problem get_obstructed(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.is_blocked or entity.bor.bumped_wall)


cdef Problem set_obstructed(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef bint truth = False
    cdef Problem problem = to_truth(given, &truth)
    if problem == NULL:
        entity.bor.is_blocked = entity.bor.bumped_wall = truth
    return problem


cdef Problem get_marks(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.marks & UPDATE_MARKS)


cdef Problem set_marks(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t marks = 0
    cdef Problem problem = to_whole(given, &marks)
    if problem == NULL:
        entity.marks = entity.marks & ~UPDATE_MARKS | marks & UPDATE_MARKS
        sim.scratch.census.is_stale = True
    return problem


cdef void declare_place(Fields fields, Entity* layout) except *:
    cdef Actor* actor = &layout.bor
    fields.stored("position_x", &layout.x, DECIMAL, "Along the level.")
    fields.stored("position_y", &layout.height, DECIMAL, "Its height.")
    fields.stored("position_z", &layout.depth, DECIMAL, "Its depth.")
    fields.stored(
        "position_base", &actor.floor, DECIMAL,
        "The height that it lands on. Terrain sets it in every tick, unless `NO_ADJUST_BASE` is among its "
        "constraints.",
    )
    fields.stored("position_base_alternate", &actor.floor_offset, DECIMAL, "What `movea` has added to that.")
    fields.computed("position_direction", "integer", get_direction, set_direction, "A `DIRECTION_` constant.")
    fields.stored("platform_land", &actor.platform, ENTITY, "The platform that it rides.")
    fields.stored(
        "obstruction_overhead", &actor.ceiling, ENTITY,
        "The platform that has stopped its rise. While there is one, it is not stopped again.",
    )
    fields.computed(
        "obstructed", "integer", get_obstructed, set_obstructed,
        "A wall, obstacle or platform is in its way. Once that is so in a fall, `hitwall` does not start.",
    )


cdef void declare_speed(Fields fields, Entity* layout) except *:
    cdef Actor* actor = &layout.bor
    fields.stored("velocity_x", &layout.impulse_x, DECIMAL, "Pixels in two ticks.")
    fields.stored("velocity_y", &layout.impulse_up, DECIMAL, "The same, upward.")
    fields.stored("velocity_z", &layout.impulse_depth, DECIMAL, "The same, nearer.")
    fields.stored("speed_multiplier", &actor.speed_scale, DECIMAL, "Of `velocity_x` and `velocity_z`.")
    fields.stored("move_x", &layout.velocity_x, DECIMAL, "Pixels that it is to move at the end of this tick.")
    fields.stored("move_z", &layout.velocity_depth, DECIMAL, "The same in depth.")
    fields.stored("move_time", &actor.move_time, WHOLE, "It does not move across the floor before this.")
    fields.stored("toss_time", &actor.toss_time, WHOLE, "It does not rise or fall before this.")
    fields.stored("turn_time", &actor.turn_time, WHOLE, "When a player who is trying to turn does so.")
    fields.stored("jump_animation_id", &actor.jump_slot, WHOLE, "What it plays when `jumpdelay` ends.")
    fields.stored("jump_velocity_x", &actor.jump.x, DECIMAL, "Its forward speed from then.")
    fields.stored("jump_velocity_y", &actor.jump.height, DECIMAL, "Its upward speed from then.")
    fields.stored("jump_velocity_z", &actor.jump.depth, DECIMAL, "Its speed in depth from then.")
    fields.computed(
        "update_mark", "integer", get_marks, set_marks,
        "`UPDATE_MARK_` flags of the steps that it has had in this tick. A marked step is left out.",
    )
    fields.stored(
        "timestamp", &actor.birth_time, WHOLE, "When it was spawned. It takes no turn in that tick."
    )


cdef void declare_thinking(Fields fields, Entity* layout) except *:
    cdef Actor* actor = &layout.bor
    fields.stored("ai_disable", &layout.passive, FLAG, "Neither native AI nor a player's buttons steer it.")
    fields.stored("ai_target_entity", &layout.target, ENTITY, "Whom native AI goes for; NULL lets it choose.")
    fields.stored("destination_x", &layout.goal_x, DECIMAL, "Where native AI walks, until `stall_time`.")
    fields.stored("destination_z", &layout.goal_depth, DECIMAL, "The same in depth.")
    fields.stored(
        "think_time", &actor.think_time, WHOLE, "It decides nothing and ends no action before this."
    )
    fields.stored(
        "stall_time", &actor.stall_time, WHOLE, "When it rises, ends a wind-up or makes its next plan."
    )
    fields.stored("next_attack_time", &layout.attack_tick, WHOLE, "Native AI starts no attack before this.")
    fields.stored(
        "path_obstructed_wait", &actor.obstructed, WHOLE,
        "Counts up while its way is blocked. Past 40, or 20 for a chaser, it takes a detour.",
    )


declare_place(entity_fields(), <Entity*>layout_of(SUBJECT_ENTITY))
declare_speed(entity_fields(), <Entity*>layout_of(SUBJECT_ENTITY))
declare_thinking(entity_fields(), <Entity*>layout_of(SUBJECT_ENTITY))
CONSTANTS.update(
    UPDATE_MARK_NONE=0, UPDATE_MARK_CHECK_GRAVITY=MARK_SETTLED, UPDATE_MARK_CHECK_MOVE=MARK_MOVED,
    UPDATE_MARK_UPDATE_ANIMATION=MARK_ANIMATED,
)
