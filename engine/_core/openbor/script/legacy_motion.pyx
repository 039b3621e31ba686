"""The string-named properties of where an entity is and how it moves."""

from libc.stdint cimport int32_t, int64_t

from engine._core.boundary cimport Problem, Value
from engine._core.fixed cimport PIXEL, fixed, saturate, widen
from engine._core.openbor.actor cimport Actor
from engine._core.openbor.codes cimport (
    AIR_JUMP_TURN, AIR_JUMP_X_ADJUST, AIR_JUMP_X_MOVE, AIR_JUMP_Z_ADJUST, AIR_JUMP_Z_INITIAL, AIR_JUMP_Z_MOVE,
    AIR_WALKOFF_Z_ADJUST, FACING_LEVEL, MOVE_NO_ADJUST_BASE, MOVE_NO_HIT_HEAD, MOVE_SUBJECT_TO_BASEMAP,
    MOVE_SUBJECT_TO_GRAVITY, MOVE_SUBJECT_TO_HOLE, MOVE_SUBJECT_TO_MAX_Z, MOVE_SUBJECT_TO_MIN_Z,
    MOVE_SUBJECT_TO_OBSTACLE, MOVE_SUBJECT_TO_PLATFORM, MOVE_SUBJECT_TO_SCREEN, MOVE_SUBJECT_TO_WALL,
    RUN_LAND, RUN_X_LEFT_ENABLED, RUN_X_LEFT_INITIAL, RUN_X_RIGHT_ENABLED, RUN_X_RIGHT_INITIAL,
    RUN_Z_DOWN_ENABLED, RUN_Z_UP_ENABLED, WALKOFF_SHIFT,
)
from engine._core.openbor.content cimport Traits
from engine._core.openbor.script.arguments cimport take_fixed
from engine._core.openbor.script.declaring cimport layout_of
from engine._core.openbor.script.legacy cimport LegacyFields, read_only, set_flags, take_whole
from engine._core.state cimport Entity, Sim
from engine._core.table cimport SUBJECT_ENTITY
from engine._core.values cimport give_decimal, give_integer

# `jumpmove`'s first number is these three bits.
cdef enum:
    STEERING_X = AIR_JUMP_TURN | AIR_JUMP_X_ADJUST | AIR_JUMP_X_MOVE
    RUNS_IN_X = RUN_X_LEFT_ENABLED | RUN_X_LEFT_INITIAL | RUN_X_RIGHT_ENABLED | RUN_X_RIGHT_INITIAL
    RUNS_IN_Z = RUN_Z_UP_ENABLED | RUN_Z_DOWN_ENABLED


