"""What translated OpenBOR Script computes. Expected values are C's, or OpenBOR's where it has its own way."""

import pytest
from lupa.lua54 import LuaError

from bare_lua import BareLua
from script_bench import Bench


@pytest.fixture(scope="module")
def bench():
    return Bench()


def typed(values):
    return [(type(value), value) for value in values]


OPERATIONS = [
    ("7", "/", "2", 3),
    ("-7", "/", "2", -3),
    ("7", "/", "-2", -3),
    ("7.0", "/", "2", 3.5),
    ("7", "/", "2.0", 3.5),
    ("7", "/", "0", None),
    ("7.5", "/", "0.0", None),
    ("-7", "%", "3", -1),
    ("7", "%", "-3", 1),
    ("7.9", "%", "2.9", 1),
    ("7", "%", "0", None),
    ("2", "*", "1.5", 3.0),
    ("2", "-", "-3", 5),
    ("6", "&", "3", 2),
    ("6.7", "|", "1", 7),
    ("-2.5", "^", "1", -1),
    ("1", "<<", "31", -(2**31)),
    ("-8", ">>", "1", 2**31 - 4),
    ("NULL()", "+", "1", None),
    ("1", "*", "NULL()", None),
    ("NULL()", "&", "1", None),
    ("NULL()", "<", "1", 0),
    ("NULL()", ">=", "NULL()", 0),
    ("1", ">", "NULL()", 0),
    ("NULL()", "==", "0", 0),
    ("NULL()", "==", "NULL()", 1),
    ("1", "==", "1.0", 1),
    ('"5"', "+", "1", "51"),
    ("1", "+", '"5"', "15"),
    ('"a"', "+", "0.5", "a0.500000"),
    ('"a"', "+", '"b"', "ab"),
    ('"a"', "+", "NULL()", "a<VT_EMPTY>   Unitialized"),
    ('"5"', "-", "1", None),
    ('"5"', "*", '"2"', None),
    ('"5"', "/", "2.0", None),
    ('"5"', "==", "5", 0),
    ('"a"', "<", '"b"', 1),
    ('"a"', ">", "0", 1),
    ("pointer(1)", "==", "pointer(1)", 1),
    ("pointer(1)", "==", "pointer(2)", 0),
    ("pointer(1)", ">", "0", 1),
    ("pointer(1)", "<", "0", 0),
    ("pointer(1)", "+", "1", None),
    ("2", "&&", "3", 1),
    ("0.0", "||", '""', 0),
    ("NULL()", "||", "pointer(1)", 1),
]


@pytest.mark.parametrize(("left", "operator", "right", "expected"), OPERATIONS)
def test_an_operator_gives_the_same_however_much_is_known_of_its_operands(
    bench, left, operator, right, expected
):
    results = bench.run(f"""void main() {{
        void a = {left}, b = {right};
        log({left} {operator} {right}, a {operator} b, same(a) {operator} b, same(a) {operator} same(b));
    }}""")
    assert typed(results) == typed([expected] * 4)


@pytest.mark.parametrize(
    ("value", "truth"),
    [("0", 0), ("0.0", 0), ('""', 0), ("NULL()", 0), ("-1", 1), ("0.1", 1), ('"0"', 1), ("pointer(1)", 1)],
)
def test_truth(bench, value, truth):
    source = f"""void main() {{
        void v = {value};
        log(!!v, !!same(v), {value} ? 1 : 0);
        if (v) log(1); else log(0);
    }}"""
    assert bench.run(source) == [truth] * 4


