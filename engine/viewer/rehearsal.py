"""Plays an animation in an empty arena, with scripts off, to see how the rules move and time it."""

from collections.abc import Callable, Iterator

from engine._core.openbor.simulation import ModuleSimulation
from engine._core.properties import PROPERTIES
from engine._core.simulation import Simulation
from engine.content.definitions import PIXEL
from engine.viewer.subject import Spot

START_X = 160
"""The entity is put back here after each tick, so that it meets no edge and never leaves the screen."""
GO_ON = 0
"""What a script that has nothing to say returns."""

_MEMBERS = {each.name: each.number for each in PROPERTIES if each.owner == "entity"}


class Rehearsal:
    """`spawn` takes a raw x and returns a handle."""

    def __init__(self, simulation: Simulation, spawn: Callable[[int], int]) -> None:
        simulation.script_host = lambda *_: GO_ON
        self._simulation = simulation
        self._handle = spawn(START_X * PIXEL)
        for name in ("is_passive", "is_facing_right"):
            simulation.port.write(self._handle, _MEMBERS[name], True)
        self._home = self._read("position_x")
        if isinstance(simulation, ModuleSimulation):
            simulation.step((), 1)  # a newcomer sits out the tick of its birth
        self._start = simulation.save()

    def _read(self, name: str) -> object:
        return self._simulation.port.read(self._handle, _MEMBERS[name])

    def play(self, slot: int | str, most_ticks: int) -> Iterator[tuple[int, Spot]]:
        """The frame and the place after each tick, for as long as the entity stays in the animation."""
        simulation = self._simulation
        simulation.restore(self._start)
        if simulation.locate(self._handle) is None:
            return
        simulation.port.write(self._handle, _MEMBERS["position_x"], self._home)
        playing, given = (
            ("current_animation", slot) if isinstance(slot, int) else ("animation_name", slot.encode())
        )
        simulation.port.call(self._handle, _MEMBERS["set_animation"], (given,))
        travel = 0.0
        for _ in range(most_ticks):
            simulation.step((), 1)
            place = simulation.locate(self._handle)
            if place is None or self._read(playing) != slot:
                return
            frame = self._read("frame_index")
            assert isinstance(frame, int)
            travel += place[1] - START_X
            simulation.port.write(self._handle, _MEMBERS["position_x"], self._home)
            yield frame, Spot(travel, place[3], 1 if self._read("is_facing_right") else -1)
