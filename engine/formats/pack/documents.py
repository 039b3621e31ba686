"""Reads a JSON file into its schema, and words each fault with the line that it is on."""

import json
import re
from contextlib import suppress
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.content.diagnostics import Place, Report, suggest
from engine.content.files import Asset, UnreadableError
from engine.content.json_outline import KeyPath, Outline
from engine.content.lenient_json import MAX_CHARACTERS, JsonError, parse_measured
from engine.content.structs import frozen
from engine.content.text import read_text
from engine.formats.pack.limits import CHARACTERS_A_VALUE
from engine.formats.pack.record import Record
from engine.formats.pack.respelling import THOUSANDS_OR_DECIMAL, respelt
from engine.formats.pack.salvage import MOST_FAULTS, MOST_MENDED, MOST_ROUNDS, salvage, with_comma

Kind = TypeVar("Kind", bound=Record)

_EXPECTATIONS = {
    "model_type": "should be an object, in { }",
    "model_attributes_type": "should be an object, in { }",
    "dict_type": "should be an object, in { }",
    "list_type": "should be a list, in [ ]",
    "int_type": "should be a whole number",
    "float_type": "should be a number",
    "finite_number": "should be a finite number",
    "bool_type": "should be true or false",
    "string_type": "should be text, in double quotes",
    "string_unicode": "has a \\u escape that is only half of a character; remove it",
    "string_pattern_mismatch": 'should be a colour such as "#ff8800"',
}


def _spell(path: KeyPath) -> str:
    words = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return f"'{words.lstrip('.')}'" if path else "the file"


