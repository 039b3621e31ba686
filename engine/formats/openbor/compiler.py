"""Flattens a module into the rows of the core's tables, and numbers its pictures, sounds and music."""

from dataclasses import field
from functools import cache
from pathlib import PurePosixPath

from engine._core.openbor import codes
from engine._core.openbor.store import ModuleContent
from engine._core.tables import NO_INDEX
from engine.content.compiler import Numbering, Row, Rows, entry_bits
from engine.content.definitions import Script
from engine.content.files import Asset
from engine.content.structs import struct
from engine.formats.openbor import TICK_RATE
from engine.formats.openbor.courses import CourseCompiler, level_row
from engine.formats.openbor.levels import LevelDefinition
from engine.formats.openbor.media import verify_audio, verify_screen_pictures
from engine.formats.openbor.models import ModelCompiler
from engine.formats.openbor.module import Module
from engine.formats.openbor.props import Props
from engine.formats.openbor.scripts import ScriptCompiler
from engine.formats.openbor.text import to_raw
from engine.formats.openbor.view import ViewBuilder

SOUND_FOLDER = "data/sounds"
ARENA_LENGTH = 4000
SHOWCASE = 2
FIRST_ATTACK, ATTACK_COUNT = 6, 7
"""Columns of a frame's row."""


@struct
class ModuleRows:
    """One list for each table of the core's ModuleTables."""

    rules: Row = field(default_factory=dict)
    impacts: list[Row] = field(default_factory=list)
    body_details: list[Row] = field(default_factory=list)
    stances: list[Row] = field(default_factory=list)
    shots: list[Row] = field(default_factory=list)
    clips: list[Row] = field(default_factory=list)
    commands: list[Row] = field(default_factory=list)
    defenses: list[Row] = field(default_factory=list)
    offenses: list[Row] = field(default_factory=list)
    traits: list[Row] = field(default_factory=list)
    repertoires: list[Row] = field(default_factory=list)
    arrivals: list[Row] = field(default_factory=list)
    steps: list[Row] = field(default_factory=list)
    courses: list[Row] = field(default_factory=list)
    quads: list[Row] = field(default_factory=list)
    slopes: list[Row] = field(default_factory=list)
    slots: list[int] = field(default_factory=list)
    weapons: list[int] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    slot_names: list[str] = field(default_factory=list)
    model_hooks: list[int] = field(default_factory=list)
    moment_hooks: list[int] = field(default_factory=list)
    arrival_hooks: list[int] = field(default_factory=list)
    scripted_frames: list[int] = field(default_factory=list)
    watches_frames: list[bool] = field(default_factory=list)
    hears_held_keys: bool = False


def _arena(module: Module) -> LevelDefinition:
    video = module.video
    arena = LevelDefinition(
        "", video.z_min, video.z_max, ARENA_LENGTH, scrolls_back=True, type=SHOWCASE, settime=0
    )
    arena.take_gravity(module.campaigns.rules)
    return arena


