"""The window's main loop, for playing a game or watching a replay."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing

from engine import Game, LogLine, World
from engine.replay import Recorder
from engine.shell import screens
from engine.shell.audio import Audio
from engine.shell.controls import Command, Controls
from engine.shell.pacer import Pacer
from engine.shell.presenter import Presenter
from engine.shell.programmes import Campaign, Playback, Programme
from engine.shell.sdl import NoDisplayError, has_display, video
from engine.shell.window import Window

__all__ = ["NoDisplayError", "has_display", "play", "watch"]

IDLE_SECONDS = 0.03
"""Between looks at the input while no ticks run."""
JINGLES = {"cleared": "stage_clear", "game_over": "game_over"}
PRELOADED = ("pause", *JINGLES.values(), "hit_light", "hit_heavy")

OnLog = Callable[[LogLine], object]


class _Shell:
    def __init__(self, game: Game, world: World, devices: ExitStack, fullscreen: bool, on_log: OnLog) -> None:
        self._game = game
        self._on_log = on_log
        self._presenter = Presenter(game)
        self._log = screens.LogPanel(self._presenter.skin, world.setup.width)
        devices.enter_context(video())
        self._audio = devices.enter_context(closing(Audio()))
        self._controls = devices.enter_context(closing(Controls()))
        for name in PRELOADED:
            self._audio.load(game.sound(name))
        height, width = world.render().shape[:2]
        window = Window(f"Beltline - {game.name}", (width, height), fullscreen)
        self._window = devices.enter_context(closing(window))
        self._followed: World | None = None
        self._has_played_jingle = False
        self._is_paused = False
        self._seconds_played = 0.0

    def run(self, programme: Programme) -> bool:
        """Returns whether the programme came to its end, rather than the player quitting."""
        try:
            return self._loop(programme)
        finally:
            self._drain_log(programme.world)

    def _loop(self, programme: Programme) -> bool:
        self._follow(programme.world)
        self._draw(programme)
        pacer = Pacer(self._game.tick_rate, time.perf_counter())
        while True:
            was_idle = self._is_idle(programme)
            time.sleep(IDLE_SECONDS if was_idle else pacer.wait(time.perf_counter()))
            commands = self._controls.poll()
            if not all(self._obey(command, programme) for command in commands):
                return False
            if was_idle:
                self._controls.forget_taps()
                pacer.restart(time.perf_counter())
            ticks = 0 if self._is_idle(programme) else pacer.take(time.perf_counter())
            for _ in range(ticks):
                if not programme.advance(self._controls.take_buttons(), self._controls.guest_seats):
                    return True
                self._follow(programme.world)
            if ticks or commands:
                self._draw(programme)

    def _is_idle(self, programme: Programme) -> bool:
        return self._is_paused or programme.is_at_rest

    def _obey(self, command: Command, programme: Programme) -> bool:
        """Returns false to quit."""
        match command:
            case Command.QUIT:
                return False
            case Command.BACK if self._is_paused or programme.offers_again:
                return False
            case Command.START if programme.offers_again:
                programme.play_again()
                self._follow(programme.world)
            case Command.START if self._is_paused:
                self._is_paused = False
                self._audio.resume()
            case Command.START | Command.BACK | Command.SUSPEND:
                if not (self._is_paused or programme.offers_again):
                    self._is_paused = True
                    self._audio.pause()
                    self._audio.play(self._game.sound("pause"))
            case Command.FULLSCREEN:
                self._window.toggle_fullscreen()
        return True

    def _follow(self, world: World) -> None:
        """After each tick, and at the start of each world."""
        if world is not self._followed:
            self._followed = world
            self._has_played_jingle = False
            self._audio.stop_sounds()
            self._audio.play_music(world.music)
        self._seconds_played += 1 / self._game.tick_rate
        self._presenter.observe(world)
        self._audio.play_events(world.events, world.setup.width)
        if world.outcome and not self._has_played_jingle:
            self._has_played_jingle = True
            self._audio.play_music(None)
            self._audio.play(self._game.sound(JINGLES[world.outcome]))
        self._drain_log(world)

    def _drain_log(self, world: World) -> None:
        for line in world.read_log():
            self._log.add(line, self._seconds_played)
            self._on_log(line)

    def _draw(self, programme: Programme) -> None:
        world, skin = programme.world, self._presenter.skin
        frame = self._presenter.frame(world)
        if self._is_paused:
            screens.draw_pause(skin, frame, lists_controls=programme.takes_input)
        elif world.outcome:
            screens.draw_banner(skin, frame, world, offers_again=programme.offers_again)
        has_log = self._log.draw(frame, self._seconds_played)
        if programme.shows_hint and not (has_log or self._is_paused):
            screens.draw_hint(skin, frame)
        self._window.show(frame)


def _ignore(_: LogLine) -> None:
    pass


def play(world: World, recorder: Recorder, *, fullscreen: bool = False, on_log: OnLog = _ignore) -> list[str]:
    """Plays on from a fresh world until the player quits, and returns the script errors met.

    Raises NoDisplayError before anything is recorded.
    """
    with ExitStack() as devices:
        shell = _Shell(world.game, world, devices, fullscreen, on_log)
        campaign = Campaign(world, recorder)
        shell.run(campaign)
        return campaign.script_errors


def watch(game: Game, worlds: Iterator[World], *, fullscreen: bool = False, on_log: OnLog = _ignore) -> bool:
    """Shows one of `game`'s worlds a tick, and returns whether the last was reached."""
    first = next(worlds, None)
    if first is None:
        return True
    with ExitStack() as devices:
        return _Shell(game, first, devices, fullscreen, on_log).run(Playback(first, worlds))
