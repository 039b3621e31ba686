"""The past of the level in play: every tick's buttons, and a snapshot now and then to replay them from."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from engine import ContentError, Game, Snapshot, World
from engine.content.writing import replacing
from engine.replay import Recorder
from engine.replay.layout import Line, join_line, purse_line
from engine.replay.tape import Tape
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

    def __init__(self, game: Game, path: Path | None = None) -> None:
        """The buttons go to `path` as they are played, in case the game is killed. An edit may come at any
        moment, so they get their marks only in `finish`.
        """
        super().__init__(game)
        self._path = path
        self._journal: Tape | None = None
        self._lines: dict[int, list[Line]] = {}
        """What a replay says of the deeds."""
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
        self._forget_from(0)

    def step(self, *buttons: int) -> None:
        if self._path and not self._journal:
            self._begin_journal(self._path)
        if self._journal:
            self._journal.press([int(each) for each in buttons])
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
        self._enter(join_line(player, name, lives, palette, score))

    def set_credits(self, player: int, credits: int) -> None:
        self.perform(lambda hands: Recorder.set_credits(hands, player, credits))
        self._enter(purse_line(player, credits))

    def _enter(self, line: Line) -> None:
        self._lines.setdefault(self.position, []).append(line)
        if self._journal:
            self._journal.note(line)

    def _forget_from(self, goal: int) -> None:
        """The file stays as it is until the next tick."""
        self._lines = {position: lines for position, lines in self._lines.items() if position < goal}
        if self._journal:
            self._journal.drop()
        self._journal = None

    def _begin_journal(self, path: Path) -> None:
        assert self._world is not None, "begin() comes first"
        try:
            journal = self._journal = Tape(self._world.game, path, self._fail)
        except OSError as error:  # its folder has gone
            self._fail(error)
            return
        journal.start(self._world.setup)
        start = 0
        for end in sorted({*self._lines, self.position}):
            for buttons, ticks in groupby(self._buttons[start:end]):
                journal.note({"hold": [int(each) for each in buttons], "ticks": len(list(ticks))})
            for line in self._lines.get(end, ()):
                journal.note(line)
            start = end

    def _fail(self, error: OSError) -> None:
        self._path = None
        super()._fail(error)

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
        self._forget_from(goal)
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

    def finish(self, game: Game, has_failed: bool) -> None:
        """After a failure the buttons stay as they are, with those of the tick that failed."""
        if self._journal:
            self._journal.close()
        if self._path and self._world and self.position and not (has_failed or self._world.halted):
            try:
                self.write(self._path, game)
            except OSError as error:
                self._fail(error)

    def write(self, path: Path, game: Game) -> None:
        """Plays the level's buttons afresh, so that the replay fits the content however it was edited."""
        assert self._world is not None, "begin() comes first"
        try:
            world, played = game.start(**asdict(self._world.setup)), self._buttons
        except (ValueError, ContentError):  # its level or a fighter has been edited away
            world, played = game.start(), []
        with replacing(path) as draft, Recorder(game, draft) as recorder:
            recorder.begin(world)
            for position, buttons in enumerate(played):
                self._redo(position, recorder)
                recorder.step(*buttons)
