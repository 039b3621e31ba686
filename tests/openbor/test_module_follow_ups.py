"""Animations that a hit leads into: follow-ups, counters and charged attacks."""

import pytest
from module_bout import GUARD, SECOND, Bout, punch

from engine import Button

FOLLOW = "anim follow2; frame"
CRATE = "type obstacle; health 100; anim idle; bbox 40 40 20 60; frame"


@pytest.mark.parametrize(
    ("condition", "victims"),
    [
        (1, "plain frail heavy blocking crate"),
        (2, "plain frail heavy blocking"),
        (3, "plain heavy"),
        (4, "plain"),
        (5, "blocking"),
    ],
)
def test_followcond(kit, condition, victims):
    hero = f"{punch(f'followanim 2; followcond {condition}')}; {FOLLOW}"
    kit.model("Crate", CRATE)

    def against_a_crate():
        bout = Bout(kit, hero, x=300)
        bout.spawn("Crate", 140)
        return bout

    bouts = {
        "plain": Bout(kit, hero, ""),
        "frail": Bout(kit, hero, "health 5"),
        "heavy": Bout(kit, hero, "antigrab 5"),
        "blocking": Bout(kit, hero, rival=GUARD).run(4, 0, Button.SPECIAL),
        "crate": against_a_crate(),
    }
    played = {
        name: bout.animations(bout.hero, 30, Button.ATTACK, Button.SPECIAL) for name, bout in bouts.items()
    }
    assert [name for name in played if "follow2" in played[name]] == victims.split()


@pytest.mark.parametrize(
    ("counter", "attack", "reaction", "health"),
    [
        ("counterframe 0 1 0", "", "follow2", 100),
        ("counterframe 0 1 1", "", "follow2", 90),
        ("counterframe 1 1 0", "", "pain", 90),
        ("counterrange 0 1 2 0", "attack.damage.force 500", "fall", 0),
        ("counterrange 0 1 3 0", "", "follow2", 100),
        ("counterrange 0 1 3 0", "attack.block.penetrate 1", "pain", 90),
    ],
)
def test_counters(kit, counter, attack, reaction, health):
    bout = Bout(kit, punch(attack), f"anim idle; {counter}; followanim 2; delay 500; frame; frame; {FOLLOW}")
    assert (bout.strike().foe.animation, bout.foe.health) == (reaction, health)


@pytest.mark.parametrize(("held", "charged"), [(SECOND - 20, False), (SECOND + 20, True)])
def test_chargetime(kit, held, charged):
    bout = Bout(kit, "anim chargeattack; chargetime 1; frame", x=300).run(held, Button.ATTACK).run(4)
    assert (bout.hero.animation == "chargeattack") == charged


def test_combostyle_1_skips_the_attacks_that_would_not_reach(kit):
    chain = "; ".join(punch(f"range 0 {reach}", f"attack{n}") for n, reach in ((1, 60), (2, 20), (3, 60)))
    for style, second in ((0, "attack2"), (1, "attack3")):
        bout = Bout(kit.hero(f"atchain 1 2 3; combostyle {style}; {chain}"))
        assert bout.strike().strike().hero.animation == second
