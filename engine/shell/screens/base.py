"""What every screen is."""

from abc import ABC, abstractmethod

from engine.shell.cabinet import Cabinet
from engine.shell.sprite import Frame

FADE_SECONDS = 0.2
FADE_STEPS = 4


class Screen(ABC):
    fades_in = True
    holds_log = False
    """Whether log lines stay for as long as this screen does."""

    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self.skin = cabinet.skin
        self.ticks = 0

    @property
    def seconds(self) -> float:
        return self.ticks / self.cabinet.game.tick_rate

    def every(self, seconds: float) -> bool:
        """True on one tick in each such span."""
        return self.ticks % max(round(seconds * self.cabinet.game.tick_rate), 1) == 0

    def backdrop(self, name: str = "title", *, is_dim: bool = True) -> Frame:
        return self.cabinet.gallery.backdrop(name, self.cabinet.settings.options.width, is_dim)

    @abstractmethod
    def update(self) -> "Screen | None":
        """Runs a tick, and returns the screen to change to, if any."""

    @abstractmethod
    def draw(self) -> Frame:
        """A new frame."""

    def close(self) -> None:  # noqa: B027 - most screens have nothing to save
        """The window is closing on this screen."""


class Director:
    """Runs one screen after another."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._cabinet = screen.cabinet

    def tick(self) -> None:
        cabinet = self._cabinet
        cabinet.read_input()
        self.screen.ticks += 1
        if not self.screen.holds_log:
            cabinet.seconds += 1 / cabinet.game.tick_rate
        if following := self.screen.update():
            self.screen = following
            for device in cabinet.controls.devices:
                device.swallow()

    def frame(self) -> Frame:
        frame = self.screen.draw()
        if self.screen.fades_in and self.screen.seconds < FADE_SECONDS:
            frame //= FADE_STEPS
            frame *= 1 + int(self.screen.seconds / FADE_SECONDS * (FADE_STEPS - 1))
        self._cabinet.log.draw(frame, self._cabinet.seconds)
        return frame
