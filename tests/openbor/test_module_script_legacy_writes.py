"""Each property that changeentityproperty() writes changes play or picture, as it does in OpenBOR."""

from functools import partial

import pytest
from module_bout import COLOURFUL, about
from module_legacy_trials import Trial, furnish

from engine._core.openbor.script.declared import PROPERTIES

FAR = "spawn Dummy; coords 280 190; at 0"
PIT = f"hole 150 232 0 0 80 80 80; {FAR}"
WALL = f"wall 150 232 0 0 80 80 80 30; {FAR}"
SLAB = "spawn Slab; coords 180 190; at 0"
RUNS = "running 30 4 1 0 0; anim run; loop 1; frame; frame"
DASH = "right:12 right:20-200"
GUARD = "holdblock 2; anim block; frame"
GUARDING = 'set(foe, "aiflag", "blocking", 1)'
FELLS = "anim attack1; frame; attack 60 50 40 20 5 1; frame; attack 0; frame"
JUGGLES = "anim attack1; frame; attack 60 0 40 100 5; jugglecost 3; frame; attack 0; frame"
ALOFT = 'set(foe, "subject_to_gravity", 0); set(foe, "y", 10)'
DIES = "health 5; anim death; delay 40; frame; frame"
COSTS = "mp 20; anim special; energycost 10 1; frame; frame; frame; frame"
TOSSED = 'set(foe, "velocity", 0, 0, 3)'
FALLING = f'{TOSSED}; set(foe, "animation", ANI_FALL); set(foe, "aiflag", "idling", 0)'
BITES = "anim idle; loop 1; attack 60 50 40 20 4; frame"
CEILING = 'set(getentity(1), "subject_to_gravity", 0); set(getentity(1), "y", 80)'
DRAINED = 'set(self, "mp", 10)'

walk = partial(Trial, keys="right:20-200", ticks=200, level=FAR)
jump = partial(Trial, keys="jump:20", ticks=60, level=FAR)
dash = partial(Trial, keys=DASH, hero=RUNS, level=FAR)
punch = partial(Trial, keys="attack:20", ticks=50)
fell = partial(Trial, keys="attack:20", hero=FELLS)
kill = partial(Trial, keys="attack:20", dummy=DIES, ticks=70)
grab = partial(Trial, keys="right:20-80", level="spawn Dummy; coords 150 190; at 0")
throw = partial(grab, keys="right:20-80 left:90-100 attack:94", ticks=150)
special = partial(Trial, keys="special:20", hero=COSTS, ticks=40, level=FAR)
floored = partial(
    Trial,
    probe="play",
    keys="up:180-240 attack:220",
    ticks=240,
    hero="anim riseattack; frame; frame",
    then={20: "damageentity(self, foe, 1, 1, ATK_NORMAL)"},
)
stand_off = partial(Trial, probe="play", passive=False, ticks=800, dummy="aimove nomove")
wary = partial(
    stand_off,
    ticks=40,
    hero=BITES,
    dummy=f"aimove nomove; {GUARD}",
    level="spawn Dummy; coords 190 190; at 0",
)
look = partial(Trial, probe="picture", ticks=60)
brawl = partial(Trial, probe="play", passive=False, ticks=800, level=FAR)

