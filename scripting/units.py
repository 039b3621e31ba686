"""The translations that one runtime has loaded, and the way back to their authors' lines."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scripting.openbor import Translation

_GENERATED_LINE = re.compile(r"translation(\d+)\.lua:(\d+):")


class Units:
    """Numbers them as they are met. The numbers show in no message, so their order changes nothing."""

    def __init__(self) -> None:
        self._translations: list[Translation] = []
        self._numbers: dict[int, int] = {}

    def number(self, translation: "Translation") -> int:
        if id(translation) not in self._numbers:
            self._numbers[id(translation)] = len(self._translations)
            self._translations.append(translation)
        return self._numbers[id(translation)]

    def translation(self, unit: int) -> "Translation":
        return self._translations[unit]

    def source(self, unit: int) -> tuple[bytes, bytes]:
        """Its Lua and its chunk's name."""
        text = self._translations[unit].source
        return text.encode("latin-1", errors="replace"), f"@translation{unit}.lua".encode()

    def imported(self, unit: int, index: int) -> int:
        """`index` counts from 1."""
        return self.number(self._translations[unit].imports[index - 1])

    def as_written(self, message: str) -> str:
        return _GENERATED_LINE.sub(self._origin, message)

    def _origin(self, place: re.Match[str]) -> str:
        unit, line = int(place[1]), int(place[2])
        if unit >= len(self._translations) or not 0 < line <= len(self._translations[unit].origins):
            return place[0]
        return "{}:{}:".format(*self._translations[unit].origins[line - 1])
