"""Each event hook runs when OpenBOR runs it, with its locals."""

import pytest
from module_script_kit import FOE_AHEAD, PRELUDE, hook, logged

from engine import Button

PUNCH = "anim attack1; frame; attack 60 50 40 20 7 {} 0 0 0; frame; attack 0; frame"


def telling(kit, command, *names):
    """A hook that logs its name and these locals. An entity is logged as "self" or "other"."""
    words = "".join(f' + " " + shown(getlocalvar("{name}"))' for name in names)
    shown = (
        'void shown(void v) { return typeof(v) == 5 ? (v == getlocalvar("self") ? "self" : "other") : v; }'
    )
    return hook(kit, command, f'log("{command.removesuffix("script")}"{words});', shown)


def global_hook(kit, name, body=""):
    kit.write(f"data/scripts/{name}.c", f'void main() {{ {PRELUDE} log("{name}"{body}); }}')


def punch(kit, hero="", dummy="", knockdown=0):
    world = kit.hero(f"{hero}; {PUNCH.format(knockdown)}").dummy(dummy).level(FOE_AHEAD).start()
    world.step(ticks=10)
    world.step(Button.ATTACK, ticks=2)
    world.step(ticks=60)
    return world


def test_a_hit_runs_its_hooks_in_order(kit, adapter):
    doing = telling(kit, "ondoattackscript", "other", "which", "damage")
    hero = f"{doing}; {telling(kit, 'didhitscript', 'damagetaker', 'damage', 'drop', 'blocked')}"
    dummy = f"{doing}; {telling(kit, 'takedamagescript', 'attacker', 'damage')}; "
    dummy += telling(kit, "onpainscript", "reset")
    assert logged(punch(kit, hero, dummy)) == [
        "ondoattack other 1 7",
        "ondoattack other 0 7",
        "takedamage other 7",
        "onpain 1",
        "didhit other 7 0 0",
    ]


def test_a_killing_blow_runs_ondeath_onfall_and_at_last_onkill(kit):
    hooks = [telling(kit, f"{name}script", "attacker") for name in ("ondeath", "onfall")]
    world = punch(kit, dummy=f"health 5; {'; '.join(hooks)}; {telling(kit, 'onkillscript', 'self')}")
    assert logged(world) == ["ondeath other", "onfall other"]
    world.step(ticks=1000)
    assert logged(world) == ["onkill self"]


def test_ondoattack_may_call_a_hit_off(kit):
    world = punch(kit, dummy=hook(kit, "ondoattackscript", 'changeopenborvariant("lasthitc", 0);'))
    assert (logged(world), [each.health for each in world.entities]) == ([], [100, 100])


def test_takedamage_may_save_a_life(kit):
    world = punch(
        kit, dummy="health 5; " + hook(kit, "takedamagescript", 'changeentityproperty(self, "health", 2);')
    )
    world.step(ticks=1000)
    assert (logged(world), [each.health for each in world.entities]) == ([], [100, 2])


def test_a_block_runs_didhit_and_didblock(kit):
    kit.dummy(
        f"{telling(kit, 'didhitscript', 'blocked')}; anim idle; loop 1; frame; attack 60 50 40 20 3; frame"
    )
    kit.hero(
        f"{telling(kit, 'didblockscript', 'attacker', 'damage')}; holdblock 1; anim block; frame",
        without=["special"],
    )
    world = kit.level(FOE_AHEAD).start()
    world.step(Button.SPECIAL, ticks=40)
    assert logged(world) == ["didhit 1", "didblock other 3"]


def test_an_item_runs_didhit_when_it_is_taken(kit):
    kit.model(
        "Coin",
        f"type item; subtype touch; score 5; {telling(kit, 'didhitscript', 'damagetaker')}; "
        "anim idle; bbox 40 90 20 10; frame",
    )
    global_hook(kit, "score1", ' + getlocalvar("score")')
    world = kit.level("spawn Coin; coords 130 190; at 0").start()
    world.step(Button.RIGHT, ticks=100)
    assert logged(world) == ["didhit other", "score15"]


@pytest.mark.parametrize(("command", "calls"), [("script", 200), ("thinkscript", 100), ("ondrawscript", 60)])
def test_how_often_a_models_script_runs_in_a_second(kit, command, calls):
    world = kit.hero(hook(kit, command, "log(1);")).start()
    world.step(ticks=10)
    logged(world)
    assert sum(world.step() or len(logged(world)) for _ in range(200)) == calls


def test_update_and_updated_run_round_each_picture_the_modules_before_the_levels(kit):
    for name in ("update", "updated", "level", "loading"):
        global_hook(kit, name)
    own = [hook(kit, f"{name}script", f'log("own {name}");') for name in ("update", "updated", "level")]
    world = kit.level("; ".join(own)).start()
    world.step()
    assert logged(world) == [
        "loading",
        "level",
        "own level",
        "update",
        "own update",
        "updated",
        "own updated",
    ]
    assert sum(world.step() or logged(world).count("update") for _ in range(200)) == 60


