"""Reading string-named properties, their bad arguments, and the built-ins of the model list."""

import re

import pytest
from module_arcade import lettering, module_arcades
from module_bout import COLOURFUL
from module_legacy_trials import furnish, spelt_out
from module_script_kit import error_of, hook, logged, run, stage

from engine import Button
from engine._core.openbor.script.declared import PROPERTIES
from engine.shell.module.presenter import ModulePresenter

from module_kit import ModuleKit

NULL = "<VT_EMPTY>   Unitialized"
NAMES = [each.name for each in PROPERTIES if each.owner == "legacy_entity"]
WRITABLE = [each.name for each in PROPERTIES if each.owner == "legacy_entity" and each.writable]
RICH = f"""
{COLOURFUL}; hmap 2 3; komap 2 1; fmap 1; mpset 40 3 20 2 3 4; aggression 12; antigravity 25
jumpheight 5.5; speed 15; jumpspeed 25; running 30 4.5 1.5 1 1; height 60; grabdistance 30; grabforce 2
antigrab 3; throw 2 3; throwdamage 17; nodrop 2; falldie 2; nodieblink 1; jugglepoints 9; guardpoints 8
knockdowncount 3; escapehits 4; blockodds 3; blockpain 6; thold 7; stealth 1 2; score 55 2; alpha 2
setlayer 5; shadow 3; gfxshadow 1 2; flash Crate; bflash Slab; noatflash 1; edgerange 12 6; jumpmove 3 2
walkoffmove 1 0; weapons Armed; weaploss 3 0; offscreenkill 300; combostyle 1
defense normal 0.5 4 2 3 6 0.25 2; offense normal 1.5; edelay 1 2 1 90 2 80; attackthrottle 0.5 2
anim special; energycost 9 1 0; range 5 70; rangez -3 4; rangea -5 6; rangeb -7 8; landframe 1; dropframe 0
frame; bbox 0; frame; anim idle; animheight 44; loop 1; frame; frame
"""
# What OpenBOR gives in tick 20 for a Hero with those lines. Those that go by animation are of his special.
MEASURED = """
a=0.0 animpos=0 attackid=0 autokill=0 base=0.0 blink=0 boss=0 combotime=0 custom_target=NULL dead=0
die_on_landing=0 direction=1 escapecount=0 freezetime=0 frozen=0 guardpoints=8 invincible=0 invinctime=0
lifespancountdown=2147483647 movex=0.0 movez=0.0 name=Hero nextanim=40 nextmove=19 nextthink=19
noaicontrol=0 nograb=0 opponent=NULL owner=NULL pain_time=0 parent=NULL playerindex=0 projectile=0
releasetime=0 seal=0 sealtime=0 sortid=0 stalltime=0 subentity=NULL tosstime=19 tossv=0.0 x=100.0 xdir=0.0
y=0.0 z=190.0 zdir=0.0 aiflag.animating=1 aiflag.autokill=0 aiflag.blink=0 aiflag.blocking=0
aiflag.charging=0 aiflag.dead=0 aiflag.drop=0 aiflag.ducking=0 aiflag.falling=0 aiflag.frozen=0
aiflag.getting=0 aiflag.idlemode=0 aiflag.inbackpain=0 aiflag.inpain=0 aiflag.invincible=0 aiflag.jumpid=0
aiflag.jumping=0 aiflag.projectile=0 aiflag.rising=0 aiflag.running=0 aiflag.toexplode=0 aiflag.turning=0
aiflag.walkmode=0 staydown.rise=0 staydown.riseattack=0 staydown.riseattack_stall=0 animating=1 exists=1
grabbing=NULL link=NULL attacking=0 aiflag.attacking=0 hitbyid=0 combostep=0 aiflag.walking=0
antigravity=0.25 speed=1.5 jumpheight=5.5 jumpspeed=2.5 scroll=0.0 jumpspecial=0 bounce=1 facing=0
offscreenkill=300 height=60 hitwall=0 hasplatforms=0 edgerange.x=12.0 edgerange.z=6.0 jumpmovex=3
walkoffmovex=1 running.speed=3.0 running.jumpy=4.5 running.jumpx=1.5 running.land=1 no_adjust_base=0
nohithead=0 animvalid=1 animhits=0 vulnerable=1 edelay.factor=2.0 edelay.cap_min=1 edelay.cap_max=90
edelay.range_min=2 edelay.range_max=80 energycost.cost=9 energycost.mponly=1 energycost.disable=0
dropframe=0 landframe.frame=1 landframe.ent=-1 range.xmin=5 range.xmax=70 range.zmin=-3 range.zmax=4
range.amin=-5 range.amax=6 range.bmin=-7 range.bmax=8 health=100 maxhealth=100 mp=37 maxmp=40 mprate=2
mpdroprate=3 mpstable=3 mpstableval=20 chargerate=4 score=55 damage_on_landing=0 nopain=0 nodrop=2 falldie=1
jugglepoints=9 maxjugglepoints=9 maxguardpoints=8 knockdowncount=3.0 knockdowncount.current=3.0
knockdowncount.max=3.0 escapehits=4 blockback=0 blockodds=3 blockpain=6 thold=7 defense=0.5
defense.factor=0.5 defense.pain=4.0 defense.knockdown=2.0 defense.blockpower=3.0 defense.blockthreshold=6.0
defense.blockratio=0.25 defense.blocktype=2.0 subtype=0 aiattack=0 aggression=12 attackthrottle=0.5
attackthrottletime=400.0 stealth=1 detect=2 combostyle=1 rush_count=0 rush_time=0 rush_tally=0
grabdistance=30 grabforce=2 antigrab=3 grabflip=3 throwdamage=17 throwframewait=-1 throwdist=2.0
throwheight=3.0 weapnum=0 numweapons=1 animal=0 model=Hero defaultname=Hero defaultmodel=Hero map=0
mapcount=5 mapdefault=0 komap=2 maps.count=5 maps.current=0 maps.dying=0 maps.dying_low=0
maps.dying_critical=0 maps.frozen=1 maps.ko=2 maps.time=0 maps.kotype=1 alpha=2 setlayer=5 nolife=0 shadow=3
gfxshadow=1 shadowbase=2 flash.default=4 flash.block=3 flash.noattack=1 path=data/chars/hero.txt hmapl=2
hmapu=3 maps.hide_start=2 maps.hide_end=3
"""
FURTHER_ARGUMENT = {
    **dict.fromkeys(("range", "landframe", "energycost", "dropframe", "animvalid"), "ANI_SPECIAL"),
    "offense": "ATK_NORMAL",
}


