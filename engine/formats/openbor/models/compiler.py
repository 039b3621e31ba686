"""Flattens model definitions into the rows of the kernel's tables and the module's."""

import zlib
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from engine._core.openbor import codes
from engine._core.openbor.store import blank_rows
from engine._core.tables import EFFECTS
from engine.content.compiler import Numbering, Row, Rows
from engine.content.definitions import Box, Script
from engine.formats.openbor.models.cues import (
    AFTER_SOUND,
    BEFORE_SOUND,
    LAUNCHES,
    SHOT_MODELS,
    cues_by_frame,
    shot_row,
)
from engine.formats.openbor.models.definition import (
    NONE,
    Animation,
    Attacks,
    Bodies,
    BodyDetail,
    Cue,
    KeySequence,
    ModelDefinition,
    Sound,
    Stance,
    Strike,
)
from engine.formats.openbor.models.kinds import MODEL_TRAITS, derived_traits
from engine.formats.openbor.models.protection import defense_row, offense_row
from engine.formats.openbor.models.sequences import usual_sequences
from engine.formats.openbor.models.slots import family_and_number
from engine.formats.openbor.text import saturate
from engine.formats.openbor.view import Arrow, ViewBuilder

NO_BOX = Box(0, 0, 0, 0, 0, 0)
NO_GRIP = (0, 0, 0, 0)
NO_RUN = (0, 0)

Run = tuple[int, int]
"""The first of some rows, and their count."""


def _part(fields: Row, prefix: str) -> Row:
    """The inner struct whose fields were flattened with `prefix`."""
    return {name.removeprefix(prefix): value for name, value in fields.items() if name.startswith(prefix)}


def _extend(table: list[Any], rows: list[Any]) -> Run:
    table += rows
    return len(table) - len(rows), len(rows)


def _body_detail_row(detail: BodyDetail) -> Row:
    return {"flash": _part(detail._asdict(), "flash_"), "tag": detail.tag}


def _command_row(sequence: KeySequence) -> Row:
    return {
        **sequence._asdict(),
        "keys": [*sequence.steps, *[0] * (codes.LONGEST_COMMAND - len(sequence.steps))],
        "step_count": len(sequence.steps),
        "frames": dict(zip(("low", "high"), sequence.frames, strict=True)),
    }


