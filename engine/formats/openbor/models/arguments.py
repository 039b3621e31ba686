"""Readers of one argument. Each gives a number that fits the field that it is for."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from engine._core.openbor import codes
from engine.content.definitions import PIXEL
from engine.formats.openbor.models.definition import TICKS_A_CENTISECOND, TICKS_A_SECOND
from engine.formats.openbor.text import Line, to_raw

FARTHEST = 32767
"""Pixels: the most that 16.16 holds."""
LONGEST = 1 << 28
"""Ticks: over two weeks, and still far from overflowing when added to the clock."""

Argument = Callable[[Line, int], int]

whole: Argument = Line.integer


def clamp(number: int, least: int, most: int) -> int:
    return max(least, min(number, most))


def switch(line: Line, index: int) -> int:
    return int(line.integer(index) != 0)


def _warn_of_size(line: Line, index: int) -> None:
    line.warn(f"'{line.text(index)}' is too large for '{line.command}'; the nearest that fits is used")


def pixels(line: Line, index: int) -> int:
    number = line.integer(index)
    if -FARTHEST <= number <= FARTHEST:
        return number
    _warn_of_size(line, index)
    return clamp(number, -FARTHEST, FARTHEST)


def fixed(line: Line, index: int, divisor: int = 1) -> int:
    """As 16.16."""
    number = line.number(index) if divisor == 1 else line.number(index) / divisor
    if abs(number.numerator) > FARTHEST * number.denominator:
        _warn_of_size(line, index)
    return clamp(to_raw(number), -FARTHEST * PIXEL, FARTHEST * PIXEL)


def tenths(line: Line, index: int) -> int:
    return fixed(line, index, 10)


def ticks(line: Line, index: int) -> int:
    return clamp(line.integer(index), -LONGEST, LONGEST)


def to_ticks(seconds: Fraction | int) -> int:
    return clamp(int(seconds * TICKS_A_SECOND), -LONGEST, LONGEST)


def seconds(line: Line, index: int) -> int:
    return to_ticks(line.number(index))


def centiseconds(line: Line, index: int) -> int:
    return clamp(int(line.number(index) * TICKS_A_CENTISECOND), -LONGEST, LONGEST)


def between(least: int, most: int) -> Argument:
    def read(line: Line, index: int) -> int:
        number = line.integer(index)
        if not least <= number <= most:
            nearest = clamp(number, least, most)
            line.warn(f"{number} counts as {nearest} in '{line.command}'; write {least} to {most}")
            return nearest
        return number

    return read


def warn_of_word(line: Line, word: str, known: Mapping[str, int]) -> None:
    advice = line.suggest(word, known, "remove it")
    line.warn(f"'{word}' means nothing in '{line.command}', and is skipped; {advice}")


def flags(words: Mapping[str, int]) -> Argument:
    """Reads every word from the index on. `none` adds nothing, unless `words` has it."""

    def read(line: Line, index: int) -> int:
        found = 0
        for word in line.keywords(index):
            if word in words:
                found |= words[word]
            elif word != "none":
                warn_of_word(line, word, words)
        return found

    return read


def word_or(words: Mapping[str, int], number: Argument) -> Argument:
    def read(line: Line, index: int) -> int:
        word = line.keyword(index)
        return words[word] if word in words else number(line, index)

    return read


def coded(meanings: Mapping[int, int], otherwise: int = 0) -> Argument:
    """For a number that the core knows by another."""
    return lambda line, index: meanings.get(line.integer(index), otherwise)


_NUMBERED_TURNS = {
    1: codes.TURN_SAME,
    -1: codes.TURN_OPPOSITE,
    2: codes.TURN_RIGHT,
    -2: codes.TURN_LEFT,
    3: codes.TURN_TOWARD,
    4: codes.TURN_AWAY,
}
turn = word_or(codes.named("TURN_"), coded(_NUMBERED_TURNS, codes.TURN_NONE))
