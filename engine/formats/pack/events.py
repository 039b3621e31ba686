"""Converts an animation's events to the core's effects: raw units, height up, depth toward the camera."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from engine._core.tables import AXES
from engine.content.definitions import PIXEL, Effect
from engine.content.files import Asset
from engine.formats.pack import schema

RAW_PER_UNIT = 1000

FindSound = Callable[[schema.SoundId], Asset | None]
Timed = Iterator[tuple[int, Effect]]


def to_raw(amount: float, scale: int) -> int:
    """Rounds halves away from zero, as the script boundary does."""
    return int(math.copysign(math.floor(abs(amount) * scale + 0.5), amount))


def _vector(event: schema.VectorEvent) -> list[int]:
    return [to_raw(amount, RAW_PER_UNIT) for amount in (event.x, event.y, event.z)]


def _velocity(event: schema.VelocityEvent, _: FindSound) -> Timed:
    flags = {"x": event.use_x, "height": event.use_y, "depth": event.use_z}
    axes = sum(AXES[axis] for axis, is_set in flags.items() if is_set or not event.use_axis_flags)
    x, height, z = _vector(event)
    yield event.frame, Effect("set_impulse", x, height, -z, axes)


def _acceleration(event: schema.AccelerationEvent, _: FindSound) -> Timed:
    x, height, z = _vector(event)
    for tick in range(event.frame, event.frame + event.duration):
        yield tick, Effect("add_impulse", x, height, z)


def _position_offset(event: schema.PositionOffsetEvent, _: FindSound) -> Timed:
    yield event.frame, Effect("shift", x=to_raw(event.x, PIXEL), depth=to_raw(event.z, PIXEL))
    yield event.frame, Effect("push_depth", depth=to_raw(event.y, PIXEL))


def _health(event: schema.HealthEvent, _: FindSound) -> Timed:
    yield event.frame, Effect("health", value=event.health)


def _jump_on_hit(event: schema.JumpToAnimationOnHit, _: FindSound) -> Timed:
    yield event.frame, Effect("follow_on_hit", value=event.animation_id)


def _sound(event: schema.SoundEvent, find_sound: FindSound) -> Timed:
    yield event.frame, Effect("sound", sound=find_sound(event.sound_id))


def _shake(event: schema.ShakeEvent, _: FindSound) -> Timed:
    yield event.frame, Effect("shake", value=event.duration)


_CONVERTERS: dict[type, Callable[[Any, FindSound], Timed]] = {
    schema.VelocityEvent: _velocity,
    schema.AccelerationEvent: _acceleration,
    schema.PositionOffsetEvent: _position_offset,
    schema.HealthEvent: _health,
    schema.JumpToAnimationOnHit: _jump_on_hit,
    schema.SoundEvent: _sound,
    schema.ShakeEvent: _shake,
}


def effects_of(event: schema.TimedEvent, find_sound: FindSound) -> Timed:
    """(tick, effect) pairs; none for an event that is not supported."""
    if convert := _CONVERTERS.get(type(event)):
        yield from convert(event, find_sound)
