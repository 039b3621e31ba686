"""Scripts that act on the world, and what each says. OpenBOR 4.0 says the same of them."""

from typing import NamedTuple

from module_script_kit import FOE_AHEAD, stage

from engine import Button

HELPERS = """
#define C(name) openborconstant(name)
#define V(name) openborvariant(name)
void say(void value) { log("@" + value + "\\n"); }
int is(void value) { if (value) { return 1; } return 0; }
int X(void e) { return trunc(get_entity_property(e, C("ENTITY_PROPERTY_POSITION_X"))); }
int Y(void e) { return trunc(get_entity_property(e, C("ENTITY_PROPERTY_POSITION_Y"))); }
int Z(void e) { return trunc(get_entity_property(e, C("ENTITY_PROPERTY_POSITION_Z"))); }
int HP(void e) { return get_entity_property(e, C("ENTITY_PROPERTY_HP")); }
int WAY(void e) { return get_entity_property(e, C("ENTITY_PROPERTY_POSITION_DIRECTION")); }
int plays(void e, int id) { return get_entity_property(e, C("ENTITY_PROPERTY_ANIMATION_ID")) == id; }
void where(void e) { say(X(e)); say(Z(e)); say(Y(e)); }
void keep(void e) { setglobalvar("it", e); return e; }
void it() { return getglobalvar("it"); }
void entry(char name, int x) {
    clearspawnentry(); setspawnentry("name", name); setspawnentry("coords", x, 200, 0);
}
"""
MODELS = {
    "Prop": "type none; health 10; anim idle; frame",
    "Dart": "type pshot; speed 20; anim idle; loop 1; frame",
    "Puff": "type pshot; speed 20; anim idle; frame",
    "Apple": "type item; health 20; anim idle; bbox 40 90 20 10; frame",
    "Club": "type item; subtype weapon; weapnum 1; anim idle; bbox 40 90 20 10; frame",
    "Deck": "type none; subject_to_gravity 0; anim idle; platform 0 125 0 0 100 100 50 20; frame",
}
WALL, HOLE = "wall 400 230 0 0 100 100 60 40 7", "hole 600 230 0 0 100 100 60"
FAR_FOE = "spawn Dummy; coords 250 190; at 0"


class Case(NamedTuple):
    scripts: dict[int, str]
    says: str
    level: str = FOE_AHEAD
    hero: str = ""
    dummy: str = ""
    held: Button | int = 0
    """From tick 10 to the end."""


def furnished(kit, scripts, hero="", dummy="", level=FOE_AHEAD, **start):
    for name, text in MODELS.items():
        kit.model(name, text)
    kit.picture("data/bgs/tall.png", 320, 400).hero("speed 30", name="Clubber")
    return stage(kit, scripts, f"weapons Clubber; {hero}", dummy, level, before=HELPERS, **start)


def each(*expressions):
    return " ".join(f"say({expression});" for expression in expressions)


def reading(says, *expressions, **options):
    return Case({6: each(*expressions)}, says, **options)


