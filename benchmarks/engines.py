"""Runs a module in either engine, timed in the same way."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

import engine
from benchmarks.bench import Bench, UnfairRunError
from engine.shell.module.presenter import ModulePresenter

WARM_SECONDS = 5
LONGEST_RUN_SECONDS = 900


class Timing(NamedTuple):
    """CPU milliseconds for each second of game time, and what scripts logged."""

    logic: float
    drawing: float
    log: str


def time_openbor(bench: Bench, module: Path, fps: int, seconds: int) -> Timing:
    for leftover in ("Logs", "Saves"):
        shutil.rmtree(module / leftover, ignore_errors=True)
    settings = {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "LD_PRELOAD": str(bench.virtual_clock),
        "UNCAP_FPS": str(fps),
        "UNCAP_WARM": str(WARM_SECONDS),
        "UNCAP_SECONDS": str(seconds),
    }
    process = subprocess.run(
        [str(bench.openbor), "bor.pak"],
        cwd=module,
        env=os.environ | settings,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=LONGEST_RUN_SECONDS,
        check=False,
    )
    log = "".join(each.read_text("latin-1") for each in sorted(module.glob("Logs/*.txt")))
    lines = [line for line in process.stdout.splitlines() if line.startswith("{")]
    result = json.loads(lines[-1]) if lines else {}
    if not result.get("in_level") or not result["frames"] == result["split_frames"] == fps * seconds:
        raise UnfairRunError(f"OpenBOR did not play {module.name} to the end:\n{log[-1000:]}")
    return Timing(result["logic_ms_per_s"], result["draw_ms_per_s"], log)


def time_beltline(game: engine.Game, fps: int, seconds: int) -> Timing:
    """A frame is the scene and the HUD, ready for the window."""
    world, presenter, clock = game.start(), ModulePresenter(game), time.thread_time
    enemies = logic = drawing = 0.0
    log = []
    for frame in range((WARM_SECONDS + seconds) * fps):
        if frame == WARM_SECONDS * fps:
            logic = drawing = 0
            enemies = _count_enemies(world)
        ticks = (frame + 1) * game.tick_rate // fps - world.tick
        began = clock()
        world.step(ticks=ticks)
        stepped = clock()
        presenter.frame(world)
        drawn = clock()
        logic += stepped - began
        drawing += drawn - stepped
        log += [line.text for line in world.read_log()]
    if world.outcome or world.script_errors or not enemies or _count_enemies(world) != enemies:
        raise UnfairRunError(f"the crowd stopped doing its work: {world.outcome or world.script_errors}")
    return Timing(logic / seconds * 1e3, drawing / seconds * 1e3, "\n".join(log))


def _count_enemies(world: engine.World) -> int:
    return sum(each.get("is_enemy") and each.health > 0 for each in world.entities)
