"""A model's header, as the rows that the core is given."""

import pytest
from model_rows import PIXEL, Subject, flag_names, raw
from module_rows import faults

from engine import Button, ContentError
from engine._core.openbor import codes

from module_kit import ModuleKit

TERRAIN = "basemap gravity hole platform wall"


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path)


@pytest.mark.parametrize(
    ("header", "subject_to", "ignores_floor"),
    [
        ("type player", f"{TERRAIN} max_z min_z obstacle screen", False),
        ("type enemy", f"{TERRAIN} max_z min_z obstacle", False),
        ("type item", f"{TERRAIN} max_z min_z obstacle", False),
        ("type npc", f"{TERRAIN} max_z min_z obstacle", False),
        ("type obstacle", f"{TERRAIN} max_z min_z", False),
        ("type trap", f"{TERRAIN} max_z min_z", False),
        ("type projectile", f"{TERRAIN} max_z min_z", False),
        ("type pshot", "gravity max_z min_z", True),
        ("type text", "max_z min_z", False),
        ("type endlevel", f"{TERRAIN} obstacle", False),
        ("type panel", "gravity", True),
        ("type enemy; subtype biker", "gravity hole max_z min_z", False),
        ("type enemy; subtype arrow", "gravity max_z min_z", True),
        ("type enemy; move_constraints none", "", False),
        ("type enemy; move_config subject_to_wall no_adjust_base", "wall", True),
        ("type trap; subject_to_minz 0; subject_to_screen 1", f"{TERRAIN} max_z screen", False),
    ],
)
def test_move_constraints(kit, header, subject_to, ignores_floor):
    move = Subject(kit, header).traits["move"]
    assert flag_names(move, "MOVE_SUBJECT_TO_") == set(subject_to.split())
    assert bool(move & codes.MOVE_NO_ADJUST_BASE) == ignores_floor


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("", {"speed": 0, "jump_speed": PIXEL, "jump_height": raw(4), "rise_time": -1, "lifespan": -1}),
        ("", {"grab_distance": raw(36), "throw_damage": 21, "thrown_speed": raw(2.5), "mp_rate": -1}),
        ("speed 9", {"speed": raw(0.9), "jump_speed": PIXEL}),
        ("speed 20", {"speed": raw(2), "jump_speed": raw(2)}),
        ("speed 3", {"speed": raw(0.5)}),
        ("speed 900", {"speed": raw(30)}),
        ("speedf 0.2", {"speed": raw(0.2)}),
        ("jumpspeed 15", {"jump_speed": raw(1.5)}),
        ("jump_speed 1.5; jump_height 6", {"jump_speed": raw(1.5), "run_jump_height": raw(6)}),
        ("running 18", {"run_speed": raw(1.8), "run_jump_height": 0, "run_jump_factor": 0}),
        ("run.speed.x 2; run.jump.x 1.5", {"run_speed": raw(2), "run_jump_factor": raw(1.5)}),
        ("antigravity 25", {"weight": raw(0.75)}),
        ("type player; anim idle; frame", {"rise_time": 200, "chain_length": 4, "block": codes.BLOCK_ACTIVE}),
        ("type player; anim riseattack; frame", {"rise_time": 100}),
        ("type enemy", {"rise_time": 0, "bounces": True}),
        ("type panel; speed 5; scroll 0.25", {"scroll": raw(0.75), "weight": 0}),
        ("atchain 2 0 3", {"chain": [2, 0, 3] + [0] * 9, "chain_length": 3}),
        ("makeinv 1.5; riseinv 2 1", {"spawn_protection": 300, "rise_protection": -400}),
        ("lifespan 0.5; score 100 7", {"lifespan": 100, "score": 100, "score_factor": 7}),
        ("aimove chase", {"ai_move": codes.AIMOVE_CHASEX | codes.AIMOVE_CHASEZ}),
        ("nomove 1", {"move": codes.MOVE_NO_MOVE, "pain": codes.PAIN_FALL_DISABLE}),
        ("nodrop 2", {"pain": codes.PAIN_FALL_DISABLE | codes.PAIN_FALL_DISABLE_AIR}),
        ("cantgrab 1", {"grab_resistance": 1}),
        ("weaploss 2", {"weapon_loss": codes.LOSS_DEATH, "weapon_fallback": 0}),
        ("modelflag 0", {"inherits_basics": True, "inherits_weapons": True}),
        ("modelflag 7", {"inherits_basics": False, "inherits_weapons": True}),
        ("modelflag no_weapon", {"inherits_basics": True, "inherits_weapons": False}),
        (
            "edelay 1 0.5",
            {"delay": {"factor": raw(0.5), "adjust": 0, "limits": {"low": 0, "high": 2**31 - 1}}},
        ),
    ],
)
def test_traits(kit, header, expected):
    subject = Subject(kit, header)
    assert {name: subject.traits[name] for name in expected} == expected
    assert not subject.warnings


