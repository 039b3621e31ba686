"""How the dying look, and how the dead leave."""

import pytest
from module_bout import COLOURFUL, COLOURS, FELLS, SECOND, Bout, about, punch

DEATH = "anim death; delay 30; frame; frame"
SLAY = punch("attack.damage.force 500")


def blinks(bout, entity, ticks):
    return len(bout.film(lambda: bout.colour(entity), ticks)) > 2


@pytest.mark.parametrize(
    ("header", "played"),
    [
        ("", "fall gone"),
        ("death 1", "death gone"),
        ("falldie 2", "fall death gone"),
        ("death_config death_ground remove_vanish_ground", "death gone"),
        ("death_config death_ground remove_corpse_ground", "death"),
        ("death_config fall_land_ground death_ground remove_vanish_ground", "fall death gone"),
        ("death_config fall_lie_ground remove_corpse_ground", "fall"),
        ("death_config death_air remove_corpse_air fall_land_ground remove_vanish_ground", "fall gone"),
        ("defense.death.config normal death_ground remove_corpse_ground", "death"),
        ("defense.death.config burn death_ground remove_corpse_ground", "fall gone"),
    ],
)
def test_death_on_the_ground(kit, header, played):
    bout = Bout(kit, SLAY, f"{header}; {DEATH}").strike()
    assert bout.animations(bout.foe, 5 * SECOND) == played.split()


@pytest.mark.parametrize(
    ("flags", "played"),
    [("death_air remove_corpse_air", "death"), ("fall_land_air remove_vanish_air", "fall gone")],
)
def test_death_in_the_air(kit, flags, played):
    hero = punch(f"{FELLS}; attack.coordinates 60 -200 40 300; dropv 3 0 0")
    dummy = (
        f"health 15; death_config fall_land_ground remove_corpse_ground {flags}; anim fall; frame; {DEATH}"
    )
    bout = Bout(kit, hero, dummy).strike().strike_again()
    assert bout.animations(bout.foe, 5 * SECOND) == played.split()


@pytest.mark.parametrize(
    ("flags", "blinking"),
    [
        ("fall_land_ground death_ground remove_corpse_ground", []),
        ("fall_land_ground remove_corpse_ground blink_fall_ground", ["fall"]),
        ("fall_land_ground death_ground remove_corpse_ground blink_death_ground", ["death"]),
    ],
)
def test_when_the_dead_blink(kit, flags, blinking):
    bout = Bout(kit, SLAY, f"bounce 0; death_config {flags}; {DEATH}").strike()
    seen = ["fall"] * blinks(bout, bout.foe, 80)
    bout.run(50)
    assert seen + ["death"] * (bout.foe.animation == "death" and blinks(bout, bout.foe, 80)) == blinking


@pytest.mark.parametrize(
    ("header", "delay"),
    [("komap 3 0", 0), ("komap 3 1", 120), ("palette.ko.index 3; palette.ko.type finish", 120)],
)
def test_the_ko_colours_come_at_once_or_after_the_animation(kit, header, delay):
    bout = Bout(kit, SLAY, f"{COLOURFUL}; {header}; nodieblink 3; falldie 1; {DEATH}").strike()
    assert bout.until(lambda: bout.foe.get("palette") == 3) == pytest.approx(delay, abs=4)
    assert bout.colour(bout.run(SECOND).foe) == COLOURS[3]


def test_dying_colours_flash_and_then_flash_faster(kit):
    bout = Bout(kit.level("spawn Dummy; dying 1 50 20 2; coords 200 190; at 0"), dummy=COLOURFUL, x=300)
    [dummy] = [each for each in bout.all("Dummy") if each.x == 200]

    def colours_at(health):
        dummy.set("health", health)
        return bout.film(lambda: bout.colour(dummy), SECOND)

    well, hurt, dying = colours_at(51), colours_at(50), colours_at(20)
    assert (set(well), set(hurt)) == ({COLOURS[0]}, {COLOURS[0], COLOURS[1]})
    assert COLOURS[2] in dying
    assert len(dying) > len(hurt)


def test_the_sound_of_a_death(kit):
    bout = Bout(kit.sound("data/sounds/ugh.wav"), punch(), "health 15; diesound data/sounds/ugh.wav")
    assert "ugh.wav" not in bout.strike().sounds
    assert bout.strike_again().run(4 * SECOND).sounds.count("ugh.wav") == 1


def test_a_corpse_does_not_hold_up_the_level(kit):
    kit.dummy("nodieblink 3").hero(SLAY).level("spawn Dummy; coords 135 190; at 0", endless=False)
    bout = Bout(kit, x=130).strike().run(3 * SECOND)
    assert (bout.world.outcome, len(bout.all("Dummy"))) == ("cleared", 2)


def test_one_that_takes_no_damage_just_leaves_when_its_life_is_over(kit):
    bout = Bout(kit.model("Smoke", "type none; lifespan 0.5; anim idle; loop 1; frame"))
    smoke = bout.spawn("Smoke", 200)
    assert bout.until(lambda: not smoke.alive) == about(101)
