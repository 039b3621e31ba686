"""An entity as the viewer shows it. Times are ticks; lengths are pixels from the feet, ahead and up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.content.definitions import Box
from engine.content.diagnostics import Diagnostic, suggest
from engine.viewer.artwork import Artwork

AERIAL = "ends on landing"


class Spot(NamedTuple):
    """Where the feet are, from where the animation began."""

    x: float = 0
    height: float = 0
    facing: int = 1


class Blow(NamedTuple):
    box: Box
    damage: int
    knocks_down: bool


class Source(NamedTuple):
    """A frame's picture, with its pivot as the game's files give it."""

    file: str
    pivot_x: int
    pivot_y: int


class Cel(NamedTuple):
    """A stretch of an animation with one picture and one set of boxes."""

    number: int
    """Of the author's frame, from 0."""
    start: int
    ticks: int
    """0 for a frame that play skips."""
    artwork: Artwork | None
    bodies: tuple[Box, ...]
    blows: tuple[Blow, ...]
    source: Source | None = None
    grip: tuple[int, int] | None = None
    """Where a weapon is held."""
    is_held: bool = False
    """Whether it stays until something else ends it. Its `ticks` are then only for show."""
    spots: tuple[Spot, ...] = (Spot(),)
    """By tick. The last serves for the rest."""

    @property
    def end(self) -> int:
        return self.start + self.ticks

    def spot(self, offset: int) -> Spot:
        return self.spots[min(offset, len(self.spots) - 1)]


class Hit(NamedTuple):
    """Attack boxes that together strike each victim once."""

    start: int
    ticks: int
    damages: tuple[tuple[int, bool], ...]
    """With whether each knocks down. There are several if its boxes differ; the earliest is first."""
    reach: int
    reach_behind: int
    times: int = 1
    """How often it lands on one who stays in it: 0 if the hit before leaves them immune throughout."""

    @property
    def end(self) -> int:
        return self.start + self.ticks


def hit_of(start: int, ticks: int, placed: Sequence[tuple[Blow, Spot]]) -> Hit:
    """`placed` has each of its boxes at each place from which it strikes."""
    edges = [spot.x + spot.facing * x for blow, spot in placed for x in (blow.box.x_min, blow.box.x_max)]
    damages = tuple(dict.fromkeys((blow.damage, blow.knocks_down) for blow, _ in placed))
    return Hit(start, ticks, damages, max(int(max(edges)), 0), max(int(-min(edges)), 0))


class Launch(NamedTuple):
    """A projectile, or another entity that an animation brings in."""

    tick: int
    name: str
    damage: int | None = None
    """Of its first attack box."""
    knocks_down: bool = False


class Throw(NamedTuple):
    release: int
    damage: int


@dataclass(frozen=True)
class Clip:
    """One animation."""

    slot: int | str
    """As `Entity.animation` gives it."""
    name: str
    cels: tuple[Cel, ...]
    hits: tuple[Hit, ...] = ()
    launches: tuple[Launch, ...] = ()
    throw: Throw | None = None
    loop: range | None = None
    """The cels that repeat."""
    follow_up: int | str | None = None
    """The slot that a hit leads to."""
    is_scripted: bool = False
    remark: str = ""
    """How play differs from what the numbers suggest."""

    @property
    def title(self) -> str:
        if not self.name:
            return str(self.slot)
        return f"{self.slot} {self.name}" if isinstance(self.slot, int) else f"{self.slot} ({self.name})"

    @property
    def is_attack(self) -> bool:
        return bool(self.hits or self.throw) or any(each.damage is not None for each in self.launches)

    @property
    def ticks(self) -> int:
        return self.cels[-1].end


def _plain(name: int | str) -> str:
    return " ".join(str(name).lower().replace("_", " ").replace("-", " ").split())


@dataclass(frozen=True)
class Subject:
    name: str
    display_name: str
    game: str
    tick_rate: int
    palette_count: int
    clips: tuple[Clip, ...]
    warnings: tuple[Diagnostic, ...] = ()
    """Those of the game's that concern its own files."""

    @property
    def title(self) -> str:
        return self.name if self.display_name == self.name else f"{self.name} ({self.display_name})"

    def narrowed(self, wanted: Iterable[str]) -> "Subject":
        """To the animations with those slots or names, if any are given. Raises ValueError."""
        found = {clip.slot: clip for each in wanted for clip in self._find(each)}
        return replace(self, clips=tuple(found.values())) if found else self

    def _find(self, wanted: str) -> list[Clip]:
        spellings = _plain(wanted), _plain(wanted) + "1" * (not wanted.isdecimal())
        for spelling in filter(None, spellings):
            if clips := [clip for clip in self.clips if spelling in (_plain(clip.slot), _plain(clip.name))]:
                return clips
        names = [each for clip in self.clips for each in (clip.slot, clip.name) if isinstance(each, str)]
        advice = suggest(wanted, names, "use one of " + ", ".join(str(clip.slot) for clip in self.clips))
        raise ValueError(f"{self.name} has no animation '{wanted}'; {advice}")