@pytest.mark.parametrize(
    ("header", "trait", "expected"),
    [
        ("air_control jump_turn jump_y_stop walkoff_z_move", "air", "jump_turn jump_y_stop walkoff_z_move"),
        ("air_control jump_turn; air_control none", "air", ""),
        ("jumpmove 3 2", "air", "jump_turn jump_x_adjust jump_z_initial jump_z_adjust"),
        ("jumpmove 5; walkoffmove 2 1", "air", "jump_turn jump_x_move walkoff_x_adjust walkoff_z_adjust"),
        ("run_config land z_up_dash_fixed", "run", "land z_up_dash_fixed"),
        ("running 20 4 1 0 1", "run", "land x_left_enabled x_left_initial x_right_enabled x_right_initial"),
        ("run.move.z 1", "run", "z_up_enabled z_down_enabled"),
        ("holdblock 1; blockback 1", "block", "hold_impact back"),
    ],
)
def test_flags(kit, header, trait, expected):
    assert flag_names(Subject(kit, header).traits[trait], f"{trait.upper()}_") == set(expected.split())


def test_how_it_dies_goes_by_two_commands(kit):
    death = Subject(kit, "falldie 2; nodieblink 3").traits["death"]
    steps = {
        f"{step}_{where}" for step in ("death", "fall_lie", "remove_corpse") for where in ("air", "ground")
    }
    assert flag_names(death, "DEATH_") == {*steps, "source_model"}


def test_an_outline_shadow_only_in_the_air(kit):
    style = Subject(kit, "gfxshadow 1 2; aironly 1").traits["shadow_style"]
    assert flag_names(style, "SHADOW_") == {"replica_air", "base_platform"}


def test_declared_types_replace_the_usual_ones_circle_by_circle(kit):
    subject = Subject(kit, "type enemy; hostile npc; projectilehit ground; faction_group_member b c")
    allegiance = subject.traits["allegiance"]
    assert allegiance["member"] == 0b110
    assert allegiance["hostile"]["types"] == codes.TYPE_NPC
    assert allegiance["damages"]["types"] == codes.TYPE_PLAYER | codes.TYPE_PSHOT
    assert allegiance["damages_thrown"]["types"] == codes.GROUP_NEUTRAL
    assert [line for line, _ in subject.warnings] == ["projectilehit ground"]


def test_defense_and_offense_go_by_attack_type(kit):
    kit.rules("blockratio 1; mpblock 1")
    subject = Subject(kit, "defense all 0.5; defense normal30 2 9 1 3 4 0.1 -1; offense burn 1.5")
    normal, thirtieth = subject.defense(codes.HURT_NORMAL), subject.defense(codes.HURT_NORMAL2 + 28)
    assert subject.rules["attack_types"] == codes.HURT_NORMAL2 + 29
    assert (normal["damage"]["factor"], normal["knockdown_factor"]) == (raw(0.5), PIXEL)
    assert (normal["blocked_damage"]["factor"], normal["chip"]) == (raw(0.25), codes.CHIP_MP_FIRST)
    assert (thirtieth["damage"]["factor"], thirtieth["pain_threshold"]) == (raw(2), 9)
    assert (thirtieth["blocked_damage"]["factor"], thirtieth["chip"]) == (raw(0.1), codes.CHIP_HP)
    assert subject.defense(codes.HURT_PIT)["damage"]["factor"] == PIXEL
    assert [subject.offense(each)["factor"] for each in (codes.HURT_BURN, codes.HURT_SHOCK)] == [
        raw(1.5),
        PIXEL,
    ]


def test_the_modules_defaults_reach_each_model(kit):
    kit.rules("jumpheight 8; jumpspeed 3; grabdistance 60; dropv 5 2 1")
    subject = Subject(kit, "anim idle; attack 50 50 10 10 1; frame")
    assert [subject.traits[name] for name in ("jump_speed", "thrown_speed")] == [raw(3), raw(5)]
    assert subject.clip()["range_x"] == {"low": -10, "high": 160}
    assert subject.attack()["box"]["depth_max"] == 21
    assert subject.attack()["fall"] == {"x": raw(2), "height": raw(5), "depth": raw(1)}


def test_command_moves(kit):
    subject = Subject(
        kit,
        "com d -> f + a freespecial2; anim freespecial; frame; anim freespecial2; frame; "
        "anim attack1; cancel 1 2 3 u j freespecial2; frame",
    )
    second = codes.slot_in(codes.ANI_FREESPECIAL, 1)
    assert [(row["slot"], row["keys"][: row["step_count"]], row["cancels"]) for row in subject.commands] == [
        (second, [Button.DOWN, codes.KEY_FORWARD | Button.ATTACK], -1),
        (second, [Button.UP, Button.JUMP], codes.ANI_ATTACK),
        (codes.ANI_FREESPECIAL, [codes.KEY_FORWARD, codes.KEY_FORWARD, Button.ATTACK], -1),
    ]
    assert (subject.commands[1]["frames"], subject.commands[1]["hits"]) == ({"low": 1, "high": 2}, 3)
    assert subject.clip("attack1")["has_cancels"]