def quoted(name):
    return ", ".join(f'"{word}"' for word in name.split("."))


def reading(name, whose="self"):
    stem, _, part = name.partition(".")
    if stem == "defense":
        return f'get({whose}, "defense", ATK_NORMAL{f", {quoted(part)}" if part else ""})'
    return f"get({', '.join(filter(None, (whose, quoted(name), FURTHER_ARGUMENT.get(stem))))})"


def values(kit, *expressions, first="", **options):
    return run(kit, spelt_out(first + "".join(f"log({each});" for each in expressions)), **options)


def test_each_reads_as_in_openbor(kit):
    furnish(kit)
    expected = dict(pair.split("=") for pair in MEASURED.split())
    world = stage(kit, {20: spelt_out("".join(f"log({reading(name)});" for name in expected))}, RICH)
    world.step(ticks=20)
    for name, text in expected.items():
        expected[name] = (
            f"{float(text):f}" if re.fullmatch(r"-?\d+\.\d+", text) else text.replace("NULL", NULL)
        )
    assert dict(zip(expected, logged(world), strict=True)) == expected


def test_codes_read_as_their_constants(kit):
    truths = [
        'get(self, "type") == TYPE_PLAYER',
        'get(self, "animationid") == ANI_IDLE',
        'get(self, "spawntype") == SPAWN_TYPE_PLAYER_MAIN',
        'get(foe, "prevanimationid") == ANI_SPAWN',
        'get(foe, "aimove") == AIMOVE1_NOMOVE',
        'get(foe, "aiattack") == AIATTACK1_NOATTACK',
        'get(foe, "hostile") == TYPE_PLAYER',
        'get(foe, "projectilehit") == (TYPE_ENEMY | TYPE_OBSTACLE)',
        'get(self, "animation_handle") == get(self, "animation_handle", ANI_IDLE)',
        'get(self, "animation_handle") != get(self, "animation_handle", ANI_WALK)',
        'get(self, "vulnerable", ANI_FALL, 0) == 0',
        'get(self, "AIFLAG", "Idling")',
    ]
    world = stage(kit, {20: spelt_out("".join(f"log({each});" for each in truths))})
    world.step(ticks=20)
    assert dict(zip(truths, logged(world), strict=True)) == dict.fromkeys(truths, "1")


