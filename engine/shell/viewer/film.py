"""A GIF that plays each animation in turn, at true speed, over its timeline."""

from collections.abc import Iterator
from itertools import groupby
from typing import BinaryIO

from engine.shell.gif import GifWriter
from engine.shell.viewer import charts, ink
from engine.shell.viewer.stage import Look, draw_stage, follow, sweep_of
from engine.viewer.artwork import Extent
from engine.viewer.subject import Clip, Spot, Subject

SMALLEST_STAGE, LARGEST_STAGE = (300, 48), (480, 300)
PADDING, MARGIN, TITLE_HEIGHT = 6, 8, 18
SHORTEST_SHOT = 2
"""Like the next two, in centiseconds. Browsers slow down anything shorter."""
LONGEST_SHOT = 200
REST = 50
"""After an animation that does not loop."""
DEFAULT_SCALE = 2
MOST_SHOTS, MOST_BLOCKS = 12_000, 500_000
"""In one GIF. Each shot draws a block of the timeline for every cel."""


def _moments(clip: Clip, rate: int) -> Iterator[tuple[int, Spot, int]]:
    """Each cel's index, place and centiseconds. Time lost to rounding is made up in the next."""
    stride, clock = -(-rate * SHORTEST_SHOT // 100), 0
    for index, cel in enumerate(clip.cels):
        starts = range(0, min(cel.ticks, len(cel.spots)), stride)
        firsts = [next(run) for _, run in groupby(starts, cel.spot)]
        for offset, end in zip(firsts, [*firsts[1:], cel.ticks], strict=False):
            due = round((cel.start + end) * 100 / rate) - clock
            if due >= SHORTEST_SHOT or not offset:
                clock += max(due, SHORTEST_SHOT)
                yield index, cel.spot(offset), max(SHORTEST_SHOT, min(due, LONGEST_SHOT))


def _shots(clip: Clip, rate: int, is_alone: bool) -> list[tuple[int, Spot, int]]:
    """A loop goes round for a second, unless the GIF's own looping does that for it."""
    shots = list(_moments(clip, rate)) or [(len(clip.cels) - 1, Spot(), 0)]
    lap = [shot for shot in shots if shot[0] in (clip.loop or ())]
    if len(lap) < 2:
        index, spot, time = shots.pop()
        return [*shots, (index, spot, time + REST)]
    shots = shots[: shots.index(lap[0])] + lap
    return shots if is_alone and lap == shots else shots + lap * (100 // sum(time for *_, time in lap))


def write_gif(file: BinaryIO, subject: Subject, look: Look, scale: int | None = None) -> None:
    """Raises ValueError if there is too much to draw."""
    reels = [_shots(clip, subject.tick_rate, len(subject.clips) == 1) for clip in subject.clips]
    blocks = sum(len(shots) * len(clip.cels) for clip, shots in zip(subject.clips, reels, strict=True))
    if sum(map(len, reels)) > MOST_SHOTS or blocks > MOST_BLOCKS:
        raise ValueError("there are too many frames for a GIF; choose a shorter --animation, or use --sheet")
    sweeps = [sweep_of(clip, look) for clip in subject.clips]
    whole = Extent.around(sweeps)
    wanted = max(sweep.width for sweep in sweeps) + 2 * MARGIN, whole.height + 2 * MARGIN + ink.LINE
    width, height = (
        max(low, min(*each)) for low, *each in zip(SMALLEST_STAGE, wanted, LARGEST_STAGE, strict=True)
    )
    origin = width // 2, height - min(whole.bottom, height // 4) - MARGIN
    room = width - 2 * PADDING
    figures = [charts.figures(clip, room) for clip in subject.clips]
    timeline_top = TITLE_HEIGHT + height + PADDING
    figures_top = timeline_top + charts.BAR_HEIGHT + 4

    gif = GifWriter(file)
    for clip, sweep, rows, shots in zip(subject.clips, sweeps, figures, reels, strict=True):
        frame = ink.blank(width, figures_top + max(map(len, figures)) * ink.LINE + 4, ink.PAPER)
        credit = f"{subject.name}, {subject.tick_rate} ticks/s"
        left = width - PADDING - min(ink.font().measure(credit), room // 2)
        ink.write(frame, left, 4, credit, ink.FAINT, room // 2)
        ink.write(frame, PADDING, 4, clip.title, ink.GOLD, left - 2 * PADDING, bold=True)
        ink.write_rows(frame, PADDING, figures_top, rows)
        timeline = charts.Timeline(clip, subject.tick_rate, room)
        for index, spot, time in shots:
            cel = clip.cels[index]
            start = follow(origin, (width, height), sweep, cel, spot, look)
            frame[TITLE_HEIGHT : TITLE_HEIGHT + height] = draw_stage((width, height), start, cel, spot, look)
            timeline.draw(frame, PADDING, timeline_top, index)
            gif.add(ink.enlarged(frame, scale or DEFAULT_SCALE), 10 * time)
    gif.finish()
