"""The vector code, surfaces and strokes, against plain NumPy."""

import numpy as np
import pytest

from engine._core.blocks import LANES, lay_row
from engine._core.strokes import Decal, box, paint, tint
from engine._core.surface import Surface

COPY, OVER, MULTIPLY, SCREEN, BLEND = range(5)
MIXES = {
    COPY: lambda under, over: over,
    OVER: lambda under, over: over,
    MULTIPLY: lambda under, over: under * over >> 8,
    SCREEN: lambda under, over: 255 - (255 - under) * (255 - over) // 255,
    BLEND: lambda under, over: under + ((over - under) * (over[:, 3:] + (over[:, 3:] >= 128)) >> 8),
}
WIDTH, HEIGHT = 150, 20
PLACES = [(0, 0), (-5, -3), (-80, 2), (7, 9), (147, 18), (150, 0), (0, -40), (2**40, 0)]


def noise(*shape, seed=0):
    return np.random.default_rng(seed).integers(0, 256, shape, dtype=np.uint8)


def assert_lays(under, over, mirrored, manner, lanes):
    row = bytearray(under.tobytes())
    lay_row(row, over.tobytes(), mirrored, manner, lanes)
    over = over[::-1] if mirrored else over
    is_drawn = (over[:, 3:] >= 128) | (manner in (COPY, BLEND))
    expected = np.where(is_drawn, MIXES[manner](under.astype(int), over.astype(int)), under)
    assert np.array_equal(np.reshape(row, under.shape), expected)


@pytest.mark.parametrize("lanes", LANES)
@pytest.mark.parametrize("manner", MIXES)
def test_every_width_of_vector_lays_the_same_row(lanes, manner):
    for width in range(1, 35):
        for mirrored in False, True:
            assert_lays(noise(width, 4), noise(width, 4, seed=width), mirrored, manner, lanes)


@pytest.mark.parametrize("lanes", LANES)
@pytest.mark.parametrize("manner", [MULTIPLY, SCREEN, BLEND])
def test_every_pair_of_bytes_blends_alike(lanes, manner):
    under, over = np.indices((256, 256), np.uint8).reshape(2, -1, 1).repeat(4, axis=2)
    over[:, 3] = noise(len(over)) if manner == BLEND else 255
    assert_lays(under, over, False, manner, lanes)


@pytest.fixture(params=["surface", "part of a surface", "packed", "mirrored"])
def frame(request):
    frame = {
        "surface": np.asarray(Surface(WIDTH, HEIGHT)),
        "part of a surface": np.asarray(Surface(WIDTH + 9, HEIGHT + 4))[3:-1, 2:-7],
        "packed": np.empty((HEIGHT, WIDTH, 3), np.uint8),
        "mirrored": np.empty((HEIGHT, WIDTH, 3), np.uint8)[::-1, ::-1],
    }[request.param]
    frame[:] = noise(HEIGHT, WIDTH, 3)
    return frame


def mixed(frame, x, y, pixels, mix):
    """`mix` takes the frame's colours, and the colours and alpha of `pixels`."""
    expected = frame.astype(int)
    rows, columns = np.indices(pixels.shape[:2]) + np.reshape([y, x], (2, 1, 1))
    shown = (rows >= 0) & (rows < HEIGHT) & (columns >= 0) & (columns < WIDTH)
    place, over = (rows[shown], columns[shown]), pixels[shown].astype(int)
    expected[place] = mix(expected[place], over[:, :3], over[:, 3:])
    return expected


@pytest.mark.parametrize(
    ("blends", "mix"),
    [
        (False, lambda under, over, alpha: np.where(alpha >= 128, over, under)),
        (True, lambda under, over, alpha: np.where(alpha, over * alpha + under * (255 - alpha) >> 8, under)),
    ],
)
def test_a_decal_is_clipped_on_any_kind_of_frame(frame, blends, mix):
    pixels = noise(11, 90, 4, seed=1)
    decal = Decal(90, 11, pixels.tobytes(), blends)
    for x, y in PLACES:
        expected = mixed(frame, x, y, pixels, mix)
        paint(frame, [decal.at(x, y)])
        assert np.array_equal(frame, expected)


@pytest.mark.parametrize(("stroke", "manner"), [(box, OVER), (tint, MULTIPLY)])
def test_so_is_a_box(frame, stroke, manner):
    for width in 0, 1, 5, 66, 200:
        for x, y in PLACES:
            colour = 250, width, 200 + y
            pixels = np.full((6, width, 3), colour)
            expected = mixed(frame, x, y, pixels, lambda under, over, _: MIXES[manner](under, over))
            paint(frame, [stroke(x, y, width, 6, colour), stroke(x, y, -width, 6, colour)])
            assert np.array_equal(frame, expected)


@pytest.mark.parametrize("rows", [-30, -2, 0, 1, 30])
def test_lifting_a_surface_repeats_its_edge(rows):
    surface, picture = Surface(WIDTH, HEIGHT), noise(HEIGHT, WIDTH, 3)
    np.asarray(surface)[:] = picture
    surface.lift(rows)
    assert np.array_equal(surface, picture.take(np.arange(HEIGHT) + rows, axis=0, mode="clip"))


def test_what_is_no_frame_or_stroke_is_refused():
    with pytest.raises(ValueError, match="a frame is"):
        paint(np.zeros((4, 4, 4), np.uint8), [])
    with pytest.raises(TypeError):
        paint(Surface(4, 4), [None])
    with pytest.raises(ValueError, match="size does not match"):
        Decal(2, 2, bytes(15))
    with pytest.raises(BufferError):
        np.frombuffer(Surface(4, 4), np.uint8)
