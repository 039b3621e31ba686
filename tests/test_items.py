"""Pick-ups, containers and pits."""

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop, bounds, slots_of

PICK_UP, JAB = 14, 29
INTACT, BROKEN = 0, 1
IDLE, GROUNDED = 2, 8
X, DEPTH = 200, 184
WEAPONS = ["Knife", "Pipe", "Sword", "Kunai", "Grenade"]
CONTAINERS = ["Bin", "Crate", "Oil Barrel", "Chair", "Arcade", "Alien Egg"]
# Health before, then the score, lives and health gained.
GOODIES = [
    ("Cash Bag", 50, (1000, 0, 0)),
    ("Gold Bars", 50, (5000, 0, 0)),
    ("1UP", 50, (0, 1, 0)),
    ("Apple", 50, (0, 0, 32)),
    ("Apple", 90, (0, 0, 14)),
    ("Chicken", 1, (0, 0, 103)),
]
FIST = {"frame": 2, "duration": 2, "combatBounds": bounds((8, 50)), "damage": 1}
HOVER = """
    function update()
      game.this_entity.position_offset_y = -game.this_entity.custom_value_1
      return false
    end
"""
PIT = {"xMin": 200, "xMax": 240, "depthMin": 170, "depthMax": 200}

either_way = pytest.mark.parametrize("sign", [1, -1], ids=["right", "left"])
either_rules = pytest.mark.parametrize("improvements", [False, True], ids=["original", "improved"])


def item(name, x=X, **fields):
    return {"entityName": name, "posX": x, "posY": DEPTH, **fields}


def holding(name, **fields):
    return item("Bin", X + 45, containedItemPackName="Classic", containedItemEntityName=name, **fields)


LEVELS = {
    "loose": [item("Apple", status_2=5, mode_7=2, animation_6=0)],
    "loose_knife": [item("Knife", status_2=5, mode_7=2, animation_6=0)],
    "untouchable": [item("Apple", status_2=4)],
    "painted": [item("Apple", status_2=0x85)],
    "scrolling": [item("Apple", 50), item("Knife", 50)],
    "stocked": [holding("Apple")],
    "shared": [holding("Apple", insideForTwoPlayersOnly_10_b7=True)],
    "posed": [item("Knife", 300, mode_7=8, animation_6=12)],
    "boxed": [item("Bin", X + 120, collisionBox_3_4_5={"x": 100, "y": 100, "z": 100})],
    **{f"status{bits}": [item("Bin", X + 45, status_2=bits)] for bits in (1, 2, 3, 0x83)},
}


def own_art(pack, name, slots):
    pack.image(f"Entities/{name}/0.png", (8, 8), (255, 0, 255))
    frames = {"frames": [{"imageId": 0, "duration": 10}]}
    pack.write(f"Entities/{name}/animations.json", {"animations": [frames] * slots})
    pack.write(f"Entities/{name}/spriteSettings.json", {"pivots": [{"x": 4, "y": 0}]})


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("items") / "Test")
    pack.entity("Hero", "Axel", animationsLogic=slots_of("Axel", slot_29={"hitboxes": [FIST]}))
    for name in {name for name, *_ in GOODIES}:
        pack.entity(f"My {name}", name)
    pack.entity("Pear", None, referencePackName="Test", referenceEntityName="My Apple")
    pack.entity("Plum", "Apple", entityType=2)
    pack.entity("Balloon", "Apple", ai=HOVER)
    pack.entity("Dagger", "Knife")
    body = {"frame": 0, "combatBounds": bounds((-10, 10))}
    pack.entity("Rock", None, entityType=3, animationsLogic=[{"bodyBoxes": [body]}, {}])
    pack.entity("Spikes", None, entityType=3, animationsLogic=[{"hitboxes": [{**FIST, "damage": 5}]}])
    pack.entity("Box", "Chair", entityType=3, animationsLogic=[{"bodyBoxes": [body]}, {}])
    pack.entity("Drum", "Oil Barrel")
    legacy = {"x": 0, "y": 0, "width": 100, "height": 80}
    pack.entity("Wide", "Chair", globalBodyBox=legacy, animationsLogic=[{"bodyBoxes": [body]}, {}])
    pack.entity("Shell", "Chair", globalBodyBox=legacy, animationsLogic=[{}, {}])
    for name in ("Rock", "Spikes", "Box"):
        own_art(pack, name, 2)
    for name, items in LEVELS.items():
        pack.level(name=name, length=1200, startX=X, startY=DEPTH, items=items)
    pack.level(name="pit", length=1200, startX=60, startY=DEPTH, pits=[PIT])
    return pack.load()


