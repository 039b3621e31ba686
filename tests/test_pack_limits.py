"""Packs from strangers: how large they may be, what they may reach, and rings of every kind."""

import json
import shutil
import time

import pytest
from pack_kit import FIGHTER, KEPT, faults_of, furnish

import engine
from engine import Button
from engine.content import diagnostics
from engine.formats.pack import limits
from engine.formats.pack.lineage import MAX_ANCESTORS
from engine.formats.pack.schema import MAX_SWAPS
from engine.lint import survey
from engine.viewer import study
from engine.viewer.framedata import describe
from engine.viewer.packs import LONGEST_REHEARSAL

from workshop import Workshop, bounds, invoke

pytestmark = pytest.mark.usefixtures("little_classic")

GENEROUS_SECONDS = 10


@pytest.fixture(autouse=True)
def quickly():
    start = time.process_time()
    yield
    assert time.process_time() - start < GENEROUS_SECONDS


def refusal(pack):
    (fault,) = faults_of(pack.root)
    assert fault.severity == "error"
    return fault.message


def add_entity(pack, number):
    pack.entity(f"Heir{number}", "Apple")


def add_level(pack, number):
    pack.level(name=f"level{number}")


def add_pack(pack, number):
    script = Workshop(pack.root.parent / f"Other{number}").script("idle", "function update() end")
    pack.entity(f"User{number}", "Apple", aiScript=script)


def add_ancestor(pack, number):
    pack.entity(f"Heir{number}", None, referenceEntityName=f"Heir{number - 1}" if number else "Apple")


@pytest.mark.parametrize(
    ("add", "room", "words"),
    [
        (add_entity, limits.MAX_ENTITIES - len((*KEPT, FIGHTER)), "over 1,024 entities"),
        (add_level, limits.MAX_LEVELS, "over 512 levels"),
        (add_pack, limits.MAX_PACKS - 2, "over 64 packs"),
        (add_ancestor, MAX_ANCESTORS, "over 32 deep"),
    ],
)
def test_a_count_holds_at_its_edge(pack, add, room, words):
    for number in range(room):
        add(pack, number)
    assert faults_of(pack.root) == []
    add(pack, room)
    assert words in refusal(pack)


@pytest.mark.parametrize(
    ("limit", "allowance", "words"),
    [
        ("MAX_JSON_VALUES", "values", "the game's JSON has over"),
        ("MAX_PARTS", "parts", "counting inherited ones again"),
        ("MAX_PIXELS_DRAWN", "pixels_drawn", "once for each entity and palette"),
        ("MAX_PIXELS_READ", "pixels_read", "picture files have over"),
        ("MAX_PACK_NAMES", "references", "packs name over"),
    ],
)
def test_a_total_holds_at_its_edge_and_in_a_reload(pack, monkeypatch, limit, allowance, words):
    made = []
    monkeypatch.setattr(
        "engine.formats.pack.packs.Allowances", lambda: made.append(limits.Allowances()) or made[-1]
    )
    furnish(pack).load()
    needed = getattr(made[0], allowance).spent
    monkeypatch.setattr(limits, limit, needed)
    game = pack.load()
    monkeypatch.setattr(limits, limit, needed - 1)
    with pytest.raises(engine.ContentError, match=words):
        game.reloaded()


