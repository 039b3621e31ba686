"""Two alphabets: strokes that scale, for signs, and a 5 px bitmap for small print."""

from art.stages.canvas import Pen, Point

# Polylines on a 5 x 7 grid, as "xy" digit pairs.
_STROKES = {
    "A": "0602204246 0444", "B": "00304142334445360600 0333", "C": "4130100105163645",
    "D": "00304145360600", "E": "40000646 0333", "F": "400006 0333", "G": "41301001051636454323",
    "H": "0006 4046 0343", "I": "1030 2026 1636", "J": "4045361605", "K": "0006 401346 0313",
    "L": "000646", "M": "0600234046", "N": "06004640", "O": "100105163645413010",
    "P": "06003041423303", "Q": "100105163645413010 2446", "R": "06003041423303 2346",
    "S": "413010010213334445361605", "T": "0040 2026", "U": "000516364540", "V": "0003264340",
    "W": "0006234640", "X": "00014546 40410506", "Y": "00012326 404123", "Z": "004041050646",
    "2": "0110304142050646", "3": "01103041423323 334445361605",
    "4": "3630030444", " ": "",
}  # fmt: skip

# Five rows, top down; each octal digit is a row's three pixels.
_BITMAPS = {
    "A": "25755", "B": "65656", "C": "34443", "D": "65556", "E": "74647", "F": "74644", "G": "34553",
    "H": "55755", "I": "72227", "J": "11152", "K": "55655", "L": "44447", "O": "25552", "P": "65644",
    "Q": "25573", "R": "65655", "S": "34216", "T": "72222", "U": "55557", "V": "55552", "X": "55255",
    "Y": "55222", "Z": "71247", "0": "75557", "1": "26227", "2": "61247", "3": "61216", "4": "55711",
    "5": "74616", "6": "34757", "7": "71222", "8": "75757", "9": "75716", "-": "00700", ":": "02020",
}  # fmt: skip

# What does not read well three pixels wide.
_ODD_BITMAPS = {
    "M": "1...1 11.11 1.1.1 1...1 1...1",
    "N": "1..1 11.1 1.11 1..1 1..1",
    "W": "1...1 1...1 1.1.1 11.11 1...1",
    " ": ".. .. .. .. ..",
}


def strokes(centre: int, top: int, text: str, scale: float = 1, slant: float = 0) -> list[list[Point]]:
    """The polylines of a centred line of text, 6 x `scale` pixels tall."""
    advance = round(6 * scale + (scale > 1))
    left = round(centre - (advance * (len(text) - 1) + (4 + 6 * slant) * scale) / 2)
    lines = []
    for index, letter in enumerate(text):
        for stroke in _STROKES[letter].split():
            grid = [(int(u), int(v)) for u, v in zip(stroke[::2], stroke[1::2], strict=True)]
            offsets = [(round((u + (6 - v) * slant) * scale), round(v * scale)) for u, v in grid]
            lines.append([(float(left + index * advance + u), float(top + v)) for u, v in offsets])
    return lines


def write(
    pen: Pen,
    centre: int,
    top: int,
    text: str,
    colour: str,
    scale: float = 1,
    weight: int = 1,
    slant: float = 0,
) -> None:
    for line in strokes(centre, top, text, scale, slant):
        pen.line(line, colour, width=weight)


def small_print(pen: Pen, centre: int, top: int, text: str, colour: str) -> None:
    left = centre - small_print_width(text) // 2
    for letter in text:
        grid = _bitmap(letter)
        pen.stamp(left, top, " ".join(grid), f"{colour} {colour}")
        left += len(grid[0]) + 1


def small_print_width(text: str) -> int:
    return sum(len(_bitmap(letter)[0]) + 1 for letter in text) - 1


def _bitmap(letter: str) -> list[str]:
    if letter in _ODD_BITMAPS:
        return _ODD_BITMAPS[letter].split()
    return [f"{int(row):03b}".replace("0", ".") for row in _BITMAPS[letter]]
