"""Flattens definitions into the rows of the core's tables, and numbers their pictures and sounds."""

import zlib
from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeVar

from engine._core.classic.modes import MODES
from engine._core.scene import PackView
from engine._core.tables import CUES, EFFECTS, ITEM_KINDS, NO_INDEX, ROLES, SIDES, ContentTables
from engine.content.definitions import (
    Animation,
    Effect,
    Frame,
    GameDefinition,
    Grip,
    Launch,
    Level,
    Model,
    Script,
    Throw,
)
from engine.content.diagnostics import ContentError, LateFaults, Place
from engine.content.files import Asset, UnreadableError
from engine.content.images import STAND_IN, Picture
from scripting import ENTRIES

Row = dict[str, Any]
Item = TypeVar("Item", bound=Hashable)

NULL_ANIMATION = Animation(frames=(Frame(duration=1),))
NO_GRIP = Grip(0, 0, NO_INDEX, False)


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
        self.frames: list[tuple[int, ...]] = []
        self.attacks: list[Row] = []
        self.bodies: list[Row] = []
        self.effects: list[Row] = []
        self.launches: list[Row] = []
        self.throw_keys: list[Row] = []
        self.throws: list[Row] = []
        self.animations: list[Row] = []
        self.moves: list[Row] = []
        self.ai_rows: list[Row] = []
        self.models: list[Row] = []
        self.spawns: list[Row] = []
        self.waves: list[Row] = []
        self.layers: list[Row] = []
        self.placements: list[Row] = []
        self.pits: list[Row] = []
        self.levels: list[Row] = []
        self.names: list[str] = []
        self.sound_names: list[str] = []
        self.script_entries: list[int] = []
        self.cues: dict[str, int] = {}
        self.body_spark = NO_INDEX


def entry_bits(script: Script) -> int:
    return sum(1 << entry for entry, name in enumerate(ENTRIES) if name in script.entries)


def _or_none(number: int | None) -> int:
    return NO_INDEX if number is None else number


def _append(table: list[Row], name: str, rows: Sequence[Row]) -> Row:
    """Returns the two fields by which another row refers to these."""
    table += rows
    return {f"first_{name}": len(table) - len(rows), f"{name}_count": len(rows)}


