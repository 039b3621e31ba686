"""How a module's entities are drawn: order, colours, drawmethods and shadows."""

import io

import pytest
from PIL import Image

from engine import Button

from easel import BLUE, GREEN, HERO, RED, WHITE, Shot, act, multiplied, png, screened, weighed
from module_kit import PALETTE, ModuleKit

GOLD = (250, 200, 10)
GREY = (64, 64, 64)
SHADE = PALETTE[100]
CHEST = (100, 170)


@pytest.fixture
def kit(tmp_path):
    kit = ModuleKit(tmp_path).write("data/gold.act", act(i2=GOLD)).write("data/grey.act", act(i2=GREY))
    # Without the stock street's white post, only an eye is white.
    kit.write("data/bgs/street.png", png(320, 240, (3, 0, 150, 320, 240)))
    return kit.picture("data/sprites/shadow2.png", 28, 10, 100)


def posed(kit, lines, header=""):
    return kit.hero(f"{header}; anim idle; {lines}; frame")


def prop(kit, name, colour, header="", lines=""):
    """A block 40 px wide and 30 px tall."""
    kit.picture(f"data/chars/{name}.png", 40, 30, colour)
    return kit.model(
        name, f"type none; {header}; anim idle; offset 20 30; {lines}; frame data/chars/{name}.png"
    )


def test_a_figure_turns_about_its_feet(kit):
    posed(kit, "offset 45 100")
    assert Shot(kit).box(WHITE) == (109, 130, 115, 136)
    assert Shot(kit.level("facing 2")).box(WHITE) == (85, 130, 91, 136)


@pytest.mark.parametrize(
    ("depth", "header", "in_front"),
    [(189, "", False), (191, "", True), (191, "setlayer 1", False), (180, "setlayer 100", True)],
)
def test_the_nearer_is_in_front_unless_it_has_a_layer(kit, depth, header, in_front):
    prop(kit, "box", 20, header).level(f"spawn box; coords 100 {depth}; at 0")
    assert Shot(kit).at(*CHEST) == (PALETTE[20] if in_front else RED)


def test_a_rider_is_in_front_of_its_platform(kit):
    prop(kit, "box", 20, lines="platform 20 30 -20 -20 20 20 30 10")
    kit.level("spawn box; coords 200 200; at 0; spawn Dummy; coords 200 190 40; at 0")
    shot = Shot(kit, 200)
    assert (shot.at(200, 175), shot.at(200, 176)) == (RED, PALETTE[20])


def test_a_figure_that_ignores_quakes_is_not_drawn_higher(kit):
    assert Shot(kit.hero("noquake 0 1")).box(RED) == (90, 130, 110, 190)


def test_a_protected_player_blinks_under_an_arrow(kit):
    kit.picture("data/arrow.png", 8, 6, 20).hero("makeinv 1; parrow2 data/arrow.png -4 -80")
    world = kit.campaign("maxplayers 2").level("spawn2 200 30").start()
    world.step(ticks=10)
    world.join(1, "Hero")
    seen = {}
    while world.tick < 300:
        world.step()
        picture = world.render()
        seen[world.tick] = tuple(picture[170, 200]), tuple(picture[106, 196])
    assert [seen[tick][0] for tick in (189, 190, 199, 200, 289, 290)] == [GREEN, RED, RED, GREEN, RED, RED]
    assert [seen[tick][1] for tick in (189, 190, 289)] == [PALETTE[20], PALETTE[20], BLUE]


@pytest.mark.parametrize(("number", "colour"), [(0, RED), (1, GOLD), (2, GREY), (3, RED)])
def test_a_spawn_picks_a_colour_set(kit, number, colour):
    kit.dummy("alternatepal data/gold.act; alternatepal data/grey.act")
    assert Shot(kit.level(f"spawn Dummy; map {number}; coords 200 190; at 0")).at(200, 170) == colour


@pytest.mark.parametrize(("header", "colour"), [("palette data/gold.act", GOLD), ("palette none", GREY)])
def test_frames_take_the_models_palette_unless_it_has_none(kit, header, colour):
    kit.write("data/own.png", png(100, 104, (2, 40, 40, 60, 100), palette=[*PALETTE[:2], GREY, *PALETTE[3:]]))
    assert Shot(kit.hero(f"{header}; anim idle; frame data/own.png")).at(*CHEST) == colour


