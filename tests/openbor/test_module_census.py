"""A module's lists of entities are rebuilt only after a change, and must still be those of a restore."""

import engine


def test_a_world_plays_as_one_that_is_restored_before_every_tick():
    game = engine.load("Rooftops")
    kept, restored = worlds = [game.arena(seed=2, invincible=True) for _ in range(2)]
    bot = engine.Bot()
    for world in worlds:
        world.spawn("Dex", x=200, depth=200, player=0)
    for tick in range(4000):
        for world in worlds if tick % 150 == 0 else ():
            world.spawn("Rivet", x=150 + tick % 130, depth=200).set("health", 1)
        buttons = bot.buttons(kept)
        restored.restore(restored.snapshot())
        for world in worlds:
            world.step(buttons)
        assert kept.checksum() == restored.checksum()
    assert kept.kills > 5
