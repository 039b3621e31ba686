"""The script library against stock Lua, the C maths library, and its own budget and determinism rules."""

import json
import math
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lupa.lua54 import LuaError

from bare_lua import BareLua

LUA = BareLua()

# Calls a function of both libraries. Lists arrive as text, so that each call gets its own.
OUTCOMES = LUA.host(r"""
local function show(...)
  local values = table.pack(...)
  for index = 1, values.n do
    local value = values[index]
    values[index] = type(value) == "table" and "table" or string.format("%q", value)
  end
  return table.concat(values, " ", 1, values.n)
end

local function iterate(iterator, subject, control)
  local rows = {}
  while true do
    local row = table.pack(iterator(subject, control))
    control = row[1]
    if control == nil then return table.concat(rows, "; ") end
    rows[#rows + 1] = show(table.unpack(row, 1, row.n))
  end
end

local function outcome(library, group, name, ...)
  local values, list = table.pack(...), nil
  if group == "table" then
    list = load("return " .. ...)()
    values[1] = list
  end
  local results = table.pack(pcall((library[group] or library)[name], table.unpack(values, 1, values.n)))
  if results[1] and type(results[2]) == "function" then
    results = table.pack(pcall(iterate, table.unpack(results, 2, 4)))
  end
  if not results[1] then
    local message = results[2]
    if library == _G then
      message = string.gsub(string.gsub(message, '^%[string.-%]:%d+: ', ""), "to '%w+%.", "to '")
    end
    return message
  end
  return show(table.unpack(results, 1, results.n)) .. (list and show(table.unpack(list, -9, 20)) or "")
end

return function(...) return outcome(safe, ...), outcome(_G, ...) end
""")


def assert_like_stock(path, *arguments):
    group, _, name = path.rpartition(".")
    ours, stock = OUTCOMES(group.encode(), name.encode(), *arguments)
    assert ours == stock


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


def joined(pieces, most):
    return st.lists(st.sampled_from(pieces), max_size=most).map(b"".join)


def error_of(source):
    return LUA.run(f"return select(2, pcall(function() {source} end))").decode()


EXTREMES = [-(2**63), -(2**63) + 1, 2**63 - 1]
POSITIONS = st.none() | st.integers(-9, 9) | st.sampled_from([*EXTREMES, 2.0, 1.5, b"2", b"x", True])
SUBJECT_PIECES = [b"a", b"a", b"a", b"b", b"b", *(bytes([code]) for code in b"A1 ()]-^%$\0\xe9")]
PATTERN_PIECES = (
    b"a a b . . * * + - ? ( ) ( ) () (a*) (.) (.-) [ [^ ] [ab] [^a] [a-b] []] [a-] [%w-] ^ $ % \0 \xe9 "
    b"%a %A %d %s %S %w %z %% %] %b() %baa %b %f[a] %f[^a] %f[%z] %f %0 %1 %1 %2"
).split(b" ")
SUBJECTS, PATTERNS = joined(SUBJECT_PIECES, 10), joined(PATTERN_PIECES, 6)
TEMPLATES = joined([b"x", b"%0", b"%1", b"%2", b"%%", b"%", b"%a"], 3)
CALLBACKS = LUA.host("""
return {a = "<a>", b = false, [1] = 1.5, [" "] = {}}, function(first, second) return second or first end,
  function() end, 7, true
""")


# Patterns


def assert_patterns_like_stock(subject, pattern, first, replacement):
    for name in ("find", "match", "gmatch"):
        assert_like_stock(f"string.{name}", subject, pattern, first)
    assert_like_stock("string.find", subject, pattern, first, True)
    assert_like_stock("string.gsub", subject, pattern, replacement, first)


@examples(600)
@given(SUBJECTS, PATTERNS, POSITIONS, TEMPLATES | st.sampled_from(CALLBACKS))
def test_patterns_agree_with_stock_lua(subject, pattern, first, replacement):
    assert_patterns_like_stock(subject, pattern, first, replacement)


