"""The fields and methods that scripts see, on both adapters."""

import math
import re
from pathlib import Path

import pytest

from engine import Button
from engine._core.classic.modes import MODES
from engine._core.properties import PROPERTIES

from workshop import UNITS_PER_PIXEL

pytestmark = [pytest.mark.usefixtures("adapter"), pytest.mark.quick_packs]

LUA_MEMBERS = [each for each in PROPERTIES if each.owner in ("entity", "game")]


@pytest.fixture
def scripted(pack):
    """A world whose one enemy, at (100, 190), has `body` as its update() with `me` defined."""

    def start(body, top="", **spawn):
        pack.entity("Bot", ai=f"{top}\nfunction update()\nlocal me = game.this_enemy\n{body}\nend")
        world = pack.arena()
        return world, world.spawn("Bot", x=100, depth=190, **spawn)

    return start


def printed(world):
    assert world.script_errors == []
    return [line.text for line in world.read_log()]


def test_positions_are_raw_values_over_a_thousand(scripted):
    world, enemy = scripted("print(me.position_x, me.position_y, me.position_offset_y) return false")
    enemy.set("position_offset_y", -655.36)
    world.step()
    assert printed(world) == ["6553.6\t12451.84\t-655.36"]
    assert enemy.height == 10


def test_writing_rounds_to_the_nearest_raw_value_and_saturates(scripted):
    world, enemy = scripted(
        "me.position_x = 5000.0006; me.impulse_x = -1e300; me.velocity_y = 1 << 62 return false"
    )
    world.step()
    assert enemy.x == 5_000_001 / 65536
    assert (enemy.get("impulse_x"), enemy.get("velocity_y")) == (-(2**31) / 1000, (2**31 - 1) / 1000)


def test_an_entity_and_its_methods_stay_its_own_when_its_slot_is_used_again(scripted):
    world, _ = scripted(
        """if game.tick == start then
          first = game.spawn("Galsia", 9000, 12000)
          set, marks = first.set_animation, {[first] = "first"}
        elseif game.tick == start + 1 then
          local found = game.get_entity(first.id)
          print(found == first, marks[found], first.set_animation == set)
          old_id = first.id
          first.remove()
        elseif game.tick == start + 3 then
          local second = game.spawn("Galsia", 9000, 12000)
          second.set_animation(29)
          print((second.id - old_id) % 8192, first.is_alive, second.is_alive, second.current_animation)
          print(first.set_animation == set, second.set_animation == set, marks[second], (pcall(set, 1)))
        end
        return false""",
        top="local start = game.tick",
    )
    world.step()
    saved = world.snapshot()
    for _ in range(2):
        world.step(ticks=3)
        assert printed(world) == ["true\tfirst\ttrue", "0\tfalse\ttrue\t29", "true\tfalse\tnil\tfalse"]
        world.restore(saved)
        world._host._lua.gccollect()


def test_only_text_names_a_field(scripted):
    world, _ = scripted(
        """print(me["hea" .. string.lower("LTH")] == me.health)
        for _, key in ipairs({1, true, me, print}) do
          print(select(2, pcall(function() return me[key] end)))
        end
        return false"""
    )
    world.step()
    assert printed(world) == ["true", *["the fields of an entity have text names"] * 4]


def test_methods_take_a_dot_or_a_colon(scripted):
    world, _ = scripted(
        """me.set_animation(29, 3) print(me.current_animation, me.current_animation_frame)
        me:set_animation(30, 5) print(me.current_animation, me.current_animation_frame)
        print(game.get_entity(me.id) == me, game:get_entity(me.id) == me) return false"""
    )
    world.step()
    assert printed(world) == ["29\t3", "30\t5", "true\ttrue"]


def test_the_running_entity_has_a_name_for_its_side(pack):
    source = """function update()
        print(game.this_enemy == game.this_entity, game.this_player == game.this_entity) end"""
    pack.entity("Foe", ai=source)
    pack.entity("Hero", "Axel", ai=source)
    world = pack.arena()
    world.spawn("Foe", x=300, depth=190)
    world.spawn("Hero", x=100, depth=190, player=0)
    world.step()
    assert printed(world) == ["true\tfalse", "false\ttrue"]


@pytest.mark.parametrize(
    ("arguments", "x"),
    [
        ("", 110),
        ("false, true, true", 110),
        ("true, true, true", 60),
        ("true, true, false", 170),
        ("false, false, true", 60),
    ],
)
def test_nearest_opponent_filters_by_line_and_side(scripted, arguments, x):
    world, _ = scripted(f"print(me.get_nearest_opponent({arguments}).position_x / 65.536) return false")
    for player, place in enumerate([(110, 199), (60, 182), (170, 190)]):
        world.spawn("Axel", *place, player=player)
    world.step()
    assert float(printed(world)[0]) == pytest.approx(x)


