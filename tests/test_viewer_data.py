"""The viewer's frame data and pictures, held against what a world does and against the spec."""

import numpy as np
import pytest

import engine
from engine import Button
from engine.viewer import study
from engine.viewer.framedata import describe, frame_data

from dojo import BACK_ATTACK, BLITZ, FIGHTERS, JAB, add_punchbag, holding, wait_for
from workshop import Workshop, bounds

START, LINE = 200, 190
SCALES = (1, 1.5)
PUNCHBAG_HALF_WIDTH, DUMMY_HALF_WIDTH = 11, 10


def clip_of(game, entity, animation):
    (clip,) = study(game, entity).narrowed([str(animation)]).clips
    return clip


def painted(clip, tick, backdrop, x, y, facing=1, palette=0):
    frame = backdrop.copy()
    next(cel for cel in clip.cels if tick < cel.end).artwork.paint(frame, x, y, facing, palette)
    return frame


# Packs


def add_oddities(pack):
    launch = {"type": "SpawnItemEvent", "frame": 7, "entityName": "Kunai", "animationId": 6}
    launch |= {"positionOffset": {"x": 1300, "y": 3300}, "velocity": {"x": 400}}
    pack.entity(
        "Ninja", "Axel", slotOverrides=[{"slot": JAB, "duration": 20, "hitboxes": [], "events": [launch]}]
    )

    hitboxes = [
        {"frame": 2, "duration": 3, "damage": 9, "combatBounds": bounds((0, 20))},
        {"frame": 2, "duration": 2, "damage": 4, "combatBounds": bounds((0, 50))},
        {"frame": 11, "duration": 4, "damage": 5, "knockDown": True, "combatBounds": bounds((-70, 0))},
    ]
    pack.entity("Odd", slotOverrides=[{"slot": JAB, "duration": 21, "hitboxes": hitboxes}])

    for scale in SCALES:
        pack.entity(f"Ghost{scale}", "Axel", globalCombatBounds={"enabled": False})  # so it has no shadow
        pack.write(f"Entities/Ghost{scale}/spriteSettings.json", {"scale": scale})

    pack.entity("Block", animationsLogic=[{}])
    pack.image("Entities/Block/900.png", (4, 4), (10, 20, 30, 255))
    pack.write(
        "Entities/Block/animations.json", {"animations": [{"frames": [{"imageId": 900, "duration": 5}]}]}
    )
    pack.write("Entities/Block/spriteSettings.json", {"palettes": [{"#0a141e": "#ff8000"}]})


@pytest.fixture(scope="module")
def gym(tmp_path_factory):
    """PlayingAxel and his like play the slot that is put in custom_value_1."""
    pack = Workshop(tmp_path_factory.mktemp("viewer") / "Gym")
    add_punchbag(pack)
    add_oddities(pack)
    play = """
    function update()
      local me = game.this_entity
      if me.custom_value_1 > 0 then me.set_animation(me.custom_value_1); me.custom_value_1 = 0 end
    end
    """
    for name in FIGHTERS:
        pack.entity(f"Playing{name}", name, ai=play, isPlayable=True)
    return pack.load()


def perform(world, fighter, slot, gap):
    """The ticks of the animation at which a punchbag `gap` ahead loses health, and how much."""
    empty = world.snapshot()
    hero = world.spawn(f"Playing{fighter}", START, LINE, player=0)
    bag = world.spawn("Punchbag", START + gap, LINE, passive=True)
    hero.set("custom_value_1", slot)
    world.step()
    losses = []
    while hero.animation == slot:
        bag.set("health", 90)
        tick = hero.get("current_animation_frame")
        world.step()
        if bag.health < 90:
            losses.append((tick, 90 - bag.health))
    world.restore(empty)
    return losses


@pytest.mark.parametrize("fighter", FIGHTERS)
def test_a_fighters_reach_is_the_furthest_that_it_hits(gym, fighter):
    clips = [clip for clip in study(gym, fighter).clips if clip.hits]
    assert len(clips) > 12
    world = gym.arena()
    for clip in clips:
        data = frame_data(clip)
        for sign, reach in ((1, data.reach), (-1, data.reach_behind)):
            if reach:
                gap = reach + PUNCHBAG_HALF_WIDTH
                assert perform(world, fighter, clip.slot, sign * gap), clip.title
                assert not perform(world, fighter, clip.slot, sign * (gap + 1)), clip.title


