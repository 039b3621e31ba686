"""The main loop of developer play."""

import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from engine import Game, Setup
from engine.shell.app import SHORTEST_FRAME
from engine.shell.cabinet import OnLog
from engine.shell.dev.overlay import Overlay
from engine.shell.dev.session import Session
from engine.shell.dev.window import DevWindow
from engine.shell.pacer import Pacer
from engine.shell.sdl import video

SWITCH_SECONDS = 0.0002
"""Each call to SDL gives up the interpreter, and waits this long for it while a reload is running."""
STILL_SECONDS = 0.1
"""Between drawings while nothing moves, or a reload has better use for the interpreter."""


def _run(session: Session, devices: ExitStack) -> None:
    cabinet, first = session.cabinet, session.frame()
    title, size = f"Beltline - {cabinet.game.name} (dev)", (first.shape[1], first.shape[0])
    window = DevWindow(title, size, cabinet.settings.options.fullscreen, Overlay(session))
    devices.enter_context(closing(window))
    pacer = Pacer(cabinet.game.tick_rate, time.perf_counter())
    next_frame = shown_at = 0.0
    while cabinet.is_running:
        session.make_way(STILL_SECONDS)
        now = time.perf_counter()
        time.sleep(max(pacer.wait(now), next_frame - now))
        if cabinet.game.tick_rate > (refresh_rate := window.refresh_rate):
            next_frame = time.perf_counter() + SHORTEST_FRAME / refresh_rate
        has_happened = session.run(pacer.take(time.perf_counter()), time.perf_counter)
        while session.clicks:
            window.click(*session.clicks.pop(0))
        window.set_fullscreen(cabinet.settings.options.fullscreen)
        if has_happened or session.stage.director.is_stale or now - shown_at > STILL_SECONDS:
            window.show(session.frame())
            shown_at = now


def develop(
    game: Game,
    opening: Setup,
    spawns: Sequence[str],
    record: Path | None,
    overrides: Mapping[str, object],
    terminal: OnLog,
) -> bool:
    """Runs until the author quits, and returns whether no error was left standing."""
    with ExitStack() as devices:
        devices.enter_context(video())
        devices.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(SWITCH_SECONDS)
        session = Session(game, opening, spawns, devices, overrides, terminal, record)
        _run(session, devices)
    return not session.console.errors
