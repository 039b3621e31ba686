"""A module in which every hook changes the world at random, while fighters fight.

Its hooks are Lua, put in behind the translator, so that `pcall` keeps a refused call from switching them off.
"""

import random
from unittest import mock

from engine._core.openbor.script.declared import PROPERTIES
from engine._core.tables import NO_INDEX
from engine.content.definitions import Script
from engine.formats.openbor.scripts import ScriptCompiler

HOOKS = """- think key ondraw onspawn onkill onmodelcopy ondoattack didhit didblock takedamage onpain
onfall ondeath onblocks onblockz onblockw onblockp onblocko onblocka inhole onmovex onmovez onmovea"""
FREQUENT = {"-", "think", "ondraw", "onmovex", "onmovez", "onmovea", "onblocks", "onblockz"}
MOMENTS = "level endlevel update updated inputall keyall timetick key1 score1 join2 respawn1 die1 die2"
MODELS = ("Hero", "Armed", "Dummy", "Rider", "Crate", "Club", "Pie", "Knife", "Bomb", "Spark", "Raft")

MISCHIEF = """
local o = openbor
local function roll(count) return o.rand() % count end
local function pick(list) return list[roll(#list) + 1] end
local function anyone()
  local me = o.getlocalvar("self")
  if me and roll(2) == 0 then return me end
  local other = roll(2) == 0 and o.getlocalvar(pick{"attacker", "damagetaker", "other", "obstacle"})
  return other or o.getentity(roll(o.openborvariant("ent_max") + 1))
end
local function is_crowded() return o.openborvariant("count_entities") > 40 end
local function model() return pick(MODELS) end
local function kind()
  return o.openborconstant("TYPE_" .. pick{
    "PLAYER", "ENEMY", "NPC", "ITEM", "OBSTACLE", "NONE", "PROJECTILE", "TRAP"})
end
local function animation()
  return o.openborconstant("ANI_" .. pick{
    "IDLE", "WALK", "FALL", "PAIN", "RISE", "ATTACK1", "SPECIAL",
    "GRAB", "THROW", "JUMP", "GET", "BLOCK", "FOLLOW1"})
end
local function number()
  if roll(6) == 0 then return pick{2147483647, -2147483648, 32767, -32768, 65536, 1e30, 0.5, 0 / 0} end
  return pick{0, 0, 1, 1, -1, 2, 3, roll(40), roll(300), o.openborvariant("elapsed_time") + roll(9)}
end
local function anything() return pick{number, number, number, number, anyone, model, animation}() end
local function some(count) if count > 0 then return anything(), some(count - 1) end end

local deeds = {
  function() o.killentity(anyone()) end,
  function()
    if is_crowded() then return end
    o.clearspawnentry()
    o.setspawnentry("name", model())
    o.setspawnentry("coords", 60 + roll(120), 185 + roll(10), roll(2) * 60)
    o.setspawnentry(pick{"item", "weapon"}, pick{"Club", "Pie", model()})
    o.setspawnentry("parent", anyone())
    if roll(6) == 0 then o.setspawnentry("type", kind()) end
    o.spawn()
  end,
  function() return is_crowded() or o.projectile(1, model(), 10, 0, 40, 1, roll(2), roll(2)) end,
  function() o.damageentity(anyone(), anyone(), pick{1, 5, 500, number()}, roll(2), roll(40)) end,
  function() o.changeentityproperty(anyone(), "type", kind()) end,
  function() o.changeentityproperty(anyone(), "model", model(), roll(2)) end,
  function() o.changeentityproperty(anyone(), "weapon", roll(3), roll(2)) end,
  function() pick{o.performattack, o.executeanimation, o.setidle}(anyone(), animation(), roll(3)) end,
  function() o.updateframe(anyone(), roll(5)) end,
  function() o.dograb(anyone(), anyone(), roll(2)) end,
  function() o.pickup(anyone(), anyone()) end,
  function() o.tossentity(anyone(), roll(5), roll(5) - 2, 0) end,
  function() o.bindentity(anyone(), anyone(), 5, 0, 0, roll(3), roll(64)) end,
  function() o.set_entity_property(anyone(), pick(NAMES.entity_property), anything()) end,
  function() o.set_entity_property(anyone(), pick(TIES), anyone()) end,
  function()
    local name = pick(roll(2) == 0 and POINTERS or NAMES.entity_property)
    o.set_entity_property(anyone(), name, o.get_entity_property(anyone(), name))
  end,
  function()
    local name = pick(NAMES.legacy_entity)
    if name[2] then o.changeentityproperty(anyone(), name[1], name[2], some(3))
    else o.changeentityproperty(anyone(), name[1], some(3)) end
  end,
  function()
    local part = pick(PARTS)
    local pointer = o.get_entity_property(anyone(), part[1])
    o["set_" .. part[2]](pointer, pick(NAMES[part[2]]), anything())
  end,
  function() o.changeplayerproperty(roll(3), pick(NAMES.player)[1], some(2)) end,
  function() o.changeopenborvariant(pick(NAMES.variant), anything()) end,
  function() o.changelevelproperty(pick(NAMES.level), anything()) end,
  function()
    o.changelevelproperty(pick{"wall", "hole"}, roll(4), pick{"x", "z", "depth", "height"}, number())
  end,
}

-- Each world has only a few kinds of deed, so that killing does not crowd out the rest.
local function deed()
  local name = "deed" .. roll(5)
  if not o.getglobalvar(name) then o.setglobalvar(name, roll(#deeds) + 1) end
  return deeds[o.getglobalvar(name)]
end

function main()
  if roll(RARITY) > 0 then return end
  for _ = 0, roll(3) do
    if pcall(deed()) then print("done") end
  end
  local me = o.getlocalvar("self")
  if me and o.get_entity_property(me, "exists") == 1 then
    local frame = o.get_entity_property(me, "animation_frame")
    local count = o.get_animation_property(o.get_entity_property(me, "animation"), "frame_count")
    assert(frame >= 0 and frame < count, "frame outside its animation")
  end
end
oncreate, ondestroy = LIFETIME and main, LIFETIME and main
"""
PARTS = {
    "bind": "bind_property",
    "model_data": "model_property",
    "faction": "faction_property",
    "item_data": "item_property",
    "damage_on_landing": "damage_on_landing_property",
    "recursive_damage": "recursive_damage_property",
}
WEAPON = "subtype weapon; weapnum 1; counter 3; typeshot 1; shootnum 2"
STRIKE = "attack 30 40 70 60 4 {}"
LEVEL = """
settime 99; wall 200 200 0 0 30 30 20 20; hole 20 230 0 0 40 40 30
spawn Dummy; coords 140 190; item Club; at 0; spawn Dummy; coords 60 190; weapon Club; at 0
spawn Crate; coords 170 190; item Pie; at 0; spawn Club; coords 100 190; at 0
spawn Raft; coords 120 205; at 0; spawn Rider; coords 300 190; at 0
"""


