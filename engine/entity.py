"""A handle to one entity of a world."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from engine._core.port import EntityHandle
from engine._core.properties import PROPERTIES
from engine._core.simulation import Simulation
from engine.content.diagnostics import suggest
from engine.content.files import Asset

NO_HANDLE = -1

_FIELDS = {
    each.name: each.number for each in PROPERTIES if each.owner == "entity" and each.parameters is None
}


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


class EntityGoneError(LookupError):
    """The entity has left the world."""


def _field(name: str) -> int:
    try:
        return _FIELDS[name]
    except KeyError:
        raise KeyError(
            f"an entity has no field '{name}'; {suggest(name, _FIELDS, 'see docs/lua.md')}"
        ) from None


class Entity:
    """Always reads the live state. Once `alive` is false, every other field raises EntityGoneError."""

    __slots__ = ("_handle", "_models", "_simulation")

    def __init__(self, simulation: Simulation, models: Sequence[Figure], handle: int) -> None:
        self._simulation = simulation
        self._models = models
        self._handle = handle

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entity) and (self._simulation, self._handle) == (
            other._simulation,
            other._handle,
        )

    def __hash__(self) -> int:
        return hash(self._handle)

    def __repr__(self) -> str:
        return f"<Entity {self.name} at x={self.x}, depth={self.depth}>" if self.alive else "<Entity, gone>"

    def _locate(self) -> tuple[int, float, float, float]:
        place = self._simulation.locate(self._handle)
        if place is None:
            raise EntityGoneError("this entity has left the world; test `alive` first")
        return place

    def get(self, name: str) -> Any:
        """Any field, by its Lua name and in Lua's units."""
        if name != "is_alive":
            self._locate()
        value = self._simulation.port.read(self._handle, _field(name))
        return (
            type(self)(self._simulation, self._models, int(value))
            if isinstance(value, EntityHandle)
            else value
        )

    def set(self, name: str, value: float | bool) -> None:
        """Raises ValueError for a read-only field or an unsuitable value."""
        self._locate()
        self._simulation.port.write(self._handle, _field(name), value)

    @property
    def alive(self) -> bool:
        return self._simulation.locate(self._handle) is not None

    @property
    def name(self) -> str:
        return self._models[self._locate()[0]].name

    @property
    def display_name(self) -> str:
        return self._models[self._locate()[0]].display_name

    @property
    def portrait(self) -> Asset | None:
        return self._models[self._locate()[0]].portrait

    @property
    def palette_swaps(self) -> dict[int, int]:
        """The colours that its palette changes, as 0xRRGGBB."""
        palettes = self._models[self._locate()[0]].palettes
        return dict(({}, *palettes)[self.get("palette")])

    @property
    def x(self) -> float:
        """Pixels along the level."""
        return self._locate()[1]

    @property
    def depth(self) -> float:
        """The screen row of the floor under it."""
        return self._locate()[2]

    @property
    def height(self) -> float:
        """Pixels above the floor."""
        return self._locate()[3]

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
        self._locate()
        return [Box(damage, *edges) for damage, edges in self._simulation.boxes(self._handle)]