SPAWNING = {
    "a spawn is placed from the screen's edge": Case(
        {6: 'changeopenborvariant("xpos", 40); entry("prop", 50); where(spawn());'}, "90 200 0"
    ),
    "an entry sets health, facing and parent": Case(
        {
            6: 'entry("Dummy", 200); setspawnentry("health", 7); setspawnentry("flip", 1);'
            'setspawnentry("parent", self); void e = spawn();'
            + each("HP(e)", "WAY(e)", 'get_entity_property(e, C("ENTITY_PROPERTY_PARENT")) == self')
        },
        "7 1 1",
    ),
    "an entry lasts until it is cleared": Case(
        {
            6: 'entry("Dummy", 200); spawn(); spawn(); clearspawnentry();'
            + each("is(spawn())", 'V("count_enemies")')
        },
        "0 3",
    ),
    "an entry changes the type": Case(
        {
            6: 'entry("Dummy", 200); setspawnentry("type", C("TYPE_NPC")); spawn();'
            + each('V("count_enemies")', 'V("count_npcs")', 'V("count_players")')
        },
        "1 1 1",
    ),
    "an unknown model brings nothing": Case({6: 'entry("Nobody", 200); say(is(spawn()));'}, "0"),
    "a boss is counted": Case(
        {
            6: 'entry("Dummy", 200); setspawnentry("boss", 1); spawn();'
            + each('V("bossescount")', 'V("numbosses")')
        },
        "1 1",
    ),
    "an entry names what is dropped": Case(
        {
            6: 'entry("Dummy", 140); setspawnentry("item", "Apple");'
            'setspawnentry("itemhealth", 33); keep(spawn());',
            10: "damageentity(it(), self, 500, 1); damageentity(self, self, 1);",
            12: "say(HP(finditem(self)));",
        },
        "33",
    ),
    "a knife flies level from where it is put": Case(
        {6: 'where(keep(projectile("Dart", 150, 210, 30, 0)));', 27: "where(it());"}, "150 210 30 110 210 30"
    ),
    "a knife starts at its thrower": Case(
        {6: 'where(keep(projectile("Dart"))); say(WAY(it()));'}, "100 190 70 1"
    ),
    "a relative knife is measured from its thrower": Case(
        {6: 'where(projectile(1, "Dart", 20, 5, 30));'}, "120 195 30"
    ),
    "a bomb is tossed": Case(
        {6: 'keep(projectile("Dart", 150, 210, 30, 1, 0, 1));', 27: "say(Y(it()) > 55); say(X(it()));"},
        "1 190",
    ),
    "a stationary shot ends with its animation": Case(
        {
            6: 'projectile("Puff", 150, 210, 30, 1, 1); projectile("Puff", 150, 210, 30, 1, 0);',
            10: 'say(V("count_entities"));',
            50: 'say(V("count_entities"));',
        },
        "4 3",
    ),
    "an unknown projectile is NULL": reading("0", 'is(projectile("Nobody"))'),
    "killentity removes at once": reading(
        "1 0 0", "killentity(foe)", 'V("count_enemies")', "killentity(NULL())"
    ),
    "a loop over all may kill and spawn as it goes": Case(
        {
            6: 'entry("Prop", 10); keep(spawn()); entry("Dummy", 200); spawn(); spawn();',
            8: "killentity(it());",
            10: 'int i; int n = 0; int count = V("count_entities"); entry("Prop", 10);'
            "for (i = 0; i < count; i++) { if (HP(getentity(i)) == 100 && getentity(i) != self) {"
            "spawn(); killentity(getentity(i)); n++; } }" + each("count", "n", 'V("count_enemies")'),
        },
        "4 3 0",
    ),
}

