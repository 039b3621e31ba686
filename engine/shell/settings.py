"""Options and bindings: settings.json, under a game's own overrides and then the command line's."""

from collections.abc import Callable, Mapping
from dataclasses import field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from engine import DIFFICULTIES
from engine.content.structs import frozen
from engine.game import DEFAULT_WIDTH, WIDTHS
from engine.shell.bindings import DEFAULT_BINDINGS, Bindings, Layout
from engine.shell.shapes import json_key, to_json
from engine.shell.storage import Json, UserFile, Warn, section

FULL_VOLUME = 10
IMPROVEMENTS = {"default": None, "original": False, "improved": True}
"""By the `rules` option. None leaves it to the pack."""
CHOICES: dict[str, tuple[Any, ...]] = {
    "difficulty": tuple(DIFFICULTIES),
    "lives": tuple(range(1, 10)),
    "credits": tuple(range(10)),
    "rules": tuple(IMPROVEMENTS),
    "width": WIDTHS,
    "fullscreen": (False, True),
    "music_volume": tuple(range(FULL_VOLUME + 1)),
    "effects_volume": tuple(range(FULL_VOLUME + 1)),
}


def _choice(option: str) -> Callable[[object], object]:
    def check(value: object) -> object:
        value = value.strip().lower().replace(" ", "_").replace("-", "_") if isinstance(value, str) else value
        if value not in CHOICES[option]:
            raise ValueError(f"should be one of {', '.join(map(str, CHOICES[option]))}, not {value!r}")
        return value

    return check


@frozen
class Options:
    difficulty: Annotated[str, _choice("difficulty")] = "normal"
    lives: Annotated[int, _choice("lives")] = 3
    credits: Annotated[int, _choice("credits")] = 3
    rules: Annotated[str, _choice("rules")] = "default"
    width: Annotated[int, _choice("width")] = DEFAULT_WIDTH
    fullscreen: bool = False
    music_volume: Annotated[int, _choice("music_volume")] = FULL_VOLUME
    effects_volume: Annotated[int, _choice("effects_volume")] = FULL_VOLUME


@frozen
class _SettingsFile(Options):
    format_version: Literal[1] = 1
    bindings: Bindings = field(default_factory=Bindings)
    games: dict[str, Options] = field(default_factory=dict)


class Settings:
    """`overrides` hold until the player changes that option, and are never saved."""

    def __init__(
        self, folder: Path, game: str, overrides: Mapping[str, object], warn: Warn, writes: bool = True
    ) -> None:
        defaults = {**to_json(Options()), "bindings": DEFAULT_BINDINGS, "games": {}}
        self._file = UserFile(folder, "settings.json", _SettingsFile, defaults, warn, writes)
        self._game = game
        self._overrides: dict[str, Any] = dict(overrides)
        if not self._file.is_saved:
            self._file.change(lambda _: None)  # so that there is a file to edit
        self._resolve()

    def _own_key(self, data: Json) -> str:
        """The game's name, as the file spells it."""
        games = data.get("games") or {}
        spellings = (name for name in games if name.casefold() == self._game.casefold())
        return self._game if self._game in games else next(spellings, self._game)

    def _own(self, data: Json) -> Json:
        own: Json = (data.get("games") or {}).get(self._own_key(data), {})
        return own

    def _resolve(self) -> None:
        saved, own = self._file.value, self._own(self._file.data)
        given = (option for option in CHOICES if own.get(json_key(option)) is not None)
        chosen = {option: getattr(saved.games[self._own_key(self._file.data)], option) for option in given}
        self.options: Options = replace(saved, **(chosen | self._overrides))
        self.layouts: dict[str, Layout] = saved.bindings.layouts()

    def choose(self, option: str, value: object) -> None:
        """An option that this game overrides in the file changes there; any other, for all games."""
        key = json_key(option)

        def edit(data: Json) -> None:
            own = self._own(data)
            (own if key in own else data)[key] = value

        self._overrides.pop(option, None)
        self._file.change(edit)
        self._resolve()

    def bind(self, layouts: Mapping[str, Layout]) -> None:
        """Writes only the actions that differ, which leaves the rest as the file has them."""

        changes = [
            (layout, action, list(names))
            for layout, actions in layouts.items()
            for action, names in actions.items()
            if names != self.layouts[layout][action]
        ]

        def edit(data: Json) -> None:
            for layout, action, names in changes:
                section(section(data, "bindings"), layout)[action] = names

        self._file.change(edit)
        self._resolve()