def test_a_true_colour_frame_keeps_its_colours_and_takes_a_drawmethod(kit):
    buffer = io.BytesIO()
    Image.new("RGB", (20, 20), GOLD).save(buffer, "png")
    kit.write("data/true.png", buffer.getvalue())
    kit.hero("alpha 2; anim idle; offset 10 20; drawmethod scale 2; frame data/true.png")
    assert Shot(kit).box(multiplied(GOLD, GREEN)) == (80, 146, 120, 186)


def test_a_shadow_without_its_picture_is_left_out(kit):
    assert Shot(kit.hero("shadow 5")).at(100, 188) == GREEN


def test_globalmap_wears_the_levels_palette(kit):
    kit.hero("globalmap 1").level("palette data/gold.act; setpalette 1; at 0")
    assert Shot(kit).at(*CHEST) == GOLD


@pytest.mark.parametrize(
    ("health", "colours"), [(51, [RED] * 4), (50, [GOLD, GOLD, RED, RED]), (20, [GREY, RED, GREY, RED])]
)
def test_a_dying_enemy_flashes_faster_as_it_weakens(kit, health, colours):
    kit.dummy("alternatepal data/gold.act; alternatepal data/grey.act")
    kit.level(f"spawn Dummy; health {health}; dying 1 50 20 2; coords 200 190; at 0")
    assert [Shot(kit, tick).at(200, 170) for tick in (45, 55, 65, 75)] == colours


# Of red (200, 40, 40) over green (40, 160, 60).
BLENDS = {
    1: (209, 175, 91),
    2: (31, 25, 9),
    3: (62, 94, 18),
    4: (162, 50, 18),
    5: (182, 189, 71),
    6: (120, 100, 50),
}


@pytest.mark.parametrize("mode", BLENDS)
def test_blend_modes(kit, mode):
    assert Shot(kit.hero(f"alpha {mode}")).at(*CHEST) == BLENDS[mode]


@pytest.mark.parametrize(
    ("lines", "colour"),
    [
        ("drawmethod flipx 0", BLENDS[1]),
        ("drawmethod alpha 0", RED),
        ("drawmethod 256 256 0 0 0 2", BLENDS[2]),
        ("drawmethod alpha 0; nodrawmethod", BLENDS[1]),
        ("drawmethod 256 256 0 0 0 0 1", GOLD),
        ("drawmethod alpha 0; drawmethod remap 1", GOLD),
        ("drawmethod alpha 0; drawmethod fillcolor 1_2_3", (1, 2, 3)),
        ("drawmethod 256 256 0 0 0 0 0 255", (255, 0, 0)),
        ("drawmethod alpha 6; drawmethod channel 0.2", weighed(RED, GREEN, (51, 51, 51))),
        ("drawmethod alpha 6; drawmethod channelg 0", weighed(RED, GREEN, (255, 0, 255))),
        ("drawmethod alpha 0; drawmethod tintmode 2; drawmethod tintcolor 64_64_64", multiplied(GREY, RED)),
        ("drawmethod tintmode 2; drawmethod tintcolor 64_64_64", screened(multiplied(GREY, RED), GREEN)),
    ],
)
def test_a_drawmethod_changes_colours(kit, lines, colour):
    assert Shot(posed(kit, lines, "alpha 1; alternatepal data/gold.act")).at(*CHEST) == colour


@pytest.mark.parametrize(
    ("lines", "body", "eye"),
    [
        ("drawmethod scale 2", (80, 66, 120, 186), (108, 74, 120, 86)),
        ("drawmethod 128 512", (95, 66, 105, 186), (102, 74, 105, 86)),
        ("drawmethod flipx 1", HERO, (90, 130, 96, 136)),
        ("drawmethod scalex -1", HERO, (90, 130, 96, 136)),
        ("drawmethod scaley -0.5", (90, 186, 110, 216), (104, 211, 110, 214)),
        ("drawmethod shiftx 1", (31, 126, 110, 186), (49, 130, 60, 136)),
        ("drawmethod rotate 90", (101, 176, 160, 196), (151, 190, 157, 196)),
        ("drawmethod clip 50 0 50 70", (100, 126, 110, 156), (104, 130, 110, 136)),
        ("drawmethod xrepeat 3; drawmethod xspan 50", (90, 126, 210, 186), (104, 130, 210, 136)),
        ("drawmethod yrepeat 2; drawmethod yspan -70", (90, 56, 110, 186), (104, 60, 110, 136)),
        ("drawmethod scale 0", None, None),
    ],
)
def test_a_drawmethod_changes_shapes(kit, lines, body, eye):
    shot = Shot(posed(kit, lines))
    assert (shot.box(RED, WHITE), shot.box(WHITE)) == (body, eye)


