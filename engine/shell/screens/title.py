"""The title, and the demo that plays when it is left alone."""

from engine import Bot
from engine.shell.cabinet import Cabinet
from engine.shell.font import Ink
from engine.shell.screens.base import Screen
from engine.shell.screens.high_scores import ScoreTable
from engine.shell.screens.options import OptionsMenu
from engine.shell.screens.select import Select
from engine.shell.screens.widgets import ROW_HEIGHT, Menu, blinks, centred_panel, prompts
from engine.shell.settings import IMPROVEMENTS
from engine.shell.sprite import Frame

IDLE_SECONDS = 15
DEMO_SECONDS = 30
LOGO_MIDDLE = 66
MENU_TOP = 128


class Title(Screen):
    """Every other screen leads back to this one."""

    is_still = True

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        self.menu = Menu(cabinet, ("START", "OPTIONS", "HIGH SCORES", "QUIT"))
        self._idle_since = 0.0
        self._demos = 0

    def update(self) -> Screen | None:
        cabinet = self.cabinet
        cabinet.play_music("title")
        cabinet.seating.reset()
        self.menu.steer()
        if cabinet.presses.buttons or cabinet.is_escaping:
            self._idle_since = self.seconds
        if cabinet.presses.confirms or (cabinet.is_escaping and self.menu.item == "QUIT"):
            cabinet.play("menu_select")
            return self._open(self.menu.item)
        if cabinet.is_escaping:
            self.menu.row = self.menu.items.index("QUIT")
            cabinet.play("menu_back")
        if self.seconds - self._idle_since >= IDLE_SECONDS:
            self._idle_since = self.seconds
            self._demos += 1
            return Demo(self, self._demos - 1)
        return None

    def _open(self, item: str) -> Screen | None:
        if item == "QUIT":
            self.cabinet.is_running = False
            return None
        if item == "START" and not self.cabinet.game.players:
            self.cabinet.warn('there is nobody to play as: no entity of this game has "isPlayable": true')
            return None
        return {"START": Select, "OPTIONS": OptionsMenu, "HIGH SCORES": ScoreTable}[item](self)

    def draw(self) -> Frame:
        frame, skin = self.backdrop(is_dim=False), self.skin
        if logo := self.cabinet.gallery.logo():
            logo.draw_centred(frame, LOGO_MIDDLE - logo.height // 2)
        else:
            lines = list(skin.large.wrap(self.cabinet.game.name.upper(), frame.shape[1] - 32))[:4]
            top = LOGO_MIDDLE - len(lines) * skin.large.height // 2
            for row, line in enumerate(lines):
                skin.large.render(line, Ink.FIRE).draw_centred(frame, top + row * skin.large.height)
        centred_panel(frame, MENU_TOP, 124, ROW_HEIGHT * len(self.menu.items) + 12)
        self.menu.draw(frame, MENU_TOP + 8)
        prompts(skin, frame, (f"{self.cabinet.key('start')} / {self.cabinet.key('attack')}", "choose"))
        return frame


class Demo(Screen):
    """Bots play, each time the next level with the next fighters. It is not recorded."""

    def __init__(self, title: Screen, number: int) -> None:
        super().__init__(title.cabinet)
        self._title = title
        game, options = self.cabinet.game, self.cabinet.settings.options
        count = len(game.players)
        self.world = game.start(
            game.levels[number % len(game.levels)],
            [game.players[(2 * number + seat) % count] for seat in range(min(count, 2))],
            seed=number,
            width=options.width,
            improvements=IMPROVEMENTS[options.rules],
        )
        self._bots = [Bot(seat.number) for seat in self.world.seats]

    def update(self) -> Screen | None:
        if self.cabinet.presses.buttons or self.cabinet.is_escaping:
            self.cabinet.audio.stop_sounds()
            return self._title
        if self.seconds >= DEMO_SECONDS or self.world.outcome:
            return ScoreTable(self._title, is_passing=True)
        self.world.step(*(bot.buttons(self.world) for bot in self._bots))
        self.cabinet.follow(self.world)
        return None

    def draw(self) -> Frame:
        frame = self.cabinet.presenter.frame(self.world)
        prompts(self.skin, frame, ("PRESS START" if blinks(self.seconds / 2) else "DEMO", ""))
        return frame
