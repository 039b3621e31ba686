"""One sitting of developer play. It needs no window and reads no clock to play by."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from engine import ContentError, Diagnostic, Game, ScriptLimitError, Setup
from engine.content.writing import require_folder_of
from engine.shell.app import kind_of_cabinet
from engine.shell.cabinet import OnLog
from engine.shell.controls import Command
from engine.shell.dev.console import Console
from engine.shell.dev.inspector import Inspector
from engine.shell.dev.keys import Click, Keys, Press, Start, Tool
from engine.shell.dev.stage import Stage
from engine.shell.dev.timeline import Timeline
from engine.shell.dev.watcher import News, Refused, Reloaded, Watcher
from engine.shell.pacer import briefly
from engine.shell.sprite import Frame

SLOWDOWNS = (1, 2, 4, 8)
REPEAT_DELAY_SECONDS = 0.35
REPEAT_SLOWDOWN = 4
"""A step key that is held plays at a quarter of the speed."""
BIG_STEP = 10
"""Ticks, with Shift."""
REWIND_SPEEDS = (1, 2, 4)
"""In the first second of holding the key, the next, and from then on."""
MOST_WAITS = 256
"""A module's own slow motion spends ticks of the screen without one of the world."""


class Session:
    """`devices` closes it."""

    def __init__(
        self,
        game: Game,
        opening: Setup,
        spawns: Sequence[str],
        devices: ExitStack,
        overrides: Mapping[str, object],
        terminal: OnLog,
        record: Path | None = None,
    ) -> None:
        if record:
            require_folder_of(record)
        self._watcher = devices.enter_context(closing(Watcher(game)))
        self.console = Console(terminal, game)
        self.timeline = Timeline(game, record)
        self.cabinet = kind_of_cabinet(game)(
            game,
            self.timeline,
            devices,
            seed=opening.seed,
            overrides=overrides,
            on_log=self.console.add,
            saves=False,
        )
        self.cabinet.log = None
        self.keys = Keys(self.cabinet.settings)
        self.cabinet.controls.listener = self.keys.listen
        for tool in self.keys.taken:
            self.cabinet.warn(
                f"{tool.value} is a player's key in settings.json, so it does nothing else here"
            )
        self.stage = Stage(self.cabinet, self.timeline, opening, spawns)
        self.console.clock = lambda: self.stage.world.tick if self.stage.world else None
        self.inspector = Inspector()
        self.shows_panels = True
        self.shows_boxes = self.is_paused = False
        self.slowdown = 1
        self.clicks: list[Click] = []
        """For the overlay, which knows what is where."""
        self._newest = game
        """That has loaded. The running world may have refused it."""
        self._load_faults: list[Diagnostic] = []
        self._beats = 0
        """Ticks of real time."""
        self._pressed_at = 0
        self._is_silent = False
        self._frame = self.stage.director.frame()
        devices.push(lambda _, error, __: self.timeline.finish(self._newest, has_failed=error is not None))

    @property
    def is_rewinding(self) -> bool:
        return Tool.REWIND in self.keys.held and self.stage.bout is not None

    def make_way(self, seconds: float) -> None:
        """Waits for a reload that is under way, which is quicker with the interpreter to itself."""
        self._watcher.is_idle.wait(seconds)

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """A fault that would end ordinary play only stops it, until the next save or restart."""
        try:
            yield
        except ContentError as error:
            self.console.refuse([fault for fault in error.diagnostics if fault.severity == "error"])
        except ScriptLimitError as error:
            self.console.refuse([Diagnostic("error", str(self._newest.path), 1, f"{error}; press F5")])
            self.is_paused = True

    def run(self, beats: int, clock: Callable[[], float] = lambda: 0) -> bool:
        """Lets `beats` ticks of real time pass. Returns whether anything but time has happened.

        If `clock` shows that ticks are slow, the rest give way to the next frame.
        """
        commands = self.cabinet.controls.poll()
        # The author is in an editor half of the time, and wants to see the fight and not a pause menu.
        self.cabinet.obey(each for each in commands if each is not Command.SUSPEND)
        self.is_paused &= Command.ESCAPE not in commands
        news = self._watcher.take_news()
        has_happened = bool(commands or news or self.keys.inputs)
        for each in news:
            self._take(each)
        while self.keys.inputs:
            with self._surviving():
                self._obey(self.keys.inputs.popleft())
        with self._surviving():
            self._pass(beats, clock)
        self._hush(self.is_paused or self.is_rewinding)
        return has_happened

    def frame(self) -> Frame:
        """The game's own picture; the last one, if it cannot be drawn."""
        if self.stage.director.is_stale:
            with self._surviving():
                self._frame = self.stage.director.frame()
        return self._frame

    def _take(self, news: News) -> None:
        if isinstance(news, Refused):
            self._load_faults = news.faults
            self.console.refuse(news.faults)
        elif isinstance(news, Reloaded):
            with self._surviving():
                self._swap(news)
        else:
            self.console.review(news.warnings)

    def _swap(self, news: Reloaded) -> None:
        self._newest, self._load_faults = news.game, []
        self.console.game = news.game
        self.stage.adopt(news.game)
        self.console.refuse([])
        self._recount_script_errors()
        names = [file.name for file in news.files]
        what = ", ".join(names) if 0 < len(names) <= 3 else f"{len(names)} files"
        self.console.note(f"reloaded {what} in {(time.perf_counter() - news.noticed_at) * 1000:.0f} ms")

    def _obey(self, given: Press | Click | Start) -> None:
        if isinstance(given, Click):
            self.clicks.append(given)
        elif isinstance(given, Press):
            self._pressed_at = self._beats
            self._use(given.tool, -1 if given.is_shifted else 1, BIG_STEP if given.is_shifted else 1)
        elif self.is_paused or self.stage.is_arena:
            self.is_paused = not self.is_paused
            if not self.stage.is_held:
                self._swallow_presses()

    def _swallow_presses(self) -> None:
        for device in self.cabinet.controls.devices:
            device.tick(0)
            device.swallow()

    def _use(self, tool: Tool, way: int, ticks: int) -> None:
        match tool:
            case Tool.PANELS:
                self.shows_panels = not self.shows_panels
            case Tool.BOXES:
                self.shows_boxes = not self.shows_boxes
            case Tool.SLOW:
                self.slowdown = SLOWDOWNS[(SLOWDOWNS.index(self.slowdown) + way) % len(SLOWDOWNS)]
            case Tool.PAUSE:
                self.is_paused = not self.is_paused
            case Tool.STEP | Tool.STEP_BACK:
                self.is_paused = True
                self._step(ticks if tool is Tool.STEP else -ticks)
            case Tool.INSPECT if self.stage.world:
                self.inspector.turn(self.stage.world, way)
            case Tool.RESTART | Tool.NEXT_LEVEL | Tool.PREVIOUS_LEVEL:
                self._begin({Tool.NEXT_LEVEL: 1, Tool.PREVIOUS_LEVEL: -1}.get(tool, 0))

    def _begin(self, levels_on: int) -> None:
        """A fresh world can take content that the running one could not."""
        self.console.keep_script_errors(())
        self.console.refuse(self._load_faults)
        if levels_on:
            self.stage.change_level(self._newest, levels_on)
        else:
            self.stage.restart(self._newest)
        self._is_silent = False

    def _recount_script_errors(self) -> None:
        self.console.keep_script_errors(self.stage.script_errors)

    def _rewind(self, ticks: int) -> None:
        self.stage.rewind(ticks)
        self._recount_script_errors()

    def _step(self, ticks: int) -> None:
        stage = self.stage
        if ticks < 0:
            self._rewind(-ticks)
        for _ in range(ticks):
            position = self.timeline.position
            for _ in range(MOST_WAITS):
                stage.tick()
                if self.timeline.position != position or stage.bout is None or stage.is_held:
                    break

    def _pass(self, beats: int, clock: Callable[[], float]) -> None:
        before, self._beats = self._beats, self._beats + beats
        held, seconds_held = self.keys.held, (before - self._pressed_at) / self.cabinet.game.tick_rate

        def share(slowdown: int) -> int:
            return self._beats // slowdown - before // slowdown

        if self.is_rewinding:
            speed = REWIND_SPEEDS[min(int(seconds_held), len(REWIND_SPEEDS) - 1)]
            self._rewind(share(self.slowdown) * speed)
        elif not self.is_paused:
            for _ in briefly(share(self.slowdown), clock):
                if self.cabinet.is_running:
                    self.stage.tick()
        elif seconds_held >= REPEAT_DELAY_SECONDS:
            ticks = share(REPEAT_SLOWDOWN) * ((Tool.STEP in held) - (Tool.STEP_BACK in held))
            if ticks < 0:
                self._rewind(-ticks)
            for _ in briefly(ticks, clock):
                self._step(1)

    def _hush(self, is_silent: bool) -> None:
        if is_silent != self._is_silent:
            self._is_silent = is_silent
            (self.cabinet.audio.pause if is_silent else self.cabinet.audio.resume)()
