"""Paints one sprite outside any world, by the code that paints an entity."""

from libc.stdint cimport uint32_t

from engine._core.draw cimport Canvas, Rectangle, pack_rgb
from engine._core.openbor.album cimport Cutout
from engine._core.openbor.display cimport Display, Item
from engine._core.openbor.looks cimport Method
from engine._core.openbor.styling cimport apply_method
from engine._core.warp cimport upright


def outline(Cutout cutout not None):
    """The left, top, right and bottom of the pixels that are not clear. The last two lie just outside."""
    cdef Rectangle bounds = cutout.page.sprite.bounds
    return bounds.left, bounds.top, bounds.right, bounds.bottom


def paint(bytearray rgb not None, size, Cutout cutout not None, dict row, pivot, place, bint turned):
    """Puts the sprite's `pivot` on `place` in the picture. `row` has the fields of a Method."""
    cdef Canvas canvas = Canvas(NULL, size[0], size[1])
    cdef Py_ssize_t index, area = len(rgb) // 3
    cdef bytearray block = bytearray(area * sizeof(uint32_t))
    cdef Display display = Display.__new__(Display)
    cdef Item item = display.plain_item(&cutout.page)
    cdef Method method = row
    cdef const unsigned char* pixel
    if min(size) < 1 or len(rgb) != 3 * size[0] * size[1]:
        raise ValueError("the picture must be RGB, and of that width and height")
    canvas.pixels = <uint32_t*><char*>block
    for index in range(area):
        pixel = <unsigned char*><char*>rgb + 3 * index
        canvas.pixels[index] = 0xFF000000U | pixel[0] << 16 | pixel[1] << 8 | pixel[2]
    item.stamp.pose = upright(place[0], place[1], pivot[0], pivot[1])
    apply_method(&item, &method, turned)
    display.add(&item, 0, 0)
    display.paint(&canvas, 0, 0, 0, 0)
    pack_rgb(&canvas, <unsigned char*><char*>rgb)