class ModelCompiler:
    """`add` each model in the order of its number, then `finish`. Equal boxes and stances share rows."""

    def __init__(
        self,
        rows: Rows,
        module_rows: Any,
        view: ViewBuilder,
        sounds: Callable[[Sound | None], int],
        scripts: Numbering[Script],
        texts: Numbering[str],
        model_number: Callable[[str], int],
    ) -> None:
        self._rows = rows
        self._module = module_rows
        self._view = view
        self._sounds = sounds
        self._scripts = scripts
        self._texts = texts
        self._model_number = model_number
        self._blank = blank_rows()
        self._models: list[tuple[ModelDefinition, Row]] = []
        self._slot_names: dict[int, str] = {}
        self._attacks: dict[Attacks, Run] = {(): NO_RUN}
        self._bodies: dict[Bodies, Run] = {(): NO_RUN}
        self._impacts: dict[Strike, int] = {}
        self._stances: dict[Stance, int] = {}
        self._images: dict[int, int] = {}
        """By the identity of a picture, which a model's frames share and which is quicker to hash."""

    def add(self, model: ModelDefinition) -> None:
        rows, looks = self._rows, model.looks
        arrows = {player: Arrow(*arrow) for player, arrow in looks.arrows.items()}
        self._view.add_model(model.colours, looks.wears_level_palette, arrows, looks.icons)
        rows.names.append(model.name)
        rows.models.append(
            {
                **self._blank["model"],
                "name_hash": zlib.crc32(model.name.encode(errors="replace")),
                "is_public": True,
                "first_animation": len(rows.animations),
                "ai": {"script": self._scripts(model.script), "bit": 0 if model.script else NONE},
                "slot_count": self._add_repertoire(model),
            }
        )
        traits = self._traits_row(model)
        self._module.traits.append(traits)
        self._models.append((model, traits))

    def finish(self) -> int:
        """Writes the tables that depend on every model, and returns the number of attack types."""
        named = [each.attack_type for model, _ in self._models for each in model.defenses + model.offenses]
        types = range(1 + max(codes.HURT_NORMAL2, *named, *(strike.type for strike in self._impacts), NONE))
        module = self._module
        firsts: dict[str, Row] = {}
        for model, traits in self._models:
            key = repr((model.defenses, model.offenses))
            if key not in firsts:
                firsts[key] = {"first_defense": len(module.defenses), "first_offense": len(module.offenses)}
                module.defenses += [defense_row(each, model.defenses, model.settings) for each in types]
                module.offenses += [offense_row(each, model.offenses) for each in types]
            traits.update(firsts[key])
        slots = range(1 + max(self._slot_names, default=0))
        module.slot_names += [self._slot_names.get(slot, "") for slot in slots]
        return len(types)

    def _model(self, name: str | None) -> int:
        return NONE if name is None else self._model_number(name)

    def _traits_row(self, model: ModelDefinition) -> Row:
        traits, module = model.traits, self._module
        commands = [_command_row(sequence) for sequence in model.sequences + usual_sequences(model)]
        first_command, command_count = _extend(module.commands, commands)
        first_weapon, weapon_count = _extend(module.weapons, [self._model(name) for name in model.weapons])
        return {
            **traits,
            **derived_traits(model),
            **{trait: self._model(traits[trait]) for trait in MODEL_TRAITS},
            "branch": self._texts(traits["branch"]),
            "death_sound": self._sounds(traits["death_sound"]),
            "smart_bomb": self._attack_run(((NO_BOX, model.smart_bomb),))[0] if model.smart_bomb else NONE,
            "first_command": first_command,
            "command_count": command_count,
            "first_weapon": first_weapon,
            "weapon_count": weapon_count,
        }

    def _add_repertoire(self, model: ModelDefinition) -> int:
        """Returns its number of slots."""
        animations = model.animations.values()
        slots = [NONE] * (1 + max((animation.slot for animation in animations), default=0))
        sizes = [0] * codes.FAMILY_COUNT
        for name, animation in model.animations.items():
            slots[animation.slot] = len(self._rows.animations)
            self._slot_names[animation.slot] = name
            family, number = family_and_number(animation.slot)
            if family < codes.FAMILY_COUNT:
                sizes[family] = max(sizes[family], number + 1)
            self._add_animation(animation)
        has_platforms = any(each.totals.has_platforms for each in animations)
        first_slot, slot_count = _extend(self._module.slots, slots)
        self._module.repertoires.append(
            {"first_slot": first_slot, "family_sizes": sizes, "has_platforms": has_platforms}
        )
        return slot_count

    def _add_animation(self, animation: Animation) -> None:
        frames = animation.frames
        self._rows.animations.append(
            {
                **self._blank["animation"],
                "first_frame": len(self._rows.frames),
                "duration": max(saturate(animation.totals.ticks), 1),
                "strike_count": int(animation.totals.has_attacks),
                "hook": {"script": NONE, "bit": NONE},
                **dict.fromkeys(("throw", "weapon_throw_tick", "behaviour"), NONE),
            }
        )
        clip = {**animation.clip, "frame_count": len(frames)}
        for action in ("land", "drop"):
            cue = animation.cues.get(action)
            clip[f"{action}_frame"] = cue.frame if cue else NONE
            clip[f"{action}_dust"] = self._model(cue.model if cue else None)
        self._module.clips.append(clip)
        self._add_frames(animation)

    def _add_frames(self, animation: Animation) -> None:
        rows, effects, images = self._rows, self._effects(animation), self._images
        # Most frames have the very boxes and stance of the one before, which saves looking them up.
        last_attacks = last_bodies = last_stance = None
        for number, (picture, mask, x, y, ticks, _, attacks, bodies, stance) in enumerate(animation.frames):
            if attacks is not last_attacks:
                last_attacks, attack_run = attacks, self._attack_run(attacks)
            if bodies is not last_bodies:
                last_bodies, body_run = bodies, self._body_run(bodies)
            if stance is not last_stance:
                last_stance, ending = stance, (*NO_GRIP, self._stance(stance))
            if picture is None:
                image = NONE
            elif mask is not None:
                image = self._view.image(picture, mask)
            elif (image := images.get(id(picture), NONE)) == NONE:
                image = images[id(picture)] = self._view.image(picture)
            acts = _extend(rows.effects, effects[number]) if number in effects else NO_RUN
            rows.frames.append((0, ticks, number, image, x, y, *attack_run, *body_run, *acts, *ending))

    def _effects(self, animation: Animation) -> dict[int, list[Row]]:
        """By frame, in the order of acting."""
        effects: dict[int, list[Row]] = defaultdict(list)
        for cue in cues_by_frame(animation, BEFORE_SOUND) if animation.cues else ():
            effects[cue.frame] += self._effect_rows(animation, cue)
        for number, sound in animation.totals.sounds:
            effects[number].append(
                {"kind": EFFECTS["sound"], "x": 0, "height": 0, "depth": 0, "value": self._sounds(sound)}
            )
        for cue in cues_by_frame(animation, AFTER_SOUND) if animation.cues else ():
            effects[cue.frame] += self._effect_rows(animation, cue)
        return effects

    def _effect_rows(self, animation: Animation, cue: Cue) -> list[Row]:
        """One, or none for the spawning of a model that does not exist."""
        value = cue.value
        if cue.kind in LAUNCHES:
            models = {field: self._model(animation.shot.get(field)) for field in SHOT_MODELS}
            value = _extend(self._module.shots, [shot_row(animation.shot) | models])[0]
        elif cue.kind == "jump":
            value = self._model(cue.model)
        elif cue.kind.startswith(("spawn", "summon")) and (value := self._model(animation.child)) == NONE:
            return []
        return [
            {"kind": EFFECTS[cue.kind], "x": cue.x, "height": cue.height, "depth": cue.depth, "value": value}
        ]

    def _attack_run(self, attacks: Attacks) -> Run:
        if (run := self._attacks.get(attacks)) is None:
            rows = [self._attack_row(box, strike) for box, strike in attacks]
            run = self._attacks[attacks] = _extend(self._rows.attacks, rows)
        return run

    def _attack_row(self, box: Box, strike: Strike) -> Row:
        return {
            **self._blank["attack"],
            "box": box._asdict(),
            "damage": strike.damage,
            "knocks_down": strike.knockdown > 0,
            "pause": strike.pause,
            "sound": self._sounds(strike.sound),
            "spark": self._model(strike.spark),
            "impact": self._impact(strike),
        }

    def _impact(self, strike: Strike) -> int:
        strike = strike._replace(damage=0, pause=0, sound=None, spark=None)
        if strike not in self._impacts:
            fields = strike._asdict()
            self._impacts[strike] = len(self._module.impacts)
            self._module.impacts.append(
                {
                    **fields,
                    **{part: _part(fields, f"{part}_") for part in ("fall", "drain", "flash")},
                    "block_flash": self._model(strike.block_flash),
                    "block_sound": self._sounds(strike.block_sound),
                }
            )
        return self._impacts[strike]

    def _body_run(self, bodies: Bodies) -> Run:
        if (run := self._bodies.get(bodies)) is None:
            run = self._bodies[bodies] = _extend(self._rows.bodies, [box._asdict() for box, _ in bodies])
            self._module.body_details += [_body_detail_row(detail) for _, detail in bodies]
        return run

    def _stance(self, stance: Stance) -> int:
        if stance not in self._stances:
            self._stances[stance] = len(self._module.stances)
            drawmethod = self._view.drawmethod(stance.drawmethod)
            self._module.stances.append(
                {**stance._asdict(), "platform": stance.platform._asdict(), "drawmethod": drawmethod}
            )
        return self._stances[stance]
