"""`video.txt`: the size of the picture, and the files and folders that go with that size."""

import re

from engine.content.structs import struct
from engine.formats.openbor.commands import CommandTable
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import Line

LARGEST_SIDE = 4096
# Width, height, the floor's far and near edges, and how far the built-in screens move right and down.
_MODES = (
    (320, 240, 160, 232, 0, 0),
    (480, 272, 182, 264, 80, 20),
    (640, 480, 321, 465, 160, 35),
    (720, 480, 321, 465, 200, 35),
    (800, 480, 321, 465, 240, 35),
    (800, 600, 401, 582, 240, 44),
    (960, 540, 362, 524, 320, 40),
)


@struct
class Video:
    width: int = 320
    height: int = 240
    z_min: int = 160
    z_max: int = 232
    """The floor of a level for which `levels.txt` gives no `z`."""
    shift_x: int = 0
    shift_y: int = 0
    """Added to positions that were chosen for 320x240."""
    levels: str = "data/levels.txt"
    models: str = "data/models.txt"
    scenes: str = "data/scenes/"
    backgrounds: str = "data/bgs/"
    """These two are put before a file's name as they are."""

    @property
    def background_height(self) -> int:
        return self.z_min


COMMANDS = CommandTable[Video]("video.txt")
COMMANDS.inert("colourdepth", "The picture is always in true colour.")
COMMANDS.inert("forcemode", "OpenBOR ignores it too.")


@COMMANDS.on("levels models scenes backgrounds")
def _set_path(video: Video, line: Line) -> None:
    if line.has(2):
        path = " ".join(line.words[1:])
        line.warn(f"a space ends the path, so '{line.text()}' is used; write \"{path}\" in quotes")
    setattr(video, line.command, "data/" * (line.command in ("levels", "models")) + line.path())


@COMMANDS.on("video")
def _set_mode(video: Video, line: Line) -> None:
    if size := re.match(r"(\d+)x(\d+)", line.keyword(), re.ASCII):
        mode = (int(size[1]), int(size[2]), *_MODES[0][2:])
        if not all(1 <= side <= LARGEST_SIDE for side in mode[:2]):
            line.fail(f"the picture cannot be {size[0]}; keep each side from 1 to {LARGEST_SIDE}")
            return
    elif 0 <= line.integer() < len(_MODES):
        mode = _MODES[line.integer()]
    else:
        line.fail(f"there is no video mode {line.text()}; write 0 to {len(_MODES) - 1}, or a size as 400x224")
        return
    video.width, video.height, video.z_min, video.z_max, video.shift_x, video.shift_y = mode


def read_video(source: Source) -> Video:
    video = Video()
    if asset := source.find("data/videopc.txt") or source.find("data/video.txt"):
        for line in source.lines(asset):
            COMMANDS.run(video, line)
    return video
