"""A fighter on the select screen."""

from engine._core.openbor import codes
from engine.formats.openbor.fonts import as_pixels
from engine.formats.openbor.layout import Point
from engine.formats.openbor.models import ModelDefinition
from engine.formats.openbor.view import SHADOW_PIVOTS
from engine.shell.module.cabinet import ModuleCabinet
from engine.shell.sprite import Frame, clip

GROUND_SHADOWS = codes.SHADOW_STATIC_GROUND | codes.SHADOW_REPLICA_GROUND


class Figure:
    """Plays a model's animations outside any world. Where scripts run, an entity is seen and heard for it."""

    def __init__(self, cabinet: ModuleCabinet, model: ModelDefinition) -> None:
        self._cabinet = cabinet
        self.model = model
        self.animation = ""
        self.is_moving = False
        self.frame = self._ticks = 0
        if not ("waiting" in model.animations and self.play("selectin")):
            self.wait()

    @property
    def will_stop(self) -> bool:
        """Whether it is on its way to the end of an animation."""
        animation = self.model.animations[self.animation]
        return self.is_moving and not animation.loops and animation.frames[self.frame].ticks > 0

    def wait(self) -> None:
        if not self.play("waiting"):
            self.play("idle")

    def play(self, name: str) -> bool:
        """False if the model has no such animation."""
        if name in self.model.animations:
            self.animation, self.is_moving = name, True
            self._show(0)
        return name in self.model.animations

    def _show(self, frame: int) -> None:
        self.frame, self._ticks = frame, 0
        sound = self.model.animations[self.animation].frames[frame].sound
        if sound and not self._cabinet.backstage:
            self._cabinet.audio.play(self._cabinet.game.asset(sound))

    def tick(self) -> None:
        if not self.is_moving:
            return
        animation = self.model.animations[self.animation]
        self._ticks += 1
        if self._ticks != animation.frames[self.frame].ticks:
            return
        count = len(animation.frames)
        if animation.loops and self.frame + 1 in (animation.loop_end, count):
            self._show(animation.loop_first if 0 <= animation.loop_first < count else 0)
        elif self.frame + 1 < count:
            self._show(self.frame + 1)
        else:
            self.is_moving = False

    def draw(self, frame: Frame, feet: Point, palette: int, faces_right: bool) -> None:
        if not self.animation:
            return
        art, shown = self._cabinet.art, self.model.animations[self.animation].frames[self.frame]
        style = self.model.traits["shadow_style"]
        if style & GROUND_SHADOWS and not style & codes.SHADOW_DISABLED:
            self._draw_shadow(frame, feet, shown.stance.shadow, faces_right)
        if shown.picture:
            sprite = art.sprite(shown.picture, art.palette(self.model.name, palette), not faces_right)
            left = shown.offset_x if faces_right else sprite.width - shown.offset_x
            sprite.draw(frame, feet.x - left, feet.y - shown.offset_y)

    def _draw_shadow(self, frame: Frame, feet: Point, size: int, faces_right: bool) -> None:
        size = size if size >= 0 else self.model.traits["shadow"]
        picture = self._cabinet.art.picture(f"data/sprites/shadow{size}")
        if picture is None or not 0 < size <= len(SHADOW_PIVOTS):
            return
        pixels, (left, top) = as_pixels(picture.decode()), SHADOW_PIVOTS[size - 1]
        if faces_right:
            pixels, left = pixels[:, ::-1], pixels.shape[1] - left
        area, part = clip(frame, feet.x - left, feet.y - top, pixels.shape[1], pixels.shape[0])
        is_shaded = pixels[part][..., 3] > 0
        area[is_shaded] = area[is_shaded].astype(int) * pixels[part][is_shaded, :3] >> 8
