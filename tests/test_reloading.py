"""`game.reloaded()` equals a fresh load after any edit, and the game that it replaces goes on working."""

import io
import itertools
import json
import os
import random
import shutil
import threading
import zipfile

import pytest
from PIL import Image

import engine
from engine import Button
from engine.content import listing
from engine.content.files import bundled_folder

from module_kit import ModuleKit, pak
from workshop import Workshop, bounds

EDITS = int(os.environ.get("BELTLINE_RELOAD_EDITS", "30"))
SWING, THUD = ((bundled_folder() / f"Classic/Sounds/{name}.wav").read_bytes() for name in ("swing", "thud"))


@pytest.fixture(autouse=True)
def files_settle_quickly(monkeypatch):
    """So that some files are told apart by their stamps, and the newest by their bytes."""
    monkeypatch.setattr("engine.content.files.SETTLING_NS", 30_000_000)


@pytest.fixture
def old_files(monkeypatch):
    """Files are read only when they are needed, as those of a game that was not written just now."""
    monkeypatch.setattr("engine.content.files.SETTLING_NS", 0)


def png(colour, size=(20, 60)):
    buffer = io.BytesIO()
    image = Image.new("P", size, 1)
    image.putpalette([0, 0, 0, *colour, *range(250)])
    image.save(buffer, "PNG")
    return buffer.getvalue()


RED, GREEN, BLUE = png((255, 0, 0)), png((0, 255, 0)), png((0, 0, 255), (24, 50))


def drawn(*images):
    return {"animations": [{"frames": [{"imageId": image, "duration": 4} for image in images]}] * 30}


def heir(pack, entity, **logic):
    return {"referencePackName": pack, "referenceEntityName": entity, **logic}


def punch(damage=5, **fields):
    hitbox = {"frame": 1, "duration": 2, "damage": damage, "combatBounds": bounds((0, 90))}
    return [{"slot": 29, "hitboxes": [hitbox], **fields}]


def ai(name, pack=None):
    return {"scriptName": name, "packName": pack}


def level(*enemies):
    spawns = [
        {"entityName": name, "posX": 100 + 30 * number, "posY": 184} for number, name in enumerate(enemies)
    ]
    return {"length": 400, "layers": [{"image": "sky.png"}], "waves": [{"enemies": spawns}]}


BODY = {"globalCombatBounds": bounds((-10, 10))}
CRY = [{"type": "SoundEvent", "frame": 1, "soundId": "cry"}]
DROP = [{"type": "SpawnItemEvent", "frame": 1, "packName": "Ally", "entityName": "Rock"}]

# What each file may hold; the first is what it starts with. None is no file.
PACK_FILES = {
    "bundled/Classic/config.json": [{"name": "Classic"}],
    "bundled/Classic/Entities/Axel/logic.json": [
        {"isPlayable": True, "slotOverrides": punch(damage), **BODY} for damage in (5, 6, 9)
    ],
    "bundled/Classic/Entities/Axel/animations.json": [drawn(0), drawn(0, 0)],
    "bundled/Classic/Entities/Axel/0.png": [RED, GREEN, BLUE],
    "bundled/Classic/Entities/Galsia/logic.json": [BODY, {**BODY, "walkSpeed": 600}, {**BODY, "helth": 1}],
    "bundled/Classic/Entities/Galsia/animations.json": [drawn(0), drawn(0, 1), "{"],
    "bundled/Classic/Entities/Galsia/0.png": [GREEN, BLUE],
    "bundled/Classic/Entities/Galsia/1.png": [RED, None],
    "bundled/Classic/Sounds/hit_light.wav": [THUD, SWING, None],
    "bundled/Classic/sky.png": [BLUE, RED],
    "Game/config.json": [{"name": "Game"}, {"name": "Other", "hasImprovements": True}, None],
    "Game/Entities/Thug/logic.json": [
        heir("Ally", "Boss", aiScript=ai("thug")),
        heir("Classic", "Galsia", slotOverrides=punch(events=CRY + DROP, script=ai("thug"))),
        heir("Ally", "Boss", aiScript=ai("boss", "Ally"), slotOverrides=punch(script=ai("boss", "Ally"))),
        heir("Nowhere", "Boss"),
    ],
    "Game/Entities/Thug/0.png": [None, RED, BLUE],
    "Game/Entities/Thug/spriteSettings.json": [None, {"scale": 2}, {"pivots": [{"x": 9, "y": 1}]}],
    "Game/Entities/Axel/logic.json": [None, heir("Classic", "Axel", slotOverrides=punch(events=CRY + DROP))],
    "Game/Entities/SmallHit/logic.json": [None, heir("Classic", "Galsia", entityType=4)],
    "Game/Scripts/thug.lua": [
        "local n = require 'pace'\nfunction update() game.this_entity.custom_value_1 = n end",
        "function update() game.this_entity.custom_value_2 = require 'pace' end",
        "function update(",
    ],
    "Game/Scripts/pace.lua": ["return 1", "return 2", None],
    "Game/Levels/one.json": [level("Thug"), level("Thug", "Galsia"), level("Thog")],
    "Game/Levels/two.json": [None, level("Galsia")],
    "Game/Sounds/cry.wav": [SWING, THUD, None],
    "Game/Sounds/hit_light.wav": [None, SWING],
    "Ally/Entities/Boss/logic.json": [
        heir("Classic", "Galsia", slotOverrides=punch(damage, events=CRY)) for damage in (1, 2, 3)
    ],
    "Ally/Entities/Rock/logic.json": [
        heir("Classic", "Galsia", entityType=3),
        heir("Classic", "Galsia", entityType=3, wieght=2),
        heir("Classic", "Galsia", entityType=2),
    ],
    "Ally/Scripts/boss.lua": ["function update() return false end", "function update() end", "-- none"],
    "Ally/Sounds/cry.wav": [None, THUD],
    "over/Scripts/pace.lua": [None, "return 3", "return 4"],
    "over/sky.png": [None, GREEN],
    "over/Entities/Thug/0.png": [None, GREEN],
}


