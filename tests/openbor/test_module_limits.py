"""A module is refused at the line where it passes a limit, and no short file can ask for endless work."""

import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from module_arcade import module_arcades
from module_rows import Loaded
from module_sampler import play

from engine.content.diagnostics import MOST_IN_A_FILE, MOST_IN_ALL, ContentError
from engine.content.files import UnreadableError
from engine.formats.openbor import limits
from engine.formats.openbor.reel import play_gif
from engine.lint import diagnose
from engine.shell.module.presenter import ModulePresenter

from module_kit import FIGURE, ModuleKit

PROP = "type none; anim idle; frame"
SKY = "data/bgs/sky.png"


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path / "module")


@contextmanager
def briskly():
    """Without its guard, each case takes minutes."""
    start = time.process_time()
    yield
    assert time.process_time() - start < 20


def each(text, count):
    return "".join(f"{text};".replace("$", str(number + 1)) for number in range(count))


def family(kit, count, is_eldest_first):
    for number in range(count + 1)[:: 1 if is_eldest_first else -1]:
        kit.model(f"M{number}", f"subclass M{number - 1}" if number else PROP)


def animations(count):
    names = [f"{stem}{number}" for stem in ("attack", "follow", "walk") for number in range(1, 1001)]
    return "".join(f"anim {name}; frame;" for name in names[:count])


