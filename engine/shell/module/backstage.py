"""Runs a module's scripts on the screens outside its levels, as `alwaysupdate` asks."""

from collections.abc import Collection, Mapping
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

import numpy as np

from engine import Button
from engine.module_game import ModuleGame
from engine.records import CarriedScripts
from engine.screen_world import Pose, ScreenWorld
from engine.shell.module.hud import TEXT_LAYER
from engine.shell.seating import SEATS
from engine.shell.sprite import Frame

if TYPE_CHECKING:
    from engine.shell.module.cabinet import ModuleCabinet
    from engine.shell.module.playthrough import Playthrough

PICTURE_TICKS = 4
"""Any so many ticks include a run of update.c and updated.c."""


class Backstage:
    """One world lasts from screen to screen, until a level takes over its variables."""

    def __init__(self, cabinet: "ModuleCabinet", seed: int) -> None:
        self._cabinet = cabinet
        self._seed = seed
        self.playthrough: Playthrough | None = None
        self._world: ScreenWorld | None = None
        self._variables: list[list[object]] = []
        """For the next world."""
        self._worlds_made = self._saves_kept = 0
        self._track: object = None
        self._has_looped = False

    def take_variables(self) -> list[list[object]]:
        """Ends the present world."""
        if self._world:
            scripts = self._world.carry.get("scripts")
            self._variables, self._world = scripts["variables"] if scripts else [], None
        if self._has_looped:
            self._cabinet.audio.stop_sounds()
            self._has_looped = False
        return self._variables

    def give_variables(self, variables: list[list[object]]) -> None:
        self.take_variables()
        self._variables = variables

    def _open(self) -> ScreenWorld:
        game = self._cabinet.game
        assert isinstance(game, ModuleGame)
        scripts = CarriedScripts(variables=self._variables, files=self._cabinet.script_saves.files)
        self._world = game.screen_world(self._seed + self._worlds_made, scripts, not self._worlds_made)
        self._worlds_made += 1
        self._saves_kept, self._track = 0, None
        self._follow(self._world)
        return self._world

    def run(self, variants: Collection[str], poses: Mapping[int, Pose], ticks: int = 1) -> None:
        world = self._world or self._open()
        world.variants, world.entrants = variants, {}
        if game := self.playthrough:
            world.entrants = game.players
            world.place_in_game(game.set_index, game.position, game.stage)
            for seat in range(game.set.max_players):
                world.set_credits(seat, game.credits(seat))
        # A step forgets earlier sounds, and a new pose may begin with one.
        world.step(ticks=0)
        world.pose(poses)
        self._follow(world)
        world.step(*self._buttons(), ticks=ticks)
        self._follow(world)

    def _buttons(self) -> list[Button]:
        """Until someone is seated, every device is the first player's."""
        seating = self._cabinet.seating
        if not seating.taken:
            return [reduce(or_, (device.held for device in self._cabinet.controls.devices), Button.NONE)]
        return [
            seating.held(seat) | device.held if (device := seating.taken.get(seat)) else Button.NONE
            for seat in range(SEATS)
        ]

    def _follow(self, world: ScreenWorld) -> None:
        cabinet = self._cabinet
        cabinet.play_sounds(world)
        self._has_looped |= any(event.loops for event in world.events)
        if (track := world.track) and track != self._track:
            self._track = track
            cabinet.audio.play_music(track.music, track.loops, track.loop_offset)
        if self._saves_kept != world.save_count and (scripts := world.carry.get("scripts")):
            self._saves_kept = world.save_count
            cabinet.script_saves.keep(scripts["files"])
        while self.playthrough and world.offers:
            self.playthrough.roster.offer(*world.offers.popitem())
        cabinet.drain_log(world)

    def paint_below(self, frame: Frame, depth: int) -> None:
        """The entities, and what scripts drew behind `depth`."""
        if self._world:
            pixels = bytearray(frame.tobytes())
            self._world.render_upon(pixels, depth)
            frame[:] = np.frombuffer(pixels, np.uint8).reshape(frame.shape)

    def paint_from(self, frame: Frame, depth: int) -> None:
        if self._world and any(each >= depth for each in self._world.script_depths):
            pixels = bytearray(frame.tobytes())
            self._world.render_part(pixels, depth, TEXT_LAYER)
            frame[:] = np.frombuffer(pixels, np.uint8).reshape(frame.shape)
