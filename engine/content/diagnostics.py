"""Faults in a game's files, each with its place and what to do about it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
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
        self.listener: Callable[[Diagnostic], None] | None = None
        """Hears of each one every time that it is met."""
        self.explain: Callable[[Diagnostic], Diagnostic] | None = None
        """May add a cause to one that is being kept."""

    def add(self, fault: Diagnostic) -> None:
        if self.listener:
            self.listener(fault)
        self._keep(fault)

    def _keep(self, fault: Diagnostic) -> None:
        self._found[self.explain(fault) if self.explain else fault] = None

    def error(self, place: Place, message: str) -> None:
        self.add(Diagnostic("error", *place, message))

    def warning(self, place: Place, message: str) -> None:
        self.add(Diagnostic("warning", *place, message))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda fault: (fault.file, fault.line))

    def raise_errors(self) -> None:
        if not self.is_survey and any(fault.severity == "error" for fault in self._found):
            raise ContentError(self.diagnostics)


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Advice to end a message with: the nearest known name, or else `otherwise`."""
    nearest = _nearest(name.lower(), tuple(known))
    return otherwise if nearest is None else f"did you mean '{nearest}'?"


@lru_cache(maxsize=512)
def _nearest(name: str, known: tuple[str, ...]) -> str | None:
    import difflib

    spellings = {option.lower(): option for option in known}
    matches = difflib.get_close_matches(name, spellings, n=1, cutoff=0.7)
    return spellings[matches[0]] if matches else None
