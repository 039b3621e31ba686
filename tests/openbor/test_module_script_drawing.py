"""What scripts draw. Up to "Beltline's own", every `Shot` also holds in OpenBOR."""

import numpy as np
import pytest
from module_script_kit import error_of, hook, logged, run, stage

from engine import Button
from engine.shell.module.presenter import ModulePresenter

from easel import BLUE, GREEN, HERO, RED, WHITE, Shot, act, png

INK, PAPER = (250, 200, 10), (10, 20, 30)
START = 'int ink = rgbcolor(250, 200, 10); void flag = loadsprite("data/flag.png");'
SCREEN = 'void screen = getglobalvar("screen"); if (!screen) { screen = allocscreen(40, 20); }'
SCREEN += 'setglobalvar("screen", screen);'
FLAG = png(16, 12, (1, 2, 3, 12, 9), (5, 2, 3, 4, 5))
"""White, 10 by 6 within clear margins, with a spot in its top left corner."""
SPOT = (5, 35, 65)


def painter(kit, body, level="", command="updatedscript"):
    kit.write("data/flag.png", FLAG)
    return kit.level(f"{hook(kit, command, START + body)}; {level}")


def drawn(kit, body, level=""):
    return Shot(painter(kit, body, level))


def common(**properties):
    return "".join(f'changedrawmethod(NULL(), "{name}", {value});' for name, value in properties.items())


def flag_box(shot):
    """The stock level's own white is left of column 110."""
    shot.pixels[:, :110] = 0
    return shot.box(WHITE, SPOT)


@pytest.mark.parametrize(
    ("body", "box", "area"),
    [
        ("drawbox(150, 60, 30, 20, 500, ink);", (150, 60, 180, 80), 600),
        ("drawbox(-10, 230, 30, 50, 500, ink);", (0, 230, 20, 240), 200),
        ("drawbox(150, 60, -30, 20, 500, ink);", None, 0),
        ("drawdot(150.9, 60, 500, ink);", (150, 60, 151, 61), 1),
        ("drawline(150, 60, 180, 70, 500, ink);", (150, 60, 181, 71), 31),
        ("drawline(150, 90, 143, 60, 500, ink);", (143, 60, 151, 91), 31),
        ("drawline(-50, 60, 900, 60, 500, ink);", (0, 60, 320, 61), 320),
    ],
)
def test_shapes(kit, body, box, area):
    shot = drawn(kit, body)
    assert (shot.box(INK), shot.where(INK).sum()) == (box, area)


def test_a_blended_box_is_drawn_once_in_a_picture(kit):
    assert drawn(kit, "drawbox(150, 60, 9, 9, 500, ink, 6);").at(152, 62) == (150, 135, 100)


@pytest.mark.parametrize(("z", "colour"), [(189, RED), (191, INK)])
def test_z_sorts_among_the_entities(kit, z, colour):
    shot = drawn(kit, f"drawbox(80, 150, 40, 10, {z}, ink);")
    assert (shot.at(85, 155), shot.at(100, 155)) == (INK, colour)


def test_order_sorts_sprites_at_one_z(kit):
    shot = drawn(kit, "drawsprite(flag, 150, 60, 500, 2); drawsprite(flag, 148, 58, 500, 1);")
    assert (shot.at(152, 63), shot.at(150, 61)) == (SPOT, SPOT)


@pytest.mark.parametrize(
    ("method", "box"),
    [
        ({}, (152, 63, 162, 69)),
        ({"scalex": 512, "scaley": 768}, (154, 69, 174, 87)),
        ({"scalex": 512, "enabled": 0}, (152, 63, 162, 69)),
        ({"scalex": 512, "reset": 1}, (152, 63, 162, 69)),
        ({"flipx": 1}, (138, 63, 148, 69)),
        ({"flipy": 1}, (152, 51, 162, 57)),
        ({"centerx": 7, "centery": 4}, (145, 59, 155, 65)),
        ({"rotate": 90}, (142, 62, 147, 72)),
        ({"shiftx": 256}, (156, 63, 171, 69)),
        ({"xrepeat": 3, "xspan": 20, "yrepeat": 2, "yspan": 10}, (152, 63, 202, 79)),
        ({"clip": "154, 64, 5, 3"}, (154, 64, 159, 67)),
        ({"clipx": 154, "clipy": 64, "clipw": 5, "cliph": 3}, (154, 64, 159, 67)),
    ],
)
def test_the_common_drawmethod_shapes_a_sprite(kit, method, box):
    assert flag_box(drawn(kit, common(**method) + "drawsprite(flag, 150, 60, 500);")) == box


