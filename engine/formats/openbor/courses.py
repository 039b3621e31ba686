"""Compiles levels to rows."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from engine._core.openbor import codes
from engine._core.openbor.store import blank_rows
from engine._core.tables import NO_INDEX
from engine.content.compiler import Numbering, Row
from engine.formats.openbor.events import Arrival, Event, Loot, Track
from engine.formats.openbor.levels import LevelDefinition
from engine.formats.openbor.module import Module
from engine.formats.openbor.scenery import Scenery
from engine.formats.openbor.text import to_raw

if TYPE_CHECKING:
    from engine.formats.openbor.compiler import ModuleRows

GOALS = {0: codes.GOAL_ENEMIES, 1: codes.GOAL_BONUS}
FACINGS = {1: codes.FACING_RIGHT, 2: codes.FACING_LEFT, 3: codes.FACING_LEVEL}


def _append(table: list[Row], name: str, rows: Sequence[Row]) -> Row:
    """Returns the two fields by which another row refers to these."""
    table += rows
    return {f"first_{name}": len(table) - len(rows), f"{name}_count": len(rows)}


def _vector(x: int, depth: int, height: int) -> Row:
    return {"x": x, "depth": depth, "height": height}


def level_row(level: LevelDefinition, is_arena: bool) -> Row:
    floor = {"far_depth": level.z_min, "near_depth": level.z_max}
    return {
        **blank_rows()["level"],
        **floor,
        "length": level.length,
        "clock": level.settime,
        "is_arena": is_arena,
    }


class _Named(NamedTuple):
    """The model that a name stands for."""

    number: int
    palette_count: int

    def palette(self, number: int) -> int:
        """One that the model does not have is its own colours."""
        return number if 0 < number < self.palette_count else 0


def _loot_row(find_model: Callable[[str], _Named], text: Callable[[str], int], loot: Loot) -> Row:
    item = find_model(loot.model)
    return {
        **vars(loot),
        "model": item.number,
        "alias": text(loot.alias),
        "palette": item.palette(loot.palette),
    }


def _arrival_row(
    arrival: Arrival,
    find_model: Callable[[str], _Named],
    text: Callable[[str], int],
    loot: Callable[[Loot], Row],
) -> Row:
    model, (weak, weakest) = find_model(arrival.model), arrival.dying_palettes
    return {
        **vars(arrival),
        "model": model.number,
        "place": _vector(*arrival.place),
        "alias": text(arrival.alias),
        "palette": model.palette(arrival.palette),
        "dying_palettes": [model.palette(weak), model.palette(weakest)],
        "weapon": find_model(arrival.weapon).number,
        "loot": loot(arrival.loot),
    }


class CourseCompiler:
    def __init__(
        self, module: Module, rows: "ModuleRows", texts: Numbering[str], model_number: Callable[[str], int]
    ) -> None:
        self.tracks = Numbering[Track]()
        self._module = module
        self._rows = rows
        self._texts = texts
        self._model_number = model_number

    def add(self, level: LevelDefinition) -> None:
        rows, terrain, scenery = self._rows, level.terrain, level.scenery or Scenery()
        rows.courses.append(
            {
                **_append(rows.steps, "step", self._steps(level)),
                **_append(rows.quads, "wall", [wall._asdict() for wall in terrain.walls]),
                **_append(rows.quads, "hole", [hole._asdict() for hole in terrain.holes]),
                **_append(rows.slopes, "slope", [slope._asdict() for slope in terrain.slopes]),
                "panel_height": level.scenery.panel_height if level.scenery else self._module.video.height,
                "rocking": scenery.rocking,
                "drift_x": to_raw(scenery.speed_x),
                "drift_y": to_raw(scenery.speed_y),
                "scroll": level.scroll,
                "scrolls_back": level.scrolls_back,
                "scroll_speed": max(to_raw(level.scroll_speed), 0),
                "camera_follows_height": level.cameratype == 1,
                "camera_offset_x": level.camera_offset[0],
                "camera_offset_y": level.camera_offset[1],
                "facing": FACINGS.get(level.facing, codes.FACING_FREE),
                "goal": GOALS.get(level.type, codes.GOAL_SHOWCASE),
                "gravity": to_raw(level.gravity),
                "fastest_fall": to_raw(level.fastest_fall),
                "fastest_rise": to_raw(level.fastest_rise),
                "starts": [_vector(*map(to_raw, start)) for start in level.starts],
                "weapon": max(level.setweap, 0),
                "special_ban": level.special_ban,
                "harmless_enemies": level.harmless_enemies,
                "peaceful_players": level.nohit != 0 or self._module.rules.versusdamage == 0,
                "clock_resets": 1 if level.noreset < 0 else min(level.noreset, 2),
                "slows_for_boss": not level.noslow,
                "mp_source": level.mp_source if level.mp_source in (0, 1) else 2,
                "boss_count": sum(event.arrival.boss for event in level.events if event.arrival),
                "music": self.tracks(level.music),
                "boss_music": self.tracks(level.boss_music),
            }
        )

    def _steps(self, level: LevelDefinition) -> list[Row]:
        arrival_numbers = count(len(self._rows.arrivals))
        self._add_arrivals([event.arrival for event in level.events if event.arrival])
        return [self._step(event, arrival_numbers) for event in level.events]

    def _step(self, event: Event, arrival_numbers: Iterator[int]) -> Row:
        values = event.values
        if event.track:
            values = self.tracks(event.track), 0
        elif event.arrival:
            values = next(arrival_numbers), 0
        return {"at": event.at, "kind": event.kind, "values": values}

    def _add_arrivals(self, arrivals: list[Arrival]) -> None:
        """The last reading's rows serve, if all that they refer to has kept its number."""
        memo = self._module.source.reading.memo

        def flatten() -> list[Row]:
            model = memo.asker(CourseCompiler._model, self)
            text = memo.asker(CourseCompiler._text, self)
            loot = cache(partial(_loot_row, model, text))
            return [_arrival_row(arrival, model, text, loot) for arrival in arrivals]

        self._rows.arrivals += memo.recall(("arrivals", len(self._rows.courses)), self, flatten, arrivals)

    def _model(self, name: str) -> _Named:
        number = self._model_number(name) if name else NO_INDEX
        return _Named(number, 0 if number == NO_INDEX else len(self._module.models[number].colours))

    def _text(self, text: str) -> int:
        return self._texts(text or None)