def test_patterns_agree_with_stock_lua_in_bulk():
    """Hypothesis draws too slowly to meet many patterns that both match and capture."""
    draw = random.Random(1)
    for _ in range(6000):
        subject = b"".join(draw.choices(SUBJECT_PIECES, k=draw.randrange(12)))
        pattern = b"".join(draw.choices(PATTERN_PIECES, k=draw.randrange(6)))
        assert_patterns_like_stock(subject, pattern, None, draw.choice([b"<%1>", b"%0%2", *CALLBACKS[:2]]))


@examples(200)
@given(joined([b"a", b"z", b"-", b"]", b"^", b"%", b"%d", b"%L", b"\xf0"], 6))
def test_sets_agree_with_stock_lua(members):
    assert_like_stock("string.gsub", bytes(range(256)), b"[" + members + b"]", b"")


@pytest.mark.parametrize("letter", "acdglpsuwxzACDGLPSUWXZ")
def test_classes_are_those_of_ascii(letter):
    pattern = b"%" + letter.encode()
    assert_like_stock("string.gsub", bytes(range(128)), pattern, b"")
    matched = LUA.run("return select(2, string.gsub(...))", bytes(range(128, 256)), pattern, b"")
    assert matched == (128 if letter.isupper() else 0)


def test_capture_limit_is_that_of_stock_lua():
    for count in (32, 33):
        assert_like_stock("string.match", b"a" * 40, b"(a)" * count)


def test_plain_find_sees_across_its_windows():
    for offset in range(300):
        assert_like_stock("string.find", b"n" * offset + b"needle" + b"n" * 50, b"needle")


# Strings


@examples(200)
@given(SUBJECTS | st.sampled_from([12, 1.5, None]), POSITIONS, POSITIONS)
def test_string_functions_agree_with_stock_lua(text, first, last):
    for name in ("sub", "byte", "len", "reverse"):
        assert_like_stock(f"string.{name}", text, first, last)
    assert_like_stock("string.char", first, last)
    if first not in EXTREMES:
        assert_like_stock("string.rep", text, first, last)


def test_case_changes_ascii_only():
    every_byte = bytes(range(256))
    assert LUA.run("return (...):upper(), (...):lower()", every_byte) == (
        every_byte.upper(),
        every_byte.lower(),
    )


@examples(300)
@given(
    joined([b"a", "é".encode(), "€".encode(), b"\x80", b"\xff", b"\xe2", b"\xed\xa0\x80"], 5),
    POSITIONS,
    POSITIONS,
    st.booleans(),
)
def test_utf8_agrees_with_stock_lua(text, first, last, lax):
    assert_like_stock("utf8.len", text, first, last, lax)
    assert_like_stock("utf8.codepoint", text, first, last, lax)
    assert_like_stock("utf8.offset", text, first, last)
    assert_like_stock("utf8.codes", text, lax)
    assert_like_stock("utf8.char", 0x20AC, first)


@examples(600)
@given(
    joined([b"-", b"+", b" ", b"#", b"0", b"5", b"12", b".", b".3"], 3),
    st.sampled_from([bytes([letter]) for letter in b"cdiuoxXeEfgGsFy%"]),
    st.integers(-300, 300)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.sampled_from([*EXTREMES, b"text", b"12", None, True]),
)
def test_format_agrees_with_stock_lua(modifiers, letter, value):
    template = b"<%" + modifiers + letter + b">%%"
    ours, stock = OUTCOMES(b"string", b"format", template, value)
    if ours.startswith(b"invalid conversion specification"):
        # With a bad value as well, stock Lua may report that first.
        assert stock == ours or stock.startswith(b"bad argument #2")
    else:
        assert ours == stock


