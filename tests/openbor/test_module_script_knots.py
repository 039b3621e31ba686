"""Scripts that tie entities in cycles and long chains, or change what a rule is in the middle of using."""

import threading
import time

import pytest
from module_script_kit import hook, logged, script_file, stage

from engine import Button

SPAWN = 'clearspawnentry(); setspawnentry("name", "{}"); setspawnentry("coords", {}); void it = spawn();'
STILL = "anim idle; loop 1; frame"


def in_a_small_stack(action):
    """As on Windows, or in a thread of macOS."""
    usual = threading.stack_size(256 << 10)
    try:
        thread = threading.Thread(target=action)
        thread.start()
    finally:
        threading.stack_size(usual)
    thread.join()


def test_a_wall_may_be_moved_by_the_script_that_is_told_of_it(kit):
    away = hook(kit, "onblockwscript", 'changelevelproperty("wall", 0, "x", 900); log("moved");')
    level = "wall 150 230 0 0 30 30 70 200; spawn Dummy; coords 130 190; at 0"
    world = stage(kit, {6: "damageentity(foe, self, 1, 1, 0);"}, dummy=f"{away}; hitwalltype 0", level=level)
    world.step(ticks=120)
    assert logged(world) == ["moved"]


def test_a_knife_may_own_its_thrower_before_it_is_thrown(kit):
    own = 'changeentityproperty(getplayerproperty(0, "entity"), "owner", getlocalvar("self"));'
    script = script_file(kit, f"void oncreate() {{ {own} }} void main() {{ }}")
    kit.model("Knife", f"type none; script {script}; anim idle; loop 1; attack 0 0 200 200 1; frame")
    claim = 'changeentityproperty(foe, "owner", self); log(getentityproperty(foe, "owner") == self);'
    world = stage(kit, {6: 'projectile(1, "Knife", 0, 0, 40);', 9: claim})
    world.step(Button.ATTACK, ticks=60)
    assert logged(world) == ["1"]


def test_a_tall_stack_of_platforms_settles_from_the_top(kit):
    kit.model(
        "Step", "type none; offscreenkill 32767; anim idle; loop 1; platform 20 100 0 0 60 60 20 2; frame"
    )
    fall = "".join(f'changeentityproperty(it, "subject_to_{each}", 1);' for each in ("platform", "gravity"))
    stack = f"int i; for (i = 0; i < 100; i++) {{ {SPAWN.format('Step', '200, 190, 2 * (100 - i)')} {fall} }}"
    world = stage(kit, {6: stack})
    in_a_small_stack(lambda: world.step(ticks=60))
    heights = [each.height for each in world.entities if each.name == "Step"]
    assert heights == [2 * place for place in reversed(range(100))]


def test_a_long_chain_of_items_that_carry_one_another_can_leave(kit):
    kit.model("Box", f"type item; {STILL}")
    carry = 'set_entity_property(it, "weapon_item", getglobalvar("last")); setglobalvar("last", it);'
    grow = f"int i; for (i = 0; i < 100; i++) {{ {SPAWN.format('Box', '200, 190, 0')} {carry} }}"
    world = stage(kit, dict.fromkeys(range(6, 76), grow) | {80: 'killentity(getglobalvar("last"));'})
    in_a_small_stack(lambda: world.step(ticks=82))
    assert world.tick == 82
    assert logged(world) == []
    assert [each.name for each in world.entities].count("Box") == 1


def test_the_last_hits_type_is_found_where_attack_boxes_share_their_details(kit):
    others = "".join(f"attack 60 50 {width} 20 5; frame; " for width in range(20, 40))
    told = hook(kit, "didhitscript", 'log(openborvariant("lasthitt") == openborconstant("ATK_BURN"));')
    hero = f"{told}; anim attack2; {others}; anim freespecial; burn 60 50 40 20 1; frame"
    world = stage(kit, {6: 'performattack(self, openborconstant("ANI_FREESPECIAL"));'}, hero=hero)
    world.step(ticks=12)
    assert logged(world) == ["1"]


def test_a_seat_that_nobody_has_taken_is_not_filled_by_an_extra_life(kit):
    kit.rules("lifescore 10")
    world = stage(
        kit, {6: 'changeentityproperty(self, "playerindex", 2); damageentity(foe, self, 50, 0, 0);'}
    )
    world.step(ticks=20)
    assert [seat.number for seat in world.seats] == [0]


def test_a_name_in_any_bytes_reaches_the_hud_and_comes_back_to_scripts(kit, adapter):
    source = r"""function update()
      openbor.changeentityproperty(game.this_entity, "name", "Ren\xE9")
      print(game.this_entity.alias == "Ren\xE9")
    end"""
    world = kit.write("data/scripts/name.lua", source).hero("aiscript data/scripts/name.lua").start()
    world.step(ticks=2)
    assert logged(world) == ["true"]
    assert world.players[0].display_name == world.read_seats()[0].entity.alias == "René"


LARGEST = "".join(
    f'changedrawmethod(it, "{name}", {value});'
    for name, value in {
        "enabled": 1,
        "xrepeat": 256,
        "yrepeat": 256,
        "scalex": 32767,
        "scaley": 32767,
    }.items()
)
WAVES = {"watermode": 1, "amplitude": 32767, "xrepeat": -1, "zrepeat": -1, "xspacing": -999, "zspacing": -999}
HEAVY_PICTURES = {
    "entities": f"void it = self; {LARGEST} it = foe; {LARGEST}",
    "boxes": f"void it = NULL(); {LARGEST} drawbox(0, 0, 999, 999, 5, 255, 1);",
    "wipes": "void it = allocscreen(4092, 4095); for (i = 0; i < 4000; i++) clearscreen(it);",
    "screens": "void it = allocscreen(4092, 4095);"
    "for (i = 0; i < 2000; i++) drawboxtoscreen(it, 0, 0, 4092, 4095, 9, 1);",
    "text": f'for (i = 0; i < 1000; i++) drawstring(0, 0, 0, i + "{"word " * 25}");',
    "waves": "".join(
        f'changelayerproperty("background", 0, "{name}", {value});' for name, value in WAVES.items()
    ),
}


@pytest.mark.parametrize("script", HEAVY_PICTURES.values(), ids=HEAVY_PICTURES)
def test_the_largest_values_do_not_make_a_picture_take_seconds(kit, script):
    world = stage(kit, {7: f"int i; {script}"})
    world.step(ticks=8)
    assert logged(world) == []
    start = time.thread_time()
    world.render()
    assert time.thread_time() - start < 2