@pytest.mark.parametrize("slot", [29, 30, 31, 32, 34, 37, 43, 49])
def test_each_hit_lands_on_its_tick_with_its_damage(gym, slot):
    clip = clip_of(gym, "Axel", slot)
    assert perform(gym.arena(), "Axel", slot, 30) == [(hit.start, hit.damages[0][0]) for hit in clip.hits]
    assert frame_data(clip).startup == clip.hits[0].start


@pytest.mark.parametrize("fighter", FIGHTERS)
def test_a_jab_counts_from_the_press_to_the_return_to_standing(classic, fighter):
    clip = clip_of(classic, fighter, JAB)
    data, world = frame_data(clip), classic.arena()
    hero = world.spawn(fighter, START, LINE, player=0)
    world.step(Button.ATTACK)
    whiff = world.snapshot()
    assert wait_for(world, lambda: hero.animation != JAB) == data.total
    assert data.startup + sum(hit.ticks for hit in clip.hits) + data.recovery == data.total
    world.restore(whiff)
    foe = world.spawn("Galsia", START + 40, LINE, passive=True)
    health = foe.health
    assert wait_for(world, lambda: foe.health < health) == data.startup + 1


@pytest.mark.parametrize(
    ("fighter", "slot", "damage"),
    [
        ("Axel", 26, "10, 20 KD"),
        ("Axel", 29, "6"),
        ("Axel", 32, "10, 14 KD"),
        ("Axel", 34, "8, 10 KD"),
        ("Axel", BLITZ, "24, 4, 20 KD x4"),
        ("Axel", BACK_ATTACK, "8, 12 KD"),
        ("Max", 34, "12, 16 KD"),
        ("Max", BLITZ, "16 KD, 16"),
        ("Blaze", 30, "6 x3"),
        ("Blaze", BLITZ, "40 KD, 16, 24 KD"),
        ("Skate", BLITZ, "40 KD, 24 KD x8"),
        ("Skate", 37, "8 x5, 24 KD"),
        ("Galsia", 29, "4"),
        ("Galsia", 30, "8 KD"),
        ("Galsia", 31, "24 KD"),
    ],
)
def test_damage_is_the_specs(classic, fighter, slot, damage):
    assert describe(clip_of(classic, fighter, slot))["Damage"] == damage


@pytest.mark.parametrize(
    ("fighter", "slot", "release", "damage"),
    [
        ("Max", 24, 46, 34),
        ("Max", 40, 10, 40),
        ("Axel", 25, 29, 28),
        ("Blaze", 39, 24, 32),
        ("Signal", 24, 26, 12),
    ],
)
def test_throws_are_the_specs(classic, fighter, slot, release, damage):
    assert clip_of(classic, fighter, slot).throw == (release, damage)


def test_a_throw_follows_the_packs_rule_set(pack):
    pack.write("config.json", {"hasImprovements": True})
    game = pack.load()
    throw = clip_of(game, "Axel", 25).throw
    world, hero, foe = holding(game, side="back")
    health = foe.health
    world.step(Button.ATTACK)
    wait_for(world, lambda: foe.health < health)
    assert (hero.animation, health - foe.health, throw.damage) == (25, 40, 40)


def test_projectiles_are_named(gym):
    columns = describe(clip_of(gym, "Ninja", "jab"))
    assert (columns["Start-up"], columns["Recovery"]) == ("7", "13")
    assert columns["Notes"] == "launches Kunai (8 KD) at 7"
    assert describe(clip_of(gym, "Blaze", 44))["Notes"] == "launches held weapon (8 KD) at 12"
    world = gym.arena()
    world.spawn("Ninja", START, LINE, player=0)
    foe = world.spawn("Galsia", START + 120, LINE, passive=True)
    health = foe.health
    world.step(Button.ATTACK)
    assert wait_for(world, lambda: len(world.entities) == 3) == 7 + 1
    wait_for(world, lambda: foe.health < health)
    assert health - foe.health == 8