@examples(100)
@given(st.binary(max_size=20) | joined([b"\0", b"1", b"\n", b"\r", b'"', b"\\", b"\x7f"], 6), st.floats())
def test_quoted_values_read_back(text, number):
    literals = LUA.run("return ('return %q, %q, %q'):format(...)", text, number, -(2**63))
    assert repr(LUA.runtime.execute(literals)) == repr((text, number, -(2**63)))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("tostring({}), tostring(type), tostring(pairs)", "table function function"),
        ("tostring(engine_object(8193)), tostring(engine_object(0))", "entity 8193 game"),
        ("tostring(setmetatable({}, {__name = 'Point'}))", "Point"),
        ("tostring(setmetatable({}, {__tostring = function() return 'hi' end}))", "hi"),
        (
            "tostring(nil), tostring(false), tostring(1), tostring(1.0), tostring(-1/0)",
            "nil false 1 1.0 -inf",
        ),
        ("tostring(0/0), tostring(-(0/0)), 0/0, -(0/0), string.rep(0/0, 1)", "nan nan nan nan nan"),
        ("('%f %+g %05.1f %s %s'):format(0/0, -(0/0), 0/0, 0/0, {})", "nan nan   nan nan table"),
        ("tostring(getmetatable(''))", "false"),
    ],
)
def test_text_is_constant(expression, expected):
    assert LUA.run(f"return table.concat({{{expression}}}, ' ')").decode() == expected


@examples(150)
@given(joined([b"1", b"0x", b"f", b"z", b".", b",", b"e", b"-", b" ", b"inf"], 4) | POSITIONS, POSITIONS)
def test_tonumber_agrees_with_stock_lua(value, base):
    for chosen_base in (None, base, 36):
        assert_like_stock("tonumber", value, chosen_base)


# Basics


def test_only_listed_names_are_offered():
    names = "local names = {} for name in pairs(...) do names[#names + 1] = name end "
    names += "return table.concat(names, ' ')"
    safe = LUA.globals[b"safe"]
    assert LUA.run(names, safe) == (
        b"_VERSION assert error getmetatable ipairs math next pairs rawequal rawget rawlen rawset select "
        b"setmetatable string table tonumber tostring type utf8"
    )
    for group, difference in {
        b"string": {b"dump", b"pack", b"packsize", b"unpack"},
        b"math": {b"pow"},
        b"table": set(),
        b"utf8": set(),
    }.items():
        assert set(safe[group]) ^ set(LUA.globals[group]) == difference
    assert LUA.run("return ('').dump, ('').rep == string.rep") == (None, True)


def test_library_functions_use_no_globals():
    assert LUA.host("""
    local seen = {}
    local function reaches_globals(value)
      if value == _G then return true end
      if seen[value] or value == host.spend or value == host.handle_of or value == host.random_bits then
        return false
      end
      if type(value) == "table" then
        seen[value] = true
        for _, member in next, value do
          if reaches_globals(member) then return true end
        end
      elseif type(value) == "function" then
        seen[value] = true
        for index = 1, debug.getinfo(value, "u").nups do
          local _, upvalue = debug.getupvalue(value, index)
          if reaches_globals(upvalue) then return true end
        end
      end
      return false
    end
    return reaches_globals(safe), reaches_globals(script)
    """) == (False, True)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("setmetatable({}, {__gc = type})", "#2 to 'setmetatable' ('__gc' is not available to scripts)"),
        ("setmetatable({}, {__mode = 'k'})", "#2 to 'setmetatable' ('__mode' is not available to scripts)"),
        ("setmetatable({}, {__close = 1})", "#2 to 'setmetatable' ('__close' is not available to scripts)"),
        ("setmetatable({}, 1)", "#2 to 'setmetatable' (nil or table expected, got number)"),
        ("setmetatable(engine_object(7), {})", "#1 to 'setmetatable' (entity 7 belongs to the engine)"),
        ("rawset(engine_object(0), 'x', 1)", "#1 to 'rawset' (game belongs to the engine)"),
        ("pairs(nil)", "#1 to 'pairs' (table expected, got nil)"),
        ("math.sin({})", "#1 to 'sin' (number expected, got table)"),
        ("math.max('a', 'b')", "#1 to 'max' (number expected, got string)"),
        ("math.random(2, 1)", "#2 to 'random' (interval is empty)"),
        ("string.format('%d')", "#2 to 'format' (no value)"),
        ("string.format('%q', {})", "#2 to 'format' (value has no literal form)"),
    ],
)
def test_bad_arguments_are_named_without_a_position(source, message):
    assert error_of(source) == f"bad argument {message}"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("setmetatable(setmetatable({}, {__metatable = 1}), {})", "cannot change a protected metatable"),
        ("string.format('%p', {})", "invalid conversion '%p' to 'format'"),
        ("string.format('%a', 1)", "invalid conversion '%a' to 'format'"),
        ("table.sort({{}, {}})", "attempt to compare two table values"),
        ("table.sort({1, 'a'})", "attempt to compare string with number"),
        ("table.unpack({}, 1, 1e7)", "too many results to unpack"),
        ("next({1}, 0/0)", "invalid key to 'next'"),
        ("table.insert(setmetatable({}, {__len = type}), 1)", "object length is not an integer"),
    ],
)
def test_other_errors_have_no_position(source, message):
    assert error_of(source) == message


