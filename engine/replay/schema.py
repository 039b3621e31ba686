"""What each line of a replay may hold. Nothing is converted, so a line that passes is used as it is."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from engine._core.simulation import SEATS
from engine.replay.layout import BUTTONS, MARK_LENGTH, MAX_TICKS, Line
from engine.script_services.carrying import checked_variables

LONGEST_NAME = 4096
MOST_WAYS = 4


def _short(text: str) -> str:
    """Pydantic's own check refuses the lone surrogates that stand for a file name's odd bytes."""
    if len(text) > LONGEST_NAME:
        raise ValueError(f"should have at most {LONGEST_NAME} characters")
    return text


def _flag(value: object) -> object:
    if not isinstance(value, int) or value not in (0, 1):
        raise ValueError("should be true or false")
    return value


Name = Annotated[str, AfterValidator(_short)]
Whole = Annotated[int, Field(ge=BUTTONS.start, lt=BUTTONS.stop)]
Seat = Annotated[int, Field(ge=0, lt=SEATS)]
Ticks = Annotated[int, Field(ge=0, le=MAX_TICKS)]
Flag = Annotated[Any, AfterValidator(_flag)]
Ways = Annotated[list[Name], Field(min_length=1, max_length=MOST_WAYS)]


class _Closed(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Open(BaseModel):
    model_config = ConfigDict(strict=True, extra="ignore")


class _Rules(_Open):
    name: Name
    version: Annotated[Whole, Field(ge=1)]


class _Header1(_Open):
    game: Name
    digest: Name
    bundled: Name | None = None
    paths: Ways | None = None
    overlay_paths: Ways | None = Field(None, alias="overlayPaths")


class _Header2(_Header1):
    beltline: Name
    rules: _Rules
    content: dict[Name, dict[Name, Name]]


class _Player(_Open):
    name: Name
    lives: Whole
    score: Whole
    palette: Whole = 0
    health: Whole = 0
    mp: Whole = 0


class _Scripts(_Open):
    variables: Annotated[Any, AfterValidator(checked_variables)]
    files: dict[str, str]


class _Carry(_Open):
    players: Annotated[list[_Player | None], Field(max_length=SEATS)]
    scripts: _Scripts | None = None
    credits: list[int] = Field([], max_length=SEATS)
    stage: int = 0


class _Setup(_Closed):
    level: Name
    players: Annotated[list[Name | None], Field(max_length=SEATS)]
    seed: int
    difficulty: Name
    width: Whole
    invincible: Flag
    carry: _Carry | None
    improvements: Flag


class _Start(_Closed):
    start: _Setup


class _Hold(_Closed):
    hold: Annotated[list[Whole], Field(max_length=SEATS)]
    marks: Annotated[str, Field(pattern=r"^[A-Za-z0-9+/.]*$")] = ""
    ticks: Ticks


class _Join(_Closed):
    join: Seat
    name: Name
    lives: Whole | None
    palette: Whole = 0
    score: Whole = 0


class _Purse(_Closed):
    purse: Seat
    credits: Whole


class _Check(_Closed):
    check: Annotated[int, Field(ge=0, lt=2**53)]
    tick: Ticks


HEADERS: dict[int, type[BaseModel]] = {1: _Header1, 2: _Header2}
"""By format version."""
_KINDS: dict[str, type[BaseModel]] = {
    "hold": _Hold,
    "check": _Check,
    "start": _Start,
    "join": _Join,
    "purse": _Purse,
}


def _validate(kind: type[BaseModel], line: Line) -> None:
    try:
        kind.model_validate(line)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        field = ".".join(str(step)[:40] for step in fault["loc"])
        words = {
            "missing": "is missing",
            "extra_forbidden": "is unknown",
            "model_type": "should be an object",
        }
        reason = words.get(fault["type"]) or fault["msg"].removeprefix("Input ").removeprefix("Value error, ")
        raise ValueError(f"'{field}' {reason}" if reason[0].islower() else f"'{field}': {reason}") from None


def validate_header(header: Line) -> None:
    """Raises ValueError, as does `validate_line`."""
    _validate(HEADERS[header["formatVersion"]], header)
    if header.get("bundled") is None and header.get("paths") is None:
        raise ValueError("it has neither 'paths' nor 'bundled'")


def validate_line(line: Line) -> None:
    kind = next((kind for key, kind in _KINDS.items() if key in line), None)
    if kind is None:
        raise ValueError(f"it has none of {', '.join(map(repr, _KINDS))}")
    _validate(kind, line)
    if "marks" in line and len(line["marks"]) != MARK_LENGTH * line["ticks"]:
        raise ValueError(f"'marks' should have {MARK_LENGTH} characters for each of its 'ticks'")
