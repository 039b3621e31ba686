"""Names whose letter case is not the file's, and files that are not read for a slip in their names."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from engine.content.diagnostics import Place
from engine.content.files import Asset
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.lint.pack.subjects import Inspection
from engine.lint.paths import warn_of_case
from engine.lint.traps import Trap

TOP = ("config.json", "Entities", "Scripts", "Levels", "Sounds", "Interface", "Tests")
IN_AN_ENTITY = (
    "logic.json",
    "animations.json",
    "spriteSettings.json",
    "portrait.png",
    "preview.png",
    "icon.png",
)
ENDINGS = {"scripts": ".lua", "levels": ".json", "tests": ".lua"}

Spelling = tuple[Cursor, str, str | None]
"""As written, and as on disk."""


def _stem(asset: Asset | None) -> str | None:
    """Within its top folder."""
    return asset.path.partition("/")[2].rpartition(".")[0] if asset else None


def _entity(inspection: Inspection, name: str, pack_name: str | None) -> str | None:
    subject = inspection.subject(name, pack_name) if name else None
    return subject.name if subject else None


def _spellings(inspection: Inspection) -> Iterator[Spelling]:
    shelf, pack = inspection.shelf, inspection.pack
    paths = [(cursor / "image", layer.image) for layer, cursor in inspection.each(schema.LevelLayer)]
    for level, cursor in inspection.each(schema.Level):
        paths += [(cursor / "music", level.music or ""), (cursor / "bossMusic", level.boss_music or "")]
    for cursor, path in paths:
        yield cursor, path, asset.path if (asset := shelf.find(path)) else None
    for records in (inspection.each(schema.Hitbox), inspection.each(schema.SoundEvent)):
        for record, cursor in records:
            if isinstance(record.sound_id, str):
                yield cursor / "soundId", record.sound_id, _stem(shelf.find_sound(record.sound_id))
    for script, cursor in inspection.each(schema.ScriptReference):
        home = shelf.resolve(script.pack_name or pack.name, pack, inspection.nowhere)
        name = re.sub(r"(?i)\.lua$", "", script.script_name)
        yield cursor / "scriptName", name, _stem(home.files.find(f"Scripts/{name}.lua") if home else None)
    for who, cursor in inspection.each(schema.EntityReference):
        yield cursor / "entityName", who.entity_name, _entity(inspection, who.entity_name, who.pack_name)
    for item, cursor in inspection.each(schema.LevelItem):
        name = item.contained_item_entity_name
        yield (
            cursor / "containedItemEntityName",
            name,
            _entity(inspection, name, item.contained_item_pack_name),
        )
    for subject in inspection.subjects:
        own, *ancestors = subject.lineage
        if ancestors:
            yield (
                own.logic.cursor / "referenceEntityName",
                own.logic.data.reference_entity_name,
                ancestors[0].name,
            )


def _check_name(inspection: Inspection, asset: Asset, name: str, folder: str, known: tuple[str, ...]) -> None:
    if name in known:
        return
    spellings = {each.lower(): each for each in known}
    near = get_close_matches(name.lower(), spellings, n=1, cutoff=0.8)
    meant = spellings[near[0]] if near else name
    if meant.lower() == name.lower() and near:
        message = f"'{name}' is '{meant}' in another letter case, as only Windows allows; rename it"
        Trap.LETTER_CASE.warn(inspection.report, Place(asset.location), message)
    elif meant != name and not any(
        (inspection.pack.files.find(folder + meant), inspection.pack.files.under(folder + meant))
    ):
        Trap.UNUSED_FILE.warn(
            inspection.report, Place(asset.location), f"nothing reads '{name}'; did you mean '{meant}'?"
        )


def check_files(inspection: Inspection) -> None:
    for cursor, written, real in _spellings(inspection):
        if real and real != written and real.lower() == written.replace("\\", "/").lower():
            warn_of_case(
                inspection.report, cursor.lines.place(*cursor.path), written.replace("\\", "/"), real
            )
    tops: dict[str, Asset] = {}
    for asset in inspection.pack.files.under(""):
        top, *rest = asset.path.split("/")
        tops.setdefault(top, asset)
        if top.lower() == "entities" and len(rest) == 2:
            sprite = re.fullmatch(r"(\d+)\.png", rest[1], re.IGNORECASE)
            known = (f"{sprite[1]}.png",) if sprite else IN_AN_ENTITY
            _check_name(inspection, asset, rest[1], f"{top}/{rest[0]}/", known)
        elif rest and rest[-1].lower().endswith(f"{ENDINGS.get(top.lower(), '/')}.txt"):
            message = f"nothing reads '{rest[-1]}'; did you mean '{rest[-1][: -len('.txt')]}'?"
            Trap.UNUSED_FILE.warn(inspection.report, Place(asset.location), message)
    for top, asset in tops.items():
        _check_name(inspection, asset, top, "", TOP)