# Iteration

ITERATIONS = pytest.mark.parametrize("iteration", ["pairs(t)", "next, t"])


@ITERATIONS
def test_keys_come_in_order(iteration):
    assert LUA.run(f"""
    local t = {{"x", "y", [-1] = 0, [1.5] = 0, [1e300] = 0, b = false, B = 0, ab = 0, [""] = 0, [true] = 0,
      [false] = false, [engine_object(9)] = 0, [engine_object(0)] = 0, [engine_object(10)] = 0}}
    local names = {{}}
    for key in {iteration} do names[#names + 1] = tostring(key) end
    return table.concat(names, "|")
    """) == (b"-1|1|1.5|2|1e+300||B|ab|b|false|true|game|entity 9|entity 10")


@ITERATIONS
@examples(100)
@given(st.sets(st.integers(-2, 6)), st.sets(st.binary(max_size=3)))
def test_any_keys_come_sorted(iteration, numbers, strings):
    table = LUA.runtime.table_from(dict.fromkeys([*numbers, *strings], True))
    keys = LUA.run(f"local t, r = ..., {{}} for key in {iteration} do r[#r + 1] = key end return r", table)
    assert list(keys.values()) == sorted(numbers) + sorted(strings)


@ITERATIONS
def test_fields_can_be_cleared_and_changed_during_traversal(iteration):
    assert LUA.run(f"""
    local t, visits = {{a = 1, b = 2, c = 3, d = 4}}, ""
    for key, value in {iteration} do
      visits = visits .. key .. value
      t[key] = nil
      if key == "a" then t.b, t.d = nil, 40 end
    end
    return visits, next(t)
    """) == (b"a1c3d40", None)


@ITERATIONS
@pytest.mark.parametrize("key", ["{}", "type"])
def test_keys_without_an_order_are_refused(iteration, key):
    assert error_of(f"local t = {{1, [{key}] = 1}} for _ in {iteration} do end").startswith("cannot iterate")


def test_pairs_honours_its_metamethod():
    source = (
        "for _, v in pairs(setmetatable({1}, {__pairs = function() return ipairs({5}) end})) do return v end"
    )
    assert LUA.run(source) == 5


# Tables

LISTS = st.lists(st.sampled_from([b"1", b"2.5", b"'a'", b"true"]), max_size=5).map(
    lambda items: b"{" + b",".join(items) + b"}"
)


@examples(300)
@given(LISTS, POSITIONS, POSITIONS, POSITIONS)
def test_table_functions_agree_with_stock_lua(items, first, last, target):
    assert_like_stock("table.insert", items, b"new")
    assert_like_stock("table.insert", items, first, b"new")
    assert_like_stock("table.insert", items, first, last, target)
    assert_like_stock("table.remove", items, first)
    assert_like_stock("table.concat", items, b", ", first, last)
    assert_like_stock("table.unpack", items, first, last)
    if first not in EXTREMES and last not in EXTREMES:
        assert_like_stock("table.move", items, first, last, target)


