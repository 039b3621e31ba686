"""PNG files of every kind, written here by the standard, and pictures that are broken or too large."""

import io
import random
import struct
import zlib
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image

from engine import Asset, ContentError
from engine.content.files import UnreadableError
from engine.content.images import MAX_PIXELS, MAX_SIDE, decode_picture
from engine.formats.openbor import bitmaps, pictures, view
from engine.lint import survey
from engine.shell.presenter import Presenter
from engine.shell.sprite import read_pixels

from module_kit import FIGURE
from workshop import invoke

GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
CHANNELS = {GREY: 1, RGB: 3, INDEXED: 1, GREY_ALPHA: 2, RGBA: 4}
DEPTHS = {GREY: (1, 2, 4, 8, 16), RGB: (8, 16), INDEXED: (1, 2, 4, 8), GREY_ALPHA: (8, 16), RGBA: (8, 16)}
ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(samples, kind, depth, before=b"", after=b"", interlaced=False, size=None):
    """`samples` is (height, width, channels)."""
    rows = b""
    for x, y, step_x, step_y in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for row in samples[y::step_y, x::step_x]:
            bits = row.reshape(-1, 1) >> np.arange(depth - 1, -1, -1) & 1
            rows += b"\0" + np.packbits(bits.astype(np.uint8)).tobytes() if row.size else b""
    header = struct.pack(">IIBBBBB", *(size or samples.shape[1::-1]), depth, kind, 0, 0, interlaced)
    packed = zlib.compress(rows)
    pixels = chunk(b"IDAT", packed[:9]) + chunk(b"IDAT", packed[9:])
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + before + pixels + after + chunk(b"IEND", b"")


def asset(content):
    return Asset("a.png", "a.png", lambda: content)


def saved(image, kind, **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(("kind", "depth"), [(kind, depth) for kind in DEPTHS for depth in DEPTHS[kind]])
@pytest.mark.reported("unnamed_bad_png")
def test_every_kind_of_png_has_the_pixels_that_the_standard_gives_it(kind, depth, interlaced):
    dice = np.random.default_rng(depth)
    samples = dice.integers(1 << depth, size=(11, 13, CHANNELS[kind]))
    key = samples[0, 0] = samples[5, 5] = samples[0, 0] | 1
    samples[1, 1] = key ^ 1  # in 16 bits, only its low bytes tell it from the key
    levels = samples >> 8 if depth == 16 else samples * 255 // ((1 << depth) - 1)
    expected = np.full((11, 13, 4), 255)
    if kind == INDEXED:
        palette = dice.integers(256, size=(1 << depth, 4), dtype=np.uint8)
        palette[-1, 3] = 255
        before = chunk(b"PLTE", palette[:, :3].tobytes()) + chunk(b"tRNS", palette[:-1, 3].tobytes())
        expected = palette[samples[..., 0]]
    elif kind in (GREY, RGB):
        before = chunk(b"tRNS", key.astype(">u2").tobytes())
        expected[..., :3] = levels
        expected[(samples == key).all(axis=2), 3] = 0
    else:
        before = b""
        expected[..., :3], expected[..., 3] = levels[..., :-1], levels[..., -1]
    file = asset(png(samples, kind, depth, before, interlaced=interlaced))
    assert read_pixels(file).tolist() == expected.tolist()

    bitmap = bitmaps.decode(file)
    if kind == INDEXED:
        assert bitmap.pixels == bytes(samples.ravel().tolist())
        assert bitmap.palette[3 : 3 << depth] == palette[1:, :3].tobytes()
    elif kind == GREY:
        shown = np.frombuffer(bitmap.to_rgba().rgba, np.uint8).reshape(11, 13, 4)
        assert shown.tolist() == np.dstack([levels] * 3 + [(levels > 0) * 255]).tolist()
    else:
        assert bitmap == (13, 11, bytes(expected.ravel().tolist()), None)


SAMPLES = np.arange(48).reshape(4, 4, 3) * 5
CLEAN = png(SAMPLES, RGB, 8)
FRAME = struct.Struct(">5I2H2B")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (chunk(b"gAMA", struct.pack(">I", 100000)) + chunk(b"sRGB", b"\0"), b""),
        (chunk(b"iCCP", b"huge\0\0" + zlib.compress(bytes(3 << 20))), b""),
        (chunk(b"iCCP", b"bad\0\7x")[:-1] + b"?", chunk(b"zTXt", b"key\0\7")),
        (
            chunk(b"acTL", struct.pack(">II", 2, 0)) + chunk(b"fcTL", FRAME.pack(0, 4, 4, 0, 0, 1, 9, 1, 1)),
            chunk(b"fcTL", FRAME.pack(1, 1, 1, 0, 0, 1, 9, 0, 0))
            + chunk(b"fdAT", b"\0\0\0\2" + zlib.compress(b"\0abc")),
        ),
    ],
    ids=["gamma", "huge-profile", "damaged-notes", "animation"],
)
def test_other_chunks_change_nothing(before, after):
    file = asset(png(SAMPLES, RGB, 8, before, after) + b"trailing")
    assert decode_picture(file) == decode_picture(asset(CLEAN))
    assert bitmaps.decode(file) == bitmaps.decode(asset(CLEAN))


