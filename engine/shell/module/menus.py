"""The menus between the title and the select screen."""

from collections.abc import Mapping

from engine._core.strokes import paint
from engine.shell.module.art import CHOSEN, HEADING, PLAIN
from engine.shell.module.attract import IDLE_SECONDS
from engine.shell.module.bars import outline
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.options import ModuleOptions
from engine.shell.module.page import Page
from engine.shell.module.playthrough import resumable_games
from engine.shell.module.screen import ModuleScreen
from engine.shell.screens.base import Screen
from engine.shell.screens.widgets import Menu
from engine.shell.sprite import Frame, fill

BACK, BACK_LINE = "Back", 6
SETS_TO_A_PAGE = 5


class MenuScreen(ModuleScreen):
    variants: tuple[str, ...] = ("in_menuscreen",)
    is_still = True

    def __init__(self, cabinet: ModuleCabinet, lines: Mapping[str, int]) -> None:
        """`lines` has each item's line, by its English text."""
        super().__init__(cabinet)
        self.menu = Menu(cabinet, list(lines))
        self.choice = BACK
        self._lines = lines

    def may_choose(self) -> bool:
        return True

    def update(self) -> Screen | None:
        self.menu.steer()
        if self.cabinet.goes_back:
            self.choice = BACK
        elif self.cabinet.presses.confirms and self.may_choose():
            self.choice = self.menu.item
        else:
            return None
        self.cabinet.play("menu_select")
        return self.finish()

    def draw(self) -> Frame:
        page = self.page(self.art.background("titleb") or self.art.background("title"))
        self.write(page)
        return page.frame

    def font_of(self, item: str) -> int:
        return CHOSEN if item == self.menu.item else PLAIN

    def write(self, page: Page) -> None:
        for item, line in self._lines.items():
            page.centre(line, self.font_of(item), self.art.say(item))


class MainMenu(MenuScreen):
    def __init__(self, cabinet: ModuleCabinet) -> None:
        items = "Start Game", "Options", "How To Play", "Hall Of Fame", "Quit"
        super().__init__(cabinet, {item: line for line, item in enumerate(items, 2)})
        self.is_idle = False

    def update(self) -> Screen | None:
        if self.cabinet.presses.buttons:
            self.ticks = 0
        if self.cabinet.presses.confirms and self.menu.item == "Options":
            self.cabinet.play("menu_select")
            return ModuleOptions(self)
        self.is_idle = self.seconds >= IDLE_SECONDS
        return self.finish() if self.is_idle else super().update()


class ModeMenu(MenuScreen):
    variants = ("in_menuscreen", "in_start_game")

    def __init__(self, cabinet: ModuleCabinet) -> None:
        super().__init__(cabinet, {"New Game": 3, "Load Game": 4, BACK: BACK_LINE})

    def write(self, page: Page) -> None:
        page.centre(1, HEADING, self.art.say("Choose Mode"))
        super().write(page)


class SetMenu(MenuScreen):
    """Unless `choice` is BACK, `menu.row` is the set."""

    variants = (*ModeMenu.variants, "in_new_game")

    def __init__(self, cabinet: ModuleCabinet) -> None:
        super().__init__(cabinet, {BACK: BACK_LINE})
        self._sets = cabinet.module.campaigns.sets
        self._completions = cabinet.progress.completions
        self.menu.items = [*(f"set {owner.name}" for owner in self._sets), BACK]

    def may_choose(self) -> bool:
        return self.menu.item == BACK or self._completions >= self._sets[self.menu.row].completions_needed

    def _caption(self, index: int) -> str:
        say, needed = self.art.say, self._sets[index].completions_needed
        name = say(self._sets[index].name)
        if self._completions >= needed:
            return name
        if needed > 1:
            return say("%s - Finish Game %i Times To UnLock", name, needed)
        return say("%s - Finish Game To UnLock", name)

    def write(self, page: Page) -> None:
        page.centre(-2, HEADING, self.art.say("Game Mode"))
        super().write(page)
        count, row = len(self._sets), self.menu.row
        first = min(row, count - 1) // SETS_TO_A_PAGE * SETS_TO_A_PAGE
        for index in range(first, min(first + SETS_TO_A_PAGE, count)):
            page.centre(index - first, CHOSEN if index == row else PLAIN, self._caption(index))
        if count > SETS_TO_A_PAGE:
            x, y, white = (
                self.art.video.width // 5,
                page.line_y(PLAIN, 0) - 2,
                self.art.looks.colours["whitebox"],
            )
            height = page.line_y(PLAIN, SETS_TO_A_PAGE) + 2 - y
            paint(page.frame, outline(x, y, 9, height + 1, white))
            fill(page.frame, x + 1, y + row * (height - 3) // count, 7, 3, white)


class LoadMenu(MenuScreen):
    """Left and right go through the sets that have a saved game."""

    variants = (*ModeMenu.variants, "in_load_game")

    def __init__(self, cabinet: ModuleCabinet) -> None:
        super().__init__(cabinet, {BACK: BACK_LINE})
        self._games = list(resumable_games(cabinet).items())
        if self._games:
            self.menu.items = ["Mode:", BACK]

    @property
    def set_index(self) -> int:
        return self._games[0][0]

    def update(self) -> Screen | None:
        if (step := self.cabinet.presses.across) and self.menu.item != BACK:
            self._games = self._games[step:] + self._games[:step]
            self.cabinet.play("menu_move")
        return super().update()

    def write(self, page: Page) -> None:
        say, campaigns = self.art.say, self.cabinet.module.campaigns
        page.centre(-4, HEADING, say("Load Game"))
        super().write(page)
        page.pair(-2, PLAIN, say("Saved File:"), self.cabinet.game.name if self._games else say("Not Found!"))
        if not self._games:
            return
        saved = self._games[0][1]
        credits = saved.credits[:1] if campaigns.rules.shares_credits else saved.credits
        rows = {
            "Mode:": say(campaigns.sets[self.set_index].name),
            "Stage:": saved.stage,
            "Level:": saved.entry,
            "Credits:": "/".join(map(str, credits)),
            "Player Lives:": "/".join(str(player.lives if player else 0) for player in saved.players),
        }
        for line, (name, value) in enumerate(rows.items(), -1):
            page.pair(line, self.font_of(name), say(name), value)