@pytest.mark.parametrize(("turns", "side"), [(0, 130), (1, 70)])
def test_fliprotate_mirrors_the_rotation_of_one_who_faces_left(kit, turns, side):
    posed(kit, f"drawmethod rotate 90; drawmethod fliprotate {turns}").level("facing 2")
    assert Shot(kit).at(side, 186) == RED


def test_an_unknown_drawmethod_setting_is_a_warning(kit):
    messages = [fault.message for fault in posed(kit, "drawmethod scael 2").load().diagnostics]
    assert "'scael' is no setting of 'drawmethod', and is skipped; did you mean 'scale'?" in messages


def test_a_huge_drawmethod_fills_the_screen(kit):
    posed(kit, "offset 50 70; drawmethod scale 1e30; drawmethod rotate 33", "gfxshadow 1")
    assert Shot(kit.level("light 2147483647 -2147483648; at 0")).box(RED) == (0, 40, 320, 240)


def test_an_alpha_mask_gives_each_pixel_its_opacity(kit):
    kit.write("data/mask.png", png(100, 104, (255, 40, 40, 60, 100), (60, 40, 80, 60, 100)))
    shot = Shot(posed(kit, "alphamask data/mask.png"))
    assert shot.at(100, 160) == weighed(RED, GREEN, [255] * 3)
    assert shot.at(100, 170) == weighed(RED, GREEN, [60] * 3)


ROUND_SHADOW = multiplied(SHADE, GREEN)
CAST_SHADOW = multiplied(GREY, GREEN)


@pytest.mark.parametrize(
    ("header", "lines", "box"),
    [
        ("shadow 2", "", (86, 181, 114, 191)),
        ("shadow 0", "fshadow 2", (86, 181, 114, 191)),
        ("shadow 2", "fshadow 0", None),
        ("shadow 2", "shadowcoords 80 110", (116, 191, 144, 201)),
        ("shadow 2; aironly 1", "", None),
    ],
)
def test_round_shadows(kit, header, lines, box):
    assert Shot(posed(kit, lines, header)).box(ROUND_SHADOW) == box


def test_a_shadow_stays_on_the_floor_under_a_jump(kit):
    shot = Shot(kit.hero("shadow 2"), 60, Button.JUMP)
    assert shot.box(RED)[3] < 150
    assert shot.box(ROUND_SHADOW) == (86, 181, 114, 191)


@pytest.mark.parametrize(
    ("terrain", "box"),
    [
        ("wall 50 232 0 0 100 100 72 20", (86, 161, 114, 171)),
        ("hole 50 232 0 0 100 100 72", None),
    ],
)
def test_a_shadow_lies_on_a_wall_and_not_over_a_hole(kit, terrain, box):
    kit.dummy("shadow 2").level(f"{terrain}; spawn1 20 30; spawn Dummy; coords 100 190 120; at 0")
    assert Shot(kit, 10).box(ROUND_SHADOW) == box


@pytest.mark.parametrize(
    ("events", "box"),
    [
        ("", (83, 171, 90, 185)),
        ("light -256 128; at 0", (110, 156, 139, 185)),
        ("light 0 -128; at 0", (90, 186, 110, 216)),
        ("shadowcolor -1; at 0", None),
    ],
)
def test_a_cast_shadow_follows_the_light(kit, events, box):
    assert Shot(kit.hero("gfxshadow 1").level(events)).box(CAST_SHADOW) == box


@pytest.mark.parametrize(
    ("events", "colour"),
    [
        ("shadowcolor 250_200_10; at 0", multiplied(GOLD, GREEN)),
        ("shadowcolor -2; at 0", multiplied(RED, GREEN)),
        ("shadowalpha -1; at 0", GREY),
        ("shadowalpha 6; at 0; shadowopacity 100; at 0", weighed(GREY, GREEN, [100] * 3)),
        ("shadowalpha -1; at 500", CAST_SHADOW),
    ],
)
def test_events_colour_cast_shadows(kit, events, colour):
    assert Shot(kit.hero("gfxshadow 1").level(f"light 0 -128; at 0; {events}")).at(95, 190) == colour


def test_lifebar_txt_colours_cast_shadows(kit):
    kit.write("data/lifebar.txt", "shadowcolor 50 70 190\n").hero("gfxshadow 1").level("light 0 -128; at 0")
    assert Shot(kit).at(95, 190) == multiplied(BLUE, GREEN)