def test_an_entrys_script_runs_after_the_models(kit):
    kit.dummy(telling(kit, "onspawnscript", "self"))
    entry = telling(kit, "spawnscript", "self", "spawnx", "spawnz", "spawnat")
    world = kit.level(f"spawn Dummy; coords 150 200; {entry}; at 0; spawn Dummy; coords 9 190; at 0").start()
    world.step(ticks=3)
    assert logged(world) == ["onspawn self", "spawn self 150.000000 200.000000 0", "onspawn self"]


def test_key_scripts_run_on_a_press_and_on_a_release(kit):
    for name in ("inputall", "key1", "key2", "keyall"):
        global_hook(kit, name, ' + " " + getlocalvar("player")')
    world = (
        kit.hero(telling(kit, "keyscript", "player")).level(hook(kit, "keyscript", 'log("level");')).start()
    )
    world.step(ticks=4)
    world.step(Button.UP, ticks=20)
    world.step(ticks=4)
    assert logged(world) == ["inputall 0", "level", "key 0", "key1 0", "keyall 0"] * 2


def test_keyscriptrate_runs_them_while_a_key_is_held(kit):
    kit.write("data/script.txt", "keyscriptrate 1").hero(hook(kit, "keyscript", "log(1);"))
    world = kit.start()
    world.step(Button.UP, ticks=100)
    assert len(logged(world)) == 30


CRATE = "type obstacle; health 9; anim idle; bbox 40 40 20 60; frame"
LEDGE = "type none; anim idle; platform 30 140 0 0 40 40 80 50; frame"


@pytest.mark.parametrize(
    ("command", "names", "level", "buttons", "told"),
    [
        ("onmovexscript", [], "", Button.RIGHT, "onmovex"),
        ("onmovezscript", [], "", Button.UP, "onmovez"),
        ("onmoveascript", [], "", Button.JUMP, "onmovea"),
        ("onblocksscript", [], "", Button.LEFT, "onblocks"),
        ("onblockzscript", [], "", Button.UP, "onblockz"),
        (
            "onblockwscript",
            ["height", "index", "plane"],
            "wall 130 240 0 0 50 50 90 70",
            Button.RIGHT,
            "onblockw 70.000000 0 0",
        ),
        (
            "onblockoscript",
            ["obstacle", "plane"],
            "spawn Crate; coords 160 190; at 0",
            Button.RIGHT,
            "onblocko other 0",
        ),
        (
            "onblockpscript",
            ["platform", "plane"],
            "spawn Ledge; coords 160 190; at 0",
            Button.RIGHT,
            "onblockp other 0",
        ),
        ("inholescript", ["index"], "hole 130 240 0 0 150 150 90", Button.RIGHT, "inhole 0"),
    ],
)
def test_movement_hooks(kit, command, names, level, buttons, told):
    kit.model("Crate", CRATE).model("Ledge", LEDGE).hero(telling(kit, command, *names)).level(level)
    world = kit.start()
    world.step(ticks=20)
    assert logged(world) == []
    world.step(buttons, ticks=300)
    assert set(logged(world)) == {told}


def test_a_head_that_meets_a_platform_runs_onblocka(kit):
    kit.model("Ledge", LEDGE.replace("type none", "type none; antigravity 100"))
    kit.hero(f"height 60; {telling(kit, 'onblockascript', 'obstacle')}")
    world = kit.level("spawn Ledge; coords 100 190 80; at 0").start()
    world.step(ticks=10)
    world.step(Button.JUMP, ticks=100)
    assert logged(world) == ["onblocka other"]


def test_taking_another_model_runs_onmodelcopy(kit):
    kit.model("Armed", "type none; anim idle; frame").hero(
        f"weapons Armed; {telling(kit, 'onmodelcopyscript')}"
    )
    assert logged(kit.level("setweap 1").start()) == ["onmodelcopy"]


def test_a_players_comings_and_goings(kit):
    for name in ("die1", "respawn1", "join2", "endlevel"):
        global_hook(kit, name)
    world = kit.campaign("lives 2; maxplayers 2").level("hole 130 240 0 0 150 150 90").start()
    world.step(ticks=2)
    world.join(1, "Hero", lives=1)
    while world.outcome is None and world.tick < 5000:
        world.step(Button.RIGHT, Button.RIGHT)
    assert logged(world) == ["join2", "die1", "respawn1", "die1", "endlevel"]


def test_the_clock_and_the_levels_end(kit):
    global_hook(kit, "timetick", ' + getlocalvar("time")')
    world = kit.level(
        f"settime 3; type 1; spawn Dummy; coords 250 190; at 0; {hook(kit, 'endlevelscript', 'log(0);')}"
    ).start()
    world.step(ticks=1300)
    assert (logged(world), world.outcome) == (["timetick2", "timetick1", "timetick0", "0"], "cleared")


def test_a_hook_that_fails_is_switched_off_and_the_others_go_on(kit):
    world = kit.hero(
        f"{hook(kit, 'script', 'log(1); hallfame();')}; {hook(kit, 'thinkscript', 'log(2);')}"
    ).start()
    world.step(ticks=10)
    printed = [line.text for line in world.read_log() if line.kind == "log"]
    assert (printed.count("1"), printed.count("2") > 3, len(world.script_errors)) == (1, True, 1)
