"""What all screens share: the game, the players' devices and files, sound and the log."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing
from weakref import WeakSet

from engine import Button, Game, LogLine, World
from engine.replay import Recorder
from engine.shell import memory
from engine.shell.audio import Audio
from engine.shell.bindings import KEYBOARD_1, PACK_ACTIONS, label
from engine.shell.campaign import Campaign
from engine.shell.controls import Command, Controls
from engine.shell.devices import Presses
from engine.shell.gallery import Gallery
from engine.shell.log_panel import LogPanel
from engine.shell.namesakes import save_key
from engine.shell.presenter import Presenter
from engine.shell.scores import PLACES, HighScores
from engine.shell.seating import Seating
from engine.shell.settings import FULL_VOLUME, Settings
from engine.shell.storage import home

SOUNDS = (
    *("menu_move", "menu_select", "menu_back", "tally", "countdown", "join"),
    *("pause", "stage_clear", "game_over"),
)

OnLog = Callable[[LogLine], object]


def _next_seed(seed: int) -> int:
    """One step of a full-period generator, so that no seed comes round again soon."""
    return (seed * 1664525 + 1013904223) % 2**32


class Cabinet:
    """Needs no window. `devices` closes the sound and the pads.

    Unless it `saves`, scores and saved games are read as usual and last only until it closes. One that is
    only `watching` writes no settings either.
    """

    actions = PACK_ACTIONS
    kind_of_presenter = Presenter
    score_places = PLACES
    music_gain = effects_gain = 1.0

    def __init__(
        self,
        game: Game,
        recorder: Recorder,
        devices: ExitStack,
        *,
        seed: int,
        overrides: Mapping[str, object],
        on_log: OnLog,
        saves: bool = True,
        watching: bool = False,
    ) -> None:
        self._dress(game)
        self.log: LogPanel | None = LogPanel(self.skin, 320)
        self.seconds = 0.0
        self.script_errors: list[str] = []
        self.recorder = recorder
        recorder.warn = self.warn
        self._seed = seed
        self._on_log = on_log
        self._told: set[str] = set()
        self._home, self._saves = home(), saves and not watching
        self.settings = Settings(self._home, game.name, overrides, self._warn_once, not watching)
        self._save_key = save_key(self._home, game, self._warn_once, self._saves)
        self.scores = HighScores(self._home, self._save_key, self._warn_once, self.score_places, self._saves)
        self.audio = devices.enter_context(closing(Audio(self.warn)))
        self.controls = devices.enter_context(closing(Controls(self.settings, self.actions)))
        self.seating = Seating()
        self.presses = Presses()
        """This tick's, from every device."""
        self.is_escaping = False
        self.is_interrupted = False
        """This tick the window lost the focus, or a seat its pad."""
        self.is_running = True
        self.lingers = False
        """Whether a fight stays on the screen after its level has ended."""
        self._commands: deque[Command] = deque()
        self._layout = KEYBOARD_1
        self._followed: WeakSet[World] = WeakSet()
        self._set_volumes()
        self._prepare()

    def _dress(self, game: Game) -> None:
        self.presenter = self.kind_of_presenter(game)
        self.game, self.skin = game, self.presenter.skin
        self.gallery = Gallery(game, self.warn)
        game.on_fault(lambda fault: self.warn(f"{fault.file}:{fault.line}: {fault.message}"))

    def adopt(self, game: Game) -> None:
        """Goes on with a new version of the game. Raises ContentError, with nothing changed."""
        self._dress(game)
        music, loops, loop_offset = self.audio.track
        newer = music and game.asset(music.path)
        if music and newer and newer != music and newer.location == music.location:
            self.audio.play_music(newer, loops, loop_offset)

    def _prepare(self) -> None:
        for sound in (*map(self.game.sound, SOUNDS), *self.game.sounds):
            self.audio.load(sound)

    def _warn_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self.warn(text)

    def warn(self, text: str) -> None:
        self._show(LogLine("warning", text))

    def _show(self, line: LogLine) -> None:
        if self.log:
            self.log.add(line, self.seconds)
        self._on_log(line)

    def obey(self, commands: Iterable[Command]) -> None:
        for command in commands:
            if command is Command.QUIT:
                self.is_running = False
            elif command is Command.FULLSCREEN:
                self.choose("fullscreen", not self.settings.options.fullscreen)
            elif command is not Command.REDRAW:
                self._commands.append(command)

    def read_input(self) -> None:
        """Begins a tick."""
        devices = self.controls.devices
        for device in devices:
            device.tick(1 / self.game.tick_rate)
        lost = self.seating.update(devices)
        buttons = Button.NONE
        for device in devices:
            buttons |= device.presses.buttons
            if device.pressed:
                self._layout = device.layout
        command = self._commands.popleft() if self._commands else None
        self.presses = Presses(buttons)
        self.is_escaping = command is Command.ESCAPE
        self.is_interrupted = command is Command.SUSPEND or bool(lost)

    @property
    def goes_back(self) -> bool:
        return self.is_escaping or self.presses.cancels

    def key(self, action: str, seat: int | None = None) -> str:
        """What to press for an action on a seat's device, or else on the one used last."""
        device = None if seat is None else self.seating.taken.get(seat)
        names = self.settings.layouts[device.layout if device else self._layout][action]
        return label(names[0]).upper() if names else "-"

    def choose(self, option: str, value: object) -> None:
        self.settings.choose(option, value)
        self._set_volumes()

    def _set_volumes(self) -> None:
        options = self.settings.options
        self.audio.set_volumes(
            self.music_gain * options.music_volume / FULL_VOLUME,
            self.effects_gain * options.effects_volume / FULL_VOLUME,
        )

    def play(self, sound: str) -> None:
        self.audio.play(self.game.sound(sound))

    def play_music(self, name: str | None) -> None:
        self.audio.play_music(self.game.asset(f"Music/{name}.ogg") if name else None)

    def take_seed(self) -> int:
        seed, self._seed = self._seed, _next_seed(self._seed)
        return seed

    def begin(self, fighters: Mapping[int, str], level: str | None = None) -> Campaign:
        return Campaign(self.game, self.recorder, self.settings.options, fighters, self.take_seed(), level)

    def follow(self, world: World) -> None:
        """Call after each of a world's ticks."""
        self.presenter.observe(world)
        self.audio.play_events(world.events, world.setup.width)
        self.audio.play_music(None if world.outcome else world.music)
        self._finish_following(world)

    def _finish_following(self, world: World) -> None:
        self.drain_log(world)
        if world not in self._followed:
            self._followed.add(world)
            memory.tidy()

    def drain_log(self, world: World) -> None:
        self.script_errors += [error for error in world.script_errors if error not in self.script_errors]
        for line in world.read_log():
            self._show(line)
