"""The roster, whose faults stop a game, and the irregular text that real modules hold."""

import json
import random

import pytest
from click.testing import CliRunner
from module_rows import PIXEL, Loaded, faults
from PIL import Image

from engine._core.openbor import codes
from engine.cli import main
from engine.content.diagnostics import ContentError
from engine.formats.openbor.compatibility import commands_of

from module_kit import ModuleKit, shared_module

SCENERY = "panel data/bgs/street.png\norder a\n"
PROP = "type none; anim idle; frame"
BROKEN = "type nonsense; anim idle; frame"


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path)


def level(kit, text, thorough=False):
    return Loaded(kit.write("data/levels/1.txt", SCENERY.encode() + text.encode("latin-1")).folder, thorough)


def list_too(kit, *lines):
    listing = (kit.folder / "data/models.txt").read_text()
    return kit.write("data/models.txt", listing + "\n".join(lines))


def errors_of(folder, thorough=False):
    with pytest.raises(ContentError) as caught:
        Loaded(folder, thorough)
    return [fault[1:] for fault in faults(caught.value.diagnostics) if fault[0] == "error"]


def warned_lines(loaded):
    assert {each.severity for each in loaded.diagnostics} <= {"warning"}
    return [line for _, _, line, _ in faults(loaded.diagnostics)]


# Text


@pytest.mark.parametrize(
    "text",
    [
        "spawn Dummy\r\nhealth 7\r\nat 5\r\n",
        "spawn Dummy\rhealth 7\n\r\r\nat 5",
        "SPAWN dUMMY\nHealth\t \t7\nAT 5",
        "spawn Dummy # a foe\nhealth 7#0\n# at 3\nat 5",
        "spawn Dummy\nhealth 7hp\nat 5px",
        "spawn Dummy\nhealth 7.9\nat 5.5",
        "# caf\xe9 \xff\xc3\xa9\nspawn Dummy\nhealth 7\nat 5",
    ],
    ids=["crlf", "mixed ends", "case", "comments", "junk", "decimals", "bytes"],
)
def test_loose_text_reads_alike(kit, text):
    loaded = level(kit, text)
    assert (loaded.steps, loaded.arrivals[0]["health"][0], loaded.diagnostics) == (
        [(5, "spawn", 0, 0)],
        7,
        [],
    )


@pytest.mark.parametrize(("rest", "lines"), [("\0\0\r\n", []), ("\0\nspawn Dummy\nat 9", [2])])
def test_a_nul_ends_a_file_and_is_a_warning_if_it_hides_anything(kit, rest, lines):
    loaded = level(kit, f"spawn Dummy\nat 5{rest}")
    assert loaded.steps == [(5, "spawn", 0, 0)]
    assert [each.line - SCENERY.count("\n") for each in loaded.diagnostics] == lines


def test_an_empty_model_file_is_a_warning(kit):
    [warning] = Loaded(kit.write("data/chars/dummy.txt", "").folder).diagnostics
    assert (warning.file.endswith("dummy.txt"), "no commands" in warning.message) == (True, True)


def test_names_keep_their_bytes_and_apostrophes(kit):
    loaded = level(kit.model("K'", PROP), "spawn k' # rider\nalias Andr\xe9\nat 0")
    (arrival,) = loaded.arrivals
    assert (arrival["model"], loaded.compiled.texts[arrival["alias"]]) == (loaded.number("K'"), "Andr\xe9")


def test_a_path_for_a_number_and_missing_arguments_are_0(kit):
    loaded = level(kit, "spawn Dummy\ncoords 50\nhealth data/chars/x.gif\nat")
    assert loaded.arrivals[0]["place"] == {"x": 50 * PIXEL, "depth": 0, "height": 0}
    assert (loaded.arrivals[0]["health"][0], loaded.steps[0][0]) == (0, 0)
    assert warned_lines(loaded) == ["health data/chars/x.gif"]


def test_huge_numbers_saturate(kit):
    loaded = level(kit, "spawn Dummy\ncoords 99999 -99999\nhealth 99999999999\nat -99999999999")
    assert loaded.arrivals[0]["place"] == {"x": 2**31 - 1, "depth": -(2**31), "height": 0}
    assert (loaded.arrivals[0]["health"][0], loaded.steps[0][0]) == (2**31 - 1, -(2**31))


@pytest.mark.parametrize(
    ("path", "is_misspelt"),
    [
        ("DATA/Bgs/Street.PNG", True),
        ("data//bgs/street.png", True),
        ("data\\bgs\\street.png", False),
        ("data/bgs/street", False),
    ],
)
def test_loose_paths_open_and_only_a_check_mentions_them(kit, path, is_misspelt):
    kit.write("data/levels/1.txt", f"order aa\npanel {path}")
    assert (Loaded(kit.folder).level["length"], Loaded(kit.folder).diagnostics) == (640, [])
    assert warned_lines(Loaded(kit.folder, thorough=True)) == [f"panel {path}"] * is_misspelt


