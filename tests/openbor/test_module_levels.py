"""Level files and models.txt's rules, as rows. Expected values are OpenBOR's."""

import pytest
from module_rows import PIXEL, Loaded

from engine._core.openbor import codes

from module_kit import ModuleKit


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path)


def level(kit, text):
    return Loaded(kit.level(text, endless=False).folder)


def pixels(row, *names):
    return tuple(row[name] / PIXEL for name in names)


def covers(quad, x, z):
    share = (quad["depth"] / PIXEL - z) / (quad["extent"] / PIXEL)
    left, right = (
        (quad[f"near_{side}"] * (1 - share) + quad[f"far_{side}"] * share) / PIXEL
        for side in ("left", "right")
    )
    return 0 <= share <= 1 and left - 1e-6 <= x <= right + 1e-6


def test_a_level_that_says_nothing_has_openbors_defaults(kit):
    loaded = Loaded(kit.write("data/levels/1.txt", "panel data/bgs/street.png\norder aa\norder A").folder)
    course = loaded.course
    assert loaded.diagnostics == []
    assert [loaded.level[name] for name in ("length", "far_depth", "near_depth", "clock")] == [
        960,
        160,
        232,
        100,
    ]
    assert pixels(course, "gravity", "fastest_fall", "fastest_rise", "scroll_speed") == pytest.approx(
        (-0.1, -6, 100, 1), abs=1e-4
    )
    assert [pixels(start, "x", "depth", "height") for start in course["starts"]] == [(0, 0, 300)] * 4
    assert (course["scroll"], course["scrolls_back"], course["goal"]) == (
        codes.SCROLL_RIGHT,
        0,
        codes.GOAL_ENEMIES,
    )
    assert (course["music"], course["boss_music"], course["panel_height"]) == (-1, -1, 240)
    assert course["slows_for_boss"]
    assert not course["peaceful_players"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("direction both", {"scroll": codes.SCROLL_RIGHT, "scrolls_back": True}),
        ("direction LEFT", {"scroll": codes.SCROLL_LEFT, "scrolls_back": False}),
        ("direction leftright", {"scroll": codes.SCROLL_LEFT, "scrolls_back": True}),
        ("direction inout", {"scroll": codes.SCROLL_IN, "scrolls_back": True}),
        ("direction out", {"scroll": codes.SCROLL_OUT, "scrolls_back": False}),
        ("direction down", {"scroll": codes.SCROLL_DOWN}),
        ("scrollspeed 2.5", {"scroll_speed": 2.5 * PIXEL}),
        ("gravity -25", {"gravity": -0.25 * PIXEL}),
        ("maxfallspeed -45; maxtossspeed 80", {"fastest_fall": -4.5 * PIXEL, "fastest_rise": 8 * PIXEL}),
        ("cameratype 1", {"camera_follows_height": True}),
        ("cameratype 2", {"camera_follows_height": False}),
        ("cameraoffset 12 -30", {"camera_offset_x": 12, "camera_offset_y": -30}),
        ("rock 1", {"rocking": 1}),
        ("facing 3", {"facing": codes.FACING_LEVEL}),
        ("facing 9", {"facing": codes.FACING_FREE}),
        ("type 1 2 1", {"goal": codes.GOAL_BONUS, "special_ban": 2, "harmless_enemies": True}),
        ("type 2 7", {"goal": codes.GOAL_SHOWCASE, "special_ban": 2, "harmless_enemies": False}),
        ("nohit 1; noslow 1", {"peaceful_players": True, "slows_for_boss": False}),
        ("noreset 5; setweap 2", {"clock_resets": 2, "weapon": 2}),
    ],
)
def test_settings(kit, text, expected):
    course = level(kit, text).course
    assert {name: course[name] for name in expected} == expected


@pytest.mark.parametrize(("written", "clock"), [(0, 0), (30, 30), (101, 100), (-1, 100)])
def test_the_clock_runs_for_at_most_100(kit, written, clock):
    assert level(kit, f"settime {written}").level["clock"] == clock


def test_a_start_drops_only_if_its_height_is_negative_or_it_is_left_out(kit):
    starts = level(kit, "spawn1 40 10; spawn2 60 20 -1; spawn4 5 6 7").course["starts"]
    places = [pixels(start, "x", "depth", "height") for start in starts]
    assert places == [(40, 10, 0), (60, 20, 300), (0, 0, 300), (5, 6, 7)]


