"""What a reload keeps of Lua's state, and what follows the edit."""

from pathlib import Path

import pytest

from engine import ContentError
from engine.probe import Probe

both_adapters = pytest.mark.usefixtures("adapter")


@pytest.fixture
def pack(warm_workshop):
    return warm_workshop.emptied()


class Bench:
    """One scripted enemy in an arena."""

    def __init__(self, pack, source, ticks=3, **modules):
        self.pack = pack
        pack.entity("Punk", ai=source)
        for name, text in modules.items():
            pack.script(name, text)
        self.world = pack.arena(seed=1)
        self.punk = self.world.spawn("Punk", 200, 190, passive=True)
        self.world.step(ticks=ticks)

    def edit(self, old, new, script="punk"):
        file = self.pack.root / f"Scripts/{script}.lua"
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))
        self.world.reload(self.world.game.reloaded())

    def says(self):
        """What the next tick prints."""
        self.world.read_log()
        self.world.step()
        return " | ".join(line.text.replace("\t", " ") for line in self.world.read_log())


COUNTER = """
    local SPEED, count = 200, 0
    total = 0
    local tuning = { reach = 40, seen = 0, steps = { 1, 2 } }
    function update()
      count, total, tuning.seen = count + 1, total + 10, tuning.seen + 1
      print(SPEED, count, total, tuning.reach, tuning.seen, #tuning.steps)
    end
"""


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("200", "300", "300 4 40 40 4 2"),
        ("reach = 40", "reach = 55", "200 4 40 55 4 2"),
        ("{ 1, 2 }", "{ 1, 2, 3 }", "200 4 40 40 4 3"),
        ("{ 1, 2 }", "{ 1 }", "200 4 40 40 4 1"),
        ("reach = 40, ", "", "200 4 40 nil 4 2"),
        ("count + 1", "count + 100", "200 103 40 40 4 2"),
        ("200, 0", "200, 50", "200 4 40 40 4 2"),
        ("total = 0", "total = 7", "200 4 40 40 4 2"),
        ("count", "tally", "200 1 40 40 4 2"),
    ],
)
def test_constants_follow_the_edit_and_what_play_changed_stays(pack, old, new, expected):
    bench = Bench(pack, COUNTER)
    bench.edit(old, new)
    assert bench.says() == expected


def test_a_constant_follows_edit_after_edit(pack):
    bench = Bench(pack, COUNTER)
    for count, (old, new) in enumerate([("200", "300"), ("300", "400"), ("400", "200")], 4):
        bench.edit(old, new)
        assert bench.says().startswith(f"{new} {count} ")


def test_a_first_value_of_another_type_starts_afresh(pack):
    bench = Bench(pack, "local n = 0\nfunction update() n = n + 1 end")
    bench.edit("0\nfunction update() n = n + 1", "{ 9 }\nfunction update() print(n[1])")
    assert bench.says() == "9"


def test_a_list_that_play_has_resized_stays_whole(pack):
    bench = Bench(
        pack, "local queue = { 1, 2, 3, 4, 5 }\nfunction update() print(table.remove(queue), #queue) end"
    )
    bench.edit("4, 5", "4, 5, 6")
    assert bench.says() == "2 1"


def test_a_local_is_found_when_another_function_takes_it_over(pack):
    bench = Bench(pack, "local n = 0\nlocal function bump() n = n + 1 end\nfunction update() bump() end")
    bench.edit("local function bump() n = n + 1 end\nfunction update() bump()", "function update() print(n)")
    assert bench.says() == "3"


def test_closures_of_one_maker_keep_their_own_counts(pack):
    source = """
        local function counter() local n = 0 return function(by) n = n + by return n end end
        local ones, tens = counter(), counter()
        function update() print(ones(1), tens(10)) end
    """
    bench = Bench(pack, source)
    bench.edit("return n end", "return -n end")
    assert bench.says() == "-4 -40"


