"""What scripts change about the screens around a level."""

import pytest
from module_arcade import SECOND, module_arcades
from module_script_kit import hook

from engine.replay import Replay


@pytest.fixture
def play(kit, tmp_path):
    """Starts a game whose first level runs `body` as it opens, or as `command` says."""
    with module_arcades(tmp_path / "home") as start:

        def play(body, command="levelscript", **options):
            kit.level(hook(kit, command, body)).level(number=2).level(number=3)
            files = "file data/levels/1.txt\nfile data/levels/2.txt\nbranch cave\nfile data/levels/3.txt"
            arcade = start(kit.write("data/levels.txt", f"set A\n{files}").load(), **options)
            arcade.new_game()
            arcade.until("LevelScreen", mashing="Z")
            return arcade

        yield play


def screens_until(arcade, last):
    seen = set()
    arcade.until(lambda: seen.add(arcade.showing) or last in seen)
    return seen


def test_credits_are_shared_with_the_shell_and_a_recording(play, kit, tmp_path):
    body = """
        if (!openborvariant("elapsed_time")) { changeplayerproperty(0, "credits", 9); }
        changeplayerproperty(0, "score", getplayerproperty(1, "credits"));
    """
    arcade = play(body, "updatescript", record=tmp_path / "run.jsonl")
    arcade.run(9)
    assert arcade.playthrough.credits(0) == 9
    arcade.keys.tap("2", "J")
    arcade.run(9)
    world = arcade.world
    assert (arcade.playthrough.credits(0), world.seats[0].score) == (8, 8)
    arcade.close()
    *_, last = Replay(tmp_path / "run.jsonl").play(kit.load())
    assert last.checksum() == world.checksum()


def test_joining_and_pausing_can_be_barred(play):
    arcade = play('changeopenborvariant("nojoin", 1); changeopenborvariant("nopause", 1);')
    arcade.run(9)
    arcade.keys.tap("2", "J", "Return")
    assert (arcade.showing, len(arcade.world.seats)) == ("LevelScreen", 1)


@pytest.mark.parametrize(("setting", "ticks"), [(0, 60), (1, 20), (5, 10)])
def test_slow_motion_plays_fewer_ticks(play, setting, ticks):
    arcade = play(f'changeopenborvariant("slowmotion", {setting});')
    arcade.run(9)
    before = arcade.world.tick
    arcade.run(60)
    assert arcade.world.tick - before == ticks


def test_a_branch_is_jumped_to_without_a_fade(play):
    arcade = play(
        'if (openborvariant("elapsed_time") > 50) {'
        'changeopenborvariant("nofadeout", 1); jumptobranch("Cave", 1); }',
        "updatescript",
    )
    first, seen = arcade.screen, set()
    arcade.until(
        lambda: seen.add(arcade.showing) or (arcade.showing == "LevelScreen" and arcade.screen is not first)
    )
    assert (arcade.playthrough.entry.number, "FadeOut" in seen) == (3, False)


def test_gameover_offers_no_continue(play):
    arcade = play('if (openborvariant("elapsed_time") > 50) { gameover(); }', "updatescript")
    arcade.run(SECOND // 2)
    assert arcade.showing == "FadeOut"
    assert "GameOverScreen" in screens_until(arcade, "HallOfFame")


def test_shutdown_shows_its_message_and_skips_the_closing_screens(play):
    arcade = play('if (openborvariant("elapsed_time") > 50) { shutdown(0, "Goodbye."); }', "updatescript")
    arcade.run(SECOND // 2)
    assert any("Goodbye." in line.text for line in arcade.log)
    arcade.leave_level()
    arcade.until(lambda: arcade.showing != "FadeOut")
    assert arcade.showing not in {"GameOverScreen", "HallOfFame", "LevelScreen", "LoadingScreen"}
