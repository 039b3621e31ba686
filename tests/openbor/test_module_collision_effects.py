"""What a hit looks and sounds like: flashes, sounds and colours."""

import pytest
from module_bout import COLOURFUL, COLOURS, DEPTH, GUARD, SPARK, SPARK_COLOUR, Bout, about, punch

from engine import Button


@pytest.fixture
def sparks(kit):
    return kit.model("Flash", SPARK).model("Spark", SPARK).model("Own", SPARK)


def flashes(bout):
    return [entity.name for entity in bout.world.entities if entity.get("type") == "none"]


@pytest.mark.parametrize(
    ("attack", "header", "shown"),
    [
        ("", "", ["Flash"]),
        ("attack.effect.hit.flash.model Spark", "", ["Spark"]),
        ("hitflash Spark", "flash Own", ["Spark"]),
        ("", "flash Own", ["Own"]),
        ("hitflash Spark", "flash Own; noatflash 1", ["Own"]),
        ("attack.effect.block.flash.model Spark", "bflash Own", ["Flash"]),
        ("attack.effect.hit.flash.disable 1", "", []),
        ("attack 60 50 40 20 10 0 0 1", "", []),
        ("blast 60 50 40 20 10 0 1", "", []),
        ("freeze 60 50 40 20 10 50 0 1", "", []),
    ],
)
def test_the_flash_of_a_hit(sparks, attack, header, shown):
    bout = Bout(sparks, punch(attack), header).strike()
    assert flashes(bout) == shown
    assert flashes(bout.run(30)) == []


@pytest.mark.parametrize(
    ("attack", "header", "shown"),
    [
        ("attack.effect.hit.flash.model Spark", "", "Flash"),
        ("attack.effect.block.flash.model Spark", "", "Spark"),
        ("blockflash Spark", "bflash Own", "Spark"),
        ("", "bflash Own", "Own"),
    ],
)
def test_the_flash_of_a_block(sparks, attack, header, shown):
    assert flashes(Bout(sparks, punch(attack), rival=f"{header}; {GUARD}").strike(rival=Button.SPECIAL)) == [
        shown
    ]


@pytest.mark.parametrize(("header", "faces_right"), [("", False), ("toflip 1", True)])
def test_a_flash_that_flips_faces_the_side_that_was_hit(kit, header, faces_right):
    bout = Bout(
        kit.model("Flash", f"{header}; {SPARK}"), punch(), "anim idle; bbox 40 40 5 60; frame"
    ).strike()
    assert bout.all("Flash")[0].facing_right == faces_right


# The victim stands 10 px nearer than Hero, and the boxes overlap around 5 px nearer. A flash's layer is
# its depth, counted from 46 px behind the floor's far edge, so -114 sorts it among the fighters.
@pytest.mark.parametrize(
    ("adjust", "attack", "body", "in_front"),
    [
        (0, "", "", True),
        (0, "attack.effect.hit.flash.layer.adjust -114", "", False),
        (0, "", "bbox.effect.hit.flash.layer.adjust -114", False),
        (-114, "attack.effect.hit.flash.layer.adjust 4", "bbox.effect.hit.flash.layer.adjust 4", True),
        (-112, "", "", False),
        (-112, "attack.effect.hit.flash.layer.source 1", "", True),
        (-112, "", "bbox.effect.hit.flash.layer.source 1", True),
        ("-112; global_config_flash_layer_source 255", "", "", True),
        (-106, "", "", True),
        (-106, "attack.effect.hit.flash.layer.source -1", "", False),
    ],
)
def test_the_layer_of_a_flash(sparks, adjust, attack, body, in_front):
    hero, dummy = punch(f"attackz 1 10; {attack}"), f"anim idle; bboxz 10 0; {body}; frame"
    sparks.rules(f"global_config_flash_layer_adjust {adjust}")
    bout = Bout(sparks, hero, dummy, depth=DEPTH + 10).strike().run(1)
    assert bout.colour(bout.foe) == (SPARK_COLOUR if in_front else COLOURS[0])