@examples(150)
@given(st.lists(st.integers(0, 5), max_size=40))
def test_sort_is_stable(ranks):
    source = """
    local ranks, by_function, by_metamethod, indices = ..., {}, {}, {}
    local ordered = {__lt = function(a, b) return ranks[a[1]] < ranks[b[1]] end}
    for i = 1, #ranks do by_function[i], by_metamethod[i] = i, setmetatable({i}, ordered) end
    table.sort(by_function, function(a, b) return ranks[a] < ranks[b] end)
    table.sort(by_metamethod)
    for i = 1, #ranks do indices[i] = by_metamethod[i][1] end
    return by_function, indices
    """
    expected = sorted(range(1, len(ranks) + 1), key=lambda index: ranks[index - 1])
    for result in LUA.run(source, LUA.runtime.table_from(ranks)):
        assert list(result.values()) == expected


@examples(150)
@given(
    st.lists(st.sampled_from([0, 0.0, -0.0, 1, 1.0, -2.5]))
    | st.lists(st.integers(-9, 9))
    | st.lists(st.floats(allow_nan=False))
    | st.lists(st.binary(max_size=3))
)
def test_default_order_is_stable_too(values):
    table = LUA.runtime.table_from(values)
    LUA.run("table.sort(...)", table)
    assert repr(list(table.values())) == repr(sorted(values))


def test_sort_loses_nothing_to_a_bad_comparator():
    assert LUA.run("""
    local failing, inconsistent = {3, 1, 2}, {3, 1, 2, 5, 4}
    pcall(table.sort, failing, function(a, b) assert(a ~= 2) return a < b end)
    table.sort(inconsistent, function() return true end)
    table.sort(inconsistent)
    return table.concat(failing), table.concat(inconsistent)
    """) == (b"312", b"12345")


# Maths

MATH = LUA.globals[b"safe"][b"math"]


def uniform(low, high):
    return lambda draw: draw.uniform(low, high)


def magnitudes(low, high):
    return lambda draw: 10 ** draw.uniform(low, high)


@pytest.mark.parametrize(
    ("name", "reference", "sources"),
    [
        *(
            (name, getattr(math, name), [source])
            for name in ("sin", "cos", "tan")
            for source in (uniform(-7, 7), magnitudes(-12, 7), lambda draw: draw.randrange(999) * math.pi / 2)
        ),
        ("asin", math.asin, [uniform(-1, 1)]),
        ("acos", math.acos, [uniform(-1, 1)]),
        ("acos", math.acos, [lambda draw: 1 - 10 ** draw.uniform(-16, 0)]),
        ("atan", math.atan, [magnitudes(-9, 9)]),
        ("atan", math.atan2, [uniform(-9, 9), uniform(-9, 9)]),
        ("exp", math.exp, [uniform(-2, 2)]),
        ("exp", math.exp, [uniform(-746, 709.7)]),
        ("log", math.log, [uniform(0.5, 2)]),
        ("log", math.log, [magnitudes(-323, 308)]),
        ("log", lambda x, _: math.log2(x), [magnitudes(-3, 3), lambda _: 2]),
        ("log", lambda x, _: math.log10(x), [magnitudes(-3, 3), lambda _: 10]),
        ("log", math.log, [magnitudes(-3, 3), uniform(2, 9)]),
        ("pow", math.pow, [magnitudes(-3, 3), uniform(-99, 99)]),
    ],
)
def test_maths_is_within_a_few_ulp(name, reference, sources):
    draw, function = random.Random(1), MATH[name.encode()]
    for _ in range(2000):
        arguments = [source(draw) for source in sources]
        expected = reference(*arguments)
        assert abs(function(*arguments) - expected) <= 4 * math.ulp(expected), arguments


