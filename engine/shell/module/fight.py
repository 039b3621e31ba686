"""A level in play, with joining, continuing and the pause menu."""

from engine import World
from engine.module_world import ModuleWorld
from engine.shell.devices import DIRECTIONS
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.hud import Lobby
from engine.shell.module.options import ModuleOptions
from engine.shell.module.page import Page
from engine.shell.module.playthrough import Playthrough
from engine.shell.module.presenter import BARE_BONUS_LEVEL
from engine.shell.module.screen import ModuleScreen
from engine.shell.screens.base import Bookmark, Bout, Screen
from engine.shell.screens.widgets import Menu
from engine.shell.sprite import Frame

TICKS_A_COUNT = 400
CONTINUE_TICKS = 10 * TICKS_A_COUNT
FAREWELL_TICKS = TICKS_A_COUNT // 2
"""In place of the count, with no credit left."""


class LevelScreen(ModuleScreen, Bout):
    def __init__(self, cabinet: ModuleCabinet, playthrough: Playthrough) -> None:
        super().__init__(cabinet)
        self.playthrough = playthrough
        self.is_abandoned = False
        self._world, self._level = playthrough.world, playthrough.level
        self._seats = range(playthrough.set.max_players)
        self._ticks_to_continue: int | None = None

    @property
    def world(self) -> ModuleWorld:
        return self._world

    def bookmark(self) -> Bookmark:
        return self.playthrough.bookmark()

    def take_up(self, world: World) -> None:
        assert isinstance(world, ModuleWorld)
        self.playthrough.take_up(world)
        self._world, self._level, self._ticks_to_continue = world, self.playthrough.level, None
        self._seats = range(self.playthrough.set.max_players)

    def update(self) -> Screen | None:
        cabinet, playthrough, seating = self.cabinet, self.playthrough, self.cabinet.seating
        starts = any(seating.presses(seat).starts for seat in playthrough.survivors)
        if (starts and self._world.may_pause) or cabinet.is_escaping or cabinet.is_interrupted:
            return PauseScreen(self)
        if self._level.type != BARE_BONUS_LEVEL:
            self._welcome()
        if self.ticks % self._world.slowdown == 0 and self._world.outcome != "cleared":
            cabinet.recorder.step(*map(seating.held, range(len(self._world.players))))
            cabinet.follow(self._world)
            playthrough.watch_level()
        if cabinet.lingers:
            return None
        return self.finish() if self._world.outcome == "cleared" or self._gives_up() else None

    def _welcome(self) -> None:
        """Start costs a credit, and the next button brings the chosen fighter in."""
        playthrough, seating, is_barred = self.playthrough, self.cabinet.seating, self._world.joining_barred
        newcomers = seating.admit(len(self._seats))
        for seat in sorted(seating.taken.keys() - playthrough.survivors.keys()):
            presses, others = seating.presses(seat), playthrough.others(seat)
            if seat in playthrough.choosing:
                if (presses.buttons & ~DIRECTIONS or playthrough.forced_choice(seat)) and not is_barred:
                    playthrough.join_level(seat)
                    seating.swallow(seat)
                else:
                    playthrough.choosing[seat] = playthrough.roster.steer(
                        playthrough.choosing[seat], presses, others
                    )
            elif (presses.starts or seat in newcomers) and playthrough.credits(seat) and not is_barred:
                playthrough.pay_to_join(seat)
                playthrough.choosing[seat] = playthrough.forced_choice(seat) or playthrough.roster.first(
                    others
                )
            elif seat in newcomers:
                seating.leave(seat)

    def _gives_up(self) -> bool:
        """Counts down while every player is out. One who is choosing a fighter is waited for."""
        playthrough = self.playthrough
        if self._world.outcome != "game_over":
            self._ticks_to_continue = None
            return False
        if self._world.is_final:
            return True
        is_open = not self._world.joining_barred and self._level.type != BARE_BONUS_LEVEL
        if self._ticks_to_continue is None:
            has_hope = is_open and any(map(playthrough.credits, self._seats))
            self._ticks_to_continue = CONTINUE_TICKS if has_hope else FAREWELL_TICKS
        self._ticks_to_continue = max(self._ticks_to_continue - 1, 0)
        return not self._ticks_to_continue and not (is_open and playthrough.choosing)

    def draw(self) -> Frame:
        playthrough, ticks = self.playthrough, self._ticks_to_continue
        credits = [playthrough.credits(seat) for seat in self._seats]
        lobby = Lobby(credits, playthrough.choosing, None if ticks is None else ticks // TICKS_A_COUNT)
        return self.cabinet.presenter.frame_with(self._world, lobby)

    def close(self) -> None:
        self.cabinet.drain_log(self._world)


class PauseScreen(ModuleScreen):
    is_still = holds_log = True

    def __init__(self, level: LevelScreen) -> None:
        super().__init__(level.cabinet)
        self._level = level
        self._behind = level.draw()
        self.menu = Menu(self.cabinet, ("Continue", "End Game", "Options"))
        self.cabinet.audio.pause()
        self.cabinet.play("pause")

    def update(self) -> Screen | None:
        cabinet = self.cabinet
        self.menu.steer()
        choice = "Continue" if cabinet.goes_back else self.menu.item if cabinet.presses.confirms else None
        if choice is None:
            return None
        cabinet.play("menu_select")
        if choice == "Options":
            return ModuleOptions(self)
        cabinet.audio.resume()
        self._level.is_abandoned = choice == "End Game"
        return self.finish() if self._level.is_abandoned else self._level

    def draw(self) -> Frame:
        page, design, say = Page(self.art, self._behind.copy()), self.art.layout.pause, self.art.say
        y = page.line_y(design.title_font, -2) + design.title_y
        page.centre_at(y, design.title_font, say("Pause"), design.title_x)
        for line, item in enumerate(self.menu.items, -1):
            font = design.chosen_font if item == self.menu.item else design.font
            page.centre_at(page.line_y(font, line) + design.y, font, say(item), design.x)
        return page.frame
