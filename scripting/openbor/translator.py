"""Translates the scripts of one module, reading and translating what they share only once."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from scripting.memo import Memo
from scripting.openbor import tree
from scripting.openbor.animation import Assembler
from scripting.openbor.chunk import ENTRY_POINTS, TOO_DEEP, ChunkWriter
from scripting.openbor.contracts import (
    Catalogue,
    Piece,
    Place,
    Read,
    Report,
    ScriptError,
    Section,
    Severity,
    Translation,
)
from scripting.openbor.linker import Linker
from scripting.openbor.parser import parse_script
from scripting.openbor.preprocessor import Legacy, Preprocessor
from scripting.openbor.tokens import Segment, scan
from scripting.openbor.work import WORD_LENGTH, Work, words_in
from scripting.syntax import TOO_SLOW, find_compile_fault

PRELUDE = "data/scripts/openbor.h"
"""If a module has this file, every script but an imported one begins with it."""
MAX_IMPORT_DEPTH = 32


@dataclass(eq=False)
class _Parsed:
    definitions: list[tree.Definition]
    legacy: Legacy
    place: Place
    words: int

    @property
    def can_be_shared(self) -> bool:
        """Whether models can use one copy of it. Each has its own main() and file-level variables."""
        return bool(self.definitions) and all(
            isinstance(each, tree.Function) and each.name != "main" for each in self.definitions
        )


def _key(path: str) -> str:
    return path.replace("\\", "/").lower()


class Translator:
    """Reports each distinct diagnostic once. A translation that fails gives None, after an error.

    With the `memo` of an earlier reading, a script whose files are unchanged gives the very same translation.
    """

    def __init__(self, catalogue: Catalogue, read: Read, report: Report, memo: Memo | None = None) -> None:
        self._memo = memo or Memo()
        self._ask = self._memo.ask
        constants = {name.upper(): value for name, value in catalogue.constants.items()}
        self._catalogue = replace(catalogue, constants=constants)
        self._read = read
        self._report = report
        self._reported: set[tuple[Place, str]] = set()
        self._files: dict[str, Piece | None] = {}
        self._scanned: dict[Piece, list[Segment]] = {}
        self._parsed: dict[tuple[tuple[Piece, ...], bool], _Parsed] = {}
        self._translated: dict[tuple[tuple[Piece, ...], bool], Translation] = {}
        self._animation_count = Counter[str]()
        self._importing: list[Piece] = []
        self._work = Work()
        self._assembler = Assembler(self._warn, self._work.mind_time)

    def translate(self, piece: Piece) -> Translation | None:
        return self._attempt(lambda: self._script((piece,), is_import=False), piece)

    def translate_animation(
        self,
        helpers: Sequence[Piece],
        sections: Sequence[Section],
        lua_helpers: bool = False,
        stop_after_cmd: bool = False,
    ) -> Translation | None:
        """There is no main() in the result if it would have nothing to do."""
        first = sections[0].piece if sections else helpers[0] if helpers else Piece("", "animationscript")
        arguments = tuple(helpers), tuple(sections), first, lua_helpers, stop_after_cmd
        # Each model has a translation of its own, even of the same text, for each has its own variables.
        self._animation_count[first.file] += 1
        key = "animation", first.file, self._animation_count[first.file]
        work = partial(self._animation, *arguments)
        return self._attempt(lambda: self._memo.recall(key, self, work, arguments), first)

    def defines_main(self, helpers: Sequence[Piece]) -> bool:
        """Ask after translating them. False if they could not be read."""
        parsed = self._parsed.get((tuple(helpers), self._file(PRELUDE) is None))
        definitions = parsed.definitions if parsed else []
        return any(isinstance(each, tree.Function) and each.name == "main" for each in definitions)

    def _attempt(self, work: Callable[[], Translation], piece: Piece) -> Translation | None:
        try:
            with self._work.on_script():
                return work()
        except ScriptError as error:
            self._tell("error", error.place, str(error))
        except RecursionError:
            self._tell("error", (piece.file, piece.line), TOO_DEEP)
        self._importing.clear()
        return None

    def _tell(self, severity: Severity, place: Place, message: str) -> None:
        if (place, message) not in self._reported:
            self._reported.add((place, message))
            self._report(severity, *place, message)

    def _warn(self, place: Place, message: str) -> None:
        self._ask(Translator._tell, self, "warning", place, message)

    def _file(self, path: str) -> Piece | None:
        return self._ask(Translator._fetch, self, path)

    def _fetch(self, path: str) -> Piece | None:
        if _key(path) not in self._files:
            found = self._read(path)
            self._files[_key(path)] = found and Piece(found[1], found[0])
        return self._files[_key(path)]

    def _scan(self, piece: Piece) -> list[Segment]:
        if piece not in self._scanned:
            self._work.spend(len(piece.text) // WORD_LENGTH, (piece.file, piece.line))
            self._scanned[piece] = scan(piece)
        return self._scanned[piece]

    def _included(self, path: str) -> list[Segment] | None:
        piece = self._file(path)
        return self._scan(piece) if piece else None

    def _parse(self, pieces: tuple[Piece, ...], is_import: bool) -> _Parsed:
        prelude = None if is_import else self._file(PRELUDE)
        key = (pieces, prelude is None)
        if key not in self._parsed:
            whole = (prelude, *pieces) if prelude else pieces
            self._parsed[key] = self._memo.recall(
                ("parsed", key), self, partial(self._parse_all, whole), whole
            )
        return self._parsed[key]

    def _parse_all(self, pieces: tuple[Piece, ...]) -> _Parsed:
        preprocessor = Preprocessor(self._included, self._warn, self._work)
        definitions: list[tree.Definition] = []
        place, words = (PRELUDE, 1), 0
        for piece in pieces:
            place = (piece.file, piece.line)
            tokens = preprocessor.run(self._scan(piece))
            definitions += parse_script(tokens, place, self._warn, self._work.mind_time)
            words += words_in(tokens)
        return _Parsed(definitions, preprocessor.legacy, place, words)

    def _imports(self, legacy: Legacy) -> list[Translation]:
        imports = (self._ask(Translator._import, self, path, place) for path, place in legacy.imports)
        return [each for each in imports if each]

    def _import(self, path: str, place: Place) -> Translation | None:
        piece = self._file(path)
        if piece is None:
            self._warn(place, f"cannot find {path} to import")
            return None
        if piece in self._importing:
            circle = [each.file for each in self._importing[self._importing.index(piece) :]]
            raise ScriptError(place, f"imports go round in a circle: {' -> '.join([*circle, piece.file])}")
        if len(self._importing) >= MAX_IMPORT_DEPTH:
            raise ScriptError(place, f"imports are nested more than {MAX_IMPORT_DEPTH} deep")
        self._importing.append(piece)
        translation = self._script((piece,), is_import=True)
        self._importing.pop()
        return translation

    def _script(self, pieces: tuple[Piece, ...], is_import: bool) -> Translation:
        key = (pieces, is_import)
        if key not in self._translated:
            self._translated[key] = self._memo.recall(("script", key), self, partial(self._translate, *key))
        return self._translated[key]

    def _translate(self, pieces: tuple[Piece, ...], is_import: bool) -> Translation:
        parsed = self._ask(Translator._parse, self, pieces, is_import)
        writer = self._write(parsed, self._imports(parsed.legacy))
        return self._checked(writer.finish(parsed.place[0]))

    def _animation(
        self,
        helpers: tuple[Piece, ...],
        sections: Sequence[Section],
        first: Piece,
        lua_helpers: bool,
        stop_after_cmd: bool,
    ) -> Translation:
        parsed = self._ask(Translator._parse, self, helpers, False)
        preprocessor = Preprocessor(self._included, self._warn, self._work)
        preprocessor.inherit(parsed.legacy)
        animations = self._assembler.assemble(sections, preprocessor, stop_after_cmd)
        own = _Parsed(parsed.definitions, preprocessor.legacy, (first.file, first.line), parsed.words)
        imports = self._imports(own.legacy)
        borrowed: list[str] = []
        if parsed.can_be_shared and not lua_helpers and own.legacy.imports == parsed.legacy.imports:
            imports.append(self._ask(Translator._script, self, helpers, False))
            borrowed = [name for name in ENTRY_POINTS if name in imports[-1].functions]
            own.definitions = []
        else:  # each model writes them out again
            self._work.spend(own.words, own.place)
        writer = self._write(own, imports, animations, lua_helpers)
        for name in borrowed:
            writer.export_imported(name)
        return self._checked(writer.finish(first.file))

    def _write(
        self,
        parsed: _Parsed,
        imports: Sequence[Translation],
        animations: Mapping[int, list[tree.Statement]] | None = None,
        lua_helpers: bool = False,
    ) -> ChunkWriter:
        imports = list(dict.fromkeys(reversed(imports)))[::-1]  # of several, the last counts
        defined = [each.name for each in parsed.definitions if isinstance(each, tree.Function)]
        linker = Linker(self._catalogue, defined, imports, lua_helpers, self._warn, self._work.mind_time)
        writer = ChunkWriter(linker, parsed.place, self._warn)
        writer.define(parsed.definitions, animations)
        return writer

    @staticmethod
    def _checked(translation: Translation) -> Translation:
        """Lua has limits of its own, on nesting and on the arguments of a call."""
        fault = find_compile_fault(translation.source.encode(errors="replace"))
        if fault is None:
            return translation
        line, text = fault
        if line:
            place = translation.origins[min(line, len(translation.origins)) - 1]
            reason = (
                "it would take too long"
                if text == TOO_SLOW
                else text.partition("\n")[0].partition(" near ")[0]
            )
            raise ScriptError(place, f"this is too complex to translate: {reason}")
        lines = translation.source.split("\n")[:-1]
        deepest = max(range(len(lines)), key=lambda index: len(lines[index]))
        raise ScriptError(translation.origins[deepest], TOO_DEEP)