class CompiledModule:
    """The core's tables, and what the numbers in them stand for. Compiling may add to the report."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self.models = module.models
        self.model_numbers = {model.name.lower(): number for number, model in enumerate(module.models)}
        self.levels = [*module.levels, _arena(module)]
        self.rows, self.module_rows = Rows(), ModuleRows()
        view = ViewBuilder(module.source)
        sounds, scripts, texts = self._number_stock_sounds(), Numbering[Script](), Numbering[str]()

        sound_number = cache(lambda path: sounds(module.source.files.at(path.lower()) if path else None))
        models = ModelCompiler(
            self.rows,
            self.module_rows,
            view,
            sound_number,
            scripts,
            texts,
            self._model_number,
            module.source.reading.memo,
        )
        for model in module.models:
            models.add(model)
        self.module_rows.rules = self._rules(models.finish(), sounds)

        courses = CourseCompiler(module, self.module_rows, texts, self._model_number)
        for level in self.levels:
            self.rows.levels.append(level_row(level, is_arena=level is self.levels[-1]))
            courses.add(level)
            view.add_level(level.scenery)

        translator = ScriptCompiler(module, self.rows, self.module_rows, scripts)
        translator.add_models(module.models)
        translator.add_levels(self.levels)
        self.rows.script_entries += map(entry_bits, scripts.items)

        self.sounds = sounds.items
        self.scripts = scripts.items
        self.texts = self.module_rows.texts = texts.items
        self.slot_names = self.module_rows.slot_names
        self.tracks = courses.tracks.items
        self.tables = ModuleContent(self.rows, self.module_rows)
        self.props = Props(module.source, module.front_end.looks)
        self.view = view.build(
            self.props, int.from_bytes(bytes(module.front_end.looks.colours["shadowcolor"]), "big")
        )
        if module.thorough:
            view.verify()
            verify_screen_pictures(module)
            verify_audio(module.source, self.sounds, [track.music for track in self.tracks if track.music])

    def first_damage(self, model: int, slot: int) -> int:
        """Of the first attack box in one of a model's animations; 0 if it has none."""
        if slot >= self.rows.models[model]["slot_count"]:
            return 0
        animation = self.module_rows.slots[self.module_rows.repertoires[model]["first_slot"] + slot]
        if animation == NO_INDEX:
            return 0
        first = self.rows.animations[animation]["first_frame"]
        frames = self.rows.frames[first : first + self.module_rows.clips[animation]["frame_count"]]
        boxes = (frame[FIRST_ATTACK] for frame in frames if frame[ATTACK_COUNT])
        return next((self.rows.attacks[box]["damage"] for box in boxes), 0)

    def _model_number(self, name: str) -> int:
        return self.model_numbers.get(name.lower(), NO_INDEX)

    def _number_stock_sounds(self) -> Numbering[Asset]:
        """These come first, since scripts play them by name."""
        sounds = Numbering[Asset]()
        for asset in self._module.source.files.under(SOUND_FOLDER, ".wav"):
            sounds(asset)
            self.rows.sound_names.append(
                str(PurePosixPath(asset.path[len(SOUND_FOLDER) + 1 :]).with_suffix(""))
            )
        return sounds

    def _rules(self, attack_types: int, sounds: Numbering[Asset]) -> Row:
        module = self._module
        rules, play = module.rules, module.campaigns.rules
        fall_x, fall_height, fall_depth = map(to_raw, module.settings.fall)
        names = sorted(codes.named("SOUND_").items(), key=lambda item: item[1])
        return {
            "width": module.video.width,
            "height": module.video.height,
            "attack_types": attack_types,
            "special_button": rules.ajspecial,
            "air_cancel": rules.noaircancel,
            "equal_air_pause": play.equal_air_pause,
            "auto_land": rules.autoland,
            "keeps_weapon_in_grab": rules.nolost != 0,
            "pays_only_on_hit": rules.nocost != 0,
            "no_chip_death": rules.nochipdeath != 0,
            "respawn_floors_enemies": not rules.nodropen,
            "spawns_drop_in": not rules.nodropspawn,
            "slows_hit_sounds": not play.no_slow_sounds,
            "chain_ticks": _ticks(rules.combodelay),
            "streak_ticks": _ticks(play.rush_seconds * TICK_RATE),
            "life_score": max(rules.lifescore, 0),
            "tallest_wall": to_raw(play.max_wall_height),
            "fall": {"x": fall_x, "height": fall_height, "depth": fall_depth},
            "flash": rules.flash,
            "knife": self._model_number("knife" if "knife" in self.model_numbers else "shot"),
            "star": self._model_number("star"),
            "steam": self._model_number("steam"),
            "sounds": [sounds(module.source.find(f"{SOUND_FOLDER}/{name}.wav")) for name, _ in names],
        }


def _ticks(count: int) -> int:
    """Leaves room for the core to add it to the time."""
    return max(0, min(count, 1 << 30))
