"""Follows docs/tutorial.md as a reader would: saves its files, makes its edits and types its commands."""

import re
import shlex
from pathlib import Path

import pytest

from engine.shell.screens.base import Director

from workshop import invoke

PAGE = Path(__file__).parents[1] / "docs/tutorial.md"
STEP = re.compile(
    r"^`(?P<path>[^`\n]+)`\n\n```(?:lua|json)\n(?P<content>.*?)^```"
    r"|^```sh\n(?P<commands>.*?)^```(?:\n\n```text\n(?P<output>.*?)^```)?"
    r"|^Change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`",
    re.MULTILINE | re.DOTALL,
)
TICKS_IN_A_WINDOW = 20


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Each window closes itself after a moment; this lists the games that got so far."""
    played, tick = [], Director.tick

    def tick_briefly(director):
        tick(director)
        cabinet = director.screen.cabinet
        if director.screen.ticks == TICKS_IN_A_WINDOW:
            played.append(cabinet.game.path.name)
            cabinet.is_running = False

    monkeypatch.setattr(Director, "tick", tick_briefly)
    monkeypatch.setenv("BELTLINE_HOME", str(tmp_path / "home"))
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(driver, "dummy")
    return played


def test_the_tutorial_works_as_written(tmp_path, monkeypatch, windows):
    monkeypatch.chdir(tmp_path)
    text = PAGE.read_text()
    assert "```" not in STEP.sub("", text), "a block of the page would not be run"
    typed, saved = [], None
    for step in STEP.finditer(text):
        if step["path"]:
            saved = Path(step["path"])
            saved.write_text(step["content"])
        elif step["old"]:
            assert step["old"] in saved.read_text()
            saved.write_text(saved.read_text().replace(step["old"], step["new"]))
        for line in (step["commands"] or "").splitlines():
            typed.append(line)
            program, *arguments = shlex.split(line)
            if program == "cd":
                monkeypatch.chdir(*arguments)
            elif program != "pip":  # the suite runs on an installed Beltline
                assert program == "beltline"
                result = invoke(*arguments)
                finds_a_fault = "did you mean" in (step["output"] or "")
                assert result.exit_code == finds_a_fault, f"{line}\n{result.output}"
        for line in (step["output"] or "").splitlines():
            assert line.strip() in result.output
    assert typed.index("beltline test") < 9, "a tested enemy takes under ten commands"
    assert windows == ["MyPack", "MyPack.zip"]
    assert invoke("check", "--strict", "../MyPack.zip").exit_code == 0
