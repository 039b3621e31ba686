"""combatBounds: what touches what."""

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop, bounds, slots_of

RAW = 1 / 65536
ORIGIN = {"x": 200, "depth": 170, "height": 0}
SIDES = {"Hero": "Axel", "Foe": "Galsia"}

POINT = bounds((0, 0), (0, 0), (0, 0))
WIDE = bounds((-60, 60), (0, 100), (-20, 20))
OFF = {**WIDE, "enabled": False}
SHAPES = {
    "Example": bounds((0, 13), (0, 51), (-8, 8)),
    "Lopsided": bounds((7, 30), (20, 45), (-2, 11)),
    "Behind": bounds((-25, -4), (5, 6), (3, 9)),
    "Line": bounds((-3, 40), (30, 30), (0, 0)),
    "Sunken": bounds((-5, 6), (-30, -10), (-9, -1)),
    "Long": bounds((-150, 260), (0, 9), (-1, 2)),
}

either_facing = pytest.mark.parametrize("facing_right", [True, False], ids=["right", "left"])


def hitbox(box, frame=0, **fields):
    return {"frame": frame, "combatBounds": box, "damage": 1, **fields}


def add(pack, name, side, hitboxes=(), body=None, body_boxes=()):
    """An entity whose standing animation carries the boxes."""
    standing = {"duration": 200, "hitboxes": list(hitboxes), "bodyBoxes": list(body_boxes)}
    slots = slots_of(SIDES[side], slot_0=standing)
    pack.entity(name, SIDES[side], animationsLogic=slots, globalCombatBounds=body or POINT)


def damage_of(shape):
    return 1 + list(SHAPES).index(shape)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("boxes") / "Test")
    for shape, box in SHAPES.items():
        add(pack, f"HeroHit{shape}", "Hero", [hitbox(box, damage=damage_of(shape))], box)
        add(pack, f"FoeHit{shape}", "Foe", [hitbox(box, damage=damage_of(shape))], box)
        add(pack, f"FoeBody{shape}", "Foe", body=box)
    add(pack, "Needle", "Hero", [hitbox(POINT)])
    add(pack, "Speck", "Foe")
    add(pack, "Sweep", "Hero", [hitbox(WIDE)])
    add(pack, "Harmless", "Hero", [hitbox(OFF)])
    add(pack, "HalfHarmless", "Hero", [hitbox(OFF, damage=5), hitbox(WIDE, damage=2)])
    add(pack, "Window", "Hero", [hitbox(WIDE, frame=5, duration=3)])
    add(pack, "OpenEnded", "Hero", [hitbox(WIDE, frame=5)])
    add(pack, "Together", "Hero", [hitbox(WIDE), hitbox(WIDE)])
    add(pack, "InTurn", "Hero", [hitbox(WIDE), hitbox(WIDE, frame=10, damage=2)])
    add(pack, "Comb", "Hero", [hitbox(bounds((2 * n, 2 * n))) for n in range(64)])
    add(pack, "Default", "Hero", [hitbox({"xMax": 10})])
    add(pack, "Ghost", "Foe", body=OFF)
    add(pack, "Flicker", "Foe", body=WIDE, body_boxes=[{"frame": 0, "duration": 6, "combatBounds": OFF}])
    parts = [{"frame": 0, "combatBounds": bounds(x)} for x in [(10, 15), (30, 35)]]
    add(pack, "Split", "Foe", body=WIDE, body_boxes=parts)
    instant = {"hitboxes": [hitbox(WIDE, duration=1)]}
    pack.entity("Instant", "Axel", animationsLogic=slots_of("Axel", slot_29=instant))
    return pack.load()


def place(world, name, x=200, depth=170, height=0, facing_right=True):
    entity = world.spawn(name, x=x, depth=depth, facing_right=facing_right, passive=True)
    entity.set("position_offset_y", -height * UNITS_PER_PIXEL)
    return entity


def damage(world, victim, ticks=1):
    before = victim.health
    world.step(ticks=ticks)
    return before - victim.health


def extent(box, x, depth, height, facing_right):
    """The box's least and greatest coordinate on each axis of the level."""
    sign = 1 if facing_right else -1
    return {
        "x": sorted(x + sign * box[edge] for edge in ("xMin", "xMax")),
        "depth": [depth + box["depthMin"], depth + box["depthMax"]],
        "height": [height + box["heightMin"], height + box["heightMax"]],
    }


