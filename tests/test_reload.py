"""A pack's world goes on under edited content."""

import shutil

import pytest

import engine
from engine import Button, ContentError
from engine.bot import Bot
from engine.probe import Probe
from engine.succession import follow

from workshop import classic_json, slots_of


@pytest.fixture
def pack(warm_workshop):
    return warm_workshop.emptied()


def play(world, ticks):
    bot = Bot()
    for _ in range(ticks):
        world.step(bot.buttons(world))


def enemy(name="Galsia", x=300, **fields):
    return {"entityName": name, "posX": x, "posY": 190, "health": 5, **fields}


def names(world):
    return [entity.name for entity in world.entities]


@pytest.mark.parametrize("name", ["Gang", "Strongbox"])
def test_unchanged_content_changes_nothing(name):
    game = engine.load(name)
    again = game.reloaded()
    world, control = game.start(seed=3), game.start(seed=3)
    for turn in range(12):
        world.reload(game if turn % 2 else again)
        assert world.checksum() == control.checksum()
        assert (world.render() == control.render()).all()
        play(world, 67)
        play(control, 67)


def test_entities_stay_themselves_when_models_are_renumbered(pack):
    pack.entity("Punk", displayName="Old")
    world = pack.arena()
    hero, punk = world.spawn("Axel", 100, 190, player=0), world.spawn("Punk", 130, 190, facing_right=False)
    crate = world.spawn("Crate", 300, 190, contains="Apple")
    probe = Probe(world)
    while hero.health == 104:
        world.step()
    checksum, picture = world.checksum(), world.render().copy()
    pack.entity("Aaron")
    pack.entity("Punk", displayName="New")
    world.reload(world.game.reloaded())
    assert (hero.name, punk.display_name, crate.name, world.seats[0].name) == ("Axel", "New", "Crate", "Axel")
    assert world.checksum() == checksum
    assert (world.render() == picture).all()
    assert [harm.culprit for harm in probe.read_harms()] == ["Punk"]


def test_an_edit_shows_in_the_next_tick(pack):
    pack.entity("Hero", base="Axel", walkSpeed=200)
    world = pack.arena()
    hero = world.spawn("Hero", 100, 190, player=0)

    def stride():
        before = hero.x
        world.step(Button.RIGHT)
        return hero.x - before

    world.step(Button.RIGHT, ticks=5)
    slow = stride()
    pack.entity("Hero", base="Axel", walkSpeed=400)
    world.reload(world.game.reloaded())
    assert stride() == pytest.approx(2 * slow, rel=0.01)


def test_an_entity_takes_up_a_new_override_of_its_model(pack):
    world = pack.arena()
    galsia = world.spawn("Galsia", 100, 190)
    pack.entity("Galsia", displayName="Mine")
    world.reload(world.game.reloaded())
    assert galsia.display_name == "Mine"


def test_one_whose_model_has_gone_leaves_and_is_let_go_of(pack):
    pack.entity("Punk")
    world = pack.arena()
    hero, punk = world.spawn("Axel", 100, 190, player=0), world.spawn("Punk", 130, 190, passive=True)
    world.step(Button.RIGHT, ticks=30)
    saved, holding = world.snapshot(), hero.get("object_mode")
    shutil.rmtree(pack.root / "Entities/Punk")
    world.reload(world.game.reloaded())
    assert (punk.alive, names(world)) == (False, ["Axel"])
    world.step(ticks=5)
    assert hero.get("object_mode") != holding
    pack.entity("Punk")
    world.reload(world.game.reloaded())
    world.restore(saved)
    assert (punk.alive, hero.get("object_mode")) == (True, holding)


def test_a_weapon_whose_model_has_gone_leaves_the_hand(pack):
    pack.entity("Shiv", base="Knife")
    world = pack.arena()
    hero = world.spawn("Axel", 100, 190, player=0)
    world.spawn("Shiv", 104, 190)
    world.step(ticks=5)
    world.step(Button.ATTACK, ticks=40)
    assert hero.get("weapon").name == "Shiv"
    shutil.rmtree(pack.root / "Entities/Shiv")
    world.reload(world.game.reloaded())
    world.step()
    world.step(Button.ATTACK, ticks=3)
    assert (hero.get("weapon"), hero.animation) == (None, 29)


