"""The fighters: frames picked from the moves of Classic's rigs, with what they hold painted in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from art.examples import SPRINT
from art.fighters.canvas import ORIGIN_X, ORIGIN_Y
from art.fighters.characters import bollard, dex, ram, rivet, slip, wren
from art.fighters.cycles import run
from art.fighters.export import render, slots_of
from art.fighters.moves import Character, Frame
from art.fighters.palette import Sprite, Tone, own_ramps
from art.fighters.rig import solve
from art.fighters.weapons import Aim, Grip
from art.items.drawing import Drawing, ellipse, moved, outlined
from art.items.weapons import WEAPONS, WeaponDrawing
from art.rooftops.files import save_model

# Every frame is cut from this window, so one `offset 100 150` serves every model file.
WINDOW = np.s_[ORIGIN_Y - 150 : ORIGIN_Y + 10, ORIGIN_X - 100 : ORIGIN_X + 100]

# By picture name: the slot of a Classic move, then which of its frames.
Picks = Mapping[str, Sequence[int]]
EVERYONE: Picks = {
    "idle": (0, 0, 1, 3, 4),
    "walk": (1, *range(8)),
    "jump": (2, 0, 1, 2),
    "pain": (9, 0, 3),
    "fall": (10, 0),
    "lie": (11, 0),
    "rise": (12, 0, 1, 2),
}
HEROES: Picks = {"get": (14, 1), "grab": (4, 0), "knee": (33, 0, 1), "throw": (24, 1, 2, 3, 4)}
HEROES = {**HEROES, "jab": (29, 0, 1), "flykick": (27, 0, 1)}


class Role(NamedTuple):
    character: Character
    picks: Picks
    swaps: Sequence[Mapping[str, str]] = ()
    swing: Sequence[int] = ()  # a player's pick for swinging the pipe
    carries_lid: bool = False


ROLES = {
    "dex": Role(
        dex.CHARACTER,
        {
            **HEROES,
            "straight": (30, 1, 2, 4),
            "kick": (31, 1, 2, 4),
            "spin": (35, 0, 1, 2, 3, 4, 9),
            "upper": (36, 1, 2, 3, 4, 8),
        },
        ({"amber": "ice", "teal": "slate"}, {"amber": "red", "teal": "denim"}),
        swing=(43, 0, 1, 2, 3, 5),
    ),
    "wren": Role(
        wren.CHARACTER,
        {
            **HEROES,
            "snap": (30, 2, 3),
            "kick": (31, 1, 2, 3, 5),
            "flip": (35, *range(10)),
        },
        ({"pink": "lime", "plum": "amber"}, {"pink": "ice", "white": "slate"}),
        swing=(43, 0, 1, 2, 3, 4),
    ),
    "rivet": Role(
        rivet.CHARACTER, {"punch": (29, 0, 1, 2, 4), "upper": (30, 1, 2, 3, 5)}, rivet.CHARACTER.ramp_swaps
    ),
    "bollard": Role(
        bollard.CHARACTER,
        {"bash": (29, 0, 1, 2, 4), "upper": (30, 1, 2, 3, 6)},
        bollard.CHARACTER.ramp_swaps[:1],
        carries_lid=True,
    ),
    "slip": Role(
        slip.CHARACTER,
        {"hop": (24, 0, 1, 3), "flykick": (25, 1, 2, 3, 6), "jab": (29, 0, 1, 2)},
        slip.CHARACTER.ramp_swaps,
    ),
    "ram": Role(
        ram.CHARACTER,
        {
            "stamp": (24, 0, 2, 4, 5),
            "charge": (25, *range(6)),
            "pant": (26, 0, 2),
            "smash": (29, 0, 2, 3, 4, 6),
        },
    ),
}


def _picked(character: Character, pick: Sequence[int]) -> list[Frame]:
    move = slots_of(character)[pick[0]]
    assert move is not None
    return [move.frames[index] for index in pick[1:]]


@cache
def _pipe(direction: int) -> Sprite:
    drawing = WeaponDrawing(direction)
    WEAPONS["Pipe"][0](drawing)
    return outlined(drawing.sprite)


def _lid() -> Sprite:
    drawing = Drawing()
    drawing.slab(ellipse(2, 0, 10, 19), "white", Tone.SHADOW)
    drawing.ball(4, 0, 7.5, 16, "white")
    drawing.shade(ellipse(5, 0, 5, 11) & ~ellipse(5, 0, 4, 9.5), -1)
    drawing.ball(7, 0, 2.5, 4, "slate")
    return outlined(drawing.sprite)


def _holding(character: Character, frame: Frame, grip: Grip, thing: Callable[[int], Sprite]) -> Sprite:
    skeleton = solve(character.body.physique, frame.pose)
    ahead, up, _ = grip.position(skeleton)
    held = moved(thing(grip.direction(skeleton)), round(ahead), round(up))
    return np.where(held > 0, held, render(character.body, frame))


def _strips(role: Role) -> Iterator[tuple[str, list[Sprite]]]:
    character = role.character
    moves = {name: _picked(character, pick) for name, pick in {**EVERYONE, **role.picks}.items()}
    if role.swing:
        sprint = replace(SPRINT, wind=(-1, -0.1))
        moves["run"] = [Frame(pose, 1) for pose in run(sprint, character.body.physique, 0.5)]
        moves["swing"] = _picked(character, role.swing)
        for name in ("idle", "walk", "run", "jump", "swing"):
            grips = [(frame, frame.grip or Grip(Aim.UP_FORWARD)) for frame in moves[name]]
            yield f"pipe_{name}", [_holding(character, frame, grip, _pipe) for frame, grip in grips]
        del moves["swing"]
    for name, frames in moves.items():
        if role.carries_lid:
            yield (
                name,
                [_holding(character, frame, Grip(hand="far fist"), lambda _: _lid()) for frame in frames],
            )
        else:
            yield name, [render(character.body, frame) for frame in frames]


def numbered(name: str, sprites: Sequence[Sprite]) -> dict[str, Sprite]:
    """Cut to `WINDOW`, and named from 1."""
    if any(np.count_nonzero(sprite[WINDOW]) != np.count_nonzero(sprite) for sprite in sprites):
        raise ValueError(f"a picture of '{name}' does not fit WINDOW")
    return {f"{name}{number}": sprite[WINDOW] for number, sprite in enumerate(sprites, 1)}


def build() -> None:
    for folder, role in ROLES.items():
        with own_ramps(role.character.ramps, role.character.shiny):
            sprites = {"icon": role.character.head.view("portrait")}
            for name, strip in _strips(role):
                sprites |= numbered(name, strip)
            save_model(folder, sprites, role.swaps)
