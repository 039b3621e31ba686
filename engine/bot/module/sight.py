"""What the bot sees when it takes a decision, in pixels and ticks."""

from functools import cached_property
from typing import NamedTuple

from engine._core.openbor import codes
from engine.bot.module.abilities import Blow, Catalogue
from engine.content.definitions import PIXEL, Box
from engine.entity import Entity
from engine.formats.openbor.models.definition import TICKS_A_CENTISECOND, Frame
from engine.module_world import ModuleWorld

PIXELS_A_UNIT = 1000 / PIXEL
"""Entity fields are in Lua's units."""
SCREEN_MARGIN = 10
"""Players are kept this far inside the screen."""
SIGHT_MARGIN = 400
"""Of things beyond the screen, only foes and exits matter farther away than this."""
SCENERY = {"none", "npc", "panel", "steamer", "pshot", "text"}
"""Types that matter only if they carry a platform."""


class Window(NamedTuple):
    """The distances ahead at which a blow meets a body."""

    nearest: float
    farthest: float


class Figure:
    """An entity at this moment."""

    def __init__(self, entity: Entity, catalogue: Catalogue) -> None:
        self.entity = entity
        self.get = entity.get
        self.x, self.depth, self.height = entity.x, entity.depth, entity.height
        self.abilities = catalogue[entity.get("name"), entity.get("model_name")]

    @property
    def facing(self) -> int:
        return 1 if self.get("is_facing_right") else -1

    @property
    def floor(self) -> float:
        return float(-self.get("floor_offset_y") * PIXELS_A_UNIT)

    @property
    def speed(self) -> float:
        """To the right."""
        return float(self.get("impulse_x") * PIXELS_A_UNIT / TICKS_A_CENTISECOND)

    @property
    def is_vulnerable(self) -> bool:
        return bool(self.get("is_vulnerable"))

    @property
    def is_biker(self) -> bool:
        return bool(self.abilities.traits["ai_move"] & codes.AIMOVE_BIKER)

    def speed_toward(self, other: "Figure") -> float:
        return self.speed if other.x > self.x else -self.speed

    @cached_property
    def frames(self) -> list[Frame]:
        """What is left of its animation, from the frame that is showing."""
        animation = self.abilities.animations.get(str(self.entity.animation))
        return animation.frames[self.entity.frame :] if animation else []

    @cached_property
    def body(self) -> Box | None:
        """Where it can be hit, or will be once it stands."""
        return self.frames[0].bodies[0][0] if self.frames and self.frames[0].bodies else self.abilities.body

    def window(self, blow: Blow, way: int, rise: float) -> Window | None:
        """For a blow struck facing `way` from `rise` below its feet; None if that passes over or under."""
        body, box = self.body, blow.box
        if body is None or box.height_min > rise + body.height_max or box.height_max < rise + body.height_min:
            return None
        near, far = (body.x_min, body.x_max) if self.facing == way else (-body.x_max, -body.x_min)
        return Window(box.x_min - far, box.x_max - near)

    def lane(self, blow: Blow) -> tuple[float, float]:
        """The least and the greatest depth from which a blow meets it."""
        far, near = (self.body.depth_min, self.body.depth_max) if self.body else (0, 0)
        return self.depth + far - blow.box.depth_max, self.depth + near - blow.box.depth_min


class Sight:
    def __init__(self, world: ModuleWorld, player: int, hero: Figure, catalogue: Catalogue) -> None:
        self.world = world
        self.player = player
        self.held = world.held(player)
        self.hero = hero
        self.left = world.camera + SCREEN_MARGIN
        self.right = world.camera + world.width - SCREEN_MARGIN
        self.has_text = False
        self.foes: list[Figure] = []
        self.allies: list[Figure] = []
        self.missiles: list[Figure] = []
        self.items: list[Figure] = []
        self.obstacles: list[Figure] = []
        self.traps: list[Figure] = []
        self.exits: list[Figure] = []
        self.platforms: list[Figure] = []
        for entity in world.entities:
            kind = entity.get("type")
            self.has_text |= kind == "text"
            if (kind in SCENERY and not catalogue.has_platforms) or entity == self.hero.entity:
                continue
            if (
                kind in ("enemy", "endlevel")
                or self.left - SIGHT_MARGIN < entity.x < self.right + SIGHT_MARGIN
            ):
                self._take_in(Figure(entity, catalogue), kind)

    def _take_in(self, figure: Figure, kind: str) -> None:
        if figure.abilities.has_platform and figure.frames and figure.frames[0].stance.platform.height:
            self.platforms.append(figure)
        if kind == "item":
            if figure.get("can_be_taken"):
                self.items.append(figure)
        elif kind in ("enemy", "projectile") and (owner := figure.get("owner")):
            if owner.get("type") == "enemy":
                self.missiles.append(figure)
        elif kind == "enemy":
            if figure.get("health") > 0 and figure.abilities.body:
                self.foes.append(figure)
        elif kind == "obstacle":
            if figure.frames and figure.frames[0].bodies:
                self.obstacles.append(figure)
        elif kind == "trap":
            self.traps.append(figure)
        elif kind == "endlevel":
            self.exits.append(figure)
        elif kind == "player":
            self.allies.append(figure)

    def distance(self, other: Figure) -> float:
        """Walking in depth takes twice as long."""
        return abs(other.x - self.hero.x) + 2 * abs(other.depth - self.hero.depth)

    def beyond_screen(self, other: Figure) -> float:
        """How far it is from where a player can stand; 0 within."""
        return max(self.left - other.x, other.x - self.right, 0)
