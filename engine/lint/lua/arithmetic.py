"""What arithmetic leaves known: a distance stays one until it is scaled, and a constant keeps its size."""

from dataclasses import replace

from engine.lint.lua.values import Constant, Reading, Table, Vague, Value, Values, solid


def _number(value: Value) -> float | None:
    return value.value if isinstance(value, Constant) and not isinstance(value.value, str) else None


def unsigned(value: Value) -> Value:
    """It, or its opposite."""
    if isinstance(value, Reading):
        return replace(value, is_exact=False)
    return value if value is Vague.SIGN or _number(value) is not None else Vague.NUMBER


def negated(value: Value) -> Value:
    if isinstance(value, Constant) and not isinstance(value.value, str):
        return replace(value, value=-value.value)
    return unsigned(value)


def _combined(left: Value, sign: str, right: Value) -> Value:
    if sign == "..":
        return Vague.TEXT
    if any(isinstance(each, Table) for each in (left, right)):
        return Vague.UNKNOWN  # a metamethod may give anything
    if sign == "*" and Vague.SIGN in (left, right):
        return unsigned(right if left is Vague.SIGN else left)
    if sign in ("+", "-") and isinstance(left, Reading):
        if isinstance(right, Reading) and right.member.unit == left.member.unit:
            return Reading(left.member, is_exact=False)
        if amount := _number(right):
            return Reading(left.member, abs(amount), is_exact=False)
    return Vague.NUMBER


def combine(left: Values, sign: str, right: Values) -> Values:
    return {_combined(one, sign, other) for one in solid(left) for other in solid(right)}
