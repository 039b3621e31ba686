"""The window's main loop, for playing a game or watching a replay."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing

from engine import Game, LogLine, Setup, World
from engine.replay import Recorder
from engine.shell.cabinet import Cabinet, OnLog
from engine.shell.pacer import Pacer, briefly
from engine.shell.screens.base import Director, Screen
from engine.shell.screens.playback import Playback
from engine.shell.sdl import NoDisplayError, has_display, video
from engine.shell.window import Window

__all__ = ["NoDisplayError", "first_screen", "has_display", "kind_of_cabinet", "play", "video", "watch"]

SHORTEST_FRAME = 0.95
"""Of the display's period. A little under 1, so that waiting for a refresh never misses one."""


def _ignore(*_: LogLine) -> None:
    pass


def _run(screen: Screen, devices: ExitStack, on_first_frame: Callable[[], object] = _ignore) -> None:
    cabinet, director = screen.cabinet, Director(screen)
    first = director.frame()
    size = first.shape[1], first.shape[0]
    window = Window(f"Beltline - {cabinet.game.name}", size, cabinet.settings.options.fullscreen)
    devices.enter_context(closing(window))
    devices.callback(lambda: director.screen.close())
    window.show(first)
    on_first_frame()
    pacer = Pacer(cabinet.game.tick_rate, time.perf_counter())
    next_frame = 0.0
    while cabinet.is_running:
        now = time.perf_counter()
        time.sleep(max(pacer.wait(now), next_frame - now))
        if cabinet.game.tick_rate > (refresh_rate := window.refresh_rate):
            next_frame = time.perf_counter() + SHORTEST_FRAME / refresh_rate
        commands = cabinet.controls.poll()
        cabinet.obey(commands)
        for _ in briefly(pacer.take(time.perf_counter()), time.perf_counter):
            if cabinet.is_running:
                director.tick()
        window.set_fullscreen(cabinet.settings.options.fullscreen)
        if commands or director.is_stale:
            window.show(director.frame())


def kind_of_cabinet(game: Game) -> type[Cabinet]:
    if not game.module:
        return Cabinet
    from engine.shell.module.cabinet import ModuleCabinet  # here, so that a pack starts without it

    return ModuleCabinet


def first_screen(cabinet: Cabinet, opening: Setup | None) -> Screen:
    """The title, or else a fight with the level and fighters of `opening`."""
    if cabinet.game.module:
        from engine.shell.module import flow
        from engine.shell.module.cabinet import ModuleCabinet

        assert isinstance(cabinet, ModuleCabinet)
        return flow.first_screen(cabinet, opening)
    from engine.shell.screens.fight import Fight
    from engine.shell.screens.title import Title

    title = Title(cabinet)
    if opening is None:
        return title
    fighters = {seat: name for seat, name in enumerate(opening.players) if name}
    cabinet.seating.reset(fighters)
    return Fight(title, cabinet.begin(fighters, opening.level))


def play(
    game: Game,
    recorder: Recorder,
    *,
    seed: int = 0,
    opening: Setup | None = None,
    overrides: Mapping[str, object] | None = None,
    on_log: OnLog = _ignore,
    on_first_frame: Callable[[], object] = _ignore,
) -> list[str]:
    """Runs until the player quits, and returns the script errors met. `overrides` go by option.

    Raises NoDisplayError before anything is recorded.
    """
    with ExitStack() as devices:
        devices.enter_context(video())
        cabinet = kind_of_cabinet(game)(
            game, recorder, devices, seed=seed, overrides=overrides or {}, on_log=on_log
        )
        _run(first_screen(cabinet, opening), devices, on_first_frame)
    return cabinet.script_errors


def watch(game: Game, worlds: Iterator[World], *, fullscreen: bool = False, on_log: OnLog = _ignore) -> bool:
    """Shows one of `game`'s worlds a tick, and returns whether the last was reached."""
    first = next(worlds, None)
    if first is None:
        return True
    with ExitStack() as devices:
        devices.enter_context(video())
        overrides = {"fullscreen": True} if fullscreen else {}
        cabinet = kind_of_cabinet(game)(
            game, Recorder(game), devices, seed=0, overrides=overrides, on_log=on_log, watching=True
        )
        playback = Playback(cabinet, first, worlds)
        _run(playback, devices)
    return playback.has_ended
