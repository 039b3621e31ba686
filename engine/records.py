"""The plain values that a world takes and gives."""

from dataclasses import dataclass, field
from operator import is_
from typing import TYPE_CHECKING, Literal, NamedTuple, NotRequired, TypedDict

from engine.content.files import Asset
from engine.entity import Entity
from scripting.host import SavedScripts

if TYPE_CHECKING:
    from engine.game import Game

Outcome = Literal["cleared", "game_over"]


class CarriedPlayer(TypedDict):
    name: str
    lives: int
    score: int
    palette: NotRequired[int]
    health: NotRequired[int]
    mp: NotRequired[int]
    """These three are for modules. Health and MP that are absent or 0 are full."""


class CarriedScripts(TypedDict):
    """What a module's scripts keep between levels."""

    variables: list[list[object]]
    files: dict[str, str]
    """The game's save folder. It is here so that a replay holds all that scripts could read."""


class Carry(TypedDict):
    """What players take from one level to the next, by seat. It can be stored as JSON."""

    players: list[CarriedPlayer | None]
    scripts: NotRequired[CarriedScripts]
    credits: NotRequired[list[int]]
    stage: NotRequired[int]
    """These two are for a module's scripts: the credits left, by seat, and the stage's number."""


@dataclass(frozen=True)
class Setup:
    """The arguments of `Game.start` that made a world, with every default filled in."""

    level: str
    players: tuple[str | None, ...]
    seed: int
    difficulty: str
    width: int
    invincible: bool
    carry: Carry | None
    improvements: bool


class Profile(NamedTuple):
    """What a select screen shows of an entity."""

    name: str
    display_name: str
    portrait: Asset | None
    preview: Asset | None
    walk_speed: float
    jump_speed: float
    """Both in pixels a tick."""
    power: float
    """The mean damage of its two punches."""


class Seat(NamedTuple):
    """What a HUD shows of one player."""

    number: int
    name: str
    display_name: str
    portrait: Asset | None
    entity: Entity | None
    """None between lives."""
    opponent: Entity | None
    """The last one hit or hit by, while it is in the world."""
    lives: int
    """Counts the one in play."""
    score: int
    streak: int
    """Hits landed in quick succession."""
    best_streak: int = 0
    credits_won: int = 0
    pickup: str | None = None
    """The item that it has just taken. These three are for modules, and count within the level."""


class Event(NamedTuple):
    """Something to present that is no part of the picture."""

    kind: Literal["sound", "shake"]
    x: int
    """Where on the screen it happened."""
    sound: Asset | None = None
    ticks: int = 0
    """How long a shake lasts."""
    rate: int = 100
    """A sound's playback speed, in percent."""
    levels: tuple[int, int] = (100, 100)
    """A sound's volume on the left and on the right, in percent."""
    loops: bool = False
    """Whether a sound repeats until the level ends. Only a module's scripts set these two."""


class LogLine(NamedTuple):
    kind: str
    """"print", "log" (OpenBOR Script's) or "error" from a script, or "warning" from the engine."""
    text: str


@dataclass(frozen=True)
class Snapshot:
    """A moment of a world, for `World.restore`. It lives in memory only."""

    tick: int
    _game: "Game" = field(repr=False)
    _setup: Setup = field(repr=False)
    _memory: bytes = field(repr=False)
    _scripts: SavedScripts | None = field(repr=False)
    _script_errors: tuple[str, ...] = field(repr=False)
    _seal: tuple[object, ...] = field(default=(), init=False, repr=False, compare=False)
    """Its parts as a world made them. The core trusts `_memory`, so no others may be put together."""

    def _parts(self) -> tuple[object, ...]:
        return self._game, self._setup, self._memory, self._scripts, self._script_errors

    def _sealed(self) -> "Snapshot":
        object.__setattr__(self, "_seal", self._parts())
        return self

    def _is_sealed(self) -> bool:
        return bool(self._seal) and all(map(is_, self._seal, self._parts()))
