"""The order of a module's screens. Each `yield` shows one, and goes on when that one finishes."""

from collections.abc import Generator, Iterator
from functools import partial

from engine import Setup
from engine.formats.openbor.campaigns import Campaigns, Entry
from engine.formats.openbor.frontend import FrontEnd
from engine.formats.openbor.scenes import Clip, Scene, SelectScreen, Tune
from engine.shell.module.art import Art
from engine.shell.module.attract import Cutscene, FadeOut, LoadingScreen, Logo, TitleScreen
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.fight import LevelScreen
from engine.shell.module.menus import BACK, LoadMenu, MainMenu, ModeMenu, SetMenu
from engine.shell.module.playthrough import Playthrough, resumable_games
from engine.shell.module.results import GameOverScreen, HallOfFame, StageTally
from engine.shell.module.select import PlayerSelect
from engine.shell.screens.base import Screen

Screens = Iterator[Screen]
Outcome = Generator[Screen, None, bool]
"""Screens, and then whether to go on."""


def first_screen(cabinet: ModuleCabinet, opening: Setup | None) -> Screen:
    """With `opening`, play begins at its level, with its fighters."""
    cabinet.flow = _Flow(cabinet).run(opening)
    return next(cabinet.flow)


class _Flow:
    def __init__(self, cabinet: ModuleCabinet) -> None:
        self._cabinet = cabinet

    @property
    def _art(self) -> Art:
        return self._cabinet.art

    @property
    def _front(self) -> FrontEnd:
        return self._cabinet.module.front_end

    @property
    def _campaigns(self) -> Campaigns:
        return self._cabinet.module.campaigns

    def run(self, opening: Setup | None) -> Screens:
        cabinet, first_set = self._cabinet, self._campaigns.rules.first_set
        chores = [partial(cabinet.audio.load, sound) for sound in cabinet.game.sounds]
        yield LoadingScreen(cabinet, self._art.layout.boot_loading, self._art.background("loading"), chores)
        if opening:
            yield from self._begin(Playthrough.opening_at(cabinet, opening))
        if 0 <= first_set < len(self._campaigns.sets):
            while (yield from self._begin(Playthrough(cabinet, first_set))):
                pass
            return
        if not opening:
            if logo := self._art.background("logo"):
                yield Logo(cabinet, logo)
            self._resume_theme()
            yield from self._stock_scene("logo")
            yield from self._stock_scene("intro")
        while (yield from self._title()):
            pass

    def _resume_theme(self) -> None:
        if not self._cabinet.audio.has_music:
            self._cabinet.audio.play_music(self._art.music("remix"))

    def _scene(self, scene: Scene, variants: tuple[str, ...] = ()) -> Screens:
        if any(isinstance(step, Clip) for step in scene):
            yield Cutscene(self._cabinet, scene, variants)
        elif scene and isinstance(last := scene[-1], Tune):
            self._cabinet.play_tune(last)

    def _stock_scene(self, name: str) -> Screens:
        return self._scene(self._front.stock_scenes.get(name, []))

    def _title(self) -> Outcome:
        cabinet = self._cabinet
        self._resume_theme()
        title, menu = TitleScreen(cabinet), MainMenu(cabinet)
        yield title
        while not title.is_idle:
            self._resume_theme()
            yield menu
            if menu.is_idle:
                break
            if menu.choice == "Quit":
                return False
            if menu.choice == BACK or (menu.choice == "Start Game" and (yield from self._start_game())):
                return True
            yield from self._side_trip(menu)
        yield from self._stock_scene("intro")
        return True

    def _side_trip(self, menu: MainMenu) -> Screens:
        cabinet = self._cabinet
        if menu.choice == "How To Play":
            track = cabinet.audio.track
            yield from self._stock_scene("howto")
            cabinet.audio.play_music(*track)
        elif menu.choice == "Hall Of Fame":
            yield HallOfFame(cabinet)

    def _start_game(self) -> Outcome:
        """True if a game was played."""
        cabinet, modes, sets = self._cabinet, ModeMenu(self._cabinet), self._campaigns.sets
        while True:
            yield modes
            if modes.choice == BACK:
                return False
            if modes.choice == "Load Game":
                yield (saves := LoadMenu(cabinet))
                if saves.choice == BACK:
                    continue
                playthrough = Playthrough(cabinet, saves.set_index)
                playthrough.resume(resumable_games(cabinet)[saves.set_index])
            elif len(sets) == 1 and sets[0].completions_needed <= cabinet.progress.completions:
                playthrough = Playthrough(cabinet, 0)
            else:
                yield (chooser := SetMenu(cabinet))
                if chooser.choice == BACK:
                    continue
                playthrough = Playthrough(cabinet, chooser.menu.row)
            yield from self._begin(playthrough)
            return True

    def _begin(self, playthrough: Playthrough) -> Outcome:
        """False if the players backed out of the select screen."""
        if backstage := self._cabinet.backstage:
            backstage.playthrough = playthrough
        was_played = yield from self._seat_and_play(playthrough)
        if backstage:
            backstage.playthrough = None
        return was_played

    def _seat_and_play(self, playthrough: Playthrough) -> Outcome:
        seating = self._cabinet.seating
        if playthrough.survivors:
            seating.reset(playthrough.survivors)
        else:
            seating.reset()
            if not seating.admit(1):  # whoever chose from the menu
                seating.reset([0])
            playthrough.enter(0, playthrough.roster.first([]))
            if playthrough.forced is not None:
                playthrough.skip_select(playthrough.forced)
            elif not (yield from self._select(playthrough, self._stock_select_screen())):
                return False
        yield from self._play(playthrough)
        return True

    def _stock_select_screen(self) -> SelectScreen:
        art = self._art
        unlocked = (
            art.optional_background("unlockbg", "unlockbg") if self._cabinet.progress.completions else None
        )
        return SelectScreen(
            Tune(art.music("menu") or art.music("remix"), True), unlocked or art.background("select")
        )

    def _select(self, playthrough: Playthrough, design: SelectScreen) -> Outcome:
        playthrough.forced = None
        playthrough.roster.amend(design.allowed, design.loaded)
        if design.tune:
            self._cabinet.play_tune(design.tune)
        yield (screen := PlayerSelect(self._cabinet, playthrough, design.background))
        self._cabinet.audio.play_music(None)
        return not screen.is_abandoned

    def _play(self, playthrough: Playthrough) -> Screens:
        cabinet, rules = self._cabinet, playthrough.set
        while entry := playthrough.entry:
            if not (yield from self._enter(playthrough, entry)):
                break
            if entry.after == "next":
                if not rules.hides_tally:
                    yield StageTally(cabinet, playthrough)
                playthrough.end_stage()
            playthrough.advance()
        else:
            playthrough.complete()
            yield FadeOut(cabinet, self._art.backdrop(), rules.fade_speed, not rules.music_overlaps)
            if not rules.music_overlaps:
                cabinet.audio.play_music(None)
            if not rules.hides_hall_of_fame:
                yield HallOfFame(cabinet, playthrough.scores())
        cabinet.audio.play_music(None)
        cabinet.seating.reset()

    def _enter(self, playthrough: Playthrough, entry: Entry) -> Outcome:
        if entry.kind == "level":
            return (yield from self._level(playthrough))
        if entry.kind == "select":
            return (yield from self._select(playthrough, self._front.select_screens[entry.path]))
        if entry.kind == "scene":
            yield from self._scene(self._front.scenes[entry.path])
        else:
            playthrough.skip_select(entry.players)
        return True

    def _level(self, playthrough: Playthrough) -> Outcome:
        cabinet, rules = self._cabinet, playthrough.set
        level = playthrough.level
        if level.fault:
            cabinet.warn(f"{level.fault[0]}; the level is skipped")
            return True
        design, background = self._art.layout.level_loading, self._art.background("loading2")
        if level.loadingbg:
            design, background = level.loadingbg.layout, level.loadingbg.picture.asset
        yield LoadingScreen(cabinet, design, background, [playthrough.start_level])
        if level.music and not level.music.music:
            cabinet.audio.play_music(None)
        yield (screen := LevelScreen(cabinet, playthrough))
        if playthrough.world.fades_out:
            yield FadeOut(cabinet, screen.draw(), rules.fade_speed, not rules.music_overlaps)
        if not rules.music_overlaps:
            cabinet.audio.play_music(None)
        cabinet.audio.stop_sounds()
        playthrough.finish_level()
        if playthrough.survivors and not screen.is_abandoned:
            return True
        if playthrough.world.is_shut_down:
            return False
        if not rules.hides_game_over:
            cabinet.audio.play_music(self._art.music("gameover"), loops=False)
            if "gameover" in self._front.stock_scenes:
                yield from self._scene(self._front.stock_scenes["gameover"], GameOverScreen.variants)
            else:
                yield GameOverScreen(cabinet)
        if not rules.hides_hall_of_fame:
            yield HallOfFame(cabinet, playthrough.scores())
        return False