def test_null_and_one_that_has_left_read_as_null_and_take_no_write(kit):
    asked = [reading(name, who) for who in ("foe", "NULL()") for name in NAMES if name != "exists"]
    reads = "".join(f"if (typeof({each}) != VT_EMPTY) log({each});" for each in asked)
    writes = "".join(f"set(foe, {quoted(name)}, 1, 1);" for name in WRITABLE)
    world = stage(kit, {6: "killentity(foe);", 8: spelt_out(f'{writes}{reads}log(get(foe, "exists"));')})
    world.step(ticks=8)
    assert logged(world) == ["0"]


def test_a_value_of_the_wrong_kind_is_passed_over(kit):
    first = """
        set(self, "x", "far"); set(self, "direction", NULL()); set(self, "animpos", 99);
        set(self, "health", foe); set(self, "owner", self); set(self, "animation", ANI_RUN);
    """
    names = ["x", "direction", "animpos", "health", "owner"]
    assert values(kit, *map(reading, names), first=first) == ["100.000000", "1", "0", "100", NULL]


def test_what_an_entity_lacks_reads_as_null(kit):
    absent = 'get(self, "range", "xmin", ANI_RUN)', 'get(self, "landframe", 3)', 'get(self, "offense", 9999)'
    assert values(kit, *absent) == [NULL] * 3


def test_clearing_the_flags_of_a_move_leaves_the_move(kit):
    script = spelt_out('set(self, "attacking", 0); set(self, "aiflag", "walking", 0);')
    world = stage(kit, {24: script})
    world.step(ticks=19)
    world.step(Button.ATTACK, ticks=30)
    assert [each.health for each in world.entities] == [100, 95]


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ('get(self, "aiflag", "flying");', "'aiflag' has no sub-property 'flying'"),
        ('set(self, "takeaction", "dance");', "needs NULL, or the name of an action"),
        ('set(foe, "think", "player_think");', "only for a player"),
        ('set(self, "type", TYPE_NPC | TYPE_ENEMY);', "needs one TYPE_ constant"),
        ('set(self, "hostile", "type_cat");', "needs TYPE_ constants"),
        ('set(self, "model", "Nobody", 1);', "needs the name of a model"),
        ('set(self, "height", 3);', "is read-only"),
        ('set(self, "energycost", "cost", ANI_RUN, 3);', "needs an animation that the entity has"),
        ('int i; for (i = 0; i < 16; i++) set(self, "defense", i, i, i);', "too many attack types"),
        ('getmodelproperty("Nobody", 2);', "needs the name or index of a model"),
        ('changemodelproperty("Hero", 2, "Bob");', "only property 4"),
        ("loadmodel(NULL());", "needs the name or index of a model"),
        ("get_attack_property(self, ATTACK_PROPERTY_TAG);", "needs a pointer of the right kind"),
    ],
)
def test_a_mistake_is_named(kit, script, complaint):
    assert complaint in error_of(kit, spelt_out(script))


def test_defense_can_be_rewritten_for_every_attack_type_again_and_again(kit):
    first = """
        int i, round;
        for (round = 1; round < 9; round++)
            for (i = 0; i < 16; i++) set(self, "defense", i, round, 2, 3, 4, 5, 6);
        set(self, "defense", 7, 0.5);
    """
    factors = (f'get(self, "defense", {kind}, "factor")' for kind in (0, 6, 7, 8, 15))
    assert list(map(float, values(kit, *factors, first=first))) == [8, 8, 0.5, 8, 8]


