"""Converts an animation's events to the core's effects: raw units, height up, depth toward the camera."""

import math
from collections.abc import Callable, Iterator
from typing import Any, Protocol

from engine._core.tables import AXES
from engine.content.definitions import PIXEL, Effect, Launch
from engine.content.files import Asset
from engine.formats.pack import schema

RAW_PER_UNIT = 1000
RAW_IDS_A_SLOT = 2
"""The original game counts animations in twos, and some fields pass that count as it is."""
LIFETIME = 60

Timed = Iterator[tuple[int, Effect]]


class Lookup(Protocol):
    """Finds what an event names, and reports it if it is not there."""

    def sound(self, sound_id: schema.SoundId) -> Asset | None: ...
    def entity(self, reference: schema.EntityReference, *roles: str) -> str | None: ...


def to_raw(amount: float, scale: int) -> int:
    """Rounds halves away from zero, as the script boundary does."""
    return int(math.copysign(math.floor(abs(amount) * scale + 0.5), amount))


def _vector(event: schema.VectorEvent | schema.Vector) -> tuple[int, int, int]:
    return to_raw(event.x, RAW_PER_UNIT), to_raw(event.y, RAW_PER_UNIT), to_raw(event.z, RAW_PER_UNIT)


def _velocity(event: schema.VelocityEvent, _: Lookup) -> Timed:
    flags = {"x": event.use_x, "height": event.use_y, "depth": event.use_z}
    axes = sum(AXES[axis] for axis, is_set in flags.items() if is_set or not event.use_axis_flags)
    x, height, z = _vector(event)
    yield event.frame, Effect("set_impulse", x, height, -z, axes)


def _acceleration(event: schema.AccelerationEvent, _: Lookup) -> Timed:
    x, height, z = _vector(event)
    for tick in range(event.frame, event.frame + event.duration):
        yield tick, Effect("add_impulse", x, height, z)


def _position_offset(event: schema.PositionOffsetEvent, _: Lookup) -> Timed:
    yield event.frame, Effect("shift", x=to_raw(event.x, PIXEL), depth=to_raw(event.z, PIXEL))
    yield event.frame, Effect("push_depth", depth=to_raw(event.y, PIXEL))


def _health(event: schema.HealthEvent, _: Lookup) -> Timed:
    yield event.frame, Effect("health", value=event.health)


def _jump_on_hit(event: schema.JumpToAnimationOnHit, _: Lookup) -> Timed:
    yield event.frame, Effect("follow_on_hit", value=event.animation_id)


def _sound(event: schema.SoundEvent, lookup: Lookup) -> Timed:
    yield event.frame, Effect("sound", value=lookup.sound(event.sound_id))


def _shake(event: schema.ShakeEvent, _: Lookup) -> Timed:
    yield event.frame, Effect("shake", value=event.duration)


def _spawn_item(event: schema.SpawnItemEvent, lookup: Lookup) -> Timed:
    if model := lookup.entity(event, "item"):
        motion = *_vector(event.position_offset), *_vector(event.velocity)
        lifetime = event.lifetime or LIFETIME
        launch = Launch(model, event.animation_id, *motion, lifetime, event.gravity, event.piercing)
        yield event.frame, Effect("launch_item", value=launch)


def _spawn_enemy(event: schema.SpawnEnemyEvent, lookup: Lookup) -> Timed:
    if model := lookup.entity(event, "commoner", "enemy"):
        launch = Launch(model, event.animation_id // RAW_IDS_A_SLOT, *_vector(event.position_offset))
        yield event.frame, Effect("summon_enemy", value=launch._replace(health_code=event.health))


_CONVERTERS: dict[type, Callable[[Any, Lookup], Timed]] = {
    schema.VelocityEvent: _velocity,
    schema.AccelerationEvent: _acceleration,
    schema.PositionOffsetEvent: _position_offset,
    schema.HealthEvent: _health,
    schema.JumpToAnimationOnHit: _jump_on_hit,
    schema.SoundEvent: _sound,
    schema.ShakeEvent: _shake,
    schema.SpawnItemEvent: _spawn_item,
    schema.SpawnEnemyEvent: _spawn_enemy,
}


def effects_of(event: schema.TimedEvent, lookup: Lookup) -> Timed:
    """(tick, effect) pairs."""
    return _CONVERTERS[type(event)](event, lookup)
