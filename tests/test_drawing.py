"""The compositor, against a plain NumPy composition."""

import io

import numpy as np
import pytest
from PIL import Image

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop

HEIGHT = 224
PIVOT = (3, 2)
RED, GREEN, BLUE, NEAR_RED = (200, 0, 0), (0, 200, 0), (0, 0, 200), (201, 0, 0)


def noise(seed, width, height, alphas=(255,)):
    random = np.random.default_rng(seed)
    pixels = random.integers(0, 256, (height, width, 4), dtype=np.uint8)
    pixels[..., 3] = random.choice(alphas, (height, width))
    return pixels


SPRITES = {
    "Solid": noise(1, 13, 17),
    "Other": noise(2, 13, 17),
    "Holed": noise(3, 31, 40, (0, 255, 255)),
    "Glass": noise(4, 31, 40, (0, 1, 64, 128, 200, 254, 255)),
    "Huge": noise(5, 500, 300, (0, 255, 255)),
    "Flag": np.array([[(*colour, 255) for colour in (RED, GREEN, BLUE, NEAR_RED)]] * 6, np.uint8),
}
IMAGES = {
    "sky": noise(6, 400, HEIGHT),
    "tile": noise(7, 37, 50, (0, 255)),
    "strip": noise(8, 900, 30, (0, 128, 255)),
    "veil": noise(9, 400, HEIGHT, (0, 128, 255)),
}
SKY = {"image": "sky", "parallax": 0}
LAYERS = {
    "plain": [SKY],
    "parallax": [
        SKY,
        {"image": "strip", "parallax": 0.5, "y": 5},
        {"image": "strip", "x": 40, "y": 20},
        {"image": "strip", "parallax": 1.25, "x": -30, "y": -10},
    ],
    "tiled": [SKY, {"image": "tile", "parallax": 0.25, "x": 11, "y": 8, "repeat": True}],
    "drifting": [
        SKY,
        {"image": "tile", "parallax": 0, "drift": -1.5, "repeat": True},
        {"image": "tile", "drift": 0.25, "repeat": True, "y": 30},
    ],
    "veiled": [SKY, {"image": "veil", "parallax": 0, "foreground": True}],
}


def png(pixels):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return file.getvalue()


def add(pack, name, pixels, logic=None, **settings):
    """An effect stands in for a fighter, because it casts no shadow."""
    still = {"entityType": 4, "animationsLogic": [{"duration": 5000}]}
    pack.entity(name, base=None, **{**still, **(logic or {})})
    pack.write(f"Entities/{name}/0.png", png(pixels))
    frames = [{"imageId": 0, "duration": 5000}]
    pack.write(f"Entities/{name}/animations.json", {"animations": [{"frames": frames}]})
    pivots = [dict(zip("xy", PIVOT, strict=True))]
    pack.write(f"Entities/{name}/spriteSettings.json", {"pivots": pivots, **settings})


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("drawing") / "Test")
    for name, pixels in SPRITES.items():
        add(pack, name, pixels)
    add(pack, "Doubled", SPRITES["Solid"], scale=2)
    add(pack, "Unseen", np.zeros((4, 4, 4), np.uint8), {"entityType": 0, "isPlayable": True})
    palettes = [{"#c80000": "#010203"}, {"#c80000": "#00c800", "#00c800": "#c80000"}]
    add(pack, "Dyed", SPRITES["Flag"], {"entityType": 2}, palettes=palettes)
    pack.entity("Heir", referencePackName="Test", referenceEntityName="Solid")
    pack.write("Entities/Heir/0.png", png(SPRITES["Other"]))
    for name, pixels in IMAGES.items():
        pack.write(f"{name}.png", png(pixels))
    for name, layers in LAYERS.items():
        pack.level(
            name=name, length=2000, layers=[{**each, "image": f"{each['image']}.png"} for each in layers]
        )
    choices = [{}, {"palette": 1}, {"palette": 2}, {"useAlternativePalette": True}]
    dyed = [
        {"entityName": "Dyed", "posX": 100 + 50 * n, "posY": 180, **each} for n, each in enumerate(choices)
    ]
    pack.level({"at": 0, "enemies": dyed}, name="dyed", length=2000)
    return pack.load()


