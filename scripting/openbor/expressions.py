"""Writes expressions as Lua. Assignments within them become statements that run first.

An operand that may be nil is written `(x or NULL)`, and the metamethods of NULL give OpenBOR's answer.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from scripting.openbor import kinds, tree
from scripting.openbor import lua_text as lua
from scripting.openbor.contracts import Place
from scripting.openbor.linker import Linker
from scripting.openbor.lua_text import Line, Lines
from scripting.openbor.tree import Expression

_INLINE = {"+": lua.SUM, "-": lua.SUM, "*": lua.PRODUCT}
_INLINE_FOR_INTEGERS = {"&": lua.BIT_AND, "|": lua.BIT_OR, "^": lua.BIT_XOR}
_HELPERS = {
    "/": "divide",
    "%": "remainder",
    "&": "bit_and",
    "|": "bit_or",
    "^": "bit_xor",
    "<<": "shift_left",
    ">>": "shift_right",
}
_SPELLING = {"!=": "~=", "^": "~"}


class Code(NamedTuple):
    text: str
    precedence: int = lua.ATOM
    kinds: int = kinds.ANY
    is_plain: bool = False
    """A name or a literal, which costs nothing to repeat."""
    is_call: bool = False

    def within(self, precedence: int) -> str:
        return self.text if self.precedence >= precedence else f"({self.text})"

    @property
    def single(self) -> str:
        """For the end of a list, where Lua would pass on any number of a call's results."""
        return f"({self.text})" if self.is_call else self.text


def negated(test: Code) -> Code:
    if test.precedence == lua.UNARY and test.text.startswith("not "):
        return Code(test.text.removeprefix("not "), lua.UNARY)
    return Code(f"not {test.within(lua.UNARY)}", lua.UNARY)


