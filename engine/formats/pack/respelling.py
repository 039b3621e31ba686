"""Rewrites parsed JSON as its schema spells it: keys and words in their letter case, numbers without quotes.

What could mean two things is left as it is, for validation to refuse.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from engine.formats.pack.record import Record

THOUSANDS_OR_DECIMAL = r"-?[1-9]\d{0,2}\.\d{3}"
"""In quotes, "1.000" is a thousand to some and one to others."""

_NUMBER = r"[-+]?(\d{1,20}(\.\d{0,20})?|\.\d{1,20})([eE][-+]?\d{1,3})?"
_TRUTHS = {
    **dict.fromkeys(("true", "t", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "f", "no", "n", "off", "0"), False),
}

Respeller = Callable[[Any], Any]


def _as_it_is(value: Any) -> Any:
    return value


def _number(value: Any) -> Any:
    return float(value) if isinstance(value, str) and re.fullmatch(_NUMBER, value.strip()) else value


def _whole_number(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch(THOUSANDS_OR_DECIMAL, value.strip()):
        return value
    number = _number(value)
    return int(number) if isinstance(number, float) and number.is_integer() and abs(number) < 2**53 else value


def _truth(value: Any) -> Any:
    return _TRUTHS.get(str(_whole_number(value)).strip().lower(), value)


def _name_or_number(value: Any) -> Any:
    return value if isinstance(value, str) else _whole_number(value)


_SCALARS: dict[object, Respeller] = {int: _whole_number, float: _number, bool: _truth}


def _one_of(choices: Iterable[Any]) -> Respeller:
    spellings = {str(choice).lower(): choice for choice in choices}
    return lambda value: spellings.get(str(_whole_number(value)).strip().lower(), value)


def _record(kind: type[Record]) -> Respeller:
    declared: dict[str, Any] = {
        info.alias or name: info.annotation for name, info in kind.model_fields.items()
    }
    fields = {key: _respeller(annotation) for key, annotation in declared.items()}
    keys = {key.lower(): key for key in (*fields, *kind.ignored, *kind.unsupported)}

    def respell(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        entries = ((keys.get(key.lower()) or key, item) for key, item in value.items())
        return {key: fields.get(key, _as_it_is)(item) for key, item in entries}

    return respell


def _tagged_record(kinds: Iterable[type[Record]]) -> Respeller:
    by_tag = {get_args(kind.model_fields["type"].annotation)[0].lower(): _respeller(kind) for kind in kinds}

    def respell(value: Any) -> Any:
        tag = member(value, "type")
        if tag is None:
            return value
        return by_tag.get(str(tag).strip().lower(), lambda unknown: unknown | {"type": tag})(value)

    return respell


def _union(options: list[Any]) -> Respeller:
    if len(options) == 1:
        return _respeller(options[0])
    return _tagged_record(options) if all(map(_is_record, options)) else _name_or_number


def _is_record(annotation: Any) -> bool:
    return get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, Record)


@cache
def _respeller(annotation: Any) -> Respeller:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _respeller(arguments[0])
    if origin is Literal:
        return _one_of(arguments)
    if origin in (Union, UnionType):
        return _union([each for each in arguments if each is not NoneType])
    if origin is list:
        item = _respeller(arguments[0])
        return lambda value: list(map(item, value)) if isinstance(value, list) else value
    if origin is dict:
        key, item = map(_respeller, arguments)
        return lambda value: {key(k): item(v) for k, v in value.items()} if isinstance(value, dict) else value
    return _record(annotation) if _is_record(annotation) else _SCALARS.get(annotation, _as_it_is)


def member(data: Any, key: str) -> Any:
    """The last value under the key in any letter case. None if there is none, or `data` is no object."""
    entries = reversed(data.items()) if isinstance(data, dict) else ()
    return next((value for written, value in entries if written.lower() == key.lower()), None)


def respelt(data: Any, annotation: Any) -> Any:
    """`data` is left as it is. Of two keys that differ only in letter case, the last counts."""
    return _respeller(annotation)(data)
