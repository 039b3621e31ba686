"""The built-in game can be finished, and gets harder as it is told to."""

from itertools import pairwise

import pytest

import engine

FIGHTERS = ["Axel", "Max", "Blaze", "Skate"]
BOSSES = ["Barbon", "Zamza", "Abadede", "Shiva"]


def play(world):
    """Yields after each tick of the bots' play."""
    bots = [engine.Bot(seat.number) for seat in world.seats]
    while world.outcome is None and world.tick < 40_000:
        world.step(*(bot.buttons(world) for bot in bots))
        yield


@pytest.mark.parametrize(
    "players", [*([name] for name in FIGHTERS), ["Blaze", "Max"], FIGHTERS], ids="+".join
)
def test_the_invincible_bot_clears_every_stage(classic, players):
    carry, bosses, music = None, [], set()
    for number, level in enumerate(classic.levels):
        world = classic.start(
            level, players, seed=number, width=(400, 320)[number % 2], invincible=True, carry=carry
        )
        music.add(world.music.path)
        met = set()
        for _ in play(world):
            if world.tick % 60 == 0:
                met.update(each.name for each in world.entities if each.get("is_boss"))
        assert (world.outcome, world.script_errors, world.read_log()) == ("cleared", [], [])
        carry = world.carry
        bosses += met
    assert (bosses, len(music)) == (BOSSES, 4)


def health_lost(classic, difficulty, seed):
    """Over the first stage, with the bar refilled so that dying does not cut the count short."""
    world = classic.start(seed=seed, difficulty=difficulty, players=[FIGHTERS[seed % 4]])
    lost = 0
    for _ in play(world):
        if (hero := world.players[0]).alive and hero.health:
            lost += 104 - hero.health
            hero.set("health", 104)
    return lost


def test_each_harder_difficulty_costs_the_bot_more_health(classic):
    totals = [sum(health_lost(classic, name, seed) for seed in range(8)) for name in engine.DIFFICULTIES]
    print(dict(zip(engine.DIFFICULTIES, (total / 8 for total in totals), strict=True)))
    assert all(easier < harder for easier, harder in pairwise(totals)), totals


@pytest.mark.parametrize(("players", "enemies"), [(1, 1), (2, 2), (4, 2)])
def test_a_spawn_may_wait_for_a_second_player(pack, players, enemies):
    thug = {"entityName": "Galsia", "posX": 300, "posY": 190}
    pack.level({"enemies": [thug, {**thug, "minimumPlayers": 2}]})
    world = pack.load().start(players=FIGHTERS[:players])
    world.step(ticks=5)
    assert sum(each.get("is_enemy") for each in world.entities) == enemies
