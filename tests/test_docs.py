"""The manual's examples work as written, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import engine

DOCS = Path(__file__).resolve().parents[1] / "docs"
README = DOCS.parent / "README.md"
PAGES = sorted(DOCS.glob("*.md"))


def prose_of(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def links_of(page):
    """Each as its file and its anchor, which may be empty."""
    links = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in links]


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(PAGES) - {file for file, _ in links_of(README)} == set()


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