@pytest.mark.parametrize(
    ("method", "colour"),
    [
        ({"fillcolor": "ink"}, INK),
        ({"alpha": 6}, (152, 162, 222)),
        ({"alpha": 6, "channelr": 255, "channelg": 0, "channelb": 128}, (254, 69, 221)),
        ({"tintmode": 2, "tintcolor": "ink"}, (249, 199, 9)),
    ],
)
def test_the_common_drawmethod_colours_a_sprite(kit, method, colour):
    assert drawn(kit, common(**method) + "drawsprite(flag, 150, 60, 500);").at(158, 67) == colour


def test_a_sprite_takes_a_mask(kit):
    kit.write("data/mask.png", png(16, 12, (128, 2, 3, 12, 9)))
    shot = drawn(kit, 'drawsprite(loadsprite("data/flag.png", "data/mask.png"), 150, 60, 500);')
    assert shot.at(158, 67) == (152, 162, 221)


def test_pictures_are_measured_without_their_margins(kit):
    kit.write("data/flag.png", FLAG)
    names = ("width", "height", "srcwidth", "srcheight", "centerx", "centery")
    body = START + "".join(f'log(getgfxproperty(flag, "{name}"));' for name in names)
    body += 'log(getgfxproperty(allocscreen(42, 9), "width"));'
    body += 'log(getgfxproperty(getentityproperty(self, "sprite"), "centery"));'
    assert run(kit, body) == ["10", "6", "10", "6", "-2", "-3", "40", "60"]


def test_text(kit):
    assert flag_box(drawn(kit, 'drawstring(150, 60, 0, "ab" + 1);')) == (150, 60, 165, 67)
    assert flag_box(drawn(kit, 'drawstring(150, 60, 1, "a\\nbc");')) == (150, 60, 160, 75)
    assert run(kit, 'log(strwidth("abc", 0));') == ["15"]


def test_a_text_object_stays_until_it_is_cleared_or_due(kit):
    world = stage(
        kit,
        {
            6: 'settextobj(3, 150, 60, 0, 0, "ab"); settextobj(4, 200, 60, 0, 0, 7, 50);',
            20: 'changetextobjproperty(3, "y", 50); log(gettextobjproperty(3, "text"));',
            60: 'log(gettextobjproperty(4, "x")); log(gettextobjproperty(3, "y"));',
            70: "cleartextobj(3);",
        },
    )
    seen = []
    for ticks in 15, 25, 25, 15:
        world.step(ticks=ticks)
        seen.append([tuple(world.render()[y, x]) == WHITE for x, y in ((151, 61), (151, 51), (201, 61))])
    assert seen == [[True, False, True], [False, True, True], [False, True, False], [False] * 3]
    assert logged(world) == ["ab", "0", "50"]


def test_drawing_on_a_screen(kit):
    shot = drawn(
        kit,
        SCREEN
        + """clearscreen(screen); drawboxtoscreen(screen, 30, 10, 50, 50, ink);
        drawdottoscreen(screen, 0, 0, ink); drawlinetoscreen(screen, 0, 19, 5, 19, ink);
        drawspritetoscreen(flag, screen, 0, 0); drawstringtoscreen(screen, 20, 0, 0, "a");
        drawscreen(screen, 150, 60, 500); drawscreen(screen, 200, 60, 500, 0);""",
    )
    points = (0, 0), (5, 19), (39, 19), (2, 3), (21, 1), (15, 15), (40, 19)
    assert [shot.at(150 + x, 60 + y) for x, y in points] == [INK, INK, INK, SPOT, WHITE, (0, 0, 0), BLUE]
    assert (shot.at(200, 60), shot.at(215, 75)) == (INK, BLUE)


