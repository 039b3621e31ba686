"""Writes translations out for their authors to read."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from scripting.openbor.contracts import Translation


def _annotated(translation: Translation) -> Iterator[str]:
    yield f"-- Translated from {translation.label}"
    last = None
    for line, origin in zip(translation.source.split("\n"), translation.origins, strict=False):
        yield f"{line} -- {PurePath(origin[0]).name}:{origin[1]}" if line and origin != last else line
        last = origin if line else last


def write_listings(translations: Iterable[Translation], folder: Path) -> int:
    """One Lua file for each, and for each that they import. Returns how many."""
    found = list(dict.fromkeys(translations))
    for translation in found:
        found += [each for each in translation.imports if each not in found]
    folder.mkdir(parents=True, exist_ok=True)
    namesakes = Counter[str]()
    for translation in found:
        name = PurePath(translation.label).name.lower()
        namesakes[name] += 1
        file = folder / (f"{name}.lua" if namesakes[name] == 1 else f"{name}.{namesakes[name]}.lua")
        file.write_text("\n".join(_annotated(translation)) + "\n", encoding="utf-8")
    return len(found)
