"""All that an entity's animations take from outside the folders of its lineage."""

from collections.abc import Callable, Mapping
from pathlib import Path

from engine.content.definitions import Script
from engine.content.files import Asset
from engine.content.images import Picture
from engine.formats.pack import schema
from engine.formats.pack.documents import Cursor
from engine.formats.pack.packs import Pack, Shelf

FindEntity = Callable[[schema.EntityReference, Pack, Cursor, tuple[str, ...]], str | None]


class Links:
    """Each question is a step of the memo, so it names a pack by its root, which outlasts a reading."""

    def __init__(self, shelf: Shelf, names: Mapping[str, str], find_entity: FindEntity) -> None:
        self.report = shelf.report
        self._shelf = shelf
        self._names = names
        self._find_entity = find_entity
        self._ask = shelf.reading.memo.ask
        self._sounds: dict[tuple[str, tuple[Path, ...]], Asset | None] = {}

    def key(self, name: str) -> str:
        """Of the model that a plain name stands for; empty if there is none."""
        return self._ask(Links._key, self, name)

    def sound(self, name: str, *packs: Pack) -> Asset | None:
        return self._ask(Links._sound, self, name, tuple(pack.root for pack in packs))

    def sound_fault(self, name: str, pack: Pack) -> str | None:
        """What is wrong, if the pack's own file of that name is broken."""
        return self._ask(Links._sound_fault, self, name, pack.root)

    def sound_advice(self, name: str) -> str:
        return self._ask(Links._sound_advice, self, name)

    def picture(self, asset: Asset, cursor: Cursor, scale: float) -> Picture | None:
        if self._shelf.trusts(asset, scale):
            return Picture(asset, scale)
        return self._ask(Links._picture, self, asset, cursor, scale)

    def script(self, reference: schema.ScriptReference | None, pack: Pack, cursor: Cursor) -> Script | None:
        return self._ask(Links._script, self, reference, pack.root, cursor)[0] if reference else None

    def entity(
        self, reference: schema.EntityReference, pack: Pack, cursor: Cursor, roles: tuple[str, ...]
    ) -> str | None:
        return self._ask(Links._entity, self, reference, pack.root, cursor, roles)

    def _key(self, name: str) -> str:
        return self._names.get(name, "")

    def _sound(self, name: str, roots: tuple[Path, ...]) -> Asset | None:
        if (name, roots) not in self._sounds:
            self._sounds[name, roots] = self._shelf.find_sound(name, *map(self._shelf.opened, roots))
        return self._sounds[name, roots]

    def _sound_fault(self, name: str, root: Path) -> str | None:
        return self._shelf.blame_named_sound(name, self._shelf.opened(root))

    def _sound_advice(self, name: str) -> str:
        return self._shelf.advise(name, self._shelf.sounds, "add it or correct 'soundId'")

    def _picture(self, asset: Asset, cursor: Cursor, scale: float) -> Picture | None:
        return self._shelf.picture(asset, self._current(cursor), scale)

    def _script(
        self, reference: schema.ScriptReference, root: Path, cursor: Cursor
    ) -> tuple[Script | None, object]:
        """With what it may require, which comparing scripts leaves out."""
        script = self._shelf.script(reference, self._shelf.opened(root), self._current(cursor))
        return script, script and script.library

    def _entity(
        self, reference: schema.EntityReference, root: Path, cursor: Cursor, roles: tuple[str, ...]
    ) -> str | None:
        return self._find_entity(reference, self._shelf.opened(root), self._current(cursor), roles)

    def _current(self, cursor: Cursor) -> Cursor:
        return Cursor(cursor.lines, self.report, cursor.path)