def model(*lines, anim=""):
    frame = "frame data/a.png"
    idle = ["anim idle", "loop 1", "delay 3", "offset 10 50", "bbox 0 0 20 50", anim, frame, frame]
    return "\n".join([*lines, "anim spawn", "delay 1", frame, *idle])


def stage(*lines):
    start = "background data/bgs/sky.png\npanel data/panel.png\norder aaa\nspawn1 100 30"
    return "\n".join([start, *lines, "wait\nat 100000"])


def spawn(name, *lines):
    return "\n".join([f"spawn {name}\ncoords 150 190", *lines, "at 0"])


def roster(*names):
    return "\n".join(f"load {name} data/chars/{name}.txt" for name in ("hero", *names))


def hurt(amount):
    return f'changeentityproperty(getlocalvar("self"), "health", {amount});'


FOE = "type enemy\nhealth 50"
HELPERS = "animationscript data/scripts/helpers.c"
MODULE_FILES = {
    "Game/data/models.txt": [
        roster("thug", "base"),
        roster("base", "thug", "twin"),
        "jumpheight 9\n" + roster("twin", "thug", "base"),
        roster("thug"),
    ],
    "Game/data/chars/base.txt": [
        model("name base", FOE, HELPERS, anim="@cmd wound 7"),
        model(
            "name base", FOE, "script data/scripts/tick.c", "helth 4", anim="sound data/cry.wav\nthrowframe 1"
        ),
        model(
            "name base", FOE, "@include data/chars/shared.txt", anim=f"@script\n{hurt('SOME')}\n@end_script"
        ),
        model("name root", FOE),
    ],
    "Game/data/chars/thug.txt": [
        "name thug\nscript data/scripts/tick.c\nsubclass base\n" + HELPERS,
        model("name thug", FOE, HELPERS, "load twin", anim="@cmd wound 9)"),
        model("name thug", FOE, "aiscript data/scripts/thug.lua", anim="attack 0 0 9 9 1"),
        model("name thug", "type enemi"),
    ],
    "Game/data/chars/twin.txt": [
        model("name twin", FOE, HELPERS, anim="@cmd wound 9)\nsound data/cry.wav\ntossframe 0"),
        model("name twin", FOE, HELPERS, "alternatepal data/a.png", anim="@cmd wound 8\nattack 0 0 5 5 2"),
    ],
    "Game/data/chars/shared.txt": [HELPERS, "speed 20", None],
    "Game/data/scripts/helpers.c": [
        '#import "data/scripts/lib.c"\n#include "data/scripts/values.h"\n'
        "void wound(int n) { harm(n + SOME); }",
        f'#include "data/scripts/values.h"\nvoid wound(int n) {{ {hurt("n")} }}',
        f"int count = 3;\nvoid wound(int n) {{ {hurt('n + count')} }}",
        "void wound(int n) {",
    ],
    "Game/data/scripts/lib.c": [
        f"void harm(int n) {{ {hurt('n')} }}",
        f"void harm(int n) {{ {hurt('n * 2')} unknown(); }}",
        '#import "data/scripts/helpers.c"',
        None,
    ],
    "Game/data/scripts/values.h": [
        "#define SOME 11",
        "#define SOME 12",
        "#define SOME 1\n#define SOME 2",
        None,
    ],
    "Game/data/scripts/openbor.h": [None, "#define SOME 13"],
    "Game/data/scripts/tick.c": [
        '#import "data/scripts/lib.c"\nvoid main() { harm(30); }',
        f"void main() {{ {hurt(31)} }}",
        None,
    ],
    "Game/data/scripts/update.c": [None, 'void main() { setglobalvar("a", 1); }'],
    "Game/data/scripts/thug.lua": ["function update() game.this_entity.health = require 'pace' end", "(("],
    "Game/data/scripts/pace.lua": ["return 21", "return 22", None],
    "Game/data/script.txt": [None, "nocmdcompatible 1"],
    "Game/data/video.txt": [None, "video 1"],
    "Game/data/levels.txt": [
        "set A\nfile data/levels/1.txt",
        "set A\nz 170 220\nfile data/levels/1.txt\nz 160 232\nfile data/levels/1.txt",
    ],
    "Game/data/levels/1.txt": [
        stage(spawn("thug"), spawn("base")),
        stage(spawn("thug", "spawnscript data/scripts/tick.c"), "levelscript data/scripts/update.c"),
        stage(spawn("twin", "alias Bo", "map 1", "item thug"), "music data/tune.ogg"),
    ],
    "Game/data/a.png": [RED, GREEN, BLUE, None],
    "Game/data/A.png.gif": [None, RED],
    "Game/data/panel.png": [png((9, 9, 9), (320, 240)), png((90, 9, 9), (400, 240)), None],
    "Game/data/cry.wav": [SWING, THUD, None],
    "Game/data/sounds/beat1.wav": [THUD, SWING, None],
    "over/data/a.png": [None, GREEN],
    "over/data/scripts/values.h": [None, "#define SOME 14"],
    "over/data/chars/THUG.txt": [None, model("name thug", FOE, "health 70")],
}