FIGHTING = {
    "damage hurts": reading("1 90 1", "damageentity(foe, self, 10)", "HP(foe)", 'plays(foe, C("ANI_PAIN"))'),
    "damage earns points": Case(
        {6: 'damageentity(foe, self, 10); say(getplayerproperty(0, "score"));'}, "50"
    ),
    "damage with a drop knocks down": Case(
        {6: 'damageentity(foe, self, 10, 1); say(plays(foe, C("ANI_FALL")));', 200: "say(X(foe) / 10);"},
        "1 20",
    ),
    "deadly damage without a drop falls on the spot": Case(
        {6: 'damageentity(foe, self, 100); say(plays(foe, C("ANI_FALL")));', 100: "say(X(foe));"}, "1 130"
    ),
    "damage has a type": Case(
        {6: 'damageentity(foe, NULL(), 10, 0, C("ATK_BURN")); say(HP(foe));'}, "95", dummy="defense burn 0.5"
    ),
    "scenery is worn away": Case(
        {
            6: 'entry("Prop", 10); damageentity(keep(spawn()), self, 4); say(HP(it()));',
            8: "damageentity(it(), self, 6);",
            10: 'say(V("count_entities"));',
        },
        "6 2",
    ),
    "computed damage is not dealt": reading(
        "30 100", "getcomputeddamage(foe, self, 10)", "HP(foe)", hero="offense normal 3"
    ),
    "a toss flies": Case(
        {6: "tossentity(foe, 3, 1, 0.5);", 46: each("(Y(foe) + 5) / 10", "X(foe)", "Z(foe)")}, "4 150 200"
    ),
    "a bound one is placed at once, and follows": Case(
        {
            6: 'entry("Prop", 10); bindentity(keep(spawn()), self, 15, 2, 30, -1);'
            "where(it()); say(WAY(it()));",
            60: "say(X(it()) - X(self)); say(X(self) > 110); bindentity(it(), NULL());",
            100: "say(X(it()) < X(self));",
        },
        "115 192 30 0 15 1 1",
        FAR_FOE,
        held=Button.RIGHT,
    ),
    "a NULL axis is left free": Case({6: "bindentity(foe, self, NULL(), 9); where(foe);"}, "130 199 0"),
    "a bond may share the animation": Case(
        {6: "bindentity(foe, self, 50, 0, 0, 0, 1);", 30: 'say(plays(foe, C("ANI_WALK")));'},
        "1",
        held=Button.RIGHT,
    ),
    "a grab reaches any distance": reading(
        "1 1 150", "dograb(self, foe)", 'plays(self, C("ANI_GRAB"))', "X(foe) - X(self)", level=FAR_FOE
    ),
    "a grab may draw them together": reading(
        "1 36", "dograb(self, foe, 0)", "X(foe) - X(self)", level=FAR_FOE
    ),
    "an item is found and taken": Case(
        {
            6: "say(is(finditem(self))); damageentity(self, self, 30);",
            90: 'pickup(self, finditem(self)); say(plays(self, C("ANI_GET")));',
            92: "say(HP(self));",
        },
        "0 1 90",
        "spawn Apple; coords 200 190; at 0",
    ),
    "a target is found within a range": reading(
        "1 0 1 0",
        "findtarget(self) == foe",
        'is(findtarget(self, C("ANI_ATTACK1")))',
        'is(findtarget(self, C("ANI_ATTACK2")))',
        'is(findtarget(self, C("ANI_FREESPECIAL")))',
        hero="anim attack1; range 50 90; frame; anim attack2; range 20 40; frame",
    ),
    "detection finds the stealthy": reading(
        "0 1", "is(findtarget(self))", "is(findtarget(self, -1, 3))", dummy="stealth 3 0"
    ),
    "a range is checked": reading(
        "0 1 1",
        'checkrange(self, foe, C("ANI_ATTACK1"))',
        'checkrange(self, foe, C("ANI_ATTACK2"))',
        "checkrange(self, foe)",
        hero="anim attack1; range 50 90; frame; anim attack2; range 20 40; frame;"
        "anim idle; range 0 31; frame",
    ),
}

