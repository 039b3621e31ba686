"""Replays, snapshots and the sync test."""

import json
import threading

import pytest
from click.testing import CliRunner

import engine
from engine import Bot
from engine.cli import main
from engine.replay import Replay
from scripting import ADAPTER_VARIABLE, ScriptHost

from workshop import beltline

STEERS_BY_STATE = """
    local count = 0
    local visits = { left = 0, right = 0 }

    function update()
      local me = game.this_enemy
      count = count + 1
      local side = count % 50 < 20 and "left" or "right"
      visits[side] = visits[side] + 1
      me.velocity_x = (visits.right - visits.left) % 7 * 10 - 30
      me.check_being_hit()
      me.apply_default_physics()
      return false
    end"""

USES_EVERY_REMEDY = """
    function update()
      local me, list = game.this_enemy, {}
      for key in pairs({ alpha = 1, beta = 2, gamma = 3, delta = 4, [me] = 5 }) do
        list[#list + 1] = { rank = #tostring(key) % 2, text = tostring(key) .. tostring({}) }
      end
      table.sort(list, function(a, b) return a.rank < b.rank end)
      local text = list[math.random(#list)].text
      me.velocity_x = math.sin(game.tick) * text:byte(1) + math.log(#text) + math.atan(game.tick, 7)
    end"""


def staged(pack, source):
    pack.entity("Bot", ai=source)
    pack.level({"enemies": [{"entityName": "Bot", "posX": 250, "posY": 190, "health": 64}]})
    return pack.root


def result_of(*arguments, **environment):
    process = beltline(*arguments, "--json", **environment)
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def play(world, ticks):
    for _ in range(ticks):
        world.step(Bot().buttons(world))


def test_a_recording_replays_in_another_process_drawn_or_not_on_either_adapter(tmp_path):
    file = tmp_path / "run.replay"
    recorded = result_of("run", "--bot", "--seed", 3, "--record", file)
    assert recorded["outcome"] == "cleared"
    assert recorded["script_calls"] > 0
    for adapter in ("direct", "portable"):
        assert result_of("replay", file, "--headless", **{ADAPTER_VARIABLE: adapter}) == recorded

    replay = Replay(file)
    for world in replay.play(replay.load_game()):
        world.render()
    assert world.checksum() == recorded["checksum"]


@pytest.mark.reported("table_order")
def test_table_order_sorting_and_maths_agree_between_processes(pack):
    root = staged(pack, USES_EVERY_REMEDY)
    results = [
        result_of("run", root, "--ticks", 200, **{ADAPTER_VARIABLE: adapter})
        for adapter in ("direct", "portable", "direct")
    ]
    assert results[0]["script_calls"] == 199
    assert results[0] == results[1] == results[2]


def test_seeds_differ(classic):
    worlds = [classic.start(seed=seed) for seed in (1, 1, 2)]
    for world in worlds:
        play(world, 600)
    places = [[each.x for each in world.entities] for world in worlds]
    assert places[0] == places[1] != places[2]


@pytest.mark.usefixtures("adapter")
class TestSyncTest:
    def run(self, root):
        return CliRunner().invoke(
            main, ["run", str(root), "--bot", "--ticks", "300", "--sync-test", "--json"]
        )

    @pytest.mark.reported("state_cannot_be_saved")
    def test_passes_with_state_in_a_local_and_a_table(self, pack):
        root = staged(pack, STEERS_BY_STATE)
        result = self.run(root)
        assert result.exit_code == 0, result.output
        assert json.loads(result.stdout) == result_of("run", root, "--bot", "--ticks", 300)

    def test_fails_when_script_state_is_left_unrestored(self, pack, monkeypatch):
        monkeypatch.setattr(ScriptHost, "restore", lambda host, saved: None)
        result = self.run(staged(pack, STEERS_BY_STATE))
        assert result.exit_code == 1
        assert "sync test failed: tick" in result.stderr

    def test_a_script_error_is_reported_once_through_rollbacks(self, pack):
        result = self.run(staged(pack, "function update() assert(game.tick < 50, 'late') end"))
        assert json.loads(result.stdout)["script_errors"] == ["Scripts/bot.lua:1: late"]
        assert result.stderr.count("late") == 1


@pytest.mark.reported("state_cannot_be_saved")
def test_the_first_stage_passes_the_sync_test():
    assert result_of("run", "--bot", "--sync-test")["outcome"] == "cleared"


@pytest.mark.usefixtures("adapter")
def test_snapshots_restore_in_any_order(pack):
    world = engine.load(staged(pack, STEERS_BY_STATE)).start()
    saved, later = [], []
    for _ in range(4):
        saved.append(world.snapshot())
        play(world, 70)
        later.append(world.checksum())
    for index in (2, 0, 3, 1, 0):
        world.restore(saved[index])
        play(world, 70)
        assert world.checksum() == later[index]


def test_a_snapshot_with_script_state_refuses_another_world(pack):
    game = engine.load(staged(pack, STEERS_BY_STATE))
    world = game.start()
    world.step(ticks=5)
    with pytest.raises(ValueError, match="only into the world that made it"):
        game.start().restore(world.snapshot())


def test_worlds_on_two_threads_match_one_alone(classic):
    worlds = [classic.start(seed=5) for _ in range(3)]
    play(worlds[0], 4000)
    threads = [threading.Thread(target=play, args=(world, 4000)) for world in worlds[1:]]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert worlds[0].script_calls > 0
    assert len({world.checksum() for world in worlds}) == 1
