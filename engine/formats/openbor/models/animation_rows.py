"""Flattens one model's animations into rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import field
from typing import Any, NamedTuple

from engine._core.openbor.store import blank_rows
from engine._core.tables import EFFECTS
from engine.content.compiler import Row
from engine.content.structs import struct
from engine.formats.openbor.models.cues import (
    AFTER_SOUND,
    BEFORE_SOUND,
    LAUNCHES,
    SHOT_MODELS,
    cues_by_frame,
    shot_row,
)
from engine.formats.openbor.models.definition import NONE, Animation, Attacks, Bodies, Cue, Sound, Stance
from engine.formats.openbor.pictures import PictureFile
from engine.formats.openbor.text import saturate

NO_GRIP = (0, 0, 0, 0)

Run = tuple[int, int]
"""The first of some rows, and their count."""
NO_RUN: Run = (0, 0)


class Numbers(NamedTuple):
    """Of the things that models share."""

    attacks: Callable[[Attacks], Run]
    bodies: Callable[[Bodies], Run]
    stance: Callable[[Stance], int]
    image: Callable[[PictureFile, PictureFile | None], int]
    sound: Callable[[Sound], int]
    model: Callable[[str | None], int]


class Firsts(NamedTuple):
    """Where a model's rows go in the tables that other rows point into."""

    frame: int
    effect: int
    shot: int


@struct
class AnimationRows:
    animations: list[Row] = field(default_factory=list)
    clips: list[Row] = field(default_factory=list)
    frames: list[tuple[int, ...]] = field(default_factory=list)
    effects: list[Row] = field(default_factory=list)
    shots: list[Row] = field(default_factory=list)


def animation_rows(animations: Iterable[Animation], numbers: Numbers, firsts: Firsts) -> AnimationRows:
    writer = _Writer(numbers, firsts)
    for animation in animations:
        writer.add(animation)
    return writer.rows


class _Writer:
    def __init__(self, numbers: Numbers, firsts: Firsts) -> None:
        self.rows = AnimationRows()
        self._numbers = numbers
        self._firsts = firsts
        self._blank: dict[str, Any] = blank_rows()["animation"]
        self._images: dict[int, int] = {}
        """By the identity of a picture, which a model's frames share and which is quicker to hash."""

    def add(self, animation: Animation) -> None:
        frames = animation.frames
        self.rows.animations.append(
            {
                **self._blank,
                "first_frame": self._firsts.frame + len(self.rows.frames),
                "duration": max(saturate(sum(frame.ticks for frame in frames if frame.ticks > 0)), 1),
                "strike_count": int(any(frame.attacks for frame in frames)),
                "hook": {"script": NONE, "bit": NONE},
                **dict.fromkeys(("throw", "weapon_throw_tick", "behaviour"), NONE),
            }
        )
        clip = {**animation.clip, "frame_count": len(frames)}
        for action in ("land", "drop"):
            cue = animation.cues.get(action)
            clip[f"{action}_frame"] = cue.frame if cue else NONE
            clip[f"{action}_dust"] = self._numbers.model(cue.model if cue else None)
        self.rows.clips.append(clip)
        self._add_frames(animation)

    def _add_frames(self, animation: Animation) -> None:
        rows, numbers, effects, images = self.rows, self._numbers, self._effects(animation), self._images
        # Most frames have the very boxes and stance of the one before, which saves looking them up.
        last_attacks = last_bodies = last_stance = None
        for number, (picture, mask, x, y, ticks, _, attacks, bodies, stance) in enumerate(animation.frames):
            if attacks is not last_attacks:
                last_attacks, attack_run = attacks, numbers.attacks(attacks)
            if bodies is not last_bodies:
                last_bodies, body_run = bodies, numbers.bodies(bodies)
            if stance is not last_stance:
                last_stance, ending = stance, (*NO_GRIP, numbers.stance(stance))
            if picture is None:
                image = NONE
            elif mask is not None:
                image = numbers.image(picture, mask)
            elif (image := images.get(id(picture), NONE)) == NONE:
                image = images[id(picture)] = numbers.image(picture, None)
            acts = NO_RUN
            if number in effects:
                acts = self._firsts.effect + len(rows.effects), len(effects[number])
                rows.effects += effects[number]
            rows.frames.append((0, ticks, number, image, x, y, *attack_run, *body_run, *acts, *ending))

    def _effects(self, animation: Animation) -> dict[int, list[Row]]:
        """By frame, in the order of acting."""
        effects: dict[int, list[Row]] = defaultdict(list)
        for cue in cues_by_frame(animation, BEFORE_SOUND):
            effects[cue.frame] += self._effect_rows(animation, cue)
        for number, frame in enumerate(animation.frames):
            if frame.sound:
                sound = self._numbers.sound(frame.sound)
                effects[number].append(
                    {"kind": EFFECTS["sound"], "x": 0, "height": 0, "depth": 0, "value": sound}
                )
        for cue in cues_by_frame(animation, AFTER_SOUND):
            effects[cue.frame] += self._effect_rows(animation, cue)
        return effects

    def _effect_rows(self, animation: Animation, cue: Cue) -> list[Row]:
        """One, or none for the spawning of a model that does not exist."""
        value, model = cue.value, self._numbers.model
        if cue.kind in LAUNCHES:
            models = {name: model(animation.shot.get(name)) for name in SHOT_MODELS}
            value = self._firsts.shot + len(self.rows.shots)
            self.rows.shots.append(shot_row(animation.shot) | models)
        elif cue.kind == "jump":
            value = model(cue.model)
        elif cue.kind.startswith(("spawn", "summon")) and (value := model(animation.child)) == NONE:
            return []
        return [
            {"kind": EFFECTS[cue.kind], "x": cue.x, "height": cue.height, "depth": cue.depth, "value": value}
        ]
