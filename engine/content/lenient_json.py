"""JSON as people save it: with comments, trailing commas, curly quotes, odd spaces and lone backslashes."""

import json
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from typing import Any

MAX_CHARACTERS = 2 << 20
MAX_VALUES = 100_000
MAX_DEPTH = 32

STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
"""The closing quote is optional, so that a search never goes over the same text twice."""

_CURLY = "\u201c\u201d\u201e"
_ODD_SPACES = "\f\v\x1a\xa0\u2000-\u200d\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
# Each pattern passes over sound text in long strides. They are compiled only for a file that needs them.
_LIBERTY = (
    rf'(?:[^"/{_CURLY}{_ODD_SPACES}]+|{STRING}){{1,999}}'
    rf"|(?P<blank>//.*|/\*(?s:.*?)\*/|[{_ODD_SPACES}]+)|/\*(?s:.*)"
    rf'|[{_CURLY}](?P<quoted>(?:[^"{_CURLY}\\\n]+|\\.)*)(?P<closed>["{_CURLY}])?'
)
_TRAILING_COMMA = rf'(?:[^",\[{{]+|{STRING}|[\[{{](?:\s*,)?|,(?!\s*[\]}}])){{1,999}}|(,)'
_LONE_BACKSLASH = r'(?:[^\\]+|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4}){1,999}|(\\)'

_NO_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")

_ADVICE_BY_TEXT = (
    (r"", r"/\*", "close this comment with */"),
    (r"", r"```", "remove the lines with ```, which are Markdown's"),
    (r"", r"#", "begin a comment with //"),
    (r"", r"\x00", "the file has a NUL character; save it as UTF-8"),
    (r"", "['`\u2018\u2019]", 'put text in double quotes, "like this"'),
    (r"\d,", r"\d", "a number may have no comma in it; write 1.5 for 1,5 and 1000 for 1,000"),
    (r"", r"(?i:true|false|null|none)\b(?!\s*:)", "write true, false or null, in small letters"),
    (r"[\d.:\[,]\s*", r"[-+]?\.\d|\+\d", "write a number as 5, -5 or 0.5"),
    (r"\d", r"[\w.%]| \d", "write a number as 5, -5 or 0.5, with no unit, spaces or leading zeros"),
)
"""What stands before the fault and at it, and the advice."""

_ADVICE_BY_MESSAGE = {
    "Expecting property name": "put a key in double quotes here, or remove the comma before it",
    "Expecting ','": "add the missing comma or closing bracket before this",
    "Expecting ':'": "put a colon after the key",
    "Expecting value": "put a number, quoted text, true, false, null, [ or { here, or remove a stray comma",
    "Illegal trailing comma": "remove a stray comma",
    "Extra data": "remove what follows the closing bracket",
}

PairsHook = Callable[[list[tuple[str, Any]]], Any]


class JsonError(ValueError):
    """The message says what to do. `position` is the fault's index in the text."""

    def __init__(self, message: str, text: str, position: int, lacks_comma: bool = False) -> None:
        super().__init__(message)
        self.position = position
        self.line = text.count("\n", 0, position) + 1
        self.lacks_comma = lacks_comma


def _without_liberty(match: re.Match[str]) -> str:
    if match["blank"]:
        return "\n".join(" " * len(line) for line in match[0].split("\n"))
    return f'"{match["quoted"]}"' if match["closed"] else match[0]


def plain_json(text: str) -> str:
    """With straight quotes, and spaces for comments and trailing commas. Everything keeps its index."""
    text = re.sub(_LIBERTY, _without_liberty, text)
    return re.sub(_TRAILING_COMMA, lambda match: " " if match[1] else match[0], text)


