"""How a level's layers are drawn."""

import io

import pytest
from PIL import Image

import engine

from easel import BLUE, GREEN, HERO, RED, WHITE, Shot, act, png, screened, weighed
from module_kit import PALETTE, ModuleKit, shared_module

MARK = PALETTE[20]
POST = "data/bgs/post.png"
STRIPED = "data/bgs/striped.png"
BLOCK = "data/bgs/block.png"
# The camera starts at the far end of the stock level, 960 px along.
SCROLLED = "direction left"


@pytest.fixture
def kit(tmp_path):
    kit = ModuleKit(tmp_path).picture(BLOCK, 30, 20, 20)
    kit.write(POST, png(320, 240, (20, 200, 50, 204, 200)))
    return kit.write(STRIPED, png(320, 240, (20, 200, 0, 201, 240), (21, 0, 90, 320, 91), ground=4))


def test_panels_lie_in_their_order_over_the_background(kit):
    kit.write("data/bgs/a.png", png(100, 240, (20, 0, 150, 100, 240)))
    kit.write("data/bgs/b.png", png(100, 240, (21, 0, 150, 100, 240)))
    shot = Shot(kit.level("panel data/bgs/a.png; panel data/bgs/b.png; order ba; order Ab"))
    assert shot.box(MARK) == (100, 146, 300, 236)
    assert [shot.at(x, 200) for x in (99, 300)] == [PALETTE[21]] * 2
    assert shot.at(150, 145) == BLUE
    assert shot.box(RED) == HERO


def test_the_last_panel_gives_the_width_of_all(kit):
    kit.write("data/bgs/a.png", png(200, 240, (20, 0, 150, 1, 240)))
    shot = Shot(
        kit.picture("data/bgs/b.png", 150, 240).level("panel data/bgs/a; panel data/bgs/b; order aaa")
    )
    assert shot.columns(MARK, 200) == [0, 150, 300]