def test_with_nobody_to_fight_there_is_no_opponent(scripted):
    world, _ = scripted("print(me.get_nearest_opponent(), me.homing_target_id)")
    world.spawn("Galsia", x=120, depth=190)
    world.step()
    assert printed(world) == ["nil\t0"]


def test_homing_target_id_steers_the_native_ai(scripted):
    world, enemy = scripted("me.homing_target_id = me.custom_value_1; me.enemy_agressiveness = 20")
    near = world.spawn("Axel", x=40, depth=190, player=0)
    far = world.spawn("Axel", x=380, depth=190, player=1)
    enemy.set("custom_value_1", far.get("id"))
    world.step(ticks=600)
    assert near.health == 104
    assert far.health < 104


def test_aggressiveness_makes_the_native_ai_deal_more_damage(pack):
    pack.entity(
        "Bot", ai="function update() game.this_enemy.enemy_agressiveness = game.this_enemy.custom_value_1 end"
    )
    game = pack.load()

    def damage(aggressiveness, seed):
        world = game.arena(seed=seed)
        hero = world.spawn("Axel", x=200, depth=190, player=0)
        hero.set("health", 1000)
        world.spawn("Bot", x=300, depth=190).set("custom_value_1", aggressiveness)
        world.step(ticks=1500)
        return 1000 - hero.health

    assert sum(damage(20, seed) for seed in range(5)) > 1.2 * sum(damage(0, seed) for seed in range(5))


def test_mode_timer_holds_the_native_ai_in_its_mode(scripted):
    world, enemy = scripted("me.mode_timer = 10")
    world.spawn("Axel", x=300, depth=190, player=0)
    world.step(ticks=300)
    assert (enemy.x, enemy.get("object_mode")) == (100, MODES["standing"])


def test_object_mode_orders_a_native_behaviour(scripted):
    world, enemy = scripted("if game.tick == 0 then me.object_mode = Mode.retreating end")
    world.spawn("Axel", x=70, depth=190, player=0)
    world.step(ticks=30)
    assert enemy.x >= 130  # Galsia walks at least a pixel a tick
    enemy.set("object_mode", MODES["jumping"])
    world.step(ticks=10)
    assert enemy.height > 20


def test_velocity_is_spent_once_and_impulse_lasts(scripted):
    world, enemy = scripted(
        """if game.tick == 0 then me.velocity_x = 10 * 65.536; me.impulse_x = 65.536 end
        if game.tick == 5 then me.stop_movement() end
        me.apply_default_physics() return false"""
    )
    world.step(ticks=9)
    assert enemy.x == 100 + 10 + 5


def test_a_negative_impulse_y_rises(scripted):
    world, enemy = scripted(
        "if game.tick == 0 then me.impulse_y = -2 * 65.536 end me.apply_default_physics() return false"
    )
    world.step(ticks=2)
    assert enemy.height == 2 + 1.75
    assert enemy.get("position_offset_y") == pytest.approx(-3.75 * UNITS_PER_PIXEL)


def test_facing_and_direction_signal_agree(scripted):
    world, enemy = scripted(
        """me.is_facing_right = false print(me.direction_signal)
        me.direction_signal = 1 print(me.is_facing_right) return false"""
    )
    world.step()
    assert printed(world) == ["-1", "true"]
    assert enemy.facing_right


def test_an_animation_is_over_on_its_last_tick(scripted):
    world, enemy = scripted(
        """if game.tick == 0 then me.set_animation(12) end
        if me.is_animation_over and me.current_animation == 12 then
          print(me.current_animation_frame) me.return_to_standing()
        end
        return false"""
    )
    world.step(ticks=40)
    assert printed(world) == ["31"]  # an enemy stands up in 4 frames of 8 ticks
    assert enemy.animation == 0


def test_the_native_controller_plays_out_an_animation_that_a_script_sets(scripted):
    world, _ = scripted("if game.tick == 0 then me.set_animation(30) end", passive=True)
    hero = world.spawn("Axel", x=130, depth=190, player=0)
    world.step(ticks=40)
    assert hero.health == 104 - 8