class ExpressionWriter:
    def __init__(self, linker: Linker, place: Place) -> None:
        self.lines: Lines = []
        self.place = place
        self.temporaries = 0
        self._linker = linker

    def write(self, text: str) -> None:
        self.lines.append(Line(text, self.place))

    @contextmanager
    def aside(self) -> Iterator[Lines]:
        """Collects what is written meanwhile, for the caller to put somewhere."""
        outer, place = self.lines, self.place
        self.lines = []
        yield self.lines
        self.lines, self.place = outer, place

    @contextmanager
    def indented(self) -> Iterator[None]:
        with self.aside() as lines:
            yield
        self.lines.append(lines)

    def temporary(self, value: Code) -> Code:
        self.temporaries += 1
        name = self._linker.names.claim(("temporary", self.temporaries), f"value{self.temporaries}")
        self.write(f"local {name} = {value.text}")
        return Code(name, lua.ATOM, value.kinds, is_plain=True)

    def effect(self, node: Expression) -> None:
        """Writes an expression whose value is not wanted."""
        if isinstance(node, tree.Assign):
            value = self.value(node.value)
            self.write(f"{self.value(node.target).text} = {value.text}")
        elif isinstance(node, tree.Call):
            self.write(self.value(node).text)
        elif not (code := self.value(node)).is_plain:
            self.temporary(code)

    def value(self, node: Expression) -> Code:
        self._linker.mind_time(self.place)
        match node:
            case tree.Variable():
                return Code(node.lua, lua.ATOM, node.kinds, True)
            case tree.Constant():
                text = lua.literal(node.value) + (f" --[[{node.name}]]" if node.name else "")
                return Code(text, lua.UNARY if text[0] == "-" else lua.ATOM, kinds.kinds_of(node), True)
            case tree.Call():
                return self.value(node.result) if node.result else self._call(node)
            case tree.Binary() if node.operator not in kinds.COMPARISONS:
                return self._arithmetic(node)
            case tree.Unary("-" | "~"):
                return self._unary(node)
            case tree.Choice():
                return self._choice(node)
            case tree.Assign():
                old = self.temporary(self.value(node.target)) if node.yields_old else None
                self.effect(node)
                return old or self.value(node.target)
        assert not isinstance(node, tree.Name)
        return Code(f"{self.test(node).within(lua.AND)} and 1 or 0", lua.OR, kinds.INTEGER)

    def test(self, node: Expression) -> Code:
        """Lua that is true, as Lua sees it, when the expression is true as OpenBOR sees it."""
        match node:
            case tree.Constant():
                return Code("true" if node.value else "false")
            case tree.Unary("!"):
                return negated(self.test(node.operand))
            case tree.Logical():
                return self._logical(node)
            case tree.Binary() if node.operator in kinds.COMPARISONS:
                left, right = self._in_order([node.left, node.right])
                if node.operator not in ("==", "!="):
                    left, right = self._guarded(left), self._guarded(right)
                sign = _SPELLING.get(node.operator, node.operator)
                return Code(f"{left.within(lua.BIT_OR)} {sign} {right.within(lua.BIT_OR)}", lua.COMPARISON)
        return self._truth(self.value(node))

    def _truth(self, code: Code) -> Code:
        if not code.kinds & ~kinds.NUMBER:
            return Code(f"{code.within(lua.BIT_OR)} ~= 0", lua.COMPARISON)
        if code.is_plain:
            return Code(f'{code.text} and {code.text} ~= 0 and {code.text} ~= ""', lua.AND)
        if not code.kinds & kinds.STRING:
            return Code(f"({code.text} or 0) ~= 0", lua.COMPARISON)
        return Code(f"not {self._linker.operator('ZERO')}[{code.text} or 0]", lua.UNARY)

    def _guarded(self, code: Code) -> Code:
        if code.kinds & kinds.NULL:
            return Code(f"({code.text} or {self._linker.operator('NULL')})", lua.ATOM, code.kinds)
        return code

    def _in_order(self, nodes: Sequence[Expression]) -> list[Code]:
        """Values in turn: earlier ones are saved before a later one's statements run."""
        codes: list[Code] = []
        settled = 0
        for node in nodes:
            if isinstance(node, tree.Constant | tree.Variable):
                codes.append(self.value(node))
                continue
            start = len(self.lines)
            code = self.value(node)
            if first := self.lines[start:]:
                del self.lines[start:]
                for index in range(settled, len(codes)):
                    if not isinstance(nodes[index], tree.Constant):
                        codes[index] = self.temporary(codes[index])
                settled = len(codes)
                self.lines += first
            codes.append(code)
        return codes

    def _call(self, node: tree.Call) -> Code:
        order = -1 if tree.runs_backwards(node) else 1
        arguments = self._in_order(node.arguments[::order])[::order]
        texts = [code.text for code in arguments[:-1]] + [code.single for code in arguments[-1:]]
        is_further_down = node.place != self.place and node.place[0] == self.place[0]
        mark = lua.line_mark(node.place[1]) if is_further_down else ""
        return Code(f"{mark}{node.function}({', '.join(texts)})", is_call=True)

    def _helper(self, name: str, arguments: Sequence[Code], result: int) -> Code:
        texts = ", ".join(code.text for code in arguments)
        return Code(f"{self._linker.operator(name)}({texts})", lua.ATOM, result)

    def _unary(self, node: tree.Unary) -> Code:
        operand = self.value(node.operand)
        if node.operator == "~" and operand.kinds != kinds.INTEGER:
            return self._helper("bit_not", [operand], operand.kinds)
        return Code(node.operator + self._guarded(operand).within(lua.ATOM), lua.UNARY, operand.kinds)

    def _arithmetic(self, node: tree.Binary) -> Code:
        operator = node.operator
        left, right = self._in_order([node.left, node.right])
        result = kinds.of_binary(node, left.kinds, right.kinds)
        if operator == "+" and result == kinds.STRING:
            return self._helper("join", [left, right], result)
        precedence = _INLINE.get(operator)
        if left.kinds == right.kinds == kinds.INTEGER:
            precedence = _INLINE_FOR_INTEGERS.get(operator, precedence)
        if operator == "/" and not result & kinds.INTEGER and kinds.is_safe_divisor(node.right):
            precedence = lua.PRODUCT
        if precedence is None:
            return self._helper(_HELPERS[operator], [left, right], result)
        first, second = self._guarded(left).within(precedence), self._guarded(right).within(precedence + 1)
        return Code(f"{first} {_SPELLING.get(operator, operator)} {second}", precedence, result)

    def _logical(self, node: tree.Logical) -> Code:
        word, precedence = ("and", lua.AND) if node.operator == "&&" else ("or", lua.OR)
        so_far = self.test(node.operands[0])
        saved = None
        for operand in node.operands[1:]:
            self._linker.mind_time(self.place)
            with self.aside() as first:
                test = self.test(operand)
            if not first:
                so_far = Code(f"{so_far.within(precedence)} {word} {test.within(precedence)}", precedence)
                continue
            if saved is None:
                saved = self.temporary(so_far)
            elif so_far != saved:
                self.write(f"{saved.text} = {so_far.text}")
            self.write(f"if {saved.text if word == 'and' else negated(saved).text} then")
            self.lines.append([*first, Line(f"{saved.text} = {test.text}", self.place)])
            self.write("end")
            so_far = saved
        return so_far

    def _choice(self, node: tree.Choice) -> Code:
        test = self.test(node.condition)
        with self.aside() as before_then:
            then = self.value(node.then)
        with self.aside() as before_otherwise:
            otherwise = self.value(node.otherwise)
        result = then.kinds | otherwise.kinds
        if not (before_then or before_otherwise or then.kinds & otherwise.kinds & kinds.NULL):
            if then.kinds & kinds.NULL:
                test, then, otherwise = negated(test), otherwise, then
            text = f"{test.within(lua.AND)} and {then.within(lua.AND)} or {otherwise.text}"
            return Code(text, lua.OR, result)
        saved = self.temporary(Code("nil", kinds=result))
        self.write(f"if {test.text} then")
        self.lines.append([*before_then, Line(f"{saved.text} = {then.text}", self.place)])
        self.write("else")
        self.lines.append([*before_otherwise, Line(f"{saved.text} = {otherwise.text}", self.place)])
        self.write("end")
        return saved
