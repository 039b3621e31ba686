"""Tasks that need a process of their own. Each imports only what it measures, and prints JSON."""

import json
import os
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
FRAMES_A_SECOND = 10


def ask_child(task: str, *arguments: object, home: Path | None = None) -> dict[str, Any]:
    import subprocess

    settings = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONWARNINGS": "ignore"}
    settings["PYTHONDONTWRITEBYTECODE"] = ""  # as an installed Beltline has its bytecode
    if home:
        settings["BELTLINE_HOME"] = str(home)
    command = [sys.executable, "-m", "benchmarks.child", task, *map(str, arguments)]
    output = subprocess.run(command, cwd=ROOT, env=os.environ | settings, capture_output=True, check=False)
    if output.returncode:
        raise RuntimeError(f"{task} failed:\n{output.stderr.decode(errors='replace')}")
    return dict(json.loads(output.stdout))


def _kibibytes(field: str) -> int:
    """Linux only. VmRSS is the resident memory, and VmHWM its peak."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field))


def _finish(**results: object) -> None:
    """Leaves at once, since closing down is no part of any measure."""
    print(json.dumps(results), flush=True)
    os._exit(0)


def imports() -> None:
    import lupa.lua54  # noqa: F401
    import numpy  # noqa: F401
    import sdl2  # noqa: F401

    _finish(kibibytes=_kibibytes("VmHWM"))


def first_frame(*arguments: str) -> None:
    """`beltline play`, until its window has shown a frame."""
    from engine.cli import main
    from engine.shell.window import Window

    show = Window.show

    def show_and_finish(*given: Any) -> None:
        show(*given)
        _finish()

    Window.show = show_and_finish  # type: ignore[method-assign,assignment]
    main(["play", *arguments])


def crowd_memory(enemy: str, size: str) -> None:
    """What a second world adds, once a small one has paid for all that is loaded once."""
    import engine
    from benchmarks import crowds

    game = engine.load(crowds.PACK)
    worlds = [crowds.crowd(game, enemy, 1)]
    before = _kibibytes("VmRSS")
    worlds.append(crowds.crowd(game, enemy, int(size)))
    _finish(kibibytes=_kibibytes("VmRSS") - before)


def long_play(path: str, minutes: str) -> None:
    """The invincible bot plays level after level in the shell, with picture and sound but no waiting."""
    from collections.abc import Iterator
    from contextlib import ExitStack
    from itertools import cycle

    import engine
    from engine.replay import Recorder
    from engine.shell import memory
    from engine.shell.app import kind_of_cabinet
    from engine.shell.screens.base import Director
    from engine.shell.screens.playback import Playback
    from engine.shell.sdl import video
    from engine.shell.window import Window

    game = engine.load(path)

    def play() -> Iterator[engine.World]:
        for level in cycle(game.levels):
            world, bot = game.start(level, invincible=True), engine.Bot()
            yield world
            while world.outcome is None:
                world.step(bot.buttons(world))
                yield world

    with ExitStack() as devices:
        devices.enter_context(video())
        cabinet = kind_of_cabinet(game)(game, Recorder(game), devices, seed=0, overrides={}, on_log=id)
        worlds = play()
        first = next(worlds)
        director = Director(Playback(cabinet, first, worlds))
        window = Window("Benchmark", (first.width, first.height), False)
        del first
        memory.settle()  # as `beltline play` does
        resident = []
        for _ in range(int(minutes)):
            for _ in range(60 * FRAMES_A_SECOND):
                for _ in range(game.tick_rate // FRAMES_A_SECOND):
                    director.tick()
                window.show(director.frame())
            resident.append(_kibibytes("VmRSS"))
        _finish(kibibytes=_kibibytes("VmHWM"), by_minute=resident)


TASKS = {task.__name__: task for task in (imports, first_frame, crowd_memory, long_play)}

if __name__ == "__main__":
    TASKS[sys.argv[1]](*sys.argv[2:])