def test_a_screen_keeps_its_picture_until_it_is_cleared(kit):
    count = 'int n = getglobalvar("n"); n = n ? n + 1 : 1; setglobalvar("n", n);'
    body = "if (n == 3) { clearscreen(screen); } if (n < 6) { drawdottoscreen(screen, n, 0, ink); }"
    shot = drawn(kit, SCREEN + count + body + "drawscreen(screen, 150, 60, 500);")
    assert shot.columns(INK, 60) == [153, 154, 155]


ZOOM = f"""
    void screen = getglobalvar("screen"); if (!screen) {{ screen = allocscreen(320, 240); }}
    setglobalvar("screen", screen); {common(reset=1)} drawbox(0, 50, 8, 8, 2000, ink);
    clearscreen(screen); drawspriteq(screen, 0, openborconstant("MIN_INT"), 1000, -50, -100);
    {common(scalex=512, scaley=512)} drawscreen(screen, 0, 0, 1001);
    drawspriteq(NULL(), 0, 1001, openborconstant("MAX_INT"), 0, 0); clearspriteq();
"""


def test_zooming_the_scene(kit):
    shot = drawn(kit, ZOOM)
    assert (shot.box(RED), shot.box(INK)) == ((80, 52, 120, 172), (0, 50, 8, 58))


def test_clearing_the_queue_drops_the_scene_only_once_it_is_there(kit):
    body = "drawdot(150, 60, 500, ink); clearspriteq(); drawdot(151, 60, 500, ink);"
    late, early = drawn(kit, body), Shot(painter(kit, body, command="updatescript"))
    assert (late.box(RED), late.columns(INK, 60)) == (None, [151])
    assert (early.box(RED), early.columns(INK, 60)) == (HERO, [151])


def test_water_bends_a_screen(kit):
    post = SCREEN + "clearscreen(screen); drawboxtoscreen(screen, 20, 0, 1, 20, ink);"
    ripples = common(watermode=2, amplitude=4, wavelength=8, wavespeed=2, wavetime=32)
    shot = drawn(kit, post + ripples + "drawscreen(screen, 150, 60, 500);")
    assert [shot.columns(INK, row) for row in (60, 62, 64)] == [[174], [170], [166]]
    plane = common(reset=1, watermode=3, beginsize=1, endsize=5, perspective=0)
    shot = drawn(kit, post + plane + "drawscreen(screen, 140, 60, 500);")
    assert len(shot.columns(INK, 60)) == 1
    assert len(shot.columns(INK, 79)) in (4, 5)


def worn(kit, body, hero=""):
    return Shot(kit.hero(f"{hook(kit, 'ondrawscript', body)}; {hero}"))


OWN = 'void own = get_entity_property(self, openborconstant("ENTITY_PROPERTY_DRAWMETHOD"));'


def modern(pointer, name, value):
    return f'set_drawmethod_property({pointer}, openborconstant("DRAWMETHOD_PROPERTY_{name}"), {value});'


ENABLED = 'openborconstant("DRAWMETHOD_CONFIG_ENABLED")'


@pytest.mark.parametrize(
    ("body", "box"),
    [
        ('changedrawmethod(self, "scalex", 512);', HERO),
        ('changedrawmethod(self, "scalex", 512); changedrawmethod(self, "flag", 1);', (80, 126, 120, 186)),
        (
            'changedrawmethod(self, "reset", 1); changedrawmethod(self, "clip", -5, -30, 8, 9);',
            (95, 156, 103, 165),
        ),
        ("setdrawmethod(self, 1, 128, 256, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL(), 0, 10);", (95, 116, 105, 176)),
        (OWN + modern("own", "CONFIG", ENABLED) + modern("own", "SCALE_Y", 128), (90, 156, 110, 186)),
        (
            OWN + "void spare = allocate_drawmethod();" + modern("spare", "SCALE_X", 128)
            + "copy_drawmethod(own, spare);",
            (95, 126, 105, 186),
        ),
    ],
)  # fmt: skip
def test_an_entitys_drawmethod(kit, body, box):
    assert worn(kit, body).box(RED) == box


