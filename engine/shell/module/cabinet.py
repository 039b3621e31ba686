"""What the screens of a module share."""

from collections.abc import Iterator

from engine import Game, World
from engine.formats.openbor.module import Module
from engine.formats.openbor.scenes import Tune
from engine.module_world import ModuleWorld
from engine.shell.bindings import MODULE_ACTIONS
from engine.shell.cabinet import Cabinet
from engine.shell.module.art import Art
from engine.shell.module.backstage import Backstage
from engine.shell.module.hud import shows_arrow
from engine.shell.module.presenter import ModulePresenter
from engine.shell.module.progress import Progress
from engine.shell.module.script_saves import ScriptSaves
from engine.shell.screens.base import Screen

SOUNDS = {
    "menu_move": ("beep",),
    "menu_select": ("beep2",),
    "menu_back": ("beep2",),
    "pause": ("pause", "beep2"),
}
"""The shell's names for a module's sounds. The first that it has is played."""


class ModuleCabinet(Cabinet):
    actions = MODULE_ACTIONS
    score_places = 10
    music_gain, effects_gain = 0.75, 0.45
    """OpenBOR's balance of 5 to 3, with room for effects, which modules record at full scale."""
    kind_of_presenter = ModulePresenter
    presenter: ModulePresenter

    @property
    def module(self) -> Module:
        return self.presenter.module

    @property
    def art(self) -> Art:
        return self.presenter.art

    def adopt(self, game: Game) -> None:
        super().adopt(game)
        if self.backstage:
            self.backstage.take_variables()

    def _prepare(self) -> None:
        self.progress = Progress(self._home, self._save_key, self._warn_once, self._saves)
        self.script_saves = ScriptSaves(self._home, self._save_key, self._warn_once, self._saves)
        scripts = self.module.scripts
        self.backstage = (
            Backstage(self, self._seed) if scripts.runs_outside_levels and scripts.hooks else None
        )
        self.flow: Iterator[Screen] = iter(())
        """The screens to come."""
        self._showed_arrow = False

    def play(self, sound: str) -> None:
        self.audio.play(next(filter(None, map(self.art.sound, SOUNDS.get(sound, (sound,)))), None))

    def play_tune(self, tune: Tune) -> None:
        self.audio.play_music(tune.music, tune.loops, tune.loop_offset)

    def play_sounds(self, world: World) -> None:
        for event in {each._replace(x=0): 0 for each in world.events if each.kind == "sound"}:
            left, right = (level * 255 // 100 for level in event.levels)
            self.audio.play(event.sound, (left, right), event.rate, event.loops)

    def follow(self, world: World) -> None:
        """A level that names no music keeps whatever was playing."""
        assert isinstance(world, ModuleWorld)
        self.presenter.observe(world)
        self.play_sounds(world)
        showed_arrow, self._showed_arrow = self._showed_arrow, shows_arrow(world)
        if self._showed_arrow and not showed_arrow:
            self.play("go")
        if (track := world.track) and (track.music, track.loops, track.loop_offset) != self.audio.track:
            self.audio.play_music(track.music, track.loops, track.loop_offset)
        self.audio.fade_music(world.music_gain)
        self._finish_following(world)
