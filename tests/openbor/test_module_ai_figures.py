"""Native AI is as dangerous as OpenBOR's, and keeps the same distance.

The figures are from OpenBOR 4.0 (commit 19e2edeb): the means of 24 runs of a minute, each with its own seed.
"""

from statistics import mean

import pytest

from module_kit import ModuleKit
from module_tracks import follow

MINUTE = 12000
RUNS = 6
PACING = " ".join(
    f"right:{tick + 10}-{tick + 130} up:{tick + 140}-{tick + 230} left:{tick + 300}-{tick + 420} "
    f"down:{tick + 430}-{tick + 520}"
    for tick in range(0, MINUTE, 600)
)
BUTTONS = {"standing": "", "pacing": PACING}

# By aimove and what the player does: attacks, damage, percent of the time walking, and mean distance in x.
FIGURES = {
    ("normal", "pacing"): (34, 158, 43, 45),
    ("chase", "standing"): (69, 349, 14, 62),
    ("chase", "pacing"): (46, 208, 22, 39),
    ("avoid", "standing"): (0, 0, 51, 107),
}


def duel(folder, nature):
    kit = ModuleKit(folder).hero(
        "health 30000; anim fall; frame; anim rise; frame", without=["grab", "throw"]
    )
    kit.dummy(
        f"aimove {nature}; anim attack1; range 20 55; frame; attack 60 50 40 20 5; frame", passive=False
    )
    return kit.level("order a; spawn1 150 35; spawn Dummy; coords 340 200; at 0")


def figures_of(kit, buttons, seed):
    hero, enemy = (follow(kit, name, buttons, MINUTE, seed) for name in ("Hero", "Dummy"))
    return (
        len(enemy.starts("attack1")),
        hero[0].health - hero.end.health,
        100 * len(enemy.during("walk")) / len(enemy),
        mean(abs(pose.x - hero.at(pose.tick).x) for pose in enemy[::10]),
    )


@pytest.mark.parametrize(("nature", "player"), FIGURES)
def test_it_fights_as_in_openbor(tmp_path, nature, player):
    kit = duel(tmp_path, nature)
    runs = [figures_of(kit, BUTTONS[player], seed) for seed in range(RUNS)]
    assert [mean(figure) for figure in zip(*runs, strict=True)] == pytest.approx(
        FIGURES[nature, player], rel=0.2, abs=4
    )