def test_gaps_and_boxes_that_differ(gym):
    *columns, _ = describe(clip_of(gym, "Odd", JAB)).values()
    assert columns == ["21", "2", "3 (6) 4", "6", "9/4, 5 KD", "50, 70 behind"]


@pytest.mark.parametrize("facing", [1, -1])
@pytest.mark.parametrize("scale", SCALES)
def test_a_packs_sprites_are_where_the_world_draws_them(gym, facing, scale):
    clip, world = clip_of(gym, f"Ghost{scale}", JAB), gym.arena()
    backdrop = world.render().copy()
    world.spawn(f"Ghost{scale}", START, LINE, player=0, facing_right=facing > 0)
    for tick in range(clip.ticks):
        world.step(Button.NONE if tick else Button.ATTACK)
        assert np.array_equal(
            world.render(), painted(clip, tick, backdrop, START - world.camera, LINE, facing)
        )


def test_a_packs_palette_swaps_colours(gym):
    clip, blank = clip_of(gym, "Block", 0), np.zeros((8, 8, 3), np.uint8)
    colours = [tuple(painted(clip, 0, blank, 0, 8, palette=palette)[7, 0]) for palette in (0, 1)]
    assert colours == [(10, 20, 30), (255, 128, 0)]


# Modules

BLOW = "attack 60 50 40 20"
MOVES = {
    "plain": f"delay 7; frame; {BLOW} 9; frame; frame; attack 0; frame",
    "stepping": f"delay 4; frame; move 6; frame; {BLOW} 9; frame; frame; attack 0; move 0; frame",
    "stepping at once": f"move 7; frame; move 0; {BLOW} 9; frame; attack 0; frame",
    "leaping at once": f"jumpframe 0 1.5 1.5; delay 8; frame; {BLOW} 9; frame; attack 0; frame",
    "leaping": f"jumpframe 1 1.5 1.5; delay 4; frame; frame; {BLOW} 9; delay 12; frame; attack 0; frame",
    "turning": "flipframe 1; frame; attack 0 50 30 20 9; frame; attack 0; frame",
    "twice": f"frame; {BLOW} 3; frame; attack 0; delay 30; frame; {BLOW} 6; frame",
    "too soon": f"delay 3; frame; {BLOW} 3; frame; attack 0; frame; {BLOW} 6; frame; attack 0; frame",
    "fast": f"delay 6; frame; {BLOW} 3; fastattack 1; frame; attack 0; frame; {BLOW} 6; frame",
}


def attack_dummy(game, gap):
    """The ticks since the press at which the dummy loses health, how much, and when the hero is free."""
    world = game.arena()
    hero = world.spawn("Hero", START, LINE, player=0)
    dummy = world.spawn("Dummy", START + gap, LINE, passive=True)
    world.step(ticks=2)
    health, losses, tick = dummy.health, [], 0
    world.step(Button.ATTACK)
    wait_for(world, lambda: hero.animation == "attack1", Button.ATTACK, limit=2)
    while hero.animation == "attack1":
        if dummy.health < health:
            losses.append((tick, health - dummy.health))
        health, tick = dummy.health, tick + 1
        world.step()
    return losses, tick


def hero_with(kit, move, header=""):
    kit.dummy("nopain 1; nodrop 1; anim idle; loop 1; bbox 40 0 20 100; frame")
    return kit.hero(f"{header}; anim attack1; {move}").load()


@pytest.mark.parametrize("move", MOVES)
def test_a_modules_frame_data_is_that_of_play(kit, move):
    game = hero_with(kit, MOVES[move])
    clip = clip_of(game, "Hero", "attack")
    data = frame_data(clip)
    losses, _ = attack_dummy(game, 45)
    assert losses[0][0] == data.startup
    assert [loss for _, loss in losses] == [hit.damages[0][0] for hit in clip.hits if hit.times]
    assert attack_dummy(game, data.reach + DUMMY_HALF_WIDTH)[0]
    losses, ticks = attack_dummy(game, data.reach + DUMMY_HALF_WIDTH + 1)
    assert not losses
    assert 0 <= ticks - data.total <= 2  # it thinks every other tick


