"""Names the files and the rules that a game is made of, and tells how two such lists differ."""

import hashlib
from collections.abc import Iterable, Iterator

from engine.content.files import Asset, Files, UnreadableError, decode_text
from engine.content.wording import listed
from engine.game import Game
from engine.replay.layout import Line
from engine.versions import RULE_VERSIONS, VERSION

GAME, OVERLAY, PACK = "game", "overlay", "pack "
LEVEL_SIZES = "(the sizes of the levels)"
"""Stands for a module's pictures, which count only in that a level is as large as its panels."""
MOST_NAMED = 5

_PACK_FILES = (("Entities", ".json"), ("Scripts", ".lua"), ("Levels", ".json"))
_MODULE_ENDINGS = (".txt", ".c", ".h", ".inc", ".lua")

Content = dict[str, dict[str, str]]
"""For the game, its overlay and each pack that it draws on: a hash of each file, by path in lower case."""


def rules_of(game: Game) -> Line:
    name = "openbor" if game.module else "classic"
    return {"name": name, "version": RULE_VERSIONS[name]}


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def _rule_files(game: Game, files: Files) -> Iterator[Asset]:
    if game.module:
        texts = (asset for ending in _MODULE_ENDINGS for asset in files.under("data", ending))
        yield from (asset for asset in texts if not asset.path.lower().startswith("data/tests/"))
        return
    yield from filter(None, [files.find("config.json")])
    for folder, ending in _PACK_FILES:
        yield from files.under(folder, ending)


def _hashes(assets: Iterable[Asset]) -> Iterator[tuple[Asset, str]]:
    for asset in sorted(assets, key=lambda asset: asset.path.lower()):
        try:
            yield asset, _hash(decode_text(asset.read()))
        except UnreadableError:
            continue  # the game has loaded, so it does without


def content_of(game: Game) -> Content:
    """The same on every system, from a folder or an archive, and with any line ends."""
    own, *others = game.sources
    content: Content = {GAME: {}}
    for asset, hashed in _hashes(_rule_files(game, own)):
        content.setdefault(OVERLAY if game.is_overlaid(asset) else GAME, {})[asset.path.lower()] = hashed
    if game.module:
        sizes = [(each.length, each.scenery and each.scenery.panel_height) for each in game.module.levels]
        content[GAME][LEVEL_SIZES] = _hash(str(sizes))
    for files in others:
        part = content.setdefault(PACK + files.root.name.lower().removesuffix(".zip"), {})
        part.update((asset.path.lower(), hashed) for asset, hashed in _hashes(_rule_files(game, files)))
    return content


def _changes(then: dict[str, str], now: dict[str, str]) -> Iterator[str]:
    yield from (path for path in then if path in now and then[path] != now[path])
    yield from (f"{path} (gone)" for path in then if path not in now)
    yield from (f"{path} (new)" for path in now if path not in then)


def _changed_files(then: Content, game: Game) -> Iterator[str]:
    now = content_of(game)
    titles = {GAME: f"'{game.name}'", OVERLAY: "the overlay"}
    for part in then | now:
        if changes := list(_changes(then.get(part, {}), now.get(part, {}))):
            title = titles.get(part, f"the pack '{part.removeprefix(PACK)}'")
            yield f"the files of {title} have changed since it was recorded: {listed(changes, MOST_NAMED)}"


def causes(header: Line, game: Game) -> list[str]:
    """What is known to set `game` apart from the one that a replay was recorded with."""
    if header["formatVersion"] == 1:  # which has one digest for all files, and names no rules
        is_same = header.get("digest") == game.digest
        return [] if is_same else [f"the files of '{game.name}' have changed since it was recorded"]
    found = list(_changed_files(header["content"], game))[:MOST_NAMED]
    then, now = header["rules"], rules_of(game)
    if then != now:
        found.append(
            f"it was recorded under version {then['version']} of the {then['name']} rules, by Beltline "
            f"{header['beltline']}, and Beltline {VERSION} plays by version {now['version']}"
        )
    return found
