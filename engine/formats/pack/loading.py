"""Finds a pack and ties its files together."""

from pathlib import Path

from engine.content.definitions import GameDefinition
from engine.content.diagnostics import ContentError, Place, Report
from engine.content.files import bundled_folder
from engine.content.images import decode_picture
from engine.content.reading import Reading
from engine.formats.openbor.container import is_module
from engine.formats.pack.entities import Cast
from engine.formats.pack.levels import LevelReader
from engine.formats.pack.packs import Shelf, is_pack, pack_in

TICK_RATE = 60


def locate_pack(game: str | Path) -> Path:
    """A path to a pack, else the name of a bundled one."""
    path = Path(game)
    if is_pack(path) or path.is_file():
        return path
    if bundled := pack_in(bundled_folder(), str(game)):
        return bundled
    if path.is_dir():
        message = (
            "this folder is not a pack; it needs config.json, Entities, Scripts or Levels directly inside, "
            "or data/models.txt to be an OpenBOR module"
        )
    else:
        games = (entry for entry in bundled_folder().iterdir() if is_pack(entry) or is_module(entry))
        names = ", ".join(sorted(entry.name for entry in games))
        message = (
            f"there is no such game; give a folder, a zip, a .pak or the name of a bundled one ({names})"
        )
    raise ContentError.at(Place(str(game)), message)


def load_pack(
    root: Path, overlay: Path | None, report: Report, thorough: bool, reading: Reading | None = None
) -> GameDefinition:
    """Reads everything before raising ContentError, so that one pass shows every fault."""
    shelf = Shelf(root, overlay, report, thorough, reading)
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
    shelf.reading.verify_changes(report, (".png",), decode_picture)
    report.raise_errors()
    return definition