def arena(game, sign=1, **options):
    world = game.arena(**options)
    return world, world.spawn("Hero", x=X, depth=DEPTH, player=0, facing_right=sign > 0)


def start(game, level, players=1, **options):
    world = game.start(level, ["Hero"] * players, **options)
    world.step(ticks=90)
    return world, world.players[0]


def named(world, name):
    return [each for each in world.entities if each.name == name]


def wait_for(world, condition, buttons=Button.NONE, limit=400):
    for ticks in range(limit):
        if condition():
            return ticks
        world.step(buttons)
    pytest.fail(f"nothing happened in {limit} ticks")


def attack(world, hero):
    """Returns the slot that the press began."""
    world.step(Button.ATTACK)
    slot = hero.animation
    world.step(ticks=25)
    return slot


def smash(world, container):
    world.step(Button.ATTACK)
    wait_for(world, lambda: container.animation == BROKEN, limit=20)


def wealth(world):
    [seat] = world.seats
    return seat.score, seat.lives, seat.entity.health


@either_way
@pytest.mark.parametrize("prefix", ["", "My "], ids=["classic", "custom"])
@pytest.mark.parametrize(("name", "health", "gain"), GOODIES)
def test_the_pick_up_table(game, sign, prefix, name, health, gain):
    world, hero = arena(game, sign)
    hero.set("health", health)
    goodie = world.spawn(prefix + name, x=X + sign * 6, depth=DEPTH)
    before = wealth(world)
    assert attack(world, hero) == PICK_UP
    assert tuple(new - old for new, old in zip(wealth(world), before, strict=True)) == gain
    assert not goodie.alive


@either_way
@pytest.mark.parametrize("name", [*WEAPONS, "Dagger"])
def test_a_weapon_is_held_and_keeps_its_identity(game, sign, name):
    world, hero = arena(game, sign)
    weapon = world.spawn(name, x=X + sign * 6, depth=DEPTH)
    assert attack(world, hero) == PICK_UP
    assert (hero.get("weapon").name, weapon.get("owner").name) == (name, "Hero")


@pytest.mark.parametrize("name", ["Pear", "Plum"], ids=["through a chain", "whatever its entityType"])
def test_identity_comes_from_the_references(game, name):
    world, hero = arena(game)
    hero.set("health", 50)
    world.spawn(name, x=X, depth=DEPTH, passive=True)
    attack(world, hero)
    assert hero.health == 82


@pytest.mark.parametrize("gap", [0, 40])
def test_an_item_without_a_reference_is_neither_taken_nor_broken(game, gap):
    world, hero = arena(game)
    rock = world.spawn("Rock", x=X + gap, depth=DEPTH)
    assert attack(world, hero) == JAB
    world.step(ticks=60)
    assert (rock.animation, rock.x) == (INTACT, X + gap)


def test_an_item_without_a_reference_hurts_everybody(game):
    world, hero = arena(game)
    foe = world.spawn("Galsia", x=X + 10, depth=DEPTH, passive=True)
    world.spawn("Spikes", x=X - 20, depth=DEPTH)
    world.step(ticks=8)
    assert (hero.health, foe.health) == (104 - 5, 96 - 5)


@pytest.mark.parametrize(("height", "slot"), [(59, PICK_UP), (60, PICK_UP), (61, JAB)])
def test_an_item_is_taken_from_up_to_60_px(game, height, slot):
    world, hero = arena(game)
    balloon = world.spawn("Balloon", x=X, depth=DEPTH)
    balloon.set("custom_value_1", height * UNITS_PER_PIXEL)
    world.step()
    assert balloon.height == height
    assert attack(world, hero) == slot


def test_walking_over_an_item_leaves_it(game):
    world, hero = arena(game)
    apple = world.spawn("Apple", x=X + 20, depth=DEPTH)
    world.step(Button.RIGHT, ticks=64)
    assert (hero.x, attack(world, hero), apple.alive) == (X + 80, JAB, True)


def test_two_players_cannot_take_the_same_item(game):
    world, _ = arena(game)
    world.spawn("Hero", x=X, depth=DEPTH, player=1)
    world.spawn("Gold Bars", x=X, depth=DEPTH)
    world.step(Button.ATTACK, Button.ATTACK)
    world.step(ticks=30)
    assert sorted(seat.score for seat in world.seats) == [0, 5000]


