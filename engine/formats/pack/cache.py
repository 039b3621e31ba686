"""Keeps what a pack loads to, so that it next starts without being parsed and checked again.

An entry is JSON behind its checksum. It serves only while the loader's code, the files of every pack that
was opened, and the place of every pack that was named are as they were. Any other is just replaced.
"""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine import content
from engine._core import tables
from engine.content.definitions import GameDefinition
from engine.content.diagnostics import Report
from engine.content.files import Asset, Files, UnreadableError, bundled_folder
from engine.content.reading import Reading
from engine.content.transcript import read_transcript, write_transcript
from engine.content.writing import write_whole
from engine.formats.pack.locating import CLASSIC, TOP_NAMES, pack_in
from scripting import syntax

if TYPE_CHECKING:
    from engine.formats.pack.packs import Shelf

MOST_ENTRIES = 32
ENDING = ".pack"
TEXT_ENDINGS = (".json", ".lua")


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _loader_files() -> Iterator[Path]:
    """They stand for the engine's version, which stays the same while it is worked on."""
    for package in (__file__, content.__file__):
        yield from sorted(file for file in Path(package).parent.iterdir() if file.is_file())
    yield from (Path(tables.__file__), Path(syntax.__file__))


def _fingerprint(folders: Sequence[Files]) -> str | None:
    """None while a file is too fresh for its stamp to be trusted."""
    digest = hashlib.sha256(str(bundled_folder()).encode(errors="replace"))
    for file in _loader_files():
        digest.update(file.read_bytes())
    for files in folders:
        if None in (stamps := files.stamps).values():
            return None
        digest.update(ascii(stamps).encode())
        for ending in TEXT_ENDINGS:
            for asset in files.under("", ending):
                digest.update(asset.read())
    return digest.hexdigest()


def _find(folders: Sequence[Files], path: str) -> Asset | None:
    return next(filter(None, (files.find(path) for files in folders)), None)


def _recall(file: Path, overlay: Path | None, report: Report, reading: Reading) -> GameDefinition | None:
    checksum, _, body = file.read_bytes().partition(b"\n")
    if checksum.decode() != _hash(body):
        return None
    entry = json.loads(body)
    if any(str(pack_in(Path(folder), name)) != found for folder, name, found in entry["searches"]):
        return None
    roots = [Path(root) for root in entry["roots"]]
    folders = [reading.open(root, TOP_NAMES, None if root is not roots[0] else overlay) for root in roots]
    if entry["fingerprint"] != _fingerprint(folders):
        return None
    definition, warnings = read_transcript(entry["transcript"], folders)
    for warning in warnings:
        report.add(warning)
    classic = reading.files_at(bundled_folder() / CLASSIC)
    whole: GameDefinition = replace(definition, find_asset=partial(_find, [folders[0], classic]))
    return whole


def _keep(file: Path, shelf: "Shelf", definition: GameDefinition) -> None:
    folders = [pack.files for pack in shelf.packs]
    if shelf.neighbours.has_read_configs or not (fingerprint := _fingerprint(folders)):
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    no_function: Any = None
    kept = replace(definition, find_asset=no_function), tuple(shelf.report.diagnostics)
    entry = {
        "fingerprint": fingerprint,
        "roots": [str(files.root) for files in folders],
        "searches": [
            (str(folder), name, str(found)) for (folder, name), found in shelf.neighbours.searches.items()
        ],
        "transcript": write_transcript(kept, folders),
    }
    body = json.dumps(entry, separators=(",", ":")).encode()
    write_whole(file, f"{_hash(body)}\n".encode() + body)
    for old in sorted(file.parent.glob(f"*{ENDING}"), key=os.path.getmtime)[:-MOST_ENTRIES]:
        old.unlink()


def load_through(
    cache: Path, root: Path, overlay: Path | None, report: Report, reading: Reading
) -> GameDefinition:
    """As `load_pack`. A cache that is damaged or cannot be written only costs time."""
    request = [(str(path), str(path.resolve())) for path in (root, overlay) if path]
    file = cache / f"{_hash(ascii(request).encode())[:32]}{ENDING}"
    with suppress(OSError, UnreadableError, ValueError, LookupError, TypeError):
        if definition := _recall(file, overlay, report, reading):
            return definition
    from engine.formats.pack.loading import read_shelf
    from engine.formats.pack.packs import Shelf

    reading.start_over()
    shelf = Shelf(root, overlay, report, False, reading)
    definition = read_shelf(shelf)
    with suppress(OSError, UnreadableError, ValueError):
        _keep(file, shelf, definition)
    return definition
