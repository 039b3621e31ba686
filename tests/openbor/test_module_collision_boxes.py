"""Where attack and body boxes are, which of them meet, and where the hit is placed."""

import pytest
from module_bout import DEPTH, LUA_UNIT, SPARK, Bout, punch, scripted, swing

import engine

REPORT = """
if game.last_hit_victim == me then
    print(game.last_hit_tag, game.last_hit_body_tag, game.last_hit_attacker.name)
end
"""


def standing(boxes):
    return f"anim idle; bbox none; {boxes}; frame"


def hits(bout):
    return bout.strike().foe.health < 100


# Dummy's body is at x 130 to 150, and 0 to 60 px above the floor.
@pytest.mark.parametrize(
    ("reaching", "short"),
    [
        ("attack.position.x 45", "attack.position.x 35"),
        ("attack.position.x 95", "attack.position.x 105"),
        ("attack.position.y 25", "attack.position.y 15"),
        ("attack.position.y 95", "attack.position.y 105"),
        ("attack.size.x 25", "attack.size.x 15"),
        ("attack.position.y 10; attack.size.y 35", "attack.position.y 10; attack.size.y 25"),
        ("attack.coordinates 85 45 5 5", "attack.coordinates 70 45 5 5"),
        ("", "attack.coordinates 0 0 0 0 0 0"),
        ("", "attack none"),
        ("", "attack 0"),
    ],
)
def test_the_outline_of_an_attack(kit, reaching, short):
    assert hits(Bout(kit, punch(reaching)))
    assert not hits(Bout(kit, punch(short)))


# Dummy faces left, so the punch covers columns 40 to 80 and rows 50 to 70 of its picture.
@pytest.mark.parametrize(
    ("exposed", "safe"),
    [
        ("bbox.position.x 75", "bbox.position.x 85"),
        ("bbox.position.y 65", "bbox.position.y 75"),
        ("bbox.position.x 10; bbox.size.x 35", "bbox.position.x 10; bbox.size.x 25"),
        ("bbox.size.y 15", "bbox.size.y 5"),
        ("bbox 75 65 5 5", "bbox 85 65 5 5"),
        ("body 75 65 5 5", "body 85 65 5 5"),
        ("", "bbox none"),
        ("", "bbox 0"),
    ],
)
def test_the_outline_of_a_body(kit, exposed, safe):
    assert hits(Bout(kit, punch(), f"anim idle; {exposed}; frame"))
    assert not hits(Bout(kit, punch(), f"anim idle; {safe}; frame"))


@pytest.mark.parametrize(
    ("attack", "body", "farthest", "nearest"),
    [
        ("", "", -13, 13),
        ("attack.size.z.background 20; attack.size.z.foreground 5", "", -20, 5),
        ("attack.size.z.1 4; attack.size.z.2 25", "", -4, 25),
        ("attack.size.z.background 0; attack.size.z.foreground 0", "", -13, 13),
        ("attack.coordinates 60 50 40 20 3 22", "", -3, 22),
        ("attack 60 50 40 20 10 0 0 0 0 21", "", -21, 21),
        ("attackz 6 18", "", -6, 18),
        ("", "bbox.size.z.background 10", -13, 23),
        ("", "bbox.size.z.foreground 10", -23, 13),
        ("", "bbox 40 40 20 60 7", -20, 20),
        ("", "bbox 40 40 20 60 2 9", -22, 15),
        ("", "bboxz 9 2", -15, 22),
    ],
)
def test_depth(kit, attack, body, farthest, nearest):
    bout = Bout(kit, punch(attack), f"anim idle; {body}; frame")
    row = [bout.spawn("Dummy", 140, DEPTH + z) for z in (farthest - 1, farthest, nearest, nearest + 1)]
    bout.strike()
    assert [dummy.health for dummy in row] == [100, 90, 90, 100]


def test_the_usual_depth_follows_grabdistance(kit):
    kit.rules("grabdistance 60")
    assert hits(Bout(kit, punch(), depth=DEPTH + 21))
    assert not hits(Bout(kit, punch(), depth=DEPTH + 22))


@pytest.mark.parametrize("order", [range(64), range(63, -1, -1)], ids=["ascending", "descending"])
@pytest.mark.parametrize("lowest", [0, 31, 63])
def test_of_64_attack_boxes_the_lowest_that_touches_hits_once(kit, order, lowest):
    boxes = [f"collision.index {n}; attack {60 if n >= lowest else 0} 50 40 20 {n + 1}" for n in order]
    bout = Bout(kit, swing("; ".join(boxes))).strike().run(100)
    assert bout.foe.health == 100 - (lowest + 1)


