"""Moves a running world, or a snapshot of it, to another edition of its game: wholly, or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from engine._core.handover import restore_events, save_events
from engine._core.tables import NO_INDEX
from engine.content.diagnostics import ContentError, Place
from engine.content.excerpts import split_place
from engine.records import Snapshot
from engine.succession import Succession
from scripting.reloading import Reloading, Surroundings, TopLevelError

if TYPE_CHECKING:
    from engine.game import Game
    from engine.world import World

FIRST_POINTER = 1 << 52
"""Handles from here on are pointers of OpenBOR Script, not entities."""


def _content_error(fault: str, game: "Game") -> ContentError:
    """A script's label is its path within its game, so the error can name the file as the loader does."""
    place, message = split_place(fault)
    label, line = place or Place(str(game.path))
    asset = game.asset(label)
    return ContentError.at(Place(asset.location if asset else label, line), message)


class Reloader:
    """A part of World, kept apart for its length."""

    def __init__(self, world: "World") -> None:
        self._world = world
        self._simulation = world._simulation

    def reload(self, game: "Game") -> None:
        present = self._world._snapshot()
        self._move(present, game, present).handover.renumber_notes(self._simulation)

    def restore(self, saved: Snapshot) -> None:
        self._move(saved, self._world.game, self._world._snapshot())

    def _move(self, saved: Snapshot, game: "Game", present: Snapshot) -> Succession:
        world, simulation = self._world, self._simulation
        succession = world._last_succession
        if succession is None or succession.editions != (saved._game, game, saved._setup.level):
            succession = world._succession(saved._game, game, saved._setup.level)
        events = save_events(simulation)
        try:
            if saved is not present:
                self._return_to(saved)
            if (fighter := succession.handover.lost_fighter(simulation)) is not None:
                name = world._model_name(fighter)
                raise succession.refusal(f"a player is '{name}', and the game no longer has that fighter")
            self._use(game)
            succession.handover.apply(simulation)
            world._settle(succession)
            self._move_scripts(saved, succession, is_strict=saved is present)
        except BaseException:
            self._return_to(present)
            restore_events(simulation, events)
            raise
        world._last_succession = succession
        return succession

    def _use(self, game: "Game", level: str | None = None) -> None:
        world = self._world
        world._use(game, world.setup.level if level is None else level)
        if world._host:
            world._host.use(world._scripts, world._dialect())

    def _return_to(self, saved: Snapshot) -> None:
        self._use(saved._game, saved._setup.level)
        self._world._put_back(saved)

    def _move_scripts(self, saved: Snapshot, succession: Succession, is_strict: bool) -> None:
        world, revision = self._world, succession.revision
        if world.script_errors:
            stale = tuple(f"{file}:" for file in revision.stale_files)
            world.script_errors = [each for each in world.script_errors if not each.startswith(stale)]
        has_new_lua = any(not revision.new[script].translation for script in revision.changed)
        if not (world._host or (is_strict and has_new_lua)):
            return
        models = {old: new for old, new in enumerate(succession.models) if new != NO_INDEX}
        around = Surroundings(partial(self._rehearsal, succession), self._exists, models, succession.repoint)
        try:
            Reloading(world._script_host(), saved._scripts, revision, around, is_strict).run()
        except TopLevelError as error:
            raise _content_error(str(error), world.game) from None

    @contextmanager
    def _rehearsal(self, succession: Succession, script: int) -> Iterator[None]:
        simulation, memory = self._simulation, self._simulation.save()
        model = NO_INDEX if script == NO_INDEX else succession.model_running(script)
        try:
            succession.handover.begin_rehearsal(simulation, model)
            yield
        finally:
            succession.handover.end_rehearsal(simulation)
            simulation.restore(memory)

    def _exists(self, handle: int) -> bool:
        return not 0 < handle < FIRST_POINTER or self._simulation.locate(handle) is not None