def put(file, content):
    """Keeps the time of the last change, as a copying tool may."""
    if content is None:
        file.unlink(missing_ok=True)
        return
    before = file.stat() if file.exists() else None
    text = content if isinstance(content, str | bytes) else json.dumps(content, indent=1)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    if before:
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


class Site:
    """A game with an overlay, and for a pack a sibling and a small Classic of its own."""

    def __init__(self, folder, files, container=""):
        self.folder, self.files, self.container = folder, files, container
        self.game = folder / f"Game{container}"
        (folder / "over/data").mkdir(parents=True)
        if files is MODULE_FILES:
            ModuleKit(folder / "Game")
        for path, contents in files.items():
            put(folder / path, contents[0])
        self._archive()

    def edit(self, path, content):
        put(self.folder / path, content)
        self._archive()

    def _archive(self):
        if not self.container:
            return
        root = self.folder / "Game"
        members = {file.relative_to(root).as_posix(): file.read_bytes() for file in root.rglob("*.*")}
        if self.container == ".pak":
            put(self.game, pak(members))
            return
        with zipfile.ZipFile(self.game, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)

    def load(self):
        return engine.load(self.game, overlay=self.folder / "over")


@pytest.fixture
def site(tmp_path, monkeypatch):
    for module in ("packs", "neighbours"):
        monkeypatch.setattr(f"engine.formats.pack.{module}.bundled_folder", lambda: tmp_path / "bundled")
    return lambda files, container="": Site(tmp_path, files, container)


def play(game):
    world = game.start(seed=1)
    for buttons in (0, Button.ATTACK) * 4:
        world.step(buttons, ticks=8)
    return world.checksum(), world.render().tobytes(), world.script_errors


def everything_about(game):
    compiled = game.compiled
    return {
        "names": (game.name, game.levels, game.players, game.enemies, game.improvements),
        "digest": game.digest,
        "diagnostics": game.diagnostics,
        "sounds": [(sound.location, sound.read()) for sound in compiled.sounds],
        "scripts": [(each.label, each.source, dict(each.library)) for each in compiled.scripts],
        "rows": game.module and (vars(compiled.rows), vars(compiled.module_rows)),
        "play": play(game),
    }


def attempt(load):
    try:
        game = load()
    except engine.ContentError as error:
        return None, {"faults": error.diagnostics}
    return game, everything_about(game)