SURVEYING = {
    "walls": reading(
        "40.000000 0.000000 0.000000",
        *("checkwall(450, 200)", "checkwall(450, 200, 39)", "checkwall(399, 200)"),
        level=WALL,
    ),
    "holes": reading(
        "1 0 0 0 -1",
        *("checkhole(650, 200)", "checkhole(650, 200, 50)", "checkhole(701, 200)"),
        *("checkholeindex(650, 200)", "checkholeindex(0, 0)"),
        level=HOLE,
    ),
    "a wall covers a hole": reading(
        "0", "checkhole(650, 200)", level=f"{HOLE}; {WALL.replace('400', '600')}"
    ),
    "floors": reading("40.000000 0.000000", "checkbase(450, 200, 0)", "checkbase(300, 200, 0)", level=WALL),
    "basemaps": reading(
        "10.000000 -1000.000000 0.000000 -1.000000",
        *("checkbasemap(200, 200)", "checkbasemap(100, 200)"),
        *("checkbasemapindex(200, 200)", "checkbasemapindex(100, 200)"),
        level="basemap 150 240 400 90 10 10",
    ),
    "platforms": reading(
        "1 0 1 0 1 0",
        *("is(checkplatformbelow(250, 190, 90))", "is(checkplatformbelow(250, 190, 60))"),
        *("is(checkplatformabove(250, 190, 10))", "is(checkplatformabove(250, 190, 90))"),
        *("is(checkplatformbetween(250, 190, 0, 60))", "is(checkplatformbetween(250, 190, 0, 30))"),
        level="spawn Deck; coords 250 190 50; at 0",
    ),
    "a wall's measures": reading(
        "400.000000 230.000000 100.000000 60.000000 7 1",
        *(f'getlevelproperty("wall", 0, "{name}")' for name in ("x", "z", "lowerright", "depth", "type")),
        'V("numwalls")',
        level=WALL,
    ),
    "a moved wall bars the way": Case(
        {6: 'changelevelproperty("wall", 0, "x", 120); say(checkwall(215, 200));', 100: "say(X(self) / 5);"},
        "40.000000 23",
        WALL,
        held=Button.RIGHT,
    ),
    "a new hole swallows": Case(
        {
            6: 'changelevelproperty("hole", 0, "z", 230); changelevelproperty("hole", 0, "depth", 60);'
            'changelevelproperty("hole", 0, "lowerright", 200);'
            'changelevelproperty("hole", 0, "upperright", 200);',
            60: "say(Y(self) < 0);",
        },
        "1",
    ),
}

PLAYING = {
    "a player's facts": reading(
        "1 1 Hero 3 4 1 1 0",
        *(f'getplayerproperty(0, "{name}") == self' for name in ("entity", "ent")),
        *(
            f'getplayerproperty(0, "{name}")'
            for name in ("name", "lives", "credits", "numweapons", "mapcount")
        ),
        'is(getplayerproperty(1, "entity"))',
    ),
    "a score stays in bounds": Case(
        {6: 'changeplayerproperty(0, "Score", -5); say(getplayerproperty(0, "score"));'}, "0"
    ),
    "a pointer means the first player": reading("3", 'getplayerproperty(foe, "lives")'),
    "a weapon model is worn": Case(
        {6: 'changeplayerproperty(0, "weapon", 1);', 50: "say(X(self) > 150);"},
        "1",
        FAR_FOE,
        held=Button.RIGHT,
    ),
    "keys are new for a tick": Case(
        {
            10: each('is(playerkeys(0, 1, "attack"))', 'getplayerproperty(0, "newkeys") == C("FLAG_ATTACK")'),
            12: each(
                *('is(playerkeys(0, 1, "attack"))', 'playerkeys(0, 0, "attack") == C("FLAG_ATTACK")'),
                *('playerkeys(0, 0, "attack", "jump")', 'is(playerkeys(0, 0, "anybutton"))'),
            ),
        },
        "1 1 0 1 0 1",
        held=Button.ATTACK,
    ),
    "a cleared press starts no move": Case(
        {10: 'changeplayerproperty(0, "playkeys", 0);', 14: 'say(plays(self, C("ANI_IDLE")));'},
        "1",
        held=Button.JUMP,
    ),
    "clearing keys does not press them again": Case(
        {
            20: 'changeplayerproperty(0, "keys", 0);',
            21: each('playerkeys(0, 1, "jump")', 'is(playerkeys(0, 0, "jump"))'),
        },
        "0 1",
        held=Button.JUMP,
    ),
    "written keys walk": Case(
        {
            **dict.fromkeys(range(10, 30), 'changeplayerproperty(0, "keys", C("FLAG_MOVELEFT"));'),
            40: "say(X(self));",
        },
        "90",
    ),
    "a disabled key does nothing": Case(
        {6: 'changeplayerproperty(0, "disablekeys", C("FLAG_MOVELEFT"));', 60: "say(X(self));"},
        "100",
        held=Button.LEFT,
    ),
}

