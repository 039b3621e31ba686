"""The small shops."""

from art.stages import masonry, props, signs
from art.stages.canvas import Scene
from art.stages.lettering import small_print, write
from art.stages.pixels import WALL_FOOT

_GUITAR = """
    ...22... ...22... ...2.... ...2.... ...2.... ...2.... ...2.... ...2.... ...2.... .0.2.0.. .00200..
    .00201.. ..020... .00301.. 0003001. 0000001. 0022201. .00001.."""
_TRUMPET = "....0.0.0....00 0000000000000011 ...0.0.0.0...00. ...0000000....0."
_CLOCK = "..000.. .01110. 0112110 0112210 0111110 .01110. 0000000 0000000"
_TELEVISION = """
    ...0...0.... ....0.0..... 000000000000 011111110030 012211110000 012111110030 011111110000
    011111110000 000000000000"""


def noodle_bar(scene: Scene, width: int) -> None:
    pen, glow = scene.matte, scene.glow
    masonry.facade(scene, width, "a85c50")
    masonry.quoins(scene, width, facing_right=True)
    masonry.upper_floor(scene, width, "dark warm dark")
    pen.bevel(6, 76, 144, 68, "583830")
    glow.gradient(11, 84, 98, 38, "582c30 7c4030 985c38 804830")
    for y in (99, 110):
        glow.box(11, y, 98, 2, "582c28")
        for x in range(13, 106, 4):
            height, colour = scene.random.randint(3, 7), scene.pick("486040 803030 c89860 603c38")
            glow.box(x, y - height + 2, 3, height - 2, colour)
            glow.box(x + 1, y - height, 1, 2, colour)
    props.silhouette(glow, 27, 99, 122, "381c2c", hat=True)
    props.silhouette(glow, 90, 98, 122, "381c2c")
    for x in (47, 64):
        glow.stamp(
            x,
            109,
            "..2.... ...2... ...2.2. ..2..2. ..2.2.. ...2... ....... ....... ....... "
            "0000000 1111111 .11111. ..111..",
            "d0b898 a03038 b88868",
        )
    for x in (42, 76):
        glow.box(x, 84, 2, 38, "301824")
    pen.bevel(8, 122, 104, 4, "a07048")
    for x in range(10, 108, 17):
        pen.inset(x, 128, 15, 13, "784840")
    glow.box(115, 84, 31, 60, "301824")
    for x in range(117, 143, 7):
        for y in range(104, 132, 7):
            glow.box(x, y, 6, 6, "884c30")
    for x in (116, 126, 136):
        glow.box(x, 84, 9, 23, "283060")
        glow.stamp(x + 2, 96, ".000. 0...0 0.0.0 0...0 .000.", "8890b8")
    masonry.awning(scene, 2, 70, 15, ("c03040", "d8c0a0"))
    signs.board(scene, 12, 47, 136, 22, "302038")
    signs.neon_text(scene, 94, 52, "NOODLES", "ff3c8c", slant=0.2)
    signs.tubes(scene, [[(19, 57), (39, 57), (37, 62), (33, 65), (25, 65), (21, 62), (19, 57)]], "f0a030")
    scene.neon.line([(27, 55), (38, 49)], "f0d090")
    scene.neon.line([(31, 55), (41, 51)], "f0d090")
    for x in (3, 107, 146):
        props.paper_lantern(scene, x, 90)
    scene.lamp(72, 148, 112, 40, "d88830")


def pawn_shop(scene: Scene, width: int) -> None:
    pen, glow = scene.matte, scene.glow
    masonry.facade(scene, width, "987858")
    masonry.quoins(scene, width, facing_right=True)
    masonry.upper_floor(scene, width, "warm dark")
    masonry.drainpipe(scene, 0)
    props.air_conditioner(scene, 57, 20)
    pen.bevel(8, 70, 114, 74, "386050")
    signs.board(scene, 8, 48, 114, 23, "203830")
    signs.neon_text(scene, 76, 53, "PAWN", "f0a820")
    for x, y in ((19, 55), (33, 55), (26, 60)):
        pen.box(x + 3, 51, 1, y - 51, "c09848")
        glow.oval(x, y, 8, 8, "906020")
        glow.oval(x + 2, y + 1, 5, 5, "d0a040")
        glow.box(x + 4, y + 2, 2, 1, "f8e8a0")
    pen.box(22, 51, 15, 1, "c09848")
    small_print(glow, 65, 73, "WE BUY ANYTHING", "a89858")
    pen.inset(11, 80, 74, 48, "386050")
    glow.gradient(13, 82, 70, 44, "585038 484030 383030")
    glow.stamp(16, 86, _GUITAR, "983038 c05848 281820 c0b8a0")
    glow.stamp(27, 86, _GUITAR, "a07038 c89858 281820 281820")
    glow.stamp(41, 95, _TRUMPET, "c09840 e0c870")
    glow.stamp(63, 96, _CLOCK, "784828 c8c0a0 281820")
    glow.stamp(73, 96, _CLOCK, "687080 c8c0a0 281820")
    for x, screen in ((16, "407890 88c0c8"), (31, "283848 485868"), (66, "508068 98c8a0")):
        glow.stamp(x, 113, _TELEVISION, f"201828 {screen} a09890")
    glow.bevel(46, 114, 17, 8, "707080")
    glow.stamp(47, 116, ".00..11111..00. 0000.1...1.0000 0000.11111.0000 .00.........00.", "201828 a8a8b0")
    for y in (104, 122):
        glow.box(13, y, 70, 2, "806040")
    glow.glaze(13, 82, 70, 44)
    for x in range(13, 84, 12):
        glow.box(x, 82, 1, 44, "201c28")
    masonry.shutter(scene, 14, 86, 68, 3, "708078")
    for x in (12, 49):
        pen.inset(x, 131, 35, 10, "386050")
    masonry.door(scene, 90, "487060", "dark", top=82)
    small_print(scene.neon, 104, 95, "OPEN", "f06058")
    scene.lamp(50, 150, 66, 26, "706028")