@either_facing
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("owner", "probe"), [("HeroHit", "Speck"), ("FoeBody", "Needle")])
def test_every_edge_is_inclusive_and_exact(game, owner, probe, shape, facing_right):
    position = {"x": 300, "depth": 170, "height": 40, "facing_right": facing_right}
    edges = extent(SHAPES[shape], **position)
    centre = {axis: sum(pair) / 2 for axis, pair in edges.items()}
    for axis, (low, high) in edges.items():
        for value, touches in [(low - RAW, False), (low, True), (high, True), (high + RAW, False)]:
            world = game.arena()
            pair = place(world, owner + shape, **position), place(world, probe, **{**centre, axis: value})
            [victim] = [each for each in pair if each.get("is_enemy")]
            assert (damage(world, victim) > 0) == touches, (axis, value)


@pytest.mark.parametrize(("offset", "lost"), [(-14, 0), (-13, 1), (0, 1), (1, 0)])
def test_0_to_13_facing_left_is_minus_13_to_0(game, offset, lost):
    world = game.arena()
    place(world, "HeroHitExample", facing_right=False)
    assert damage(world, place(world, "Speck", x=200 + offset)) == lost


@pytest.mark.parametrize(
    ("axis", "offset", "lost"),
    [("depth", -9, 0), ("depth", -8, 1), ("depth", 8, 1), ("depth", 9, 0), ("x", -1, 0), ("height", 1, 0)],
)
def test_depth_defaults_to_8_each_way_and_the_rest_to_0(game, axis, offset, lost):
    world = game.arena()
    place(world, "Default")
    assert damage(world, place(world, "Speck", **{axis: ORIGIN[axis] + offset})) == lost


@pytest.mark.parametrize(("height", "lost"), [(47, 1), (48, 0)])
def test_a_jump_lifts_the_body(game, height, lost):
    world = game.arena()
    hero = world.spawn("Instant", x=200, depth=170, player=0)
    world.step(Button.JUMP)
    world.step(ticks=22)
    assert 47 < hero.height < 48
    # The foe's line is 30 px above its feet, and the hero's body is known from its file.
    body = slots_of("Axel")[2]["bodyBoxes"][1]["combatBounds"]
    place(world, "FoeHitLine", height=height + body["heightMax"] - 30)
    assert (damage(world, hero) > 0) == bool(lost)


@pytest.mark.parametrize(
    ("attacker", "victim", "lost"),
    [
        ("Sweep", "Speck", 1),
        ("Harmless", "Speck", 0),
        ("HalfHarmless", "Speck", 2),
        ("Sweep", "Ghost", 0),
    ],
)
def test_a_disabled_box_touches_nothing(game, attacker, victim, lost):
    world = game.arena()
    place(world, attacker)
    assert damage(world, place(world, victim), ticks=20) == lost


def test_a_disabled_body_box_overrides_the_global_one_while_it_lasts(game):
    world = game.arena()
    place(world, "Sweep")
    victim = place(world, "Flicker")
    assert not victim.get("is_vulnerable")
    assert [damage(world, victim) for _ in range(7)] == [0] * 6 + [1]


@pytest.mark.parametrize(("offset", "lost"), [(0, 0), (12, 1), (20, 0), (33, 1)])
def test_active_body_boxes_replace_the_global_one(game, offset, lost):
    world = game.arena()
    place(world, "Needle", x=200 + offset)
    assert damage(world, place(world, "Split")) == lost


@pytest.mark.parametrize(("name", "active"), [("Window", [5, 6, 7]), ("OpenEnded", list(range(5, 12)))])
def test_a_hitbox_is_active_from_its_frame_for_its_duration(game, name, active):
    def hits_at(tick):
        world = game.arena()
        place(world, name)
        world.step(ticks=tick)
        return damage(world, place(world, "Speck")) > 0

    assert [tick for tick in range(12) if hits_at(tick)] == active


def test_a_hitbox_on_only_the_first_tick_of_a_move_hits(game):
    world = game.arena()
    world.spawn("Instant", x=200, depth=170, player=0)
    victim = place(world, "Speck", x=250)
    before = victim.health
    world.step(Button.ATTACK)
    world.step(ticks=20)
    assert before - victim.health == 1


@pytest.mark.parametrize(("name", "lost"), [("Sweep", 1), ("Together", 1), ("InTurn", 3)])
def test_a_hitbox_hits_each_victim_once(game, name, lost):
    world = game.arena()
    place(world, name)
    victims = [place(world, "Speck", x=160 + 2 * n) for n in range(40)]
    world.step(ticks=150)
    assert [victim.health for victim in victims] == [96 - lost] * 40


def test_64_hitboxes_can_be_active_at_once(game):
    world = game.arena()
    place(world, "Comb")
    victims = [place(world, "Speck", x=200 + n) for n in range(130)]
    world.step()
    assert [n for n, victim in enumerate(victims) if victim.health < 96] == list(range(0, 128, 2))


@pytest.mark.parametrize("side", SIDES)
def test_nobody_hits_their_own_side(game, side):
    world = game.arena()
    place(world, f"{side}HitExample")
    assert damage(world, place(world, f"{side}HitExample"), ticks=10) == 0