SPECIAL_VALUES = [0.0, -0.0, 1, -1, 2, -2, 3, -3, 0.5, -0.5, 10, 1e300, -1e300, math.inf, -math.inf, math.nan]


@pytest.mark.parametrize("name", ["sin", "cos", "tan", "asin", "acos", "atan", "exp", "log", "pow"])
def test_special_values_are_those_of_c(name):
    stock = LUA.host(f"return math.{name} or function(a, b) return a ^ b end")
    for first in SPECIAL_VALUES:
        if name in ("sin", "cos", "tan") and abs(first) == 1e300:
            assert math.isfinite(MATH[name.encode()](first))
            continue
        for second in SPECIAL_VALUES:
            ours, expected = MATH[name.encode()](first, second), stock(first, second)
            if expected == 0 or not math.isfinite(expected):
                assert repr(ours) == repr(expected), (first, second)
            else:
                assert ours == pytest.approx(expected, rel=1e-15, abs=0), (first, second)


def test_whole_powers_and_their_logarithms_are_exact():
    power, log = MATH[b"pow"], MATH[b"log"]
    for base in range(-200, 200):
        for exponent in range(54):
            if abs(base**exponent) <= 2**53:
                assert power(base, exponent) == base**exponent
    for exponent in range(-1074, 1024):
        assert power(2, exponent) == math.ldexp(1, exponent)
        assert log(math.ldexp(1, exponent), 2) == exponent
    for exponent in range(-300, 300):
        assert log(float(f"1e{exponent}"), 10) == exponent


def test_min_and_max_keep_the_type_of_the_winner():
    results = LUA.run("return math.min(1, 2.5), math.max(1, 2.5), math.max(4, 9, 2), math.min(3)")
    assert repr(results) == "(1, 2.5, 9, 3)"


@pytest.mark.parametrize(
    ("arguments", "draws", "expected"),
    [
        ("", [0, 0], 0.0),
        ("", [2**32 - 1] * 2, 1 - 2**-53),
        ("0", [1, 2], 2**32 + 2),
        ("3", [2**32 - 1, 4], 2),  # 2^32 is one more than a multiple of 3, so the last value is unfair.
        ("-5, -5", [9], -5),
        ("0, 1 << 32", [2**32 - 1, 0, 0, 2**31], 1),
        ("math.mininteger, math.maxinteger", [2**32 - 1] * 2, 2**63 - 1),
    ],
)
def test_random_maps_the_hosts_bits(arguments, draws, expected):
    LUA.globals[b"draws"] = LUA.runtime.table_from(draws[::-1])
    assert LUA.run(f"math.randomseed(42) return math.random({arguments})") == expected
    assert len(LUA.globals[b"draws"]) == 0


