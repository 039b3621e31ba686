"""A model's animations, frames and boxes, as the rows that the core is given."""

import pytest
from model_rows import PIXEL, Subject, edges, flag_names, raw

from engine import ContentError
from engine._core.openbor import codes
from engine.formats.openbor.models.slots import find_animation

from module_kit import ModuleKit

BOX = "60 50 40 20"


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path)


def test_boxes_are_measured_from_the_feet_and_follow_the_offset(kit):
    frames = Subject(kit, f"anim idle; bbox 40 40 20 60; attack {BOX} 5; frame; offset 60 90; frame").frames()
    assert [edges(frame.bodies[0]) for frame in frames] == [(-10, 10, 0, 60, 0, 0), (-20, 0, -10, 50, 0, 0)]
    assert edges(frames[0].attacks[0]["box"]) == (10, 50, 30, 50, -13, 13)
    assert edges(frames[1].attacks[0]["box"]) == (0, 40, 20, 40, -13, 13)


@pytest.mark.parametrize(
    ("lines", "depths"),
    [
        (f"attack {BOX} 1 0 0 0 0 7", (-7, 7)),
        (f"attack.coordinates {BOX} 3 9", (-3, 9)),
        (f"attack.coordinates {BOX}", (-13, 13)),
        (f"attack {BOX}; attack.size.z.foreground 4", (0, 4)),
        (f"attack {BOX}; attackz 5 6", (-5, 6)),
        (f"bbox {BOX} 8", (-8, 8)),
        (f"body {BOX} 8 2", (-8, 2)),
        (f"bbox {BOX}; bboxz 1 2", (-1, 2)),
        ("bbox.size.x 1; bbox.size.z.1 3; bbox.size.z.foreground 5", (-3, 5)),
    ],
)
def test_depths(kit, lines, depths):
    frame = Subject(kit, f"anim idle; {lines}; frame").frames()[0]
    assert edges(frame.attacks[0]["box"] if frame.attacks else frame.bodies[0])[4:] == depths


@pytest.mark.parametrize("arguments", ["", "0", "none", "0 0 0 0 0 0"])
def test_closing_boxes(kit, arguments):
    subject = Subject(
        kit, f"anim idle; bbox {BOX}; attack {BOX} 1; frame; bbox {arguments}; attack {arguments}; frame"
    )
    assert [(len(frame.bodies), len(frame.attacks)) for frame in subject.frames()] == [(1, 1), (0, 0)]
    assert not subject.warnings


def test_sixty_four_boxes_are_listed_by_index(kit):
    boxes = "; ".join(f"collision.index {n}; attack {BOX} {n}; bbox 50 0 {n} 9" for n in reversed(range(64)))
    first, second = Subject(kit, f"anim idle; {boxes}; collision.index 1; frame; attack 0; frame").frames()
    assert [attack["damage"] for attack in first.attacks] == list(range(64))
    assert [body["x_max"] for body in first.bodies] == list(range(64))
    assert [attack["damage"] for attack in second.attacks] == [0, *range(2, 64)]


@pytest.mark.parametrize("line", ["collision.index 64", "collision.index -1", f"attack1001 {BOX}"])
def test_limits_are_errors(kit, line):
    with pytest.raises(ContentError, match=r"subject\.txt:5: error"):
        Subject(kit, f"anim idle; {line}; frame")


