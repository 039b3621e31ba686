"""A module player on foot: walking, running, turning and ducking."""

from libc.stdint cimport int32_t, int64_t

from engine._core.fixed cimport fixed, saturate
from engine._core.openbor.actor cimport ACTION_NONE, ATTACK_NONE, IDLE_READY, Actor
from engine._core.openbor.basics cimport after, either, has, in_air
from engine._core.openbor.codes cimport (
    ANI_BACKRUN, ANI_BACKWALK, ANI_DOWN, ANI_DUCK, ANI_RUN, ANI_UP, ANI_WALK,
)
from engine._core.openbor.items cimport item_at_hand, take_item
from engine._core.openbor.joypad cimport depthwise_sign, sideways_sign
from engine._core.openbor.playback cimport show
from engine._core.openbor.relations cimport forced_facing
from engine._core.openbor.states cimport (
    duck, is_dash_over, is_in_fixed_dash, show_idle, show_walk, stop_ducking, turn_round,
)
from engine._core.state cimport BUTTON_DOWN, Entity, Sim

cdef enum:
    SIDEWAYS = 3            # the Button bits of each axis
    DEPTHWISE = 12


cdef int32_t directions_in_run(Entity* entity, int32_t held) noexcept nogil:
    """Ends the run if its flags say so, and returns the directions that count."""
    cdef Actor* actor = &entity.bor
    cdef int32_t way = actor.running, flags = actor.traits.run
    cdef int32_t veer = held & (DEPTHWISE if way & SIDEWAYS else SIDEWAYS)
    if not is_dash_over(entity) and (is_in_fixed_dash(entity) or (held & way and not veer & ~flags)):
        return way | veer & flags
    actor.running = 0
    return held


cdef bint comes_about(Sim* sim, Entity* entity, int32_t way) noexcept nogil:
    """Turns to face `way` once its `turndelay` is over. Returns whether an animation has begun for that."""
    cdef Actor* actor = &entity.bor
    if way != -entity.facing or forced_facing(sim, entity):
        actor.turn_time = 0
        return False
    actor.turn_time = actor.turn_time or after(sim, actor.traits.turn_delay)
    if sim.world.tick < actor.turn_time:
        return False
    actor.turn_time = 0
    return turn_round(sim, entity)


cdef void show_gait(Sim* sim, Entity* entity, int32_t way, int32_t across) noexcept nogil:
    cdef bint backward = way == -entity.facing
    cdef int32_t family = either(sim, entity, ANI_BACKWALK, ANI_WALK) if backward else ANI_WALK
    entity.bor.action = ACTION_NONE
    entity.bor.attacking = ATTACK_NONE
    entity.bor.idle = IDLE_READY
    if entity.bor.running:
        show(sim, entity, either(sim, entity, ANI_BACKRUN, ANI_RUN) if backward else ANI_RUN)
        return
    if across:
        family = either(sim, entity, ANI_UP if across < 0 else ANI_DOWN, family)
    if show_walk(sim, entity, family) and entity.bor.playing:
        entity.bor.playing = -1 if backward and family == ANI_WALK else 1


cdef void walk_as_told(Sim* sim, Entity* entity, int32_t held) noexcept nogil:
    """On a floor with no depth, Down ducks."""
    cdef Actor* actor = &entity.bor
    cdef bint is_flat = sim.level.far_depth == sim.level.near_depth
    cdef Entity* item = item_at_hand(sim, entity, True)
    cdef int32_t way, across
    cdef fixed speed
    if item != NULL:
        take_item(sim, entity, item)
    if actor.ducking:
        entity.facing = sideways_sign(held) or entity.facing
        if not held & BUTTON_DOWN:
            stop_ducking(sim, entity)
        return
    if is_flat and held & BUTTON_DOWN and has(sim, entity, ANI_DUCK) and not in_air(entity):
        duck(sim, entity)
        return
    if actor.running:
        held = directions_in_run(entity, held & SIDEWAYS if is_flat else held)
    way, across = sideways_sign(held), 0 if is_flat else depthwise_sign(held)
    if comes_about(sim, entity, way):
        return
    speed = actor.traits.run_speed if actor.running else actor.traits.speed
    entity.impulse_x = saturate(<int64_t>speed * way)
    entity.impulse_depth = speed // 2 * across
    if way or across:
        show_gait(sim, entity, way, across)
    elif actor.idle:
        show_idle(sim, entity)
