"""What the defeated leave behind, and what picking it up gives."""

import pytest
from module_bout import COLOURFUL, COLOURS, SECOND, Bout, punch

from engine import Button

LYING = "anim idle; bbox 40 90 20 10; frame"


def dropped(kit, lines, rival=None):
    kit.model("Apple", f"type item; health 5; {COLOURFUL}; {LYING}").level(
        f"spawn Dummy; health 1; {lines}; coords 135 190; at 0"
    )
    bout = Bout(kit, punch(), rival=rival, x=300).strike().run(4 * SECOND)
    return bout, bout.all("Apple")


def test_a_drop_takes_its_name_health_and_colours_from_the_spawn(kit):
    bout, [apple] = dropped(kit, "item Apple; itemalias Pear; itemhealth 30; itemmap 2")
    assert (apple.x, apple.display_name, apple.health, bout.colour(apple)) == (135, "Pear", 30, COLOURS[2])


@pytest.mark.parametrize("line", ["itemalpha 1", "itemtrans 1"])
def test_a_drop_can_be_translucent(kit, line):
    bout, [apple] = dropped(kit, f"item Apple; {line}")
    assert bout.colour(apple) != COLOURS[0]


@pytest.mark.parametrize(
    ("line", "alone", "together"), [("2pitem Apple", 0, 1), ("3pitem Apple", 0, 0), ("4pitem Apple", 0, 0)]
)
def test_a_drop_for_more_players(kit, line, alone, together):
    assert (len(dropped(kit, line)[1]), len(dropped(kit, line, rival="")[1])) == (alone, together)


def taken(kit, header, name="Gift"):
    bout = Bout(kit.model(name, f"type item; {header}; {LYING}"), "mp 50; mprate 0", x=300)
    bout.hero.set("health", 50)
    bout.hero.set("mp", 10)
    bout.spawn(name, 100)
    return bout.run(2).tap(Button.ATTACK)


@pytest.mark.parametrize(
    ("header", "gains", "sound"),
    [
        ("health 20", {"health": 20}, "get.wav"),
        ("mp 20", {"mp": 20}, "get.wav"),
        ("score 700", {"score": 700}, "money.wav"),
        ("credit 1", {"credits": 1}, "1up.wav"),
        ("", {"lives": 1}, "1up.wav"),
    ],
)
def test_what_an_item_gives(kit, header, gains, sound):
    bout = taken(kit.campaign("lives 3"), header)
    [seat] = bout.world.seats
    now = {"health": bout.hero.health - 50, "mp": bout.hero.get("mp") - 10, "lives": seat.lives - 3}
    now |= {"score": seat.score, "credits": seat.credits_won}
    assert ({name: gain for name, gain in now.items() if gain}, bout.sounds) == (gains, [sound])


def test_an_item_of_invincibility(kit):
    bout = taken(kit, "makeinv 2")
    assert bout.until(lambda: not bout.hero.get("invincibility")) == pytest.approx(2 * SECOND, abs=4)


def test_an_item_that_is_a_smart_bomb(kit):
    foe = taken(kit, "smartbomb 35 0").foe
    assert (foe.health, foe.animation) == (65, "fall")


@pytest.mark.parametrize(("header", "named"), [("", "Gift"), ("instantitemdeath 1", None)])
def test_whether_the_hud_names_it(kit, header, named):
    assert taken(kit, f"health 1; {header}").world.seats[0].pickup == named


def test_an_itembox_gives_the_item_to_whoever_it_touches(kit):
    bout = Bout(kit.model("Gift", "type item; score 50; anim idle; itembox 0 40 100 60; frame"), x=300)
    bout.spawn("Gift", 150)
    assert (bout.run(4).world.seats[0].score, bout.all("Gift"), bout.hero.animation) == (50, [], "idle")


def test_a_rider_takes_over_from_the_bike(kit):
    kit.dummy(COLOURFUL, name="Punk")
    kit.model(
        "Bike",
        f"type enemy; subtype biker; rider Punk; speed 10; health 60; {COLOURFUL}; "
        "anim idle; loop 1; bbox 30 40 40 60; frame; anim pain; frame",
    )
    bout = (
        Bout(kit.level("spawn Bike; alias Joe; map 3; coords 190 190; at 0"), punch(), depth=230)
        .run(20)
        .strike()
    )
    [rider], [bike] = bout.all("Punk"), bout.all("Bike")
    assert (rider.display_name, rider.get("palette"), rider.health, rider.animation) == ("Joe", 3, 40, "fall")
    assert bout.animations(bike, 3 * SECOND) == ["pain", "gone"]