def test_the_set_gives_floor_gravity_and_mp(kit):
    loaded = Loaded(kit.campaign("z 170 210; typemp 1", before_set="gravity -0.25 -3 50").folder)
    assert (loaded.level["far_depth"], loaded.level["near_depth"], loaded.course["mp_source"]) == (
        170,
        210,
        1,
    )
    assert pixels(loaded.course, "gravity", "fastest_fall", "fastest_rise") == (-0.25, -3, 50)


def test_a_level_is_never_narrower_than_the_screen_nor_wider_than_fixed_point(kit):
    kit.picture("data/bgs/thin.png", 100, 240)
    assert level(kit, "panel data/bgs/thin.png; order a").level["length"] == 320
    loaded = level(kit, f"order {'a' * 110}")
    assert loaded.level["length"] == 32767
    assert "cut off" in loaded.diagnostics[0].message


def test_the_arena_comes_last(kit):
    loaded = Loaded(kit.level(number=2).write("data/video.txt", "video 1").folder)
    arena, course = loaded.compiled.rows.levels[2], loaded.tables.courses[2]
    assert [row["is_arena"] for row in loaded.compiled.rows.levels] == [False, False, True]
    assert [arena[name] for name in ("length", "far_depth", "near_depth", "clock")] == [4000, 182, 264, 0]
    assert (course["step_count"], course["scrolls_back"], course["goal"]) == (0, True, codes.GOAL_SHOWCASE)


def test_walls_holes_and_slopes(kit):
    loaded = level(
        kit, "wall 300 220 10 0 90 80.5 40 25 3; hole 500 230 1 2 3 4 5 -6; basemap 700 232 50 72 30 0 710"
    )
    (wall,), (hole,) = loaded.of_course("wall", "quads"), loaded.of_course("hole", "quads")
    names = "far_left", "near_left", "far_right", "near_right", "depth", "extent", "height"
    assert (*pixels(wall, *names), wall["kind"]) == (310, 300, 390, 380.5, 220, 40, 25, 3)
    assert pixels(hole, *names) == (501, 502, 503, 504, 230, 5, -6)
    heights = {"left_height": 30 * PIXEL, "right_height": 0}
    assert loaded.of_course("slope") == [
        {"x": 700, "width": 50, "depth": 160, "extent": 72, "plateau_x": 710, **heights}
    ]


def test_a_shape_that_covers_nothing_is_left_out_with_a_warning(kit):
    loaded = level(kit, "wall 300 220 10 0 90 80; basemap 700 232 0 72")
    assert (loaded.tables.quads, loaded.tables.slopes, len(loaded.diagnostics)) == ([], [], 2)


@pytest.mark.parametrize(
    ("x", "z", "inside"),
    [
        *((501, 195, True), (500, 195, False), (690, 195, True), (691, 195, False), (600, 194, False)),
        *((492, 231, True), (491, 231, False), (762, 231, True), (763, 231, False), (600, 232, True)),
    ],
)
def test_a_bare_hole_is_the_pit_of_the_original_beats_of_rage(kit, x, z, inside):
    (pit,) = level(kit, "hole 490").of_course("hole", "quads")
    assert covers(pit, x, z) == inside


def test_a_blocked_end_and_an_end_hole_slant(kit):
    loaded = level(kit, "blocked 1; endhole 1")
    (wall,), (hole,) = loaded.of_course("wall", "quads"), loaded.of_course("hole", "quads")
    assert wall["height"] == 1001 * PIXEL
    assert [covers(wall, *at) for at in ((1250, 232), (1249, 232), (1180, 162), (1179, 162))] == [1, 0, 1, 0]
    assert [covers(hole, *at) for at in ((1280, 232), (1279, 232), (1210, 162), (1209, 162))] == [1, 0, 1, 0]