@pytest.mark.parametrize(
    ("rules", "attack", "body", "nearer"),
    [
        ("", "", "", 5),
        ("", "attack.effect.hit.flash.z.source -1", "", 0),
        ("", "", "bbox.effect.hit.flash.z.source 1", 10),
        ("global_config_flash_z_source 255", "", "", 10),
    ],
)
def test_the_depth_of_a_flash(sparks, rules, attack, body, nearer):
    hero, dummy = punch(f"attackz 1 10; {attack}"), f"anim idle; bboxz 10 0; {body}; frame"
    bout = Bout(sparks.rules(rules), hero, dummy, depth=DEPTH + 10).strike()
    assert bout.all("Flash")[0].depth == DEPTH + nearer


@pytest.mark.parametrize(
    ("lines", "hit", "blocked"),
    [
        ("", "beat1.wav", "block.wav"),
        ("attack.effect.hit.sound.path data/sounds/own.wav", "own.wav", "block.wav"),
        ("hitfx data/sounds/own.wav", "own.wav", "block.wav"),
        ("attack.effect.block.sound.path data/sounds/own.wav", "beat1.wav", "own.wav"),
        ("blockfx data/sounds/own.wav", "beat1.wav", "own.wav"),
    ],
)
def test_sounds(kit, lines, hit, blocked):
    kit.sound("data/sounds/own.wav")
    assert Bout(kit, punch(lines)).strike().sounds == ["punch.wav", hit]
    assert Bout(kit, punch(lines), rival=GUARD).strike(rival=Button.SPECIAL).sounds == ["punch.wav", blocked]


@pytest.mark.parametrize(("rules", "slowed"), [("", True), ("noslowfx 1", False)])
def test_a_heavy_hit_sounds_deeper(kit, rules, slowed):
    [event] = Bout(kit.campaign(before_set=rules), punch("attack.damage.force 30")).strike().world.events
    assert (event.rate < 100) == slowed


NAMED = "palette.burn.index 1; palette.freeze.index 2; palette.ko.index 3; palette.shock.index 4"


@pytest.mark.parametrize("lines", ["attack.map.index {}; attack.map.time 120", "forcemap {} 60"])
@pytest.mark.parametrize(
    ("index", "shown"), [(3, 3), (-1, 2), ("burn", 1), ("freeze", 2), ("ko", 3), ("shock", 4)]
)
def test_a_colour_map_lasts_for_its_time(kit, lines, index, shown):
    bout = Bout(kit, punch(lines.format(index)), f"{COLOURFUL}; {NAMED}").strike()
    assert bout.colour(bout.foe) == COLOURS[shown]
    assert bout.until(lambda: bout.foe.get("palette") == 0) == about(120)
    assert bout.colour(bout.foe) == COLOURS[0]


@pytest.mark.parametrize("index", [9, "burn"])
def test_a_colour_map_that_the_victim_lacks_leaves_its_own(kit, index):
    kit.level("spawn Dummy; map 2; coords 130 190; at 0")
    bout = Bout(kit, punch(f"forcemap {index} 60"), COLOURFUL, x=300).strike()
    [victim] = [dummy for dummy in bout.all("Dummy") if dummy.health == 90]
    assert bout.colour(victim) == COLOURS[2]


def test_the_colours_of_a_legacy_freeze_last_until_the_thaw(kit):
    bout = Bout(kit, punch("freeze 60 50 40 20 10 75"), COLOURFUL).strike()
    assert bout.colour(bout.run(140).foe) == COLOURS[1]
    assert bout.colour(bout.run(20).foe) == COLOURS[0]
    assert bout.colour(bout.strike().strike_again().foe) == COLOURS[0]


@pytest.mark.parametrize("ticks", [50, 300])
def test_the_colours_of_a_freezing_hit_keep_a_time_of_their_own(kit, ticks):
    lines = f"stun 1; attack.reaction.freeze.time 200; attack.map.index 2; attack.map.time {ticks}"
    bout = Bout(kit, punch(lines), COLOURFUL).strike()
    assert bout.until(lambda: bout.foe.get("palette") == 0) == about(ticks)
