"""Ties a pack's files together."""

from pathlib import Path

from engine.content.definitions import GameDefinition
from engine.content.diagnostics import Place, Report
from engine.content.images import decode_picture
from engine.content.reading import Reading
from engine.formats.pack.entities import Cast
from engine.formats.pack.levels import LevelReader
from engine.formats.pack.packs import Shelf

TICK_RATE = 60


def load_pack(
    root: Path, overlay: Path | None, report: Report, thorough: bool, reading: Reading | None = None
) -> GameDefinition:
    """Reads everything before raising ContentError, so that one pass shows every fault."""
    return read_shelf(Shelf(root, overlay, report, thorough, reading))


def read_shelf(shelf: Shelf) -> GameDefinition:
    cast = Cast(shelf)
    home = shelf.game if shelf.game.level_files else shelf.classic
    reader = LevelReader(shelf, cast, home)
    levels = tuple(filter(None, map(reader.read, home.level_files)))
    _ = shelf.game.scripts  # those that no entity names may still be required
    definition = GameDefinition(
        name=shelf.game.name,
        tick_rate=TICK_RATE,
        models=cast.models,
        names=cast.names,
        levels=levels,
        find_asset=shelf.find,
        sounds=shelf.sounds(),
        improvements=shelf.game.improvements,
        digest=shelf.digest(),
    )
    if not (shelf.report.has_errors or any(cast.models[key].playable for key in cast.names.values())):
        message = 'there is nobody to play as; give an entity "isPlayable": true'
        shelf.report.warning(Place(str(shelf.game.files.root)), message)
    shelf.warn_of_sounds()
    shelf.reading.verify_changes(shelf.report, (".png",), decode_picture)
    shelf.report.raise_errors()
    return definition