@pytest.mark.parametrize("decode", [decode_picture, bitmaps.decode])
@pytest.mark.parametrize(
    ("data", "words"),
    [
        (saved(Image.new("RGB", (8, 8)), "JPEG"), "is a JPEG picture, not "),
        (b"RIFF\0\0\0\0WEBPVP8 ", "is a WebP picture"),
        (b"version https://git-lfs.github.com/spec/v1\n", "is a Git LFS pointer"),
        (b"", "is empty"),
        (CLEAN[:-20], "is not a sound"),
        (CLEAN[:-20] + b"?" + CLEAN[-19:], "is not a sound"),
        (png(SAMPLES[..., :1], INDEXED, 8), "is not a sound"),
        (png(SAMPLES, RGB, 8, size=(0, 4)), "is not a sound"),
        (png(SAMPLES, RGB, 8, size=(MAX_SIDE + 1, 1)), "32768 by 1 pixels"),
        (png(SAMPLES, RGB, 8, size=(4096, MAX_PIXELS // 4096 + 1)), "4096 by 4097 pixels"),
        (png(SAMPLES, RGB, 8, size=(2**31 - 1, 2**31 - 1)), "pixels; keep it within"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_wrong_with_a_picture_is_said(decode, data, words):
    with pytest.raises(UnreadableError, match=words):
        decode(asset(data))


@pytest.mark.parametrize("size", [(MAX_SIDE, 1), (4096, 4096)])
def test_a_picture_at_the_limit_is_accepted(size):
    assert bitmaps.measure(asset(png(SAMPLES, RGB, 8, size=size))) == size


def test_a_gif_that_is_all_padding_or_claims_too_much_is_refused():
    gif = saved(Image.new("P", (2, 2)), "GIF")
    start = gif.index(b",")
    with pytest.raises(UnreadableError, match="not a sound"):
        bitmaps.decode(asset(gif[:start] + bytes(bitmaps.MOST_HEADER_READS) + gif[start:]))
    with pytest.raises(UnreadableError, match="limit"):
        bitmaps.decode(asset(gif[:6] + b"\xff" * 4 + gif[10:]))


@pytest.mark.parametrize("kind", ["GIF", "PNG", "PCX", "BMP"])
@pytest.mark.parametrize("mode", ["1", "P", "RGB"])
def test_a_damaged_picture_is_refused_or_has_all_its_pixels(kind, mode, monkeypatch):
    monkeypatch.setattr("engine.content.images.MAX_PIXELS", 1 << 16)
    dice = random.Random(kind + mode)
    whole = saved(Image.frombytes("RGB", (9, 7), dice.randbytes(189)).convert(mode), kind)
    assert bitmaps.decode(asset(whole))[:2] == (9, 7)
    for _ in range(60):
        data = bytearray(whole[: dice.choice([None, None, dice.randrange(1, len(whole))])])
        data[dice.randrange(min(len(data), dice.choice([30, 130, 9999])))] = dice.choice([0, 1, 4, 128, 255])
        with suppress(UnreadableError):
            width, height, pixels, palette = bitmaps.decode(asset(bytes(data)))
            assert len(pixels) == width * height * (1 if palette else 4) > 0
            assert palette is None or len(palette) == 768


def line_of(file, text):
    return next(number for number, line in enumerate(file.read_text().split("\n"), 1) if text in line)


@pytest.mark.reported("unnamed_bad_png")
def test_a_picture_that_fails_during_play_is_named_once_with_its_line(kit, tmp_path):
    kit.write("data/chars/bad.png", CLEAN[:-20]).hero("anim idle; frame data/chars/bad.png")
    hero = kit.folder / "data/chars/hero.txt"
    result = invoke("run", kit.folder, "--ticks", 40, "--gif", tmp_path / "out.gif")
    assert result.exit_code == 0
    told = f"hero.txt:{line_of(hero, 'bad.png')}: warning: data/chars/bad.png is not a sound"
    assert result.output.count(told) == 1


@pytest.mark.parametrize(
    ("text", "mode", "words"),
    [
        ("palette data/chars/true.png; alternatepal {figure}", "RGB", "a change of colours needs indices"),
        ("alternatepal data/chars/true.png", "RGB", "a palette needs indices"),
        ("remap {figure} data/chars/true.png", "RGB", "a remap needs indices"),
        ("anim idle; alphamask data/chars/true.png; frame", "RGB", "a mask needs indices"),
        ("alternatepal {figure}; anim pain; frame data/chars/true.png", "RGBA", "colours needs indices"),
        ("anim pain; frame data/chars/true.png", "RGB", "shows as a box"),
        ("anim pain; frame data/chars/true.png", "RGBA", None),
    ],
)
def test_check_says_what_is_lost_by_saving_in_true_colour(kit, text, mode, words):
    kit.write("data/chars/true.png", saved(Image.new(mode, (100, 104)), "PNG")).hero(
        text.format(figure=FIGURE)
    )
    line = line_of(kit.folder / "data/chars/hero.txt", "true.png")
    told = [each for each in survey(str(kit.folder)).diagnostics if "true colour" in each.message]
    assert [(each.line, words in each.message) for each in told] == ([(line, True)] if words else [])


def test_a_packs_pictures_that_go_missing_during_play_are_stood_in_for(pack, small_classic, monkeypatch):
    monkeypatch.setattr("engine.content.files.SETTLING_NS", 0)  # or so new a file would be read at once
    pack.entity("Zed", "Axel")
    files = [pack.image(path, (8, 8), "red") for path in ("Entities/Zed/portrait.png", "sky.png")]
    pack.level(layers=[{"image": "sky.png"}])
    game, told = pack.load(), []
    world = game.start(players=["Zed"])
    for file in files:
        file.unlink()
    with pytest.raises(ContentError, match="cannot be read"):
        world.render()
    game.on_fault(told.append)
    for _ in range(2):
        assert (Presenter(game).frame(world) == (255, 0, 255)).all(axis=2).any()
    assert sorted(each.file for each in told) == sorted(map(str, files))


def test_check_names_the_lines_of_a_scene_whose_files_are_broken(kit):
    gif = saved(Image.new("P", (20, 20)), "GIF")
    kit.write("data/whole.gif", gif).write("data/cut.gif", gif[:-5]).write("data/a.bor", b"BOR music\0")
    kit.write("data/scenes/intro.txt", "animation data/whole.gif\nanimation data/cut.gif\nmusic data/a.bor")
    assert [(each.line, each.message.partition(";")[0]) for each in survey(str(kit.folder)).diagnostics] == [
        (2, "data/cut.gif is not a sound GIF"),
        (3, "data/a.bor is not whole BOR music"),
    ]


def test_a_level_holds_only_so_many_pictures(kit, monkeypatch):
    monkeypatch.setattr(view, "MAX_LEVEL_BYTES", 1)
    world, told = kit.start(), []
    world.game.on_fault(told.append)
    world.step()
    world.render()
    assert told
    assert all("this level's pictures take over" in each.message for each in told)


def test_scripts_and_screens_hold_only_so_many_large_pictures(kit, monkeypatch):
    monkeypatch.setattr(pictures, "LARGE_PIXELS", 100 * 104)
    monkeypatch.setattr(pictures, "MAX_LARGE_PIXELS", 2 * 320 * 240)
    source = kit.load().module.source
    paths = ["data/bgs/sky", "data/bgs/logo", "data/bgs/sky", "data/bgs/title", FIGURE]
    held = [pictures.affordable(source, pictures.optional_picture(source, path)) for path in paths]
    assert [each.decode() is not pictures.PLACEHOLDER for each in held] == [True, True, True, False, True]
    assert [each.file[-9:] for each in source.report.diagnostics] == ["title.png"]