def drain(**fields):
    return {"drain": dict.fromkeys(("mode", "index", "force", "ticks", "interval", "tag"), 0) | fields}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("", {"fall": {"x": raw(1.2), "height": raw(3), "depth": 0}, "type": codes.HURT_NORMAL, "spark": -1}),
        (
            f"attack {BOX} 9 1 2 1 7",
            {"damage": 9, "knockdown": 1, "penetration": 2, "no_flash": 1, "pause": 7},
        ),
        (f"attack12 {BOX}", {"type": codes.HURT_NORMAL2 + 10}),
        (f"blast {BOX} 9 2 0 7", {"knockdown": 1, "penetration": 2, "pause": 7, "landing_mode": 1}),
        (f"burn {BOX} 9 1", {"type": codes.HURT_BURN, "knockdown": 1}),
        (f"shock {BOX}", {"type": codes.HURT_SHOCK}),
        (f"steal {BOX}", {"type": codes.HURT_STEAL, "steals": True}),
        (f"freeze {BOX} 9 50", {"freezes": True, "freeze_ticks": 100, "knockdown": 0, "tint": 1}),
        ("attack.damage.type 0", {"type": codes.HURT_NORMAL}),
        ("attack.damage.type 2", {"type": codes.HURT_NORMAL2}),
        ("attack.damage.type Blast", {"type": codes.HURT_BLAST}),
        ("attack.block.cost 3; attack.counter 2; attack.tag 77", {"guard_cost": 3, "counter": 2, "tag": 77}),
        ("attack.ground.mode 2; jugglecost 4", {"ground": codes.GROUND_ONLY, "juggle_cost": 4}),
        ("attack.map.index ko; attack.map.time 30", {"tint": -1 - codes.TINT_KO, "tint_ticks": 30}),
        ("forcemap -1 30", {"tint": -1 - codes.TINT_FREEZE, "tint_ticks": 60}),
        ("seal 40 10", {"seal_ticks": 80, "seal": 10}),
        ("staydown 40 10", {"rise_delay": 40, "rise_attack_delay": 10}),
        ("dropv 1 2 3", {"fall": {"height": raw(1), "x": raw(2), "depth": raw(3)}}),
        (
            "grabin 2 15; forcedirection -1",
            {"pull": 2, "pull_distance": raw(15), "turn": codes.TURN_OPPOSITE},
        ),
        ("attack.reaction.reposition.direction Away", {"turn": codes.TURN_AWAY}),
        ("damageonlanding 8 2; fastattack 1", {"landing_damage": 8, "landing_mode": 2, "immunity": 10}),
        ("nokill 1; noreflect 1; stun 1", {"spares_life": 1, "painless": 1, "freezes": 1}),
        ("dot 2 400 4 3 50", drain(index=2, ticks=800, mode=codes.DRAIN_HP, force=3, interval=100)),
        ("attack.damage.recursive.mode hp non-lethal", drain(mode=codes.DRAIN_HP | codes.DRAIN_NON_LETHAL)),
    ],
)
def test_attack_properties(kit, lines, expected):
    subject = Subject(kit, f"anim idle; attack {BOX}; {lines}; frame")
    assert {name: subject.attack()[name] for name in expected} == expected
    assert not subject.warnings


def test_a_blast_throws_at_two_and_a_half(kit):
    assert Subject(kit, f"anim idle; blast {BOX}; frame").attack()["fall"]["x"] / PIXEL == pytest.approx(
        2.5, 1e-3
    )


def test_supplements_outlast_their_box_but_not_their_animation(kit):
    kit.sound("data/thump.wav")
    subject = Subject(
        kit,
        f"anim idle; hitfx data/thump.wav; attack {BOX}; frame; attack 0; frame; attack {BOX}; frame; "
        f"hitfx none; frame; anim walk; attack {BOX}; frame",
    )
    attacks = [subject.attack(2), subject.attack(3), subject.frames("walk")[0].attacks[0]]
    assert [subject.sound(attack["sound"]) for attack in attacks] == [
        "data/thump.wav",
        None,
        "data/sounds/beat1.wav",
    ]


def test_each_body_has_its_own_details(kit):
    lines = (
        f"bbox {BOX}; bbox.meta_tag 5; collision.index 1; bbox {BOX}; bbox.effect.hit.flash.layer.adjust 3"
    )
    details = Subject(kit, f"anim idle; {lines}; frame").frames()[0].details
    assert [(each["tag"], each["flash"]["layer_adjust"]) for each in details] == [(5, 0), (0, 3)]


@pytest.mark.parametrize(
    ("delay", "ticks"),
    [("7", 14), ("2.5", 4), ("7frees", 14), ("0", 0), ("-3", -1), ("infinite", -1), ("99999999999", -1)],
)
def test_delays(kit, delay, ticks):
    assert Subject(kit, f"anim idle; delay {delay}; frame").frames()[0].ticks == ticks