cdef Problem set_position(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    take_fixed(&given[0], &entity.x)
    take_fixed(&given[1], &entity.depth)
    take_fixed(&given[2], &entity.height)
    return NULL


cdef Problem set_velocity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    take_fixed(&given[0], &entity.impulse_x)
    take_fixed(&given[1], &entity.impulse_depth)
    take_fixed(&given[2], &entity.impulse_up)
    return NULL


cdef Problem get_antigravity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_decimal(result, PIXEL - <int64_t>entity.bor.traits.weight)


cdef Problem set_antigravity(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef fixed share = 0
    if take_fixed(given, &share):
        entity.bor.traits.weight = saturate(PIXEL - <int64_t>share)
    return NULL


cdef Problem set_running(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef Traits* traits = &entity.bor.traits
    cdef int32_t wanted = 0
    if take_fixed(&given[0], &traits.run_speed) and traits.run_speed:
        traits.run |= RUNS_IN_X
    take_fixed(&given[1], &traits.run_jump_height)
    take_fixed(&given[2], &traits.run_jump_factor)
    if take_whole(&given[3], &wanted):
        set_flags(&traits.run, RUN_LAND, wanted)
    if take_whole(&given[4], &wanted):
        set_flags(&traits.run, RUNS_IN_Z, wanted)
    return NULL


cdef Problem steer_x(Entity* entity, const Value* given, int32_t shift) noexcept nogil:
    cdef int32_t ways = 0
    if take_whole(given, &ways):
        entity.bor.traits.air = entity.bor.traits.air & ~(STEERING_X << shift) | (ways & STEERING_X) << shift
    return NULL


cdef Problem get_jump_move_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.traits.air & STEERING_X)


cdef Problem set_jump_move_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return steer_x(entity, given, 0)


cdef Problem get_fall_move_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, entity.bor.traits.air >> WALKOFF_SHIFT & STEERING_X)


cdef Problem set_fall_move_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return steer_x(entity, given, WALKOFF_SHIFT)


cdef Problem get_jump_move_z(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t air = entity.bor.traits.air
    return give_integer(result, (air & AIR_JUMP_Z_INITIAL != 0) + 2 * (air & AIR_JUMP_Z_ADJUST != 0))


cdef Problem set_jump_move_z(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    cdef int32_t ways = 0
    if take_whole(given, &ways):
        set_flags(&entity.bor.traits.air, AIR_JUMP_Z_INITIAL, 1 <= ways <= 3)
        set_flags(&entity.bor.traits.air, AIR_JUMP_Z_ADJUST, 2 <= ways <= 3)
        set_flags(&entity.bor.traits.air, AIR_JUMP_Z_MOVE, ways > 3)
        entity.bor.traits.air |= AIR_JUMP_TURN if ways > 3 else 0
    return NULL


cdef Problem get_edge_x(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_decimal(result, widen(entity.bor.traits.edge_x))


cdef Problem get_edge_z(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_decimal(result, widen(entity.bor.traits.edge_depth))


cdef Problem get_has_platforms(Sim* sim, Entity* entity, const Value* given, Value* result) noexcept nogil:
    return give_integer(result, sim.tables.module.repertoires[entity.model].has_platforms)


cdef LegacyFields fields = LegacyFields()
cdef Actor* actor = &(<Entity*>layout_of(SUBJECT_ENTITY)).bor
cdef Traits* traits = &actor.traits

fields.computed("position", "float", NULL, set_position, "Takes x, z and y; NULL leaves one as it is.")
fields.computed("velocity", "float", NULL, set_velocity, "Takes x, z and y; NULL leaves one as it is.")
fields.computed("antigravity", "float", get_antigravity, set_antigravity, "The share of gravity taken off.")
fields.decimal("speed", &traits.speed, "Of its walk: a tenth of the model's `speed`.")
fields.decimal("jumpheight", &traits.jump_height, "The upward speed of its jump.")
fields.decimal("jumpspeed", &traits.jump_speed, "The forward speed of its jump.")
fields.decimal("scroll", &traits.scroll, "Pixels that it moves for each pixel of scrolling.")
fields.flag("jumpspecial", &traits.keeps_air_speed, 0, "It keeps its speed in a jump special.")
fields.flag("bounce", &traits.bounces, 0, "It bounces after a hard fall.")
fields.whole("facing", &traits.facing, "1 holds it right, 2 left, 3 with the level.", 0, FACING_LEVEL)
fields.whole("offscreenkill", &traits.offscreen_limit, "Pixels off the screen at which it leaves.", 0, 32767)
read_only(fields.whole("height", &traits.height, "The model's `height`."))
fields.flag("trymove", &actor.meets_terrain, 0, "With 0, no wall or edge stops it.")
fields.computed("hasplatforms", "integer", get_has_platforms, NULL, "Some frame of its model has a platform.")
fields.whole("edgerange.x", &traits.edge_x, "How near a drop it teeters.", 0, 32767).getter[1] = get_edge_x
fields.whole("edgerange.z", &traits.edge_depth, "The same in depth.", 0, 32767).getter[1] = get_edge_z
fields.computed("jumpmovex", "integer", get_jump_move_x, set_jump_move_x, "`jumpmove`'s first number.")
fields.computed("jumpmovez", "integer", get_jump_move_z, set_jump_move_z, "`jumpmove`'s second number.")
fields.computed("walkoffmovex", "integer", get_fall_move_x, set_fall_move_x, "`walkoffmove`'s first number.")
fields.flag("walkoffmovez", &traits.air, AIR_WALKOFF_Z_ADJUST, "It steers in depth after walking off.")

fields.computed("running", "float", NULL, set_running, "Takes speed, jumpy, jumpx, land and movez.")
fields.decimal("running.speed", &traits.run_speed, "Of its run.")
fields.decimal("running.jumpy", &traits.run_jump_height, "The upward speed of its running jump.")
fields.decimal("running.jumpx", &traits.run_jump_factor, "Times its `jumpspeed`, in a running jump.")
fields.flag("running.land", &traits.run, RUN_LAND, "It runs on after landing.")
fields.flag("running.movez", &traits.run, RUNS_IN_Z, "It moves in depth while running.")

fields.flag("no_adjust_base", &traits.move, MOVE_NO_ADJUST_BASE, "Its base stays, whatever is below.")
fields.flag("nohithead", &traits.move, MOVE_NO_HIT_HEAD, "It rises through platforms.")
for name, mask in {
    "basemap": MOVE_SUBJECT_TO_BASEMAP,
    "gravity": MOVE_SUBJECT_TO_GRAVITY,
    "hole": MOVE_SUBJECT_TO_HOLE,
    "maxz": MOVE_SUBJECT_TO_MAX_Z,
    "minz": MOVE_SUBJECT_TO_MIN_Z,
    "obstacle": MOVE_SUBJECT_TO_OBSTACLE,
    "platform": MOVE_SUBJECT_TO_PLATFORM,
    "screen": MOVE_SUBJECT_TO_SCREEN,
    "wall": MOVE_SUBJECT_TO_WALL,
}.items():
    fields.flag(f"subject_to_{name}", &traits.move, mask, "As the model's command of that name.")