BODIES = {
    "precedence": (
        "log(1 + 2 * 3, 10 - 4 - 3, 1 | 2 & 4, 1 << 2 + 1, 3 > 2 > 1, 1 || 0 && 0);",
        [7, 3, 1, 8, 0, 1],
    ),
    "unary": ("int a = 2; log(-a, - -a, ~a, +a, -same(NULL()), ~same(1.5));", [-2, 2, -3, 2, None, 1.5]),
    "literals": (
        r'log(010, 0x1F, 0xFFFFFFFF, 1., .5, 1e2, 2.5f, "a\sb\n\"");',
        [10, 31, -1, 1.0, 0.5, 100.0, 2.5, 'a b\n"'],
    ),
    "declared types do not convert": ("int a = 1.5; float b = 3; log(a, b / 2);", [1.5, 1]),
    "steps": ("int i = 5; log(i++); log(++i); log(i--); log(--i); i = i++; log(i);", [5, 7, 7, 5, 5]),
    "compound": (
        "int a = 7; a += 3; a *= 2; a /= 3; a %= 4; a <<= 3; a |= 1; a ^= 2; a &= 27; log(a);",
        [19],
    ),
    "inner assignment": ("int a, b; a = b = 2; log(a + (a = 10) + a, b);", [22, 2]),
    "arguments that assign run backwards": ("int i = 0; log(i++, i++, i);", [1, 0, 0]),
    "short circuit": ("int n = 0; 0 && n++; 1 || n++; 1 && n++; log(n); n || log(9); n && log(8);", [1, 8]),
    "long short circuit": ("int n = 0; log(1 && ++n && same(0) && ++n); log(n);", [0, 1]),
    "choice": (
        "void n = NULL(); log(1 ? n : 2, 0 ? 1 : n, 1 ? same(n) : same(3), 0 ? 1 : 0 ? 2 : 3);",
        [None, None, None, 3],
    ),
    "choice runs one side": ("int a = 0, b = 0; same(1) ? a++ : b++; log(a, b);", [1, 0]),
    "else if with effects": (
        "int n = 0; if (n++) log(1); else if (n++ == 5) log(2); else if (n) log(n); log(4);",
        [2, 4],
    ),
    "dangling else": ("if (1) if (0) log(1); else log(2);", [2]),
    "for": (
        "int i; for (i = 0; i < 9; i++) { if (i == 1) continue; int j = i; if (j == 3) break; log(j); }",
        [0, 2],
    ),
    "for with a declaration": (
        "int i = 7; for (int i = 0, j = 3; i < j; i++, j--) log(i); log(i);",
        [0, 1, 7],
    ),
    "endless for": ("for (;;) { log(1); break; }", [1]),
    "while": ("int n = 3; while (n--) { if (n == 1) continue; log(n); } log(n);", [2, 0, -1]),
    "do": ("int n = 0; do { if (n == 1) continue; int n = 9; log(n); } while (++n < 3);", [9, 9]),
    "scopes": ("int a = 1; { int a = 2; { a++; } log(a); } log(a); int a = a + 4; log(a);", [3, 1, 5]),
    "a step sees past the body": ("int i; for (i = 0; i < 2; i++) { int i = 5; log(i); }", [5, 5]),
    "return in the middle": ("log(1); return; log(2);", [1]),
    "no result is NULL": ("log(1, nothing());", [1, None]),
    "names of Lua and of built-ins": (
        "int end = 1, nil = 2, _ENV = 3, same = same(4); log(end + nil + _ENV + same);",
        [10],
    ),
    "pointers make distinct keys": (
        'log("k" + pointer(1) == "k" + pointer(1), pointer(1) + "k" == pointer(2) + "k");',
        [1, 0],
    ),
    "constants": (
        'log(openborconstant("ani_idle"), 1 - openborconstant("BELOW"), openborconstant(same("a")));',
        [3, 3, "late a"],
    ),
    "selectors": (
        'log(getproperty(0, "Health", 1), getproperty(0, openborconstant("PROPERTY_HP")));'
        'log(getproperty(0, same("x")));',
        ["early health of 2", "early 7 of 1", "late x"],
    ),
    "a comma ends a statement": ("int a = 0, b = 0; if (0) a = 1, b = 2; log(a, b);", [0, 2]),
    "commas in a for": ("int i; for (i = 0; i < 2, i++) log(i); for (i = 0, i < 1; i++) log(i);", [0, 1, 0]),
}


@pytest.mark.parametrize("name", BODIES)
def test_statements(bench, name):
    body, expected = BODIES[name]
    assert typed(bench.run(f"void main() {{ {body} }}")) == typed(expected)


@pytest.mark.parametrize(
    ("subject", "expected"),
    [("1", [1, 2]), ("2.0", [2]), ('"a"', [3, 5]), ("-4", [3, 5]), ("9", [0, 3, 5]), ("NULL()", [0, 3, 5])],
)
def test_switch_falls_through(bench, subject, expected):
    source = """void main() { switch (same(%s)) {
        case 1: log(1);
        case 2: int n = 2; log(n); break;
        default: log(0);
        case "a": case -4: n = 3; log(n); if (n == 0) break; log(5);
    } }"""
    assert bench.run(source % subject) == expected