def test_other_models_are_found_without_regard_to_case(kit):
    kit.model("Flash", "type none").model("K'", "type none").model("Puff", "type none")
    subject = Subject(kit, "dust none PUFF; bflash none; weapons hero none Dummy; knife Nothing")
    traits = subject.traits
    assert (traits["flash"], traits["rider"]) == (subject.number("Flash"), subject.number("K'"))
    assert (traits["land_dust"], traits["fall_dust"], traits["block_flash"]) == (
        subject.number("Puff"),
        -1,
        -1,
    )
    assert subject.tables.weapons[traits["first_weapon"] :][:3] == [0, -1, subject.number("Dummy")]
    assert traits["knife"] == -1
    assert [line for line, _ in subject.warnings] == ["knife Nothing"]


def test_a_subclass_starts_as_its_parent_and_leaves_it_alone(kit):
    subject = Subject(kit, "subclass Dummy; health 7; hostile npc; anim idle; frame none")
    parent = subject.tables.traits[subject.number("Dummy")]
    assert (subject.traits["type"], subject.traits["health"], parent["health"]) == (codes.TYPE_ENEMY, 7, 100)
    assert parent["allegiance"]["hostile"]["types"] == codes.TYPE_PLAYER
    assert (len(subject.frames("idle")), len(subject.frames("walk"))) == (1, 4)
    assert len(subject.compiled.models[subject.number("Dummy")].animations["idle"].frames) == 2


def test_a_smart_bomb_takes_supplements(kit):
    subject = Subject(kit, "type player; smartbomb 30 6 1 2; nokill 1")
    attack = subject.rows.attacks[subject.traits["smart_bomb"]]
    impact = subject.tables.impacts[attack["impact"]]
    assert (attack["damage"], impact["type"], impact["freeze_ticks"]) == (30, codes.HURT_FREEZE, 400)
    assert impact["spares_life"]
    assert subject.traits["smart_bomb_stops_time"]


def test_a_missing_remap_keeps_its_number_and_hidden_sets_cannot_be_picked(kit):
    kit.picture("data/a.png", 2, 2)
    remaps = "remap data/a.png data/gone.png; " + "alternatepal data/a.png; " * 4
    subject = Subject(kit, remaps + "hmap 2 3; fmap 5; komap 1; palette.burn.index 9")
    assert subject.traits["palette_count"] == 5
    assert subject.traits["tints"] == [5, -1, 1, -1]
    assert subject.definition.pickable_palettes == [0, 4]
    assert len(subject.warnings) == 1


def test_an_ai_script_may_require_its_neighbours(kit):
    kit.write("data/scripts/Brain.lua", "function update() end").write("data/scripts/lib/aim.lua", "return 1")
    subject = Subject(kit, "aiscript data/scripts/brain.lua")
    script = subject.compiled.scripts[subject.rows.models[subject.index]["ai"]["script"]]
    assert script.library["lib/aim"].source == "return 1"
    assert subject.rows.models[0]["ai"]["script"] == -1


def test_a_lua_syntax_error_names_its_own_file_and_line(kit):
    kit.write("data/scripts/brain.lua", "function update()\n  x = = 1\nend")
    with pytest.raises(ContentError) as raised:
        Subject(kit, "aiscript data/scripts/brain.lua")
    assert [fault[:3] for fault in faults(raised.value.diagnostics)] == [("error", "brain.lua", "  x = = 1")]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("type enemey", "did you mean 'enemy'?"),
        ("subtype boss", "there is no subtype"),
        ("anim wolk", "did you mean 'walk'?"),
        ("anim follow1001", "1 to 1000"),
        ("frame none", "put an 'anim' line before it"),
        ("com d x freespecial", "'x' has no place"),
        ("subclass Subject", "subclass"),
        ("load Nobody", "there is no model 'Nobody'"),
        ("aiscript data/gone.lua", "there is no script"),
    ],
)
def test_errors_name_the_line(kit, line, advice):
    with pytest.raises(ContentError) as raised:
        Subject(kit, line)
    [(severity, _, text, message)] = faults(raised.value.diagnostics)
    assert (severity, text) == ("error", line)
    assert advice in message


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("agression 5", "did you mean 'aggression'?"),
        ("music data/a.bor", "is no command of a model"),
        ("air_control jump_turns", "did you mean 'jump_turn'?"),
        ("defense fire 2", "no attack type"),
        ("jumpheight 99999", "too large"),
        ("shadow 9", "write 0 to 6"),
        ("health data/a.gif", "counts as 0"),
        ("range 1 2", "before the first 'anim'"),
        ("com f f a", "can never be played"),
        ("diesound data/gone.wav", "there is no sound"),
        ("diesound data/chars/figure.png", "no WAV or Ogg"),
        ("pfstep 4", "unsupported"),
    ],
)
def test_warnings_name_the_line_and_later_lines_still_count(kit, line, advice):
    subject = Subject(kit, f"{line}; mp 12")
    [(text, message)] = subject.warnings
    assert text == line
    assert advice in message
    assert (subject.traits["mp"], subject.traits["death_sound"]) == (12, -1)
