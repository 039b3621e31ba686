"""A window that paints the overlay at the display's own resolution."""

from collections import OrderedDict
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import Image, ImageDraw

from engine.content.wording import unaccented
from engine.shell.dev.overlay import PANELS_HEIGHT, SIDEBAR_WIDTH, Overlay
from engine.shell.dev.sketch import BACKDROP, Clip, Colour, Fill, Mark, Outline, Rect, faded, font, measure
from engine.shell.sdl import sdl2
from engine.shell.sprite import Frame
from engine.shell.window import Size, Window, fit

KEPT_LABELS = 512
ROOMY_HEIGHT = 720
"""Pixels of the window's height for each step of the overlay's zoom."""
LEAST_HEIGHT = 600
"""Points that the sidebar needs."""


class _Label(NamedTuple):
    texture: Any
    width: int
    height: int


def _zoom_for(height: int) -> float:
    return max(2 * height // ROOMY_HEIGHT / 2, 1)


@lru_cache(maxsize=1024)
def _stencil(word: str, size: int) -> Image.Image:
    """Most lines differ from their last by one number, and lettering is slow."""
    image = Image.new("L", (round(measure(word, size)) + size, size * 3 // 2))
    ImageDraw.Draw(image).text((0, 0), unaccented(word), 255, font(size))
    return image


@lru_cache(maxsize=1024)
def _in_pixels(area: Rect, zoom: float) -> Any:
    left, top = round(area.x * zoom), round(area.y * zoom)
    return sdl2.SDL_Rect(left, top, round(area.right * zoom) - left, round(area.bottom * zoom) - top)


class DevWindow(Window):
    def __init__(self, title: str, picture: Size, fullscreen: bool, overlay: Overlay) -> None:
        sdl2.SDL_SetHint(b"SDL_MOUSE_FOCUS_CLICKTHROUGH", b"1")
        super().__init__(title, picture, fullscreen)
        self._overlay = overlay
        self._zoom = 1.0
        self._labels: OrderedDict[tuple[str, Colour, int], _Label] = OrderedDict()
        sdl2.SDL_SetRenderDrawBlendMode(self._renderer, sdl2.SDL_BLENDMODE_BLEND)

    def _size_for(self, picture: Size, room: Size) -> Size:
        zoom = _zoom_for(room[1])
        side, below = round(SIDEBAR_WIDTH * zoom), round(PANELS_HEIGHT * zoom)
        width, height = fit(picture, (room[0] - side, room[1] - below))[2:]
        return width + side, max(height + below, min(LEAST_HEIGHT, room[1]))

    def set_fullscreen(self, is_on: bool) -> None:
        super().set_fullscreen(is_on)
        sdl2.SDL_ShowCursor(True)

    def click(self, x: int, y: int) -> None:
        scale = self._density / self._zoom
        self._overlay.click(x * scale, y * scale)

    def show(self, frame: Frame) -> None:
        self._upload(frame)
        size, renderer = self._output_size, self._renderer
        self._zoom = max(self._density, _zoom_for(size[1]))
        scene = self._overlay.compose(self._picture, size, self._zoom)
        sdl2.SDL_RenderSetClipRect(renderer, None)
        sdl2.SDL_SetRenderDrawColor(renderer, *BACKDROP)
        sdl2.SDL_RenderClear(renderer)
        sdl2.SDL_RenderCopy(renderer, self._texture, None, _in_pixels(scene.picture, self._zoom))
        for mark in scene.sketch.marks:
            self._paint(mark)
        sdl2.SDL_RenderPresent(renderer)

    def _paint(self, mark: Mark) -> None:
        renderer = self._renderer
        if isinstance(mark, Clip):
            sdl2.SDL_RenderSetClipRect(renderer, _in_pixels(mark.area, self._zoom))
        elif isinstance(mark, Fill):
            self._fill(mark.colour, mark.area)
        elif isinstance(mark, Outline):
            area, weight = mark.area, mark.weight
            rim, post = area._replace(height=weight), area.inset(0, weight)._replace(width=weight)
            far_rim, far_post = rim._replace(y=area.bottom - weight), post._replace(x=area.right - weight)
            self._fill(mark.colour, rim, far_rim, post, far_post)
        else:
            label = self._label(mark.text, mark.colour, round(mark.size * self._zoom))
            place = sdl2.SDL_Rect(round(mark.x * self._zoom), round(mark.y * self._zoom), *label[1:])
            sdl2.SDL_RenderCopy(renderer, label.texture, None, place)

    def _fill(self, colour: Colour, *areas: Rect) -> None:
        sdl2.SDL_SetRenderDrawColor(self._renderer, *colour)
        for area in (_in_pixels(each, self._zoom) for each in areas):
            if area.w > 0 and area.h > 0:
                sdl2.SDL_RenderFillRect(self._renderer, area)

    def _label(self, text: str, colour: Colour, size: int) -> _Label:
        key, labels = (text, colour, size), self._labels
        if key not in labels:
            labels[key] = self._letter(text, colour, size)
            if len(labels) > KEPT_LABELS:
                sdl2.SDL_DestroyTexture(labels.popitem(last=False)[1].texture)
        labels.move_to_end(key)
        return labels[key]

    def _letter(self, text: str, colour: Colour, size: int) -> _Label:
        image = Image.new("RGBA", (round(measure(text, size)) + size, size * 3 // 2), faded(colour, 0))
        x = 0.0
        for word in text.split(" "):
            image.paste(colour, (round(x), 0), _stencil(word, size))
            x += measure(f"{word} ", size)
        texture = sdl2.SDL_CreateTexture(
            self._renderer, sdl2.SDL_PIXELFORMAT_RGBA32, sdl2.SDL_TEXTUREACCESS_STATIC, *image.size
        )
        sdl2.SDL_UpdateTexture(texture, None, image.tobytes(), 4 * image.width)
        sdl2.SDL_SetTextureBlendMode(texture, sdl2.SDL_BLENDMODE_BLEND)
        return _Label(texture, *image.size)
