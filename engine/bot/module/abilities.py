"""What the bot knows of a module's models from their files: how they strike, jump and can be hit.

Distances are in pixels, and times in ticks.
"""

from collections.abc import Mapping
from typing import NamedTuple

from engine._core.openbor import codes
from engine.buttons import Button
from engine.content.definitions import PIXEL, Box
from engine.formats.openbor.models.definition import TICKS_A_CENTISECOND, Animation, ModelDefinition
from engine.module_world import ModuleWorld

SPECIAL_BUTTONS = {
    codes.SPECIAL_ON_SPECIAL: Button.SPECIAL,
    codes.SPECIAL_ON_ATTACK_AND_JUMP: Button.ATTACK | Button.JUMP,
    codes.SPECIAL_ON_ATTACK2: Button.ATTACK2,
    codes.SPECIAL_ON_ATTACK3: Button.ATTACK3,
    codes.SPECIAL_ON_ATTACK4: Button.ATTACK4,
}
AIR_ATTACKS = {
    "jump": Button.NONE,
    "jumpattack": Button.ATTACK,
    "jumpattack2": Button.ATTACK | Button.DOWN,
    "jumpattack3": Button.ATTACK | Button.UP,
}
SHOT = Box(10, 110, 20, 60, -5, 5)
"""Stands in for an attack that has no box of its own, such as a gun's."""
WEAKEST_GRAVITY = 0.001


class Blow(NamedTuple):
    buttons: Button
    box: Box
    delay: int
    """From the press until the box appears."""


class Leap(NamedTuple):
    """Speeds are in pixels a tick."""

    speed: float
    depth_speed: float
    lift: float
    gravity: float

    @property
    def ticks(self) -> float:
        """In the air, over a level floor."""
        return 2 * self.lift / self.gravity

    def rise(self, ticks: float) -> float:
        return self.lift * ticks - self.gravity * ticks**2 / 2

    @property
    def apex(self) -> float:
        return self.lift**2 / (2 * self.gravity)


def _blows(animation: Animation | None, buttons: Button) -> list[Blow]:
    """One for each different box that reaches forward, earliest first."""
    found: dict[Box, Blow] = {}
    elapsed = 0
    for frame in animation.frames if animation else ():
        for box, _ in frame.attacks:
            if box.x_max > 0:
                found.setdefault(box, Blow(buttons, box, elapsed))
        elapsed += max(frame.ticks, 0)
    return list(found.values())


def _standing_body(animations: Mapping[str, Animation]) -> Box | None:
    """None for a model that can never be hit."""
    likeliest_first = sorted(animations, key=lambda name: name != "idle")
    frames = (frame for name in likeliest_first for frame in animations[name].frames)
    return next((frame.bodies[0][0] for frame in frames if frame.bodies), None)


def _has_platform(animations: Mapping[str, Animation]) -> bool:
    return any(frame.stance.platform.height for each in animations.values() for frame in each.frames)


class Abilities:
    """Of one model, wearing the model of its weapon or else its own."""

    def __init__(self, world: ModuleWorld, own: ModelDefinition, worn: ModelDefinition) -> None:
        self.animations = animations = own.animations | worn.animations
        self.traits = traits = own.traits
        self.body = _standing_body(animations)
        self.grasp = traits["grab_distance"] / PIXEL
        self.weapons = {number for number, name in enumerate(own.weapons, 1) if name}
        self.has_platform = _has_platform(animations)

        opener = animations.get(f"attack{worn.traits['chain'][0]}") or animations.get("attack1")
        self.punches = _blows(opener, Button.ATTACK) or ([Blow(Button.ATTACK, SHOT, 0)] if opener else [])
        self.kicks = [
            blow for name, buttons in AIR_ATTACKS.items() for blow in _blows(animations.get(name), buttons)
        ]
        special = animations.get("special")
        self.special_buttons = SPECIAL_BUTTONS[world.game.module.rules.ajspecial]
        self.specials = _blows(special, self.special_buttons)
        self.special_cost: int = special.clip["cost"] if special else 0
        self.leap = self._leap(float(world.level.gravity))

    def _leap(self, gravity: float) -> Leap | None:
        traits = self.traits
        if traits["air"] & codes.AIR_JUMP_DISABLE or not self.animations.keys() & {"jump", "forwardjump"}:
            return None
        speed, lift = (traits[key] / PIXEL / TICKS_A_CENTISECOND for key in ("jump_speed", "jump_height"))
        pull = -gravity * traits["weight"] / PIXEL / TICKS_A_CENTISECOND**2
        depth_speed = speed / 2 if traits["air"] & (codes.AIR_JUMP_Z_INITIAL | codes.AIR_JUMP_Z_MOVE) else 0
        return Leap(speed, depth_speed, lift, max(pull, WEAKEST_GRAVITY))


class Catalogue(dict[tuple[str, str], Abilities]):
    """By the names of an entity's own model and of the one that it wears."""

    def __init__(self, world: ModuleWorld) -> None:
        self._world = world
        self._models = {model.name.lower(): model for model in world.game.module.models}
        self.has_platforms = any(_has_platform(model.animations) for model in self._models.values())

    def __missing__(self, names: tuple[str, str]) -> Abilities:
        own, worn = (self._models[name.lower()] for name in names)
        self[names] = Abilities(self._world, own, worn)
        return self[names]
