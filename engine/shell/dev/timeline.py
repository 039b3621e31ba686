"""The past of the level in play: every tick's buttons, and a snapshot now and then to replay them from."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from engine import ContentError, Game, Snapshot, World
from engine.replay import Recorder
from engine.shell.presenter import Presenter
from engine.shell.screens.base import Bookmark, Bout

REWIND_SECONDS = 30
SNAPSHOTS_A_SECOND = 2

Deed = Callable[[Recorder], object]
"""What is done to a world between two ticks. Raises ValueError if an edit has made it impossible."""


class _Keyframe(NamedTuple):
    position: int
    world: Snapshot
    hud: Any
    screen: Bookmark


class Timeline(Recorder):
    """Stands in for the recorder, so it sees all that affects play. A position counts the ticks played."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.reach = REWIND_SECONDS * game.tick_rate
        self._spacing = game.tick_rate // SNAPSHOTS_A_SECOND
        self._buttons: list[tuple[int, ...]] = []
        self._deeds: dict[int, list[Deed]] = {}
        self._keyframes: deque[_Keyframe] = deque()
        self._due = 0
        """The position of the next keyframe."""

    @property
    def position(self) -> int:
        return len(self._buttons)

    @property
    def earliest(self) -> int:
        return self._keyframes[0].position if self._keyframes else self.position

    def begin(self, world: World) -> None:
        super().begin(world)
        self._buttons, self._deeds, self._keyframes, self._due = [], {}, deque(), 0

    def step(self, *buttons: int) -> None:
        super().step(*buttons)
        played = self._buttons
        played.append(played[-1] if played and played[-1] == buttons else buttons)  # a hold shares one tuple

    def perform(self, deed: Deed) -> None:
        deed(self)
        self._deeds.setdefault(self.position, []).append(deed)
        self.mark()

    def join(
        self, player: int, name: str, lives: int | None = None, *, palette: int = 0, score: int = 0
    ) -> None:
        self.perform(lambda hands: Recorder.join(hands, player, name, lives, palette=palette, score=score))

    def set_credits(self, player: int, credits: int) -> None:
        self.perform(lambda hands: Recorder.set_credits(hands, player, credits))

    def mark(self) -> None:
        """Asks for a keyframe at once, after a change that replaying would not bring about."""
        self._due = 0

    def keep(self, bout: Bout) -> None:
        """Call before each tick."""
        position, keyframes = self.position, self._keyframes
        if position < self._due or position in self._deeds:
            return
        if keyframes and keyframes[-1].position == position:
            keyframes.pop()
        keyframes.append(
            _Keyframe(position, bout.world.snapshot(), bout.cabinet.presenter.memory(), bout.bookmark())
        )
        while len(keyframes) > 1 and keyframes[1].position <= position - self.reach:
            keyframes.popleft()
        self._due = position + self._spacing

    def rewind(self, bout: Bout, ticks: int) -> None:
        """Goes back as far as it can, and forgets what came after."""
        goal, keyframes = max(self.position - ticks, self.earliest), self._keyframes
        if goal == self.position:
            return
        # At least one tick is played where it can be, so that a probe has a last tick to tell of.
        start = next((each for each in reversed(keyframes) if each.position < goal), keyframes[0])
        bout.world.restore(start.world)  # first, since an edit may have made it impossible
        while keyframes[-1].position > goal:
            keyframes.pop()
        bout.ticks = max(bout.ticks - (self.position - goal), 0)
        del self._buttons[goal:]
        self._deeds = {position: deeds for position, deeds in self._deeds.items() if position < goal}
        self._replay(start, bout.world, bout.cabinet.presenter)
        keyframes[-1].screen()
        bout.take_up(bout.world)
        self.mark()

    def _replay(self, start: _Keyframe, world: World, presenter: Presenter) -> None:
        presenter.recall(start.hud)
        for position in range(start.position, self.position):
            self._redo(position, self)
            world.step(*self._buttons[position])
            presenter.observe(world)
        world.read_log()  # it has been shown once

    def _redo(self, position: int, hands: Recorder) -> None:
        for deed in self._deeds.get(position, ()):
            with suppress(ValueError):
                deed(hands)

    def write(self, path: Path, game: Game) -> None:
        """Plays the level's buttons afresh, so that the replay fits the content however it was edited."""
        assert self._world is not None, "begin() comes first"
        try:
            world, played = game.start(**asdict(self._world.setup)), self._buttons
        except (ValueError, ContentError):  # its level or a fighter has been edited away
            world, played = game.start(), []
        with Recorder(game, path) as recorder:
            recorder.begin(world)
            for position, buttons in enumerate(played):
                self._redo(position, recorder)
                recorder.step(*buttons)
