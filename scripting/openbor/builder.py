"""Makes a node of the syntax tree for each rule of grammar.lark, as the parser reduces it."""

import re
from typing import Any

from lark import Transformer

from scripting.openbor import tree
from scripting.openbor.contracts import Place, ScriptError
from scripting.openbor.tokens import Token
from scripting.openbor.tree import Expression, Statement

Children = list[Any]

_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {operator: level for level, operators in enumerate(_LEVELS) for operator in operators.split()}
_ESCAPES = {"s": " ", "r": "\r", "n": "\n", "t": "\t", "0": "\0", '"': '"', "'": "'", "\\": "\\"}
_MAX_DIGITS = 18


def _flatten(groups: Children) -> list[Any]:
    return [item for group in groups for item in group]


def _combine(operands: list[Expression], operator: str) -> None:
    right, left = operands.pop(), operands.pop()
    if operator not in ("&&", "||"):
        operands.append(tree.Binary(operator, left, right))
    elif isinstance(left, tree.Logical) and left.operator == operator:
        left.operands.append(right)
        operands.append(left)
    else:
        operands.append(tree.Logical(operator, [left, right]))


def _stepped(target: Expression, sign: Token, yields_old: bool) -> tree.Assign:
    if not isinstance(target, tree.Name):
        raise ScriptError(sign.place, f"'{sign.text}' needs a variable")
    return tree.Assign(target, tree.Binary(sign.text[0], target, tree.Constant(1)), yields_old)


def _place_of(expression: Expression) -> Place | None:
    """Where its first name stands. An expression without one does nothing."""
    places = (node.place for node in tree.walk(expression) if isinstance(node, tree.Name | tree.Call))
    return next(places, None)


class TreeBuilder(Transformer[Token, Any]):
    """Every statement becomes a list, since one may declare several variables or be empty."""

    def script(self, children: Children) -> list[Any]:
        return _flatten(children)

    statements = script

    def function(self, children: Children) -> list[tree.Function]:
        _, name, parameters, body = children
        return [tree.Function(name.text, parameters, body[0].body if body else [], name.place)]

    def nothing(self, children: Children) -> list[Statement]:
        return []

    prototype = type = nothing

    def parameters(self, children: Children) -> list[str]:
        return [] if children == [""] else children

    def parameter(self, children: Children) -> str:
        return children[-1].text if children[-1] else ""

    def declaration(self, children: Children) -> list[Statement]:
        return children[1:]

    def declarator(self, children: Children) -> tree.Declare:
        return tree.Declare(self.name(children), children[1] if children[1:] else None, children[0].place)

    def block(self, children: Children) -> list[Statement]:
        body = _flatten(children)
        return [tree.Block(body, body[0].place)] if body else []

    def effects(self, children: Children) -> list[Statement]:
        return [tree.Evaluate(each, place) for each in children if (place := _place_of(each))]

    def if_(self, children: Children) -> list[Statement]:
        keyword, condition, body, *rest = children
        branches = [tree.Branch(condition, body, keyword.place)]
        otherwise = rest[0] if rest else []
        if len(otherwise) == 1 and isinstance(ladder := otherwise[0], tree.If):
            return [tree.If(branches + ladder.branches, ladder.otherwise, keyword.place)]
        return [tree.If(branches, otherwise, keyword.place)]

    def while_(self, children: Children) -> list[Statement]:
        keyword, condition, body = children
        return [tree.Loop(condition, body, [], True, keyword.place)]

    def do(self, children: Children) -> list[Statement]:
        keyword, body, condition = children
        return [tree.Loop(condition, body, [], False, _place_of(condition) or keyword.place)]

    def for_(self, children: Children) -> list[Statement]:
        keyword, setup, condition, step, body = children
        whole = [*setup, tree.Loop(condition or tree.Constant(1), body, step or [], True, keyword.place)]
        return [tree.Block(whole, keyword.place)] if isinstance(whole[0], tree.Declare) else whole

    def for_with_comma(self, children: Children) -> list[Statement]:
        """OpenBOR reads `for (a, b; c)` as `for (a; b; c)`."""
        keyword, setup, step, body = children
        if len(setup) != 2 or not isinstance(setup[1], tree.Evaluate):
            raise ScriptError(keyword.place, "a 'for' has three parts, with ';' between them")
        return self.for_([keyword, setup[:1], setup[1].expression, self.effects([step]), body])

    def label(self, children: Children) -> tree.Case:
        return tree.Case(children[1:], not children[1:], [], children[0].place)

    def switch(self, children: Children) -> list[Statement]:
        keyword, subject, *parts = children
        cases: list[tree.Case] = []
        for part in parts:
            if not isinstance(part, tree.Case):
                cases = cases or [tree.Case([], False, [], keyword.place)]
                cases[-1].body += part
            elif part.is_default and any(case.is_default for case in cases):
                raise ScriptError(part.place, "this switch already has a 'default'")
            elif cases and not cases[-1].body:
                cases[-1].values += part.values
                cases[-1].is_default |= part.is_default
            else:
                cases.append(part)
        return [tree.Switch(subject, cases, keyword.place)]

    def jump(self, children: Children) -> list[Statement]:
        return [tree.Jump(children[0].text, children[0].place)]

    def return_(self, children: Children) -> list[Statement]:
        return [tree.Return(children[1] if children[1:] else None, children[0].place)]

    def choice(self, children: Children) -> Expression:
        return tree.Choice(*children)

    def assign(self, children: Children) -> Expression:
        target, operator, value = self.name(children), children[1].text[:-1], children[2]
        return tree.Assign(target, tree.Binary(operator, target, value) if operator else value)

    def infix(self, children: list[Token]) -> Token:
        return children[0]

    assigner = prefix = step = infix

    def chain(self, children: Children) -> Expression:
        operands: list[Expression] = [children[0]]
        operators: list[str] = []
        for sign, operand in zip(children[1::2], children[2::2], strict=True):
            while operators and _PRECEDENCE[operators[-1]] >= _PRECEDENCE[sign.text]:
                _combine(operands, operators.pop())
            operators.append(sign.text)
            operands.append(operand)
        while operators:
            _combine(operands, operators.pop())
        return operands[0]

    def name(self, children: Children) -> tree.Name:
        return tree.Name(children[0].text, children[0].place)

    def number(self, children: list[Token]) -> Expression:
        text = children[0].text.lower()
        if text.startswith("0x"):
            return tree.Constant((int(text.rstrip("ul"), 16) + (1 << 31)) % (1 << 32) - (1 << 31))
        digits = text.rstrip("ulf")
        if not digits.isdigit():
            return tree.Constant(float(digits))
        if len(digits) > _MAX_DIGITS:
            raise ScriptError(children[0].place, "this integer is too large")
        return tree.Constant(int(digits))  # OpenBOR has no octal

    def string(self, children: list[Token]) -> Expression:
        text = "".join(token.text[1:-1] for token in children)
        text = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), text)
        return tree.Constant(text.partition("\0")[0])

    def call(self, children: Children) -> Expression:
        return tree.Call(children[0].text, children[1:], children[0].place)

    def unary(self, children: tuple[Token, Expression]) -> Expression:
        sign, operand = children
        match sign.text, operand:
            case "++" | "--", _:
                return _stepped(operand, sign, yields_old=False)
            case "+", _:
                return operand
            case "-", tree.Constant(int(value) | float(value)):
                return tree.Constant(-value)
        return tree.Unary(sign.text, operand)

    def step_after(self, children: Children) -> Expression:
        return _stepped(self.name(children), children[1], yields_old=True)
