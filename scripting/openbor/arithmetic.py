"""Integer arithmetic done while translating: the conditions of #if, and constants in expressions."""

import operator
from collections.abc import Callable

from scripting.openbor import tree

_WORD = 1 << 32


def _signed(value: int) -> int:
    return (value + _WORD // 2) % _WORD - _WORD // 2


def _quotient(left: int, right: int) -> int:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_UNARY: dict[str, Callable[[int], int]] = {"-": operator.neg, "~": operator.invert, "!": operator.not_}
_BINARY: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "%": lambda left, right: left - _quotient(left, right) * right,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": lambda left, right: _signed(left << right % 32),
    ">>": lambda left, right: _signed(left % _WORD >> right % 32),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def integer_value(expression: tree.Expression) -> int | None:
    """None unless it is made of integers alone, divides by no zero and fits Lua's integers."""
    match expression:
        case tree.Constant(int(value)):
            return value
        case tree.Unary(sign, operand) if (only := integer_value(operand)) is not None:
            return int(_UNARY[sign](only))
        case tree.Binary(sign, left, right):
            second = integer_value(right)
            if second is None or (second == 0 and sign in "/%") or (first := integer_value(left)) is None:
                return None
            result = int(_BINARY[sign](first, second))
            return result if result.bit_length() < 63 else None
        case tree.Logical(sign, operands):
            for operand in operands:
                if (each := integer_value(operand)) is None:
                    return None
                if bool(each) == (sign == "||"):
                    return int(sign == "||")
            return int(sign == "&&")
        case tree.Choice(condition, then, otherwise) if (test := integer_value(condition)) is not None:
            return integer_value(then if test else otherwise)
    return None