DIRECTING = {
    "the screen and the floor": reading(
        "320 240 1280 160 232 1 0 0",
        *(
            f'V("{name}")'
            for name in ("hResolution", "vresolution", "levelwidth", "player_min_z", "PLAYER_MAX_Z")
        ),
        *(f'V("{name}")' for name in ("in_level", "in_selectscreen", "game_paused")),
    ),
    "time": Case(
        {6: 'say(V("elapsed_time"));', 16: each('V("elapsed_time")', 'V("game_speed")')}, "5 15 200"
    ),
    "the campaign": reading(
        "0 0 1 1 2",
        *(
            f'V("{name}")'
            for name in ("current_set", "current_level", "current_stage", "sets_count", "maxplayers")
        ),
    ),
    "a set": reading(
        "Test 1 2 0",
        *(
            f'get_set_property(get_set_handle(0), C("SET_PROPERTY_{name}"))'
            for name in ("NAME", "LEVELSET_COUNT", "PLAYER_MAX")
        ),
        "is(get_set_handle(1))",
    ),
    "a level by constants": reading(
        "data/levels/1.txt 1280 -6.000000",
        *(
            f'get_level_property(NULL(), C("LEVEL_PROPERTY_{name}"))'
            for name in ("NAME", "SIZE_X", "MAX_FALL_VELOCITY")
        ),
    ),
    "an offset moves the camera at the scroll speed": Case(
        {
            6: 'changelevelproperty("cameraxoffset", 140); changelevelproperty("scrollspeed", 2);',
            16: 'say(V("xpos"));',
            90: 'say(V("xpos"));',
        },
        "20.000000 80.000000",
    ),
    "a scroll limit holds it": Case(
        {
            6: 'changelevelproperty("cameraxoffset", 140); setopenborvariant("scrollmaxx", 30);',
            90: 'say(V("xpos"));',
        },
        "30.000000",
    ),
    "gravity": Case(
        {
            6: 'changelevelproperty("gravity", 0.0); tossentity(foe, 1);',
            206: "say((Y(foe) + 5) / 10);",
        },
        "10",
    ),
    "waiting stops the scrolling": Case(
        {
            6: 'changelevelproperty("cameraxoffset", 140); setopenborvariant("waiting", 1);',
            90: 'say(V("xpos"));',
        },
        "0.000000",
    ),
    "an offset and a limit move the camera down": Case(
        {
            6: 'changelevelproperty("camerazoffset", 200); setopenborvariant("scrollmaxz", 25);',
            90: 'say(V("ypos"));',
        },
        "25.000000",
        "panel data/bgs/tall.png",
    ),
    "a top speed limits a toss": Case(
        {6: 'changelevelproperty("maxtossspeed", 1); tossentity(foe, 9);', 26: "say(Y(foe) < 15);"}, "1"
    ),
    "a top speed limits a fall": Case(
        {6: 'changelevelproperty("maxfallspeed", -0.1); tossentity(foe, 3);', 200: "say(Y(foe) > 30);"}, "1"
    ),
    "a text box stops time": Case(
        {6: 'entry("Prop", 0); setopenborvariant("textbox", spawn());', 7: 'say("moved");'}, ""
    ),
    "the clock": Case({6: 'changeopenborvariant("game_time", 20);', 40: "say(HP(self));"}, "0", "settime 50"),
    "the last hit": Case(
        {
            40: each(
                'V("lasthit_attacker") == self',
                'V("lasthit_target") == foe',
                'V("lasthitt") == C("ATK_NORMAL")',
                'trunc(V("lasthitz"))',
            )
        },
        "1 1 1 190",
        held=Button.ATTACK,
    ),
}

CASES = SPAWNING | FIGHTING | SURVEYING | PLAYING | DIRECTING