# Each writes a module that has just so many.
SINGLE = {
    "FILE_BYTES": lambda kit, count: kit.write("data/script.txt", "#" * count),
    "FILE_LINES": lambda kit, count: kit.write("data/script.txt", "maxglobalvars\n" * count),
    "INCLUDES": lambda kit, count: kit.write("data/x.txt", "").rules(each("@include data/x.txt", count)),
    "MODELS": lambda kit, count: kit.rules(each("know Hero data/none.txt", count - 2).replace("Hero", "X")),
    "ANCESTORS": lambda kit, count: family(kit, count, True),
    "MODEL_ANIMATIONS": lambda kit, count: kit.model("M", animations(count)),
    "ANIMATION_FRAMES": lambda kit, count: kit.model("M", "anim idle;" + each("frame", count)),
    "PALETTES": lambda kit, count: kit.model("M", each(f"alternatepal {SKY}", count)),
    "SEQUENCES": lambda kit, count: kit.model("M", each("com a freespecial", count)),
    "TYPE_SETTINGS": lambda kit, count: kit.model("M", each("defense normal$ 2", count)),
    "ANIMATION_SCRIPTS": lambda kit, count: kit.model(
        "M", each("animationscript @script @end_script", count)
    ),
    "SETS": lambda kit, count: kit.campaign(before_set=each("set S$", count - 1)),
    "LEVELS": lambda kit, count: kit.campaign(each("file data/none.txt", count - 1)),
    "ENTRIES": lambda kit, count: kit.campaign(each("skipselect", count - 1)),
    "SCENE_STEPS": lambda kit, count: kit.write("data/scenes/intro.txt", "silence\n" * count),
    "LEVEL_EVENTS": lambda kit, count: kit.level(each("wait; at 0", count), endless=False),
    "TERRAIN": lambda kit, count: kit.level(each("wall 0 0 0 0 1 1 1 1", count)),
    "LAYERS": lambda kit, count: kit.level(each(f"bglayer {SKY}", count)),
    "PANELS": lambda kit, count: kit.level(each("order " + "a" * 64, count // 64) + "order a" * (count % 64)),
}
TOTALS = ("TEXT_BYTES", "LINES", "ANIMATIONS", "FRAMES", "BOXES", "ACCESSORIES", "SLOTS", "EVENTS", "PIECES")


def assert_refused(kit, limit):
    with pytest.raises(ContentError) as caught:
        Loaded(kit.folder)
    [fault] = (each for each in caught.value.diagnostics if each.severity == "error")
    assert fault.message == limit.complaint()
    assert 1 <= fault.line <= max(len(Path(fault.file).read_bytes().splitlines()), 1)
    return fault


def test_every_limit_is_tested():
    named = {name for name, value in vars(limits).items() if isinstance(value, limits.Limit)}
    assert named == {*SINGLE, *TOTALS, "DEFENSES", "FAULTS", "CHECKED_PIXELS"}


@pytest.mark.parametrize("name", SINGLE)
def test_a_limit_may_be_reached_and_not_passed(kit, name):
    limit = getattr(limits, name)
    SINGLE[name](kit, limit.most)
    assert Loaded(kit.folder).module.players == ["Hero"]
    SINGLE[name](kit, limit.most + 1)
    assert_refused(kit, limit)


@pytest.mark.parametrize("name", TOTALS)
def test_a_total_counts_each_use_and_may_be_reached_and_not_passed(kit, name, monkeypatch):
    """At a lower figure, since the real one takes seconds to reach."""
    limit = getattr(limits, name)
    once = Loaded(kit.hero("com a freespecial").folder).module.source.totals.used(limit)
    kit.model("Heir", "subclass Hero").campaign("file data/levels/1.txt")
    twice = Loaded(kit.folder).module.source.totals.used(limit)
    assert 0 < once < twice
    monkeypatch.setattr(limits, name, limit._replace(most=twice))
    assert Loaded(kit.folder).diagnostics == []
    monkeypatch.setattr(limits, name, limit._replace(most=twice - 1))
    assert_refused(kit, getattr(limits, name))


def test_attack_types_multiply_defenses(kit, monkeypatch):
    rows = len(Loaded(kit.dummy("defense normal1000 2").folder).tables.defenses)
    assert rows > 2000
    monkeypatch.setattr(limits, "DEFENSES", limits.DEFENSES._replace(most=rows))
    assert Loaded(kit.folder).diagnostics == []
    assert_refused(kit.model("Third", "defense burn 2"), limits.DEFENSES)


def test_check_says_where_it_stops_decoding(kit, monkeypatch):
    monkeypatch.setattr(limits, "CHECKED_PIXELS", limits.CHECKED_PIXELS._replace(most=100 * 104))
    [fault] = Loaded(kit.folder, thorough=True).diagnostics
    assert (Path(fault.file).name, fault.message) == ("street.png", limits.CHECKED_PIXELS.complaint())


def test_a_long_line_of_subclasses_is_refused_in_any_order_and_by_check(kit):
    family(kit, 120, is_eldest_first=False)
    assert assert_refused(kit, limits.ANCESTORS) in diagnose(kit.folder)


def test_a_high_animation_number_in_many_models_is_refused(kit):
    kit.write("data/chars/wide.txt", f"anim riseattack1000\nframe {FIGURE}\n")
    with briskly():
        assert_refused(kit.rules(each("know M$ data/chars/wide.txt", 4000)), limits.SLOTS)


def test_a_flood_of_faults_gets_few_suggestions_and_then_ends_the_loading(kit, monkeypatch):
    searches = []
    monkeypatch.setattr(limits, "suggest", lambda name, *_: searches.append(name) or "")
    monkeypatch.setattr(limits, "FAULTS", limits.FAULTS._replace(most=3000))
    kit.model("M", each("x$", 1000) + each("aimove y$ z$", 1000))
    assert len(Loaded(kit.folder).diagnostics) == MOST_IN_A_FILE + 1
    assert len(searches) == MOST_IN_ALL
    assert_refused(kit.model("N", "x"), limits.FAULTS)


def test_models_that_name_one_another_in_rings_play(kit):
    ring = "load {0}; weapons {0}; knife {0}; star {0}; bomb {0}; flash {0}; rider {0}; dust {0} {0} {0}"
    follows = "followanim 1; delay 1; attack 0 0 200 200 0; frame"
    kit.hero(f"{ring.format('Dummy')}; atchain 1 0 1; anim attack1; {follows}; anim follow1; {follows}")
    summons = "subentity Dummy; summonframe 0; weaponframe 0 1; frame"
    kit.dummy(f"{ring.format('Hero')}; atchain; anim attack1; {summons}", passive=False)
    game = kit.level("spawn Dummy; coords 130 190; item Dummy; weapon Dummy; at 0").load()
    with briskly():
        assert len(set(play(game, 1, 400))) == 8


def test_a_ring_of_subclasses_is_an_error(kit):
    with pytest.raises(ContentError, match="subclass of"):
        kit.model("A", "subclass B").model("B", "subclass A").load()


def test_what_would_take_minutes_to_paint_is_left_out(kit):
    def picture():
        world = kit.start()
        world.step()
        return bytes(world.render())

    kit.hero("anim idle; frame none")
    plain = picture()
    vast = "drawmethod scale 100; drawmethod rotate 9; drawmethod xrepeat 256; drawmethod yrepeat 256"
    kit.hero(f"anim idle; {vast}; frame").picture("data/bgs/dot.png", 1, 1)
    kit.level(each("fglayer data/bgs/dot.png 0 0 0 0 0 0 0 -1 -1 1 0 2 32767 40 1", 256))
    with briskly():
        assert picture() == plain


def test_the_search_for_firm_ground_ends(kit):
    pits = each("hole 0 0 0 0 1 1 1", 1023) + "hole -9 32767 0 0 9000 9000 32767"
    with briskly():
        world = kit.write("data/video.txt", "video 4096x8").campaign("z 1 32767").level(pits).start()
    assert world.players[0].x == 100


def test_the_bot_is_not_held_up_by_a_huge_grasp(kit):
    kit.hero("grabdistance 32767").model("Rock", "type obstacle; health 9; anim idle; bbox 0 0 9 9; frame")
    game = (
        kit.campaign("z 1 32767").level("spawn Rock; coords 200 190; at 0; wall 150 99 0 0 9 9 99 999").load()
    )
    with briskly():
        assert play(game, 1, 20)


def test_a_translation_cannot_ask_for_a_huge_field(kit):
    kit.write("data/translation.txt", 'msgid "Credit %i" msgstr "%2000000000i" msgid "A %i" msgstr "B %03i"')
    art = ModulePresenter(kit.load()).art
    assert (art.say("Credit %i", 3), art.say("A %i", 3)) == ("Credit 3", "B 003")


def test_a_gif_of_endless_padding_is_refused():
    with pytest.raises(UnreadableError):
        next(play_gif(b"GIF89a\1\0\1\0\0\0\0" + bytes(5000)))


def test_a_player_with_no_frame_is_not_on_offer(kit):
    game = kit.model("Ghost", "type player").load()
    assert (game.players, [each.severity for each in game.diagnostics]) == (["Hero"], ["warning"])
    with pytest.raises(ContentError, match="has no frame"):
        kit.model("Hero", "type player").load()


@pytest.fixture
def start(tmp_path):
    with module_arcades(tmp_path / "home") as start:
        yield start


def test_skipping_to_an_empty_set_shows_the_title(kit, start):
    game = kit.campaign(before_set="skiptoset 0; set Empty").load()
    start(game).until("TitleScreen", mashing="Z")
    assert ["missing or empty" in each.message for each in game.diagnostics] == [True]


def test_a_set_that_shows_nothing_and_repeats_still_takes_a_tick_a_lap(kit, start):
    kit.write("data/broken.gif", "GIF").write("data/scene.txt", "silence\nanimation data/broken.gif\n" * 20)
    lap = "set Lap; disablehof 1; custfade 999999; skipselect Hero; scene data/scene.txt; file data/none.txt"
    arcade = start(kit.campaign(before_set=f"skiptoset 0; {lap}").load())
    arcade.run(100)
    assert 2 <= arcade.visited.count("Cutscene") <= 5


@pytest.mark.parametrize("allowance", ["lives -1; credits -1", "lives 2147483647; credits 2147483647"])
def test_extreme_lives_credits_and_stages_carry_from_level_to_level(kit, start, allowance):
    kit.rules("lifescore 1").level("stagenumber -5", endless=False).level("stagenumber 2147483647", number=2)
    arcade = start(
        kit.campaign(f"{allowance}; skipselect Hero; file data/levels/1.txt; next", "skiptoset 0").load()
    )
    arcade.until(lambda: arcade.visited.count("LevelScreen") == 3, mashing="Z")
    assert arcade.world.seats[0].lives > 0