MACHINE = """
    local PHASES = { { name = "calm" }, { name = "angry" } }
    local phase, state, later = PHASES[1]
    local function idle() return "idle" end
    local function chase() return "chase" end
    local WORD = "old"
    state = idle
    function update()
      if game.tick == 1 then
        phase, state, later = PHASES[2], chase, function() return WORD end
      end
      print(phase.name, state(), later and later(), PHASES[1].name, idle())
    end
"""


def test_tables_and_functions_that_play_points_to_follow_their_own_edits(pack):
    bench = Bench(pack, MACHINE)
    bench.edit('"angry"', '"livid"')
    bench.edit('"chase"', '"hunt"')
    bench.edit('"old"', '"new"')
    assert bench.says() == "livid hunt new calm idle"


def test_changing_the_first_state_confuses_no_two(pack):
    bench = Bench(pack, MACHINE.replace("state = idle", "state = chase").replace("2], chase,", "2], idle,"))
    bench.edit("state = chase", "state = idle")
    bench.edit("later = PHASES[1]", "later = PHASES[2]")
    assert bench.says() == "angry idle old calm idle"


@both_adapters
def test_objects_keep_their_fields_and_get_the_new_methods(pack):
    source = """
        local Brain = {}
        Brain.__index = Brain
        function Brain:think() self.n = self.n + 1 return self.n end
        local brains = {}
        function update()
          local me = game.this_entity
          brains[me] = brains[me] or setmetatable({ n = 0 }, Brain)
          print(brains[me]:think())
        end
    """
    bench = Bench(pack, source)
    bench.edit("self.n + 1", "self.n * 10")
    assert bench.says() == "30"


@both_adapters
def test_a_required_file_reaches_those_that_copied_from_it(pack):
    source = """
        local config = require("config")
        local SPEED = config.speed * 2
        config.users = config.users + 1
        function update()
          config.calls = config.calls + 1
          print(SPEED, config.calls, config.users, config.word())
        end
    """
    config = 'return { speed = 1, calls = 0, users = 0, word = function() return "a" end }'
    bench = Bench(pack, source, config=config)
    bench.edit("speed = 1", "speed = 5", "config")
    bench.edit('"a"', '"b"', "config")
    assert bench.says() == "10 4 1 b"


def test_a_file_required_in_play_follows_too(pack):
    source = 'function update() local m = require("late") m.n = m.n + 1 print(m.n, m.k) end'
    bench = Bench(pack, source, late="return { n = 0, k = 1 }")
    bench.edit("k = 1", "k = 2", "late")
    assert bench.says() == "4 2"


def test_an_unchanged_script_keeps_its_part_of_a_shared_table(pack):
    pack.entity(
        "Thug",
        ai='local all = require("all")\nall.thug = { luck = math.random(1 << 30) }\n'
        "function update() print(all.thug.luck) end",
    )
    bench = Bench(
        pack,
        'local all = require("all")\nall.punk = 1\nfunction update() print(all.punk) end',
        all="return {}",
    )
    bench.world.spawn("Thug", 300, 190, passive=True)
    bench.world.step()
    luck = bench.says().split(" | ")[1]
    bench.edit("punk = 1", "punk = 2")
    assert bench.says() == f"2 | {luck}"


@both_adapters
def test_top_levels_leave_the_world_alone(pack):
    source = """
        local me, born, luck = game.this_entity, game.tick, math.random(1 << 30)
        local pet = game.spawn("Knife", 50, 190)
        me.custom_value_1 = me.custom_value_1 + 1
        function update() print(born, luck, pet.name, me.name, "x") end
    """
    bench = Bench(pack, source)
    said, checksum = bench.says(), bench.world.checksum()
    bench.edit('"x"', '"y"')
    assert bench.world.checksum() == checksum
    assert bench.says() == said[:-1] + "y"


