"""A resizable window that shows frames at a whole-number scale."""

from ctypes import byref, c_int

import numpy as np

from engine.shell.sdl import NoDisplayError, last_error, quiet_stderr, sdl2
from engine.shell.sprite import Frame

COMFORTABLE = 0.9
"""The share of the desktop that a new window may cover each way."""
USUAL_REFRESH_RATE = 60

SURFACE_STRIDES = 4, -1
"""Between the pixels and the channels of a frame that views a Surface, whose bytes run blue, green, red."""

Size = tuple[int, int]


def fit(picture: Size, room: Size) -> tuple[int, int, int, int]:
    """The x, y, width and height of the largest whole multiple of `picture`, centred in `room`."""
    scale = max(min(room[0] // picture[0], room[1] // picture[1]), 1)
    width, height = picture[0] * scale, picture[1] * scale
    return (room[0] - width) // 2, (room[1] - height) // 2, width, height


class Window:
    def __init__(self, title: str, picture: Size, fullscreen: bool) -> None:
        desktop = sdl2.SDL_Rect()
        sdl2.SDL_GetDisplayUsableBounds(0, byref(desktop))
        size = self._size_for(picture, (int(desktop.w * COMFORTABLE), int(desktop.h * COMFORTABLE)))
        flags = sdl2.SDL_WINDOW_RESIZABLE | sdl2.SDL_WINDOW_ALLOW_HIGHDPI | sdl2.SDL_WINDOW_HIDDEN
        centre = sdl2.SDL_WINDOWPOS_CENTERED
        self._texture = None
        self._picture = (0, 0)
        self._layout = None
        with quiet_stderr():
            self._window = sdl2.SDL_CreateWindow(title.encode(errors="replace"), centre, centre, *size, flags)
            self._renderer = self._window and (
                sdl2.SDL_CreateRenderer(self._window, -1, sdl2.SDL_RENDERER_PRESENTVSYNC)
                or sdl2.SDL_CreateRenderer(self._window, -1, sdl2.SDL_RENDERER_SOFTWARE)
            )
        if not self._renderer:
            problem = last_error()
            sdl2.SDL_DestroyWindow(self._window)
            raise NoDisplayError(f"the window cannot be opened: {problem}")
        sdl2.SDL_SetWindowMinimumSize(self._window, *picture)
        sdl2.SDL_StopTextInput()  # or a held key opens the accent menu on macOS
        sdl2.SDL_ShowWindow(self._window)
        self._is_fullscreen = False
        self.set_fullscreen(fullscreen)

    def _size_for(self, picture: Size, room: Size) -> Size:
        return fit(picture, room)[2:]

    def close(self) -> None:
        sdl2.SDL_DestroyRenderer(self._renderer)
        sdl2.SDL_DestroyWindow(self._window)

    @property
    def refresh_rate(self) -> int:
        """Of the display that the window is on, in hertz."""
        mode = sdl2.SDL_DisplayMode()
        sdl2.SDL_GetCurrentDisplayMode(sdl2.SDL_GetWindowDisplayIndex(self._window), byref(mode))
        return int(mode.refresh_rate) or USUAL_REFRESH_RATE

    def set_fullscreen(self, is_on: bool) -> None:
        if is_on != self._is_fullscreen:
            self._is_fullscreen = is_on
            sdl2.SDL_SetWindowFullscreen(self._window, sdl2.SDL_WINDOW_FULLSCREEN_DESKTOP if is_on else 0)
            sdl2.SDL_ShowCursor(not is_on)

    def _refit(self, picture: Size) -> None:
        """Gives the window the shape of a new picture, at the old one's scale if the desktop has room."""
        sdl2.SDL_SetWindowMinimumSize(self._window, *picture)
        if not sdl2.SDL_GetWindowFlags(self._window) & (
            sdl2.SDL_WINDOW_FULLSCREEN | sdl2.SDL_WINDOW_MAXIMIZED
        ):
            width, height, desktop = c_int(), c_int(), sdl2.SDL_Rect()
            sdl2.SDL_GetWindowSize(self._window, byref(width), byref(height))
            sdl2.SDL_GetDisplayUsableBounds(sdl2.SDL_GetWindowDisplayIndex(self._window), byref(desktop))
            sdl2.SDL_SetWindowSize(self._window, *self._size_for(picture, (desktop.w, height.value)))

    def in_picture(self, x: int, y: int) -> tuple[int, int]:
        """The pixel of the last frame that lies under a point of the window, as the mouse gives it."""
        columns = max(self._picture[0], 1)
        left, top, shown, _ = fit((columns, max(self._picture[1], 1)), self._output_size)
        density, scale = self._density, shown // columns
        return int((x * density - left) // scale), int((y * density - top) // scale)

    @property
    def _output_size(self) -> Size:
        width, height = c_int(), c_int()
        sdl2.SDL_GetRendererOutputSize(self._renderer, byref(width), byref(height))
        return width.value, height.value

    @property
    def _density(self) -> float:
        """Pixels to one unit of the window's coordinates."""
        width = c_int()
        sdl2.SDL_GetWindowSize(self._window, byref(width), None)
        return self._output_size[0] / max(width.value, 1)

    def _upload(self, frame: Frame) -> None:
        """A Surface goes as it is: SDL would have to widen packed RGB to just that."""
        picture = frame.shape[1], frame.shape[0]
        if frame.strides[1:] == SURFACE_STRIDES:
            layout, pixels = sdl2.SDL_PIXELFORMAT_RGB888, frame[..., ::-1]
        else:
            layout, pixels = sdl2.SDL_PIXELFORMAT_RGB24, np.ascontiguousarray(frame)
        if (picture, layout) != (self._picture, self._layout):
            if self._texture:
                sdl2.SDL_DestroyTexture(self._texture)
                if picture != self._picture:
                    self._refit(picture)
            self._picture, self._layout = picture, layout
            self._texture = sdl2.SDL_CreateTexture(
                self._renderer, layout, sdl2.SDL_TEXTUREACCESS_STREAMING, *picture
            )
        sdl2.SDL_UpdateTexture(self._texture, None, pixels.ctypes.data, pixels.strides[0])

    def show(self, frame: Frame) -> None:
        """May wait for the display's next refresh."""
        self._upload(frame)
        sdl2.SDL_SetRenderDrawColor(self._renderer, 0, 0, 0, 255)
        sdl2.SDL_RenderClear(self._renderer)
        place = sdl2.SDL_Rect(*fit(self._picture, self._output_size))
        sdl2.SDL_RenderCopy(self._renderer, self._texture, None, place)
        sdl2.SDL_RenderPresent(self._renderer)