def test_copying_on_to_the_default_drawmethod_goes_the_other_way(kit):
    copy = 'copy_drawmethod(openborvariant("drawmethod_default"), openborvariant("drawmethod_common"));'
    body = f'changedrawmethod(NULL(), "scalex", 512); {copy} log(getdrawmethod(NULL(), "scalex"));'
    assert run(kit, body) == ["256"]


def test_a_new_drawmethod_is_plain(kit):
    names = ("scalex", "alpha", "remap", "enabled", "channelr", "xrepeat")
    body = "".join(f'log(getdrawmethod(self, "{name}"));' for name in names)
    assert run(kit, body) == ["256", "-1", "-1", "0", "255", "1"]


@pytest.mark.parametrize(
    "body",
    [
        'changeentityproperty(self, "colourmap", 1);',
        'changedrawmethod(self, "enabled", 1); changedrawmethod(self, "remap", 1);',
        """changedrawmethod(self, "enabled", 1);
        changedrawmethod(self, "table", getentityproperty(self, "colourtable", 0));""",
        """changeentityproperty(self, "colourmap", 1); void table = getentityproperty(self, "colourmap");
        changeentityproperty(self, "colourmap", 0);
        changedrawmethod(self, "enabled", 1); changedrawmethod(self, "table", table);""",
    ],
)
def test_colour_tables(kit, body):
    kit.write("data/ink.act", act(i2=INK))
    assert worn(kit, body, "alternatepal data/ink.act").box(INK) == HERO


def test_an_entity_wears_another_models_table(kit):
    kit.write("data/ink.act", act(i2=INK))
    table = 'openborconstant("ENTITY_PROPERTY_COLORSET_TABLE")'
    body = f"set_entity_property(self, {table}, get_entity_property(foe, {table}));"
    world = stage(kit, {6: body}, dummy="palette data/ink.act")
    world.step(ticks=10)
    assert tuple(world.render()[160, 100]) == INK


@pytest.mark.parametrize(
    ("sprite", "box"),
    [
        ('"sprite"', (190, 60, 210, 120)),
        ('"spritea", "sprite", openborconstant("ANI_TURN"), 1', (240, 160, 248, 166)),
        ('"icon", "default"', (200, 120, 208, 126)),
    ],
)
def test_an_entitys_sprites(kit, sprite, box):
    kit.picture("data/small.png", 8, 6, 2)
    hero = "icon data/small.png; anim turn; frame; offset -40 -40; frame data/small.png"
    shot = worn(kit, f"drawsprite(getentityproperty(self, {sprite}), 200, 120, 500);", hero)
    shot.pixels[:, :110] = 0
    assert shot.box(RED) == box


def test_changing_the_levels_palette(kit):
    kit.write("data/night.act", act(i3=PAPER))
    body = 'changepalette(1); log(openborvariant("current_palette") + "/" + openborvariant("numpalettes"));'
    assert drawn(kit, body, "palette data/night.act").at(200, 200) == PAPER
    world = kit.start()
    world.step()
    assert logged(world) == ["1/1"]
    assert drawn(kit, "changepalette(1); changepalette(2);", "palette data/night.act").at(200, 200) == GREEN


def test_changing_the_light(kit):
    kit.hero("gfxshadow 1")
    shot = drawn(kit, "changelight(0, -128); changeshadowcolor(ink, 0);")
    assert shot.box(INK) == (90, 186, 110, 216)
    body = 'changelight(NULL(), 9); log(openborvariant("lightx") + " " + openborvariant("lightz"));'
    assert run(kit, body) == ["128 9"]


