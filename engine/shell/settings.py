"""Options and bindings: settings.json, under a game's own overrides and then the command line's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field
from pydantic.alias_generators import to_camel

from engine import DIFFICULTIES
from engine.formats.pack.record import Record
from engine.game import DEFAULT_WIDTH, WIDTHS
from engine.shell.bindings import DEFAULT_BINDINGS, Bindings, Layout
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


def _choice(option: str) -> AfterValidator:
    def check(value: object) -> object:
        if value not in CHOICES[option]:
            raise ValueError(f"should be one of {', '.join(map(str, CHOICES[option]))}, not {value}")
        return value

    return AfterValidator(check)


class Options(Record):
    difficulty: Annotated[str, _choice("difficulty")] = "normal"
    lives: Annotated[int, _choice("lives")] = 3
    credits: Annotated[int, _choice("credits")] = 3
    rules: Annotated[str, _choice("rules")] = "default"
    width: Annotated[int, _choice("width")] = DEFAULT_WIDTH
    fullscreen: bool = False
    music_volume: Annotated[int, _choice("music_volume")] = FULL_VOLUME
    effects_volume: Annotated[int, _choice("effects_volume")] = FULL_VOLUME


class _SettingsFile(Options):
    format_version: Literal[1] = 1
    bindings: Bindings = Bindings()
    games: dict[str, Options] = Field(default_factory=dict)


class Settings:
    """`overrides` hold until the player changes that option, and are never saved."""

    def __init__(self, folder: Path, game: str, overrides: Mapping[str, object], warn: Warn) -> None:
        options = Options().model_dump(by_alias=True, include=set(CHOICES))
        defaults = {**options, "bindings": DEFAULT_BINDINGS, "games": {}}
        self._file = UserFile(folder / "settings.json", _SettingsFile, defaults, warn)
        self._game = game
        self._overrides = dict(overrides)
        if not self._file.is_saved:
            self._file.change(lambda _: None)  # so that there is a file to edit
        self._resolve()

    def _resolve(self) -> None:
        saved = _SettingsFile.model_validate(self._file.data)
        own = saved.games.get(self._game, Options()).model_dump(include=set(CHOICES), exclude_unset=True)
        self.options: Options = saved.model_copy(update=own | self._overrides)
        self.layouts: dict[str, Layout] = saved.bindings.layouts()

    def choose(self, option: str, value: object) -> None:
        """An option that this game overrides in the file changes there; any other, for all games."""
        key = to_camel(option)

        def edit(data: Json) -> None:
            own = (data.get("games") or {}).get(self._game, {})
            (own if key in own else data)[key] = value

        self._overrides.pop(option, None)
        self._file.change(edit)
        self._resolve()

    def bind(self, layouts: Mapping[str, Layout]) -> None:
        """Writes only the actions that differ, which leaves the rest as the file has them."""

        def edit(data: Json) -> None:
            for layout, actions in layouts.items():
                for action, names in actions.items():
                    if names != self.layouts[layout][action]:
                        section(section(data, "bindings"), layout)[action] = list(names)

        self._file.change(edit)
        self._resolve()