def test_many_misspelt_paths_make_few_warnings(kit):
    for number in range(30):
        kit.model(f"M{number:02}", "type none; anim idle" + "; frame data/chars/FIGURE.png" * 5)
    messages = [each.message for each in Loaded(kit.folder, thorough=True).diagnostics]
    assert len(messages) == 10
    assert messages[0].endswith("write 'data/chars/figure.png' (one of 5 such lines in this file)")
    assert messages[-1].endswith("(one of 105 such lines in this file and 20 more)")


def test_an_include_stands_in_its_place(kit):
    kit.write("data/foe.txt", "spawn Dummy\nhealth 7")
    loaded = level(kit, "@include data/foe.txt\nat 1\n@include data/foe.txt\nhealth 8\nat 2")
    assert [arrival["health"][0] for arrival in loaded.arrivals] == [7, 8]


def test_includes_cannot_go_on_for_ever(kit):
    kit.write("data/levels/1.txt", SCENERY + "@include data/levels/1.txt\n" * 3)
    assert ["include itself" in message for _, _, message in errors_of(kit.folder)] == [True] * 3
    for number in range(30):
        kit.write(f"data/{number}.txt", f"@include data/{number + 1}.txt\n" * 3)
    kit.write("data/30.txt", "").write("data/levels/1.txt", SCENERY + "@include data/0.txt")
    assert "at most 256" in errors_of(kit.folder)[0][2]


# Events


def test_a_misspelt_line_is_skipped_and_the_rest_of_its_event_applies(kit):
    loaded = level(kit, "spawn Dummy\nflip1\nhealth 9\nat 0")
    assert (loaded.arrivals[0]["faces_right"], loaded.arrivals[0]["health"][0]) == (False, 9)
    assert faults(loaded.diagnostics)[0][2:] == (
        "flip1",
        "'flip1' is no command of a level, and is skipped; did you mean 'flip'?",
    )


def test_a_misspelt_spawn_brings_nobody_and_still_holds_back_later_events(kit):
    loaded = level(kit, "light 1 2\nat 0\npawn Dummy\nboss 1\nat 700\nwait\nat 0")
    assert loaded.steps == [(0, "lighting", 1, 0), (700, "lighting", 1, 0), (0, "wait", 0, 0)]
    assert (loaded.course["boss_count"], warned_lines(loaded)) == (0, ["pawn Dummy", "boss 1", "at 700"])


def test_an_event_without_its_at_is_overwritten(kit):
    loaded = level(kit, "wait at\n1000\nspawn Dummy\nat 5\ngroup 1 1")
    assert (loaded.steps, warned_lines(loaded)) == ([(5, "spawn", 0, 0)], ["wait at", "1000", "group 1 1"])


def test_events_stay_in_file_order(kit):
    assert [step[0] for step in level(kit, "wait\nat 500\nwait\nat 20\nwait\nat 300").steps] == [500, 20, 300]


def test_a_command_in_the_wrong_file_is_skipped(kit):
    loaded = Loaded(kit.rules("rush 1 9").level("lives 9").folder)
    assert (loaded.rules["streak_ticks"], loaded.module.campaigns.sets[0].lives) == (400, 3)
    assert warned_lines(loaded) == ["lives 9", "rush 1 9"]


def test_the_last_panel_gives_every_panel_its_width(kit):
    kit.picture("data/bgs/thin.png", 200, 240)
    assert level(kit, "panel data/bgs/thin.png\norder ba").level["length"] == 600


def test_missing_music_is_silence(kit):
    loaded = level(kit, "music data/music/gone 4\nsettime 9")
    assert loaded.compiled.tracks[loaded.course["music"]][:2] == (None, 4)
    assert warned_lines(loaded) == ["music data/music/gone 4"]


def test_a_check_finds_sound_and_music_that_will_not_play(kit):
    kit.write("data/sounds/go.wav", "GIF89a").write("data/music/a.bor", "junk")
    assert level(kit, "music data/music/a").diagnostics == []
    music, sound = faults(level(kit, "music data/music/a", True).diagnostics)
    assert (music[2], sound[1]) == ("music data/music/a", "go.wav")
    assert "a.bor" in music[3]


def test_a_check_finds_a_true_colour_font_but_passes_such_a_backdrop(kit):
    for path in ("sprites/font2.png", "bgs/title.png"):
        Image.new("RGB", (128, 128)).save(kit.folder / "data" / path)
    kit.write("data/bgs/logo.png", "junk")
    assert [fault[1] for fault in faults(Loaded(kit.folder, True).diagnostics)] == ["logo.png", "font2.png"]