def test_an_untidy_file(kit):
    kit.model("Subject", "").write(
        "data/chars/subject.txt",
        b"NAME Subject # caf\xe9\r\nHealth 99999999999\rAnim idle\nframe none\nframe none\nanim rise\n"
        b"anim IDLE\nFRAME Data\\\\CHARS/Figure\ndelay 9\nanim walk\nframe none",
    )
    subject = Subject(kit)
    assert subject.traits["health"] == 2**31 - 1
    assert [(frame.ticks, frame.image >= 0) for frame in subject.frames()] == [(0, True)]
    assert [(frame.ticks, frame.image) for frame in subject.frames("walk")] == [(18, -1)]
    assert subject.animation("rise") == -1


def test_a_missing_picture_is_a_warning(kit):
    assert [line for line, _ in Subject(kit, "anim idle; frame data/gone.gif").warnings] == [
        "frame data/gone.gif"
    ]


def test_a_stance_lasts_until_it_is_changed(kit):
    subject = Subject(
        kit, "anim idle; move 3; seta 9; shadowcoords 55 98; frame; frame; move 0; fshadow 2; frame"
    )
    stances = [frame.stance for frame in subject.frames()]
    assert [(each["step_x"], each["altitude"], each["shadow"]) for each in stances] == [
        (3, 9, -1),
        (3, 9, -1),
        (0, 9, 2),
    ]
    assert (stances[0]["shadow_x"], stances[0]["shadow_y"]) == (5, -2)


@pytest.mark.parametrize(
    ("numbers", "expected"),
    [
        ("40 105 1 2 31 32 10 25", (5, 10, -9, -8, 21, 22, 25)),
        ("41 42 71 72 10 25", (3, 13, -9, -8, 21, 22, 25)),
    ],
)
def test_platforms(kit, numbers, expected):
    subject = Subject(kit, f"anim idle; platform {numbers}; frame")
    quad = subject.frames()[0].stance["platform"]
    names = ("depth", "extent", "far_left", "near_left", "far_right", "near_right", "height")
    assert tuple(quad[name] / PIXEL for name in names) == expected
    assert subject.tables.repertoires[subject.index]["has_platforms"]


@pytest.mark.parametrize(
    ("word", "name", "family", "number"),
    [
        ("attack", "attack1", codes.ANI_ATTACK, 0),
        ("freespecial1", "freespecial", codes.ANI_FREESPECIAL, 0),
        ("walk3", "walk3", codes.ANI_WALK, 2),
        ("pain2", "pain2", codes.ANI_PAIN, codes.HURT_NORMAL2),
        ("burn", "burn", codes.ANI_FALL, codes.HURT_BURN),
        ("backsdie", "backsdie", codes.ANI_BACKDEATH, codes.HURT_SHOCK),
        ("special3", "jumpspecial", codes.ANI_JUMPSPECIAL, 0),
    ],
)
def test_animation_names(word, name, family, number):
    assert find_animation(word) == (name, codes.slot_in(family, number))


def test_slots_are_named_and_families_counted(kit):
    subject = Subject(kit, "anim walk3; frame")
    assert subject.compiled.slot_names[codes.slot_in(codes.ANI_WALK, 2)] == "walk3"
    assert subject.tables.repertoires[subject.index]["family_sizes"][codes.ANI_IDLE : codes.ANI_BACKWALK] == [
        0,
        3,
    ]


