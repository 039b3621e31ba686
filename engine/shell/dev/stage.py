"""The game's own screens, made to stop at endings, go back, start again and take new content."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from engine import ContentError, Game, Setup, World
from engine.content.diagnostics import Place
from engine.probe import Probe
from engine.shell.app import first_screen
from engine.shell.cabinet import Cabinet
from engine.shell.dev.arena import Arena
from engine.shell.dev.timeline import Timeline
from engine.shell.module.attract import LoadingScreen, TitleScreen
from engine.shell.module.fight import PauseScreen
from engine.shell.screens.base import Bookmark, Bout, Director, Screen
from engine.shell.screens.pause import Pause
from engine.shell.screens.title import Title


def _outline(game: Game) -> object:
    """What the menus keep lists of."""
    module = game.module
    sets = module and [[(entry.kind, entry.path) for entry in each.entries] for each in module.campaigns.sets]
    return game.levels, game.players, game.enemies, sets, module and [model.name for model in module.models]


class Stage:
    """Its methods raise ContentError where the content does not let them go on."""

    def __init__(self, cabinet: Cabinet, timeline: Timeline, opening: Setup, spawns: Sequence[str]) -> None:
        self.cabinet = cabinet
        self.timeline = timeline
        self._opening = opening
        self._spawns = spawns
        self._bout: Bout | None = None
        """The latest, until the title shows."""
        self._beginning: Bookmark
        self._is_released = False
        """Whether the player has asked to go on from the end of a level."""
        self.probe: Probe
        self.director: Director
        self._open(cabinet.game)

    @property
    def bout(self) -> Bout | None:
        """The fight, while it is on the screen."""
        return self._bout if self._bout is self.director.screen else None

    @property
    def world(self) -> World | None:
        return self.bout.world if self.bout else None

    @property
    def script_errors(self) -> list[str]:
        """Those of the latest fight that neither an edit nor a rewind has undone."""
        return self._bout.world.script_errors if self._bout else []

    @property
    def is_arena(self) -> bool:
        return isinstance(self.bout, Arena)

    @property
    def is_held(self) -> bool:
        """Whether it waits at the end of a level, from where it can still be rewound."""
        return bool(self.world and self.world.outcome and not (self._is_released or self.is_arena))

    def _show(self, screen: Screen) -> None:
        self.cabinet.audio.stop_sounds()
        self.cabinet.audio.resume()
        self.director = Director(screen)
        while isinstance(self.director.screen, LoadingScreen):
            self.director.tick()
        self._notice_screen()

    def _notice_screen(self) -> None:
        screen = self.director.screen
        if isinstance(screen, Title | TitleScreen):
            self._bout = None
        elif isinstance(screen, Bout) and screen is not self._bout:
            self._bout, self._beginning = screen, screen.bookmark()
            screen.fades_in = False
            self._follow(screen.world)
            if not isinstance(screen, Arena):
                self._spawns, self._opening = (), screen.world.setup

    def _follow(self, world: World) -> None:
        self.probe, self._is_released = Probe(world), False
        self.cabinet.drain_log(world)

    def _open(self, game: Game) -> None:
        """Goes straight to the arena, or else to the opening level or the game's first."""
        cabinet, opening = self.cabinet, self._opening
        fighters = tuple(name and self._fighter(game, name) for name in opening.players)
        level = opening.level if opening.level in game.levels else game.levels[0]
        opening = replace(opening, level=level, players=fighters)
        if game is not cabinet.game:
            cabinet.adopt(game)
        if not self._spawns:
            self._show(first_screen(cabinet, opening))
            return
        try:
            arena = Arena(cabinet, self.timeline, opening, self._spawns)
        except ValueError as error:
            raise ContentError.at(Place(str(game.path)), str(error)) from error
        if set(cabinet.seating.taken) != (seats := {seat for seat, name in enumerate(fighters) if name}):
            cabinet.seating.reset(seats)
        self._show(arena)

    @staticmethod
    def _fighter(game: Game, name: str) -> str | None:
        """The first stands in for one that has been edited away."""
        try:
            return game.fighter(name)
        except ValueError:
            return next(iter(game.players), None)

    def tick(self) -> None:
        cabinet, bout = self.cabinet, self.bout
        if self.is_held:
            cabinet.read_input()
            self._is_released = cabinet.presses.starts or cabinet.is_escaping
            return
        if bout:
            self._is_released &= bout.world.outcome is not None
            self.timeline.keep(bout)
        cabinet.lingers = not self._is_released
        self.director.tick()
        if self.is_arena and cabinet.is_escaping:
            self._show_title()
        self._notice_screen()

    def _show_title(self) -> None:
        self._bout = None
        self.cabinet.seating.reset()
        self._show(first_screen(self.cabinet, None))

    def rewind(self, ticks: int) -> None:
        if bout := self.bout:
            self.timeline.rewind(bout, ticks)
            self._is_released, self.director.is_stale = False, True

    def restart(self, game: Game) -> None:
        """With the seed, lives and score of the level's start. `game` may be newer than the cabinet's."""
        bout = self.bout
        if bout is None or self.is_arena:
            self._open(game)
            return
        try:
            world = game.start(**asdict(bout.world.setup))
        except ValueError:  # its level or a fighter has been edited away
            self._open(game)
            return
        if game is not self.cabinet.game:
            self.cabinet.adopt(game)
        self.timeline.begin(world)
        self._beginning()
        bout.take_up(world)
        bout.ticks = 0
        self._follow(world)
        self._show(bout)

    def change_level(self, game: Game, step: int) -> None:
        """From the arena, forward leads to the first level and back to the last."""
        levels, level = game.levels, self._opening.level
        place = levels.index(level) + step if level in levels and not self._spawns else min(step, 0)
        self._spawns, self._opening = (), replace(self._opening, level=levels[place % len(levels)])
        self._open(game)

    def adopt(self, game: Game) -> None:
        """If it raises, all goes on under the old content."""
        cabinet, bout, old = self.cabinet, self._bout, self.cabinet.game
        if (game.module is None) != (old.module is None):
            raise ContentError.at(Place(str(game.path)), "this is now another kind of game; start it again")
        hud = cabinet.presenter.memory()
        cabinet.adopt(game)
        try:
            if bout:
                bout.world.reload(game)
        except BaseException:
            cabinet.adopt(old)
            raise
        finally:
            cabinet.presenter.recall(hud)
        self.director.is_stale = True
        is_in_level = self.bout or isinstance(self.director.screen, Pause | PauseScreen)
        if not is_in_level and _outline(game) != _outline(old):
            self._show_title()
        elif bout:
            if is_in_level:
                bout.take_up(bout.world)
            self.timeline.mark()