@pytest.mark.parametrize(
    ("name", "value", "box"),
    [
        ("xoffset", 170, (172, 63, 182, 69)),
        ("zoffset", 70, (152, 73, 162, 79)),
        ("xrepeat", 2, (152, 63, 178, 69)),
        ("enabled", 0, None),
        ("alpha", 2, None),
    ],
)
def test_changing_a_layer(kit, name, value, box):
    level = "fglayer data/flag.png 0 0 0 150 60 0 0 1 1 1"
    assert flag_box(drawn(kit, f'changelayerproperty("fglayer", 0, "{name}", {value});', level)) == box


def test_reading_a_layer(kit):
    body = 'log(getlayerproperty("background", 0, "xratio")); log(getlayerproperty("panel", 0, "z"));'
    assert run(kit, body) == ["0.500000", "110"]


# Beltline's own


@pytest.mark.parametrize(("z", "is_over_bar"), [(5000, False), (20000, True)])
def test_z_sorts_against_the_hud(kit, z, is_over_bar):
    game = painter(kit, f"drawbox(0, 0, 320, 40, {z}, ink);").load()
    world = game.start(level=1, players=["Hero"])
    world.step(ticks=30)
    frame = ModulePresenter(game).frame(world)
    others = {tuple(pixel) for pixel in frame[:40].reshape(-1, 3)} - {INK}
    assert WHITE in others, "the text is above both"
    assert (len(others) == 1) == is_over_bar
    assert (frame[40:] == world.render()[40:]).all()


def test_what_is_drawn_between_pictures_fills_the_next_one(kit):
    world = stage(kit, {13: "drawdot(150, 60, 500, rgbcolor(250, 200, 10));"})
    shown = []
    for _ in range(25):
        world.step()
        shown += [world.tick] * (tuple(world.render()[60, 150]) == INK)
    assert shown == [15, 16, 17]


def test_a_snapshot_holds_all_that_was_drawn(kit):
    body = """
        int n = getglobalvar("n"); n = n ? n + 1 : 1; setglobalvar("n", n);
        drawdottoscreen(screen, n, 0, ink);
        drawscreen(screen, 150, 60, 500); settextobj(n, 6 * n, 80, 0, 0, "a"); drawsprite(flag, n, 50, 500);
        changelayerproperty("panel", 0, "zoffset", n);"""
    kit.hero(hook(kit, "ondrawscript", 'changedrawmethod(self, "rotate", 9 + getdrawmethod(self, "rotate"));'
        'changedrawmethod(self, "enabled", 1);'))  # fmt: skip
    world = painter(kit, SCREEN + body).start()
    moments = []
    for _ in range(3):
        moments.append((world.snapshot(), world.render().copy()))
        world.step(ticks=20)
    for snapshot, picture in moments[1], moments[0]:
        world.restore(snapshot)
        assert (world.render() == picture).all()
    world.step(ticks=40)
    assert (world.render() == moments[2][1]).all()
    assert not (moments[1][1] == moments[2][1]).all()
    assert not world.script_errors


def test_a_levels_event_takes_the_palette_back(kit):
    kit.write("data/night.act", act(i3=PAPER)).write("data/day.act", act(i3=INK))
    level = "palette data/night.act; palette data/day.act; setpalette 2; at 20"
    world = stage(kit, {6: "changepalette(1);"}, level=level)
    world.step(ticks=10)
    assert tuple(world.render()[230, 10]) == PAPER
    world.step(Button.RIGHT, ticks=400)
    assert tuple(world.render()[230, 10]) == INK


def test_a_drawmethod_leaves_with_its_entity(kit):
    inked = "setdrawmethod(foe, 1, 256, 256, 0, 0, 0, 0, 0, rgbcolor(250, 200, 10));"
    world = stage(kit, {6: inked, 11: "killentity(foe);"})
    world.step(ticks=10)
    assert tuple(world.render()[160, 130]) == INK
    world.step(ticks=2)
    world.spawn("Dummy", 130, 190)
    assert tuple(world.render()[160, 130]) == RED


def test_a_sprite_goes_on_to_the_next_level(kit):
    first = painter(kit, 'setglobalvar("kept", flag);').start()
    first.step(ticks=5)
    kit.level(hook(kit, "updatedscript", 'drawsprite(getglobalvar("kept"), 150, 60, 500);'))
    world = kit.load().start(level=1, players=["Hero"], carry=first.carry)
    world.step(ticks=5)
    assert tuple(world.render()[63, 152]) == SPOT