def test_an_entity_that_only_the_new_top_level_brought_is_nil(pack):
    bench = Bench(pack, "function update() end")
    bench.edit("function update()", 'local pet = game.spawn("Knife", 50, 190)\nfunction update() print(pet)')
    assert bench.says() == "nil"


def test_a_top_level_prints_once(pack):
    bench = Bench(pack, 'print("one")\nfunction update() end')
    bench.world.read_log()
    bench.edit("one", "two")
    assert [line.text for line in bench.world.read_log()] == ["two"]


@both_adapters
@pytest.mark.parametrize(
    ("fault", "line"),
    [("game.nothing()", 2), ("while true do end", 2), ("s = 'x' for i = 1, 40 do s = s .. s end", 2)],
)
def test_a_top_level_that_fails_changes_nothing(pack, fault, line):
    bench = Bench(pack, COUNTER)
    game, checksum = bench.world.game, bench.world.checksum()
    with pytest.raises(ContentError) as caught:
        bench.edit("total = 0", f"total = 0 game.this_entity.health = 1 {fault}")
    (diagnostic,) = caught.value.diagnostics
    assert (Path(diagnostic.file), diagnostic.line) == (pack.root / "Scripts/punk.lua", line)
    assert (bench.world.game, bench.world.checksum(), bench.world.script_errors) == (game, checksum, [])
    assert bench.says() == "200 4 40 40 4 2"


def test_a_script_that_has_yet_to_run_is_tried_with_a_stand_in(pack):
    pack.entity("Boss", ai="local x = game.this_enemy.pos_x\nfunction update() end")
    world = pack.arena()
    pack.script("boss", "local y = game.this_enemy.health\nfunction update() end")
    world.reload(world.game.reloaded())
    assert world.entities == []
    pack.script("boss", "--\nlocal y = game.this_enemy.pos_w\nfunction update() end")
    with pytest.raises(ContentError, match=r"boss.lua:2: .*pos_w"):
        world.reload(world.game.reloaded())


@both_adapters
def test_a_failed_script_is_switched_on_again_only_when_it_changes(pack):
    pack.script("other", "return 1")
    bench = Bench(
        pack, 'local help = require("help")\nfunction update() print(help.word()) end', help="return {}"
    )
    assert len(bench.world.script_errors) == 1
    bench.edit("1", "2", "other")
    assert (bench.says(), len(bench.world.script_errors)) == ("", 1)
    bench.edit("{}", "{ other = 1 }", "help")
    assert "punk.lua:2" in bench.says()
    bench.edit("other = 1", 'word = function() return "mended" end', "help")
    assert (bench.says(), bench.world.script_errors) == ("mended", [])


def test_a_file_that_failed_when_required_gets_another_chance(pack):
    bench = Bench(pack, 'local help = require("help")\nfunction update() print(help) end', help="error('no')")
    bench.edit("error('no')", "return 5", "help")
    assert bench.says() == "5"


def test_scripts_keep_their_state_when_they_are_renumbered(pack):
    bench = Bench(pack, COUNTER)
    probe = Probe(bench.world)
    pack.entity("Aaron", ai="function update() print('aaron') end")
    bench.world.reload(bench.world.game.reloaded())
    assert bench.says() == "200 4 40 40 4 2"
    assert probe.link(bench.punk) == "native"


@both_adapters
def test_snapshots_of_every_edition_restore_under_the_newest(pack):
    bench = Bench(pack, COUNTER, ticks=0)
    saved = [bench.world.snapshot()]
    for old, new in [("200", "300"), ("reach = 40", "reach = 1"), ("300", "400")]:
        bench.world.step()
        saved.append(bench.world.snapshot())
        bench.edit(old, new)
    for tick in (2, 0, 3, 1, 2):
        bench.world.restore(saved[tick])
        assert bench.says() == f"400 {tick + 1} {10 * tick + 10} 1 {tick + 1} 2"
    bench.edit("400", "500")
    assert bench.says() == "500 4 40 1 4 2"