@pytest.mark.parametrize(
    ("name", "lines", "expected"),
    [
        ("attack1", "", {"range_x": {"low": -10, "high": 80}, "range_depth": {"low": -12, "high": 12}}),
        ("jumpattack", "", {"range_x": {"low": 150, "high": 200}}),
        ("upper", "", {"range_x": {"low": -10, "high": 120}}),
        ("attack1", "range 30 30", {"range_x": {"low": 29, "high": 30}}),
        ("special", "", {"cost": 6, "cost_from": codes.COST_MP_THEN_HP}),
        ("special", "energycost 9 1 2", {"cost": 9, "barred_types": codes.TYPE_ENEMY | codes.TYPE_NPC}),
        ("shock", "", {"bounce": raw(4)}),
        ("backwalk2", "", {"sync": codes.ANI_WALK}),
        ("grabup2", "", {"hits_one": True}),
        ("idle", "loop 1 9 9", {"loops": 1, "loop_first": 2, "loop_end": 0}),
        ("jump", "landframe 2; dropframe 1", {"land_frame": 2, "drop_frame": 1}),
        ("jump", "landframe 3; dropframe 3", {"land_frame": 0, "drop_frame": -1}),
        ("attack1", "followanim 2", {"follow": codes.slot_in(codes.ANI_FOLLOW, 1), "counter_when": -1}),
        ("block", "counterframe 1 4 1", {"counter_frames": {"low": 1, "high": 1}, "counter_hurts": True}),
        ("block", "counterrange 0 2 1", {"counter_when": codes.WHEN_SURVIVED, "counter_hurts": False}),
    ],
)
def test_clips(kit, name, lines, expected):
    clip = Subject(kit, f"anim {name}; {lines}; frame; frame; frame").clip(name)
    assert {field: clip[field] for field in expected} == expected


def test_follow_conditions(kit):
    when = Subject(kit, "anim idle; followanim 1; followcond 3; frame").clip()["follow_when"]
    assert flag_names(when, "WHEN_") == {"hostile", "survived", "unblocked"}


def test_a_frames_effects_act_in_a_fixed_order(kit):
    cues = "toss shoot throw jump summon spawn unsummon quake weapon flip"
    lines = "; ".join(f"{cue}frame this" for cue in cues.split())
    subject = Subject(
        kit, f"anim idle; frame; {lines}; subentity Dummy; sound data/sounds/go.wav; frame; frame"
    )
    assert [" ".join(effect["kind"] for effect in frame.effects) for frame in subject.frames()] == [
        "",
        "flip weapon quake unsummon spawn summon sound jump throw shoot toss",
        "",
    ]


@pytest.mark.parametrize(("strength", "quakes"), [(3, [[], [3], [3], [3]]), (-3, [[], [3], [-3], [3]])])
def test_a_quake_covers_its_frames(kit, strength, quakes):
    frames = Subject(kit, f"anim idle; quakeframe 1 99 {strength}; frame; frame; frame; frame").frames()
    assert [[effect["value"] for effect in frame.effects] for frame in frames] == quakes


@pytest.mark.parametrize(
    ("kind", "line", "velocity"),
    [
        ("enemy", "jumpframe 0 3", (1.3, 3, 0)),
        ("player", "jumpframe 0 3", (0, 3, 0)),
        ("enemy", "jumpframe 0", (0, 4, 0)),
        ("player", "jumpframe 0", (2, 2, 0)),
        ("enemy", "jumpframe 0 3 0 -1", (0, 3, -1)),
        ("player", "dive 2 3", (2, -3, 0)),
    ],
)
def test_jumpframe(kit, kind, line, velocity):
    [effect] = Subject(kit, f"type {kind}; anim idle; {line}; frame").frames()[0].effects
    assert (effect["x"], effect["height"], effect["depth"]) == tuple(map(raw, velocity))


def test_spawning_and_shooting(kit):
    subject = Subject(
        kit, "anim idle; custentity Dummy; spawnframe 0 1 2 3 1; custknife Hero; throwframe 0 44; frame"
    )
    spawn, throw = subject.frames()[0].effects
    assert spawn == {
        "kind": "spawn_on_screen",
        "x": raw(1),
        "depth": raw(2),
        "height": raw(3),
        "value": subject.number("Dummy"),
    }
    shot = subject.tables.shots[throw["value"]]
    assert (shot["knife"], shot["bomb"], shot["offset"]["height"]) == (subject.number("Hero"), -1, raw(44))
    assert not shot["sets_velocity"]


@pytest.mark.parametrize("lines", ["flipframe 1", "spawnframe 0", "subentity Nobody; spawnframe 0"])
def test_a_cue_that_cannot_act_is_a_warning(kit, lines):
    subject = Subject(kit, f"anim idle; {lines}; frame")
    assert not subject.frames()[0].effects
    assert [line for line, _ in subject.warnings] == lines.split("; ")[:1]
