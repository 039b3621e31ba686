"""What running a game's tests gives."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.content.files import Asset
from engine.testing.stage import OutputLine


class Spot(NamedTuple):
    file: str
    """As a person would find it."""
    line: int
    source: str
    """The text of that line."""


class Failure(NamedTuple):
    message: str
    trace: list[Spot]
    """Where it happened, and then the calls that led there."""


@dataclass(frozen=True)
class Case:
    """One test. A file whose top level fails stands as one case, with that `fault`."""

    asset: Asset
    name: str
    line: int = 1
    seed: int | None = None
    """The one that it insists on."""
    fault: Failure | None = None


@dataclass
class Result:
    """Of one test with one seed."""

    case: Case
    seed: int
    ticks: int = 0
    failure: Failure | None = None
    output: list[OutputLine] = field(default_factory=list)
    seconds: float = 0.0
    pictures: list[str] = field(default_factory=list)