def _advice(text: str, position: int, message: str) -> str:
    before, after = text[max(position - 8, 0) : position], text[position : position + 24]
    line = text[text.rfind("\n", 0, position) + 1 :].partition("\n")[0]
    if not text.strip():
        return "the file is empty; write at least {}"
    if re.search(f"[{_CURLY}]", line):
        return 'this line has curly quotes; put straight ones, ", around its keys and text'
    if line.count('\\"') % 2:
        return 'a backslash before " keeps the quotes open; write paths with /'
    if message.startswith("Invalid control") and after.startswith("\t"):
        return "there is a tab inside the quotes; remove it"
    for start, rest, advice in _ADVICE_BY_TEXT:
        if re.search(rf"{start}\Z", before) and re.match(rest, after):
            return advice
    if not after[:1].isascii() and not after[0].isalpha():
        return f"retype the character U+{ord(after[0]):04X} {unicodedata.name(after[0], '')}".rstrip()
    fitting = (advice for start, advice in _ADVICE_BY_MESSAGE.items() if message.startswith(start))
    return next(fitting, "close the quotes on this line")


def _syntax_error(text: str, position: int, message: str) -> JsonError:
    column = position - text.rfind("\n", 0, position)
    found = text[position : position + 24].partition("\n")[0].strip()
    advice = _advice(text, position, message)
    words = f"invalid JSON at column {column}" + (found and f", at `{found}`") + f": {advice}"
    return JsonError(words, text, position, advice == _ADVICE_BY_MESSAGE["Expecting ','"])


def _parse_plain(text: str, hook: PairsHook | None) -> Any:
    lone = [match.start() for match in re.finditer(_LONE_BACKSLASH, text) if match[1]]
    doubled = "\\".join(text[start:end] for start, end in zip([0, *lone], [*lone, None], strict=True))
    try:
        return json.loads(doubled, object_pairs_hook=hook)
    except json.JSONDecodeError as error:
        added = bisect_left([index + count for count, index in enumerate(lone)], error.pos)
        raise _syntax_error(text, error.pos - added, error.msg) from None


def _structure(text: str) -> bytes:
    """The commas and brackets outside strings, with [ ] for { }."""
    data = text.encode(errors="replace")
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = data.translate(_ONE_KIND_OF_BRACKET, _NO_STRUCTURE).replace(b'""', b"")
    return b"".join(marks.split(b'"')[::2])


def _too_deep(text: str) -> JsonError:
    depth = position = 0
    for token in re.finditer(rf"{STRING}|([\[{{])|([\]}}])", text):
        depth, position = depth + bool(token[1]) - bool(token[2]), token.start()
        if depth > MAX_DEPTH:
            break
    return JsonError(f"the file is nested too deeply, over {MAX_DEPTH} brackets; flatten it", text, position)


def _measure(text: str) -> int:
    structure = _structure(text)
    values = len(structure) - structure.count(b"]")
    if values > MAX_VALUES:
        raise JsonError(f"the file has over {MAX_VALUES:,} values; shorten it", text, 0)
    brackets = structure.replace(b",", b"")
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise _too_deep(text)
    return values


def parse_measured(text: str, object_pairs_hook: PairsHook | None = None) -> tuple[Any, int]:
    """As `parse_json`, with the number of values in it. An empty list or object counts as two."""
    if len(text) > MAX_CHARACTERS:
        raise JsonError(f"the file is over {MAX_CHARACTERS >> 20} MiB of JSON; shorten it", text, 0)
    try:
        try:
            data = json.loads(text, object_pairs_hook=object_pairs_hook)
        except json.JSONDecodeError:
            text = plain_json(text)
            data = _parse_plain(text, object_pairs_hook)
    except RecursionError:
        raise _too_deep(text) from None
    except ValueError as error:
        # Python refuses to convert a whole number of some thousands of digits.
        if not str(error).startswith("Exceeds the limit"):
            raise
        numbers = (match for match in re.finditer(rf"{STRING}|(\d+)", text) if match[1])
        longest = max(numbers, key=lambda match: len(match[1]))
        raise JsonError("this number has too many digits; shorten it", text, longest.start()) from None
    return data, _measure(text)


def parse_json(text: str, object_pairs_hook: PairsHook | None = None) -> Any:
    """`text` is as `decode_text` gives it. Raises JsonError, and lets through what the hook raises."""
    return parse_measured(text, object_pairs_hook)[0]
