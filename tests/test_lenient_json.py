"""The JSON reader that every file of a pack, and the player's own files, go through."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.json_outline import Outline
from engine.content.lenient_json import (
    MAX_CHARACTERS,
    MAX_DEPTH,
    MAX_VALUES,
    JsonError,
    parse_json,
    plain_json,
)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('// "top", {\n{"a": /* 2, */ 1} // end', {"a": 1}),
        ('{"a": [1, 2, /* 3 */ ], // }\n}', {"a": [1, 2]}),
        ('{"a": "http://x /* y */ ,]", }', {"a": "http://x /* y */ ,]"}),
        ('{"a": "\\" // \\\\", /**/}', {"a": '" // \\'}),
        (
            '{\u201ca\u201d: \u201eb // c\u201c, \u201dd": "\u201ce\u201d"}',
            {"a": "b // c", "d": "\u201ce\u201d"},
        ),
        ('\ufeff{\xa0"a":\u202f"b\xa0"\u200b}\x1a', {"a": "b\xa0"}),
        (
            r'["art\sky.png", "art\up.png", "a\\b\c", "\u00e9"]',
            [r"art\sky.png", r"art\up.png", r"a\b\c", "é"],
        ),
    ],
)
def test_liberties_are_taken_as_meant(text, value):
    assert parse_json(text) == value
    assert len(plain_json(text)) == len(text)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('/* a\nb */ {"a": 1 "b": 2}', 2, 'column 14, at `"b": 2}`: add the missing comma'),
        (r'["a\c\d" 2]', 1, "column 10, at `2]`"),
        ('{\n"scale": 1,5}', 2, "write 1.5 for 1,5"),
        ('{"a": 1}\n/* open', 2, "close this comment"),
        ('{\n# note\n"a": 1}', 2, "begin a comment with //"),
        ("{'a': 1}", 1, "double quotes"),
        ("```json\n{}\n```", 1, "Markdown"),
        ("{a: 1}", 1, "put a key in double quotes"),
        ('{"a": True}', 1, "in small letters"),
        ('{"a": 007}', 1, "leading zeros"),
        ('{"a": 12px}', 1, "no unit"),
        ('{"a": .5}', 1, "0.5"),
        ('{"a": \u22125}', 1, "U+2212 MINUS SIGN"),
        ('{"a": "b\u201d,\n"c": 1}', 1, "curly quotes"),
        ('{"a": "art\\",\n"c": 1}', 1, "a backslash before"),
        ('{"a": "b,\n"c": 1}', 1, "close the quotes"),
        ("[1,,]", 1, "stray comma"),
        ("[,]", 1, "stray comma"),
        ("// nothing", 1, "the file is empty"),
        ("{\0}\0", 1, "save it as UTF-8"),
        pytest.param("[1,\n" + "9" * 5000 + "]", 2, "too many digits", id="digits"),
    ],
)
def test_a_fault_has_its_place_and_cause(text, line, words):
    with pytest.raises(JsonError) as caught:
        parse_json(text)
    assert caught.value.line == line
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("make", "most", "words"),
    [
        (lambda count: '["]]",' * count + "0" + "]" * count, MAX_DEPTH, "nested too deeply"),
        (lambda count: "[" + ",".join("0" * count) + "]", MAX_VALUES, "values"),
        (lambda count: "0" + " " * (count - 1), MAX_CHARACTERS, "2 MiB"),
    ],
)
def test_each_limit_holds_at_its_edge(make, most, words):
    parse_json(make(most))
    with pytest.raises(JsonError, match=words):
        parse_json(make(most + 1))


@pytest.mark.parametrize("piece", ["/*", '"\\', "\u201c\\", "[", "[ ", ",  "])
def test_an_opening_that_never_closes_is_not_searched_for_again(piece):
    with pytest.raises(JsonError):
        parse_json("x" * (piece[0] != "[") + f"{piece} " * 100_000)


TRICKY = st.text('/*"\\,]}\n \u201c\xa0u', max_size=6)
VALUES = st.recursive(
    st.integers() | TRICKY,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TRICKY, inner, max_size=3),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(VALUES, TRICKY)
def test_a_comment_on_every_line_changes_nothing(value, note):
    lines = json.dumps([value], indent=1, ensure_ascii=False).split("\n")
    text = "".join(f"{line} //{note.replace(chr(10), '')}\n" for line in lines)
    assert parse_json(text) == [value]
    assert Outline(text).nearest([0]).line == 2
