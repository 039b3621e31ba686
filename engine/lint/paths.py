"""Paths that are nearly right."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, cached_property

from engine.content.diagnostics import Diagnostic, Place, Report, nearest_name
from engine.content.excerpts import TEXT_ENDINGS
from engine.content.files import Files
from engine.lint.traps import Trap

MOST_SEARCHES = 200
"""A module whose sprites are not there has thousands of missing files, and nothing to suggest."""

_MISSING = re.compile(
    r"there is no [\w ]*'([^']+)'.*; (check the path)$|there is no (\S.*?)[;,].* (give a path .*)$"
)


def warn_of_case(report: Report, place: Place, written: str, real: str) -> None:
    """Beltline forgives it on every system, but other programs that open the game may not."""
    if written != real:
        message = (
            f"'{written}' differs from the file's name in letter case, as only Windows allows; write '{real}'"
        )
        Trap.LETTER_CASE.warn(report, place, message)


def nearest_names(written: Iterable[str], known: Iterable[str]) -> set[str]:
    """The scripts, in lower case, that those written may stand for."""
    names = [name.lower() for name in known]
    wanted = {word.lower().removesuffix(".lua") for word in written}
    misspelt = sorted(wanted.difference(names))[:MOST_SEARCHES]
    return wanted.intersection(names) | set(filter(None, (nearest_name(word, names) for word in misspelt)))


class NearFiles:
    """Adds a "did you mean" to the loaders' messages, for which loading a game to play has no time."""

    def __init__(self, homes: list[Files]) -> None:
        self._homes = homes
        self._searches = 0
        self._nearest = cache(self._search)

    @cached_property
    def _folders(self) -> dict[str, dict[str, str]]:
        """Paths by folder and name, both in lower case."""
        folders: dict[str, dict[str, str]] = {}
        for asset in (asset for files in self._homes for asset in files.under("")):
            folder, name = posixpath.split(asset.path.lower())
            folders.setdefault(folder, {}).setdefault(name, asset.path)
        return folders

    def _search(self, path: str) -> str | None:
        self._searches += 1
        if self._searches > MOST_SEARCHES:
            return None
        folder, name = posixpath.split(path.replace("\\", "/").lower())
        if folder not in self._folders or not folder:
            namesakes = [each for each, names in self._folders.items() if name in names]
            near = get_close_matches(folder, namesakes, n=1, cutoff=0 if len(namesakes) == 1 else 0.85)
            if near:
                return self._folders[near[0]][name]
        is_text = name.endswith(TEXT_ENDINGS)
        names = {
            each: real
            for each, real in self._folders.get(folder, {}).items()
            if each.endswith(TEXT_ENDINGS) == is_text
        }
        by_stem = {posixpath.splitext(each)[0]: real for each, real in sorted(names.items())}
        stems = get_close_matches(posixpath.splitext(name)[0], by_stem, n=1, cutoff=0.75)
        return by_stem[stems[0]] if stems else None

    def advised(self, fault: Diagnostic) -> Diagnostic:
        match = _MISSING.search(fault.message)
        nearest = match and self._nearest(match[1] or match[3])
        if not (match and nearest):
            return fault
        kept = fault.message.removesuffix(match[2] or match[4])
        return replace(fault, message=f"{kept}did you mean '{nearest}'?")