def test_a_shortened_animation_goes_on_from_its_end(pack):
    pack.entity("Punk")
    world = pack.arena()
    punk = world.spawn("Punk", 100, 190, passive=True)
    world.step(ticks=30)
    assert punk.frame == 3
    animations = classic_json("Galsia", "animations.json")
    del animations["animations"][0]["frames"][2:]
    pack.write("Entities/Punk/animations.json", animations)
    pack.entity("Punk", animationsLogic=slots_of("Galsia", slot_0={"duration": 18}))
    world.reload(world.game.reloaded())
    assert (punk.animation, punk.frame) == (0, 1)
    world.step()
    assert punk.frame == 0


def test_a_nulled_slot_ends_the_move(pack):
    pack.entity("Hero", base="Axel")
    world = pack.arena()
    hero = world.spawn("Hero", 100, 190, player=0)
    world.step(Button.ATTACK, ticks=3)
    assert hero.animation == 29
    pack.entity("Hero", base="Axel", animationsLogic=slots_of("Axel", slot_29=None))
    world.reload(world.game.reloaded())
    world.render()
    world.step(ticks=2)
    assert hero.animation == 0


@pytest.mark.parametrize(("gone", "message"), [("Entities/Hero", "a player is 'Hero'"), ("Levels", "'test'")])
def test_it_cannot_go_on_without_its_fighter_or_its_level(pack, gone, message):
    pack.entity("Hero", base="Axel")
    pack.level({"at": 0, "enemies": [enemy()]})
    game = pack.load()
    world, control = game.start(players=["Hero"]), game.start(players=["Hero"])
    for each in (world, control):
        each.step(ticks=5)
        while not each.events:
            each.step(Button.JUMP)
    shutil.rmtree(pack.root / gone)
    with pytest.raises(ContentError, match=message):
        world.reload(world.game.reloaded())
    assert (world.game, world.events) == (game, control.events)
    play(world, 100)
    play(control, 100)
    assert world.checksum() == control.checksum()


def test_the_wave_goes_on_with_those_who_have_yet_to_come(pack):
    late = {"triggerType": 3, "triggerArgument": 20}
    pack.level({"at": 0, "enemies": [enemy(), enemy("Signal", **late)]}, length=800)
    world = pack.load().start()
    world.step(ticks=5)
    pack.level(name="another")
    pack.level({"at": 0, "enemies": [enemy("Signal"), enemy(), enemy("Donovan", **late)]}, length=800)
    world.reload(world.game.reloaded())
    world.step(ticks=60)
    assert (world.setup.level, names(world)) == ("test", ["Axel", "Galsia", "Donovan"])


def test_a_level_cut_short_behind_the_player_can_be_finished(pack):
    pack.level({"at": 0, "enemies": []}, {"at": 1200, "enemies": [enemy(x=1190, health=1)]}, length=2000)
    world = pack.load().start(invincible=True)
    while len(world.entities) == 1:
        world.step(Button.RIGHT)
    pack.level(length=600)
    world.reload(world.game.reloaded())
    assert world.camera == 200
    play(world, 2500)
    assert world.outcome == "cleared"


@pytest.mark.parametrize(
    ("new", "expected"),
    [("abcd", 2), ("xabcd", 3), ("abxcd", 2), ("bcd", 1), ("axcd", 2), ("acd", 1), ("", 0), ("x", 1)],
)
def test_following_a_place_in_an_edited_list(new, expected):
    assert follow("abcd", new, 2) == expected


def test_a_snapshot_of_an_unrelated_game_is_still_refused(pack):
    world, stranger = pack.arena(), pack.arena()
    world.reload(world.game.reloaded())
    with pytest.raises(ValueError, match="another game"):
        world.restore(stranger.snapshot())
    with pytest.raises(ValueError, match="a pack and a module"):
        world.reload(engine.load("Rooftops"))