def test_custom_values_are_per_entity(scripted):
    world, first = scripted(
        "for i = 1, 10 do me['custom_value_' .. i] = me['custom_value_' .. i] + i / 4 end"
    )
    world.step(ticks=2)
    second = world.spawn("Bot", x=300, depth=190)
    world.step()
    assert [first.get(f"custom_value_{i}") for i in range(1, 11)] == [3 * i / 4 for i in range(1, 11)]
    assert second.get("custom_value_10") == 2.5


def test_the_smallest_replacing_script_can_be_beaten(scripted):
    world, enemy = scripted("me.check_being_hit() me.apply_default_physics() return false")
    world.spawn("Axel", x=60, depth=190, player=0)
    enemy.set("health", 6)
    world.step(Button.ATTACK, ticks=300)
    assert (enemy.alive, world.kills, world.script_errors) == (False, 1, [])


def test_a_kept_entity_is_an_error_once_it_has_left_and_never_another(scripted):
    world, _ = scripted(
        """kept = kept or me.get_nearest_opponent()
        if not kept.is_alive and game.tick > 400 then print(kept.health) end""",
        passive=True,
    )
    world.spawn("Axel", x=300, depth=190).set("health", 1)
    world.step()
    world.entities[1].set("health", 0)
    world.step(ticks=300)
    world.spawn("Axel", x=300, depth=190)
    world.step(ticks=200)
    assert world.script_errors == [
        "Scripts/bot.lua:4: 'health' belongs to an entity that has left the world; test is_alive first"
    ]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("print(me.helth)", "an entity has no field 'helth'; did you mean 'health'?"),
        ("me.mine = 1", "an entity has no field 'mine'"),
        ("print(game[1])", "the fields of game have text names"),
        ("me.position_x = 0/0", "'position_x' needs a finite number"),
        ("me.impulse_y = math.huge", "'impulse_y' needs a finite number"),
        ("me.health = 'lots'", "'health' needs a number"),
        ("me.custom_value_1 = {}", "'custom_value_1' needs a number"),
        ("me.is_facing_right = 1", "'is_facing_right' needs true or false"),
        ("me.is_animation_over = true", "'is_animation_over' is read-only"),
        ("me.stop_movement = nil", "'stop_movement' is read-only"),
        ("me.object_mode = 999", "'object_mode' needs one of the numbers in the Mode table"),
        (
            "game.spawn('Galsya', 0, 0)",
            "'spawn' needs the name of an entity of this game or of Classic (given 'Galsya')",
        ),
        ("me.mode = 'caf\\233'", "'mode' needs a number (given 'caf\ufffd')"),
        ("me.set_animation(-1)", "'set_animation' needs a slot number of 0 or more"),
        ("me.set_animation(1, 'x')", "'set_animation' needs a starting tick of 0 or more"),
    ],
)
def test_misuse_is_named_with_file_and_line(scripted, statement, message):
    world, _ = scripted(statement)
    world.step()
    assert len(world.script_errors) == 1
    assert world.script_errors[0].startswith(f"Scripts/bot.lua:3: {message}")


def test_any_number_in_any_writable_field_leaves_the_world_running(pack):
    names = [each.name for each in LUA_MEMBERS if each.writable and each.type != "boolean"]
    pack.entity(
        "Bot",
        ai=f"""
        local names = {{ {", ".join(map(repr, names))} }}
        local values = {{ 0, -1, 1, 5, 9, 12, 0.5, 1e30, -1e30, math.maxinteger, math.mininteger, 2^31 }}
        local function any(list) return list[math.random(#list)] end
        function update()
          local me = game.this_enemy
          pcall(function() me[any(names)] = any(values) end)
          pcall(me.set_animation, any(values), any(values))
        end""",
    )
    world = pack.arena(invincible=True)
    world.spawn("Axel", x=100, depth=190, player=0)
    for _ in range(40):
        world.spawn("Bot", x=130, depth=190)
        world.step(Button.ATTACK, ticks=25)
        world.render()
    assert world.script_errors == []
    assert all(math.isfinite(each.x) for each in world.entities)
    assert world.script_calls > 1000


def test_the_manual_lists_every_member_as_the_table_has_it():
    manual = (Path(__file__).parents[1] / "docs/lua.md").read_text()
    for each in LUA_MEMBERS:
        name = re.sub(r"(?<=custom_value_)\d+|(?<=override_aiData_E)\d", r"\\d", each.name)
        assert re.search(rf"^\| `(game\.)?{name}\b.*\| {re.escape(each.help)} \|$", manual, re.MULTILINE), (
            name
        )
    for mode in MODES:
        assert f"`{mode}`" in manual