def _lua(value):
    return f'"{value}"' if isinstance(value, str) else "{" + ", ".join(map(_lua, value)) + "}"


def _names():
    def of(owner, type=None):
        found = [each for each in PROPERTIES if each.owner == owner and each.writable]
        return [each.name for each in found if type in (None, each.type)]

    tables = [
        f"{owner} = {_lua(of(owner))}" for owner in ("entity_property", "variant", "level", *PARTS.values())
    ]
    tables.append(f"legacy_entity = {_lua(name.split('.') for name in of('legacy_entity'))}")
    tables.append(f"player = {_lua(name.split('.') for name in of('player'))}")
    return (
        f"local NAMES, MODELS, PARTS = {{{', '.join(tables)}}}, {_lua(MODELS)}, {_lua(PARTS.items())}\n"
        f"local TIES = {_lua(of('entity_property', 'entity'))}\n"
        f"local POINTERS = {_lua(of('entity_property', 'pointer'))}\n"
    )


def _hook_in_lua(compiler, piece):
    return compiler._scripts(Script(piece.file, piece.text, {})) if piece else NO_INDEX


def hooks_in_lua():
    return mock.patch.object(ScriptCompiler, "_hook", _hook_in_lua)


def write_module(kit, mischief=None):
    """`mischief` is the Lua of every hook, which is given RARITY and LIFETIME."""
    mischief = mischief or _names() + MISCHIEF
    for name, rarity, lifetime in (("often", 3, "nil"), ("seldom", 150, "nil"), ("lifelong", 5, "true")):
        settings = f"local RARITY, LIFETIME = {rarity}, {lifetime}\n"
        kit.write(f"data/scripts/{name}.c", settings + mischief)
    for moment in MOMENTS.split():
        kit.write(f"data/scripts/{moment}.c", "local RARITY = 10\n" + mischief)
    kit.write("data/scripts/frames.lua", f"local RARITY = 12\n{mischief}misbehave = main")

    def script(hook):
        return "lifelong" if hook == "onspawn" else "seldom" if hook in FREQUENT else "often"

    hooks = "; ".join(f"{hook.strip('-')}script data/scripts/{script(hook)}.c" for hook in HOOKS.split())
    hooks += "; animationscript data/scripts/frames.lua; ON_EVERY_FRAME"
    arms = f"{hooks}; weapons Armed Crate; knife Knife; bomb Bomb; flash Spark; dust Spark Spark Spark"
    kit.hero(
        f"{arms}; smartbomb 5 1; anim block; frame; anim freespecial; throwframe 1 30; frame; frame"
        "; anim follow1; tossframe 1 30; frame; frame"
        f"; anim attack2; followanim 1; followcond 1; {STRIKE.format(0)}; frame"
    )
    kit.hero(f"{hooks}; type none; anim idle; frame", name="Armed", without=("pain", "grab", "jump"))
    kit.dummy(
        f"{arms}; health 30; blockodds 2; summonkill 2; anim block; frame; anim grab; frame"
        "; anim throw; frame"
        "; anim attack2; range 0 200; throwframe 1 30; summonframe 0 20 0 0 0; subentity Spark; frame; frame",
        passive=False,
    )
    kit.dummy(f"{hooks}; subtype biker; rider Dummy", name="Rider", passive=False)
    body = "anim idle; loop 1; bbox 40 40 20 60"
    kit.model("Crate", f"{hooks}; type obstacle; health 5; {body}; frame; anim fall; frame")
    kit.model(
        "Club",
        f"{hooks}; type item; {WEAPON}; {body}; frame",
    )
    kit.model("Pie", f"{hooks}; type item; health 9; {body}; frame")
    kit.model("Knife", f"{hooks}; type none; {body}; {STRIKE.format(0)}; frame; frame; anim fall; frame")
    kit.model("Bomb", f"{hooks}; type none; {body}; frame; anim attack1; {STRIKE.format(1)}; frame")
    kit.model("Spark", f"{hooks}; type none; anim idle; frame; frame")
    kit.model("Raft", f"{hooks}; type none; anim idle; platform 20 100 0 0 60 60 20 15; frame")
    for_level = "; ".join(f"{hook}script data/scripts/seldom.c" for hook in ("update", "updated", "key"))
    kit.campaign("lives 99; maxplayers 2")
    kit.level(f"{for_level}; {LEVEL}")
    for file in kit.folder.glob("data/chars/*.txt"):
        file.write_text(file.read_text().replace("ON_EVERY_FRAME", "@script\nmisbehave();\n@end_script"))
    with hooks_in_lua():
        return kit.load()


def reinforce(world, dice):
    """Keeps a fight going, whoever has been killed."""
    for name, player in (("Hero", 0), ("Dummy", None), ("Dummy", None), (dice.choice(MODELS), None)):
        if player is None or not world.players[player].alive:
            world.spawn(name, x=world.camera + dice.randrange(70, 150), depth=190, player=player)


def play(game, seed, rounds=10):
    """Plays each round of random buttons twice, from a snapshot. Returns the world."""
    dice = random.Random(seed)
    world = game.start(players=["Hero", "Hero"], seed=seed)
    for _ in range(rounds):
        reinforce(world, dice)
        moves = [[dice.getrandbits(7) & dice.getrandbits(7) for _ in range(2)] for _ in range(12)]
        saved, runs = world.snapshot(), []
        for again in (False, True):
            if again:
                world.restore(saved)
            runs.append([world.step(*buttons, ticks=12) or world.checksum() for buttons in moves])
        assert runs[0] == runs[1], f"seed {seed} diverges before tick {world.tick}"
        world.render()
        assert not world.script_errors, f"seed {seed}: {world.script_errors}"
    return world