@pytest.mark.parametrize("third", [1, 2**30, 2**61])
def test_random_is_uniform(third):
    counts = Counter(MATH[b"random"](0, 3 * third - 1) // third for _ in range(6000))
    assert sorted(counts) == [0, 1, 2]
    assert all(1800 < count < 2200 for count in counts.values())


# The budget

RUNAWAY_VALUES = """
local long = ...
local liar = setmetatable({}, {__len = function() return 1e15 // 1 end, __index = type})
"""


@pytest.mark.parametrize(
    "source",
    [
        "(''):rep(1e15)",
        "('ab'):rep(math.maxinteger, ',')",
        "('a'):rep(40):find(('a*'):rep(40) .. 'b')",
        "('a'):rep(40):gsub(('a?'):rep(40) .. ('a'):rep(40) .. 'b', '')",
        "('('):rep(5000):match('%b()')",
        "long:find(('a'):rep(1000) .. 'b', 1, true)",
        "('x'):find(long)",
        "('xx'):gsub('x', long)",
        *(f"long:{name}()" for name in ("upper", "lower", "reverse", "format")),
        "long:sub(2)",
        "long:byte(1, -1)",
        "('%s'):format(long)",
        "('%q'):format(long)",
        "tonumber(long)",
        "tonumber(long, 36)",
        "utf8.len(long)",
        "utf8.codepoint(long, 1, -1)",
        "utf8.offset(long, 1e9)",
        "table.move({}, 1, 1e15, 2)",
        "table.insert(liar, 1, 0)",
        "table.remove(liar, 1)",
        "table.sort(liar)",
        "table.concat(liar)",
        "table.concat({long, long})",
        "table.concat({1, 2}, long)",
        "table.unpack({}, 1, 5e5)",
        "table.sort({long, long})",
        "pairs({[long] = 1, a = 1})",
        "next({[long] = 1})",
    ],
)
def test_runaways_exhaust_the_budget(source):
    with_argument = LUA.load(f"{RUNAWAY_VALUES} return function() local _ = {source} end")
    assert LUA.metered(with_argument(b"a" * 4_000_000))[2:] == (False, b"budget exhausted")


@pytest.mark.parametrize(
    "source",
    [
        "local t = {} for i = 1, 2000 do table.insert(t, i) end for _ in pairs(t) do end",
        "local t = {} for i = 1, 1000 do t['key' .. i] = i end for _ in pairs(t) do end",
        "local t = {} for i = 1, 500 do t[i] = i * 37 % 500 end table.sort(t, math.ult)",
        "local t = {1, 2, 3} for i = 1, 1000 do assert(next(t)) end",
        "for word in ('some words, '):rep(200):gmatch('[%w_]+') do end",
        "local s, at = ('field,'):rep(500), 0 repeat at = s:find(',', at + 1, true) until not at",
        "for i = 1, 1000 do math.sin(i) math.cos(i) end",
    ],
)
def test_ordinary_work_fits_the_budget(source):
    assert LUA.metered(LUA.load(source))[2:] == (True, None)


# Each process has its own hash seed and addresses; the seed given here also varies the insertion order.
COST_PROBE = """
import json, random, sys
from bare_lua import BareLua

keys = [f"'key{n}'" for n in range(150)] + [str(n * 7.5) for n in range(150)] + ["true", "false"]
keys += [f"engine_object({n})" for n in range(20)]
random.Random(sys.argv[1]).shuffle(keys)
setup = "local t, progress = {}, 0 " + " ".join(f"t[{key}] = 1" for key in keys)
lua, rows = BareLua(), []
for preparation, source in [
    ("", "for _ in pairs(t) do end"),
    ("", "next(t) next(t, 30) next(t, 'key5') next(t, true)"),
    ("", "for _ in next, t do progress = progress + 1 end"),
    ("", "while true do for _ in pairs(t) do progress = progress + 1 end end"),
    ("t[{}], t[type] = 1, 1", "pcall(next, t) pcall(pairs, t)"),
    ("local l = {} for i = 1, 900 do l[i] = i * i % 101 end", "table.sort(l)"),
    ("", "('a1 b2'):gsub('[%a][^%s]', string.upper):format(math.sin(1))"),
]:
    action, progress = lua.run(
        f"{setup} {preparation} return function() {source} end, function() return progress end"
    )
    instructions, spent, succeeded, _ = lua.metered(action)
    rows.append([instructions, spent, succeeded, progress()])
print(json.dumps(rows))
"""


def test_costs_are_the_same_in_every_process():
    runs = [
        json.loads(
            subprocess.check_output([sys.executable, "-c", COST_PROBE, seed], cwd=Path(__file__).parent)
        )
        for seed in "1234"
    ]
    assert [succeeded for _, _, succeeded, _ in runs[0]] == [True, True, False, False, True, True, True]
    assert all(run == runs[0] for run in runs)


def test_script_errors_pass_through_callbacks():
    with pytest.raises(LuaError, match=r"script\.lua:1: mine"):
        LUA.run("('a'):gsub('a', function() error('mine') end)")