def test_each_kind_of_event(kit):
    events = (
        "wait; at 1; group 2 3; at 2; group 0 0; at 3; nojoin; at 4; canjoin; at 5; scrollx 10 20; at 6; "
        "scrollz 0 40; at 7; blockade 90; at 8; musicfade -0.5; at 9; light 10 20; at 10; "
        "shadowalpha 1; at 11"
    )
    assert level(kit, events).steps == [
        *((1, "wait", 0, 0), (2, "group", 2, 3), (3, "group", 100, 1), (4, "join", 0, 0), (5, "join", 1, 0)),
        *((6, "scroll_x", 10, 20), (7, "scroll_z", 0, 40), (8, "blockade", 90, 0)),
        *((9, "music_fade", -PIXEL // 2, 0), (10, "lighting", 1, 0), (11, "lighting", 2, 0)),
    ]


def test_music_is_an_event_only_directly_before_at(kit):
    for name in ("a.bor", "b.ogg", "c.oga"):
        kit.write(f"data/music/{name}", "")
    loaded = level(kit, "music data/music/a 77; bossmusic data/music/b 5; music data/music/c 9; at 400")
    ((at, kind, track, _),) = loaded.steps
    tracks = [loaded.compiled.tracks[n] for n in (loaded.course["music"], loaded.course["boss_music"], track)]
    assert (at, kind) == (400, "music")
    assert [(track.music.path[11:], track.loop_offset) for track in tracks] == [
        ("a.bor", 77),
        ("b.ogg", 5),
        ("c.oga", 9),
    ]


def test_a_fade_hides_music_in_the_same_event(kit):
    loaded = level(kit, "musicfade -1; music data/sounds/go.wav; at 3")
    assert [step[1] for step in loaded.steps] == ["music_fade"]
    assert "never plays" in loaded.diagnostics[0].message


def test_a_spawn_with_every_override(kit):
    kit.dummy("alternatepal data/bgs/sky.png; alternatepal data/bgs/logo.png")
    kit.model("Apple", "type item; alternatepal data/bgs/sky.png; anim idle; frame", listed="know")
    kit.model("Bat", "type item; subtype weapon; weapnum 1; anim idle; frame", listed="know")
    loaded = level(
        kit,
        "spawn dummy; coords -20.5 200 30; flip 1; 3pspawn; boss 1; alias Big_Ben; health 10; "
        "3phealth 30; mp 4; "
        "score 500 -1; aggression -7; credit 2; map 2; alpha 3; nolife 1; dying 1 50 20 2; weapon Bat; "
        "2pitem Apple; itemmap 1; itemhealth 8; itemalias Pear; itemtrans 6; faction_group_member b; at 5",
    )
    (arrival,), texts = loaded.arrivals, loaded.compiled.texts
    assert loaded.diagnostics == []
    assert arrival.pop("allegiance")["member"] == 1 << 1
    assert arrival == {
        **{"model": loaded.number("Dummy"), "weapon": loaded.number("Bat"), "alias": texts.index("Big_Ben")},
        "place": {"x": -20.5 * PIXEL, "depth": 200 * PIXEL, "height": 30 * PIXEL},
        **{"faces_right": True, "extra_players": 2, "boss": True, "health": [10, 10, 30, 30], "mp": 4},
        **{"score": 500, "score_factor": 0, "aggression": -7, "credits": 2, "palette": 2, "alpha": 3},
        **{"hides_life_bar": True, "dying_palettes": [1, 2], "dying_health": (50, 20)},
        "loot": {
            **{"model": loaded.number("Apple"), "alias": texts.index("Pear"), "health": 8},
            **{"palette": 1, "alpha": 6, "extra_players": 1},
        },
    }
    assert loaded.course["boss_count"] == 1


def test_nothing_carries_over_from_one_spawn_to_the_next(kit):
    _, second = level(kit, "spawn Dummy; health 9; item Dummy; alias A; at 0; spawn Dummy; at 0").arrivals
    assert (second["health"], second["alias"], second["loot"]["model"], second["weapon"]) == (
        [0] * 4,
        -1,
        -1,
        -1,
    )


@pytest.mark.parametrize("number", [1, -3])
def test_a_colour_set_that_the_model_lacks_is_its_own(kit, number):
    (arrival,) = level(kit, f"spawn Dummy; map {number}; dying {number} 5 2; at 0").arrivals
    assert (arrival["palette"], arrival["dying_palettes"]) == (0, [0, 0])


def test_what_the_front_end_needs_is_kept(kit):
    text = "notime 1; nopause 1; nosave 2; nofadeout 1; stagenumber 4; allowselect Hero"
    (read,) = level(kit, f"{text}; loadingbg data/bgs/sky 1 2 3").module.levels
    assert (read.path, read.allowselect, read.stagenumber) == ("data/levels/1.txt", ["Hero"], 4)
    assert (read.notime, read.nopause, read.nosave, read.nofadeout) == (1, 1, 2, 1)
    assert (read.loadingbg.picture.asset.path, read.loadingbg.layout[:3]) == ("data/bgs/sky.png", (1, 2, 3))


def test_default_rules(kit):
    rules = Loaded(kit.folder).rules
    expected = {
        **{"width": 320, "height": 240, "chain_ticks": 100, "streak_ticks": 400, "life_score": 50_000},
        **{"respawn_floors_enemies": True, "spawns_drop_in": True, "slows_hit_sounds": True},
        **{"special_button": codes.SPECIAL_ON_SPECIAL, "tallest_wall": 1000 * PIXEL, "knife": -1},
    }
    assert {name: rules[name] for name in expected} == expected
    assert pixels(rules["fall"], "x", "height", "depth") == pytest.approx((1.2, 3, 0), abs=1e-4)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("ajspecial 1", "special_button", codes.SPECIAL_ON_ATTACK_AND_JUMP),
        ("ajspecial Attack3", "special_button", codes.SPECIAL_ON_ATTACK3),
        ("noaircancel 2", "air_cancel", 2),
        ("autoland 1", "auto_land", 1),
        ("nolost 1", "keeps_weapon_in_grab", True),
        ("nocost 1", "pays_only_on_hit", True),
        ("nochipdeath 1", "no_chip_death", True),
        ("nodropen 0", "respawn_floors_enemies", False),
        ("nodropspawn", "spawns_drop_in", False),
        ("combodelay 60", "chain_ticks", 60),
        ("lifescore 900", "life_score", 900),
        ("dropv 4 2 1", "fall", {"x": 2 * PIXEL, "height": 4 * PIXEL, "depth": PIXEL}),
        (
            "global_config_flash_z_source -1",
            "flash",
            {"depth_source": -1, "layer_source": 0, "layer_adjust": 0},
        ),
    ],
)
def test_rules(kit, text, name, value):
    assert Loaded(kit.rules(text).folder).rules[name] == value


