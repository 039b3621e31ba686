"""Which script of a game's new edition stands for which of the old, and which have changed."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from scripting.contracts import Script

if TYPE_CHECKING:
    from scripting.openbor import Translation

NONE = -1

_REQUIRE = re.compile(r"""\brequire\b(?:\s*\(?\s*["']([^"'\n]*)["'](?!\s*\.\.))?""")
_COMMENT = re.compile(r"^\s*--.*", re.MULTILINE)


def find_module(library: Mapping[str, Script], name: str) -> Script | None:
    """What `require(name)` loads."""
    path = re.sub(r"\.lua$", "", name.lower())
    return library.get(path) or library.get(re.sub(r"[.\\]", "/", path))


def _lua_files(script: Script) -> dict[str, str]:
    """The source of it and of all that it may require, by label. A computed name may be any file."""
    found, pending = {script.label: script.source}, [script]
    while pending:
        source = pending.pop().source
        for name in _REQUIRE.findall(_COMMENT.sub("", source)) if "require" in source else ():
            for module in [find_module(script.library, name)] if name else script.library.values():
                if module and module.label not in found:
                    found[module.label] = module.source
                    pending.append(module)
    return found


def _with_imports(translation: "Translation") -> Iterator["Translation"]:
    found = [translation]
    for each in found:
        found += [imported for imported in each.imports if imported not in found]
    return iter(found)


def is_same_translation(old: "Translation", new: "Translation") -> bool:
    return old is new or (
        (old.source, old.origins, len(old.imports)) == (new.source, new.origins, len(new.imports))
        and all(map(is_same_translation, old.imports, new.imports))
    )


class Revision:
    """Scripts go by their labels. `hints` gives new numbers by the old, for some of those that share one."""

    def __init__(
        self, old: Sequence[Script], new: Sequence[Script], hints: Mapping[int, int] | None = None
    ) -> None:
        self.old, self.new = old, new
        self.successors = self._match(hints or {})
        """New numbers by the old, without those that have gone."""
        self.kept = [NONE] * len(old)
        """The same, with NONE for one that has changed too, or that uses a file which has."""
        for before, after in self.successors.items():
            if self._is_same(old[before], new[after]):
                self.kept[before] = after
        self.changed = sorted(set(range(len(new))) - set(self.kept))
        """New numbers, with those of added scripts."""

    def _match(self, hints: Mapping[int, int]) -> dict[int, int]:
        free: defaultdict[str, list[int]] = defaultdict(list)
        for number, script in enumerate(self.new):
            free[script.label].append(number)
        found: dict[int, int] = {}
        tests: list[Callable[[int, int], bool]] = [
            lambda before, after: hints.get(before) == after,
            lambda before, after: self.old[before].source == self.new[after].source,
            lambda before, after: True,
        ]
        for is_fitting in tests:
            for before, script in enumerate(self.old):
                for after in () if before in found else free[script.label]:
                    if is_fitting(before, after):
                        found[before] = after
                        free[script.label].remove(after)
                        break
        return found

    def _is_same(self, old: Script, new: Script) -> bool:
        if not (old.translation and new.translation):
            return not (old.translation or new.translation) and _lua_files(old) == _lua_files(new)
        helpers = [script.helpers and _lua_files(script.helpers) for script in (old, new)]
        return helpers[0] == helpers[1] and is_same_translation(old.translation, new.translation)

    @property
    def is_empty(self) -> bool:
        return not self.changed and self.kept == list(range(len(self.old)))

    @cached_property
    def _imports(self) -> dict[str, list["Translation"]]:
        found: defaultdict[str, list[Translation]] = defaultdict(list)
        for translation in {
            each for script in self.new if script.translation for each in script.translation.imports
        }:
            for each in _with_imports(translation):
                found[each.label].append(each)
        return found

    def import_after(self, old: "Translation") -> "Translation | None":
        """What an imported file has become."""
        heirs = self._imports.get(old.label, [])
        return max(
            heirs,
            key=lambda new: (is_same_translation(old, new), "main" in new.functions & old.functions),
            default=None,
        )

    @cached_property
    def stale_files(self) -> frozenset[str]:
        """Those that the errors of the changed scripts may name."""
        files: set[str] = set()
        for script, kept in zip(self.old, self.kept, strict=True):
            if kept != NONE:
                continue
            if not script.translation:
                files.update(_lua_files(script))
                continue
            files.update(file for each in _with_imports(script.translation) for file, _ in each.origins)
            files.update([script.label, *(_lua_files(script.helpers) if script.helpers else ())])
        return frozenset(files)
