"""Faults in a game's files, each with its place and what to do about it."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    file: str
    line: int = 1


@dataclass(frozen=True)
class Diagnostic:
    severity: Severity
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message}"


class ContentError(Exception):
    """A game or replay cannot be used. `diagnostics` holds every fault found, warnings too."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(str(fault) for fault in self.diagnostics if fault.severity == "error")

    @classmethod
    def at(cls, place: Place, message: str) -> "ContentError":
        return cls([Diagnostic("error", *place, message)])


class Report:
    """Collects diagnostics. One that is met again, as through inheritance, is kept once.

    A survey only looks for faults, so loading goes on past errors. What it loads is not fit to play.
    """

    def __init__(self, is_survey: bool = False) -> None:
        self.is_survey = is_survey
        self._found: dict[Diagnostic, None] = {}

    def error(self, place: Place, message: str) -> None:
        self._found[Diagnostic("error", *place, message)] = None

    def warning(self, place: Place, message: str) -> None:
        self._found[Diagnostic("warning", *place, message)] = None

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda fault: (fault.file, fault.line))

    def raise_errors(self) -> None:
        if not self.is_survey and any(fault.severity == "error" for fault in self._found):
            raise ContentError(self.diagnostics)


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Advice to end a message with: the nearest known name, or else `otherwise`."""
    spellings = {option.lower(): option for option in known}
    nearest = difflib.get_close_matches(name.lower(), spellings, n=1, cutoff=0.7)
    return f"did you mean '{spellings[nearest[0]]}'?" if nearest else otherwise
