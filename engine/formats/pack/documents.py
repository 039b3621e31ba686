"""Reads a JSON file into its schema, and words each fault with the line that it is on."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.content.diagnostics import Place, Report, suggest
from engine.content.files import Asset, UnreadableError, decode_text
from engine.content.structs import frozen
from engine.formats.pack.record import Record
from engine.formats.pack.salvage import MOST_ROUNDS, KeyPath, mend_syntax, salvage

Kind = TypeVar("Kind", bound=Record)

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\[\]{}:,\n]|[^\s\[\]{}:,"]+')

_SYNTAX_ADVICE = {
    "Expecting property name": "put a key in double quotes here, or remove the comma before it",
    "Expecting ','": "add the missing comma or closing bracket before this",
    "Expecting ':'": "put a colon after the key",
    "Expecting value": "put a number, quoted text, true, false, null, [ or { here, or remove a stray comma",
    "Illegal trailing comma": "remove the comma before the closing bracket",
    "Extra data": "remove what follows the closing bracket",
    "Invalid \\": "write paths with / and a real backslash as \\\\",
}

_EXPECTATIONS = {
    "model_type": "should be an object, in { }",
    "model_attributes_type": "should be an object, in { }",
    "dict_type": "should be an object, in { }",
    "list_type": "should be a list, in [ ]",
    "int_type": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_from_float": "should be a whole number",
    "float_type": "should be a number",
    "float_parsing": "should be a number",
    "bool_type": "should be true or false",
    "bool_parsing": "should be true or false",
    "string_type": "should be text, in double quotes",
    "string_pattern_mismatch": 'should be a colour such as "#ff8800"',
}


def _scan_lines(text: str) -> Iterator[tuple[KeyPath, int]]:
    """The line of every key and list item of well-formed JSON."""
    path: list[str | int] = []
    line, expects_entry = 1, False
    for match in _TOKEN.finditer(text):
        token = match.group()
        if token == "\n":
            line += 1
            continue
        if expects_entry and token not in "]}":
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else json.loads(token)
            yield tuple(path), line
        expects_entry = token in "[{,"
        if token in "[{":
            path.append(-1 if token == "[" else "")
        elif token in "]}":
            path.pop()


def _spell(path: KeyPath) -> str:
    words = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return f"'{words.lstrip('.')}'" if path else "the file"


class Lines:
    """Finds the place of a value. The text is scanned only once something is wrong."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self._text = text
        self._lines: dict[KeyPath, int] | None = None
        self.damaged: set[KeyPath] = set()
        """The faulty values that were dropped or replaced."""

    def known_part(self, path: KeyPath) -> KeyPath:
        """Drops the steps that are not in the file, such as pydantic's names for a union's branches."""
        if self._lines is None:
            self._lines = dict(_scan_lines(self._text))
        found: KeyPath = ()
        for step in path:
            if (*found, step) in self._lines:
                found = (*found, step)
        return found

    def place(self, *path: str | int) -> Place:
        known = self.known_part(path)
        assert self._lines is not None
        return Place(self.file, self._lines.get(known, 1))

    def repeated_keys(self) -> Iterator[tuple[KeyPath, int]]:
        seen: set[KeyPath] = set()
        for path, line in _scan_lines(self._text):
            if path in seen and isinstance(path[-1], str):
                seen = {other for other in seen if other[: len(path)] != path}
                yield path, line
            seen.add(path)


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


def _describe(fault: ErrorDetails, lines: Lines) -> str:
    subject = _spell(lines.known_part(fault["loc"]))
    context = fault.get("ctx", {})
    if fault["type"] == "missing":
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
    return f"{subject} {expectation}" + (f", not {found}" if len(found) <= 40 else "")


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
            if value.__pydantic_extra__:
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
            if key in value.unsupported:
                if setting:
                    (cursor / key).warning(f"'{key}' has no effect in Beltline; remove it")
            elif key not in value.ignored:
                advice = suggest(key, [*keys.values(), *value.unsupported], "remove it")
                (cursor / key).warning(f"unknown field '{key}' has no effect; {advice}")
        for name in value.model_fields_set & keys.keys():
            if isinstance(child := getattr(value, name), list | Record):
                _warn_of_unused_keys(child, cursor / keys[name])


def _parse(text: str, cursor: Cursor) -> Any:
    has_repeats = False

    def to_dict(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal has_repeats
        entries = dict(pairs)
        has_repeats |= len(entries) < len(pairs)
        return entries

    data = json.loads(text, object_pairs_hook=to_dict)
    for path, line in cursor.lines.repeated_keys() if has_repeats else ():
        message = f"{_spell(path)} is given twice and the last one counts; remove one"
        cursor.report.warning(Place(cursor.lines.file, line), message)
    return data


def _describe_syntax(text: str, error: json.JSONDecodeError) -> str:
    advice = next(
        (advice for start, advice in _SYNTAX_ADVICE.items() if error.msg.startswith(start)),
        "close the quotes on this line",
    )
    if not text.strip():
        advice = "the file is empty; write at least {}"
    elif text.startswith(("//", "/*"), error.pos):
        advice = 'JSON has no comments; use a "comment" field'
    found = text[error.pos : error.pos + 24].partition("\n")[0].strip()
    return f"invalid JSON at column {error.colno}" + (found and f", at `{found}`") + f": {advice}"


def _parse_mending(file: str, text: str, report: Report) -> tuple[Any, Cursor] | None:
    for _ in range(MOST_ROUNDS):
        cursor = Cursor(Lines(file, text), report)
        try:
            return _parse(text, cursor), cursor
        except json.JSONDecodeError as error:
            report.error(Place(file, error.lineno), _describe_syntax(text, error))
            if not report.is_survey or (mended := mend_syntax(text, error)) is None:
                break
            text = mended
    return None


def _validate(data: Any, kind: type[Kind], cursor: Cursor) -> Kind | None:
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        faults = {
            cursor.lines.known_part(fault["loc"]) + _missing_key(fault): fault for fault in error.errors()
        }
    for fault in faults.values():
        cursor.report.error(cursor.lines.place(*fault["loc"]), _describe(fault, cursor.lines))
    return salvage(data, kind, cursor.lines.damaged) if cursor.report.is_survey else None


def read_document(asset: Asset, kind: type[Kind], report: Report) -> Document[Kind] | None:
    """None, with errors in the report, if the file is unusable. A survey is given what is sound of it."""
    try:
        parsed = _parse_mending(asset.location, decode_text(asset.read()), report)
        record = parsed and _validate(parsed[0], kind, parsed[1])
    except UnreadableError as error:
        report.error(Place(asset.location), f"the file {error}")
    except (RecursionError, ValueError):
        report.error(
            Place(asset.location), "the file is nested too deeply or has too long a number; simplify it"
        )
    else:
        if parsed and record:
            if _has_extra_keys(record):
                _warn_of_unused_keys(record, parsed[1])
            return Document(record, parsed[1])
    return None


def _missing_key(fault: ErrorDetails) -> KeyPath:
    """Keeps missing keys of one object apart, while the branches of a union collapse into one fault."""
    return fault["loc"][-1:] if fault["type"] == "missing" else ()
