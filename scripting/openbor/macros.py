"""Defines and expands macros. What a macro produces is placed at the line that used it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scripting.openbor.contracts import Piece, Place, ScriptError
from scripting.openbor.tokens import Token, scan
from scripting.openbor.work import words_in

MAX_DEPTH = 64
MAX_PASTED_LENGTH = 4096
_PREDEFINED = ("__FILE__", "__LINE__")


class Macro(NamedTuple):
    parameters: tuple[str, ...] | None
    body: Sequence[Token]

    @property
    def spelling(self) -> tuple[object, ...]:
        return self.parameters, [token.text for token in self.body]


def predefined() -> dict[str, Macro]:
    return dict.fromkeys(_PREDEFINED, Macro(None, ()))


def read_macro(words: Sequence[Token], place: Place) -> Macro:
    """`words` follow the macro's name in a #define."""
    if not words or words[0].text != "(" or words[0].spaced:
        return Macro(None, words)
    texts = [word.text for word in words]
    end = texts.index(")") if ")" in texts else 0
    names, commas = words[1:end:2], texts[2:end:2]
    if not end or any(name.type != "NAME" for name in names) or set(commas) - {","}:
        raise ScriptError(place, "a macro's parameters are names, between commas and closed by ')'")
    return Macro(tuple(name.text for name in names), words[end + 1 :])


def _quoted(text: str, place: Place) -> Token:
    if len(text) > MAX_PASTED_LENGTH:
        raise ScriptError(place, "this macro makes too long a string")
    return Token("STRING", '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"', place)


def spell(tokens: Sequence[Token]) -> str:
    return "".join(" " * token.spaced + token.text for token in tokens).strip()


def _pasted(text: str, place: Place) -> list[Token]:
    if len(text) > MAX_PASTED_LENGTH:
        raise ScriptError(place, "'##' makes too long a word")
    return [token for run in scan(Piece(text, *place)) if isinstance(run, list) for token in run]


def _take_arguments(pending: list[Token], use: Token, count: int) -> list[list[Token]]:
    """Pops them, and their brackets, from a reversed list."""
    pending.pop()
    arguments: list[list[Token]] = [[]]
    depth = 0
    while pending:
        token = pending.pop()
        if depth == 0 and token.text == ")":
            given = 0 if arguments == [[]] and count != 1 else len(arguments)
            if given != count:
                raise ScriptError(use.place, f"the macro {use.text} takes {count} argument(s), not {given}")
            return arguments[:count]
        if depth == 0 and token.text == ",":
            arguments.append([])
        else:
            depth += (token.text == "(") - (token.text == ")")
            arguments[-1].append(token)
    raise ScriptError(use.place, f"the arguments of the macro {use.text} have no closing ')'")


class Expander:
    """`spend` is told of every token handled, and raises when there have been too many."""

    def __init__(self, macros: dict[str, Macro], spend: Callable[[int, Place], None]) -> None:
        self._macros = macros
        self._spend = spend

    def expand(self, tokens: Sequence[Token], depth: int = 0) -> list[Token]:
        macros, pending = self._macros, list(reversed(tokens))
        output: list[Token] = []
        while pending:
            token = pending.pop()
            macro = macros.get(token.text)
            if macro is None or token.text in token.hidden:
                output.append(token)
            elif depth + len(token.hidden) > MAX_DEPTH:
                raise ScriptError(token.place, f"macros are nested more than {MAX_DEPTH} deep")
            elif token.text == "__LINE__":
                output.append(Token("NUMBER", str(token.place[1]), token.place))
            elif token.text == "__FILE__":
                output.append(_quoted(token.place[0], token.place))
            elif macro.parameters is None:
                pending += reversed(self._substitute(token, macro, {}, depth))
            elif pending and pending[-1].text == "(":
                values = _take_arguments(pending, token, len(macro.parameters))
                arguments = dict(zip(macro.parameters, values, strict=True))
                pending += reversed(self._substitute(token, macro, arguments, depth))
            else:
                output.append(token)
        return output

    def _substitute(
        self, use: Token, macro: Macro, arguments: dict[str, list[Token]], depth: int
    ) -> list[Token]:
        result: list[Token] = []
        texts = ["", *(token.text for token in macro.body), ""]
        has_left_half = False
        self._spend(len(texts) // 8, use.place)  # a body may be all '##'
        for before, token, after in zip(texts, macro.body, texts[2:], strict=False):
            argument = arguments.get(token.text)
            if token.text == "##" or (token.text == "#" and after in arguments):
                continue
            self._spend(words_in(argument or (token,)), use.place)
            if argument is None:
                part = [Token(token.type, token.text, use.place, token.spaced)]
            elif before == "#":
                part = [_quoted(spell(argument), use.place)]
            else:  # even beside '##', where C would not expand it but OpenBOR does
                part = self.expand(argument, depth + 1)
            self._spend(words_in(part) + 1 if argument else 1, use.place)
            if before == "##" and has_left_half and part:
                result[-1:] = _pasted(result[-1].text + part[0].text, use.place) + part[1:]
            else:
                result += part
            has_left_half = bool(part) or (before == "##" and has_left_half)
        hidden = use.hidden | {use.text}
        return [
            Token(kind, text, place, spaced, hidden | own if own else hidden)
            for kind, text, place, spaced, own in result
        ]