def test_the_background_tiles_at_half_speed(kit):
    shot = Shot(kit.level(f"background {STRIPED}; {SCROLLED}"))
    assert shot.columns(MARK, 60) == [(200 - 960 // 2) % 320]
    assert shot.at(300, 90) == PALETTE[21]


def test_index_zero_is_black_in_a_background(kit):
    assert Shot(kit.level(f"background {POST}")).at(100, 60) == (0, 0, 0)


def test_a_background_may_be_true_colour(kit):
    buffer = io.BytesIO()
    Image.new("RGB", (320, 240), (11, 22, 33)).save(buffer, "png")
    kit.write("data/bgs/true.png", buffer.getvalue())
    assert Shot(kit.level("background data/bgs/true.png")).at(100, 60) == (11, 22, 33)


@pytest.mark.parametrize(("text", "moved"), [("bgspeed 3", -20), ("bgspeed 3 1", 21), ("rock 1", -7)])
def test_the_background_drifts(kit, text, moved):
    assert Shot(kit.level(f"background {STRIPED}; {text}"), 104).columns(MARK, 60) == [200 + moved]


@pytest.mark.parametrize(("text", "moved"), [("vbgspeed 3", -20), ("direction down", -26)])
def test_the_background_climbs_while_the_floor_stays(kit, text, moved):
    shot = Shot(kit.level(f"background {STRIPED}; {text}"), 104)
    assert shot.at(300, 90 + moved) == PALETTE[21]
    assert (shot.at(300, 145), shot.at(300, 146)) == (BLUE, GREEN)


def test_a_layer_has_its_own_speed_place_gaps_and_repeats(kit):
    shot = Shot(kit.level(f"bglayer {BLOCK} 0.75 0 300 50 10 5 3 2 1; {SCROLLED}"))
    assert shot.box(MARK) == (60, 50, 170, 95)
    assert [shot.at(89, 50), shot.at(90, 50), shot.at(100, 50), shot.at(60, 70)] == [MARK, BLUE, MARK, BLUE]


def test_a_solid_layers_width_is_rounded_down_to_a_multiple_of_four(kit):
    assert Shot(kit.level(f"bglayer {BLOCK} 0 0 60 50 0 0 2 1")).box(MARK) == (60, 50, 60 + 2 * 28, 70)


@pytest.mark.parametrize(
    ("layer", "over_floor", "over_hero"),
    [
        (f"bglayer {BLOCK}", False, False),
        (f"layer {BLOCK} 150", True, False),
        (f"layer {BLOCK} 191", True, True),
        (f"fglayer {BLOCK} 0", True, True),
        (f"fglayer {BLOCK} -100", True, False),
    ],
)
def test_layers_are_drawn_by_depth(kit, layer, over_floor, over_hero):
    shot = Shot(kit.level(f"{layer} 0 0 90 160 0 0 1 1"))
    assert shot.at(115, 170) == (MARK if over_floor else GREEN)
    assert shot.at(100, 170) == (MARK if over_hero else RED)


@pytest.mark.parametrize(
    ("arguments", "post", "beside"),
    [("0 0", MARK, (0, 0, 0)), ("1 0", MARK, BLUE), ("0 1", screened(MARK, BLUE), BLUE)],
)
def test_a_layer_may_be_cut_out_or_blended(kit, arguments, post, beside):
    shot = Shot(kit.level(f"bglayer {POST} 0 0 0 0 0 0 1 1 {arguments}"))
    assert (shot.at(200, 60), shot.at(199, 60)) == (post, beside)


def test_a_layer_may_have_an_alpha_mask(kit):
    kit.picture("data/bgs/mask.png", 30, 20, 100)
    shot = Shot(kit.level(f"alphamask data/bgs/mask.png; bglayer {BLOCK} 0 0 50 50 0 0 1 1"))
    assert shot.at(60, 60) == weighed(MARK, BLUE, [100] * 3)


def test_front_panels_take_turns_and_outrun_the_floor(kit):
    kit.write("data/bgs/other.png", png(320, 240, (21, 100, 50, 104, 200)))
    shot = Shot(kit.level(f"frontpanel {POST}; frontpanel data/bgs/other.png; {SCROLLED}"))
    # 960 * 1.4 is four panels and 64 px.
    assert shot.box(MARK) == (200 - 64, 46, 204 - 64, 196)
    assert shot.box(PALETTE[21]) is None


def test_a_panels_screen_layer_lightens_it(kit):
    shot = Shot(kit.level(f"panel data/bgs/street.png none {POST}"))
    assert shot.at(200, 170) == screened(MARK, GREEN)


@pytest.mark.parametrize(("tick", "index"), [(1, 131), (66, 131), (67, 133), (133, 135), (199, 129)])
def test_neon_colours_go_round(kit, tick, index):
    kit.write("data/bgs/neon.png", png(320, 240, (129, 200, 60, 210, 70), (20, 220, 60, 230, 70)))
    shot = Shot(kit.level("panel data/bgs/street.png data/bgs/neon.png"), tick)
    assert (shot.at(205, 60), shot.at(225, 60)) == (PALETTE[index], MARK)


@pytest.mark.parametrize(
    ("kind", "tick", "lift"), [(1, 10, 2), (1, 260, 9), (1, 660, 0), (2, 260, 0), (2, 280, 4), (3, 60, 3)]
)
def test_rocking_lifts_the_floor_and_all_on_it(kit, kind, tick, lift):
    shot = Shot(kit.level(f"rock {kind}"), tick)
    assert shot.box(GREEN)[1] == 146 - lift
    assert shot.box(RED)[1] == HERO[1] - lift


@pytest.fixture
def shore(kit):
    kit.picture("data/bgs/low.png", 320, 50, 4)
    return kit.write("data/bgs/sea.png", png(320, 44, (20, 200, 0, 202, 44), ground=21))


def test_water_ripples_below_the_background(shore):
    shot = Shot(shore.level("background data/bgs/low.png; water data/bgs/sea.png 6"), 257)
    assert shot.box(MARK, PALETTE[21]) == (0, 50, 320, 94)
    assert [shot.columns(MARK, 50 + row)[0] for row in (0, 10, 20, 30, 40)] == [200, 206, 200, 194, 200]
    assert Shot(shore, 257 + 64).columns(MARK, 60)[0] == 194


def test_water_under_a_rocking_level_widens_toward_the_viewer(shore):
    shore.write("data/bgs/sea.png", png(320, 44, (20, 20, 0, 22, 44), ground=21))
    shot = Shot(shore.level("background data/bgs/low.png; water data/bgs/sea.png 6; rock 1"), 1)
    # The picture's left edge is in the middle of the screen; eleven rows down it is twice as large.
    assert shot.columns(MARK, 50) == [180, 181]
    assert shot.columns(MARK, 61) == pytest.approx([200, 201, 202, 203], abs=1)


def test_a_mirror_shows_the_hero_behind_the_panels(kit):
    shot = Shot(kit.level("mirror 1; spawn1 100 20"))
    # The glass is at depth 155, so one at 180 is seen at 130.
    assert shot.box(RED) == (90, 66, 110, 176)


def test_scenery_stands_still_while_a_text_is_shown(kit):
    kit.model("sign", "type text; anim idle; delay 100; frame none")
    kit.level(f"background {STRIPED}; bgspeed 30; spawn sign; coords 0 190; at 0")
    early, late, after = (Shot(kit, tick).columns(MARK, 60) for tick in (20, 150, 250))
    assert early == late != after


def test_a_quake_moves_the_floor_and_the_hero_but_not_the_background(kit):
    kit.hero("anim idle; quakeframe 1 1 20; frame; delay 100; frame").level(f"background {STRIPED}")
    shot = Shot(kit, 23)
    assert (shot.box(GREEN)[1], shot.box(RED)[1]) == (146 + 20, HERO[1] + 20)
    assert shot.at(300, 90) == PALETTE[21]


def test_a_hole_with_no_shape_shows_the_modules_hole_picture(kit):
    kit.picture("data/sprites/hole.png", 100, 45, 20)
    assert Shot(kit.level("hole 200")).box(MARK) == (200, 195, 300, 240)
    assert Shot(kit.level("hole 200 232 0 0 50 50 30")).box(MARK) is None


def test_setpalette_recolours_the_layers_but_not_the_hero(kit):
    kit.write("data/dusk.act", act(i2=(1, 1, 1), i3=(10, 20, 30), i4=(40, 50, 60)))
    shot = Shot(kit.level("palette data/dusk.act; setpalette 1; at 0"))
    assert [shot.at(200, 200), shot.at(200, 60), shot.at(100, 170)] == [(10, 20, 30), (40, 50, 60), RED]


@pytest.mark.parametrize(
    "text",
    [
        f"bglayer {BLOCK} 1e30 -1e30 2147483647 -2147483648 -30 -2147483648 -1 -1",
        f"bglayer {BLOCK} 0 0 0 0 2147483647 0 2147483647 1 0 9 1 99999 0 1e30 1e30",
        f"fglayer {BLOCK} 2147483647 0 0 0 0 0 0 -1 -1 0 0 3 0.00001 0 2; bgspeed 1e30",
        f"layer {BLOCK} -2147483648 0 0 0 0 0 0 -1 -1 0 0 3 1e30 -1 1; rock 7",
    ],
)
def test_wild_numbers_are_drawn_without_harm(kit, text):
    assert Shot(kit.level(f"{text}; layer {BLOCK} 2147483647 1 1 0 50 0 0 1 1")).at(5, 55) == MARK


def test_faults_in_scenery_are_warnings_with_their_lines(kit):
    game = kit.level("panel data/bgs/street.png; order ab1; bglayer data/bgs/lost.png").load()
    messages = " ".join(fault.message for fault in game.diagnostics if fault.file.endswith("1.txt"))
    assert "no panel 'b'" in messages
    assert "'1' names no panel" in messages
    assert "no picture 'data/bgs/lost.png'" in messages


def test_drawing_leaves_the_world_alone_and_follows_a_restore(shore):
    world = shore.level("background data/bgs/low.png; water data/bgs/sea.png 6; rock 1; bgspeed 5").start()
    world.step(ticks=50)
    saved, checksum, picture = world.snapshot(), world.checksum(), world.render().copy()
    assert world.checksum() == checksum
    world.step(ticks=77)
    assert (world.render() != picture).any()
    world.restore(saved)
    assert (world.render() == picture).all()


def test_large_pictures_are_let_go_at_a_change_of_level_and_come_back(kit):
    for number in range(3):
        kit.picture(f"data/bgs/vast{number}.png", 4000, 3000, 20 + number)
    kit.level("; ".join(f"bglayer data/bgs/vast{number}.png" for number in range(3))).level(number=2)
    game = kit.load()
    album = game._compiled.view.album
    first, second = (game.start(level=level, players=["Hero"]) for level in (1, 2))
    assert album.size == 0
    picture = first.render().copy()
    assert album.size > 3 * 4000 * 3000
    second.render()
    assert album.size < 1 << 20
    assert (first.render() == picture).all()


def test_an_arena_has_a_bare_floor(kit):
    world = kit.load().arena()
    world.spawn("Hero", x=100, depth=190)
    picture = world.render()
    assert tuple(picture[170, 100]) == RED
    assert tuple(picture[200, 200]) not in (tuple(picture[60, 200]), GREEN, WHITE)


@pytest.mark.parametrize("name", ["beats-of-rage", "double-dragon-unlimited"])
def test_every_level_of_a_real_module_fills_the_screen(name):
    game = engine.load(shared_module(name))
    for level in game.levels[:14]:
        world = game.start(level=level, players=game.players[:1])
        world.step(ticks=10)
        assert world.render().any(axis=2).mean() > 0.5, level