class _Compiler:
    def __init__(self, game: GameDefinition) -> None:
        self._game = game
        self.model_numbers = {key: number for number, key in enumerate(game.models)}
        self.rows = Rows()
        self.sprites: list[tuple[Picture, dict[int, int] | None]] = []
        self.sounds = Numbering[Asset]()
        self.scripts = Numbering[Script]()
        self._images = Numbering[Picture]()  # of the model in hand
        self._hooks = Numbering[Script]()
        self._backdrops: dict[Picture, int] = {}

        for name, sound in game.sounds.items():
            self.sounds(sound)
            self.rows.sound_names.append(name)
        self.rows.cues = {cue: self.sounds(game.sounds.get(cue)) for cue in CUES}
        self.rows.body_spark = self._model_named("BigHit")

    def _model(self, key: str | None) -> int:
        return self.model_numbers.get(key or "", NO_INDEX)

    def _model_named(self, name: str | None) -> int:
        return self._model(self._game.names.get(name or ""))

    def _item_named(self, name: str | None, kind: str) -> int:
        """A game may have replaced Classic's with something that is no such item."""
        model = self._game.models.get(self._game.names.get(name or "", ""))
        return self._model_named(name) if model and model.item.kind == kind else NO_INDEX

    def add_model(self, key: str, model: Model) -> None:
        rows = self.rows
        self._images, self._hooks = Numbering(), Numbering()
        moves = [
            {**move._asdict(), "grab": SIDES[move.grab], "weapon": _or_none(move.weapon)}
            for move in model.moves
        ]
        row = {
            **vars(model),
            **_append(rows.moves, "move", moves),
            **_append(rows.ai_rows, "ai_row", [{"columns": columns} for columns in model.ai_rows]),
            "name_hash": zlib.crc32(model.name.encode(errors="replace")),
            "is_public": self._game.names.get(model.name) == key,
            "role": ROLES[model.role],
            "first_animation": len(rows.animations),
            "slot_count": len(model.animations),
            "first_sprite": len(self.sprites),
            "ai": self._hook(model.ai_script),
            "grab_offset": (0, *model.grab_offset),
            "held_offset": (0, *model.held_offset),
            "fighter": model.fighter._asdict(),
            "item": {
                **model.item._asdict(),
                "kind": ITEM_KINDS[model.item.kind],
                "explosion": self._model_named(model.item.explosion),
                "sound": self.sounds(self._game.sounds.get(model.item.sound or "")),
            },
        }
        for animation in model.animations:
            self._add_animation(animation or NULL_ANIMATION)
        pictures = self._images.items
        self.sprites += [(picture, swaps) for swaps in (None, *model.palettes) for picture in pictures]
        rows.models.append({**row, "image_count": len(pictures)})
        rows.names.append(model.name)

    def _hook(self, script: Script | None) -> Row:
        return {"script": self.scripts(script), "bit": self._hooks(script)}

    def _add_animation(self, animation: Animation) -> None:
        first_frame, tick = len(self.rows.frames), 0
        for frame in animation.frames:
            self._add_frame(frame, tick)
            tick += frame.duration
        self.rows.animations.append(
            {
                "first_frame": first_frame,
                "duration": tick,
                "strike_count": max((attack.strike + 1 for attack in animation.attacks), default=0),
                "missing": animation is NULL_ANIMATION,
                "has_events": animation.has_events,
                "hook": self._hook(animation.script),
                "throw": self._add_throw(animation.throw) if animation.throw else NO_INDEX,
                "weapon_throw_tick": _or_none(animation.weapon_throw_tick),
                "behaviour": MODES[animation.behaviour] if animation.behaviour else NO_INDEX,
            }
        )

    def _add_throw(self, throw: Throw) -> int:
        keys = [{**key._asdict(), "slot": _or_none(key.slot)} for key in throw.keys]
        self.rows.throws.append(
            {**throw._asdict(), **_append(self.rows.throw_keys, "key", keys), "side": SIDES[throw.side]}
        )
        return len(self.rows.throws) - 1

    def _add_frame(self, frame: Frame, start: int) -> None:
        rows, pose = self.rows, frame.pose
        rows.frames.append(
            (
                *(start, frame.duration, frame.number),
                *((self._images(pose.picture), pose.offset_x, pose.offset_y) if pose else (NO_INDEX, 0, 0)),
                *(len(rows.attacks), len(frame.attacks)),
                *(len(rows.bodies), len(frame.bodies)),
                *(len(rows.effects), len(frame.effects)),
                *(frame.grip or NO_GRIP),
                NO_INDEX,
            )
        )
        for box in frame.bodies:
            rows.bodies.append(box._asdict())
        for attack in frame.attacks:
            numbers = {"sound": self.sounds(attack.sound), "spark": self._model(attack.spark)}
            reach = attack.box._asdict()
            rows.attacks.append({**attack._asdict(), **numbers, "box": reach, "impact": NO_INDEX})
        for effect in frame.effects:
            rows.effects.append(
                {**effect._asdict(), "kind": EFFECTS[effect.kind], "value": self._value(effect)}
            )

    def _value(self, effect: Effect) -> int:
        if isinstance(effect.value, Launch):
            self.rows.launches.append({**effect.value._asdict(), "model": self._model(effect.value.model)})
            return len(self.rows.launches) - 1
        return effect.value if isinstance(effect.value, int) else self.sounds(effect.value)

    def _backdrop(self, picture: Picture) -> int:
        """Layers share a sprite, so that a picture is in memory once however often it is used."""
        if picture not in self._backdrops:
            self._backdrops[picture] = len(self.sprites)
            self.sprites.append((picture, None))
        return self._backdrops[picture]

    def add_level(self, level: Level) -> None:
        rows = self.rows
        waves = []
        for wave in level.waves:
            spawns = [
                {
                    **vars(spawn),
                    "model": self._model(spawn.model),
                    "weapon": self._item_named(spawn.weapon, "weapon"),
                }
                for spawn in wave.spawns
            ]
            waves.append({**vars(wave), **_append(rows.spawns, "spawn", spawns)})
        layers = [{**vars(layer), "sprite": self._backdrop(layer.picture)} for layer in level.layers]
        placements = [
            {
                **each._asdict(),
                "model": self._model(each.model),
                "contents": self._model(each.contents),
                "status": _or_none(each.status),
            }
            for each in level.placements
        ]
        rows.levels.append(
            {
                **vars(level),
                **_append(rows.waves, "wave", waves),
                **_append(rows.layers, "layer", layers),
                **_append(rows.placements, "placement", placements),
                **_append(rows.pits, "pit", [pit._asdict() for pit in level.pits]),
            }
        )


class CompiledGame:
    """The core's tables, and what the numbers in them stand for."""

    def __init__(self, game: GameDefinition, levels: Sequence[Level], late_faults: LateFaults) -> None:
        self._late_faults = late_faults
        compiler = _Compiler(game)
        for key, model in game.models.items():
            compiler.add_model(key, model)
        for level in levels:
            compiler.add_level(level)

        compiler.rows.script_entries += map(entry_bits, compiler.scripts.items)
        self._sprites = compiler.sprites
        self.tables = ContentTables(compiler.rows)
        self.sprites = PackView(len(compiler.sprites), self._decode_sprite)
        self.models = list(game.models.values())
        self.model_numbers = {name: compiler.model_numbers[key] for name, key in game.names.items()}
        self.levels = list(levels)
        self.sounds = compiler.sounds.items
        self.scripts = compiler.scripts.items

    def _decode_sprite(self, number: int) -> tuple[bytes, int, int, dict[int, int] | None]:
        picture, swaps = self._sprites[number]
        try:
            return *picture.decode(), swaps
        except UnreadableError as error:
            self._late_faults.tolerate(ContentError.at(Place(picture.asset.location), f"the file {error}"))
            return *STAND_IN, None