@pytest.mark.parametrize("order", [range(64), range(63, -1, -1)], ids=["ascending", "descending"])
@pytest.mark.parametrize("lowest", [0, 31, 63])
def test_of_64_body_boxes_the_lowest_that_is_touched_is_hit_once(kit, order, lowest):
    boxes = [
        f"collision.index {n}; bbox 40 {50 if n >= lowest else 0} 20 9; bbox.meta_tag {n}" for n in order
    ]
    dummy = f"{scripted(kit, REPORT)}; {standing('; '.join(boxes))}"
    bout = Bout(kit, punch("attack.tag 77"), dummy).strike().run(100)
    assert (bout.foe.health, bout.printed()[0].split()) == (90, ["77", str(lowest), "Hero"])


def test_the_order_of_attack_boxes_counts_before_that_of_body_boxes(kit):
    fists = "attack 60 80 40 10 1; attack.tag 1; collision.index 1; attack 60 45 40 10 2; attack.tag 2"
    body = "bbox 40 40 20 20; bbox.meta_tag 1; collision.index 1; bbox 40 70 20 30; bbox.meta_tag 2"
    bout = Bout(kit, swing(fists), f"{scripted(kit, REPORT)}; {standing(body)}").strike().run(2)
    assert bout.printed()[0].split()[:2] == ["1", "2"]


def test_each_box_has_its_own_victim(kit):
    bout = Bout(kit, punch("collision.index 1; attack 0 50 40 20 25"))
    behind = bout.spawn("Dummy", 60)
    bout.strike()
    assert (bout.foe.health, behind.health) == (90, 75)


def test_closing_one_box_leaves_the_others_open(kit):
    boxes = (
        "attack 0 50 9 9 1; collision.index 5; attack 60 50 40 20 7; frame; collision.index 0; attack none"
    )
    bout = Bout(kit, f"anim attack1; {boxes}; frame; frame", x=300).strike()
    late = bout.spawn("Dummy", 140)
    bout.run(4)
    assert late.health == 93


@pytest.mark.parametrize("index", [-1, 64])
def test_an_index_past_the_last_box_is_an_error_with_its_line(kit, index):
    with pytest.raises(engine.ContentError, match=r"hero\.txt:\d+.*0 to 63"):
        kit.hero(punch(f"collision.index {index}")).load()


def test_reserved_body_properties_change_nothing(kit):
    bout = Bout(kit, punch(), "anim idle; bbox.defense 0; bbox.meta_data 5; frame")
    assert bout.strike().foe.health == 90
    assert not bout.world.game.diagnostics


@pytest.mark.parametrize(
    ("body", "middle"),
    [
        ("bbox 40 40 20 60", (140, 190, 40)),
        ("bbox 60 60 40 40", (120, 190, 35)),
        ("bbox 40 40 20 20 0 10", (140, 195, 45)),
        ("bbox 40 50 4 4; collision.index 1; bbox 40 40 20 60", (148, 190, 48)),
    ],
)
def test_the_hit_and_its_flash_are_at_the_middle_of_the_overlap(kit, body, middle):
    report = "if game.last_hit_x then print(game.last_hit_x, game.last_hit_y, -game.last_hit_offset_y) end"
    kit.model("Flash", SPARK)
    bout = Bout(kit, punch(), f"{scripted(kit, report)}; {standing(body)}").strike().run(1)
    [flash] = bout.all("Flash")
    assert (flash.x, flash.depth, flash.height) == middle
    assert [float(each) * LUA_UNIT for each in bout.printed()[0].split()] == pytest.approx(middle)


def test_there_is_no_last_hit_before_the_first(kit):
    bout = Bout(
        kit, punch(), scripted(kit, "print(game.last_hit_x, game.last_hit_victim, game.last_hit_tag)")
    )
    assert bout.printed()[0].split() == ["nil"] * 3


@pytest.mark.parametrize(
    ("attack", "body"),
    [
        ("hitz 20 20", ""),
        ("", "bbox.size.z.1 7"),
        ("", "body.size.depth.back 7"),
        ("attackz 20 20", "bbox none; body.position.x 40; body.position.y 40; body.size.x 9; body.size.y 20"),
    ],
)
def test_other_spellings_of_an_outline(kit, attack, body):
    assert hits(Bout(kit, punch(attack), f"anim idle; {body}; frame", depth=DEPTH + 20))
