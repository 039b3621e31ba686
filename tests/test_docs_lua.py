"""Every Lua block of the manual runs, in the kind of game that it is about.

A block is a file of tests, a helper of the tests on its page, a script, or the inside of an `update()`. It is
about a module if its page, section or caption says so. A caption is a path in backticks just above the block.
"""

import json
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from workshop import Workshop, invoke

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(set(ROOT.glob("docs/*.md")) - {ROOT / "docs/tutorial.md"})]
BLOCK = re.compile(r"(?:^`(\S+\.lua)`\n\n)?^( *)```lua\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
PUBLIC_FUNCTION = re.compile(r"^function ([\w.:]+)\((.*?)\)", re.MULTILINE)
ABOUT_MODULES = re.compile(r"module|openbor|entity-properties|data/", re.IGNORECASE)
HOOKS = ("update", "on_frame")

FIGHT = """
test("a fight", { invincible = true }, function()
  spawn_player("%s")
  spawn("%s")
  step(seconds(4))
  autoplay()
  step(seconds(2))
end)
"""
FAULTY = """
```lua
function update() if game.tick > 100 then game.this_entity.helth = 1 end end
```
```lua
function update() end
function on_fraem(frame) end
```
```lua
game.this_entity.jump()
```
```lua
test("wrong", function() assert_equal(1, 2) end)
```
`MyPack/Tests/unused.lua`

```lua
function unused() end
```
"""


class Example(NamedTuple):
    name: str
    """Its page and line, as a name for a file or an entity."""
    path_in_tests: str
    source: str
    """As a whole file."""
    is_for_module: bool


def as_ai_script(source):
    functions = dict(PUBLIC_FUNCTION.findall(source))
    if not functions:
        return f"function update()\n{source}\nend"
    if not functions.keys() & HOOKS:  # helpers for `@cmd`, whose arguments are numbers
        calls = (f"{name}({re.sub(r'[^, ]+', '1', names)})" for name, names in functions.items())
        return f"{source}\nfunction update() {' '.join(calls)} end"
    return source


def examples_of(page, text):
    found = list(BLOCK.finditer(text))
    assert len(found) == text.count("```lua"), f"{page} has a Lua block that is not closed"
    for block in found:
        caption, above = block[1] or "", text[: block.start(3)]
        name = re.sub(r"\W", "_", page.lower()) + "_" + str(above.count("\n"))
        heading = ["", *re.findall(r"^#+ (.*)", above, re.MULTILINE)][-1]
        source = re.sub(rf"(?m)^{block[2]}", "", block[3])
        path = f"{name}.lua" if re.search(r"(?m)^\s*test\(", source) else caption.partition("Tests/")[2]
        is_for_module = bool(ABOUT_MODULES.search(f"{page} {heading} {caption}"))
        yield Example(name, path, source if path else as_ai_script(source), is_for_module)


EXAMPLES = [each for page in PAGES for each in examples_of(page.stem, page.read_text(encoding="utf-8"))]
FAULTY_EXAMPLES = list(examples_of("faulty", FAULTY))


def announcing(example):
    """Each public function says so the first time that it is called."""
    notice = rf'\g<0> if not called["\1"] then called["\1"] = true print("{example.name} \1") end'
    return "local called = {}\n" + PUBLIC_FUNCTION.sub(notice, example.source)


def add_to_pack(game, example):
    is_fighter = "this_player" in example.source
    game.entity(example.name, "Axel" if is_fighter else "Galsia", ai=announcing(example))
    return (example.name, "Galsia") if is_fighter else ("Axel", example.name)


def add_to_module(game, example):
    script, model = f"data/scripts/{example.name}.lua", f"data/chars/{example.name}.txt"
    text = (game.root / "data/chars/prowler/prowler.txt").read_text()
    game.write(script, announcing(example))
    game.write(model, text.replace("data/scripts/prowler.lua", script).replace("Prowler", example.name))
    with (game.root / "data/models.txt").open("a") as models:
        models.write(f"\nknow {example.name} {model}\n")
    return "Dex", example.name


def run_in_a_new_game(root, is_module):
    """One game holds all the examples of its kind, besides what `beltline new` puts in it."""
    assert invoke("new", root, *["--module"] * is_module).exit_code == 0
    game = Workshop(root)
    shutil.rmtree(root / "Tests")
    for example in EXAMPLES + FAULTY_EXAMPLES:
        if example.is_for_module == is_module and example.path_in_tests:
            game.write(f"Tests/{example.path_in_tests}", announcing(example))
        elif example.is_for_module == is_module:
            cast = (add_to_module if is_module else add_to_pack)(game, example)
            game.write(f"Tests/{example.name}.lua", FIGHT % cast)
    result = invoke("test", root, "--json")
    assert result.stdout, result.stderr
    return json.loads(result.stdout)["tests"]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return [
        test
        for is_module in (False, True)
        for test in run_in_a_new_game(tmp_path_factory.mktemp("docs") / "Game", is_module)
    ]


def check(example, results):
    own = [test for test in results if Path(test["file"]).stem == example.name]
    assert [test["failure"] for test in own if not test["passed"]] == []
    printed = {line["text"] for test in results for line in test["output"]}
    announcements = {f"{example.name} {name}" for name, _ in PUBLIC_FUNCTION.findall(example.source)}
    assert own or announcements
    assert announcements <= printed


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each.name)
def test_a_lua_example_runs(example, results):
    check(example, results)


@pytest.mark.parametrize("example", FAULTY_EXAMPLES, ids=lambda each: each.name)
def test_a_faulty_example_is_caught(example, results):
    with pytest.raises(AssertionError):
        check(example, results)
