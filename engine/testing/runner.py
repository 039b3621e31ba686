"""Lists a game's tests and runs them, each in a new world and a new Lua runtime."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

from engine.content.diagnostics import ContentError
from engine.content.excerpts import line_at, lines_of, split_place
from engine.content.files import Asset
from engine.game import Game
from engine.testing import api
from engine.testing.port import StagePort
from engine.testing.results import Case, Failure, Result, Spot
from engine.testing.stage import OutputLine, Stage
from engine.testing.suite import Suite
from engine.world import World
from scripting import ScriptLimitError
from scripting.harness import Frame, HaltError, Harness, HarnessError

TOP_LEVEL = "(the file's top level)"
MOST_LINES = 1000
"""Of output, the latest are kept."""
_LONGEST_SOURCE_LINE = 200


def _start(game: Game, options: dict[str, Any], seed: int) -> World:
    rules = {key: options[key] for key in ("difficulty", "invincible") if key in options}
    if "level" in options:
        return game.start(options["level"], options.get("players"), seed, **rules)
    return game.arena(seed, **rules)


class Runner:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.suite = Suite(game)
        self._constants = {**game.arena()._lua_constants, **api.CONSTANTS}

    def cases(self, asset: Asset) -> list[Case]:
        """Those of one file, in its order. A file of helpers has none."""
        port = StagePort(self.game)
        try:
            places = self._harness(port, lambda _: None).load(self.suite.chunk(asset))
        except (HarnessError, ValueError) as error:
            return [Case(asset, TOP_LEVEL, fault=self._failure(error, Frame(asset.path, 1)))]
        return [
            Case(asset, name, place.line, options.get("seed"))
            for (name, options), place in zip(port.declared.items(), places, strict=True)
        ]

    def run(self, case: Case, seed: int, on_tick: Callable[[World], None] | None = None) -> Result:
        """`on_tick` sees the world after each tick, and once more as the test leaves it."""
        result = Result(case, seed if case.seed is None else case.seed, failure=case.fault)
        if case.fault:
            return result
        began = time.perf_counter()
        port, output = StagePort(self.game), deque[OutputLine](maxlen=MOST_LINES)
        world: World | None = None
        harness = self._harness(
            port, lambda line: output.append(OutputLine(world.tick if world else 0, "test", line))
        )
        try:
            harness.load(self.suite.chunk(case.asset))
            world = _start(self.game, port.declared[case.name], result.seed)
            port.enter(Stage(world, output, harness.charge, on_tick))
            harness.run(list(port.declared).index(case.name))
        except (HarnessError, HaltError, ContentError, ScriptLimitError, ValueError) as error:
            result.failure = self._failure(error, Frame(case.asset.path, case.line))
        result.ticks, result.output = world.tick if world else 0, list(output)
        if world and on_tick:
            on_tick(world)
        result.seconds = time.perf_counter() - began
        return result

    def _harness(self, port: StagePort, log: Callable[[str], None]) -> Harness:
        harness = Harness(port, self._constants, self.suite.module, log)
        port.charge = harness.charge
        return harness

    def _failure(self, error: Exception, fallback: Frame) -> Failure:
        frames = error.frames if isinstance(error, HarnessError) else []
        named, message = split_place(str(error))
        if named:
            place = Frame(*named)
            frames = frames[frames.index(place) :] if place in frames else [place, *frames]
        return Failure(message, [self._spot(frame) for frame in dict.fromkeys(frames or [fallback])])

    def _spot(self, frame: Frame) -> Spot:
        asset = self.suite.find(frame.label)
        source = line_at(lines_of(asset), frame.line) if asset else ""
        return Spot(asset.location if asset else frame.label, frame.line, source[:_LONGEST_SOURCE_LINE])
