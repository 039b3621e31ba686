"""Infers which kinds of value an expression may have, so that its Lua checks for no others."""

from collections.abc import Sequence

from scripting.openbor import tree

INTEGER, DECIMAL, STRING, NULL, POINTER = 1, 2, 4, 8, 16
NUMBER = INTEGER | DECIMAL
ANY = NUMBER | STRING | NULL | POINTER
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")

_OF_TYPE = {int: INTEGER, float: DECIMAL, str: STRING, type(None): NULL}


def is_safe_divisor(expression: tree.Expression) -> bool:
    return isinstance(expression, tree.Constant) and expression.value not in (0, None)


def of_binary(node: tree.Binary, left: int, right: int) -> int:
    operator = node.operator
    if operator in COMPARISONS:
        return INTEGER
    if operator == "+" and STRING in (left, right):
        return STRING
    kinds = NULL if (left | right) & ~NUMBER else 0
    if operator in ("/", "%") and not is_safe_divisor(node.right):
        kinds |= NULL
    if operator == "%" and right != INTEGER:  # a decimal may be cut to zero
        kinds |= NULL
    if operator not in ("+", "-", "*", "/"):
        return kinds | INTEGER
    if operator == "+":
        kinds |= (left | right) & STRING
    return kinds | (left & right & INTEGER) | ((left | right) & DECIMAL)


def kinds_of(expression: tree.Expression) -> int:
    match expression:
        case tree.Constant():
            return _OF_TYPE[type(expression.value)]
        case tree.Variable():
            return expression.kinds
        case tree.Binary():
            return of_binary(expression, kinds_of(expression.left), kinds_of(expression.right))
        case tree.Logical() | tree.Unary("!"):
            return INTEGER
        case tree.Unary():
            return kinds_of(expression.operand)
        case tree.Choice():
            return kinds_of(expression.then) | kinds_of(expression.otherwise)
        case tree.Assign():
            return kinds_of(expression.target if expression.yields_old else expression.value)
    return ANY


def infer(variables: Sequence[tree.Variable], passes: int = 8) -> None:
    """Gives each variable the kinds of all that is ever assigned to it."""
    for _ in range(passes):
        before = [variable.kinds for variable in variables]
        for variable in variables:
            for source in variable.sources:
                if variable.kinds != ANY:
                    variable.kinds |= kinds_of(source)
        if before == [variable.kinds for variable in variables]:
            return
    for variable in variables:
        variable.kinds = ANY
