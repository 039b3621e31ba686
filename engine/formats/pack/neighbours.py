"""Finds the pack that a name stands for, beside another pack or among the bundled ones."""

from functools import partial
from pathlib import Path

from engine.content.diagnostics import suggest
from engine.content.files import Asset, bundled_folder
from engine.content.listing import read_plain_file
from engine.formats.pack.config import name_in
from engine.formats.pack.documents import Cursor
from engine.formats.pack.locating import CLASSIC, is_within_reach, obstacle, pack_in


class Neighbours:
    def __init__(self) -> None:
        self.searches: dict[tuple[Path, str], Path | None] = {}
        """What was found in each folder under each name."""
        self._called: dict[Path, dict[str, list[Path]]] = {}

    @property
    def has_read_configs(self) -> bool:
        return bool(self._called)

    def find(self, name: str, folder: Path, asker: str, cursor: Cursor) -> Path | str:
        """Its root, or else what to do about it. The pack called `asker` lies in `folder`."""
        if root := self._pack_in(folder, name) or self._pack_in(bundled_folder(), name):
            return root
        advice = obstacle(folder, name)
        called = self._by_config(folder).get(name.lower(), [])
        if not called or (advice and any(each.name.lower() == name.lower() for each in called)):
            return advice or suggest(name, [asker, CLASSIC], f"put it in a folder beside {asker}")
        if len(called) > 1:
            cursor.warning(
                f"both {called[0]} and {called[1].name} are called '{name}', and the first is used; "
                "write the name of the folder that you mean"
            )
        return called[0]

    def _pack_in(self, folder: Path, name: str) -> Path | None:
        found = self.searches[folder, name] = pack_in(folder, name)
        return found

    def _by_config(self, folder: Path) -> dict[str, list[Path]]:
        """By the name in config.json, in lower case. Tried last, as copies of a pack keep its name."""
        if folder not in self._called:
            called = self._called[folder] = {}
            for file in sorted(folder.glob("*/config.json")):
                if is_within_reach(file.parent):
                    name = name_in(Asset(file.name, str(file), partial(read_plain_file, file)))
                    called.setdefault((name or "").lower(), []).append(file.parent)
        return self._called[folder]