def sky(width=400):
    return IMAGES["sky"][:, :width, :3].astype(float)


def paste(screen, pixels, left, top):
    rows, columns = np.indices(pixels.shape[:2])
    rows, columns = rows + top, columns + left
    shown = (rows >= 0) & (rows < screen.shape[0]) & (columns >= 0) & (columns < screen.shape[1])
    rows, columns, source = rows[shown], columns[shown], pixels[shown]
    alpha = source[:, 3:] / 255
    screen[rows, columns] = np.rint(source[:, :3] * alpha + screen[rows, columns] * (1 - alpha))
    return screen


def stand(screen, pixels, x, row, facing_right=True, scale=1):
    """Pastes a sprite with its pivot, a corner between pixels, at the given place."""
    pixels = pixels.repeat(scale, axis=0).repeat(scale, axis=1)
    height, width = pixels.shape[:2]
    across, up = (scale * each for each in PIVOT)
    if not facing_right:
        pixels, across = pixels[:, ::-1], width - across
    return paste(screen, pixels, x - across, row + up - height)


def show(world, name, x, depth, height=0, facing_right=True):
    entity = world.spawn(name, x=x, depth=depth, facing_right=facing_right, passive=True)
    entity.set("position_offset_y", -height * UNITS_PER_PIXEL)


def assert_shows(picture, expected, tolerance=0):
    """How a blend rounds is left open, so allow one level for each."""
    wrong = np.argwhere(np.abs(picture - expected).max(axis=2) > tolerance)
    assert len(wrong) == 0, f"{len(wrong)} pixels differ, from {wrong.min(axis=0)} to {wrong.max(axis=0)}"


def scrolled(game, level, camera, width=400):
    """A world at tick 400 whose screen starts at `camera`."""
    world = game.start(level, ["Unseen"], width=width)
    [hero] = world.players
    for _ in range(400):
        hero.set("position_x", (camera + width / 2) * UNITS_PER_PIXEL)
        world.step()
    assert world.camera == camera
    return world


either_facing = pytest.mark.parametrize("facing_right", [True, False], ids=["right", "left"])
either_width = pytest.mark.parametrize("width", [320, 400])


@either_width
def test_the_picture_is_224_rows_of_rgb(game, width):
    picture = game.start("plain", [], width=width).render()
    assert (picture.shape, picture.dtype) == ((HEIGHT, width, 3), np.uint8)
    assert_shows(picture, sky(width))


@either_facing
@pytest.mark.parametrize("height", [0, 45])
@pytest.mark.parametrize("name", ["Solid", "Holed"])
def test_a_pivot_counts_from_the_bottom_left_and_mirrors(game, name, height, facing_right):
    world = game.start("plain", [])
    show(world, name, 100, 180, height, facing_right)
    assert_shows(world.render(), stand(sky(), SPRITES[name], 100, 180 - height, facing_right))


@either_facing
def test_scale_grows_the_picture_about_its_pivot(game, facing_right):
    world = game.start("plain", [])
    show(world, "Doubled", 100, 180, 20, facing_right)
    assert_shows(world.render(), stand(sky(), SPRITES["Solid"], 100, 160, facing_right, scale=2))


def test_an_heirs_own_sprite_takes_the_inherited_pivot(game):
    world = game.start("plain", [])
    show(world, "Heir", 100, 180)
    assert_shows(world.render(), stand(sky(), SPRITES["Other"], 100, 180))


@pytest.mark.parametrize("order", [1, -1], ids=["far first", "near first"])
@pytest.mark.parametrize("height", [0, 9])
def test_the_nearer_is_in_front_however_high_it_is(game, order, height):
    world = game.start("plain", [])
    for place in [("Solid", 100, 180, 0), ("Other", 104, 181, height)][::order]:
        show(world, *place)
    behind = stand(sky(), SPRITES["Solid"], 100, 180)
    assert_shows(world.render(), stand(behind, SPRITES["Other"], 104, 181 - height))


