"""What `beltline new` does alike for both kinds of game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path

from engine.authoring.draft import Draft

STARTER_ENEMY = "Prowler"


@dataclass
class Addition:
    """What the author is told about something new."""

    summary: str
    key: str
    """What `--spawn`, `--player` or `--level` takes."""
    files: dict[Path, str]
    """With the purpose of each."""
    notes: list[str] = field(default_factory=list)


class Workplace(ABC):
    """A game's folder. Its methods only fill `draft`, and raise AuthoringError if they cannot.

    `base` is what the new thing is made from, or None for the usual choice.
    """

    def __init__(self, root: Path) -> None:
        self.draft = Draft(root)
        self._purposes: dict[Path, str] = {}

    @abstractmethod
    def add_enemy(self, name: str, base: str | None, replaces_ai: bool) -> Addition: ...

    @abstractmethod
    def add_fighter(self, name: str, base: str | None) -> Addition: ...

    @abstractmethod
    def add_level(self, name: str, base: str | None) -> Addition: ...

    @abstractmethod
    def add_starter(self, name: str) -> Addition:
        """A whole game, whose `key` is its enemy."""

    def _on_disk(self, path: str) -> str:
        """Where a path of the game lies, from its folder."""
        return path

    def _create(self, path: str, purpose: str, content: str | bytes) -> None:
        path = self._on_disk(path)
        self.draft.create(path, content)
        self._purposes[self.draft.locate(path)] = purpose

    def _create_tests(self, name: str, purpose: str, source: str) -> None:
        self._create(f"Tests/{name.lower()}.lua", purpose, source)

    def _edit(self, path: str, purpose: str, content: bytes) -> None:
        path = self._on_disk(path)
        self.draft.write(path, content)
        self._purposes[self.draft.locate(path)] = purpose

    def _added(self, summary: str, key: str, *notes: str) -> Addition:
        return Addition(summary, key, dict(self._purposes), list(notes))
