"""Which entity is inspected, and what there is to say of it."""

from typing import NamedTuple

from engine import Entity, World
from engine._core.classic.items import ITEM_MODES
from engine._core.classic.modes import MODES
from engine.pack_game import PackGame
from engine.viewer.slot_names import slot_name

CUSTOM_VALUES = 10
AXES = {"x": "position_x", "depth": "position_y", "height": "position_offset_y"}
PACK_CHAIN = ("events", "aiScript", "animation script", "referenceBehaviour", "native", "reaction")
MODULE_CHAIN = ("aiScript", "native")
MODULE_STATES = {
    "is_frozen": "frozen",
    "is_down": "down",
    "grab_partner": "in a hold",
    "is_reacting": "in pain",
    "is_blocking": "blocking",
    "is_attacking": "attacking",
    "is_jumping": "jumping",
    "is_getting": "getting",
    "is_ducking": "ducking",
    "is_running": "running",
    "is_idle": "idle",
}
"""A module's entity has flags in place of a mode."""

_MODE_NAMES = {number: name for name, number in MODES.items()}
_ITEM_MODE_NAMES = {number: name for name, number in ITEM_MODES.items()}


class Findings(NamedTuple):
    name: str
    role: str
    health: int
    max_health: int
    facts: dict[str, str]
    chain: tuple[str, ...]
    link: str | None
    """The one of `chain` that ended its last tick."""
    custom_values: list[float]


def role_of(entity: Entity) -> str:
    if number := entity.get("player_number"):
        return f"player {number}"
    return "enemy" if entity.get("is_enemy") else "item" if entity.get("is_item") else "other"


def _slot_name(game: PackGame, name: str, slot: int) -> str:
    models, number = game.compiled.models, game.compiled.model_numbers.get(name)
    namesakes = [each for each in models if each.name == name] if number is None else [models[number]]
    if not namesakes:
        return ""
    animation = next(iter(namesakes[0].animations[slot:]), None)
    return (animation and animation.name) or slot_name(namesakes[0], slot)


def _pack_facts(game: PackGame, entity: Entity) -> dict[str, str]:
    slot, mode = entity.get("current_animation"), entity.get("object_mode")
    names = _ITEM_MODE_NAMES if entity.get("is_item") else _MODE_NAMES
    return {
        "animation": f"{slot}  {_slot_name(game, entity.name, slot)}",
        "frame": f"{entity.frame}, at tick {entity.get('current_animation_frame')}",
        "mode": str(names.get(mode, mode)),
        "step": f"{entity.get('mode')}, timer {entity.get('mode_timer')}",
    }


def _module_facts(entity: Entity) -> dict[str, str]:
    states = [word for field, word in MODULE_STATES.items() if entity.get(field)]
    return {
        "animation": f"{entity.get('current_animation')}  {entity.animation}",
        "frame": f"{entity.frame}, at tick {entity.get('current_animation_frame')}",
        "mode": ", ".join(states[:2]) or "busy",
    }


def examine(world: World, entity: Entity, link: str | None) -> Findings:
    game = world.game
    facts = _pack_facts(game, entity) if isinstance(game, PackGame) else _module_facts(entity)
    facts["facing"] = "right" if entity.facing_right else "left"
    for axis, field in AXES.items():
        facts[axis] = f"{getattr(entity, axis):.1f} px, {entity.get(field):.0f} units"
    return Findings(
        entity.name,
        role_of(entity),
        entity.health,
        entity.get("max_health"),
        facts,
        MODULE_CHAIN if game.module else PACK_CHAIN,
        link,
        [entity.get(f"custom_value_{number + 1}") for number in range(CUSTOM_VALUES)],
    )


def cast_of(world: World) -> list[Entity]:
    """Players, then enemies, then the rest, each in the order of their coming."""

    def rank(entity: Entity) -> tuple[bool, bool, int]:
        return not entity.get("player_number"), not entity.get("is_enemy"), entity.get("id")

    return sorted(world.entities, key=rank)


class Inspector:
    """While the chosen entity is out of the world, its namesake or the first enemy stands in."""

    def __init__(self) -> None:
        self._choice: tuple[int, str] | None = None

    def choose(self, entity: Entity) -> None:
        self._choice = entity.get("id"), entity.name

    def subject(self, cast: list[Entity]) -> Entity | None:
        identity, name = self._choice or (None, None)

        def unlikeness(entity: Entity) -> tuple[bool, bool, bool]:
            is_namesake = entity.name == name
            return (
                not is_namesake,
                not (is_namesake and entity.get("id") == identity),
                not entity.get("is_enemy"),
            )

        return min(cast, key=unlikeness, default=None)

    def turn(self, world: World, way: int) -> None:
        cast = cast_of(world)
        if subject := self.subject(cast):
            self.choose(cast[(cast.index(subject) + way) % len(cast)])