@pytest.mark.parametrize(
    ("files", "container"),
    [(PACK_FILES, ""), (PACK_FILES, ".zip"), (MODULE_FILES, ""), (MODULE_FILES, ".pak")],
    ids=["pack", "zip", "module", "pak"],
)
def test_after_random_edits_a_reload_equals_a_fresh_load(site, files, container):
    place, dice = site(files, container), random.Random(container)
    game, facts = attempt(place.load)
    assert game.watched
    since_last_good, outcomes = [], set()
    for _ in range(EDITS):
        if len(since_last_good) > 2:
            changes = [(path, files[path][0]) for path in since_last_good]
            since_last_good.clear()
        else:
            changes = [
                (path, dice.choice(files[path])) for path in dice.sample(list(files), dice.randint(1, 3))
            ]
            since_last_good += [path for path, _ in changes]
        for change in changes:
            place.edit(*change)
        reloaded, found = attempt(game.reloaded)
        assert found == attempt(place.load)[1], changes
        assert everything_about(game) == facts, changes
        outcomes.add(reloaded is None)
        if reloaded:
            game, facts, since_last_good = reloaded, found, []
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("files", "old", "new"),
    [
        (PACK_FILES, "Ally", "ALLY"),
        (PACK_FILES, "Game/Entities/Thug", "Game/Entities/THUG"),
        (PACK_FILES, "Game/Levels/one.json", "Game/Levels/first.json"),
        (MODULE_FILES, "Game/data/scripts", "Game/data/Scripts"),
        (MODULE_FILES, "Game/data/scripts/lib.c", "Game/data/scripts/values.h"),
    ],
)
def test_a_rename_is_seen(site, tmp_path, files, old, new):
    place = site(files)
    game = place.load()
    (tmp_path / old).replace(tmp_path / new)
    assert attempt(game.reloaded)[1] == attempt(place.load)[1]


@pytest.mark.parametrize(
    ("files", "path"),
    [(PACK_FILES, "bundled/Classic/Entities/Axel/0.png"), (MODULE_FILES, "Game/data/a.png")],
)
def test_an_edited_sprite_changes_the_picture_and_not_the_fight(site, files, path):
    place = site(files)
    game = place.load()
    checksum, picture, _ = play(game)
    place.edit(path, png((1, 2, 3)))
    after = play(game.reloaded())
    assert after[0] == checksum
    assert bytes([1, 2, 3]) * 20 in after[1]
    assert bytes([1, 2, 3]) * 20 not in picture


def test_an_edit_is_seen_where_it_leaves_no_trace_in_the_stamp(kit, monkeypatch):
    """As on a disk that counts time in whole seconds."""
    monkeypatch.setattr("engine.content.files.SETTLING_NS", 10**18)
    stamp = listing.stamp_of(str(kit.folder))
    monkeypatch.setattr(listing, "stamp_of", lambda _: stamp)
    game = kit.hero("health 11").load()
    kit.hero("health 12")
    assert game.reloaded().start().players[0].health == 12


def test_an_edit_between_loading_and_watching_is_seen(kit, old_files):
    game = kit.hero("health 11").load()
    kit.hero("health 120")
    assert game.watched == [kit.folder]
    assert game.reloaded().start().players[0].health == 120


@pytest.mark.parametrize(
    ("files", "container"),
    [(PACK_FILES, ""), (PACK_FILES, ".zip"), (MODULE_FILES, ""), (MODULE_FILES, ".pak")],
)
def test_a_watched_game_outlasts_its_files(site, old_files, tmp_path, files, container):
    place = site(files, container)
    expected, game = everything_about(place.load()), place.load()
    assert place.game in game.watched
    for file in tmp_path.rglob("*.*"):
        file.write_bytes(b"")
    with pytest.raises(engine.ContentError):
        game.reloaded()
    shutil.rmtree(tmp_path / "Game")
    assert everything_about(game) == expected


def test_all_that_a_pack_reads_is_watched_even_after_a_failure(site, tmp_path):
    place = site(PACK_FILES)
    game = place.load()
    assert set(game.watched) == {tmp_path / name for name in ("Game", "over", "Ally", "bundled/Classic")}
    Workshop(tmp_path / "Third").write("Entities/Odd/logic.json", "{")
    place.edit("Game/Entities/Thug/logic.json", heir("Third", "Odd"))
    with pytest.raises(engine.ContentError, match="Odd"):
        game.reloaded()
    assert tmp_path / "Third" in game.watched


