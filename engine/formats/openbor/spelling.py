"""Finds the paths in a module that are not spelt as on disk. They load, but trouble other tools."""

from engine.content.diagnostics import Place
from engine.formats.openbor.source import IMAGE_ENDINGS, MUSIC_ENDINGS, Source
from engine.formats.openbor.text import Line, unquoted

MOST_WARNINGS = 10


class SpellingAudit:
    """Watches every line that `source` reads from now on."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._found: dict[str, dict[Place, tuple[str, str]]] = {}
        """By text file and line: the path as written, and as on disk."""
        source.on_line = self._inspect

    def _inspect(self, line: Line) -> None:
        for word in line.words[1:]:
            path = unquoted(word).replace("\\", "/")
            if "/" not in path:
                continue
            asset = self._source.find(path, IMAGE_ENDINGS + MUSIC_ENDINGS)
            if asset:
                self._source.reading.mentions.setdefault(asset, line.place)
            if asset and path.isascii() and not asset.path.startswith(path):
                self._found.setdefault(line.place.file, {}).setdefault(line.place, (word, asset.path))

    def report(self) -> None:
        """One warning for each text file; the last that is given counts the remaining files too."""
        files = [self._found[name] for name in sorted(self._found)]
        groups = [[lines] for lines in files[: MOST_WARNINGS - 1]] + [files[MOST_WARNINGS - 1 :]]
        for group in filter(None, groups):
            place = min(group[0])
            written, real = group[0][place]
            message = f"'{written}' differs from the file's name in letter case or slashes; write '{real}'"
            if (count := sum(map(len, group))) > 1:
                where = "this file" if len(group) == 1 else f"this file and {len(group) - 1} more"
                message += f" (one of {count} such lines in {where})"
            self._source.report.warning(place, message)
