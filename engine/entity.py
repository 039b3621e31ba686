"""A handle to one entity of a world."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from engine._core.handles import FIELDS, EntityReader
from engine._core.handles import EntityGoneError as EntityGoneError
from engine.content.diagnostics import suggest
from engine.content.files import Asset

NO_HANDLE = -1


class Figure(Protocol):
    """What is shown of a model."""

    @property
    def name(self) -> str: ...
    @property
    def display_name(self) -> str: ...
    @property
    def portrait(self) -> Asset | None: ...
    @property
    def palettes(self) -> tuple[dict[int, int], ...]: ...


class Box(NamedTuple):
    """In the level's pixels, with height upward. Edges are inclusive."""

    damage: int | None
    """None for a body."""
    x_min: float
    x_max: float
    height_min: float
    height_max: float
    depth_min: float
    depth_max: float


class Entity(EntityReader):
    """Always reads the live state. Once `alive` is false, every other field raises EntityGoneError."""

    __slots__ = ()
    _model: Callable[[], Figure]

    def __repr__(self) -> str:
        return f"<Entity {self.name} at x={self.x}, depth={self.depth}>" if self.alive else "<Entity, gone>"

    def _field(self, name: str) -> int:
        if not isinstance(name, str):
            raise TypeError(f"the name of a field must be a str, not {type(name).__name__}")
        if name not in FIELDS:
            raise KeyError(f"an entity has no field '{name}'; {suggest(name, FIELDS, 'see docs/lua.md')}")
        return FIELDS[name]

    @property
    def name(self) -> str:
        return self._model().name

    @property
    def display_name(self) -> str:
        return self._model().display_name

    @property
    def portrait(self) -> Asset | None:
        return self._model().portrait

    @property
    def palette_swaps(self) -> dict[int, int]:
        """The colours that its palette changes, as 0xRRGGBB."""
        palettes = self._model().palettes
        return dict(({}, *palettes)[self.get("palette")])

    @property
    def facing_right(self) -> bool:
        return bool(self.get("is_facing_right"))

    @property
    def health(self) -> int:
        return int(self.get("health"))

    @property
    def animation(self) -> int | str:
        """The slot that is playing."""
        return int(self.get("current_animation"))

    @property
    def frame(self) -> int:
        """Which of the animation's frames is showing, from 0."""
        return int(self.get("frame_index"))

    @property
    def boxes(self) -> list[Box]:
        """Those of its frame: bodies, then attacks."""
        self._model()
        return [Box(damage, *edges) for damage, edges in self._simulation.boxes(self._handle)]
