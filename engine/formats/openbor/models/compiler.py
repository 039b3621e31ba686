"""Flattens model definitions into the rows of the kernel's tables and the module's."""

import zlib
from collections.abc import Callable
from functools import partial
from typing import Any

from engine._core.openbor import codes
from engine._core.openbor.store import blank_rows
from engine.content.compiler import Numbering, Row, Rows
from engine.content.definitions import Box, Script
from engine.formats.openbor import limits
from engine.formats.openbor.models.animation_rows import (
    NO_RUN,
    AnimationRows,
    Firsts,
    Numbers,
    Run,
    animation_rows,
)
from engine.formats.openbor.models.definition import (
    NONE,
    Attacks,
    Bodies,
    BodyDetail,
    KeySequence,
    ModelDefinition,
    Sound,
    Stance,
    Strike,
)
from engine.formats.openbor.models.kinds import MODEL_TRAITS, derived_traits
from engine.formats.openbor.models.protection import defense_row, offense_row, rows_by_type
from engine.formats.openbor.models.sequences import usual_sequences
from engine.formats.openbor.models.slots import family_and_number
from engine.formats.openbor.pictures import PictureFile
from engine.formats.openbor.view import Arrow, ViewBuilder
from scripting.memo import Memo

NO_BOX = Box(0, 0, 0, 0, 0, 0)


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
        memo: Memo,
    ) -> None:
        self._memo = memo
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
        types = 1 + max(codes.HURT_NORMAL2, *named, *(strike.type for strike in self._impacts), NONE)
        module = self._module
        firsts: dict[str, Row] = {}
        for model, traits in self._models:
            key = repr((model.defenses, model.offenses))
            if key not in firsts:
                firsts[key] = {"first_defense": len(module.defenses), "first_offense": len(module.offenses)}
                limits.DEFENSES.enforce(len(module.defenses) + types, model.place)
                defense = partial(defense_row, defenses=model.defenses, settings=model.settings)
                module.defenses += rows_by_type(types, model.defenses, defense)
                offense = partial(offense_row, offenses=model.offenses)
                module.offenses += rows_by_type(types, model.offenses, offense)
            traits.update(firsts[key])
        slots = range(1 + max(self._slot_names, default=0))
        module.slot_names += [self._slot_names.get(slot, "") for slot in slots]
        return types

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
        for handle, (name, animation) in enumerate(model.animations.items(), len(self._rows.animations)):
            slots[animation.slot] = handle
            self._slot_names[animation.slot] = name
            family, number = family_and_number(animation.slot)
            if family < codes.FAMILY_COUNT:
                sizes[family] = max(sizes[family], number + 1)
        self._add_animations(model)
        has_platforms = any(each.has_platforms for each in animations)
        first_slot, slot_count = _extend(self._module.slots, slots)
        self._module.repertoires.append(
            {"first_slot": first_slot, "family_sizes": sizes, "has_platforms": has_platforms}
        )
        return slot_count

    def _add_animations(self, model: ModelDefinition) -> None:
        """The last reading's rows serve, if all that they refer to has kept its number."""
        rows, module = self._rows, self._module
        firsts = Firsts(len(rows.frames), len(rows.effects), len(module.shots))

        def flatten() -> AnimationRows:
            numbers = Numbers(
                attacks=self._memo.asker(ModelCompiler._attack_run, self),
                bodies=self._memo.asker(ModelCompiler._body_run, self),
                stance=self._memo.asker(ModelCompiler._stance, self),
                image=self._memo.asker(ModelCompiler._image, self),
                sound=self._memo.asker(ModelCompiler._sound, self),
                model=self._memo.asker(ModelCompiler._model, self),
            )
            return animation_rows(model.animations.values(), numbers, firsts)

        made = self._memo.recall(
            ("rows", model.name), self, flatten, (firsts, list(model.animations.values()))
        )
        rows.animations += made.animations
        rows.frames += made.frames
        rows.effects += made.effects
        module.clips += made.clips
        module.shots += made.shots

    def _image(self, picture: PictureFile, mask: PictureFile | None) -> int:
        return self._view.image(picture, mask)

    def _sound(self, sound: Sound) -> int:
        return self._sounds(sound)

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
