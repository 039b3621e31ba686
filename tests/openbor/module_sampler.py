"""A small module with one of each kind of text file, and a way to play all of it."""

import io
import zlib

from PIL import Image

from engine.bot import Bot
from engine.shell.module.presenter import ModulePresenter

from module_kit import BODY, FIGURE, ModuleKit

HERO = f"""
mp 50; weapons Armed; knife Blade; com d f a freespecial; atchain 1 2 3; shadow 2; icon {FIGURE}
running 25 4 1.5; alternatepal data/bgs/sky.png; animationscript data/scripts/moves.c
anim run; loop 1; frame; frame
anim block; frame
anim select; frame; frame
anim freespecial; throwframe 1 30; frame; frame; jumpframe 0 2.5 1
anim attack2; followanim 1; @cmd nudge 2; frame; attack 60 50 40 20 7; frame
anim follow1; frame; attack 60 50 40 20 2 1; frame
"""
THUG = """
health 30; speedf 0.75; aiscript data/scripts/thug.lua; bomb Blade; gfxshadow 1; dust Flash Flash Flash
anim attack2; range 60 200; tossframe 1; frame; frame
anim attack3; subentity Crate; spawnframe 1 30; drawmethod scale 1.5; frame; frame
anim grab; frame
anim throw; frame; frame
anim death; frame
"""
LEVEL = """
background data/bgs/sky.png; bglayer data/sprites/arrow.png 0.5 0.5 0 20 30 30 -1 2 1
water data/sprites/arrow.png 3; frontpanel data/sprites/arrow.png; order aa; settime 60
wall 230 175 0 0 30 30 12 20; hole 420 232 0 0 40 40 10; basemap 20 232 40 20 0 10
spawn Thug; coords 150 190; alias Andre; health 12; item Pipe; at 0
spawn Thug; coords 40 200; flip 1; map 1; at 0
spawn Crate; coords 190 215; item Apple; at 0
spawn Pipe; coords 104 190; at 0
spawn Bike; coords 250 195; at 0
light 100 40; at 0
wait; at 0
spawn Gate; coords 300 190; at 10
"""
FILES = {
    "data/video.txt": "video 320x200\nscenes data/scenes/\n",
    "data/lifebar.txt": "color100 10 200 250\nwhitebox 250 240 100\n",
    "data/menu.txt": "fontmonospace 1 0 0 1\nrenamekey attack Punch\n",
    "data/translation.txt": 'msgid "Press Start"\nmsgstr "Start!"\nmsgid "Credit %i"\nmsgstr "Coins %i"\n',
    "data/script.txt": "alwaysupdate 1\nmaxindexedvars 12\n",
    "data/scenes/intro.txt": "music data/sounds/go.wav 0\nanimation data/scenes/intro.gif 12 8\n",
    "data/select.txt": "background data/bgs/select.png\nallowselect Hero\n",
    "data/scripts/update.c": '#include "data/scripts/mark.h"\n// a box\nvoid main()\n{\n    mark(7);\n}\n',
    "data/scripts/mark.h": "#define SIDE 9\n// here\nvoid mark(int x)\n{\n"
    '    drawbox(x, 90, SIDE + openborvariant("maxindexedvars"), SIDE, 9000, rgbcolor(250, 0, 0), 0);\n}\n',
    "data/scripts/moves.c": 'void nudge(int x)\n{\n    void self = getlocalvar("self");\n'
    '    changeentityproperty(self, "velocity", x, 0, 0);\n}\n',
    "data/scripts/thug.lua": "-- slowly\nfunction update()\n  return game.this_entity.health > 5\nend\n",
    "data/chars/solid.txt": f"anim idle\noffset 50 100\n{BODY}\nframe {FIGURE}\n",
}


def write_sampler(folder):
    kit = ModuleKit(folder).hero(HERO).dummy(THUG, name="Thug", passive=False)
    kit.model("Armed", "subclass Hero; type none; anim attack1; frame; attack 60 50 60 20 9; frame")
    kit.model("Blade", "type none; anim idle; loop 1; attack 40 90 20 10 3; frame; anim attack1; frame")
    kit.model("Flash", "type none; alpha 1; anim idle; frame; frame")
    kit.model("Pipe", "type item; subtype weapon; weapnum 1; @include data/chars/solid.txt")
    kit.model("Apple", "type item; health 10; @include data/chars/solid.txt", listed="know")
    kit.model("Gate", "type endlevel; branch again; @include data/chars/solid.txt")
    kit.model("Crate", f"type obstacle; health 5; anim idle; {BODY}; platform 40 100 0 0 20 20 8 15; frame")
    kit.model(
        "Bike", f"type enemy; subtype biker; rider Thug; anim idle; {BODY}; attack 40 80 20 20 2; frame"
    )
    kit.level(LEVEL).level("order a", number=2, endless=False).rules("lifescore 100; dropv 3 1.2 0")
    kit.write(
        "data/levels.txt",
        "p1life 30 12\nrush 1 2 Rush 3 3 Best 3 3\nset Story\nlives 2\nz 160 200\n"
        "file data/levels/2.txt\nnext\n"
        "scene data/scenes/intro.txt\nselect data/select.txt\nbranch again\nfile data/levels/1.txt\n",
    )
    for path, text in FILES.items():
        kit.write(path, text)
    first, second, gif = Image.new("P", (16, 16), 1), Image.new("P", (16, 16), 2), io.BytesIO()
    first.save(gif, "GIF", save_all=True, append_images=[second], duration=20)
    return kit.write("data/scenes/intro.gif", gif.getvalue()).picture("data/sprites/shadow2.png", 28, 10)


def text_files(folder):
    return sorted(file for file in folder.rglob("*") if file.suffix in (".txt", ".c", ".h", ".lua"))


def play(game, level, ticks, seed=0):
    """The checksums and pictures, with their HUD, of the bot's play."""
    world, presenter, seen = (
        game.start(level=level, players=game.players[:1], seed=seed),
        ModulePresenter(game),
        [],
    )
    bot = Bot()
    for tick in range(ticks):
        world.step(bot.buttons(world))
        presenter.observe(world)
        if tick % 50 == 9:
            seen.append((world.checksum(), zlib.crc32(presenter.frame(world).tobytes())))
    return seen
