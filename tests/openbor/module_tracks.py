"""Plays a kit's module and follows one entity through it."""

from itertools import groupby, pairwise
from typing import NamedTuple

import pytest

from module_traces import PIXELS_ALLOWED, buttons_by_tick

START_X, START_Z = 100, 190
FAR_Z, NEAR_Z = 160, 232


class Pose(NamedTuple):
    tick: int
    x: float
    z: float
    y: float
    facing: int
    animation: str
    frame: int
    health: int


class Track(list):
    """A pose for each tick in which the entity was in the world."""

    def at(self, tick):
        return self[tick - self[0].tick]

    def during(self, *animations):
        return Track(pose for pose in self if pose.animation in animations)

    def since(self, tick):
        return Track(pose for pose in self if pose.tick >= tick)

    def starts(self, *animations):
        """The first pose of each showing of those animations."""
        changes = (now for before, now in pairwise(self) if now.animation != before.animation)
        return [pose for pose in changes if pose.animation in animations]

    def moved(self, first, last):
        """Along x and z, between two ticks."""
        return self.at(last).x - self.at(first).x, self.at(last).z - self.at(first).z

    @property
    def animations(self):
        return [name for name, _ in groupby(pose.animation for pose in self)]

    @property
    def frames(self):
        return [number for number, _ in groupby(pose.frame for pose in self)]

    @property
    def peak(self):
        return max(pose.y for pose in self)

    @property
    def end(self):
        return self[-1]


def px(length):
    return pytest.approx(length, abs=PIXELS_ALLOWED)


def leap(speed):
    """The height that a toss reaches: each tick adds half the speed, which then loses 0.05."""
    return px(5 * speed**2 + speed / 4)


def follow(kit, name="Hero", buttons="", ticks=200, seed=0):
    """The first entity of that name. `buttons` is as in the traces."""
    world = kit.start(seed=seed)
    held = buttons_by_tick(buttons)
    entity, track = None, Track()
    for tick in range(1, ticks + 1):
        world.step(held[tick])
        entity = entity or next((other for other in world.entities if other.name == name), None)
        if entity is None:
            continue
        if not entity.alive:
            break
        place = entity.x, entity.depth, entity.height, 1 if entity.facing_right else -1
        track.append(Pose(tick, *place, entity.animation, entity.frame, entity.health))
    return track
