"""Writes a game as one zip or `.pak`, and proves that it plays the same from there."""

import os
import re
import shutil
import stat
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import engine
from engine.authoring import AuthoringError
from engine.authoring.manifest import Manifest, module_manifest, pack_manifest
from engine.content import pak
from engine.content.missing import is_gap
from engine.content.paths import is_clutter, is_reserved
from engine.content.wording import listed
from engine.content.writing import replacing
from engine.formats.openbor.container import HOME
from engine.formats.pack.locating import TOP_NAMES

SUFFIXES = (".zip", ".pak")
TRIAL_SECONDS = 10
LONGEST_NAME = 60
"""Of up to four bytes each, where disks allow 255."""
MOST_LEFT_OUT = 5
"""That a message names."""
_EPOCH = (1980, 1, 1, 0, 0, 0)
_UNIX = 3
_COMPRESSED_ALREADY = (".png", ".gif", ".ogg", ".oga", ".webm")


def file_name(game: engine.Game) -> str:
    """A pack's name comes from its config.json, and may be anything."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]', "_", game.name)[:LONGEST_NAME].strip(". ") or "Game"
    return f"{name}_" if is_clutter(name) else f"_{name}" if is_reserved(name) else name


def _write_zip(file: Path, manifest: Manifest, folder: str) -> None:
    """Nothing in it tells when or where it was made."""
    prefix = "" if folder.lower() in (*TOP_NAMES, HOME) else f"{folder}/"
    with zipfile.ZipFile(file, "w") as archive:
        for path, read in sorted(manifest.files.items()):
            if re.search(r"[\ud800-\udfff]", path):
                raise AuthoringError(f"the name of {path} is not UTF-8, which a zip needs; rename it")
            entry = zipfile.ZipInfo(prefix + path, _EPOCH)
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            is_dense = path.lower().endswith(_COMPRESSED_ALREADY)
            archive.writestr(entry, read(), zipfile.ZIP_STORED if is_dense else zipfile.ZIP_DEFLATED, 9)


def _as_written(path: str, manifest: Manifest) -> bytes:
    """A `.pak` is searched by the bytes in the module's text, which may be Latin-1 or UTF-8."""
    if not path.isascii() and max(path) <= "\xff":
        spelling = path.encode("latin-1")
        telling = max(spelling.lower().split(b"/"), key=lambda part: not part.isascii()).partition(b".")[0]
        texts = (
            read() for name, read in manifest.files.items() if name.lower().endswith((".txt", ".c", ".h"))
        )
        if any(telling in text.lower() for text in texts):
            return spelling
    return path.encode(errors="surrogateescape")


def _pak_members(manifest: Manifest) -> Iterator[tuple[bytes, bytes]]:
    for path, read in sorted(manifest.files.items()):
        yield _as_written(path, manifest), read()


def _trial(game: engine.Game) -> object:
    """What a game offers, and how the bot's first seconds in it go."""
    world, bot = game.start(), engine.Bot()
    while world.outcome is None and world.tick < TRIAL_SECONDS * game.tick_rate:
        world.step(bot.buttons(world))
    return game.levels, game.players, game.enemies, len(game.sounds), world.checksum()


def _verify(game: engine.Game, archive: Path, manifest: Manifest) -> None:
    try:
        copy = engine.load(archive)
        has_new_faults = len(copy.diagnostics) > sum(not is_gap(each) for each in game.diagnostics)
        if not has_new_faults and _trial(copy) == _trial(game):
            return
        known = {each.message for each in game.diagnostics}
        faults = [each for each in copy.diagnostics if each.message not in known]
    except engine.ContentError as error:
        faults = [each for each in error.diagnostics if each.severity == "error"]
    lines = [str(each).replace(f"{archive.parent}{os.sep}", "") for each in faults]
    left_out = listed(manifest.left_out, MOST_LEFT_OUT)
    advice = f"; it may need one of those left out ({left_out})" if left_out else ""
    raise AuthoringError(
        "\n".join([*lines, f"The archive would not play as the game does, so it was not written{advice}"])
    )


def write_archive(game: engine.Game, file: Path) -> Manifest:
    """`file` ends in one of SUFFIXES. It is replaced whole, or left as it was."""
    is_pak = file.suffix.lower() == ".pak"
    if is_pak and game.module is None:
        raise AuthoringError(
            f"only an OpenBOR module can be a .pak; write {file.with_suffix('.zip')} instead"
        )
    if file.resolve() in game.watched:
        raise AuthoringError(f"the game is read from {file}; choose another file with -o")
    manifest = module_manifest(game, is_pak) if game.module else pack_manifest(game)
    # In a folder of its own, it has no neighbours to lean on.
    with tempfile.TemporaryDirectory(prefix="beltline-", ignore_cleanup_errors=True) as folder:
        archive = Path(folder, file.name)
        if is_pak:
            try:
                pak.write_members(archive, _pak_members(manifest))
            except pak.BadPakError as error:
                raise AuthoringError(f"the module does not fit a .pak: {error}") from error
        else:
            _write_zip(archive, manifest, file_name(game))
        _verify(game, archive, manifest)
        with replacing(file) as temporary:
            shutil.copyfile(archive, temporary)
    return manifest
