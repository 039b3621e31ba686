"""The viewer's window: its keys, its mouse and its clock."""

import time
from collections.abc import Callable
from contextlib import closing
from ctypes import byref
from typing import Any

from engine.shell.pacer import Pacer
from engine.shell.sdl import sdl2, video
from engine.shell.viewer.desk import Desk
from engine.shell.viewer.panels import HEIGHT, LIST_ROWS, WIDTH, Panels
from engine.shell.window import Window

Action = Callable[[Desk], None]

KEYS: dict[int, Action] = {
    sdl2.SDLK_UP: lambda desk: desk.choose(desk.choice - 1),
    sdl2.SDLK_DOWN: lambda desk: desk.choose(desk.choice + 1),
    sdl2.SDLK_PAGEUP: lambda desk: desk.choose(max(desk.choice - LIST_ROWS, 0)),
    sdl2.SDLK_PAGEDOWN: lambda desk: desk.choose(min(desk.choice + LIST_ROWS, len(desk.subject.clips) - 1)),
    sdl2.SDLK_LEFT: lambda desk: desk.go_to(desk.index - 1),
    sdl2.SDLK_RIGHT: lambda desk: desk.go_to(desk.index + 1),
    sdl2.SDLK_COMMA: lambda desk: desk.step_tick(-1),
    sdl2.SDLK_PERIOD: lambda desk: desk.step_tick(1),
    sdl2.SDLK_HOME: lambda desk: desk.go_to(0),
    sdl2.SDLK_END: lambda desk: desk.go_to(-1),
    sdl2.SDLK_SPACE: Desk.toggle_play,
    sdl2.SDLK_l: Desk.toggle_repeat,
    sdl2.SDLK_s: Desk.change_speed,
    sdl2.SDLK_f: Desk.flip,
    sdl2.SDLK_p: lambda desk: desk.change_palette(1),
    sdl2.SDLK_b: Desk.toggle_boxes,
    **dict.fromkeys((sdl2.SDLK_PLUS, sdl2.SDLK_EQUALS, sdl2.SDLK_KP_PLUS), lambda desk: desk.change_zoom(1)),
    **dict.fromkeys((sdl2.SDLK_MINUS, sdl2.SDLK_KP_MINUS), lambda desk: desk.change_zoom(-1)),
}
SHIFTED_KEYS: dict[int, Action] = {
    **KEYS,
    sdl2.SDLK_LEFT: KEYS[sdl2.SDLK_COMMA],
    sdl2.SDLK_RIGHT: KEYS[sdl2.SDLK_PERIOD],
    sdl2.SDLK_p: lambda desk: desk.change_palette(-1),
}


class _Hands:
    """Turns SDL's events into changes to the desk."""

    def __init__(self, desk: Desk, panels: Panels, window: Window) -> None:
        self._desk, self._panels, self._window = desk, panels, window
        self._event = sdl2.SDL_Event()
        self._is_fullscreen = False
        self.has_quit = False
        self._handlers: dict[int, Callable[[Any], None]] = {
            sdl2.SDL_QUIT: self._quit,
            sdl2.SDL_KEYDOWN: self._key,
            sdl2.SDL_MOUSEBUTTONDOWN: self._click,
            sdl2.SDL_MOUSEMOTION: self._drag,
            sdl2.SDL_MOUSEWHEEL: self._wheel,
        }

    def poll(self) -> bool:
        """Returns whether anything happened."""
        count = 0
        while sdl2.SDL_PollEvent(byref(self._event)):
            count += 1
            if handler := self._handlers.get(self._event.type):
                handler(self._event)
        return count > 0

    def _quit(self, _: Any) -> None:
        self.has_quit = True

    def _key(self, event: Any) -> None:
        key = event.key.keysym
        if key.sym == sdl2.SDLK_ESCAPE:
            self.has_quit = True
        elif key.sym == sdl2.SDLK_F11 and not event.key.repeat:
            self._is_fullscreen = not self._is_fullscreen
            self._window.set_fullscreen(self._is_fullscreen)
            sdl2.SDL_ShowCursor(True)
        elif action := (SHIFTED_KEYS if key.mod & sdl2.KMOD_SHIFT else KEYS).get(key.sym):
            action(self._desk)

    def _click(self, event: Any) -> None:
        if event.button.button == sdl2.SDL_BUTTON_LEFT:
            self._panels.click(*self._window.in_picture(event.button.x, event.button.y))

    def _drag(self, event: Any) -> None:
        if event.motion.state & sdl2.SDL_BUTTON_LMASK:
            self._panels.drag(*self._window.in_picture(event.motion.x, event.motion.y))

    def _wheel(self, event: Any) -> None:
        desk = self._desk
        choice = max(0, min(desk.choice - event.wheel.y, len(desk.subject.clips) - 1))
        if choice != desk.choice:
            desk.choose(choice)


def browse(desk: Desk, refresh: Callable[[], bool]) -> None:
    """Runs until the user quits. `refresh` may change the desk, and returns whether it did."""
    title = f"Beltline - {desk.subject.name} - {desk.subject.game}"
    with video(), closing(Window(title, (WIDTH, HEIGHT), fullscreen=False)) as window:
        panels = Panels(desk)
        hands, pacer = _Hands(desk, panels, window), Pacer(desk.subject.tick_rate, time.perf_counter())
        shown = None
        while not hands.has_quit:
            next_frame = time.perf_counter() + 1 / window.refresh_rate
            is_stale = hands.poll() | refresh()
            for _ in range(pacer.take(time.perf_counter())):
                desk.advance()
            moment = desk.index, desk.offset, desk.is_playing
            if is_stale or moment != shown:
                window.show(panels.draw())
                shown = moment
            time.sleep(max(next_frame - time.perf_counter(), 0))
