"""The pictures of a pack's Interface folder."""

from engine.content.diagnostics import ContentError, Place
from engine.content.files import Asset, UnreadableError
from engine.content.images import Pixels, decode_picture

PORTRAIT_SIZE = 16

SHEETS = {
    "inks": (6, 1, 1),
    **dict.fromkeys(("font_small", "font", "font_large"), (16, 6, 3)),
    "arrows": (4, 1, 1),
    "go": (1, 1, 1),
    "portrait_frame": (1, 1, PORTRAIT_SIZE),
    "bar": (7, 1, 4),
}
"""Each divides into equal cells: the columns, the rows, and the least side of a cell in pixels."""


def read_sheet(name: str, asset: Asset | None) -> Pixels:
    """Raises ContentError if it is missing, damaged or of an unusable size."""
    if asset is None:
        message = "this picture is missing from Classic; install Beltline again"
        raise ContentError.at(Place(f"Interface/{name}.png"), message)
    try:
        picture = decode_picture(asset)
    except UnreadableError as error:
        raise ContentError.at(Place(asset.location), f"this picture {error}") from error
    (_, width, height), (columns, rows, least) = picture, SHEETS[name]
    if width % columns or height % rows or min(width // columns, height // rows) < least:
        raise ContentError.at(
            Place(asset.location),
            f"this picture is {width} x {height} px; make it {columns} x {rows} equal cells "
            f"of at least {least} x {least} px",
        )
    return picture