def test_a_missing_panel_is_only_a_warning(kit):
    loaded = level(kit, "panel data/bgs/gone.png")
    assert (loaded.module.levels[0].fault, warned_lines(loaded)) == ([], ["panel data/bgs/gone.png"])


# The roster


def test_the_name_in_the_file_wins(kit):
    kit.write("data/chars/x.txt", "name Real\ntype none\nanim idle\nframe none")
    list_too(kit, "know Listed data/chars/x.txt")
    assert level(kit, "spawn real\nat 0").arrivals[0]["model"] == 2
    kit.write("data/levels/1.txt", SCENERY + "spawn Listed\nat 0")
    assert errors_of(kit.folder) == [
        ("1.txt", "spawn Listed", "there is no model 'Listed'; its file names it 'Real', so write that")
    ]


def test_of_two_models_with_one_name_the_first_wins(kit):
    kit.write("data/chars/x.txt", "name DUMMY\ntype item\nanim idle\nframe none")
    loaded = Loaded(list_too(kit, "load Other data/chars/x.txt").folder)
    assert [model.type for model in loaded.module.models] == [codes.TYPE_PLAYER, codes.TYPE_ENEMY]
    assert warned_lines(loaded) == ["load Other data/chars/x.txt"]


def test_known_models_are_loaded_too(kit):
    assert Loaded(kit.model("Lamp", PROP, listed="know").folder).number("lamp") == 2


def test_unused_models_may_be_missing_broken_or_no_models_at_all(kit):
    kit.model("Bad", BROKEN, listed="know").write("data/scenes/end.txt", "animation data/scenes/a.gif 0 0")
    kit.model("Needy", f"load Nobody; {PROP}", listed="know")
    loaded = Loaded(list_too(kit, "know Gone data/gone.txt", "know End data/scenes/end.txt").folder)
    assert {"bad", "gone"}.isdisjoint(loaded.compiled.model_numbers)
    assert "needy" in loaded.compiled.model_numbers
    assert {"type nonsense", "load Nobody", "know Gone data/gone.txt"} <= set(warned_lines(loaded))


def test_every_fault_that_would_stop_openbor_from_starting_is_an_error(kit):
    kit.model("Bad", BROKEN, listed="know").model("Go", f"load Bad; {PROP}", listed="know")
    list_too(kit.hero("load Go; load Nobody"), "load Gone data/gone.txt")
    lines = {line for _, line, _ in errors_of(kit.folder)}
    assert lines == {"type nonsense", "load Nobody", "load Gone data/gone.txt"}


def test_models_may_load_each_other(kit):
    kit.model("A", f"load B; {PROP}").model("B", f"load A; load B; {PROP}", listed="know")
    assert Loaded(kit.folder).diagnostics == []


def test_an_unknown_flash_is_none(kit):
    loaded = Loaded(kit.dummy("dust Nobody").folder)
    assert (loaded.tables.traits[1]["fall_dust"], warned_lines(loaded)) == (-1, ["dust Nobody"])


def test_players_are_those_that_get_loaded_with_secret_ones_last(kit):
    kit.hero("secret 1").hero("load Pal", name="Open")
    for name in ("Pal", "Guest", "Late", "Never"):
        kit.model(name, "type player; anim idle; frame", listed="know")
    module = Loaded(kit.campaign("skipselect Guest").level("load Late").folder).module
    assert module.first_players == ["Open", "Pal", "Hero"]
    assert module.players == ["Open", "Pal", "Guest", "Late", "Hero"]


def test_a_module_needs_a_player_and_a_model_list(kit):
    assert "nobody to play" in errors_of(kit.hero("type npc").folder)[0][2]
    (kit.folder / "data/models.txt").unlink()
    assert "data/models.txt" in errors_of(kit.folder)[0][2]


# Broken levels


@pytest.mark.parametrize("line", ["spawn Nobody", "item Nobody", "weapon Nobody", "load Nobody"])
def test_a_broken_level_leaves_the_others_but_fails_a_check(kit, line):
    kit.level(f"spawn Dummy; {line}; at 0", number=2)
    loaded = Loaded(kit.folder)
    first, second = loaded.module.levels
    assert (first.fault, [fault[:3] for fault in faults(second.fault)]) == ([], [("error", "2.txt", line)])
    assert line in warned_lines(loaded)
    assert loaded.tables.courses[1]["step_count"] == 0
    assert [fault[:2] for fault in errors_of(kit.folder, thorough=True)] == [("2.txt", line)]


