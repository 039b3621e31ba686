"""The manual's examples work as written."""

import re
from pathlib import Path

import engine

DOCS = Path(__file__).parents[1] / "docs"


def test_the_python_example_runs():
    (example,) = re.findall(r"```python\n(.*?)```", (DOCS / "python.md").read_text(), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["world"].outcome == "cleared"


def test_the_first_ai_script_makes_galsia_leap(tmp_path):
    for path, text in re.findall(
        r"`(MyPack/\S+)`\n\n```\w+\n(.*?)```", (DOCS / "lua.md").read_text(), re.DOTALL
    ):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    game = engine.load(tmp_path / "MyPack")
    world = game.start()
    leaps = 0
    for _ in range(900):
        world.step()
        leaps += any(
            each.name == "Galsia" and each.animation == 29 and each.height for each in world.entities
        )
    assert (game.diagnostics, world.script_errors) == ([], [])
    assert leaps > 0
