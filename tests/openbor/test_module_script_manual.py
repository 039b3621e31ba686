"""The examples of the manual's script pages run as they are written."""

import re
from pathlib import Path

import pytest
from module_script_kit import logged, script_file

from engine import Button
from engine.content.diagnostics import ContentError

from module_kit import FIGURE, ModuleKit

DOCS = Path(__file__).resolve().parents[2] / "docs"


def examples(page, language):
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", (DOCS / page).read_text(), re.MULTILINE | re.DOTALL)
    return [text for kind, text in blocks if kind == language]


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path)


@pytest.mark.parametrize("language", ["c", "lua"])
def test_the_lunge_moves_its_fighter_forward_from_the_second_frame(kit, language):
    model = examples("openbor-script.md", "")[0].replace("moves.c", f"moves.{language}")
    kit.write(f"data/scripts/moves.{language}", examples("openbor-script.md", language)[0])
    world = kit.hero(re.sub(r"data/chars/\S+", FIGURE, model)).start()
    world.step(ticks=10)
    world.step(Button.ATTACK, ticks=10)
    (hero,) = world.players
    assert (hero.frame, hero.x) == (0, 100)
    world.step(ticks=40)
    assert 125 <= hero.x <= 127.5  # 2.5 px in two ticks, for the frame's 20 and until it next thinks
    assert not world.script_errors


def test_the_drawing_example_shows_a_star_and_its_text(kit):
    kit.picture("data/sprites/star.png", 8, 8)
    plain = kit.start()
    world = kit.write("data/scripts/updated.c", examples("openbor-script.md", "c")[1]).start()
    for each in (plain, world):
        each.step(ticks=10)
    sky, picture = plain.render().astype(int), world.render()
    assert picture[44, 24] == pytest.approx((sky[44, 24] + 255) / 2, abs=1)
    assert (picture[40:48, 40:80] != sky[40:48, 40:80]).any()
    assert not world.script_errors


def test_the_property_example_heals(kit):
    (example,) = examples("entity-properties.md", "c")
    body = f'set_entity_property(getlocalvar("self"), "hp", 50); {example}'
    body += 'log(get_entity_property(self, "hp"));'
    world = kit.hero(f"onspawnscript {script_file(kit, f'void main() {{ {body} }}')}").start()
    assert logged(world) == ["55"]


def test_the_property_example_in_lua_lifts(kit):
    (example,) = examples("entity-properties.md", "lua")
    kit.write("data/scripts/lift.lua", f"function update()\n{example}end")
    world = kit.hero("aiscript data/scripts/lift.lua").start()
    world.step(ticks=20)
    assert world.players[0].height > 20
    assert not world.script_errors


def test_lua_in_an_event_hook_is_refused_at_the_line_that_names_it(kit):
    kit.write("data/scripts/pain.lua", "function main() end").hero("onpainscript data/scripts/pain.lua")
    with pytest.raises(ContentError, match=r"hero\.txt:\d+: error: only 'animationscript' and 'aiscript'"):
        kit.load()