def test_an_entity_may_have_so_many_parts_and_no_more(pack):
    def push(ticks):
        events = [
            {"type": "AccelerationEvent", "duration": each}
            for each in (*[1000] * (ticks // 1000), ticks % 1000)
        ]
        slot = {"slot": 0, "duration": 1, "frames": [{"imageId": 0, "duration": 1}], "events": events}
        pack.entity("Pusher", None, slotOverrides=[slot])

    pack.image("Entities/Pusher/0.png", (1, 1), "red")
    others = len(["slot", "override", "frame", "picture"])
    push(limits.MAX_PARTS_AN_ENTITY - others)
    assert faults_of(pack.root) == []
    push(limits.MAX_PARTS_AN_ENTITY - others + 1)
    assert "this entity has over 50,000 frames, boxes and events" in refusal(pack)


LONG_PUSHES = [{"type": "AccelerationEvent", "frame": 255 * each, "duration": 1024} for each in range(256)]
STAGGERED_BOXES = [{"frame": each, "duration": 300, "combatBounds": {}} for each in range(256)]


@pytest.mark.parametrize("logic", [{"events": LONG_PUSHES}, {"hitboxes": STAGGERED_BOXES}])
def test_a_few_lines_cannot_make_millions_of_frames(pack, logic):
    pack.entity("Bomb", slotOverrides=[{"slot": slot, "duration": 65535, **logic} for slot in range(20)])
    assert "this entity has over" in refusal(pack)
    assert "this entity has over" in survey(str(pack.root)).diagnostics[0].message


def test_scale_and_palettes_cannot_make_gigabytes_of_a_small_picture(pack):
    pack.entity("Giant", "Apple")
    pack.image("Entities/Giant/0.png", (256, 256), "red")
    pack.write("Entities/Giant/spriteSettings.json", {"scale": 16, "palettes": [{}] * 32})
    assert "over 268,435,456 pixels" in refusal(pack)


def test_a_palette_may_swap_so_many_colours(pack):
    pack.entity("Rainbow", "Apple")
    swaps = {f"#{colour:06x}": "#ffffff" for colour in range(MAX_SWAPS)}
    pack.write("Entities/Rainbow/spriteSettings.json", {"palettes": [swaps]})
    assert faults_of(pack.root) == []
    pack.write("Entities/Rainbow/spriteSettings.json", {"palettes": [swaps | {"#ffffff": "#000000"}]})
    assert "should have at most 4096 items" in refusal(pack)


def test_layers_share_one_copy_of_a_picture(pack):
    pack.image("sky.png", (8, 8), "blue")
    pack.entity("Hero", isPlayable=True)
    pack.level(layers=[{"image": "sky.png", "x": 5 * each} for each in range(64)])
    game = pack.load()
    assert sum(picture.asset.path == "sky.png" for picture, _ in game.compiled._sprites) == 1
    assert game.start().render()[0, : 5 * 64].tolist() == [[0, 0, 255]] * 5 * 64


def test_the_viewer_follows_an_endless_animation_only_so_far(pack):
    frames, events = [{"imageId": 0, "duration": 65535}] * 64, [{"type": "VelocityEvent", "x": 65.536}]
    hitboxes = [{"combatBounds": bounds((0, 9))}] * 8
    slots = [
        {"slot": slot, "frames": frames, "events": events, "hitboxes": hitboxes} for slot in range(29, 69)
    ]
    pack.entity("Slow", slotOverrides=slots)
    clip = next(each for each in study(pack.load(), "Slow").clips if each.slot == 29)
    assert describe(clip)["Total"] == str(64 * 65535)
    assert (
        describe(clip)["Notes"]
        == f"moves {LONGEST_REHEARSAL} px; followed for {LONGEST_REHEARSAL} ticks only"
    )


def test_a_gif_of_thousands_of_frames_is_refused(pack, tmp_path):
    pack.entity("Busy", slotOverrides=[{"slot": 1, "frames": [{"imageId": 0, "duration": 2}] * 1024}])
    result = invoke("view", "Busy", "--game", pack.root, "--gif", tmp_path / "out.gif")
    assert (result.exit_code, (tmp_path / "out.gif").exists()) == (2, False)
    assert "too many frames for a GIF" in result.output


def follow(*slots):
    return [{"type": "JumpToAnimationOnHit", "animationId": slot} for slot in slots]


JAB = {
    "hitboxes": [{"damage": 1, "combatBounds": bounds((0, 60))}],
    "frames": [{"imageId": 0, "duration": 2}],
}
CHAINS = {
    "a follow-up that names itself": {"slotOverrides": [{"slot": 29, **JAB, "events": follow(29)}]},
    "follow-ups that all name each other": {
        "slotOverrides": [{"slot": slot, **JAB, "events": follow(*range(29, 60))} for slot in range(29, 60)]
    },
    "a follow-up that is nowhere": {"slotOverrides": [{"slot": 29, **JAB, "events": follow(65535)}]},
    "a follow-up that is null": {"slotOverrides": [{"slot": 29, **JAB, "events": follow(70)}, {"slot": 71}]},
    "no attacks at all": {"animationsLogic": [{}], "aiMoves": [], "comboRepetitions": 0},
    "attacks that take no time": {
        "slotOverrides": [{"slot": slot, "frames": [{"imageId": 0, "duration": 0}] * 2} for slot in range(50)]
    },
    "moves that are never drawn": {"aiMoves": [{"slot": 29, "weight": 0}], "aiData": [[], [0] * 28]},
    "an enemy that brings itself": {
        "slotOverrides": [{"slot": 1, "nativeEvents": [{"type": "SpawnEnemyEvent", "entityName": "Foe"}]}]
    },
}


@pytest.mark.parametrize("chain", CHAINS)
@pytest.mark.reported("chain_crashes")
def test_an_empty_or_endless_chain_plays_and_is_checked(pack, chain):
    pack.entity("Hero", isPlayable=True, entityType=0, **CHAINS[chain])
    pack.entity("Foe", **CHAINS[chain])
    world = pack.arena(invincible=True)
    world.spawn("Hero", x=100, depth=190, player=0)
    world.spawn("Foe", x=130, depth=190, facing_right=False)
    for tick in range(300):
        world.step(Button.ATTACK if tick % 2 else Button.SPECIAL if tick % 100 == 98 else 0)
    assert (world.tick, world.render().shape) == (300, (224, 400, 3))
    assert all(each.severity == "warning" for each in survey(str(pack.root)).diagnostics)


def test_a_ring_of_references_across_packs_is_named(pack, tmp_path):
    pack.entity("A", None, referencePackName="Other", referenceEntityName="B")
    Workshop(tmp_path / "Other").entity("B", None, referencePackName="test", referenceEntityName="a")
    assert "go round in a cycle (A -> B -> A)" in refusal(pack)


def test_a_crate_may_hold_a_crate_and_an_item_may_launch_itself(pack):
    launch = {"type": "SpawnItemEvent", "entityName": "Seed", "lifetime": 3}
    pack.entity("Seed", "Apple", slotOverrides=[{"slot": 0, "events": [launch]}])
    pack.entity("Hero", isPlayable=True)
    crate = {"entityName": "Crate", "containedItemEntityName": "Crate", "posX": 90, "posY": 184}
    pack.level(items=[crate, {"entityName": "Seed", "posX": 200, "posY": 184}], length=900)
    world = pack.load().start()
    for tick in range(100):
        world.step(Button.ATTACK * (tick % 2))
    assert world.tick == 100


def test_a_flood_in_one_file_is_cut_short_and_hides_no_error(pack):
    pack.entity("Noisy", **{f"field{number}": 1 for number in range(20_000)})
    pack.entity("Wrong", aiData=[["x"] * 20_000])
    found = faults_of(pack.root)
    for severity in ("warning", "error"):
        messages = [each.message for each in found if each.severity == severity]
        assert len(messages) == diagnostics.MOST_IN_A_FILE + 1
        assert messages[-1] == f"more {severity}s in this file are not listed; mend the others first"


def test_a_flood_of_errors_ends_the_load(pack):
    for number in range(30):
        pack.level(
            {"enemies": [{"entityName": f"No{each}", "posX": 0} for each in range(150)]}, name=str(number)
        )
    found = survey(str(pack.root)).diagnostics
    assert len(found) == diagnostics.MOST_IN_ALL + 1
    assert sum("more errors in this game are not listed" in each.message for each in found) == 1


def test_a_message_does_not_grow_with_what_it_quotes(pack):
    pack.entity("Wordy", **{"x" * 500_000: 1})
    (fault,) = faults_of(pack.root)
    assert len(fault.message) <= diagnostics.LONGEST_MESSAGE
    assert fault.message.endswith("has no effect; remove it")


def test_the_nearest_of_many_names_is_found():
    names = [f"Enemy {first}{second}" for first in "abcdefghij" for second in range(100)]
    assert diagnostics.suggest("Galsya", [*names, "Galsia"]) == "did you mean 'Galsia'?"


@pytest.fixture
def downloads(tmp_path):
    """A game in a folder of its own, and a pack outside that folder which it must not reach."""
    Workshop(tmp_path / "Canary").entity("Secret")
    return Workshop(tmp_path / "downloads/Game")


def refer_to(pack, name):
    pack.entity("Thief", None, referencePackName=name, referenceEntityName="Secret")
    return pack


@pytest.mark.parametrize(
    "name", ["../Canary", "..\\Canary", "../../Canary", "..", ".", "C:Canary", ".hidden", None]
)
def test_a_pack_name_is_never_a_path(downloads, tmp_path, name):
    downloads.write("Packs/keep.txt", "")
    shutil.copytree(tmp_path / "Canary", tmp_path / "downloads/.hidden")
    assert "never by a path" in refusal(refer_to(downloads, name or str(tmp_path / "Canary")))


@pytest.mark.parametrize("link", ["../Canary", "../Other", "Packs/Canary"])
def test_a_pack_is_never_reached_through_a_link(downloads, tmp_path, link):
    (downloads.root / "Packs").mkdir()
    (downloads.root / link).symlink_to(tmp_path / "Canary", target_is_directory=True)
    (error,) = (each for each in faults_of(refer_to(downloads, "Canary").root) if each.severity == "error")
    assert error.message.startswith("there is no pack 'Canary'")
    assert ("is a link" in error.message) == (link == "../Canary")


def test_neighbours_that_share_a_name_are_told_apart(downloads):
    for folder in ("base-1", "base-2"):
        other = Workshop(downloads.root.parent / folder)
        other.write("config.json", json.dumps({"name": "Base"}))
        other.entity("Secret")
    (fault,) = faults_of(refer_to(downloads, "Base").root)
    assert "base-1 and base-2 are called 'Base', and the first is used" in fault.message
    (downloads.root.parent / "base-1").rename(downloads.root.parent / "BASE")
    if not (downloads.root.parent / "base").exists():  # as on a disk that tells letter cases apart
        (downloads.root.parent / "base-2").rename(downloads.root.parent / "base")
        assert "differ only in letter case" in refusal(downloads)
