"""Faults in a game's files, each with its place and what to do about it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]

MOST_IN_A_FILE, MOST_IN_ALL = 200, 2000
"""Diagnostics of each severity. One more says that the rest are left out."""
LONGEST_MESSAGE = 2000
LONGEST_MISSPELLING = 80
MOST_COMPARED = 64
"""Names that a misspelt one is compared with closely."""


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
        self._counts: Counter[tuple[Severity, str | None]] = Counter()
        self.listener: Callable[[Diagnostic], None] | None = None
        """Hears of each one every time that it is met."""
        self.explain: Callable[[Diagnostic], Diagnostic] | None = None
        """May add a cause to one that is being kept."""

    def add(self, fault: Diagnostic) -> None:
        if self.listener:
            self.listener(fault)
        self._keep(fault)

    def _keep(self, fault: Diagnostic) -> None:
        if len(fault.message) > LONGEST_MESSAGE:
            half = LONGEST_MESSAGE // 2 - 2
            fault = replace(fault, message=f"{fault.message[:half]}... {fault.message[-half:]}")
        if self.is_full(fault.severity, fault.file):
            return
        fault = self.explain(fault) if self.explain else fault
        if fault in self._found:
            return
        self._counts.update([(fault.severity, fault.file), (fault.severity, None)])
        if self.is_full(fault.severity, fault.file):
            scope = "game" if self.is_full(fault.severity) else "file"
            message = f"more {fault.severity}s in this {scope} are not listed; mend the others first"
            fault = replace(fault, message=message)
        self._found[fault] = None

    def is_full(self, severity: Severity, file: str | None = None) -> bool:
        """Whether it drops any more of them: in that file, or else anywhere."""
        counts = self._counts
        return counts[severity, None] > MOST_IN_ALL or (
            file is not None and counts[severity, file] > MOST_IN_A_FILE
        )

    def error(self, place: Place, message: str) -> None:
        self.add(Diagnostic("error", *place, message))

    def warning(self, place: Place, message: str) -> None:
        self.add(Diagnostic("warning", *place, message))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda fault: (fault.file, fault.line))

    @property
    def has_errors(self) -> bool:
        return self._counts["error", None] > 0

    def raise_errors(self) -> None:
        if self.has_errors and not self.is_survey:
            raise ContentError(self.diagnostics)


class LateFaults:
    """Those of files that are read only as they are drawn, and so may fail while a game is being played."""

    def __init__(self) -> None:
        self.tell: Callable[[Diagnostic], object] | None = None
        self.known: set[Diagnostic] = set()

    def hear(self, fault: Diagnostic) -> None:
        if self.tell and fault not in self.known:
            self.known.add(fault)
            self.tell(fault)

    def tolerate(self, error: ContentError) -> None:
        """Raises it, if there is nobody to tell."""
        if self.tell is None:
            raise error
        for fault in error.diagnostics:
            self.hear(Diagnostic("warning", fault.file, fault.line, fault.message))


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Advice to end a message with: the nearest known name, or else `otherwise`."""
    nearest = nearest_name(name, known)
    advice = otherwise if nearest is None else f"did you mean '{nearest}'?"
    unseen = next((each for each in name[:LONGEST_MISSPELLING] if not each.isprintable()), "")
    if unseen and nearest is not None:
        return f"it holds the invisible character U+{ord(unseen):04X}; {advice}"
    return advice


def nearest_name(name: str, known: Iterable[str]) -> str | None:
    return _nearest(name.lower(), tuple(known)) if len(name) <= LONGEST_MISSPELLING else None


@lru_cache(maxsize=512)
def _nearest(name: str, known: tuple[str, ...]) -> str | None:
    import difflib

    spellings = {option.lower(): option for option in known}
    options = list(spellings)
    if len(options) > MOST_COMPARED:
        pairs = {name[index : index + 2] for index in range(len(name))}
        options.sort(
            key=lambda option: abs(len(option) - len(name)) - 2 * sum(map(option.__contains__, pairs))
        )
    matches = difflib.get_close_matches(name, options[:MOST_COMPARED], n=1, cutoff=0.7)
    return spellings[matches[0]] if matches else None