def _washer(scene: Scene, x: int, y: int, running: bool) -> None:
    glow = scene.glow
    glow.bevel(x, y, 19, 21, "506c78")
    glow.box(x + 2, y + 2, 15, 2, "304450")
    glow.box(x + 14, y + 2, 2, 1, "e07058" if running else "70c890")
    glow.oval(x + 3, y + 6, 13, 13, "80989c")
    glow.oval(x + 4, y + 7, 11, 11, "182838")
    if running:
        glow.stamp(x + 5, y + 11, "..00..... .0000.11. 000221111 .0222211. ..22221..", "a85070 b8a060 4878a8")
    glow.line([(x + 10, y + 9), (x + 12, y + 10)], "7898a8")


def laundrette(scene: Scene, width: int) -> None:
    pen, glow = scene.matte, scene.glow
    masonry.facade(scene, width, "886878")
    masonry.blocks(scene, (0, 72, width, WALL_FOOT - 72), "88b0b0", (6, 6), staggered=False)
    masonry.quoins(scene, width, facing_right=True)
    masonry.upper_floor(scene, width, "rose dark cold")
    masonry.drainpipe(scene, 0)
    signs.board(scene, 10, 48, 134, 23, "203048")
    signs.neon_text(scene, 72, 53, "SUDS", "38e0b0", slant=0.2)
    for x, y, size in ((18, 58, 9), (28, 52, 7), (30, 62, 5)):
        scene.neon.outline(x, y, size, size, "78b8e8", size // 2)
    write(scene.neon, 122, 53, "24", "f0d878")
    small_print(scene.neon, 122, 62, "HOURS", "d8b860")
    pen.inset(42, 77, 102, 58, "90a0a8")
    glow.gradient(44, 79, 98, 54, "406870 305058 284450 203440")
    for x in (52, 100):
        glow.box(x, 81, 34, 2, "b0d8d0")
    for index, x in enumerate(range(45, 124, 19)):
        _washer(scene, x, 112, running=index in (0, 3))
        if index != 2:
            _washer(scene, x, 91, running=index in (1, 4))
    glow.box(83, 100, 19, 1, "283840")
    for x, colour in ((85, "b87048"), (91, "a8a870"), (96, "7860a0")):
        glow.bevel(x, 93, 5, 7, colour)
    glow.glaze(44, 79, 98, 54)
    masonry.door(scene, 9, "90a0a8", "cold")
    signs.plate(scene, 23, 96, "WASH", "e0d8c0", "903040")
    scene.lamp(88, 150, 96, 38, "307878")


def record_shop(scene: Scene, width: int) -> None:
    pen = scene.matte
    masonry.facade(scene, width, "a06048")
    masonry.quoins(scene, width, facing_right=True)
    masonry.upper_floor(scene, width, "dark rose")
    masonry.drainpipe(scene, 0)
    masonry.fire_escape(scene, 70, 37, 52)
    signs.board(scene, 8, 49, 114, 22, "282040")
    # The first tube has failed.
    write(pen, 52, 54, "V", "8878a0", 2, 2)
    signs.neon_text(scene, 85, 54, "INYL", "a060ff")
    pen.oval(13, 51, 18, 18, "101018")
    scene.neon.outline(13, 51, 18, 18, "c05898", 9)
    scene.neon.oval(19, 57, 6, 6, "e0a050")
    pen.box(21, 59, 2, 2, "101018")
    masonry.shutter(scene, 12, 80, 84, 63)
    signs.graffiti(scene, 53, 100, "HORNS", "e06878", 2.2)
    signs.poster(scene, 103, 82)
    signs.poster(scene, 107, 101)
    props.rubbish_bags(scene, 88)
    scene.lamp(56, 116, 70, 52, "504060")