def test_a_change_of_model_ends_a_changed_offense(kit):
    furnish(kit)
    first = 'set(self, "offense", ATK_NORMAL, 4); set(self, "weapon", 1);'
    assert values(kit, reading("offense"), first=first, hero="weapons Armed") == ["1.000000"]


def test_a_new_type_counts_at_once(kit):
    counts = 'log(openborvariant("count_enemies") + " " + openborvariant("count_npcs"));'
    found = "log(findtarget(self) == foe);"
    steps = (f'set(foe, "type", {type}); {counts} {found}' for type in ("TYPE_NPC", "TYPE_NPC", "TYPE_ENEMY"))
    assert run(kit, spelt_out("".join(steps))) == ["0 1", "0", "0 1", "0", "1 0", "1"]


def test_the_last_enemy_who_changes_sides_ends_the_level(kit):
    stage(kit, {20: spelt_out('set(foe, "type", TYPE_NPC);')})
    world = kit.level("spawn Dummy; coords 130 190; at 0", endless=False).start()
    world.step(ticks=19)
    assert world.outcome is None
    world.step(ticks=600)
    assert world.outcome == "cleared"


def test_victims_that_change_type_while_they_are_hit_are_each_hit_once(kit):
    swap = spelt_out('set(self, "type", TYPE_OBSTACLE); set(self, "type", TYPE_ENEMY);')
    crowd = "; ".join(["spawn Dummy; coords 130 190; at 0"] * 3)
    world = stage(kit, {}, dummy=hook(kit, "takedamagescript", swap), level=crowd)
    world.step(ticks=19)
    world.step(Button.ATTACK, ticks=30)
    assert [each.health for each in world.entities] == [100, 95, 95, 95]


def hud_after(kit, script):
    """What it says after Hero has hit Dummy, and then run the script."""
    kit.campaign("rush 1 1 Rush 0 0 Best 0 0")
    world = stage(kit, {40: spelt_out(script)})
    world.step(ticks=19)
    world.step(Button.ATTACK, ticks=30)
    with lettering() as written:
        ModulePresenter(world.game).frame(world)
    return {text for text, *_ in written}


@pytest.mark.parametrize(
    ("script", "shown", "hidden"),
    [
        ('set(foe, "name", "No. " + (3 + 4));', "No. 7", "Dummy"),
        ('set(foe, "nolife", 1);', "Hero - 25", "Dummy"),
        ('set(self, "rush_count", 8);', "8", "9"),
        ('set(self, "rush_count", 8); set(self, "rush_tally", 77);', "77", "9"),
        ('set(self, "rush_count", 8); set(self, "rush_time", 42);', "Dummy", "8"),
    ],
)
def test_the_hud_shows_the_change(kit, script, shown, hidden):
    assert hud_after(kit, script) & {shown, hidden} == {shown}


@pytest.mark.parametrize(
    "script",
    [
        'set(foe, "defense", ATK_NORMAL, 3);',
        'set(self, "energycost", "cost", ANI_SPECIAL, 50);',
        'set(self, "jumpheight", 9);',
        'set(foe, "type", TYPE_NPC);',
    ],
)
def test_a_change_is_in_the_checksum_and_a_rewind_undoes_it(kit, script):
    plain, world = stage(kit, {10: ""}), stage(kit, {10: spelt_out(script)})
    for each in plain, world:
        each.step(ticks=9)
    saved = world.snapshot()
    world.step(ticks=5)
    changed = world.checksum()
    world.restore(saved)
    assert world.checksum() == plain.checksum()
    for each in plain, world:
        each.step(ticks=5)
    assert plain.checksum() != world.checksum() == changed