TRIALS = {
    # Place and motion.
    "position": Trial('set(self, "position", 60, NULL(), 0)', "hero.x", 60),
    "position, depth": Trial('set(self, "position", NULL(), 170)', "hero.z", 170),
    "velocity": Trial('set(foe, "velocity", 1.5, 0, 3)', "foe.x", 160.8, ticks=50),
    "x": Trial('set(foe, "x", 200.5)', "foe.x", 200.5),
    "z": Trial('set(foe, "z", 170)', "foe.z", 170),
    "y": Trial('set(foe, "y", 80)', "foe.y", 68.4, ticks=40),
    "a": Trial('set(foe, "a", 50)', "foe.y", 38.4, ticks=40),
    "xdir": Trial('set(foe, "xdir", 1)', "play"),
    "zdir": Trial('set(foe, "zdir", 1)', "play"),
    "tossv": Trial('set(foe, "tossv", 3)', "play"),
    "movex": Trial('set(foe, "movex", 12)', "foe.x", 142),
    "movez": Trial('set(foe, "movez", 12)', "foe.z", 202),
    "base": Trial('set(foe, "base", 25)', "foe.y", 25, dummy="no_adjust_base 1"),
    "no_adjust_base": Trial('set(foe, "no_adjust_base", 1)', "foe.y", 25, first='set(foe, "base", 25)'),
    "direction": Trial('set(self, "direction", 0)', "hero.direction", 0),
    "facing": Trial('set(self, "facing", 2)', "hero.direction", 0),
    "speed": walk('set(self, "speed", 0.5)', "hero.x", 145.2),
    "antigravity": jump('set(self, "antigravity", 0.5)', "hero.y", 70.8),
    "jumpheight": jump('set(self, "jumpheight", 6)', "hero.y", 101),
    "jumpspeed": jump('set(self, "jumpspeed", 3)', "hero.x", 163.5, keys="right:16-60 jump:20"),
    "jumpmovex": jump('set(self, "jumpmovex", 4)', "hero.x", 115.5, keys="jump:20 right:30-60"),
    "jumpmovez": jump('set(self, "jumpmovez", 1)', "hero.z", 200.2, keys="down:20-60 jump:20"),
    "jumpspecial": jump(
        'set(self, "jumpspecial", 1)',
        "play",
        keys="right:16-30 jump:20 special:40",
        hero="anim jumpspecial; delay 30; frame",
    ),
    "walkoffmovex": Trial(
        'set(self, "walkoffmovex", 1)',
        "hero.direction",
        0,
        "left:20-40",
        40,
        "anim walkoff; frame",
        first='set(self, "y", 90)',
    ),
    "walkoffmovez": Trial(
        'set(self, "walkoffmovez", 2)',
        "play",
        keys="up:20-40",
        hero="anim walkoff; frame",
        first='set(self, "y", 90)',
        then={18: 'set(self, "zdir", 0.1)'},
    ),
    "tosstime": jump('set(self, "tosstime", 60)', "hero.y", 17.6, at=30),
    "nextmove": walk('set(self, "nextmove", 120)', "play"),
    "bounce": fell('set(foe, "bounce", 0)', "play", ticks=200),
    "scroll": walk('set(foe, "scroll", 1)', "play", ticks=300, level="spawn Dummy; coords 280 220; at 0"),
    "offscreenkill": Trial('set(foe, "offscreenkill", 20)', "foe.x", "gone", first='set(foe, "x", 400)'),
    "lifespancountdown": Trial('set(foe, "lifespancountdown", 20)', "foe.health", 0),
    "trymove": walk('set(self, "trymove", 0)', "hero.x", 190, level=WALL),
    "edgerange.x": Trial('set(self, "edgerange", "x", 60)', "play", hero="anim edge; frame", level=PIT),
    "edgerange.z": Trial(
        'set(self, "edgerange", "z", 20)', "play", hero="anim edge; frame", level="hole 60 232 0 0 80 80 30"
    ),
    "running": dash('set(self, "running", 2)', "hero.x", 183),
    "running.speed": dash('set(self, "running", "speed", 2)', "play"),
    "running.jumpy": dash('set(self, "running", "jumpy", 2)', "play", keys=f"{DASH} jump:40"),
    "running.jumpx": dash('set(self, "running", "jumpx", 2)', "play", keys=f"{DASH} jump:40"),
    "running.land": dash('set(self, "running", "land", 1)', "play", keys=f"{DASH} jump:24", ticks=220),
    "running.movez": dash('set(self, "running", "movez", 1)', "play", keys=f"{DASH} down:40-80"),
    "subject_to_gravity": jump('set(self, "subject_to_gravity", 0)', "hero.y", 80.5),
    "subject_to_wall": walk('set(self, "subject_to_wall", 0)', "hero.x", 190.5, level=WALL),
    "subject_to_hole": walk('set(self, "subject_to_hole", 0)', "hero.y", 0, level=PIT),
    "subject_to_platform": walk('set(self, "subject_to_platform", 0)', "hero.x", 190.5, level=SLAB),
    "subject_to_obstacle": walk(
        'set(self, "subject_to_obstacle", 0)', "hero.x", 190.5, level="spawn Crate; coords 160 190; at 0"
    ),
    "subject_to_basemap": walk(
        'set(self, "subject_to_basemap", 0)', "hero.y", 0, level="basemap 120 240 100 90 0 30"
    ),
    "subject_to_screen": walk(
        'set(self, "subject_to_screen", 0)', "hero.x", -20.5, keys="left:20-260", ticks=260
    ),
    "subject_to_minz": walk('set(self, "subject_to_minz", 0)', "hero.z", 144.8, keys="up:20-200"),
    "subject_to_maxz": walk(
        'set(self, "subject_to_maxz", 0)', "hero.z", 240.2, keys="down:20-220", ticks=220
    ),
    "nohithead": jump(
        'set(self, "nohithead", 1)',
        "play",
        hero="height 60",
        level="spawn Slab; coords 100 190; at 0",
        first=CEILING,
    ),
    "landedplatform": Trial(
        'set(self, "landedplatform", getentity(1))',
        "play",
        level=SLAB,
        first='set(self, "position", 180, 190, 70)',
    ),
    "hitheadplatform": Trial(
        'set(self, "hitheadplatform", getentity(1))',
        "play",
        hero="height 60",
        level="spawn Slab; coords 100 190; at 0",
        first=f'{CEILING}; set(self, "velocity", 0, 0, 3); set(self, "y", 22)',
    ),
    # Animation.
    "animation": Trial('set(foe, "animation", ANI_ATTACK1)', "hero.health", 95, ticks=30),
    "animation, anew": punch(
        'set(self, "animation", ANI_ATTACK1)', "hero.frame", 0, at=36, ticks=42, level=FAR
    ),
    "animation, keeping the frame": punch('set(self, "animation", ANI_ATTACK2, 2)', "foe.health", 93, at=24),
    "animationid": Trial('set(foe, "animationid", ANI_ATTACK1)', "play"),
    "animpos": punch('set(self, "animpos", 2)', "foe.health", 100, at=24),
    "nextanim": punch('set(self, "nextanim", 80)', "hero.frame", 0, at=24),
    "edelay": punch('set(self, "edelay", 1, 4)', "play"),
    "animhits": Trial(
        'set(self, "animhits", 2)',
        "play",
        None,
        "attack:20 jump:40",
        hero="anim attack1; delay 40; cancel 0 1 2 j freespecial1; frame; anim freespecial1; frame",
        at=30,
        level=FAR,
    ),
    "energycost.cost": special('set(self, "energycost", "cost", ANI_SPECIAL, 17)', "hero.mp", 3),
    "energycost.mponly": special('set(self, "energycost", "mponly", ANI_SPECIAL, 2)', "hero.health", 90),
    "energycost.disable": special(
        'set(self, "energycost", "disable", ANI_SPECIAL, TYPE_PLAYER)', "hero.animation", "idle"
    ),
    "energycost.disable, for all": special(
        'set(self, "energycost", "disable", ANI_SPECIAL, -1)', "hero.animation", "idle"
    ),
    "autokill": Trial(
        'set(foe, "autokill", 1); set(foe, "animation", ANI_PAIN); set(foe, "noaicontrol", 1)',
        "foe.x",
        "gone",
    ),
    # Health and MP.
    "health": Trial('set(foe, "health", 33.9)', "foe.health", 33),
    "health, too much": Trial('set(foe, "health", 900)', "foe.health", 100, first='set(foe, "health", 1)'),
    "health, too little": Trial('set(foe, "health", -5)', "foe.health", 0),
    "maxhealth": Trial('set(foe, "maxhealth", 300); set(foe, "health", 250)', "foe.health", 250),
    "mp": special('set(self, "mp", 3)', "hero.animation", "idle"),
    "maxmp": Trial('set(self, "maxmp", 50)', "hero.mp", 24, ticks=450, hero="mp 20"),
    "mpset": Trial('set(self, "mpset", 20, 2, 5, 1, 4)', "hero.mp", 12, ticks=450, hero="mp 20"),
    "mprate": Trial('set(self, "mprate", 7)', "play", ticks=250, hero="mp 50", first=DRAINED),
    "mpdroprate": Trial('set(self, "mpdroprate", 7)', "play", ticks=250, hero="mpset 50 2 0 1 1"),
    "mpstable": Trial('set(self, "mpstable", 2)', "play", ticks=250, hero="mpset 50 0 0 1 1"),
    "mpstableval": Trial('set(self, "mpstableval", 50)', "play", ticks=250, hero="mpset 50 2 0 1 1"),
    "chargerate": Trial(
        'set(self, "chargerate", 7)',
        "play",
        hero="mp 50",
        first=f'{DRAINED}; set(self, "noaicontrol", 1); set(self, "aiflag", "charging", 1)',
    ),
    "seal": special('set(self, "seal", 5)', "hero.animation", "idle", first='set(self, "sealtime", 500)'),
    "sealtime": special('set(self, "sealtime", 500)', "hero.animation", "idle", first='set(self, "seal", 5)'),
    "score": kill('set(foe, "score", 700)', "score", 725),
    # Taking hits.
    "dead": punch('set(foe, "dead", 1)', "foe.health", 100),
    "invincible": punch('set(foe, "invincible", 1)', "foe.health", 100, first='set(foe, "invinctime", 500)'),
    "invinctime": punch('set(foe, "invinctime", 500)', "foe.health", 100, first='set(foe, "invincible", 1)'),
    "pain_time": punch('set(foe, "pain_time", 500)', "foe.health", 100),
    "hitbyid": Trial('set(self, "hitbyid", 0)', "hero.health", 92, dummy=BITES, at=80),
    "attackid": Trial('set(foe, "attackid", 0)', "hero.health", 92, dummy=BITES, at=80),
    "frozen": walk('set(self, "frozen", 1)', "hero.x", 139.5, first='set(self, "freezetime", 120)'),
    "freezetime": walk('set(self, "freezetime", 150)', "hero.x", 124.5, first='set(self, "frozen", 1)'),
    "nopain": punch('set(foe, "nopain", 1)', "foe.animation", "idle"),
    "nodrop": fell('set(foe, "nodrop", 1)', "foe.x", 130),
    "falldie": kill('set(foe, "falldie", 1)', "foe.animation", "death"),
    "nodieblink": kill('set(foe, "nodieblink", 3)', "foe.health", 0, ticks=800),
    "die_on_landing": Trial('set(foe, "die_on_landing", 1)', "play", first=TOSSED, ticks=200),
    "damage_on_landing": Trial(
        'set(foe, "damage_on_landing", 12)', "foe.health", 88, first=TOSSED, ticks=200
    ),
    "defense": punch('set(foe, "defense", ATK_NORMAL, 3)', "foe.health", 85),
    "defense, pain": punch('set(foe, "defense", ATK_NORMAL, 1, 20)', "foe.animation", "idle"),
    "defense, knockdown": fell('set(foe, "defense", ATK_NORMAL, 1, 0, 0)', "foe.x", 130),
    "defense, blocked": punch(
        'set(foe, "defense", ATK_NORMAL, 1, 0, 1, 0, 0, 0.5)', "foe.health", 98, dummy=GUARD, first=GUARDING
    ),
    "offense": punch('set(self, "offense", ATK_NORMAL, 2.5)', "foe.health", 88),
    "jugglepoints": punch('set(foe, "jugglepoints", 3)', "foe.health", 95, hero=JUGGLES, first=ALOFT),
    "maxjugglepoints": Trial(
        'set(foe, "maxjugglepoints", 9)',
        "play",
        keys="attack:400",
        ticks=440,
        hero=JUGGLES,
        dummy="anim rise; delay 200; frame",
        first=f'{ALOFT}; set(foe, "base", 10); set(foe, "no_adjust_base", 1);'
        'set(foe, "takeaction", "common_lie"); set(foe, "aiflag", "idling", 0)',
        then={100: 'set(foe, "base", 0)'},
    ),
    "guardpoints": punch(
        'set(foe, "guardpoints", 0)', "play", dummy=f"guardpoints 9; {GUARD}", first=GUARDING
    ),
    "maxguardpoints": punch(
        'set(foe, "maxguardpoints", 1)', "play", dummy=f"guardrate 0; {GUARD}", first=GUARDING
    ),
    "knockdowncount.max": fell('set(foe, "knockdowncount", "max", 5)', "play"),
    "knockdowncount.current": fell(
        'set(foe, "knockdowncount", "current", 5)', "play", first='set(foe, "knockdowncount", "time", 500)'
    ),
    "knockdowncount.time": fell(
        'set(foe, "knockdowncount", "time", 500)', "play", first='set(foe, "knockdowncount", "current", 5)'
    ),
    "staydown.rise": fell('set(foe, "staydown", "rise", 300)', "foe.animation", "fall", at=80, ticks=520),
    "staydown.riseattack": floored('set(self, "staydown", "riseattack", 300)', at=40),
    "staydown.riseattack_stall": floored('set(self, "staydown", "riseattack_stall", 600)', at=200),
    "stalltime": fell('set(foe, "stalltime", 900)', "foe.animation", "fall", at=300, ticks=520),
    "escapehits": punch(
        'set(foe, "escapehits", 5)', "play", dummy="anim special2; frame", first='set(foe, "escapecount", 2)'
    ),
    "escapecount": punch(
        'set(foe, "escapecount", 2)',
        "foe.animation",
        "special2",
        dummy="escapehits 1; anim special2; frame; frame",
        at=36,
    ),
    "blockback": punch(
        'set(foe, "blockback", 1)',
        "foe.health",
        100,
        dummy=GUARD,
        first=f'{GUARDING}; set(foe, "direction", 1)',
    ),
    "blockodds": punch('set(foe, "blockodds", 65535)', "foe.health", 95, dummy=GUARD, first=GUARDING),
    "blockpain": punch(
        'set(foe, "blockpain", 9)',
        "foe.animation",
        "block",
        dummy=f"{GUARD}; anim blockpain; frame; frame",
        first=GUARDING,
        ticks=40,
    ),
    "thold": punch('set(foe, "thold", 3)', "play", dummy=GUARD, first=GUARDING),
    # Who it is, and whom it fights.
    "type": punch('set(foe, "type", TYPE_NPC)', "foe.health", 100),
    "subtype": brawl('set(foe, "subtype", SUBTYPE_CHASE)'),
    "boss": kill(
        'set(foe, "boss", 1)',
        "play",
        level="spawn Dummy; coords 280 190; at 0; spawn Dummy; coords 130 190; at 0",
    ),
    "candamage": punch('set(self, "candamage", TYPE_OBSTACLE)', "foe.health", 100),
    "candamage, by name": Trial(
        'set(foe, "candamage", "TYPE_ENEMY", "type_npc")',
        "hero.health",
        100,
        dummy=BITES,
        at=5,
        first='set(foe, "x", 130)',
        level=FAR,
    ),
    "hostile": grab('set(self, "hostile", "type_npc")', "hero.animation", "idle"),
    "projectilehit": Trial(
        'set(foe, "projectilehit", TYPE_PLAYER)',
        "hero.health",
        96,
        dummy=BITES,
        level=FAR,
        first='set(foe, "projectile", 1); set(foe, "x", 130)',
    ),
    "projectile": Trial(
        'set(foe, "projectile", 1)', "hero.health", 100, dummy=BITES, level=FAR, first='set(foe, "x", 130)'
    ),
    "owner": punch('set(foe, "owner", self)', "foe.health", 100),
    "parent": Trial(
        'set(foe, "parent", self)', "play", dummy="subtype follow; anim idle; range 0 50; frame", level=FAR
    ),
    "subentity": Trial(
        'set(self, "subentity", foe)',
        "foe.health",
        0,
        "attack:20",
        hero="anim attack1; unsummonframe 1; frame; frame",
        level=FAR,
    ),
    "opponent": Trial(
        'set(foe, "opponent", self)',
        "score",
        60,
        first=f'{TOSSED}; set(foe, "damage_on_landing", 12)',
        ticks=200,
    ),
    "custom_target": brawl('set(foe, "custom_target", self)', first='set(self, "stealth", 5)'),
    "playerindex": walk('set(self, "playerindex", 1)', "play"),
    "stealth": brawl('set(self, "stealth", 5)'),
    "detect": brawl('set(foe, "detect", 5)', hero="stealth 5"),
    "aimove": brawl('set(foe, "aimove", AIMOVE1_NOMOVE)', at=5),
    "aiattack": brawl('set(foe, "aiattack", AIATTACK1_NOATTACK)'),
    "aggression": brawl('set(foe, "aggression", 140)'),
    "attackthrottle": stand_off('set(foe, "attackthrottle", 1)'),
    "attackthrottletime": stand_off(
        'set(foe, "attackthrottletime", 9000)', dummy="aimove nomove; attackthrottle 0.9 0.01"
    ),
    "offscreen_noatk_factor": brawl(
        'set(foe, "offscreen_noatk_factor", 1)',
        dummy="aimove nomove; anim attack1; range 0 400; frame",
        first='set(foe, "x", 360)',
    ),
    "destx": brawl('set(foe, "destx", 20)', at=30),
    "destz": brawl('set(foe, "destz", 230)', at=30),
    "noaicontrol": walk('set(self, "noaicontrol", 1)', "hero.x", 100),
    "nextthink": walk('set(self, "nextthink", 120)', "hero.x", 140),
    "think": Trial('set(foe, "think", "text_think")', "foe.x", "gone", dummy="anim idle; frame"),
    "takeaction": Trial('set(foe, "takeaction", "suicide")', "foe.x", "gone"),
    "takeaction, none": punch(
        'set(self, "takeaction", NULL())', "hero.animation", "attack1", at=24, ticks=100
    ),
    "takeaction, an attack": Trial(
        'set(self, "takeaction", "common_attack_proc")',
        "hero.animation",
        "idle",
        first='set(self, "animation", ANI_ATTACK2); set(self, "aiflag", "idling", 0)',
    ),
    "takeaction, a jump": Trial(
        'set(foe, "takeaction", "common_jump")', "foe.animation", "idle", first=FALLING, ticks=200
    ),
    # Combos, grabs and weapons.
    "combostep": punch(
        'set(self, "combostep", 0, 2)',
        "foe.health",
        89,
        first='set(self, "combotime", 500)',
        hero="atchain 1 2 3",
    ),
    "combotime": punch(
        'set(self, "combotime", 500)',
        "foe.health",
        93,
        first='set(self, "combostep", 0, 1)',
        hero="atchain 1 2 3",
    ),
    "combostyle": Trial(
        'set(self, "combostyle", 2)',
        "hero.animation",
        "attack2",
        "attack:20 attack:60",
        70,
        "atchain 1 2 3",
        level=FAR,
    ),
    "grabdistance": grab('set(self, "grabdistance", 50)', "play"),
    "grabforce": grab('set(self, "grabforce", -1)', "hero.animation", "idle"),
    "antigrab": grab('set(foe, "antigrab", 1)', "hero.animation", "idle"),
    "nograb": grab('set(foe, "nograb", 1)', "hero.animation", "idle"),
    "grabflip": grab(
        'set(self, "grabflip", 0)',
        "foe.direction",
        1,
        first='set(foe, "direction", 1); set(foe, "noaicontrol", 1)',
    ),
    "releasetime": grab(
        'set(self, "releasetime", 0)', "play", keys="right:20-80 left:84-120", at=90, ticks=120
    ),
    "throwdamage": throw('set(self, "throwdamage", 40)', "foe.health", 60, ticks=320),
    "throwframewait": throw('set(self, "throwframewait", 1)', "foe.x", 110.5),
    "throwdist": throw('set(foe, "throwdist", 1)', "foe.x", 125.8),
    "throwheight": throw('set(foe, "throwheight", 6)', "foe.y", 130),
    "weapon": punch('set(self, "weapon", 1)', "foe.health", 70, hero="weapons Armed"),
    "weaploss": Trial(
        'set(self, "weaploss", 1)',
        "play",
        keys="right:150-200",
        ticks=200,
        hero="weapons Armed",
        level=FAR,
        first='set(self, "weapon", 1)',
        then={20: "damageentity(self, foe, 1, 0, ATK_NORMAL)"},
    ),
    "weapnum": Trial(
        'set(getentity(1), "weapnum", 1)',
        "play",
        None,
        "attack:20 right:70-100",
        hero="weapons Armed",
        level="spawn Sword; coords 100 190; at 0",
    ),
    "model": punch('set(self, "model", "armed", 1)', "foe.health", 70),
    "defaultname": punch('set(self, "defaultname", "Armed"); set(self, "weapon", 0)', "foe.health", 70),
    "defaultmodel": punch('set(self, "defaultmodel", "Armed"); set(self, "weapon", 0)', "play"),
    # States.
    "attacking": wary('set(self, "attacking", 1)'),
    "aiflag.idling": walk('set(self, "aiflag", "idling", 0)', "hero.x", 100),
    "aiflag.blocking": punch(GUARDING, "foe.health", 100, dummy=GUARD),
    "aiflag.jumping": jump(
        'set(self, "aiflag", "jumping", 0)', "hero.animation", "jump", keys="jump:20 attack:50", at=40
    ),
    "aiflag.drop": Trial(
        'set(foe, "aiflag", "drop", 1)',
        "hero.health",
        100,
        dummy=BITES,
        level=FAR,
        first='set(foe, "x", 130)',
    ),
    "aiflag.falling": Trial(
        'set(foe, "aiflag", "falling", 1)',
        "play",
        dummy=BITES,
        level=FAR,
        first=f'{ALOFT}; set(foe, "x", 130)',
    ),
    "aiflag.running": dash('set(self, "aiflag", "running", 0)', "hero.x", 162.5, at=40),
    "aiflag.animating": punch('set(self, "aiflag", "animating", 0)', "foe.health", 100, at=24),
    "aiflag.attacking": wary('set(self, "aiflag", "attacking", 1)'),
    "aiflag.autokill": punch('set(self, "aiflag", "autokill", AUTOKILL_ATTACK_HIT)', "play"),
    "aiflag.blink": look('set(foe, "aiflag", "blink", 1)'),
    "aiflag.charging": Trial(
        'set(self, "aiflag", "charging", 1)',
        "play",
        hero="mp 50",
        first=f'{DRAINED}; set(self, "noaicontrol", 1)',
    ),
    "aiflag.dead": punch('set(foe, "aiflag", "dead", 1)', "foe.health", 100),
    "aiflag.ducking": Trial(
        'set(foe, "aiflag", "ducking", DUCK_ACTIVE)',
        "play",
        dummy="anim duck; frame",
        first="performattack(foe, ANI_ATTACK1)",
        level=FAR,
    ),
    "aiflag.frozen": walk(
        'set(self, "aiflag", "frozen", 1)', "hero.x", 154.5, first='set(self, "freezetime", 90)'
    ),
    "aiflag.getting": Trial('set(self, "aiflag", "getting", 1)', "play"),
    "aiflag.idlemode": Trial(
        'set(self, "aiflag", "idlemode", 2)', "play", hero="anim idle2; range 900 901; frame"
    ),
    "aiflag.walkmode": walk(
        'set(self, "aiflag", "walkmode", 2)', "play", hero="anim walk2; range 900 901; frame"
    ),
    "aiflag.inbackpain": punch(
        'set(foe, "aiflag", "inbackpain", 1)', "play", dummy="anim backpain; frame; frame"
    ),
    "aiflag.inpain": grab('set(foe, "aiflag", "inpain", 1)', "play", dummy="paingrab 1"),
    "aiflag.invincible": punch(
        'set(foe, "aiflag", "invincible", 1)', "foe.health", 100, first='set(foe, "invinctime", 500)'
    ),
    "aiflag.jumpid": jump(
        'set(self, "aiflag", "jumpid", ANI_LAND)',
        "hero.animation",
        "land",
        hero="anim jumpdelay; frame",
        at=26,
    ),
    "aiflag.projectile": Trial(
        'set(foe, "aiflag", "projectile", 1)',
        "hero.health",
        100,
        dummy=BITES,
        level=FAR,
        first='set(foe, "x", 130)',
    ),
    "aiflag.rising": Trial('set(self, "aiflag", "rising", 1)', "play"),
    "aiflag.toexplode": Trial(
        'set(foe, "aiflag", "toexplode", EXPLODE_PREPARED)', "play", first='set(foe, "aimove", AIMOVE1_BOMB)'
    ),
    "aiflag.turning": Trial('set(self, "aiflag", "turning", 1)', "play"),
    # Looks.
    "colourmap": look('set(foe, "colourmap", 1)', dummy=COLOURFUL),
    "map": look('set(foe, "map", 2)', dummy=COLOURFUL),
    "maptime": look('set(foe, "maptime", 40)', dummy=COLOURFUL, first='set(foe, "colourmap", 2)'),
    "komap": look(
        'set(foe, "komap", 2)', keys="attack:20", dummy=f"health 5; nodieblink 3; {COLOURFUL}", ticks=300
    ),
    "alpha": look('set(foe, "alpha", 1)'),
    "blink": look('set(foe, "blink", 1)'),
    "setlayer": look('set(foe, "setlayer", 1)', first='set(foe, "x", 110)', dummy=f"{COLOURFUL}"),
    "sortid": look('set(foe, "sortid", -500)', first='set(foe, "x", 110)'),
    "shadow": look('set(foe, "shadow", 3)'),
    "gfxshadow": look(
        'set(foe, "gfxshadow", 1)', level="light 128 64; at 0; spawn Dummy; coords 130 190; at 0"
    ),
    "shadowbase": look(
        'set(self, "shadowbase", 1)', hero="shadow 3", level=SLAB, first='set(self, "position", 180, 190, 60)'
    ),
}

IN_THE_HUD = {"name", "nolife", "rush_count", "rush_time", "rush_tally"}
"""test_module_script_legacy.py has these."""


@pytest.mark.parametrize("name", TRIALS)
def test_writing_it_changes_play_or_picture(kit, name):
    trial = TRIALS[name]
    furnish(kit)
    usual, changed = trial.both_ways(kit)
    assert changed != usual
    if trial.expected is not None:
        is_place = trial.probe.endswith((".x", ".y", ".z")) and trial.expected != "gone"
        assert changed == (about(trial.expected) if is_place else trial.expected)


def test_every_writable_name_has_a_trial():
    writable = {each.name for each in PROPERTIES if each.owner == "legacy_entity" and each.writable}
    assert writable - set(TRIALS) - IN_THE_HUD == {
        "aiflag.walking",
        "drawmethod",
    }  # informational, and a pointer
