"""The title screen of a new module: its name, in its own largest font, over its menu's backdrop."""

import io

from PIL import Image

from engine.content.wording import unaccented
from engine.formats.openbor.fonts import Sheet
from engine.formats.openbor.pictures import optional_picture
from engine.formats.openbor.source import Source

MIDDLE = 70
"""Of the name, in pixels from the top."""
MARGIN = 16
LARGEST_ZOOM = 3


def title_card(name: str, source: Source) -> bytes:
    """A PNG with a palette, as OpenBOR needs."""
    backdrop, font = source.find("data/bgs/titleb.png"), optional_picture(source, "data/sprites/font4")
    assert backdrop is not None
    assert font is not None
    card = Image.open(io.BytesIO(backdrop.read())).convert("RGB")
    sheet = Sheet(font.decode(), None, is_monospaced=False)
    words = Image.new("RGBA", (len(name) * 2 * sheet.cell_width, sheet.height))
    left = 0
    for glyph in map(sheet.glyph, unaccented(name).upper().encode("latin-1", errors="replace")):
        words.alpha_composite(Image.fromarray(glyph.pixels), (left, 0))
        left += glyph.advance
    words = words.crop(words.getbbox())
    zoom = max(1, min((card.width - 2 * MARGIN) // words.width, LARGEST_ZOOM))
    words = words.resize((words.width * zoom, words.height * zoom), Image.Resampling.NEAREST)
    card.paste(words, ((card.width - words.width) // 2, MIDDLE - words.height // 2), words)
    encoded = io.BytesIO()
    card.quantize(256, dither=Image.Dither.NONE).save(encoded, "PNG", bits=8)
    return encoded.getvalue()
