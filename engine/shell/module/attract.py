"""The screens that only wait: loading, the logo, cutscenes, the title and the fade."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

import numpy as np

from engine import Asset
from engine._core.strokes import paint
from engine.content.files import UnreadableError
from engine.formats.openbor.layout import Bar, Loading
from engine.formats.openbor.reel import play_gif
from engine.formats.openbor.scenes import Clip, Scene, Tune
from engine.shell.module.art import LARGE, PLAIN
from engine.shell.module.bars import Meter, by_layer
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.module.screen import ModuleScreen
from engine.shell.screens.base import Screen
from engine.shell.sprite import Frame, clip

LOGO_SECONDS = 6
IDLE_SECONDS = 20
LOADING_TICKS = 100
"""For a loading screen that the module has designed, which would otherwise only flicker."""
LOADING_BAR_HEIGHT = 10
FADE_STEPS = 64
SHORTEST_FRAME = 1000 / 60
"""Milliseconds, for a GIF frame with no delay: OpenBOR shows one a refresh."""


class LoadingScreen(ModuleScreen):
    """Spreads `chores` over its ticks."""

    def __init__(
        self,
        cabinet: ModuleCabinet,
        design: Loading,
        background: Asset | None,
        chores: Sequence[Callable[[], object]],
    ) -> None:
        super().__init__(cabinet)
        self._design = design
        self._background = background if design.style in (1, 2) else None
        self._chores = chores
        self._is_designed = design.style in (1, 2, 3)
        self._length = LOADING_TICKS if self._is_designed else LOADING_TICKS // 10

    def update(self) -> Screen | None:
        first, last = (len(self._chores) * tick // self._length for tick in (self.ticks - 1, self.ticks))
        for chore in self._chores[first:last]:
            chore()
        return self.finish() if self.ticks >= self._length else None

    def draw(self) -> Frame:
        page, design, art = self.page(self._background), self._design, self.art
        right, down = art.video.shift_x, art.video.shift_y
        if design.style in (1, 3):
            bar = Bar(design.bar_width, LOADING_BAR_HEIGHT, is_ratio=True)
            x, y = design.bar_x + right, design.bar_y + down
            paint(page.frame, by_layer(Meter(art.looks, bar, x, y, self._length).strokes(self.ticks)))
        x, y, font = (design.text_x, design.text_y, design.font) if self._is_designed else (120, 110, PLAIN)
        page.write(x + right, y + down, font, art.say("Loading..."))
        return page.frame


class Logo(ModuleScreen):
    variants = ()
    is_still = True

    def __init__(self, cabinet: ModuleCabinet, picture: Asset) -> None:
        super().__init__(cabinet)
        self._picture = picture

    def update(self) -> Screen | None:
        return self.finish() if self.is_skipped or self.seconds >= LOGO_SECONDS else None

    def draw(self) -> Frame:
        return self.page(self._picture).frame


class Cutscene(ModuleScreen):
    depth = 0

    def __init__(self, cabinet: ModuleCabinet, scene: Scene, variants: tuple[str, ...] = ()) -> None:
        self.variants = variants
        super().__init__(cabinet)
        self._steps = iter(scene)
        self.clip: Clip | None = None
        self._frames: Iterator[tuple[Frame, int]] = iter(())
        self._picture: Frame | None = None
        self._due = 0.0
        """When the next frame is, in milliseconds."""
        self._advance()

    def _play(self, gifs: Sequence[Asset]) -> Iterator[tuple[Frame, int]]:
        try:
            for layers in zip(*(play_gif(gif.read()) for gif in gifs), strict=False):
                if len({picture.shape for picture, _ in layers}) > 1:
                    raise UnreadableError("differs in size from its green or blue part")
                yield reduce(np.bitwise_or, (picture for picture, _ in layers)), layers[0][1]
        except UnreadableError as error:
            self.cabinet.warn(f"{gifs[0].location}: the file {error}")

    def _advance(self) -> None:
        """Goes to the next frame. `clip` is None after the last, and one with no frame takes a tick."""
        if (frame := next(self._frames, None)) is None:
            tune = None
            while isinstance(step := next(self._steps, None), Tune):
                tune = step
            if tune:
                self.cabinet.play_tune(tune)
            self.clip, self._frames = step, self._play(step.gifs) if step else iter(())
            frame = next(self._frames, None)
        if frame:
            self._picture = frame[0]
            self._due += frame[1] or SHORTEST_FRAME

    def update(self) -> Screen | None:
        now = self.ticks * 1000 / self.cabinet.game.tick_rate
        if self.clip and self.is_skipped and not self.clip.is_unskippable:
            if not self.clip.skips_alone:
                self._steps = (step for step in self._steps if isinstance(step, Tune) and step.outlasts_skip)
            self._frames, self._due = iter(()), now
        if now >= self._due:
            self._advance()
        return None if self.clip else self.finish()

    def draw(self) -> Frame:
        frame = self.page().frame
        if self.clip and self._picture is not None:
            target, part = clip(frame, self.clip.x, self.clip.y, *self._picture.shape[1::-1])
            target[:] = self._picture[part]
        return frame


class TitleScreen(ModuleScreen):
    variants = ("in_titlescreen",)

    def __init__(self, cabinet: ModuleCabinet) -> None:
        super().__init__(cabinet)
        self.is_idle = False

    def update(self) -> Screen | None:
        self.is_idle = self.seconds >= IDLE_SECONDS
        return self.finish() if self.is_idle or self.is_skipped else None

    def draw(self) -> Frame:
        background = self.art.background("title")
        page = self.page(background)
        if background is None:
            page.centre(-3, LARGE, self.cabinet.game.name)
        if self.seconds % 1 < 0.5:
            page.centre(0, PLAIN, self.art.say("PRESS START"))
        return page.frame


class FadeOut(ModuleScreen):
    """`speed` is in steps a second."""

    def __init__(self, cabinet: ModuleCabinet, frame: Frame, speed: int, fades_music: bool) -> None:
        super().__init__(cabinet)
        self._frame = frame.astype(np.uint16)
        self._speed = max(speed, 1)
        self._fades_music = fades_music

    @property
    def _steps_left(self) -> int:
        return max(FADE_STEPS - int(self.seconds * self._speed), 0)

    def update(self) -> Screen | None:
        if self._fades_music:
            self.cabinet.audio.fade_music(self._steps_left / FADE_STEPS)
        return self.finish() if not self._steps_left or self.cabinet.is_escaping else None

    def draw(self) -> Frame:
        return (self._frame * self._steps_left // FADE_STEPS).astype(np.uint8)
