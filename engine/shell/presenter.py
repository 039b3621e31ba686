"""A world as a player sees it: the scene, shaken, under the HUD. It needs no display."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from engine import Game, World
from engine._core.strokes import paint
from engine.shell.gauges import Gauges
from engine.shell.hud import Hud, Notice
from engine.shell.skin import Skin
from engine.shell.sprite import Frame

SHAKE_ROWS = (-1, -1, 1, 1)
"""The direction of the jolt, by ticks left."""
STRONG_SHAKE_TICKS = 6
"""With more than this left, the jolt is two pixels."""


class Presenter:
    """Never changes a world. Raises ContentError if the game's Interface pictures are unusable."""

    def __init__(self, game: Game) -> None:
        self.skin = Skin(game)
        self._gauges: Gauges | None = None
        self._shake_ticks = 0

    def _follow(self, world: World) -> Gauges:
        if self._gauges is None or self._gauges.world is not world:
            self._gauges = Gauges(world)
            self._shake_ticks = 0
        return self._gauges

    def memory(self) -> Any:
        """What it has made of the ticks so far, for `recall`."""
        return self._gauges and self._gauges.copy(), self._shake_ticks

    def recall(self, memory: Any) -> None:
        gauges, self._shake_ticks = memory
        self._gauges = gauges and gauges.copy()

    def observe(self, world: World) -> None:
        """Call after every tick, drawn or not."""
        self._follow(world).advance()
        shakes = (event.ticks for event in world.events if event.kind == "shake")
        self._shake_ticks = max(self._shake_ticks - 1, 0, *shakes)

    def frame(self, world: World, notices: Mapping[int, Notice] | None = None) -> Frame:
        """A new (height, width, 3) RGB array, which the caller may keep or draw on. `notices` go by seat."""
        gauges = self._follow(world)
        scene = world.render_surface()
        if self._shake_ticks:
            strength = 2 if self._shake_ticks > STRONG_SHAKE_TICKS else 1
            scene.lift(strength * SHAKE_ROWS[self._shake_ticks % len(SHAKE_ROWS)])
        paint(scene, Hud(self.skin, gauges, notices or {}).strokes())
        return np.asarray(scene)
