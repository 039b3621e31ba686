"""Capturing and restoring script state."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bare_lua import BareLua

# Scripts here call `rewind = snapshot()`, which captures their own globals.
WITH_SNAPSHOTS = """
local chunk, environment = script(...)
environment.freeze = state.freeze
function environment.snapshot(root)
  local saved, cells = state.capture(root or environment)
  local function rewind() state.restore(saved) end
  return rewind, cells
end
function environment.collect() collectgarbage() end
state.freeze(environment.collect)
return chunk()
"""


@pytest.fixture
def run(adapter):
    return lambda source: BareLua(adapter == "direct").host(WITH_SNAPSHOTS, source.encode())


def test_tables_are_restored_in_place(run):
    assert run("""
    hero = {health = 10, items = {"pipe"}, hidden = false}
    hero.self = hero
    local original, items = hero, hero.items
    local rewind = snapshot()
    hero.health, hero.items, hero.hidden, hero.extra, items[2] = 10.0, {}, nil, 1, "knife"
    hero, added = nil, 1
    rewind()
    return hero == original and hero.self == hero and hero.items == items, #items, math.type(hero.health),
      hero.hidden, hero.extra, added
    """) == (True, 1, b"integer", False, None, None)


def test_tables_used_as_keys_are_entered(run):
    assert run("""
    local key = {count = 1}
    set = {[key] = true}
    local rewind = snapshot()
    key.count, set[key] = 2, nil
    rewind()
    return key.count, set[key]
    """) == (1, True)


def test_upvalues_are_restored_and_shared_ones_recorded_once(run):
    assert run("""
    local function counter()
      local count, last = 0, nil
      return {add = function() count, last = count + 1, true end, get = function() return count, last end}
    end
    local root = counter()
    local rewind, cells = snapshot(root)
    root.add()
    rewind()
    return cells, root.get()
    """) == (4, 0, None)


def test_metatables_are_restored_even_if_protected(run):
    assert run("""
    local class = {__index = {kind = "old"}}
    changed, plain = setmetatable({}, class), {}
    local rewind = snapshot()
    class.__index.kind = "edited"
    setmetatable(changed, {__metatable = "locked"})
    setmetatable(plain, class)
    rewind()
    return changed.kind, getmetatable(plain)
    """) == (b"old", None)


def test_no_script_code_runs(run):
    assert run("""
    local traps = {}
    for _, name in ipairs({"__index", "__newindex", "__pairs", "__len", "__eq"}) do traps[name] = error end
    setmetatable(traps, traps)
    object = setmetatable({1, kept = setmetatable({}, traps), gone = 2}, traps)
    local rewind = snapshot()
    object[1], object.gone, object.kept = nil, nil, setmetatable({}, traps)
    rawset(object, "new", 3)
    setmetatable(object, setmetatable({}, traps))
    rewind()
    return object[1], object.gone, rawget(object, "new")
    """) == (1, 2, None)


def test_restoring_does_not_arm_a_finalizer_added_late(run):
    assert run("""
    local class, finalized = {}, false
    local root = {setmetatable({}, class)}
    class.__gc = function() finalized = true end
    local rewind = snapshot(root)
    setmetatable(root[1], nil)
    rewind()
    local restored = getmetatable(root[1]) == class and class.__gc ~= nil
    root, rewind = nil, nil
    collect()
    return restored, finalized
    """) == (True, False)


def test_engine_objects_and_the_library_are_not_entered(run):
    assert run("return select(2, snapshot({engine_object(1), string, pairs, math.sin}))") == 4


def test_frozen_values_and_their_upvalues_are_left_alone(run):
    assert run("""
    local calls, constants = 0, {nested = {1}}
    local function make() return function() calls = calls + 1 return calls end end
    freeze({make, constants})
    local root = {make(), constants.nested}
    local rewind, cells = snapshot(root)
    root[1]()
    constants.nested[1] = 2
    rewind()
    return cells, root[1](), constants.nested[1]
    """) == (2, 2, 2)


@pytest.mark.parametrize("iterator", ["pairs({a = 1, b = 2, c = 3})", "('a b c'):gmatch('[^ ]')"])
def test_kept_iterators_rewind(run, iterator):
    assert run(f"""
    step = {iterator}
    local first = step()
    local rewind = snapshot()
    local before = step() .. step()
    local exhausted = step()
    rewind()
    return first, before, exhausted, step() .. step()
    """) == (b"a", b"bc", None, b"bc")


def test_deep_structures_need_no_recursion(run):
    assert run("""
    local tail = {value = 1}
    local head = tail
    for _ = 1, 100000 do
      local rest = head
      head = {function() return rest end}
    end
    local rewind, cells = snapshot(head)
    tail.value = 2
    rewind()
    return cells, tail.value
    """) == (200_001, 1)


@pytest.mark.parametrize("change", ["", "list[2] = 2", "list[5] = nil", "list[1], list[3] = nil, nil"])
def test_a_list_with_holes_keeps_its_length(run, change):
    before, after = run(f"""
    list = {{1, nil, 3, nil, 5}}
    local before, rewind = #list, snapshot()
    {change}
    rewind()
    return before, #list
    """)
    assert before == after


@pytest.mark.parametrize("earlier", [1, 3])
@pytest.mark.parametrize(
    ("change", "check"),
    [
        ("big.whole = 1.0", "math.type(big.whole) == 'float'"),
        ("big.zero = -big.zero", "1 / big.zero < 0"),
        ("big.text = nil", "big.text == nil"),
        ("big.text, big.other = nil, 'a'", "big.text == nil and big.other == 'a'"),
        ("big.flag = true", "big.flag"),
        ("big.inner.count = 2", "big.inner.count == 2"),
        ("big.inner = setmetatable({count = 3}, equal)", "big.inner.count == 3"),
        ("key.count = 2", "key.count == 2"),
        ("big.add()", "big.add() == 2"),
    ],
)
def test_a_table_that_earlier_snapshots_share_is_seen_to_change(run, earlier, change, check):
    assert run(f"""
    local equal, key, calls = {{__eq = function() return true end}}, {{count = 1}}, 0
    local big = {{1, 2, 3, whole = 1, zero = 0.0, text = "a", flag = false, [key] = 1}}
    big.inner = setmetatable({{count = 1}}, equal)
    function big.add() calls = calls + 1 return calls end
    local rewinds = {{}}
    for index = 1, {earlier} do rewinds[index] = snapshot(big) end
    {change}
    local forward = snapshot(big)
    rewinds[{earlier}]()
    local before = {check}
    forward()
    return before, {check}
    """) == (False, True)


KEYS = st.integers(0, 12) | st.sampled_from([b"a", b"b", b"c", 1.5])
EDITS = st.lists(st.tuples(KEYS, st.none() | st.just(False) | st.integers(2, 9)), max_size=12)
RUNTIMES = [BareLua(), BareLua(is_direct=True)]


@pytest.mark.parametrize("lua", RUNTIMES, ids=["portable", "direct"])
@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(EDITS, min_size=1, max_size=5), st.lists(st.integers(0, 4), min_size=1, max_size=8))
def test_snapshots_restore_in_any_order(lua, rounds, order):
    state, table, model, history = lua.globals[b"state"], lua.runtime.table(), {}, []
    for edits in rounds:
        for key, value in edits:
            table[key] = model[key] = value
        saved, _ = state[b"capture"](table)
        history.append((saved, {key: value for key, value in model.items() if value is not None}))
    for index in order:
        saved, expected = history[index % len(history)]
        state[b"restore"](saved)
        assert dict(table.items()) == expected
        table[b"stray"] = True
