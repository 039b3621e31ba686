"""Parses preprocessed tokens, and words the syntax errors."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from scripting.openbor.contracts import Check, Place, ScriptError, Warn
from scripting.openbor.tokens import Token, grammar, terminals
from scripting.openbor.tree import Definition, Expression, Statement

_END = "$END"
_STAND_INS = {",": ";)", ")": ";", ":": ";"}
"""OpenBOR does not look at the sign that ends an expression, so modules in the wild have the wrong ones."""


def parse_script(tokens: Sequence[Token], place: Place, warn: Warn, mind_time: Check) -> list[Definition]:
    definitions: list[Definition] = _parse("script", tokens, place, warn, mind_time)
    return definitions


def parse_statements(tokens: Sequence[Token], place: Place, warn: Warn, mind_time: Check) -> list[Statement]:
    statements: list[Statement] = _parse("statements", tokens, place, warn, mind_time)
    return statements


def parse_expression(tokens: Sequence[Token], place: Place, warn: Warn, mind_time: Check) -> Expression:
    expression: Expression = _parse("expression", tokens, place, warn, mind_time)
    return expression


def _parse(start: str, tokens: Sequence[Token], place: Place, warn: Warn, mind_time: Check) -> Any:
    from lark import UnexpectedToken

    parser: Any = grammar().parse_interactive(start=start)
    words = [*tokens, Token(_END, "", place)]
    mended: list[tuple[Place, str]] = []
    for index, token in enumerate(words):
        mind_time(token.place)
        try:
            result = parser.feed_token(token)
        except UnexpectedToken as error:
            meant = _feed_stand_in(parser, token) if "NUMBER" not in error.expected else None
            if meant is None:
                raise _explain(words[:-1], index, error.expected, place) from None
            words[index] = meant
            mended.append((token.place, f"this '{token.text}' is read as '{meant.text}', as in OpenBOR"))
    for warning in mended:
        warn(*warning)
    return result


def _feed_stand_in(parser: Any, token: Token) -> Token | None:
    from lark import UnexpectedToken

    for sign in _STAND_INS.get(token.text, ""):
        meant = Token(terminals()[sign], sign, token.place)
        with suppress(UnexpectedToken):
            parser.feed_token(meant)
            return meant
    return None


def _explain(tokens: Sequence[Token], index: int, expected: Collection[str], place: Place) -> ScriptError:
    """`index` is that of the token that does not fit."""
    before = tokens[:index]
    for token in before[-2:]:
        if "\n" in token.text:
            return ScriptError(token.place, "this string has no closing quote on its line")
    unclosed: list[Token] = []
    for token in before:
        if token.text in ("(", "{"):
            unclosed.append(token)
        elif token.text in (")", "}"):
            unclosed.pop()
    previous = before[-1].place if before else place
    in_brackets = bool(unclosed) and unclosed[-1].text == "("
    closer = ")" if in_brackets and terminals()[")"] in expected else ";"
    may_close = terminals()[closer] in expected and "NUMBER" not in expected and "TYPE" not in expected
    if index == len(tokens):
        if unclosed:
            return ScriptError(unclosed[-1].place, f"this '{unclosed[-1].text}' is never closed")
        return ScriptError(previous, "expected ';' at the end" if may_close else "the code ends too soon")
    token = tokens[index]
    shown = repr(token.text[:40])
    if token.text == '"':
        return ScriptError(token.place, "this string has no closing quote")
    if token.text == "[":
        return ScriptError(token.place, "OpenBOR Script has no '[]'; use array(), get() and set()")
    if token.text == "(" and index > 1 and before[-2].type == "TYPE":
        return ScriptError(token.place, "a function cannot be defined inside a function or an @script block")
    if token.type != "STRAY" and may_close:
        return ScriptError(previous, f"expected '{closer}' before {shown}")
    if "NUMBER" in expected and "IF" not in expected:
        return ScriptError(token.place, f"expected a value before {shown}")
    return ScriptError(token.place, f"unexpected {shown}")