@pytest.mark.parametrize(
    ("level", "slot"), [("loose", PICK_UP), ("loose_knife", PICK_UP), ("untouchable", JAB), ("painted", JAB)]
)
def test_a_placed_item_must_be_active_and_vulnerable(game, level, slot):
    assert attack(*start(game, level)) == slot


def test_animation_6_is_twice_the_slot(game):
    world, _ = start(game, "posed")
    [knife] = named(world, "Knife")
    assert (knife.animation, knife.get("object_mode")) == (6, GROUNDED)


@pytest.mark.parametrize("width", [320, 400])
def test_a_goodie_vanishes_16_px_off_the_left_edge_and_a_weapon_goes_too(game, width):
    world, _ = start(game, "scrolling", width=width)
    [apple], [knife] = named(world, "Apple"), named(world, "Knife")
    wait_for(world, lambda: not apple.alive, Button.RIGHT)
    assert 16 <= world.camera - 50 <= 19
    world.step(Button.RIGHT, ticks=200)
    assert not knife.alive


@either_way
@pytest.mark.parametrize("name", [*CONTAINERS, "Box"])
def test_any_hit_sends_a_container_flying_for_40_ticks(game, sign, name):
    world, _ = arena(game, sign)
    container = world.spawn(name, x=X + sign * 45, depth=DEPTH)
    smash(world, container)
    x, path = container.x, []
    while container.alive and len(path) < 100:
        path.append((sign * (container.x - x), container.height))
        world.step()
    assert path[:5] == [(0, 0), (1, 2), (2, 3.75), (3, 5.25), (4, 6.5)]
    assert len(path) == 40


def test_a_broken_container_blinks_in_its_own_art(game):
    world, _ = arena(game)
    smash(world, world.spawn("Box", x=X + 45, depth=DEPTH))
    seen = []
    for _ in range(39):
        seen.append(bool((world.render() == (255, 0, 255)).all(axis=2).any()))
        world.step()
    assert 10 <= sum(seen) <= 30
    assert any(seen[-8:])


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        *[(name, ["SE47"]) for name in ("Oil Barrel", "Drum")],
        ("Alien Egg", ["SE48"]),
        *[(name, ["SE14", "SE49"]) for name in ("Bin", "Crate", "Chair", "Arcade", "Box")],
    ],
)
def test_the_sound_of_breaking(game, name, sounds):
    world, _ = arena(game)
    smash(world, world.spawn(name, x=X + 45, depth=DEPTH))
    heard = [each.sound for each in world.events]
    played = [sound for sound in ("SE14", "SE47", "SE48", "SE49") if game.sound(sound) in heard]
    assert len(played) == 1
    assert played[0] in sounds


@pytest.mark.parametrize(("name", "explodes"), [("Alien Egg", True), ("Oil Barrel", False)])
def test_only_the_egg_explodes(game, name, explodes):
    world, _ = arena(game)
    smash(world, world.spawn(name, x=X + 45, depth=DEPTH))
    seen = set()
    for _ in range(45):
        seen |= {each.name for each in world.entities}
        world.step()
    assert ("Explosion" in seen) == explodes


@either_way
def test_the_spark_is_anchored_on_the_container(game, sign):
    world, _ = arena(game, sign)
    smash(world, world.spawn("Box", x=X + sign * 58, depth=DEPTH))
    assert [each.x for each in named(world, "SmallHit")] == [X + sign * 58]


@pytest.mark.parametrize(("improvements", "delay"), [(False, 40), (True, 0)])
def test_the_contents_appear_after_the_break_or_at_once_and_only_once(game, improvements, delay):
    world, _ = start(game, "stocked", improvements=improvements)
    smash(world, *named(world, "Bin"))
    assert wait_for(world, lambda: named(world, "Apple")) == delay
    world.step(ticks=100)
    assert [(each.x, each.depth, each.height) for each in named(world, "Apple")] == [(X + 45, DEPTH, 0)]


@either_rules
@pytest.mark.parametrize(("players", "apples"), [(1, 0), (2, 1), (3, 1)])
def test_contents_for_two_players_only(game, improvements, players, apples):
    world, hero = start(game, "shared", players, improvements=improvements)
    hero.set("position_x", X * UNITS_PER_PIXEL)
    hero.set("position_y", DEPTH * UNITS_PER_PIXEL)
    smash(world, *named(world, "Bin"))
    world.step(ticks=50)
    assert len(named(world, "Apple")) == apples


