"""What the viewer's window is showing, and all that can be done to it."""

from engine.shell.viewer.stage import Look
from engine.viewer.subject import Cel, Clip, Spot, Subject

MOST_ZOOM = 8
SLOWDOWNS = (1, 2, 4, 8)
REST_SECONDS = 0.4
"""Before an animation that does not loop by itself starts again."""


class Desk:
    def __init__(self, subject: Subject, look: Look) -> None:
        self.subject = subject
        self.look = look
        self.choice = 0
        self.index = 0
        """Of the cel."""
        self.offset = 0
        """Ticks into it."""
        self.is_playing = True
        self.repeats = True
        self.slowdown = 1
        self.fault = ""
        """Why the files as they now stand cannot be shown."""
        self._idle_ticks = 0
        self._clock = 0

    @property
    def clip(self) -> Clip:
        return self.subject.clips[self.choice]

    @property
    def cel(self) -> Cel:
        return self.clip.cels[self.index]

    @property
    def spot(self) -> Spot:
        return self.cel.spot(self.offset)

    @property
    def tick(self) -> int:
        return self.cel.start + self.offset

    def show(self, subject: Subject) -> None:
        """Takes a new version, and keeps its place as nearly as it can."""
        slots = [clip.slot for clip in subject.clips]
        self.choice = (
            slots.index(self.clip.slot) if self.clip.slot in slots else min(self.choice, len(slots) - 1)
        )
        self.subject, self.fault = subject, ""
        self.index = min(self.index, len(self.clip.cels) - 1)
        self.offset = max(min(self.offset, self.cel.ticks - 1), 0)
        self.change_palette(0)

    def choose(self, choice: int) -> None:
        self.choice = choice % len(self.subject.clips)
        self.index = self.offset = self._idle_ticks = 0

    def go_to(self, index: int, offset: int = 0) -> None:
        self.index, self.offset = index % len(self.clip.cels), offset
        self.is_playing, self._idle_ticks = False, 0

    def step_tick(self, ticks: int) -> None:
        tick = (self.tick + ticks) % max(self.clip.ticks, 1)
        index = next((index for index, cel in enumerate(self.clip.cels) if tick < cel.end), 0)
        self.go_to(index, tick - self.clip.cels[index].start)

    def toggle_play(self) -> None:
        self.is_playing = not self.is_playing
        if self.is_playing and self.tick >= self.clip.ticks - 1:
            self.choose(self.choice)

    def toggle_repeat(self) -> None:
        self.repeats = not self.repeats

    def toggle_boxes(self) -> None:
        self.look = self.look._replace(shows_boxes=not self.look.shows_boxes)

    def flip(self) -> None:
        self.look = self.look._replace(facing=-self.look.facing)

    def change_palette(self, by: int) -> None:
        self.look = self.look._replace(palette=(self.look.palette + by) % self.subject.palette_count)

    def change_zoom(self, by: int) -> None:
        self.look = self.look._replace(zoom=max(1, min(self.look.zoom + by, MOST_ZOOM)))

    def change_speed(self) -> None:
        self.slowdown = SLOWDOWNS[(SLOWDOWNS.index(self.slowdown) + 1) % len(SLOWDOWNS)]

    def advance(self) -> None:
        """One tick of the game's clock."""
        self._clock += 1
        if not self.is_playing or self._clock % self.slowdown:
            return
        clip = self.clip
        loop = clip.loop if clip.loop and self.repeats and self.index in clip.loop else range(0)
        ahead = [*range(self.index + 1, loop.stop or len(clip.cels)), *loop]
        following = next((index for index in ahead if clip.cels[index].ticks), None)
        if self.offset + 1 < self.cel.ticks:
            self.offset += 1
        elif following is not None:
            self.index, self.offset = following, 0
        elif not self.repeats:
            self.is_playing = False
        elif self._idle_ticks < REST_SECONDS * self.subject.tick_rate / self.slowdown:
            self._idle_ticks += 1
        else:
            self.choose(self.choice)
