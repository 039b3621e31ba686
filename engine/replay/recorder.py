"""Records play as it goes."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Self, cast

from engine._core.simulation import SEATS
from engine.game import Game
from engine.replay.layout import BUTTONS, CHECK_INTERVAL, Line, join_line, mark_of, purse_line
from engine.world import World

if TYPE_CHECKING:
    from engine.module_world import ModuleWorld
    from engine.replay.tape import Tape


class Recorder:
    """Steps worlds and writes down what they were given. With no path it only steps them.

    A missing folder is an OSError at once. So is a later fault in writing, unless there is a `warn` to
    tell: then the recording ends there and play goes on.
    """

    def __init__(
        self, game: Game, path: Path | None = None, warn: Callable[[str], object] | None = None
    ) -> None:
        self.warn = warn
        self._world: World | None = None
        self._tape: Tape | None = None
        self._is_midway = False
        """Whether the world may be in no state to take a checksum of, as after a tick that raised."""
        if path is not None:
            from engine.replay import tape  # here, so that a start without it does not wait

            self._tape = tape.Tape(game, Path(path), self._fail)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        # An interrupt may come between any two writes, and a game that never began has nothing to keep.
        if self._tape and (isinstance(error, KeyboardInterrupt) or (error and not self._tape.has_begun)):
            self._tape.drop()
        self._is_midway |= error is not None
        self.close()

    def begin(self, world: World) -> None:
        """`world` must be fresh from `Game.start`."""
        self._check()
        self._world, self._is_midway = world, False
        if self._tape:
            self._tape.start(world.setup)
            self._check()

    def step(self, *buttons: int) -> None:
        world, tape = self._world, self._tape
        assert world is not None, "begin() comes first"
        if tape is None:
            world.step(*buttons)
            return
        held = [int(each) for each in buttons]
        if len(held) > SEATS or not all(each in BUTTONS for each in held):
            raise ValueError(f"step() takes buttons for at most {SEATS} players")
        tape.press(held)
        self._is_midway = True
        world.step(*buttons)
        self._is_midway = False
        tape.mark(mark_of(world.checksum()))
        if world.tick % CHECK_INTERVAL == 0:
            self._check()

    def join(
        self, player: int, name: str, lives: int | None = None, *, palette: int = 0, score: int = 0
    ) -> None:
        assert self._world is not None, "begin() comes first"
        self._world.join(player, name, lives, palette=palette, score=score)
        self._note(join_line(player, name, lives, palette, score))

    def set_credits(self, player: int, credits: int) -> None:
        assert self._world is not None
        assert self._world.game.module, "only a module's world knows of credits"
        cast("ModuleWorld", self._world).set_credits(player, credits)
        self._note(purse_line(player, credits))

    def close(self) -> None:
        self._check()
        tape, self._tape = self._tape, None
        if tape:
            tape.close()

    def _note(self, line: Line) -> None:
        if self._tape:
            self._tape.note(line)

    def _check(self) -> None:
        if self._tape and self._world and not (self._is_midway or self._world.halted):
            self._note({"check": self._world.checksum(), "tick": self._world.tick})

    def _fail(self, error: OSError) -> None:
        self._tape = None
        if self.warn is None:
            raise error
        self.warn(f"{error.filename}: cannot be written: {error.strerror}; nothing more is recorded")