HOSTILE = """
local VALUES = { 0 / 0, 1 / 0, "", ("x"):rep(999), {}, 0, 1, 2, 7, -1, 40000, -1e300, math.maxinteger }
local NAMES, turn = { %s }, 0
function update()
  local me = game.this_entity
  local name = NAMES[me.custom_value_1] or NAMES[1] -- a player who has respawned has no number
  local value = VALUES[turn // 6 %% #VALUES + 1]
  turn = turn + 1
  for _, call in ipairs { openbor.changeentityproperty, openbor.getentityproperty } do
    pcall(call, me, name[1], name[2] or value, value, value, value, value, value, value, value)
    pcall(call, me, name[1], name[2] or 0, name[2] and 0 or value, value, value, value, value, value, value)
  end
  return true
end
"""


def test_no_value_crashes_the_rules_or_the_picture(kit):
    """Each stays for some ticks of a fight, on a player and on an enemy."""
    furnish(kit)
    kit.write("data/scripts/hostile.lua", HOSTILE % ", ".join(f"{{ {quoted(name)} }}" for name in NAMES))
    kit.dummy(f"aiscript data/scripts/hostile.lua; {RICH}", passive=False)
    world = kit.hero(f"aiscript data/scripts/hostile.lua; {RICH}").start()
    world.spawn("Dummy", 130, 190)
    presenter, start, endings = ModulePresenter(world.game), world.snapshot(), set()
    for number, name in enumerate(NAMES, 1):
        world.restore(start)
        for entity in world.entities:
            entity.set("custom_value_1", number)
        for button in (Button.ATTACK, Button.RIGHT, Button.JUMP, Button.LEFT) * 2:
            world.step(button, ticks=12)
            if name in WRITABLE and button != Button.RIGHT:
                presenter.frame(world)
        assert not world.script_errors, name
        endings.add(tuple((each.x, each.height, each.health) for each in world.entities))
    assert len(endings) > 20  # pcall would hide calls that never got through


def test_the_model_list_is_read_by_name_or_index(kit):
    kit.model("Spark", "type none; anim idle; frame", listed="know")
    facts = [f'getmodelproperty("spark", {number})' for number in range(5)]
    flash = 'getmodelproperty(get(self, "flash", "default"), 2)'
    pointer = 'loadmodel("hero") == get_entity_property(self, ENTITY_PROPERTY_MODEL)'
    assert values(kit, *facts, flash, "getmodelproperty(0, 0)", pointer, hero="flash Spark") == [
        *("0", "Spark", "Spark", "data/chars/spark.txt", "0"),
        *("Spark", "1", "1"),
    ]


@pytest.mark.parametrize(
    ("script", "offered"),
    [
        ("", ["Hero", "Two"]),
        ('changemodelproperty("Two", 4, 0);', ["Hero"]),
        ('loadmodel("Third");', ["Hero", "Two", "Third"]),
        ('loadmodel("Third", 0, 0);', ["Hero", "Two"]),
    ],
)
def test_a_script_changes_whom_a_player_may_choose(tmp_path, script, offered):
    kit = ModuleKit(tmp_path / "Game").hero(name="Two")
    kit.model("Third", "type player; health 5; anim idle; frame", listed="know")
    with module_arcades(tmp_path / "home") as start:
        arcade = start(stage(kit, {2: script}).game)
        arcade.new_game()
        arcade.reach_level()
        assert arcade.playthrough.roster.names == offered


def test_the_last_attack_is_read(kit):
    fields = ["DAMAGE_FORCE", "REACTION_FALL_FORCE", "BLOCK_PENETRATE", "REACTION_PAUSE_TIME", "TAG"]
    reads = "".join(f"log(get_attack_property(attack, ATTACK_PROPERTY_{name}));" for name in fields)
    older = "log(get_attack_property(attack, ATTACK_PROP_DAMAGE_FORCE));"
    script = spelt_out(f'void attack = openborvariant("lasthit_attack"); {reads} {older}')
    world = stage(
        kit, {45: script}, "anim attack1; frame; attack 60 50 40 20 9 2 3 0 6; attack.tag 77; frame"
    )
    world.step(ticks=19)
    world.step(Button.ATTACK, ticks=30)
    assert logged(world) == ["9", "2", "3", "6", "77", "9"]