def test_a_level_is_broken_by_no_file_no_order_or_a_broken_model(kit):
    kit.model("Bad", BROKEN, listed="know").level("spawn Bad; at 0", number=2).level(number=3).level(number=4)
    kit.write("data/levels/3.txt", "panel data/bgs/street.png")
    (kit.folder / "data/levels/4.txt").unlink()
    places = [[fault[1] for fault in faults(each.fault)] for each in Loaded(kit.folder).module.levels]
    assert places == [[], ["bad.txt"], ["3.txt"], ["levels.txt"]]


# The whole


def test_the_name_and_the_digest(tmp_path):
    kit = ModuleKit(tmp_path / "My Game")
    before = Loaded(kit.folder / "data").module
    assert (before.name, Loaded(kit.folder).module.name) == ("My Game", "My Game")
    assert Loaded(kit.picture("data/bgs/logo.png", 8, 8).folder).module.digest == before.digest
    changed = [Loaded(change("health 1").folder).module.digest for change in (kit.dummy, kit.level)]
    narrower = Loaded(kit.picture("data/bgs/street.png", 300, 240).folder).module.digest
    assert len({before.digest, *changed, narrower}) == 4


def test_an_overlay_replaces_files(kit, tmp_path_factory):
    overlay = tmp_path_factory.mktemp("overlay")
    (overlay / "levels").mkdir()
    (overlay / "levels/1.txt").write_text(SCENERY)
    assert Loaded(kit.folder, overlay=overlay).level["length"] == 320


def test_check_sums_up_what_is_unsupported(kit):
    kit.write("data/a.c", "void main() {\n hallfame();\n hallfame();\n}").level("levelscript data/a.c")
    kit.rules("nomaxrushreset 1")
    result = CliRunner().invoke(main, ["check", str(kit.folder)])
    assert result.exit_code == 0
    assert result.stdout.splitlines()[-3:] == [
        "OpenBOR module, 320x240: 1 set, 1 level, 2 models, 1 player",
        "Unsupported: hallfame() (2), nomaxrushreset (1)",
        f"{kit.folder}: 0 errors, 3 warnings",
    ]


@pytest.mark.parametrize("name", ["beats-of-rage", "double-dragon-unlimited"])
def test_check_passes_a_real_module(name):
    result = CliRunner().invoke(main, ["check", str(shared_module(name)), "--json"])
    messages = [each["message"] for each in json.loads(result.stdout)]
    assert result.exit_code == 0
    assert [each for each in messages if "unsupported" in each] == []


WORDS = [
    "",
    "0",
    "1",
    "-1",
    "7",
    "300",
    "0.001",
    "1e99",
    "-99999999999",
    "2147483647",
    "50%",
    "none",
    '"',
    "\xff",
]
WORDS += ["Hero", "Dummy", "data/bgs/sky.png", "data/models.txt", "data/levels/1.txt", "@script"]


def assert_in_range(loaded):
    models, tables = loaded.module.models, loaded.tables
    limits = {codes.STEP_SPAWN: len(tables.arrivals), codes.STEP_MUSIC: len(loaded.compiled.tracks)}
    assert all(
        0 <= step["values"][0] < limits[step["kind"]] for step in tables.steps if step["kind"] in limits
    )
    for arrival in tables.arrivals:
        colours = len(models[arrival["model"]].colours)
        assert arrival["model"] >= 0
        assert all(0 <= number < colours for number in (arrival["palette"], *arrival["dying_palettes"]))
        assert all(-1 <= number < len(models) for number in (arrival["weapon"], arrival["loot"]["model"]))
        assert all(0 <= each["alpha"] <= 6 for each in (arrival, arrival["loot"]))
    assert all(quad["extent"] >= 0 for quad in tables.quads)
    assert all(0 <= row["far_depth"] <= row["near_depth"] <= 32767 for row in loaded.compiled.rows.levels)


def fuzz(kit, seed):
    """Returns whether the module loaded."""
    dice = random.Random(seed)

    def noise(section, count):
        names = [name.replace("#", "1") for name in commands_of(section)]
        return [
            " ".join([dice.choice(names), *dice.choices(WORDS, k=dice.randrange(10))]) for _ in range(count)
        ]

    events = [line for _ in range(6) for line in ("spawn Dummy", *noise("Levels", 3), "at 5")]
    kit.rules(";".join(noise("models.txt", 3))).campaign(";".join(noise("levels.txt", 3)))
    kit.level(number=2).write("data/levels/1.txt", SCENERY + "\n".join(events))
    try:
        assert_in_range(Loaded(kit.folder, thorough=seed % 4 == 0))
    except ContentError:
        return False
    return True


def test_nonsense_gives_diagnostics_or_sound_rows(kit):
    assert sum(fuzz(kit, seed) for seed in range(60)) > 20
