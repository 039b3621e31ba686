"""Decoding a module's pictures and palettes."""

import io
import struct

import pytest
from PIL import Image

from engine.content.diagnostics import Report
from engine.content.files import Files
from engine.formats.openbor.pictures import PLACEHOLDER, ColourSets, find_picture
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import split_lines

COLOURS = bytes(channel for index in range(256) for channel in (255 - index, index * 3 % 256, index))
OTHER_COLOURS = COLOURS[::-1]
GREYS = bytes(level for level in range(256) for _ in range(3))


def encode(kind, indices, width=None, palette=COLOURS, **options):
    width = width or len(indices)
    image = Image.frombytes("P", (width, len(indices) // width), bytes(indices))
    image.putpalette(palette)
    buffer = io.BytesIO()
    image.save(buffer, kind, optimize=False, **options)
    return buffer.getvalue()


def entry(palette, index):
    return palette[3 * index : 3 * index + 3]


class Folder:
    def __init__(self, root, files):
        for name, data in files.items():
            (root / name).write_bytes(data)
        self.report = Report()
        self.source = Source(Files(root, ()), self.report)

    def lines(self, text):
        return list(split_lines(text.replace(";", "\n").encode(), "model.txt", self.report))

    def picture(self, path):
        return find_picture(self.source, self.lines(f"frame {path}")[0])

    def colour_sets(self, text):
        sets = ColourSets()
        for line in self.lines(text):
            if line.command == "frame":
                sets.note_frame(find_picture(self.source, line))
            else:
                getattr(sets, f"read_{line.command}")(self.source, line)
        return sets

    @property
    def messages(self):
        return [fault.message for fault in self.report.diagnostics]


@pytest.fixture
def folder(tmp_path):
    return lambda **files: Folder(tmp_path, {name.replace("_", "."): data for name, data in files.items()})


@pytest.mark.parametrize("kind", ["gif", "png", "pcx", "bmp"])
@pytest.mark.parametrize("palette", [COLOURS, GREYS], ids=["colours", "greys"])
def test_indices_and_palette_come_out_as_stored(folder, kind, palette):
    indices = bytes([0, 200, 7, 255, 1, 7])
    picture = folder(**{f"a_{kind}": encode(kind, indices, 3, palette)}).picture("A")
    assert picture.size() == (3, 2)
    assert picture.decode() == (3, 2, indices, b"\0\0\0" + palette[3:])
    assert picture.palette() == picture.decode().palette


@pytest.mark.parametrize("kind", ["gif", "png"])
def test_only_index_zero_is_clear_whatever_the_file_marks(folder, kind):
    picture = folder(**{f"a_{kind}": encode(kind, [0, 5], transparency=5)}).picture("a")
    assert picture.decode().to_rgba().rgba == b"\0\0\0\0" + entry(COLOURS, 5) + b"\xff"
    assert picture.decode().to_rgba(OTHER_COLOURS, opaque=True).rgba[3:] == (
        b"\xff" + entry(OTHER_COLOURS, 5) + b"\xff"
    )


def test_a_short_palette_is_filled_up(folder):
    bitmap = folder(a_gif=encode("gif", [1, 3], palette=COLOURS[:12])).picture("a").decode()
    assert bitmap.pixels == bytes([1, 3])
    assert bitmap.palette == b"\0\0\0" + COLOURS[3:12] + bytes(756)


def test_an_interlaced_gif_comes_out_in_order(folder):
    indices = bytes(row for row in range(20) for _ in range(20))
    data = encode("gif", indices, 20, interlace=True)
    assert data != encode("gif", indices, 20, interlace=False)
    assert folder(a_gif=data).picture("a").decode().pixels == indices


@pytest.mark.parametrize(("width", "row"), [(4, [0, 8, 9, 0]), (2, [0, 8])])
def test_a_gif_image_lies_at_its_offset_on_a_clear_canvas(folder, width, row):
    data = bytearray(encode("gif", [8, 9], transparency=9))
    struct.pack_into("<HH", data, 6, width, 2)
    struct.pack_into("<HH", data, data.index(b",\0\0\0\0\2\0\1\0") + 1, 1, 1)
    picture = folder(a_gif=bytes(data)).picture("a")
    assert picture.size() == (width, 2)
    assert picture.decode().pixels == bytes([0] * width + row)


def test_true_colour_has_no_palette(folder):
    buffer = io.BytesIO()
    Image.new("RGB", (1, 1), (9, 8, 7)).save(buffer, "png")
    assert folder(a_png=buffer.getvalue()).picture("a").decode() == (1, 1, bytes([9, 8, 7, 255]), None)


def test_a_missing_picture_is_a_warning_and_a_placeholder(folder):
    files = folder()
    assert files.picture("lost.gif").decode() == PLACEHOLDER
    assert files.messages == ["there is no picture 'lost.gif'; check the path"]


@pytest.mark.parametrize("data", [b"", b"GIF89a", encode("gif", range(256), 16)[:-150]], ids=len)
def test_a_broken_picture_is_not_read_until_it_is_wanted(folder, data):
    files = folder(a_gif=data)
    picture = files.picture("a.gif")
    assert not files.messages
    assert picture.decode() == PLACEHOLDER
    [fault] = files.report.diagnostics
    assert (fault.file, fault.line) == ("model.txt", 1)
    assert fault.message.startswith("a.gif is not a sound" if data else "a.gif is empty")


def test_an_act_palette_is_its_first_768_bytes(folder):
    files = folder(a_act=OTHER_COLOURS + b"\1\0\0\0", b_act=COLOURS[:100])
    assert files.picture("a.act").palette() == b"\0\0\0" + OTHER_COLOURS[3:]
    assert files.picture("b.act").palette() is None
    assert "too short" in files.messages[0]


@pytest.fixture
def wardrobe(folder):
    return folder(
        a_png=encode("png", [1, 2, 1, 4]),
        b_png=encode("png", [7, 8, 9], palette=GREYS),
        c_act=OTHER_COLOURS,
    )


def test_a_remap_pairs_the_pixels_that_both_pictures_have_and_the_last_pair_wins(wardrobe):
    palette = wardrobe.colour_sets("remap a b").palette(1)
    assert [entry(palette, index) for index in (1, 2, 4)] == [entry(COLOURS, index) for index in (9, 8, 4)]


@pytest.mark.parametrize(
    ("text", "palette"),
    [
        ("palette c.act; remap a b; frame b", OTHER_COLOURS),
        ("remap a b; palette c.act; frame b", COLOURS),
        ("remap a lost; frame b; frame a", GREYS),
        ("alternatepal c.act; frame a; frame b", COLOURS),
    ],
)
def test_the_first_palette_named_serves_the_whole_model(wardrobe, text, palette):
    assert wardrobe.colour_sets(text).palette()[3:] == palette[3:]


def test_palette_none_leaves_each_frame_its_own(wardrobe):
    assert wardrobe.colour_sets("palette none; frame a").palette() is None


def test_colour_sets_are_numbered_in_file_order_and_a_missing_one_keeps_its_number(wardrobe):
    sets = wardrobe.colour_sets("remap a lost; remap a a; alternatepal c.act; remap a b")
    assert len(sets) == 4
    assert [entry(sets.palette(number), 1) for number in range(5)] == [
        entry(COLOURS, 1),
        entry(COLOURS, 1),
        entry(OTHER_COLOURS, 1),
        entry(COLOURS, 9),
        entry(COLOURS, 1),
    ]
    assert len(wardrobe.messages) == 2