@pytest.mark.parametrize(
    ("files", "path", "content"),
    [
        (PACK_FILES, "bundled/Classic/Entities/Axel/0.png", RED[:-40]),
        (PACK_FILES, "over/sky.png", b""),
        (PACK_FILES, "Game/Sounds/cry.wav", SWING[:30]),
        (MODULE_FILES, "Game/data/a.png", RED[:-40]),
        (MODULE_FILES, "Game/data/sprites/font.png", b"text"),
        (MODULE_FILES, "Game/data/sounds/go.wav", b"RIFF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sprite_or_sound_that_was_broken_is_refused_by_name(site, tmp_path, files, path, content):
    place = site(files)
    game = place.load()
    place.edit(path, content)
    for _ in range(2):
        with pytest.raises(engine.ContentError) as caught:
            game.reloaded()
        assert str(tmp_path / path) in str(caught.value)


def test_music_that_is_cut_short_is_refused(site):
    place, music = site(MODULE_FILES), (bundled_folder() / "Classic/Music/boss.ogg").read_bytes()
    place.edit("Game/data/tune.ogg", SWING)
    game = place.load()
    place.edit("Game/data/tune.ogg", music[:-5])
    with pytest.raises(engine.ContentError, match=r"tune\.ogg"):
        game.reloaded()
    place.edit("Game/data/tune.ogg", music)
    assert game.reloaded().asset("data/tune.ogg").read() == music


def test_a_broken_file_that_nothing_uses_may_be_added(kit):
    game = kit.load()
    kit.write("data/sketch.png", b"not yet")
    assert game.reloaded().digest == game.digest


def test_an_asset_is_equal_to_the_old_one_until_its_bytes_change(kit):
    game = kit.load()
    assert game.watched
    kit.write("data/sounds/go.wav", SWING).sound("data/sounds/get.wav")
    reloaded = game.reloaded()
    assert reloaded.sound("get") == game.sound("get")
    assert reloaded.sound("go") != game.sound("go")
    assert reloaded.sound("go").read() == SWING != game.sound("go").read()


def test_a_sound_that_changed_while_its_pack_was_not_in_use_is_a_new_asset(site):
    def cry_in(game):
        return next(sound for sound in game.compiled.sounds if "cry" in sound.path)

    place = site(PACK_FILES)
    place.edit("Game/Sounds/cry.wav", None)
    place.edit("Ally/Sounds/cry.wav", SWING)
    game = place.load()
    place.edit("Game/Entities/Thug/logic.json", heir("Classic", "Galsia"))
    without = game.reloaded()
    place.edit("Ally/Sounds/cry.wav", THUD)
    place.edit("Game/Entities/Thug/logic.json", heir("Ally", "Boss"))
    assert cry_in(without.reloaded()) != cry_in(game)


def test_what_has_not_changed_is_not_made_again(site):
    place = site(MODULE_FILES)
    place.edit("Game/data/scripts/update.c", "void main() {}")
    game = place.load()
    place.edit("Game/data/scripts/helpers.c", "void wound(int n) {}")
    place.edit("Game/data/sounds/beat1.wav", SWING)
    reloaded = game.reloaded()
    assert all(
        new.animations is old.animations
        for new, old in zip(*(each.module.models for each in (reloaded, game)), strict=True)
    )
    assert reloaded.compiled.scripts[0].translation is not game.compiled.scripts[0].translation
    assert reloaded.compiled.scripts[-1].translation is game.compiled.scripts[-1].translation


def test_a_pack_rebuilds_only_the_heirs_of_what_changed(site):
    place = site(PACK_FILES)
    game = place.load()
    place.edit("Ally/Entities/Boss/logic.json", heir("Classic", "Galsia"))
    pairs = zip(game.reloaded().compiled.models, game.compiled.models, strict=True)
    assert [new.name for new, old in pairs if new.animations is not old.animations] == ["Thug"]


def test_a_world_steps_on_while_its_game_is_reloaded(site):
    place = site(MODULE_FILES)
    game = place.load()
    assert game.watched
    expected, reloads = play(game), []

    def edit_and_reload():
        for content in itertools.islice(itertools.cycle([GREEN, BLUE]), 6):
            place.edit("Game/data/a.png", content)
            reloads.append(game.reloaded())

    thread = threading.Thread(target=edit_and_reload)
    thread.start()
    while thread.is_alive():
        assert play(game) == expected
    assert play(reloads[5]) == play(place.load()) != expected