@pytest.mark.parametrize(("number", "peaceful"), [(0, True), (1, False), (2, False)])
def test_versusdamage_holds_in_every_level(kit, number, peaceful):
    courses = Loaded(kit.rules(f"versusdamage {number}").folder).tables.courses
    assert [course["peaceful_players"] for course in courses] == [peaceful] * 2


def test_defaults_reach_models_listed_before_them(kit):
    listing = (kit.folder / "data/models.txt").read_text()
    loaded = Loaded(
        kit.write("data/models.txt", listing + "jumpheight 5\ngrabdistance 20\njumpspeed 3").folder
    )
    assert pixels(loaded.tables.traits[0], "jump_height", "grab_distance", "jump_speed") == (5, 20, 3)


def test_shot_stands_in_for_knife(kit):
    loaded = Loaded(kit.model("Shot", "type none; anim idle; frame", listed="know").folder)
    assert loaded.rules["knife"] == loaded.number("Shot")
    loaded = Loaded(kit.model("KNIFE", "type none; anim idle; frame").folder)
    assert loaded.rules["knife"] == loaded.number("Knife")


def test_stock_sounds_come_first_and_have_names(kit):
    (kit.folder / "data/sounds/bike.wav").unlink()
    loaded = Loaded(kit.sound("data/chars/ow.wav").dummy("diesound data/chars/ow.wav").folder)
    names, sounds = loaded.compiled.rows.sound_names, loaded.compiled.sounds
    assert [asset.path for asset in sounds] == [
        *(f"data/sounds/{name}.wav" for name in names),
        "data/chars/ow.wav",
    ]
    assert names[loaded.rules["sounds"][codes.SOUND_1UP]] == "1up"
    assert loaded.rules["sounds"][codes.SOUND_BIKE] == -1