def test_a_missing_picture_is_null_and_one_warning(kit):
    world = painter(kit, 'void no = loadsprite("data/no.png"); drawsprite(no, 0, 0, 0); log(!no);').start()
    world.step(ticks=10)
    lines = world.read_log()
    assert [line.text for line in lines if line.kind != "log"] == [
        "a script asks for the picture 'data/no.png', which is missing"
    ]
    assert {line.text for line in lines if line.kind == "log"} == {"1"}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("drawsprite(self, 0, 0, 0);", "needs a sprite"),
        ('drawbox(0, 0, "a", 0, 0, 0);', "needs a finite number"),
        ("clearscreen(self);", "needs a screen"),
        ("allocscreen(5000, 1);", "from 0 to 4095"),
        ('getgfxproperty(self, "width");', "needs a sprite or a screen"),
        ('changedrawmethod(self, "table", self);', "needs a colour table"),
        ("void d = allocate_drawmethod(); free(d);" + modern("d", "ROTATE", 1), "still exists"),
        ("int i; for (i = 0; i < 300; i++) { allocate_drawmethod(); }", "more than 256"),
        ('int i; for (i = 0; i < 300; i++) { settextobj(i, 0, 0, 0, 0, ""); }', "more than 256"),
        ('getlayerproperty("fglayer", 0, "z");', "a layer that the level has"),
    ],
)
def test_a_wrong_argument_is_an_error(kit, body, message):
    assert message in error_of(kit, body)


@pytest.mark.parametrize("extreme", ["2147483647", "-2147483647", "-1", "1", "3"])
def test_no_number_is_too_wild_to_draw(kit, extreme):
    names = """scalex scaley shiftx centerx centery rotate alpha remap fillcolor tintmode channelr xspan yspan
        xrepeat clipx clipy clipw cliph amplitude wavelength wavespeed wavetime beginsize endsize watermode"""
    layer_names = "alpha z xoffset zoffset xspacing zspacing xrepeat zrepeat xratio amplitude wavelength"
    body = f"""int n = {extreme}; int turn = getglobalvar("turn"); turn = turn ? turn + 1 : 1;
        setglobalvar("turn", turn); void hero = getglobalvar("hero");"""
    for turn, name in enumerate(names.split()):
        change = f'changedrawmethod(NULL(), "{name}", n); changedrawmethod(hero, "{name}", n);'
        body += f"if (turn % 13 == {turn % 13}) {{ {change} }}"
    body += "".join(f'changelayerproperty("panel", 0, "{name}", n);' for name in layer_names.split())
    body += """changedrawmethod(hero, "enabled", 1); changepalette(n); changelight(n, -n);
        changeshadowcolor(n, n);
        drawsprite(flag, 150, 60, n, n); drawsprite(flag, n, n, n); drawbox(-n, -n, n, n, n, n, n);
        drawline(n, -n, -n, n, n, n, n); drawstring(n, n, n, n, n); drawspriteq(screen, n, -n, n, n, n);
        drawscreen(screen, 150, 60, 0); drawspritetoscreen(flag, screen, 0, 0);
        settextobj(1, n, n, n, n, n);"""
    kit.hero("gfxshadow 1;" + hook(kit, "onspawnscript", 'setglobalvar("hero", self);'))
    world = painter(kit, SCREEN + body).start()
    for _ in range(15):
        world.step(ticks=3)
        assert np.any(world.render())
    assert not world.script_errors


def test_a_picture_holds_only_so_many_marks(kit):
    dots = "int i; for (i = 0; i < 1500; i++) { drawdot(i % 300, 50 + 5 * n + i / 300, 500, 706810); }"
    world = stage(kit, {12 + n: f"int n = {n}; {dots}" for n in range(3)})
    world.step(ticks=16)
    assert (world.render() == (250, 200, 10)).all(axis=2).sum() == 4095
    assert not world.script_errors
