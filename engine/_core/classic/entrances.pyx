"""How an enemy arrives: a spawn's introductionType."""

from libc.stdint cimport int32_t, int64_t

from engine._core.animation cimport animation_in, play
from engine._core.classic.modes cimport (
    MODE_ENTERING, SLOT_LYING, SLOT_SHOCKED, SLOT_STAND_UP, enter_mode, return_to_standing,
)
from engine._core.fixed cimport from_pixels, magnitude, to_pixels, widen
from engine._core.state cimport Entity, Sim, find

cdef enum:
    INTRODUCTION_SITTING = 1
    INTRODUCTION_MANHOLE = 2
    INTRODUCTION_LYING = 5
    INTRODUCTION_SKY = 6
    INTRODUCTION_HIGH_SKY = 7
    INTRODUCTION_FACING_RIGHT = 8
    INTRODUCTION_COUNT = 9

    SLOT_PEERING = 32
    SLOT_CLIMBING = 33
    SLOT_SITTING = 34

    WAKING_RANGE = 100      # pixels from its target
    PATIENCE = 900          # ticks of waiting, spent four times as fast on screen

# The slot in which it waits, then those that it plays on waking.
cdef struct Entrance:
    int32_t slots[3]
    int32_t slot_count
    int32_t height

cdef Entrance ENTRANCES[<int>INTRODUCTION_COUNT]


cdef void script_entrance(int introduction, tuple slots):
    for index, slot in enumerate(slots):
        ENTRANCES[introduction].slots[<int>index] = slot
    ENTRANCES[introduction].slot_count = len(slots)


script_entrance(INTRODUCTION_SITTING, (SLOT_SITTING, SLOT_STAND_UP))
script_entrance(INTRODUCTION_MANHOLE, (SLOT_PEERING, SLOT_CLIMBING))
script_entrance(INTRODUCTION_LYING, (SLOT_LYING, SLOT_SHOCKED, SLOT_STAND_UP))
ENTRANCES[<int>INTRODUCTION_SKY].height = 220
ENTRANCES[<int>INTRODUCTION_HIGH_SKY].height = 300


cdef void introduce(Sim* sim, Entity* enemy, int32_t introduction) noexcept nogil:
    """One that lacks the animation arrives in the ordinary way."""
    cdef const Entrance* entrance = &ENTRANCES[introduction]
    enemy.introduction = introduction
    if introduction == INTRODUCTION_FACING_RIGHT:
        enemy.facing = 1
        enter_mode(enemy, MODE_ENTERING, PATIENCE)
    elif entrance.height:
        enemy.height = from_pixels(entrance.height)
        return_to_standing(sim, enemy)
    elif entrance.slot_count and animation_in(sim, enemy, entrance.slots[0]) != NULL:
        enter_mode(enemy, MODE_ENTERING, PATIENCE)
        play(sim, enemy, entrance.slots[0])


cdef bint wakes(Sim* sim, Entity* enemy) noexcept nogil:
    cdef const Entity* target = find(sim, enemy.target)
    cdef bint is_on_screen = 0 <= to_pixels(enemy.x) - sim.world.stage.camera < sim.world.width
    cdef int32_t reach = WAKING_RANGE // (2 if enemy.introduction == INTRODUCTION_FACING_RIGHT else 1)
    enemy.mode_timer = max(enemy.mode_timer, 4) - (4 if is_on_screen else 1)
    if target != NULL and magnitude(<int64_t>target.x - enemy.x) <= widen(reach):
        return True
    return enemy.mode_timer < 4


cdef void make_entrance(Sim* sim, Entity* enemy) noexcept nogil:
    """`mode` is the place in the entrance's slots."""
    cdef const Entrance* entrance = &ENTRANCES[enemy.introduction]
    if enemy.passive or not (enemy.animation_over if enemy.mode else wakes(sim, enemy)):
        return
    if 0 <= enemy.mode < entrance.slot_count - 1:
        enemy.mode += 1
        play(sim, enemy, entrance.slots[enemy.mode])
    else:
        return_to_standing(sim, enemy)