@either_facing
def test_translucent_pixels_blend_with_what_is_behind(game, facing_right):
    world = game.start("plain", [])
    show(world, "Glass", 100, 180, facing_right=facing_right)
    assert_shows(world.render(), stand(sky(), SPRITES["Glass"], 100, 180, facing_right), tolerance=1)


@either_width
@either_facing
@pytest.mark.parametrize("name", ["Holed", "Glass", "Huge"])
def test_sprites_are_clipped_at_every_edge(game, name, facing_right, width):
    for x in (-600, -10, 2, 150, width - 2, width + 10):
        for depth, height in [(180, 165), (180, 0), (240, 0), (180, 600)]:
            world = game.start("plain", [], width=width)
            show(world, name, x, depth, height, facing_right)
            expected = stand(sky(width), SPRITES[name], x, depth - height, facing_right)
            assert_shows(world.render(), expected, tolerance=int(name == "Glass"))


def test_a_crowd_is_drawn_from_far_to_near(game):
    random = np.random.default_rng(10)
    world = game.start("plain", [])
    crowd = [
        (int(depth), str(random.choice(["Solid", "Holed"])), *map(int, random.integers(0, [400, 60, 2])))
        for depth in random.permutation(np.arange(120, 217))
    ]
    for depth, name, x, height, facing_right in crowd:
        show(world, name, x, depth, height, facing_right)
    expected = sky()
    for depth, name, x, height, facing_right in sorted(crowd):
        stand(expected, SPRITES[name], x, depth - height, facing_right)
    assert_shows(world.render(), expected)


def test_a_foreground_layer_covers_the_entities(game):
    world = game.start("veiled", [])
    show(world, "Holed", 100, 216)
    expected = paste(stand(sky(), SPRITES["Holed"], 100, 216), IMAGES["veil"], 0, 0)
    assert_shows(world.render(), expected, tolerance=1)


@either_width
@pytest.mark.parametrize("camera", [0, 120, 600])
@pytest.mark.parametrize("level", ["parallax", "tiled", "drifting"])
def test_layers_scroll_by_their_parallax_and_drift(game, level, camera, width):
    world = scrolled(game, level, camera, width)
    expected = sky(width)
    for layer in LAYERS[level]:
        pixels = IMAGES[layer["image"]]
        left = int(layer.get("x", 0) - layer.get("parallax", 1) * camera + layer.get("drift", 0) * world.tick)
        period = pixels.shape[1]
        for each in range(left % period - period, width, period) if layer.get("repeat") else [left]:
            paste(expected, pixels, each, layer.get("y", 0))
    # The rows below hold the player's shadow.
    assert_shows(world.render()[:120], expected[:120], tolerance=3 if level == "parallax" else 0)


def test_entities_scroll_with_the_camera(game):
    world = scrolled(game, "plain", 120)
    show(world, "Solid", 150, 180, 100)
    assert_shows(world.render()[:120], stand(sky(), SPRITES["Solid"], 30, 80)[:120])


def test_palettes_swap_exact_colours_and_count_from_1(game):
    world = game.start("dyed", ["Unseen"])
    world.step(ticks=2)
    for n, entity in enumerate(each for each in world.entities if each.name == "Dyed"):
        entity.set("position_x", (100 + 50 * n) * UNITS_PER_PIXEL)
        entity.set("position_y", 180 * UNITS_PER_PIXEL)
        entity.set("is_facing_right", True)
    row = world.render()[177].tolist()
    first = [(1, 2, 3), GREEN, BLUE, NEAR_RED]
    assert [list(map(tuple, row[left : left + 4])) for left in (97, 147, 197, 247)] == [
        [RED, GREEN, BLUE, NEAR_RED],
        first,
        [GREEN, RED, BLUE, NEAR_RED],
        first,
    ]


def test_drawing_leaves_the_world_alone(classic):
    drawn, undrawn = classic.start(seed=4), classic.start(seed=4)
    for tick in range(300):
        for world in (drawn, undrawn):
            world.step(Button.ATTACK if tick % 9 == 0 else Button.RIGHT)
        drawn.render()
    assert drawn.checksum() == undrawn.checksum()
    assert np.array_equal(drawn.render(), undrawn.render())