class Lines:
    """Finds the place of a value. The text is scanned only once something is wrong."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self._text = text
        self.damaged: set[KeyPath] = set()
        """The faulty values that were dropped or replaced."""

    @cached_property
    def outline(self) -> Outline:
        return Outline(self._text)

    def known_part(self, path: KeyPath) -> KeyPath:
        """Drops the steps that are not in the file, such as pydantic's names for a union's branches."""
        return self.outline.nearest(path).path

    def place(self, *path: str | int) -> Place:
        return Place(self.file, self.outline.nearest(path).line)


class Cursor(NamedTuple):
    """A position in a file, to which faults can be attached."""

    lines: Lines
    report: Report
    path: KeyPath = ()

    def __truediv__(self, step: str | int) -> "Cursor":
        return Cursor(self.lines, self.report, (*self.path, step))

    @property
    def _follows_from_damage(self) -> bool:
        return any(
            self.path[: len(path)] == path or self.path == path[:-1] != () for path in self.lines.damaged
        )

    def error(self, message: str) -> None:
        if not self._follows_from_damage:
            self.report.error(self.lines.place(*self.path), message)

    def warning(self, message: str) -> None:
        if not self._follows_from_damage:
            self.report.warning(self.lines.place(*self.path), message)


@frozen
class Document(Generic[Kind]):
    data: Kind
    cursor: Cursor


def _number_advice(written: object) -> str:
    if not isinstance(written, str):
        return ""
    if re.fullmatch(THOUSANDS_OR_DECIMAL, written.strip()):
        return f"; write {written.replace('.', '')} or {float(written):g}, whichever is meant"
    if re.fullmatch(r"[-+\d.\s]*\d[,\s'][\d,.\s']+", written):
        return "; a number may have no comma or space in it: write 1.5 for 1,5 and 1000 for 1,000"
    return ""


def _describe(fault: ErrorDetails, lines: Lines) -> str:
    subject = _spell(lines.known_part(fault["loc"]))
    context = fault.get("ctx", {})
    if fault["type"] == "missing":
        if lines.known_part(fault["loc"]) != lines.known_part(fault["loc"][:-1]):
            return f"{subject} may not be null; give it a value"
        return f"{subject} has no '{fault['loc'][-1]}'; add it"
    if fault["type"] == "union_tag_not_found":
        return f'{subject} has no \'type\'; add one such as "type": "VelocityEvent"'
    if fault["type"] == "union_tag_invalid":
        types = re.findall(r"\w+", context["expected_tags"])
        advice = suggest(context["tag"], types, f"use one of {', '.join(types)}")
        return f"{subject} has the unknown type '{context['tag']}'; {advice}"
    if fault["type"] == "value_error":
        return f"{subject} {context['error']}"
    expectation = _EXPECTATIONS.get(fault["type"]) or re.sub(r"^\w+ ", "", fault["msg"])
    found = json.dumps(fault["input"])
    if fault["type"] == "literal_error" and isinstance(fault["input"], str):
        advice = suggest(fault["input"], re.findall(r"'(\w+)'", expectation))
        return f"{subject} {expectation}, not {found[:40]}" + (advice and f"; {advice}")
    if len(found) > 40 or fault["type"] == "string_unicode":
        return f"{subject} {expectation}"
    advice = _number_advice(fault["input"]) if fault["type"] in ("int_type", "float_type") else ""
    return f"{subject} {expectation}, not {found}{advice}"


@cache
def _keys_of(kind: type[Record]) -> dict[str, str]:
    return {name: info.alias or name for name, info in kind.model_fields.items()}


def _holds_records(annotation: Any) -> bool:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return True
    return any(map(_holds_records, get_args(annotation)))


@cache
def _branches_of(kind: type) -> tuple[str, ...] | None:
    """The fields in which there may be further records; None for what is no record."""
    if not issubclass(kind, Record):
        return None
    return tuple(name for name, info in kind.model_fields.items() if _holds_records(info.annotation))


def _has_extra_keys(record: Record) -> bool:
    """Few files have, and this look is much quicker than one that tracks its place."""
    waiting: list[Any] = [record]
    for value in waiting:
        kind: type = type(value)
        if kind is list:
            waiting += value
        elif (branches := _branches_of(kind)) is not None:
            if (extra := value.__pydantic_extra__) and not extra.keys() <= value.ignored:
                return True
            if branches:
                waiting += filter(None, map(vars(value).get, branches))
    return False


def _warn_of_unused_keys(value: object, cursor: Cursor) -> None:
    if isinstance(value, list):
        for index, item in enumerate(value):
            _warn_of_unused_keys(item, cursor / index)
    elif isinstance(value, Record):
        keys = _keys_of(type(value))
        for key, setting in (value.model_extra or {}).items():
            if cursor.report.is_full("warning", cursor.lines.file):
                return
            if key in value.unsupported:
                if setting:
                    (cursor / key).warning(f"'{key}' has no effect in Beltline; remove it")
            elif key not in value.ignored:
                advice = suggest(key, [*keys.values(), *value.unsupported], "remove it")
                (cursor / key).warning(f"unknown field '{key}' has no effect; {advice}")
        for name in value.model_fields_set & keys.keys():
            if isinstance(child := getattr(value, name), list | Record):
                _warn_of_unused_keys(child, cursor / keys[name])


def _warn_of_repeats(cursor: Cursor) -> None:
    for first, last in cursor.lines.outline.repeats[:MOST_FAULTS]:
        also = "" if first.key == last.key else f", first as '{first.key}',"
        message = f"{_spell(last.path)} is given twice{also} and the last one counts; remove one"
        cursor.report.warning(Place(cursor.lines.file, last.line), message)


def _parse(text: str, cursor: Cursor) -> tuple[Any, int]:
    has_repeats = False

    def to_dict(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal has_repeats
        entries = dict(pairs)
        has_repeats |= len(entries) < len(pairs)
        return entries

    parsed = parse_measured(text, to_dict)
    if has_repeats:
        _warn_of_repeats(cursor)
    return parsed


def _parse_mending(file: str, text: str, report: Report) -> tuple[Any, int, Cursor] | None:
    """A survey goes on past missing commas, though less often in a long file."""
    for _ in range(min(MOST_ROUNDS, 1 + MOST_MENDED // (len(text) + 1))):
        cursor = Cursor(Lines(file, text), report)
        try:
            return *_parse(text, cursor), cursor
        except JsonError as error:
            report.error(Place(file, error.line), str(error))
            if not report.is_survey or (mended := with_comma(text, error)) is None:
                break
            text = mended
    return None


def _validate(data: Any, kind: type[Kind], cursor: Cursor) -> Kind | None:
    with suppress(ValidationError):
        if not _has_extra_keys(exact := kind.model_validate(data, strict=True)):
            return exact
    data = respelt(data, kind)
    _warn_of_repeats(cursor)
    record: Kind | None
    try:
        record = kind.model_validate(data, strict=True)
    except ValidationError as error:
        found = error.errors(include_url=False)[:MOST_FAULTS]
        faults = {cursor.lines.known_part(fault["loc"]) + _missing_key(fault): fault for fault in found}
        for fault in faults.values():
            cursor.report.error(cursor.lines.place(*fault["loc"]), _describe(fault, cursor.lines))
        goes_on = cursor.report.is_survey and error.error_count() <= MOST_FAULTS
        record = salvage(data, kind, cursor.lines.damaged) if goes_on else None
    _warn_of_unused_keys(record, cursor)
    return record


def read_weighed(asset: Asset, kind: type[Kind], report: Report) -> tuple[Document[Kind] | None, int]:
    """As `read_document`, with the number of values that the file counts as."""
    try:
        text = read_text(asset, report)
    except UnreadableError as error:
        report.error(Place(asset.location), f"the file {error}")
        return None, 0
    least = min(len(text), MAX_CHARACTERS) // CHARACTERS_A_VALUE
    if (parsed := _parse_mending(asset.location, text, report)) is None:
        return None, least
    data, values, cursor = parsed
    record = _validate(data, kind, cursor)
    return Document(record, cursor) if record else None, max(values, least)


def read_document(asset: Asset, kind: type[Kind], report: Report) -> Document[Kind] | None:
    """None, with errors in the report, if the file is unusable. A survey is given what is sound of it."""
    return read_weighed(asset, kind, report)[0]


def _missing_key(fault: ErrorDetails) -> KeyPath:
    """Keeps missing keys of one object apart, while the branches of a union collapse into one fault."""
    return fault["loc"][-1:] if fault["type"] == "missing" else ()
