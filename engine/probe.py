"""Watches a world for a debugger or a report. It changes nothing in play."""

from typing import NamedTuple

from engine._core.probe import Notebook
from engine._core.tables import NO_INDEX
from engine.arguments import of_type
from engine.entity import Entity
from engine.world import World


class Harm(NamedTuple):
    """Health that a player lost, or would have lost if not invincible."""

    player: int
    amount: int
    cause: str
    """"attack", "throw", "pit", "clock", "own move" or "script"."""
    culprit: str | None
    """The entity to blame, by name."""
    move: str | None
    """Of an attack: what it threw, or else the animation that it was playing."""


class ScriptCost(NamedTuple):
    calls: int
    seconds: float
    """By the wall clock, with what it asks of the engine and without other scripts that it sets off."""


class ScriptMeter:
    """Times the scripts of a world from now on, until it is reloaded."""

    def __init__(self, world: World) -> None:
        from scripting.stopwatch import Stopwatch

        simulation = of_type("world", world, World)._simulation
        self._labels = [script.label for script in world._scripts]
        with simulation.latch:
            host = world._script_host()
            self._stopwatch = Stopwatch(simulation.script_runner(), host, len(self._labels))
            simulation.use_native_host(self._stopwatch)

    def costs(self) -> dict[str, ScriptCost]:
        """By file, for those that have run."""
        found: dict[str, ScriptCost] = {}
        for label, (calls, nanoseconds) in zip(self._labels, self._stopwatch.tallies(), strict=True):
            if calls:
                earlier = found.get(label, ScriptCost(0, 0))
                found[label] = ScriptCost(earlier.calls + calls, earlier.seconds + nanoseconds / 1e9)
        return found


class Probe:
    """Sees the ticks that are played after it is made."""

    def __init__(self, world: World) -> None:
        self._world = of_type("world", world, World)
        self._notebook = Notebook(world._simulation)

    def link(self, entity: Entity) -> str | None:
        """What ended the entity's last tick, or None if it had no turn in it.

        One of "events", "aiScript", "animation script", "referenceBehaviour", "native" and "reaction".
        """
        if of_type("entity", entity, Entity)._simulation is not self._world._simulation:
            raise ValueError("this entity is of another world")
        return self._notebook.link(entity._handle)

    def read_harms(self) -> list[Harm]:
        """The first 1,024 since the last call."""
        return [self._harm(*each) for each in self._notebook.take_harms()]

    def _harm(self, player: int, amount: int, cause: str, model: int, slot: int, tool: int) -> Harm:
        world = self._world
        if model == NO_INDEX or cause in ("pit", "clock"):
            return Harm(player, amount, cause, None, None)
        move = world._slot_name(model, slot) if tool == NO_INDEX else world._model_name(tool)
        return Harm(player, amount, cause, world._model_name(model), move if cause == "attack" else None)
