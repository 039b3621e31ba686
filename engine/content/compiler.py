"""Flattens definitions into the rows of the core's tables, and pictures into its sprite bank."""

import zlib
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from engine._core.classic.modes import MODES
from engine._core.draw import SpriteBank
from engine._core.tables import CUES, EFFECTS, NO_INDEX, ROLES, ContentTables
from engine.content.definitions import Animation, Frame, GameDefinition, Level, Model, Script
from engine.content.files import Asset
from engine.content.images import Picture

Row = dict[str, object]
Item = TypeVar("Item", bound=Hashable)

NULL_ANIMATION = Animation(frames=(Frame(duration=1),))


class Numbering(Generic[Item]):
    """Numbers items in the order first seen."""

    def __init__(self) -> None:
        self._numbers: dict[Item, int] = {}

    def __call__(self, item: Item | None) -> int:
        return NO_INDEX if item is None else self._numbers.setdefault(item, len(self._numbers))

    @property
    def items(self) -> list[Item]:
        return list(self._numbers)


class Rows:
    """One list for each table of `ContentTables`."""

    def __init__(self) -> None:
        self.frames: list[Row] = []
        self.attacks: list[Row] = []
        self.bodies: list[Row] = []
        self.effects: list[Row] = []
        self.animations: list[Row] = []
        self.models: list[Row] = []
        self.spawns: list[Row] = []
        self.waves: list[Row] = []
        self.layers: list[Row] = []
        self.levels: list[Row] = []
        self.names: list[str] = []
        self.cues: dict[str, int] = {}


def _fields(definition: object, *names: str) -> Row:
    return {name: getattr(definition, name) for name in names}


class _Compiler:
    def __init__(self, model_numbers: dict[str, int]) -> None:
        self.model_numbers = model_numbers
        self.rows = Rows()
        self.sprites = SpriteBank()
        self.sounds = Numbering[Asset]()
        self.scripts = Numbering[Script]()
        self._images = Numbering[Picture]()  # of the model in hand
        self._hooks = Numbering[Script]()

    def add_model(self, model: Model) -> None:
        self._images, self._hooks = Numbering(), Numbering()
        row = _fields(
            model, "shadow", "walk_speed", "jump_impulse", "jump_delay", "combo_repetitions", "quake"
        )
        row.update(
            name_hash=zlib.crc32(model.name.encode(errors="replace")),
            role=ROLES[model.role],
            first_animation=len(self.rows.animations),
            slot_count=len(model.animations),
            first_sprite=len(self.sprites),
            palette_count=1 + len(model.palettes),
            ai=self._hook(model.ai_script),
        )
        for animation in model.animations:
            self._add_animation(animation or NULL_ANIMATION)
        row["image_count"] = len(self._images.items)
        for swaps in (None, *model.palettes):
            for picture in self._images.items:
                self._add_sprite(picture, swaps)
        self.rows.models.append(row)
        self.rows.names.append(model.name)

    def _add_sprite(self, picture: Picture, swaps: dict[int, int] | None = None) -> int:
        return self.sprites.add(picture.rgba, picture.width, picture.height, swaps)

    def _hook(self, script: Script | None) -> Row:
        return {"script": self.scripts(script), "bit": self._hooks(script)}

    def _add_animation(self, animation: Animation) -> None:
        attacks = [attack for frame in animation.frames for attack in frame.attacks]
        first_frame, tick = len(self.rows.frames), 0
        for frame in animation.frames:
            self._add_frame(frame, tick)
            tick += frame.duration
        self.rows.animations.append(
            {
                "first_frame": first_frame,
                "frame_count": len(animation.frames),
                "duration": tick,
                "strike_count": max((attack.strike + 1 for attack in attacks), default=0),
                "reach": max([0, *(attack.box.x_max for attack in attacks)]),
                "missing": animation is NULL_ANIMATION,
                "has_events": animation.has_events,
                "hook": self._hook(animation.script),
                "behaviour": MODES[animation.behaviour] if animation.behaviour else NO_INDEX,
            }
        )

    def _add_frame(self, frame: Frame, start: int) -> None:
        rows, pose = self.rows, frame.pose
        rows.frames.append(
            {
                "start": start,
                "duration": frame.duration,
                "number": frame.number,
                "image": self._images(pose.picture if pose else None),
                "offset_x": pose.offset_x if pose else 0,
                "offset_y": pose.offset_y if pose else 0,
                "first_attack": len(rows.attacks),
                "attack_count": len(frame.attacks),
                "first_body": len(rows.bodies),
                "body_count": len(frame.bodies),
                "first_effect": len(rows.effects),
                "effect_count": len(frame.effects),
            }
        )
        rows.bodies += [box._asdict() for box in frame.bodies]
        for attack in frame.attacks:
            row = _fields(attack, "strike", "damage", "knocks_down", "pause")
            spark = self.model_numbers.get(attack.spark, NO_INDEX)
            row.update(box=attack.box._asdict(), sound=self.sounds(attack.sound), spark=spark)
            rows.attacks.append(row)
        for effect in frame.effects:
            value = self.sounds(effect.sound) if effect.kind == "sound" else effect.value
            rows.effects.append({**vars(effect), "kind": EFFECTS[effect.kind], "value": value})

    def add_level(self, level: Level) -> None:
        rows = self.rows
        row = _fields(
            level, "length", "far_depth", "near_depth", "start_x", "start_depth", "clock", "is_arena"
        )
        row.update(first_wave=len(rows.waves), wave_count=len(level.waves))
        row.update(first_layer=len(rows.layers), layer_count=len(level.layers))
        rows.levels.append(row)
        for wave in level.waves:
            rows.waves.append(
                {**vars(wave), "first_spawn": len(rows.spawns), "spawn_count": len(wave.spawns)}
            )
            rows.spawns += [
                {**vars(spawn), "model": self.model_numbers[spawn.model]} for spawn in wave.spawns
            ]
        rows.layers += [{**vars(layer), "sprite": self._add_sprite(layer.picture)} for layer in level.layers]


class CompiledGame:
    """The core's tables, and what the numbers in them stand for."""

    def __init__(self, game: GameDefinition, levels: Sequence[Level]) -> None:
        numbers = {key: number for number, key in enumerate(game.models)}
        compiler = _Compiler(numbers)
        for model in game.models.values():
            compiler.add_model(model)
        for level in levels:
            compiler.add_level(level)
        compiler.rows.cues = {cue: compiler.sounds(game.find_sound(cue)) for cue in CUES}

        self.tables = ContentTables(compiler.rows)
        self.sprites = compiler.sprites
        self.models = list(game.models.values())
        self.model_numbers = {name: numbers[key] for name, key in game.names.items()}
        self.levels = list(levels)
        self.sounds = compiler.sounds.items
        self.scripts = compiler.scripts.items
