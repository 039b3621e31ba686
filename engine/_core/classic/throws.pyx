"""Plays a thrower's throwLogic on its victim, up to the release."""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport play, play_from
from engine._core.classic.modes cimport (
    MODE_KNOCKED_DOWN, MODE_THROWING, MODE_THROWN, SLOT_AIR_THROW, SLOT_AIR_THROWN, SLOT_FLIPPED,
    SLOT_FRONT_SLAMMED, SLOT_STATIC_GRAB_ATTACK, enter_mode,
)
from engine._core.fixed cimport add, clamp, saturate
from engine._core.grapple cimport snap_to_holder
from engine._core.movement cimport stop_on_floor_plane
from engine._core.state cimport FACTION_ENEMIES, Entity, Sim, animation_of, handle_of, model_of, play_cue
from engine._core.tables cimport CUE_THROW, NONE, SIDE_ANY, SIDE_BACK, SIDE_FRONT, Throw, ThrowKey

cdef enum:
    LEAST_BODY_DAMAGE = 16  # under the improved rules
    MOST_BODY_DAMAGE = 40


cdef inline const Throw* throw_of(const Sim* sim, const Entity* thrower) noexcept nogil:
    return &sim.tables.throws[animation_of(sim, thrower).throw]


cdef int32_t victim_slot(const Sim* sim, const Entity* thrower, const ThrowKey* key) noexcept nogil:
    """A key that names no slot takes the one that the original game would."""
    if key.slot != NONE:
        return key.slot
    if thrower.hold_side == SIDE_BACK:
        return model_of(sim, thrower).fighter.back_throw_slot
    if thrower.slot >= SLOT_AIR_THROW and model_of(sim, thrower).fighter.carries:
        return SLOT_AIR_THROWN
    return SLOT_FLIPPED if thrower.slot == SLOT_STATIC_GRAB_ATTACK else SLOT_FRONT_SLAMMED


cdef void anchor(const Sim* sim, const Entity* thrower, Entity* victim) noexcept nogil:
    snap_to_holder(sim, thrower, victim, thrower.hold_side)
    victim.anchor_x = victim.x
    victim.anchor_height = victim.height


cdef void begin_throw(Sim* sim, Entity* thrower, Entity* victim) noexcept nogil:
    cdef const Throw* throw = throw_of(sim, thrower)
    cdef int32_t damage = throw.improved_damage if sim.world.improved else throw.damage
    if throw.side != SIDE_ANY:
        thrower.hold_side = throw.side
    stop_on_floor_plane(thrower)
    thrower.impulse_up = 0
    enter_mode(thrower, MODE_THROWING, 0)
    enter_mode(victim, MODE_THROWN, 0)
    anchor(sim, thrower, victim)
    play(sim, victim, victim_slot(sim, thrower, &sim.tables.throw_keys[throw.first_key]))

    victim.owner = handle_of(sim, thrower)
    victim.landing_damage = damage // 2 if victim.player != NONE and thrower.player != NONE else damage
    victim.touch_damage = model_of(sim, thrower).fighter.body_damage
    if sim.world.improved:
        victim.touch_damage = <int32_t>clamp(damage, LEAST_BODY_DAMAGE, MOST_BODY_DAMAGE)
    victim.touch_strike = sim.world.next_swing
    sim.world.next_swing += 1


cdef void release(Sim* sim, const Entity* thrower, Entity* victim, const Throw* throw) noexcept nogil:
    """One carried over the thrower's head turns to face him still, and so flies on away from him."""
    if thrower.hold_side == SIDE_FRONT and (<int64_t>victim.x - thrower.x) * thrower.facing < 0:
        victim.facing = thrower.facing
    enter_mode(victim, MODE_KNOCKED_DOWN, 0)
    victim.height = max(victim.height, 0)
    victim.impulse_x = saturate(<int64_t>throw.speed_back * -victim.facing)
    victim.impulse_up = throw.speed_up
    victim.thrown = True
    victim.may_land_safely = throw.speed_up > 0
    play_cue(sim, CUE_THROW, victim)


cdef bint continue_throw(Sim* sim, Entity* thrower, Entity* victim) noexcept nogil:
    """Returns whether the victim is still in hand. If the thrower's animation ends first it is dropped."""
    cdef const Throw* throw
    cdef const ThrowKey* key
    cdef const ThrowKey* last
    cdef int32_t tick
    if animation_of(sim, thrower).throw == NONE:
        return False
    throw = throw_of(sim, thrower)
    tick = victim.animation_tick if throw.on_victim_clock else thrower.animation_tick
    key = &sim.tables.throw_keys[throw.first_key]
    last = key + throw.key_count - 1
    while key < last and key[1].tick <= tick:
        key += 1
    if thrower.animation_over and not throw.on_victim_clock and last.tick == tick + 1:
        key, tick = last, last.tick     # the end of an animation counts as reaching its duration

    if not throw.on_victim_clock:
        if victim.faction == FACTION_ENEMIES:
            anchor(sim, thrower, victim)
        play_from(sim, victim, victim_slot(sim, thrower, key), key.victim_tick)
        victim.effects_due &= tick == key.tick  # once for each key, not each tick that it is held
    elif victim.slot != victim_slot(sim, thrower, key):
        play_from(sim, victim, victim_slot(sim, thrower, key), tick)
    victim.facing = thrower.facing if thrower.hold_side == SIDE_BACK else -thrower.facing
    victim.x = add(victim.anchor_x, <int64_t>key.ahead * victim.facing)
    victim.height = add(victim.anchor_height, key.height)

    if key == last and last.tick <= tick:
        release(sim, thrower, victim, throw)
        return False
    return not thrower.animation_over
