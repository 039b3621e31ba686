"""No property or command of OpenBOR's collision page goes without a test."""

import re
from pathlib import Path

import pytest

from engine.formats.openbor.commands import Support
from engine.formats.openbor.models import COMMANDS

ATTACK = """
    block.cost block.penetrate counter coordinates damage.force damage.land.force damage.land.mode
    damage.lethal.disable damage.recursive.force damage.recursive.index damage.recursive.mode
    damage.recursive.tag damage.recursive.time damage.recursive.rate damage.steal damage.type
    effect.block.flash.model effect.block.sound.path effect.hit.flash.layer.adjust
    effect.hit.flash.layer.source effect.hit.flash.model effect.hit.flash.disable effect.hit.sound.path
    ground.mode map.index map.time position.x position.y reaction.fall.force reaction.fall.velocity.x
    reaction.fall.velocity.y reaction.fall.velocity.z reaction.freeze.mode reaction.freeze.time
    reaction.invincible.time reaction.pain.disable reaction.pause.time reaction.reposition.direction
    reaction.reposition.distance reaction.reposition.mode seal.cost seal.time size.x size.y
    size.z.background size.z.foreground staydown.rise.time staydown.attack.time tag
"""
BODY = """
    effect.hit.flash.layer.adjust effect.hit.flash.layer.source defense meta_data meta_tag position.x
    position.y size.x size.y size.z.background size.z.foreground
"""
LEGACY = """
    attack blast burn shock freeze steal grabin fastattack forcedirection damageonlanding dropv nokill stun
    seal forcemap noreflect jugglecost otg guardcost dot staydown bbox body bboxz
"""
DOTTED = [*(f"attack.{name}" for name in ATTACK.split()), *(f"bbox.{name}" for name in BODY.split())]
RESERVED = {"bbox.defense", "bbox.meta_data"}
HERE = Path(__file__).resolve()
TESTS = "".join(file.read_text() for file in HERE.parent.glob("test_module_collision_*.py") if file != HERE)


@pytest.mark.parametrize("command", [*DOTTED, "collision.index", *LEGACY.split()])
def test_it_works_and_a_test_plays_it(command):
    assert COMMANDS.commands[command].support == (Support.INERT if command in RESERVED else Support.WORKS)
    assert re.search(rf'("|; ){re.escape(command)}("| [-\d{{A-Zd])', TESTS)


def test_the_list_is_that_of_the_page():
    page = HERE.parents[3] / "shared" / "spec" / "openbor-collision.txt"
    if not page.is_file():
        pytest.skip("the collision page is not in ../shared/spec")
    assert sorted(re.findall(r"(?m)^((?:attack|bbox)\.\S+)\t", page.read_text("utf-8"))) == sorted(DOTTED)
