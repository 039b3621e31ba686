"""A pack's `on_frame`: called as each frame is entered, before that frame's events."""

import pytest

from workshop import slots_of

pytestmark = [pytest.mark.usefixtures("adapter"), pytest.mark.quick_packs]

WOUND = {"type": "HealthEvent", "frame": 3, "health": -8}


def play(pack, ticks, ai=None, **standing):
    """Gives the entity and what was printed in each tick. It stands in frames of 3, 2 and 4 ticks."""
    pack.entity("Foe", ai=ai, animationsLogic=slots_of("Galsia", slot_0={"duration": None, **standing}))
    frames = [{"imageId": 0, "duration": duration} for duration in (3, 2, 4)]
    pack.write("Entities/Foe/animations.json", {"animations": [{"frames": frames}]})
    world = pack.arena()
    foe, printed = world.spawn("Foe", x=100, depth=190, passive=True), {}
    for tick in range(ticks):
        world.step()
        if lines := [line.text for line in world.read_log()]:
            printed[tick] = lines
    return foe, printed


def test_it_is_called_once_for_each_frame_and_again_on_a_loop(pack):
    _, printed = play(pack, 13, "function on_frame(frame) print(frame) end")
    ticks = sorted(printed)
    assert list(printed.values()) == [["0"], ["1"], ["2"], ["0"], ["1"]]
    assert [later - ticks[1] for later in ticks[2:]] == [2, 6, 9]


@pytest.mark.parametrize(
    "ai",
    [
        "local n = 0 function on_frame(frame) print(frame) end",
        "do on_frame = function(frame) print(frame) end end -- function update",
        "_G.on_frame = print",
        'local dashes = "--" function on_frame(frame) print(frame) end',
    ],
)
def test_it_may_be_defined_anywhere_on_a_line(pack, ai):
    assert play(pack, 1, ai)[1] == {0: ["0"]}


@pytest.mark.parametrize(
    "lookalike",
    [
        "--[[\nfunction on_frame(frame) end\n]]",
        "local help = [=[\non_frame = ]] 1]=]",
        "local hooks = {\non_frame = 1 } hooks.on_frame = 2",
        "local function on_frame() end",
    ],
)
def test_a_lookalike_is_not_called(pack, lookalike):
    assert play(pack, 1, f'{lookalike}\nfunction update() print("fine") end')[1] == {0: ["fine"]}


def test_the_entitys_script_goes_before_the_animations(pack):
    script = pack.script("own", 'function on_frame(frame) print("animation") end')
    _, printed = play(pack, 1, 'function on_frame(frame) print("entity") end', script=script)
    assert printed == {0: ["entity", "animation"]}


def test_it_runs_before_the_frames_events(pack):
    ai = "function on_frame(frame) if frame > 0 then print(game.this_entity.health) end end"
    _, printed = play(pack, 7, ai, events=[WOUND])
    (before,), (after,) = printed.values()
    assert int(before) - int(after) == 8


@pytest.mark.parametrize(("action", "loss"), [("game.this_entity.set_animation(29)", 0), ("return false", 8)])
def test_only_setting_an_animation_cancels_those_events(pack, action, loss):
    ai = f"function on_frame(frame) if frame == 1 then {action} end end"
    foe, _ = play(pack, 6, ai, events=[WOUND])
    assert foe.get("max_health") - foe.health == loss


def test_restarting_on_every_entry_does_not_hang(pack):
    _, printed = play(pack, 5, "function on_frame(frame) print(frame) game.this_entity.set_animation(0) end")
    assert len(printed) == 5
