"""An entity's `bind`, which keeps it in step with another, and the built-ins that reach into it."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport fixed, from_pixels
from engine._core.openbor.actor cimport (
    BIND_ANIMATION, BIND_BARS_AI_SPECIAL, BIND_BARS_DROP_FRAME, BIND_BARS_LANDING, BIND_BARS_LAND_FRAME,
    BIND_BARS_PLAYER_SPECIAL, BIND_DEPTH, BIND_FRAME, BIND_HEIGHT, BIND_LEVEL_DEPTH, BIND_LEVEL_HEIGHT,
    BIND_LEVEL_X, BIND_NEEDS_ANIMATION, BIND_NEEDS_FRAME, BIND_OWN_ANIMATION, BIND_OWN_FRAME, BIND_X, Bind,
)
from engine._core.openbor.basics cimport present, whole
from engine._core.openbor.binding cimport follow_binding, number_of_turn, turn_numbered
from engine._core.openbor.script.declaring cimport Fields, declare_function, layout_of
from engine._core.openbor.script.parts cimport (
    PART_BIND, entity_fields, give_part, part_fields, to_code, whole_of, wrong_pointer,
)
from engine._core.state cimport Entity, Sim
from engine._core.table cimport ENTITY, SUBJECT_ENTITY, WHOLE
from engine._core.values cimport give_entity, give_integer, to_whole

from engine._core.openbor.codes import named
from engine._core.table import CONSTANTS

cdef enum:
    MODE_NONE
    MODE_TARGET
    MODE_LEVEL

cdef int32_t ANIMATION_FLAGS = BIND_LEVEL_X - 1


cdef Problem get_bind(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_part(result, sim, entity, PART_BIND)


cdef Problem set_bind(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef const Entity* source = whole_of(sim, given, PART_BIND)
    if source == NULL:
        return wrong_pointer()
    entity.bor.bind = source.bor.bind
    return NULL


cdef Problem update_bind(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    if entity.bor.bind.target and not entity.leaving:
        follow_binding(sim, entity)
    return NULL


cdef Problem get_target(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_entity(result, sim, present(sim, entity.bor.bind.target))


cdef Problem get_turn(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, number_of_turn(entity.bor.bind.turn))


cdef Problem set_turn(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int64_t number = 0
    cdef Problem problem = to_whole(given, &number)
    if problem == NULL:
        entity.bor.bind.turn = turn_numbered(number)
    return problem


cdef Problem get_match(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.bind.matches & ANIMATION_FLAGS)


cdef Problem set_match(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t flags = entity.bor.bind.matches & ANIMATION_FLAGS
    cdef Problem problem = to_code(given, 0, ANIMATION_FLAGS, &flags)
    entity.bor.bind.matches = entity.bor.bind.matches & ~ANIMATION_FLAGS | flags
    return problem


cdef int32_t mode_of(const Entity* entity, int32_t by_target, int32_t by_level) noexcept nogil:
    if entity.bor.bind.matches & by_target:
        return MODE_TARGET
    return MODE_LEVEL if entity.bor.bind.matches & by_level else MODE_NONE


cdef Problem change_mode(
    Entity* entity, const Value* given, int32_t by_target, int32_t by_level
) noexcept nogil:
    cdef int32_t[3] flags = [0, by_target, by_level]
    cdef int32_t mode = mode_of(entity, by_target, by_level)
    cdef Problem problem = to_code(given, MODE_NONE, MODE_LEVEL, &mode)
    entity.bor.bind.matches = entity.bor.bind.matches & ~(by_target | by_level) | flags[mode]
    return problem


cdef Problem change_offset(fixed* offset, const Value* given) noexcept nogil:
    cdef int64_t pixels = 0
    cdef Problem problem = to_whole(given, &pixels)
    if problem == NULL:
        offset[0] = from_pixels(pixels)
    return problem


cdef Problem get_mode_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, mode_of(entity, BIND_X, BIND_LEVEL_X))


cdef Problem set_mode_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return change_mode(entity, given, BIND_X, BIND_LEVEL_X)


cdef Problem get_offset_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, whole(entity.bor.bind.offset.x))


cdef Problem set_offset_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return change_offset(&entity.bor.bind.offset.x, given)


cdef Problem get_mode_y(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, mode_of(entity, BIND_HEIGHT, BIND_LEVEL_HEIGHT))


cdef Problem set_mode_y(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return change_mode(entity, given, BIND_HEIGHT, BIND_LEVEL_HEIGHT)


cdef Problem get_offset_y(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, whole(entity.bor.bind.offset.height))


cdef Problem set_offset_y(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return change_offset(&entity.bor.bind.offset.height, given)


cdef Problem get_mode_z(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, mode_of(entity, BIND_DEPTH, BIND_LEVEL_DEPTH))


cdef Problem set_mode_z(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return change_mode(entity, given, BIND_DEPTH, BIND_LEVEL_DEPTH)


cdef Problem get_offset_z(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, whole(entity.bor.bind.offset.depth))


cdef Problem set_offset_z(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return change_offset(&entity.bor.bind.offset.depth, given)


cdef void declare(Fields fields, Bind* bind) except *:
    fields.stored(
        "target", &bind.target, ENTITY, "Whom it is bound to; NULL for nobody."
    ).getter[1] = get_target
    fields.stored("config", &bind.matches, WHOLE, "`BIND_CONFIG_` flags.")
    fields.stored("animation_id", &bind.slot, WHOLE, "What it plays with `ANIMATION_DEFINED`.")
    fields.stored(
        "animation_frame", &bind.frame, WHOLE, "The frame that it shows with `ANIMATION_FRAME_DEFINED`."
    )
    fields.computed("direction_adjust", "integer", get_turn, set_turn, "A `DIRECTION_ADJUST_` constant.")
    fields.computed(
        "offset_x", "integer", get_offset_x, set_offset_x, "Ahead of the target, or a place in the level."
    )
    fields.computed("offset_y", "integer", get_offset_y, set_offset_y, "Above it, or a height.")
    fields.computed("offset_z", "integer", get_offset_z, set_offset_z, "Nearer than it, or a depth.")
    fields.stored("sort_id", &bind.sort_offset, WHOLE, "Added to the target's `sort_id` to give its own.")
    fields.stored("meta_tag", &bind.tag, WHOLE, "Informational. For a script's own use.")
    fields.prefix = ""
    fields.alias("direction", fields.owner, "direction_adjust")
    fields.alias("tag", fields.owner, "meta_tag")
    fields.computed(
        "animation_match", "integer", get_match, set_match, "The `BIND_ANIMATION_` flags of `config`."
    )
    fields.computed(
        "mode_x", "integer", get_mode_x, set_mode_x, "That axis of `config`, as a `BIND_MODE_` constant."
    )
    fields.computed("mode_y", "integer", get_mode_y, set_mode_y, "The same for height.")
    fields.computed("mode_z", "integer", get_mode_z, set_mode_z, "The same for depth.")


entity_fields().computed("bind", "pointer", get_bind, set_bind, "For `get_bind_property`.")
declare(part_fields("bind", PART_BIND), &(<Entity*>layout_of(SUBJECT_ENTITY)).bor.bind)
declare_function("update_bind", "entity", SUBJECT_ENTITY, update_bind, "Applies its bind at once.")

for name, flag in {
    "ANIMATION_TARGET": BIND_ANIMATION, "ANIMATION_FRAME_TARGET": BIND_FRAME,
    "ANIMATION_REMOVE": BIND_NEEDS_ANIMATION, "ANIMATION_FRAME_REMOVE": BIND_NEEDS_FRAME,
    "ANIMATION_DEFINED": BIND_OWN_ANIMATION, "ANIMATION_FRAME_DEFINED": BIND_OWN_FRAME,
}.items():
    CONSTANTS[f"BIND_CONFIG_{name}"] = CONSTANTS[f"BIND_{name}"] = flag
CONSTANTS.update(
    BIND_CONFIG_NONE=0, BIND_ANIMATION_NONE=0,
    BIND_CONFIG_AXIS_X_LEVEL=BIND_LEVEL_X, BIND_CONFIG_AXIS_X_TARGET=BIND_X,
    BIND_CONFIG_AXIS_Y_LEVEL=BIND_LEVEL_HEIGHT, BIND_CONFIG_AXIS_Y_TARGET=BIND_HEIGHT,
    BIND_CONFIG_AXIS_Z_LEVEL=BIND_LEVEL_DEPTH, BIND_CONFIG_AXIS_Z_TARGET=BIND_DEPTH,
    BIND_CONFIG_OVERRIDE_FALL_LAND=BIND_BARS_LANDING, BIND_CONFIG_OVERRIDE_DROPFRAME=BIND_BARS_DROP_FRAME,
    BIND_CONFIG_OVERRIDE_LANDFRAME=BIND_BARS_LAND_FRAME, BIND_CONFIG_OVERRIDE_SPECIAL_AI=BIND_BARS_AI_SPECIAL,
    BIND_CONFIG_OVERRIDE_SPECIAL_PLAYER=BIND_BARS_PLAYER_SPECIAL,
    BIND_MODE_NONE=MODE_NONE, BIND_MODE_TARGET=MODE_TARGET, BIND_MODE_LEVEL=MODE_LEVEL,
)
CONSTANTS.update(
    (f"DIRECTION_ADJUST_{name.upper()}", number_of_turn(turn)) for name, turn in named("TURN_").items()
)
