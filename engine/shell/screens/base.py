"""What every screen is."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from engine import World
from engine.shell.cabinet import Cabinet
from engine.shell.skin import Skin
from engine.shell.sprite import Frame

FADE_SECONDS = 0.2
FADE_STEPS = 4
STILL_SECONDS = 0.5
"""Between drawings of a still screen, for what changes without a press, such as the log."""


class Screen(ABC):
    fades_in = True
    is_still = False
    """Whether only a press changes the picture, which spares drawing it on every tick."""
    holds_log = False
    """Whether log lines stay for as long as this screen does."""

    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self.ticks = 0

    @property
    def skin(self) -> Skin:
        return self.cabinet.skin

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

    def accompany(self, is_arriving: bool) -> None:  # noqa: B027 - most screens have no scripts
        """Runs what goes on beside it: before each update, and once as it takes over from another screen."""

    def picture(self) -> Frame:
        """What `draw` gives, with anything that goes over it."""
        return self.draw()

    def close(self) -> None:  # noqa: B027 - most screens have nothing to save
        """The window is closing on this screen."""


Bookmark = Callable[[], None]
"""Puts back what was so when it was made."""


class Bout(Screen):
    """A screen on which a world is played."""

    @property
    @abstractmethod
    def world(self) -> World: ...

    @abstractmethod
    def bookmark(self) -> Bookmark:
        """Of what it keeps beside its world, such as credits."""

    @abstractmethod
    def take_up(self, world: World) -> None:
        """Goes on with a world of the same level that has been rewound, reloaded or begun anew."""


class Director:
    """Runs one screen after another."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._cabinet = screen.cabinet
        self.is_stale = True
        """Whether the next frame may differ from the last."""

    def tick(self) -> None:
        cabinet = self._cabinet
        cabinet.read_input()
        self.screen.ticks += 1
        if not self.screen.holds_log:
            cabinet.seconds += 1 / cabinet.game.tick_rate
        self.screen.accompany(is_arriving=False)
        if following := self.screen.update():
            self.screen = following
            for device in cabinet.controls.devices:
                device.swallow()
            following.accompany(is_arriving=True)
        screen = self.screen
        is_moving = not screen.is_still or screen.seconds < 2 * FADE_SECONDS or screen.every(STILL_SECONDS)
        self.is_stale |= bool(is_moving or following or cabinet.presses.buttons or cabinet.is_escaping)

    def frame(self) -> Frame:
        self.is_stale = False
        frame = self.screen.picture()
        if self.screen.fades_in and self.screen.seconds < FADE_SECONDS:
            frame //= FADE_STEPS
            frame *= 1 + int(self.screen.seconds / FADE_SECONDS * (FADE_STEPS - 1))
        if self._cabinet.log:
            self._cabinet.log.draw(frame, self._cabinet.seconds)
        return frame
