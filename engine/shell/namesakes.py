"""Tells games of one name apart, by what games.json remembers of each that has been played."""

import os
import zlib
from dataclasses import field, replace
from itertools import chain, count
from pathlib import Path
from typing import Literal

from engine import Game
from engine.content.structs import frozen
from engine.shell.shapes import to_json
from engine.shell.storage import UserFile, Warn, section

BUNDLED = "bundled"
"""The place of a bundled game, wherever Beltline is installed."""


@frozen
class _Known:
    name: str
    digest: str
    place: str
    likeness: str
    """A hash of the name of each of its levels and, in a module, fighters and enemies."""


@frozen
class _GamesFile:
    format_version: Literal[1] = 1
    games: dict[str, _Known] = field(default_factory=dict)
    """By the key of its scores and saves."""


def _describe(game: Game) -> _Known:
    names = [*game.levels, *game.players, *game.enemies] if game.module else game.levels
    hashes = {f"{zlib.crc32(name.lower().encode(errors='replace')):08x}" for name in names}
    place = BUNDLED if game.is_bundled else str(game.path)
    return _Known(game.save_name, game.digest, place, " ".join(sorted(hashes)))


def _are_alike(one: _Known, other: _Known) -> bool:
    ones, others = set(one.likeness.split()), set(other.likeness.split())
    return 2 * len(ones & others) > min(len(ones), len(others))


def _has_gone(known: _Known) -> bool:
    return known.place != BUNDLED and not os.path.lexists(known.place)


def _recognise(new: _Known, namesakes: dict[str, _Known], is_module: bool) -> str | None:
    """A module's next version takes over its saves. An edited copy of a pack starts its own scores."""
    same = (key for key, old in namesakes.items() if old.digest == new.digest)
    in_place = (key for key, old in namesakes.items() if not is_module and new.place == old.place)
    alike = (key for key, old in namesakes.items() if _are_alike(old, new) and (is_module or _has_gone(old)))
    return next(chain(in_place, same, alike), None)


def save_key(folder: Path, game: Game, warn: Warn, writes: bool = True) -> str:
    """Its `save_name` for the first game of that name to be played, and with a number for any other."""
    file = UserFile(folder, "games.json", _GamesFile, {"games": {}}, warn, writes)
    known, new = file.value.games, _describe(game)
    namesakes = {key: old for key, old in known.items() if old.name == new.name}
    if (key := _recognise(new, namesakes, bool(game.module))) is None:
        taken = {each.lower() for each in known}  # some disks ignore letter case
        keys = chain([new.name], (f"{new.name}-{number}" for number in count(2)))
        key = next(each for each in keys if each.lower() not in taken)
    elif not _has_gone(known[key]):  # this may be a copy
        new = replace(new, place=known[key].place)
    if known.get(key) != new:
        file.change(lambda data: section(section(data, "games"), key).update(to_json(new)))
    return key