@pytest.mark.parametrize(
    ("name", "slot", "mode"),
    [
        *[(name, 6, GROUNDED) for name in [*WEAPONS, "Dagger"]],
        *[(name, 0, IDLE) for name in ("Apple", "Pear", "Rock")],
    ],
)
def test_a_drop_lands_like_the_item_that_it_references(game, name, slot, mode):
    world, hero = arena(game)
    smash(world, world.spawn("Box", x=X + 45, depth=DEPTH, contains=name))
    wait_for(world, lambda: named(world, name))
    [drop] = named(world, name)
    assert (drop.animation, drop.get("object_mode")) == (slot, mode)
    world.step(Button.RIGHT, ticks=34)
    assert attack(world, hero) == (JAB if name == "Rock" else PICK_UP)


@pytest.mark.parametrize(
    ("bits", "breaks", "blocks"), [(3, True, True), (1, True, False), (2, False, True), (0x83, False, False)]
)
def test_status_bits(game, bits, breaks, blocks):
    world, hero = start(game, f"status{bits}")
    [container] = named(world, "Bin")
    saved = world.snapshot()
    world.step(Button.RIGHT, ticks=80)
    assert (hero.x < container.x) == blocks
    world.restore(saved)
    attack(world, hero)
    assert (container.animation == BROKEN) == breaks


@either_way
@pytest.mark.parametrize("name", ["Bin", "Box"])
def test_a_container_blocks_the_way_until_it_breaks(game, sign, name):
    world, hero = arena(game, sign)
    forward = Button.RIGHT if sign > 0 else Button.LEFT
    container = world.spawn(name, x=X + sign * 60, depth=DEPTH)
    world.step(forward, ticks=100)
    assert 10 < sign * (hero.x - X) < 60
    smash(world, container)
    world.step(forward, ticks=80)
    assert sign * (hero.x - X) > 80


def test_an_enemy_finds_its_way_round_a_container(game):
    world, hero = arena(game)
    world.spawn("Bin", x=X + 90, depth=DEPTH)
    world.spawn("Galsia", x=X + 150, depth=DEPTH)
    wait_for(world, lambda: hero.health < 104, limit=1200)
    assert hero.health in (104 - 4, 104 - 8)


@pytest.mark.parametrize(("gap", "slot"), [(60, BROKEN), (61, INTACT)])
def test_a_containers_global_body_box_is_ignored(game, gap, slot):
    world, hero = arena(game)
    container = world.spawn("Wide", x=X + gap, depth=DEPTH)
    attack(world, hero)
    assert container.animation == slot


def test_a_global_body_box_alone_gives_a_container_no_reach(game):
    world, hero = arena(game)
    container = world.spawn("Shell", x=X + 120, depth=DEPTH)
    attack(world, hero)
    assert container.animation == INTACT


def test_a_placed_containers_collision_box_is_ignored(game):
    world, hero = start(game, "boxed")
    attack(world, hero)
    assert [each.animation for each in named(world, "Bin")] == [INTACT]


@pytest.mark.parametrize("invincible", [False, True])
def test_a_player_who_walks_into_a_pit_falls_and_comes_back_on_firm_ground(game, invincible):
    world, hero = start(game, "pit", invincible=invincible)
    wait_for(world, lambda: hero.animation == 17, Button.RIGHT)
    assert PIT["xMin"] <= hero.x <= PIT["xMin"] + 3
    world.step(ticks=600)
    [seat] = world.seats
    assert (seat.entity.health, seat.entity.height) == (104, 0)
    assert invincible or seat.lives == 2


def test_a_pit_can_be_jumped(game):
    world, hero = start(game, "pit")
    wait_for(world, lambda: hero.x > PIT["xMin"] - 10, Button.RIGHT)
    world.step(Button.RIGHT | Button.JUMP, ticks=70)
    assert (hero.x > PIT["xMax"], hero.height, hero.health) == (True, 0, 104)


@pytest.mark.parametrize("seed", range(4))
def test_an_enemy_walks_round_a_pit(game, seed):
    world, hero = start(game, "pit", seed=seed)
    foe = world.spawn("Galsia", x=300, depth=DEPTH)
    wait_for(world, lambda: hero.health < 104, limit=1500)
    assert foe.health == 96


def test_an_enemy_knocked_into_a_pit_is_defeated_whatever_its_bars(game):
    world, hero = start(game, "pit")
    hero.set("position_x", 130 * UNITS_PER_PIXEL)
    foe = world.spawn("Galsia", x=160, depth=DEPTH, passive=True)
    foe.set("lives", 2)
    world.step(Button.SPECIAL)
    world.step(ticks=240)
    assert (foe.alive, world.kills) == (False, 1)