def test_break_leaves_the_switch_and_continue_the_turn_of_the_loop(bench):
    assert bench.run("""void main() { int i; for (i = 0; i < 5; i++) {
        switch (i) {
            default: log("other"); break;
            case 0: continue;
            case 1: { if (i) break; log("never"); break; }
            case 2: while (1) break; log("two"); break;
            case openborconstant("ANI_IDLE"): return;
        }
        log(i);
    } }""") == [1, "two", 2]


def test_functions(bench):
    assert bench.run("""
        int later(int n);
        void main() { log(second(1), second(1, 2, 3), later(5), until(), same(1)); }
        int second(int, b) { return b; }
        int later(int n) { return n < 2 ? 1 : n * later(n - 1); }
        void until(void) {}
        void same(int n) { return "mine"; }
    """) == [None, 2, 120, None, "mine"]


def test_initial_values_are_given_again_for_each_run_and_other_variables_last(bench):
    main = bench.main("""
        int fresh = 0, lasting;
        void me = getlocalvar("self");
        void main() {
            int own;
            if (!lasting) { lasting = 0; own = 10; }
            log(++fresh); log(++lasting); log(++own); log(me);
        }
    """)
    assert bench.call(main, self=7) == [1, 1, 11, 7]
    assert bench.call(main, self=8) == [1, 2, 12, 8]


def test_a_snapshot_holds_a_scripts_variables(bench):
    main = bench.main("int a; void main() { int b; a = a ? a + 1 : 1; b = b ? b + 2 : 2; log(a, b); }")
    state = bench.lua.globals[b"state"]
    bench.call(main)
    saved, _ = state[b"capture"](bench.lua.runtime.table(main))
    assert bench.call(main) == [2, 4]
    state[b"restore"](saved)
    assert bench.call(main) == [2, 4]


def test_only_entry_points_become_globals(bench):
    translation = bench.translate("int n; void main() {} void oncreate() {} void end() {}")
    environment, functions = bench.load(translation)
    assert set(environment) == {b"main", b"oncreate"}
    assert set(functions) == {b"main", b"oncreate", b"end"}
    assert translation.functions == {"main", "oncreate", "end"}


def test_scripts_larger_than_luas_limits(bench):
    numbers = range(400)
    source = "".join(f"int g{n} = {n}; int f{n}() {{ return g{n}; }}\n" for n in numbers)
    source += "void main() { int total = 0;"
    source += "".join(f"int v{n} = f{n}();" for n in numbers)
    source += "".join(f"total += v{n}++;" for n in numbers)
    source += " else ".join(f"if (v399 == {n + 1}) log({n})  ;" for n in numbers)
    source += "log(total, " + " || ".join(f"v0 == {n + 2}" for n in numbers) + "); }"
    assert bench.run(source) == [399, sum(numbers), 0]


def test_building_a_huge_string_spends_the_budget(bench):
    main = bench.main('void main() { void s = same("ab"); int i; for (i = 0; i < 26; i++) s = s + same(s); }')
    _, _, succeeded, message = bench.lua.metered(main)
    assert (succeeded, message) == (False, b"budget exhausted")


@pytest.mark.parametrize(
    "expression",
    [
        '"5" + 1',
        '-"2"',
        '"a" + 1',
        '"a" * {}',
        "missing + 1",
        "missing < 1",
        '"a" < 1',
        '{} >= "a"',
        '"a" < setmetatable({}, { __lt = function() return true end })',
        '"a" - setmetatable({}, { __sub = function() error("mine") end })',
        'table.sort({ 1, "a" })',
        "getmetatable(nil)",
        'getmetatable("")',
    ],
)
def test_lua_scripts_in_the_same_runtime_are_unaffected(bench, expression):
    def outcome(lua):
        try:
            return lua.run(f"local result = {expression}; return result")
        except LuaError as error:
            return str(error).partition("stack traceback")[0]

    assert outcome(bench.lua) == outcome(BareLua())
