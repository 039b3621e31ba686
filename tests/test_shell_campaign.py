"""Going from level to level, as the window does."""

from engine import Bot, Button
from engine.replay import Recorder, Replay
from engine.shell.programmes import Campaign

ONE_THUG = {"at": 0, "enemies": [{"entityName": "Thug", "posX": 200, "posY": 184, "health": 0}]}


def play_until(campaign, condition, guests=()):
    for _ in range(20000):
        if condition():
            return
        campaign.advance([Bot(seat).buttons(campaign.world) for seat in range(4)], guests)
    raise AssertionError("the campaign never got there")


def test_levels_follow_each_other_and_the_whole_run_replays(pack, tmp_path):
    pack.entity("Thug", ai="function update() error('a slip') end")
    pack.level(ONE_THUG, name="1")
    pack.level(name="2")
    game = pack.load()
    first = game.start(seed=5, difficulty="hard", width=320)
    with Recorder(game, tmp_path / "run.jsonl") as recorder:
        campaign = Campaign(first, recorder)
        play_until(campaign, lambda: first.outcome, guests=[2])
        assert not campaign.offers_again
        play_until(campaign, lambda: campaign.world is not first)
        second = campaign.world
        assert (second.setup.level, second.setup.difficulty, second.setup.width) == ("2", "hard", 320)
        assert second.carry == first.carry
        assert [seat.number for seat in second.seats] == [0, 2]
        assert sum(seat.score for seat in second.seats) > 0
        assert not campaign.shows_hint

        play_until(campaign, lambda: campaign.is_at_rest)
        campaign.play_again()
        again = campaign.world
        assert again.setup.level == "1"
        assert again.setup.seed != 5
        assert [(seat.number, seat.score) for seat in again.seats] == [(0, 0), (2, 0)]
        play_until(campaign, lambda: again.tick == 100)
    assert len(campaign.script_errors) == 1
    assert list(Replay(tmp_path / "run.jsonl").play(game))[-1].checksum() == again.checksum()


def test_game_over_goes_no_further(pack):
    pack.level({"at": 0, "enemies": [{"entityName": "Galsia", "posX": 200, "posY": 184}]}, name="1", clock=1)
    pack.level(name="2")
    game = pack.load()
    campaign = Campaign(game.start(), Recorder(game))
    assert campaign.shows_hint
    for _ in range(5000):
        if not campaign.is_at_rest:
            campaign.advance([Button.NONE], [1] if campaign.world.outcome else [])
    assert campaign.is_at_rest
    assert (campaign.world.setup.level, campaign.world.outcome) == ("1", "game_over")
    assert len(campaign.world.seats) == 1