def test_a_hit_that_comes_too_soon_is_bracketed(kit):
    assert describe(clip_of(hero_with(kit, MOVES["too soon"]), "Hero", "attack1"))["Damage"] == "3, [6]"


def test_a_models_offense_and_delay_scaling_count(kit):
    game = hero_with(kit, MOVES["plain"], "offense all 2; enhanced_delay_multiplier 0.5")
    clip = clip_of(game, "Hero", "attack1")
    assert attack_dummy(game, 45)[0] == [(frame_data(clip).startup, clip.hits[0].damages[0][0])] == [(7, 18)]


def test_landframe_ends_a_long_frame(kit):
    game = hero_with(
        kit, f"jumpframe 0 3 1; landframe 2; frame; {BLOW} 9; delay 1000; frame; attack 0; delay 5; frame"
    )
    data = frame_data(clip_of(game, "Hero", "attack1"))
    assert data.recovery == 10
    assert 0 <= attack_dummy(game, -100)[1] - data.total <= 2


def test_an_idle_that_moves_keeps_its_delays(kit):
    game = kit.model("Spark", "type none; anim idle; move -5; frame; frame; frame").load()
    assert [cel.ticks for cel in clip_of(game, "Spark", "idle").cels] == [20, 20, 20]


def test_a_frame_that_stays_for_ever_has_no_total(kit):
    columns = describe(clip_of(hero_with(kit, f"frame; {BLOW} 9; delay -1; frame"), "Hero", "attack1"))
    assert [columns[each] for each in ("Total", "Start-up", "Active", "Recovery")] == [
        "held",
        "20",
        "held",
        "",
    ]


def test_a_modules_throws_projectiles_and_commands(kit):
    kit.model("Dart", f"type none; anim idle; loop 1; {BLOW} 13 1; frame")
    kit.hero(
        "throwdamage 17; throwframewait 1; com d f a freespecial4; "
        "anim freespecial4; custknife Dart; throwframe 2; frame; frame; frame"
    )
    game = kit.load()
    special = clip_of(game, "Hero", "freespecial4")
    assert (special.name, describe(special)["Notes"]) == ("D F A", "launches Dart (13 KD) at 40")
    assert clip_of(game, "Hero", "throw").throw == (20, 17)


@pytest.mark.parametrize(
    "lines",
    [
        "offset 47 93",
        "drawmethod scale 1.5 0.75",
        "drawmethod flipx 1; drawmethod flipy 1; offset 40 30",
        "drawmethod rotate 30; drawmethod fliprotate 1",
        "drawmethod shiftx 0.5; drawmethod alpha 1",
        "drawmethod remap 1",
        "drawmethod xrepeat 3; drawmethod xspan 25; drawmethod tintmode 6; drawmethod tintcolor 0_0_255",
    ],
)
def test_a_modules_sprites_are_where_the_world_draws_them(kit, lines):
    kit.picture("data/chars/red.png", 2, 2, 2).picture("data/chars/blue.png", 2, 2, 4)
    kit.hero(f"shadow 0; remap data/chars/red.png data/chars/blue.png; anim idle; {lines}; frame")
    game = kit.load()
    clip = clip_of(game, "Hero", "idle")
    for facing, palette in ((1, 0), (-1, 1)):
        world = game.arena()
        backdrop = world.render().copy()
        hero = world.join(0, "Hero", palette=palette)
        hero.set("is_facing_right", facing > 0)
        world.step(ticks=1)
        # Every picture is lifted by 4 px, to leave room for quakes.
        x, y = int(hero.x) - world.camera, int(hero.depth - hero.height) - 4
        expected = painted(clip, 0, backdrop, x, y, facing, palette)
        while not np.array_equal(world.render(), expected):  # it blinks on entering
            assert world.tick < 30
            world.step()
        rows, columns = np.nonzero((expected != backdrop).any(axis=2))
        extent = clip.cels[0].artwork.extent.facing(facing).moved(x, y)
        assert extent.top <= rows.min() <= rows.max() < extent.bottom
        assert "xrepeat" in lines or extent.left <= columns.min() <= columns.max() < extent.right


def test_every_bundled_entity_can_be_studied():
    game = engine.load("Rooftops")
    assert all(study(game, model.name).clips for model in game.module.models)
