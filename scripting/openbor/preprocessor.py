"""Carries out the directives of one script."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scripting.openbor.arithmetic import integer_value
from scripting.openbor.contracts import Place, ScriptError, Warn
from scripting.openbor.macros import Expander, Macro, predefined, read_macro, spell
from scripting.openbor.parser import parse_expression
from scripting.openbor.tokens import Directive, Segment, Token
from scripting.openbor.work import Work, words_in

MAX_INCLUDE_DEPTH = 32
MAX_TOKENS = 1_000_000

_OPENERS = ("if", "ifdef", "ifndef")


@dataclass
class _Conditional:
    place: Place
    is_active: bool
    is_settled: bool
    """Whether no later branch can be taken."""


class Legacy(NamedTuple):
    """What a script leaves to the code that follows it."""

    imports: list[tuple[str, Place]]
    macros: dict[str, Macro]


class Preprocessor:
    """Macros and imports carry over from one `run` to the next. `find` gives an included file."""

    def __init__(self, find: Callable[[str], Sequence[Segment] | None], warn: Warn, work: Work) -> None:
        self.imports: list[tuple[str, Place]] = []
        self._find = find
        self._warn = warn
        self._work = work
        self._macros = predefined()
        self._expander = Expander(self._macros, self._spend)
        self._spent = 0

    @property
    def legacy(self) -> Legacy:
        return Legacy(self.imports, self._macros)

    def inherit(self, legacy: Legacy) -> None:
        self.imports += legacy.imports
        self._macros.update(legacy.macros)

    def run(self, segments: Sequence[Segment], depth: int = 0) -> list[Token]:
        output: list[Token] = []
        conditionals: list[_Conditional] = []
        self._spent += len(segments)  # for those that are empty or left out
        for segment in segments:
            is_active = not conditionals or conditionals[-1].is_active
            if not isinstance(segment, Directive):
                if is_active and segment:
                    self._spend(words_in(segment), segment[0].place)
                    output += self._expander.expand(segment)
            elif segment.words:
                name, words, place = segment.words[0].text, segment.words[1:], segment.place
                self._spend(words_in(segment.words), place)
                if name in _OPENERS:
                    holds = is_active and self._holds(name, words, place)
                    conditionals.append(_Conditional(place, holds, holds or not is_active))
                elif name in ("elif", "else", "endif"):
                    self._switch_branch(conditionals, name, words, place)
                elif is_active and name == "include":
                    output += self._include(_path(name, words, place), place, depth)
                elif is_active:
                    self._obey(name, words, place)
        if conditionals:
            self._warn(conditionals[-1].place, "this conditional has no #endif")
        return output

    def _spend(self, tokens: int, place: Place) -> None:
        self._spent += tokens
        if self._spent > MAX_TOKENS:
            raise ScriptError(place, f"includes and macros make this script longer than {MAX_TOKENS} words")
        self._work.spend(tokens, place)

    def _switch_branch(
        self, open_ones: list[_Conditional], name: str, words: list[Token], place: Place
    ) -> None:
        if not open_ones:
            raise ScriptError(place, f"#{name} has no #if")
        if name == "endif":
            open_ones.pop()
            return
        last = open_ones[-1]
        last.is_active = not last.is_settled and (name == "else" or self._holds(name, words, place))
        last.is_settled |= last.is_active

    def _include(self, path: str, place: Place, depth: int) -> list[Token]:
        if depth >= MAX_INCLUDE_DEPTH:
            raise ScriptError(place, f"includes are nested {depth} deep; does {path} include itself?")
        segments = self._find(path)
        if segments is None:
            self._warn(place, f"cannot find {path} to include")
        return self.run(segments or (), depth + 1)

    def _obey(self, name: str, words: list[Token], place: Place) -> None:
        match name:
            case "import":
                self.imports.append((_path(name, words, place), place))
            case "define":
                defined, macro = _macro_name(name, words, place), read_macro(words[1:], place)
                if defined in self._macros and self._macros[defined].spelling != macro.spelling:
                    self._warn(place, f"{defined} was already defined as something else")
                self._macros[defined] = macro
            case "undef":
                self._macros.pop(_macro_name(name, words, place), None)
            case "warning":
                self._warn(place, f"#warning {spell(words)}")
            case "error":
                raise ScriptError(place, f"#error {spell(words)}")
            case "pragma":
                self._warn(place, "#pragma is ignored")
            case _:
                raise ScriptError(place, f"unknown directive #{name}")

    def _holds(self, name: str, words: list[Token], place: Place) -> bool:
        if name in ("ifdef", "ifndef"):
            return (_macro_name(name, words, place) in self._macros) == (name == "ifdef")
        expanded = self._expander.expand(self._answer_defined(words, place))
        zero = Token("NUMBER", "0", place)
        tokens = [zero if token.type == "NAME" else token for token in expanded]
        value = integer_value(parse_expression(tokens, place, self._warn, self._work.mind_time))
        if value is None:
            raise ScriptError(place, f"#{name} needs an integer expression that does not divide by zero")
        return value != 0

    def _answer_defined(self, words: list[Token], place: Place) -> list[Token]:
        result: list[Token] = []
        index = 0
        while index < len(words):
            word, width = words[index], 1
            if word.text == "defined":
                bracketed = [each.text for each in words[index + 1 : index + 4 : 2]] == ["(", ")"]
                name = _macro_name("if defined", words[index + 1 + bracketed :], place)
                word, width = Token("NUMBER", str(int(name in self._macros)), place), 4 if bracketed else 2
            result.append(word)
            index += width
        return result


def _path(directive: str, words: list[Token], place: Place) -> str:
    if not words or words[0].type != "STRING":
        raise ScriptError(place, f"#{directive} needs a path in double quotes")
    return words[0].text[1:-1]


def _macro_name(directive: str, words: list[Token], place: Place) -> str:
    if not words or not words[0].text.isidentifier():
        raise ScriptError(place, f"#{directive} needs a name")
    return words[0].text
